"""The class climb as it is played: whose presses count, and what a lost link does."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from ...cant_stop.board import DICE
from ...cant_stop.class_climb import STANDARD_ROUTES, Climb
from ...errors import UserError
from ...school.logs import Event, Log
from ..activity import Activity, Stage, Viewer
from .view import PARTS, ClimbView

#: Seconds for which a roll waits for a page that has gone, as in a reload or a restart.
GRACE = 10


@dataclass(frozen=True)
class Staged:
    """A climb, and what the teacher shows of it."""

    climb: Climb
    shows_odds: bool = False
    #: One of the maths' `PARTS`, or "" for the climb itself.
    part: str = ""
    #: Whether the teacher typed the last roll, or the number who sat, and so may take it back.
    is_typed: bool = False


class ClassClimb(Activity[Staged]):
    """The teacher rolls, and each learner has one button."""

    kind, title = "climb", "Class climb"

    def __init__(self, stage: Stage, log: Log) -> None:
        super().__init__(stage, log)
        #: Each roll since loading: its time, its round, and the rolls of that round before it.
        self._rolled: list[tuple[float, int, int]] = []
        #: The step at which the teacher chose not to wait.
        self._hurried: int | None = None
        self._view: ClimbView | None = None

    @classmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        return {"seed": secrets.token_hex(16), "routes": STANDARD_ROUTES}

    def start(self) -> Staged:
        return Staged(Climb.on(self.log.settings["routes"]))

    def apply(self, state: Staged, event: Event) -> Staged:
        match event:
            case ["odds", bool(shows_odds)]:
                return replace(state, shows_odds=shows_odds)
            case ["maths", str(part)]:
                return replace(state, part=part)
            case ["typed", bool(is_typed)]:
                return replace(state, is_typed=is_typed)
        return replace(state, climb=state.climb.after(event))

    @property
    def replacing(self) -> str:
        has_begun = self.state.climb.rounds[0].rolls
        return "Start a new climb? It replaces the last one and its maths." if has_begun else ""

    def step(self, viewer: Viewer) -> int:
        return self.state.climb.step

    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        climb = self.state.climb
        is_under_way = bool(climb.round.rolls) and not climb.round.is_over
        if viewer.learner:
            player = self.player(viewer)
            if action == "stop" and is_under_way and player in climb.round.climbing:
                self.record(["stop", player])
            return
        match action:
            case "roll" if isinstance(value, dict) and not self.state.part:
                self._roll({name: str(text).strip() for name, text in value.items()})
            case "undo" if self.state.is_typed:
                self.record(["undo"], ["typed", False])
            case "next":
                self.record(["next"], ["typed", False])
            case "odds":
                self.record(["odds", bool(value)])
            case "maths" if value in ("", *PARTS) and not is_under_way:
                self.record(["maths", value])
            case "hurry":
                self._hurried = climb.step
            case "pause":
                self.klass.set(paused=bool(value))

    def refuse_late(self, viewer: Viewer, action: str) -> None:
        now = self.state.climb.round
        if action == "stop" and now.rolls and self.player(viewer) in now.climbing:
            raise UserError("Too late: the dice were rolled before your Stop arrived.")

    def draw(self, viewer: Viewer) -> str:
        names, climb = self.names(viewer), self.state.climb
        if not self._view or self._view.climb is not climb or self._view.players != names.keys():
            self._view = ClimbView(climb, set(names))
        shown: dict[str, Any] = {"view": self._view, "staged": self.state, "names": names}
        if viewer.learner:
            return viewer.render("climb/learner", me=self.player(viewer), **shown)
        shown |= {"here": len(self.stage.linked), "awaited": self._awaited(), "stage": self.stage}
        shown["replacing"], rolls = self.replacing, climb.round.rolls
        ours = self._luck(len(climb.rounds) - 1, len(rolls) - 1)
        shown["has_real_dice"] = bool(rolls) and list(rolls[-1]) != ours
        cut_off = 0 if climb.round.is_over else len(climb.round.climbing & self.away.keys())
        return viewer.render("climb/teacher", cut_off=cut_off, **shown)

    def tick(self) -> None:
        if not self.is_showing:
            return
        self.enrol(self.here)
        # A silent cut takes seconds to notice, and a roll made meanwhile must not count against
        # them. A safe one does no harm if they come straight back, and the first is no choice.
        for player, heard in self._missing().items() if self._rolled else ():
            for when, number, before in self._rolled:
                played = self.state.climb.rounds[number]
                was_missed = heard < when and 0 < before < len(played.rolls)
                can_wait = self._waits_for(heard) and not played.is_bust
                if was_missed and player in played.climbing and not can_wait:
                    self.record(["lost", player, number, before])

    @cached_property
    def _resumed(self) -> float:
        """When a teacher first saw it here. A slow start must not use up the learners' grace."""
        return time.monotonic()

    def _missing(self) -> dict[int, float]:
        """When each player without a link was last heard from."""
        heard = self.stage.heard
        return {player: heard.get(who, self._resumed) for player, who in self.away.items()}

    def _waits_for(self, heard: float) -> bool:
        return time.monotonic() - heard < GRACE and self._hurried != self.state.climb.step

    def _awaited(self) -> int:
        """How many whom the next roll concerns have only just lost their link."""
        climb = self.state.climb
        if climb.round.is_over:
            return 0
        concerned = climb.round.climbing if climb.round.rolls else self.players.values()
        missing = self._missing()
        return sum(self._waits_for(missing[player]) for player in concerned if player in missing)

    def _roll(self, form: dict[str, str]) -> None:
        if self.klass.get("paused"):
            raise UserError("The class is paused, so nobody could stop. Carry on first.")
        if self._awaited():
            raise UserError("Someone's page is reconnecting. Give it a moment, and roll again.")
        climb = self.state.climb
        number, before = len(climb.rounds) - 1, len(climb.round.rolls)
        events = self._leaving(form) if before else [self._beginning(form)]
        for event in events:
            climb = climb.after(event)
        if climb.round.climbing:
            # Taking a roll back does not buy a different one.
            typed = _numbers(re.findall(r"[^\s,]", form.get("dice", "")))
            events.append(["roll", typed or self._luck(number, before)])
        elif not before:
            raise UserError("Nobody has joined yet. To play with no devices, type how many stand.")
        is_counted = any(who < 0 for who in self.state.climb.round.climbing | climb.round.climbing)
        is_typed = is_counted or bool(form.get("dice") and climb.round.climbing)
        self.record(*events, ["typed", is_typed])
        self._rolled.append((time.monotonic(), number, before))

    def _luck(self, number: int, before: int) -> list[int]:
        """The computer's dice for a roll of a round."""
        return Random(f"{self.log.settings['seed']}/{number}/{before}").choices(range(1, 7), k=DICE)

    def _beginning(self, form: dict[str, str]) -> Event:
        planned = self.state.climb.round
        routes = _numbers(re.findall(r"[^\s,]+", form.get("routes", ""))) or planned.routes
        [standing] = _numbers([form.get("standing") or "0"])
        return ["begin", routes, standing, self.enrol(self.here)]

    def _leaving(self, form: dict[str, str]) -> list[Event]:
        climb = self.state.climb
        linked = {self.players.get(learner) for learner in self.stage.linked}
        lost = sorted(who for who in climb.round.climbing - linked if who >= 0)
        events: list[Event] = [
            ["lost", player, len(climb.rounds) - 1, len(climb.round.rolls)] for player in lost
        ]
        if any(who < 0 for who in climb.round.climbing):
            events.append(["sit", *_numbers([form.get("sat") or "0"])])
        return events


def _numbers(words: list[str]) -> list[int | str]:
    """What isn't a number stays as it was typed, for the rules to name in refusing it."""
    return [int(word) if re.fullmatch("[0-9]{1,9}", word) else word for word in words]
