"""The tables of a school's links with its learning management systems."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Boolean, Connection, Index, Integer, Text

from .schema import new_table

#: `sites` and `deployments` are lists, with spaces between.
platforms = new_table(
    "lms_platforms",
    {"issuer": Text, "client_id": Text},
    name=Text,
    sites=Text,
    deployments=Text,
    login_url=Text,
    token_url=Text,
    keys_url=Text,
)
#: Ours. One that has been replaced has no private half, and is published until it `expires`.
keys = new_table("lms_keys", {"place": Integer}, public=Text, private=Text, expires=BigInteger)
#: A launch's steps: its state and nonce, and then who has come. `about` is JSON.
tickets = new_table(
    "lms_tickets",
    {"digest": Text},
    about=Text,
    person=BigInteger,
    is_spent=Boolean,
    expires=BigInteger,
)
teachers = new_table("lms_teachers", {"issuer": Text, "account": Text}, teacher=BigInteger)
#: As JSON, `instructors` lists those on the last roster, and `copies` gives this class's own
#: assignment for each of another's that a link was copied from.
courses = new_table(
    "lms_courses",
    {"class_code": Text},
    issuer=Text,
    client_id=Text,
    roster_url=Text,
    columns_url=Text,
    instructors=Text,
    copies=Text,
    last_read=BigInteger,
    next_read=BigInteger,
    trouble=Text,
)
#: A column of a course's gradebook, which LTI calls a line item, and what is marked in it.
columns = new_table("lms_columns", {"class_code": Text, "url": Text}, target=Text)
#: A learner's latest score in a column, as JSON. Its `time` alone is in milliseconds.
scores = new_table(
    "lms_scores",
    {"class_code": Text, "url": Text, "learner": BigInteger},
    score=Text,
    time=BigInteger,
    status=Text,
    tries=Integer,
    next_try=BigInteger,
    # Until when a server that is sending it keeps the others off.
    held_until=BigInteger,
    trouble=Text,
)
Index("lms_scores_by_status", scores.c.status, scores.c.next_try)
Index("lms_scores_by_learner", scores.c.learner)
Index("lms_tickets_by_age", tickets.c.expires)
#: A key may have been replaced since the backup because it got out, and a ticket spent.
NOT_RESTORED = (keys, tickets)


def erase(db: Connection, people: Collection[int]) -> None:
    """Forget some learners, or teachers."""
    for column in (scores.c.learner, tickets.c.person, teachers.c.teacher):
        db.execute(column.table.delete().where(column.in_(people)))
