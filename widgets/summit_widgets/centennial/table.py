"""The game of Centennial, ready to play."""

from collections.abc import Sequence

from summit_odds.centennial import Centennial
from summit_odds.centennial.game import State
from summit_odds.models.ready_made import of_dice
from summit_odds.play import Match, Player

from ..base.assets import styles
from ..base.surface import Surface
from ..table import Table
from ..table.solving import Solving
from .screen import CentennialScreen

YOU_AND_A_RIVAL = (Player("You"), Player("Computer", bot="Computer"))


class TrackSurface(Surface):
    """A surface with the track's styles."""

    _css = styles("table/throws.css", "centennial/centennial.css")


class CentennialTable(Table[State]):
    """Centennial for one to six players, with its exact odds and expected length."""

    surface_type = TrackSurface
    what_if = of_dice(3)
    seat_counts = range(1, 7)

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
    ) -> None:
        self.solving = Solving(lambda: self.refresh(new_step=False))
        super().__init__(
            Match(Centennial(len(players)), players, seed), odds, key, compact, tools=[self.solving]
        )
        if self.charts:
            self.solving.want(rows=2)

    def game_for(self, seats: int) -> Centennial:
        return Centennial(seats)

    def screen(self) -> CentennialScreen:
        return CentennialScreen(**self.showing(), has_solver=bool(self.solving.rows))
