"""A match whose players each have a device of their own, and are not trusted with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from .game import Chance, Event, Finished, Game, State, Turn
from .match import Match
from .seen import Player, Seen


class SharedMatch(Generic[State]):
    """It has no undo and draws no luck: its host supplies each outcome, so there is no seed.

    Seats that move at the same time choose in any order, and nothing happens until all have.
    """

    def __init__(self, game: Game[State]) -> None:
        self.game = game
        self._match = Match(game)
        self._chosen: dict[int, Event] = {}

    @property
    def state(self) -> State:
        """The whole state, secrets included."""
        return self._match.state

    @property
    def pending(self) -> Chance | Turn | Finished:
        """What the match is waiting for."""
        return self._match.pending

    @property
    def step(self) -> int:
        """How much has happened. A move that is still sealed doesn't count."""
        return len(self._match.steps)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have a move to make."""
        return tuple(seat for seat in self.game.movers(self.state) if seat not in self._chosen)

    def facing(self, seat: int) -> State:
        """The state that a seat chooses in."""
        return self.game.movers(self.state).get(seat, self.state)

    def checked(self, seat: int, move: Event) -> Event:
        """The move as the game lists it, if this seat may make it now."""
        state = self.game.movers(self.state)[seat]
        move = self.game.listed(state, move)
        self.game.checked(state, move)
        return move

    def choose(self, seat: int, move: Event) -> None:
        """Make a `checked` move, or keep it sealed until the others are in."""
        self._chosen[seat] = move
        if not self.waiting_for:
            chosen, self._chosen = self._chosen, {}
            for mover in sorted(chosen):
                self._match.play(chosen[mover])

    def draw(self, outcome: Event) -> None:
        """Supply the luck that is pending."""
        self._match.play(outcome)

    def seen_by(self, seat: int, players: Sequence[Player]) -> Seen[Any]:
        """The match as a seat may see it, with these names round the table."""
        seen, state, waiting = self._match.seen_by(seat), self.facing(seat), self.waiting_for
        if not waiting:
            return replace(seen, players=players)
        return replace(
            seen,
            players=players,
            state=self.game.view(state, seat),
            pending=Turn(seat if seat in waiting else waiting[0]),
            legal=self.game.moves(state),
            waiting_for=waiting,
        )
