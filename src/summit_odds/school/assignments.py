"""What a class has been set, and each learner's own terms."""

import json
import time
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, select

from .._checks import quoted
from ..errors import UserError
from ..marks.dealing import Deal, hand
from ..text import printable
from .people import Learner
from .schema import assignments, new_id, terms
from .work import ASSIGNED

#: The last is work with no questions, such as a project, which the teacher marks.
KINDS = PRACTICE, TEST, MARKED = "practice", "test", "marked"
PAGE = "voila/render/widgets/dashboards/homework.ipynb"
MOST_ASSIGNMENTS, MOST_ATTEMPTS = 300, 5
LONGEST_TITLE, LONGEST_COMMENT = 80, 1000
GONE = "That assignment is no longer there."


@dataclass(frozen=True)
class Terms:
    """What holds for one learner alone."""

    #: In a follow-up, those of the questions that are theirs.
    questions: Deal | None = None
    #: An extension.
    due: int | None = None
    #: The teacher's, in place of the score.
    mark: float | None = None
    comment: str = ""
    changed: int = 0


@dataclass(frozen=True)
class Assignment:
    """Its questions never change once it is set. Times are seconds since 1970."""

    title: str
    kind: str = PRACTICE
    questions: Deal = field(default_factory=dict)
    due: int | None = None
    #: How often each question of a test may be answered.
    attempts: int = 1
    #: The most that `MARKED` work can get.
    out_of: int = 0
    #: If not, it is for those who have terms of their `own`.
    is_for_all: bool = True
    #: When a test's results were last released.
    released: int | None = None
    is_deleted: bool = False
    id: int = 0
    time: int = 0
    own: Mapping[int, Terms] = field(default_factory=dict)

    @property
    def address(self) -> str:
        """Its page, from the home page."""
        return f"{PAGE}?assignment={self.id}"

    @property
    def keys(self) -> dict[str, str]:
        """By each question's own key, the key of the work on it here."""
        return {key: f"{ASSIGNED}{self.id}/question/{n}" for n, key in enumerate(self.questions, 1)}

    def terms(self, learner: Learner) -> Terms:
        """A learner's, or else those of a name that was merged into theirs."""
        return next((self.own[name] for name in learner.ids if name in self.own), _USUAL)

    def is_for(self, learner: Learner) -> bool:
        """Whether a learner is to do it."""
        return self.is_for_all or any(name in self.own for name in learner.ids)

    def due_for(self, learner: Learner) -> int | None:
        """When, with any extension."""
        return max(self.terms(learner).due or 0, self.due or 0) or None

    def is_kept_from(self, learner: Learner) -> bool:
        """Whether it is a test whose results a learner may not have. An extension holds them."""
        is_out = self.released and (self.terms(learner).due or 0) <= self.released
        return self.kind == TEST and not is_out

    def dealt(self, learner: Learner | None) -> Deal:
        """Someone's own questions, each with the variant that they start on first."""
        own, place = (self.terms(learner).questions, learner.place) if learner else (None, 0)
        return own or {key: hand(variants, place) for key, variants in self.questions.items()}


_USUAL = Terms()


def read(db: Connection, class_code: str) -> dict[int, Assignment]:
    """A class's, oldest first, with those that are deleted."""
    own: dict[int, dict[int, Terms]] = defaultdict(dict)
    for row in db.execute(select(terms).filter_by(class_code=class_code)):
        questions = json.loads(row.questions) if row.questions else None
        found = Terms(questions, row.due, row.mark, row.comment, row.changed)
        own[row.assignment][row.learner] = found
    query = select(assignments).filter_by(class_code=class_code).order_by("place")
    return {
        row.id: Assignment(
            *(row.title, row.kind, json.loads(row.questions), row.due, row.attempts, row.out_of),
            *(row.is_for_all, row.released, row.is_deleted, row.id, row.time, own[row.id]),
        )
        for row in db.execute(query)
    }


def add(db: Connection, class_code: str, new: Assignment) -> int:
    """Set an assignment, and return its id. If it comes with one, it is set only once."""
    others = db.scalars(select(assignments.c.id).filter_by(class_code=class_code)).all()
    if new.id in others:
        return new.id
    if len(others) >= MOST_ASSIGNMENTS:
        raise UserError(f"A class holds {MOST_ASSIGNMENTS} assignments. Start a new class.")
    row = {name: value for name, value in vars(new).items() if name != "own"}
    row |= {"class_code": class_code, "id": new.id or new_id(), "place": len(others)}
    row |= {"title": _free_title(db, class_code, new.title, 0), "time": int(time.time())}
    db.execute(assignments.insert(), row | {"questions": json.dumps(new.questions)})
    for learner, own in new.own.items():
        _put_terms(db, class_code, row["id"], learner, own)
    return int(row["id"])


def change(db: Connection, class_code: str, id_: int, /, **values: Any) -> None:
    """Set an assignment's `title`, `due` or `is_deleted`."""
    if "title" in values:
        values["title"] = _free_title(db, class_code, values["title"], id_)
    db.execute(assignments.update().filter_by(class_code=class_code, id=id_).values(values))


def release(db: Connection, class_code: str, id_: int, ending: Collection[int] = ()) -> None:
    """Close a test and give out its results, but to those with an extension that is not ending."""
    now, ours = int(time.time()), terms.update().filter_by(class_code=class_code, assignment=id_)
    change(db, class_code, id_, released=now)
    db.execute(ours.where(terms.c.learner.in_(ending), terms.c.due > now).values(due=now))


def set_terms(
    db: Connection, class_code: str, id_: int, learner: Learner, /, **values: Any
) -> None:
    """Give a learner a `due` time, a `mark` or a `comment`. None takes the first two back."""
    found = read(db, class_code).get(id_)
    if found is None:
        raise UserError(GONE)
    if not found.is_for(learner):
        raise UserError("That was not set for them.")
    own = replace(found.terms(learner), **values, changed=int(time.time()))
    most = found.out_of or len(found.dealt(learner))
    if own.mark is not None and not 0 <= own.mark <= most:
        raise UserError(f"The mark is a number from 0 to {most}, not {quoted(f'{own.mark:g}')}.")
    if len(own.comment) > LONGEST_COMMENT:
        raise UserError(f"A comment has up to {LONGEST_COMMENT:,} characters.")
    lines = (printable(line, LONGEST_COMMENT) for line in own.comment.strip().splitlines())
    _put_terms(db, class_code, id_, learner.id, replace(own, comment="\n".join(lines)))


def _put_terms(db: Connection, class_code: str, id_: int, learner: int, own: Terms) -> None:
    place = {"class_code": class_code, "assignment": id_, "learner": learner}
    questions = json.dumps(own.questions) if own.questions else None
    db.execute(terms.delete().filter_by(**place))
    db.execute(terms.insert(), place | vars(own) | {"questions": questions})


def _free_title(db: Connection, class_code: str, typed: str, own: int) -> str:
    """No two are alike, since an importer knows a column only by its title."""
    if not (title := " ".join(printable(typed, LONGEST_TITLE).split())):
        raise UserError("Type a title, such as Two dice.")
    others = select(assignments.c.title).filter_by(class_code=class_code)
    taken = {each.casefold() for each in db.scalars(others.where(assignments.c.id != own))}
    tries = (f"{title} ({n})" if n > 1 else title for n in range(1, len(taken) + 2))
    return next(each for each in tries if each.casefold() not in taken)
