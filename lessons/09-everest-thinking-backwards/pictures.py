"""Lesson 09's pictures: a sheet's throws built from smaller sheets, and each choice's value."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import plotly.graph_objects as go
from ipywidgets import Widget
from markupsafe import Markup

from summit_odds import everest
from summit_odds._checks import dice_faces
from summit_odds.errors import UserError
from summit_odds.everest.endgame import next_sheets
from summit_odds.everest.sheet import Sheet, checked_sheet, without
from summit_odds.everest.throws import DICE, THROWS, Crossing
from summit_odds.play import Dice
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Notice
from summit_widgets.base.figures import BLUE, ORANGE, figure
from summit_widgets.base.markup import action, counted, data_table, dice, die, html, joined, listed
from summit_widgets.base.view import View
from summit_widgets.everest.choices import choice_rows
from summit_widgets.everest.picking import LessonSurface, number_buttons

from .replay import Replay as Replay


class _SheetLab(View):
    """A few open boxes, which the learner opens and closes."""

    most: ClassVar[int]

    def __init__(self, sheet: Iterable[int], *below: Widget) -> None:
        self.sheet = self._small(sheet)
        self.notice, self.surface = Notice(), LessonSurface(self._act)
        super().__init__(self.surface, self.notice, *below, card=True)
        self.add_class("so-reading").add_class("ev-lab")
        self._draw()

    def _small(self, numbers: Iterable[int]) -> Sheet:
        sheet = checked_sheet(numbers, rows=1)
        if len(sheet) > self.most:
            raise UserError(f"This picture has room for {self.most} open boxes. Close one first.")
        return sheet

    def _act(self, name: str, value: Any) -> None:
        with self.notice.catching():
            if name == "number":
                self.sheet = self._small(set(self.sheet) ^ {value})
            self._draw()
            self.save()

    def _picker(self) -> Markup:
        return html("<b>Open or close boxes</b>{}", number_buttons(self.sheet, "Box"))

    def _draw(self) -> None:
        raise NotImplementedError


class WorkBack(_SheetLab):
    """The throws expected from up to four open boxes, worked out from the sheets that follow."""

    most = 4

    def __init__(self, sheet: Iterable[int] = (6,)) -> None:
        super().__init__(sheet)
        self.keep("09/working" if self.sheet == (6,) else None, self._draw, sheet="sheet")

    def _draw(self) -> None:
        throws = float(everest.exact_throws(self.sheet))
        working = (
            self._working()
            if self.sheet
            else html("<p>No box is open, so 0 throws are needed.</p>")
        )
        self.surface.show(
            html('<div class="so-side">{}{}</div>', self._picker(), working),
            f"With {listed(self.sheet) or 'nothing'} open, expect {throws:.2f} throws.",
        )

    def _working(self) -> Markup:
        onward = next_sheets(self.sheet).given(lambda left: left != self.sheet)
        after = {left: float(everest.exact_throws(left)) for left in sorted(onward, key=len)}
        rows = [
            (listed(without(self.sheet, left)), onward[left], listed(left) or "nothing", f"{n:.2f}")
            for left, n in after.items()
        ]
        if wasted := THROWS.total - onward.total:
            rows.append(("nothing (wasted)", wasted, listed(self.sheet), "wait and try again"))
        head = ("Cross off", "Throws of 216", "Still open", "Throws from there")
        terms = " + ".join(f"{onward[left]} × {n:.2f}" for left, n in after.items())
        rest = onward.map(everest.exact_throws).mean()
        parts = (
            ("The wait for a useful throw", THROWS.total / onward.total, f"216 ÷ {onward.total}"),
            ("What is left, on average", float(rest), f"({terms}) ÷ {onward.total}"),
            ("Throws expected", float(everest.exact_throws(self.sheet)), "exact, then rounded"),
        )
        wait, left, whole = (
            html(
                '<div class="so-figure"><span class="so-small">{}</span>'
                '<span class="so-big">{:.2f}</span><span class="so-small">{}</span></div>',
                label,
                value,
                how,
            )
            for label, value, how in parts
        )
        return data_table("What the next throw does, with the best choice", head, rows) + html(
            '<div class="ev-sum">{}<b>+</b>{}<b>≈</b>{}</div>', wait, left, whole
        )


class ChoiceValues(_SheetLab):
    """The choices that a throw offers on up to six open boxes, and the throws each leaves.

    With `values=False` it only shows the position, for a lesson that asks for a prediction.
    """

    most = 6

    def __init__(self, sheet: Iterable[int], roll: Iterable[int], values: bool = True) -> None:
        self.roll, self._rng = dice_faces(roll, DICE), Random()
        self.chart = Chart() if values else None
        super().__init__(sheet, *filter(None, [self.chart]))
        # The card with no values shows a prediction's position, so it always opens on that.
        is_ours = values and (self.sheet, self.roll) == ((5, 6, 11), (2, 5, 6))
        self.keep("09/moves" if is_ours else None, self._draw, sheet="sheet", roll="roll")

    def summary(self) -> str:
        return f"open {listed(self.sheet)}; thrown {listed(self.roll)}"

    def _act(self, name: str, value: Any) -> None:
        if name == "roll":
            self.roll = Dice(DICE).sample(self._rng)
        elif name == "turn":
            self.roll = tuple(f % 6 + 1 if n == value else f for n, f in enumerate(self.roll))
        super()._act(name, value)

    def _draw(self) -> None:
        finding = ""
        if self.chart:
            thrown = joined(
                (
                    html(
                        '<button class="ev-turn" {action} '
                        'aria-label="Turn die {n}, showing {face}">'
                        "{die}</button>",
                        action=action("turn", n),
                        n=n + 1,
                        face=face,
                        die=die(face, n),
                    )
                    for n, face in enumerate(self.roll)
                )
            )
            again = html(
                '<button class="so-button primary" {}>Throw again</button>', action("roll")
            )
            top = html(
                '{}<div class="so-line">{}{}<span class="so-small">or press a die to turn '
                "it</span></div>",
                self._picker(),
                thrown,
                again,
            )
            self.chart.show(self._figure())
            finding = self.chart.summary()
        else:
            thrown = dice(self.roll, 42)
            boxes = joined(html('<span class="ev-open">{}</span>', number) for number in self.sheet)
            top = html(
                '<div class="so-line"><b>Still open</b>{}</div><div class="so-line">'
                "<b>You throw</b>{}</div>",
                boxes,
                thrown,
            )
        rows = choice_rows(self.sheet, self.roll, hints=bool(self.chart))
        self.surface.show(html('<div class="so-side">{}{}</div>', top, rows), finding)

    def _figure(self) -> go.Figure:
        moves = everest.crossings(self.sheet, self.roll)
        lefts = {move: without(self.sheet, move) for move in moves}
        best = everest.best_crossing(self.sheet, self.roll)
        finding = "This throw offers no choice"
        if len(moves) > 1:
            most = max(map(len, moves))
            finding = f"Best is to cross off {listed(best)}"
            if len(best) < most:
                finding += f", although {counted(most, 'box', 'boxes')} could go"
        after = {move: float(everest.exact_throws(left)) for move, left in lefts.items()}
        leaves = [f"Leaves {listed(left) or 'nothing'}" for left in lefts.values()]
        return _move_bars(finding, after, best, leaves)


class MoveBars(Chart):
    """The throws expected after each move, as a learner's own solver gives them."""

    def __init__(self, after: Mapping[Crossing, float]) -> None:
        if not isinstance(after, Mapping):
            raise UserError("Give each move with its throws, such as {(5, 6): 3.8, (11,): 2}.")
        best = min(after, key=after.__getitem__, default=())
        finding = f"Best is to cross off {listed(best)}" if after else "This throw is wasted"
        super().__init__(_move_bars(finding, after, best), card=True)
        self.add_class("so-reading")

    def summary(self) -> str:
        return ""


def _move_bars(
    finding: str,
    after: Mapping[Crossing, float],
    best: Crossing,
    notes: Sequence[str] | None = None,
) -> go.Figure:
    bars = go.Bar(
        x=[listed(move) for move in after],
        y=list(after.values()),
        text=[f"{n:.2f} ★" if move == best else f"{n:.2f}" for move, n in after.items()],
        textposition="outside",
        cliponaxis=False,
        hovertext=notes,
        marker={"color": [ORANGE if move == best else BLUE for move in after]},
    )
    return figure(
        finding,
        bars,
        x_title="Cross off",
        y_title="Throws still expected",
        x={"type": "category"},
        y={"range": [0, 1.15 * max([1, *after.values()])]},
        height=240,
    )
