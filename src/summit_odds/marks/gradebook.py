"""Learners by questions: what the grid shows and the gradebook's rows say."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from ..course import catalogue
from ..course.lesson import Lesson
from ..exercises import Exercise, Prediction, Question
from ..exercises.records import NOT_YET, STATES, QuestionRecord, Record

Records = Mapping[str, Record]
NOT_TRIED, SELF_REPORTED, HANDED_IN = "not tried", "self-reported", "handed in"
#: The choices of questions that are not one lesson's. No lesson's id has a space.
HOMEWORK, BEGUN = "The homework", "Every lesson begun"


@dataclass(frozen=True)
class Column:
    """A question, with its number in its lesson. A retired one has none."""

    key: str
    lesson: Lesson
    number: int | None
    question: Question

    @property
    def title(self) -> str:
        """Its name in a heading."""
        place = f"Q{self.number}" if self.number else "retired"
        return f"{self.lesson.id} {place} {self.question.key}"


class Mark(NamedTuple):
    """All that a gradebook says of a question. A class stores it, and so reads no attempt."""

    standing: str
    tries: int
    #: The time of the last, or 0.
    last: int
    misconceptions: Sequence[str]
    is_handed_in: bool

    @classmethod
    def of(cls, record: QuestionRecord) -> "Mark":
        """A record's mark."""
        tries = record.attempts
        last = max((attempt.get("time", 0) for attempt in tries), default=0)
        shown = dict.fromkeys(each["misconception"] for each in tries if each["misconception"])
        return cls(standing(record), len(tries), last, list(shown), record.is_handed_in)


UNMARKED = Mark(NOT_TRIED, 0, 0, (), False)


def columns_of(lesson: Lesson) -> list[Column]:
    """A lesson's questions, retired ones too."""
    numbers = {name: number for number, name in enumerate(lesson.questions, start=1)}
    return [
        Column(key, lesson, numbers.get(question.key), question)
        for key, question in lesson.items(Question).items()
    ]


def keys_for(choice: str) -> set[str]:
    """The keys of the records that a gradebook with this choice shows."""
    pages = catalogue.asking()
    if chosen := [page for page in pages if page.id == choice]:
        return {*chosen[0].progress_keys(), *chosen[0].items(Prediction)}
    return {key for page in pages for key in (*page.progress_keys(), *page.items(Prediction))}


