"""A game from the workshop, ready to play."""

from collections.abc import Callable, Sequence
from typing import Any

from summit_odds.errors import UserError
from summit_odds.models import Model
from summit_odds.models.games.game import COMPUTER, Position, WorkshopGame
from summit_odds.models.games.machine import HAND, PLAY
from summit_odds.models.games.worth import Worth
from summit_odds.play import Finished, Match, Player, dumps, loads

from ..base.kept import Kept
from ..table import Table
from .game_screen import GameScreen

PLAYERS = Player("You"), Player("Computer", COMPUTER)


class GameTable(Table[Position]):
    """Shows chances once it is given the game's `worth`. `open_game` takes a loaded save's game."""

    has_dice = False

    def __init__(
        self,
        model: Model,
        players: Sequence[Player] | None = None,
        *,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
        open_game: Callable[[Model], object] = lambda model: None,
    ) -> None:
        self.game, self._open_game = WorkshopGame(model), open_game
        self.worth: Worth | None = None
        self._picked: frozenset[int] = frozenset()
        #: By its seed, the gain of each play that was finished in this visit.
        self._gains: dict[int, Any] = {}
        match = Match(self.game, players or PLAYERS[: self.game.seats], seed)
        kept = Kept[Any](key and f"game:{key}", "game", self._read, dumps)
        super().__init__(match, odds, key, compact, kept=kept)

    @property
    def seat_counts(self) -> range:  # type: ignore[override]
        """A game has just as many seats as its terms say."""
        return range(self.game.seats, self.game.seats + 1)

    def offer(self, model: Model, worth: Worth | None) -> None:
        """Show a game. If it is another, it takes the place of the match on the table."""
        is_new = model != self.game.model
        if is_new:
            self.game, self._gains = WorkshopGame(model), {}
            players = self.match.players
            is_fit = len(players) == self.game.seats and all(
                player.bot in (None, *self.game.bots()) for player in players
            )
            self.match = self._opening = Match(
                self.game, players if is_fit else PLAYERS[: self.game.seats]
            )
            self.notice.say("")
            self._close_drawer()
        if is_new or worth is not self.worth:
            self.worth = worth
            self.refresh(new_step=is_new)

    def game_for(self, seats: int) -> WorkshopGame:
        return self.game

    def screen(self) -> GameScreen:
        match = self.match
        self._gains.pop(match.seed, None)
        if isinstance(match.pending, Finished):
            self._gains[match.seed] = self.game.machine.gain(match.state.state)
        gains = tuple(self._gains.values())
        return GameScreen(**self.showing(), worth=self.worth, picked=self._picked, gains=gains)

    def refresh(self, new_step: bool = True) -> None:
        if new_step:
            self._picked = frozenset()
        super().refresh(new_step)

    def act(self, action: str, value: Any) -> None:
        """Pick a die to keep, or put it back."""
        if action == "pick" and value in range(len(self.match.state.state[HAND])):
            self._picked ^= {value}
            self.refresh(new_step=False)

    def rematch(self) -> Match[Position]:
        match = super().rematch()
        if match.game.seats == 1:
            match.play(PLAY)
        return match

    def load(self, data: str | bytes) -> None:
        if (game := loads(data, WorkshopGame).game) != self.game:
            assert isinstance(game, WorkshopGame)
            self._open_game(game.model)
        if game != self.game:
            raise UserError("That save is of another game. Load it in the workshop.")
        super().load(data)

    def _read(self, text: str) -> Match[Position] | None:
        """A match of a game that has since been changed is no longer wanted."""
        match = loads(text, WorkshopGame)
        return match if match.game == self.game else None
