"""An assignment as its learner has it: their own numbers, as practice or as a test."""

from markupsafe import Markup

from summit_odds.answers import mark
from summit_odds.course import catalogue
from summit_odds.exercises import Choice, Number, Question
from summit_odds.exercises.cells import NO_KEY, Cells, split
from summit_odds.exercises.records import QuestionRecord
from summit_odds.exercises.wording import as_html, chosen, table_html
from summit_odds.markup import counted, listed

from ..base.controls import Html, column, show
from ..base.markup import html, joined, note
from ..base.pace import Paper
from ..base.page import page
from ..base.view import View
from .asking import Ask
from .boxes import SIGNS
from .staged import verdict_note
from .work import Work


class _Dealt(Ask):
    """A question whose variants come in this learner's own order."""

    def __init__(self, question: Question, number: int, key: str, paper: Paper) -> None:
        work, self._order = paper.questions[key]
        self._key, self._id = key, paper.id
        super().__init__(question, number=number, work=Work(QuestionRecord, work))

    @property
    def work(self) -> Work[QuestionRecord]:
        """The learner's, on this question."""
        return self._work

    @property
    def is_right(self) -> bool:
        """Whether it has earned its point."""
        return self._work.record.solved

    def another(self) -> None:
        if (variant := self._next()) is not None:
            record = self._work.record
            record.variant, record.hints, record.solution_seen = variant, 0, False
            self._work.save()

    @property
    def _source(self) -> str:
        return self._key

    @property
    def _paper(self) -> Paper | None:
        paper = page().assigned.paper
        return paper if paper and paper.id == self._id else None

    def _worked(self) -> set[int]:
        record = self._work.record
        helped = map(int, (*record.hint_times, *record.solution_times))
        return {*helped, *(attempt["variant"] for attempt in record.attempts)}

    def _next(self) -> int | None:
        worked = self._worked()
        return next((n for n in self._order if n not in worked and not self._is_sealed(n)), None)

    def _settle(self) -> None:
        record = self._work.record
        if record.variant not in self._worked():
            record.variant = self._order[0] if (variant := self._next()) is None else variant

    def _is_fresh(self, variant: int) -> bool:
        return True

    def _has_fresh(self) -> bool:
        return self._next() is not None

    def _is_closed(self) -> bool:
        return self._paper is None or super()._is_closed()

    def _draw(self) -> None:
        super()._draw()
        if not self._has_fresh():
            show(self._another, False)


class _Tested(_Dealt):
    """Its answers are stored unmarked. It marks one only when the results have been released."""

    @property
    def is_right(self) -> bool:
        record = self._work.record
        if not record.attempts or self._is_kept:
            return False
        last = record.attempts[-1]
        feedback = self._question.task(last["variant"]).check(last["typed"], last["reason"])
        return feedback.verdict == "correct"

    def check(self) -> None:
        """Keep what is in the form, if it can be read."""
        record, given = self._work.record, self._given()
        if not self._left():
            return
        if problem := _unreadable(self._question.task(record.variant), given):
            self._feedback.value = verdict_note("unclear", problem)
        elif record.attempts and given.items() <= record.attempts[-1].items():
            self._feedback.value = self._receipt()
        else:
            record.add(**given, verdict="", misconception="", helped=False)
            self._work.save()

    def hint(self) -> None:
        pass

    show_solution = another = hint

    @property
    def _is_kept(self) -> bool:
        return (paper := self._paper) is None or paper.is_kept

    def _left(self) -> int:
        paper = self._paper
        most = paper.attempts if paper and paper.is_kept else 0
        return max(0, most - len(self._work.record.attempts))

    def _settle(self) -> None:
        record = self._work.record
        record.variant = record.attempts[-1]["variant"] if record.attempts else self._order[0]

    def _is_closed(self) -> bool:
        return self._paper is None or (not self._is_kept and super()._is_closed())

    def _draw(self) -> None:
        self._settle()
        if self._draw_closed():
            return
        record = self._work.record
        task = self._question.task(record.variant)
        look, badge = "so-solved with-help", "Answered" * bool(record.attempts)
        if not self._is_kept:
            look, badge = (
                ("so-solved", "✓ 1 point") if self.is_right else ("so-not-yet", "No point")
            )
        self._prompt.value = html(
            '<p class="so-kicker">Question {}<span class="{}">{}</span></p>'
            '<p class="so-prompt">{}</p>{}',
            *(self._number, look, badge, as_html(task.prompt), table_html(task.table)),
        )
        self._fill_form(task)
        self._check.description = "Change my answer" if record.attempts else "Save my answer"
        for each in (self._hint, self._solution, self._another):
            show(each, False)
        # A form that could still be edited would pass for the answer that counts.
        show(self._form, bool(self._left()))
        self._feedback.value = self._receipt() if self._is_kept else self._result()
        self._help.value = "" if self._is_kept else self._solution_note(task, self.is_right)

    def _receipt(self) -> Markup:
        record = self._work.record
        if not record.attempts:
            return Markup()
        task, last, left = self._question.task(record.variant), record.attempts[-1], self._left()
        said = "Saved."
        if isinstance(task, Number):
            typed = task.bare(last["typed"])
            said += f" I read that as {mark(typed, NO_KEY, chance=not task.unit).echo}."
        if not left:
            return self._as_saved(task) + note(f"{said} That is your final answer.")
        times = "once more" if left == 1 else f"{left} more times"
        return note(f"{said} You can press Change my answer {times}.")

    def _as_saved(self, task: Number | Choice | Cells) -> Markup:
        last = self._work.record.attempts[-1]
        if not isinstance(task, Cells):
            parts = [last["typed"]]
            if isinstance(task, Choice):
                own = chosen(task.options, last["typed"]), chosen(task.reasons, last["reason"])
                parts = [as_html(each) for each in own if each]
            return html("<p>Your answer: <b>{}</b></p>", joined(parts, " · "))
        texts, marks = split(last["typed"]), {} if self._is_kept else task.marks(last["typed"])

        def box(name: str) -> Markup:
            sign, spoken = SIGNS.get(verdict := marks.get(name, ""), ("", ""))
            return html(
                '<span class="so-box {}"><input disabled value="{}" aria-label="{} {}">'
                '<i aria-hidden="true">{}</i></span>',
                *(verdict, texts.get(name, ""), task.cells[name].name, spoken, sign),
            )

        return task.drawn(box)

    def _result(self) -> Markup:
        if not (attempts := self._work.record.attempts):
            return note("You gave no answer.")
        last = attempts[-1]
        task = self._question.task(last["variant"])
        said = as_html(task.check(last["typed"], last["reason"]).message)
        tone, word = ("good", "✓ Correct.") if self.is_right else ("bad", "Not right.")
        return self._as_saved(task) + html(
            '<p class="so-note {}"><b>{}</b> {}</p>', tone, word, said
        )


