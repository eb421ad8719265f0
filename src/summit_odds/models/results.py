"""What things give, and how results and numbers are read and written."""

import re
from collections.abc import Collection
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from ..errors import UserError
from ..markup import listed
from ..probability.exact import simplest
from .vocabulary import Bag, Coin, Die, Numbers, Pack, Plain, Range, Spinner, Thing

RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUITS = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
_NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]{0,15})?|\.[0-9]{1,15}|[0-9]{1,15}/[0-9]{1,15})")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+")
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]+")


class Card(NamedTuple):
    """All that may matter about a card."""

    rank: int
    suit: str
    colour: str
    name: str


CARDS = tuple(
    Card(rank, suit, colour, f"{word} of {suit}")
    for suit, colour in SUITS.items()
    for rank, word in enumerate(RANKS, start=1)
)


def contents(thing: Thing) -> dict[Any, int]:
    """Each result that a thing can give, with a whole-number weight. A range has none to list."""
    match thing:
        case Coin():
            return {"heads": 1, "tails": 1}
        case Numbers():
            return dict.fromkeys(range(1, thing.size + 1), 1)
        case Die():
            own = {face: thing.faces.count(face) for face in thing.faces}
            return own or dict.fromkeys(range(1, thing.sides + 1), 1)
        case Spinner() | Bag():
            shares = thing.shares
            scale = lcm(*[share.weight.denominator for share in shares])
            weights: dict[Any, int] = {}
            for share in shares:
                if share.weight:
                    weights[share.label] = weights.get(share.label, 0) + int(share.weight * scale)
            return weights
        case Pack():
            return dict.fromkeys(CARDS, 1)
        case Range():
            return {}


def aspect(result: Any, by: str) -> Any:
    """What matters about a result, which is all of it unless it is a card."""
    return getattr(result, by) if type(result) is Card else result


def is_among(result: Any, values: Collection[Any]) -> bool:
    """Whether a result is one of these. A card goes by its rank, suit, colour or name."""
    return any(part in values for part in result) if type(result) is Card else result in values


def typed(text: str) -> Plain:
    """What someone typed: a number if it reads as one, or else a word.

    >>> typed("0.5"), typed("1%"), typed(" 12"), typed("red")
    (Fraction(1, 2), Fraction(1, 100), 12, 'red')
    """
    text = " ".join(text.split())
    digits = text.removesuffix("%").strip().replace("−", "-")
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(digits):
        digits = digits.replace(",", ".")
    if not _NUMBER.fullmatch(digits):
        return text
    try:
        return simplest(Fraction(digits) / (100 if text.endswith("%") else 1))
    except ZeroDivisionError:
        raise UserError("A fraction can't have 0 at the bottom.") from None


def written(value: Any) -> str:
    """A result or a measure, as it is shown.

    >>> written(Fraction(1, 4)), written(Fraction(1, 3)), written(True)
    ('0.25', '1/3', 'Yes')
    """
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Card):
        return value.name
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.0f}"
    if isinstance(value, Fraction) and value.denominator > 1 and 10**4 % value.denominator == 0:
        whole, rest = divmod(abs(value.numerator) * 10**4 // value.denominator, 10**4)
        return f"{'-' * (value < 0)}{whole}.{rest:04}".rstrip("0")
    return str(value)


def in_order(values: Collection[Any]) -> list[Any]:
    """Yes before no, and numbers before words."""
    return sorted(values, key=lambda v: (isinstance(v, str), -v if isinstance(v, bool) else v))


def described(some: Collection[Any], every: Collection[Any]) -> str:
    """A few words for some of a thing's results.

    >>> described([1, 2, 3, 4, 5], range(1, 7)), described([2, 3], range(1, 7))
    ('not 6', '2 or 3')
    """
    chosen = set(some)
    if len(chosen) == len(every) > 1:
        return "any"
    for by in ("colour", "suit", "rank") if isinstance(next(iter(some)), Card) else ():
        kinds = {aspect(card, by) for card in chosen}
        if all((card in chosen) == (aspect(card, by) in kinds) for card in CARDS):
            name = (lambda rank: RANKS[rank - 1]) if by == "rank" else str
            every = list(dict.fromkeys(name(aspect(card, by)) for card in CARDS))
            chosen = set(map(name, kinds))
            break
    ours = [each for each in every if each in chosen]
    others = [each for each in every if each not in chosen]
    if len(others) < min(len(ours) - 1, 4) and others:
        return f"not {listed(map(written, others), 'or')}"
    if len(ours) > 3 and all(type(each) is int for each in ours):
        low, high = min(ours), max(ours)
        if high - low + 1 == len(ours):
            return f"{low} to {high}"
    words = [written(each) for each in ours]
    return listed(words if len(words) <= 5 else [*words[:3], f"{len(words) - 3} others"], "or")
