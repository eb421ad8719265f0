"""Each learner's score in each assignment. Call these away from the event loop."""

import json
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from ..course import catalogue
from ..course.lesson import Lesson
from ..errors import UserError
from ..exercises import Question
from ..exercises.records import FIRST_TIME, NOT_YET, WITH_HELP, QuestionRecord
from ..marks.gradebook import SELF_REPORTED, UNMARKED, Mark
from . import work
from .assignments import MARKED, PRACTICE, TEST, Assignment
from .classes import Class
from .handed_in import files_of
from .people import Learner
from .store import Store

NOT_BEGUN, BEGUN, FINISHED = "not begun", "begun", "finished"
RULES = {
    PRACTICE: "One point for each question solved, with or without hints. An answer that is given "
    "after its solution earns nothing, but new numbers can.",
    TEST: "One point for each question whose last answer is right.",
    MARKED: "The teacher gives the mark.",
}
#: How many learners' work is read at a time, so that commits get their turns between.
AT_A_TIME = 15
SOLVED = (FIRST_TIME, WITH_HELP)


@dataclass(frozen=True)
class Score:
    """How one learner stands in one assignment."""

    #: The teacher's mark, or else what was earned. It is None until they begin.
    points: float | None
    out_of: int
    #: By the key of each of their questions.
    marks: Mapping[str, Mark]
    #: They have `FINISHED` once every question has an answer.
    status: str
    #: Whether it was unfinished when it was due.
    is_late: bool
    #: False in a test that is kept from them. Only the teacher may then see the points.
    counts: bool
    is_teachers: bool
    comment: str
    #: The time of their last answer, the teacher's last change or the release. It may be 0.
    changed: int

    @property
    def percent(self) -> float | None:
        """The points out of 100."""
        return None if self.points is None else round(100 * self.points / (self.out_of or 1), 1)

    @property
    def answered(self) -> int:
        """How many of the questions have an answer."""
        return sum(bool(mark.tries) for mark in self.marks.values())

    @property
    def earned(self) -> int:
        """The points before any change of the teacher's."""
        return sum(mark.standing in SOLVED for mark in self.marks.values())

    @property
    def is_handed_in(self) -> bool:
        """Whether the points rest on a file, and so on the learner's own word."""
        return not self.is_teachers and any(mark.is_handed_in for mark in self.marks.values())

    @property
    def remarks(self) -> str:
        """What a gradebook says beside the points."""
        said = {
            self.status: self.status != FINISHED,
            "late": self.is_late,
            "teacher's mark": self.is_teachers and bool(self.marks),
            SELF_REPORTED: self.is_handed_in,
        }
        return ", ".join(words for words, is_so in said.items() if is_so)


def questions_of(assignment: Assignment) -> dict[str, Question]:
    """Those that the course still has, by key. The rest count for nothing."""
    found = {key: catalogue.item(key) for key in assignment.questions}
    return {key: item[1] for key, item in found.items() if item and isinstance(item[1], Question)}


def scores(
    whose: Class, some: Collection[Assignment], only: Iterable[Learner] | None = None
) -> dict[int, dict[int, Score]]:
    """By assignment and then by learner, for those whom it was set."""
    found: dict[int, dict[int, Score]] = {each.id: {} for each in some}
    for assignment, learner, score in each_score(whose, some, only):
        found[assignment][learner] = score
    return found


def each_score(
    whose: Class, some: Collection[Assignment], only: Iterable[Learner] | None = None
) -> Iterator[tuple[int, int, Score]]:
    """With its assignment's id and its learner's. Holding all of a term's would stall the loop."""
    learners = list(whose.learners.values() if only is None else only)
    asked = [(each, questions_of(each), each.keys) for each in some]
    start = f"{work.ASSIGNED}{next(iter(some)).id}/" if len(some) == 1 else work.ASSIGNED
    tests = {keys[key]: q for each, qs, keys in asked if each.kind == TEST for key, q in qs.items()}
    from_files, now = _from_files(whose, learners) if some else {}, time.time()
    for first in range(0, len(learners) if some else 0, AT_A_TIME):
        lot = {each.id: each for each in learners[first : first + AT_A_TIME]}
        marks = stored_marks(whose.store, lot, start)
        answers = whose.store.reading(work.answers, lot, tests).result() if tests else ()
        # A test's answers are stored unmarked, so that no copy of a record holds a verdict.
        for (owner, key), given in {row[:2]: row[2:] for row in answers}.items():
            state = FIRST_TIME if tests[key].feedback(*given).verdict == "correct" else NOT_YET
            marks[owner][key] = marks[owner].get(key, UNMARKED)._replace(standing=state)
        for each, questions, keys in asked:
            for learner in filter(each.is_for, lot.values()):
                theirs, stored = each.terms(learner).questions or questions, marks[learner.id]
                own = {key: stored.get(keys[key], UNMARKED) for key in questions if key in theirs}
                for file in from_files.get(learner.id, ()) if each.kind == PRACTICE else ():
                    own |= {key: _better(own[key], file[key]) for key in own if key in file}
                yield each.id, learner.id, _score(each, learner, own, now)


