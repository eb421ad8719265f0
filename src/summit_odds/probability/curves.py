"""Distributions in which a chance is an area under a curve."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, erfc, exp, expm1, log, log1p, log10, pi, sqrt
from statistics import NormalDist

from markupsafe import Markup

from ..errors import UserError
from .chart import picture, round_step, rounded, table_of, titled, with_table
from .families import LARGEST, NO_LARGEST, SMALLEST, Family, Number, as_limit, level_of, within
from .writing import percent

#: A chart shows this many standard deviations each way, with this many points in each.
REACH, POINTS = 4, 20


class Curve(Family):
    """A family whose outcomes are measured, and not counted."""

    @abstractmethod
    def density(self, x: Number) -> float:
        """The curve's height. It is not a chance: only an area under the curve is."""


@dataclass(frozen=True, repr=False)
class Normal(Curve):
    """Made by `normal`."""

    centre: float
    spread: float

    def mean(self) -> float:
        return self.centre

    def variance(self) -> float:
        return self.spread**2

    def sd(self) -> float:
        return self.spread

    def density(self, x: Number) -> float:
        return exp(-(self._z(x) ** 2) / 2) / (self.spread * sqrt(2 * pi))

    def cdf(self, limit: Number) -> float:
        return erfc(-self._z(limit) / sqrt(2)) / 2

    def at_least(self, limit: Number) -> float:
        return erfc(self._z(limit) / sqrt(2)) / 2

    def quantile(self, chance: Number) -> float:
        level = level_of(chance)
        if not (tail := float(min(level, 1 - level))):
            raise UserError("A normal curve has no ends, so give a chance between 0 and 1.")
        z = NormalDist().inv_cdf(tail)
        return self.centre + self.spread * (z if level < 0.5 else -z)

    def _z(self, x: Number) -> float:
        return (_plain(x) - self.centre) / self.spread

    def _at(self, chances: Iterable[float]) -> list[float]:
        return list(map(NormalDist(self.centre, self.spread).inv_cdf, chances))

    def __repr__(self) -> str:
        return f"normal({self.centre:.15g}, {self.spread:.15g})"

    def _repr_html_(self) -> str:
        return str(_chart(self))


@dataclass(frozen=True)
class Uniform(Curve):
    """Any number from `low` to `high`, with no part likelier than another."""

    low: Fraction
    high: Fraction

    def __post_init__(self) -> None:
        if self.low >= self.high:
            raise UserError("The lowest value must be below the highest.")

    def mean(self) -> Fraction:
        return (self.low + self.high) / 2

    def variance(self) -> Fraction:
        return (self.high - self.low) ** 2 / 12

    def density(self, x: Number) -> float:
        return float(1 / (self.high - self.low)) if self.low <= x <= self.high else 0.0

    def cdf(self, limit: Number) -> Fraction:
        share = (as_limit(limit) - self.low) / (self.high - self.low)
        return min(max(share, Fraction(0)), Fraction(1))

    def at_least(self, limit: Number) -> Fraction:
        return 1 - self.cdf(limit)

    def quantile(self, chance: Number) -> float:
        return float(self.low + level_of(chance) * (self.high - self.low))


@dataclass(frozen=True)
class Exponential(Curve):
    """The wait for the next of some events that come at a steady rate, by its mean."""

    wait: float

    def mean(self) -> float:
        return self.wait

    def variance(self) -> float:
        return self.wait**2

    def density(self, x: Number) -> float:
        return self.at_least(x) / self.wait if x >= 0 else 0.0

    def cdf(self, limit: Number) -> float:
        return -expm1(-max(_plain(limit), 0.0) / self.wait)

    def at_least(self, limit: Number) -> float:
        return exp(-max(_plain(limit), 0.0) / self.wait)

    def quantile(self, chance: Number) -> float:
        if (level := level_of(chance)) == 1:
            raise UserError(NO_LARGEST)
        return -self.wait * (log1p(-level) if level < 0.5 else log(1 - level))


def normal(mean: Number = 0, sd: Number = 1) -> Normal:
    """The bell curve with this mean and standard deviation.

    >>> round(normal(100, 15).quantile(0.975), 1)
    129.4
    """
    centre = within(mean, "The mean", -LARGEST, LARGEST)
    return Normal(float(centre), float(within(sd, "The standard deviation", SMALLEST, LARGEST)))


def _plain(x: Number) -> float:
    return x if isinstance(x, float) and abs(x) < LARGEST else float(as_limit(x))


def _chart(curve: Normal) -> Markup:
    """The bell, with its middle shaded."""
    mean, sd = curve.mean(), curve.sd()
    places, slots = max(0, 2 - int(log10(sd) // 1)), 2 * REACH * POINTS

    def at(z: float) -> str:
        figure = f"{round(mean + z * sd, places) + 0:,.{places}f}"
        return (figure.rstrip("0").rstrip(".") if places else figure).replace("-", "−")

    peak = Fraction(curve.density(mean))
    step = round_step(peak / 4)

    def area(reach: int, opacity: float) -> Markup:
        slot, ends = REACH * POINTS, range(-reach * POINTS, reach * POINTS + 1)
        heights = {slot + n: curve.density(mean + sd * n / POINTS) / step for n in ends}
        points = " ".join(f"{x},-{height:.3f}" for x, height in heights.items())
        shape = Markup('<polygon points="{},0 {} {},0" opacity="{}"/>')
        return shape.format(min(heights), points, max(heights), opacity)

    drawing = picture(
        "A bell curve, shaded within one standard deviation of its mean. Its table follows.",
        "Density",
        [f"{float(line * step):g}" for line in range(ceil(peak / step) + 1)],
        {Fraction(z + REACH, 2 * REACH): at(z) for z in (-3, -1, 1, 3)},
        slots,
        area(REACH, 0.35) + area(1, 1),
    )
    rows = [(at(z), percent(curve.cdf(mean + z * sd))) for z in range(-3, 4)]
    notes = f"Mean {at(0)}, standard deviation {rounded(sd)}. A chance is an area under the curve."
    middle = percent(curve.cdf(mean + sd) - curve.cdf(mean - sd))
    body = with_table(notes, drawing, table_of(rows, "Chance of that or less"))
    return titled(f"The chance of an outcome from {at(-1)} to {at(1)} is {middle}", body)
