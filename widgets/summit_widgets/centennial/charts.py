"""Plotly figures for Centennial: why it is longer than Everest, and where the time goes."""

import plotly.graph_objects as go

from summit_odds import centennial, everest
from summit_odds.centennial.track import TRACK

from ..base.figures import BLUE, GREEN, GREY, ORANGE, figure


def comparison_chart() -> go.Figure:
    """From Everest to Centennial, one rule at a time."""
    free = everest.expected_throws()
    strict = float(centennial.expected_throws(reuse=False))
    reusing = float(centennial.expected_throws())
    cost, refund = strict - free, strict - reusing
    bars = go.Bar(
        x=["Everest", "In strict<br>order", "Dice can<br>be reused", "Centennial"],
        y=[free, cost, refund, reusing],
        base=[0, free, reusing, 0],
        text=[f"{free:.2f}", f"+{cost:.2f}", f"−{refund:.2f}", f"{reusing:.2f}"],
        textposition="outside",
        hovertext=[
            f"Any order, each die once: {free:.4f} throws with best play (solver)",
            f"Strict order, each die once: up to {strict:.4f} throws (exact, rounded)",
            f"Strict order, dice reused: down to {reusing:.4f} throws (exact, rounded)",
            f"Centennial: {reusing:.4f} throws (exact, rounded)",
        ],
        marker={"color": [BLUE, ORANGE, GREEN, BLUE]},
    )
    joins = [
        {"type": "line", "x0": n + 0.4, "x1": n + 0.6, "y0": y, "y1": y, "line": {"color": GREY}}
        for n, y in enumerate((free, strict, reusing))
    ]
    return figure(
        f"Strict order costs {cost:.1f} throws, and reusing dice gives back {refund:.1f}",
        bars,
        x_title="One rule changed at a time",
        y_title="Throws expected",
        x={"tickangle": 0},
        y={"range": [0, strict * 1.15]},
        shapes=joins,
    )


def remaining_chart(done: int) -> go.Figure:
    """The throws expected from each point of the track, with one point marked."""
    points = range(len(TRACK) + 1)
    throws = [float(centennial.expected_throws(point)) for point in points]
    names = [*map(needed, points[:-1]), "nothing"]
    line = go.Scatter(
        x=list(points),
        y=throws,
        hovertext=[f"Needing {n}: {t:.4f} throws" for n, t in zip(names, throws, strict=True)],
        mode="lines+markers",
        line={"color": BLUE},
        marker={
            "size": [14 if point == done else 6 for point in points],
            "color": [ORANGE if point == done else BLUE for point in points],
            "opacity": 1,
        },
    )
    finding = f"From the start, Centennial takes {throws[0]:.2f} throws on average"
    if 0 < done < len(TRACK):
        finding = f"Needing {needed(done)}, expect {throws[done]:.2f} more throws"
    ticks = [n for n, number in enumerate(TRACK) if number in (1, 3, 6, 9)]
    ticks.append(TRACK.index(12))
    return figure(
        finding,
        line,
        x_title="Next number: up, then down",
        y_title="Throws expected (exact)",
        x={"tickvals": ticks, "ticktext": [TRACK[n] for n in ticks], "tickangle": 0},
        y={"rangemode": "tozero"},
    )


def needed(done: int) -> str:
    """The next number, and which way the player is going."""
    return f"{TRACK[done]} on the way {'up' if done < len(TRACK) // 2 else 'down'}"
