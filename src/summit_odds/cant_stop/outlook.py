"""How safe a turn is likely to be once its spare guides are out."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from .position import Position
from .rolls import all_rolls, offering_any, pair_totals

Routes = frozenset[int]


def later_bust_chance(position: Position) -> Fraction:
    """The mean bust chance once no guide is spare, if each choice keeps that mean lowest.

    It looks at routes alone, so it leaves out any top step or bust that comes on the way.

    >>> later_bust_chance(Position({6: 1, 7: 1, 8: 1}))
    Fraction(13, 162)
    """
    usable = frozenset(filter(position.fits, position.board.routes))
    held = usable.intersection(position.guides)
    return _later(held, usable - held, position.spare_guides, position.board.sides)


@lru_cache(maxsize=4096)
def _later(held: Routes, free: Routes, spare: int, sides: int) -> Fraction:
    if not spare or not free:
        rolls = len(all_rolls(sides))
        return Fraction(rolls - offering_any(held, sides).bit_count(), rolls)
    # The rolls, by the best place that they offer a new guide, and by whether it must be taken.
    forced: Counter[Fraction] = Counter()
    optional: Counter[Fraction] = Counter()
    for pairings, ways in _kinds_of_roll(sides).items():
        placings, can_wait = set[Routes](), False
        for totals in pairings:
            new = totals & free
            can_wait |= not new and bool(totals & held)
            placings |= {new} if len(new) <= spare else {frozenset([route]) for route in new}
        chances = [
            _later(held | new, free - new, spare - len(new), sides) for new in placings if new
        ]
        if chances:
            (optional if can_wait else forced)[min(chances)] += ways
    total, count = sum(chance * ways for chance, ways in forced.items()), forced.total()
    # Waiting is worth the mean itself, so an offer is taken only if it beats the mean.
    for chance, ways in sorted(optional.items()):
        if count and chance * count >= total:
            break
        total, count = total + chance * ways, count + ways
    return Fraction(total, count)


@cache
def _kinds_of_roll(sides: int) -> Counter[frozenset[Routes]]:
    return Counter(frozenset(map(frozenset, pair_totals(roll))) for roll in all_rolls(sides))
