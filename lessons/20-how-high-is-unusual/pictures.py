"""Lesson 20's pictures: a pole in the snow, bars that narrow to a curve, and the half step."""

from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds.probability import binomial, normal, percent
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, figure
from summit_widgets.base.markup import counted, figures, html, joined
from summit_widgets.base.surface import Surface
from summit_widgets.teaching.picture_card import PictureCard, options, press_button

from .experiments import MEAN, SD, SNOW, chance_near

#: What a hit pays, by the band's width in cm.
PAYS = {40: 1, 10: 4, 2: 20}
#: The part of the pole that is drawn, and where the band's middle can go.
BOTTOM, TOP = 50, 190
MIDDLES = range(70, 171, 10)
MARKS_KEPT = 40
WIDTHS = (20, 10, 5, 2, 1)
#: What the bars show: its name, and the cm in its unit.
SCALES = {"chance": ("Chance", 0), "cm": ("Per cm", 1), "metre": ("Per metre", 100)}
TOSSES, HEADS = 100, 60
STARTS = (59.5, 60, 60.5)


class _Surface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


def _up(depth: float) -> float:
    """Where a depth is in the picture."""
    return 6 + TOP - max(BOTTOM, min(TOP, depth))


class SnowPole(PictureCard):
    """Put a band on the pole, and score if the snow ends inside it."""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.middle, self.width = 150, 40
        #: Each winter's depth, with the points that it won.
        self.winters: list[tuple[float, int]] = []
        super().__init__()
        key = "20/pole" if seed is None else None
        self.keep(key, self.draw, middle="middle", width="width", winters="winters")

    def act(self, name: str, value: Any) -> None:
        if name == "width":
            self.width = value
        elif name == "move":
            self.middle = max(MIDDLES[0], min(MIDDLES[-1], self.middle + value))
        else:
            depth = round(self._rng.gauss(MEAN, SD), 1)
            is_hit = -self.width / 2 <= depth - self.middle < self.width / 2
            self.winters.append((depth, PAYS[self.width] * is_hit))

    def draw(self) -> None:
        low, high = self.middle - self.width // 2, self.middle + self.width // 2
        band, status = f"Your band: {low} to {high} cm.", "No winters yet."
        if self.winters:
            depth, won = self.winters[-1]
            score = counted(sum(points for _, points in self.winters), "point")
            status = f"{depth:.1f} cm: {'a hit!' if won else 'a miss.'} "
            status += f"{score} in {counted(len(self.winters), 'winter')}."
        widths = {width: f"{width} cm" for width in PAYS}
        self.paint(
            html(
                '<div class="pc-stage pole-stage">{}<b>{}</b></div>', self._pole(low, high), status
            ),
            html(
                '<div class="so-line pole-moves">{}{}{}</div>',
                press_button("▼ Lower", "move", -MIDDLES.step, ""),
                press_button("▲ Higher", "move", MIDDLES.step, ""),
                press_button("Measure", "measure"),
            ),
            options("Band", "width", widths, self.width),
            spoken=f"{status} {band}",
        )

    def _pole(self, low: int, high: int) -> Markup:
        depths = [depth for depth, _ in self.winters[-MARKS_KEPT:]]
        scale = (
            html('<path d="M150 {0}h22"/><text x="144" y="{1}">{2}</text>', _up(n), _up(n) + 4, n)
            for n in range(60, TOP, 20)
        )
        marks = (
            html('<circle cx="{}" cy="{:.1f}" r="3"/>', 100 - 9 * (place % 10), _up(depth))
            for place, depth in enumerate(depths)
        )
        return html(
            '<svg class="pole" viewBox="0 0 360 156" role="img" aria-label="A pole in the snow. '
            'Your band is from {low} to {high} cm."><path class="rock" d="M0 156V110L70 30l50 '
            '50 40-24 50 40 70-80 80 90v50z"/><rect class="snow" x="-2" y="{snow:.1f}" width="364" '
            'height="160"/><rect class="band" x="150" y="{top}" width="206" height="{height}"/>'
            '<rect class="post" x="160" y="2" width="8" height="156" rx="2"/><g class="scale">'
            '{scale}</g>{marks}<text class="pays" x="350" y="{label}">{low} to {high} cm pays '
            "{pays}</text></svg>",
            low=low,
            high=high,
            snow=_up(depths[-1]) if depths else 152,
            top=_up(high),
            height=high - low,
            scale=joined(scale),
            marks=joined(marks),
            label=_up(self.middle) + (5 if self.width > 20 else -10),
            pays=PAYS[self.width],
        )


