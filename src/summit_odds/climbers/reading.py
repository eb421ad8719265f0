"""Read a teacher's list, however it was saved, and account for all that was left out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .._checks import quoted
from ..errors import UserError
from ..spreadsheets import MOST_CELLS, Rows, is_workbook, lines_in, sheets_in
from .cells import COMMENT, Remarks, Split, cells_in
from .columns import column_names, word_columns
from .headings import Row, find_header, heading_lines, is_heading, is_total, may_be_header
from .marks import numbering_of, plain_forms, unnumbered
from .spelling import fault, tidy, unaccented
from .words import MOST_ENTRIES, OWN_TITLE, TOO_MANY, WordList

MOST_LEFT_OUT = 2 * MOST_ENTRIES
_HEADING = "looks like a heading"


class Entry(NamedTuple):
    """Something in the text. If it is not on the list, `reason` says why: "repeats line 3"."""

    line: int
    text: str
    reason: str = ""


@dataclass(frozen=True)
class ImportedWords:
    """A list as it was read, with its `entries` in their first order.

    `notes` say how it was read, and `doubts` what was guessed, each under the argument of
    `read_words` that settles it. `columns` and `sheets` name those that it could be from.
    """

    words: WordList
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    doubts: Mapping[str, str]
    columns: tuple[str, ...]
    sheets: tuple[str, ...]

    @property
    def left_out(self) -> tuple[Entry, ...]:
        """The entries that are not on the list."""
        return tuple(entry for entry in self.entries if entry.reason)


def read_words(
    data: str | bytes,
    title: str = OWN_TITLE,
    *,
    split: Split = None,
    header: bool | None = None,
    column: int | None = None,
    definitions: bool | None = None,
    headings: bool | None = None,
    sheet: int | None = None,
) -> ImportedWords:
    """The words and phrases in pasted text, or in the bytes of a text, CSV or .xlsx file.

    The layout is worked out, unless you say whether to `split` lines at commas, semicolons and
    tabs (or at "spaces"), whether the first row is a `header`, whether there are `definitions`
    or `headings` to leave out, or which `column` (from 1; 0 for all) or `sheet` (from 1) to read.

    >>> imported = read_words("Word;Level\\nrope;1\\nIce axe;2\\nROPE;3")
    >>> list(imported.words), imported.left_out[-1].reason
    (['ICE AXE', 'ROPE'], 'repeats line 2')
    """
    if not isinstance(data, str | bytes):
        raise UserError(f"Give the list as text, or as a file's bytes, not {quoted(data)}.")
    remarks = Remarks()
    sheets = sheets_in(data) if is_workbook(data) else {}
    if is_workbook(data):
        cells = _sheet_cells(sheets, sheet, split, definitions, remarks)
    else:
        cells = cells_in(lines_in(data), split, definitions, remarks)
    if sum(sum(map(bool, row)) for row in cells) > MOST_CELLS:  # Spaces can part that many.
        raise UserError(TOO_MANY)
    rows = [Row(line, row) for line, row in enumerate(cells, 1) if any(row)]
    found = [Entry(row.line, row.text, "is a comment") for row in rows if COMMENT.match(row.text)]
    found += [Entry(*line, "looks like a definition") for line in remarks.definitions.items()]
    rows = [row for row in rows if not COMMENT.match(row.text)]

    start, named = find_header(rows, bool(header) if remarks.is_split_at_spaces else header)
    found += [Entry(row.line, row.text, "is a header or a title") for row in rows[:start]]
    names, body = rows[start - 1].cells if start else [], rows[start:]
    columns = () if remarks.is_split_at_spaces else column_names(names, body)
    chosen = _chosen_columns(columns, column, named, body, remarks)
    if start and columns and len(body) > 1 and is_total(body[-1]):
        found.append(Entry(body.pop().line, "Total", "looks like a row of totals"))
    found += _sifted(_entries(body, names, chosen, headings, remarks))
    entries = tuple(sorted(found, key=lambda entry: entry.line))

    answers = [entry.text for entry in entries if not entry.reason]
    if not answers:
        why = "".join(f" On line {x.line:,}, {quoted(x.text)} {x.reason}." for x in entries[-1:])
        raise UserError(f"No words were found.{why}")
    if not all(map(str.isascii, answers)):
        remarks.notes.append(
            "Accents are kept. Picking E uncovers É too, and guesses need no accents."
        )
    if start and not columns:
        remarks.doubts["header"] = f"“{rows[start - 1].text[:60]}” was left out as a header."
    elif not start and not entries[0].reason and (columns or may_be_header(rows)):
        remarks.doubts["header"] = f"“{rows[0].text[:60]}” was read as words. Is it a header?"
    given = {"split": split, "header": header, "headings": headings}
    doubts = {name: text for name, text in remarks.doubts.items() if given.get(name) is None}
    return ImportedWords(
        WordList(answers, title), entries, tuple(remarks.notes), doubts, columns, tuple(sheets)
    )


def _sheet_cells(
    sheets: dict[str, Rows],
    sheet: int | None,
    split: Split,
    definitions: bool | None,
    remarks: Remarks,
) -> Rows:
    if not sheets:
        return []
    if sheet is not None and (type(sheet) is not int or not 1 <= sheet <= len(sheets)):
        raise UserError(f"This workbook has no sheet {quoted(sheet)}.")
    name = list(sheets)[(sheet or 1) - 1]
    if sheet is None and len(sheets) > 1:
        remarks.doubts["sheet"] = f"Of {len(sheets)} sheets, only “{name}” was read."
    rows = sheets[name]
    if any(sum(map(bool, row)) > 1 for row in rows):
        return rows
    # One column may hold anything that pasted lines do.
    lines = [", ".join("".join(row).splitlines()) for row in rows]
    return cells_in(lines, split, definitions, remarks)


def _chosen_columns(
    columns: tuple[str, ...], column: int | None, named: int, body: list[Row], remarks: Remarks
) -> list[int]:
    """The numbers of the columns to read, or none to read every cell."""
    if column is not None and (type(column) is not int or not 0 <= column <= max(1, len(columns))):
        raise UserError(f"This list has no column {quoted(column)}.")
    if column is not None:
        chosen = [column] if column else []
    elif columns:
        chosen = [named] if named else word_columns(body, len(columns))
    else:
        chosen = []
    if not columns:
        return chosen
    if 0 < len(chosen) < len(columns):
        names = " and ".join(columns[number - 1] for number in chosen)
        note = f"Only {names} {'were' if chosen[1:] else 'was'} read."
    else:
        note = f"All {len(columns)} columns were read. Choose one if the rest are notes."
    remarks.notes.append(note)
    if column is None and not named:
        remarks.doubts["column"] = note
    return chosen


def _entries(
    body: list[Row], header: list[str], chosen: list[int], headings: bool | None, remarks: Remarks
) -> Iterator[Entry]:
    """Each cell of the chosen columns, without its marks."""
    numbering = numbering_of(cell for row in body for cell in row.cells)
    set_apart = heading_lines(body)
    trimmed = ""
    for row in body:
        cells = [c for n, c in enumerate(row.cells, 1) if c and (n in chosen or not chosen)]
        if len(cells) > 1 and cells[0].rstrip(".)").isdigit():
            del cells[0]  # The row's number.
        if row.cells == header and len(header) > 1:
            yield Entry(row.line, row.text, "repeats the header")
            continue
        if not cells:
            yield Entry(row.line, row.text, "is in another column")
        for cell in cells:
            if headings is not False and (row.line in set_apart or is_heading(cell)):
                doubt = f"Lines such as “{cell[:60]}” were left out as headings."
                remarks.doubts.setdefault("headings", doubt)
                yield Entry(row.line, cell, _HEADING)
                continue
            text = unnumbered(cell, numbering)
            forms = plain_forms(text)
            if not trimmed and forms != [text]:
                trimmed = f"“{text[:60]}” was read as “{'” and “'.join(forms)[:60]}”"
            yield from (Entry(row.line, form) for form in forms)
    if trimmed:
        remarks.notes.append(f"Brackets, stars and slashes are taken out: {trimmed}.")


def _sifted(found: Iterator[Entry]) -> list[Entry]:
    """The entries, with a reason given to each that repeats another or can't be played."""
    seen: dict[str, tuple[int, str]] = {}
    entries = []
    for line, text, given in found:
        answer, reason = tidy(text), given
        if not reason and (earlier := seen.get(unaccented(answer))):
            reason = f"repeats line {earlier[0]:,}"
            if earlier[1] != answer:
                reason += ", but for its accents"
        if not (reason := reason or fault(answer)):
            seen[unaccented(answer)] = line, answer
        entries.append(Entry(line, text, reason))
        if len(seen) > MOST_ENTRIES:
            raise UserError(TOO_MANY)
        if len(entries) - len(seen) > MOST_LEFT_OUT:
            raise UserError(f"Over {MOST_LEFT_OUT:,} entries here are repeats or not words.")
    return entries
