"""Lesson 02's functions for the learner to write."""

from itertools import combinations, product

from summit_odds.exercises import Mistake, exercise

from .questions import ADDS, DROPS_OVERLAP, OPPOSITE

# As in the notebook.
rolls = list(product(range(1, 7), repeat=4))


def totals(roll):
    return {a + b for a, b in combinations(roll, 2)}


@exercise(
    [(10, 4, 3, 1), (10, 4, 3, 0), (10, 6, 6, 2), (12, 5, 9, 5), (20, 11, 8, 3), (50, 20, 15, 6)],
    hints=[
        "Draw two circles. How many homes are inside at least one of them?",
        "`cats + dogs` counts some homes twice. Put that right, and take the result from `homes`.",
    ],
    solution="The brackets hold the union. The other homes are its complement.",
    mistakes=[
        Mistake(
            lambda homes, cats, dogs, both: homes - cats - dogs,
            ADDS,
            "A home with both pets is in `cats` and in `dogs`, so you took it away twice.",
        ),
        Mistake(
            lambda homes, cats, dogs, both: homes - cats - dogs - both,
            ADDS,
            "The homes with both are already in `cats` and in `dogs`. You took them away 3 times.",
        ),
        Mistake(
            lambda homes, cats, dogs, both: homes - (cats + dogs - 2 * both),
            DROPS_OVERLAP,
            "Your answer includes the homes with both pets. Take those away too.",
        ),
        Mistake(
            lambda homes, cats, dogs, both: cats + dogs - both,
            OPPOSITE,
            "That many homes have at least one of the pets. How many are left?",
        ),
        Mistake(
            lambda homes, cats, dogs, both: homes - cats + dogs - both,
            "Leaves out the brackets",
            "Your first minus sign takes away only `cats`. Put brackets round the whole union.",
        ),
    ],
)
def neither(homes, cats, dogs, both):
    """How many of the homes have no cat and no dog."""
    return homes - (cats + dogs - both)


def _offering(route):
    return {roll for roll in rolls if route in totals(roll)}


@exercise(
    [(2, 3), (2, 7), (2, 12), (3, 4), (6, 7), (7, 11), (12, 2), (8, 5)],
    hints=[
        "Make a set of rolls for each route. Which parts of their Venn diagram do you want?",
        "Start from the union. One part of it is not wanted.",
    ],
    solution="The union holds the overlap once, so taking it away leaves the two outer parts.",
    mistakes=[
        Mistake(
            lambda first, second: len(_offering(first)) + len(_offering(second)),
            ADDS,
            "A roll that offers both routes is counted twice. Here it should not count at all.",
        ),
        Mistake(
            lambda first, second: len(_offering(first) | _offering(second)),
            'Mixes up "exactly one" and "at least one"',
            "That is the union. It still includes the rolls that offer both routes.",
        ),
        Mistake(
            lambda first, second: len(_offering(first) & _offering(second)),
            'Mixes up "and" and "or"',
            "Those rolls offer both routes. They are the ones to leave out.",
        ),
        Mistake(
            lambda first, second: len(_offering(first) - _offering(second)),
            "Forgets a case",
            "Those rolls offer only the first route. Count those that offer only the second, too.",
        ),
    ],
)
def exactly_one(first, second):
    """How many rolls offer one of these two routes, but not both."""
    a = {roll for roll in rolls if first in totals(roll)}
    b = {roll for roll in rolls if second in totals(roll)}
    return len(a | b) - len(a & b)


@exercise(
    [(2, 4), (2, 2), (3, 2), (3, 4), (1, 6), (6, 6), (10, 8), (20, 20), (100, 20)],
    hints=[
        "There are too many rolls to list. Count the complement: the rolls with no 1.",
        "With no 1, each die can land in `sides - 1` ways. There are `sides ** count` rolls.",
    ],
    solution="One subtraction does the work of all the overlaps.",
    mistakes=[
        Mistake(
            lambda count, sides: count / sides,
            ADDS,
            "Adding counts a roll again for each extra 1. With many dice, it even passes 100%.",
        ),
        Mistake(
            lambda count, sides: ((sides - 1) / sides) ** count,
            OPPOSITE,
            "That is the chance that no die shows 1. Now take it from 1.",
        ),
        Mistake(
            lambda count, sides: 1 - 1 / sides**count,
            'Mixes up "none" and "not all"',
            'You took away only the roll of all 1s. The opposite of "at least one" is "none".',
        ),
        Mistake(
            lambda count, sides: 1 - (5 / 6) ** count,
            "Reuses the answer for six-sided dice",
            "That is right for ordinary dice. Use `sides` in place of 6.",
        ),
        Mistake(
            lambda count, sides: 1 / sides**count,
            'Mixes up "and" and "or"',
            "That is the chance that every die shows 1. One is enough.",
        ),
    ],
    stretch=True,
)
def at_least_one(count, sides):
    """The chance of at least one 1, from count dice that are numbered from 1 to sides."""
    misses = (sides - 1) ** count
    return 1 - misses / sides**count
