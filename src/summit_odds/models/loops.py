"""A loop as equations, solved in whole numbers by removing one state at a time."""

from collections.abc import Hashable, Iterator
from math import gcd, lcm
from typing import Any

from ..errors import UserError
from .slots import TALLY, Spread, State

#: A chance p, with p·E[X] and p·E[X²] for what is added to the tally on the way, and last of all
#: the number that all three are out of.
Moments = tuple[int, int, int, int]
Ways = dict[Hashable, Moments]
ENDLESS = "A loop may never end: it can come to where its “until” can never be true."


def untallied(state: State) -> State:
    """With its tally at 0."""
    return (*state[:TALLY], 0, *state[TALLY + 1 :])


def moments_of(spread: Spread, has_tally: bool) -> Ways:
    """For each state, less its tally, the moments of that tally."""
    weights, out_of = spread
    if not has_tally:
        return {state: (weight, 0, 0, out_of) for state, weight in weights.items()}
    sums: dict[Hashable, tuple[Any, Any, Any]] = {}
    for state, weight in weights.items():
        tally, rest = state[TALLY], untallied(state)
        a, b, c = sums.get(rest, (0, 0, 0))
        sums[rest] = a + weight, b + weight * tally, c + weight * tally * tally
    moments: Ways = {}
    for kept, (a, b, c) in sums.items():
        scale = lcm(b.denominator, c.denominator)
        moments[kept] = a * scale, int(b * scale), int(c * scale), out_of * scale
    return moments


def _lowest(a: int, b: int, c: int, out_of: int) -> Moments:
    common = gcd(out_of, a, b, c)
    return a // common, b // common, c // common, out_of // common


def _either(x: Moments, y: Moments) -> Moments:
    common = gcd(x[3], y[3])
    m, n = y[3] // common, x[3] // common
    return _lowest(x[0] * m + y[0] * n, x[1] * m + y[1] * n, x[2] * m + y[2] * n, x[3] * m)


def _then(x: Moments, y: Moments) -> Moments:
    if not (x[2] or y[2]):  # Nothing is added to the tally.
        ways, out_of = x[0] * y[0], x[3] * y[3]
        common = gcd(ways, out_of)
        return ways // common, 0, 0, out_of // common
    second = x[0] * y[2] + 2 * x[1] * y[1] + x[2] * y[0]
    return _lowest(x[0] * y[0], x[0] * y[1] + x[1] * y[0], second, x[3] * y[3])


def _any_number_of_times(x: Moments) -> Moments:
    """1 + x + x² + …"""
    leaves = x[3] - x[0]
    if not leaves:
        raise UserError(ENDLESS)
    second = x[2] * leaves + 2 * x[1] ** 2
    return _lowest(x[3] * leaves**2, x[3] * x[1] * leaves, x[3] * second, leaves**3)


def remove_states(ways: dict[Hashable, Ways], start: Hashable) -> Iterator[tuple[int, int]]:
    """Reroute `ways[start]` until it leads only out of the loop, to what is no key of `ways`.

    After each change it yields the number of ways changed, and the bits in their numbers.
    """
    before: dict[Hashable, dict[Hashable, None]] = {state: {} for state in ways}
    for state, onward in ways.items():
        for target in onward:
            if target in before and target != state:
                before[target][state] = None
    for state in _sources_first(ways, start):
        onward, back = ways.pop(state), None
        if state in onward:
            back = _any_number_of_times(onward.pop(state))
        for source in before.pop(state):
            if (own := ways.get(source)) is None:
                continue
            here = _then(own.pop(state), back) if back else own.pop(state)
            for target, way in onward.items():
                through = _then(here, way)
                own[target] = _either(own[target], through) if target in own else through
                if target in before and target != source:
                    before[target][source] = None
            yield len(onward), here[3].bit_length()


def _sources_first(ways: dict[Hashable, Ways], start: Hashable) -> list[Hashable]:
    """Where there are no circles, this order removes each state after all that lead to it."""
    seen, order, trail = {start}, [], [(start, iter(ways[start]))]
    while trail:
        for target in trail[-1][1]:
            if target in ways and target not in seen:
                seen.add(target)
                trail.append((target, iter(ways[target])))
                break
        else:
            order.append(trail.pop()[0])
    return order[-2::-1]
