"""The database's tables."""

import secrets
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text

#: Versions 1 to 3 were a file for each class, and `upgrade.py` reads them.
VERSION = 4
#: Who owns the work of the computer's own user: a learner at home, or a teacher at the front.
OWN = 0

metadata = MetaData()


def new_id() -> int:
    """Random, so that none is used again after a backup is restored. JavaScript can hold it."""
    return 1 + secrets.randbits(52)


def new_table(name: str, key: dict[str, Any], /, **rest: Any) -> Table:
    return Table(
        name,
        metadata,
        *(Column(part, kind, primary_key=True, autoincrement=False) for part, kind in key.items()),
        *(Column(part, kind) for part, kind in rest.items()),
        sqlite_with_rowid=False,
    )


#: As JSON. Those of the whole school have "" for their class.
settings = new_table("settings", {"class_code": Text, "name": Text}, value=Text)
#: A class's `account` is a Hub's group, and a person's is their name there.
classes = new_table(
    "classes", {"code": Text}, name=Text, is_deleted=Boolean, is_archived=Boolean, account=Text
)
teachers = new_table("teachers", {"id": BigInteger}, name=Text, is_admin=Boolean, password=Text)
teaching = new_table("teaching", {"class_code": Text, "teacher": BigInteger})
invitations = new_table(
    "invitations", {"digest": Text}, teacher=BigInteger, is_admin=Boolean, expires=BigInteger
)
people = new_table(
    "people",
    {"id": BigInteger},
    class_code=Text,
    place=Integer,
    alias=Text,
    real_name=Text,
    code=Text,
    standing=Text,
    merged_into=BigInteger,
    # As JSON, what is needed to undo that merge.
    before_merge=Text,
    # Their number in a version 3 file, under which browsers may still hold some of their work.
    earlier_id=Integer,
    account=Text,
    # From a register.
    school_id=Text,
    email=Text,
)
sign_ins = new_table("sign_ins", {"digest": Text}, person=BigInteger, expires=BigInteger)
files = new_table("files", {"id": BigInteger}, learner=BigInteger, name=Text, time=BigInteger)
#: An owner is a person or a handed-in file. What is forgotten keeps its revision, and has no text.
#: A question's `mark` is JSON, and is worked out from the rest whenever that is written.
records = new_table(
    "records", {"owner": BigInteger, "key": Text}, revision=Integer, text=Text, mark=Text
)
attempts = new_table(
    "attempts",
    {"owner": BigInteger, "key": Text, "place": Integer},
    id=Text,
    variant=BigInteger,
    typed=Text,
    reason=Text,
    verdict=Text,
    misconception=Text,
    helped=Boolean,
    hints=BigInteger,
    time=BigInteger,
    options=BigInteger,
    reasons=BigInteger,
    handed_in=Boolean,
)
tallies = new_table(
    "tallies", {"class_code": Text, "id": Text}, place=BigInteger, experiment=Text, counts=Text
)
activities = new_table(
    "activities", {"class_code": Text, "kind": Text}, id=Integer, version=Integer, settings=Text
)
players = new_table(
    "players", {"class_code": Text, "kind": Text, "player": Integer}, learner=BigInteger
)
events = new_table("events", {"class_code": Text, "kind": Text, "place": Integer}, event=Text)
#: `questions` is JSON. The work on them is in `records`, under keys that hold the id.
assignments = new_table(
    "assignments",
    {"class_code": Text, "id": BigInteger},
    place=Integer,
    title=Text,
    kind=Text,
    questions=Text,
    due=BigInteger,
    attempts=Integer,
    out_of=Integer,
    is_for_all=Boolean,
    released=BigInteger,
    is_deleted=Boolean,
    time=BigInteger,
)
terms = new_table(
    "terms",
    {"class_code": Text, "assignment": BigInteger, "learner": BigInteger},
    questions=Text,
    due=BigInteger,
    mark=Double,
    comment=Text,
    changed=BigInteger,
)
Index("people_by_class", people.c.class_code)
Index("people_by_merge", people.c.merged_into)
Index("sign_ins_by_person", sign_ins.c.person)
Index("files_by_learner", files.c.learner)
