"""`summit-odds gradebook`: a folder of handed-in files as one row a learner."""

import sys
from pathlib import Path

from ..course import catalogue
from ..course.entry import files_in
from ..errors import UserError
from .gradebook import HOMEWORK, marks_in
from .handed_in import LARGEST_FILE, Pile
from .importers import Entrant, for_import, unmatched
from .sheets import FORMATS


def write_gradebook(
    folder: Path, output: Path | None, merge_namesakes: bool = False, importer: str | None = None
) -> None:
    """Write to a file, or as CSV to standard output. Remarks go to standard error."""
    ending = output.suffix.lower().removeprefix(".") if output else "csv"
    if ending not in FORMATS:
        raise UserError(f"End the output's name with .csv or .xlsx, unlike {output}.")
    if importer and ending != "csv":
        raise UserError(f"{importer.title()} takes CSV, so end the output's name with .csv.")
    pile = _read(folder.expanduser())
    book, notes = pile.mark(merge_namesakes=merge_namesakes)
    if book.choice == HOMEWORK:
        notes.append("Each learner is marked on their file's homework, or else the lessons begun.")
    if importer and (note := unmatched(importer, [Entrant(name) for name, _ in book.learners])[1]):
        notes.append(note)
    for remark in (*catalogue.problems(), *pile.refused.values(), *notes):
        print(remark.replace("merge namesakes", "add --merge-namesakes"), file=sys.stderr)
    if not book.learners:
        raise UserError(f"{folder} has no progress file that can be read.")
    if importer:
        scores = [(Entrant(n), book.scores(n, marks_in(own))) for n, own in book.learners]
        data = for_import(importer, scores)
    else:
        data = FORMATS[ending][0](book.rows())
    if output is None:
        sys.stdout.buffer.write(data)
        return
    try:
        output.expanduser().write_bytes(data)
    except OSError as error:
        advice = " If it is open in a spreadsheet, close it." if output.is_file() else ""
        raise UserError(f"Can't write {output}: {error.strerror}.{advice}") from None
    print(f"Wrote {output}. Learners: {len(book.learners)}. Files left out: {len(pile.refused)}.")


def _read(folder: Path) -> Pile:
    if not folder.is_dir():
        raise UserError(f"There is no folder {folder}. Name the one that holds the files.")
    pile = Pile()
    for file in files_in(folder):
        name = file.relative_to(folder).as_posix()
        if file.suffix.lower().removeprefix(".") in FORMATS:
            continue  # An earlier gradebook.
        try:
            with file.open("rb") as opened:
                pile.add(name, opened.read(LARGEST_FILE + 1))
        except OSError as error:
            pile.refuse(name, f"{error.strerror}.")
    return pile
