"""What is shared by the distributions whose outcomes can't be listed, and come from a formula."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from math import isinf, sqrt
from random import Random
from typing import TYPE_CHECKING, Any

from .._checks import quoted, whole_number
from ..errors import UserError
from .exact import Exact, exact, exact_chance
from .sampling import uniforms
from .sums import MOST_OUTCOMES

if TYPE_CHECKING:
    from numpy.random import Generator

Number = float | Fraction

#: Limits on parameters, which keep every figure well within a float's range.
SMALLEST, LARGEST = 1e-12, 1e12
NO_LARGEST = "There is no largest outcome, so give a chance that is below 1."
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

    def _at(self, chances: Iterable[float]) -> list[Any]:
        """The quantile of each chance. A family may have a quicker way."""
        return list(map(self.quantile, chances))


def within(given: object, what: str, low: float, high: float) -> Exact:
    """A parameter, if it is from `low` to `high`."""
    number = exact(given, what)
    if isinstance(given, bool) or not exact(low, what) <= number <= high:
        raise UserError(f"{what} must be from {low:g} to {high:,g}, not {quoted(given)}.")
    return number


def as_limit(given: object, what: str = "The limit") -> Exact:
    """A number to compare outcomes with."""
    if isinstance(given, float) and isinf(given):
        return _FAR if given > 0 else -_FAR
    return max(-_FAR, min(exact(given, what), _FAR))


def level_of(chance: object) -> Exact:
    """The chance that a quantile is asked for."""
    return exact_chance(chance, "A quantile's chance")
