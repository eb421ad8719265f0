"""The exact chance of shutting the box under best play, worked back from the shut box."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from .._checks import true_or_false
from ..probability import dice
from .tiles import ALL_TILES, Tiles, checked_tiles, dice_allowed, offered, shuts, without

TOTALS = {count: dice(count).map(sum) for count in (1, 2)}


def win_chance(tiles: Iterable[int] = ALL_TILES, *, one_die: bool = False) -> Fraction:
    """The chance of shutting all of these open tiles, with or without the one-die option.

    >>> win_chance([2]), win_chance([2], one_die=True)
    (Fraction(1, 36), Fraction(1, 6))
    """
    return _win_chance(checked_tiles(tiles), true_or_false(one_die, "one_die"))


def best_shut(tiles: Iterable[int], total: int, *, one_die: bool = False) -> Tiles:
    """The tiles to shut for the best chance of winning, or () if none add up to the roll.

    >>> best_shut(range(1, 10), 9)
    (9,)
    """
    open_tiles, option = checked_tiles(tiles), true_or_false(one_die, "one_die")
    moves = shuts(open_tiles, total)
    return max(moves, key=lambda shut: _win_chance(without(open_tiles, shut), option), default=())


def chance_throwing(count: int, tiles: Tiles, one_die: bool) -> Fraction:
    """The chance of winning if the next throw is of that many dice."""

    def after(total: int) -> Fraction:
        chances = (_win_chance(without(tiles, shut), one_die) for shut in offered(tiles, total))
        return max(chances, default=Fraction(0))

    totals = TOTALS[count]
    return Fraction(sum(ways * after(total) for total, ways in totals.items()), totals.total)


def stuck_chance(count: int, tiles: Tiles) -> Fraction:
    """The chance that a throw of that many dice ends the game at once."""
    return TOTALS[count].chance(lambda total: not offered(tiles, total))


@cache
def _win_chance(tiles: Tiles, one_die: bool) -> Fraction:
    if not tiles:
        return Fraction(1)
    return max(chance_throwing(count, tiles, one_die) for count in dice_allowed(tiles, one_die))
