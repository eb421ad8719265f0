"""What every activity has, and the little that it needs of the room that it is played in."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ..school.classes import Class
from ..school.logs import Event, Log
from ..school.people import Learner
from ..serving.helper import Helper
from ..site import pages

State = TypeVar("State")
GONE = "That is no longer there."


class Stage(Protocol):
    """The room, as an activity sees it. Learners are named by their ids."""

    klass: Class
    #: When a page of each learner's last answered, by the monotonic clock.
    heard: dict[int, float]
    #: Kernels that work for the server, by what it uses them for.
    helpers: Mapping[str, Helper]

    @property
    def linked(self) -> set[int]:
        """The learners who have a page that is answering."""

    @property
    def join_address(self) -> str:
        """Where learners join, or "" if only this computer can."""

    def redraw(self, learners: Collection[int]) -> None:
        """Bring these learners' pages up to date."""


@dataclass(frozen=True)
class Viewer:
    """Whose screen is drawn, or who pressed: a learner, the teacher or the teacher's projector."""

    links: pages.Links
    learner: Learner | None = None
    is_projector: bool = False

    @property
    def is_teacher(self) -> bool:
        """Whether the teacher's buttons are theirs to press, as they are on the projector."""
        return self.learner is None

    def render(self, template: str, **values: Any) -> str:
        """A template such as "climb/learner", filled in for this viewer."""
        return pages.render(f"{template}.html", self.links, viewer=self, **values)


class Activity(ABC, Generic[State]):
    """One kind of thing to play. Its templates include a form, `start.html`, and `styles.css`."""

    kind: ClassVar[str]
    title: ClassVar[str]
    #: Of its settings and events. `start` and `apply` must go on reading the earlier ones.
    version: ClassVar[int] = 1
    #: Whether it covers learners' pages by itself. If not, they get a button that opens it.
    brings: ClassVar[bool] = True

    def __init__(self, stage: Stage, log: Log) -> None:
        self.stage, self.klass, self.log = stage, stage.klass, log
        self.state = self.start()
        for event in log.events:
            self.state = self.apply(self.state, event)
        self._players: tuple[object, int, dict[int, int]] = None, 0, {}

    @classmethod
    @abstractmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        """The settings to store, from the teacher's form. A bad form raises UserError."""

    @abstractmethod
    def start(self) -> State:
        """The state before any event, from `log.settings` alone."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The state after an event, from these two alone. An impossible one raises UserError."""

    @abstractmethod
    def step(self, viewer: Viewer) -> int:
        """A number that changes whenever a press of this viewer's would mean something else."""

    @abstractmethod
    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        """Check that the viewer may do this, and `record` what comes of it."""

    @abstractmethod
    def draw(self, viewer: Viewer) -> str:
        """The HTML that a viewer sees. With none, their page carries on as it was."""

    @property
    def replacing(self) -> str:
        """What to ask the teacher before another takes its place, if that would lose anything."""
        return ""

    def styles(self, viewer: Viewer) -> str:
        """The CSS that is sent with a drawing, since a poor link may fail to fetch a file."""
        return _stylesheet(self.kind)

    def refuse_late(self, viewer: Viewer, action: str) -> None:
        """A late press does nothing. Raise UserError if the viewer needs to know that."""

    def tick(self) -> None:
        """Do a little of whatever needs no press, unless the class is paused."""

    def follow(self, log: Log) -> None:
        """Take in what another server has added to the log."""
        for event in log.stored_events[len(self.log.stored_events) :]:
            self.state = self.apply(self.state, json.loads(event))
        self.log = log

    @property
    def needs_ticks(self) -> bool:
        """Whether `tick` may have anything to do."""
        return self.is_showing

    def record(self, *events: Event) -> None:
        """Put events through the rules and into the log. No page hears until they are on disk."""
        state = self.state
        for event in events:
            state = self.apply(state, event)
        self.log.add(events)
        self.state = state

    @property
    def is_showing(self) -> bool:
        """Whether it is on the screens."""
        return bool(self.klass.get("showing") == self.kind)

    @property
    def players(self) -> dict[int, int]:
        """Learners' numbers as players, by their ids. A merged name's passes on, if it can."""
        everyone, enrolled = self.klass.everyone, self.log.learners
        # Every page asks for these every second.
        if self._players[0] is not everyone or self._players[1] != len(enrolled):
            found: dict[int, int] = {}
            for player, id_ in enumerate(enrolled):
                if (person := self.klass.person(id_)) and (
                    person.id == id_ or person.id not in found
                ):
                    found[person.id] = player
            self._players = everyone, len(enrolled), found
        return self._players[2]

    @property
    def members(self) -> dict[int, Learner]:
        """The players who are still in the class."""
        players = self.players
        return {players[id_]: each for id_, each in self.klass.learners.items() if id_ in players}

    @property
    def here(self) -> list[int]:
        """The learners who have a link, by their ids and in the order that they joined."""
        linked = self.stage.linked
        return [id_ for id_ in self.klass.learners if id_ in linked]

    @property
    def away(self) -> dict[int, int]:
        """The players who have no link, with their ids as learners."""
        linked = self.stage.linked
        return {player: each for each, player in self.players.items() if each not in linked}

    def player(self, viewer: Viewer) -> int | None:
        """A viewer's number as a player, if they have one."""
        return self.players.get(viewer.learner.id) if viewer.learner else None

    def enrol(self, learners: Iterable[int]) -> list[int]:
        """These learners' numbers as players. Newcomers are given the next ones."""
        learners = list(learners)
        self.log.enrol([each for each in dict.fromkeys(learners) if each not in self.players])
        players = self.players
        return [players[learner] for learner in learners]

    def names(self, viewer: Viewer) -> dict[int, str]:
        """What a viewer may call each player who is still in the class."""
        known = self.members
        if self.klass.get("hide_names"):
            return {player: f"Climber {player + 1}" for player in known}
        is_private = viewer.is_teacher and not viewer.is_projector
        return {player: each.name if is_private else each.alias for player, each in known.items()}


@cache
def _stylesheet(kind: str) -> str:
    return (Path(__file__).parent / kind / "templates/styles.css").read_text(encoding="utf-8")
