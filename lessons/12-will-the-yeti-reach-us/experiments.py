"""What this lesson's experiment draws and counts."""

from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_faces
from summit_odds.probability import dice
from summit_odds.yeti.weather import DIE

storms = ExperimentPlan(
    "storms",
    "Add up three weather rolls",
    dice(3),
    lambda roll: sum(DIE[face - 1] for face in roll),
    x_title="Total points in three rolls",
    noun="run",
    what_if=of_faces(DIE, "The weather die"),
)
