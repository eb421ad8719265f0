"""Work out which of a register's columns hold names, and which of its rows are learners."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from ..errors import UserError
from ..spreadsheets import lines_in, rows_in
from .people import MOST_LEARNERS
from .register import NUMBERING, ROUNDED, Register
from .register_words import (
    EMAIL,
    FIRST,
    ID,
    LAST,
    NAME,
    ROLE,
    WHOLE,
    folded,
    is_aside,
    is_learner,
    is_staff,
    meaning_of,
)

#: A meeting's report lists everyone several times.
MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 4 * MOST_LEARNERS, 40, 300
LARGEST_UNZIPPED = 2_000_000
Rows = dict[int, list[str]]


def read_register(data: bytes | str) -> Register:
    """Pasted text, a CSV file or a workbook, as it is most likely meant."""
    rows = {
        number: [cell[:LONGEST_CELL] for cell in row[:MOST_COLUMNS]]
        for number, row in enumerate(rows_in(data, LARGEST_UNZIPPED), start=1)
        if row
    }
    if len(rows) > MOST_ROWS:
        raise UserError(f"This has {len(rows):,} rows, and a class holds {MOST_LEARNERS} names.")
    width = max(map(len, rows.values()), default=0)
    rows = {number: row + [""] * (width - len(row)) for number, row in rows.items()}
    start = _heading_row(rows)
    heading = rows.get(start, [""] * width)
    below = {number: row for number, row in rows.items() if number > start and row != heading}
    body = dict(takewhile(lambda each: not (start and _is_heading(each[1])), below.items()))
    cells = [[row[column] for row in body.values()] for column in range(width)]

    register = Register(rows, [""] * width)
    if not start and _is_surname_comma_name(data, cells):
        register.columns[:2] = [WHOLE, WHOLE]
    else:
        _find_names(register, heading, cells)
    _find_ids(register, heading, cells)
    for number, row in rows.items():
        if row == heading or number < start:
            register.left_out[number] = "a heading"
        elif number not in body:
            register.left_out[number] = "another table"
    _leave_out_others(register, body, _role_column(heading, cells))
    if not register.entrants():
        raise UserError("No names were found. Put one on each line, or head their column Name.")
    return register


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled) > 0


def _is_wordy(cell: str) -> bool:
    text = NUMBERING.sub("", cell)
    return len(text) > 1 and any(map(str.isalpha, text)) and not re.search(r"[\d@_]", text)


def _is_heading(row: list[str]) -> bool:
    # A learner's row may have "student" for their role, and "no" for something else.
    known = {meaning_of(cell) for cell in row if cell.casefold() != "no"} - {""}
    is_named = bool(known & {FIRST, LAST, NAME}) or known > {WHOLE} or meaning_of(row[0]) == WHOLE
    return is_named and not any("@" in cell or cell.isdigit() for cell in row[:2])


def _heading_row(rows: Rows) -> int:
    """The first row whose words are headings, or which has words where the rest have figures."""
    most = max((sum(map(bool, row)) for row in rows.values()), default=0)
    full = {number: row for number, row in rows.items() if 2 * sum(map(bool, row)) > most}
    first, *rest = list(full.values()) or [[]]
    for number, row in rows.items():
        if _is_heading(row) and (number in full or not _is_heading(first)):
            return number
    figures = [
        column
        for column in range(len(first))
        if _mostly(lambda cell: re.search(r"[\d@]", cell), [row[column] for row in rest])
    ]
    is_heading = figures and all(_is_wordy(first[column]) for column in figures)
    return next(iter(full)) if is_heading or WHOLE in map(meaning_of, first[:2]) else 0


def _is_surname_comma_name(data: bytes | str, cells: list[list[str]]) -> bool:
    """Lines such as "Lee, Sam", which a program that wrote cells would write with no space."""
    if len(cells) != 2 or data[:2] == b"PK":
        return False
    return _mostly(lambda line: re.fullmatch(r"[^,;\t]+, [^,;\t]+", line), lines_in(data))


def _find_names(register: Register, heading: list[str], cells: list[list[str]]) -> None:
    def is_login(column: int) -> bool:
        others = [each for other, each in enumerate(cells) if other != column]
        return any(
            all(
                len(part) > 2 and " " not in login and folded(login).startswith(folded(part))
                for login, part in zip(cells[column], each, strict=True)
            )
            and cells[column] != each
            for each in others
        )

    def varies(column: int) -> bool:
        return 2 * len(set(cells[column])) > len(cells[column]) > 0

    wordy = [n for n, column in enumerate(cells) if _mostly(_is_wordy, column) and not is_login(n)]
    said: dict[str, int] = {}
    for column, text in enumerate(heading):
        if meaning_of(text) != NAME or column in wordy or len(cells) == 1:
            said.setdefault(meaning_of(text), column)
    if NAME in said:
        part = LAST if FIRST in said else FIRST if LAST in said else WHOLE
        said.setdefault(part, said[NAME])
    unknown = [
        n for n in wordy if varies(n) and not meaning_of(heading[n]) and not _are_roles(cells[n])
    ]
    named = {kind: said[kind] for kind in (FIRST, LAST) if kind in said}
    if WHOLE in said and len(named) < 2:
        named = {WHOLE: said[WHOLE]}
    elif len(named) == 1:
        [(kind, column)] = named.items()
        if beside := [n for n in (column + 1, column - 1) if n in unknown]:
            named[LAST if kind == FIRST else FIRST] = beside[0]
            register.doubts.append(f"Is “{heading[beside[0]]}” the rest of each name?")
    elif not named and (found := unknown or wordy):
        first = found[0]
        is_whole = _mostly(lambda cell: " " in NUMBERING.sub("", cell), cells[first])
        named = (
            {WHOLE: first}
            if is_whole or first + 1 not in wordy
            else {FIRST: first, LAST: first + 1}
        )
        if len(cells) > 1:
            register.doubts.append(
                "No heading that we know names them. Are these the right columns?"
            )
    for n in range(named.get(FIRST, len(cells)) + 1, named.get(LAST, 0)):
        if n not in wordy or meaning_of(heading[n]):
            continue
        if "".join(cells[n]).islower():  # Such as the Dutch “van der”.
            register.columns[n] = LAST
        else:
            register.doubts.append(f"Is “{heading[n]}” part of each name? It is left out.")
    for kind, column in named.items():
        register.columns[column] = kind
    if WHOLE in named and heading[1:2] == [""] and len(heading) == 2 and heading[0]:
        register.columns[1] = WHOLE  # Under one heading, a comma is part of the name.


def _find_ids(register: Register, heading: list[str], cells: list[list[str]]) -> None:
    spare = [n for n, kind in enumerate(register.columns) if not kind and any(cells[n])]
    emails = [n for n in spare if _mostly(lambda cell: "@" in cell, cells[n])]
    # A heading that we don't know may be a parent's address, so one that we do comes first.
    emails.sort(key=lambda n: meaning_of(heading[n]) != EMAIL)
    counting = [str(n + 1) for n in range(len(cells[0]))] if cells else []
    ids = [n for n in spare if meaning_of(heading[n]) == ID and cells[n] != counting]
    # The school's own id is the one that other systems know.
    ids.sort(key=lambda n: "sis" not in heading[n].casefold())
    for kind, found in ((EMAIL, emails), (ID, ids)):
        if found:
            register.columns[found[0]] = kind


def _are_roles(column: list[str]) -> bool:
    return any(map(is_learner, column)) and all(is_learner(c) or is_staff(c) for c in column if c)


def _role_column(heading: list[str], cells: list[list[str]]) -> int | None:
    found = (
        n for n, each in enumerate(cells) if meaning_of(heading[n]) == ROLE or _are_roles(each)
    )
    return next(found, None)


def _leave_out_others(register: Register, body: Rows, role: int | None) -> None:
    entrants = {number: register.entrant(number) for number in body}
    parts = [n for n, kind in enumerate(register.columns) if kind in (FIRST, LAST, WHOLE)]
    has_ids = any(any(each[1:]) for each in entrants.values())
    usual = Counter(sum(map(bool, row)) for row in body.values()).most_common(1)
    has_commas = all("," in each.name for each in entrants.values() if any(each[1:]))
    seen = set()
    for number, row in body.items():
        name, *ids = entrants[number]
        # A learner's row may lack one thing, but a title's or a total's lacks several.
        is_bare = sum(map(bool, row)) == 1 and usual[0][0] > 2
        is_partial = has_ids and (not all(row[n] for n in parts) or has_commas > ("," in name))
        if role is not None and is_staff(row[role]) and not is_learner(row[role]):
            register.left_out[number] = f"their role is {row[role]}"
        elif is_aside(name) or (not any(ids) and (is_bare or is_partial)):
            register.left_out[number] = "not a name"
        elif any(ids) and entrants[number] in seen:
            register.left_out[number] = "listed already"
        elif ID in register.columns and ROUNDED.fullmatch(id_ := row[register.columns.index(ID)]):
            register.doubts.append(
                f"A spreadsheet has rounded row {number}'s id to {id_}, so we won't use that id. "
                "To keep it, load the register as it first came."
            )
        elif has_ids and not any(ids):
            register.doubts.append(f"Is row {number} a learner? It has no id or e-mail address.")
        seen.add(entrants[number])
