"""What this lesson's experiment draws and counts."""

from summit_odds.climbers.examples import TWENTY
from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_weights
from summit_odds.probability import Distribution


def letters_in(word: str) -> str:
    if "U" not in word:
        return "no U"
    return "U and Q" if "Q" in word else "U but no Q"


u_and_q = ExperimentPlan(
    "u-and-q",
    "Draw a secret",
    Distribution(TWENTY),
    letters_in,
    noun="draw",
    x_title="It has",
    what_if=of_weights(Distribution(TWENTY).map(letters_in), "Draw a secret"),
)
