"""Scores on their way to a platform. Only a learner's latest in each column is kept."""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, func, select

from . import lms_courses
from .lms_tables import columns, courses, scores
from .schema import people

#: The last is a score that the platform passed over, as it holds a later mark.
WAITING, SENT, OVERTAKEN = "waiting", "sent", "overtaken"
#: Seconds before each further try. The last is repeated for good.
PAUSES = (2, 30, 120, 600, 1800)
#: How many tries fail before the teacher is told.
STUCK_AFTER = 2
#: Seconds for which a score is one server's. Sending it takes less, even if the platform hangs.
HELD_FOR = 180


class Score(NamedTuple):
    """What a platform is told of a learner's work."""

    #: There are none if they have not begun, or it is kept from them.
    points: float | None = None
    out_of: int = 0
    has_finished: bool = False


def queue(
    db: Connection, code: str, now: Mapping[tuple[str, int], Score], staying: Collection[int]
) -> None:
    """Take in a class's scores, by column and learner. Those that have changed will be sent."""
    linked = lms_courses.columns_of(db, code)
    rows = db.execute(select(scores).filter_by(class_code=code))
    before = {(row.url, row.learner): row for row in rows}
    for (url, learner), score in now.items():
        old, which = (
            before.get((url, learner)),
            {"class_code": code, "url": url, "learner": learner},
        )
        new = {
            "score": json.dumps(score),
            "status": WAITING,
            "time": _after(old.time if old else 0),
        }
        if old is None and score != Score() and url in linked:
            untried = {"tries": 0, "next_try": 0, "held_until": 0, "trouble": ""}
            db.execute(scores.insert(), which | new | untried)
        elif old and score_in(old) != score:
            db.execute(scores.update().filter_by(**which).values(new))
    # A platform refuses scores for anyone who has left. If they come back, so do these.
    unsent = scores.delete().filter_by(class_code=code).where(scores.c.status != SENT)
    db.execute(unsent.where(scores.c.learner.not_in(staying)))


def score_in(row: Row[Any]) -> Score:
    """What a row holds."""
    return Score(*json.loads(row.score))


def due(db: Connection) -> set[str]:
    """The classes that have a score to send now."""
    return set(db.scalars(_due().with_only_columns(scores.c.class_code).distinct()))


def take(db: Connection, code: str) -> Row[Any] | None:
    """The next of a class's to send, with its `account`. No other server will then take it."""
    query = _due().where(scores.c.class_code == code).order_by(scores.c.tries, scores.c.time)
    if row := db.execute(query.limit(1)).first():
        db.execute(_update(row).values(held_until=int(time.time()) + HELD_FOR))
    return row


def settle(db: Connection, taken: Row[Any], status: str) -> None:
    """Note that the platform has had a score. One that has changed meanwhile still waits."""
    db.execute(_update(taken).values(tries=0, next_try=0, held_until=0, trouble=""))
    db.execute(_update(taken).filter_by(time=taken.time).values(status=status))


def put_off(db: Connection, taken: Row[Any], trouble: str, with_rest: bool) -> None:
    """Note a failure. If it was no fault of this score's, the rest of the class's wait too."""
    pause = PAUSES[min(taken.tries, len(PAUSES) - 1)]
    later = {"tries": taken.tries + 1, "next_try": int(time.time()) + pause, "trouble": trouble}
    db.execute(_update(taken).values(later | {"held_until": 0}))
    if with_rest:
        rest = scores.update().filter_by(class_code=taken.class_code, status=WAITING)
        db.execute(rest.where(scores.c.tries <= taken.tries).values(later))


def hurry(db: Connection, code: str) -> None:
    """Try all that are waiting now."""
    db.execute(scores.update().filter_by(class_code=code, status=WAITING).values(next_try=0))


def insist(db: Connection, code: str) -> None:
    """Send those that were overtaken again, as of now."""
    for row in db.execute(select(scores).filter_by(class_code=code, status=OVERTAKEN)).all():
        db.execute(_update(row).values(status=WAITING, time=_after(row.time)))


class Troubles(NamedTuple):
    """What a class's teacher should be told."""

    stuck: int
    overtaken: int
    #: Why the roster could not be read.
    roster: str
    is_linked: bool


def troubles(db: Connection, code: str) -> Troubles:
    """A class's."""
    own = select(func.count()).select_from(scores).filter_by(class_code=code)
    stuck = db.scalar(own.filter_by(status=WAITING).where(scores.c.tries >= STUCK_AFTER)) or 0
    overtaken, course = (
        db.scalar(own.filter_by(status=OVERTAKEN)) or 0,
        lms_courses.course(db, code),
    )
    return Troubles(stuck, overtaken, course.trouble if course else "", course is not None)


def of(db: Connection, learners: Collection[int]) -> Sequence[Row[Any]]:
    """Some learners' rows, each with its column's `target`."""
    same = (columns.c.class_code == scores.c.class_code) & (columns.c.url == scores.c.url)
    query = select(scores, columns.c.target).join(columns, same).order_by(scores.c.time)
    return db.execute(query.where(scores.c.learner.in_(learners))).all()


def for_download(db: Connection, learners: Collection[int]) -> list[dict[str, Any]]:
    """The same, for a learner's own data."""
    return [
        {"for": row.target, "to": row.url, "time": row.time, "status": row.status}
        | score_in(row)._asdict()
        for row in of(db, learners)
    ]


def _after(last: int) -> int:
    """Now, but in a later second whatever the clock says, since Moodle compares whole seconds."""
    return max(time.time_ns() // 10**6, (last // 1000 + 1) * 1000)


def _due() -> Select[Any]:
    c, now = scores.c, int(time.time())
    is_linked = c.class_code.in_(lms_courses.linked().with_only_columns(courses.c.class_code))
    whose = select(scores, people.c.account).join(people, people.c.id == c.learner)
    return whose.where(c.status == WAITING, c.next_try <= now, c.held_until <= now, is_linked)


def _update(row: Row[Any]) -> Any:
    return scores.update().filter_by(class_code=row.class_code, url=row.url, learner=row.learner)
