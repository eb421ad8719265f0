"""What this lesson's experiments draw and count."""

from collections import Counter

from summit_odds import everest
from summit_odds.everest.endgame import next_sheets
from summit_odds.everest.sheet import Sheet
from summit_odds.exercises import ExperimentPlan, Worded
from summit_odds.models import vocabulary as v
from summit_odds.models.ready_made import makes, of_cases, of_wait
from summit_odds.probability import Distribution, dice

#: Games of this many throws or more are counted together.
LONGEST = 20


def what_happens(throw: tuple[int, ...]) -> str:
    move = everest.best_crossing([5, 6], throw)
    return {(): "Wasted", (5,): "5 goes", (6,): "6 goes", (5, 6): "Both go"}[move]


def lengths(sheet: Sheet) -> Distribution[int]:
    """The throws that best play takes, counted over every run of `LONGEST - 1` throws."""
    playing, ways = Counter({sheet: 216 ** (LONGEST - 1)}), {}
    for throws in range(1, LONGEST):
        later: Counter[Sheet] = Counter()
        for here, runs in playing.items():
            for left, count in next_sheets(here).items():
                later[left] += runs * count // 216
        ways[throws], playing = later.pop((), 0), later
    return Distribution(ways | {LONGEST: playing.total()})


def length_label(throws: int) -> str:
    """Its id has two digits, so that lengths sort as numbers do."""
    return Worded(f"{throws}+" if throws == LONGEST else str(throws), f"{throws:02}")


def _both_go(latest: bool = False) -> v.Event:
    """One die is a 5 or a 6, and one or both of the others make the other number."""
    five, six = (v.compare(v.Measure("count", (n,), latest=latest), ">=", 1) for n in (5, 6))
    eleven = v.compare(v.Measure("total", latest=latest), "is", 11)
    pairs = (five, six), (five, eleven), (six, eleven)
    return v.Joined("any", tuple(v.Joined("all", pair) for pair in pairs))


def _five_and_six() -> tuple[v.Event, v.Step]:
    """When the game ends, and what a throw crosses off. The 5 is harder, so it goes first."""
    open_5, open_6 = (v.compare(v.Named(f"{n}s crossed"), "is", 0) for n in (5, 6))
    cross_5, cross_6 = (v.Change(f"{n}s crossed", "=", v.Fixed(1)) for n in (5, 6))
    only_6 = v.If(makes(6, latest=True), (cross_6,))
    one = v.If(v.Joined("all", (open_5, makes(5, latest=True))), (cross_5,), (only_6,))
    return v.Joined("none", (open_5, open_6)), v.If(_both_go(True), (cross_5, cross_6), (one,))


def _games(sheet: Sheet, title: str, until: v.Event, *crossing: v.Step) -> ExperimentPlan:
    key = "-".join(["throws-for", *map(str, sheet)])
    return ExperimentPlan(
        key,
        title,
        lengths(sheet),
        length_label,
        noun="game",
        what_if=of_wait(title, 3, until, *crossing),
    )


only_12 = _games((12,), "Throws to finish, with only 12 open", makes(12, latest=True))
only_11 = _games((11,), "Throws to finish, with only 11 open", makes(11, latest=True))
five_and_six = _games((5, 6), "Throws to finish, with 5 and 6 open", *_five_and_six())
POOLED = {(12,): only_12, (11,): only_11, (5, 6): five_and_six}
one_throw = ExperimentPlan(
    "one-throw",
    "One throw at 5 and 6",
    dice(3),
    what_happens,
    x_title="Result",
    noun="throw",
    what_if=of_cases(
        "One throw at 5 and 6",
        3,
        {"Both go": _both_go(), "5 goes": makes(5), "6 goes": makes(6)},
        "Wasted",
    ),
)
