"""The latest activity of each kind, and which is on the screens."""

from collections.abc import Sequence
from typing import Any

from ..errors import UserError
from .activity import GONE, Activity, Stage, Viewer
from .climb.activity import ClassClimb
from .fair.activity import Fair
from .league.activity import League
from .tables.activity import Tables
from .workshop.activity import Workshop

#: In their order on the teacher's page.
KINDS: tuple[type[Activity[Any]], ...] = (ClassClimb, Tables, League, Workshop, Fair)


class Together:
    """One at a time is on the screens."""

    def __init__(self, stage: Stage, kinds: Sequence[type[Activity[Any]]] = KINDS) -> None:
        self._stage, self._klass = stage, stage.klass
        self.kinds = {each.kind: each for each in kinds}
        self.activities: dict[str, Activity[Any]] = {}
        #: The kinds whose logs are damaged or from a newer release. They stay until replaced.
        self.unreadable: set[str] = set()
        for kind in self.kinds:
            self._load(kind)

    @property
    def showing(self) -> Activity[Any] | None:
        """The activity that is on the screens."""
        return self.activities.get(self._klass.get("showing"))

    def step(self, viewer: Viewer) -> tuple[int, int] | None:
        """Changes when a viewer's screen can't wait to be drawn again."""
        showing = self.showing
        return (showing.log.id, showing.step(viewer)) if showing else None

    def draw(self, viewer: Viewer) -> str:
        """The teacher's card of activities, or for anyone else the one that is showing."""
        showing = self.showing
        drawn = showing.draw(viewer).strip() if showing else ""
        if viewer.is_teacher and not viewer.is_projector:
            return viewer.render("activities/together", together=self, showing=showing, drawn=drawn)
        return drawn and viewer.render("activities/activity", showing=showing, drawn=drawn)

    def press(self, viewer: Viewer, press: dict[str, Any]) -> None:
        """Act on a press, unless what it was aimed at has moved on."""
        kind = str(press.get("kind"))
        activity, value = self.activities.get(kind), press.get("value")
        if kind not in self.kinds:
            raise UserError(GONE)
        if press.get("activity") != (activity.log.id if activity else 0):
            return
        match press.get("action"):
            case "start" if viewer.is_teacher and isinstance(value, dict):
                self.start(kind, value)
            case "show" if viewer.is_teacher:
                self.show(kind if value else None)
            case str(action) if activity and activity is self.showing:
                if press.get("step") != activity.step(viewer):
                    activity.refuse_late(viewer, action)
                elif viewer.is_teacher or not self._klass.get("paused"):
                    activity.press(viewer, action, value)

    def start(self, kind: str, form: dict[str, Any]) -> None:
        """Begin an activity in place of the last of its kind, and put it on the screens."""
        made = self.kinds[kind]
        self._klass.begin(kind, made.version, made.settings_from(form))
        self._load(kind)
        self.show(kind)

    def show(self, kind: str | None) -> None:
        """Put an activity on the screens, or with None put it away."""
        klass = self._klass
        played_in = {*klass.get("played_in", []), klass.get("lesson", "") if kind else ""} - {""}
        klass.set(showing=kind, played_in=sorted(played_in))

    def tick(self) -> None:
        """Let every activity get on, even those that are not showing."""
        if not self._klass.get("paused"):
            for activity in self.activities.values():
                activity.tick()

    def follow(self) -> None:
        """Take in the logs as another server has left them."""
        for kind, log in self._klass.logs.items():
            if kind in self.activities and self.activities[kind].log.id == log.id:
                self.activities[kind].follow(log)
            elif kind in self.kinds:
                self._load(kind)

    def _load(self, kind: str) -> None:
        self.unreadable.discard(kind)
        try:
            if log := self._klass.logs.get(kind):
                if log.version > self.kinds[kind].version:
                    raise UserError("It is from a newer Summit Odds.")
                self.activities[kind] = self.kinds[kind](self._stage, log)
        except (ValueError, TypeError, LookupError):
            self.unreadable.add(kind)
