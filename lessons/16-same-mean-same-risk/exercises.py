"""Lesson 16's functions for the learner to write."""

from summit_odds.exercises import Mistake, exercise

from .questions import FOR_A_SAMPLE, NO_ROOT, NO_SQUARES, TWO_EQUAL


# As in the notebook.
def mean(values):
    return sum(values) / len(values)


def variance(values):
    return mean([(value - mean(values)) ** 2 for value in values])


def _gaps(values):
    return [value - mean(values) for value in values]


@exercise(
    [
        [1, 7],
        [4, 4],
        [0, 0, 3],
        [3, 9, 11, 17],
        [1, 2, 3, 4, 5, 6],
        [-4, 0, 0, 1, 1, 2, 9],
        [9, 2, 7, 2, 4],
    ],
    hints=[
        "The standard deviation is the square root of the variance.",
        "`variance(values)` is the variance. Raise it to the power 0.5.",
    ],
    solution="The gaps were squared, so the square root brings back the unit of the values.",
    mistakes=[
        Mistake(variance, NO_ROOT, "That is the variance. Take its square root."),
        Mistake(
            lambda values: variance(values) / 2,
            "Halves in place of taking the square root",
            "That is half of the variance. Use `** 0.5`, or put brackets round `1 / 2`.",
        ),
        Mistake(
            lambda values: (variance(values) * len(values) / (len(values) - 1)) ** 0.5,
            FOR_A_SAMPLE,
            "That divides by one less, which is for a sample of data. Here you know every value.",
        ),
        Mistake(
            lambda values: mean([abs(gap) for gap in _gaps(values)]),
            NO_SQUARES,
            "That is the mean size of a gap. Square the gaps, and take a square root at the end.",
        ),
    ],
)
def standard_deviation(values):
    """The standard deviation of a list of equally likely values."""
    return variance(values) ** 0.5


def _share_within(limit, gaps):
    return mean([abs(gap) <= limit for gap in gaps])


# No gap equals the standard deviation, where a float's last digit would decide.
@exercise(
    [
        [1, 4, 4, 7],
        [0, 5, 5],
        [3, 9, 11, 17],
        [0, 0, 0, 0, 3, 3],
        [1, 1, 1, 1, 1, 7],
        [10, 12, 18, 26, 34],
        [8, 1, 5, 0, 6, 10],
        [7, 20, 3, 9, 9, 14, 1],
        [12, 2, 9, 4, 8],
        [30, 1, 2, 3, 14, 15, 4, 2],
    ],
    hints=[
        "The size of a value's gap is `abs(value - mean(values))`.",
        "Keep the values for which that is `<= standard_deviation(values)`. What share are they?",
    ],
    solution="The share depends on the list. For a bell-shaped curve, it is about 68%.",
    mistakes=[
        Mistake(
            lambda values: _share_within(variance(values), _gaps(values)),
            NO_ROOT,
            "That compares each gap with the variance, which is an area. Use its square root.",
        ),
        Mistake(
            lambda values: _share_within(mean([abs(gap) for gap in _gaps(values)]), _gaps(values)),
            NO_SQUARES,
            "That compares each gap with the mean size of a gap. Use the standard deviation.",
        ),
        Mistake(
            lambda values: mean([gap <= standard_deviation(values) for gap in _gaps(values)]),
            "Looks at only one side of the mean",
            "A value far below the mean has a negative gap, so it passes your test. Use `abs`.",
        ),
        Mistake(
            lambda values: _share_within(standard_deviation(values), values),
            "Measures from 0",
            "That tests the values themselves. Take away the mean first.",
        ),
        Mistake(
            lambda values: len(values) * _share_within(standard_deviation(values), _gaps(values)),
            "Gives a count in place of a chance",
            "That is how many are near the mean. Divide by the number of all the values.",
        ),
    ],
)
def share_near_mean(values):
    """The share of these values that are within one standard deviation of their mean."""
    limit = standard_deviation(values)
    near = [value for value in values if abs(value - mean(values)) <= limit]
    return len(near) / len(values)


@exercise(
    [(prize, chance) for prize in (10, 1, 3) for chance in (0.1, 0.25, 0.5, 0.9, 1)],
    hints=[
        "The mean is `prize * chance`. What is the gap when you win, and when you lose?",
        "Multiply each squared gap by its own chance, and add.",
    ],
    solution="This is the same as prize² × chance × (1 − chance).",
    mistakes=[
        Mistake(
            lambda prize, chance: ((prize - prize * chance) ** 2 + (prize * chance) ** 2) / 2,
            TWO_EQUAL,
            "Winning and losing are not always equally likely. Use `chance` and `1 - chance`.",
        ),
        Mistake(
            lambda prize, chance: chance * (prize - prize * chance) ** 2,
            "Leaves out the loss",
            "A prize of 0 also has a gap from the mean.",
        ),
        Mistake(
            lambda prize, chance: chance * prize**2,
            "Measures from 0",
            "Square the gaps from the mean, not the prizes.",
        ),
    ],
    stretch=True,
)
def variance_of_bet(prize, chance):
    """The variance of a bet that wins the prize with this chance, and otherwise wins 0."""
    expected = prize * chance
    return chance * (prize - expected) ** 2 + (1 - chance) * (0 - expected) ** 2
