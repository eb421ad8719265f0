"""A moment in an expedition, and the words for its moves and cards."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .chase import Move
from .position import Position
from .weather import Die

#: Moves are ROLL, REST, (WALK, cell), (PAY, food), (STEER, corner), (HUNT, seat) and (LAND, cell).
#: (SET_DIE, faces) is allowed at any turn, and so is kept in saves like any other move.
ROLL, REST = "roll", "rest"
WALK, PAY, STEER, HUNT, LAND, SET_DIE = "walk", "pay", "steer", "hunt", "land", "die"

RAMPAGE, WOLF_SCENT, HUNTING = "Rampage", "Wolf Scent", "Hunting"
HANGRY, KEVLAR, DESTROYED, BLANK = "Hangry", "Kevlar", "Destroyed", "All Quiet"
DECK = (RAMPAGE, WOLF_SCENT, HUNTING, HANGRY, KEVLAR, DESTROYED, *[BLANK] * 6)

HUNTING_POINTS = 2
SURVIVOR_SCORE, PHOTO_SCORE = 8, 0.5

Phase = Literal[
    "drawing", "hunting", "landing", "ready", "rolling", "steering", "paying", "walking", "over"
]


class Task(NamedTuple):
    """Something still to happen this round. `amount` is a penalty owed or the points to steer."""

    phase: Phase
    seat: int
    amount: int = 0


@dataclass(frozen=True)
class State:
    """The position, and the agenda of what is still to happen this round."""

    position: Position
    die: Die
    agenda: tuple[Task, ...] = ()
    round: int = 0
    active: int = -1
    deck: tuple[str, ...] = DECK
    #: This round's card, once it is drawn.
    card: str = ""
    photos: int = 0
    #: The Yeti's move, in the one state that follows it.
    move: Move | None = None

    @property
    def phase(self) -> Phase:
        """What is to happen next."""
        return self.agenda[0].phase if self.agenda else "over"

    @property
    def seat(self) -> int:
        """Who is to do it."""
        return self.agenda[0].seat if self.agenda else self.active

    @property
    def home(self) -> tuple[int, ...]:
        """The seats that have been to the peak and back."""
        return tuple(seat for seat, each in enumerate(self.position.mountaineers) if each.is_home)

    @property
    def score(self) -> float:
        """The team's score, in solo and cooperative play."""
        return SURVIVOR_SCORE * len(self.home) + PHOTO_SCORE * self.photos
