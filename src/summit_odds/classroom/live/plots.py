"""Where the marks go on the teacher's charts. Places run from 0 to 1; the templates draw."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from ...activities.scale import Scale
from ...exercises import Prediction
from ...school.overview import Guesses, Pool

COLUMNS = 50


@dataclass(frozen=True)
class Vote:
    """One round of a prediction's votes: each as it is worded, and as a number if it is one."""

    number: int
    guesses: list[str]
    values: list[float]
    #: How many are left out, as made after seeing the answer.
    late: int


def vote(guesses: Guesses, number: int) -> Vote:
    """The first vote or a later one, without anyone who had already seen the answer."""
    records = guesses.by_learner.values()
    cast = [vars(r) if number == 1 else r.votes.get(str(number)) for r in records]
    made = [each for each in cast if each]
    fair = [
        each
        for r, each in zip(records, cast, strict=True)
        if each and not (each["hindsight"] or r.hindsight)
    ]
    values = [value for each in fair for value in each["value"]]
    return Vote(number, [each["guess"] for each in fair], values, len(made) - len(fair))


@dataclass(frozen=True)
class DotPlot:
    """Numeric guesses stacked in columns, and where the truth lies if that may be shown."""

    scale: Scale
    #: (place, height in the stack from 0)
    dots: list[tuple[float, int]]
    truth: float | None
    beyond: int


def dot_plot(prediction: Prediction, vote: Vote, beside: list[Vote], is_answered: bool) -> DotPlot:
    """A vote's dots, on one scale with those beside it. The scale gives no answer away."""
    truth = [float(prediction.answer)] * is_answered
    values = sorted(value for each in beside for value in each.values)
    low, high = 0.0, 1.0
    if prediction.unit:  # One wild guess must not squash the rest together.
        middle = values[(len(values) - 1) // 2] if values else 0
        high = 5 * max(map(abs, [*truth, middle, 1]))
        low = -high
    shown = [value for value in values if low <= value <= high]
    scale = Scale.over([0, *truth, *shown], percent=not prediction.unit)
    stacks = Counter(round(scale.place(value) * COLUMNS) / COLUMNS for value in vote.values)
    dots = [(place, height) for place, count in stacks.items() for height in range(count)]
    beyond = sum(not scale.low <= value <= scale.high + 1e-9 for value in vote.values)
    return DotPlot(scale, dots, scale.place(truth[0]) if truth else None, beyond)


@dataclass(frozen=True)
class Closing:
    """One outcome's share as each learner's trials are added to the pool."""

    across: Scale
    up: Scale
    pooled: list[tuple[float, float]]
    alone: list[tuple[float, float]]
    exact: float


def closing(pool: Pool, shows_exact: bool = True) -> Closing:
    """The pooled share closing in, among the scatter of each learner's own share."""
    watch = pool.plan.watched
    parts = [(sum(counts.values()), counts.get(watch, 0)) for counts in pool.parts]
    trials = list(accumulate(size for size, _ in parts))
    hits = accumulate(seen for _, seen in parts)
    shares, exact = [seen / size for size, seen in parts], float(pool.plan.chance(watch))
    across = Scale.over([*trials, 20], False)
    up = Scale.over([*shares, min(1, 2 * exact) if shows_exact else 0], True)
    return Closing(
        across,
        up,
        [(across.place(n), up.place(seen / n)) for n, seen in zip(trials, hits, strict=True)],
        [(across.place(n), up.place(share)) for n, share in zip(trials, shares, strict=True)],
        up.place(exact),
    )
