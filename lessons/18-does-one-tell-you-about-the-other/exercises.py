"""Lesson 18's functions for the learner to write."""

from summit_odds.exercises import Mistake, Worded, exercise

from .questions import EXCLUSIVE, NOT_BOTH, UNWEIGHTED


@exercise(
    [
        ({1, 2}, {2, 4, 6}, 6),
        ({1, 2}, {3, 4}, 6),
        ({1, 2}, {1, 2, 3}, 6),
        ({1, 2, 3}, {3, 4, 5}, 6),
        ({1, 2, 3, 4}, {3, 4, 5}, 6),
        ({1, 2}, {2, 4, 6}, 7),
        ({1, 2, 3, 4}, {3, 4, 5, 6}, 8),
        ({1, 2, 3}, {3, 4, 5}, 9),
    ],
    hints=[
        "The test is `len(a & b) / total` against `len(a) / total * len(b) / total`.",
        "Multiply both sides by `total` twice. Then there is nothing left to divide.",
    ],
    solution="This is P(A and B) = P(A) × P(B), with both sides multiplied by total².",
    mistakes=[
        Mistake(
            lambda a, b, total: not a & b,
            EXCLUSIVE,
            "That tests whether they are mutually exclusive. Compare with the product.",
        ),
        Mistake(
            lambda a, b, total: bool(a & b),
            Worded("Events that overlap are independent", "overlap-independent"),
            "An overlap is not enough. It must have exactly the right size.",
        ),
    ],
)
def are_independent(a, b, total):
    """True if the events a and b are independent, and False if they are not."""
    return len(a & b) * total == len(a) * len(b)


@exercise(
    [
        ({1, 2}, {2, 3}, {1, 2, 3, 4}),
        ({1}, {2}, {1, 2, 3}),
        ({1, 2}, {1, 2, 3}, {1, 2, 3, 4}),
        ({2, 4, 6}, {4, 5, 6}, {1, 2, 3, 4, 5, 6}),
        ({1, 3, 5}, {3}, {1, 2, 3, 4, 5, 6}),
    ],
    hints=["`everything - a` is A′.", "Join two sets with `|`, or use De Morgan's law."],
    solution="By De Morgan's law, this is also `everything - (a & b)`.",
    mistakes=[
        Mistake(
            lambda a, b, everything: everything - (a | b),
            NOT_BOTH,
            "That is A′ ∩ B′. An outcome needs to be outside only one of the two.",
        ),
        Mistake(
            lambda a, b, everything: (everything - a) ^ (everything - b),
            Worded("“Or” leaves out “both”", "exclusive-or"),
            "An outcome that is outside both sets belongs in the answer too.",
        ),
    ],
)
def not_a_or_not_b(a, b, everything):
    """The set of outcomes that are not in a, or not in b."""
    return (everything - a) | (everything - b)


@exercise(
    [
        [(0.2, 0.4), (0.8, 0.1)],
        [(1, 0.3)],
        [(0.75, 0.125), (0.25, 0.9)],
        [(0.5, 0.02), (0.3, 0.05), (0.2, 0.1)],
        [(0.1, 0.5), (0.1, 0.5), (0.3, 0.2), (0.15, 0.9), (0.35, 0.01)],
    ],
    hints=[
        "`for chance, given in cases:` takes each pair in turn.",
        "Multiply the two numbers of each pair, and add up the results.",
    ],
    solution="Each product is one path through the tree. The paths do not overlap, so they add.",
    mistakes=[
        Mistake(
            lambda cases: sum(given for _, given in cases) / len(cases),
            UNWEIGHTED,
            "Some cases are more common than others. Multiply each by its own chance.",
        ),
        Mistake(
            lambda cases: sum(given for _, given in cases),
            UNWEIGHTED,
            "Each of those chances is for only one case. Multiply it by the chance of that case.",
        ),
    ],
    stretch=True,
)
def total_chance(cases):
    """The chance of the event, from each case's chance and the event's chance in that case."""
    return sum([chance * given for chance, given in cases])
