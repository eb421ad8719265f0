"""The game of Shut the Box, ready to play."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from ipywidgets import Widget

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.models.ready_made import of_dice
from summit_odds.play import Match, Player
from summit_odds.shut_the_box import ShutTheBox
from summit_odds.shut_the_box.game import State
from summit_odds.shut_the_box.tiles import ALL_TILES, Tiles

from ..base.assets import styles
from ..base.controls import switch, text_box
from ..base.surface import Surface
from ..table import Table
from .screen import ShutTheBoxScreen

YOU = Player("You")


class _BoxSurface(Surface):
    _css = styles("table/throws.css", "shut_the_box/shut_the_box.css")


class ShutTheBoxTable(Table[State]):
    """Shut the Box, with the exact chance of winning now and after every choice."""

    surface_type = _BoxSurface
    what_if = of_dice(2)
    seat_counts = range(1, 2)

    def __init__(
        self,
        player: Player = YOU,
        *,
        tiles: Sequence[int] = ALL_TILES,
        one_die: bool = False,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
    ) -> None:
        game = ShutTheBox(1, one_die, tiles)
        self.one_die = switch("One-die option", one_die)
        self.tiles = text_box("Open tiles", placeholder="blank for all nine")
        self._picked: Tiles = ()
        super().__init__(Match(game, [player], seed), odds, key, compact)

    @property
    def game(self) -> ShutTheBox:
        """The game being played."""
        assert isinstance(self.match.game, ShutTheBox)
        return self.match.game

    def game_for(self, seats: int) -> ShutTheBox:
        return ShutTheBox(seats, self.one_die.value, _typed_tiles(self.tiles.value))

    def settings_controls(self) -> Sequence[Widget]:
        self.one_die.value = self.game.one_die
        return [self.one_die, self.tiles]

    def screen(self) -> ShutTheBoxScreen:
        return ShutTheBoxScreen(**self.showing(), picked=self._picked)

    def refresh(self, new_step: bool = True) -> None:
        if new_step:
            self._picked = ()
        super().refresh(new_step)

    def act(self, action: str, value: Any) -> None:
        """Pick a tile up or put it back. Once the picked tiles make the total, they are shut."""
        picked, offers = tuple(sorted(set(self._picked) ^ {value})), self.screen().offers
        if picked in offers:
            self.play(picked)
        elif any(set(picked) < set(shut) for shut in offers):
            self._picked = picked
            self.refresh(new_step=False)


def _typed_tiles(text: str) -> Tiles:
    """The tiles of "1 2 9", "1,2,9" or "129"; a blank is all of them."""
    digits = re.sub(r"[\s,;]", "", unicodedata.normalize("NFKC", text))
    if not re.fullmatch("[1-9]*", digits):
        raise UserError(f"Type the open tiles as digits from 1 to 9, not {quoted(text)}.")
    return tuple(map(int, digits)) or ALL_TILES
