"""What this lesson's experiment draws and counts."""

from summit_odds.cant_stop import stakes
from summit_odds.cant_stop.rolls import MIDDLE
from summit_odds.exercises import ExperimentPlan, Worded
from summit_odds.models import vocabulary as v
from summit_odds.models.ready_made import bust, of_cases

BY_GAIN = (Worded("Bust", "bust"), Worded("One step", "one"), Worded("Two steps", "two"))


def _both_climb(partner: int) -> v.Event:
    """The first die with this one makes a route, and so do the other two."""
    pair = v.Worked(v.Measure("first"), "+", v.Measure("nth", k=partner))
    rest = v.Worked(v.Measure("total"), "-", pair)
    return v.Joined("all", (v.compare(pair, "is", *MIDDLE), v.compare(rest, "is", *MIDDLE)))


_CASES = {"Bust": bust(MIDDLE), "Two steps": v.Joined("any", tuple(map(_both_climb, (2, 3, 4))))}

one_more_roll = ExperimentPlan(
    "one_more_roll",
    "One more roll on 6, 7, 8",
    stakes.steps_gained(MIDDLE),
    BY_GAIN.__getitem__,
    watch="bust",
    noun="replay",
    what_if=of_cases("One more roll on 6, 7, 8", 4, _CASES, "One step"),
)
