"""What this lesson's experiment draws and counts."""

from summit_odds.cant_stop.rolls import Roll, offered
from summit_odds.exercises import ExperimentPlan, Worded
from summit_odds.models.vocabulary import Die, Draw, Measure, Model, Question, Shows
from summit_odds.probability import dice

#: By whether a roll offers 6, and whether it offers 8.
GROUPS = {
    (True, True): Worded("6 and 8", "both"),
    (True, False): Worded("6 only", "six"),
    (False, True): Worded("8 only", "eight"),
    (False, False): Worded("Neither", "neither"),
}


def group(roll: Roll) -> Worded:
    """Which of routes 6 and 8 a roll offers."""
    return GROUPS[6 in offered(roll), 8 in offered(roll)]


six_and_eight = ExperimentPlan(
    "six_and_eight",
    "Does the roll offer 6? Does it offer 8?",
    dice(4),
    group,
    x_title="Routes offered",
    what_if=Model(
        (Die(),),
        (Draw(4),),
        Question("chance", Shows(Measure("pair", (8,))), given=Shows(Measure("pair", (6,)))),
        "Route 8, given route 6",
    ),
)
