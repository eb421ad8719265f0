"""The attacks that a lone mountaineer can expect on the best way home. It guides a bot."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from .chase import Chase
from .mountain import Cell, Corner, sides, within
from .position import Mountaineer
from .weather import Die

#: What a round costs, in attacks: just enough that the plan never dithers.
DELAY = 0.02


@lru_cache(maxsize=2)
def outlook(die: Die, speed: int) -> Callable[[Mountaineer, Corner, int], float]:
    """A function of a mountaineer about to walk, the Yeti's corner and the turns allowed."""
    faces = Counter(die).items()

    @cache
    def options(walker: Mountaineer) -> list[tuple[Mountaineer, int]]:
        ends = map(walker.at, within(walker.cell, speed))
        return [(end, end.turns_left(speed)) for end in ends]

    @cache
    def walking(walker: Mountaineer, yeti: Corner, turns: int) -> float:
        return DELAY + min(
            waiting(end, yeti, turns - 1) if needed else 0
            for end, needed in options(walker)
            if needed < turns
        )

    @cache
    def waiting(walker: Mountaineer, yeti: Corner, turns: int) -> float:
        attacks = 0.0
        for points, count in faces:
            corner, is_hit = _alone(walker.cell, yeti, points)
            attacks += count * (is_hit + walking(walker, corner, turns))
        return attacks / len(die)

    return walking


@cache
def _alone(cell: Cell, yeti: Corner, points: int) -> tuple[Corner, bool]:
    move = Chase(yeti, [Mountaineer(cell)], sides([cell])).move(points)
    return move.corners[-1], bool(move.victims)
