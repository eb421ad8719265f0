"""A register's rows, what its columns mean, and who in it is new to a class."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from ..marks.importers import Entrant
from . import people
from .names import tidy_name
from .register_words import EMAIL, FIRST, ID, LAST, WHOLE, folded

MEANINGS = {
    "": "Not used",
    FIRST: "First name",
    LAST: "Surname",
    WHOLE: "Whole name",
    ID: "Id",
    EMAIL: "E-mail",
}
LONGEST_ID = 254
NUMBERING = re.compile(r"^(\d+[.)]?|[-•*])\s+")
#: What a spreadsheet makes of a long number. Several learners' ids may have come to the same.
ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")


@dataclass
class Register:
    """How a file was read, for the teacher to check and change."""

    #: By their numbers in the file.
    rows: dict[int, list[str]]
    #: One of `MEANINGS` for each column.
    columns: list[str]
    #: Why each row that is not a learner is not.
    left_out: dict[int, str] = field(default_factory=dict)
    #: What was only guessed.
    doubts: list[str] = field(default_factory=list)

    def entrant(self, number: int) -> Entrant:
        """Who a row would be."""

        def cells(*meanings: str) -> list[str]:
            pairs = list(zip(self.columns, self.rows[number], strict=False))
            return [cell for each in meanings for kind, cell in pairs if kind == each and cell]

        name = NUMBERING.sub("", ", ".join(cells(WHOLE)) or " ".join(cells(FIRST, LAST)))
        school_id, email = (next(iter(cells(each)), "")[:LONGEST_ID] for each in (ID, EMAIL))
        school_id = "" if ROUNDED.fullmatch(school_id) else re.sub(r"^(\d+)\.0$", r"\1", school_id)
        return Entrant(name, school_id, email if "@" in email else "")

    def entrants(self) -> list[Entrant]:
        """The learners in it."""
        found = [self.entrant(number) for number in self.rows if number not in self.left_out]
        return [each._replace(name=tidy_name(each.name)) for each in found if each.name.strip()]


def recognised(entrants: list[Entrant], present: Iterable[people.Learner]) -> list[int | None]:
    """For each entrant, the learner that they already are. Two of a name are two learners."""
    spare = {each.id: each.entrant._replace(name=each.real_name) for each in present}
    words = {e.name: {*re.findall(r"\w+", folded(e.name))} for e in (*entrants, *spare.values())}
    uses = Counter(each.email.casefold() for each in entrants)

    def same_id(new: Entrant, old: Entrant) -> bool:
        # Two systems' ids can be equal by chance.
        is_akin = bool(words[new.name] & words[old.name]) or not old.name
        return is_akin and new.school_id == old.school_id != ""

    def same_email(new: Entrant, old: Entrant) -> bool:
        # Brothers may share a parent's address.
        is_own = uses[new.email.casefold()] == 1 or words[new.name] == words[old.name]
        return is_own and new.email.casefold() == old.email.casefold() != ""

    def same_name(new: Entrant, old: Entrant) -> bool:
        is_other = any(one and other for one, other in zip(new[1:], old[1:], strict=True))
        return words[new.name] == words[old.name] and not is_other

    found: list[int | None] = [None] * len(entrants)
    for is_same in (same_id, same_email, same_name):
        for place, entrant in enumerate(entrants):
            if found[place] is None:
                found[place] = next((n for n, old in spare.items() if is_same(entrant, old)), None)
                spare.pop(found[place] or 0, None)
    return found


def enrol(db: Connection, class_code: str, entrants: list[Entrant]) -> int:
    """Add those who are new, and count them. The rest keep their names, and gain any id."""
    present = [each for each in people.everyone(db, class_code).values() if each.is_member]
    known = recognised(entrants, present)
    new = [entrant.name for entrant, who in zip(entrants, known, strict=True) if who is None]
    people.check_room(len(present) + len(new))
    added = iter(people.add(db, class_code, new))
    for entrant, who in zip(entrants, known, strict=True):
        given = {"school_id": entrant.school_id, "email": entrant.email}
        learner = who or next(added)
        if given := {name: value for name, value in given.items() if value}:
            people.change(db, [learner], **given)
    return len(new)
