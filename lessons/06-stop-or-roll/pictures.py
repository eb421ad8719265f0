"""Lesson 06's pictures: one decision replayed, the break-even point, and rules for stopping."""

from random import Random
from typing import Any

import plotly.graph_objects as go
from ipywidgets import IntSlider
from markupsafe import Markup

from summit_odds.cant_stop import stakes
from summit_odds.cant_stop.board import GUIDES
from summit_odds.cant_stop.rolls import MIDDLE
from summit_odds.play.records import Row
from summit_odds.probability import Estimate, percent
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Html, Notice, row, switch, watched
from summit_widgets.base.figures import BLUE, GREY, ORANGE, figure
from summit_widgets.base.file_button import csv_button
from summit_widgets.base.markup import counted, figures, heading, html, joined
from summit_widgets.base.view import View
from summit_widgets.teaching.diagrams import Branch, Diagram, tree
from summit_widgets.teaching.picture_card import PictureCard, commas, line, options, press_button
from summit_widgets.teaching.work import Trials

from .experiments import BY_GAIN, one_more_roll

REPLAYS, ACROSS, CELL = 1000, 50, 12
HIGHEST_STAKE = 30
TRIPLES = (MIDDLE, (5, 7, 9), (3, 5, 9))

# Each mark is drawn from the middle of its cell.
_MARKS = {"waiting": "h0", "one": "h0", "two": "h0", "bust": "m-3.500-3.500l7 7m0-7l-7 7"}
_BY_GAIN = ("bust", "one", "two")


class Replay(PictureCard):
    """The same decision on 6, 7, 8, made up to 1,000 times: roll once more, then stop."""

    def __init__(self, stake: int, seed: int | None = None) -> None:
        self._results = stakes.after_one_roll(MIDDLE, stake)
        self._stake, self._rng = stake, Random(seed)
        self.kept: list[int] = []
        self._trials = Trials("06", one_more_roll.key, is_kept=seed is None)
        notice = Notice()
        super().__init__(row(csv_button("replays", self.records, notice)), notice)
        self.keep(f"06/replay-{stake}" if seed is None else None, self.draw, kept="kept")

    def records(self) -> list[Row]:
        """A row for each replay."""
        return [
            {"trial": trial, "at_risk": self._stake, "kept": steps}
            for trial, steps in enumerate(self.kept, start=1)
        ]

    def summary(self) -> str:
        return counted(self._stake, "step")

    def act(self, name: str, value: Any) -> None:
        if len(self.kept) + value > REPLAYS:
            self.kept = []
        results = self._results.sample(self._rng, value)
        self.kept += results
        self._trials.add(BY_GAIN[max(0, steps - self._stake)] for steps in results)

    def draw(self) -> None:
        stake, kept = self._stake, self.kept
        kinds = [_BY_GAIN[max(0, steps - stake)] for steps in kept]
        kinds += ["waiting"] * (REPLAYS - len(kept))
        key = joined(
            (
                html(
                    '<span class="pc-key">{}{}: {:,}</span>',
                    _marks([kind], 1),
                    words,
                    kinds.count(kind),
                )
                for kind, words in zip(
                    _BY_GAIN, ("bust", f"kept {stake + 1}", f"kept {stake + 2}"), strict=True
                )
            )
        )
        average, detail = "?", "steps on average"
        if kept:
            mean = Estimate.of_mean(kept)
            average = f"{mean.value:.2f}"
            detail += f", over {counted(len(kept), 'simulated replay')}"
            # The interval needs enough replays to have met a fair number of busts.
            detail += (
                f" (95% interval {mean.low:.1f} to {mean.high:.1f})" if len(kept) >= 300 else ""
            )
        self.paint(
            html("<div>{}</div>", heading(f"{stake} steps at risk, and one more roll", "Replay")),
            line(*(press_button(f"Replay {n:,}", "replay", n) for n in (1, 10, REPLAYS))),
            _marks(kinds, ACROSS),
            html("<div>{}</div>", key),
            figures(
                ("Stopping keeps", f"{stake}", "steps, every time"),
                ("Rolling kept", average, detail),
            ),
            spoken=(f"{kept.count(0)} bust. Rolling kept {average} {detail}." if kept else ""),
        )


def _marks(kinds: list[str], across: int) -> Markup:
    paths = dict.fromkeys(_MARKS, "")
    for place, kind in enumerate(kinds):
        down, along = divmod(place, across)
        paths[kind] += f"M{along * CELL + CELL // 2} {down * CELL + CELL // 2}{_MARKS[kind]}"
    drawn = joined(
        (html('<path class="{}" d="{}"/>', kind, path) for kind, path in paths.items() if path)
    )
    box = f"0 0 {across * CELL} {len(kinds) // across * CELL}"
    return html('<svg class="pc-replays" viewBox="{}" aria-hidden="true">{}</svg>', box, drawn)


