"""Lesson 03's pictures: a race, the rolls behind each route, and how long each takes to climb."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from numbers import Real
from pathlib import Path
from random import Random
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds._checks import dice_faces
from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.cant_stop.rolls import Roll, busts, offered, pair_totals
from summit_odds.errors import UserError
from summit_odds.probability import dice, percent
from summit_widgets.base import markup
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.figures import BLUE, figure
from summit_widgets.base.markup import action, counted, die, figures, html, joined, note
from summit_widgets.base.surface import Surface
from summit_widgets.cant_stop.charts import ROUTE_AXIS
from summit_widgets.cant_stop.explorer import route_picker
from summit_widgets.teaching.four_dice import ROLLS
from summit_widgets.teaching.picture_card import (
    PictureCard,
    commas,
    line,
    options,
    press_button,
    strip,
)

from .experiments import RACERS

FACES = range(1, 7)
RACE_ROLLS = 20


class _Surface(Surface):
    _css = styles(
        "cant_stop/cant_stop.css", "teaching/picture_card.css", Path(__file__).with_suffix(".css")
    )


class BustRace(PictureCard):
    """The middle routes and the outer ones get the same rolls. Who is safe more often?"""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.rolls: list[Roll] = []
        super().__init__()
        self.keep("03/race" if seed is None else None, self.draw, rolls="rolls")

    def act(self, name: str, value: Any) -> None:
        if len(self.rolls) == RACE_ROLLS:
            self.rolls = []
        self.rolls += ROLLS.sample(self._rng, 1 if name == "roll" else RACE_ROLLS - len(self.rolls))

    def draw(self) -> None:
        rolls, lanes, scores = [dice_faces(roll, 4) for roll in self.rolls], [], []
        for name, routes in RACERS.items():
            results = [busts(roll, routes) for roll in rolls]
            scores.append(f"{name} on {commas(routes)}: {counted(sum(results), 'bust')}")
            lanes += [html("<b>{}</b>", scores[-1]), strip(results, RACE_ROLLS - len(rolls))]
        last = rolls[-1] if rolls else (0, 0, 0, 0)
        said = f"Roll {len(rolls)} offers {markup.listed(sorted(offered(last)))}."
        self.paint(
            line(
                markup.dice(last, 42, len(rolls)),
                press_button("Roll", "roll"),
                press_button(
                    "Race again" if len(rolls) == RACE_ROLLS else "Finish the race",
                    "finish",
                    kind="",
                ),
                html("<span>{}</span>", said if rolls else "✓ is safe, and ✕ is a bust."),
            ),
            *lanes,
            spoken=". ".join(scores),
        )


class FindPairs(PictureCard):
    """The learner finds, among the 36 rolls of two dice, those that make a total."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.total = 7
        self.found: list[Roll] = []
        self._miss: Roll = ()
        super().__init__()
        self.keep("03/pairs", self.draw, total="total", found="found")

    def act(self, name: str, value: Any) -> None:
        self._miss = ()
        if name == "total":
            self.total = value
        elif sum(value) != self.total:
            self._miss = tuple(value)
        elif tuple(value) not in self.found:
            self.found.append(tuple(value))

    def draw(self) -> None:
        found = [pair for pair in self.found if sum(pair) == self.total]
        cells = joined(
            html(
                '<button {} aria-label="White {}, yellow {}" aria-pressed="{}">{}{}</button>',
                action("pair", (a, b)),
                a,
                b,
                str((a, b) in found).lower(),
                die(a, 0),
                die(b, 1),
            )
            for a, b in dice(2)
        )
        is_done = len(found) == len(_pairs(self.total))
        said = f"You have them all: {len(found)} of the 36." if is_done else self._advice(found)
        if self._miss:
            said = f"{self._miss[0]} + {self._miss[1]} makes {sum(self._miss)}, not {self.total}."
        self.paint(
            options("Make", "total", {total: str(total) for total in (7, 6, 2)}, self.total),
            html(
                '<div class="pc-halves"><div class="pairs36">{}</div><div class="pc-stack">{}{}'
                "</div></div>",
                cells,
                figures((f"Ways to make {self.total}", str(len(found)), "found so far")),
                note(said, "warn" if self._miss else "good" if is_done else "info"),
            ),
            spoken=said,
        )

    def _advice(self, found: list[Roll]) -> str:
        for a, b in found:
            if (b, a) not in found:
                return f"You have white {a}, yellow {b}. Is there a roll with those faces swapped?"
        return (
            "There are more. Keep looking." if found else f"Press a roll that makes {self.total}."
        )


