"""A class's tables as their log leaves them: who sits where, and each table's match."""

from dataclasses import dataclass, field
from typing import Any

from ...errors import UserError
from ...play import Chance, Event, Finished
from ...play.saves import frozen
from ...play.shared import SharedMatch
from .calibration import Calibration
from .games import TableGame


@dataclass
class Seat:
    """A player's place, or with no player a bot's."""

    player: int | None = None
    is_handed_over: bool = False
    #: Which game they are ready for, or None until they are.
    wants_short: bool | None = None
    odds: bool = True


@dataclass
class Party:
    """Some seats, and the latest game that was played at them."""

    number: int
    seats: list[Seat]
    #: Grows whenever the game moves on, and is never the same at two tables.
    step: int
    #: Grows with every event here, even a sealed move.
    changes: int = 0
    match: SharedMatch[Any] | None = None
    is_short: bool = False
    last_mover: int | None = None
    #: A person's move whose luck is still to come, and the state that they chose it in.
    risked: tuple[Any, Event] | None = None

    @property
    def is_playing(self) -> bool:
        """Whether a game has begun and is not over."""
        return self.match is not None and not isinstance(self.match.pending, Finished)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have a move to make."""
        return self.match.waiting_for if self.match else ()


@dataclass
class Seating:
    """Every table, and how the risks that people ran at them turned out."""

    game: TableGame
    size: int
    tables: list[Party] = field(default_factory=list)
    calibration: Calibration = field(default_factory=Calibration)
    hand_overs: int = 0
    _events: int = 0

    def place_of(self, player: int) -> tuple[Party, int] | None:
        """A player's table and seat, if they have one."""
        for table in self.tables:
            for number, seat in enumerate(table.seats):
                if seat.player == player:
                    return table, number
        return None

    def apply(self, event: list[Any]) -> None:
        """Take in an event: its kind, its table's number, and then what it says."""
        kind, number, *said = frozen(event)
        self._events += 1
        if kind == "sit" and number == len(self.tables):
            self.tables.append(Party(number, [Seat() for _ in range(self.size)], self._events))
        table = self.tables[number]
        table.changes += 1
        match kind, *said:
            case "sit", seat, player:
                table.seats[seat] = Seat(player)
                if all(each.player is None for each in table.seats):
                    table.match = None
            case "hand over", seat, is_handed_over:
                table.seats[seat].is_handed_over = is_handed_over
                self.hand_overs += 1
            case "ready", seat, wants_short:
                table.seats[seat].wants_short = wants_short
                table.seats[seat].is_handed_over = False
            case "odds", seat, odds:
                table.seats[seat].odds = odds
            case "begin", is_short, settings:
                table.match = SharedMatch(self.game.full(self.size).from_settings(settings))
                table.is_short, table.step, table.last_mover = is_short, self._events, None
                for each in table.seats:
                    each.wants_short = None
            case "move", seat, move, is_persons if table.match and seat in table.waiting_for:
                before, step = table.match.facing(seat), table.match.step
                table.match.choose(seat, table.match.checked(seat, move))
                # Moves that are opened together share their luck, so only the first is counted.
                if is_persons and table.risked is None:
                    table.risked = before, move
                if table.match.step > step:
                    table.last_mover = seat
                    self._moved_on(table, table.match)
            case "luck", outcome if table.match and isinstance(table.match.pending, Chance):
                table.match.draw(outcome)
                self._moved_on(table, table.match)
            case _:
                raise UserError("That can't happen at this table.")

    def _moved_on(self, table: Party, match: SharedMatch[Any]) -> None:
        table.step = self._events
        if table.risked and not isinstance(match.pending, Chance):
            if risk := self.game.risk(match.game, *table.risked, match.state):
                self.calibration.add(*risk)
            table.risked = None
