"""Each measure twice: on a whole list of results, and as a fold over a small state."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

from ..probability.trials import NotExactError
from .vocabulary import Measure

HUGE = 10**100
TOO_BIG = (
    "A number can grow past 100 digits, which is the limit. "
    "Even if that is rare, it can put a mean far beyond what trials show."
)
#: These need results that are numbers.
NUMERIC = ("total", "highest", "lowest", "kth", "gap", "product", "average", "placed", "pair")
#: These give back one of the results.
PICKS = ("first", "last", "nth")
#: These ask only which results are the same as which.
MATCHING = ("different", "unseen", "most", "groups")
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def times(a: Any, b: Any) -> Any:
    """A product, refused before it can grow without bound."""
    product = a * b
    if abs(product) > HUGE or getattr(product, "denominator", 1) > HUGE:
        raise NotExactError(TOO_BIG)
    return product


SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "=": lambda _, new: new,
    "+": operator.add,
    "-": operator.sub,
    "*": times,
    "apart": lambda a, b: abs(a - b),
}


def test_of(relation: str, values: Sequence[Any]) -> Callable[[Any], bool]:
    """Whether a value stands in this relation to some fixed ones."""
    if relation in ORDERS:
        order, limit = ORDERS[relation], values[0]
        return lambda value: order(value, limit)
    among = frozenset(values)
    return among.__contains__ if relation == "is" else lambda value: value not in among


def needed(measure: Measure) -> int:
    """How many results it takes to have a value. With fewer, it counts as 0."""
    if measure.kind in ("kth", "nth"):
        return measure.k
    return int(measure.kind in ("highest", "lowest", "gap", "average", "first", "last"))


def group_sizes(sizes: Any) -> list[int]:
    """The groups of two or more, biggest first."""
    return sorted((size for size in sizes if size > 1), reverse=True)


def _average(total: Any, size: int) -> Any:
    return total / size if isinstance(total, float) else Fraction(total, size or 1)


def whole(measure: Measure, kinds: int) -> Callable[[list[Any]], Any]:
    """The measure of a list. `kinds` is how many different results there could be."""
    values, k = list(measure.values), measure.k
    match measure.kind:
        case "total":
            return sum
        case "count":
            test = test_of(measure.relation, values)
            return lambda row: sum(map(test, row))
        case "different":
            return lambda row: len(set(row))
        case "unseen":
            return lambda row: kinds - len(set(row))
        case "most":
            return lambda row: max(map(row.count, row), default=0) if len(row) < 7 else _most(row)
        case "highest":
            return lambda row: max(row, default=0)
        case "lowest":
            return lambda row: min(row, default=0)
        case "kth":
            return lambda row: sorted(row)[-k] if len(row) >= k else 0
        case "gap":
            return lambda row: max(row) - min(row) if row else 0
        case "product":
            return lambda row: reduce(times, row, 1)
        case "average":
            return lambda row: _average(sum(row), len(row))
        case "run" if values:
            test = test_of("is", values)
            return lambda row: max([0, *(len([*run]) for hit, run in groupby(row, test) if hit)])
        case "run":
            return lambda row: max([0, *(len([*run]) for _, run in groupby(row))])
        case "first" | "nth":
            place = needed(measure)
            return lambda row: row[place - 1] if len(row) >= place else 0
        case "last":
            return lambda row: row[-1] if row else 0
        case "placed":
            return lambda row: sum(map(operator.eq, row, range(1, len(row) + 1)))
        case "size" | "steps":  # For "steps", the list has an entry for each go.
            return len
        case "groups":
            sizes = group_sizes(values)
            return lambda row: group_sizes(Counter(row).values()) == sizes
        case "ends":
            return lambda row: row[-len(values) :] == values
        case "contains":
            return lambda row: any(row[n : n + len(values)] == values for n in range(len(row)))
        case "pair":
            start, add, read, _ = fold(measure, kinds)
            return lambda row: read(reduce(add, row, start))


def _most(row: list[Any]) -> int:
    return max(Counter(row).values())


def itself(value: Any) -> Any:
    """For a fold that keeps, or gives, just what it has."""
    return value


class Fold(NamedTuple):
    """`see` keeps what matters of a result, `add` takes that in, and `read` gives the measure."""

    start: Any
    add: Callable[[Any, Any], Any]
    read: Callable[[Any], Any] = itself
    see: Callable[[Any], Any] = itself


def fold(measure: Measure, kinds: int, floor: Any = 0, cap: Any = None) -> Fold:
    """The measure, a result at a time.

    One that only grows may stop at `cap`, and need not tell apart values up to `floor`.
    """
    values, k = measure.values, measure.k
    plus = operator.add if cap is None else lambda total, more: min(total + more, cap)
    match measure.kind:
        case "total":
            return Fold(0, plus)
        case "count":
            return Fold(0, plus, see=test_of(measure.relation, values))
        case "size" | "steps":
            return Fold(0, plus, see=lambda _: 1)
        case "different":
            return Fold(frozenset(), _with, len)
        case "unseen":
            return Fold(frozenset(), _with, lambda seen: kinds - len(seen))
        case "most":
            return Fold(frozenset(), _tallied, lambda seen: max([0, *(n for _, n in seen)]))
        case "groups":
            sizes = group_sizes(values)
            return Fold(frozenset(), _tallied, lambda s: group_sizes(n for _, n in s) == sizes)
        case "highest":
            return Fold(None, lambda best, new: new if best is None else max(best, new), _or_zero)
        case "lowest":
            return Fold(None, lambda best, new: new if best is None else min(best, new), _or_zero)
        case "kth":
            return Fold(
                (),
                lambda top, new: tuple(sorted((*top, new))[-k:]),
                lambda top: top[0] if len(top) == k else 0,
            )
        case "gap":
            return Fold(
                (),
                lambda ends, new: (min((*ends, new)), max((*ends, new))),
                lambda ends: ends[1] - ends[0] if ends else 0,
            )
        case "product":
            return Fold(1, times)
        case "average":
            return Fold((0, 0), lambda s, new: (s[0] + new, s[1] + 1), lambda s: _average(*s))
        case "run":
            return _run(values, max(floor, 0), cap)
        case "first" | "nth":
            place = needed(measure)
            return Fold(
                (place, 0),
                lambda s, new: (s[0] - 1, new if s[0] == 1 else 0) if s[0] else s,
                operator.itemgetter(1),
            )
        case "last":
            return Fold(0, lambda _, new: new)
        case "placed":
            return Fold(
                (1, 0), lambda s, new: (s[0] + 1, plus(s[1], new == s[0])), operator.itemgetter(1)
            )
        case "ends" | "contains":
            return _pattern(values, stays=measure.kind == "contains")
        case "pair":
            return Fold(frozenset(), _pairing(values), lambda seen: seen is True)


def _or_zero(value: Any) -> Any:
    return value or 0


def _with(seen: frozenset[Any], new: Any) -> frozenset[Any]:
    return seen if new in seen else seen | {new}


def _tallied(seen: frozenset[tuple[Any, int]], new: Any) -> frozenset[tuple[Any, int]]:
    counts = dict(seen)
    counts[new] = counts.get(new, 0) + 1
    return frozenset(counts.items())


def _pairing(totals: Sequence[Any]) -> Callable[[Any, Any], Any]:
    """Its state is the results so far, or True once two of them have made a total."""

    def add(seen: Any, new: Any) -> Any:
        if seen is True:
            return True
        for total in totals:
            if total - new in seen:
                return True
        return _with(seen, new)

    return add


def _run(values: Sequence[Any], floor: Any, cap: Any) -> Fold:
    def add(state: tuple[Any, int, int], new: Any) -> tuple[Any, int, int]:
        last, length, best = state
        length = 0 if values and not new else length + 1 if new == last else 1
        best = max(best, length)
        return (None, 0, cap) if cap is not None and best >= cap else (new, length, best)

    see = test_of("is", values) if values else itself
    return Fold((None, 0, floor), add, operator.itemgetter(2), see)


def _pattern(pattern: tuple[Any, ...], stays: bool) -> Fold:
    """Its state is how much of the pattern the results end with."""
    size = len(pattern)

    def add(matched: int, new: Any) -> int:
        if stays and matched == size:
            return size
        end = (*pattern[:matched], new)[-size:]
        while end != pattern[: len(end)]:
            end = end[1:]
        return len(end)

    return Fold(0, add, size.__eq__, lambda value: value if value in pattern else None)
