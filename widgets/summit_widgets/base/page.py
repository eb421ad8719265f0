"""The kernel's one link to the page: theme, the learner's record and downloads."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import traitlets
from anywidget import AnyWidget

from summit_odds.errors import UserError
from summit_odds.site.files import STATIC

from .assets import script, styles
from .pace import Assigned, Pace

Listener = Callable[[str | None], None]
#: Stores a key's text in place of a revision, or raises UserError.
Write = Callable[[str, str | None, int], None]
#: By key, a text and its revision.
Revised = Mapping[str, Sequence[Any]]


class Page(AnyWidget):
    """Invisible, and part of every view, so that any view works alone in any notebook."""

    _esm = script("base/page.js")
    _css = styles(
        STATIC / "theme.css",
        STATIC / "diagrams.css",
        "base/controls.css",
        "table/table.css",
        "teaching/teaching.css",
    )
    #: "browser", "server", or "folder" for the user's own, which this kernel opens itself.
    kept_by = traitlets.Unicode().tag(sync=True)
    #: The keys that a browser must tell of, if it keeps the record.
    watched = traitlets.List(traitlets.Unicode()).tag(sync=True)
    #: False once the browser has refused to keep something.
    is_lasting = traitlets.Bool(True)

    def __init__(self) -> None:
        # Only a Jupyter server's own kernels have a session. Voila's visitors are strangers.
        is_users = "JPY_SESSION_NAME" in os.environ and "VOILA_PREHEAT" not in os.environ
        super().__init__(kept_by="folder" if is_users else "browser")
        self.add_class("so-page")
        self._stored: dict[str, str | None] = {}
        #: The revision of each key that has been read. Under the rest, a write waits.
        self._revisions: dict[str, int] = {}
        self._write: Write | None = None
        self._folder: Any = None
        self._listeners: dict[str, Listener] = {}
        self._waiting: list[tuple[str, Callable[[], object]]] = []
        #: What the views of one page share, by any key. It goes when the page does.
        self.shared: dict[object, Any] = {}
        #: What to call when the record is erased for the next learner.
        self.on_reset: list[Callable[[], object]] = []
        self.pace, self.assigned = Pace(), Assigned()
        #: What to call when the teacher changes either.
        self.on_pace: list[Callable[[], object]] = []
        self.on_msg(self._receive)

    def recall(self, key: str, listener: Listener) -> None:
        """Call back with a key's text once it is known, and whenever another tab changes it.

        A key has one listener, the newest, so that rerunning a cell retires the old view.
        """
        self._listeners[key] = listener
        if self.kept_by == "browser" and key not in self.watched:
            self.watched = [*self.watched, key]
        if self._stored.get(key) is not None:
            listener(self._stored[key])

    def when_known(self, key: str, action: Callable[[], object]) -> None:
        """Act once a recalled key has been read, even if it held nothing."""
        if self._is_read(key):
            action()
        else:
            self._waiting.append((key, action))

    def remember(self, key: str, text: str | None) -> bool:
        """Keep text, or with None forget it. If that fails, the key's listener gets what stands."""
        if self._write:
            revision = self._revisions.get(key, 0)
            try:
                self._write(key, text, revision)
            except UserError as error:
                self._undo(key, error)
                return False
            self._revisions[key] = revision + 1
        self._stored[key] = text
        if self._is_read(key):
            self.send({"type": "kept", "items": {key: text}})
        return True

    def set_aside(self, key: str, text: str, what: str) -> None:
        """Keep a copy of something that can't be read, and say so."""
        if self._write:
            aside = f"unreadable-{key}"
            while self._stored.get(aside) not in (None, text):
                aside += "+"
            if self._stored.get(aside) is None:
                self.remember(aside, text)
        else:
            self.send({"type": "set aside", "key": key, "text": text})
        self._warn(
            f"Your {what} could not be read: it is damaged, or from a newer Summit Odds. "
            "It has been set aside, and Export progress includes it."
        )

    def download(self, name: str, text: str | bytes, mime: str = "application/json") -> None:
        """Offer a file to the user."""
        message = {"type": "download", "name": name, "mime": mime}
        if isinstance(text, bytes):
            self.send(message, [text])
        else:
            self.send(message | {"text": text})

    def keep_with(self, write: Write, record: Revised) -> None:
        """Take in a whole record, and store every change through `write`."""
        early = {key: None for key in self._stored if key not in record}
        self._write = write
        self.learn(early | {key: text for key, (text, _) in record.items()}, record)

    def take_news(self, news: Revised) -> None:
        """Take in what has been stored from elsewhere, unless this kernel knows better."""
        if self._write:
            newer = {k: text for k, (text, n) in news.items() if n > self._revisions.get(k, 0)}
            self._pass_on(newer, news)

    def hear_browser(self, items: Mapping[str, Any]) -> None:
        """Take in what the browser holds, if it is the browser that keeps the record."""
        if self.kept_by == "browser":
            self.learn({k: text if isinstance(text, str) else None for k, text in items.items()})

    def learn(self, texts: Mapping[str, str | None], revised: Revised | None = None) -> None:
        """Take in what some keys hold. A write that was waiting stands only in place of nothing."""
        early = {
            key: self._stored[key]
            for key, text in texts.items()
            if text is None and key not in self._revisions and self._stored.get(key) is not None
        }
        changed = {key for key, text in texts.items() if text != self._stored.get(key)}
        self._stored |= texts
        self._revisions |= {key: (revised or {}).get(key, (None, 0))[1] for key in texts}
        for key, text in early.items():
            self.remember(key, text)
        for key in list(self._listeners):  # In the order asked for: a list before its game.
            if key in changed and key not in early:
                self._listeners[key](texts[key])
        waiting, self._waiting = self._waiting, []
        for key, action in waiting:
            self.when_known(key, action)

    def _is_read(self, key: str) -> bool:
        return self._write is not None or key in self._revisions

    def _pass_on(self, texts: Mapping[str, str | None], revised: Revised) -> None:
        self.learn(texts, revised)
        if texts:
            self.send({"type": "kept", "items": texts})

    def _undo(self, key: str, error: UserError) -> None:
        if listener := self._listeners.get(key):
            listener(self._stored.get(key))
        self._use_folder({})
        self._warn(f"That was not saved, so do it again. {error}")

    def _warn(self, warning: str) -> None:
        self.send({"type": "warn", "warning": warning})

    def _use_folder(self, changes: Mapping[str, str | None]) -> str:
        """Make the page's own changes, and read the record again. Returns what went wrong."""
        from .own_record import OwnRecord  # It needs a database, which other kernels don't.

        try:
            self._folder = self._folder or OwnRecord()
            record = self._folder.after(changes)
        except UserError as error:
            return str(error)
        known, is_first = self._revisions, self._write is None
        if is_first:
            self.keep_with(self._folder.write, record)
        texts = {key: text for key, (text, n) in record.items() if is_first or n != known.get(key)}
        self._pass_on(texts, record)
        return ""

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        items, answer = message.get("items", {}), {}
        if self.kept_by == "folder" and "changes" in message:
            answer = {"request": message["request"], "error": self._use_folder(message["changes"])}
        if message.get("again"):  # The first may have come after all, and a write since.
            items = {key: text for key, text in items.items() if not self._is_read(key)}
        self.hear_browser(items)
        self.is_lasting &= not message.get("refused")
        for forget in self.on_reset if message.get("reset") else ():
            forget()
        self.send({"type": "heard", "keys": list(message.get("items", {})), **answer})


@cache
def page() -> Page:
    """The page that this kernel's views are on."""
    return Page()
