"""What a class has played together: the latest activity of each kind, with its events."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, select

from .schema import activities, events, players

#: Plain JSON. It names a learner only by their number as a player.
Event = list[Any]
#: Asks for a write, and doesn't wait for it.
Saver = Callable[[Callable[[Connection], object]], None]


@dataclass
class Log:
    """One activity. Merging learners changes none of its events."""

    class_code: str
    kind: str
    id: int
    version: int
    #: As JSON, like each event, so that a damaged log is found by whoever replays it.
    stored_settings: str
    save: Saver
    stored_events: list[str] = field(default_factory=list)
    #: Each player's id as a learner, in the order of their numbers. One who was erased has None.
    learners: list[int | None] = field(default_factory=list)

    @property
    def settings(self) -> dict[str, Any]:
        """How it began."""
        return dict(json.loads(self.stored_settings))

    @property
    def events(self) -> list[Event]:
        """All that has happened, oldest first."""
        return list(map(json.loads, self.stored_events))

    def begin(self) -> None:
        """Store it in place of the last of its kind."""
        about = {"id": self.id, "version": self.version, "settings": self.stored_settings}

        def replace(db: Connection) -> None:
            for table in (events, players, activities):
                db.execute(table.delete().filter_by(class_code=self.class_code, kind=self.kind))

        self.save(replace)
        self._insert(activities, [about])

    def add(self, new: Iterable[Event]) -> None:
        """Store all of these events, or none."""
        texts, count = list(map(json.dumps, new)), len(self.stored_events)
        self.stored_events += texts
        self._insert(events, [{"place": n, "event": text} for n, text in enumerate(texts, count)])

    def enrol(self, learners: list[int]) -> None:
        """Give these learners the next numbers as players."""
        count = len(self.learners)
        self.learners += learners
        self._insert(players, [{"player": n, "learner": e} for n, e in enumerate(learners, count)])

    def _insert(self, table: Table, rows: list[dict[str, Any]]) -> None:
        place = {"class_code": self.class_code, "kind": self.kind}
        if rows:
            self.save(lambda db: db.execute(table.insert(), [place | row for row in rows]))


def read_logs(
    db: Connection, class_code: str, save: Saver, known: dict[str, Log]
) -> dict[str, Log]:
    """A class's logs, by kind. Of those that are `known`, only the newer events are read."""
    logs = {}
    for row in db.execute(select(activities).filter_by(class_code=class_code)).all():
        log = logs[row.kind] = Log(class_code, row.kind, row.id, row.version, row.settings, save)
        if row.kind in known and known[row.kind].id == row.id:
            log.stored_events += known[row.kind].stored_events
        place = {"class_code": class_code, "kind": row.kind}
        happened = select(events.c.event).filter_by(**place).order_by(events.c.place)
        playing = select(players.c.learner).filter_by(**place).order_by(players.c.player)
        log.stored_events += db.scalars(happened.where(events.c.place >= len(log.stored_events)))
        log.learners += db.execute(playing).scalars()
    return logs


def erase(db: Connection, learners: Collection[int]) -> None:
    """Forget who some players were, and their own words, which are in ["enter", player, text]."""
    theirs = players.c.learner.in_(learners)
    for row in db.execute(select(players).where(theirs)).all():
        blank = json.dumps(["enter", row.player, ""])
        own = events.update().filter_by(class_code=row.class_code, kind=row.kind)
        db.execute(own.where(events.c.event.startswith(blank[:-2])).values(event=blank))
    db.execute(players.update().where(theirs).values(learner=None))
