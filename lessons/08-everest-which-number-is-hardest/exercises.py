"""Lesson 08's functions for the learner to write."""

from math import comb, factorial, prod

from summit_odds.exercises import Mistake, exercise

from .questions import OVERLAP, UNORDERED

MISSES_ORDERS = "Misses some orders"


@exercise(
    [(number, sides) for number in range(2, 7) for sides in (3, 4, 8, 20)] + [(1, 6), (3, 6)],
    hints=[
        "Each new die multiplies the number of throws. By how much?",
        "Three ordinary dice have 6 × 6 × 6 throws, which is `6 ** 3`.",
    ],
    solution="Every die has `sides` choices, whatever the others show, and choices multiply.",
    mistakes=[
        Mistake(
            lambda number, sides: number * sides,
            "Adds choices that should be multiplied",
            "That adds the faces of the dice. Each face of one can go with every face of the next.",
        ),
        Mistake(
            lambda number, sides: number**sides,
            "Swaps the base and the power",
            "The power is the wrong way round. Multiply the sides together, once for each die.",
        ),
        Mistake(
            lambda number, sides: sides ^ number,
            "Writes ^ for a power",
            "In Python, `^` is not a power. Use `**`.",
        ),
        Mistake(
            lambda number, sides: comb(sides + number - 1, number),
            UNORDERED,
            "Those are the sets of faces. Most of them can land in several orders.",
        ),
    ],
)
def all_throws(number, sides):
    """The number of equally likely throws of this number of dice, each with this many sides."""
    return sides**number


def _orders_by_neighbours(throw):
    a, b, c = throw
    return 1 if a == b == c else 3 if b in (a, c) else 6


@exercise(
    [
        (1, 1, 2),
        (1, 1, 1),
        (1, 2, 1),
        (1, 2, 2),
        (1, 2, 3),
        (4, 4, 4),
        (5, 2, 3),
        (6, 3, 6),
        (2, 1, 1),
        (6, 6, 5),
        (3, 5, 5),
        (6, 5, 4),
        (3, 6, 1),
    ],
    hints=[
        "How many different faces has each kind of throw? `len(set(throw))` counts them.",
        "Test `if len(set(throw)) == 3:` and return that kind's orders. Then test for a pair.",
    ],
    solution="With a pair, the other face can be on any of the 3 dice. Three different faces "
    "have 3 × 2 × 1 orders.",
    mistakes=[
        Mistake(lambda throw: 6, OVERLAP, "Swapping two equal faces gives the same throw."),
        Mistake(
            lambda throw: len(set(throw)),
            MISSES_ORDERS,
            "That is the number of different faces. Use it to choose the number of orders.",
        ),
        Mistake(
            lambda throw: factorial(len(set(throw))),
            MISSES_ORDERS,
            "With a pair, the other face can be on the white die, the yellow or the blue.",
        ),
        Mistake(
            _orders_by_neighbours,
            "Compares only neighbours",
            "The first die and the last can be a pair too.",
        ),
        Mistake(
            lambda throw: 6 if len(set(throw)) == 3 else 3,
            OVERLAP,
            "Three alike have only one order. If you test for a pair first, they pass that too.",
        ),
    ],
)
def orders(throw):
    """The number of orders in which three dice can show the faces of this throw."""
    different = len(set(throw))
    if different == 3:
        return 6
    if different == 2:
        return 3
    return 1


def _repeats(throw):
    return [throw.count(face) for face in set(throw)]


@exercise(
    [
        (1, 1, 2),
        (1, 1, 1),
        (1, 2, 3),
        (1, 1, 1, 2, 2),
        (1, 2, 3, 4, 5),
        (3, 1, 3, 6, 3),
        (2, 2, 4, 4, 6, 6),
        (5, 5, 5, 5, 1, 2, 2),
        (6, 2, 2, 4, 2),
        (4, 6, 6, 1, 1, 1, 6, 1),
    ],
    hints=[
        "Pretend that all the faces differ. Then there are `factorial(len(throw))` orders.",
        "Three equal faces can be swapped in `factorial(3)` ways that change nothing.",
        "Go through `set(throw)`, and divide once for each different face.",
    ],
    solution="Count as if the faces all differed, then divide by the swaps that change nothing. "
    "`//` divides, and keeps the answer a whole number.",
    mistakes=[
        Mistake(
            lambda throw: factorial(len(throw)),
            OVERLAP,
            "Swapping equal faces gives the same throw, so you have counted it more than once.",
        ),
        Mistake(
            lambda throw: factorial(len(set(throw))),
            MISSES_ORDERS,
            "That keeps equal faces side by side. They can also be apart.",
        ),
        Mistake(
            lambda throw: factorial(len(throw)) / prod(_repeats(throw)),
            OVERLAP,
            "Three equal faces can be swapped in 3 × 2 × 1 ways, not in 3.",
        ),
        Mistake(
            lambda throw: factorial(len(throw)) / prod(factorial(throw.count(f)) for f in throw),
            MISSES_ORDERS,
            "You divide once for each die. `set(throw)` has each different face only once.",
        ),
        Mistake(
            lambda throw: factorial(len(throw)) / factorial(max(_repeats(throw))),
            OVERLAP,
            "More than one face may be repeated. Divide for each of them.",
        ),
    ],
    stretch=True,
)
def orders_of_many(throw):
    """The number of orders in which the dice can show the faces of this throw."""
    count = factorial(len(throw))
    for face in set(throw):
        count = count // factorial(throw.count(face))
    return count
