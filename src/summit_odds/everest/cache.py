"""Keep the solver's tables on disk, so that a whole class pays for them once.

Nothing here may stop a game. If the cache is damaged or can't be written, we solve again.
"""

import hashlib
import os
import secrets
import sys
import time
from array import array
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

Table: TypeAlias = "array[float]"
#: Told what share of the work is done, from 0 to 1.
Progress: TypeAlias = Callable[[float], object]

#: Raise this when the format, the rules or the order of sheets changes.
VERSION = 1
LARGEST_FILE = 5_000_000
#: A kernel that has reported no progress for this many seconds is taken to have died.
SILENCE = 10.0
POLL = 0.1
_DIGEST = hashlib.sha256().digest_size


def folder() -> Path | None:
    """Where the tables are kept, if this machine has anywhere."""
    if chosen := os.environ.get("SUMMIT_ODDS_CACHE"):
        return Path(chosen)
    try:
        from platformdirs import user_cache_path

        return user_cache_path("summit-odds", appauthor=False)
    except (ImportError, OSError, RuntimeError, ValueError):
        return None


def cached(name: str, work: Callable[[Progress], Table], progress: Progress) -> Table:
    """The table of that name: from disk, from another kernel's work, or else from our own."""
    home = folder()
    if home is None:
        return work(progress)
    path = home / f"{name}-v{VERSION}.bin"
    claim = _Claim(path.with_suffix(".lock"))

    def report(share: float) -> None:
        claim.report(share)
        progress(share)

    try:
        while (table := read(path)) is None:
            if claim.take() or not claim.wait(progress):
                # Whoever held the claim may have finished since we last looked.
                if (table := read(path)) is None:
                    table = work(report)
                    write(path, table)
                break
        return table
    finally:
        claim.release()


def read(path: Path) -> "Table | None":
    """The table in a file, or None if it is missing or has been altered in any way."""
    try:
        if not path.is_file() or path.stat().st_size > LARGEST_FILE:
            return None
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    if data[:_DIGEST] != _digest(path, data[_DIGEST:]):
        return None
    table = array("d")
    table.frombytes(data[_DIGEST:])
    return table


def write(path: Path, table: Table) -> None:
    """Store a table if we can. It appears whole or not at all."""
    draft = path.with_suffix(f".{secrets.token_hex(6)}.tmp")
    data = table.tobytes()
    try:
        with suppress(OSError):
            draft.write_bytes(_digest(path, memoryview(data)) + data)
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _digest(path: Path, data: memoryview) -> bytes:
    # The name counts too, so that one table can't be mistaken for another.
    digest = hashlib.sha256(f"{path.name} {sys.byteorder}".encode())
    digest.update(data)
    return digest.digest()


class _Claim:
    """A file that says "one kernel is solving this", and holds how far it has got.

    It only saves work. If two kernels ever both solve, they write the same table.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._ours = path, False

    def take(self) -> bool:
        """Whether we should do the work: nobody else is, or the folder is closed to us."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(exist_ok=False)
            self._ours = True
        except OSError:
            return not os.access(self._path, os.F_OK)
        return True

    def wait(self, progress: Progress) -> bool:
        """Follow the holder until it is done. False if it died and its claim can't be cleared."""
        news, heard = None, time.monotonic()
        while True:
            try:
                changed = self._path.stat().st_mtime
            except OSError:
                return True
            if changed != news:
                news, heard = changed, time.monotonic()
                with suppress(OSError, ValueError):
                    progress(min(1.0, max(0.0, float(self._path.read_bytes()))))
            # The second test is for a file whose clock is ahead of ours.
            if max(time.time() - changed, time.monotonic() - heard) > SILENCE:
                try:
                    self._path.unlink(missing_ok=True)
                except OSError:
                    return False
                return True
            time.sleep(POLL)

    def report(self, share: float) -> None:
        """Show the kernels that are waiting that we are alive, and how far along."""
        if self._ours:
            with suppress(OSError):
                self._path.write_text(f"{share:.3f}", encoding="ascii")

    def release(self) -> None:
        if self._ours:
            with suppress(OSError):
                self._path.unlink()
