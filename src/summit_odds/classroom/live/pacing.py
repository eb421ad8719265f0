"""What the teacher holds back, shows and projects. It is all kept in the class's settings."""

import time
from typing import Any

from ...activities.activity import GONE
from ...course import catalogue
from ...course.entry import Entry
from ...course.lesson import Lesson
from ...course.notebooks import Section, sections, up_to
from ...errors import UserError
from ...exercises import ExperimentPlan, Prediction
from ...school.classes import Class

#: What a prediction's votes can have come to. Showing the answer is apart from these.
STEPS = VOTES, AGAIN, BOTH = "votes", "again", "both"
MOST_REASONS = 4


class Pacing:
    """The pace of the lesson that the teacher has open. Choosing another lets go of it."""

    def __init__(self, klass: Class, lesson: Lesson | None) -> None:
        self._klass, self._lesson = klass, lesson
        self.sections = sections(lesson.cells) if lesson else []
        #: The lesson's predictions and experiments, by their records' keys.
        self.items: dict[str, Prediction | ExperimentPlan] = (
            {**lesson.items(Prediction), **lesson.items(ExperimentPlan)} if lesson else {}
        )

    @property
    def section(self) -> Section | None:
        """The last section that is open, or None if learners move freely."""
        held = self._klass.get("held")
        if not (held and self._lesson and self.sections and held["page"] == self._lesson.path):
            return None
        return up_to(self._lesson.cells, held["section"])[-1].section

    @property
    def projected(self) -> str:
        """The key of the item on the projector, or "" for how to join."""
        key: str = self._klass.get("projected", "")
        return key if key in self.items else ""

    @property
    def sent_to(self) -> Entry | None:
        """Where the class was last sent, and where latecomers land."""
        return catalogue.find(self._klass.get("sent", {}).get("path", ""))

    @property
    def sent_ago(self) -> float:
        """The seconds since then."""
        return time.time() - float(self._klass.get("sent", {}).get("number", 0)) / 1000

    def vote(self, key: str) -> int:
        """The number of a prediction's latest vote."""
        return int(self._klass.get("votes", {}).get(key, 2 if self.step(key) in STEPS[1:] else 1))

    def step(self, key: str) -> str:
        """One of `STEPS`, or "" while a prediction's votes are hidden."""
        return str(self._klass.get("steps", {}).get(key, ""))

    def is_answered(self, key: str) -> bool:
        """Whether the teacher has shown an item's answer."""
        return key in self._klass.get("revealed", [])

    def picked(self, key: str) -> list[int]:
        """The learners whose reasons for a prediction are on the projector."""
        return list(self._klass.get("picked", {}).get(key, []))

    def for_pages(self) -> dict[str, Any]:
        """What learners' browsers are told."""
        lead = self._klass.get("lead")
        is_current = lead and self._lesson and lead["page"] == self._lesson.path
        return {
            "paused": self._klass.get("paused", False),
            "lead": lead if is_current else None,
            "sent": self._klass.get("sent", {}).get("number"),
            "to": (sent := self.sent_to) and sent.path,
        }

    def for_kernels(self) -> dict[str, Any]:
        """What learners' kernels are told, by the lesson's file."""
        if self._lesson is None:
            return {}
        answered, section = [key for key in self.items if self.is_answered(key)], self.section
        asked = (key for key in self.items if self.step(key) == AGAIN and key not in answered)
        pace = {
            "section": section and section.id,
            "voting": {key: self.vote(key) for key in asked},
            "answered": answered,
            "seen": self._klass.get("seen", []),
        }
        return {str(self._lesson.file): pace}

    def open(self, lesson: Entry) -> None:
        """Show a lesson on the teacher's page. The hold on the last one is not kept for later."""
        if lesson.path != self._klass.get("lesson"):
            self._klass.set(lesson=lesson.path, held=None, lead=None, taught=self._taught(lesson))

    def send_to(self, entry: Entry) -> None:
        """Take every learner's browser to a page."""
        last = self._klass.get("sent", {}).get("number", 0)
        sent = {"path": entry.path, "number": max(last + 1, time.time_ns() // 10**6)}
        self._klass.set(sent=sent, taught=self._taught(entry))

    def hold(self, section: str) -> None:
        """Open the lesson up to a section. Only the first hold turns learners' pages."""
        if not self._lesson or section not in [each.id for each in self.sections]:
            raise UserError(GONE)
        number = self._klass.get("lead")["number"] if self.section else None
        held = {"page": self._lesson.path, "section": section}
        self._klass.set(held=held, lead=self._lead(section, number))

    def gather(self) -> None:
        """Turn every learner's page to the last open section."""
        if section := self.section:
            self._klass.set(lead=self._lead(section.id))

    def let_go(self) -> None:
        """Let learners move freely."""
        self._klass.set(held=None, lead=None)

    def project(self, key: str) -> None:
        """Put an item on the projector, or with "" how to join."""
        if key and key not in self.items:
            raise UserError(GONE)
        self._klass.set(projected=key)

    def take_step(self, key: str, step: str) -> None:
        """Move a prediction on. To vote again, learners are taken back to its section."""
        if not self._lesson or key not in self.items or step not in STEPS:
            raise UserError(GONE)
        number = self.vote(key) + (step == AGAIN != self.step(key))
        steps = self._klass.get("steps", {}) | {key: step}
        self._klass.set(
            steps=steps, votes=self._klass.get("votes", {}) | {key: number}, projected=key
        )
        if step == AGAIN:
            self._lead_to(key)

    def show_answer(self, key: str) -> None:
        """Show a prediction's answer, or an experiment's exact chances."""
        shown = {name: sorted({*self._klass.get(name, []), key}) for name in ("revealed", "seen")}
        self._klass.set(projected=key, **shown)
        if self.section and isinstance(self.items.get(key), Prediction):
            self._lead_to(key)

    def conceal(self, key: str) -> None:
        """Hide an item's answer and its votes again."""
        self._klass.set(
            revealed=[each for each in self._klass.get("revealed", []) if each != key],
            steps=self._klass.get("steps", {}) | {key: ""},
            votes=self._klass.get("votes", {}) | {key: self.vote(key)},
        )

    def pick(self, key: str, learner: int, is_picked: bool) -> None:
        """Put a learner's reason on the projector, in place of the oldest, or take it off."""
        self.project(key)
        picked = [each for each in self.picked(key) if each != learner] + [learner] * is_picked
        self._klass.set(picked=self._klass.get("picked", {}) | {key: picked[-MOST_REASONS:]})

    def _taught(self, entry: Entry) -> dict[str, int]:
        """When each lesson was last taught, if this one is now."""
        taught: dict[str, int] = self._klass.get("taught", {})
        return taught | {entry.id: int(time.time())} if entry.is_lesson else taught

    def _lead_to(self, key: str) -> None:
        """Take everyone to a prediction from wherever they are, and open its section if need be."""
        assert self._lesson
        self.send_to(self._lesson)
        name = self.items[key].key
        for cell in self._lesson.cells:
            if cell.may_gate and (f'"{name}"' in cell.source or f"'{name}'" in cell.source):
                if (held := self.section) and cell not in up_to(self._lesson.cells, held.id):
                    self.hold(cell.section.id)
                self._klass.set(lead=self._lead(cell.section.id))
                break

    def _lead(self, section: str, number: int | None = None) -> dict[str, Any]:
        assert self._lesson
        number = number or time.time_ns() // 1000
        return {"page": self._lesson.path, "section": section, "number": number}
