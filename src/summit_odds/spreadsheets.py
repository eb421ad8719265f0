"""The rows of cells in pasted text, a CSV file or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable

from .errors import UserError
from .text import decoded

LARGEST_FILE = 6_000_000
LARGEST_UNZIPPED = 40_000_000
MOST_ROWS = 300_000
MOST_CELLS = 1_000_000
#: Where lines have several of these, the earlier is the likelier to part the cells.
SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

Rows = list[list[str]]

_ZIP = b"PK\x03\x04"
_DOCUMENTS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file (.xls or .doc), or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text file",
}
_ZIPPED_DOCUMENTS = {
    "word/document.xml": "a Word file",
    "content.xml": "an OpenDocument file (.ods or .odt)",
}
_SAVE_AS = "Save it as .xlsx, CSV or plain text, or copy what is in it and paste that."
_TOO_LONG = (
    f"This is too long to read: the limit is {MOST_ROWS:,} rows and {MOST_CELLS:,} cells. "
    "Remove spare rows and columns, or split it."
)
_QUOTED = re.compile(r'"[^"]*"')
_DECLARED = re.compile('"?sep=([\t;,|])"?')
_MOST_LINES_IN_A_CELL = 10


def rows_in(data: bytes | str, largest_unzipped: int = LARGEST_UNZIPPED) -> list[list[str]]:
    """The rows of some text, or of a workbook's first sheet that has any.

    Cells are trimmed. A blank line is an empty row, so a row's place gives its line number.

    >>> rows_in('Name;Set\\n\\n"Lee; Sam";2')
    [['Name', 'Set'], [], ['Lee; Sam', '2']]
    """
    if is_workbook(data):
        return next(iter(sheets_in(data, largest_unzipped).values()), [])
    lines = lines_in(data)
    return split_at(separator_in(lines), lines)


def is_workbook(data: bytes | str) -> bool:
    """Whether this is for `sheets_in`, rather than for `lines_in`."""
    return isinstance(data, bytes) and data.startswith(_ZIP)


def lines_in(data: bytes | str) -> list[str]:
    """The lines of pasted text, or of a text file."""
    _check_size(data)
    if isinstance(data, bytes):
        for mark, kind in _DOCUMENTS.items():
            if data.startswith(mark):
                raise UserError(f"This is {kind}. {_SAVE_AS}")
        data = decoded(data)
    lines = data.lstrip("\ufeff").splitlines()
    if len(lines) > MOST_ROWS or sum(map(data.count, SEPARATORS)) > MOST_CELLS:
        raise UserError(_TOO_LONG)
    return lines


def separator_in(lines: list[str]) -> str:
    """The sign that Excel's "sep=" line names, or that most lines have, or else ""."""
    if lines and (declared := _DECLARED.fullmatch(lines[0].strip(" "))):
        return declared[1]
    sample = [_QUOTED.sub("x", line) for line in lines[:2000] if line.strip()]
    for sign in SEPARATORS:
        if 2 * sum(sign in line for line in sample) > len(sample):
            return sign
    return "\t" if any("\t" in line for line in sample) else ""


def split_at(separator: str, lines: list[str]) -> Rows:
    """A row for each line. A quoted cell that runs over several lines belongs to the first."""
    separator = separator or "\x1e"  # No line has this: it is a line break.
    rows: Rows = [[]] if lines and _DECLARED.fullmatch(lines[0].strip(" ")) else []
    while len(rows) < len(lines):
        start = len(rows)
        if '"' not in lines[start]:
            rows.append(_trimmed(lines[start].split(separator)))
            continue
        reader = csv.reader(
            (f"{line.rstrip(' ')}\n" for line in lines[start : start + _MOST_LINES_IN_A_CELL]),
            delimiter=separator,
            skipinitialspace=True,
            strict=True,
        )
        try:
            rows.append(_trimmed(next(reader)))
            rows += [[] for _ in range(reader.line_num - 1)]
        except csv.Error:  # A stray quotation mark must not swallow the lines after it.
            rows.append(_trimmed(cell.strip(' "') for cell in lines[start].split(separator)))
    return rows


def sheets_in(data: bytes | str, largest_unzipped: int = LARGEST_UNZIPPED) -> dict[str, Rows]:
    """The rows of each sheet of a workbook, by its name. Hidden and empty sheets are left out."""
    _check_size(data)
    try:
        file = io.BytesIO(data)  # type: ignore[arg-type]
        _check_zip(zipfile.ZipFile(file), largest_unzipped)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which we don't read.
            return _read_sheets(file)
    except (UserError, ImportError):
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise UserError(f"This file is damaged, and can't be read. {_SAVE_AS}") from error


def _check_size(data: bytes | str) -> None:
    if len(data) > LARGEST_FILE:
        raise UserError(f"This is too big to read: the limit is {LARGEST_FILE // 10**6} MB.")


def _check_zip(archive: zipfile.ZipFile, largest: int) -> None:
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        kinds = (kind for name, kind in _ZIPPED_DOCUMENTS.items() if name in names)
        raise UserError(f"This is {next(kinds, 'a zip file with no workbook')}. {_SAVE_AS}")
    # zipfile never gives more of a part than the size that the archive states for it.
    if sum(part.file_size for part in archive.infolist()) > largest:
        raise UserError(
            f"This workbook holds too much: the limit is {largest // 10**6} MB unzipped. "
            "Copy the cells that you need, and paste them."
        )


def _read_sheets(file: io.BytesIO) -> dict[str, Rows]:
    from openpyxl import load_workbook

    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    sheets = {}
    row_count = cell_count = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs state them wrongly.
        rows: Rows = []
        for values in sheet.iter_rows(values_only=True):
            row_count += 1
            cell_count += len(values)
            if row_count > MOST_ROWS or cell_count > MOST_CELLS:
                raise UserError(_TOO_LONG)
            rows.append(_trimmed("" if value is None else str(value) for value in values))
        if any(rows):
            sheets[sheet.title] = rows
    return sheets


def _trimmed(cells: Iterable[str]) -> list[str]:
    row = [cell.strip() for cell in cells]
    return row if any(row) else []
