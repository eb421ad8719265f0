"""Whether a function's result is the one expected, and how a value is shown to a learner."""

import math
import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral, Real
from typing import Any

from ..probability import Distribution

#: How much of a generator is read.
MOST_ITEMS = 100_000


class _Shown(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxfrozenset = self.maxdict = 12
        self.maxlevel, self.maxstring, self.maxother = 3, 60, 160

    def repr_function(self, function: Callable[..., object], level: int) -> str:
        return function.__name__

    def repr_int(self, number: int, level: int) -> str:
        return super().repr_int(number, level) if number.bit_length() < 10_000 else "a huge number"


shown = _Shown().repr


def plain(value: Any) -> Any:
    """A NumPy or SymPy value, or a generator, as an ordinary number or list."""
    if type(value).__module__.startswith("sympy."):
        if getattr(value, "is_Boolean", False) and not value.free_symbols:
            return bool(value)
        if getattr(value, "is_Rational", False):
            return value.p if value.q == 1 else Fraction(value.p, value.q)
        if getattr(value, "is_number", False) and value.is_real:
            return float(value)
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterator):
        return list(islice(value, MOST_ITEMS))
    return float(value) if isinstance(value, Decimal) else value


def difference(got: Any, expected: Any, tolerance: float) -> str | None:
    """None if they are the same. Otherwise a sentence on where they differ, or "" if it is plain.

    >>> difference([1, 0.5, 0.3], (1, Fraction(1, 2), Fraction(1, 3)), 1e-6)
    'At [2], it has 0.3 in place of Fraction(1, 3).'
    """
    found = _first_difference(got, expected, tolerance, "")
    if found is None:
        return None
    place, got, expected = found
    if place:
        return f"At {place}, it has {_named(got)} in place of {_named(expected)}."
    if _kind(got) != _kind(expected):
        return f"It should return {_kind(expected)}, not {_kind(got)}."
    if isinstance(got, float) and got in [round(float(expected), n) for n in range(2, 9)]:
        return "That is close, but don't round it."
    return ""


_NOTHING = object()
_Found = tuple[str, Any, Any] | None


def _first_difference(got: Any, expected: Any, tolerance: float, place: str) -> _Found:
    got, expected = plain(got), plain(expected)
    if isinstance(expected, Set) and isinstance(got, Sequence) and len(got) == len(expected):
        # A set is expected where order doesn't matter, so a list in any order will do.
        is_same = all(
            any(_first_difference(item, wanted, tolerance, "") is None for item in got)
            for wanted in expected
        )
    elif _kind(got) != _kind(expected):
        is_same = False
    elif isinstance(expected, Mapping):
        return _in_mappings(got, expected, tolerance, place)
    elif _kind(expected) == "a list":
        for n in range(max(len(got), len(expected))):
            pair = (each[n] if n < len(each) else _NOTHING for each in (got, expected))
            if found := _first_difference(next(pair), next(pair), tolerance, f"{place}[{n}]"):
                return found
        return None
    elif _kind(expected) == "a number":
        is_same = _is_close(got, expected, tolerance)
    else:
        is_same = got == expected
    return None if is_same else (place, got, expected)


def _in_mappings(got: Any, expected: Any, tolerance: float, place: str) -> _Found:
    if isinstance(got, Distribution) or isinstance(expected, Distribution):
        if dict(got) == dict(expected):
            return None
        if isinstance(expected, Distribution) or not _are_counts(expected):
            got, expected = _chances(got), _chances(expected)
    floats = [key for key in expected if _kind(key) == "a number" and key not in got]
    ours = {}
    for key, value in got.items():
        near = [each for each in floats if _first_difference(key, each, tolerance, "") is None]
        ours[near[0] if near and near[0] not in ours else key] = value
    for key in {**expected, **ours}:
        pair = ours.get(key, _NOTHING), expected.get(key, _NOTHING)
        # An outcome that never happens may be listed with 0, or left out.
        if all(each is _NOTHING or (_kind(each) == "a number" and each == 0) for each in pair):
            continue
        if found := _first_difference(*pair, tolerance, f"{place}[{shown(key)}]"):
            return found
    return None


def _are_counts(table: Mapping[Any, Any]) -> bool:
    return all(isinstance(value, Integral) for value in table.values()) and any(table.values())


def _chances(table: Mapping[Any, Any]) -> Mapping[Any, Any]:
    if not (_are_counts(table) and (total := int(sum(table.values())))):
        return table
    return {outcome: Fraction(int(count), total) for outcome, count in table.items()}


def _is_close(got: Any, expected: Any, tolerance: float) -> bool:
    if got == expected or (isinstance(got, Integral) and isinstance(expected, Integral)):
        return bool(got == expected)
    try:
        # Floats that should cancel leave a little over.
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=1e-14 if expected else 1e-9)
    except OverflowError:
        return False


def _kind(value: object) -> str:
    kinds: dict[Any, str] = {
        bool: "True or False",
        Real: "a number",
        str: "text",
        Mapping: "a dict",
        Set: "a set",
        Sequence: "a list",
    }
    matches = (name for kind, name in kinds.items() if isinstance(plain(value), kind))
    return next(matches, f"a {type(value).__name__}")


def _named(value: object) -> str:
    return "nothing" if value is _NOTHING else shown(value)
