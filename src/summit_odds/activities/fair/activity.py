"""A fair's presses and screens. Games are played here, so that nobody can choose their own luck."""

import time
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

from ...course import catalogue
from ...course.lesson import PROJECT
from ...errors import UserError
from ...markup import counted
from ...models import Model, from_link, shelf, to_code
from ...models.editing import without_rules
from ...models.games import project, showing
from ...models.games.game import KEEP, Position, WorkshopGame
from ...models.games.machine import HAND, MINE, PLAY, points_of
from ...models.games.worth import Worth, has_choices
from ...models.results import written
from ...play import Chance, Finished, Turn
from ...play.saves import frozen
from ...school.logs import Event, Log
from ...site.files import STATIC
from ..activity import Activity, Stage, Viewer
from .state import Ground, Stall, Visitor

#: For each learner. These keep a log quick to replay.
MOST_ENTRIES, MOST_PLAYS, MOST_PRESSES = 10, 100, 1000
#: The goes and moves in one play, and the results in one go.
MOST_EVENTS, MOST_RESULTS = 400, 100
#: Seconds of the processor, while the class waits: for solving in a tick, and at most for a press.
SLICE, LONGEST = 0.02, 0.25
TOO_LONG = "A play went on for too long."


class Fair(Activity[Ground]):
    """A game is only ever read as data, and the teacher reads it before any classmate does."""

    kind, title, brings = "fair", "Class fair", False

    def __init__(self, stage: Stage, log: Log) -> None:
        super().__init__(stage, log)
        self._rng = Random()
        #: By player, their presses when a position was worked out, and that position.
        self._positions: dict[int, tuple[int, Position]] = {}

    @classmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        return {}

    def start(self) -> Ground:
        return Ground()

    def apply(self, state: Ground, event: Event) -> Ground:
        state.apply(event)
        return state

    @property
    def replacing(self) -> str:
        return "Open another fair? It replaces the last one's stalls and takings." * bool(
            self.state.stalls
        )

    def styles(self, viewer: Viewer) -> str:
        return _things() + super().styles(viewer)

    def step(self, viewer: Viewer) -> int:
        own = (
            self.state.visitors.get(player) if (player := self.player(viewer)) is not None else None
        )
        return 2 * (own.presses + own.entries) + bool(own.at) if own else 0

    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        if viewer.learner:
            self._learners_press(self.enrol([viewer.learner.id])[0], action, value)
        elif action == "reveal" and not self.state.is_revealed:
            self.record(["reveal"])
        elif action in ("pass", "close"):
            # The number is that of the entry that the teacher read, and not of a later one.
            if not (stall := self.state.numbered(value)):
                raise UserError("That game has been changed since. Read the new one.")
            if stall.standing in (
                ("waiting", "closed") if action == "pass" else ("waiting", "open")
            ):
                self.record([action, stall.number])

    def tick(self) -> None:
        deadline = time.monotonic() + SLICE
        for stall in (each for each in self.state.stalls.values() if each.code):
            for _ in stall.study.work():
                if time.monotonic() > deadline:
                    return
            if time.monotonic() > deadline:
                return

    def draw(self, viewer: Viewer) -> str:
        names, state = self.names(viewer), self.state
        stalls = [each for each in state.stalls.values() if each.owner in names]
        opened = [each for each in stalls if each.standing == "open"]
        values = {"names": names, "stalls": opened, "is_revealed": state.is_revealed}
        values |= {"showing": showing, "written": written, "theory": _theory}
        if not viewer.learner:
            purses = [
                (own.tokens, n) for n, own in state.visitors.items() if own.plays and n in names
            ]
            unseen = [] if viewer.is_projector else [e for e in stalls if e.standing != "open"]
            return viewer.render(
                "fair/teacher", unseen=unseen, purses=sorted(purses, reverse=True)[:5], **values
            )
        player = self.player(viewer)
        own = (state.visitors.get(player) if player is not None else None) or Visitor()
        if player is not None and own.at and own.at.owner in names:
            return viewer.render(
                "fair/stall", own=own, **self._at_stall(player, own, own.at), **values
            )
        mine = state.stalls.get(player) if player is not None else None
        keys = {"project": project.KEY, "shelf": shelf.KEY}
        page = viewer.links.notebook(catalogue.lesson(PROJECT))
        return viewer.render(
            "fair/learner",
            own=own,
            mine=mine,
            chart=mine and _chart(mine),
            keys=keys,
            page=page,
            **values,
        )

    def _learners_press(self, player: int, action: str, value: Any) -> None:
        own = self.state.visitors.get(player, Visitor())
        stall = own.at if own.at and own.at.owner in self.members else None
        if own.presses >= MOST_PRESSES and action != "leave" and not (stall and own.is_playing):
            raise UserError("You have had your share of the fair.")
        match action, value:
            case ("project" | "shelf", _) | ("link", {"link": str()}) if not stall:
                self._enter(player, own, _model_in(action, value))
            case "visit", int() if not stall:
                wanted = self.state.numbered(value)
                if not wanted or wanted.standing != "open" or wanted.owner == player:
                    raise UserError("That stall is not open to you.")
                self.record(["visit", player, wanted.number])
            case "leave", _ if stall and not own.is_playing:
                self.record(["visit", player, None])
            case "move", _ if stall:
                self._move(player, own, stall, frozen(value))
            case "keep", dict() if stall and own.is_playing:
                state = self._position(player, own, stall).state
                labels = stall.game.labels(state) if state[HAND] else []
                kept = [
                    labels[result]
                    for place, result in enumerate(state[HAND])
                    if str(place) in value
                ]
                self._move(player, own, stall, (KEEP, *kept))

    def _enter(self, player: int, own: Visitor, model: Model) -> None:
        if own.entries >= MOST_ENTRIES:
            raise UserError(f"You have entered {MOST_ENTRIES} times, which is the limit.")
        game = WorkshopGame(without_rules(model))
        if any(op.kind == "go" and op.step.count > MOST_RESULTS for op in game.machine.ops):
            raise UserError(f"At the fair, one go can have at most {MOST_RESULTS} results.")
        code, old = to_code(game.model), self.state.stalls.get(player)
        if old and old.code == code:
            raise UserError("That is the game that you have entered already.")
        self.record(["enter", player, code])

    def _position(self, player: int, own: Visitor, stall: Stall) -> Position:
        if self._positions.get(player, (None,))[0] != own.presses:
            position = stall.game.start()
            for event in own.events:
                position = stall.game.apply(position, frozen(event))
            self._positions[player] = own.presses, position
        return self._positions[player][1]

    def _move(self, player: int, own: Visitor, stall: Stall, move: Any) -> None:
        game = stall.game
        if not own.is_playing and own.plays >= MOST_PLAYS:
            raise UserError(
                f"You have had your {MOST_PLAYS} plays. See how your own stall is doing."
            )
        if not own.is_playing and own.tokens < stall.stake:
            raise UserError("You don't have enough tokens for this stall.")
        if game.seats == 2 and stall.study.found is None:
            raise UserError("The stall is still working out how to play. Try again in a moment.")
        position = self._position(player, own, stall) if own.is_playing else game.start()
        events, deadline = [game.checked(position, move)], time.thread_time() + LONGEST
        try:
            while True:
                position = game.apply(position, events[-1])
                if (pending := game.pending(position)) == Turn(0) or isinstance(pending, Finished):
                    break
                if position.events >= MOST_EVENTS or time.thread_time() > deadline:
                    raise UserError(TOO_LONG)
                if isinstance(pending, Chance):
                    events.append(pending.sample(self._rng))
                else:
                    events.append(self._reply(stall, position))
            if position.events > MOST_EVENTS:
                raise UserError(TOO_LONG)
        except UserError as error:
            # Leaving out only the plays that fail would tilt the takings.
            self.record(["break", stall.number, str(error)])
            raise UserError("That stall has broken down. The play cost you nothing.") from None
        gain = (
            Fraction(game.machine.gain(position.state)) if isinstance(pending, Finished) else None
        )
        self.record(["play", player, events, None if gain is None else [*gain.as_integer_ratio()]])
        self._positions[player] = own.presses, position

    def _reply(self, stall: Stall, position: Position) -> Any:
        """The second player's move: the best, or any if the game is past the limits."""
        game, plan = stall.game, stall.study.plan
        return (
            game.said(position.state, plan.move(position.state))
            if plan
            else self._rng.choice(game.moves(position))
        )

    def _at_stall(self, player: int, own: Visitor, stall: Stall) -> dict[str, Any]:
        game, position, plan = stall.game, self._position(player, own, stall), stall.study.plan
        state, kind = position.state, game.machine.kind(position.state)
        offers = game.prospects(position, plan) if plan and kind == "choose" else {}
        moves = game.moves(position) if kind == "choose" else [PLAY] * (kind != "keep")
        return {
            "stall": stall,
            "scene": showing.scene(game, position, own.presses),
            "kind": kind,
            "moves": {
                m: showing.offer(game, offers[m], state[MINE]) if offers else "" for m in moves
            },
            "tries": showing.tries_left(game.machine, state) if kind == "keep" else "",
            "won": state[MINE] if game.seats == 1 else 0,
            "hand": [game.labels(state)[result] for result in state[HAND]],
            "gain": game.machine.gain(state) if kind == "over" else None,
            "points": points_of(state) if game.seats == 2 else None,
        }


@cache
def _things() -> str:
    return (STATIC / "things.css").read_text(encoding="utf-8")


def _model_in(source: str, value: Any) -> Model:
    if source == "link":
        return from_link(value["link"])
    if source == "shelf":
        return shelf.open_model(value)
    if not isinstance(value, str):
        raise UserError("Your project has no game yet. Open Design a game, and invent one.")
    return project.Project.loads(value).model


def _theory(stall: Stall) -> str:
    """What the stall should take from one play, or why that is not known."""
    if not isinstance(found := stall.study.found, Worth):
        return "not known" if found else "being worked out"
    return showing.signed(-found.mean) + " against best play" * has_choices(stall.game.model)


def _chart(stall: Stall) -> str:
    """Its takings against the theory."""
    if not (plays := len(stall.totals)):
        return ""
    caption = f"After {counted(plays, 'play')}, your takings are {showing.signed(stall.takings)}."
    theory = None
    if isinstance(found := stall.study.found, Worth):
        theory = -float(found.mean), float(found.gain.variance or 0)
        best = ", if they play their best" * has_choices(stall.game.model)
        caption += f" The theory says {showing.signed(-plays * found.mean)}{best}."
    return showing.takings_chart(showing.thinned(stall.totals), theory, caption)
