"""A match as one seat may see it. A screen is drawn from this and nothing else."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .._checks import quoted
from ..errors import UserError
from .game import Chance, Event, Finished, Game, State, Turn

LONGEST_NAME = 24
View = TypeVar("View")


@dataclass(frozen=True)
class Player:
    """Whoever sits in a seat: a person, or the bot of that name in `Game.bots`."""

    name: str
    bot: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not 1 <= len(self.name.strip()) <= LONGEST_NAME:
            raise UserError(f"A name has 1 to {LONGEST_NAME} characters, not {quoted(self.name)}.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise UserError(f"The name {quoted(self.name)} has a character that can't be shown.")


@dataclass(frozen=True)
class Step(Generic[State]):
    """One thing that happened: a seat's move, or (with no seat) an outcome of chance."""

    seat: int | None
    event: Event
    before: State
    after: State


@dataclass(frozen=True)
class Seen(Generic[View]):
    """It has no seed, secret or sealed move, and no way to play, wherever the match is."""

    game: Game[Any]
    players: Sequence[Player]
    #: Whose screen it is. None is a screen that everyone shares.
    seat: int | None
    state: View
    steps: Sequence[Step[View]]
    pending: Chance | Turn | Finished
    legal: Sequence[Event]
    #: The seats that have a move to make. There are several if the game has sealed moves.
    waiting_for: tuple[int, ...]

    @property
    def mover(self) -> Player | None:
        """The player whose move it is, if it is anyone's."""
        return self.players[self.pending.seat] if isinstance(self.pending, Turn) else None

    def moves(self) -> Sequence[Event]:
        """The mover's legal moves."""
        return self.legal
