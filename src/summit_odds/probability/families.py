"""Distributions with too many outcomes to list, which are worked out from a formula."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil, erfc, exp, expm1, floor, lgamma, log, log1p, log10, pi, sqrt
from random import Random
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from .._checks import quoted, whole_number
from ..errors import UserError
from .exact import Exact, exact, exact_chance
from .family_charts import counts_chart, curve_chart
from .sampling import uniforms
from .sums import MOST_DIGITS, MOST_OUTCOMES

if TYPE_CHECKING:
    from numpy.random import Generator

Number = float | Fraction

LARGEST_POISSON_MEAN = 100_000
#: Limits on the other parameters, which keep every figure well within a float's range.
SMALLEST, LARGEST = 1e-12, 1e12
#: No chance that a float can hold lies this far out.
_FAR = 10**30


class Family(ABC):
    """What the families share with a `Distribution` of numbers."""

    @abstractmethod
    def mean(self) -> Number:
        """The expected value."""

    @abstractmethod
    def variance(self) -> Number:
        """The mean of the squared distance from the mean."""

    def sd(self) -> float:
        """The standard deviation: the square root of the variance."""
        return sqrt(self.variance())

    @abstractmethod
    def cdf(self, limit: Number) -> Number:
        """The chance of an outcome that is `limit` or less."""

    @abstractmethod
    def at_least(self, limit: Number) -> Number:
        """The chance of `limit` or more. Far out, it keeps digits that 1 − cdf would lose."""

    @abstractmethod
    def quantile(self, chance: Number) -> float:
        """The smallest outcome whose cdf is at least this chance."""

    def sample(self, rng: "Random | Generator", times: int = 1) -> list[Any]:
        """Outcomes drawn at random, each independent of the rest. `rng` may be NumPy's."""
        times = whole_number(times, "The number of draws", 0, MOST_OUTCOMES)
        return self._at(uniforms(rng, times))

    @abstractmethod
    def _at(self, chances: Iterable[float]) -> list[Any]:
        """The quantile of each chance, quickly."""


class Counts(Family):
    """A family whose outcomes are the whole numbers from `least` up."""

    least = 0

    def chance_of(self, outcome: Number) -> Number:
        """The chance of exactly this outcome."""
        count = _limit(outcome, "The outcome")
        return self._chance_of(count) if isinstance(count, int) and count >= self.least else 0

    def cdf(self, limit: Number) -> Number:
        return self._sides(max(floor(_limit(limit)), self.least - 1))[0]

    def at_least(self, limit: Number) -> Number:
        return self._sides(max(ceil(_limit(limit)), self.least) - 1)[1]

    def quantile(self, chance: Number) -> int:
        level = exact_chance(chance, "A quantile's chance")
        if level == 1 and self.variance():
            raise UserError("There is no largest outcome, so give a chance that is below 1.")

        def reaches(count: int) -> bool:
            up_to, beyond = self._sides(count)
            if level > 1 - SMALLEST:
                return beyond <= 1 - level
            return up_to >= (float(chance) if isinstance(up_to, float) else level)

        end = 1
        while not reaches(end):
            end *= 2
        return bisect_left(range(end), True, lo=self.least, key=reaches)

    @abstractmethod
    def _chance_of(self, count: int) -> Number: ...

    @abstractmethod
    def _sides(self, count: int) -> tuple[Number, Number]:
        """The chances of `count` or less, and of more."""

    def _repr_html_(self) -> str:
        return str(counts_chart(self))


@dataclass(frozen=True, repr=False)
class Geometric(Counts):
    """Made by `geometric`."""

    p: Fraction
    least = 1

    def mean(self) -> Fraction:
        return 1 / self.p

    def variance(self) -> Fraction:
        return (1 - self.p) / self.p**2

    def _chance_of(self, count: int) -> Number:
        return self.p * self._sides(count - 1)[1]

    def _sides(self, count: int) -> tuple[Number, Number]:
        if count * log10(self.p.denominator) <= MOST_DIGITS:
            all_fail = (1 - self.p) ** count
            return 1 - all_fail, all_fail
        power = count * self._log_of_failing()
        return -expm1(power), exp(power)

    def _log_of_failing(self) -> float:
        return log1p(-self.p) if self.p < 0.5 else log(1 - self.p)

    def _at(self, chances: Iterable[float]) -> list[int]:
        if self.p == 1:
            return [1 for _ in chances]
        each = self._log_of_failing()
        return [ceil(log1p(-chance) / each) for chance in chances]

    def __repr__(self) -> str:
        return f"geometric({self.p!r})"


