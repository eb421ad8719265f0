"""Plotly figures for Shut the Box: every position's chance, and one game's ups and downs."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations

import plotly.graph_objects as go

from summit_odds.probability import describe, percent
from summit_odds.shut_the_box import win_chance
from summit_odds.shut_the_box.tiles import ALL_TILES, Tiles, checked_tiles

from ..base.figures import BLUE, ORANGE, PERCENT_AXIS, figure
from ..base.markup import listed

RULE_NAMES = {False: "Always two dice", True: "With the one-die option"}


def positions_chart(
    tiles: Iterable[int] = ALL_TILES, *, one_die: bool = False, lost: bool = False
) -> go.Figure:
    """The chance of winning from every set of open tiles, with these tiles marked."""
    here = checked_tiles(tiles)
    chance = win_chance(here, one_die=one_die)
    totals, chances, labels = _positions(one_die)
    better = sum(other > float(chance) for other in chances)
    finding = f"{better} of the {len(chances)} unfinished positions have a better chance than yours"
    if lost:
        finding = f"Before the last throw, {finding.replace('have', 'had')}"
    return figure(
        finding if here else "The box is shut: no position is better",
        go.Scatter(
            name="Every position",
            x=totals,
            y=chances,
            hovertext=labels,
            mode="markers",
            marker={"color": BLUE, "size": 5, "opacity": 0.55},
        ),
        go.Scatter(
            name="Yours",
            x=[sum(here)],
            y=[float(chance)],
            hovertext=[_label(here, chance)],
            mode="markers",
            marker={"color": ORANGE, "size": 15, "symbol": "diamond"},
        ),
        x_title="Total of the open tiles",
        y_title="Chance of winning (exact)",
        y=PERCENT_AXIS,
    )


def game_chart(positions: Sequence[Tiles], lost: bool) -> go.Figure:
    """The chance of winning after each throw of a game, under both rules."""
    lines, now = [], []
    for one_die, name in RULE_NAMES.items():
        chances = [win_chance(tiles, one_die=one_die) for tiles in positions]
        labels = [_label(*each) for each in zip(positions, chances, strict=True)]
        now.append(percent(chances[-1]))
        lines.append(
            go.Scatter(
                name=name,
                x=list(range(len(chances) + lost)),
                y=[*map(float, chances), *[0] * lost],
                hovertext=[*labels, *["Stuck"] * lost],
                mode="lines+markers",
                line={"dash": "dash" if one_die else "solid"},
                marker={"size": 9, "symbol": "diamond" if one_die else "circle"},
            )
        )
    lead = "Before the last throw, the chance was" if lost else "The chance of winning is"
    return figure(
        f"{lead} {now[0]} on two dice, and {now[1]} with the one-die option"
        if positions[-1]
        else "The box is shut",
        *lines,
        x_title="Throws made",
        y_title="Chance of winning (exact)",
        x={"dtick": 1, "range": [-0.3, max(5, len(positions)) + 0.3], "zeroline": False},
        y=PERCENT_AXIS | {"range": [0, 1.15 * max(0.1, *lines[1].y)]},
    )


@cache
def _positions(one_die: bool) -> tuple[list[int], list[float], list[str]]:
    positions = [tiles for size in ALL_TILES for tiles in combinations(ALL_TILES, size)]
    chances = [win_chance(tiles, one_die=one_die) for tiles in positions]
    labels = [_label(*each) for each in zip(positions, chances, strict=True)]
    return [sum(tiles) for tiles in positions], [float(chance) for chance in chances], labels


def _label(tiles: Tiles, chance: Fraction) -> str:
    return f"Open {listed(tiles) or 'none'}: {describe(chance)}"
