"""Best play on every sheet at once. This is the only part of Everest that needs NumPy.

Sheets are known by `sheet.place`, so crossing off a number subtracts that number's unit.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .cache import Progress
from .endgame import NEGLIGIBLE
from .sheet import NUMBERS, full_sheet
from .throws import THROWS, offered

Places: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]

#: Sheets worked on together: few enough that their rows stay in the processor's cache.
BATCH = 4096
#: Enough bits for the place of any sheet.
PLACE_BITS = 20

_WAYS = np.array(list(THROWS.values()), float)
#: For each throw, the splits that it offers on a full sheet.
_OFFERS = [offered(full_sheet(), roll) for roll in THROWS]
#: Every such split and its beginnings, each after the shorter one that it is built on.
_SPLITS = sorted({split[:n] for offer in _OFFERS for split in offer for n in (1, 2, 3)})


def expected_throws(rows: int, progress: Progress) -> Floats:
    """The throws expected from every sheet, worked backwards from the cleared one."""
    boxes = np.zeros(1, np.int8)
    for _ in NUMBERS:
        boxes = np.add.outer(np.arange(rows + 1, dtype=np.int8), boxes).ravel()
    # A split that crosses nothing leads to the sheet itself, which is still infinite.
    throws = np.full(len(boxes), np.inf)
    throws[0], done = 0, 1
    for count in range(1, len(NUMBERS) * rows + 1):
        for sheets in _batches(np.flatnonzero(boxes == count)):
            best = _least_on_offer(throws, sheets, rows)
            wasted = np.isinf(best)
            best[wasted] = 0
            useful_ways = THROWS.total - np.einsum("t,ts", _WAYS, wasted)
            throws[sheets] = (THROWS.total + np.einsum("t,ts", _WAYS, best)) / useful_ways
            done += len(sheets)
        progress(done / len(throws))
    return throws


def length_chances(throws: Floats, rows: int, start: int, progress: Progress) -> Floats:
    """The chance that best play from `start` takes 0, 1, 2, ... throws, worked forwards."""
    chances, lengths = np.zeros(len(throws)), []
    chances[start] = 1
    policy = _Policy(throws, rows)
    while True:
        lengths.append(chances[0])
        chances[0] = 0
        live = np.flatnonzero(chances > NEGLIGIBLE)
        if not len(live):
            progress(1.0)
            return np.array(lengths)
        if len(lengths) < throws[start]:  # Later throws reach few sheets, and take no time.
            progress(float(len(lengths) / throws[start]))
        later = np.zeros(len(throws))
        for sheets in _batches(live):
            shares = np.einsum("s,t", chances[sheets], _WAYS / THROWS.total)
            np.add.at(later, policy.after_each_throw(sheets).ravel(), shares.ravel())
        chances = later


class _Policy:
    """Where best play goes from a sheet, found the first time that the sheet is reached."""

    def __init__(self, throws: Floats, rows: int) -> None:
        # With a sheet's throws in the high bits and its place in the low ones, the least
        # entry names the best sheet. That is several times quicker than argmin.
        self._ranks = (throws * 2**36).astype(np.int64) << PLACE_BITS | np.arange(len(throws))
        self._rows = rows
        self._known = np.zeros(len(throws), bool)
        self._after = np.empty((len(throws), len(THROWS)), np.int32)

    def after_each_throw(self, sheets: Places) -> NDArray[np.int32]:
        new = sheets[~self._known[sheets]]
        if len(new):
            # Crossing a box off always helps, so a sheet leads to itself only when it must.
            best = _least_on_offer(self._ranks, new, self._rows)
            self._after[new] = (best & (2**PLACE_BITS - 1)).astype(np.int32).T
            self._known[new] = True
        return self._after.take(sheets, axis=0)


def _least_on_offer(table: NDArray[Any], sheets: Places, rows: int) -> NDArray[Any]:
    """For each throw and each sheet, the table's least entry among the sheets it can lead to."""
    steps, digits = {}, sheets
    for number in NUMBERS:
        higher = digits // (rows + 1)
        boxes, digits = digits - higher * (rows + 1), higher
        for copy in range(rows):
            steps[number, copy] = (boxes > copy) * (rows + 1) ** (number - 1)
    after: dict[tuple[int, ...], Places] = {(): sheets}
    for split in _SPLITS:
        before, total = split[:-1], split[-1]
        after[split] = after[before] - steps.get((total, before.count(total)), 0)
    entries = {split: table.take(after[split]) for split in _SPLITS}
    least = np.empty((len(THROWS), len(sheets)), table.dtype)
    for row, (first, *others) in zip(least, _OFFERS, strict=True):
        row[:] = entries[first]
        for split in others:
            np.minimum(row, entries[split], out=row)
    return least


def _batches(sheets: Places) -> Iterator[Places]:
    return (sheets[first : first + BATCH] for first in range(0, len(sheets), BATCH))
