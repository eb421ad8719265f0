"""One class, as a server holds it: its people, its settings and what it plays."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, select

from . import assignments, people, schema, sign_ins
from .logs import Log, read_logs
from .peers import announce
from .people import Learner
from .store import Store


class Class:
    """Settings and logs change here at once, and are written behind.

    So nobody may be told of a change before `saved` has returned. After a write has failed no other
    is made, and the class must be read again.
    """

    def __init__(self, db: Connection, store: Store, code: str) -> None:
        self.store, self.code = store, code
        #: Goes up with every change to the class or to anyone's work in it.
        self.edition = 0
        self.failure: BaseException | None = None
        self.logs: dict[str, Log] = {}
        self._last: Future[None] | None = None
        self.take(*self.read(db))
        self.set_people(*read_people(db, code))
        self.set_assignments(assignments.read(db, code))

    def read(self, db: Connection) -> tuple[Any, dict[str, Any], dict[str, Log]]:
        """Its own row, its settings and its logs, for `take`."""
        row = db.execute(select(schema.classes).filter_by(code=self.code)).one()
        return row, read_settings(db, self.code), read_logs(db, self.code, self._save, self.logs)

    def take(self, row: Any, settings: dict[str, Any], logs: dict[str, Log]) -> None:
        """Take in what has just been read."""
        self.name: str = row.name
        self.account: str | None = row.account
        self.is_deleted, self.is_archived = bool(row.is_deleted), bool(row.is_archived)
        # Reports read these from other threads, so they are replaced and never changed.
        self._settings, self.logs = settings, logs
        self.edition += 1

    def set_people(self, everyone: dict[int, Learner], signed_in: sign_ins.SignIns) -> None:
        """Take in the roll as it has just been read."""
        self.everyone, self.sign_ins = everyone, signed_in
        self.by_code = {each.code: each for each in everyone.values()}
        #: Those who are in the class, by id and in the order that they joined.
        self.learners = {id_: each for id_, each in everyone.items() if each.is_member}
        self.edition += 1

    def set_assignments(self, every: dict[int, assignments.Assignment]) -> None:
        """Take in what has been set, as it has just been read."""
        self.deleted_assignments = [each for each in every.values() if each.is_deleted]
        #: By id, and oldest first.
        self.assignments = {id_: each for id_, each in every.items() if not each.is_deleted}
        self.edition += 1

    def assignment(self, id_: object) -> assignments.Assignment | None:
        """The one with an id, as a page sends it."""
        return next((each for each in self.assignments.values() if str(each.id) == str(id_)), None)

    @property
    def is_open(self) -> bool:
        """Whether its learners may come in."""
        return not (self.is_deleted or self.is_archived)

    def person(self, learner: int | None) -> Learner | None:
        """Who has this id, or had it before a merge."""
        found = self.everyone.get(learner or 0)
        return self.person(found.merged_into) if found and found.merged_into else found

    def who_are(self, standing: str) -> list[Learner]:
        """Those who are waiting, or removed."""
        everyone = self.everyone.values()
        return [each for each in everyone if each.standing == standing and not each.merged_into]

    def get(self, name: str, default: Any = None) -> Any:
        """A setting."""
        return self._settings.get(name, default)

    def set(self, **settings: Any) -> None:
        """Change some settings together."""
        self._settings = self._settings | settings
        self._save(lambda db: write_settings(db, self.code, settings))

    def begin(self, kind: str, version: int, settings: dict[str, Any]) -> Log:
        """Start an activity, in place of the last of its kind."""
        number = 1 + max((log.id for log in self.logs.values()), default=0)
        log = Log(self.code, kind, number, version, json.dumps(settings), self._save)
        log.begin()
        self.logs[kind] = log
        return log

    @property
    def is_saving(self) -> bool:
        """Whether `saved` would wait, or raise."""
        last = self._last
        return bool(self.failure or (last and (not last.done() or last.exception())))

    async def saved(self) -> None:
        """Wait until every change so far is on disk, or raise `StoreError`."""
        if self._last and self.is_saving:
            await asyncio.wrap_future(self._last)
        if self.failure:
            raise self.failure

    def _save(self, job: Callable[[Connection], object]) -> None:
        def unless_failed(db: Connection) -> None:
            if self.failure:
                raise self.failure
            job(db)
            announce(db, "class", self.code)

        def note(done: Future[None]) -> None:
            self.failure = self.failure or done.exception()

        self.edition += 1
        self._last = self.store.writing(unless_failed)
        self._last.add_done_callback(note)


def read_people(db: Connection, code: str) -> tuple[dict[int, Learner], sign_ins.SignIns]:
    """Everyone who is or was in a class, and their sign-ins."""
    everyone = people.everyone(db, code)
    return everyone, sign_ins.read(db, everyone)


def read_settings(db: Connection, class_code: str) -> dict[str, Any]:
    """A class's settings or, with "", the school's. One that is damaged is as if never set."""
    found = {}
    for _, name, value in db.execute(select(schema.settings).filter_by(class_code=class_code)):
        with suppress(ValueError, TypeError):
            found[name] = json.loads(value)
    return found


def write_settings(db: Connection, class_code: str, values: Mapping[str, Any]) -> None:
    """Store some of them."""
    for name, value in values.items():
        place = {"class_code": class_code, "name": name}
        db.execute(schema.settings.delete().filter_by(**place))
        db.execute(schema.settings.insert(), place | {"value": json.dumps(value)})


def add_tally(
    db: Connection, class_code: str, tally: str, experiment: str, counts: dict[str, int]
) -> None:
    """Add counts from real dice. The same `tally` id counts once."""
    place = {"class_code": class_code, "id": tally}
    if not db.execute(select(schema.tallies).filter_by(**place)).first():
        about = {"place": time.time_ns(), "experiment": experiment, "counts": json.dumps(counts)}
        db.execute(schema.tallies.insert(), place | about)


def drop_tally(db: Connection, class_code: str, tally: str) -> None:
    """Take back a tally."""
    db.execute(schema.tallies.delete().filter_by(class_code=class_code, id=tally))


def read_tallies(db: Connection, class_code: str) -> dict[str, dict[str, dict[str, int]]]:
    """By experiment and then by id, oldest first."""
    found: dict[str, dict[str, dict[str, int]]] = {}
    query = select(schema.tallies).filter_by(class_code=class_code).order_by("place")
    for row in db.execute(query):
        with suppress(ValueError, TypeError):
            found.setdefault(row.experiment, {})[row.id] = dict(json.loads(row.counts))
    return found


def erase_class(db: Connection, code: str) -> None:
    """Forget a class, its people and their work for good."""
    people.erase(db, list(people.everyone(db, code)))
    for table in schema.metadata.tables.values():
        if "class_code" in table.c:
            db.execute(table.delete().filter_by(class_code=code))
    db.execute(schema.classes.delete().filter_by(code=code))
    announce(db, "class", code)
