"""What this lesson's experiment draws and counts."""

from summit_odds.cant_stop.rolls import busts
from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_bust
from summit_odds.probability import dice

middle = ExperimentPlan(
    "busts",
    "Busts on 6, 7, 8",
    dice(4),
    lambda roll: "bust" if busts(roll) else "safe",
    watch="bust",
    batches=(1, 20, 1000),
    theory=True,
    what_if=of_bust(),
)
