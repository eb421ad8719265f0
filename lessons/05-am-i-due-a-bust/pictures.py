"""Lesson 05's pictures: whether the last few rolls say anything about the next."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import Any

import plotly.graph_objects as go

from summit_odds.cant_stop.rolls import Roll, busts, offered
from summit_odds.play.records import Row, unnumbered
from summit_odds.probability import Estimate, describe, dice, percent
from summit_widgets.base import markup
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Notice, row
from summit_widgets.base.figures import BLUE, ORANGE, PERCENT_AXIS, figure
from summit_widgets.base.file_button import csv_button
from summit_widgets.base.markup import counted, data_table, html, listed, note
from summit_widgets.teaching.diagrams import Branch, Diagram, tree, two_way_table
from summit_widgets.teaching.four_dice import ROLLS
from summit_widgets.teaching.picture_card import PictureCard, line, options, press_button, strip
from summit_widgets.teaching.two_dice import Test, event_grid
from summit_widgets.teaching.work import Trials

from .experiments import CHANCE, POOLED_STREAK, ROUTES, after_a_streak
from .experiments import first_bust as first_bust

ROLLS_SHOWN = 20
LONG_STREAK = 6


class CallTheRoll(PictureCard):
    """Call each roll safe or bust before it is made."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self._roll: Roll = (0, 0, 0, 0)
        self.results: list[bool] = []
        self.calls: list[bool] = []
        super().__init__()
        self.keep(
            "05/calls" if seed is None else None,
            self.draw,
            roll="_roll",
            results="results",
            calls="calls",
        )

    def act(self, name: str, value: Any) -> None:
        [self._roll] = ROLLS.sample(self._rng)
        self.results.append(busts(self._roll, ROUTES))
        self.calls.append(value)

    def draw(self) -> None:
        results, recent = self.results, self.results[-ROLLS_SHOWN:]
        right = [call == result for call, result in zip(self.calls, results, strict=True)]
        status = "What will the first roll be?"
        if results:
            usable = sorted(offered(self._roll).intersection(ROUTES))
            streak = [*reversed(results), True].index(True)
            status = f"Safe, with {listed(usable)}." if usable else "Bust!"
            status += " You guessed right." if right[-1] else " Wrong call."
            status += f" That's {streak} safe in a row. And the next?" if streak > 1 else ""
        self.paint(
            html('<div class="pc-stage">'),
            markup.dice(self._roll, 56, len(results)),
            line(press_button("Safe next", "call", False), press_button("Bust next", "call", True)),
            html("<b>{}</b></div>", status),
            strip(recent, ROLLS_SHOWN - len(recent)),
            html(
                '<p class="so-small">✕ is a bust. Right guesses: {} of {}</p>',
                sum(right),
                len(right),
            ),
            spoken=f"Roll {len(results)}. {status}",
        )


