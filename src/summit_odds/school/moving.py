"""A laptop's classes, brought from its backup into a school's server."""

import json
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, select

from ..errors import UserError
from . import backups, files, people, schema, staff, upgrade
from .names import LONG_CODE, new_code
from .peers import announce
from .store import FAILURES, Store

#: Each table's columns that hold the id of a person or of a file.
_IDS = {
    schema.people: ("id", "merged_into"),
    schema.files: ("id", "learner"),
    schema.players: ("learner",),
    schema.terms: ("learner",),
    schema.records: ("owner",),
    schema.attempts: ("owner",),
}


def bring_classes(store: Store, file: Path, name: str, teacher: int) -> list[str]:
    """Make a file's classes a teacher's, and return their codes. Call it off the event loop.

    Everyone gets a new id, so that nothing in the file can reach anyone else's work.
    """
    is_old = backups.check(file, name) < schema.VERSION
    try:
        if is_old:
            upgrade.convert(file)
        with files.changing(file) as source:
            if source.execute(select(schema.teachers)).first():
                raise UserError(f"{name} is a whole school's backup, and not a laptop's.")
            here = store.reading(people.codes_in_use).result()
            found = source.execute(select(schema.classes).filter_by(is_deleted=False)).all()
            if not (new := [row for row in found if row.code not in here]):
                raise UserError(f"Every class in {name} is on this server already.")
            for row in new:
                _bring(store, source, row._asdict(), teacher)
    except (*FAILURES, TypeError, LookupError, AttributeError):
        raise UserError(f"{name} is damaged, so not all of it was brought in.") from None
    return [row.code for row in new]


def _bring(store: Store, source: Connection, klass: dict[str, Any], teacher: int) -> None:
    def rows(table: Table, column: str, values: list[Any]) -> list[dict[str, Any]]:
        found = source.execute(select(table).where(table.c[column].in_(values)))
        return [row._asdict() for row in found]

    def insert(db: Connection, tables: dict[Table, list[dict[str, Any]]]) -> None:
        for table, found in tables.items():
            renamed = _IDS.get(table, ())
            if found:
                db.execute(table.insert(), [r | {n: ids.get(r[n]) for n in renamed} for r in found])

    def finish(db: Connection) -> None:
        taken = people.codes_in_use(db)
        for person in own[schema.people]:
            taken.add(code := new_code(taken, LONG_CODE))
            person |= {"code": code, "earlier_id": None, "account": None}
        insert(db, own | {schema.classes: [klass | {"account": None}]})
        staff.share(db, [klass["code"]], teacher)
        announce(db, "class", klass["code"])
        announce(db, "staff")

    if not (klass["code"].isascii() and klass["code"].isalnum()):
        raise TypeError
    tables = (t for t in schema.metadata.tables.values() if "class_code" in t.c)
    own = {t: rows(t, "class_code", [klass["code"]]) for t in tables if t is not schema.teaching}
    for setting in own[schema.settings]:
        if setting["name"] == "picked":
            setting["value"] = json.dumps({})
    own[schema.files] = rows(schema.files, "learner", [row["id"] for row in own[schema.people]])
    ids = {row["id"]: schema.new_id() for row in (*own[schema.people], *own[schema.files])}
    try:
        for owner in ids:  # One at a time, so that others' commits get their turns.
            work = {t: rows(t, "owner", [owner]) for t in (schema.records, schema.attempts)}
            store.writing(insert, work).result()
        store.writing(finish).result()
    except BaseException:
        store.writing(people.erase, list(ids.values()))
        raise
