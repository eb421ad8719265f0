"""Compare a typed answer with its key."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from math import isfinite
from typing import Literal

from .._checks import quoted
from ..errors import UserError
from .arithmetic import Rough, rounded
from .notation import RATIO, UnclearError
from .reading import LONGEST_ANSWER, Meaning, Reading, TypedNumber, reading_of
from .tables import FromTable
from .words import PLAIN_WORDS

Verdict = Literal["correct", "nearly", "wrong", "unclear"]

_BEST_FIRST = ("correct", "nearly", "unclear", "wrong")
ALMOST_CERTAIN = Fraction(5, 1000)
#: A key with a larger denominator is worked out in decimals, and not as a fraction.
LONG_KEY = 10**6
BY_TABLE = "That is what a table's rounded figures give."
UNEQUAL = "Those numbers are not quite the same. Give just one of them."


@dataclass(frozen=True)
class Mark:
    """A verdict, a message that echoes how the answer was read, and the value read."""

    verdict: Verdict
    message: str
    value: Fraction | None = None
    #: The value as the message shows it.
    echo: str = ""


def mark(typed: str, key: Fraction | float, *, chance: bool | None = None, asked: str = "") -> Mark:
    """Mark an answer. `chance` says if a probability is asked for; by default, if 0 ≤ key ≤ 1.

    An answer may repeat words of the question, `asked`. With any strange word it is never wrong.

    >>> mark("8%", Fraction(13, 162)).verdict
    'correct'
    """
    if not isinstance(typed, str):
        raise UserError(f"Give the answer as text, such as '1/6', not {quoted(typed)}.")
    if chance is None:
        chance = 0 <= exact(key) <= 1
    result = _marked(typed, exact(key), chance, asked)
    if result.verdict == "correct" or not isinstance(key, FromTable):
        return result
    # A table that stops at 0.0000 has not shown that something is impossible.
    readings = (each for each in key.readings if not chance or 0 < each < 1)
    marks = [result, *(_marked(typed, each, chance, asked) for each in readings)]
    best = min(marks, key=lambda each: _BEST_FIRST.index(each.verdict))
    return (
        replace(best, message=f"{best.message} {BY_TABLE}") if best.verdict == "correct" else best
    )


def _marked(typed: str, key: Fraction, chance: bool, asked: str) -> Mark:
    try:
        reading = reading_of(typed, chance=chance, whole=key.denominator == 1)
        result = _together([_best(side, key, chance) for side in reading.sides])
        if result.verdict in ("wrong", "nearly"):
            _ask_about_the_rest(reading, key, chance, asked)
    except UnclearError as error:
        result = Mark("unclear", str(error))
    calm = typed.rstrip("! ")
    if result.verdict != "correct" and "!" in typed[len(calm) :] and len(typed) <= LONGEST_ANSWER:
        without = mark(calm, key, chance=chance)
        if without.verdict == "correct":
            return Mark("unclear", f"A ! means factorial. If you don't mean that, type {calm}.")
    return result


def exact(key: Fraction | float) -> Fraction:
    """A key as a fraction. A float counts as the decimal that it prints as."""
    if isinstance(key, int | Fraction):
        return Fraction(key)
    if isinstance(key, float) and isfinite(key):
        return Fraction(str(key))
    raise UserError(f"The key must be a number, such as Fraction(1, 6), not {quoted(key)}.")


def _ask_about_the_rest(reading: Reading, key: Fraction, chance: bool, asked: str) -> None:
    """Raise `UnclearError` if a part that was passed over might have made the answer right."""
    known = {word.rstrip("s") for word in re.findall(r"\w+", f"{PLAIN_WORDS} {asked}".lower())}
    if strange := [word for word in reading.nouns if word.rstrip("s") not in known]:
        raise UnclearError(f"I don't know what “{strange[0]}” means here. Type the number alone.")
    if reading.may_be_ratio:
        raise UnclearError(RATIO)
    if reading.is_margin and key < 0:
        raise UnclearError("A ± gives two numbers. Give just one of them.")
    if any(mark(label, key, chance=chance).verdict == "correct" for label in reading.labels):
        raise UnclearError(UNEQUAL)
    # "1 − P(A) = 5/6" may be a way to say that P(A) is 1/6.
    if any(label.startswith("1") for label in reading.labels) and _is_right(reading, 1 - key):
        raise UnclearError("Is that the answer, or 1 minus the answer? Type the answer alone.")


def _is_right(reading: Reading, chance: Fraction) -> bool:
    return all(_best(side, chance, True).verdict == "correct" for side in reading.sides)


def _best(side: list[Meaning], key: Fraction, chance: bool) -> Mark:
    """The mark for whichever meaning is right, or else for the likeliest."""
    marks = [_together([_judge(number, key, chance) for number in meaning]) for meaning in side]
    right = next((each for each in marks if each.verdict == "correct"), None)
    if right or marks[0].verdict != "wrong":
        return right or marks[0]
    # A restatement that is half right is asked about.
    halves = (each for each, meaning in zip(marks, side, strict=True) if len(meaning) > 1)
    return next((each for each in halves if each.verdict == "unclear"), marks[0])


def _together(marks: list[Mark]) -> Mark:
    """The mark for numbers that are said to be equal."""
    if {"correct", "wrong"} <= {each.verdict for each in marks}:
        return Mark("unclear", UNEQUAL)
    return max(marks, key=lambda each: _BEST_FIRST.index(each.verdict))


def _judge(number: TypedNumber, key: Fraction, chance: bool) -> Mark:
    value, places, echo = number.value, number.places, number.echo

    def marked(verdict: Verdict, advice: str = "") -> Mark:
        return Mark(verdict, f"I read that as {echo}. {advice}".strip(), value, echo)

    if chance and places is not None and "%" not in echo and 1 < value <= 100:
        return Mark("unclear", f"A chance is at most 1. If you mean {echo}%, add the % sign.")
    # A key with a root or e in it is a float, and so its last few digits can't be trusted.
    if value == key or (isinstance(value, Rough) and abs(value - key) * 10**12 <= abs(key)):
        return marked("correct")
    # Enough places to tell the answer from never, and from always.
    ends = (0, 1) if chance else (0,)
    needed = next(n for n in count(2) if key in ends or rounded(key, n) not in ends)
    more = f"Round to {needed} decimal places or more."
    if value in ends:
        if abs(value - key) <= ALMOST_CERTAIN:
            return marked("nearly", f"It is close to {value}, but not exactly. {more}")
        return marked("wrong")
    # Working with rounded figures, such as 1 − 0.3758, need only be good to one more place.
    gap = abs(value - key) * 10 ** (needed + 2)
    is_close = key.denominator > 1 and gap <= 5
    if number.figures >= 2 and (
        value == rounded(key, number.figures) or (is_close and number.figures > 2)
    ):
        return marked("correct")
    if places is not None:
        scale = Fraction(10) ** places
        is_rounded, is_cut = value == rounded(key, places), value == int(key * scale) / scale
        # Rounding on the way, as in adding Poisson terms, can change the fourth place.
        is_worked = places >= 4 and gap <= 2 and key.denominator > LONG_KEY
        if places >= 2 and (is_rounded or is_worked or (is_cut and number.goes_on)):
            return marked("correct")
        if is_rounded:
            return marked("nearly", f"That is rounded too far. {more}")
        if is_cut:
            advice = "Round the last digit instead." if places >= needed else more
            return marked("nearly", f"That looks cut off. {advice}")
    if (is_close and places is not None) or (
        number.figures and key.denominator > 1 and rounded(value, needed) == rounded(key, needed)
    ):
        return marked("wrong", "That is close. If you rounded on the way, keep more figures.")
    is_impossible = chance and not 0 <= value <= 1
    return marked("wrong", "A chance lies between 0 and 1." if is_impossible else "")
