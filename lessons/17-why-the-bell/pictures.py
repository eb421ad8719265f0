"""Lesson 17's pictures: totals of many dice, why variances add, and the normal curve's limits."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from math import gcd
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds.cant_stop import bust_chance
from summit_odds.cant_stop.rolls import MIDDLE
from summit_odds.errors import UserError
from summit_odds.exercises.wording import brief
from summit_odds.play.records import Row, dice_columns
from summit_odds.probability import Distribution, binomial, percent
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Notice, row
from summit_widgets.base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, figure
from summit_widgets.base.file_button import csv_button
from summit_widgets.base.markup import action, counted, dice, figures, html, joined, note
from summit_widgets.base.surface import Surface
from summit_widgets.teaching.frequency_charts import usual_range
from summit_widgets.teaching.picture_card import PictureCard, options

from .questions import ENOUGH

DICE = {"Ordinary": (1, 2, 3, 4, 5, 6), "Uneven": (1, 1, 1, 1, 2, 6)}
THIRDS = ("Low", "Middle", "High")
#: With these many dice, the possible totals divide exactly into thirds.
HANDFULS = (1, 4, 10)
DOTS_KEPT = 40
COUNTS = (1, 2, 3, 4, 10, 25, 100)
#: The sizes of lesson 04's bands.
SAMPLE_SIZES = (20, 100, 400, 1600)
PARTS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "(a + b)²": lambda a, b: (a + b) ** 2,
    "a² + b²": lambda a, b: a**2 + b**2,
    "2ab": lambda a, b: 2 * a * b,
}


class _Surface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


def _decimal(number: Fraction | float) -> str:
    return brief(number, " ")


def _choose_die(chosen: str) -> Markup:
    return options("Kind", "die", {name: name for name in DICE}, chosen)


class LowMiddleHigh(PictureCard):
    """Guess which third of the possible totals some dice will land in."""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.count = HANDFULS[0]
        #: Each guess, as a place in `THIRDS`, with the roll that followed it.
        self.tries: list[tuple[int, tuple[int, ...]]] = []
        notice = Notice()
        super().__init__(row(csv_button("guesses", self.records, notice)), notice)
        self.keep("17/thirds" if seed is None else None, self.draw, count="count", tries="tries")

    @property
    def thirds(self) -> list[range]:
        """The low, middle and high totals."""
        least = self.count
        size = (5 * least + 1) // 3
        return [range(least + n * size, least + (n + 1) * size) for n in range(3)]

    def records(self) -> list[Row]:
        """A row for each guess with this number of dice."""
        return [
            {"trial": trial, "guess": THIRDS[guess], **dice_columns(roll)}
            | {"total": sum(roll), "right": sum(roll) in self.thirds[guess]}
            for trial, (guess, roll) in enumerate(self.tries, start=1)
        ]

    def act(self, name: str, value: Any) -> None:
        if name == "dice":
            self.count, self.tries = value, []
        else:
            self.tries.append((value, tuple(self._rng.randint(1, 6) for _ in range(self.count))))

    def draw(self) -> None:
        status, roll = "Press your guess, and the dice will roll.", (0,) * self.count
        message = note(status)
        if self.tries:
            right = [each["right"] for each in self.records()]
            _, roll = self.tries[-1]
            status = (
                f"{'Yes!' if right[-1] else 'No.'} The total is {sum(roll)}. "
                f"Right guesses: {sum(right)} of {len(right)}."
            )
            message = note(status, "good" if right[-1] else "bad")
        buttons = (
            html(
                '<button class="so-button primary" {}>{} <small>{} to {}</small></button>',
                action("guess", place),
                THIRDS[place],
                third[0],
                third[-1],
            )
            for place, third in enumerate(self.thirds)
        )
        self.paint(
            options("Dice", "dice", {n: str(n) for n in HANDFULS}, self.count),
            html(
                '<div class="pc-stage bell-stage">{}{}</div>',
                dice(roll, 56 - 3 * self.count, len(self.tries) or None),
                self._dots(),
            ),
            html('<div class="so-line bell-thirds">{}</div>', joined(buttons)),
            message,
            spoken=status,
        )

    def _dots(self) -> Markup:
        """The latest totals, each a dot in its third."""
        totals = [sum(roll) for _, roll in self.tries[-DOTS_KEPT:]]
        least, width = self.count, 120 / len(self.thirds[0])
        radius = min(5, width / 2)
        rise = min(2 * radius, 56 / max(Counter(totals).values(), default=1))
        parts = [
            html(
                '<rect x="{}" width="118" height="80" rx="6"/><text x="{}" y="15">{}</text>',
                120 * place + 1,
                120 * place + 60,
                name,
            )
            for place, name in enumerate(THIRDS)
        ]
        for place, total in enumerate(totals):
            x, below = (total - least + 0.5) * width, totals[:place].count(total)
            y = 78 - radius - rise * below
            parts.append(html('<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>', x, y, radius))
        seen = (
            f"{name} {sum(total in third for total in totals)}"
            for name, third in zip(THIRDS, self.thirds, strict=True)
        )
        return html(
            '<svg class="bell-totals" viewBox="0 0 360 80" role="img" aria-label="The latest '
            'totals: {}">{}</svg>',
            ", ".join(seen),
            joined(parts),
        )


class GapGrid(PictureCard):
    """The 36 rolls of two dice, with the squared gap of each total split into its parts."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.die, self.part = "Ordinary", 0
        super().__init__()
        self.keep("17/grid", self.draw, die="die", part="part")

    def act(self, name: str, value: Any) -> None:
        if name == "die":
            self.die = value
        else:
            self.part = value

    def draw(self) -> None:
        one = Distribution(DICE[self.die])
        gaps = [face - one.mean() for face in DICE[self.die]]
        name, part = list(PARTS.items())[self.part]
        cells = [[part(a, b) for b in gaps] for a in gaps]
        largest, total = max(map(max, cells)), sum(map(sum, cells), Fraction(0))
        rows = (
            html(
                '<tr><th scope="row">{}</th>{}<td>{}</td></tr>',
                _decimal(gap),
                joined(_shaded(value, largest) for value in values),
                _decimal(sum(values, Fraction(0))),
            )
            for gap, values in zip(gaps, cells, strict=True)
        )
        finding = (
            f"The 36 values of {name} add up to {total}. Their mean is {_decimal(total / 36)}."
        )
        self.paint(
            html(
                '<div class="pc-halves">{}{}</div>',
                options("Show", "part", dict(enumerate(PARTS)), self.part),
                _choose_die(self.die),
            ),
            html(
                '<table class="bell-grid"><caption>One die has faces {}: mean {}, variance {}. Gap '
                'a is on the left, and gap b is at the top.</caption><tr><th scope="col">Gaps</th>'
                '{}<th scope="col">Row total</th></tr>{}</table>',
                ", ".join(map(str, DICE[self.die])),
                _decimal(one.mean()),
                _decimal(one.variance()),
                joined(html('<th scope="col">{}</th>', _decimal(gap)) for gap in gaps),
                joined(rows),
            ),
            note(finding),
            spoken=finding,
        )


