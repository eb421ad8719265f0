"""The bot league as it runs: who has entered, and games played in the gaps between presses."""

import json
import secrets
import time
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ...cant_stop.league import YARDSTICK, Season
from ...cant_stop.sliders import SLIDERS, notches_at, slider_bot
from ...errors import UserError
from ...play.saves import frozen
from ...play.tournament import MOST_BOTS
from ...school.logs import Event, Log
from ..activity import Activity, Stage, Viewer

#: The lengths of a season, in games for each bot.
LENGTHS = (100, 400, 1000)
#: Seconds of play in each tick, while the class's presses wait.
SLICE = 0.02
#: The most that a tick adds to the games so far, so that a class can watch the intervals narrow.
GROWTH = 0.1


@dataclass
class Seasons:
    """Entries are for the next season: one that has begun keeps the bots that it began with."""

    entries: dict[int, dict[str, str]] = field(default_factory=dict)
    number: int = 0
    season: Season | None = None
    is_running: bool = False
    #: Each player's place in the season before.
    places_before: dict[int, int] = field(default_factory=dict)


class League(Activity[Seasons]):
    """Only the sliders' notches come from a learner, so none of their code runs."""

    kind, title, brings = "league", "Bot league", False

    def __init__(self, stage: Stage, log: Log) -> None:
        super().__init__(stage, log)
        #: The games played since the last whole lap. A restart plays them again, to the same end.
        self._marks = ""

    @classmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        return {"seed": secrets.token_hex(16)}

    def start(self) -> Seasons:
        return Seasons()

    def apply(self, state: Seasons, event: Event) -> Seasons:
        match event:
            case ["enter", int(player), dict(notches)]:
                slider_bot(notches)
                state.entries[player] = notches
            case ["begin", int(games), [_, *_] as players]:
                entries = {player: state.entries[player] for player in players}
                seed = Random(f"{self.log.settings['seed']}/{state.number}").getrandbits(48)
                before = state.season.standings if state.season else []
                state.season, state.is_running = Season(entries, games, seed), True
                state.places_before = {each.player: each.place for each in before}
                state.number += 1
            case ["laps", str(marks)] if state.season:
                state.season.count(marks)
                state.is_running = state.season.left > 0
            case ["stop"]:
                state.is_running = False
            case _:
                raise UserError("That can't happen in a league.")
        return state

    @property
    def replacing(self) -> str:
        question = "Start a new league? It replaces the last one and its bots."
        return question if self.state.entries else ""

    def step(self, viewer: Viewer) -> int:
        return 2 * self.state.number - self.state.is_running if viewer.is_teacher else 0

    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        match action, value, viewer.is_teacher:
            case "enter", dict(form), False:
                self._enter(viewer, {name: str(form.get(name)) for name in SLIDERS})
            case "bring", _, False:
                self._enter(viewer, _kept_notches(value))
            case "begin", {"games": games}, True if not self.state.is_running:
                self._begin(games)
            case "stop", _, True if self.state.is_running:
                self.record(["stop"])

    @property
    def needs_ticks(self) -> bool:
        return self.state.is_running

    def follow(self, log: Log) -> None:
        if len(log.stored_events) > len(self.log.stored_events):
            self._marks = ""
        super().follow(log)

    def tick(self) -> None:
        season = self.state.season
        if not season or not self.state.is_running:
            return
        played, deadline = season.tournament.played, time.monotonic() + SLICE
        laps = max(1, int(played * GROWTH / season.lap))
        while len(self._marks) < min(laps * season.lap, season.left):
            self._marks += season.play(played + len(self._marks))
            if time.monotonic() > deadline:
                break
        if whole := len(self._marks) // season.lap * season.lap:
            self.record(["laps", self._marks[:whole]])
            self._marks = self._marks[whole:]

    def draw(self, viewer: Viewer) -> str:
        names, season = self.names(viewer) | {YARDSTICK: "Rule of 28"}, self.state.season
        return viewer.render(
            "league/learner" if viewer.learner else "league/teacher",
            league=self.state,
            rows=[row for row in (season.standings if season else ()) if row.player in names],
            entered=[player for player in self.state.entries if player in names],
            me=self.player(viewer),
            names=names,
            sliders=SLIDERS,
            lengths=LENGTHS,
            yardstick=YARDSTICK,
        )

    def _enter(self, viewer: Viewer, notches: dict[str, str]) -> None:
        assert viewer.learner
        [player] = self.enrol([viewer.learner.id])
        entries = self.state.entries
        if len((entries.keys() | {player}) & self.members.keys()) >= MOST_BOTS:
            raise UserError(f"The league is full: it has room for {MOST_BOTS - 1} bots.")
        if entries.get(player) != notches:
            self.record(["enter", player, notches])

    def _begin(self, games: object) -> None:
        if str(games) not in map(str, LENGTHS):
            raise UserError("Choose how many games each bot plays.")
        players = sorted(self.state.entries.keys() & self.members.keys())
        if not players:
            raise UserError("Nobody has entered a bot yet.")
        self.record(["begin", int(str(games)), players[: MOST_BOTS - 1]])
        self._marks = ""


def _kept_notches(kept: object) -> dict[str, str]:
    """The notches in the record that lesson 07's sliders keep."""
    try:
        values = json.loads(str(kept))["values"]
        return notches_at({name: frozen(values[name]) for name in SLIDERS})
    except (ValueError, TypeError, LookupError, RecursionError):
        raise UserError(
            "You have no bot from lesson 07. Move a slider there first, or set it here."
        ) from None
