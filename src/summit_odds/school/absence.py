"""The lessons that a class has done without one of its learners."""

import time
from collections.abc import Collection, Iterator

from sqlalchemy import Connection, func, select

from ..course import catalogue
from ..course.lesson import Lesson
from ..exercises.records import ExperimentRecord, QuestionRecord, Record
from ..marks.gradebook import work_on
from .classes import Class
from .people import Learner
from .reports import class_work
from .schema import records

#: In seconds: the longest that a lesson lasts, and how long it is offered afterwards.
A_LESSON, OFFERED_FOR = 2 * 3600, 21 * 24 * 3600
#: The share of the others who must have worked on it. A teacher may only have had a look.
QUORUM = 0.25


def missed(whose: Class, learner: Learner) -> Iterator[tuple[Lesson, int]]:
    """Each, with when it was taught, until they have tried its questions. It reads the store."""
    taught, others = whose.get("taught", {}), whose.learners.keys() - {learner.id}
    for lesson in catalogue.lessons():
        if (began := taught.get(lesson.id, 0)) < time.time() - OFFERED_FOR:
            continue
        own = class_work(whose, keys := lesson.record_keys(), True, [learner.id])[learner.id]
        was_there = any(at <= began + A_LESSON for each in own.values() for at in _times(each))
        core = [lesson.record_key(each) for each in lesson.questions.values() if not each.stretch]
        has_caught_up = own and all(work_on(key, own).is_begun for key in core)
        if not (was_there or has_caught_up):
            workers = whose.store.reading(_workers, others, keys).result()
            if workers and workers >= QUORUM * len(others):
                yield lesson, began


def _times(record: Record) -> list[int]:
    if isinstance(record, QuestionRecord):
        return [attempt.get("time", 0) for attempt in record.attempts]
    if isinstance(record, ExperimentRecord):
        return [batch["time"] for batch in record.batches.values()]
    return []


def _workers(db: Connection, learners: Collection[int], keys: Collection[str]) -> int:
    c = records.c
    query = select(func.count(c.owner.distinct())).where(c.owner.in_(learners), c.key.in_(keys))
    return db.scalar(query) or 0
