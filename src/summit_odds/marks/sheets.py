"""Rows as a file for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..exercises.records import FIRST_TIME, NOT_YET, STATES, WITH_HELP

Cell = str | float | None
Rows = Sequence[Sequence[str | int]]
#: The words that a spreadsheet reads as part of a date, a time or a number.
_PART_OF_A_VALUE = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|[et]"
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
    from openpyxl import Workbook  # Slow, and seldom wanted.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.formatting.rule import FormulaRule
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Gradebook")
    sheet.freeze_panes, width = "B2", len(rows[0])
    for across in range(1, width + 1):
        sheet.column_dimensions[get_column_letter(across)].width = 28 if across == 1 else 18
    # A style for each of a class's cells would take most of the time.
    for state, colour in _FILLS.items():
        fill, begins = PatternFill("solid", bgColor=colour), f'LEFT(B2,{len(state)})="{state}"'
        marks = f"B2:{get_column_letter(width + 1)}{len(rows) + 1}"
        sheet.conditional_formatting.add(marks, FormulaRule(formula=[begins], fill=fill))

    def cell(value: str | int, is_heading: bool) -> object:
        if value == "":
            return None
        if isinstance(value, int) or (value in STATES and not is_heading):
            return value
        # XML can't hold these.
        text = WriteOnlyCell(sheet, re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", value))
        text.data_type = "s"
        if is_heading:
            text.font, text.alignment = Font(bold=True), Alignment(wrap_text=True)
        return text

    for down, row in enumerate(rows):
        sheet.append([cell(value, not down) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


#: By a file's ending: what writes it, and its media type.
FORMATS = {
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
