"""What a link in a course can open, and the scores that go back for it."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from ...course import catalogue
from ...course.lesson import Lesson
from ...marks.dealing import deal
from ...school import lms_courses, scores
from ...school.assignments import MARKED, TEST, Assignment
from ...school.classes import Class
from ...school.lms_scores import Score
from ...school.school import School

#: The custom parameter of a link that holds its target's id.
PARAMETER = "summit_odds"


class Target(NamedTuple):
    """An assignment, or a lesson."""

    id: str
    work: Assignment | Lesson

    @property
    def address(self) -> str:
        """Its page, from the home page. That is where a mark for other work is shown."""
        if isinstance(self.work, Lesson):
            return f"voila/render/{self.work.path}"
        return "" if self.work.kind == MARKED else self.work.address

    @property
    def out_of(self) -> int:
        """The most that it can score."""
        given = self.work.out_of if isinstance(self.work, Assignment) else 0
        return given or len(self.work.questions)


def offered(klass: Class) -> tuple[list[Target], list[Target]]:
    """A class's assignments, newest first, and the lessons."""
    own = reversed(klass.assignments.values())
    return (
        [Target(f"assignment:{each.id}", each) for each in own],
        [Target(f"lesson:{each.id}", each) for each in catalogue.lessons()],
    )


def known(db: Connection, klass: Class) -> dict[str, Target]:
    """By id, all that a class's links can open."""
    found = {each.id: each for some in offered(klass) for each in some}
    for original, copy in lms_courses.copies(db, klass.code).items():
        if own := found.get(f"assignment:{copy}"):
            found[f"assignment:{original}"] = own
    return found


async def opened(school: School, klass: Class, issuer: str, id_: str) -> Target | None:
    """What a link opens. One that came with a copy of a course gets a copy of its assignment."""
    if found := (await school.store.read(known, klass)).get(id_):
        return found
    for other in school.classes.values():
        for old in other.assignments.values() if other.account else ():
            is_named = id_ == f"assignment:{old.id}" and old.is_for_all
            if is_named and await school.store.read(lms_courses.issuer_of, other.code) == issuer:
                keys = scores.questions_of(old)
                questions = deal(keys, old.kind == TEST) if keys else {}
                new = Assignment(old.title, old.kind, questions, None, old.attempts, old.out_of)
                await school.change_assignments(klass, lms_courses.add_copy, old.id, new)
    return (await school.store.read(known, klass)).get(id_)


def standing(klass: Class, columns: Mapping[str, Target]) -> dict[tuple[str, int], Score]:
    """By column, and by each name that has an account. Call it off the event loop."""
    works = {each.id: each.work for each in columns.values()}
    assigned = scores.scores(klass, [w for w in works.values() if isinstance(w, Assignment)])
    found = {
        id_: _in_lesson(klass, each)
        if isinstance(each, Lesson)
        else {learner: _told(score) for learner, score in assigned[each.id].items()}
        for id_, each in works.items()
    }
    return {
        (url, name): found[target.id].get(learner, Score())
        for name, learner in holders(klass).items()
        for url, target in columns.items()
    }


def holders(klass: Class) -> dict[int, int]:
    """By each name that has an account, the learner in the class whose name it is now."""
    names = (each.id for each in klass.everyone.values() if each.account)
    return {name: who.id for name in names if (who := klass.person(name)) and who.is_member}


def _told(score: scores.Score) -> Score:
    # Learners can read the LMS's gradebook, so a test's score waits for its release.
    if score.points is None or not (score.counts and score.out_of):
        return Score()
    return Score(score.points, score.out_of, score.status == scores.FINISHED)


def _in_lesson(klass: Class, lesson: Lesson) -> dict[int, Score]:
    return {
        learner: Score(
            sum(mark.standing in scores.SOLVED for mark in marks),
            len(marks),
            all(mark.tries for mark in marks),
        )
        for learner, marks in scores.in_lesson(klass, lesson).items()
        if any(mark.tries for mark in marks)
    }
