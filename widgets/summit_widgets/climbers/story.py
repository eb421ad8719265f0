"""A match of Climbers in words. Only opened rounds are told, so nothing sealed gets out."""

from collections.abc import Callable

from markupsafe import Markup

from summit_odds.climbers.spelling import BLANK
from summit_odds.climbers.state import GUESS, HOLDFAST, PICK, Result, View
from summit_odds.play import Finished
from summit_odds.play.seen import Seen

from ..base.markup import counted, data_table, html, joined, listed, marker, verbatim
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


def told(result: Result, quote: Callable[[str], str] = str) -> str:
    """One player's move, and what came of it. With `verbatim` to `quote` it, it is HTML."""
    kind, text = result.move
    if result.move == HOLDFAST:
        return "fixed a holdfast"
    if kind == PICK:
        deed = ("found " if result.hit else "missed with ") + quote(text)
    elif kind == GUESS:
        deed = "guessed it" if result.hit else "guessed " + quote(text) + ", wrongly"
    else:
        deed = "skipped"
    return deed + f" ({metres(result.metres)})"


def headline(seen: Seen[View]) -> str:
    """Whose move it is, or who won."""
    view, pending = seen.state, seen.pending
    if not isinstance(pending, Finished):
        if view.seat not in seen.waiting_for:
            return "Your move is sealed"
        name = seen.players[view.seat].name
        return "Your move" if name == "You" else f"{name}'s move"
    names = [seen.players[seat].name for seat in pending.winners]
    moves = counted(view.rounds, "move")
    if len(names) > 1:
        return f"{listed(names)} share the win after {moves}"
    if view.climbers[pending.winners[0]].height >= view.top:
        return f"{names[0]} reached the top in {moves}!"
    return f"Time is up after {moves}" + (f". Highest: {names[0]}" if len(seen.players) > 1 else "")


def last_round(seen: Seen[View]) -> str:
    """The latest round as a sentence or two, for screen readers."""
    last = seen.state.last
    deeds = [f"{p.name} {told(r)}." for p, r in zip(seen.players, last.results, strict=False)]
    return " ".join(deeds + [f"The answer was {last.solved}."] * bool(last.solved))


def last_round_html(seen: Seen[View]) -> Markup:
    """The latest round, each move beside its player's marker."""
    view: View = seen.state
    if not view.last.results:
        return html(
            "First to {} m wins. Pick a letter: it climbs its row's metres each time it "
            "occurs, and a miss slips 8 m. Or guess it all, and risk a fall.",
            view.top,
        )
    word = view.last.solved
    solved = html("<strong>It was {}.</strong> ", verbatim(word)) if word else Markup()
    return solved + joined(
        (
            html(
                '<span class="{up}">{marker} {name} {told}</span>',
                up="up" if result.hit else "down" if result.move != HOLDFAST else "",
                marker=marker(seat),
                name=player.name if len(seen.players) < 3 else "",
                told=told(result, verbatim),
            )
            for seat, (player, result) in enumerate(
                zip(seen.players, view.last.results, strict=True)
            )
        ),
        " ",
    )


def info(seen: Seen[View]) -> Markup:
    """The standings, the climb log and the rules."""
    view: View = seen.state
    standings = [
        (
            player.name,
            f"{climber.height} m",
            listed(f"{height} m" for height in sorted(climber.holdfasts)) or "none",
        )
        for player, climber in zip(seen.players, view.climbers, strict=True)
    ]
    log = [
        (
            step.after.rounds,
            verbatim(step.before.clue.pattern.replace(BLANK, "•")),
            player.name,
            told(result, verbatim),
        )
        for step in reversed(seen.steps)
        if step.after.rounds > step.before.rounds
        for player, result in zip(seen.players, step.after.last.results, strict=True)
    ]
    return (
        data_table("Standings", ("Climber", "Height", "Holdfasts at"), standings)
        + data_table("Climb log, newest first", ("Move", "Word", "Climber", "What happened"), log)
        + how_to_play(RULES)
    )
