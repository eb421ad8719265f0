"""Plotly figures that show why some routes are safer than others."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product

import plotly.graph_objects as go

from summit_odds import cant_stop
from summit_odds.cant_stop import Position
from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.cant_stop.odds import next_guide_chances
from summit_odds.probability import describe, percent

from ..base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, WASH, figure
from ..base.markup import counted, listed

ROUTE_AXIS = {"dtick": 1, "range": [1.4, 12.6], "tickangle": 0}


def route_chart(marked: Iterable[int] = ()) -> go.Figure:
    """Each route's chance of being offered, beside its length."""
    routes, marked = list(REAL_BOARD.routes), {REAL_BOARD.checked(route) for route in marked}
    chances = [cant_stop.route_chance(route) for route in routes]
    lengths = [REAL_BOARD.lengths[route] for route in routes]
    offered = go.Bar(
        name="Chance a roll offers it" + " (yours striped)" * bool(marked),
        x=routes,
        y=[float(chance) for chance in chances],
        hovertext=[f"Route {r}: {describe(c, 1296)}" for r, c in zip(routes, chances, strict=True)],
        marker={
            "color": BLUE,
            "pattern": {"shape": ["/" * (r in marked) for r in routes], "solidity": 0.75},
        },
    )
    steps = go.Scatter(
        name="Length",
        x=routes,
        y=lengths,
        yaxis="y2",
        hovertext=[f"Route {r}: {n} steps" for r, n in zip(routes, lengths, strict=True)],
        mode="lines+markers",
        marker={"color": ORANGE, "size": 9, "symbol": "diamond"},
    )
    return figure(
        "The routes that come up most often are also the longest",
        offered,
        steps,
        x_title="Route",
        y_title="Chance per roll",
        x=ROUTE_AXIS,
        y=PERCENT_AXIS | {"range": [0, 0.7]},
        yaxis2={
            "title": {"text": "Steps"},
            "overlaying": "y",
            "side": "right",
            "range": [0, 14],
            "tickmode": "linear",
            "dtick": 2,
            "showgrid": False,
            "fixedrange": True,
        },
    )


def triples_chart(position: Position | None = None) -> go.Figure:
    """All 165 sets of three routes, ranked, with those that the guides can still make marked."""
    guides = sorted(position.guides) if position else []
    triples, chances, labels = _ranking()
    yours = [n for n, triple in enumerate(triples) if guides and set(guides) <= set(triple)]
    if position:
        yours = [n for n in yours if not set(triples[n]) & (position.closed | position.summits)]
    finding = (
        f"Of all 165 triples, {listed(triples[0])} is the safest; "
        f"the riskiest bust {chances[-1] / chances[0]} times as often"
    )
    notes = []
    if len(guides) == 3:
        [place] = yours
        safer = sum(chance < chances[place] for chance in chances)
        beaten = f"{safer} of the 165 triples {'is' if safer == 1 else 'are'} safer than"
        finding = f"{beaten if safer else 'None of the 165 triples is safer than'} {listed(guides)}"
        text = f"<b>{', '.join(map(str, guides))}</b>: {percent(chances[place])}"
        side, rise = (45, -42) if place < 50 else (-55, -42) if place < 155 else (-90, -8)
        notes = [{"x": place + 1, "y": float(chances[place]), "text": text, "ax": side, "ay": rise}]
    elif yours:
        low, high = percent(chances[yours[0]]), percent(chances[yours[-1]])
        finding = f"Triples that include {listed(guides)} bust from {low} to {high} of the time"
    every = go.Scatter(
        name="All triples, with no guide on a top step",
        x=list(range(1, 166)),
        y=[float(chance) for chance in chances],
        hovertext=labels,
        mode="lines",
        line={"color": BLUE, "shape": "hvh"},
        fill="tozeroy",
        fillcolor=WASH,
    )
    marked = go.Scatter(
        name="Yours" if len(guides) == 3 else "Still open to you",
        x=[n + 1 for n in yours],
        y=[float(chances[n]) for n in yours],
        hovertext=[labels[n] for n in yours],
        mode="markers",
        marker={"color": ORANGE, "size": 13 if len(guides) == 3 else 8, "symbol": "diamond"},
    )
    return figure(
        finding,
        every,
        marked,
        x_title="Place in the ranking, safest first",
        y_title="Bust chance",
        x={"range": [-3, 169], "zeroline": False},
        y=PERCENT_AXIS | {"range": [0, 0.68]},
        annotations=notes,
        showlegend=True,
    )


