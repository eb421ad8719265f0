"""What this lesson's experiments draw and count."""

from summit_odds.cant_stop.rolls import busts
from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import bust, of_bust, of_cases
from summit_odds.models.vocabulary import Joined
from summit_odds.probability import dice

RACERS = {"Ana": (6, 7, 8), "Ben": (2, 3, 12)}
RIVALS = ((5, 6, 7), (4, 6, 8))


def who_busts(roll: tuple[int, ...]) -> str:
    """Which of the two rival triples a roll would bust."""
    out = [routes for routes in RIVALS if busts(roll, routes)]
    return f"Only {', '.join(map(str, out[0]))}" if len(out) == 1 else "Both" if out else "Neither"


ben_busts = ExperimentPlan(
    "ben_busts",
    "How often does Ben bust on 2, 3, 12?",
    dice(4),
    lambda roll: "Bust" if busts(roll, RACERS["Ben"]) else "Safe",
    watch="Bust",
    what_if=of_bust(RACERS["Ben"]),
)

# Retired, but classes have its counts.
rivals = ExperimentPlan(
    "who_busts",
    "5, 6, 7 against 4, 6, 8",
    dice(4),
    who_busts,
    x_title="Who busts",
    batches=(1, 100, 10_000),
    what_if=of_cases(
        "5, 6, 7 against 4, 6, 8",
        4,
        {
            "Both": Joined("all", tuple(map(bust, RIVALS))),
            "Only 5, 6, 7": bust(RIVALS[0]),
            "Only 4, 6, 8": bust(RIVALS[1]),
        },
        "Neither",
    ),
)
