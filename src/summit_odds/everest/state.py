"""A whole game of Everest at one moment. Nothing in it is secret."""

from dataclasses import dataclass
from typing import Literal

from .sheet import Sheet
from .throws import Roll

#: The one move that is not a crossing.
ROLL = "roll"


@dataclass(frozen=True, slots=True)
class State:
    """Every player's sheet, whose throw it is, and the dice while a move is being chosen."""

    sheets: tuple[Sheet, ...]
    seat: int = 0
    phase: Literal["ready", "rolling", "choosing", "over"] = "ready"
    roll: Roll = ()
    #: Which of their own throws the player in `seat` is on, counting from 1.
    throw: int = 1

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player whose throw it is."""
        return self.sheets[self.seat]