def _shaded(value: Fraction, largest: Fraction) -> Markup:
    return html(
        '<td class="{}" style="--depth:{:.0%}">{}</td>',
        "below" if value < 0 else "",
        0.08 + 0.45 * abs(value / largest),
        _decimal(value),
    )


class ManyDice(PictureCard):
    """The exact totals of 1 to 100 dice, under the normal curve."""

    def __init__(self) -> None:
        self.die, self.count = "Ordinary", 1
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("17/sums", self.draw, die="die", count="count")

    def act(self, name: str, value: Any) -> None:
        if name == "die":
            self.die = value
        else:
            self.count = value

    def draw(self) -> None:
        totals = Distribution(DICE[self.die]).sum_of(self.count)
        mean, sd = totals.mean(), totals.sd()
        finding = f"With {counted(self.count, 'die', 'dice')}, {_near_the_mean(totals)}"
        self.paint(
            options("Dice", "count", {n: str(n) for n in COUNTS}, self.count),
            _choose_die(self.die),
            figures(
                ("Mean", _decimal(mean), f"Totals can be {min(totals)} to {max(totals)}"),
                ("Standard deviation", f"{sd:.2f}", f"Variance {_decimal(totals.variance())}"),
            ),
            spoken=finding,
        )
        self.chart.show(_bell_chart(totals, finding, "Total"))


