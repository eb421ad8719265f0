"""Figures as the explorer shows them. Each can be typed back in."""

from decimal import Decimal
from fractions import Fraction
from math import floor, log10

from summit_odds.answers.arithmetic import rounded

Number = float | Fraction

PLACES = 4
#: A chance closer than this to 0 is in standard form, and one as close to 1 is written as 1.
TINY = 1e-7


def figure(value: Number) -> str:
    """A decimal if one is exact, or else a short fraction, or else six digits.

    >>> figure(Fraction(-5, 2)), figure(Fraction(1, 6)), figure(2**0.5), figure(1500)
    ('−2.5', '1/6', '1.41421', '1500')
    """
    number = Fraction(value)
    if 10**12 % number.denominator:
        if number.denominator <= 10_000:
            return str(number).replace("-", "−")
        number = to_digits(number, 6)
    return f"{Decimal(number.numerator) / number.denominator:f}".replace("-", "−")


def to_digits(value: Number, digits: int, places: int = 0) -> Fraction:
    """Rounded to so many significant digits, or to so many decimal places if that keeps more."""
    needed = digits - 1 - floor(log10(abs(Fraction(value)))) if value else 0
    return rounded(Fraction(value), max(places, needed))


def decimal(chance: Number) -> str:
    """To four places as in a table, or to more if it is close to 0 or 1.

    >>> decimal(0.0227501), decimal(Fraction(1, 2)), decimal(3.1671e-5), decimal(1 - 3.1671e-5)
    ('0.0228', '0.5', '0.0000317', '0.999968')
    """
    if (Fraction(chance) * 10**PLACES).denominator == 1:
        return figure(chance)
    if chance < TINY:
        return f"{float(chance):.2e}" if chance > 1e-300 else "0.0000"
    gap = min(float(chance), float(1 - chance))
    wanted = (2 if chance < 0.5 else 1) - floor(log10(gap)) if gap > TINY else 0
    places = max(PLACES, wanted)
    return f"{float(rounded(Fraction(chance), places)):.{places}f}"