class RouteRolls(PictureCard):
    """The rolls that offer a route, as a third die and then a fourth join the first two."""

    surface_type = _Surface

    def __init__(self, route: int = 7, count: int = 2) -> None:
        self.route, self.count = REAL_BOARD.checked(route), count
        super().__init__()
        self.keep(f"03/rolls-{count}", self.draw, route="route", count="count")

    def act(self, name: str, value: Any) -> None:
        if name == "route":
            self.route = value
        else:
            self.count = value

    def draw(self) -> None:
        route = self.route
        ways = {n: dice(n).count(lambda r: route in offered(r)) for n in range(2, self.count + 1)}
        tiles = [
            (
                f"{n} dice offer {route}",
                percent(Fraction(count, 6**n)),
                f"{count} of {6**n:,} rolls",
            )
            for n, count in ways.items()
        ]
        said = f"{tiles[-1][2]} offer route {route}."
        key = html('<span><i class="before"></i> The white and yellow dice make {}.</span>', route)
        if self.count > 2:
            key += html('<span><i class="after"></i> They don\'t, but another pair does.</span>')
        self.paint(
            route_picker("route", "Show", "Choose a route", [route]),
            options("Roll", "count", {n: f"{n} dice" for n in (2, 3, 4)}, self.count),
            html(
                '<div class="pc-halves">{}<div class="pc-stack pc-tiles">{}{}'
                '<div class="rolls-key">{}</div></div></div>',
                _roll_squares(route, self.count, said),
                html(
                    '<div><b>Two dice make {} with</b><div class="so-line pairs">{}</div></div>',
                    route,
                    joined(markup.dice(pair, 28) for pair in _pairs(route)),
                ),
                figures(*tiles),
                key,
            ),
            spoken=said,
        )


class RouteRecipes(RouteRolls):
    """The same card, opening on four dice."""

    def __init__(self, route: int = 2) -> None:
        super().__init__(route, 4)


def _pairs(total: int) -> list[Roll]:
    REAL_BOARD.checked(total)
    return [pair for pair in dice(2) if sum(pair) == total]


def _roll_squares(route: int, count: int, label: str) -> Markup:
    """A square for each roll of two dice, cut into rows by a third and columns by a fourth."""
    height, width = (42 if count < 3 else 7), (42 if count < 4 else 7)
    paths = dict.fromkeys(("miss", "before", "after"), "")
    for roll in product(FACES, repeat=count):
        white, yellow, third, fourth = (*roll, 1, 1)[:4]
        kind = (
            "before" if white + yellow == route else "after" if route in offered(roll) else "miss"
        )
        x, y = 46 * (yellow - 1) + 7 * (fourth - 1), 46 * (white - 1) + 7 * (third - 1)
        paths[kind] += f"M{x} {y}h{width - 1}v{height - 1}h{1 - width}z"
    return html(
        '<div class="rolls36" role="img" aria-label="{}"><div class="across">{}</div>'
        '<div class="down">{}</div><svg class="squares" viewBox="-2 -2 275 275">{}</svg></div>',
        label,
        joined(die(face, 1) for face in FACES),
        joined(die(face, 0) for face in FACES),
        joined(html('<path class="{}" d="{}"/>', kind, path) for kind, path in paths.items()),
    )


def rolls_to_finish(route: int) -> Fraction:
    """The mean number of rolls to climb a whole route, taking every step offered and no busts."""
    steps = ROLLS.map(lambda roll: max(totals.count(route) for totals in pair_totals(roll)))
    one_nearer = two_nearer = Fraction(0)
    for _ in range(REAL_BOARD.lengths[REAL_BOARD.checked(route)]):
        # A roll that offers nothing leaves the wait as it was, so only the others divide it.
        wait = (steps.total + steps[1] * one_nearer + steps[2] * two_nearer) / (steps[1] + steps[2])
        one_nearer, two_nearer = wait, one_nearer
    return one_nearer


def finishing_chart() -> go.Figure:
    """How long each route takes to climb."""
    rolls = {route: float(rolls_to_finish(route)) for route in REAL_BOARD.routes}
    finding = (
        f"Every route takes about {min(rolls.values()):.0f} to {max(rolls.values()):.0f} rolls "
        "to finish, if you take each step it offers and never lose one"
    )
    return _by_route(rolls, finding, "Rolls, on average")


def route_bars(values: Mapping[int, float], title: str) -> Chart:
    """A learner's own number for each route."""
    if not isinstance(values, Mapping) or not all(isinstance(v, Real) for v in values.values()):
        raise UserError("Give a number for each route, such as {2: 171, 7: 834}.")
    numbers = {REAL_BOARD.checked(route): float(value) for route, value in values.items()}
    chart = Chart(_by_route(numbers, title, "Rolls"), card=True)
    chart.add_class("so-reading")
    return chart


def _by_route(values: Mapping[int, float], finding: str, y_title: str) -> go.Figure:
    bars = go.Bar(
        x=list(values),
        y=list(values.values()),
        text=[f"{value:.0f}" for value in values.values()],
        hovertext=[f"Route {route}: {round(value, 2):g} rolls" for route, value in values.items()],
        textangle=0,
        marker={"color": BLUE},
    )
    return figure(finding, bars, x_title="Route", y_title=y_title, x=ROUTE_AXIS, height=250)
