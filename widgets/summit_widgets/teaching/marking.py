"""The page where a teacher drops handed-in files."""

from functools import partial
from typing import Any

from summit_odds.marks.grid import grid
from summit_odds.marks.handed_in import LARGEST_FILE, Pile
from summit_odds.marks.sheets import FORMATS
from summit_odds.site.files import STATIC

from ..base.assets import styles
from ..base.controls import Html, button, card, row, show, switch
from ..base.file_button import FilesButton
from ..base.markup import joined, note
from ..base.page import page
from ..base.surface import Surface
from ..base.view import View

ON_TRUST = (
    "Every result is self-reported: a learner can look at a solution, reset and answer again."
)


class _Grid(Surface):
    _css = styles(STATIC / "marks.css")


class Marking(View):
    """The grid and the gradebook for some files. Nothing of them is stored."""

    def __init__(self) -> None:
        self._pile, self._choice, self._opened = Pile(), "", ""
        files = FilesButton(
            "Choose handed-in files", LARGEST_FILE, self._add, self._refuse, self._mark
        )
        self._notes, self._grid = Html(_dom_classes=("so-live",)), _Grid(self._act)
        self._namesakes = switch("Merge namesakes", False, self._mark)
        self._tools = row(
            *(button(f"Gradebook (.{each})", partial(self._save, each)) for each in FORMATS),
            self._namesakes,
            button("Clear the files", self._clear, "quiet"),
        )
        super().__init__(card(files.add_class("marks-drop"), self._notes, self._tools), self._grid)
        self._mark()

    def _add(self, name: str, data: bytes) -> None:
        self._pile.add(name, data)

    def _refuse(self, name: str, cause: str) -> None:
        self._pile.refuse(name, cause)

    def _clear(self) -> None:
        self._pile, self._choice, self._opened = Pile(), "", ""
        self._mark()

    def _act(self, action: str, value: Any) -> None:
        if action == "choose":
            self._choice = str(value)
        else:
            self._opened = str(value)
        self._mark()

    def _mark(self) -> None:
        pile = self._pile
        self._book, remarks = pile.mark(self._choice, self._namesakes.value)
        count = f"Files read: {len(pile.scripts)}. Learners: {len(self._book.learners)}."
        notes = [note(f"{count} {ON_TRUST}", "good")] if pile.scripts else []
        notes += [note(text, "bad") for text in pile.refused.values()]
        self._notes.value = joined([*notes, *(note(text, "warn") for text in remarks)])
        show(self._tools, bool(pile.scripts))
        self._grid.show(grid(self._book, self._opened) if pile.scripts else "")

    def _save(self, ending: str) -> None:
        write, mime = FORMATS[ending]
        page().download(f"summit-odds-gradebook.{ending}", write(self._book.rows()), mime)
