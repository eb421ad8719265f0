"""What this lesson's experiment draws and counts."""

from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_dice
from summit_odds.probability import die

hundred = ExperimentPlan(
    "hundred",
    "Add up 100 dice, and round to the nearest 25",
    die(6).sum_of(100),
    lambda total: 25 * round(total / 25),
    x_title="Total of 100 dice, to the nearest 25",
    what_if=of_dice(100),
)
