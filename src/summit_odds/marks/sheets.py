"""Rows as a file for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from ..exercises.records import FIRST_TIME, NOT_YET, WITH_HELP

Cell = str | float | datetime | None
Rows = Sequence[Sequence[Cell]]
#: The words that a spreadsheet reads as part of a date, a time or a number.
_PART_OF_A_VALUE = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|[et]"
#: What XML can't hold, and the start of a text that XlsxWriter would take for its own markup.
_SPACED = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]|^(?=<r>)")
_FILLS = {FIRST_TIME: "E0F3EB", WITH_HELP: "E5F0FA", NOT_YET: "FDEAE1"}


def inert(cell: Cell) -> Cell:
    """A CSV cell that will run as no formula, and turn into no date or time (1/6 is June)."""
    if not isinstance(cell, str) or re.fullmatch("0|[1-9][0-9]{0,10}", cell):
        return cell
    # Where semicolons separate cells, what follows one would start a cell of its own.
    cell = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", cell)
    words = re.findall(r"[^\W\d_]+", cell.lower())
    is_value = re.search(r"\d", cell) and all(re.fullmatch(_PART_OF_A_VALUE, w) for w in words)
    is_live = re.match(r"\s*([=+\-@＝＋－＠#]|\d+\s*[/-]\s*\d|(true|false)\s*$)", cell.lower())
    return f"'{cell}" if is_value or is_live else cell


def csv_file(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Cells as they are given, after the mark that tells Excel that it is UTF-8."""
    text = io.TextIOWrapper(data := io.BytesIO(), "utf-8-sig", errors="replace", newline="")
    csv.writer(text).writerows(rows)
    text.flush()
    return data.getvalue()


def as_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """A CSV file."""
    safe = lru_cache(10_000, typed=True)(inert)  # Most cells come again and again.
    return csv_file(map(safe, row) for row in rows)


def as_xlsx(rows: Rows) -> bytes:
    """A workbook, whose headings and names stay in sight."""
    from xlsxwriter import Workbook  # Seldom wanted.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, last = book.add_worksheet("Gradebook"), len(rows[0]) - 1
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, last, 18)
        sheet.set_column(0, 0, 28)
        sheet.set_row(0, None, book.add_format({"bold": True, "text_wrap": True}))
        for state, colour in _FILLS.items():
            fill = book.add_format({"bg_color": f"#{colour}"})
            rule = {"type": "text", "criteria": "begins with", "value": state, "format": fill}
            sheet.conditional_format(1, 1, len(rows), last + 1, rule)
        plain = lru_cache(10_000)(lambda text: _SPACED.sub(" ", text))
        dated = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                if isinstance(value, datetime):
                    sheet.write_datetime(down, across, value, dated)
                elif not isinstance(value, str):
                    sheet.write_number(down, across, value)
                elif value:
                    sheet.write_string(down, across, plain(value))
    return file.getvalue()


#: By a file's ending: what writes it, and its media type.
FORMATS = {
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
