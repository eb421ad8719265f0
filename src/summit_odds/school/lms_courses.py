"""A platform's course as a class: who is in it, and its gradebook's columns."""

import json
import time
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, select

from ..marks.importers import Entrant
from . import assignments, people, schema, staff
from .assignments import Assignment
from .lms_platforms import Platform
from .lms_tables import columns, courses, platforms, scores, teachers
from .people import MEMBER, REMOVED

#: Seconds between readings of a roster, and after one that failed or was cut short.
EVERY, AFTER_FAILURE = 3600, 300


class Member(NamedTuple):
    """Someone in a course, as its platform tells of them."""

    account: str
    entrant: Entrant
    is_teacher: bool


def account_of(issuer: str, deployment: str, context: str) -> str:
    """That of a course's class. A course's id need be unique only within its deployment."""
    return json.dumps([issuer, deployment, context])


def issuer_of(db: Connection, code: str) -> str | None:
    """Whose course a class is, or was."""
    issuer: str | None = db.scalar(select(courses.c.issuer).filter_by(class_code=code))
    return issuer


def linked() -> Select[Any]:
    """The courses whose class is open, and whose platform is registered."""
    ours, klass = courses.c, schema.classes.c
    # A class that came in a teacher's file has no account, whatever rows came with it.
    is_open = klass.account.is_not(None) & ~klass.is_deleted & ~klass.is_archived
    same = (platforms.c.issuer == ours.issuer) & (platforms.c.client_id == ours.client_id)
    with_class = (
        select(courses).select_from(courses).join(schema.classes, klass.code == ours.class_code)
    )
    return with_class.join(platforms, same).where(is_open)


def course(db: Connection, code: str) -> Row[Any] | None:
    """A class's, if it is `linked`."""
    return db.execute(linked().where(courses.c.class_code == code)).first()


def platform_of(db: Connection, code: str) -> Platform | None:
    """That of a class's `course`."""
    row = db.execute(
        linked().with_only_columns(platforms).where(courses.c.class_code == code)
    ).first()
    return Platform(*row) if row else None


def note(db: Connection, code: str, /, **values: object) -> None:
    """Set some of a course's columns."""
    if not db.execute(courses.update().filter_by(class_code=code).values(values)).rowcount:
        blank = {"roster_url": "", "columns_url": "", "instructors": "[]", "copies": "{}"}
        unread = {"class_code": code, "next_read": 0, "trouble": ""}
        db.execute(courses.insert(), blank | unread | values)


def copies(db: Connection, code: str) -> dict[str, int]:
    """By the id of another class's assignment, that of this one's copy."""
    return dict(json.loads(db.scalar(select(courses.c.copies).filter_by(class_code=code)) or "{}"))


def add_copy(db: Connection, code: str, original: int, copy: Assignment) -> None:
    """Set a copy of another class's assignment, unless that has been done."""
    if str(original) not in (made := copies(db, code)):
        note(db, code, copies=json.dumps(made | {str(original): assignments.add(db, code, copy)}))


def to_read(db: Connection) -> set[str]:
    """The classes whose roster is due."""
    return {
        row.class_code for row in db.execute(linked().where(courses.c.next_read <= time.time()))
    }


def read_soon(db: Connection, code: str) -> None:
    """Make a class's roster due."""
    db.execute(courses.update().filter_by(class_code=code).values(next_read=0))


def take_to_read(db: Connection, code: str) -> Row[Any] | None:
    """A course whose roster is due, which no other server will then take."""
    if (found := course(db, code)) is None or found.next_read > time.time():
        return None
    note(db, code, next_read=int(time.time()) + AFTER_FAILURE)
    return found


def has_read(db: Connection, taken: Row[Any], trouble: str) -> None:
    """Note how that went. If a reading was asked for meanwhile, it is still due."""
    now, own = int(time.time()), courses.update().filter_by(class_code=taken.class_code)
    db.execute(own.values(trouble=trouble, last_read=taken.last_read if trouble else now))
    if not trouble:
        db.execute(own.where(courses.c.next_read > 0).values(next_read=now + EVERY))


