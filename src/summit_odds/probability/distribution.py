"""Outcomes with whole-number weights, so that every chance is an exact fraction."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, product
from math import lcm, log10, sqrt
from random import Random
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from .._checks import quoted, whole_number
from ..errors import UserError
from .chart import MOST_ROWS, chart
from .exact import Exact, exact, exact_chance
from .sampling import drawn
from .sums import MOST_OUTCOMES, added, check_digits, repeated

if TYPE_CHECKING:
    from numpy.random import Generator

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

MOST_REPEATS = 10_000


class Distribution(Mapping[T, int]):
    """How many of the equally likely ways lead to each outcome.

    >>> dice(2).map(sum).chance(lambda total: total == 7)
    Fraction(1, 6)
    >>> Distribution({"dry": 0.7, "wet": 0.3})
    Distribution({'dry': 7, 'wet': 3})
    """

    __array_ufunc__ = None  # So that NumPy's numbers leave the adding to us.

    def __init__(self, outcomes: Mapping[T, float | Fraction] | Iterable[T]) -> None:
        if not isinstance(outcomes, Iterable):
            raise UserError(f"Give a list of outcomes, such as [1, 2, 2], not {quoted(outcomes)}.")
        given = outcomes if isinstance(outcomes, Mapping) else Counter(outcomes)
        #: What was counted may be a sample, so its chart speaks of shares and not of chances.
        self._is_tally: bool = isinstance(given, Counter) or getattr(given, "_is_tally", False)
        weights = {outcome: _weight(weight) for outcome, weight in given.items()}
        scale = lcm(*{weight.denominator for weight in weights.values()})
        self._weights: dict[T, int] = {x: int(w * scale) for x, w in weights.items() if w}
        if not self._weights:
            raise UserError("A distribution needs at least one outcome that can happen.")

    @cached_property
    def total(self) -> int:
        """The number of equally likely ways in all."""
        return sum(self._weights.values())

    def count(self, event: Callable[[T], object]) -> int:
        """The number of ways in which the event happens."""
        if not callable(event):
            raise UserError(f"An event is a test such as `lambda x: x == 7`, not {quoted(event)}.")
        return sum(weight for outcome, weight in self._weights.items() if event(outcome))

    def chance(self, event: Callable[[T], object]) -> Fraction:
        """The probability of the event."""
        return Fraction(self.count(event), self.total)

    def given(self, event: Callable[[T], object]) -> "Distribution[T]":
        """What is left once we know that the event happened."""
        if not self.count(event):
            raise UserError("That event never happens, so nothing can be given it.")
        return self._alike({outcome: w for outcome, w in self.items() if event(outcome)})

    def map(self, function: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of `function(outcome)`."""
        weights: Counter[U] = Counter()
        for outcome, weight in self._weights.items():
            weights[function(outcome)] += weight
        return self._alike(weights)

    def mean(self) -> Fraction:
        """The expected value: the long-run average of outcomes that are numbers."""
        numbers = self._numbers("A mean")
        return Fraction(sum(x * weight for x, weight in numbers.items()), self.total)

    def variance(self) -> Fraction:
        """The mean of the squared distance from the mean."""
        numbers = self._numbers("A spread")
        return numbers.map(lambda x: x**2).mean() - numbers.mean() ** 2

    def sd(self) -> float:
        """The standard deviation: the square root of the variance."""
        return sqrt(self.variance())

    def cdf(self, limit: float | Fraction) -> Fraction:
        """The chance of an outcome that is `limit` or less."""
        most = exact(limit, "The limit")
        return self._numbers("A cdf").chance(lambda x: x <= most)

    def at_least(self, limit: float | Fraction) -> Fraction:
        """The chance of an outcome that is `limit` or more."""
        least = exact(limit, "The limit")
        return self._numbers("A tail").chance(lambda x: x >= least)

    def chance_of(self, outcome: T) -> Fraction:
        """The chance of exactly this outcome."""
        if isinstance(outcome, float):
            return self._numbers("A decimal").chance_of(exact(outcome, "The outcome"))
        if callable(outcome) or not isinstance(outcome, Hashable):
            raise UserError(f"Give one outcome, not {quoted(outcome)}. For a test, use .chance().")
        return Fraction(self.get(outcome, 0), self.total)

    def quantile(self, chance: float | Fraction) -> Exact:
        """The smallest outcome whose cdf is at least this chance. 0.5 gives a median."""
        needed = exact_chance(chance, "A quantile's chance") * self.total
        outcomes, ways = zip(*sorted(self._numbers("A quantile").items()), strict=True)
        outcome: Exact = outcomes[bisect_left(list(accumulate(ways)), needed)]
        return outcome

    def sum_of(self, times: int) -> "Distribution[Any]":
        """The total of that many independent draws."""
        times = whole_number(times, "The number to add up", 0, MOST_REPEATS)
        return Distribution(repeated(self._numbers("A sum"), times))

    def __add__(self, other: "Distribution[Any] | float | Fraction") -> "Distribution[Any]":
        """The total of two independent draws, even in `d + d`. A number shifts every outcome."""
        if not isinstance(other, Distribution):
            other = Distribution([exact(other, "What you add to a distribution")])
        return Distribution(added(self._numbers("A sum"), other._numbers("A sum")))

    __radd__ = __add__

    def __neg__(self) -> "Distribution[Any]":
        return self._numbers("A minus sign").map(lambda x: -x)

    def __sub__(self, other: "Distribution[Any] | float | Fraction") -> "Distribution[Any]":
        return -(-self + other)

    def __rsub__(self, other: float | Fraction) -> "Distribution[Any]":
        return -self + other

    def __mul__(self, other: object) -> NoReturn:
        raise UserError(
            "2 * die(6) could mean two things, so say which. die(6).sum_of(2) adds two dice, "
            "and die(6).map(lambda x: 2 * x) doubles one."
        )

    __rmul__ = __mul__

    def sample(self, rng: "Random | Generator", times: int = 1) -> list[T]:
        """Outcomes drawn at random, each independent of the rest. `rng` may be NumPy's."""
        times = whole_number(times, "The number of draws", 0, MOST_OUTCOMES)
        return drawn(self._weights, rng, times)

    def _alike(self, weights: Mapping[U, int]) -> "Distribution[U]":
        return Distribution(Counter(weights) if self._is_tally else dict(weights))

    @cached_property
    def _as_numbers(self) -> "Distribution[Exact]":
        return self.map(lambda outcome: exact(outcome, "each outcome"))

    def _numbers(self, what: str) -> "Distribution[Exact]":
        try:
            return self._as_numbers
        except UserError as error:
            raise UserError(f"{what} needs numbers: {error} Try .map(sum) or the like.") from None

    def __getitem__(self, outcome: T) -> int:
        return self._weights[outcome]

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __repr__(self) -> str:
        if len(self) > MOST_ROWS:
            return f"<Distribution of {len(self):,} outcomes>"
        return f"Distribution({self._weights})"

    def _repr_html_(self) -> str:
        numbers: Mapping[Exact, int] = {}
        with suppress(UserError):
            numbers = self._numbers("A number line")
        return str(chart(self, numbers, lambda: (self.mean(), self.sd()), self._is_tally))