class Narrowing(PictureCard):
    """The depth in ever narrower bands, as chances or as densities."""

    def __init__(self) -> None:
        self.width, self.scale = WIDTHS[0], "chance"
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("20/bars", self.draw, width="width", scale="scale")

    def act(self, name: str, value: Any) -> None:
        if name == "width":
            self.width = value
        else:
            self.scale = value

    def draw(self) -> None:
        width, (name, unit) = self.width, SCALES[self.scale]
        depths = range(MEAN - 4 * SD, MEAN + 4 * SD + 1, width)
        chances = [chance_near(depth, width) for depth in depths]
        stretch, middle = unit / width if unit else 1, chance_near(MEAN, width)
        finding = f"The middle bar is {width} cm wide, and has a chance of {percent(middle)}"
        traces = [
            go.Bar(
                name="Bands",
                x=list(depths),
                y=[chance * stretch for chance in chances],
                width=width * (0.94 if width > 2 else 1),
                hovertext=[
                    f"{depth - width / 2:g} to {depth + width / 2:g} cm: {percent(chance)}"
                    for depth, chance in zip(depths, chances, strict=True)
                ],
                marker={
                    "color": [ORANGE if depth == MEAN else BLUE for depth in depths],
                    "line": {"width": 0},
                },
            )
        ]
        if unit:
            across = f"{width / unit:g} {'cm' if unit == 1 else 'm'}"
            finding = (
                f"The middle bar's area is {middle * stretch:.3g} × {across}, which is a chance of "
                f"{percent(middle)}"
            )
            along = range(depths[0], depths[-1] + 1)
            traces.append(
                go.Scatter(
                    name="Density curve",
                    x=list(along),
                    y=[unit * SNOW.density(depth) for depth in along],
                    mode="lines",
                    line={"color": GREY, "width": 3},
                    hoverinfo="skip",
                )
            )
        self.paint(
            options("Width", "width", {n: f"{n} cm" for n in WIDTHS}, width),
            options("Show", "scale", {key: each[0] for key, each in SCALES.items()}, self.scale),
            spoken=finding,
        )
        self.chart.show(
            figure(
                finding,
                *traces,
                x_title="Depth of snow (cm)",
                y_title=f"Chance {name.lower()}" if unit else name,
                x={"range": [depths[0], depths[-1]]},
                y={"range": [0, 0.021 * unit]} if unit else PERCENT_AXIS | {"range": [0, 0.4]},
                showlegend=False,
            )
        )


class HalfStep(PictureCard):
    """The bars for 60 heads or more, and the curve's area from a start that can be moved."""

    def __init__(self) -> None:
        self.start: float = HEADS
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("20/half-step", self.draw, start="start")

    def act(self, name: str, value: Any) -> None:
        self.start = value

    def draw(self) -> None:
        heads = binomial(TOSSES, Fraction(1, 2))
        curve, counts = normal(heads.mean(), heads.sd()), range(HEADS - 3, HEADS + 8)
        covered = {-0.5: "all", 0: "only half", 0.5: "none"}[self.start - HEADS]
        finding = f"The area from {self.start:g} covers {covered} of the bar for {HEADS}"
        self.paint(
            options("Start at", "start", {n: f"{n:g}" for n in STARTS}, self.start),
            figures(
                ("The bars", f"{float(heads.at_least(HEADS)):.4f}", f"{HEADS} heads or more"),
                ("The curve", f"{curve.at_least(self.start):.4f}", f"Area from {self.start:g}"),
            ),
            spoken=finding,
        )

        def from_(start: float, **look: Any) -> go.Scatter:
            along = [n / 4 for n in range(int(4 * start), 4 * counts[-1] + 3)]
            heights = [curve.density(x) for x in along]
            return go.Scatter(x=along, y=heights, mode="lines", hoverinfo="skip", **look)

        chances = [float(heads.chance_of(count)) for count in counts]
        self.chart.show(
            figure(
                finding,
                go.Bar(
                    name="Exact chance",
                    x=list(counts),
                    y=chances,
                    width=0.98,
                    hovertext=[f"{n}: {percent(p)}" for n, p in zip(counts, chances, strict=True)],
                    marker={
                        "color": [BLUE if n >= HEADS else GREY for n in counts],
                        "opacity": 0.6,
                    },
                ),
                from_(counts[0] - 0.5, name="Normal curve", line={"color": ORANGE, "width": 3}),
                from_(
                    self.start,
                    name="Area",
                    line={"width": 0},
                    fill="tozeroy",
                    fillpattern={"shape": "/", "fgcolor": ORANGE, "bgcolor": "rgba(0,0,0,0)"},
                ),
                x_title=f"Heads in {TOSSES} tosses",
                y_title="Chance",
                x={"dtick": 1},
                y=PERCENT_AXIS | {"dtick": 0.01},
                showlegend=False,
                height=280,
            )
        )
