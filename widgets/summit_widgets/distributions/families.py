"""The families on offer, and one member of a family with its sliders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor, inf, sqrt
from typing import Any, Literal

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.probability import binomial, geometric, normal, poisson
from summit_odds.probability.chart import round_step
from summit_odds.probability.curves import Curve, Exponential, Uniform

from .writing import Number, figure, to_digits

F = Fraction
MOST_TRIALS, FAR, FINEST = 1000, 10**6, F(1, 10_000)


@dataclass(frozen=True)
class Slider:
    """The ends of a slider, and how far a notch moves it."""

    low: Fraction
    high: Fraction
    step: Fraction


@dataclass(frozen=True)
class Parameter:
    """One of a family's numbers, with the value that it starts at and those that it may have."""

    id: str
    label: str
    kind: Literal["count", "chance", "size", "place"]
    start: Fraction
    least: Fraction | int
    most: Fraction | int

    def check(self, value: Fraction) -> None:
        """Refuse a value that it can't have."""
        is_count = self.kind == "count"
        if not self.least <= value <= self.most or (is_count and value.denominator != 1):
            sort = "a whole number" if is_count else "a number"
            raise UserError(
                f"“{self.label}” must be {sort} from {figure(self.least)} to {figure(self.most)}."
            )

    def slider(self, around: Fraction, sd: float) -> Slider:
        """A slider that suits values of about this size."""
        if self.kind == "place":
            # A uniform's two ends can't reach each other.
            step = round_step(F(sd) / (15 if self.id == "mean" else 75))
            middle = round(around / step) * step
            low, high = middle - 40 * step, middle + 40 * step
        elif self.kind == "count":
            low, high, step = F(1), round_step(max(2 * around, F(50))), F(1)
        else:
            is_whole_scale = self.kind == "chance" and not 0 < around < F(1, 20)
            high = F(1) if is_whole_scale else round_step(3 * around)
            step = max(high / 100, FINEST)
            low = step if self.least else F(0)
        return Slider(max(low, F(self.least)), min(high, F(self.most)), step)


@dataclass(frozen=True)
class Family:
    """A family: what it describes, and how to make, show and match a member of it."""

    name: str
    about: str
    #: What the outcome is called, along the axis.
    axis: str
    parameters: tuple[Parameter, ...]
    make: Callable[..., Any]
    #: From the parameters, the least and the most that can happen.
    ends: Callable[..., tuple[Number, Number]]
    #: From a mean and a variance, the parameters that come closest.
    matching: Callable[[Fraction, Fraction], Sequence[Fraction]]
    #: A small picture, as a path 36 wide and 20 high.
    icon: str


def _binomial_ends(n: Fraction, p: Fraction) -> tuple[Number, Number]:
    return n if p == 1 else 0, n if p else 0


def _binomial_like(mean: Fraction, variance: Fraction) -> tuple[Fraction, Fraction]:
    # A binomial's variance is below its mean. Failing that, many trials come closest.
    trials = round(mean**2 / (mean - variance)) if variance < mean else 10 * ceil(mean)
    trials = min(max(trials, ceil(mean), 1), MOST_TRIALS)
    return F(trials), (mean / trials).limit_denominator(10_000)


def _uniform_like(mean: Fraction, variance: Fraction) -> tuple[Fraction, Fraction]:
    middle = min(max(mean, F(1 - FAR)), F(FAR - 1))
    reach = max(to_digits(sqrt(3 * variance), 4), FINEST)
    return middle - reach, middle + reach


FAMILIES = {
    "binomial": Family(
        "Binomial",
        "The number of successes in n independent trials, each with chance p.",
        "Number of successes",
        (
            Parameter("n", "Trials, n", "count", F(20), 1, MOST_TRIALS),
            Parameter("p", "Chance of success, p", "chance", F(3, 10), 0, 1),
        ),
        lru_cache(4)(lambda n, p: binomial(int(n), p)),
        _binomial_ends,
        _binomial_like,
        "M2 20v-3h4v3zM9 20V9h4v11zM16 20V1h4v19zM23 20V9h4v11zM30 20v-3h4v3z",
    ),
    "geometric": Family(
        "Geometric",
        "The number of independent trials up to and including the first success.",
        "Number of trials",
        (Parameter("p", "Chance of success, p", "chance", F(1, 6), FINEST, 1),),
        geometric,
        lambda p: (1, 1 if p == 1 else inf),
        lambda mean, _: [(1 / max(mean, F(1))).limit_denominator(10_000)],
        "M2 20V1h4v19zM9 20V9h4v11zM16 20v-7h4v7zM23 20v-4h4v4zM30 20v-2h4v2z",
    ),
    "poisson": Family(
        "Poisson",
        "The number of events that come singly and independently, at a steady rate.",
        "Number of events",
        (Parameter("mean", "Mean, λ", "size", F(3), FINEST, 10_000),),
        poisson,
        lambda _: (0, inf),
        lambda mean, _: [mean],
        "M2 20V9h4v11zM9 20V1h4v19zM16 20V5h4v15zM23 20v-8h4v8zM30 20v-3h4v3z",
    ),
    "normal": Family(
        "Normal",
        "The bell curve. The total of many small, independent effects has about this shape.",
        "Value",
        (
            Parameter("mean", "Mean, μ", "place", F(0), -FAR, FAR),
            Parameter("sd", "Standard deviation, σ", "size", F(1), FINEST, FAR),
        ),
        normal,
        lambda *_: (-inf, inf),
        lambda mean, variance: [mean, to_digits(sqrt(variance), 6)],
        "M0 20C11 20 12 1 18 1s7 19 18 19z",
    ),
    "uniform": Family(
        "Uniform",
        "Any value between two ends, with no part likelier than another.",
        "Value",
        (
            Parameter("low", "Lowest value", "place", F(0), -FAR, FAR),
            Parameter("high", "Highest value", "place", F(10), -FAR, FAR),
        ),
        Uniform,
        lambda low, high: (low, high),
        _uniform_like,
        "M0 20v-1h6V7h24v12h6v1z",
    ),
    "exponential": Family(
        "Exponential",
        "The wait for the next event, when events come independently at a steady rate.",
        "Length of the wait",
        (Parameter("mean", "Mean wait", "size", F(5), FINEST, FAR),),
        lambda mean: Exponential(float(mean)),
        lambda _: (0, inf),
        lambda mean, _: [mean],
        "M2 20V1c5 13 12 17 34 18v1z",
    ),
}


