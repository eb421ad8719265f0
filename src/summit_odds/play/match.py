"""One game in progress, driven a step at a time."""

import secrets
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Generic

from .._checks import quoted, whole_number
from ..errors import UserError
from .faults import bots_move
from .game import Chance, Event, Finished, Game, State, Turn
from .records import Row, match_records
from .seen import Player, Seen, Step

LARGEST_SEED = 10**15
MOST_STEPS = 50_000


class NoSuchBot(UserError):
    """A player is a bot that the game doesn't have."""

    def __init__(self, name: str, game: Game[Any]) -> None:
        super().__init__(f"There is no bot called {quoted(name)}. Try: {', '.join(game.bots())}.")
        self.name = name


class Match(Generic[State]):
    """A game, its players and all that has happened so far.

    Each draw is fixed by the seed and by how many draws came before it, so undoing a roll
    does not buy a different one, and a bot's own dithering never disturbs the dice.
    """

    def __init__(
        self, game: Game[State], players: Sequence[Player] | None = None, seed: int | None = None
    ) -> None:
        if players is None:
            players = [Player(f"Climber {seat + 1}") for seat in range(game.seats)]
        if len(players) != game.seats:
            raise UserError(f"This game has {game.seats} seats, but {len(players)} players.")
        for player in players:
            if not isinstance(player, Player):
                raise UserError(f"Give each player as Player('Name'), not {quoted(player)}.")
            if player.bot is not None and player.bot not in list(game.bots()):
                raise NoSuchBot(player.bot, game)
        self.game = game
        self.players = tuple(players)
        if seed is None:
            seed = secrets.randbelow(LARGEST_SEED)
        self.seed = whole_number(seed, "The seed", 0, LARGEST_SEED)
        self._start = game.start()
        self._steps: list[Step[State]] = []

    @property
    def steps(self) -> Sequence[Step[State]]:
        """Everything that has happened, oldest first."""
        return tuple(self._steps)

    @property
    def state(self) -> State:
        """The whole state now, secrets included. Screens and bots use `view`."""
        return self._steps[-1].after if self._steps else self._start

    @property
    def pending(self) -> Chance | Turn | Finished:
        """What the match is waiting for."""
        return self.game.pending(self.state)

    @property
    def mover(self) -> Player | None:
        """The player whose move it is, if it is anyone's."""
        pending = self.pending
        return self.players[pending.seat] if isinstance(pending, Turn) else None

    def view(self, seat: int | None = None) -> Any:
        """What a seat may see now, or with None an onlooker."""
        return self.game.view(self.state, seat)

    def seen_by(self, seat: int | None = None) -> Seen[Any]:
        """The whole match as a seat may see it, or with None a screen that everyone shares."""
        steps = self.steps
        if self.game.has_secrets:
            view = partial(self.game.view, seat=seat)
            steps = [Step(step.seat, None, view(step.before), view(step.after)) for step in steps]
        now, movers = self.view(seat), tuple(self.game.movers(self.state))
        return Seen(self.game, self.players, seat, now, steps, self.pending, self.moves(), movers)

    def records(self) -> list[Row]:
        """A row for each move, roll and draw, for `pandas.DataFrame`. It holds no secret."""
        return match_records(self.seen_by())

    def moves(self) -> Sequence[Event]:
        """The legal moves; none unless a turn is pending."""
        return self.game.moves(self.state) if self.mover else ()

    def play(self, event: Event) -> None:
        """Make a move, or when chance is pending supply its outcome (real dice, say)."""
        pending, before = self.pending, self.state
        if isinstance(pending, Finished):
            raise UserError("The game is over. Undo, or start a new one.")
        if len(self._steps) >= MOST_STEPS:
            raise UserError(f"A game can't run past {MOST_STEPS:,} steps. Start a new one.")
        if isinstance(pending, Turn):
            seat, event = pending.seat, self.game.checked(before, event)
        else:
            seat, event = None, pending.checked(event)
        self._steps.append(Step(seat, event, before, self.game.apply(before, event)))

    def advance(self) -> bool:
        """Let chance or a bot take one step. False if a person must move, or it is over."""
        pending = self.pending
        if isinstance(pending, Chance):
            self.play(pending.sample(self._stream(None)))
            return True
        if isinstance(pending, Turn) and (name := self.players[pending.seat].bot):
            bot, rng = self.game.bots()[name], self._stream(pending.seat)
            self.play(bots_move(self.game, self.state, pending.seat, bot, rng, name))
            return True
        return False

    def run(self) -> None:
        """Advance until a person must move, or the game is over."""
        while self.advance():
            pass

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a move yet."""
        return self._last_choice() is not None

    def undo(self) -> None:
        """Take back the last move that a person made, and all that followed from it."""
        index = self._last_choice()
        if index is None:
            raise UserError("There is no move to undo yet.")
        del self._steps[index:]

    def replay(self, steps: int) -> "Match[State]":
        """A separate match, as this one stood after that many steps."""
        steps = whole_number(steps, "The number of steps", 0, len(self._steps))
        match = Match(self.game, self.players, self.seed)
        match._steps = self._steps[:steps]
        return match

    def _last_choice(self) -> int | None:
        for index in reversed(range(len(self._steps))):
            seat = self._steps[index].seat
            if seat is not None and self.players[seat].bot is None:
                return index
        return None

    def _stream(self, seat: int | None) -> Random:
        draws = sum(step.seat == seat for step in self._steps)
        return Random(f"{self.seed}/{seat}/{draws}")

    def __repr__(self) -> str:
        names = ", ".join(player.name for player in self.players)
        return f"<Match of {self.game.title}: {names}; {len(self._steps)} steps>"
