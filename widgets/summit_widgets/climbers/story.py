"""A match of Climbers in words. Only opened rounds are told, so nothing sealed gets out."""

from html import escape

from summit_odds.climbers.spelling import BLANK
from summit_odds.climbers.state import GUESS, HOLDFAST, PICK, Result, State, View
from summit_odds.play import Finished, Match

from ..base.markup import counted, data_table, listed, marker
from ..table.panel import how_to_play
from .letters import metres

RULES = (
    "Everyone chooses a move in secret, and all are opened together. First to the top wins.",
    "Pick a letter: climb its value for each time that it occurs, or slip 8 m if it doesn't.",
    "Guess, once a word: climb the sum of its five best letters, or fall to your holdfast "
    "(to the bottom, if you have none below you).",
    "Fix a holdfast, and stay put. You have three. They stop a fall, but not a slip.",
    "Skip, and slip 8 m. Nobody goes below 0.",
    "Keys, once you have clicked the board: A to Z pick a letter, 1 fixes a holdfast, 0 skips.",
)


def told(result: Result) -> str:
    """One player's move, and what came of it."""
    kind, text = result.move
    if result.move == HOLDFAST:
        return "fixed a holdfast"
    if kind == PICK:
        deed = f"{'found' if result.hit else 'missed with'} {text}"
    elif kind == GUESS:
        deed = "guessed it" if result.hit else f"guessed {text}, wrongly"
    else:
        deed = "skipped"
    return f"{deed} ({metres(result.metres)})"


def headline(match: Match[State]) -> str:
    """Whose move it is, or who won."""
    view, pending = match.view(), match.pending
    if not isinstance(pending, Finished):
        name = match.players[view.seat].name
        return "Your move" if name == "You" else f"{name}'s move"
    names = [match.players[seat].name for seat in pending.winners]
    moves = counted(view.rounds, "move")
    if len(names) > 1:
        return f"{listed(names)} share the win after {moves}"
    if view.climbers[pending.winners[0]].height >= view.top:
        return f"{names[0]} reached the top in {moves}!"
    return f"Time is up after {moves}" + f". Highest: {names[0]}" * (len(match.players) > 1)


def last_round(match: Match[State]) -> str:
    """The latest round as a sentence or two, for screen readers."""
    last = match.view().last
    deeds = [f"{p.name} {told(r)}." for p, r in zip(match.players, last.results, strict=False)]
    return " ".join(deeds + [f"The answer was {last.solved}."] * bool(last.solved))


def last_round_html(match: Match[State]) -> str:
    """The latest round, each move beside its player's marker."""
    view: View = match.view()
    if not view.last.results:
        return (
            f"First to {view.top} m wins. Pick a letter: it climbs its row's metres each time it "
            "occurs, and a miss slips 8 m. Or guess it all, and risk a fall."
        )
    solved = f"<strong>It was {escape(view.last.solved)}.</strong> " * bool(view.last.solved)
    return solved + " ".join(
        f'<span class="{"up" if result.hit else "down" * (result.move != HOLDFAST)}">'
        f"{marker(seat)} {escape(player.name) if len(match.players) < 3 else ''} "
        f"{escape(told(result))}</span>"
        for seat, (player, result) in enumerate(zip(match.players, view.last.results, strict=True))
    )


def info(match: Match[State]) -> str:
    """The standings, the climb log and the rules."""
    view: View = match.view()
    standings = [
        (
            player.name,
            f"{climber.height} m",
            listed(f"{height} m" for height in sorted(climber.holdfasts)) or "none",
        )
        for player, climber in zip(match.players, view.climbers, strict=True)
    ]
    log = [
        (step.after.rounds, step.before.clue.pattern.replace(BLANK, "•"), player.name, told(result))
        for step in reversed(match.steps)
        if step.after.rounds > step.before.rounds
        for player, result in zip(match.players, step.after.last.results, strict=True)
    ]
    return (
        data_table("Standings", ("Climber", "Height", "Holdfasts at"), standings)
        + data_table("Climb log, newest first", ("Move", "Word", "Climber", "What happened"), log)
        + how_to_play(RULES)
    )
