"""Lesson 12's functions for the learner to write."""

from math import comb

from summit_odds.exercises import Mistake, exercise
from summit_odds.probability import Distribution, binomial
from summit_odds.yeti.weather import DIE

from .questions import ADDS, BOUNDARY, EQUAL_VALUES, MEAN_HAPPENS

# As in the notebook.
weather = Distribution(DIE)


@exercise(
    [
        ([0, 0, 3], 2),
        ([1, 2], 1),
        ([0, 1, 1, 4], 3),
        ([*DIE], 3),
        ([1, 1, 1, 1, 1, 7], 100),
        ([4, 0, 2, 0, 9, 1, 1], 5),
    ],
    hints=[
        "The mean of one roll is the sum of the faces, divided by the number of faces.",
        "Means add, so multiply that by `rolls`.",
    ],
    solution="Each face has the same chance, and each roll adds its mean to the total.",
    mistakes=[
        Mistake(
            lambda faces, rolls: sum(faces) / len(faces),
            "Stops at one roll",
            "That is one roll's mean. Use `rolls` too.",
        ),
        Mistake(
            lambda faces, rolls: rolls * sum(set(faces)) / len(set(faces)),
            EQUAL_VALUES,
            "A value that is on several faces must be counted once for each face.",
        ),
        Mistake(
            lambda faces, rolls: rolls * sum(faces) / 6,
            "Reuses the answer for six-sided dice",
            "Not every die has six faces. `len(faces)` counts them.",
        ),
        Mistake(
            lambda faces, rolls: rolls * sum(faces),
            "Leaves out the chances",
            "A roll shows only one face. Divide by the number of faces.",
        ),
    ],
)
def mean_total(faces, rolls):
    """The mean of the total points, from this many rolls of a die with these faces."""
    return rolls * sum(faces) / len(faces)


@exercise(
    [(1, 2), (0, 2), (2, 2), (1, 5), (2, 5), (3, 10), (5, 30)],
    hints=[
        "Which numbers of blizzards leave the tent standing? Don't forget 0.",
        "Use the binomial formula for each `k` in `range(limit + 1)`, and add the chances.",
    ],
    solution="Two different counts can't both happen, so their chances add.",
    mistakes=[
        Mistake(
            lambda limit, rolls: binomial(rolls, 1 / 6)[limit] / 6**rolls,
            "Counts exactly, not at most",
            "That is the chance of exactly `limit`. The tent stands fewer blizzards too.",
        ),
        Mistake(
            lambda limit, rolls: binomial(rolls, 1 / 6).cdf(limit - 1),
            BOUNDARY,
            "The tent stands exactly `limit` too. `range(limit)` stops just before it.",
        ),
        Mistake(
            lambda limit, rolls: tent_holds(limit, rolls) - (5 / 6) ** rolls,
            "Leaves out zero",
            "There may be no blizzard at all. Start counting at 0.",
        ),
        Mistake(
            lambda limit, rolls: sum(5 ** (rolls - k) for k in range(limit + 1)) / 6**rolls,
            "Counts only one order",
            "The blizzards can come on different rolls. Multiply by the number of orders.",
        ),
        Mistake(
            lambda limit, rolls: sum(comb(rolls, k) / 6**k for k in range(limit + 1)),
            ADDS,
            "The other rolls must not be blizzards, and each of those has chance 5/6.",
        ),
        Mistake(
            lambda limit, rolls: binomial(rolls, 1 / 2).cdf(limit),
            "Uses the chance of another event",
            "That is the answer for cloud. A blizzard has chance 1/6. Did you change `p` above?",
        ),
    ],
)
def tent_holds(limit, rolls):
    """The chance that this many rolls give no more blizzards than the limit."""
    total = 0
    for k in range(limit + 1):
        total = total + comb(rolls, k) * (1 / 6) ** k * (5 / 6) ** (rolls - k)
    return total


@exercise(
    [(2, 2), (1, 2), (3, 2), (1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (8, 10)],
    hints=[
        "It has not arrived after 3 rolls with chance `weather.sum_of(3).cdf(need - 1)`.",
        "Find that chance before this roll, and after it. Where did the difference go?",
    ],
    solution="The chance of still waiting falls by just the chance that it arrives on this roll.",
    mistakes=[
        Mistake(
            lambda roll, need: 1 - weather.sum_of(roll).cdf(need - 1),
            "Counts earlier arrivals too",
            "That is the chance that it is here by this roll. It may have come earlier.",
        ),
        Mistake(
            lambda roll, need: weather.sum_of(roll).get(need, 0) / 6**roll,
            "Counts exactly, not at least",
            "That is the chance of exactly `need` points. It can arrive with more than it needs.",
        ),
        Mistake(
            lambda roll, need: arrives_on(roll, need + 1),
            BOUNDARY,
            "Exactly `need` points are enough. It is still on its way with `need - 1` or fewer.",
        ),
        Mistake(
            lambda roll, need: int((roll - 1) * weather.mean() < need <= roll * weather.mean()),
            MEAN_HAPPENS,
            "The Yeti does not move 4/3 on every roll. It may come earlier, or later.",
        ),
    ],
    stretch=True,
)
def arrives_on(roll, need):
    """The chance that the Yeti first has the points that it needs on this very roll."""
    waiting_before = weather.sum_of(roll - 1).cdf(need - 1)
    waiting_after = weather.sum_of(roll).cdf(need - 1)
    return waiting_before - waiting_after
