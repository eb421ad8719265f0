"""The stalls and the purses, as a fair's events leave them."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from markupsafe import Markup

from ...errors import UserError
from ...models import from_link
from ...models.games.game import Study, WorkshopGame
from ...models.games.showing import rules
from ...school.logs import Event

TOKENS = 100
#: The solver's work on one stall, which the server does a little at a time.
MOST_WORK = 5_000_000


@dataclass
class Stall:
    """A game as it was entered. Classmates see nothing of it unless it is "open"."""

    number: int
    owner: int
    #: It is empty if its owner has been erased.
    code: str
    standing: Literal["waiting", "open", "closed", "broken", "replaced"] = "waiting"
    #: Why it is broken.
    fault: str = ""
    takings: Any = 0
    #: The takings after each play.
    totals: list[float] = field(default_factory=list)

    @cached_property
    def game(self) -> WorkshopGame:
        """Its rules of play."""
        return WorkshopGame(from_link(self.code))

    @cached_property
    def study(self) -> Study:
        """Its worth."""
        return Study(self.game.model, MOST_WORK)

    @cached_property
    def rules(self) -> Markup:
        """Its sentences, which hold every word that its owner wrote but its name."""
        return rules(self.game.model)

    @property
    def stake(self) -> Any:
        """What a visitor must have. Of two players, the loser pays the winner 1."""
        return getattr(self.game.model.game, "price", 1)


@dataclass
class Visitor:
    """A learner, as a player of others' games."""

    tokens: Any = TOKENS
    plays: int = 0
    presses: int = 0
    entries: int = 0
    at: Stall | None = None
    #: Those of the play in hand, or of the last. Tokens change hands when it ends.
    events: list[Any] = field(default_factory=list)
    is_playing: bool = False


@dataclass
class Ground:
    """Each owner has one stall, their latest."""

    stalls: dict[int, Stall] = field(default_factory=dict)
    visitors: dict[int, Visitor] = field(default_factory=dict)
    entries: int = 0
    is_revealed: bool = False

    def numbered(self, number: object) -> Stall | None:
        """The stall with this number, unless it has been replaced."""
        return next((each for each in self.stalls.values() if each.number == number), None)

    def apply(self, event: Event) -> None:
        """Take in an event."""
        match event:
            case ["enter", int(player), str(code)]:
                if old := self.stalls.pop(player, None):
                    self._shut(old, "replaced")
                self.entries += 1
                self.stalls[player] = Stall(self.entries, player, code)
                self.visitors.setdefault(player, Visitor()).entries += 1
            case ["pass", int(number)] if stall := self.numbered(number):
                stall.standing = "open"
            case ["close", int(number)] if stall := self.numbered(number):
                self._shut(stall, "closed")
            case ["break", int(number), str(why)] if stall := self.numbered(number):
                self._shut(stall, "broken")
                stall.fault = why
            case ["visit", int(player), int() | None as number]:
                own = self._pressed(player)
                own.at, own.events, own.is_playing = self.numbered(number), [], False
            case ["play", int(player), list(events), None | [int(), int()] as gain]:
                self._play(self._pressed(player), events, None if gain is None else Fraction(*gain))
            case ["reveal"]:
                self.is_revealed = True
            case _:
                raise UserError("That can't happen at a fair.")

    def _pressed(self, player: int) -> Visitor:
        own = self.visitors.setdefault(player, Visitor())
        own.presses += 1
        return own

    def _play(self, own: Visitor, events: list[Any], gain: Fraction | None) -> None:
        if not own.at:
            raise UserError("Nobody can play away from a stall.")
        own.events = [*own.events, *events] if own.is_playing else events
        own.is_playing = gain is None
        if gain is not None:
            own.tokens, own.plays = own.tokens + gain, own.plays + 1
            own.at.takings -= gain
            own.at.totals.append(float(own.at.takings))

    def _shut(self, stall: Stall, standing: Any) -> None:
        stall.standing = standing
        for own in self.visitors.values():
            if own.at is stall:
                own.at, own.events, own.is_playing = None, [], False
