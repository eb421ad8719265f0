"""Who is signed in. Only a digest of each token is stored, so that a backup signs nobody in."""

import time
from collections.abc import Collection
from hashlib import sha256

from sqlalchemy import Connection, select

from .schema import sign_ins

#: By a token's digest, whose it is and when it ends.
SignIns = dict[str, tuple[int, int]]


def digest(token: str) -> str:
    """All that is stored of a token."""
    return sha256(token.encode(errors="replace")).hexdigest()


def holder(known: SignIns, token: str) -> int | None:
    """Whose a token is, if it has not ended."""
    person, expires = known.get(digest(token), (None, 0))
    return person if time.time() < expires else None


def read(db: Connection, people: Collection[int]) -> SignIns:
    """Some people's."""
    found = db.execute(select(sign_ins).where(sign_ins.c.person.in_(people)))
    return {row.digest: (row.person, row.expires) for row in found}


def begin(db: Connection, token: str, person: int, expires: float) -> None:
    """Sign someone in, and forget those of theirs that have ended."""
    db.execute(sign_ins.delete().filter_by(person=person).where(sign_ins.c.expires < time.time()))
    db.execute(sign_ins.insert().values((digest(token), person, int(expires))))


def end(db: Connection, token: str) -> None:
    """End one."""
    db.execute(sign_ins.delete().filter_by(digest=digest(token)))


def end_all(db: Connection, people: Collection[int]) -> None:
    """Sign these people out everywhere."""
    db.execute(sign_ins.delete().where(sign_ins.c.person.in_(people)))