def teacher_for(db: Connection, issuer: str, member: Member, code: str) -> int:
    """The teacher that a member is, who now teaches this class. A name alone is nobody's proof."""
    known, which = staff.read(db), {"issuer": issuer, "account": member.account}
    if (teacher := db.scalar(select(teachers.c.teacher).filter_by(**which))) not in known:
        taken, name = {e.name.casefold() for e in known.values()}, member.entrant.name or "Teacher"
        names = (f"{name[:70]} ({n})" if n > 1 else name for n in count(1))
        teacher = staff.add(db, next(n for n in names if n.casefold() not in taken), False)
        db.execute(teachers.delete().filter_by(**which))
        db.execute(teachers.insert(), which | {"teacher": teacher})
    staff.share(db, [code], teacher)
    read_soon(db, code)
    return int(teacher)


def follow_teachers(db: Connection, taken: Row[Any], roster: Collection[Member]) -> None:
    """Take a class from those who were teachers on the last roster, and are not on this."""
    now = sorted({each.account for each in roster if each.is_teacher})
    gone = teachers.c.account.in_({*json.loads(taken.instructors)} - {*now})
    query = select(teachers.c.teacher).filter_by(issuer=taken.issuer).where(gone)
    for teacher in db.scalars(query).all():
        staff.unshare(db, taken.class_code, teacher)
    own = courses.update().filter_by(class_code=taken.class_code)
    db.execute(own.values(instructors=json.dumps(now)))


def enrol(
    db: Connection, code: str, members: Collection[Member], or_remove: Collection[int] = ()
) -> None:
    """Have these learners in a class, and remove any of `or_remove` who is not one of them."""
    entrants = {each.account: each.entrant for each in members if not each.is_teacher}
    people.check_room(len(entrants))
    known = {each.account for each in people.everyone(db, code).values()}
    people.add_accounts(db, code, [each for each in entrants if each not in known])
    everyone = people.everyone(db, code)
    merged = {name: e.id for e in everyone.values() if not e.merged_into for name in e.ids}
    here = {
        each.id: entrants[each.account] for each in everyone.values() if each.account in entrants
    }
    for id_, (name, school_id, email) in here.items():
        old = everyone[id_]
        new = {
            # Until they are named, a newcomer is called by their account.
            "real_name": name or old.real_name * (old.account in known),
            "school_id": school_id or old.school_id,
            "email": email or old.email,
        }
        if any(getattr(old, part) != value for part, value in new.items()):
            people.change(db, [id_], **new)
    staying = {merged[each] for each in here}
    leaving = {merged[each] for each in or_remove if each in merged} - staying
    people.change(db, staying, standing=MEMBER)
    people.change(db, leaving, standing=REMOVED)
    people.check_room(sum(each.is_member for each in people.everyone(db, code).values()))


def columns_of(db: Connection, code: str) -> dict[str, str]:
    """By each column's address, what is marked in it."""
    found = db.execute(select(columns).filter_by(class_code=code).order_by("target", "url"))
    return {row.url: row.target for row in found}


def link(db: Connection, code: str, url: str, target: str) -> None:
    """Have a column hold some work's scores."""
    which = {"class_code": code, "url": url}
    db.execute(columns.delete().filter_by(**which))
    db.execute(columns.insert(), which | {"target": target})


def follow_columns(db: Connection, code: str, listed: Mapping[str, str]) -> None:
    """Take in a platform's list. A column has gone if it is not there, and has refused a score."""
    if course(db, code) is None:
        return
    known = columns_of(db, code)
    for url, target in listed.items():
        if target and url not in known:  # A launch knows best what a link opens.
            link(db, code, url, target)
    refusing = select(scores.c.url).filter_by(class_code=code).where(scores.c.trouble != "")
    gone = set(db.scalars(refusing)) - listed.keys()
    for table in (columns, scores):
        db.execute(table.delete().filter_by(class_code=code).where(table.c.url.in_(gone)))
