"""The one way to keep something in a learner's record. What can't be read is set aside."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from ipywidgets import ValueWidget
from traitlets import TraitError

from summit_odds.play.saves import frozen

from .page import page

T = TypeVar("T")
VERSION = 1
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class Kept(Generic[T]):
    """A value under a key. With no key, it lasts as long as the page.

    `read` turns stored text into the value, and raises if it can't. `what` names it to a learner.
    """

    def __init__(
        self, key: str | None, what: str, read: Callable[[str], T], write: Callable[[T], str]
    ) -> None:
        self.key, self._what, self._read, self._write = key, what, read, write
        self.value: T | None = None
        self._listeners: list[Callable[[], object]] = []

    def follow(self, listener: Callable[[], object]) -> None:
        """Call back whenever the record brings a value: at first, from another tab, or a reset."""
        self._listeners.append(listener)
        if self.key and len(self._listeners) == 1:
            page().recall(self.key, self._restore)

    def save(self, value: T) -> bool:
        """Keep a value. If that fails, the one before is brought back, and the page says so."""
        self.value = value
        return not self.key or page().remember(self.key, self._write(value))

    def forget(self) -> None:
        """Keep nothing."""
        value, self.value = self.value, None
        if value is not None and self.key:
            page().remember(self.key, None)

    def _restore(self, text: str | None) -> None:
        self.value = None
        try:
            if text is not None:
                self.value = self._read(text)
        except (*_UNREADABLE, TraitError):
            page().set_aside(str(self.key), str(text), self._what)
        for listener in self._listeners:
            listener()


def versioned(**parts: Any) -> str:
    """The text of a small record."""
    return json.dumps({"version": VERSION, **parts}, separators=(",", ":"))


def part_of(text: str, name: str) -> Any:
    """A part of a record that `versioned` wrote."""
    record = json.loads(text)
    if record["version"] != VERSION:
        raise ValueError("It is from another release.")
    return record[name]


class KeptFields:
    """Keeps some of a view's attributes and controls, each under an id that never changes.

    A field is a control, or the name of an attribute that holds JSON, tuples or a Counter.
    `draw` is called when they have been restored. If it fails on them, they are set aside.
    """

    def __init__(
        self, view: object, key: str | None, fields: Mapping[str, Any], draw: Callable[[], object]
    ) -> None:
        #: True while fields are being set from the record, and not by a person.
        self.is_restoring = False
        self._places = {
            name: (field, "value") if isinstance(field, ValueWidget) else (view, field)
            for name, field in fields.items()
        }
        self._draw, self._first = draw, self._values()
        self._kept = Kept(key, "work on a card", self._read, lambda now: versioned(values=now))
        self._kept.follow(self._start_afresh)
        for field in fields.values():
            if isinstance(field, ValueWidget):
                field.observe(lambda _: self.save(), "value")

    def save(self) -> None:
        """Keep the fields as they are now."""
        if not self.is_restoring and (values := self._values()) != self._kept.value:
            self._kept.save(values)

    def _start_afresh(self) -> None:
        if self._kept.value is None:
            self._put(self._first)

    def _values(self) -> Any:
        now = {name: getattr(*place) for name, place in self._places.items()}
        pairs = {
            name: [*value.items()] for name, value in now.items() if isinstance(value, Counter)
        }
        return json.loads(json.dumps(now | pairs))

    def _read(self, text: str) -> Any:
        self._put(self._first | part_of(text, "values"))
        return self._values()

    def _put(self, values: Mapping[str, Any]) -> None:
        self.is_restoring = True
        try:
            for name, (owner, attribute) in self._places.items():
                value, now = frozen(values[name]), getattr(owner, attribute)
                if isinstance(now, Counter):
                    value = Counter(dict(value))
                setattr(owner, attribute, list(value) if isinstance(now, list) else value)
            self._draw()
        finally:
            self.is_restoring = False
