"""Lesson 21's pictures: a timeline of avalanches, a day cut ever finer, and a wait's density."""

from fractions import Fraction
from itertools import accumulate
from math import exp
from pathlib import Path
from random import Random
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds.probability import binomial, percent, poisson
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, figure
from summit_widgets.base.markup import action, counted, figures, html, joined
from summit_widgets.base.surface import Surface
from summit_widgets.teaching.picture_card import PictureCard, line, options, press_button

HOURS = 24
#: Where each guess starts, in hours. They are equally long, and the middle one holds the mean.
GUESSES, GUESS_HOURS = (0, 16, 32), 16
DAYS_SHOWN = 12
CUTS, RATES = (4, 8, 24, 96, 288), (1, 2, 3)
SAMPLE_DAYS = 5
WAITED = (0, 1, 2, 3)


class _Surface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


class NextAvalanche(PictureCard):
    """Guess each wait, and watch the timeline fill."""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        #: Each guess, with the hours that the wait took.
        self.waits: list[tuple[int, float]] = []
        super().__init__()
        self.keep("21/waits" if seed is None else None, self.draw, waits="waits")

    def act(self, name: str, value: Any) -> None:
        self.waits.append((value, round(self._rng.expovariate(1 / HOURS), 1)))

    def draw(self) -> None:
        status = "Press your guess, and the clock will run."
        if self.waits:
            right = [guess <= hours < guess + GUESS_HOURS for guess, hours in self.waits]
            status = (
                f"{'Yes!' if right[-1] else 'No.'} It took {self.waits[-1][1]:g} hours. "
                f"Right: {sum(right)} of {len(right)}."
            )
        buttons = (
            html(
                '<button class="so-button primary" {}>{} to {} <small>hours</small></button>',
                *(action("guess", start), start, start + GUESS_HOURS),
            )
            for start in GUESSES
        )
        self.paint(
            html('<div class="pc-stage gully-stage">{}<b>{}</b></div>', self._timeline(), status),
            html('<div class="so-line gully-guesses">{}</div>', joined(buttons)),
            spoken=status,
        )

    def _timeline(self) -> Markup:
        """The latest days, each a box, with a mark for each avalanche."""
        times = list(accumulate((hours / HOURS for _, hours in self.waits), initial=0.0))
        first, width = max(0, int(times[-1]) + 1 - DAYS_SHOWN), 348 / DAYS_SHOWN
        boxes = (
            html(
                '<rect x="{:.1f}" y="84" width="{:.1f}" height="30" rx="3"/><text x="{:.1f}" '
                'y="128">{}</text>',
                *(6.5 + n * width, width - 1, 6 + (n + 0.5) * width, first + n + 1),
            )
            for n in range(DAYS_SHOWN)
        )
        shown = [time for time in times if time >= first]
        marks = (
            html('<path d="M{:.1f} 111v-18l-4-7h8l-4 7"/>', 6 + (time - first) * width)
            for time in shown
        )
        return html(
            '<svg class="gully" viewBox="0 0 360 132" role="img" aria-label="A timeline, with '
            'avalanches on days {}"><path class="rock" d="M6 80 80 28l40 22L190 2l70 52 34-20 60 '
            '46z"/><path class="snow" d="M190 2l30 22-18-2-12 10-12-10-20 2z"/><g class="slide" '
            'data-key="{}"><circle cx="178" cy="71" r="8"/><circle cx="192" cy="68" '
            'r="11"/><circle cx="207" cy="72" r="7"/></g>{}<g class="marks">{}</g></svg>',
            ", ".join(str(int(time) + 1) for time in shown),
            len(times),
            joined(boxes),
            joined(marks),
        )


