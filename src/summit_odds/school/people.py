"""Who is in a class."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, func, select

from ..errors import UserError
from ..marks.importers import Entrant
from . import lms_tables, logs, sign_ins, work
from .names import LONG_CODE, SHORT_CODE, in_groups, new_code, new_name
from .schema import classes, files, new_id, people, records, settings, terms

MOST_LEARNERS = 300
MEMBER, WAITING, REMOVED = "member", "waiting", "removed"


@dataclass(frozen=True)
class Learner:
    """Someone in a class, or who asks to be, or who was."""

    id: int
    #: What the teacher calls them. It may be a real name, so it never goes to a learner's browser.
    name: str
    #: The made-up name, which learners see.
    alias: str
    #: What they type to sign in.
    code: str
    real_name: str = ""
    standing: str = MEMBER
    #: A name that was merged stays, so that its code still works and the merge can be undone.
    merged_into: int | None = None
    can_unmerge: bool = False
    earlier_id: int | None = None
    account: str | None = None
    school_id: str = ""
    email: str = ""
    #: On the roll, counting from 1. It never changes.
    place: int = 0
    #: Their own id, and then that of each name that was merged into theirs.
    ids: tuple[int, ...] = field(default=(), compare=False)

    @property
    def entrant(self) -> Entrant:
        """As the school's own systems know them."""
        return Entrant(self.real_name or self.alias, self.school_id, self.email)

    @property
    def shown_code(self) -> str:
        """Their code, as it is printed."""
        return in_groups(self.code)

    @property
    def is_member(self) -> bool:
        """Whether they are in the class, under this name."""
        return self.standing == MEMBER and self.merged_into is None


def everyone(db: Connection, class_code: str) -> dict[int, Learner]:
    """By id, in the order that they joined. Namesakes get their aliases too."""
    rows = db.execute(select(people).filter_by(class_code=class_code).order_by("place")).all()
    merged = [row for row in rows if row.merged_into]

    def ids(own: int) -> tuple[int, ...]:
        return own, *(id_ for row in merged if row.merged_into == own for id_ in ids(row.id))

    found = [
        Learner(
            *(row.id, row.real_name or row.alias, row.alias, row.code, row.real_name),
            *(row.standing, row.merged_into, bool(row.before_merge), row.earlier_id, row.account),
            *(row.school_id or "", row.email or "", row.place, ids(row.id)),
        )
        for row in rows
    ]
    uses = Counter(each.name.casefold() for each in found if each.is_member)
    return {
        each.id: replace(each, name=f"{each.name} ({each.alias})")
        if each.real_name and uses[each.name.casefold()] > 1
        else each
        for each in found
    }


def add(
    db: Connection, class_code: str, real_names: Iterable[str], standing: str = MEMBER
) -> list[int]:
    """Add a learner for each name, which may be empty. Each gets an alias and a code."""
    query = select(people.c.alias, people.c.place).filter_by(class_code=class_code)
    places = {row.alias: row.place for row in db.execute(query)}
    ids, codes, length = [], codes_in_use(db), _code_length(db)
    for real_name in real_names:
        ids.append(new_id())
        codes.add(code := new_code(codes, length))
        alias = new_name(places)
        places[alias] = max(places.values(), default=0) + 1
        who = {"id": ids[-1], "alias": alias, "real_name": real_name, "code": code}
        where = {"class_code": class_code, "place": places[alias], "standing": standing}
        db.execute(people.insert(), who | where)
    return ids


def check_room(learners: int) -> None:
    """Refuse a class of this many, if it is too many."""
    if learners > MOST_LEARNERS:
        raise UserError(f"A class holds {MOST_LEARNERS} learners, so nobody was added.")


def add_accounts(db: Connection, class_code: str, names: list[str]) -> None:
    """Add learners under their names on a Hub."""
    for id_, name in zip(add(db, class_code, names), names, strict=True):
        change(db, [id_], account=name)


def lengthen_codes(db: Connection) -> None:
    """From now on, give codes that are safe on the internet, and replace any that are not."""
    mark = {"class_code": "", "name": "long_codes"}
    if not db.execute(select(settings).filter_by(**mark)).first():
        db.execute(settings.insert(), mark | {"value": "true"})
    short = db.execute(select(people.c.id).where(func.length(people.c.code) < LONG_CODE)).all()
    for [learner] in short:
        change(db, [learner], code=new_code((), LONG_CODE))
    if short:
        print(f"{len(short):,} learners have new, longer codes. Their teachers can print cards.")


def change(db: Connection, learners: Collection[int], /, **values: object) -> None:
    """Set some learners' columns, such as `real_name` or `standing`."""
    db.execute(people.update().where(people.c.id.in_(learners)).values(values))


def reset_code(db: Connection, learner: int) -> None:
    """Give a learner a new code, stop those of their other names, and sign them out everywhere."""
    names = with_other_names(db, [learner])
    for name in names:
        change(db, [name], code=new_code(codes_in_use(db), _code_length(db)))
    sign_ins.end_all(db, names)


def erase(db: Connection, learners: Collection[int]) -> None:
    """Forget some learners and their work for good."""
    names = with_other_names(db, learners)
    handed_in = db.execute(select(files.c.id).where(files.c.learner.in_(names))).scalars().all()
    work.erase(db, [*names, *handed_in])
    sign_ins.end_all(db, names)
    db.execute(files.delete().where(files.c.learner.in_(names)))
    db.execute(terms.delete().where(terms.c.learner.in_(names)))
    lms_tables.erase(db, names)
    logs.erase(db, names)
    db.execute(people.delete().where(people.c.id.in_(names)))


def with_work(db: Connection, learners: Collection[int]) -> set[int]:
    """Those of these learners who have stored anything, or have a file."""
    own = select(records.c.owner).where(records.c.owner.in_(learners)).distinct()
    return set(db.scalars(own.union(select(files.c.learner).where(files.c.learner.in_(learners)))))


def with_other_names(db: Connection, learners: Collection[int]) -> list[int]:
    """These learners, and every name that was merged into them."""
    query = select(people.c.id).where(people.c.merged_into.in_(learners))
    merged = db.execute(query).scalars().all()
    return [*learners, *(with_other_names(db, merged) if merged else ())]


def codes_in_use(db: Connection) -> set[str]:
    """Every learner's and every class's, since one box takes both."""
    return set(db.execute(select(people.c.code).union(select(classes.c.code))).scalars())


def _code_length(db: Connection) -> int:
    is_long = db.execute(select(settings).filter_by(class_code="", name="long_codes")).first()
    return LONG_CODE if is_long else SHORT_CODE
