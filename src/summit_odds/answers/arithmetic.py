"""Work out plain arithmetic without `eval`: exactly, but for roots and the like that never end."""

import re
from decimal import Context, Decimal
from fractions import Fraction
from math import comb, factorial, floor, isqrt, perm

from .notation import UnclearError

LARGEST_BITS = 10_000
DEEPEST = 30
LARGEST_FACTORIAL = 1000
ROOT_DIGITS = 30
LARGEST_EXPONENT = 2000
TOO_BIG = "That is too large to work out. Check any powers and factorials."

DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_TOKEN = re.compile(rf"\d+ \d+/\d+(?![\d.])|{DECIMAL}|exp|ln|lg|\S", re.ASCII)
_PRECISE = Context(prec=40)
_FUNCTIONS = {"exp": _PRECISE.exp, "ln": _PRECISE.ln, "lg": _PRECISE.log10}
_CONSTANTS = {
    "e": Fraction(_PRECISE.exp(1)),
    "π": Fraction("3.141592653589793238462643383279502884197"),
}


class UnreadableError(UnclearError):
    """The text is not arithmetic. What to suggest depends on the question."""


class Rough(Fraction):
    """A value with a root, e or π in it that never ends, so it is only very close."""


def evaluate(text: str) -> Fraction:
    """The value of + − * / ^ √ % ! C P, e, π, exp, ln, lg and brackets, by the usual rules."""
    parser = _Parser(_TOKEN.findall(text))
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise UnclearError("That divides by zero. Check the bottom of the fraction.") from None
    if parser.tokens:
        raise UnreadableError
    if not parser.is_rough:
        return value
    # Roots can cancel, as in √2 × √8.
    simple = value.limit_denominator(10**9)
    return simple if abs(value - simple) * 10**25 <= abs(value) else Rough(value)


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]
        self.is_rough = False
        self._depth = 0

    def sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value = _bounded(value + self._product() * (1 if sign == "+" else -1))
        return value

    def _product(self) -> Fraction:
        value = self._signed()
        while (sign := self._take("*", "/")) or self._is_factor_next():
            other = self._signed()
            value = _bounded(value / other if sign == "/" else value * other)
        return value

    def _is_factor_next(self) -> bool:
        is_power_of_e = self.tokens[-2:] == ["^", "e"]
        return is_power_of_e or bool({"(", "√", "π", *_FUNCTIONS}.intersection(self.tokens[-1:]))

    def _signed(self) -> Fraction:
        self._depth += 1
        if self._depth > DEEPEST:
            raise UnclearError("That has too many brackets or signs. Try a simpler form.")
        sign = self._take("+", "-")
        value = self._signed() * (1 if sign == "+" else -1) if sign else self._power()
        self._depth -= 1
        return value

    def _power(self) -> Fraction:
        if self._take("√"):
            return self._root(self._signed())
        base = self._counted() / (100 if self._take("%") else 1)
        if not self._take("^"):
            return base
        exponent = self._signed()
        if exponent.denominator == 2:
            base, exponent = self._root(base), 2 * exponent
        if base > 0 and (self.is_rough or exponent.denominator != 1):
            return self._applied("exp", exponent * self._applied("ln", base))
        if exponent.denominator != 1:
            raise UnclearError("Only a positive number has that power. Check the signs.")
        if _bits(base) * abs(exponent) > LARGEST_BITS:
            raise UnclearError(TOO_BIG)
        return base**exponent.numerator

    def _root(self, value: Fraction) -> Fraction:
        if value < 0:
            raise UnclearError("A negative number has no square root. Check the signs.")
        scale = value.denominator * 10**ROOT_DIGITS
        root = Fraction(isqrt(int(value * scale**2)), scale)
        self.is_rough |= root**2 != value
        return _bounded(root)

    def _applied(self, function: str, value: Fraction) -> Fraction:
        if function != "exp" and value <= 0:
            raise UnclearError("Only a positive number has a logarithm. Check the signs.")
        if function == "exp" and abs(value) > LARGEST_EXPONENT:
            raise UnclearError(TOO_BIG)
        self.is_rough = True
        number = _PRECISE.divide(Decimal(value.numerator), value.denominator)
        return _bounded(Fraction(_FUNCTIONS[function](number)))

    def _counted(self) -> Fraction:
        value = self._atom()
        if sign := self._take("c", "p"):
            ways = comb if sign == "c" else perm
            return _bounded(Fraction(ways(_countable(value), _countable(self._atom()))))
        if self._take("!"):
            value = Fraction(factorial(_countable(value)))
            # Factorials side by side belong together, as in 9!/3!6!.
            if self.tokens[-2:-1] == ["!"] and self.tokens[-1].isdecimal():
                value *= self._counted()
        return _bounded(value)

    def _atom(self) -> Fraction:
        if function := self._take(*_FUNCTIONS):
            is_bracketed = self.tokens[-1:] == ["("]
            return self._applied(function, self._atom() if is_bracketed else self._signed())
        if constant := self._take(*_CONSTANTS):
            self.is_rough = True
            return _CONSTANTS[constant]
        if self._take("("):
            value = self.sum()
            if not self._take(")"):
                if self.tokens:
                    raise UnreadableError
                raise UnclearError("A bracket is not closed.")
            return value
        if not self.tokens or not re.match(r"\.?[0-9]", self.tokens[-1]):
            raise UnreadableError
        if re.search(r"e[-+]?0*[1-9]\d\d", self.tokens[-1]):
            raise UnclearError(TOO_BIG)
        # A mixed number such as "1 1/2" is one token, and the sum of its parts.
        return sum(map(Fraction, self.tokens.pop().split()), Fraction(0))

    def _take(self, *wanted: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else None


def _countable(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise UnclearError("Factorials and combinations need whole numbers, as in 5! or 9C3.")
    if value > LARGEST_FACTORIAL:
        raise UnclearError(TOO_BIG)
    return value.numerator


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > LARGEST_BITS:
        raise UnclearError(TOO_BIG)
    return value


def rounded(value: Fraction, places: int) -> Fraction:
    """The value rounded as at school, with halves going away from zero."""
    scale = Fraction(10) ** places
    return (1 if value >= 0 else -1) * floor(abs(value) * scale + Fraction(1, 2)) / scale
