"""Backups: on request, every day by themselves, and of whatever a restore replaces."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from ..errors import UserError
from . import files, lms_tables, schema, upgrade
from .classes import read_settings, write_settings
from .files import DATABASE
from .store import FAILURES, Store, connect, explained

DAYS_KEPT = 30
#: Seconds between looks at whether today's backup is out of date.
EVERY = 3600


def dated(folder: Path) -> list[Path]:
    """The backups in a data folder, newest first."""
    found = (each for each in folder.glob("backups/*.sqlite3") if _day(each))
    return sorted(found, key=lambda each: (_day(each), each.stat().st_mtime), reverse=True)


def back_up(folder: Path, target: Path) -> None:
    """Write a folder's database to one file."""
    file = folder / DATABASE
    if not file.is_file():
        raise UserError(f"There is no class in {folder}. Name its folder with --data.")
    try:
        version = files.version_of(file)
    except FAILURES as error:
        raise explained(error, file) from None
    if version < schema.VERSION:
        raise UserError(
            f"{folder} is from an earlier release. Start its class once, to upgrade it."
        )
    with _writing(target):
        files.copy(file, target)


def back_up_store(store: Store, target: Path) -> None:
    """Write a store that is open to one file."""
    with _writing(target), files.scratch_beside(target) as scratch:
        store.copy_to(scratch).result()
        files.version_of(scratch)
        files.put_in_place(scratch, target)


def back_up_today(store: Store) -> None:
    """Bring today's backup up to date, and only then delete those that are too old."""
    target, today = _todays(store.folder), date.today()
    store.check_file()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        back_up_store(store, target)
        for old in target.parent.iterdir():
            if (day := _day(old)) and day < str(today - timedelta(DAYS_KEPT)):
                shutil.rmtree(old) if old.is_dir() else old.unlink()
    except FAILURES as error:
        raise explained(error, target) from None


def spare_latest(folder: Path) -> None:
    """Copy a lost database's last backup, which its successor's would replace or age out."""
    for latest in dated(folder)[:1]:
        try:
            shutil.copy2(latest, name_for_replaced(folder, "before-the-loss"))
        except OSError as error:
            raise explained(error, latest) from None


def rescue(store: Store) -> Path | None:
    """Keep a copy of a database whose file has been deleted, while its store can still read it."""
    with suppress(UserError, OSError):
        if not store.file.exists():
            (kept := name_for_replaced(store.folder)).parent.mkdir(parents=True, exist_ok=True)
            back_up_store(store, kept)
            return kept
    return None


def check(backup: Path, name: str) -> int:
    """The version of a backup that could be restored."""
    try:
        return files.version_of(backup)
    except sqlite3.DatabaseError as error:
        raise UserError(f"{name} is not a whole backup ({error}). Nothing has changed.") from None
    except UserError:
        raise UserError(f"{name} is from a newer Summit Odds. Update to use it.") from None


def restore(source: Path, folder: Path, name: str = "") -> Path | None:
    """Put a backup in a folder that no store has open. Returns the copy of what it replaces.

    The teacher keeps the key that they have now, and everyone else signs in again.
    """
    file = folder / DATABASE
    with made_ready(source, folder, name) as ready:
        with files.changing(ready) as db:
            write_settings(db, "", _ways_in(file))
        kept = _keep(file)
        files.put_in_place(ready, file)
        return kept


@contextmanager
def made_ready(source: Path, folder: Path, name: str = "") -> Iterator[Path]:
    """A copy of a backup in a folder: checked, upgraded, and with nobody signed in."""
    name = name or str(source)
    if not source.is_file():
        raise UserError(f"There is no file {name}.")
    try:
        (folder / "backups").mkdir(parents=True, exist_ok=True)
        with files.scratch_beside(folder / DATABASE) as scratch:
            shutil.copyfile(source, scratch)
            if check(scratch, name) < schema.VERSION:
                upgrade.convert(scratch)
            with files.changing(scratch) as db:
                for table in (schema.sign_ins, schema.invitations, *lms_tables.NOT_RESTORED):
                    db.execute(table.delete())
            yield scratch
    except FAILURES as error:
        raise explained(error, folder / DATABASE) from None


def name_for_replaced(folder: Path, label: str = "replaced") -> Path:
    """Where to keep what a restore is about to replace."""
    kept = folder / "backups" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{label}.sqlite3"
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    return kept


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    # A folder's own database would pass for an older backup.
    if target.is_dir() or (target.exists() and target.resolve().name == DATABASE):
        raise UserError(f"Name a file to write, such as backup.sqlite3, and not {target}.")
    if target.exists() and target != _todays(target.parent.parent):
        try:
            files.version_of(target)
        except (*FAILURES, UserError):
            raise UserError(f"{target} exists, and is not a backup. Choose another name.") from None
    try:
        yield
    except FAILURES as error:
        raise explained(error, target) from None


def _ways_in(file: Path) -> dict[str, object]:
    with suppress(*FAILURES):
        if file.exists():
            with files.changing(file) as db:
                return {k: v for k, v in read_settings(db, "").items() if k == "key"}
    return {}


def _keep(file: Path) -> Path | None:
    has_anything = file.exists() and file.stat().st_size
    try:
        is_sound = has_anything and files.version_of(file)
    except (*FAILURES, UserError):
        is_sound = False
    if not is_sound:
        spare_latest(file.parent)
    if not has_anything:
        return None
    kept = name_for_replaced(file.parent)
    with suppress(sqlite3.Error), closing(connect(file)) as db:
        db.execute(
            "PRAGMA journal_mode = DELETE"
        )  # Folds in any log. A damaged file stays as it is.
    shutil.copy(file, kept)
    return kept


def _todays(folder: Path) -> Path:
    return folder / "backups" / f"{date.today()}.sqlite3"


def _day(backup: Path) -> str:
    found = re.match(r"\d{4}-\d\d-\d\d", backup.name)
    return found[0] if found else ""