def _weight(given: object) -> Exact:
    weight = exact(given, "A weight")
    if weight < 0 or isinstance(given, bool):
        raise UserError(f"A weight must be a number, 0 or more, not {quoted(given)}.")
    return weight


def die(sides: int = 6) -> Distribution[int]:
    """One fair die."""
    sides = whole_number(sides, "The number of sides", 1, 1000)
    return Distribution(dict.fromkeys(range(1, sides + 1), 1))


def dice(count: int, sides: int = 6) -> Distribution[tuple[int, ...]]:
    """Every roll of several fair dice, told apart: (1, 2) is not (2, 1)."""
    faces = die(sides)
    if len(faces) ** whole_number(count, "The number of dice", 1, 20) > MOST_OUTCOMES:
        raise UserError(f"That is over {MOST_OUTCOMES:,} rolls to list. Try fewer dice.")
    return Distribution(dict.fromkeys(product(faces, repeat=count), 1))


def binomial(n: int, p: float | Fraction) -> Distribution[int]:
    """The number of successes in `n` independent trials, each with chance `p`."""
    n = whole_number(n, "The number of trials, n,", 0, MOST_REPEATS)
    chance = exact(p, "The chance, p,")
    if not 0 <= chance <= 1:
        raise UserError(f"The chance, p, must be from 0 to 1, such as 0.08, not {quoted(p)}.")
    check_digits(n * log10(chance.denominator))
    hits, misses = chance.numerator, chance.denominator - chance.numerator
    ways, orders = {}, 1
    for k in range(n + 1):
        ways[k] = orders * hits**k * misses ** (n - k)
        orders = orders * (n - k) // (k + 1)  # From "n choose k" to "n choose k + 1".
    return Distribution(ways)
