"""The rivals that can take a seat, and a way to write your own."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from .._checks import quoted
from ..errors import UserError
from ..play import Bot, Event, random_bot
from .coach.advice import winning_coach_bot
from .position import Climb, Position
from .state import ROLL, STOP, State
from .thumb import RuleOfThumb

#: Michael Keller's rule: favour the middle, spare your guides, stop at a score of 28.
rule_of_28 = RuleOfThumb(score=28)

#: The constant weights that James Glenn and Christian Aloi found by a genetic algorithm (2009).
glenn_and_aloi = RuleOfThumb(
    score=29,
    score_weights=(7, 7, 3, 2, 2, 1),
    score_extras=(7, 1, 6, 5),
    step_weights=(7, 0, 2, 0, 4, 3),
)

COACH = "Coach"

#: Save files use these names, so they never change.
BOTS: Mapping[str, Bot] = {
    COACH: winning_coach_bot,
    "Glenn and Aloi": glenn_and_aloi,
    "Rule of 28": rule_of_28,
    "Bust chance 15%": RuleOfThumb(bust_chance=0.15),
    "Five rolls": RuleOfThumb(rolls=5),
    "Random": random_bot,
}


#: What each is called in a seat, weakest first. docs/bots.md has their strengths.
RIVAL_NAMES = {
    "Random": "Beginner bot",
    "Five rolls": "Easy bot",
    "Rule of 28": "Medium bot",
    "Bust chance 15%": "Hard bot",
    "Glenn and Aloi": "Expert bot",
    COACH: "Champion bot",
}


def own_bot(
    stop: Callable[[Position], bool],
    choose: Callable[[Position, Sequence[Climb]], Climb] = rule_of_28.choose,
) -> Bot:
    """A bot made of plain functions. It always stops on a win.

    `stop(position)` answers True or False after each climb. `choose(position, climbs)` picks
    one of the climbs; left out, it picks as the Rule of 28 does.
    """
    _check_takes(stop, "stop", "position")
    _check_takes(choose, "choose", "position", "climbs")

    def bot(state: State, moves: Sequence[Event], rng: Random) -> Event:
        position = state.position
        if state.phase == "choosing":
            climb: Any = choose(position, moves)
            return tuple(climb) if isinstance(climb, list) else climb
        if STOP not in moves:
            return ROLL
        verdict = position.stop().has_won or stop(position)
        if verdict not in (True, False):
            hint = " Is a `return` missing?" * (verdict is None)
            raise UserError(
                f"Its stop function must give back True or False, but gave {quoted(verdict)} "
                f"for {position}.{hint}"
            )
        return STOP if verdict else ROLL

    return bot


def _check_takes(function: Any, name: str, *arguments: str) -> None:
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError):
        raise UserError(
            f"`{name}` must be a function that begins like `def {name}({', '.join(arguments)}):`. "
            "Give just its name, with no brackets after it."
        ) from None
