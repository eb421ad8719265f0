"""The ways to split three dice into groups, and what each split crosses off."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from .._checks import dice_faces
from ..probability import dice
from .sheet import Sheet, checked_sheet

Roll: TypeAlias = tuple[int, ...]
#: The numbers that one move crosses off, in order.
Crossing: TypeAlias = tuple[int, ...]
#: Groups of dice, each die given by its place in the throw.
Grouping: TypeAlias = tuple[tuple[int, ...], ...]

DICE = 3
GROUPINGS: tuple[Grouping, ...] = (
    ((0,), (1,), (2,)),
    ((0, 1), (2,)),
    ((0,), (1, 2)),
    ((1,), (0, 2)),
    ((0, 1, 2),),
)
#: The 56 throws that look different, each weighted by its share of the 216.
THROWS = dice(DICE).map(lambda roll: tuple(sorted(roll)))


def splits(roll: Iterable[int]) -> tuple[tuple[int, ...], ...]:
    """Each different set of totals that a throw can be split into, those over 12 included.

    >>> splits((2, 3, 5))
    ((2, 3, 5), (5, 5), (2, 8), (3, 7), (10,))
    """
    return _splits(tuple(sorted(dice_faces(roll, DICE))))


def crossings(sheet: Iterable[int], roll: Iterable[int]) -> tuple[Crossing, ...]:
    """Each different move that a throw offers on a sheet. None at all is a wasted throw.

    >>> crossings([5, 6, 11], (2, 5, 6))
    ((5, 6), (6,), (11,), (5,))
    """
    return offered(checked_sheet(sheet), tuple(sorted(dice_faces(roll, DICE))))


def offered(sheet: Sheet, roll: Roll) -> tuple[Crossing, ...]:
    """`crossings`, for a sheet and a throw that are known to be sound."""
    moves = (usable(sheet, split) for split in _splits(tuple(sorted(roll))))
    return tuple(dict.fromkeys(move for move in moves if move))


def usable(sheet: Sheet, split: tuple[int, ...]) -> Crossing:
    """The totals of a split that find an open box. The rest go unused."""
    return tuple(
        total for n, total in enumerate(split) if split[:n].count(total) < sheet.count(total)
    )


def totals(roll: Roll, grouping: Grouping) -> tuple[int, ...]:
    """What each group adds up to, in order."""
    return tuple(sorted(sum(roll[die] for die in group) for group in grouping))


@cache
def _splits(roll: Roll) -> tuple[tuple[int, ...], ...]:
    return tuple(dict.fromkeys(totals(roll, grouping) for grouping in GROUPINGS))
