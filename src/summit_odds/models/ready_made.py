"""The models that the games' and lessons' "What if…?" links open."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..errors import UserError
from ..markup import counted, listed
from .vocabulary import (
    Bag,
    Change,
    Die,
    Draw,
    Event,
    Fixed,
    If,
    Joined,
    Measure,
    Model,
    Named,
    Question,
    Share,
    Shows,
    Step,
    Until,
    compare,
)

_TOTAL = Question("distribution", Measure("total"))


def of_dice(count: int) -> Model:
    """Ordinary dice, and their total."""
    return Model((Die(),), (Draw(count),), _TOTAL, counted(count, "die", "dice"))


def of_faces(faces: Sequence[int], name: str, count: int = 3) -> Model:
    """A die with these faces, and the total of some rolls."""
    return Model((Die(faces=tuple(faces)),), (Draw(count),), _TOTAL, name)


def of_bust(routes: Sequence[int] = (6, 7, 8)) -> Model:
    """Can't Stop's four dice, and whether they miss all these routes."""
    return Model(
        (Die(),), (Draw(4),), Question("chance", bust(routes)), f"A bust on {listed(routes)}"
    )


def bust(routes: Sequence[int], latest: bool = False) -> Event:
    """No two of the dice make any of these routes."""
    return Shows(Measure("pair", tuple(routes), latest=latest), False)


def makes(total: int, latest: bool = False) -> Event:
    """One, two or all of Everest's three dice make this total."""
    ways: list[Event] = [compare(Measure("count", (total,), latest=latest), ">=", 1)] * (total <= 6)
    ways += [Shows(Measure("pair", (total,), latest=latest))]
    return Joined("any", (*ways, compare(Measure("total", latest=latest), "is", total)))


def of_cases(name: str, count: int, cases: Mapping[str, Event], otherwise: str) -> Model:
    """Some dice, and the first of these cases that they fit."""
    step: Step = Change("the result", "=", Fixed(otherwise))
    for outcome, event in reversed(list(cases.items())):
        step = If(event, (Change("the result", "=", Fixed(outcome)),), (step,))
    return Model((Die(),), (Draw(count), step), Question("distribution", Named("the result")), name)


def of_wait(name: str, count: int, until: Event, *more: Step) -> Model:
    """The throws of some dice that it takes for an event to hold."""
    loop = Until((Draw(count), *more), until)
    return Model((Die(),), (loop,), Question("distribution", Measure("steps")), name)


def of_pair(counts: Mapping[str, int], is_put_back: bool) -> Model:
    """Two from a bag, and whether they match."""
    bag = Bag(tuple(map(Share, counts, counts.values())))
    question = Question("chance", compare(Measure("different"), "is", 1))
    return Model((bag,), (Draw(2, "back" if is_put_back else "out"),), question, "Two from a bag")


def of_weights(weights: Mapping[Any, int], name: str = "One draw") -> Model | None:
    """One draw from a bag with these chances, if they are few and plain enough for one."""
    if len(weights) <= 12:
        with suppress(UserError):
            labels = (str(each) if isinstance(each, str) else each for each in weights)
            bag = Bag(tuple(map(Share, labels, weights.values())))
            return Model((bag,), (Draw(),), Question("distribution", Measure("last")), name)
    return None
