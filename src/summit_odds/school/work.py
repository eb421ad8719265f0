"""What someone has stored: texts under keys. A question's attempts are rows of their own."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, false, or_, select, true

from ..errors import UserError
from ..exercises.records import QuestionRecord
from ..marks.gradebook import Mark
from .peers import announce
from .schema import attempts, records

#: By key, a text and its revision. One that is forgotten, or was never there, has None.
Revised = dict[str, tuple[str | None, int]]
#: By owner and key.
Attempts = dict[tuple[int, str], list[dict[str, Any]]]
SET_ASIDE = "unreadable-"
#: How the keys of all work on assignments begin.
ASSIGNED = "progress:assigned-"

_PARTS = [column.name for column in attempts.columns if not column.primary_key]
_REVISION = select(records.c.revision).filter_by(owner=bindparam("who"), key=bindparam("what"))
_DELETES = [
    table.delete().filter_by(owner=bindparam("who"), key=bindparam("what"))
    for table in (records, attempts)
]


class OvertakenError(UserError):
    """A write was based on something that has since changed, or that it never read."""


def is_question(key: str) -> bool:
    """Whether a key is that of a record with attempts."""
    return key.startswith("progress:") and ("/question/" in key or "/exercise/" in key)


def read(db: Connection, owner: int, starts: Collection[str] | None = None) -> Revised:
    """All that someone has, or only the keys that begin in one of these ways."""

    def wanted(table: Table) -> ColumnElement[bool]:
        begins = (table.c.key.startswith(each, autoescape=True) for each in starts or ())
        return and_(table.c.owner == owner, true() if starts is None else or_(false(), *begins))

    tries = gathered(_attempts_where(db, wanted(attempts)))
    return {
        key: (whole(text, tries.get((owner, key))), revision)
        for _, key, revision, text, _ in db.execute(select(records).where(wanted(records)))
    }


def texts(db: Connection, owner: int, starts: Collection[str] | None = None) -> dict[str, str]:
    """`read`, without the revisions or what has been forgotten."""
    return {key: text for key, (text, _) in read(db, owner, starts).items() if text is not None}


def rows(
    db: Connection, owners: Collection[int], keys: Collection[str]
) -> tuple[Sequence[Any], Sequence[Any]]:
    """Some people's records and attempts as they are stored, for another thread to put together."""
    ours, tries = (and_(t.c.owner.in_(owners), t.c.key.in_(keys)) for t in (records, attempts))
    found = db.execute(select(records).where(ours, records.c.text.is_not(None))).all()
    return found, _attempts_where(db, tries)


def marks(db: Connection, owners: Collection[int], start: str = "") -> Sequence[Any]:
    """The owner, key and mark of some people's questions: the course's, or those that begin so."""
    c = records.c
    wanted = c.key.startswith(start) if start else ~c.key.startswith(ASSIGNED)
    query = select(c.owner, c.key, c.mark).where(c.owner.in_(owners), c.mark.is_not(None), wanted)
    with db.execute(query) as found:
        return found.cursor.fetchall()


def answers(db: Connection, owners: Collection[int], keys: Collection[str]) -> Sequence[Any]:
    """The owner, key, variant, answer and reason of some people's attempts, in order."""
    c = attempts.c
    query = select(c.owner, c.key, c.variant, c.typed, c.reason).order_by(*attempts.primary_key)
    with db.execute(query.where(c.owner.in_(owners), c.key.in_(keys))) as found:
        return found.cursor.fetchall()


def gathered(found: Iterable[Sequence[Any]]) -> Attempts:
    """Rows of attempts as a record has them."""
    tries: Attempts = defaultdict(list)
    for owner, key, id_, variant, typed, reason, verdict, misconception, *rest in found:
        helped, hints, time, options, reasons, handed_in = rest
        attempt = {
            "id": id_,
            "variant": variant,
            "typed": typed,
            "reason": reason,
            "verdict": verdict,
            "misconception": misconception,
        }
        # Written out, since a loop takes three times as long.
        if helped is not None:
            attempt["helped"] = bool(helped)
        if hints is not None:
            attempt["hints"] = hints
        if time is not None:
            attempt["time"] = time
        if options is not None:
            attempt["options"], attempt["reasons"] = options, reasons or 0
        if handed_in:
            attempt["handed_in"] = True
        tries[owner, key].append(attempt)
    return tries


def whole(text: str | None, tries: list[dict[str, Any]] | None) -> str | None:
    """A stored text with its attempts. One that is damaged stays so, and loses neither."""
    if not tries:
        return text
    try:
        return json.dumps(json.loads(text or "") | {"attempts": tries}, separators=(",", ":"))
    except (ValueError, TypeError):
        return json.dumps({"damaged": text, "attempts": tries})


def write(
    db: Connection, owner: int, changes: Mapping[str, str | None], seen: Mapping[str, int] | None
) -> Revised:
    """Store texts, or with None forget them. `seen` has the revisions that they were based on."""
    written: Revised = {}
    for key, text in changes.items():
        place = {"who": owner, "what": key}
        revision = db.execute(_REVISION, place).scalar() or 0
        if seen is not None and seen.get(key, 0) != revision:
            raise OvertakenError("Your work had just changed in another tab or on another device.")
        for delete in _DELETES if revision else ():
            db.execute(delete, place)
        head, tries, mark = _split(key, text)
        row = {"owner": owner, "key": key}
        db.execute(records.insert(), row | {"revision": revision + 1, "text": head, "mark": mark})
        if tries:
            db.execute(attempts.insert(), [row | each for each in tries])
        written[key] = text, revision + 1
    announce(db, "work", owner)
    return written


def set_aside(db: Connection, owner: int, key: str) -> Revised:
    """Move a text to a key of its own, where nothing reads it and an export still has it."""
    text, taken = texts(db, owner, [key]).get(key), texts(db, owner, [SET_ASIDE + key])
    aside = SET_ASIDE + key
    while taken.get(aside, text) != text:
        aside += "+"
    return {} if text is None else write(db, owner, {aside: text, key: None}, None)


def erase(db: Connection, owners: Collection[int]) -> None:
    """Leave nothing of what these people or files have."""
    for table in (records, attempts):
        db.execute(table.delete().where(table.c.owner.in_(owners)))


def _attempts_where(db: Connection, condition: ColumnElement[bool]) -> Sequence[Any]:
    columns = [attempts.c[name] for name in ("owner", "key", *_PARTS)]
    with db.execute(select(*columns).where(condition).order_by(*attempts.primary_key)) as found:
        return found.cursor.fetchall()  # Twice as fast as rows of SQLAlchemy's.


def _split(key: str, text: str | None) -> tuple[str | None, list[dict[str, Any]], str | None]:
    """A text without its attempts, their rows, and its mark. What can't be read is left whole."""
    if text is None or not is_question(key):
        return _storable(text), [], None
    try:
        record = QuestionRecord.loads(text)
    except UserError:
        return _storable(text), [], None
    found = [{name: _storable(each.get(name)) for name in _PARTS} for each in record.attempts]
    for place, row in enumerate(found):
        flags = {name: bool(row[name]) for name in ("helped", "handed_in") if row[name] is not None}
        row |= flags | {"place": place}
    head = json.dumps(json.loads(text) | {"attempts": []}, separators=(",", ":"))
    return head, found, json.dumps(Mark.of(record))


def _storable(value: Any) -> Any:
    # Half of a surrogate pair is legal in JSON, and so is a null, but not in every database.
    if isinstance(value, str):
        return value.encode(errors="replace").decode().replace("\0", "?")
    return value
