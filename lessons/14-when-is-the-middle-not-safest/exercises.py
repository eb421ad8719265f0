"""Lesson 14's functions for the learner to write."""

from functools import cache
from itertools import combinations, permutations, product
from math import comb

from summit_odds.exercises import Mistake, exercise

from .questions import CENTRAL, ODD_SUM

# As in the notebook.
rolls = list(product(range(1, 7), repeat=4))


@cache
def offering(route):
    return {roll for roll in rolls if route in map(sum, combinations(roll, 2))}


@exercise(
    [(2, 3), (5, 0), (0, 5), (4, 1), (3, 3), (6, 4)],
    hints=[
        "What two kinds of dice make an odd total?",
        "Each odd die can go with each even die.",
    ],
    solution="With no odd dice, or no even dice, the product is 0: there is no odd total.",
    mistakes=[
        Mistake(
            lambda odds, evens: odds * evens + comb(odds, 2),
            ODD_SUM,
            "That includes the pairs of two odd dice. Is 1 + 3 odd?",
        ),
        Mistake(
            lambda odds, evens: comb(odds, 2),
            ODD_SUM,
            "Those are the pairs of two odd dice, and their totals are even.",
        ),
        Mistake(
            lambda odds, evens: 2 * odds * evens,
            "Counts each order separately",
            "Choosing the same two dice in the other order is the same pair.",
        ),
        Mistake(
            lambda odds, evens: odds + evens,
            "Adds where it should multiply",
            "That is the number of dice. How many partners does each odd die have?",
        ),
    ],
)
def odd_pairs(odds, evens):
    """How many pairs of dice have an odd total, among this many odd dice and even dice."""
    return odds * evens


@exercise(
    [(0.25, 0.25), (1, 1), (1, 0), (0.5, 0.9), (0.2, 0.7), (0.9, 0.8)],
    hints=[
        "There are two cases. What are they?",
        "Both are odd on `first * second` of the spins. Find the share for both even, and add.",
    ],
    solution="No spin is in both cases, so their chances add.",
    mistakes=[
        Mistake(
            lambda first, second: 0.5,
            "Two results are equally likely",
            "A total is odd or even, but these spinners may give one more often.",
        ),
        Mistake(
            lambda first, second: (1 - first) * (1 - second),
            ODD_SUM,
            "That is for two even numbers. Two odd numbers make an even total too.",
        ),
        Mistake(
            lambda first, second: first * second,
            "Forgets a case",
            "That is for two odd numbers. Two even numbers count too.",
        ),
        Mistake(
            lambda first, second: first * (1 - second) + (1 - first) * second,
            "Gives the chance of the opposite event",
            "One odd number and one even number make an odd total.",
        ),
    ],
)
def even_total(first, second):
    """The chance of an even total, from two spinners with these chances of an odd number."""
    return first * second + (1 - first) * (1 - second)


def _safe(routes):
    return len(set().union(*map(offering, routes)))


@exercise(
    [
        ([7], [2, 4]),
        ([6, 8], [7, 3]),
        ([7, 9], [8, 4]),
        # In every order, so that no slip in a loop gives the best one, or the most central one.
        *(([2, 3], list(choices)) for choices in permutations([4, 8, 12])),
        *(([5, 7], list(choices)) for choices in permutations([2, 6, 10])),
        ([3, 7], [11, 12]),
        ([2, 3], [9, 12, 4, 5, 8]),
        ([5, 7, 9], [3, 12, 6]),
        ([4, 5, 6], [7, 8, 11]),
        ([7, 4, 5, 6, 10], [2, 3, 12, 11, 8]),
        ([2, 3, 4, 12, 7], [5, 6, 8, 9, 11]),
        ([2, 3, 11, 12, 8], [7, 5, 10]),
    ],
    hints=[
        "Join the rolls of all your routes into one set, with `|`. `set()` is an empty set.",
        "For each choice, count its new safe rolls. Remember the best choice so far.",
    ],
    solution="A route is worth only the rolls that were not safe already.",
    mistakes=[
        Mistake(
            lambda routes, choices: max(choices, key=lambda route: len(offering(route))),
            CENTRAL,
            "That route is offered most often, but many of its rolls were safe already.",
        ),
        Mistake(
            lambda routes, choices: max(_safe([*routes, c]) for c in choices) - _safe(routes),
            "Gives the count in place of the choice",
            "That is how many safe rolls the best route adds. Return the route itself.",
        ),
        Mistake(
            lambda routes, choices: choices[0],
            "Returns inside the loop",
            "That is always the first choice. Try them all before you return.",
        ),
    ],
    stretch=True,
)
def best_extra(routes, choices):
    """The one of these choices that adds the most safe rolls to your routes."""
    safe = set()
    for route in routes:
        safe = safe | offering(route)
    best = choices[0]
    for route in choices:
        if len(offering(route) - safe) > len(offering(best) - safe):
            best = route
    return best
