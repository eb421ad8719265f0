"""One open model: its sentences beside its views."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from ipywidgets import Box
from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.models import Model
from summit_odds.models.blanks import Blank
from summit_odds.models.editing import edited
from summit_odds.models.results import typed, written
from summit_odds.models.sentences import sentences
from summit_odds.models.vocabulary import part_at
from summit_odds.models.wording import decimal, estimated, figure_of
from summit_odds.probability.exact import simplest

from ..base.chart import Chart
from ..base.controls import Notice, column, show
from ..base.markup import action, html, note
from ..base.page import page
from ..base.surface import Surface
from ..base.worker import Worker
from ..table.screen import Drawing
from . import editor, views
from .answers import read_guess
from .charts import against_slider, bars, notches
from .findings import UNDER, Findings
from .game_findings import GameFindings
from .game_table import GameTable
from .game_views import options_figure, takings_figure
from .trial import said
from .views import Looking

#: Seconds of work that are done before anything is drawn. What is left gets a progress bar.
AT_ONCE = 0.15


class Bench(Box):
    """`change` is told of an edited model, and `pressed` of what both benches must hear.

    A game in play is kept under `key`.
    """

    def __init__(
        self,
        looking: Looking,
        rng: Random,
        change: Callable[[Model], None],
        pressed: Callable[[str, Any], None],
        key: str | None = None,
    ) -> None:
        self._shared, self._rng, self._change, self._pressed = looking, rng, change, pressed
        self._key, self._stall = key, column()
        self.table: GameTable | None = None
        self.findings: Findings | None = None
        self.guess = self.hint = ""
        self.can_close = False
        self._blanks: dict[str, Blank] = {}
        self._edition = self._run = 0
        self.sentences, self.panel = Surface(self._edit), Surface(self._act)
        self.notice, self._trouble = Notice(), Notice()
        self.worker = Worker(self._progressed, self._trouble)
        self.bars, self.curve = Chart(), Chart()
        left = column(self.sentences, self.notice, classes=("so-card", "ws-sentences"))
        parts = self.panel, self._stall, self._trouble, self.worker, self.curve, self.bars
        right = column(*parts, classes=("so-card", "ws-panel"))
        super().__init__([left, right], _dom_classes=("ws-bench",))

    @property
    def _looking(self) -> Looking:
        return self._shared.of(self.findings.model) if self.findings else self._shared

    def set_up(self, model: Model, is_new: bool = False) -> None:
        """Show a model. A changed one is run again, so that every view follows at once."""
        old = None if is_new else self.findings
        self.notice.say("")
        (self.add_class if model.game else self.remove_class)("game")
        if old and replace(old.model, name=model.name, slider=model.slider) == model:
            if old.model.slider != model.slider:
                old.found.pop("curve", None)
            old.model = model
        else:
            self.findings = (GameFindings if model.game else Findings)(model, self._rng)
            self.guess = ""
            if old:
                self.findings.owed = min(old.made + old.owed, UNDER)
                if _only_slid(old.model, model) and "curve" in old.found:
                    self.findings.found["curve"] = old.found["curve"]
        self.refresh()

    def put_away(self) -> None:
        """Show nothing, and stop working."""
        self.findings = None
        self.worker.stop()

    def run(self, times: int) -> None:
        """Make this many more trials."""
        if self.findings:
            self.findings.owed += times
            self._run += 1

    def clear(self) -> None:
        """Forget the trials."""
        if old := self.findings:
            self.findings = type(old)(old.model, self._rng)
            self.findings.found = old.found

    def refresh(self) -> None:
        """Work out what the view needs, and draw."""
        if not self.findings:
            return
        work = self.findings.work(self._looking.needs(self.findings.model))
        deadline = time.monotonic() + AT_ONCE
        if any(time.monotonic() > deadline for _ in work):
            self.worker.start(work, "Working")
        else:
            self.worker.stop()
        self._draw()

    def _progressed(self) -> None:
        if self.findings and not self.worker.running:
            self.findings.owed = 0
            self._draw()
        elif self.findings:
            self._draw_panel(self.findings)

    def _edit(self, name: str, value: Any) -> None:
        if not self.findings:
            return
        if name in ("full", "close"):
            self._pressed(name, value)
            return
        try:
            self._change(self._edited(self.findings.model, name, str(value or "")))
        except UserError as error:
            self.notice.say(str(error), "bad")
            self._draw_sentences(self.findings)

    def _edited(self, model: Model, name: str, text: str) -> Model:
        if name == "name":
            return replace(model, name=" ".join(text.split()))
        if name == "slide" and model.slider and not isinstance(at := typed(text), str):
            step, low = notches(model, model.slider)[0], model.slider.low
            return edited(
                model, model.slider.path, simplest(Fraction(low + round((at - low) / step) * step))
            )
        return self._blanks[name].change(text) if name in self._blanks else model

    def _act(self, name: str, value: Any) -> None:
        if not self.findings:
            return
        model = self.findings.model
        with self._trouble.catching():
            if name == "guess":
                read_guess(model, str(value or ""))
                self.guess = str(value).strip()
                self._pressed("skip", None)
            elif name == "notebook":
                stem = "-".join(re.findall(r"\w+", model.name.lower())) or "model"
                page().download(f"{stem}.ipynb", views.notebook(model))
            else:
                self._pressed(name, value)

    def _draw(self) -> None:
        if not (findings := self.findings):
            return
        model, looking, tally = findings.model, self._looking, findings.tally
        self._draw_sentences(findings)
        self._draw_panel(findings)
        self._draw_table(findings)
        is_exact = looking.tab == "exact" and looking.is_revealed
        drawing = self._game_chart(findings) if isinstance(findings, GameFindings) else None
        exact = findings.answer("bars") if is_exact else None
        if not model.game and (exact or (tally.trials > 1 and (is_exact or looking.tab == "run"))):
            drawing = (self._run, bool(exact)), lambda: bars(model, tally, exact)
        show(self.bars, bool(drawing))
        if drawing:
            self.bars.show_for((model, id(tally), tally.trials, drawing[0]), drawing[1])
        has_curve = model.slider and (is_exact or looking.tab == "best")
        points = findings.found.get("curve") if has_curve else None
        show(self.curve, bool(points))
        if points:
            self.curve.show_for((model, id(points)), lambda: against_slider(model, points))

    def _game_chart(self, findings: GameFindings) -> Drawing:
        looking = self._looking
        if looking.tab == "exact" and looking.is_revealed and findings.runs:
            return "takings", lambda: takings_figure(findings)
        for each in findings.found.get("advice", ()) if looking.tab == "best" else ():
            if each.curve:
                return "options", partial(
                    options_figure, each, findings.model.question.asks == "chance"
                )
        return None

    def _draw_table(self, findings: Findings) -> None:
        is_played = (
            isinstance(findings, GameFindings) and not findings.fault and self._looking.tab == "run"
        )
        show(self._stall, is_played)
        if is_played:
            assert isinstance(findings, GameFindings)
            if not self.table:
                self.table = GameTable(
                    findings.model, key=self._key, open_game=partial(self._pressed, "open")
                )
                self._stall.children = [self.table]
            show(self.table.odds, not self._looking.is_secret)
            self.table.offer(findings.model, None if self._looking.is_secret else findings.worth)

    def _draw_sentences(self, findings: Findings) -> None:
        model, is_full = findings.model, self._looking.is_full
        lines = sentences(model, is_full)
        blanks = {p.id: p for line in lines for p in line.parts if isinstance(p, Blank)}
        # A press made before steps moved or went would land on another step.
        has_moved = not self._blanks.keys() <= blanks.keys()
        self._blanks, self._edition = blanks, self._edition + 1
        is_lit = findings.story and self._looking.tab == "run"
        close = html('<button class="so-button quiet" {}>Close</button>', action("close"))
        markup = html(
            '<div class="ws-sheet" data-edition="{edition}"><div class="ws-name">{name}{close}'
            '</div>{lines}{slider}{hint}<button class="so-button quiet ws-more" {more} '
            'aria-expanded="{on}">{words}</button></div>',
            edition=self._edition,
            name=editor.box("name", "The model's name", model.name),
            close=close if self.can_close else "",
            lines=editor.lines(
                lines, findings.story.beats if is_lit and findings.story else {}, self._run
            ),
            slider=_slider(model),
            hint=note(self.hint) if self.hint and self._looking.is_revealed else "",
            more=action("full"),
            on=str(is_full).lower(),
            words="Fewer steps" if is_full else "More steps",
        )
        self.sentences.show(markup, new_step=has_moved)

    def _draw_panel(self, findings: Findings) -> None:
        looking, is_busy = self._looking, self.worker.running
        body = views.view(findings, looking, self.guess, self._run, is_busy)
        markup = html(
            '{}<div class="ws-view" data-key="{}">{}</div>',
            views.tabs(looking, findings.model),
            looking.tab,
            body,
        )
        self.panel.show(markup, "" if is_busy else self._spoken(findings))

    def _spoken(self, findings: Findings) -> str:
        model, answer = findings.model, findings.answer()
        if (
            self._looking.tab == "exact"
            and self._looking.is_revealed
            and answer
            and (value := figure_of(model, answer)) is not None
        ):
            is_short = isinstance(value, Fraction) and value.denominator < 10**9
            return f"The exact answer is {value if is_short else f'about {decimal(value)}'}."
        if findings.fault or findings.failure or not findings.story:
            return findings.fault or findings.failure
        return f"{said(findings.story.outcome)}. " + " ".join(estimated(model, findings.tally))


def _only_slid(old: Model, new: Model) -> bool:
    path = new.slider.path if new.slider and new.slider == old.slider else None
    try:
        return path is not None and edited(old, path, part_at(new, path)) == new
    except UserError:
        return False


def _slider(model: Model) -> Markup:
    if not (slider := model.slider):
        return Markup()
    now = part_at(model, slider.path)
    return html(
        '<div class="ws-slider"><input type="range" data-field="slide" aria-label="Slider" '
        'min="{:.12g}" max="{:.12g}" step="{:.12g}" value="{:.12g}"><b>{}</b></div>',
        *map(float, (slider.low, slider.high, notches(model, slider)[0], now)),
        written(now),
    )
