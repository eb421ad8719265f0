"""The workshop's charts: trials against exact chances, and the answer against a slider."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

import plotly.graph_objects as go

from summit_odds.errors import UserError
from summit_odds.models import Answer, Model, Tally
from summit_odds.models.answering import solving
from summit_odds.models.bars import gathered
from summit_odds.models.editing import is_plain
from summit_odds.models.games.worth import valuing
from summit_odds.models.phrases import phrase
from summit_odds.models.results import written
from summit_odds.models.sentences import sliding
from summit_odds.models.simulation import simulating
from summit_odds.models.solver import MOST_WORK, Work
from summit_odds.models.vocabulary import Number, Slider, part_at, put
from summit_odds.models.wording import decimal, figure_of, number
from summit_odds.probability import Estimate, describe, percent
from summit_odds.probability.exact import simplest
from summit_odds.probability.trials import NotExactError

from ..base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, figure, plain
from ..base.markup import counted
from ..teaching.frequency_charts import usual_range

MOST_POINTS = 60
#: Trials for a slider's value whose answer can't be had exactly.
TRIALS = 2000


def bars(model: Model, tally: Tally, exact: Answer | None) -> go.Figure:
    """Each outcome's share of the trials, under its exact chance and the band that luck allows."""
    is_chance, trials = model.question.asks == "chance", tally.trials
    weights = exact.outcomes if exact and exact.outcomes else {}
    rows = gathered(tally.counts, weights, exact.or_more if exact else None, is_chance)
    labels = [plain(row.label) for row in rows]
    traces = [
        go.Bar(
            name="Trials",
            x=labels,
            y=[row.count / (trials or 1) for row in rows],
            hovertext=[describe(row.count, trials) if trials else "" for row in rows],
            marker={"color": [BLUE, GREY] if is_chance else BLUE},
        )
    ]
    most = max(rows, key=lambda row: row.count)
    is_tie = sum(row.count == most.count for row in rows) > 1
    lead = "there is a tie for most" if is_tie else f"“{most.label}” has come up most"
    finding = f"After {counted(trials, 'trial')}, {lead}" if trials else "The exact chances"
    if weights:
        chances = [float(row.chance) for row in rows]
        bands = [usual_range(trials, each) if trials else (each, each) for each in chances]
        traces.append(
            go.Scatter(
                name="Exact, and where 95% of runs end",
                x=labels,
                y=chances,
                hovertext=[describe(row.chance) for row in rows],
                mode="markers",
                marker={"color": ORANGE, "symbol": "diamond", "size": 11 if len(rows) < 20 else 7},
                error_y={
                    "array": [max(0, b[1] - p) for b, p in zip(bands, chances, strict=True)],
                    "arrayminus": [max(0, p - b[0]) for b, p in zip(bands, chances, strict=True)],
                    "width": 14 if len(rows) < 6 else 2,
                },
            )
        )
        if trials:
            inside = sum(
                a <= row.count / trials <= b for row, (a, b) in zip(rows, bands, strict=True)
            )
            many = "Every bar ends" if inside == len(rows) else f"{inside} of {len(rows)} bars end"
            finding = f"{many} within the band that luck allows"
    about = "Did it happen?" if is_chance else phrase(model, ("question", "about"))
    return figure(
        finding,
        *traces,
        x_title=plain(_capital(about if len(about) < 50 else about[:48] + "…")),
        y_title="Share of trials",
        x={"type": "category"},
        y=PERCENT_AXIS if max(row.count for row in rows) > trials / 20 else {"tickformat": ".1%"},
        showlegend=bool(weights),
        height=240,
    )


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(frozen=True)
class Point:
    """The answer at one of a slider's values."""

    at: Number
    answer: Fraction | float | Estimate


