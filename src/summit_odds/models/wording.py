"""Answers in words, exact or estimated."""

from fractions import Fraction
from math import isfinite, isqrt, sqrt

from ..markup import counted
from ..probability import describe, percent
from .answering import Answer
from .simulation import Tally
from .vocabulary import Model

NAMES = {
    "mean": "The mean",
    "spread": "The spread (standard deviation)",
    "distribution": "The mean",
}


def short(share: Fraction) -> str:
    """A chance as a fraction if that is short, or else in per cent."""
    return str(share) if share.denominator <= 100_000 else percent(share)


def decimal(value: float | Fraction) -> str:
    """To four figures, or to the nearest whole number if it has more."""
    rough = float(value)
    return f"{rough:,.0f}" if 1000 <= abs(rough) < 1e15 else f"{rough:.4g}"


def number(value: Fraction, in_full: bool = False) -> str:
    """An exact number, marked if it has been rounded."""
    rounded = decimal(value)
    is_exact = Fraction(rounded.replace(",", "")) == value
    if in_full and value.denominator in range(2, 10**9):
        return f"{value} {'=' if is_exact else '≈'} {rounded}"
    return rounded if is_exact else f"≈ {rounded}"


def figure_of(model: Model, answer: Answer) -> Fraction | float | None:
    """The one number that a question asks for. Only a spread can fail to be a fraction."""
    if model.question.asks != "spread" or answer.variance is None:
        return answer.mean
    root = Fraction(isqrt(answer.variance.numerator), isqrt(answer.variance.denominator))
    return root if root**2 == answer.variance else sqrt(answer.variance)


def exact_words(model: Model, answer: Answer) -> str:
    """The figure that a question asks for, or "" if there is none."""
    value = figure_of(model, answer)
    if isinstance(value, float):
        return f"≈ {decimal(value)}"
    if value is None:
        return ""
    return describe(value) if model.question.asks == "chance" else number(value, in_full=True)


def estimated(model: Model, tally: Tally) -> tuple[str, str, str]:
    """What the trials say: a heading, the figure, and its interval."""
    asks, trials = model.question.asks, counted(tally.trials, "trial")
    left_out = f" {tally.left_out:,} more did not fit what is given." if tally.left_out else ""
    if not (estimate := tally.estimate(asks)):
        return trials, "", left_out.strip()
    write = percent if asks == "chance" else decimal
    interval = (
        f"95% interval: {write(estimate.low)} to {write(estimate.high)}."
        if isfinite(estimate.high)
        else ""
    )
    if asks == "chance":
        share = percent(Fraction(tally.counts[True], tally.trials))
        return f"Yes in {tally.counts[True]:,} of {trials}", share, interval + left_out
    interval *= tally.trials >= 30  # The normal interval is too narrow for fewer.
    return f"{NAMES[asks]} of {trials}", decimal(estimate.value), interval + left_out
