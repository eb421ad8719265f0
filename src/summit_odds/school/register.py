"""Find the learners' names in a register, as a school's system exports it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from .._checks import quoted
from ..errors import UserError
from ..spreadsheets import rows_in
from .names import tidy_name
from .people import MOST_LEARNERS

#: What a column holds, by its heading's letters without `_QUALIFIERS`.
_HEADINGS = {
    "first": "first|firstname|forename|given|givenname|christianname|prénom|vorname|nombre",
    "last": "last|lastname|surname|familyname|nachname|apellido",
    "whole": "name|fullname|displayname|nom|(sur|last)(name)?(fore|first)(name)?|firstlastname",
}
_QUALIFIERS = re.compile(r"\(.*\)|(student|pupil|learner|child)(['’]?s)?|legal|preferred|[\W_]")
_PEOPLE = re.compile("(student|pupil|learner|child)s?", re.IGNORECASE)
_ASIDE = re.compile(
    r":|^\W*\d*\W*$|\b(class|register|total|printed|exported|students|pupils)\b|\b(year|page) \d",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^(\d+[.)]?|[-•*])\s+")

Lines = dict[int, list[str]]


@dataclass
class Register:
    """The names that were found, with how, so that the teacher can check before adding them."""

    how: str
    names: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_register(data: bytes | str) -> Register:
    """The names in pasted text, a CSV file or a workbook."""
    lines = {number: row for number, row in enumerate(rows_in(data), start=1) if row}
    if len(lines) > 2 * MOST_LEARNERS:
        raise UserError(f"This has {len(lines):,} rows, and a class holds {MOST_LEARNERS} names.")
    start = max(lines, key=lambda number: len(_named_columns(lines[number])), default=0)
    header = lines.get(start, [])
    if columns := _named_columns(header):
        titles = " and ".join(f"“{header[column]}”" for column in columns)
        register = Register(f"The names are under {titles}, in row {start}.")
    else:
        start, header, columns = 0, [], _likely_columns(lines)
        numbers = " and ".join(str(column + 1) for column in columns)
        register = Register(
            f"No heading says Name, First name or Surname, so column {numbers} was read."
            if len(columns) == 1
            else f"No heading says Name, First name or Surname, so columns {numbers} were joined."
        )
    for number, row in lines.items():
        if row == header:  # It may be repeated on each page.
            continue
        # With a single heading, a comma is part of the name, as in "Lee, Sam".
        cells = [", ".join(filter(None, row))] if len(header) == 1 else row
        name = _NUMBERING.sub("", " ".join(cells[c] for c in columns if c < len(cells))).strip()
        if number < start or _ASIDE.search(name):
            register.left_out.append(f"Row {number}: {quoted(' '.join(filter(None, row)))}")
        else:
            register.names.append(tidy_name(name))
    if not register.names:
        raise UserError("No names were found. Put one on each line, or head their column Name.")
    return register


def not_yet_in(names: list[str], present: list[str]) -> list[str]:
    """The names to add. Two of a name are two learners, and loading them again adds nobody."""
    spare, new = Counter(name.casefold() for name in present), []
    for name in names:
        spare[name.casefold()] -= 1
        if spare[name.casefold()] < 0:
            new.append(name)
    return new


def _named_columns(row: list[str]) -> list[int]:
    """The columns that a header gives to names, the first name's first."""
    found: dict[str, int] = {}
    for column, cell in enumerate(row):
        heading = _QUALIFIERS.sub("", cell.casefold())
        for part, pattern in _HEADINGS.items():
            if re.fullmatch(f"({pattern})s?", heading):
                found.setdefault(part, column)
    if "first" in found and "last" in found:
        return [found["first"], found["last"]]
    if "first" in found and row[found.get("whole", found["first"])].casefold() in ("name", "nom"):
        return [found["first"], found["whole"]]  # Beside a first name, this is the surname.
    people = [column for column, cell in enumerate(row) if _PEOPLE.fullmatch(cell)]
    return [found["whole"]] if "whole" in found else (people or list(found.values()))[:1]


def _likely_columns(lines: Lines) -> list[int]:
    """With no header: the first column of names, and the next if that looks like their surnames."""

    def names_in(column: int) -> list[str]:
        cells = [_NUMBERING.sub("", row[column]) for row in lines.values() if column < len(row)]
        names = [cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)]
        return names if 2 * len(names) > len(lines) else []

    width = max(map(len, lines.values()), default=0)
    first = next((column for column in range(min(width, 50)) if names_in(column)), 0)
    are_whole = 2 * sum(" " in name for name in names_in(first)) > len(lines)
    return [first, first + 1] if names_in(first + 1) and not are_whole else [first]
