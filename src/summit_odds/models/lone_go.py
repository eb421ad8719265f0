"""Quicker ways through a model's only go, when it takes from a full bag and keeps each out."""

from collections.abc import Generator
from math import comb, perm
from typing import Any

from .goes import Go
from .measures import MATCHING, needed
from .slots import Spread, State
from .vocabulary import Numbers, Thing

#: It yields the work that it has done and the states that it holds.
Shortcut = Generator[tuple[int, int], None, Spread]
_IN_ANY_ORDER = {
    "total", "count", "highest", "lowest", "kth", "gap", "product", "average", "size", "pair",
    *MATCHING,
}  # fmt: skip
MOST_PLACED = 200


def results_that_matter(go: Go) -> int:
    """A shuffle can stop once each measure has had its result."""
    places = [needed(slot.measure) for slot in go.seeing if slot.measure.kind in ("first", "nth")]
    is_enough = len(places) == len(go.seeing)
    return min(go.draw.count, max([1, *places])) if is_enough else go.draw.count


def shortcut(go: Go, thing: Thing, spread: Spread) -> Shortcut | None:
    """The whole go at once, if its measures allow."""
    kinds = {slot.measure.kind for slot in go.seeing}
    if kinds == {"placed"} and isinstance(thing, Numbers) and go.draw.count <= MOST_PLACED:
        return _own_places(go, thing.size, spread)
    return _by_value(go, spread) if kinds <= _IN_ANY_ORDER else None


def _by_value(go: Go, spread: Spread) -> Shortcut:
    """Choose how many of each value are taken, so that nothing need remember which have gone."""
    alike: dict[tuple[Any, ...], int] = {}
    for result, weight in go.every.items():
        seen = tuple([slot.see(result) for slot in go.seeing])
        alike[seen] = alike.get(seen, 0) + weight
    total = to_come = sum(alike.values())
    hands = {(state, go.draw.count): weight for state, weight in spread[0].items()}
    for seen, size in alike.items():
        to_come -= size
        after: dict[tuple[State, int], int] = {}
        for (state, left), ways in hands.items():
            new = list(state)
            for taken in range(min(size, left) + 1):
                if taken:
                    ways = ways * (size - taken + 1) // taken
                    for slot, value in zip(go.seeing, seen, strict=True):
                        new[slot.place] = slot.fold.add(new[slot.place], value)
                if left - taken <= to_come:
                    hand = tuple(new), left - taken
                    after[hand] = after.get(hand, 0) + ways
            yield (min(size, left) + 1) * (15 + ways.bit_length() // 200), len(after)
        hands = after
    weights = {state: ways for (state, _), ways in hands.items()}
    return weights, spread[1] * comb(total, go.draw.count)


def _own_places(go: Go, size: int, spread: Spread) -> Shortcut:
    """Each number matters at one moment and no other, so count by inclusion and exclusion."""
    count, weights = go.draw.count, {}
    for hits in range(count + 1):
        left, others = size - hits, count - hits
        terms = (comb(others, n) * perm(left - n, others - n) for n in range(others + 1))
        ways = comb(count, hits) * sum(-term if n % 2 else term for n, term in enumerate(terms))
        for state, weight in spread[0].items() if ways else ():
            new = list(state)
            for slot in go.seeing:
                new[slot.place] = count + 1, hits
            weights[tuple(new)] = weight * ways
        yield 25 * others, len(weights)
    return weights, spread[1] * perm(size, count)