@dataclass(frozen=True, repr=False)
class Poisson(Counts):
    """Made by `poisson`."""

    rate: float

    def mean(self) -> float:
        return self.rate

    def variance(self) -> float:
        return self.rate

    def _chance_of(self, count: int) -> float:
        return exp(count * log(self.rate) - self.rate - lgamma(count + 1))

    def _sides(self, count: int) -> tuple[float, float]:
        # Add up the side away from the peak, whose terms shrink, until they no longer matter.
        is_low = count + 1 <= self.rate
        at = count if is_low else count + 1
        side, term = 0.0, self._chance_of(at) if at >= 0 else 0.0
        while side + term > side:
            side += term
            term *= at / self.rate if is_low else self.rate / (at + 1)
            at += -1 if is_low else 1
        return (side, 1 - side) if is_low else (1 - side, side)

    def _at(self, chances: Iterable[float]) -> list[int]:
        counts, cdf = range(ceil(self.rate + 10 * self.sd() + 30)), cache(self.cdf)
        return [bisect_left(counts, chance, key=cdf) for chance in chances]

    def __repr__(self) -> str:
        return f"poisson({self.rate:.15g})"


@dataclass(frozen=True, repr=False)
class Normal(Family):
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
        """The curve's height. It is not a chance: only an area under the curve is."""
        return exp(-(self._z(x) ** 2) / 2) / (self.spread * sqrt(2 * pi))

    def cdf(self, limit: Number) -> float:
        return erfc(-self._z(limit) / sqrt(2)) / 2

    def at_least(self, limit: Number) -> float:
        return erfc(self._z(limit) / sqrt(2)) / 2

    def quantile(self, chance: Number) -> float:
        level = exact_chance(chance, "A quantile's chance")
        if not (tail := float(min(level, 1 - level))):
            raise UserError("A normal curve has no ends, so give a chance between 0 and 1.")
        z = NormalDist().inv_cdf(tail)
        return self.centre + self.spread * (z if level < 0.5 else -z)

    def _z(self, x: Number) -> float:
        return (float(_limit(x)) - self.centre) / self.spread

    def _at(self, chances: Iterable[float]) -> list[float]:
        return list(map(NormalDist(self.centre, self.spread).inv_cdf, chances))

    def __repr__(self) -> str:
        return f"normal({self.centre:.15g}, {self.spread:.15g})"

    def _repr_html_(self) -> str:
        return str(curve_chart(self))


def geometric(p: Number) -> Geometric:
    """The number of trials up to and including the first success, when each has chance `p`.

    >>> geometric(Fraction(1, 6)).cdf(2), geometric(Fraction(1, 6)).quantile(0.5)
    (Fraction(11, 36), 4)
    """
    return Geometric(Fraction(_within(p, "The chance, p,", SMALLEST, 1)))


def poisson(mean: Number) -> Poisson:
    """The number of events that come singly, independently and at a steady rate, with this mean.

    >>> round(poisson(2.5).chance_of(0), 4)
    0.0821
    """
    return Poisson(float(_within(mean, "The mean", SMALLEST, LARGEST_POISSON_MEAN)))


def normal(mean: Number = 0, sd: Number = 1) -> Normal:
    """The bell curve with this mean and standard deviation.

    >>> round(normal(100, 15).quantile(0.975), 1)
    129.4
    """
    centre = _within(mean, "The mean", -LARGEST, LARGEST)
    return Normal(float(centre), float(_within(sd, "The standard deviation", SMALLEST, LARGEST)))


def _within(given: object, what: str, low: float, high: float) -> Exact:
    number = exact(given, what)
    if isinstance(given, bool) or not exact(low, what) <= number <= high:
        raise UserError(f"{what} must be from {low:g} to {high:,g}, not {quoted(given)}.")
    return number


def _limit(given: object, what: str = "The limit") -> Exact:
    return max(-_FAR, min(exact(given, what), _FAR))
