"""Each player's picture of their game. A kernel draws it, with the game's own `Screen`."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from ...serving.helper import Helper


@dataclass(frozen=True)
class Board:
    """A picture, and what it is a picture of."""

    subject: Hashable
    #: What a press on it is aimed at. The game may have moved on since.
    step: int
    picture: str
    spoken: str
    info: str
    styles: str


class Boards:
    """Draws one at a time for a player, so a slow kernel skips pictures and builds no queue."""

    def __init__(self, painter: Helper, on_drawn: Callable[[int], None]) -> None:
        self._painter, self._on_drawn = painter, on_drawn
        self._drawing: dict[int, asyncio.Future[None]] = {}
        self.latest: dict[int, Board] = {}

    def want(
        self, player: int, subject: Hashable, step: int, arguments: Callable[[], tuple[Any, ...]]
    ) -> None:
        """See to it that a player's picture comes to be of this subject."""
        board = self.latest.get(player)
        if player not in self._drawing and not (board and board.subject == subject):
            drawing = self._draw(player, subject, step, arguments())
            self._drawing[player] = asyncio.ensure_future(drawing)

    async def _draw(
        self, player: int, subject: Hashable, step: int, arguments: tuple[Any, ...]
    ) -> None:
        drawn = await self._painter.call("draw", *arguments)
        del self._drawing[player]
        if drawn:
            self.latest[player] = Board(subject, step, **drawn)
            self._on_drawn(player)
