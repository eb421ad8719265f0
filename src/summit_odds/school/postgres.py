"""The store on PostgreSQL, where several servers hear of each other's changes and take turns."""

import asyncio
import json
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import psycopg
from sqlalchemy import Connection, Engine, NullPool, StaticPool, create_engine, func, select

from . import files, schema
from .classes import read_settings, write_settings
from .peers import CHANNEL, SENDER, Hearer, Peers, announce
from .store import FAILURES, PATIENCE, Store, StoreError

#: The first half of each advisory lock's key.
SETTING_UP, RUNNING, TURNS = 1, 2, 3
MOST_CLASHES = 20
T = TypeVar("T")


class _ClashError(StoreError):
    """Another server changed the same rows first, and the transaction can be run again."""


class PostgresStore(Store):
    """Its folder is only for backups."""

    def __init__(self, url: str, folder: Path) -> None:
        self.url, self.folder = url, folder
        self._start(self._engine_with(StaticPool))
        self.peers = PostgresPeers(self)
        try:
            with self.apart() as db:
                _set_up(db)
        except StoreError:
            self.close()
            raise

    def explain(self, error: BaseException) -> StoreError:
        # Later lines can quote what was being stored.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        is_clash = str(getattr(getattr(error, "orig", None), "sqlstate", "")).startswith("40")
        return (_ClashError if is_clash else StoreError)(f"The database can't be used: {cause}.")

    def check_file(self) -> None:
        pass

    def copy_to(self, file: Path) -> Future[None]:
        def copy() -> None:
            with self.apart() as db:
                self._begin(db, False)
                files.create(file, lambda target: files.copy_tables(db, target))

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(copy)

    def replace_with(self, file: Path) -> None:
        """Put all of a backup in place of what is here, unless a server is using that."""
        with self.apart() as db, files.changing(file) as source:
            if not db.execute(select(func.pg_try_advisory_xact_lock(RUNNING, 0))).scalar():
                raise StoreError("A server is using that database. Stop every one first.")
            for table in schema.metadata.tables.values():
                db.execute(table.delete())
            files.copy_tables(source, db)
            write_settings(db, "", {"version": schema.VERSION})

    @contextmanager
    def apart(self) -> Iterator[Connection]:
        """A transaction on a connection of its own, for work that would keep commits waiting."""
        try:
            with self._engine_with(NullPool).begin() as db:
                yield db
        except FAILURES as error:
            raise self.explain(error) from None

    def _begin(self, db: Connection, is_writing: bool) -> None:
        # As on SQLite, a job sees one moment, and can't write over what it has not seen.
        db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def _transaction(self, is_writing: bool, job: Callable[[Connection], T]) -> T:
        for _ in range(MOST_CLASHES):
            with suppress(_ClashError):
                return super()._transaction(is_writing, job)
        return super()._transaction(is_writing, job)

    def _engine_with(self, pool: type[NullPool | StaticPool]) -> Engine:
        def connect() -> psycopg.Connection[tuple[object, ...]]:
            # What is acknowledged must be on disk, whatever the server's own default.
            return psycopg.connect(
                self.url, connect_timeout=PATIENCE, options="-c synchronous_commit=on"
            )

        return create_engine(
            "postgresql+psycopg://", creator=connect, poolclass=pool, hide_parameters=True
        )


def _set_up(db: Connection) -> None:
    db.execute(select(func.pg_advisory_xact_lock(SETTING_UP, 0)))
    schema.metadata.create_all(db)
    if read_settings(db, "").get("version", 0) > schema.VERSION:
        raise StoreError("That database is from a newer Summit Odds. Update to open it.")
    write_settings(db, "", {"version": schema.VERSION})


class PostgresPeers(Peers):
    """Notifications come in the order of their commits, and a dead server's locks let go."""

    def __init__(self, store: PostgresStore) -> None:
        self._store, self._numbers = store, count()
        self._echoes: dict[int, asyncio.Future[None]] = {}
        # PostgreSQL's locks are the connection's, so they don't keep our own tasks apart.
        self._own: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._listening: asyncio.Future[None] | None = None

    async def listen(self, hear: Hearer) -> None:
        is_ready = asyncio.Event()
        self._listening = asyncio.ensure_future(self._listen(hear, is_ready))
        await is_ready.wait()

    async def catch_up(self) -> None:
        echo = self._echoes[number := next(self._numbers)] = asyncio.Future[None]()
        try:
            await self._store.read(announce, "echo", number)
            if not (await asyncio.wait([echo], timeout=PATIENCE))[0]:
                raise StoreError("The database is not answering.")
        finally:
            del self._echoes[number]

    @asynccontextmanager
    async def turn(self, name: str) -> AsyncIterator[None]:
        key, read = (TURNS, zlib.crc32(name.encode()) >> 1), self._store.read
        async with self._own[name]:
            try:
                for _ in range(100 * PATIENCE):
                    if await read(lambda db: db.scalar(select(func.pg_try_advisory_lock(*key)))):
                        break
                    await asyncio.sleep(0.01)
                else:
                    raise StoreError("Another server is not letting go of this class.")
                await self.catch_up()
                yield
            finally:
                # The store does this only after every write that has been asked for.
                self._store.reading(lambda db: db.scalar(select(func.pg_advisory_unlock(*key))))

    def tell(self, *news: object) -> None:
        self._store.reading(announce, *news)

    def close(self) -> None:
        if self._listening:
            self._listening.cancel()

    async def _listen(self, hear: Hearer, is_ready: asyncio.Event) -> None:
        while True:
            with suppress(psycopg.Error, StoreError):
                connecting = psycopg.AsyncConnection.connect(self._store.url, autocommit=True)
                async with await connecting as db:
                    await db.execute(f"SELECT pg_advisory_lock_shared({RUNNING}, 0)")
                    await db.execute(f"LISTEN {CHANNEL}")
                    await hear(["everything"])  # Whatever was said before now has been missed.
                    is_ready.set()
                    async for notification in db.notifies():
                        sender, *news = json.loads(notification.payload)
                        if sender != SENDER and news[0] != "echo":
                            await hear(news)
                        elif sender == SENDER and news[0] == "echo" and news[1] in self._echoes:
                            self._echoes[news[1]].set_result(None)
            await asyncio.sleep(1)
