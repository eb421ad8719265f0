"""A learner's work on one question, prediction or experiment."""

import re
import secrets
import time
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.exercises.records import KINDS, NAME, ExperimentRecord, Record

from ..base.kept import Kept
from ..base.page import page

R = TypeVar("R", bound=Record)


class Work(Generic[R]):
    """Holds `record`, and calls back whenever it is saved here or changed elsewhere."""

    def __init__(self, kind: type[R], key: str | None) -> None:
        self.record = kind()
        self.key, self._kind = key, kind
        self._listeners: dict[str, Callable[[], None]] = {}
        self._kept = Kept(key, "earlier work on this lesson", kind.loads, kind.dumps)
        self._kept.follow(self._restore)

    @classmethod
    def on(cls, kind: type[R], lesson: str, name: str) -> "Work[R]":
        """The work on an item. All its views share it, whichever cells are run again."""
        if not (re.fullmatch(NAME, name) and re.fullmatch("[A-Za-z0-9_-]{1,40}", lesson)):
            raise UserError(f"Use letters, digits and _ in {quoted(lesson)} and {quoted(name)}.")
        [middle] = (word for word, known in KINDS.items() if known is kind)
        key = f"progress:{lesson}/{middle}/{name}"
        if key not in page().shared:
            page().shared[key] = cls(kind, key)
        work: Work[R] = page().shared[key]
        return work

    def follow(self, role: str, listener: Callable[[], None], now: bool = True) -> None:
        """Call `listener` now and on every change. A rerun cell's view takes over its role."""
        self._listeners[role] = listener
        if now:
            listener()

    def save(self) -> None:
        """Store the record as it now is."""
        self._kept.save(self.record)
        self._tell()

    def _restore(self) -> None:
        self.record = self._kept.value or self._kind()
        self._tell()

    def _tell(self) -> None:
        for listener in list(self._listeners.values()):
            listener()


class Trials:
    """Adds trials to an experiment's record, which a class pools. One visit's make one batch."""

    def __init__(self, lesson: str, key: str, is_kept: bool = True) -> None:
        kind = ExperimentRecord
        self.work = Work.on(kind, lesson, key) if is_kept else Work(kind, None)
        self._batch = secrets.token_hex(6)

    def add(self, outcomes: Iterable[object]) -> None:
        """Count these outcomes, and keep the record."""
        self.work.record.add(outcomes, self._batch, int(time.time()))
        self.work.save()