class AfterAStreak(PictureCard):
    """One long run of rolls, each filed under the number of safe rolls just before it."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self._outcomes = ROLLS.map(lambda roll: busts(roll, ROUTES))
        self._streak = 0
        self.rolls: Counter[int] = Counter()
        self.busts: Counter[int] = Counter()
        self.chart = Chart()
        self._trials = Trials("05", after_a_streak.key, is_kept=seed is None)
        notice = Notice()
        super().__init__(self.chart, row(csv_button("streaks", self.records, notice)), notice)
        self.keep(
            "05/streaks" if seed is None else None,
            self.draw,
            streak="_streak",
            rolls="rolls",
            busts="busts",
        )

    def act(self, name: str, value: Any) -> None:
        if name == "clear":
            self._streak, self.rolls, self.busts = 0, Counter(), Counter()
        else:
            self.file(self._outcomes.sample(self._rng, value))

    def records(self) -> list[Row]:
        """A row for each roll, with the safe rolls just before it."""
        counts = {(streak, True): count for streak, count in self.busts.items()}
        counts |= {(streak, False): count for streak, count in (self.rolls - self.busts).items()}
        return unnumbered(
            counts, lambda roll: {"safe_in_a_row": _streak_name(roll[0]), "bust": roll[1]}
        )

    def file(self, results: list[bool]) -> None:
        """Carry the run on with these rolls, True for a bust."""
        pooled = []
        for is_bust in results:
            if self._streak >= POOLED_STREAK:
                pooled.append("bust" if is_bust else "safe")
            self.rolls[self._streak] += 1
            self.busts[self._streak] += is_bust
            self._streak = 0 if is_bust else min(self._streak + 1, LONG_STREAK)
        self._trials.add(pooled)

    def draw(self) -> None:
        rows = [
            (
                _streak_name(n),
                f"{rolls:,}",
                f"{hits:,}",
                percent(Fraction(hits, rolls)) if rolls else "?",
            )
            for n in range(LONG_STREAK + 1)
            for rolls, hits in [(self.rolls[n], self.busts[n])]
        ]
        caption = f"After a streak: {counted(self.rolls.total(), 'simulated roll')}"
        self.paint(
            line(
                *(press_button(f"Roll {n:,}", "roll", n) for n in (100, 100_000)),
                press_button("Start again", "clear", kind="quiet"),
            ),
            data_table(caption, ("Safe in a row", "Times", "Next roll bust", "Share"), rows),
            spoken=f"{caption}. After {rows[-1][0]} safe rolls, {rows[-1][-1]} bust.",
        )
        self.chart.show(self._figure())

    def _figure(self) -> go.Figure:
        found = {n: Estimate.of_chance(self.busts[n], self.rolls[n]) for n in sorted(self.rolls)}
        finding = "No rolls yet"
        if found:
            shares = [Fraction(self.busts[n], self.rolls[n]) for n in found]
            finding = (
                f"The shares of busts run from {percent(min(shares))} to {percent(max(shares))}"
            )
        dots = go.Scatter(
            name="Share, with its 95% interval",
            x=list(found),
            y=[each.value for each in found.values()],
            error_y={
                "array": [each.high - each.value for each in found.values()],
                "arrayminus": [each.value - each.low for each in found.values()],
            },
            hovertext=[describe(self.busts[n], self.rolls[n]) for n in found],
            mode="markers",
            marker={"color": BLUE, "size": 10},
            cliponaxis=False,
        )
        overall = go.Scatter(
            name="1 in 6",
            x=[-0.5, LONG_STREAK + 0.5],
            y=[float(CHANCE)] * 2,
            mode="lines",
            line={"color": ORANGE, "dash": "dash"},
            hoverinfo="skip",
        )
        streaks = list(range(LONG_STREAK + 1))
        return figure(
            finding,
            overall,
            dots,
            x_title="Safe rolls in a row just before",
            y_title="Next roll bust",
            x={
                "tickvals": streaks,
                "ticktext": [_streak_name(n) for n in streaks],
                "range": [-0.5, LONG_STREAK + 0.5],
                "zeroline": False,
            },
            y=PERCENT_AXIS | {"range": [0, max([0.5, *(e.high for e in found.values())])]},
            height=240,
            showlegend=True,
        )


def _streak_name(streak: int) -> str:
    return f"{streak}{'+' * (streak == LONG_STREAK)}"


def _first_busts(roll: Roll) -> bool:
    return roll[0] == 1


def _second_busts(roll: Roll) -> bool:
    return roll[1] == 1


_KNOWN: dict[str, Test] = {
    "Not rolled yet": lambda roll: True,
    "Was safe": lambda roll: not _first_busts(roll),
    "Was a bust": _first_busts,
}


class TwoRolls(PictureCard):
    """Two rolls of one die, with 1 for a bust. Knowing the first rules out rows of the grid."""

    def __init__(self) -> None:
        self.known = next(iter(_KNOWN))
        super().__init__()
        self.keep("05/two-rolls", self.draw, known="known")

    def act(self, name: str, value: Any) -> None:
        self.known = value

    def draw(self) -> None:
        possible = _KNOWN[self.known]
        left = dice(2).given(possible)
        answer = f"The second roll busts (B) in {describe(left.count(_second_busts), left.total)}."
        table = two_way_table(
            left,
            {"First busts (A)": _first_busts, "First safe": lambda r: not _first_busts(r)},
            {"Second busts (B)": _second_busts, "Second safe": lambda r: not _second_busts(r)},
            "The cells that are still possible",
        )
        grid = event_grid(_first_busts, _second_busts, possible)
        self.paint(
            options("The first roll", "known", {name: name for name in _KNOWN}, self.known),
            html('<div class="grid36 pc-events">{}{}</div>', grid, table),
            note(answer),
            spoken=answer,
        )


def streak_tree() -> Diagram:
    """Three rolls as a tree, in which a bust ends the path."""
    fork: tuple[Branch, ...] = ()
    for roll in (3, 2, 1):
        safe = Branch("Safe", 1 - CHANCE, fork, note="all three safe", marked=True)
        fork = (safe, Branch("Bust", CHANCE, note=f"bust on roll {roll}"))
    return Diagram(tree(fork, "Up to three rolls on 2, 6, 9"))
