"""A school's teachers: who they are, what they teach, and the links that let them in."""

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, select

from .._checks import quoted
from ..errors import UserError
from . import lms_tables, sign_ins, work
from .names import tidy_name
from .schema import OWN, classes, invitations, new_id, teachers, teaching

DAYS_TO_ACCEPT = 7
HOURS_SIGNED_IN = 12
SPENT = "This link has been used, or is too old. Ask your administrator for another."


@dataclass(frozen=True)
class Teacher:
    """An administrator looks after the teachers and the backups, and sees no more of any class."""

    id: int
    name: str
    is_admin: bool
    #: A digest, or "" if they can't sign in with one.
    password: str = ""
    #: The codes of their classes. The one teacher at a laptop has them all.
    classes: frozenset[str] | None = None

    def teaches(self, code: str) -> bool:
        """Whether a class is theirs."""
        return self.classes is None or code in self.classes


ONLY_TEACHER = Teacher(OWN, "", is_admin=True)


def read(db: Connection) -> dict[int, Teacher]:
    """Every teacher, by id and in the order of their names."""
    taught: dict[int, set[str]] = {}
    for code, teacher in db.execute(select(teaching)):
        taught.setdefault(teacher, set()).add(code)
    return {
        id_: Teacher(id_, name, is_admin, password, frozenset(taught.get(id_, ())))
        for id_, name, is_admin, password in db.execute(select(teachers).order_by("name"))
    }


def invite(db: Connection, is_admin: bool = False, teacher: int | None = None) -> str:
    """The token of a link that works once. For a `teacher`, it replaces their password now."""
    token, c = secrets.token_urlsafe(24), invitations.c
    db.execute(invitations.delete().where(c.expires < time.time()))
    if teacher is not None:
        db.execute(invitations.delete().filter_by(teacher=teacher))
        set_password(db, teacher, "")
    expires = int(time.time()) + DAYS_TO_ACCEPT * 24 * 3600
    db.execute(invitations.insert().values((sign_ins.digest(token), teacher, is_admin, expires)))
    return token


def invited(db: Connection, token: str) -> tuple[int | None, bool]:
    """The teacher that a link is for, if they exist, and whether it makes an administrator."""
    query = select(invitations).filter_by(digest=sign_ins.digest(token))
    if (row := db.execute(query).first()) is None or row.expires < time.time():
        raise UserError(SPENT)
    return row.teacher, row.is_admin


def accept(db: Connection, token: str, name: str, password: str) -> int:
    """Spend a link. `password` is a digest."""
    teacher, is_admin = invited(db, token)
    db.execute(invitations.delete().filter_by(digest=sign_ins.digest(token)))
    if teacher is None:
        if is_admin and not any(each.is_admin for each in read(db).values()):
            db.execute(invitations.delete())  # Each start of each server has printed one.
        teacher = add(db, name, is_admin)
    set_password(db, teacher, password)
    return teacher


def add(db: Connection, typed: str, is_admin: bool) -> int:
    """Add a teacher. An administrator is given any class that has none."""
    if not (name := tidy_name(typed)):
        raise UserError("Type the name that your colleagues know you by.")
    if any(each.name.casefold() == name.casefold() for each in read(db).values()):
        raise UserError(f"There is already a teacher called {quoted(name)}.")
    db.execute(teachers.insert().values((teacher := new_id(), name, is_admin, "")))
    if is_admin:
        _adopt(db, teacher)
    return teacher


def from_hub(db: Connection, name: str, is_admin: bool, codes: Collection[str]) -> int:
    """The teacher with a name on a Hub, who teaches these classes and no others."""
    if (teacher := db.scalar(select(teachers.c.id).filter_by(name=name))) is None:
        db.execute(teachers.insert().values((teacher := new_id(), name, is_admin, "")))
    db.execute(teachers.update().filter_by(id=teacher).values(is_admin=is_admin))
    db.execute(teaching.delete().filter_by(teacher=teacher))
    share(db, codes, teacher)
    return int(teacher)


def set_password(db: Connection, teacher: int, password: str) -> None:
    """Store a digest, and sign them out everywhere."""
    db.execute(teachers.update().filter_by(id=teacher).values(password=password))
    sign_ins.end_all(db, [teacher])


def remove(db: Connection, teacher: int, heir: int) -> None:
    """Forget a teacher. The classes that were theirs alone go to `heir`."""
    for table in (teaching, invitations):
        db.execute(table.delete().filter_by(teacher=teacher))
    db.execute(teachers.delete().filter_by(id=teacher))
    sign_ins.end_all(db, [teacher])
    work.erase(db, [teacher])
    lms_tables.erase(db, [teacher])
    _adopt(db, heir)


def share(db: Connection, codes: Collection[str], teacher: int) -> None:
    """Make these classes a teacher's too."""
    for code in codes:
        unshare(db, code, teacher)
        db.execute(teaching.insert().values((code, teacher)))


def unshare(db: Connection, code: str, teacher: int) -> None:
    """Take a class from a teacher."""
    db.execute(teaching.delete().filter_by(class_code=code, teacher=teacher))


def _adopt(db: Connection, teacher: int) -> None:
    untaught = select(classes.c.code).where(classes.c.code.not_in(select(teaching.c.class_code)))
    share(db, db.execute(untaught).scalars().all(), teacher)
