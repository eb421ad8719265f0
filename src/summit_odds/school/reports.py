"""A class's work, read for a report. Call these away from the event loop."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import Connection, select

from ..course import catalogue
from ..errors import UserError
from ..exercises.merging import merged
from ..exercises.records import QuestionRecord, Record, record_in
from ..marks.gradebook import Gradebook, keys_for
from . import schema, work
from .classes import Class
from .handed_in import files_of

#: By learner, and then by key.
ClassWork = dict[int, dict[str, Record]]
#: How many learners' work is read at a time, so that commits get their turns between.
AT_A_TIME = 10

# Without their attempts, most questions' records are alike.
_head = lru_cache(4096)(record_in)


def class_work(whose: Class, keys: Collection[str], with_files: bool = False) -> ClassWork:
    """Each learner's records under these keys. One that is damaged is set aside."""
    store, learners = whose.store, list(whose.learners)
    files = store.reading(files_of, list(whose.everyone)).result() if with_files else []
    owners = [*learners, *(file.id for file in files)]
    found: ClassWork = {owner: {} for owner in owners}
    for start in range(0, len(owners), AT_A_TIME):
        records, rows = store.reading(work.rows, owners[start : start + AT_A_TIME], keys).result()
        attempts = work.gathered(rows)
        for owner, key, _, text in records:
            try:
                record = (_head if work.is_question(key) else record_in)(key, text)
            except UserError:
                store.writing(work.set_aside, owner, key)
                continue
            if isinstance(record, QuestionRecord):
                record = replace(record, attempts=attempts.get((owner, key), []))
            found[owner][key] = record
    for file in files:
        if (learner := whose.person(file.learner)) and learner.id in found:
            own = found[learner.id]
            own |= {k: merged(own[k], r) if k in own else r for k, r in found[file.id].items()}
    return {learner: found[learner] for learner in learners}


def gradebook(whose: Class, choice: str = "", hide_names: bool = False) -> Gradebook:
    """The class's marks. Hidden names are in an order that says nothing of them."""
    worked = whose.store.reading(_worked, list(whose.everyone)).result()
    learners = whose.learners
    found = class_work(whose, keys_for(choice) & worked, with_files=True)
    order = sorted(
        (learners[id_] for id_ in found.keys() & learners.keys()),
        key=lambda each: each.id if hide_names else each.name.casefold(),
    )
    named = [
        (f"Learner {number}" if hide_names else each.name, found[each.id])
        for number, each in enumerate(order, start=1)
    ]
    return Gradebook(named, choice, worked=worked)


def set_aside(db: Connection, learners: Collection[int]) -> dict[int, list[str]]:
    """For those of these learners who have any, what could not be read."""
    c, found = schema.records.c, dict[int, list[str]]()
    is_aside = c.key.between(work.SET_ASIDE, f"{work.SET_ASIDE}~") & c.text.is_not(None)
    for owner, key in db.execute(select(c.owner, c.key).where(c.owner.in_(learners), is_aside)):
        key = key.removeprefix(work.SET_ASIDE).rstrip("+")
        lesson, item = catalogue.item(key) or (None, None)
        found.setdefault(owner, []).append(
            f"{lesson.title}: {item.key}" if lesson and item else key
        )
    return found


def _worked(db: Connection, learners: list[int]) -> set[str]:
    c, owners = schema.records.c, [*learners, *(file.id for file in files_of(db, learners))]
    query = select(c.key).where(c.owner.in_(owners), c.text.is_not(None)).distinct()
    return {key for key in db.execute(query).scalars() if key.startswith("progress:")}
