"""The keys of Practice's further skills, by SciPy and by sets of people."""

from fractions import Fraction as F
from functools import cache
from itertools import count

from scipy import stats

HUNDRED = set(range(100))


def chance_of(event, a, b, everyone):
    """The chance of an event in set notation, given the sets."""
    code = event.replace("∩", "&").replace("∪", "|").replace("(A | B)′", "(U - (A | B))")
    code = code.replace("A′", "(U - A)").replace("B′", "(U - B)")
    return F(len(eval(code, {"A": a, "B": b, "U": everyone})), len(everyone))


def overlapping(a, b, both):
    return set(range(a)), set(range(a - both, a - both + b))


def sets_1(both, a, b, neither, event):
    everyone = set(range(both + a + b + neither))
    return chance_of(event, *overlapping(a + both, b + both, both), everyone)


def sets_3(a, b, either):
    first, second = overlapping(a, b, a + b - either)
    assert len(first | second) == either
    return F(len(first - second), len(HUNDRED - second))


def mixed(*groups):
    """The mean rate among 100 members, given each group's size and rate."""
    rates = [rate for size, rate in groups for _ in range(size)]
    assert len(rates) == 100
    return F(sum(rates), 100 * 100)


@cache
def hits(n, percent):
    return list(stats.binom.pmf(range(n + 1), n, percent / 100))


@cache
def meteors(mean):
    return list(stats.poisson.pmf(range(90), mean))


def part(chances, way, k):
    return sum({"fewer than": chances[:k], "at least": chances[k:]}.get(way, chances[k + 1 :]))


def critical(n, percent, level):
    return next(k for k in count() if sum(hits(n, percent)[k:]) <= level / 100)


def within(percent, failed, more):
    before, after = stats.geom.sf([failed, failed + more], percent / 100)
    return (before - after) / before


FURTHER_COUNTS = {
    "sets_1": sets_1,
    "sets_2": lambda a, b, both, event: chance_of(event, *overlapping(a, b, both), HUNDRED),
    "sets_3": sets_3,
    "testing_independence_1": lambda n, a, b: next(k for k in count() if F(k, a) >= F(b, n)),
    # The prompt's figures are checked in test_practice_from_the_page.py.
    "testing_independence_3": lambda a, b: F(b, 100),
    "total_probability_1": lambda home, a, b: mixed((home, a), (100 - home, b)),
    "total_probability_2": lambda car, bus, a, b, c: mixed(
        (car, a), (bus, b), (100 - car - bus, c)
    ),
    "total_probability_3": lambda share, a, b: F(b, 100),
    "binomial_1": lambda n, p, k: hits(n, p)[k],
    "binomial_2": lambda n, p, k, way: part(hits(n, p), way, k),
    "binomial_3": lambda n, p, low, high: sum(hits(n, p)[low : high + 1]),
    "critical_regions_1": lambda n, p, k: sum(hits(n, p)[k:]),
    "critical_regions_2": critical,
    "critical_regions_3": lambda n, p, truth: sum(hits(n, truth)[: critical(n, p, 5)]),
    "geometric_1": lambda p, k: stats.geom.pmf(k, p / 100),
    "geometric_2": within,
    "geometric_3": lambda p, wanted: stats.geom.ppf(wanted / 100, p / 100),
    "normal_1": lambda mean, sd, gap: stats.norm.ppf(stats.norm.cdf(mean + gap, mean, sd)),
    "normal_2": lambda mean, sd, gap, way: (stats.norm.cdf if way == "less" else stats.norm.sf)(
        mean + gap, mean, sd
    ),
    "normal_3": lambda mean, sd, p, end: (stats.norm.ppf if end == "lightest" else stats.norm.isf)(
        p / 100, mean, sd
    ),
    "poisson_1": lambda tenths, k: meteors(tenths / 10)[k],
    "poisson_2": lambda tenths, k, way: part(meteors(tenths / 10), way, k),
    "poisson_3": lambda rate, minutes, most: sum(meteors(rate * minutes / 60)[: most + 1]),
}
