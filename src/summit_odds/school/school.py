"""Every class in a database, all open at once, and who is signed in to them."""

import secrets
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, select

from .._checks import quoted
from ..errors import UserError
from . import people, schema
from .classes import Class, erase_class, read_settings, write_settings
from .names import new_code, tidy_name
from .people import Learner
from .store import Store

P = ParamSpec("P")
T = TypeVar("T")
MOST_CLASSES = 50
#: The hour at which a new day begins, and everyone is asked for their code again.
DAY_BEGINS = 3


class School:
    """What one server holds of its database. Only learners' work is left to be read when wanted."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.classes: dict[str, Class] = {}
        store.writing(_begin).result()
        store.reading(self._load).result()

    @property
    def open_classes(self) -> list[Class]:
        """Those that are not deleted, by name."""
        found = (each for each in self.classes.values() if not each.is_deleted)
        return sorted(found, key=lambda each: each.name.casefold())

    def class_of(self, learner: int) -> Class | None:
        """The class that a learner is, or was, in."""
        return next((each for each in self.classes.values() if learner in each.everyone), None)

    def with_code(self, code: str, likeliest: Class | None = None) -> tuple[Class, Learner] | None:
        """Whose personal code this is, in any class."""
        for each in filter(None, [likeliest, *self.classes.values()]):
            for learner in each.everyone.values():
                if learner.code == code:
                    return each, learner
        return None

    def signed_in(self, token: str) -> tuple[Class, Learner] | None:
        """Whose sign-in this is, if it has not ended."""
        learner, expires = self._sign_ins.get(_digest(token), (0, 0))
        if time.time() < expires and (found := self.class_of(learner)):
            return (found, person) if (person := found.person(learner)) else None
        return None

    async def sign_in(self, learner: int) -> str:
        """A token that stands for a learner for the rest of the day."""
        token, hours = secrets.token_urlsafe(24), timedelta(hours=DAY_BEGINS)
        midnight = (datetime.now() - hours).replace(hour=0, minute=0, second=0, microsecond=0)
        expires = int((midnight + timedelta(days=1) + hours).timestamp())

        def add(db: Connection) -> None:
            db.execute(schema.sign_ins.delete().where(schema.sign_ins.c.expires < time.time()))
            db.execute(schema.sign_ins.insert().values((_digest(token), learner, expires)))

        await self.store.write(add)
        self._sign_ins[_digest(token)] = learner, expires
        return token

    async def sign_out(self, token: str) -> None:
        """End one sign-in."""
        if (digest := _digest(token)) in self._sign_ins:
            ending = schema.sign_ins.delete().filter_by(digest=digest)
            await self.store.write(lambda db: db.execute(ending))
            self._sign_ins.pop(digest, None)

    async def set(self, **settings: Any) -> None:
        """Change some of the school's own settings."""
        await self.store.write(write_settings, "", settings)
        self.settings |= settings

    async def change(
        self,
        whose: Class,
        job: Callable[Concatenate[Connection, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Do a job that changes a class's people, and read them again."""

        def and_read(db: Connection) -> tuple[T, dict[int, Learner], dict[str, tuple[int, int]]]:
            return job(db, *args, **named), people.everyone(db, whose.code), _sign_ins(db)

        result, everyone, self._sign_ins = await self.store.write(and_read)
        whose.set_people(everyone)
        return result

    async def add_class(self, typed: str) -> Class:
        """Start an empty class."""
        if len(self.open_classes) >= MOST_CLASSES:
            raise UserError(f"A folder holds {MOST_CLASSES} classes. Use another, with --data.")
        return await self.read_again(await self.store.write(_add_class, tidy_name(typed)))

    async def change_class(self, which: Class, typed: str, is_deleted: bool) -> None:
        """Rename a class, delete it or bring it back."""
        name = tidy_name(typed)

        def change(db: Connection) -> None:
            _check_name(db, name, which.code)
            values = {"name": name, "is_deleted": is_deleted}
            db.execute(schema.classes.update().filter_by(code=which.code).values(values))

        await self.store.write(change)
        which.name, which.is_deleted = name, is_deleted
        which.edition += 1

    async def erase_class(self, which: Class) -> None:
        """Forget a class for good."""
        await self.store.write(erase_class, which.code)
        self.classes = {code: each for code, each in self.classes.items() if code != which.code}

    async def read_again(self, code: str) -> Class:
        """A class as it is on disk, in place of the one that is held."""
        self.classes = self.classes | {code: await self.store.read(Class, self.store, code)}
        return self.classes[code]

    async def read_all_again(self) -> None:
        """Take in a database that has been restored."""
        await self.store.write(_begin)
        await self.store.read(self._load)

    def _load(self, db: Connection) -> None:
        codes = db.execute(select(schema.classes.c.code)).scalars().all()
        self.settings, self._sign_ins = read_settings(db, ""), _sign_ins(db)
        self.classes = {code: Class(db, self.store, code) for code in codes}


def _begin(db: Connection) -> None:
    if "key" not in read_settings(db, ""):
        write_settings(db, "", {"key": secrets.token_urlsafe(24)})
        if not db.execute(select(schema.classes)).first():
            _add_class(db, "My class")


def _add_class(db: Connection, name: str) -> str:
    _check_name(db, name, "")
    code = new_code(people.codes_in_use(db))
    db.execute(schema.classes.insert().values((code, name, False)))
    return code


def _check_name(db: Connection, name: str, own: str) -> None:
    if not name:
        raise UserError("Type a name for the class, such as 9B.")
    for other in db.execute(select(schema.classes).where(schema.classes.c.code != own)):
        if other.name.casefold() == name.casefold():
            kind = "deleted class" if other.is_deleted else "class"
            raise UserError(f"You already have a {kind} called {quoted(name)}.")


def _sign_ins(db: Connection) -> dict[str, tuple[int, int]]:
    return {digest: (who, expires) for digest, who, expires in db.execute(select(schema.sign_ins))}


def _digest(token: str) -> str:
    """All that is stored of a token, so that a backup signs nobody in."""
    return sha256(token.encode(errors="replace")).hexdigest()
