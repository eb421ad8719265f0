"""The exact chances on one throw, counted by the same rule that play uses."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from .sheet import checked_number, checked_sheet
from .throws import GROUPINGS, THROWS, Roll, offered


def number_chance(number: int) -> Fraction:
    """The chance that a throw can make this number, from one die, two or all three.

    >>> number_chance(12)
    Fraction(41, 216)
    """
    return _number_chance(checked_number(number))


def waste_chance(sheet: Iterable[int]) -> Fraction:
    """The chance that a throw can cross off none of these open numbers.

    >>> waste_chance([6, 6])
    Fraction(1, 4)
    """
    numbers = checked_sheet(sheet)
    return THROWS.chance(lambda roll: not offered(numbers, roll))


def fewest_dice(number: int, roll: Roll) -> int:
    """The size of the smallest group that makes the number, or 0 if none does."""
    groups = (group for grouping in GROUPINGS for group in grouping)
    return min((len(g) for g in groups if sum(roll[die] for die in g) == number), default=0)


@cache
def _number_chance(number: int) -> Fraction:
    return 1 - waste_chance([number])