def family(name: object) -> Family:
    """The family with this id."""
    if not isinstance(name, str) or name not in FAMILIES:
        raise UserError(f"The families are {', '.join(FAMILIES)}, not {quoted(name)}.")
    return FAMILIES[name]


@dataclass(frozen=True)
class Member:
    """One distribution of a family."""

    id: str
    values: tuple[Fraction, ...]
    #: The values that were last typed. They fix the axes, so that sliding moves the shape.
    home: tuple[Fraction, ...]

    def __post_init__(self) -> None:
        for values in (self.values, self.home):
            for parameter, value in zip(self.family.parameters, values, strict=True):
                parameter.check(value)
            self.family.make(*values)

    @classmethod
    def of(cls, id: str, **given: Fraction) -> "Member":
        """A member by its parameters' ids. Any that are left out have their usual values."""
        values = {each.id: each.start for each in family(id).parameters}
        if strange := given.keys() - values:
            raise UserError(f"The {id} has {' and '.join(values)}, and no {quoted(min(strange))}.")
        chosen = tuple((values | given).values())
        return cls(id, chosen, chosen)

    @property
    def family(self) -> Family:
        """What it is a member of."""
        return family(self.id)

    @cached_property
    def law(self) -> Any:
        """The distribution itself."""
        return self.family.make(*self.values)

    @cached_property
    def is_curve(self) -> bool:
        """Whether its chances are areas."""
        return isinstance(self.law, Curve)

    @property
    def ends(self) -> tuple[Number, Number]:
        """The least and the most that can happen."""
        return self.family.ends(*self.values)

    @cached_property
    def at_home(self) -> "Member":
        """As it was before any sliding."""
        return replace(self, values=self.home)

    @cached_property
    def seen(self) -> tuple[Fraction, Fraction]:
        """The outcomes that a picture of it should show."""
        least, most = self.ends
        if self.id == "uniform":
            return F(least - (most - least) / 4), F(most + (most - least) / 4)
        if self.id == "binomial" and self.values[0] <= 20:
            return F(0), self.values[0]
        rest = F(1, 200 if self.id in ("geometric", "exponential") else 5000)
        low, high = F(self.law.quantile(rest)), F(self.law.quantile(1 - rest))
        if not self.is_curve:
            high = max(high, low + 4)
        return F(least) if low - least < (high - low) / 2 else low, high

    @cached_property
    def peak(self) -> float:
        """The height of its highest point."""
        mean = self.law.mean()
        return max(map(self.height, (floor(mean), ceil(mean), mean, self.seen[0])))

    def height(self, x: Number) -> float:
        """A curve's density, or a bar's chance."""
        return float(self.law.density(x) if self.is_curve else self.law.chance_of(x))

    def sliders(self) -> list[Slider]:
        """A slider for each parameter."""
        pairs = zip(self.family.parameters, self.home, strict=True)
        return [parameter.slider(value, self.at_home.law.sd()) for parameter, value in pairs]

    def changed(self, place: int, value: Fraction, is_slid: bool) -> "Member":
        """With a new value for one parameter."""
        values = (*self.values[:place], value, *self.values[place + 1 :])
        return Member(self.id, values, self.home if is_slid else values)

    def like(self, id: str) -> "Member":
        """The member of another family that is closest in mean and, if it can be, in spread."""
        mean, variance = (
            F(each) if isinstance(each, F) else F(f"{each:.12g}")
            for each in (self.law.mean(), self.law.variance())
        )
        pairs = zip(family(id).parameters, family(id).matching(mean, variance), strict=True)
        values = tuple(F(min(max(value, each.least), each.most)) for each, value in pairs)
        return Member(id, values, values)

    def __str__(self) -> str:
        if self.id == "normal":  # Books differ on whether the second is σ or σ².
            return "Normal(μ = {}, σ = {})".format(*map(figure, self.values))
        return f"{self.family.name}({', '.join(map(figure, self.values))})"
