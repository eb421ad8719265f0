"""The entries of a list, each to be ticked, unticked or changed before play."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from ipywidgets import VBox
from markupsafe import Markup

from summit_odds.climbers.reading import Entry
from summit_odds.climbers.spelling import fault, tidy, unaccented

from ..base.controls import row, show, text_box, watched
from ..base.markup import action, html, joined
from .surface import ClimbersSurface

PAGE = 60
_PENCIL = html(
    '<svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 17l1-4 9-9 3 3-9 9zM11 6l3 3"/></svg>'
)


class Checklist(VBox):
    """A change follows its entry's first wording, so it outlasts another reading of the list."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.entries: list[Entry] = []
        self._keys: list[tuple[str, int]] = []
        self._changes: dict[tuple[str, int], tuple[str, str]] = {}
        self._editing: int | None = None
        self._start = 0
        self.find = watched(text_box("Find an entry"), self._turn_to)
        self.editor = watched(text_box("Change it to"), self._edit)
        self.surface = ClimbersSurface(self._act)
        super().__init__(
            [row(self.find), self.surface, row(self.editor)], _dom_classes=("so-column",)
        )

    def offer(self, entries: Iterable[Entry]) -> None:
        """Show these entries, with the changes made so far."""
        seen: Counter[str] = Counter()
        self.entries, self._keys, self._editing = [], [], None
        for entry in entries:
            key = entry.text, seen[entry.text]
            seen[entry.text] += 1
            change = self._changes.get(key)
            self._keys.append(key)
            self.entries.append(Entry(entry.line, *change) if change else entry)
        self.find.value = ""
        self._turn_to()

    def forget(self) -> None:
        """Drop the changes, and the wording that was last typed."""
        self._changes, self._editing = {}, None
        self.editor.value = ""

    def ticked(self) -> list[str]:
        """The different answers that are ticked."""
        answers = [tidy(entry.text) for entry in self.entries if not entry.reason]
        return list({unaccented(answer): answer for answer in reversed(answers)}.values())

    def _act(self, name: str, value: Any) -> None:
        if name == "page":
            self._turn_to(value)
            return
        entry = self.entries[value]
        if name == "tick" and not fault(tidy(entry.text)):
            self._put(value, entry.text, "" if entry.reason else "was unticked")
            return
        self._editing = None  # Filling the box in is not an edit.
        self.editor.value = entry.text
        self._editing = value
        self._draw()
        self.editor.focus()

    def _edit(self) -> None:
        if self._editing is None:
            return
        if text := self.editor.value.strip():
            self._put(self._editing, text, fault(tidy(text)))
        else:
            self._put(self._editing, self.entries[self._editing].text, "was unticked")

    def _put(self, index: int, text: str, reason: str) -> None:
        self._changes[self._keys[index]] = text, reason
        self.entries[index] = Entry(self.entries[index].line, text, reason)
        self._draw()
        self._changed()

    def _turn_to(self, start: int = 0) -> None:
        self._start = start
        self._draw(new_step=True)

    def _draw(self, *, new_step: bool = False) -> None:
        wanted = self.find.value.strip().casefold()
        places = [
            index
            for index, entry in enumerate(self.entries)
            if wanted in entry.text.casefold() or wanted in entry.reason
        ]
        items = joined(map(self._item, places[self._start : self._start + PAGE]))
        picture = html('<ul class="cl-checklist" aria-label="Entries">{}</ul>', items)
        self.surface.show(picture + self._pager(len(places)), new_step=new_step)
        show(self.find, len(self.entries) > PAGE)
        show(self.editor, self._editing is not None)

    def _item(self, index: int) -> Markup:
        line, text, reason = self.entries[index]
        where = f"Line {line:,}" if line else "This"
        return html(
            '<li class="{editing}"><button role="checkbox" aria-checked="{ticked}" {tick}>'
            '<i aria-hidden="true"></i><span><b translate="no">{text}</b>{why}</span></button>'
            '<button aria-label="Edit {text}" title="Edit" {edit}>{pencil}</button></li>',
            editing="editing" if index == self._editing else "",
            ticked="false" if reason else "true",
            tick=action("tick", index),
            text=text[:80] if reason else tidy(text),
            why=html(" <small>{} {}</small>", where, reason) if reason else "",
            edit=action("edit", index),
            pencil=_PENCIL,
        )

    def _pager(self, count: int) -> Markup:
        if count <= PAGE:
            return Markup() if count else html('<p class="so-small">No entry matches.</p>')
        start, end = self._start, min(count, self._start + PAGE)
        return html(
            '<p class="cl-pager"><button class="so-button" {}{}>Previous</button>'
            '{:,} to {:,} of {:,}<button class="so-button" {}{}>Next</button></p>',
            action("page", start - PAGE),
            "" if start else " disabled",
            start + 1,
            end,
            count,
            action("page", end),
            "" if end < count else " disabled",
        )
