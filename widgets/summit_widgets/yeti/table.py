"""The Yeti's chase, ready to play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from ipywidgets import Dropdown, Widget

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.exercises import Worded
from summit_odds.models.ready_made import of_faces
from summit_odds.play import Bot, Match, Player
from summit_odds.play.saves import frozen
from summit_odds.yeti import Yeti, history
from summit_odds.yeti.state import State
from summit_odds.yeti.weather import DIE, checked_die

from ..base.controls import switch
from ..table import Table
from ..table.own_bots import OwnBots
from . import overlays
from .screen import QUICK_STARTS, YOU, YetiScreen
from .surface import YetiSurface

ALONE = (YOU,)
#: Food and rounds.
LEVELS = {"Gentle": (4, 20), "Standard": (2, 18), "Harsh": (1, 16), "Brutal": (0, 15)}


class YetiTable(Table[State]):
    """The Yeti for one to four players, with its threat map and a weather die to edit.

    `odds=None` leaves out the map, the forecast and the editing, for a lesson that asks for
    a prediction first. `bots` offers your own bots a seat.
    """

    surface_type = YetiSurface
    what_if = of_faces(DIE, "The weather die")
    odds_label = Worded("Show threat map", id="Show threat map")

    def __init__(
        self,
        players: Sequence[Player] = ALONE,
        *,
        game: Yeti | None = None,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
        bots: Mapping[str, Bot] | None = None,
    ) -> None:
        if not isinstance(game, Yeti | None):
            raise UserError(f"Give the game as yeti.Yeti(...), not {quoted(game)}.")
        own = OwnBots(Yeti, bots)
        self._kind, players, key = own.kind, own.players(players, ALONE), own.key(key)
        game = game or self._kind(len(players), camera=True)
        if bots:
            game = self._kind.from_settings(frozen(game.settings()))
        #: How many rolls the map looks ahead.
        self.rolls = 1
        self.mode = Dropdown(options=["Cooperative", "Competitive"], description="Mode")
        levels = {f"{n}: {food} food, {r} rounds": n for n, (food, r) in LEVELS.items()}
        self.level = Dropdown(options=levels, value="Standard", description="Level")
        self.cards, self.camera = switch("Cards", game.cards), switch("Camera", game.camera)
        super().__init__(Match(game, players, seed), odds, key, compact)

    @property
    def game(self) -> Yeti:
        """The settings of the match in hand."""
        return cast(Yeti, self.match.game)

    def screen(self) -> YetiScreen:
        return YetiScreen(
            **self.showing(),
            rolls=self.rolls,
            has_die_to_edit=self.offers_odds,
            has_quick_starts=not self.is_compact,
        )

    def set_die(self, faces: Sequence[int]) -> None:
        """Change the weather die from now on. Earlier rolls keep the weather that they gave."""
        self.match = history.with_die(self.match, len(self.match.steps), checked_die(faces))
        self._carry_on()

    def undo(self) -> None:
        """Take back the last move, and keep the die as it has been edited."""
        if self._replaced:
            super().undo()
        elif (move := history.last_choice(self.match)) is not None:
            self.notice.say("")
            self.match = history.with_die(self.match, move, self.match.state.die)
            self._carry_on()

    def refresh(self, new_step: bool = True) -> None:
        super().refresh(new_step)
        self._undo.disabled = history.last_choice(self.match) is None and not self._replaced

    def game_for(self, seats: int) -> Yeti:
        food, rounds = LEVELS[self.level.value]
        return self._kind(
            seats,
            competitive=self.mode.value == "Competitive",
            cards=self.cards.value,
            camera=self.camera.value,
            food=food,
            rounds=rounds,
            die=self.match.state.die,
        )

    def rematch(self) -> Match[State]:
        return Match(replace(self.game, die=self.match.state.die), self.match.players)

    def settings_controls(self) -> Sequence[Widget]:
        self.mode.value = "Competitive" if self.game.competitive else "Cooperative"
        self.cards.value, self.camera.value = self.game.cards, self.game.camera
        supplies = self.game.food, self.game.rounds
        self.level.value = next((n for n in LEVELS if LEVELS[n] == supplies), self.level.value)
        return [self.mode, self.level, self.cards, self.camera]

    def act(self, action: str, value: Any) -> None:
        if action == "rolls":
            self.rolls = value
            self.refresh()
        elif action in ("face", "standard"):
            self.set_die(overlays.edited(self.match.state.die, action, value))
        elif action == "quick":
            players, competitive = QUICK_STARTS[value]
            die, seats = self.match.state.die, len(players)
            game = replace(self.game, seats=seats, competitive=competitive, die=die, opening=None)
            self.begin(Match(game, players))