class Gradebook:
    """Some learners, as (name, records) pairs, on the questions of one of its `choices`.

    If they have more records than are given, `worked` has the keys of all.
    """

    def __init__(
        self,
        learners: Iterable[tuple[str, Records]],
        choice: str = "",
        homework: Collection[str] = (),
        worked: Collection[str] = (),
    ) -> None:
        self.learners = list(learners)
        worked = set(worked).union(*(records for _, records in self.learners))
        homes = {key.removeprefix("progress:").split("/")[0] for key in worked}
        groups: dict[str, list[Column]] = {HOMEWORK: [], BEGUN: []}
        #: What each choice of questions is called.
        self.choices = {HOMEWORK: HOMEWORK, BEGUN: BEGUN}
        for lesson in catalogue.lessons():
            moved = lesson.about.get("moved_from", {}).values()
            if lesson.id == choice or homework or homes & {lesson.id, *moved}:
                columns = [c for c in columns_of(lesson) if c.number or c.key in worked]
                groups[HOMEWORK] += [c for c in columns if c.key in homework]
                if lesson.id in (choice, *homes) or any(c.key in worked for c in columns):
                    groups[BEGUN] += columns
                    groups[lesson.id], self.choices[lesson.id] = columns, lesson.title
        for page in catalogue.extras():
            if page.id in homes:
                groups[page.id], self.choices[page.id] = [], page.title
        if not groups[HOMEWORK]:
            del self.choices[HOMEWORK]
        self.choice = choice if choice in self.choices else next(iter(self.choices))
        self.columns = groups[self.choice]
        #: By record key, the Python exercises of each chosen lesson in which anyone has tried one.
        self.exercises: dict[str, tuple[Lesson, Exercise]] = {}
        for lesson in catalogue.asking() if any("/exercise/" in key for key in worked) else ():
            found = lesson.items(Exercise)
            if self.choice in (BEGUN, lesson.id) and worked & found.keys():
                asked = (key for key in found if key in worked or not lesson.is_retired(found[key]))
                self.exercises |= {key: (lesson, found[key]) for key in asked}

    def work(self, records: Records) -> list[QuestionRecord]:
        """A learner's record for each column."""
        return [work_on(column.key, records) for column in self.columns]

    def written(self, records: Records) -> list[QuestionRecord]:
        """A learner's record for each Python exercise. These join no total of marked questions."""
        return [work_on(key, records) for key in self.exercises]

    def rows(self) -> list[list[str | int]]:
        """The headings, and a row for each learner. "Not yet" counts what was not tried too."""
        totals = ["questions", "solved", *STATES, "attempts", "last attempt", "misconceptions"]
        rows: list[list[str | int]] = [["learner", *totals, *(c.title for c in self.columns)]]
        if self.exercises:
            titles = (f"{lesson.id} Python {each.key}" for lesson, each in self.exercises.values())
            rows[0] += [f"{title} ({SELF_REPORTED})" for title in ("Python passed", *titles)]
        for name, records in self.learners:
            work = {key: r for key, r in records.items() if isinstance(r, QuestionRecord)}
            rows.append(self.row(name, {key: Mark.of(record) for key, record in work.items()}))
        return rows

    def row(self, name: str, by_key: Mapping[str, Mark]) -> list[str | int]:
        """A learner's row, from their marks."""
        marks = [by_key.get(column.key, UNMARKED) for column in self.columns]
        states = Counter(NOT_YET if mark.standing == NOT_TRIED else mark.standing for mark in marks)
        tries = sum(mark.tries for mark in marks)
        misconceptions = dict.fromkeys(
            column.question.wording(misconception)
            for column, mark in zip(self.columns, marks, strict=True)
            for misconception in mark.misconceptions
        )
        row: list[str | int] = [
            name,
            len(marks),
            len(marks) - states[NOT_YET],
            *(states[state] for state in STATES),
            tries,
            when(max(mark.last for mark in marks)) if tries else "",
            " | ".join(misconceptions),
            *(labelled(mark.standing, mark) for mark in marks),
        ]
        if written := [by_key.get(key, UNMARKED) for key in self.exercises]:
            row.append(sum(mark.standing in STATES[:-1] for mark in written))
            row += (labelled(mark.standing, mark) for mark in written)
        return row


def work_on(key: str, records: Records) -> QuestionRecord:
    """A learner's record of a question, which is blank if they have none."""
    record = records.get(key)
    return record if isinstance(record, QuestionRecord) else QuestionRecord()


def standing(record: QuestionRecord) -> str:
    """A question's state, or that it was never touched."""
    return record.state if record.is_begun else NOT_TRIED


def labelled(state: str, record: QuestionRecord | Mark) -> str:
    """A state, which says so if the class has only a file's word for it."""
    return f"{state} ({HANDED_IN})" if record.is_handed_in else state


def when(time: int | None) -> str:
    """A time, by this computer's clock."""
    return f"{datetime.fromtimestamp(time):%d %b %Y %H:%M}" if time else "time unknown"


def help_taken(attempt: dict[str, Any]) -> str:
    """The help that came before an attempt."""
    if attempt.get("helped"):
        return "solution"
    return {None: "hints unknown", 0: "none", 1: "1 hint"}.get(
        attempt.get("hints"), f"{attempt.get('hints')} hints"
    )


def verdict(attempt: dict[str, Any], earned: str) -> str:
    """An attempt's verdict. A right answer that earned nothing is never plain "correct"."""
    if attempt["verdict"] != "correct" or earned != STATES[-1]:
        return str(attempt["verdict"])
    return "copied from the solution" if attempt.get("helped") else "right, but given away"


def variant_of(question: Question, attempt: dict[str, Any]) -> int:
    """Which variant an attempt was at, from 0. After the last they come round again."""
    return int(attempt["variant"] % len(question.variants))
