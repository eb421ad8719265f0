"""How a question's words and answers are shown, on screen and on paper alike."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from markupsafe import Markup, escape

from ..answers.arithmetic import rounded
from ..answers.marking import exact
from ..probability import describe, percent
from .maths import mathml


class Worded(str):
    """An option, a misconception or an outcome, with the id that answers are stored under.

    Plain text is its own id. To reword it later, give the old text as the id.

    >>> id_of(Worded("Both are as likely", id="They are equally likely"))
    'They are equally likely'
    """

    id: str

    def __new__(cls, text: str, id: str) -> Self:
        worded = super().__new__(cls, text)
        worded.id = str(id)
        return worded

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return str(self), self.id


def id_of(wording: object) -> str:
    """What stands for an option, a misconception or an outcome in stored work."""
    return wording.id if isinstance(wording, Worded) else str(wording)


def chosen(options: Sequence[str], given: str | None) -> str | None:
    """The option with this id, or else with this wording."""
    for option in options:
        if id_of(option) == given:
            return option
    return options[options.index(given)] if given in options else None


def written(value: Fraction | float, unit: str = "") -> str:
    """A chance, or a number of some unit, in a form that would be marked correct."""
    return re.sub(r"-(?=\d)", "−", _written(value, unit))


def _written(value: Fraction | float, unit: str) -> str:
    number = exact(value)
    if number.denominator == 1 and unit:
        return f"{int(number):,} {unit.removesuffix('s') if number == 1 else unit}"
    if not unit:
        # Nobody checks a binomial chance against 69206016/244140625.
        return describe(number) if abs(number.numerator) < 10**5 else f"≈ {percent(number)}"
    places = next(n for n in range(2, 400) if rounded(number, n))
    decimal = f"{float(rounded(number, places)):.{places}f}"
    if Fraction(decimal) == number:
        return f"{decimal.rstrip('0')} {unit}"
    is_tidy = isinstance(value, Fraction) and number.denominator < 10_000
    return f"{number} ≈ {decimal} {unit}" if is_tidy else f"≈ {decimal} {unit}"


def brief(answer: Fraction | float | str, unit: str = "") -> str:
    """A wrong answer as a learner would write it: an amount as a decimal, a chance both ways."""
    if isinstance(answer, str):
        return f"“{answer}”"
    number = exact(answer)
    if unit or number.denominator == 1:
        return written(number, unit or " ").rpartition("≈")[2].strip()
    share = f"{float(number * 100):.3g}%"
    return (f"{number} or {share}" if number.denominator <= 1296 else share).replace("-", "−")


def as_html(text: str) -> Markup:
    r"""Text as HTML. **Stars** make bold, `ticks` hold code, and \( and \) hold LaTeX."""
    parts = re.split(r"\\\((.+?)\\\)|`([^`]+)`", text, flags=re.DOTALL)
    html = [str(escape(parts[0]))]
    for maths, code, words in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        # In code, two stars are a power.
        inner = mathml(maths) if maths else f"<code>{escape(code)}</code>".replace("*", "&#42;")
        html += [inner, escape(words)]
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", "".join(html)))


def table_html(rows: Sequence[Sequence[object]]) -> Markup:
    """A question's table, whose first row is its headings."""
    body = Markup()
    for number, row in enumerate(rows):
        cell = Markup("<td>{}</td>" if number else "<th>{}</th>")
        body += Markup("<tr>{}</tr>").format(
            Markup().join(cell.format(as_html(str(c))) for c in row)
        )
    return Markup('<table class="so-data so-given">{}</table>').format(body) if rows else body
