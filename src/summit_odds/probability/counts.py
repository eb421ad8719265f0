"""The geometric and Poisson distributions: whole numbers with no largest."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil, exp, expm1, floor, lgamma, log, log1p, log10

from markupsafe import Markup

from ..errors import UserError
from .chart import MOST_BARS, Bar, bar_picture, rounded, table_of, titled, with_table
from .families import NO_LARGEST, SMALLEST, Family, Number, as_limit, level_of, within
from .sums import MOST_DIGITS
from .writing import describe, percent

LARGEST_POISSON_MEAN = 100_000
#: The chance that a chart may leave out at each end.
UNSEEN = Fraction(1, 2000)


class Counts(Family):
    """A family whose outcomes are the whole numbers from `least` up."""

    least = 0

    def chance_of(self, outcome: Number) -> Number:
        """The chance of exactly this outcome."""
        count = as_limit(outcome, "The outcome")
        return self._chance_of(count) if isinstance(count, int) and count >= self.least else 0

    def cdf(self, limit: Number) -> Number:
        return self._sides(max(floor(as_limit(limit)), self.least - 1))[0]

    def at_least(self, limit: Number) -> Number:
        return self._sides(max(ceil(as_limit(limit)), self.least) - 1)[1]

    def quantile(self, chance: Number) -> int:
        level = level_of(chance)
        if level == 1 and self.variance():
            raise UserError(NO_LARGEST)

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
        return str(_chart(self))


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
        counts = range(ceil(self.rate + 10 * self.sd() + 30))
        cdf = cache(lambda count: self._sides(count)[0])
        return [bisect_left(counts, chance, key=cdf) for chance in chances]

    def __repr__(self) -> str:
        return f"poisson({self.rate:.15g})"


def geometric(p: Number) -> Geometric:
    """The number of trials up to and including the first success, when each has chance `p`.

    >>> geometric(Fraction(1, 6)).cdf(2), geometric(Fraction(1, 6)).quantile(0.5)
    (Fraction(11, 36), 4)
    """
    return Geometric(Fraction(within(p, "The chance, p,", SMALLEST, 1)))


def poisson(mean: Number) -> Poisson:
    """The number of events that come singly, independently and at a steady rate, with this mean.

    >>> round(poisson(2.5).chance_of(0), 4)
    0.0821
    """
    return Poisson(float(within(mean, "The mean", SMALLEST, LARGEST_POISSON_MEAN)))


def _chart(counts: Counts) -> Markup:
    """A bar for each likely outcome."""
    low, high = counts.quantile(UNSEEN), counts.quantile(1 - UNSEEN)
    low = counts.least if low < high / 4 else low
    width = (high - low) // MOST_BARS + 1
    bars, said = {}, {}
    for slot, first in enumerate(range(low, high + 1, width)):
        last = first + width - 1
        chance = counts.at_least(first) - counts.at_least(last + 1)
        bars[slot], said[slot] = (Bar(first, last), Fraction(chance)), _said(chance)
    notes = [f"Mean {rounded(counts.mean())}, standard deviation {rounded(counts.sd())}."]
    if rest := counts.cdf(low - 1) + counts.at_least(last + 1):
        notes.append(
            f"There is no largest outcome. Those outside {Bar(low, last)} are left out, "
            f"and their chance in all is {percent(rest)}."
        )
    if width > 1:
        notes.append(f"Each bar gathers the outcomes in a range {width:,} wide.")
    middle = counts.quantile(0.5)
    rows = [(str(bar), said[slot]) for slot, (bar, _) in bars.items()]
    body = with_table(
        " ".join(notes), bar_picture(bars, said, 1, width, "Chance"), table_of(rows, "Chance")
    )
    return titled(f"The chance of {middle:,} or less is {percent(counts.cdf(middle))}", body)


def _said(chance: Fraction | float) -> str:
    return f"≈ {percent(chance)}" if isinstance(chance, float) else describe(chance)
