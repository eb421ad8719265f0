"""What this lesson's experiments draw and count."""

from summit_odds import everest
from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import makes, of_cases
from summit_odds.models.vocabulary import Joined, Measure, compare
from summit_odds.probability import dice


def six_or_seven(throw: tuple[int, ...]) -> str:
    totals = {total for split in everest.splits(throw) for total in split}
    if 6 in totals:
        return "Both" if 7 in totals else "6 only"
    return "7 only" if 7 in totals else "Neither"


def kind(throw: tuple[int, ...]) -> str:
    return ["Three alike", "A pair", "All different"][len(set(throw)) - 1]


_MADE = {"Both": Joined("all", (makes(6), makes(7))), "6 only": makes(6), "7 only": makes(7)}
_ALIKE = {
    "Three alike": compare(Measure("most"), "is", 3),
    "A pair": compare(Measure("most"), "is", 2),
}

rivals = ExperimentPlan(
    "six-or-seven",
    "6 against 7",
    dice(3),
    six_or_seven,
    x_title="What it can make",
    noun="throw",
    what_if=of_cases("6 against 7", 3, _MADE, "Neither"),
)
kinds = ExperimentPlan(
    "kinds",
    "Which kind of throw?",
    dice(3),
    kind,
    x_title="Kind",
    noun="throw",
    what_if=of_cases("Which kind of throw?", 3, _ALIKE, "All different"),
)
