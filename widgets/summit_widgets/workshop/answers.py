"""The answer on a card, and a guess beside it."""

from fractions import Fraction

from markupsafe import Markup

from summit_odds.answers import mark
from summit_odds.errors import UserError
from summit_odds.models import Answer, Model, Tally
from summit_odds.models.wording import NAMES, decimal, estimated, figure_of, number
from summit_odds.probability import percent

from ..base.markup import html, note


def exact_card(model: Model, answer: Answer, name: str = "") -> Markup:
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
        said = number(value).replace("-", "−", value < 0)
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
        name=name or NAMES.get(asks, "The chance"),
        top="" if is_long else top,
        beside=beside or (str(whole) if is_long else ""),
        full=full if is_long else "",
    )


def _stacked(value: Fraction) -> Markup:
    if value.denominator == 1:
        return html("{}{:,}", "−" * (value < 0), abs(value.numerator))
    return html(
        '{}<span class="ws-fraction"><span>{}</span><span class="so-reader-only">/</span>'
        "<span>{}</span></span>",
        "−" * (value < 0),
        abs(value.numerator),
        value.denominator,
    )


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
