"""Work that comes to a class from outside: a file from the teacher, or what a browser still has."""

import re
import time
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, select

from ..course import catalogue
from ..errors import UserError
from ..exercises import Exercise, ExperimentPlan, Prediction, Question
from ..exercises.records import (
    LATEST_TIME,
    LONGEST_REASON,
    ExperimentRecord,
    PredictionRecord,
    QuestionRecord,
    Record,
    record_in,
)
from ..marks.handed_in import read_script
from ..marks.remarking import from_a_file
from ..text import printable
from . import work
from .merging import joined
from .people import Learner
from .schema import files, new_id

REPORTED = "Their own JupyterLab (self-reported)"
MOST_TRIALS = 1_000_000
#: In characters. A browser holds a quarter of this.
LARGEST_RECORD = 20_000_000


@dataclass(frozen=True)
class File:
    """A file that the teacher brought in. Its work is kept apart from the learner's own."""

    id: int
    learner: int
    name: str
    time: int


def answers_in(name: str, data: bytes) -> tuple[str, dict[str, str]]:
    """The name that a progress file gives, and its answers: marked again, and labelled."""
    script = read_script(name, data)
    answers = {
        key: record.dumps()
        for key, record in script.records.items()
        if isinstance(record, QuestionRecord) and record.is_begun
    }
    if not answers:
        raise UserError("It has no answers to this course's questions.")
    return script.name, answers


def likeliest(learners: Collection[Learner], signed: str, file: str) -> Learner | None:
    """The one learner whom a file names, inside or else in its own name, in any order of words."""
    for given in map(_words, (signed, file)):
        names = ((each, _words(name)) for each in learners for name in (each.real_name, each.alias))
        fits = [(each, words) for each, words in names if words and words <= given]
        best = {each for each, words in fits if not any(words < other for _, other in fits)}
        if best:
            return best.pop() if len(best) == 1 else None
    return None


def _words(name: str) -> set[str]:
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return set(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def bring_in(db: Connection, learner: int, name: str, answers: Mapping[str, str]) -> None:
    """Count a file's answers for a learner."""
    for earlier in files_of(db, [learner]):
        if work.texts(db, earlier.id).keys() == answers.keys() and all(
            record_in(key, text) == record_in(key, answers[key])
            for key, text in work.texts(db, earlier.id).items()
        ):
            raise UserError(f"They already have the same answers, from {earlier.name}.")
    file = new_id()
    db.execute(files.insert().values((file, learner, printable(name, 200), int(time.time()))))
    work.write(db, file, answers, None)


def take_out(db: Connection, file: int) -> None:
    """Leave the marks as if a file had never come."""
    work.erase(db, [file])
    db.execute(files.delete().filter_by(id=file))


def files_of(db: Connection, learners: Collection[int]) -> list[File]:
    """These learners' files, oldest first."""
    query = select(files).where(files.c.learner.in_(learners)).order_by(files.c.time)
    return [File(*row) for row in db.execute(query)]


def left_over(texts: Mapping[str, object], before: int) -> dict[str, str]:
    """What an earlier release left in a browser, as far as a class may trust it.

    Only attempts from `before` the upgrade can be real. What can't be trusted is set aside.
    """
    found = {}
    for key, text in texts.items():
        if isinstance(text, str) and key.isprintable():
            trusted = _trusted(key, text, before)
            found[key if trusted else work.SET_ASIDE + key] = trusted or text
    return found


def take_in(db: Connection, learner: int, texts: Mapping[str, str]) -> work.Revised:
    """Add `left_over` texts to a learner's own. Where the class has another game, it stands."""
    ours, changes = work.texts(db, learner), {}
    for key, text in texts.items():
        changes[key] = both = joined(key, ours.get(key), text)
        if both != text and key.startswith(("game:", "words:", "scores:", work.SET_ASIDE)):
            aside = f"{work.SET_ASIDE}{key}+"
            while ours.get(aside, text) != text:
                aside += "+"
            changes[aside] = text
    if sum(len(key) + len(text) for key, text in (ours | changes).items()) > LARGEST_RECORD:
        raise UserError("That is more than a learner's record can hold.")
    return work.write(db, learner, {k: t for k, t in changes.items() if t != ours.get(k)}, None)


def reported(texts: Mapping[str, object]) -> dict[str, str]:
    """What a student's own server says that they have done, as far as a class may trust it."""
    found = left_over({k: t for k, t in texts.items() if k.startswith("progress:")}, LATEST_TIME)
    return {key: text for key, text in found.items() if catalogue.item(key)}


def take_report(db: Connection, learner: int, texts: Mapping[str, str]) -> None:
    """Add it to what they have reported before, which is kept as one file."""
    file = next((each.id for each in files_of(db, [learner]) if each.name == REPORTED), None)
    if file is None:
        db.execute(files.insert().values((file := new_id(), learner, REPORTED, int(time.time()))))
    ours = work.texts(db, file)
    work.write(
        db, file, {key: joined(key, ours.get(key), text) for key, text in texts.items()}, None
    )


def _trusted(key: str, text: str, before: int) -> str | None:
    if not key.startswith("progress:"):
        return text
    try:
        record, (_, item) = record_in(key, text), catalogue.item(key) or (None, None)
    except UserError:
        return None
    if isinstance(record, QuestionRecord) and isinstance(item, Question | Exercise):
        record.attempts = [each for each in record.attempts if each.get("time", 0) <= before]
        return from_a_file(item, record).dumps()
    return record.dumps() if _is_possible(record, item) else None


def _is_possible(record: Record, item: object) -> bool:
    if isinstance(record, ExperimentRecord) and isinstance(item, ExperimentPlan):
        is_known = {*record.totals, *record.counts} <= set(item.exact)
        return is_known and sum(record.totals.values()) <= MOST_TRIALS
    if isinstance(record, PredictionRecord) and isinstance(item, Prediction):
        said = [record.guess, record.reason, *(vote["guess"] for vote in record.votes.values())]
        return all(text == printable(text, 2 * LONGEST_REASON) for text in said)
    return False
