"""A match of Can't Stop in words: what has just happened, the log, and a tip."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from summit_odds import cant_stop
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.rolls import Roll
from summit_odds.cant_stop.state import STOP, State
from summit_odds.play import Step
from summit_odds.play.seen import Seen
from summit_odds.probability import percent

from ..base.markup import counted, data_table, listed
from ..table.panel import how_to_play

RULES = (
    "Roll four dice and split them into two pairs. Each pair's total is a route to climb.",
    "You have three guides a turn, so you can climb on three routes at most.",
    "After each climb, roll again or stop. Stopping turns your guides into camps.",
    "If no total fits, you bust: this turn's steps are lost, but your camps stay.",
    "Stop with a guide on a top step to claim that summit. Three summits win.",
    "Keys: R rolls, S stops, 1 to 6 pick a climb, and C carries on after a bust.",
)
LATER = (
    "“Later” is the bust chance to expect once all three guides are out, "
    "if you place the rest as safely as the dice allow."
)


@dataclass(frozen=True)
class Throw:
    """The dice on the table: the state that they were rolled in, and what was made of them."""

    number: int
    roll: Roll
    state: State
    chosen: Climb

    @property
    def is_all_safe(self) -> bool:
        """Whether every climb on offer leaves a guide spare, and no chance of a bust."""
        position = self.state.position
        ends = [position.climb(climb) for climb in position.climbs(self.roll)]
        return bool(ends) and all(end.spare_guides and not end.bust_chance() for end in ends)


def last_throw(steps: Sequence[Step[State]]) -> Throw | None:
    """The latest roll, unless the climber has since stopped or picked the dice up."""
    for back, step in enumerate(reversed(steps[-2:]), start=1):
        if step.seat is None:
            chosen = steps[-1].event if back == 2 else ()
            if not isinstance(chosen, str):
                return Throw(len(steps) - back, step.event, step.before, chosen)
    return None


def climb_name(climb: Climb) -> str:
    """A climb as it is said: "6 and 8", "7 twice"."""
    return f"{climb[0]} twice" if climb[1:] == climb[:1] else listed(climb)


def whose_turn(seen: Seen[State]) -> str:
    """A headline: "Your turn", "Ada's turn"."""
    name = seen.players[seen.state.seat].name
    return "Your turn" if name == "You" else f"{name}'s turn"


def status(seen: Seen[State]) -> tuple[str, str, str]:
    """A headline, a line of detail and a tone, at any moment but a bust."""
    state, steps = seen.state, seen.steps
    name = seen.players[state.seat].name
    turn = whose_turn(seen)
    if state.phase == "over":
        turns = counted((state.turn - 1) // seen.game.seats + 1, "turn")
        wins = "You win!" if name == "You" else f"{name} wins!"
        return wins, f"Summits {listed(sorted(state.position.summits))}, in {turns}.", "good"
    if state.phase == "choosing":
        return turn, "Choose how to pair the dice.", ""
    if state.phase == "rolling":
        return turn, "Roll your own dice and type them in.", ""
    if state.phase == "deciding":
        if state.position.stop().has_won:
            return turn, "That is the third summit. Stop now to win!", "good"
        return turn, f"{counted(state.position.steps_at_risk, 'step')} at risk. Roll or stop?", ""
    if not steps:
        return turn, "Roll the dice to begin. Three summits win.", ""
    last = steps[-1]
    return turn, f"{seen.players[last.before.seat].name} {_ending(last)}.", ""


def tip(state: State) -> str:
    """A tip that suits the moment."""
    position = state.position
    if position.spare_guides == 1:
        return (
            "Your last guide matters most. While one is spare, almost any roll fits; "
            "once it is placed, only three routes can save you."
        )
    if not position.spare_guides:
        lasting = percent(cant_stop.survival_chance(position, 5))
        return (
            "Each roll raises the stake, since a bust takes every step of this turn. "
            f"At these odds, the chance of lasting five more rolls is {lasting}."
        )
    safest, riskiest = cant_stop.bust_chance(6, 7, 8), cant_stop.bust_chance(2, 3, 12)
    return (
        f"Guides on 6, 7 and 8 bust on {percent(safest)} of rolls. "
        f"On 2, 3 and 12 it is {percent(riskiest)}, but those routes are short."
    )


def info(seen: Seen[State]) -> Markup:
    """The standings, the climb log and the rules."""
    standings = [
        (
            player.name,
            listed(sorted(position.summits)) or "none",
            ", ".join(
                f"{route}: {step}/{position.board.lengths[route]}"
                for route, step in sorted(position.camps.items())
                if route not in position.summits
            ),
        )
        for player, position in zip(seen.players, seen.state.positions, strict=True)
    ]
    log = [
        (step.before.turn, seen.players[step.before.seat].name, entry)
        for step in reversed(seen.steps)
        if (entry := _entry(step))
    ]
    return (
        data_table("Standings", ("Climber", "Summits on", "Camps (route: step)"), standings)
        + data_table("Climb log, newest first", ("Turn", "Climber", "What happened"), log[:500])
        + how_to_play(RULES)
    )


def _entry(step: Step[State]) -> str:
    if step.before.phase == "choosing":
        return f"rolled {' '.join(map(str, step.before.roll))}, climbed {climb_name(step.event)}"
    return _ending(step) if step.after.phase in ("ready", "over") else ""


def _ending(step: Step[State]) -> str:
    position = step.before.position
    steps = counted(position.steps_at_risk, "step")
    if step.event != STOP:
        return f"rolled {' '.join(map(str, step.event))} and lost {steps}"
    summits = sorted(position.stop().summits - position.summits)
    return f"stopped and kept {steps}" + (f", claiming {listed(summits)}" if summits else "")
