"""The check-up: a form with no feedback, which is recorded all at once when it is finished."""

import secrets
from functools import partial
from typing import Any

from ipywidgets import Widget
from markupsafe import Markup

from summit_odds.course import catalogue
from summit_odds.exercises import Choice
from summit_odds.exercises.records import QuestionRecord
from summit_odds.exercises.wording import as_html, id_of, table_html
from summit_odds.marks.check_up import (
    AFTER,
    BEFORE,
    FORMS,
    PAGE,
    Sitting,
    earlier_sitting,
    sitting,
    tasks,
)

from ..base.assets import styles
from ..base.controls import Html, card, column, show, watched
from ..base.markup import html, joined
from ..base.page import page
from ..base.surface import Surface
from ..base.view import View
from .check_up_results import earlier, ending, opening, results
from .options import Options
from .progress_panel import Progress
from .work import Work


class _Panel(Surface):
    _css = styles("teaching/check_up.css")


class CheckUp(View):
    """The two forms, Before and After, and which of the learner's ideas changed between them."""

    def __init__(self) -> None:
        catalogue.refresh()
        self._papers = [tasks(form) for form in (BEFORE, AFTER)]
        self._retired = [tasks(form, retired=True) for form in (BEFORE, AFTER)]
        self._work, self._earlier_work = (
            {key: Work.on(QuestionRecord, PAGE, key.rpartition("/")[2]) for key in papers[BEFORE]}
            for papers in (self._papers, self._retired)
        )
        #: The name of the form being taken, and the choices so far, as (place, id) pairs.
        #: They are not attempts yet, since nothing may be marked until the form is finished.
        self._open, self._draft = "", list[tuple[str, str]]()
        self._on_show, self._is_filling = "", False
        self._inputs: dict[str, Options] = {}
        self._panel, self._paper, self._foot = _Panel(self._act), column(), Surface(self._act)
        self._export = column()
        super().__init__(self._panel, self._paper, self._foot, self._export)
        page().observe(lambda _: self._draw(), "is_lasting")
        self.add_class("so-reading").add_class("so-check-up")
        self.keep(f"{PAGE}/draft", self._draw, open="_open", draft="_draft")
        for work in (self._work | self._earlier_work).values():
            work.follow("check-up", self._draw, now=False)
        self._draw()

    def _act(self, action: str, value: Any) -> None:
        if action == "finish" and self._on_show and not self._missing():
            self._record(FORMS.index(self._on_show))
        self._open = value if action == "open" else ""
        self.save()
        self._draw()

    def _record(self, form: int) -> None:
        draft, now = dict(self._draft), max(work.record.now for work in self._work.values())
        for key, work in self._work.items():
            typed, reason = (draft[place] for place in _places(form, key))
            given = {"variant": form, "typed": typed, "reason": reason, "time": now}
            # Whoever reads it marks it. A stored verdict would give away Before, item by item.
            unmarked = {"verdict": "", "misconception": "", "helped": False, "hints": 0}
            work.record.attempts.append({"id": secrets.token_hex(6), **given, **unmarked})
            work.save()
        self._draft = [pair for pair in self._draft if not pair[0].startswith(FORMS[form])]

    def _sitting(self, form: int) -> Sitting | None:
        records = {key: work.record for key, work in self._work.items()}
        return sitting(records, form, self._papers[form])

    def _earlier(self, is_over: bool) -> Markup:
        records = {key: work.record for key, work in self._earlier_work.items()}
        taken = (earlier_sitting(records, form, paper) for form, paper in enumerate(self._retired))
        return earlier(next(taken), next(taken), is_over)

    def _missing(self) -> list[int]:
        """The numbers of the questions that lack an answer or a reason."""
        values = [options.value for options in self._inputs.values()]
        return sorted({place // 2 + 1 for place, value in enumerate(values) if value is None})

    def _choose(self, place: str) -> None:
        if not self._is_filling:
            draft = dict(self._draft) | {place: id_of(self._inputs[place].value or "")}
            self._draft = list(draft.items())
            self.save()
            self._draw()

    def _draw(self) -> None:
        before, after = self._sitting(BEFORE), self._sitting(AFTER)
        can_open = () if after else FORMS[AFTER:] if before else FORMS
        name = self._open if self._open in can_open else ""
        is_new = name != self._on_show
        if is_new:
            self._on_show, self._inputs = name, {}
            self._paper.children = self._cards(FORMS.index(name)) if name else ()
        draft, self._is_filling = dict(self._draft), True
        for place, options in self._inputs.items():
            options.offer(options.options, draft.get(place, ""))
        self._is_filling = False
        show(self._paper, bool(name))
        self._foot.show(ending(name, self._missing()) if name else "", new_step=is_new)
        is_lasting = page().is_lasting
        if not (is_lasting or self._export.children):
            self._export.children = [Progress({})]
        panel = opening(name) if name else results(before, after, is_lasting)
        if not name:
            panel += self._earlier(is_over=bool(after))
        self._panel.show(panel, new_step=is_new)

    def _cards(self, form: int) -> list[Widget]:
        paper = self._papers[form]
        return [
            self._card(form, key, task, f"{FORMS[form]} · question {number} of {len(paper)}")
            for number, (key, task) in enumerate(paper.items(), start=1)
        ]

    def _card(self, form: int, key: str, task: Choice, kicker: str) -> Widget:
        inputs = Options("Your answer", task.options), Options("Why?", task.reasons)
        for place, options in zip(_places(form, key), inputs, strict=True):
            self._inputs[place] = watched(options, partial(self._choose, place))
        prompt = html(
            '<p class="so-kicker">{}</p><p class="so-prompt">{}</p>{}{}',
            kicker,
            as_html(task.prompt),
            table_html(task.table),
            _picture(form, key),
        )
        return card(Html(prompt), *inputs)


def _places(form: int, key: str) -> tuple[str, str]:
    """Where a question's answer and its reason are in the draft."""
    start = f"{FORMS[form]}/{key.rpartition('/')[2]}"
    return f"{start}/answer", f"{start}/reason"


def _picture(form: int, key: str) -> Markup:
    counters = catalogue.lesson(PAGE).module("pictures").COUNTERS
    rows = counters.get(key.rpartition("/")[2], ({}, {}))[form]
    return joined(
        html(
            '<p class="so-counters" aria-hidden="true"><b>{}</b><span>{}</span></p>',
            label,
            joined(html('<i data-face="{0}">{0}</i>', face) for face in faces.split()),
        )
        for label, faces in rows.items()
    )
