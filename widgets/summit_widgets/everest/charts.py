"""Plotly figures for Everest: which numbers are hard, and how long best play takes."""

from collections.abc import Iterable
from functools import partial

import plotly.graph_objects as go

from summit_odds import everest
from summit_odds._checks import whole_number
from summit_odds.everest.odds import fewest_dice
from summit_odds.everest.sheet import NUMBERS, checked_sheet, full_sheet
from summit_odds.everest.throws import THROWS
from summit_odds.probability import describe, percent

from ..base.figures import BLUE, GREEN, ORANGE, PERCENT_AXIS, figure
from ..base.markup import counted

#: By the fewest dice that make a number: its name, colour and pattern.
DICE_USED = {
    1: ("One die", BLUE, ""),
    2: ("Needs two", GREEN, "/"),
    3: ("Needs all three", ORANGE, "."),
}
#: Lengths rarer than this are left off a chart.
RARE = 0.0005


def number_chart(sheet: Iterable[int] = NUMBERS) -> go.Figure:
    """The throws that can make each open number, by how many dice it takes."""
    numbers = sorted(set(checked_sheet(sheet))) or list(NUMBERS)
    ways = {n: THROWS.map(partial(fewest_dice, n)) for n in numbers}
    chances = {n: everest.number_chance(n) for n in numbers}
    bars = [
        go.Bar(
            name=name,
            x=numbers,
            y=[ways[n].get(size, 0) for n in numbers],
            hovertext=[
                f"{name}: {ways[n].get(size, 0)}<br>{n} in all: {describe(chances[n], 216)}"
                for n in numbers
            ],
            marker={"color": colour, "pattern": {"shape": pattern, "solidity": 0.8}},
            width=0.8,
        )
        for size, (name, colour, pattern) in DICE_USED.items()
    ]
    hardest, *_, easiest = sorted(numbers * 2, key=chances.__getitem__)
    which = "number" if len(numbers) == len(NUMBERS) else "open number"
    finding = f"The hardest {which} is {hardest} ({percent(chances[hardest])})"
    if easiest != hardest:
        finding += f", and the easiest is {easiest} ({percent(chances[easiest])})"
    return figure(
        finding,
        *bars,
        x_title="Number",
        y_title="Throws out of 216 (exact)",
        x={"dtick": 1, "range": [0.4, 12.6], "tickangle": 0},
        y={"range": [0, 182]},
        barmode="stack",
        legend_traceorder="normal",
        annotations=[
            {"x": n, "y": int(c * 216), "text": str(c * 216), "showarrow": False, "yshift": 9}
            for n, c in chances.items()
        ],
    )


def shown_lengths(sheet: Iterable[int], taken: int | None) -> dict[int, float]:
    """The chances of the lengths worth drawing, and of `taken`, however rare."""
    chances = everest.length_chances(sheet)
    lengths = {length for length, chance in chances.items() if chance > RARE}
    return {length: chances.get(length, 0) for length in sorted(lengths | {taken or min(lengths)})}


def comparison(sheet: Iterable[int], taken: int) -> str:
    """How a finished game stands against best play."""
    chances = everest.length_chances(sheet)
    quicker = sum(chance for length, chance in chances.items() if length < taken)
    slower = sum(chance for length, chance in chances.items() if length > taken)
    return (
        f"Best play beats {counted(taken, 'throw')} in {_share(quicker)} of games, "
        f"and takes longer in {_share(slower)}"
    )


def length_chart(sheet: Iterable[int] = full_sheet(), taken: int | None = None) -> go.Figure:
    """How many throws best play takes from a sheet, with a game of `taken` throws marked."""
    numbers = checked_sheet(sheet)
    if taken is not None:
        whole_number(taken, "The throws taken", 1, 100_000)
    chances = shown_lengths(numbers, taken)
    bars = go.Bar(
        name="Best play",
        x=list(chances),
        y=list(chances.values()),
        hovertext=[f"{counted(n, 'throw')}: {_share(c)} (solver)" for n, c in chances.items()],
        marker={"color": [ORANGE if length == taken else BLUE for length in chances]},
        width=0.85,
    )
    average = f"Best play clears the sheet in {everest.expected_throws(numbers):.2f} throws"
    return figure(
        comparison(numbers, taken) if taken else f"{average} on average",
        bars,
        x_title="Throws to clear the sheet",
        y_title="Share of games (solver)",
        y=PERCENT_AXIS,
        annotations=[
            {"x": n, "y": chance, "text": "This game", "ax": 0, "ay": -26}
            for n, chance in chances.items()
            if n == taken
        ],
    )


def _share(chance: float) -> str:
    # The solver drops chances too small to matter, so it can't vouch for many places.
    if 0.0001 <= chance <= 0.9999:
        return percent(chance)
    return "under 0.01%" if chance < 0.5 else "over 99.99%"