class BustsAndBell(PictureCard):
    """The exact number of busts on 6, 7, 8, against what the normal curve says."""

    def __init__(self) -> None:
        self.rolls = SAMPLE_SIZES[0]
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("17/busts", self.draw, rolls="rolls")

    def act(self, name: str, value: Any) -> None:
        self.rolls = value

    def draw(self) -> None:
        rolls, chance = self.rolls, bust_chance(*MIDDLE)
        busts = binomial(rolls, chance)
        curve = NormalDist(float(busts.mean()), busts.sd())
        low, high = (round(end * rolls) for end in usual_range(rolls, float(chance)))
        ends = (f"{curve.mean + side * curve.stdev:.1f}".replace("-", "−") for side in (-2, 2))
        verdict = "is close to" if curve.mean >= ENOUGH else "is only a rough fit to"
        finding = f"You expect {curve.mean:.1f} busts, and the curve {verdict} the bars"
        self.paint(
            options("Rolls", "rolls", {n: f"{n:,}" for n in SAMPLE_SIZES}, rolls),
            figures(
                ("Counted exactly", f"{low} to {high}", "busts, at least 95% of the time"),
                ("The curve says", " to ".join(ends), "mean ± 2 standard deviations"),
            ),
            spoken=finding,
        )
        drawn = _bell_chart(busts, finding, f"Busts in {rolls:,} rolls")
        if (left := drawn.layout.xaxis.range[0]) < -0.5:
            # The bar for 0 busts reaches down to −0.5.
            place = {"x0": left, "x1": -0.5, "yref": "paper", "y0": 0, "y1": 1}
            look = {"fillcolor": GREY, "opacity": 0.25, "line": {"width": 0}}
            drawn.layout.shapes = [place | look | {"label": {"text": "Impossible"}}]
        self.chart.show(drawn)


def bell(totals: Distribution[int]) -> Chart:
    """A learner's own totals, under the normal curve."""
    is_whole = isinstance(totals, Distribution) and all(isinstance(each, int) for each in totals)
    if not is_whole or len(totals) < 2:
        raise UserError("Give a Distribution of two or more whole numbers, such as die(6).")
    chart = Chart(_bell_chart(totals, _near_the_mean(totals), "Total"), card=True)
    chart.add_class("so-reading")
    return chart


def _near_the_mean(totals: Distribution[int]) -> str:
    mean, reach = float(totals.mean()), 2 * totals.sd()
    near = percent(totals.chance(lambda total: abs(total - mean) <= reach))
    return f"{near} of totals are within 2 standard deviations of the mean"


def _bell_chart(totals: Distribution[int], finding: str, x_title: str) -> go.Figure:
    """The bars of some totals, and the normal curve with the same mean and spread."""
    curve = NormalDist(float(totals.mean()), totals.sd())
    low, high = (curve.mean + side * curve.stdev for side in (-4, 4))
    # If only every third total can happen, each bar holds three units of the curve.
    step = gcd(*(b - a for a, b in pairwise(totals)))
    ways = totals.total
    chances = {total: totals[total] / ways for total in totals if low <= total <= high}
    along = [low + (high - low) * n / 120 for n in range(121)]
    return figure(
        finding,
        go.Bar(
            name="Exact chance",
            x=list(chances),
            y=list(chances.values()),
            hovertext=[
                f"{total}: {percent(chance)}. The curve's area across this bar is "
                f"{percent(curve.cdf(total + step / 2) - curve.cdf(total - step / 2))}"
                for total, chance in chances.items()
            ],
            width=step * (0.9 if len(chances) < 50 else 1),
            marker={"color": BLUE, "line": {"width": 0}},
        ),
        go.Scatter(
            name="Normal curve",
            x=along,
            y=[step * curve.pdf(x) for x in along],
            mode="lines",
            line={"color": ORANGE, "width": 3},
            hoverinfo="skip",
        ),
        x_title=x_title,
        y_title="Chance",
        x={"range": [low, high], "zeroline": False},
        y=PERCENT_AXIS | {"tickformat": ".1~%"},
        height=280,
    )
