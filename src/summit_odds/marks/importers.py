"""Scores as the gradebooks of Canvas and Moodle import them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..markup import counted, listed
from .sheets import Cell, csv_file, inert

IMPORTERS = ("canvas", "moodle")


class Entrant(NamedTuple):
    """A learner as a register gives them."""

    name: str
    school_id: str = ""
    email: str = ""


def unmatched(importer: str, learners: Sequence[Entrant]) -> tuple[list[Entrant], str]:
    """Those who must be left out of an importer's file, and what to tell the teacher."""
    if importer == "canvas":
        # With no id, it gives a row to the first student of that name.
        uses = Counter(each.name for each in learners)
        out = [each for each in learners if uses[each.name] > 1 and not any(each[1:])]
        why = "Canvas can't tell namesakes apart without an id"
    else:
        # One row that it can't match stops the whole import.
        by_email = sum(bool(e.email) for e in learners) >= sum(bool(e.school_id) for e in learners)
        out = [each for each in learners if not (each.email if by_email else each.school_id)]
        why = f"Moodle needs an {'e-mail address' if by_email else 'ID number'} for each learner"
        if out and len(out) == len(learners):
            return [], f"{why}, and we have none. Fill in that column before you import it."
    names = listed(each.name for each in out) if 0 < len(out) < 7 else counted(len(out), "learner")
    return out, f"{why}, so its file leaves out {names}." if out else ""


def for_import(importer: str, scores: Sequence[tuple[Entrant, Mapping[str, float]]]) -> bytes:
    """A CSV file of percentages, which are given by the titles of their columns."""
    titles = sorted({title for _, own in scores for title in own})
    rows: list[list[Cell]] = [["Name", "ID number", "Email address", *titles]]
    if is_canvas := importer == "canvas":
        rows = [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles],
            ["Points Possible", "", "", "", "", *[100] * len(titles)],
        ]
    out, _ = unmatched(importer, [who for who, _ in scores])
    uses = Counter(who.name for who, _ in scores)
    for who, own in scores:
        # If Canvas doesn't know a namesake's id, it must ask, and not fall back on the name.
        is_unsure = is_canvas and uses[who.name] > 1
        name = f"{who.name} ({who.school_id or who.email})" if is_unsure else who.name
        # An id such as 007 must stay as it is.
        ids = [each if each[:1].isalnum() and ";" not in each else inert(each) for each in who[1:]]
        marks = [own.get(title, "" if is_canvas else "-") for title in titles]
        if who not in out:
            rows.append([inert(name), *(["", *ids, ""] if is_canvas else ids), *marks])
    return csv_file(rows)