def third_guide_chart(position: Position) -> go.Figure:
    """The bust chance for each place that the third guide could go, or could have gone."""
    placed = list(position.guides)
    first_two = Position(
        {route: position.guides[route] for route in placed[:2]}, position.camps, position.closed
    )
    chances = next_guide_chances(first_two) if len(placed) >= 2 else {}
    if len(placed) == 3:
        chances[placed[2]] = position.bust_chance()
    if chances:
        best = [route for route in sorted(chances) if chances[route] == min(chances.values())]
        finding = (
            f"With guides on {listed(sorted(placed[:2]))}, the safest third route is "
            f"{listed(best, 'or')}: {percent(chances[best[0]])}"
        )
        notes = []
    else:
        finding = "The third guide decides how risky the rest of the turn is"
        text = "No route is left for it." if len(placed) == 2 else "Place two guides to compare."
        notes = [{"text": text, "x": 7, "y": 0.3, "showarrow": False}]
    routes = sorted(chances)
    bars = go.Bar(
        x=routes,
        y=[float(chances[route]) for route in routes],
        text=[f"{'yours<br>' * (r in placed)}{percent(chances[r])}" for r in routes],
        textposition="outside",
        cliponaxis=False,
        hovertext=[f"Third guide on {r}: {describe(chances[r], 1296)}" for r in routes],
        marker={"color": [ORANGE if route in placed else BLUE for route in routes]},
    )
    top = max(0.6 * (not chances), 0.05, 1.25 * float(max(chances.values(), default=0)))
    return figure(
        finding,
        bars,
        x_title="Route of the third guide",
        y_title="Bust chance",
        x=ROUTE_AXIS,
        y=PERCENT_AXIS | {"range": [0, top]},
        annotations=notes,
    )


def survival_chart(position: Position, rolls: int = 5) -> go.Figure:
    """The chance of lasting each number of rolls, with one of them picked out."""
    chance = cant_stop.survival_chance(position, rolls)
    counts = range(1, max(20, rolls) + 1)
    chances = [cant_stop.survival_chance(position, count) for count in counts]
    bars = go.Bar(
        x=list(counts),
        y=[float(chance) for chance in chances],
        hovertext=[
            f"({chances[0]})^{count}: {describe(chance)}"
            for count, chance in zip(counts, chances, strict=True)
        ],
        marker={"color": [ORANGE if count == rolls else BLUE for count in counts]},
    )
    return figure(
        f"At these odds, the chance of lasting {counted(rolls, 'roll')} is {percent(chance)}",
        bars,
        x_title="Rolls in a row",
        y_title="Chance of no bust",
        y=PERCENT_AXIS | {"range": [0, 1.05]},
        annotations=[
            {"x": rolls, "y": float(chance), "text": percent(chance), "ax": 34, "ay": -22}
        ],
    )


def bust_grid(position: Position) -> go.Figure:
    """Every roll as one cell, with the busts picked out."""
    busts = set(position.busting_rolls())
    pairs = list(product(range(1, position.board.sides + 1), repeat=2))
    cells = [[int(first + last in busts) for last in pairs] for first in pairs]
    return roll_grid(
        f"{len(busts):,} of the {position.board.rolls:,} rolls bust: the solid orange cells",
        cells,
        {"safe": "rgba(133,145,160,0.22)", "bust": ORANGE},
    )


def roll_grid(finding: str, cells: list[list[int]], kinds: dict[str, str]) -> go.Figure:
    """A cell for each roll of four dice. Each holds an index into `kinds` (name: colour)."""
    sides = round(len(cells) ** 0.5)
    labels = [f"{a} {b}" for a, b in product(range(1, sides + 1), repeat=2)]
    names, count = list(kinds), len(kinds)
    heatmap = go.Heatmap(
        x=labels,
        y=labels,
        z=cells,
        zmin=-0.5,
        zmax=count - 0.5,
        hovertext=[[names[cell] for cell in row] for row in cells],
        hovertemplate="Roll %{y} %{x}: %{hovertext}<extra></extra>",
        colorscale=[[(n + e) / count, c] for n, c in enumerate(kinds.values()) for e in (0, 1)],
        showscale=False,
        xgap=1,
        ygap=1,
    )
    axis = {
        "type": "category",
        "tickvals": labels[::sides],
        "showgrid": False,
        "constrain": "domain",
        "tickcolor": GREY,
        "ticks": "outside",
    }
    return figure(
        finding,
        heatmap,
        x_title="Third and fourth dice",
        y_title="First and second dice",
        x=axis,
        y=axis | {"autorange": "reversed", "scaleanchor": "x"},
        height=390,
    )


@cache
def _ranking() -> tuple[list[tuple[int, ...]], list[Fraction], list[str]]:
    triples = cant_stop.triples()
    labels = [f"{listed(routes)}: {describe(chance, 1296)}" for routes, chance in triples.items()]
    return list(triples), list(triples.values()), labels