def notches(model: Model, slider: Slider) -> tuple[Number, list[Number]]:
    """A slider's step, and the values at which its answer is charted."""
    now, span = part_at(model, slider.path), slider.high - slider.low
    if all(type(each) is int for each in (slider.low, slider.high)) and (
        span > 1 and type(now) is int
    ):
        stride = -(-span // MOST_POINTS)
        return 1, [*range(int(slider.low), int(slider.high), int(stride)), slider.high]
    step = Fraction(span, 20)
    return step, [simplest(slider.low + step * place) for place in range(21)]


def curve(model: Model, rng: Random) -> Work[list[Point]]:
    """The answer along a slider. A value at which the model has no answer is left out."""
    assert model.slider
    points, values = [], notches(model, model.slider)[1]
    for place, value in enumerate(values):
        try:
            work = _answer_at(
                put(model, model.slider.path, value), rng, "rule" in model.slider.path
            )
            while True:
                next(work)
                yield place / len(values)
        except StopIteration as end:
            points += [Point(value, end.value)] * (end.value is not None)
        except UserError:
            pass
        yield place / len(values)
    return points


def _answer_at(
    model: Model, rng: Random, by_rule: bool
) -> Work[Fraction | float | Estimate | None]:
    try:
        if not is_plain(model):
            return (yield from valuing(model, by_rule, MOST_WORK // 10)).answer.mean
        return figure_of(model, (yield from solving(model, MOST_WORK // 10)))
    except NotExactError:
        if not is_plain(model):
            return None  # Best play can't be simulated.
        tally = Tally()
        yield from simulating(model, TRIALS, rng, tally)
        return tally.estimate(model.question.asks)


def against_slider(model: Model, points: list[Point]) -> go.Figure:
    """The answer against the number that slides."""
    assert model.slider
    asks, path = model.question.asks, model.slider.path
    name = {"chance": "chance", "spread": "spread"}.get(asks, "mean")
    name = "expected gain" if model.game and asks == "mean" else name
    write: Any = percent if asks == "chance" else decimal
    label = next((each.label for each in sliding(model) if each.path == path), "The number")
    exact = [(p.at, p.answer) for p in points if not isinstance(p.answer, Estimate)]
    rough = [(p.at, p.answer) for p in points if isinstance(p.answer, Estimate)]
    traces = [
        go.Scatter(
            name="Exact",
            x=[float(at) for at, _ in exact],
            y=[float(value) for _, value in exact],
            hovertext=[f"{written(at)}: {_said(asks, value)}" for at, value in exact],
            mode="lines+markers",
            line={"color": ORANGE},
        ),
        go.Scatter(
            name="Simulated",
            x=[float(at) for at, _ in rough],
            y=[each.value for _, each in rough],
            hovertext=[f"{written(at)}: {each}" for at, each in rough],
            mode="markers",
            marker={"color": BLUE, "symbol": "circle-open"},
            error_y={
                "array": [min(each.high - each.value, 1e300) for _, each in rough],
                "arrayminus": [min(each.value - each.low, 1e300) for _, each in rough],
            },
        ),
    ]
    ends = [
        f"{'about ' * isinstance(p.answer, Estimate)}{write(getattr(p.answer, 'value', p.answer))}"
        f" at {written(p.at)}"
        for p in (points[0], points[-1])
    ]
    now = float(part_at(model, path))
    here = {"type": "line", "x0": now, "x1": now, "y0": 0, "y1": 1, "yref": "paper"}
    return figure(
        f"The {name} goes from {ends[0]} to {ends[1]}",
        *(trace for trace in traces if len(trace.x)),
        x_title=plain(label),
        y_title=f"The {name}",
        y=PERCENT_AXIS if asks == "chance" else {},
        shapes=[here | {"line": {"color": GREY, "dash": "dot"}}],
        showlegend=bool(rough),
        height=240,
    )


def _said(asks: str, value: Fraction | float) -> str:
    if isinstance(value, float):
        return f"≈ {decimal(value)}"
    return describe(value) if asks == "chance" else number(value, in_full=True)