class Slices(PictureCard):
    """A day cut into slices, with the binomial count that they make and its Poisson limit."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.slices, self.rate, self.sample = CUTS[0], RATES[0], 0
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("21/slices", self.draw, slices="slices", rate="rate", sample="sample")

    def act(self, name: str, value: Any) -> None:
        if name == "slices":
            self.slices = value
        elif name == "rate":
            self.rate = value
        else:
            self.sample += 1

    def draw(self) -> None:
        n, rate = self.slices, self.rate
        chance, rng = Fraction(rate, n), Random(self.sample + 1)  # Seed 0 has no avalanche.
        count, limit, counts = binomial(n, chance), poisson(rate), range(4 + 2 * rate)
        days = []
        for _ in range(SAMPLE_DAYS):
            hits = [place for place in range(n) if rng.random() < chance]
            marks = (html('<i style="left:{:.2%}"></i>', place / n) for place in hits)
            days.append(html("<div>{}</div><b>{}</b>", joined(marks), len(hits)))
        finding = (
            f"With {n} slices, {percent(count.chance_of(0))} of days are quiet. The limit is "
            f"{percent(limit.chance_of(0))}"
        )
        self.paint(
            options("Slices", "slices", {each: str(each) for each in CUTS}, n),
            line(
                options("Rate", "rate", {each: str(each) for each in RATES}, rate),
                press_button("Other days", "sample", kind="quiet"),
            ),
            html(
                '<div class="gully-days {}" style="--slices:{}" aria-hidden="true">{}</div>'
                '<p class="so-small">Each row is a day, with its count. Each slice has a chance of '
                "{}/{}.</p>",
                *("fine" if n > 24 else "", n, joined(days), rate, n),
            ),
            spoken=finding,
        )
        exact = [float(count.chance_of(k)) for k in counts]
        limits = [limit.chance_of(k) for k in counts]
        self.chart.show(
            figure(
                finding,
                go.Bar(
                    name=f"{n} slices",
                    x=list(counts),
                    y=exact,
                    hovertext=list(map(percent, exact)),
                    marker={"color": BLUE},
                ),
                go.Scatter(
                    name="The limit",
                    x=list(counts),
                    y=limits,
                    hovertext=list(map(percent, limits)),
                    mode="markers",
                    marker={"color": ORANGE, "symbol": "diamond", "size": 12},
                ),
                x_title="Avalanches in the day",
                y_title="Chance",
                x={"dtick": 1},
                y=PERCENT_AXIS | {"range": [0, 0.45]},
                height=280,
            )
        )


class Waited(PictureCard):
    """The wait's density, with the days that have passed ruled out."""

    def __init__(self) -> None:
        self.days = WAITED[0]
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("21/waited", self.draw, days="days")

    def act(self, name: str, value: Any) -> None:
        self.days = value

    def draw(self) -> None:
        days, end = self.days, WAITED[-1] + 3
        left, soon = exp(-days), exp(-days) - exp(-days - 1)
        finding = (
            f"After {counted(days, 'quiet day')}, the next day holds {percent(soon / left)} of the "
            "area that is left"
        )
        self.paint(
            options("Days waited", "days", {n: str(n) for n in WAITED}, days),
            figures(
                ("Still possible", f"{left:.2%}", "of the whole area"),
                ("In the next day", f"{soon:.2%}", "of the whole area"),
            ),
            spoken=finding,
        )
        parts = [
            ("Ruled out", 0, days, GREY),
            ("The next day", days, days + 1, ORANGE),
            ("Later", days + 1, end, BLUE),
        ]
        areas = []
        for name, start, stop, colour in parts[not days :]:
            along = [n / 10 for n in range(10 * start, 10 * stop + 1)]
            areas.append(
                go.Scatter(
                    name=name,
                    x=along,
                    y=[exp(-time) for time in along],
                    hovertext=[f"{percent(exp(-time))} of waits are longer" for time in along],
                    mode="lines",
                    fill="tozeroy",
                    line={"color": colour},
                )
            )
        self.chart.show(
            figure(
                finding,
                *areas,
                x_title="Wait (days)",
                y_title="Chance per day",
                x={"range": [0, end], "dtick": 1},
                height=280,
            )
        )
