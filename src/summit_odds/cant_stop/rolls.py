"""Four dice: how they pair up, and which rolls offer which routes."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from .._checks import dice_faces
from .board import DICE

Roll = tuple[int, ...]

#: Which dice go together in each of the three pairings, by their place in the roll.
PAIRED_DICE = (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))


def pairings(roll: Iterable[int]) -> tuple[tuple[int, int], ...]:
    """The two totals of each of the three ways to pair four dice.

    >>> pairings((1, 2, 4, 6))
    ((3, 10), (5, 8), (7, 6))
    """
    return pair_totals(dice_faces(roll, DICE))


def pair_totals(roll: Roll) -> tuple[tuple[int, int], ...]:
    """`pairings`, for a roll that is already known to be good."""
    a, b, c, d = roll
    return (a + b, c + d), (a + c, b + d), (a + d, b + c)


@cache
def all_rolls(sides: int = 6) -> tuple[Roll, ...]:
    """Every roll, from 1 1 1 1 upwards."""
    return tuple(product(range(1, sides + 1), repeat=DICE))


@cache
def offering(sides: int = 6) -> Mapping[int, int]:
    """For each route, the rolls that offer it: bit i stands for `all_rolls()[i]`."""
    rolls = dict.fromkeys(range(2, 2 * sides + 1), 0)
    for index, roll in enumerate(all_rolls(sides)):
        for total in set().union(*pair_totals(roll)):
            rolls[total] |= 1 << index
    return rolls


def offering_any(routes: Iterable[int], sides: int = 6) -> int:
    """The rolls that offer at least one of the routes: a union, so overlaps count once."""
    offers, union = offering(sides), 0
    for route in routes:
        union |= offers[route]
    return union
