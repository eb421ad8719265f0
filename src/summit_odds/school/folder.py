"""A data folder: finding it, opening its database, and noticing that it has been lost."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from . import backups, upgrade
from .classes import read_settings
from .files import DATABASE, create, version_of
from .schema import VERSION
from .store import FAILURES, Store, StoreError, connect, explained

if TYPE_CHECKING:
    from .postgres import PostgresStore

#: Names a folder to use in place of the user's data folder.
SETTING = "SUMMIT_ODDS_DATA"


def data_folder(name: str) -> Path:
    """Where "class", "school", "climb" or the user's own "record" is kept by default."""
    return Path(os.environ.get(SETTING) or user_data_path("summit-odds")).expanduser() / name


def open_store(folder: Path, may_begin: bool = False) -> Store:
    """A folder's database, upgraded if need be. It is begun only where there has never been one."""
    file = folder / DATABASE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "opening.lock"):
            if not _holds_anything(file):
                if (file.exists() or backups.dated(folder)) and not may_begin:
                    raise _lost(folder)
                backups.spare_latest(folder)
                create(file, lambda db: None)
            if version_of(file) < VERSION:
                upgrade.first_class(folder)
            for problem in upgrade.further_classes(folder):
                print(problem)
        return Store(file)
    except FAILURES as error:
        raise explained(error, file) from None


@contextmanager
def open_classes(folder: Path, may_begin: bool = False) -> Iterator[Store]:
    """The store of a class server, which has its folder to itself.

    The folder is noted elsewhere, so that it is missed even if it goes altogether.
    """
    name = sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    note = data_folder("folders") / name
    if note.exists() and not (may_begin or (folder / DATABASE).exists()):
        raise _lost(folder)
    with alone_in(folder), closing(open_store(folder, may_begin)) as store:
        try:
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(os.fsencode(folder.resolve()))
        except OSError as error:
            print(f"Can't write {note}: {error.strerror}. A lost folder will not be noticed.")
        yield store


@contextmanager
def open_database(url: str, folder: Path, may_begin: bool = False) -> Iterator["PostgresStore"]:
    """The store on PostgreSQL, with a folder for its backups. They show if it has been lost."""
    if not url.startswith(("postgresql://", "postgres://")):
        raise StoreError("--database is an address such as postgresql://user@host/summit_odds.")
    try:
        from .postgres import PostgresStore
    except ImportError:
        raise StoreError('PostgreSQL needs one more package: pip install ".[postgres]"') from None
    with closing(PostgresStore(url, folder)) as store:
        if backups.dated(folder) and "key" not in store.reading(read_settings, "").result():
            if not may_begin:
                raise _lost(folder, is_postgres=True)
            backups.spare_latest(folder)
        yield store


@contextmanager
def alone_in(folder: Path, advice: str = "") -> Iterator[None]:
    """Keep other servers, and `restore`, out of a folder."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "running.lock").acquire(blocking=False)
    except Timeout:
        raise StoreError(f"The class in {folder} is already running. {advice}".strip()) from None
    except OSError as error:
        raise explained(error, folder) from None
    with lock:
        yield


def _holds_anything(file: Path) -> bool:
    if not file.exists():
        return False
    with closing(connect(file)) as db:
        found: sqlite3.Row | None = db.execute("SELECT 1 FROM sqlite_master").fetchone()
    return found is not None


def _lost(folder: Path, is_postgres: bool = False) -> StoreError:
    latest = next(iter(backups.dated(folder)), "BACKUP")
    what, check, where = (
        ("The school's database", "Check its address", " --database URL")
        if is_postgres
        else (folder / DATABASE, "If it is on another disk, plug that in", "")
    )
    return StoreError(
        f"{what} is missing or has been emptied, so nothing was started. {check}. "
        f'To put a backup back: summit-odds restore "{latest}" --data "{folder}"{where}. '
        "To begin again with nothing, add --new."
    )
