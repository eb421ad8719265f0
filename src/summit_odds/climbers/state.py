"""Where a game of Climbers stands, and the part of that which players may see."""

from dataclasses import dataclass, field

from .scoring import SLIP, pyramid_values
from .spelling import ALPHABET, letters_of
from .words import WordList

HOLDFASTS = 3
PICK, GUESS = "pick", "guess"

#: ("pick", "E"), ("guess", "BANANA"), ("holdfast", "") or ("skip", "").
Move = tuple[str, str]
HOLDFAST: Move = ("holdfast", "")
SKIP: Move = ("skip", "")


@dataclass(frozen=True)
class Climber:
    """One player on the face. Heights are metres above the bottom."""

    height: int = 0
    holdfasts: tuple[int, ...] = ()
    has_guessed: bool = False

    @property
    def spare_holdfasts(self) -> int:
        """How many are still to be fixed."""
        return HOLDFASTS - len(self.holdfasts)

    @property
    def slip(self) -> int:
        """The metres that a miss or a skip would cost: nobody goes below 0."""
        return min(SLIP, self.height)

    @property
    def fall(self) -> int:
        """The metres that a wrong guess would cost."""
        return self.height - max((h for h in self.holdfasts if h <= self.height), default=0)


@dataclass(frozen=True)
class Clue:
    """All that is known about the secret."""

    pattern: str = ""
    missed: str = ""
    #: The letters of each wrong guess.
    wrong: tuple[str, ...] = ()

    @property
    def tried(self) -> str:
        """The letters that can't be picked again."""
        return letters_of(self.pattern) + self.missed

    @property
    def untried(self) -> str:
        """The letters that can still be picked."""
        tried = self.tried
        return "".join(letter for letter in ALPHABET if letter not in tried)


@dataclass(frozen=True)
class Result:
    """How one player's move turned out."""

    move: Move
    metres: int
    #: Whether a letter occurred, or a guess was right.
    hit: bool = False


@dataclass(frozen=True)
class Round:
    """A round whose moves have been opened. `solved` is the answer, if that ended the word."""

    results: tuple[Result, ...] = ()
    solved: str = ""


@dataclass(frozen=True)
class State:
    """Everything, secrets too. Between words, `secret` is empty."""

    climbers: tuple[Climber, ...]
    rounds: int = 0
    pyramid: str = ALPHABET
    clue: Clue = Clue()
    last: Round = Round()
    secret: str = field(default="", repr=False)
    sealed: tuple[Move, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class View:
    """What screens and bots get: no secret, and nobody's sealed move."""

    words: WordList
    top: int
    climbers: tuple[Climber, ...]
    #: Whose move is next. Seats before it have sealed theirs.
    seat: int
    rounds: int
    pyramid: str
    clue: Clue
    last: Round

    @property
    def climber(self) -> Climber:
        """The climber whose move is next."""
        return self.climbers[self.seat]

    @property
    def values(self) -> dict[str, int]:
        """What each letter is worth."""
        return pyramid_values(self.pyramid)
