"""A question on screen: answer, feedback, staged hints, the solution and a fresh variant."""

from typing import Any

from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.exercises import Choice, Question
from summit_odds.exercises.cells import LONGEST_TYPED, Cells
from summit_odds.exercises.records import QuestionRecord
from summit_odds.exercises.tasks import Feedback, Task
from summit_odds.exercises.wording import as_html, id_of, table_html
from summit_odds.text import printable

from ..base.controls import button, column, row, show, text_box
from ..base.markup import html, joined, note
from ..base.page import page
from .boxes import Boxes
from .options import Options
from .staged import Staged, verdict_note
from .work import Work

IN_A_TEST = "This question is in a test. It opens again when your teacher releases the results."
TRY_AGAIN = "Try again, or ask for help with the buttons above."


class Ask(Staged):
    """Ask a question. The key, hints and solution stay in Python until they are wanted.

    Progress is kept under `lesson`, which for your own questions can be any short name.
    """

    def __init__(
        self,
        question: Question,
        lesson: str = "own",
        number: int | None = None,
        *,
        work: Work[QuestionRecord] | None = None,
    ) -> None:
        if not isinstance(question, Question):
            raise UserError("Ask needs a question: a function with @question(...) above it.")
        self._question, self._number = question, number
        self._stage(work or Work.on(QuestionRecord, lesson, question.key))
        self._on_show: object = None
        self.answer: Any
        self.reason: Any
        task = question.task()
        if isinstance(task, Choice):
            self.answer = Options("Your answer")
            self.reason = Options("Why?")
            inputs = [self.answer, self.reason]
        else:
            self.answer = Boxes(task) if isinstance(task, Cells) else text_box("Your answer")
            self.reason = None
            inputs = [self.answer]
        self._another = button("Try another", self._another_once, "quiet")
        self._check = button("Check", self.check, "primary", "so-submit")
        buttons = row(self._check, self._hint, self._solution, self._another)
        self._form = (column if isinstance(task, Choice | Cells) else row)(
            *inputs, buttons, classes=("so-form",)
        )
        super().__init__(self._prompt, self._form, self._feedback, self._help, card=True)
        self.add_class("so-question").add_class("so-reading")
        self._work.follow("question", self._draw)
        page().on_reset.append(self._forget)
        page().on_pace.append(self._draw)

    def check(self) -> None:
        """Mark what is in the form."""
        if self._is_closed():
            return
        record, given = self._work.record, self._given()
        task = self._question.task(record.variant)
        feedback = task.check(id_of(self.answer.value or ""), given["reason"])
        is_repeat = bool(record.attempts) and given.items() <= record.attempts[-1].items()
        if feedback.verdict != "unclear" and not is_repeat:
            found = {"verdict": feedback.verdict, "misconception": id_of(feedback.misconception)}
            how: dict[str, int] = {"helped": self._is_over() or not self._is_fresh(record.variant)}
            if isinstance(task, Choice):
                how |= {"options": len(task.options), "reasons": len(task.reasons)}
            record.add(**given, **found, **how)
            self._work.save()  # This draws the verdict, if it was kept.
        else:
            self._say(feedback)

    def another(self) -> None:
        """Ask again with different numbers."""
        self._work.record.move_on()
        self._work.save()

    def summary(self) -> str:
        return self._question.key

    @property
    def _source(self) -> str | None:
        """The key that the course knows the question by."""
        return self._work.key

    def _given(self) -> dict[str, Any]:
        return {
            "variant": self._work.record.variant,
            "typed": printable(id_of(self.answer.value or ""), LONGEST_TYPED),
            "reason": id_of((self.reason and self.reason.value) or ""),
        }

    def _is_sealed(self, variant: int) -> bool:
        """Whether a test asks the same. Two variants can come to one task."""
        sealed, task = page().assigned.sealed.get(self._source or "", ()), self._question.task
        if self._question.number(variant) in sealed:  # A teacher's task may not equal itself.
            return True
        return bool(sealed) and task(variant) in map(task, sealed)

    def _is_closed(self) -> bool:
        return self._is_sealed(self._work.record.variant)

    def _another_once(self) -> None:
        # On a slow link both halves of a double tap arrive, and the second would waste a variant.
        if self._is_over():
            self.another()

    def _is_over(self) -> bool:
        """Whether the solution is on show, as it also is after a right answer."""
        record = self._work.record
        return record.solution_seen or any(
            attempt["variant"] == record.variant and attempt["verdict"] == "correct"
            for attempt in record.attempts
        )

    def _is_fresh(self, variant: int) -> bool:
        """Whether a variant is new. Nobody moves on from one without seeing its solution."""
        return self._question.is_fresh(variant)

    def _forget(self) -> None:
        self._on_show = None
        self._draw()

    def _settle(self) -> None:
        """Come to the variant that is to be shown."""
        record = self._work.record
        if not self._is_over():  # A withdrawn variant stays only to show a finished answer.
            for _ in range(record.variant, self._question.first_from(record.variant)):
                record.move_on()

    def _draw_closed(self) -> bool:
        """Show nothing of a variant that is in a test. Returns whether this one is."""
        show(self._form, not (is_closed := self._is_closed()))
        if is_closed:
            self._prompt.value = html('<p class="so-kicker">Question {}</p>', self._number or "")
            self._on_show, self._feedback.value, self._help.value = None, "", note(IN_A_TEST)
            self.answer.value = ""
            for options in (self.answer, self.reason):
                if isinstance(options, Options):
                    options.offer(())
        return is_closed

    def _fill_form(self, task: Task | Cells) -> bool:
        """Put the last answer in the form, and return True, unless it is there already."""
        record = self._work.record
        tries = [attempt for attempt in record.attempts if attempt["variant"] == record.variant]
        last = tries[-1] if tries else {"id": "", "typed": "", "reason": ""}
        # Asking for a hint must not wipe what has been typed so far.
        if self._on_show == (record.variant, last["id"]):
            return False
        self._on_show = (record.variant, last["id"])
        if isinstance(task, Choice):
            self.answer.offer(task.options, last["typed"])
            self.reason.offer(task.reasons, last["reason"])
        elif isinstance(task, Cells):
            self.answer.offer(task, last["typed"])
        else:
            self.answer.value = last["typed"]
            self.answer.placeholder = f"in {task.unit}" if task.unit else "fraction, decimal or %"
        return True

    def _draw(self) -> None:
        self._settle()
        if self._draw_closed():
            return
        record = self._work.record
        task = self._question.task(record.variant)
        tries = [attempt for attempt in record.attempts if attempt["variant"] == record.variant]
        kicker, is_stretch = f"Question {self._number or ''}", self._question.stretch
        self._prompt.value = self._heading(kicker, is_stretch, task.prompt) + table_html(task.table)
        if self._fill_form(task):
            self._feedback.value = ""
            if tries:
                self._say(task.check(tries[-1]["typed"], tries[-1]["reason"]))
        is_over = self._is_over()
        notes = []
        if not (is_over or self._is_fresh(record.variant)):
            notes.append(
                note("You have seen the solution to this one, so it is just for practice.")
            )
        notes += self._hints_taken(task.hints)
        if is_over:
            self._feedback.value = self._feedback.value.replace(TRY_AGAIN, "")
            is_right = any(attempt["verdict"] == "correct" for attempt in tries)
            notes.append(self._solution_note(task, is_right))
        self._help.value = joined(notes)
        self._offer_help(task.hints, bool(tries), is_over)
        show(self._another, is_over)

    def _solution_note(self, task: Task | Cells, is_right: bool) -> Markup:
        if isinstance(task, Cells):
            return html(
                '<div class="so-note so-solution"><b>Solution.</b> {}</div>{}',
                as_html(task.solution),
                "" if is_right else task.printed(answers=True),
            )
        return html(
            '<p class="so-note so-solution"><b>Answer: {}</b><br>{}</p>',
            as_html(task.key),
            as_html(task.solution),
        )

    def _say(self, feedback: Feedback) -> None:
        record = self._work.record
        if isinstance(self.answer, Boxes):
            self.answer.show_marks()
        advice = ""
        if feedback.verdict == "wrong" and not feedback.misconception and not self._is_over():
            advice = TRY_AGAIN
        elif feedback.verdict == "correct" and not record.solved:
            advice = self._why_unsolved()
        self._feedback.value = verdict_note(feedback.verdict, feedback.message, advice)

    def _has_fresh(self) -> bool:
        later = (n for n in self._question.offered if n > self._work.record.variant)
        return any(map(self._is_fresh, later))

    def _why_unsolved(self) -> str:
        record = self._work.record
        is_seen = record.solution_seen or not self._is_fresh(record.variant)
        cause = "You had seen the solution" if is_seen else "There was no other option left"
        if self._has_fresh():
            return f"{cause}, so try another on your own to solve this question."
        return f"{cause}, so this counts as practice."
