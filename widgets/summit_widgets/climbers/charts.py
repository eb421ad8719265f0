"""Each letter's chance, and what it is expected to earn."""

import plotly.graph_objects as go

from summit_odds.climbers.odds import Odds
from summit_odds.probability import describe, percent

from ..base.figures import BLUE, GREEN, ORANGE, PERCENT_AXIS, figure
from ..base.markup import listed
from .letters import exact_metres, metres


def chance_chart(odds: Odds) -> go.Figure:
    """The letters that may still be in the secret, likeliest first."""
    letters = _possible(odds)
    finding = "No letter is left to find"
    if letters:
        best = odds.chance(letters[0])
        tied = [letter for letter in letters if odds.chance(letter) == best]
        finding = f"Likeliest: {listed(tied)}, at {percent(best)}"
    bars = go.Bar(
        x=letters,
        y=[float(odds.chance(letter)) for letter in letters],
        hovertext=[f"{x}: {describe(odds.hits[x], len(odds.answers))}" for x in letters],
        marker_color=BLUE,
    )
    return figure(
        finding,
        bars,
        x_title="Letters, likeliest first",
        y_title="Exact chance",
        x={"tickangle": 0, "dtick": 1},
        y=PERCENT_AXIS,
    )


def metres_chart(odds: Odds, slip: int) -> go.Figure:
    """The same letters in the same order, so that likeliest and best can be compared."""
    expected = {letter: odds.letter_metres(letter, slip) for letter in _possible(odds)}
    finding = "Only a guess can gain now"
    if expected:
        best = max(expected.values())
        tied = [letter for letter, value in expected.items() if value == best]
        finding = f"Best on average, when a miss costs {slip} m: {listed(tied)}, at {metres(best)}"
    bars = go.Bar(
        x=list(expected),
        y=[float(value) for value in expected.values()],
        hovertext=[
            f"{letter}, worth {odds.values[letter]} m: {exact_metres(value)}"
            for letter, value in expected.items()
        ],
        marker_color=[GREEN if value > 0 else ORANGE for value in expected.values()],
    )
    return figure(
        finding,
        bars,
        x_title="The same letters",
        y_title="Expected metres",
        x={"tickangle": 0, "dtick": 1},
    )


def _possible(odds: Odds) -> list[str]:
    return sorted(filter(odds.hits.get, odds.hits), key=odds.chance, reverse=True)
