"""Lesson 20's functions for the learner to write."""

from summit_odds.exercises import Mistake, exercise
from summit_odds.probability import normal

from .questions import HEIGHT, LOST_SIGN, NO_HALF_STEP, ONE_END, UNSCALED, VARIANCE, WRONG_HALF_STEP


@exercise(
    [(150, 120, 20), (100, 120, 20), (45, 30, 5), (7, 7, 2), (1, 2, 3), (0.5, 0.1, 0.25)],
    hints=["First find the gap from the mean.", "Put brackets round the gap before you divide."],
    solution="The gap from the mean, measured in standard deviations.",
    mistakes=[
        Mistake(
            lambda value, mean, sd: value - mean, UNSCALED, "That is the gap. Divide it by sd."
        ),
        Mistake(
            lambda value, mean, sd: (mean - value) / sd,
            LOST_SIGN,
            "A value above the mean has a positive z-score.",
        ),
        Mistake(
            lambda value, mean, sd: value - mean / sd,
            UNSCALED,
            "Python divides before it subtracts. Use brackets.",
        ),
    ],
)
def z_score(value, mean, sd):
    """How many standard deviations the value is above the mean. Below it, this is negative."""
    return (value - mean) / sd


@exercise(
    [(100, 150, 120, 20), (-1, 1, 0, 1), (130, 140, 120, 20), (20, 28, 30, 5), (3, 3, 2, 4)],
    hints=["`cdf` gives the area to the left of a value.", "Take one area from the other."],
    solution="Take all the area to the left of high, and remove the part to the left of low.",
    mistakes=[
        Mistake(
            lambda low, high, mean, sd: (
                normal(mean, sd).density(high) - normal(mean, sd).density(low)
            ),
            HEIGHT,
            "Those are heights of the curve. Use `cdf` for areas.",
        ),
        Mistake(
            lambda low, high, mean, sd: normal(mean, sd).cdf(high),
            ONE_END,
            "That includes everything below low too.",
        ),
        Mistake(
            lambda low, high, mean, sd: (
                normal(mean, sd**2).cdf(high) - normal(mean, sd**2).cdf(low)
            ),
            VARIANCE,
            "Give `normal` the standard deviation, and not its square.",
        ),
    ],
)
def chance_between(low, high, mean, sd):
    """The chance that a normal result is between low and high."""
    curve = normal(mean, sd)
    return curve.cdf(high) - curve.cdf(low)


def _from(start, n, p):
    return normal(n * p, (n * p * (1 - p)) ** 0.5).at_least(start)


@exercise(
    [(60, 100, 0.5), (25, 100, 0.2), (15, 50, 0.4), (66, 150, 0.4), (40, 400, 0.08)],
    hints=[
        "The mean is `n * p`, and the variance is `n * p * (1 - p)`.",
        "The bar for the count begins half a step below it.",
    ],
    solution="Compare it with `binomial(n, p).at_least(count)`. When does it start to go wrong?",
    mistakes=[
        Mistake(_from, NO_HALF_STEP, "That leaves out half of the first bar."),
        Mistake(
            lambda count, n, p: _from(count + 0.5, n, p),
            WRONG_HALF_STEP,
            "That leaves out all of the first bar. Go half a step the other way.",
        ),
        Mistake(
            lambda count, n, p: normal(n * p, n * p * (1 - p)).at_least(count - 0.5),
            VARIANCE,
            "That uses the variance. Take its square root.",
        ),
    ],
    stretch=True,
)
def curve_at_least(count, n, p):
    """The normal curve's estimate for this many successes or more, with the half step."""
    sd = (n * p * (1 - p)) ** 0.5
    return normal(n * p, sd).at_least(count - 0.5)
