"""What this lesson's experiments draw and count, and the dice and rules that it compares."""

from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_faces
from summit_odds.probability import dice

#: Two weather dice with a mean of 1.
DICE = {"Steady": (0, 1, 1, 1, 1, 2), "Wild": (0, 0, 0, 0, 3, 3)}
ROLLS = 3
#: Where to stop on 6, 7, 8. No two rules have closer means.
RULES = (12, 23)


def _nights(name: str) -> ExperimentPlan:
    return ExperimentPlan(
        name.lower(),
        f"Three rolls of the {name} die",
        dice(ROLLS),
        lambda roll: sum(DICE[name][face - 1] for face in roll),
        x_title="The Yeti's steps in one night",
        noun="run",
        what_if=of_faces(DICE[name], f"The {name} die", ROLLS),
    )


steady, wild = map(_nights, DICE)