def roll_tree(stake: int) -> Diagram:
    """The three things that one more roll on 6, 7, 8 can do."""
    results = stakes.after_one_roll(MIDDLE, stake)
    branches = [
        Branch(
            label,
            results.chance(kept.__eq__),
            note=f"({rolls} rolls): keep {kept}",
        )
        for label, (kept, rolls) in zip(
            ("Bust", "One step", "Two steps"), results.items(), strict=True
        )
    ]
    return Diagram(tree(branches, f"One more roll on 6, 7, 8, with {stake} steps at risk"))


class BreakEven(View):
    """What one more roll on 6, 7, 8 gains and loses on average, as the stake grows."""

    def __init__(self) -> None:
        slider = IntSlider(9, GUIDES, HIGHEST_STAKE, description="Steps at risk")
        self.stake = watched(slider, self._draw)
        self.tiles, self.chart = Html(_dom_classes=("so-live",)), Chart()
        super().__init__(self.stake, self.tiles, self.chart, card=True)
        self.add_class("so-reading")
        self._draw()
        self.keep("06/break-even", self._draw, stake=self.stake)

    def _draw(self) -> None:
        stake, gains = self.stake.value, stakes.steps_gained(MIDDLE)
        gain, risk = float(gains.mean()), gains[0] / gains.total
        self.tiles.value = figures(
            ("Expected gain", f"{gain:.2f}", f"({gains[1]} × 1 + {gains[2]} × 2) ÷ 1,296"),
            ("Expected loss", f"{risk * stake:.2f}", f"({gains[0]} × {stake}) ÷ 1,296"),
        )
        margin = gain - risk * stake
        every = list(range(HIGHEST_STAKE + 1))
        self.chart.show(
            figure(
                f"With {stake} steps at risk, {'roll' if margin > 0 else 'stop'}: one more roll "
                f"{'gains' if margin > 0 else 'loses'} {abs(margin):.2f} steps on average",
                go.Scatter(name="Expected gain", x=every, y=[gain] * len(every), mode="lines"),
                go.Scatter(
                    name="Expected loss",
                    x=every,
                    y=[risk * steps for steps in every],
                    mode="lines",
                    line={"dash": "dash"},
                ),
                go.Scatter(
                    x=[stake, stake],
                    y=[gain, risk * stake],
                    line={"color": GREY},
                    marker={"color": [BLUE, ORANGE], "size": 12},
                    showlegend=False,
                    hoverinfo="skip",
                ),
                x_title="Steps at risk",
                y_title="Steps",
                x={"range": [0, HIGHEST_STAKE + 0.7]},
                y={"rangemode": "tozero", "hoverformat": ".2f"},
                height=270,
            )
        )


class StoppingRule(PictureCard):
    """Roll until the stake reaches a threshold. The chart keeps each threshold that is tried."""

    def __init__(self) -> None:
        self.routes: tuple[int, ...] = MIDDLE
        self._tried: tuple[int, ...] = ()
        slider = IntSlider(6, GUIDES, HIGHEST_STAKE, description="Stop at")
        self.threshold = watched(slider, self.draw)
        self.show_all = switch("Show every rule", False, self.draw)
        self.chart = Chart()
        super().__init__(self.threshold, self.chart, self.show_all)
        self.keep(
            "06/rules",
            self.draw,
            threshold=self.threshold,
            every=self.show_all,
            routes="routes",
            tried="_tried",
        )

    def act(self, name: str, value: Any) -> None:
        self.routes, self._tried = value, ()

    def draw(self) -> None:
        threshold = self.threshold.value
        self._tried = tuple(sorted({*self._tried, threshold}))
        shown = range(GUIDES, HIGHEST_STAKE + 1) if self.show_all.value else sorted(self._tried)
        turns = {n: stakes.after_rolling_to(self.routes, n) for n in shown}
        means = {n: float(turn.mean()) for n, turn in turns.items()}
        lost = percent(turns[threshold].chance(lambda kept: kept == 0))
        self.paint(
            options("Guides on", "routes", {t: commas(t) for t in TRIPLES}, self.routes),
            figures(
                ("Steps kept per turn", f"{means[threshold]:.2f}", "expected value, in the model"),
                ("Turns that bust", lost, "exact chance, in the model"),
            ),
            spoken=f"Stopping at {threshold} keeps {means[threshold]:.2f} steps; {lost} bust.",
        )
        best = max(means, key=means.__getitem__)
        bars = go.Bar(
            x=list(means),
            y=list(means.values()),
            width=0.8,
            hovertext=[f"Stop at {n}: {mean:.3f} steps a turn" for n, mean in means.items()],
            marker={"color": [ORANGE if n == threshold else BLUE for n in means]},
        )
        among = "The best rule" if self.show_all.value else "Your best rule so far"
        self.chart.show(
            figure(
                f"{among} is to stop at {best}: {means[best]:.2f} steps a turn",
                bars,
                x_title="Stop at this many steps, or more",
                y_title="Steps kept per turn",
                x={"range": [GUIDES - 1, HIGHEST_STAKE + 1]},
                y={"range": [0, 1.3 * max(means.values())]},
                annotations=[
                    {"x": threshold, "y": means[threshold], "text": "yours", "ax": 0, "ay": -22}
                ],
                height=260,
            )
        )
