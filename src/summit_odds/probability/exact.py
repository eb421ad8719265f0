"""Any kind of number as the whole number or fraction that was meant."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from math import gcd, isclose, isfinite, lcm
from numbers import Integral, Real
from typing import TypeAlias

from .._checks import quoted
from ..errors import UserError

Exact: TypeAlias = int | Fraction


def exact(number: object, what: str) -> Exact:
    """A number as it was typed, and not as a float stores it.

    >>> exact(0.7, "p"), exact(1 - 0.7, "p"), exact(1 / 6, "p"), exact(2.0, "p")
    (Fraction(7, 10), Fraction(3, 10), Fraction(1, 6), 2)
    """
    if isinstance(number, (int, Integral)):
        return int(number)
    if isinstance(number, Fraction):
        return simplest(number)
    if not isinstance(number, Real | Decimal) or not isfinite(number):
        raise UserError(f"{what} must be a number, not {quoted(number)}.")
    value = float(str(number))
    # Nobody types 13 digits. They come of arithmetic, whose answer is a plain fraction close by.
    if float(f"{value:.12g}") != value:
        near = Fraction(value).limit_denominator(100_000)
        if isclose(near, value, rel_tol=1e-12):
            return simplest(near)
    return simplest(Fraction(str(value)))


def exact_chance(number: object, what: str) -> Exact:
    """The same for a number from 0 to 1. One that is just short of 1 stays short of it."""
    chance = exact(number, what)
    if not 0 <= chance <= 1:
        raise UserError(f"{what} must be from 0 to 1, such as 0.08, not {quoted(number)}.")
    is_short = chance == 1 and isinstance(number, float) and number < 1
    return Fraction(str(number)) if is_short else chance


def simplest(number: Fraction) -> Exact:
    """A fraction, as an int if it is whole."""
    return number.numerator if number.denominator == 1 else number


def spacing(numbers: Collection[Exact]) -> Exact:
    """The longest stride that lands on all of the numbers: 2 for 1, 3 and 7."""
    lowest = min(numbers)
    gaps = [number - lowest for number in numbers]
    top, bottom = gcd(*(gap.numerator for gap in gaps)), lcm(*(gap.denominator for gap in gaps))
    return simplest(Fraction(top or 1, bottom))
