"""Mishaps that really happened, against the chances that were given for them."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from ..scale import Scale

GROUPS = 10
#: A band leaves out at most this chance at each end.
TAIL = 0.025
NEGLIGIBLE = 1e-12


@dataclass
class Tally:
    """Some risks that were run, each with its own chance."""

    tries: int = 0
    mishaps: int = 0
    expected: float = 0
    #: The chance of each number of mishaps, from `_fewest` up.
    _chances: list[float] = field(default_factory=lambda: [1.0])
    _fewest: int = 0

    def add(self, chance: float, happened: bool) -> None:
        """Count one more risk."""
        self.tries += 1
        self.mishaps += happened
        self.expected += chance
        pairs = zip([*self._chances, 0], [0, *self._chances], strict=True)
        self._chances = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
        # Trimming the ends keeps a long lesson's list short.
        while self._chances[-1] < NEGLIGIBLE:
            self._chances.pop()
        while self._chances[0] < NEGLIGIBLE:
            self._chances.pop(0)
            self._fewest += 1

    @property
    def band(self) -> tuple[int, int]:
        """The fewest and most mishaps that these chances give, at least 19 times in 20."""
        below = list(accumulate(self._chances))
        return self._fewest + bisect_left(below, TAIL), self._fewest + bisect_left(below, 1 - TAIL)


@dataclass(frozen=True)
class Calibrated:
    """One group of like chances: where they say that its share should be, and where it is."""

    label: str
    tally: Tally
    expected: float
    real: float
    low: float
    high: float


class Calibration:
    """All the risks together, and in groups of like chances: under 10%, under 20% and so on."""

    def __init__(self) -> None:
        self.whole = Tally()
        self.groups: dict[int, Tally] = defaultdict(Tally)

    def add(self, chance: Fraction, happened: bool) -> None:
        """Count a risk. A certainty would only flatter the odds, so it is left out."""
        if 0 < chance < 1:
            self.whole.add(float(chance), happened)
            self.groups[int(chance * GROUPS)].add(float(chance), happened)

    def plotted(self) -> tuple[Scale, list[Calibrated]]:
        """Each group's share of mishaps and its band, on one scale."""
        groups = sorted(self.groups.items())
        shares = [
            [count / tally.tries for count in (tally.expected, tally.mishaps, *tally.band)]
            for _, tally in groups
        ]
        scale = Scale.over([max(each) for each in shares], percent=True)
        width = 100 // GROUPS
        return scale, [
            Calibrated(f"{group * width}–{(group + 1) * width}%", tally, *map(scale.place, each))
            for (group, tally), each in zip(groups, shares, strict=True)
        ]
