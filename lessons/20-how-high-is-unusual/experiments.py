"""What this lesson's experiments draw and count."""

from random import Random

from summit_odds.exercises import ExperimentPlan
from summit_odds.probability import Distribution, normal

MEAN, SD = 120, 20
SNOW = normal(MEAN, SD)
#: The rough pole's first and last marks.
LOWEST, HIGHEST = 60, 180


def chance_near(depth: float, width: float) -> float:
    """The chance of a band that has this depth in its middle."""
    return SNOW.cdf(depth + width / 2) - SNOW.cdf(depth - width / 2)


def measured(rng: Random) -> str:
    """One winter's depth, to the nearest millimetre."""
    return f"{rng.gauss(MEAN, SD):.1f} cm"


rough = ExperimentPlan(
    "rough",
    "Measure to the nearest 10 cm",
    Distribution(
        {LOWEST: SNOW.cdf(LOWEST + 5)}
        | {mark: chance_near(mark, 10) for mark in range(LOWEST + 10, HIGHEST, 10)}
        | {HIGHEST: SNOW.at_least(HIGHEST - 5)}
    ),
    x_title="Nearest mark (cm)",
    noun="test",
)
fine = ExperimentPlan(
    "fine",
    "Measure to the nearest millimetre",
    measured,
    watch=f"{MEAN:.1f} cm",
    known=chance_near(MEAN, 0.1),
    noun="test",
)
