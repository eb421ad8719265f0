"""Paste or upload a list, check and change what was read, and play with it."""

from collections.abc import Callable

from ipywidgets import Textarea, VBox

from summit_odds.climbers import WordList, read_words
from summit_odds.climbers.reading import Entry, ImportedWords
from summit_odds.climbers.words import MOST_ENTRIES, OWN_TITLE
from summit_odds.errors import UserError
from summit_odds.spreadsheets import LARGEST_FILE

from ..base.controls import Html, Notice, button, column, row, show, text_box
from ..base.file_button import FileButton
from ..base.kept import Kept
from ..base.markup import counted, heading, html, note
from ..base.page import page
from .checklist import Checklist
from .layout_choices import LayoutChoices

_KEPT = "Your game is unchanged."


class OwnWords(VBox):
    """Nothing changes on the table until "Play with this list" is pressed.

    The list is what is in the box, after any file that was uploaded or list that is being edited.
    """

    def __init__(self, play: Callable[[WordList], None], kept: Kept[WordList]) -> None:
        self._play, self._kept = play, kept
        self._file: str | bytes = ""
        self._edited: WordList | None = None
        self._typed = ""
        self.imported: ImportedWords | None = None
        self.notice, self.warning, self._notes = Notice(), Html(), Html()
        self.pasted = Textarea(
            placeholder="glacier\nbase camp\nice axe", rows=4, continuous_update=False
        )
        self.title = text_box("Name of the list", OWN_TITLE)
        self.choices, self.checklist = LayoutChoices(self._reread), Checklist(self._sum_up)
        self._edit = button("Edit", self.edit_kept)
        self._clear = button("Clear", self.clear, "quiet")
        self._replacing = row(self.warning, button("Download the earlier list", self._save_kept))
        self._finish = column(
            self._notes,
            self.checklist,
            self._replacing,
            row(
                self.title,
                button("Play with this list", self.play, "primary"),
                button("Download the full report", self._download, "quiet"),
            ),
        )
        hint = (
            "Words or phrases: one a line, or between commas, or a text, CSV or Excel (.xlsx) "
            f"file. Up to {MOST_ENTRIES:,} entries and {LARGEST_FILE // 10**6} MB."
        )
        upload = FileButton("Upload a file", LARGEST_FILE, self.read, self.notice, _KEPT)
        read = button("Read the list", self.read_pasted, "primary")
        super().__init__(
            [
                Html(heading("Your words", detail=hint)),
                self.pasted,
                row(read, upload, self._edit, self._clear),
                self.notice,
                self.choices,
                self._finish,
            ],
            _dom_classes=("so-column",),
        )
        self.clear()

    def read_pasted(self) -> None:
        """Read what is in the box. A wholly new text has its layout worked out afresh."""
        if not self._file and set(self._typed.split()).isdisjoint(self.pasted.value.split()):
            self.choices.reset()
        self._reread()
        if not (self.pasted.value or self._file or self._edited):
            self.notice.say("Paste some words first, or upload a file.", "bad")

    def read(self, data: str | bytes) -> None:
        """Read a file, in place of any other. One that can't be read changes nothing."""
        with self.notice.catching(_KEPT):
            if not data:
                raise UserError("This file is empty.")
            imported = read_words(data)
            self._file, self._edited = data, None
            self.choices.reset()
            self._reread(imported)

    def edit_kept(self) -> None:
        """Open the list that the browser keeps."""
        if words := self._kept.value:
            self._file, self._edited, self.title.value = "", words, words.title
            self.choices.reset()
            self._reread()

    def clear(self) -> None:
        """Empty the panel."""
        self._file, self._edited = "", None
        self.pasted.value, self.title.value = "", OWN_TITLE
        self.choices.reset()
        self.checklist.forget()
        self._reread()

    def play(self) -> None:
        """Start a game on the list, and take it off the screen: it holds the secrets."""
        if self.pasted.value != self._typed and not self._catch_up():
            return
        with self.notice.catching(_KEPT):
            words = WordList(self.checklist.ticked(), self.title.value.strip() or OWN_TITLE)
            words.packed  # noqa: B018  A list too big to save is refused before play.
            self._play(words)
            self.clear()

    def show_kept(self) -> None:
        """Offer the kept list for editing, and warn if playing would replace it."""
        words = self._kept.value
        show(self._edit, bool(words) and not self.checklist.entries)
        show(self._replacing, bool(words) and words != self._edited)
        if words:
            self._edit.description = f"Edit “{words.title}”"
            self.warning.value = note(
                f"Playing replaces “{words.title}” ({counted(len(words), 'entry', 'entries')}), "
                "the list that this browser keeps.",
                "warn",
            )

    def _catch_up(self) -> bool:
        """Read what has been typed since, and say whether it needs no second look."""
        before = self._queries()
        self.read_pasted()
        if self.checklist.entries and self._queries() - before:
            self.notice.say(
                f"The box had changed, so it was read again. {self._summary()} "
                "Check the list, and then press Play with this list.",
                "warn",
            )
            return False
        return bool(self.checklist.entries)

    def _queries(self) -> set[str]:
        doubts = self.imported.doubts if self.imported else ()
        return {*doubts, *(entry.text for entry in self.checklist.entries if entry.reason)}

    def _reread(self, imported: ImportedWords | None = None) -> None:
        self._typed, self.imported = self.pasted.value, None
        has_list = bool(self._file or self._edited)
        entries = []
        with self.notice.catching(_KEPT):
            if data := self._file or (self._typed.strip() and self._typed):
                self.imported = imported or read_words(data, **self.choices.chosen())
            found = [Entry(0, word) for word in self._edited or ()]
            found += self.imported.entries if self.imported else ()
            if self._file and self._typed.strip():
                found += [entry._replace(line=0) for entry in read_words(self._typed).entries]
            entries = found
        self.checklist.offer(entries)
        self.choices.describe(self.imported)
        notes = self.imported.notes if self.imported else ()
        self._notes.value = html(
            '<p class="so-small">{} Untick an entry to leave it out, or press its pencil to '
            "change it.</p>",
            " ".join(notes),
        )
        self.pasted.description = "Add more words" if has_list else "Paste your words"
        show(self.choices, bool(self._file or self._typed))
        show(self._clear, bool(has_list or self._typed))
        show(self._finish, bool(entries))
        self.show_kept()
        if entries:
            self._sum_up()

    def _summary(self) -> str:
        ticked = len(self.checklist.ticked())
        left_out = len(self.checklist.entries) - ticked
        read = f"Read {counted(ticked, 'entry', 'entries')}"
        # Parts of lines may have been dropped, so "left out 0" could be untrue.
        return f"{read}, and left out {left_out:,}." if left_out else f"{read}."

    def _sum_up(self) -> None:
        if self.imported and self.imported.doubts:
            self.notice.say(f"{self._summary()} Some of the layout is a guess, so check it below.")
        else:
            self.notice.say(self._summary(), "good")

    def _save_kept(self) -> None:
        if words := self._kept.value:
            page().download("word-list.txt", "\n".join([*words, ""]), "text/plain")

    def _download(self) -> None:
        entries, imported = self.checklist.entries, self.imported
        lines = [self._summary(), *(imported.notes if imported else ()), "", "Left out:"]
        lines += [
            (f"Line {x.line}: " if x.line else "") + f"“{x.text}” {x.reason}"
            for x in entries
            if x.reason
        ]
        text = "\n".join([*lines, "", "Read:", *sorted(self.checklist.ticked()), ""])
        page().download("word-list-report.txt", text[:LARGEST_FILE], "text/plain")
