"""Best play on any sheet: the play that needs the fewest throws on average."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..play.progress import reporting
from .cache import Progress, Table, cached
from .endgame import MOST_BOXES, endgame_lengths, exact_throws
from .sheet import MOST_ROWS, Sheet, checked_sheet, full_sheet, place, rows_needed, without
from .throws import Crossing, crossings

_throws: dict[int, Table] = {}
_lengths: dict[int, Table] = {}


def expected_throws(sheet: Iterable[int] = full_sheet()) -> float:
    """The throws expected under best play, given the numbers still open, with repeats.

    >>> round(expected_throws([1, 1, 12]), 2)
    7.06
    """
    numbers = checked_sheet(sheet)
    if MOST_ROWS not in _throws and len(numbers) <= MOST_BOXES:
        return float(exact_throws(numbers))
    rows = MOST_ROWS if MOST_ROWS in _throws else rows_needed(numbers)
    return _throws_table(rows, _quietly)[place(numbers, rows)]


def best_crossing(sheet: Iterable[int], roll: Iterable[int]) -> Crossing:
    """The move that leaves the fewest throws expected, or () for a wasted throw.

    >>> best_crossing([5, 6, 11], (2, 5, 6))
    (11,)
    """
    numbers = checked_sheet(sheet)
    moves = crossings(numbers, roll)
    # Rounded, so that a tie falls the same way whichever table the figures came from.
    throws = {move: round(expected_throws(without(numbers, move)), 10) for move in moves}
    return min(moves, key=throws.__getitem__, default=())


def length_chances(sheet: Iterable[int] = full_sheet()) -> dict[int, float]:
    """The chance that best play clears the sheet in each number of throws."""
    numbers = checked_sheet(sheet)
    return {length: chance for length, chance in enumerate(_lengths_from(numbers)) if chance}


def solve(rows: int = MOST_ROWS, progress: Progress | bool = False) -> None:
    """Solve every sheet now, rather than when first needed, and keep the result on disk.

    While there is work to do or to wait for, `progress` is called with the share done, 0 to 1.
    True prints a bar instead.
    """
    full_sheet(rows)
    with reporting(progress) as report:
        _throws_table(rows, lambda share: report(share / 2))
        _lengths_table(rows, lambda share: report((1 + share) / 2))


@lru_cache(maxsize=16)
def _lengths_from(sheet: Sheet) -> Sequence[float]:
    if len(sheet) <= MOST_BOXES:
        return endgame_lengths(sheet)
    if sheet == full_sheet(rows_needed(sheet)):
        return _lengths_table(rows_needed(sheet), _quietly)
    return _sweep_lengths(sheet, _quietly)


def _throws_table(rows: int, progress: Progress) -> Table:
    if rows not in _throws:
        name = f"everest-throws-{rows}"
        _throws[rows] = cached(name, lambda report: _sweep_throws(rows, report), progress)
    return _throws[rows]


def _lengths_table(rows: int, progress: Progress) -> Table:
    if rows not in _lengths:
        name, sheet = f"everest-lengths-{rows}", full_sheet(rows)
        _lengths[rows] = cached(name, lambda report: _sweep_lengths(sheet, report), progress)
    return _lengths[rows]


def _sweep_throws(rows: int, progress: Progress) -> Table:
    from . import sweep

    return array("d", sweep.expected_throws(rows, progress).tobytes())


def _sweep_lengths(sheet: Sheet, progress: Progress) -> Table:
    import numpy as np

    from . import sweep

    rows = rows_needed(sheet)
    throws = np.frombuffer(_throws_table(rows, _quietly))
    return array("d", sweep.length_chances(throws, rows, place(sheet, rows), progress).tobytes())


def _quietly(share: float) -> None:
    """Progress that nobody is watching."""
