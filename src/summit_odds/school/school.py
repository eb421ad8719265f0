"""Every class in a database, all open at once, with their teachers and who is signed in."""

import secrets
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, select

from .._checks import quoted
from ..errors import UserError
from ..marks import times
from . import assignments, people, schema, sign_ins, staff
from .classes import Class, erase_class, read_people, read_settings, write_settings
from .names import new_code, tidy_name
from .peers import announce
from .people import Learner
from .staff import ONLY_TEACHER, Teacher
from .store import Store

P = ParamSpec("P")
T = TypeVar("T")
#: For one teacher, not counting those that are archived.
MOST_CLASSES = 50
#: The hour at which a new day begins, and every learner is asked for their code again.
DAY_BEGINS = 3


class School:
    """What one server holds of its database. Only learners' work is left to be read when wanted."""

    def __init__(self, store: Store, has_staff: bool = False) -> None:
        """With no staff it is one teacher's, and begins with a class."""
        self.store, self.has_staff = store, has_staff
        self.classes: dict[str, Class] = {}
        store.writing(self._begin).result()
        store.reading(self._load).result()

    def classes_of(self, teacher: Teacher = ONLY_TEACHER) -> list[Class]:
        """A teacher's, by name."""
        found = (each for each in self.classes.values() if teacher.teaches(each.code))
        return sorted(found, key=lambda each: each.name.casefold())

    def open_classes(self, teacher: Teacher = ONLY_TEACHER) -> list[Class]:
        """Those of them that are neither archived nor deleted."""
        return [each for each in self.classes_of(teacher) if each.is_open]

    def class_of(self, learner: int) -> Class | None:
        """The class that a learner is, or was, in."""
        return next((each for each in self.classes.values() if learner in each.everyone), None)

    def with_code(self, code: str, likeliest: Class | None = None) -> tuple[Class, Learner] | None:
        """Whose personal code this is, in any class."""
        found = (c for c in (likeliest, *self.classes.values()) if c and code in c.by_code)
        return next(((each, each.by_code[code]) for each in found), None)

    def signed_in(self, token: str) -> tuple[Class, Learner] | None:
        """Which learner's sign-in this is, if it has not ended."""
        found = self.classes.get(token.partition(".")[0])
        person = found and found.person(sign_ins.holder(found.sign_ins, token))
        return (found, person) if found and person else None

    def teacher_with(self, token: str) -> Teacher | None:
        """Which teacher's sign-in this is, if it has not ended."""
        return self.teachers.get(sign_ins.holder(self._staff_sign_ins, token) or -1)

    async def sign_in(self, whose: Class, learner: int, tie: str = "") -> str:
        """A token that, with `tie` after it, stands for a learner for the rest of the day."""
        token, hours = f"{whose.code}.{secrets.token_urlsafe(24)}", timedelta(hours=DAY_BEGINS)
        midnight = (datetime.now() - hours).replace(hour=0, minute=0, second=0, microsecond=0)
        ends = midnight + timedelta(days=1) + hours
        await self.change(whose, sign_ins.begin, token + tie, learner, ends.timestamp())
        return token

    async def sign_teacher_in(self, teacher: int, tie: str = "") -> str:
        """The same for a teacher, for some hours."""
        token, ends = secrets.token_urlsafe(24), time.time() + 3600 * staff.HOURS_SIGNED_IN
        await self.change_staff(sign_ins.begin, token + tie, teacher, ends)
        return token

    async def sign_out(self, token: str) -> None:
        """End one sign-in, of anyone's."""
        if found := self.signed_in(token):
            await self.change(found[0], sign_ins.end, token)
        elif self.teacher_with(token):
            await self.change_staff(sign_ins.end, token)

    async def set(self, **settings: Any) -> None:
        """Change some of the school's own settings."""
        await self.store.write(write_settings, "", settings)
        self.settings |= settings

    async def set_zone(self, name: str) -> None:
        """Say which time zone the school is in."""
        times.zone_named(name)
        await self.change_staff(write_settings, "", {"zone": name})

    async def change(
        self,
        whose: Class,
        job: Callable[Concatenate[Connection, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Do a job that changes a class's people, and read them again."""

        def and_read(db: Connection) -> tuple[T, Any]:
            announce(db, "people", whose.code)
            return job(db, *args, **named), read_people(db, whose.code)

        result, roll = await self.store.write(and_read)
        whose.set_people(*roll)
        return result

    async def change_assignments(
        self,
        whose: Class,
        job: Callable[Concatenate[Connection, str, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Do a job from `assignments`, which is given the class's code, and read them again."""

        def and_read(db: Connection) -> tuple[T, Any]:
            announce(db, "assignments", whose.code)
            return job(db, whose.code, *args, **named), assignments.read(db, whose.code)

        result, every = await self.store.write(and_read)
        whose.set_assignments(every)
        return result

    async def change_staff(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Do a job that changes the teachers, and read them again."""

        def and_tell(db: Connection) -> T:
            announce(db, "staff")
            return job(db, *args, **named)

        result = await self.store.write(and_tell)
        await self.store.read(self._load_staff)
        return result

    async def add_class(
        self, typed: str, teacher: Teacher | None = ONLY_TEACHER, account: str | None = None
    ) -> Class:
        """Start an empty class. One that stands for a Hub's group may have no teacher yet."""
        if teacher and len(self.open_classes(teacher)) >= MOST_CLASSES:
            raise UserError(f"You have {MOST_CLASSES} classes. Archive one first.")
        name = self._free_name(typed, teacher, "") if teacher else tidy_name(typed)

        def add(db: Connection) -> str:
            code = _add_class(db, name, account)
            staff.share(db, [code], teacher.id) if teacher and self.has_staff else None
            return code

        return await self.read_again(await self.change_staff(add))

    async def change_class(self, which: Class, teacher: Teacher, **values: Any) -> None:
        """Set a class's `name`, `is_deleted` or `is_archived`."""
        if "name" in values:
            values["name"] = self._free_name(values["name"], teacher, which.code)

        def change(db: Connection) -> None:
            db.execute(schema.classes.update().filter_by(code=which.code).values(values))
            announce(db, "class", which.code)

        await self.store.write(change)
        vars(which).update(values)
        which.edition += 1

    async def erase_class(self, which: Class) -> None:
        """Forget a class for good."""
        await self.change_staff(erase_class, which.code)
        self._forget(which.code)

    async def read_again(self, code: str) -> Class:
        """A class as it is on disk, in place of the one that is held."""
        fresh = await self.store.read(Class, self.store, code)
        self.classes = self.classes | {code: fresh}
        return fresh

    async def read_all_again(self) -> None:
        """Take in a database that has been restored, or whose changes have been missed."""
        await self.store.write(self._begin)
        await self.store.read(self._load)

    async def follow(self, topic: str, code: str = "") -> None:
        """Read again what another server says that it has changed."""
        held, read = self.classes.get(code), self.store.read
        if topic == "staff":
            await read(self._load_staff)
        elif topic == "people" and held:
            held.set_people(*await read(read_people, code))
        elif topic == "assignments" and held:
            held.set_assignments(await read(assignments.read, code))
        elif not await read(
            lambda db: db.scalar(select(schema.classes.c.code).filter_by(code=code))
        ):
            self._forget(code)
        elif held:
            held.take(*await read(held.read))
        else:
            await self.read_again(code)

    def _forget(self, gone: str) -> None:
        self.classes = {code: each for code, each in self.classes.items() if code != gone}

    def _free_name(self, typed: str, teacher: Teacher, own: str) -> str:
        if not (name := tidy_name(typed)):
            raise UserError("Type a name for the class, such as 9B.")
        for other in self.classes_of(teacher):
            if (
                other.code != own
                and other.name.casefold() == name.casefold()
                and not other.is_archived
            ):
                kind = "deleted class" if other.is_deleted else "class"
                raise UserError(f"You already have a {kind} called {quoted(name)}.")
        return name

    def _begin(self, db: Connection) -> None:
        # Servers that start together do this one at a time.
        version = schema.settings.update().filter_by(class_code="", name="version")
        db.execute(version.values(value=schema.settings.c.value))
        if "key" not in read_settings(db, ""):
            write_settings(db, "", {"key": secrets.token_urlsafe(24)})
            if not (self.has_staff or db.execute(select(schema.classes)).first()):
                _add_class(db, "My class", None)
        if self.has_staff:
            people.lengthen_codes(db)

    def _load(self, db: Connection) -> None:
        codes = db.execute(select(schema.classes.c.code)).scalars().all()
        self.settings = read_settings(db, "")
        self.classes = {code: Class(db, self.store, code) for code in codes}
        self._load_staff(db)

    def _load_staff(self, db: Connection) -> None:
        #: The name of its time zone, once a teacher has given it.
        self.zone: str = read_settings(db, "").get("zone", "")
        times.use_zone(self.zone)
        self.teachers = staff.read(db)
        self._staff_sign_ins = sign_ins.read(db, self.teachers)


def _add_class(db: Connection, name: str, account: str | None) -> str:
    code = new_code(people.codes_in_use(db))
    db.execute(schema.classes.insert().values((code, name, False, False, account)))
    announce(db, "class", code)
    return code