def in_lesson(whose: Class, lesson: Lesson) -> dict[int, list[Mark]]:
    """Each learner's marks in a lesson's questions, with their files counted as in practice."""
    keys = [lesson.record_key(each) for each in lesson.questions.values()]
    learners = list(whose.learners.values())
    sources = _from_files(whose, learners)
    # A question that has moved keeps the key that it had in its first lesson.
    for start in {key.partition("/")[0] + "/" for key in keys}:
        for learner, own in stored_marks(whose.store, [e.id for e in learners], start).items():
            sources[learner].insert(0, own)
    return {
        learner: [reduce(_better, (each.get(key, UNMARKED) for each in own)) for key in keys]
        for learner, own in sources.items()
    }


def _score(assignment: Assignment, learner: Learner, marks: dict[str, Mark], now: float) -> Score:
    own, due = assignment.terms(learner), assignment.due_for(learner)
    is_begun, is_teachers = any(mark != UNMARKED for mark in marks.values()), own.mark is not None
    is_answered = bool(marks) and all(mark.tries for mark in marks.values())
    ended = max(mark.first for mark in marks.values()) if is_answered else 0 if is_teachers else now
    earned = sum(mark.standing in SOLVED for mark in marks.values())
    return Score(
        points=own.mark if is_teachers else earned if is_begun else None,
        out_of=assignment.out_of or len(marks),
        marks=marks,
        status=FINISHED if is_answered or is_teachers else BEGUN if is_begun else NOT_BEGUN,
        is_late=bool(due and marks and ended > due),
        counts=not assignment.is_kept_from(learner),
        is_teachers=is_teachers,
        comment=own.comment,
        changed=max(own.changed, assignment.released or 0, *(m.last for m in marks.values())),
    )


def _better(own: Mark, in_file: Mark) -> Mark:
    """A file's mark stands only where it adds something."""
    is_gain = in_file.standing in SOLVED and own.standing not in SOLVED
    return in_file if is_gain or (in_file.tries and not own.tries) else own


def _from_files(whose: Class, learners: list[Learner]) -> dict[int, list[dict[str, Mark]]]:
    """Each learner's marks in each file. They date from when it came, whatever it says."""
    owners = {name: each.id for each in learners for name in each.ids}
    found = defaultdict(list)
    for file in whose.store.reading(files_of, owners).result():
        marks = stored_marks(whose.store, [file.id])[file.id]
        dated = {key: m._replace(first=file.time, last=file.time) for key, m in marks.items()}
        found[owners[file.learner]].append(dated)
    return found


def stored_marks(
    store: Store, owners: Collection[int], start: str = ""
) -> dict[int, dict[str, Mark]]:
    """`work.marks`, by owner and key. If one is damaged, they are worked out again."""
    rows = store.reading(work.marks, owners, start).result()
    found: dict[int, dict[str, Mark]] = defaultdict(dict)
    try:
        read = json.loads(f"[{','.join([row[2] for row in rows])}]")  # Far sooner as one text.
        for (owner, key, _), parts in zip(rows, read, strict=True):
            found[owner][key] = Mark(*parts)
    except (ValueError, TypeError):
        found.clear()
        for owner, key, _ in rows:
            with suppress(UserError):
                text = store.reading(work.texts, owner, [key]).result().get(key, "")
                found[owner][key] = Mark.of(QuestionRecord.loads(text))
    return found
