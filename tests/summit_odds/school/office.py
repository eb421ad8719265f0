"""A school with no server: one class, changed and read again as a server would."""

import asyncio
import json
import sqlite3
from contextlib import closing

from summit_odds.school import people, work
from summit_odds.school.folder import open_store
from summit_odds.school.postgres import PostgresStore
from summit_odds.school.school import School
from tests.summit_odds.play.conformance import SAMPLES


def database(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "class.sqlite3")) as connection:
        connection.executescript(script)
    return folder


def released(folder, version, kind="class"):
    """A folder as a release left it."""
    return database(folder, (SAMPLES / f"{kind}-v{version}.sql").read_text(encoding="utf-8"))


class Office:
    def __init__(self, folder, url=""):
        self.store = PostgresStore(url, folder) if url else open_store(folder)
        self.read_again()

    def read_again(self):
        self.school = School(self.store)
        self.klass = self.school.open_classes()[0]
        return self.klass

    @property
    def learners(self):
        return list(self.klass.learners.values())

    def change(self, job, *arguments, **named):
        return asyncio.run(self.school.change(self.klass, job, *arguments, **named))

    def add(self, *names):
        return [self.klass.everyone[id_] for id_ in self.change(people.add, self.klass.code, names)]

    def remove(self, learner):
        self.change(people.change, [learner.id], standing=people.REMOVED)

    def keep(self, learner, records):
        texts = {k: r if isinstance(r, str) else json.dumps(r) for k, r in records.items()}
        self.store.writing(work.write, learner.id, texts, None).result()

    def texts(self, learner):
        return self.store.reading(work.texts, learner.id).result()

    def pragma(self, setting):
        self.store.reading(lambda db: db.exec_driver_sql(f"PRAGMA {setting}").close()).result()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.store.close()
