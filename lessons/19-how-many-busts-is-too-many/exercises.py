"""Lesson 19's functions for the learner to write."""

from math import comb

from summit_odds.exercises import Mistake, exercise
from summit_odds.probability import binomial

from .questions import NO_FAILURES, OFF_BY_ONE, ONE_COUNT, ONE_ORDER, OVER_LEVEL, WRONG_TAIL


@exercise(
    [(1, 3, 0.2), (2, 5, 0.08), (0, 4, 0.3), (3, 3, 0.9), (4, 10, 0.5), (8, 100, 0.08)],
    hints=[
        "One order has k successes and n − k failures. Multiply their chances.",
        "Then multiply by the number of orders.",
    ],
    solution="Every order has the same chance, and there are C(n, k) of them.",
    mistakes=[
        Mistake(
            lambda k, n, p: p**k * (1 - p) ** (n - k),
            ONE_ORDER,
            "That is the chance of one order. How many orders are there?",
        ),
        Mistake(
            lambda k, n, p: comb(n, k) * p**k, NO_FAILURES, "The other tries must all be failures."
        ),
    ],
)
def chance_of_exactly(k, n, p):
    """The chance of exactly k successes in n independent tries, each with chance p."""
    return comb(n, k) * p**k * (1 - p) ** (n - k)


@exercise(
    [(2, 3, 0.2), (1, 4, 0.3), (5, 5, 0.5), (0, 6, 0.1), (7, 50, 0.08), (15, 100, 0.08)],
    hints=[
        "`binomial(n, p)` is the distribution of the count.",
        "Use `.at_least`, or take the chance of one fewer, or less, from 1.",
    ],
    solution="This is the same as `1 - binomial(n, p).cdf(seen - 1)`.",
    mistakes=[
        Mistake(
            lambda seen, n, p: 1 - binomial(n, p).cdf(seen),
            OFF_BY_ONE,
            "That leaves out the count that you saw. It belongs to the tail.",
        ),
        Mistake(
            lambda seen, n, p: binomial(n, p).chance_of(seen),
            ONE_COUNT,
            "That is exactly this count. Add all the higher counts too.",
        ),
        Mistake(
            lambda seen, n, p: binomial(n, p).cdf(seen),
            WRONG_TAIL,
            "That is this many or fewer. You want this many or more.",
        ),
    ],
)
def p_value(seen, n, p):
    """The chance of this many successes or more in n tries, if each has chance p."""
    return binomial(n, p).at_least(seen)


@exercise(
    [
        (10, 0.5, 0.05),
        (2, 0.5, 0.25),
        (1, 0.5, 0.05),
        (3, 0.5, 0.05),
        (4, 0.01, 0.05),
        (20, 0.3, 0.1),
        (100, 0.08, 0.05),
        (100, 0.08, 0.01),
    ],
    hints=[
        "Loop over `range(n + 2)`, and find the tail from each count.",
        "Return the count as soon as its tail is no larger than the level.",
    ],
    solution="Tails shrink as the count grows, so the first that is small enough is the answer.",
    mistakes=[
        Mistake(
            lambda n, p, level: binomial(n, p).quantile(1 - level),
            OVER_LEVEL,
            "That is the last count outside the region. Its own tail is still over the level.",
        )
    ],
    stretch=True,
)
def critical_count(n, p, level):
    """The smallest count whose chance of “that many or more” is at most the level."""
    counts = binomial(n, p)
    for count in range(n + 2):
        if counts.at_least(count) <= level:
            return count
