"""Lesson 21's functions for the learner to write."""

from math import exp, factorial

from summit_odds.exercises import Mistake, Worded, exercise

from .questions import COMPLEMENT, EVEN, NO_FACTORIAL, RATE_FOR_WAIT


@exercise(
    [(2, 3), (0, 1), (1, 0.5), (3, 2), (4, 0.61), (10, 7.5)],
    hints=["`exp(-mean)` is the chance of no events.", "Multiply by a power, and divide by k!."],
    solution="Each chance is the one before, times the mean, divided by k.",
    mistakes=[
        Mistake(lambda k, mean: exp(-mean) * mean**k, NO_FACTORIAL, "Divide by `factorial(k)`."),
        Mistake(
            lambda k, mean: exp(-mean) * k**mean / factorial(k),
            Worded("Swaps the mean and the count", "swapped"),
            "The power is the mean to the power k, and not k to the power of the mean.",
        ),
    ],
)
def poisson_chance(k, mean):
    """The chance of exactly k random events, when you expect this mean number."""
    return exp(-mean) * mean**k / factorial(k)


@exercise(
    [(2, 0.25), (1, 1), (0.5, 3), (0, 2), (3, 2), (10, 0.05)],
    hints=["How many events do you expect in that time?", "First find the chance of none."],
    solution="The next event comes within the time unless that time has no events at all.",
    mistakes=[
        Mistake(
            lambda time, rate: exp(-rate * time),
            COMPLEMENT,
            "That is the chance of a longer wait. Take it from 1.",
        ),
        Mistake(
            lambda time, rate: 1 - exp(-time / rate),
            RATE_FOR_WAIT,
            "You have the rate, and not the mean wait. Multiply by it.",
        ),
        Mistake(
            lambda time, rate: rate * time,
            EVEN,
            "That is the expected count, which can be more than 1. Find the chance of none first.",
        ),
    ],
)
def chance_within(time, rate):
    """The chance that the next random event comes within this time."""
    return 1 - exp(-rate * time)


@exercise(
    [[109, 65, 22, 3, 1], [5, 5], [10], [2, 0, 2], [18, 14, 6, 2], [1, 4, 6, 5, 3, 1]],
    hints=[
        "The number of events is the sum of `k * record[k]`, for each `k` in `range(len(record))`.",
        "Divide by the number of periods to get the mean. Then use the Poisson chance of 0.",
    ],
    solution="For the horses, the model expects 108.7 reports with no deaths. There were 109.",
    mistakes=[
        Mistake(
            lambda record: record[0],
            Worded("Gives the data in place of the model", "data"),
            "That is how many were quiet. How many does the model expect?",
        ),
        Mistake(
            lambda record: exp(-sum(k * times for k, times in enumerate(record)) / sum(record)),
            Worded("Gives a chance in place of a count", "chance"),
            "That is the chance for one period. Multiply it by the number of periods.",
        ),
    ],
    stretch=True,
)
def expected_quiet(record):
    """How many of these periods the Poisson model expects to have no events."""
    events = sum([k * record[k] for k in range(len(record))])
    return sum(record) * exp(-events / sum(record))
