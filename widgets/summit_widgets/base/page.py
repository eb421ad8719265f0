"""The kernel's one link to the page: theme, browser storage and downloads."""

from collections.abc import Callable
from functools import cache
from typing import Any

import traitlets
from anywidget import AnyWidget

from .assets import script, styles

Listener = Callable[[str | None], None]


class Page(AnyWidget):
    """Invisible, and part of every view, so that any view works alone in any notebook."""

    _esm = script("base/page.js")
    _css = styles(
        "site/static/theme.css", "base/controls.css", "table/table.css", "teaching/teaching.css"
    )
    watched = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self.add_class("so-page")
        self._stored: dict[str, str | None] = {}
        self._listeners: dict[str, Listener] = {}
        self.on_msg(self._receive)

    def recall(self, key: str, listener: Listener) -> None:
        """Call back with a key's text once it is known, and whenever another tab changes it.

        A key has one listener, the newest, so that rerunning a cell retires the old view.
        """
        self._listeners[key] = listener
        if key not in self.watched:
            self.watched = [*self.watched, key]
        if self._stored.get(key) is not None:
            listener(self._stored[key])

    def remember(self, key: str, text: str | None) -> None:
        """Keep text in the browser, or with None forget it. The page warns if it can't."""
        self._stored[key] = text
        self.send({"type": "write", "key": key, "text": text})

    def download(self, name: str, text: str, mime: str = "application/json") -> None:
        """Offer a file to the user."""
        self.send({"type": "download", "name": name, "text": text, "mime": mime})

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        for key, found in message.get("items", {}).items():
            text = found if isinstance(found, str) else None  # In Pyodide, null is not None.
            if key in self._listeners and text != self._stored.get(key):
                self._stored[key] = text
                self._listeners[key](text)
        self.send({"type": "pong" if message.get("ping") else "restored"})


@cache
def page() -> Page:
    """The page that this kernel's views are on."""
    return Page()
