"""A table's switches, kept across a reload: real dice must not quietly become the computer's."""

import json
from collections.abc import Iterable
from contextlib import suppress

from ipywidgets import Checkbox, Dropdown, Widget
from traitlets import TraitError

from ..base.controls import watched
from ..base.page import page

VERSION = 1


class KeptSwitches:
    """Keeps the switches and menus among some widgets, by their labels."""

    def __init__(self, widgets: Iterable[Widget]) -> None:
        self._controls = {w.description: w for w in widgets if isinstance(w, Checkbox | Dropdown)}
        self._key = ""
        #: True while the switches are being set from the browser, and not by a person.
        self.is_restoring = False

    def follow(self, key: str) -> None:
        """Start keeping them under this key."""
        self._key = key
        page().recall(key, self._restore)
        for control in self._controls.values():
            watched(control, self._save)

    def _save(self) -> None:
        if not self.is_restoring:
            values = {label: control.value for label, control in self._controls.items()}
            page().remember(self._key, json.dumps({"version": VERSION, "values": values}))

    def _restore(self, text: str | None) -> None:
        self.is_restoring = True
        # Nothing worth a warning is lost if this can't be read.
        with suppress(ValueError, TypeError, LookupError, RecursionError, TraitError):
            record = json.loads(text or "")
            for label, control in self._controls.items():
                if record["version"] == VERSION and label in record["values"]:
                    control.value = record["values"][label]
        self.is_restoring = False
