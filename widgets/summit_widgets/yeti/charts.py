"""Plotly figures of the danger and of the weather."""

from collections.abc import Sequence
from fractions import Fraction

import plotly.graph_objects as go

from summit_odds.probability import describe, percent
from summit_odds.yeti import total_points
from summit_odds.yeti.weather import Die

from ..base.figures import BLUE, ORANGE, PERCENT_AXIS, figure
from ..base.markup import counted


def waiting_chart(where: str, chances: Sequence[Fraction]) -> go.Figure:
    """The chance of an attack on one cell, as the rolls go by."""
    rolls = list(range(1, len(chances) + 1))
    bars = go.Bar(
        name="Exact chance",
        x=rolls,
        y=[float(chance) for chance in chances],
        text=[percent(chance) for chance in chances],
        hovertext=[describe(chance, 6**n) for n, chance in zip(rolls, chances, strict=True)],
        marker={"color": ORANGE},
    )
    return figure(
        f"Waiting at {where} for {len(chances)} rolls, "
        f"the chance of an attack is {percent(chances[-1])}",
        bars,
        x_title="Weather rolls",
        y_title="Chance of an attack by then",
        x={"dtick": 1},
        y=PERCENT_AXIS | {"range": [0, 1]},
    )


def points_chart(rolls: int, die: Die) -> go.Figure:
    """How far the die takes the Yeti in that many rolls."""
    totals = total_points(rolls, die)
    bars = go.Bar(
        name="Exact chance",
        x=list(totals),
        y=[ways / totals.total for ways in totals.values()],
        hovertext=[describe(ways, totals.total) for ways in totals.values()],
        marker={"color": BLUE},
    )
    spread = (
        f"anything from {min(totals)} to {max(totals)}" if len(totals) > 1 else "no other total"
    )
    return figure(
        f"In {counted(rolls, 'roll')} the Yeti's mean is {totals.mean()} points, "
        f"and it can get {spread}",
        bars,
        x_title="Total points",
        y_title="Chance",
        x={"dtick": 1},
        y=PERCENT_AXIS,
    )
