"""The card under a learner's function: what its check found, staged hints and the solution."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any

from summit_odds.exercises import Exercise
from summit_odds.exercises.records import ExerciseRecord
from summit_odds.exercises.running import instructions
from summit_odds.exercises.wording import as_html, id_of

from ..base.controls import Html, row
from ..base.markup import html, joined, listed
from ..base.page import page
from ..base.view import View
from .staged import Staged, verdict_note
from .work import Work


class Check(Staged):
    """Checks a function as it is made. Running the cell again makes another."""

    def __init__(
        self, exercise: Exercise, function: Callable[..., Any], lesson: str, number: int | None
    ) -> None:
        self._exercise, self._number = exercise, number
        self._report = exercise.check(function)
        self._stage(Work.on(ExerciseRecord, lesson, exercise.key))
        buttons = row(self._hint, self._solution)
        super().__init__(self._prompt, self._feedback, buttons, self._help, card=True)
        self.add_class("so-question").add_class("so-reading")
        self._work.follow("check", self._draw)
        if self._report.verdict != "unclear":
            code = sha256(repr(instructions(function)).encode()).hexdigest()[:16]
            # Nobody pressed a button, so the record may not have been read yet.
            page().when_known(str(self._work.key), lambda: self._count(code))

    def summary(self) -> str:
        verdict = self._report.verdict
        return f"{self._exercise.key}: {'not started' if verdict == 'unclear' else verdict}"

    def _count(self, code: str) -> None:
        record, report = self._work.record, self._report
        attempt = {"variant": 0, "typed": code, "reason": "", "verdict": report.verdict}
        if not any(attempt.items() <= earlier.items() for earlier in record.attempts):
            is_copy = record.solution_seen
            record.add(**attempt, misconception=id_of(report.misconception), helped=is_copy)
            self._work.save()

    def _draw(self) -> None:
        record, exercise, report = self._work.record, self._exercise, self._report
        kicker = f"Python exercise {self._number or ''}"
        self._prompt.value = self._heading(kicker, exercise.stretch, exercise.prompt)
        is_right = report.verdict == "correct"
        is_practice = is_right and record.solution_seen and not record.solved
        advice = "You had seen the solution, so this counts as practice." if is_practice else ""
        rows = joined(html("<dt>{}</dt><dd><code>{}</code></dd>", *each) for each in report.rows)
        self._feedback.value = verdict_note(report.verdict, report.message, advice) + (
            html('<dl class="so-tried">{}</dl>', rows) if rows else ""
        )
        notes = self._hints_taken(exercise.hints)
        if record.solution_seen:
            notes.append(
                html(
                    '<div class="so-note so-solution"><b>One solution.</b> {}'
                    '<pre tabindex="0"><code>{}</code></pre></div>',
                    as_html(exercise.solution),
                    exercise.source,
                )
            )
        self._help.value = joined(notes)
        self._offer_help(exercise.hints, bool(record.attempts), record.solution_seen)
        self._solution.description = "Compare with ours" if record.solved else "Show the solution"


class Unchecked(View):
    """Says why there was nothing to check. It is no error, so that Run All goes on."""

    def __init__(self, function: object, names: Mapping[str, object]) -> None:
        name = getattr(function, "__name__", "")
        if not names:
            reason = "This lesson has no exercises. They belong in `exercises.py`, in its folder."
        elif callable(function):
            known = listed((f"`{each}`" for each in names), "or")
            reason = f"No exercise here is called `{name}`. Give your function its name: {known}."
        else:
            reason = (
                "Give `check` the function itself, with no brackets or quotes of its own, as in "
                f"`lesson.check({next(iter(names))})`."
            )
        super().__init__(Html(verdict_note("unclear", reason)), card=True)
        self.add_class("so-reading")
