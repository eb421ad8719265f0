"""The models that the games' and lessons' "What if…?" links open."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..errors import UserError
from ..markup import counted, listed
from .vocabulary import Bag, Compare, Die, Draw, Fixed, Measure, Model, Question, Share, Shows

_TOTAL = Question("distribution", Measure("total"))


def of_dice(count: int) -> Model:
    """Ordinary dice, and their total."""
    return Model((Die(),), (Draw(count),), _TOTAL, counted(count, "die", "dice"))


def of_faces(faces: Sequence[int], name: str, count: int = 3) -> Model:
    """A die with these faces, and the total of some rolls."""
    return Model((Die(faces=tuple(faces)),), (Draw(count),), _TOTAL, name)


def of_bust(routes: Sequence[int] = (6, 7, 8)) -> Model:
    """Can't Stop's four dice, and whether they miss all these routes."""
    question = Question("chance", Shows(Measure("pair", tuple(routes)), False))
    return Model((Die(),), (Draw(4),), question, f"A bust on {listed(routes)}")


def of_pair(counts: Mapping[str, int], is_put_back: bool) -> Model:
    """Two from a bag, and whether they match."""
    bag = Bag(tuple(map(Share, counts, counts.values())))
    question = Question("chance", Compare(Measure("different"), "is", (Fixed(1),)))
    return Model((bag,), (Draw(2, "back" if is_put_back else "out"),), question, "Two from a bag")


def of_weights(weights: Mapping[Any, int]) -> Model | None:
    """One draw from a bag with these chances, if they are few and plain enough for one."""
    if len(weights) <= 12:
        with suppress(UserError):
            labels = (str(each) if isinstance(each, str) else each for each in weights)
            bag = Bag(tuple(map(Share, labels, weights.values())))
            return Model((bag,), (Draw(),), Question("distribution", Measure("last")), "One draw")
    return None
