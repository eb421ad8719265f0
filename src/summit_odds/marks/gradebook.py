"""Learners by questions: what the grid shows and the gradebook's rows say."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ..course import catalogue
from ..course.lesson import Lesson
from ..exercises import Exercise, Prediction, Question
from ..exercises.records import NOT_YET, STATES, QuestionRecord, Record
from .extras import Extras
from .sheets import Cell
from .times import local

Records = Mapping[str, Record]
NOT_TRIED, SELF_REPORTED = "not tried", "self-reported"
#: What is said of every result from a file. Its learner could have seen the key, and then reset.
HANDED_IN = f"handed in, {SELF_REPORTED}"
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
    #: The time of the first try, or 0.
    first: int = 0

    @classmethod
    def of(cls, record: QuestionRecord) -> "Mark":
        """A record's mark."""
        tries = record.attempts
        last = max((attempt.get("time", 0) for attempt in tries), default=0)
        shown = dict.fromkeys(each["misconception"] for each in tries if each["misconception"])
        first = tries[0].get("time", 0) if tries else 0
        return cls(standing(record), len(tries), last, list(shown), record.is_handed_in, first)


UNMARKED = Mark(NOT_TRIED, 0, 0, (), False)


def marks_in(records: Records) -> dict[str, Mark]:
    """The marks of the questions among some records."""
    return {key: Mark.of(r) for key, r in records.items() if isinstance(r, QuestionRecord)}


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

    Each is marked on their own questions, which nobody else's file can change: the `homework`
    under their name, or else the lessons that they began, and those of a class's `common` work.
    If they have more records than are given, `worked` has the keys of all.
    """

    def __init__(
        self,
        learners: Iterable[tuple[str, Records]],
        choice: str = "",
        homework: Mapping[str, Collection[str]] | None = None,
        worked: Collection[str] = (),
        common: Collection[str] = (),
    ) -> None:
        self.learners = list(learners)
        worked = {*worked, *common}.union(*(records for _, records in self.learners))
        homework = homework or {}
        named = {key for keys in homework.values() for key in keys}
        homes, self._lessons = set(map(_home, {*worked, *named})), dict[str, list[Column]]()
        for lesson in catalogue.lessons():
            moved = lesson.about.get("moved_from", {}).values()
            if lesson.id == choice or homes & {lesson.id, *moved}:
                columns = columns_of(lesson)
                self._lessons[lesson.id] = [c for c in columns if c.number or c.key in worked]
        every = [column for columns in self._lessons.values() for column in columns]
        self._lesson_of = {column.key: column.lesson.id for column in every}
        self._common = self._begun(common)
        known = ((name, self._lesson_of.keys() & set(keys)) for name, keys in homework.items())
        self._homework = {name: keys for name, keys in known if keys}

        begun = self._begun(worked)
        #: What each choice of questions is called.
        self.choices = {each: each for each in ([HOMEWORK] if self._homework else []) + [BEGUN]}
        for page in catalogue.asking():
            if page.id in begun or (page.id == choice and not page.is_extra):
                self.choices[page.id] = page.title
        self.choice = choice if choice in self.choices else next(iter(self.choices))
        if self.choice == HOMEWORK:
            asked = {key for each in self.learners for key in self.asked(*each)}
            self.columns = [column for column in every if column.key in asked]
        else:
            shown = begun if self.choice == BEGUN else {self.choice}
            self.columns = [column for column in every if column.lesson.id in shown]

        pages = [page for page in catalogue.asking() if self.choice in (HOMEWORK, BEGUN, page.id)]
        #: By record key, the Python exercises of each chosen lesson in which anyone has tried one.
        self.exercises: dict[str, tuple[Lesson, Exercise]] = {}
        for lesson in pages if any("/exercise/" in key for key in worked) else ():
            found = lesson.items(Exercise)
            if worked & found.keys():
                live = (key for key in found if key in worked or not lesson.is_retired(found[key]))
                self.exercises |= {key: (lesson, found[key]) for key in live}
        self._extras = Extras({page.id for page in pages} & begun, worked)

    def asked(self, name: str, keys: Collection[str]) -> set[str]:
        """The keys of the questions that count for a learner who has records under `keys`."""
        if self.choice == HOMEWORK and name in self._homework:
            return self._homework[name]
        is_one = self.choice not in (HOMEWORK, BEGUN)
        return {
            column.key
            for lesson in ([self.choice] if is_one else self._common | self._begun(keys))
            for column in self._lessons.get(lesson, ())
            if column.number or column.key in keys
        }

    def work(self, name: str, records: Records) -> list[QuestionRecord | None]:
        """A learner's record for each column, or None where the question is not one of theirs."""
        asked = self.asked(name, records)
        return [work_on(c.key, records) if c.key in asked else None for c in self.columns]

    def written(self, records: Records) -> list[QuestionRecord]:
        """A learner's record for each Python exercise. These join no total of marked questions."""
        return [work_on(key, records) for key in self.exercises]

    @property
    def read_in_full(self) -> set[str]:
        """The keys of the records that a row needs whole, and not only as marks."""
        return self._extras.read_in_full

    def rows(self) -> list[list[Cell]]:
        """The headings, and a row for each learner. "Not yet" counts what was not tried too."""
        totals = ["questions", "solved", *STATES, "attempts", "last attempt", "misconceptions"]
        titles = [*self._extras.titles, *(column.title for column in self.columns)]
        rows: list[list[Cell]] = [["learner", *totals, "source", *titles]]
        if self.exercises:
            names = (f"{lesson.id} Python {each.key}" for lesson, each in self.exercises.values())
            rows[0] += [f"{name} ({SELF_REPORTED})" for name in ("Python passed", *names)]
        return rows + [self.row(name, marks_in(own), own) for name, own in self.learners]

    def row(self, name: str, by_key: Mapping[str, Mark], records: Records) -> list[Cell]:
        """A learner's row, from their marks and at least the records that are `read_in_full`."""
        asked = self.asked(name, {*by_key, *records})
        own = [column for column in self.columns if column.key in asked]
        marks = {column.key: by_key.get(column.key, UNMARKED) for column in own}
        states = Counter(mark.standing for mark in marks.values())
        states[NOT_YET] += states[NOT_TRIED]
        tries = sum(mark.tries for mark in marks.values())
        misconceptions = dict.fromkeys(
            column.question.wording(misconception)
            for column in own
            for misconception in marks[column.key].misconceptions
        )
        cells = {key: labelled(mark.standing, mark) for key, mark in marks.items()}
        practised = ((key, by_key[key]) for key in self._extras.practice if key in by_key)
        row: list[Cell] = [
            name,
            len(marks),
            len(marks) - states[NOT_YET],
            *(states[state] for state in STATES),
            tries,
            local(last) if (last := max((mark.last for mark in marks.values()), default=0)) else "",
            " | ".join(misconceptions),
            HANDED_IN if any(mark.is_handed_in for mark in by_key.values()) else "",
            *self._extras.cells({key: (m.standing, m.tries) for key, m in practised}, records),
            *(cells.get(column.key, "") for column in self.columns),
        ]
        if written := [by_key.get(key, UNMARKED) for key in self.exercises]:
            row.append(sum(mark.standing in STATES[:-1] for mark in written))
            row += (labelled(mark.standing, mark) for mark in written)
        return row

    def scores(self, name: str, by_key: Mapping[str, Mark]) -> dict[str, float]:
        """For files: the percentage of their questions solved, in the homework or by lesson."""
        asked, groups, found = self.asked(name, by_key), dict[str, list[Mark]](), {}
        for column in (each for each in self.columns if each.key in asked):
            title = f"{column.lesson.id}: {column.lesson.title}"
            own = groups.setdefault("homework" if self.choice == HOMEWORK else title, [])
            own.append(by_key.get(column.key, UNMARKED))
        for title, own in groups.items():
            solved = sum(mark.standing in STATES[:-1] for mark in own)
            found[f"Summit Odds {title} ({SELF_REPORTED})"] = round(100 * solved / len(own), 1)
        return found

    def _begun(self, keys: Iterable[str]) -> set[str]:
        """The ids of the pages that these records belong to now."""
        return {self._lesson_of.get(key) or _home(key) for key in keys}


@lru_cache(4096)
def _home(key: str) -> str:
    return key.removeprefix("progress:").partition("/")[0]


def work_on(key: str, records: Records) -> QuestionRecord:
    """A learner's record of a question, which is blank if they have none."""
    record = records.get(key)
    return record if isinstance(record, QuestionRecord) else QuestionRecord()


def standing(record: QuestionRecord) -> str:
    """A question's state, or that it was never touched."""
    return record.state if record.is_begun else NOT_TRIED


def labelled(state: str, record: QuestionRecord | Mark) -> str:
    """A state, which says so if we have only a file's word for it."""
    return f"{state} ({HANDED_IN})" if record.is_handed_in else state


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
    """Which variant an attempt was at, by the number that it had first."""
    return question.number(attempt["variant"])
