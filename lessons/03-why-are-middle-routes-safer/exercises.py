"""Lesson 03's functions for the learner to write."""

from itertools import combinations, product

from summit_odds.exercises import Mistake, exercise

from .questions import EQUAL, UNORDERED

# As in the notebook.
rolls = list(product(range(1, 7), repeat=4))


def totals(roll):
    return {a + b for a, b in combinations(roll, 2)}


@exercise(
    [2, 4, 6, 7, 10, 20],
    hints=[
        "Look at the table's row for exactly one 1. Where does each number in it come from?",
        "Any of the `count` dice can be the 1. Each of the other `count - 1` has 5 faces left.",
    ],
    solution="Choose the die that shows 1, and then a face for each of the others.",
    mistakes=[
        Mistake(
            lambda count: 5 ** (count - 1),
            UNORDERED,
            "That counts the rolls with the 1 on the first die. It can be on any die.",
        ),
        Mistake(
            lambda count: count * 6 ** (count - 1),
            "Allows repeats",
            "The other dice must not show 1, so each has only 5 faces.",
        ),
        Mistake(
            lambda count: count * 5**count,
            "Counts one die too many",
            "One die shows the 1. Only the others have 5 faces to choose from.",
        ),
        Mistake(
            lambda count: 6**count - 5**count,
            'Mixes up "exactly one" and "at least one"',
            "That includes the rolls with two 1s or more.",
        ),
        Mistake(
            lambda count: count * 5 ^ (count - 1),
            "Writes a power with ^",
            "In Python, `^` is not a power. Use `**`.",
        ),
    ],
)
def single_one(count):
    """How many rolls of this many dice have exactly one 1."""
    return count * 5 ** (count - 1)


@exercise(
    [
        [1, 1, 1, 2],
        [1, 1, 1, 1],
        [1, 1, 2, 2],
        [1, 2, 3, 4],
        *map(list, product((2, 5, 6), repeat=4)),
        [6, 4, 3, 1],
    ],
    hints=[
        "Go through `rolls`, and keep each one that has the same faces.",
        "Two rolls have the same faces if they are equal after you sort them both.",
    ],
    solution="Sorting forgets the order. Four different faces come in 24 orders, but four 1s in "
    "only one. So handfuls are not equally likely, and we count ordered rolls.",
    mistakes=[
        Mistake(
            lambda faces: 1,
            UNORDERED,
            "That is just one order. The same faces on different dice are a different roll.",
        ),
        Mistake(
            lambda faces: 24,
            "Counts a double twice",
            "Swapping two equal faces changes nothing, so it does not make a new roll.",
        ),
        Mistake(
            lambda faces: sum(set(roll) == set(faces) for roll in rolls),
            "Loses the repeats",
            "A set forgets repeats, so 1, 1, 1, 2 looks like 1, 2, 2, 2. Use `sorted`.",
        ),
        Mistake(
            lambda faces: sum(sorted(roll) == faces for roll in rolls),
            "Sorts only one side",
            "`faces` may be in any order, so sort it too.",
        ),
    ],
)
def orders(faces):
    """How many of the 1,296 rolls show these four faces, in any order."""
    return len([roll for roll in rolls if sorted(roll) == sorted(faces)])


def _offering(route):
    return sum(route in totals(roll) for roll in rolls)


@exercise(
    [(2, 1296), (2, 20), (5, 20), (7, 20), (8, 30), (11, 50), (12, 40)],
    hints=[
        "First find the chance that a roll offers the route.",
        "In `wait` rolls, how many do you expect to offer it?",
    ],
    solution="A fair length is in proportion to the route's chance. A real board must round it.",
    mistakes=[
        Mistake(
            lambda route, wait: wait / 11,
            EQUAL,
            "That gives every route the same length. Some are offered far more often than others.",
        ),
        Mistake(
            lambda route, wait: wait * (6 - abs(route - 7)) / 36,
            "Reuses the answer for two dice",
            "That is for two dice. Four dice offer every route more often.",
        ),
        Mistake(
            lambda route, wait: wait * 1296 / _offering(route),
            "Divides where it should multiply",
            "That makes rare routes the longest, with more steps than there are rolls.",
        ),
        Mistake(
            lambda route, wait: wait * _offering(route),
            "Gives a count in place of a chance",
            "Divide the rolls that offer the route by all 1,296, to get a chance.",
        ),
    ],
    stretch=True,
)
def fair_length(route, wait):
    """The steps that a route needs, if climbing it is to take wait rolls on average."""
    offers = [roll for roll in rolls if route in totals(roll)]
    return wait * len(offers) / len(rolls)
