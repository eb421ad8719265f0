"""A model's exact answer, and the exact chances of anything else about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import ceil, sqrt
from typing import Any, TypeVar

from .._checks import quoted
from ..errors import UserError
from ..probability import Distribution
from ..probability.trials import NotExactError
from .editing import plain
from .goes import Trail
from .results import in_order
from .sense import Survey
from .slots import TRAIL, Slots
from .solver import MOST_WORK, Solver, Work
from .vocabulary import Event, Model, Question, Value

T = TypeVar("T")
IMPOSSIBLE = "What is given can never happen, so there is no answer."


@dataclass(frozen=True)
class Answer:
    """All exact. For a chance, `mean` is the chance, as the outcomes are True and False."""

    #: None if the outcomes are words, or are not all known.
    mean: Fraction | None
    variance: Fraction | None
    #: None if only a mean or a spread was asked for.
    weights: dict[Any, int] | None = field(default=None, repr=False, hash=False)
    #: Where outcomes have no end, the one that stands for itself and all above it.
    or_more: int | None = None

    @cached_property
    def outcomes(self) -> Distribution[Any] | None:
        """The chance of each outcome, in order."""
        weights = self.weights
        return Distribution({x: weights[x] for x in in_order(weights)}) if weights else None

    @property
    def chance(self) -> Fraction | None:
        """The answer to a question of chance."""
        return self.mean


def solve(model: Model) -> Answer:
    """The exact answer to a model's question. Raises `NotExactError` if it can't be had."""
    return finished(solving(model))


def finished(work: Work[T]) -> T:
    """Do long work all at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def solving(model: Model, most: int = MOST_WORK) -> Work[Answer]:
    """`solve`, a little at a time."""
    if not isinstance(model, Model):
        raise UserError(f"Give a workshop model, such as from_link(...), not {quoted(model)}.")
    model = plain(model)
    survey, question = Survey(model).check(), model.question
    if question.asks in ("mean", "spread"):
        return (yield from _moments(survey, most))
    about: Any = question.about
    if question.asks == "distribution" and survey.has_until and Slots(survey).only_grows(about):
        return (yield from _open_ended(survey, most))
    weights = yield from _outcomes(Solver(survey, most=most), question)
    if question.asks == "chance":
        yes, no = weights.get(True, 0), weights.get(False, 0)
        return Answer(Fraction(yes, yes + no), Fraction(yes * no, (yes + no) ** 2), weights)
    if any(isinstance(outcome, str) for outcome in weights):
        return Answer(None, None, weights)
    return Answer(*_mean_and_variance(weights), weights)


def charting(model: Model, most: int = MOST_WORK) -> Work[Answer]:
    """The chance of each outcome, whatever the model asks about them."""
    if (model := plain(model)).question.asks != "chance":
        model = replace(model, question=replace(model.question, asks="distribution"))
    return solving(model, most)


def jointly(
    model: Model, reads: Sequence[Value | Event], trail: Trail | None = None, most: int = MOST_WORK
) -> Work[dict[tuple[Any, ...], int]]:
    """The ways to each (first results, *reads), whether or not what is given holds.

    The reads must be parts of the model's question. If the first is a number, its values and
    their ways are only good for a total, a mean and a spread.
    """
    survey = Survey(plain(model)).check()
    solver, first = Solver(survey, trail, most), reads[0]
    is_number = isinstance(first, Value) and not survey.words(first)
    readers = [solver.slots.read_tallied(first) if is_number else solver.slots.read(first)]  # type: ignore[arg-type]
    readers += [solver.slots.read(node) for node in reads[1:]]
    states, _ = yield from solver.run(frozenset().union(*[live for _, live in readers]))
    ways: dict[tuple[Any, ...], int] = {}
    for state, weight in states.items():
        key = state[TRAIL], *[read(state) for read, _ in readers]
        ways[key] = ways.get(key, 0) + weight
    return ways


def _outcomes(
    solver: Solver, question: Question, is_tallied: bool = False, cap: int | None = None
) -> Work[dict[Any, int]]:
    slots = solver.slots
    about: Any = question.about
    use = None if cap is None else ("is", (0, cap - 1))  # Tells apart all that is below the cap.
    read, live = slots.read_tallied(about) if is_tallied else slots.read(about, use)
    holds, needed = slots.read(question.given) if question.given else (None, frozenset())
    states, _ = yield from solver.run(live | needed)
    weights: dict[Any, int] = {}
    for count, (state, weight) in enumerate(states.items(), start=1):
        if holds is None or holds(state):
            outcome = read(state) if cap is None else min(read(state), cap)
            weights[outcome] = weights.get(outcome, 0) + weight
        if not count % 2000:
            yield 0.99
    if not weights:
        raise UserError(IMPOSSIBLE)
    return weights


def _moments(survey: Survey, most: int) -> Work[Answer]:
    weights = yield from _outcomes(Solver(survey, most=most), survey.model.question, True)
    return Answer(*_mean_and_variance(weights))


def _open_ended(survey: Survey, most: int) -> Work[Answer]:
    """A wait has no longest value, so the far tail becomes one outcome."""
    known = yield from _moments(survey, most)
    assert known.mean is not None
    assert known.variance is not None
    if known.variance > 10**12:
        raise NotExactError("There are too many outcomes to list.")
    cap = ceil(known.mean + 5 * sqrt(known.variance)) + 1
    weights = yield from _outcomes(Solver(survey, most=most), survey.model.question, cap=cap)
    is_whole = _mean_and_variance(weights)[0] == known.mean  # So nothing was cut down to the cap.
    return replace(known, weights=weights, or_more=None if is_whole else cap)


def _mean_and_variance(weights: dict[Any, int]) -> tuple[Fraction, Fraction]:
    total = sum(weights.values())
    first = sum([value * weight for value, weight in weights.items()])
    second = sum([value * value * weight for value, weight in weights.items()])
    return Fraction(first, total), Fraction(second * total - first * first, total * total)
