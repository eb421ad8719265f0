"""Lesson 19's pictures: a referee's game, a cut-off with its two errors, and who gets accused."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

import plotly.graph_objects as go
from ipywidgets import IntSlider

from summit_odds.probability import binomial, percent
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Html, row, watched
from summit_widgets.base.figures import GREY, ORANGE, PINK, figure
from summit_widgets.base.markup import counted, figures, html, joined, note
from summit_widgets.base.surface import Surface
from summit_widgets.teaching.picture_card import PictureCard, options, press_button, strip

from .experiments import CUT_OFF, FAIR, IS_FAIR, IS_LOADED, LOADED, ROLLS, accused_shares

SIZES = (50, ROLLS, 200)
MOST_BUSTS = 45
SETS = 1000
#: How many of the sets are loaded.
MIXES = {0: "None", 10: "1 in 100", 50: "1 in 20", 500: "Half"}


class _Surface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


class Referee(PictureCard):
    """Judge a set of dice by its 100 rolls. Each is fair or loaded on the toss of a coin."""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        #: The verdicts so far, by whether the set was loaded and whether it was accused.
        self.verdicts: Counter[tuple[bool, bool]] = Counter()
        self.act("next", None)
        super().__init__()
        key = "19/referee" if seed is None else None
        self.keep(key, self.draw, dice="_number", accused="accused", verdicts="verdicts")

    @property
    def suspect(self) -> tuple[bool, list[bool]]:
        """Whether this set is loaded, and which of its rolls bust."""
        # From a number, so that the stored record doesn't give the answer away at a glance.
        rng = Random(self._number)
        is_loaded = rng.random() < 0.5
        return is_loaded, [rng.random() < (LOADED if is_loaded else FAIR) for _ in range(ROLLS)]

    def act(self, name: str, value: Any) -> None:
        if name == "judge":
            self.accused: bool | None = value
            self.verdicts[self.suspect[0], value] += 1
        else:
            self._number, self.accused = self._rng.randrange(10**9), None

    def draw(self) -> None:
        (is_loaded, busts), tally = self.suspect, self.verdicts
        status = f"{counted(sum(busts), 'bust')} in {ROLLS} rolls."
        if self.accused is None:
            buttons = [
                press_button("Let it pass", "judge", False, has_focus=True),
                press_button("Accuse it", "judge", True),
            ]
        else:
            status += " ✓ Right!" if self.accused == is_loaded else " ✕ Wrong."
            status += " This set is loaded." if is_loaded else " This set is fair."
            buttons = [press_button("Next set", "next", has_focus=True)]
        record = figures(
            ("Right", str(tally[True, True] + tally[False, False]), ""),
            ("Fair, but accused", str(tally[False, True]), ""),
            ("Loaded, but passed", str(tally[True, False]), ""),
        )
        self.paint(
            html('<div class="pc-stage referee-stage">{}<b>{}</b></div>', strip(busts), status),
            html('<div class="so-line referee-verdicts">{}</div>', joined(buttons)),
            html('<div class="referee-record">{}</div>', record),
            spoken=status,
            new_step=True,
        )


class CutOff(PictureCard):
    """The busts of fair dice and of loaded dice, cut by one line."""

    def __init__(self) -> None:
        self.rolls = ROLLS
        self.line = IntSlider(
            CUT_OFF, 1, MOST_BUSTS, description="Accuse from", continuous_update=False
        )
        self.chart, self._errors = Chart(), Html(_dom_classes=("so-live",))
        super().__init__(row(watched(self.line, self.draw)), self.chart, self._errors)
        self.keep("19/cut-off", self.draw, rolls="rolls", line=self.line)

    def act(self, name: str, value: Any) -> None:
        self.rolls = value

    def draw(self) -> None:
        line = self.line.value
        fair, loaded = binomial(self.rolls, FAIR), binomial(self.rolls, LOADED)
        alarm, miss = percent(fair.at_least(line)), percent(loaded.cdf(line - 1))
        finding = f"A line at {line} accuses {alarm} of fair sets, and misses {miss} of loaded sets"
        self.paint(
            options("Rolls", "rolls", {n: str(n) for n in SIZES}, self.rolls), spoken=finding
        )
        self._errors.value = figures(
            ("Type I error", alarm, "of fair sets are accused"),
            ("Type II error", miss, "of loaded sets pass"),
        )

        def bars(name: str, is_fair: bool, counts: range, colour: str) -> go.Bar:
            busts = fair if is_fair else loaded
            total = busts.total
            chances = [busts[count] / total for count in counts]
            return go.Bar(
                name=name,
                x=list(counts),
                y=chances,
                yaxis="y2" if is_fair else "y",
                hovertext=[
                    f"{name}: {counted(count, 'bust')}, {percent(chance)}"
                    for count, chance in zip(counts, chances, strict=True)
                ],
                marker={"color": colour},
            )

        end = min(self.rolls, max(line + 4, int(loaded.quantile(0.9999))))
        passed, caught = range(line), range(line, end + 1)
        panel = {"tickformat": ".0%", "range": [0, 0.22], "dtick": 0.1, "fixedrange": True}
        self.chart.show(
            figure(
                finding,
                bars("Fair, passed", True, passed, GREY),
                bars("Fair, accused", True, caught, ORANGE),
                bars("Loaded, passed", False, passed, PINK),
                bars("Loaded, accused", False, caught, GREY),
                x_title=f"Busts in {self.rolls} rolls",
                y_title="Loaded sets",
                x={"range": [-0.6, end + 0.6], "zeroline": False},
                y=panel | {"domain": [0, 0.45]},
                yaxis2=panel | {"domain": [0.55, 1], "title": {"text": "Fair sets"}},
                shapes=[
                    {"type": "line", "x0": line - 0.5, "x1": line - 0.5, "y0": 0, "y1": 1}
                    | {"yref": "paper", "line": {"color": ORANGE, "dash": "dash"}}
                ],
                barmode="overlay",
                showlegend=False,
                height=320,
            )
        )


class WhoIsAccused(PictureCard):
    """The sets that we expect to be accused, out of a thousand."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.loaded = 50
        super().__init__()
        self.keep("19/accused", self.draw, loaded="loaded")

    def act(self, name: str, value: Any) -> None:
        self.loaded = value

    def draw(self) -> None:
        shares = accused_shares(Fraction(self.loaded, SETS))
        groups = []
        for kind, sets in ((IS_FAIR, SETS - self.loaded), (IS_LOADED, self.loaded)):
            count = round(SETS * shares[kind])
            groups.append(
                html(
                    '<div class="referee-sets {}"><b>{:,} {} sets: about {} are accused</b>'
                    '<div aria-hidden="true">{}</div></div>',
                    *(kind.id, sets, kind.id, count, html("<i></i>") * count),
                )
            )
        fair = float(shares[IS_FAIR] / sum(shares.values()))
        finding = f"In the long run, {fair:.0%} of the accused sets are fair."
        self.paint(
            options("Loaded", "loaded", MIXES, self.loaded),
            html('<div class="pc-halves referee-groups">{}</div>', joined(groups)),
            note(finding),
            spoken=finding,
        )
