"""Versions 1 to 3, in which each class had a file and each record was a text, as today's."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date
from itertools import combinations
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

from ..errors import UserError
from ..exercises.records import ExperimentRecord, PredictionRecord, QuestionRecord, record_in
from . import files, people, schema, work
from .classes import read_settings, write_settings
from .files import DATABASE
from .names import new_code
from .store import FAILURES, connect, explained

#: The first class's settings that were the whole folder's.
_SCHOOLS = ("key", "port", "origin", "classes", "in_room")
#: Ids of attempts and batches are longer, and random. Two learners could share a shorter one.
_SHORTEST_ID = 8


def first_class(folder: Path) -> None:
    """Back up a folder's own database, and upgrade it."""
    _back_up(folder, folder / DATABASE)
    convert(folder / DATABASE)


def convert(file: Path) -> None:
    """Put a database of today's in place of an old one, with its class."""
    old = _tables(file)

    def fill(db: Connection) -> None:
        settings = _settings(old)
        write_settings(db, "", {name: settings[name] for name in _SCHOOLS if name in settings})
        _add(db, old, ".")

    files.create(file, fill)


def further_classes(folder: Path) -> Iterator[str]:
    """Bring in the classes in folders inside this one, and yield what keeps any of them out."""
    for file in sorted(folder.glob(f"class-*/{DATABASE}")):
        try:
            with files.changing(folder / DATABASE) as db:
                if file.parent.name not in read_settings(db, "").get("classes", {}):
                    continue  # It was deleted, or was never this folder's.
                files.version_of(file)
                _back_up(folder, file)
                _add(db, _tables(file), file.parent.name)
            file.unlink()
            with suppress(OSError):
                file.parent.rmdir()
        except (*FAILURES, UserError) as error:
            cause = error if isinstance(error, UserError) else explained(error, file)
            yield f"One class is left out until its file is mended. {cause}"


def _back_up(folder: Path, file: Path) -> None:
    target = folder / "backups" / f"{date.today()}-before-upgrade" / file.relative_to(folder)
    target.parent.mkdir(parents=True, exist_ok=True)
    files.copy(file, target)


def _tables(file: Path) -> dict[str, list[dict[str, Any]]]:
    with closing(connect(file)) as db:
        db.execute("PRAGMA journal_mode = DELETE")  # Folds in the log.
        db.row_factory, db.text_factory = sqlite3.Row, lambda data: data.decode(errors="replace")
        names = {name for [name] in db.execute("SELECT name FROM sqlite_master")}
        known = ("settings", "learners", "records", "tallies", "copies")
        return {
            name: list(map(dict, db.execute(f"SELECT * FROM {name} ORDER BY rowid")))
            for name in (*known, "activities", "players", "events")
            if name in names
        }


def _settings(old: dict[str, list[dict[str, Any]]]) -> dict[str, Any]:
    found = {}
    for row in old["settings"]:
        with suppress(ValueError):
            found[row["name"]] = json.loads(row["value"])
    return found


def _add(db: Connection, old: dict[str, list[dict[str, Any]]], home: str) -> None:
    settings, school, taken = _settings(old), read_settings(db, ""), people.codes_in_use(db)
    code = settings.pop("code", None) or new_code(taken)
    if db.execute(select(schema.classes).filter_by(code=code)).first():
        return  # The last start was cut short after this one came in.
    name = school.get("classes", {}).get(home, "My class")
    db.execute(schema.classes.insert().values((code, name, False, False, None)))
    if school.get("in_room", ".") == home:
        write_settings(db, "", {"last_class": code})
    ids = {row["id"]: schema.new_id() for row in old["learners"]}
    for row in old["learners"]:
        taken.add(own_code := row.get("code") or new_code(taken))
        who = {"alias": row["name"], "real_name": row.get("real_name", ""), "code": own_code}
        where = {"class_code": code, "place": row["id"], "earlier_id": row["id"]}
        standing = people.REMOVED if row["removed"] else people.MEMBER
        now = {"standing": standing, "merged_into": ids.get(row.get("merged_into"))}
        db.execute(schema.people.insert(), {"id": ids[row["id"]]} | who | where | now)

    picked = settings.get("picked", {}).items()
    settings["picked"] = {key: [ids[n] for n in some if n in ids] for key, some in picked}
    named = sum(bool(row.get("real_name")) for row in old["learners"])
    settings |= {"upgraded": int(time.time()), "has_register": 2 * named > len(ids)}
    write_settings(db, code, {k: v for k, v in settings.items() if k not in _SCHOOLS})
    for learner, texts in _records(old).items():
        work.write(db, ids[learner], texts, None)
    for place, row in enumerate(old["tallies"]):
        db.execute(schema.tallies.insert(), row | {"class_code": code, "place": place})
    for activity in old.get("activities", ()):
        home_of = {"class_code": code, "kind": activity["kind"]}
        db.execute(schema.activities.insert(), activity | home_of)
        for row in (each for each in old["players"] if each["activity"] == activity["id"]):
            player = {"player": row["player"], "learner": ids.get(row["learner"])}
            db.execute(schema.players.insert(), home_of | player)
        happened = (each["event"] for each in old["events"] if each["activity"] == activity["id"])
        if rows := [home_of | {"place": n, "event": event} for n, event in enumerate(happened)]:
            db.execute(schema.events.insert(), rows)


def _records(old: dict[str, list[dict[str, Any]]]) -> dict[int, dict[str, str]]:
    """Each learner's texts, with the damaged set aside and what two names share noted."""
    texts: dict[int, dict[str, str]] = {row["id"]: {} for row in old["learners"]}
    holders: dict[str, set[int]] = {}
    for row in (each for each in old["records"] if each["learner"] in texts):
        learner, key, text = row["learner"], row["key"], str(row["record"])
        try:
            record = record_in(key, text)
        except UserError:
            texts[learner][work.SET_ASIDE + key] = text
            continue
        texts[learner][key] = text
        tries = record.attempts if isinstance(record, QuestionRecord) else []
        for id_ in (*(each["id"] for each in tries), *getattr(record, "batches", ())):
            if len(id_) >= _SHORTEST_ID:
                holders.setdefault(id_, set()).add(learner)
    pairs = {pair for some in holders.values() for pair in combinations(sorted(some), 2)}
    pairs |= {(row["earlier"], row["later"]) for row in old.get("copies", ())}
    members = {row["id"] for row in old["learners"] if not row["removed"]}
    for first, later in sorted(pair for pair in pairs if members.issuperset(pair)):
        for key in texts[first].keys() & texts[later].keys():
            with suppress(UserError):
                texts[later][key] = _noting_copy(key, texts[later][key], texts[first][key])
    return texts


def _noting_copy(key: str, text: str, original: str) -> str:
    match record_in(key, text), record_in(key, original):
        case PredictionRecord() as ours, PredictionRecord() as theirs:
            ours.copied |= (ours.guess, ours.reason) == (theirs.guess, theirs.reason)
            return ours.dumps()
        case ExperimentRecord() as ours, ExperimentRecord() as theirs:
            # A copy may have been taken part-way through a batch, so they share the smaller.
            lots = [(ours.undated, theirs.undated)] + [
                (Counter(batch["counts"]), Counter(theirs.batches[name]["counts"]))
                for name, batch in ours.batches.items()
                if name in theirs.batches
            ]
            shared = sum((a & b for a, b in lots if a <= b or b <= a), Counter[str]())
            ours.copied = dict(Counter(ours.copied) | shared)
            return ours.dumps()
    return text
