"""Keys that allow for a z-table, whose rounded figures give a slightly different answer."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from ..probability import normal
from .arithmetic import rounded

STANDARD = normal(0, 1)


@dataclass(frozen=True)
class Table:
    """The standard normal curve, as read with z and areas rounded to so many places."""

    z_places: int | None = None
    area_places: int | None = None
    #: For working back by searching the areas: -1 or 1, for the way to go between two as close.
    search: int = 0

    def cdf(self, z: float | Fraction) -> float:
        """The area to the left of z."""
        return _to(STANDARD.cdf(_to(z, self.z_places)), self.area_places)

    def at_least(self, z: float | Fraction) -> float:
        """The area to the right of z."""
        return self.cdf(-z)

    def quantile(self, chance: float | Fraction) -> float:
        """The z with this area to its left."""
        z = _to(STANDARD.quantile(chance), self.z_places)
        if not self.search:
            return z
        rows = (z + self.search * step / 100 for step in (0, 1, -1))
        closest = sorted(rows, key=lambda row: self.search * row)
        return min(closest, key=lambda row: round(abs(self.cdf(row) - chance), 9))


#: A printed table, searched either way; its percentage points; and a calculator given a rounded z.
TABLES = (
    *(Table(2, 4, search) for search in (0, -1, 1)),
    *(Table(places, 4) for places in (3, 4, None)),
    *(Table(places) for places in (2, 3)),
)


class FromTable(float):
    """A true value, with the `readings` that each way of using a table gives."""

    readings: tuple[Fraction, ...]

    def __new__(cls, value: float, readings: tuple[Fraction, ...]) -> Self:
        key = super().__new__(cls, value)
        key.readings = readings
        return key

    def __getnewargs__(self) -> tuple[Any, ...]:
        return float(self), self.readings


def from_table(work: Callable[[Table], float]) -> FromTable:
    """A key worked out from `normal(0, 1)`, for which a z-table's answer is right too.

    >>> key = from_table(lambda z: z.cdf((110 - 100) / 15))
    >>> round(key, 4), Fraction("0.7486") in key.readings
    (0.7475, True)
    """
    readings = dict.fromkeys(_tidy(work(table)) for table in TABLES)
    return FromTable(work(Table()), tuple(readings))


def _to(value: float | Fraction, places: int | None) -> float:
    return float(value if places is None else rounded(_tidy(value), places))


def _tidy(value: float | Fraction) -> Fraction:
    """Without a float's last digits, so that 1 − 0.9772 is 0.0228."""
    return Fraction(f"{float(value):.11g}")
