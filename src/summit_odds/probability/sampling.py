"""Draw outcomes by their weights, with Python's random numbers or NumPy's."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, TypeVar

from .._checks import quoted
from ..errors import UserError

T = TypeVar("T")


def drawn(weights: Mapping[T, int], rng: Any, times: int) -> list[T]:
    """Number the equally likely ways, draw some of the numbers, and look up their outcomes."""
    outcomes, ends = list(weights), list(accumulate(weights.values()))
    total = ends[-1]
    if hasattr(rng, "choices"):
        if total < 2**1023:  # Beyond this, `choices` overflows a float.
            return list(rng.choices(outcomes, cum_weights=ends, k=times))
        ways = [rng.randrange(total) for _ in range(times)]
    elif not hasattr(rng, "integers"):
        raise _no_luck(rng)
    elif total < 2**63:
        ways = rng.integers(total, size=times).tolist()
    else:
        ways = [_below(total, rng) for _ in range(times)]
    return [outcomes[bisect(ends, way)] for way in ways]


def uniforms(rng: Any, times: int) -> list[float]:
    """Numbers spread evenly between 0 and 1, and never at either end."""
    if not hasattr(rng, "random"):
        raise _no_luck(rng)
    return [rng.random() or 2**-54 for _ in range(times)]


def _no_luck(rng: object) -> UserError:
    return UserError(
        "Give a source of luck first, such as random.Random(1) or "
        f"numpy.random.default_rng(1), not {quoted(rng)}."
    )


def _below(total: int, generator: Any) -> int:
    """A fair draw from a range too big for NumPy: take enough bits, until they fall within it."""
    bits = total.bit_length()
    while True:
        way: int = int.from_bytes(generator.bytes(bits // 8 + 1)) % 2**bits
        if way < total:
            return way
