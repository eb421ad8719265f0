"""What a typed answer says, and how precisely it says it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import product

from .arithmetic import DECIMAL, UnreadableError, evaluate
from .latex import without_latex
from .notation import RATIO, UnclearError, arithmetic_readings, tidied
from .words import without_nouns

LONGEST_ANSWER = 200

#: What is being worked out, as in "P(X = 5) =", "1 − Φ(2) =", "p-value =", "σ² =" or "Answer:".
_LABEL = re.compile(
    r"\s*((?:1 ?[-−] ?(?=[PΦ]\()|[pzPZ]-(?=[sv]))?"
    r"[^\W\d_¼-¾⅐-⅞](?:[\w\u0300-\u036f'’]|\^2|(?<=_)\{\w+\}|\s(?![\d¼-¾⅐-⅞]))*"
    r"(?:[(\[{](?:[^()]|\([^()]*\))*?[)\]}]\s*)?)(?:[=≈]|: )"
)
_SIDES = re.compile(r"[=≈≃≅＝]|(?:, )?(?<!\()\bor\b(?= (?:about )?[\d.])")
_STANDARD_FORM = re.compile(r"([-+]? ?[\d.]+) ?\* ?10 ?\^ ?(?:\(([-+]?\d+)\)|([-+]?\d+))")


@dataclass(frozen=True)
class TypedNumber:
    """A typed value. For a lone decimal or per cent, `places` counts its decimal places."""

    value: Fraction
    places: int | None
    #: The value as we understood it, to show back to the learner.
    echo: str
    #: Whether it ends in dots, which say that more digits follow.
    goes_on: bool = False
    #: For working, the most decimal places in any of its figures, which may have been rounded.
    figures: int = 0


#: One way to take some text: a number, or a number and its restatement, as in "1/6 (17%)".
Meaning = tuple[TypedNumber, ...]


@dataclass
class Reading:
    """What some text may mean, and every part of it that plays no part in that."""

    #: For each side of any "=", its meanings, likeliest first.
    sides: list[list[Meaning]] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    nouns: list[str] = field(default_factory=list)
    #: Whether it begins with ±, as a margin does.
    is_margin: bool = False
    #: Whether it is taken for a division, though it may be a ratio.
    may_be_ratio: bool = False


def reading_of(text: str, *, chance: bool, whole: bool = False) -> Reading:
    """Raises `UnclearError` if the text is no number."""
    if len(text) > LONGEST_ANSWER:
        raise UnclearError(f"That is too long. Use at most {LONGEST_ANSWER} characters.")
    text, reading = without_latex(text), Reading()
    while label := _LABEL.match(text):
        reading.labels.append(label[1])
        text = text[label.end() :]
    text = re.sub(r"\(\s*[=≈]", "(", text)
    sides = [side for side in _SIDES.split(text) if side.strip()]
    example = "2/5, 0.4 or 40%" if chance else "12, 2.5 or 7/2"
    if not sides:
        raise UnclearError(f"Type a number first, such as {example}.")
    try:
        for side in sides:
            plain = without_nouns(tidied(side, chance), reading.nouns)
            reading.is_margin |= plain.startswith("±")
            reading.may_be_ratio = len(sides) == 1 and ":" in plain
            if reading.may_be_ratio and chance and re.fullmatch(r"[\d., ]+:[\d., ]+", plain):
                raise UnclearError(RATIO)
            reading.sides.append(_meanings_of(plain.lstrip("± "), chance, whole, reading.nouns))
    except UnreadableError:
        raise UnclearError(f"I can't read that as a number. Try a form like {example}.") from None
    return reading


def read(text: str, *, chance: bool, whole: bool = False) -> list[TypedNumber]:
    """The likeliest number on each side of any "=". Raises `UnclearError` if there is none."""
    return [side[0][0] for side in reading_of(text, chance=chance, whole=whole).sides]


def _meanings_of(text: str, chance: bool, whole: bool, nouns: list[str]) -> list[Meaning]:
    restated = _restated(text, chance, nouns)
    try:
        single: list[Meaning] = [(number,) for number in _numbers(text, chance, whole)]
    except UnclearError:
        if restated:
            return [restated]
        raise
    if restated and _agree(*restated):
        return [restated, *single]
    # "1/6 (18%)" is a slip in restating sooner than a product.
    return [*single, restated] if restated and "%" in text else single


def _restated(text: str, chance: bool, nouns: list[str]) -> Meaning:
    found = re.fullmatch(r"(.*(?:[^-+*/^:.? ]|\.\.\.)) ?\(([^()]+)\)", text)
    # The same thing twice, as in (1/6)(1/6), is a product.
    if found and found[1].strip("()") != found[2]:
        with suppress(UnclearError):
            # Each part settles how the other is read, so a comma needs no asking about.
            plain = (without_nouns(tidied(part, chance), nouns) for part in found.groups())
            parts = (_numbers(part, chance, whole=True) for part in plain)
            pairs = list(product(*parts))
            return next((pair for pair in pairs if _agree(*pair)), pairs[0])
    return ()


def _agree(first: TypedNumber, second: TypedNumber) -> bool:
    gap = abs(first.value - second.value)
    places = [each.places for each in (first, second) if each.places and each.places > 0]
    return not gap or any(gap * 10**n < 1 for n in places)


def _numbers(text: str, chance: bool, whole: bool) -> list[TypedNumber]:
    numbers, problems = [], []
    for reading in arithmetic_readings(text, chance=chance, whole=whole):
        try:
            numbers.append(_number(reading))
        except UnclearError as error:
            problems.append(error)
    if not numbers:
        raise problems[0]
    return numbers


def _number(text: str) -> TypedNumber:
    goes_on = "..." in text
    # Dots stand for more digits. After 1 + 2 + 3 they stand for terms that we can't supply.
    text = re.sub(r"(^-?\d+ ?%?|\.\d+ ?%?) ?\.\.\.(?!\d)", r"\1", text).strip()
    if standard := _STANDARD_FORM.fullmatch(text):
        text = f"{standard[1]}e{standard[2] or standard[3]}"
    value = evaluate(text)
    lone = re.fullmatch(rf"([-+]?) ?({DECIMAL}) ?(%?)", text)
    if not lone:
        decimals = re.findall(r"(?:\.(\d+)|\d) ?(%?)", text)
        figures = max((len(digits) + 2 * bool(percent) for digits, percent in decimals), default=0)
        return TypedNumber(value, None, _echo(value), figures=figures)
    sign, digits, percent = lone.groups()
    places = -int(Decimal(digits).as_tuple().exponent) + 2 * bool(percent)
    return TypedNumber(value, places, f"{sign}{Decimal(digits):f}{percent}", goes_on)


def _echo(value: Fraction) -> str:
    decimal = f"{Decimal(value.numerator) / value.denominator:.4g}"
    if max(abs(value.numerator), value.denominator) > 10**9:
        return f"about {decimal}"
    if value.denominator == 1:
        return str(value)
    return f"{value} {'=' if Fraction(decimal) == value else '≈'} {decimal}"
