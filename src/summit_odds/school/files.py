"""Database files as wholes: made, checked and copied, and never left half-written."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from .schema import VERSION, metadata
from .store import StoreError, connect, engine_for

DATABASE = "class.sqlite3"


@contextmanager
def scratch_beside(file: Path) -> Iterator[Path]:
    """An empty file that only this user can read. It is deleted, unless it has been renamed."""
    handle, name = tempfile.mkstemp(".partial", f".{file.name}.", file.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def changing(file: Path) -> Iterator[Connection]:
    """One transaction on a file that no store has open."""
    engine = engine_for(file)
    try:
        with engine.begin() as db:
            db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db
    finally:
        engine.dispose()


def create(file: Path, fill: Callable[[Connection], object]) -> None:
    """Put a new database in a file's place."""
    with scratch_beside(file) as scratch:
        with changing(scratch) as db:
            metadata.create_all(db)
            db.exec_driver_sql(f"PRAGMA user_version = {VERSION}")
            fill(db)
        put_in_place(scratch, file)


def copy(source: Path, target: Path) -> None:
    """Copy a database as it stands, even if it is in use."""
    with scratch_beside(target) as scratch:
        with closing(connect(source)) as old, closing(connect(scratch)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
        put_in_place(scratch, target)


def copy_tables(source: Connection, target: Connection) -> None:
    """Copy every row, between any two kinds of database."""
    for table in metadata.tables.values():
        for rows in source.execution_options(yield_per=5000).execute(table.select()).partitions():
            target.execute(table.insert(), [row._asdict() for row in rows])


def put_in_place(new: Path, file: Path) -> None:
    """Rename a database. A log left by the one before would be played over it, so it goes."""
    for ending in ("-journal", "-wal", "-shm"):
        file.with_name(file.name + ending).unlink(missing_ok=True)
    new.replace(file)


def version_of(file: Path) -> int:
    """The version of a sound database of ours. Damage is found now, and not in a lesson."""
    with closing(connect(file)) as db:
        [version] = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(f"{file} is from a newer Summit Odds. Update to open it.")
        [verdict] = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        tables = {name for [name] in db.execute("SELECT name FROM sqlite_master")}
        if version < 1 or not {"settings", "records"} <= tables:
            raise sqlite3.DatabaseError("it holds no class")
        return int(version)
