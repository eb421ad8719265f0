"""The Practice page: one question at a time, and how each skill stands."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from summit_odds.exercises import Question
from summit_odds.exercises.records import QuestionRecord
from summit_odds.exercises.wording import id_of
from summit_odds.marks.skills import (
    FURTHER,
    LEVELS,
    PAGE,
    is_further,
    is_missed,
    levels_html,
    next_question,
    skills,
)

from ..base.controls import column
from ..base.markup import action, html, joined
from ..base.view import View
from ..distributions import DistributionExplorer
from .asking import Ask
from .picture_card import CardSurface, line, options, press_button
from .work import Work

REMEMBERED = 50


class _Turn(Ask):
    def __init__(self, question: Question, then: Callable[[], None]) -> None:
        super().__init__(question, PAGE)
        self._then, self._another.description = then, "Next question"

    def another(self) -> None:
        super().another()
        self._then()

    def pass_over(self) -> None:
        """Leave these numbers behind, so that the question has new ones when it next comes."""
        super().another()

    def _is_fresh(self, variant: int) -> bool:
        # When a skipped one comes round again, its solution is still unseen.
        record, number = self._work.record, self._question.number
        right = (each["variant"] for each in record.attempts if each["verdict"] == "correct")
        seen = (*right, *map(int, record.solution_times))
        return all(number(each) != number(variant) for each in seen if each < variant)


class Practice(View):
    """Generated questions on every skill, mixed, with missed ones brought back."""

    def __init__(self) -> None:
        self.level, self.skill, self.recent = 0, "", list[str]()
        self.mixes_further = self.has_explorer = False
        self._explorers: dict[str, DistributionExplorer] = {}
        self._skills = skills()
        self._questions = {q.key: q for questions in self._skills.values() for q in questions}
        self._work = {key: Work.on(QuestionRecord, PAGE, key) for key in self._questions}
        self._cards: dict[str, _Turn] = {}
        self._top, self._foot = CardSurface(self.press), CardSurface(self.press)
        self._place, self._opener = column(), CardSurface(self._open_or_shut)
        super().__init__(self._top, self._place, self._foot)
        self.add_class("so-reading")
        self.keep(
            f"{PAGE}/place",
            self._show,
            level="level",
            skill="skill",
            recent="recent",
            further="mixes_further",
            explorer="has_explorer",
        )
        self._show()
        for work in self._work.values():
            work.follow("skills", self._draw_skills, now=False)

    @property
    def card(self) -> _Turn:
        """The question on show."""
        key = self.recent[-1]
        if key not in self._cards:
            self._cards[key] = _Turn(self._questions[key], self._answered)
        return self._cards[key]

    def press(self, name: str, value: Any = None) -> None:
        """Choose a level, a skill or which skills to mix, or skip a question."""
        if name == "level" and value in (0, *LEVELS):
            self.level = value
        elif name == "skill" and value in ("", *map(id_of, self._skills)):
            self.skill = "" if value == self.skill else value
        elif name == "further":
            self.mixes_further = not self.mixes_further
            self._draw_skills()
            self.save()
            return
        elif name == "skip":
            self.card.pass_over()
        self.move_on()

    def move_on(self) -> None:
        """Go to the next question."""
        self._choose()
        self._show()
        self.save()

    def _answered(self) -> None:
        self.move_on()
        self.card.answer.focus()  # The button that had the focus has gone.

    def _choose(self) -> None:
        records = {key: work.record for key, work in self._work.items()}
        question = next_question(records, self.recent, self.level, self.skill, self.mixes_further)
        self.recent = [*self.recent[-REMEMBERED:], question.key]

    def _show(self) -> None:
        self.recent = [key for key in self.recent if key in self._questions]
        if not self.recent:
            self._choose()
        self._place.children = (self.card, *self._tables())
        question = self._questions[self.recent[-1]]
        title = f"{question.skill}, level {question.level}"
        if is_missed(self._work[question.key].record):
            title += ": one to try again"
        levels = {0: "Mine", **{level: str(level) for level in LEVELS}}
        mix = press_button("Mix the skills", "skill", "", "quiet") if self.skill else ""
        heading = html('<h2 class="so-title">{}</h2>', title)
        parts = (
            options("Level", "level", levels, self.level),
            line(heading, press_button("Skip", "skip", kind="quiet"), mix),
        )
        self._top.show(html('<div class="pc-stack">{}</div>', joined(parts)), title, new_step=True)
        self._draw_skills()

    def _open_or_shut(self, *_: object) -> None:
        self.has_explorer = not self.has_explorer
        self._place.children = (self.card, *self._tables())
        self.save()

    def _tables(self) -> list[CardSurface | DistributionExplorer]:
        """The explorer, for a question that needs tables."""
        if not (family := FURTHER.get(id_of(self._questions[self.recent[-1]].skill))):
            return []
        self._opener.show(
            html(
                '<button class="so-button" {} aria-expanded="{}">{}</button>',
                action("explorer"),
                str(self.has_explorer).lower(),
                "Hide the explorer" if self.has_explorer else "No tables? Use the explorer",
            )
        )
        if not self.has_explorer:
            return [self._opener]
        if family not in self._explorers:
            key = f"{PAGE}/{family}"
            self._explorers[family] = DistributionExplorer(family, families=[], key=key)
        return [self._opener, self._explorers[family]]

    def _buttons(self, further: bool) -> Markup:
        return joined(
            html(
                '<button class="so-button" {} aria-pressed="{}" data-to-top><span>{}</span>{}'
                "</button>",
                action("skill", id_of(name)),
                str(id_of(name) == self.skill).lower(),
                str(name),
                levels_html([self._work[question.key].record for question in questions]),
            )
            for name, questions in self._skills.items()
            if is_further(name) == further
        )

    def _draw_skills(self) -> None:
        self._foot.show(
            html(
                '<div class="so-card pc-stack"><h2 class="so-title">Your skills</h2>'
                '<p class="so-small">Press a skill to practise only that one. ✓ is solved, and ↻ '
                'will come back with new numbers.</p><div class="so-skills">{}</div>'
                '<div class="so-line so-further"><h3 class="so-title">For ages 16 and over</h3>'
                '<button class="so-button" {} aria-pressed="{}">Mix these in too</button></div>'
                '<div class="so-skills">{}</div></div>',
                self._buttons(further=False),
                action("further"),
                str(self.mixes_further).lower(),
                self._buttons(further=True),
            ),
        )
