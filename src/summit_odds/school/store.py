"""The way to the database: one thread, which commits in groups whatever writes are waiting."""

import asyncio
import errno
import os
import shutil
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, StaticPool, create_engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from ..errors import UserError
from .peers import Peers

P = ParamSpec("P")
T = TypeVar("T")
#: Seconds to wait for another process's commit.
PATIENCE = 10
FAILURES = (OSError, sqlite3.Error, DBAPIError)
_FULL = "the disk is full. Free some space on it"
_READ_ONLY = "the disk or the folder is read-only"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has it locked. An older Summit Odds may be running",
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_IOERR: "the disk refused to write. It may be full, read-only or unplugged",
}


class StoreError(UserError):
    """The database could not be read or written. The message is for whoever runs it."""


def explained(error: BaseException, file: Path) -> StoreError:
    """One of `FAILURES`, in words."""
    error = getattr(error, "orig", error)
    if isinstance(error, OSError):
        causes = {errno.ENOSPC: _FULL, errno.EROFS: _READ_ONLY, errno.EACCES: _READ_ONLY}
        cause = causes.get(error.errno or 0, error.strerror)
    elif cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        with suppress(OSError):
            cause = _FULL if shutil.disk_usage(file.parent).free < 100_000 else cause
    else:
        return StoreError(
            f"{file} is damaged ({error}), and has been left as it is. "
            "Put a backup in its place with summit-odds restore."
        )
    return StoreError(f"Can't write {file}: {cause}.")


def connect(file: Path) -> sqlite3.Connection:
    """With no write-ahead log, the one file is whole between commits, and suits network folders."""
    db = sqlite3.connect(file, PATIENCE, isolation_level=None, check_same_thread=False)
    try:
        db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def engine_for(file: Path) -> Engine:
    """An engine whose transactions begin only when they are told to."""
    return create_engine(
        "sqlite://", creator=lambda: connect(file), poolclass=StaticPool, hide_parameters=True
    )


class Store:
    """A job is a function of a connection. Its future has its result once that is on disk."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder, self._opened = file, file.parent, file.stat()
        self.peers = Peers()
        self._start(engine_for(file))

    def _start(self, engine: Engine) -> None:
        #: Why the last write failed, until one succeeds.
        self.trouble = ""
        #: Goes up with every commit.
        self.edition = 0
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: deque[tuple[Callable[[Connection], Any], Future[Any]]] = deque()

    def reading(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> Future[T]:
        """Read, after every write that has been asked for so far."""
        return self._thread.submit(self._transaction, False, lambda db: job(db, *args, **named))

    def writing(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> Future[T]:
        """Write all of a job or none. One that raises leaves the rest of its group alone."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # A visitor who leaves doesn't cancel their write.
        self._waiting.append((lambda db: job(db, *args, **named), future))
        self._thread.submit(self._commit)
        return future

    async def read(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """`reading`, on an event loop."""
        return await asyncio.wrap_future(self.reading(job, *args, **named))

    async def write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """`writing`, on an event loop."""
        return await asyncio.wrap_future(self.writing(job, *args, **named))

    def copy_to(self, file: Path) -> Future[None]:
        """Write the database as it is to another file, even if its own has been deleted."""

        def copy() -> None:
            with self._engine.connect() as db, closing(connect(file)) as target:
                db.connection.backup(target)

        return self._thread.submit(copy)

    def while_closed(self, action: Callable[[], T]) -> Future[T]:
        """Let go of the file for an action that puts another in its place."""

        def swap() -> T:
            self._engine.dispose()
            result = action()
            self._opened, self.trouble = self.file.stat(), ""
            self.edition += 1
            return result

        return self._thread.submit(swap)

    def explain(self, error: BaseException) -> StoreError:
        """One of `FAILURES`, in words."""
        return explained(error, self.file)

    def check_file(self) -> None:
        """Raise if the file has gone. Writes would otherwise seem to work, and be lost."""
        with suppress(OSError):
            if (now := self.file.stat()).st_size and os.path.samestat(now, self._opened):
                return
        self.trouble = (
            f"{self.file} has been deleted, emptied or replaced. Put it back, or restore a backup."
        )
        raise StoreError(self.trouble)

    def close(self) -> None:
        """Finish what is waiting, and let go of the file."""
        self._thread.shutdown()
        self._engine.dispose()

    def _begin(self, db: Connection, is_writing: bool) -> None:
        db.exec_driver_sql("BEGIN IMMEDIATE" if is_writing else "BEGIN")

    def _transaction(self, is_writing: bool, job: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as db:
                self._begin(db, is_writing)
                return job(db)
        except FAILURES as error:
            raise self.explain(error) from None

    def _commit(self) -> None:
        group = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if not group:
            return
        try:
            self.check_file()
            results = self._transaction(True, lambda db: [_apart(db, job) for job, _ in group])
        except StoreError as error:
            self.trouble, results = str(error), [error] * len(group)
        if not all(isinstance(result, Exception) for result in results):
            self.trouble = ""
            self.edition += 1
        for (_, future), result in zip(group, results, strict=True):
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)


def _apart(db: Connection, job: Callable[[Connection], object]) -> object:
    """A job's result, or else its exception with its writes undone."""
    db.exec_driver_sql("SAVEPOINT job")
    try:
        result = job(db)
    except (IntegrityError, DataError):
        db.exec_driver_sql("ROLLBACK TO job")
        result = UserError("That clashed with another change, or can't be stored. Try it again.")
    except FAILURES:
        raise
    except Exception as error:
        db.exec_driver_sql("ROLLBACK TO job")
        result = error
    db.exec_driver_sql("RELEASE job")
    return result
