"""Answers in words, exact or estimated."""

from fractions import Fraction
from math import isfinite, isqrt, sqrt

from markupsafe import Markup

from summit_odds.answers import mark
from summit_odds.errors import UserError
from summit_odds.models import Answer, Model, Tally
from summit_odds.probability import describe, percent

from ..base.markup import counted, html, note

chance = describe
_NAMES = {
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


def exact_card(model: Model, answer: Answer) -> Markup:
    """The exact answer, large."""
    asks, value = model.question.asks, figure_of(model, answer)
    if value is None or answer.variance is None:
        return Markup()
    if isinstance(value, float):
        top, beside, whole = (
            html("√{}", _stacked(answer.variance)),
            f"≈ {decimal(value)}",
            answer.variance,
        )
    elif asks == "chance":
        rounded, top, whole = percent(value), _stacked(value), value
        is_round = rounded[0].isdigit() and Fraction(rounded[:-1]) == 100 * value
        beside = f"= {rounded.replace('.0%', '%')}" if is_round else f"≈ {rounded}"
    else:
        said = number(value)
        top, whole = _stacked(value), value
        beside = "" if value.denominator == 1 else said if "≈" in said else f"= {said}"
    is_long = len(str(whole)) > 22
    full = html(
        '<details class="ws-long"><summary>The whole fraction{}</summary><p>{}</p></details>',
        ", which is its square" if isinstance(value, float) else "",
        str(whole),
    )
    return html(
        '<div class="ws-answer exact"><span class="so-small">{name}, exactly</span>'
        '<span class="so-big">{top} {beside}</span>{full}</div>',
        name=_NAMES.get(asks, "The chance"),
        top="" if is_long else top,
        beside=beside or (str(whole) if is_long else ""),
        full=full if is_long else "",
    )


def _stacked(value: Fraction) -> Markup:
    if value.denominator == 1:
        return html("{:,}", value.numerator)
    return html(
        '<span class="ws-fraction"><span>{}</span><span class="so-reader-only">/</span>'
        "<span>{}</span></span>",
        value.numerator,
        value.denominator,
    )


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
    return f"{_NAMES[asks]} of {trials}", decimal(estimate.value), interval + left_out


def estimate_card(model: Model, tally: Tally) -> Markup:
    """The simulated answer, large."""
    if not tally.recent:
        return Markup()
    return html(
        '<div class="ws-answer"><span class="so-small">{}</span><span class="so-big">{}</span>'
        '<span class="so-small">{}</span></div>',
        *estimated(model, tally),
    )


def read_guess(model: Model, typed: str) -> Fraction:
    """A guess as a number."""
    is_chance = model.question.asks == "chance"
    read = mark(typed, Fraction(1, 7), chance=is_chance)
    if read.value is None:
        raise UserError(read.message)
    if is_chance and not 0 <= read.value <= 1:
        raise UserError("A chance is from 0 to 1. For a percentage, add the % sign.")
    if abs(read.value) > 10**15:
        raise UserError("That is too large a guess.")
    return read.value


def guess_note(model: Model, typed: str, answer: Answer | None) -> Markup:
    """A guess, beside the answer if that is showing."""
    value = figure_of(model, answer) if answer else None
    if value is None:
        return note(f"Your guess was {typed}.")
    is_chance = model.question.asks == "chance"
    if mark(typed, value, chance=is_chance).verdict == "correct":
        return note(f"Your guess of {typed} was right.", "good")
    gap = float(read_guess(model, typed) - value)
    size = f"{100 * abs(gap):.3g} percentage points" if is_chance else decimal(abs(gap))
    return note(f"Your guess of {typed} was too {'high' if gap > 0 else 'low'}, by {size}.")
