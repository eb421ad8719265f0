"""A solo player's fewest throws, kept in the browser."""

import json
from collections.abc import Callable

from ..base.page import page

VERSION = 1
KEY = "record:everest"


class Record:
    """The fewest throws so far for each number of rows. Without `kept`, for this visit only."""

    def __init__(self, kept: bool, changed: Callable[[str], object]) -> None:
        self.fewest: dict[int, int] = {}
        self._kept, self._changed = kept, changed

    def follow(self) -> None:
        """Call `changed` when the browser's record is known, with a warning if it is damaged."""
        if self._kept:
            page().recall(KEY, self._restore)

    def offer(self, rows: int, throws: int) -> bool:
        """Count a finished game, and say whether it set a record."""
        if rows in self.fewest and throws >= self.fewest[rows]:
            return False
        self.fewest[rows] = throws
        if self._kept:
            page().remember(KEY, json.dumps({"version": VERSION, "fewest": self.fewest}))
        return True

    def _restore(self, text: str | None) -> None:
        fewest = {} if text is None else _read(text)
        self.fewest = fewest or {}
        if fewest is None:
            page().remember(f"unreadable-{KEY}", text)
            page().remember(KEY, None)
        self._changed("Your solo record could not be read, and was set aside." * (fewest is None))


def _read(text: str) -> dict[int, int] | None:
    try:
        stored = json.loads(text)
        fewest = {int(rows): throws for rows, throws in stored["fewest"].items()}
        is_sound = all(type(throws) is int and throws > 0 for throws in fewest.values())
        return fewest if stored["version"] == VERSION and is_sound else None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None
