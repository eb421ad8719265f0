"""The game of Everest, ready to play."""

from collections.abc import Mapping, Sequence
from typing import Any

from ipywidgets import Dropdown, Widget

from summit_odds.everest import Everest
from summit_odds.everest.endgame import MOST_BOXES
from summit_odds.everest.sheet import rows_needed
from summit_odds.everest.state import State
from summit_odds.models.ready_made import of_dice
from summit_odds.play import Bot, Match, Player

from ..base.controls import switch
from ..table import Table
from ..table.own_bots import OwnBots
from ..table.solving import Solving
from ..table.throws import ThrowSurface
from .record import Record
from .screen import EverestScreen

YOU_AND_A_RIVAL = (Player("You"), Player("Greedy", bot="Greedy"))


class EverestTable(Table[State]):
    """Everest for one to six players, with exact odds and the solver's hints.

    With a `sheet`, only those numbers start open. `odds=None` or `hints=None` leaves that
    out altogether, switch too, for a lesson that asks for a prediction first.
    `bots` offers your own bots a seat.
    """

    surface_type = ThrowSurface
    what_if = of_dice(3)
    seat_counts = range(1, 7)

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        rows: int = 2,
        sheet: Sequence[int] | None = None,
        seed: int | None = None,
        odds: bool | None = True,
        hints: bool | None = False,
        compact: bool = False,
        key: str | None = None,
        bots: Mapping[str, Bot] | None = None,
    ) -> None:
        own = OwnBots(Everest, bots)
        self._kind, players, key = own.kind, own.players(players, YOU_AND_A_RIVAL), own.key(key)
        game = self._kind(len(players), rows, sheet)
        self.hints = switch("Hints", bool(hints), self._carry_on)
        self.rows = Dropdown(options={"Two rows": 2, "One row": 1}, value=rows, description="Sheet")
        self.record = Record(bool(key))
        self.solving = Solving(lambda: self.refresh(new_step=False))
        self._offers_hints = hints is not None
        self._record_game: Match[State] | None = None
        switches = {"Hints": self.hints} if self._offers_hints else {}
        super().__init__(
            Match(game, players, seed), odds, key, compact, switches=switches, tools=[self.solving]
        )
        self.record.follow(lambda: self.refresh(new_step=False))

    @property
    def game(self) -> Everest:
        """The game being played."""
        assert isinstance(self.match.game, Everest)
        return self.match.game

    def game_for(self, seats: int) -> Everest:
        return self._kind(seats, self.rows.value)

    def settings_controls(self) -> Sequence[Widget]:
        self.rows.value = self.game.rows
        return [self.rows]

    def screen(self) -> EverestScreen:
        has_solver = not self._rows_to_solve()
        return EverestScreen(
            **self.showing(),
            hints=self.hints.value,
            has_solver=has_solver,
            is_judged=has_solver and self._offers_hints,
            record=self.record.fewest.get(self.game.rows) if self._counts_for_record else None,
            is_record=self._record_game is self.match,
        )

    def play(self, event: Any) -> None:
        super().play(event)
        if self.is_over and self._counts_for_record:
            is_record = self.record.offer(self.game.rows, self.match.state.throw)
            self._record_game = self.match if is_record else None
            self.refresh(new_step=False)

    def refresh(self, new_step: bool = True) -> None:
        self._want_solver()
        super().refresh(new_step)

    @property
    def _counts_for_record(self) -> bool:
        is_solo = self.game.seats == 1 and not self.match.players[0].bot
        return is_solo and self.game.opening is None

    def _rows_to_solve(self) -> int:
        sheet = self.game.sheet
        is_ready = len(sheet) <= MOST_BOXES or rows_needed(sheet) in self.solving.rows
        return 0 if is_ready else rows_needed(sheet)

    def _want_solver(self) -> None:
        has_perfect_bot = any(player.bot == "Perfect" for player in self.match.players)
        if (self.charts or self._offers_hints or has_perfect_bot) and (
            rows := self._rows_to_solve()
        ):
            self.solving.want(rows)

    def _carry_on(self) -> None:
        if self._switches and not self._switches.is_restoring:  # A perfect bot may reply at once.
            self._want_solver()
            self.solving.finish()
        super()._carry_on()
