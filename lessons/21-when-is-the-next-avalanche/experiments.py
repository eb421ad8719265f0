"""What this lesson's experiment draws and counts."""

from fractions import Fraction

from summit_odds.exercises import ExperimentPlan, Worded
from summit_odds.models.vocabulary import Draw, Measure, Model, Question, Share, Spinner
from summit_odds.probability import binomial

SLICES = 288
MANY = 5

days = ExperimentPlan(
    "days",
    "Count the avalanches in a day",
    binomial(SLICES, Fraction(1, SLICES)),
    lambda count: Worded(f"{MANY}+", str(MANY)) if count >= MANY else str(count),
    x_title="Avalanches in the day",
    noun="test",
    what_if=Model(
        (Spinner((Share("avalanche", 1), Share("quiet", SLICES - 1))),),
        (Draw(SLICES),),
        Question("distribution", Measure("count", ("avalanche",))),
        "Avalanches in a day",
    ),
)
