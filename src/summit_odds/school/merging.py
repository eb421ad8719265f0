"""One learner's two names made one, and parted again with nothing lost from either."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, select

from ..errors import UserError
from ..exercises.merging import merged
from ..exercises.records import ExperimentRecord, PredictionRecord, QuestionRecord, record_in
from . import people, schema, work
from .people import Learner


def merge(db: Connection, kept: Learner, other: Learner) -> None:
    """Give `kept` the work of both. Where only one can stand, such as a game, `kept`'s does."""
    ours, theirs = work.texts(db, kept.id), work.texts(db, other.id)
    both = {key: joined(key, ours.get(key), text, other.id) for key, text in theirs.items()}
    changes = {key: text for key, text in both.items() if text != ours.get(key)}
    written = work.write(db, kept.id, changes, None)
    before = {
        "texts": {key: [ours.get(key), revision] for key, (_, revision) in written.items()},
        "real_name": kept.real_name,
    }
    people.change(db, [other.id], merged_into=kept.id, before_merge=json.dumps(before))
    people.change(db, [kept.id], real_name=kept.real_name or other.real_name)


def unmerge(db: Connection, kept: Learner, other: Learner) -> None:
    """Part them again. What has been done since the merge stays with `kept`."""
    query = select(schema.people.c.before_merge).filter_by(id=other.id)
    before = json.loads(db.execute(query).scalar_one())
    now, theirs = work.read(db, kept.id), work.texts(db, other.id)
    changes = {
        key: text if now[key][1] == revision else _parted(key, now[key][0], text, theirs, other.id)
        for key, (text, revision) in before["texts"].items()
    }
    work.write(db, kept.id, changes, None)
    people.change(db, [other.id], merged_into=None, before_merge=None)
    if kept.real_name == other.real_name:
        people.change(db, [kept.id], real_name=before["real_name"])


def joined(key: str, ours: str | None, theirs: str, other: int = 0) -> str:
    """Two texts as one: a learner's, and their own or an `other` name's. Ours stands in a clash."""
    if ours is None:
        return theirs
    try:
        one, two = record_in(key, ours), record_in(key, theirs)
    except UserError:
        return ours
    if isinstance(one, ExperimentRecord) and isinstance(two, ExperimentRecord):
        is_copy = one.copied or two.copied or one.undated == two.undated
        if other and two.undated and not is_copy:
            # The first release's rolls have no ids, so `merged` would keep only the larger lot.
            two.batches[f"name-{other}"] = {"time": 0, "counts": dict(two.undated)}
        return replace(merged(one, two), copied={} if other else one.copied).dumps()
    if isinstance(one, PredictionRecord) and isinstance(two, PredictionRecord) and other:
        return replace(merged(one, two), copied=one.copied and two.copied).dumps()
    return merged(one, two).dumps()


def _parted(
    key: str, text: str | None, before: str | None, theirs: dict[str, str], other: int
) -> str | None:
    """A text that has changed since the merge, without what the merge brought to it."""
    with suppress(UserError):
        now, brought = record_in(key, text or ""), record_in(key, theirs.get(key, ""))
        had = record_in(key, before) if before else type(now)()
        match now, brought, had:
            case QuestionRecord() as now, QuestionRecord() as brought, QuestionRecord() as had:
                ids = {each["id"] for each in brought.attempts if each not in had.attempts}
                now.attempts = [each for each in now.attempts if each["id"] not in ids]
            case (
                ExperimentRecord() as now,
                ExperimentRecord() as brought,
                ExperimentRecord() as had,
            ):
                for name in {*brought.batches, f"name-{other}"} - set(had.batches):
                    now.batches.pop(name, None)
                tallies = (Counter(batch["counts"]) for batch in now.batches.values())
                now.totals = dict(sum(tallies, had.undated))
            case (
                PredictionRecord() as now,
                PredictionRecord() as brought,
                PredictionRecord() as had,
            ):
                if brought.guess and not had.guess:
                    now.guess, now.value, now.reason = "", [], ""
        return now.dumps()
    return text
