"""All 165 triples, against two ways of doing it in icepool. Each run starts from nothing."""

import time
from fractions import Fraction
from itertools import combinations
from statistics import median

import icepool

from summit_odds import cant_stop
from summit_odds.cant_stop import rolls

MASKS = {routes: sum(1 << r for r in routes) for routes in combinations(range(2, 13), 3)}


def ours():
    rolls.all_rolls.cache_clear()
    rolls.offering.cache_clear()
    return cant_stop.triples()


def offered():
    """A die whose outcomes are bit masks of the routes on offer, from the 126 sorted rolls."""
    return (
        icepool.d6.pool(4)
        .expand()
        .map(lambda roll: sum({1 << a + b for a, b in combinations(roll, 2)}), star=False)
    )


def mapping_each_triple():
    die = offered()
    return {
        routes: die.map(lambda seen, mask=mask: not seen & mask).mean()
        for routes, mask in MASKS.items()
    }


def summing_quantities():
    items = list(offered().items())
    return {
        routes: Fraction(sum(ways for seen, ways in items if not seen & mask), 1296)
        for routes, mask in MASKS.items()
    }


def timed(method):
    times = []
    for _ in range(25):
        start = time.perf_counter()
        result = method()
        times.append(time.perf_counter() - start)
    assert result == cant_stop.triples()
    return median(times)


def run():
    base = timed(ours)
    yield "All 165 triples, caches cleared", f"{base * 1000:.2f} ms", ""
    for name, method in {
        "icepool, one `Die.map` for each triple": mapping_each_triple,
        "icepool for the rolls, then plain Python sums": summing_quantities,
    }.items():
        seconds = timed(method)
        yield name, f"{seconds * 1000:.2f} ms, {seconds / base:.1f} times ours", "5 times"
