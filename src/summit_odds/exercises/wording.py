"""How a question's words and answers are shown, on screen and on paper alike."""

import re
from collections.abc import Sequence
from fractions import Fraction
from html import escape

from ..answers.marking import exact, rounded
from ..probability import describe


def written(value: Fraction | float, unit: str = "") -> str:
    """A chance, or a number of some unit, in a form that would be marked correct."""
    return re.sub(r"-(?=\d)", "−", _written(value, unit))


def _written(value: Fraction | float, unit: str) -> str:
    number = exact(value)
    if number.denominator == 1 and unit:
        return f"{int(number):,} {unit.removesuffix('s') if number == 1 else unit}"
    if not unit:
        return describe(number)
    places = next(n for n in range(2, 400) if rounded(number, n))
    decimal = f"{float(rounded(number, places)):.{places}f}"
    if Fraction(decimal) == number:
        return f"{decimal.rstrip('0')} {unit}"
    is_tidy = isinstance(value, Fraction) and number.denominator < 10_000
    return f"{number} ≈ {decimal} {unit}" if is_tidy else f"≈ {decimal} {unit}"


def brief(answer: Fraction | float | str) -> str:
    """An answer in few characters, for listing wrong ones."""
    if isinstance(answer, str):
        return f"“{answer}”"
    number = exact(answer)
    return str(number) if number.denominator <= 1296 else f"{float(number):.3g}"


def as_html(text: str) -> str:
    """Text as HTML. **Stars** make bold, and nothing else is markup."""
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text))


def table_html(rows: Sequence[Sequence[object]]) -> str:
    """A question's table, whose first row is its headings."""
    if not rows:
        return ""
    body = "".join(
        f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in row)}</tr>"
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    return f'<table class="so-data so-given">{body}</table>'