def _unreadable(task: Number | Choice | Cells, given: dict[str, str]) -> str:
    """Why an answer can't be taken, in words that don't depend on what is right."""
    typed = given["typed"]
    if isinstance(task, Choice):
        if chosen(task.options, typed) is None:
            return "Choose an answer."
        return "Choose a reason too." * bool(
            task.reason and not chosen(task.reasons, given["reason"])
        )
    if isinstance(task, Number):
        asked, is_chance = f"{task.prompt} {task.unit}", not task.unit
        read = mark(task.bare(typed), NO_KEY, chance=is_chance, asked=asked)
        return read.message if read.verdict == "unclear" else ""
    return task.unreadable(typed)


class Assignment(View):
    """All its questions, under a heading that says how the learner stands."""

    def __init__(self, paper: Paper) -> None:
        self._cards: list[_Dealt] = []
        self._lessons: dict[str, str] = {}
        for key in paper.questions:
            lesson, question = catalogue.item(key) or (None, None)
            if lesson and isinstance(question, Question):
                number = len(self._cards) + 1
                self._lessons |= {} if lesson.is_extra else {lesson.path: lesson.title}
                self._cards.append(
                    (_Tested if paper.is_test else _Dealt)(question, number, key, paper)
                )
        self._head, self._foot = (Html(_dom_classes=("so-reading",)) for _ in range(2))
        super().__init__(self._head, column(*self._cards), self._foot)
        self.add_class("so-assignment")
        self.follow(paper)
        for card in self._cards:
            card.work.follow("heading", self._draw, now=False)

    def follow(self, paper: Paper) -> None:
        """Take in a new due date, a release or the teacher's mark."""
        self._paper = paper
        self._draw()

    def _draw(self) -> None:
        paper, total = self._paper, len(self._cards)
        blank = [str(n) for n, card in enumerate(self._cards, 1) if not card.work.record.attempts]
        answered = total - len(blank)
        done = answered if paper.is_kept else sum(card.is_right for card in self._cards)
        if paper.is_kept:
            standing = f"{done} of {total} answered"
            rule = (
                f"You have {counted(paper.attempts, 'try', 'tries')} at each question, and your "
                "last answer counts. If you round, keep 3 decimal places or more."
            )
            end = "Your teacher will release the results."
        elif paper.is_test:
            standing, end = f"{done} of {total} right", ""
            rule = "The test is closed. Here are your results, with the solutions."
        else:
            standing, end = f"{done} of {total} solved", ""
            rule = "Hints cost nothing. If you look at a solution, earn the point on new numbers."
            if self._lessons:
                link, named = '<a href="{}voila/render/{}">{}</a>', self._lessons.items()
                links = joined((html(link, paper.home, *each) for each in named), " · ")
                rule = html("{} To look back: {}", rule, links)
            if answered == total > done:
                end = "You can still solve the rest."
        said = []
        if paper.mark is not None:
            said.append(html("<b>Your teacher's mark: {:g} of {}.</b>", paper.mark, total))
        if paper.comment:
            said.append(html('Your teacher says: <q class="so-comment">{}</q>', paper.comment))
        self._head.value = html(
            '<p class="so-kicker">{}</p><h2>{}</h2><p class="so-small">{}</p>'
            '<p class="so-standing"><span class="so-bar"><i style="width:{:.0f}%"></i></span>'
            "<b>{}</b></p>{}",
            " · ".join(filter(None, ["Test" if paper.is_test else "Practice", paper.due])),
            *(paper.title, rule, 100 * done / (total or 1), standing),
            html('<p class="so-note good">{}</p>', joined(said, " ")) if said else "",
        )
        state = "Every question has a saved answer, and there is nothing to hand in."
        if blank:  # What is only typed is not saved.
            which = f"question{'s' * (len(blank) > 1)} {listed(blank)}"
            which = which if len(blank) < 6 else counted(len(blank), "question")
            press = "Save my answer" if paper.is_test else "Check"
            state = f"No answer is saved yet for {which}. Press {press} at each, now or later."
        if paper.is_test and not paper.is_kept:
            state = ""
        self._foot.value = html(
            '<p class="so-note {}">{} <a href="{}">Back to the home page</a></p>',
            "good" if answered == total else "info",
            state and f"{state} {end}",
            paper.home,
        )
