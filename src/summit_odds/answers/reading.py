"""What a typed answer says, and how precisely it says it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from .arithmetic import DECIMAL, evaluate
from .notation import UnclearError, plain_arithmetic

LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Reading:
    """A typed value. For a lone decimal or per cent, `places` counts its decimal places."""

    value: Fraction
    places: int | None
    #: The value as we understood it, to show back to the learner.
    echo: str


def read(text: str, *, chance: bool, whole: bool = False) -> list[Reading]:
    """One reading for each side of any "=" or "≈". Raises `UnclearError` if there is none."""
    if len(text) > LONGEST_ANSWER:
        raise UnclearError(f"That is too long. Use at most {LONGEST_ANSWER} characters.")
    text = re.sub(r"^\s*[A-Za-z]{1,2}(\([^()=]*\))?\s*=", "", text)
    parts = [part for part in re.split("[=≈]", text) if part.strip()]
    if not parts:
        example = "2/5, 0.4 or 40%" if chance else "12, 2.5 or 7/2"
        raise UnclearError(f"Type a number first, such as {example}.")
    return [_read_one(plain_arithmetic(part, whole), chance) for part in parts]


def _read_one(text: str, chance: bool) -> Reading:
    value = evaluate(text)
    lone = re.fullmatch(rf"([-+]?) ?({DECIMAL}) ?(%?)", text)
    if not lone:
        return Reading(value, None, _echo(value))
    sign, digits, percent = lone.groups()
    if chance and not percent and 1 < value <= 100:
        raise UnclearError(f"A chance is at most 1. If you mean {digits}%, add the % sign.")
    places = -int(Decimal(digits).as_tuple().exponent) + 2 * bool(percent)
    return Reading(value, places, f"{sign}{Decimal(digits)}{percent}")


def _echo(value: Fraction) -> str:
    decimal = f"{Decimal(value.numerator) / value.denominator:.4g}"
    if max(abs(value.numerator), value.denominator) > 10**9:
        return f"about {decimal}"
    if value.denominator == 1:
        return str(value)
    return f"{value} {'=' if Fraction(decimal) == value else '≈'} {decimal}"
