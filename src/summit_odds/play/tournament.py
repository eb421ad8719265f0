"""Every bot against every other, in any game, with the seats rotated."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from math import comb
from typing import Any, NamedTuple, TypeAlias

from .._checks import quoted, true_or_false, whole_number
from ..errors import UserError
from ..probability import Estimate, percent
from .faults import BotError
from .game import Bot, Finished, Game
from .match import LARGEST_SEED
from .progress import Progress, finish
from .records import Row, check_rows, tidy
from .seen import Player
from .simulation import play_out, stream

MOST_BOTS = 60
MOST_TABLES = 100_000
MOST_GAMES = 100_000
MOST_RECORDED = 2_000_000

#: Plays one game from a seed, with the named bots seated in order, and gives the winning seats.
Referee: TypeAlias = Callable[[Any, Mapping[str, Bot], str], tuple[int, ...]]
#: How a game ended: the bots in seat order, and the winning seats.
Ending: TypeAlias = tuple[tuple[str, ...], tuple[int, ...]]


class Forfeits(NamedTuple):
    """How many games a bot has forfeited, with the number, rivals and cause of the first."""

    games: int
    first: int
    rivals: tuple[str, ...]
    reason: str

    def __str__(self) -> str:
        against = f", against {' and '.join(self.rivals)}" if self.rivals else ""
        return f"First in game {self.first:,}{against}. {self.reason}"


def winners(game: Game[Any], seated: Mapping[str, Bot], seed: str) -> tuple[int, ...]:
    """The referee that suits every game."""
    end = game.pending(play_out(game, list(seated.values()), seed, list(seated)))
    assert isinstance(end, Finished)
    return end.winners


class Tournament:
    """Each table of bots that fills the game's seats plays `games` games, all with fresh dice.

    A draw decides who starts, and then the seats rotate. The tables take turns, so the results
    are fair to read at any moment. A shared win counts for everyone who shares it.

    A bot that raises or moves illegally ends the run. With `forfeit`, it loses that one game,
    the rest of its table win it, and play goes on.
    """

    def __init__(
        self,
        game: Game[Any],
        bots: Mapping[str, Bot],
        games: int = 100,
        seed: int | None = None,
        referee: Referee = winners,
        *,
        forfeit: bool = False,
    ) -> None:
        if not isinstance(game, Game):
            raise UserError(f"Give a game first, such as CantStop(), not {quoted(game)}.")
        self.game, self.bots, self._referee = game, checked_bots(bots), referee
        if not game.seats <= len(bots) <= MOST_BOTS:
            raise UserError(f"Choose from {game.seats} to {MOST_BOTS} bots, not {len(bots)}.")
        if comb(len(bots), game.seats) > MOST_TABLES:
            raise UserError(
                f"{len(bots)} bots make over {MOST_TABLES:,} tables of {game.seats}. "
                "Choose fewer bots, or fewer seats."
            )
        self._may_forfeit = true_or_false(forfeit, "forfeit")
        self._tables = list(combinations(bots, game.seats))
        self.total = len(self._tables) * whole_number(games, "The number of games", 1, MOST_GAMES)
        self.seed = chosen_seed(seed)
        self._draw = stream(self.seed, 0).randrange(game.seats)
        self.resume([])

    def steps(self) -> Iterator[float]:
        """Play the games that are left, giving the share done after each. Stop at any time."""
        while self.played < self.total:
            names, seed = self.fixture(self.played)
            seated = {name: self.bots[name] for name in names}
            try:
                won = self._referee(self.game, seated, seed)
            except BotError as error:
                if not self._may_forfeit:
                    raise
                won = self._forfeit(names, error)
            self.score(won)
            yield self.played / self.total

    def fixture(self, number: int) -> tuple[tuple[str, ...], str]:
        """The bots of a game, in seat order, and its seed. Games count from 0."""
        lap, place = divmod(number, len(self._tables))
        table, first = self._tables[place], (lap + place + self._draw) % self.game.seats
        return table[first:] + table[:first], f"{self.seed}/game {number}"

    def score(self, won: tuple[int, ...]) -> None:
        """Count the next game as won by these seats."""
        ending = self.fixture(self.played)[0], won
        self._count(ending, 1)
        self._order.append(self._endings.setdefault(ending, ending))

    def run(self, progress: Progress = True) -> "Tournament":
        """Play to the end. After an interrupt, the results so far stand and `run` carries on."""
        finish(self.steps(), progress)
        return self

    @property
    def results(self) -> list[tuple[tuple[str, ...], tuple[int, ...], int]]:
        """Each way that games have ended: the bots in seat order, the winning seats, how often."""
        return [(names, won, count) for (names, won), count in self._results.items()]

    def resume(
        self,
        results: Iterable[tuple[tuple[str, ...], tuple[int, ...], int]],
        forfeits: Mapping[str, Forfeits] | None = None,
    ) -> None:
        """Carry on from the `results` and `forfeits` of one with the same bots and seed."""
        self.played = 0
        #: The bots that have forfeited.
        self.forfeits = {name: Forfeits(*lost) for name, lost in (forfeits or {}).items()}
        self._results: Counter[Ending] = Counter()
        #: By a bot and a rival, or None for any rival.
        self._wins: Counter[tuple[str, str | None]] = Counter()
        self._games: Counter[tuple[str, str | None]] = Counter()
        #: The games played here, in order. They share one copy of each ending, to stay small.
        self._order: list[Ending] = []
        self._endings: dict[Ending, Ending] = {}
        self._forfeited_by: dict[int, str] = {}
        for names, won, count in results:
            self._count((names, won), count)
        self._resumed = self._results.copy()

    def records(self) -> list[Row]:
        """A row for each game, for `pandas.DataFrame`.

        `resume` is given only counts, so earlier games have no number and no `forfeited_by`.
        """
        check_rows(self.played, MOST_RECORDED)
        numbered = enumerate(self._order, start=self._resumed.total() + 1)
        games = [*((None, ending) for ending in self._resumed.elements()), *numbered]
        return tidy(
            {
                "game": number,
                **{f"seat_{seat}": name for seat, name in enumerate(names, start=1)},
                "winner": " and ".join(names[seat] for seat in won) or None,
                "forfeited_by": self._forfeited_by.get(number or 0),
            }
            for number, (names, won) in games
        )

    def record(self, name: str, against: str | None = None) -> tuple[int, int]:
        """A bot's wins and games: all of them, or those with one rival at the table."""
        for bot in (name, against):
            if bot is not None and bot not in list(self.bots):
                raise UserError(f"No bot is called {quoted(bot)}. Try: {', '.join(self.bots)}.")
        return self._wins[name, against], self._games[name, against]

    def standings(self) -> dict[str, Estimate]:
        """The share of its games that each bot has won, best first. Those yet to play are out."""
        records = {name: self.record(name) for name in self.bots}
        shares = {name: Estimate.of_chance(*rec) for name, rec in records.items() if rec[1]}
        return dict(sorted(shares.items(), key=lambda item: -item[1].value))

    def seat_wins(self, seat: int) -> int:
        """The games won from a seat, whoever sat there. Seats count from 0."""
        return sum(count for (_, won), count in self._results.items() if seat in won)

    def _count(self, ending: Ending, games: int) -> None:
        names, won = ending
        self._results[ending] += games
        for seat, name in enumerate(names):
            for rival in (None, *names):
                self._games[name, rival] += games
                self._wins[name, rival] += games if seat in won else 0
        self.played += games

    def _forfeit(self, names: tuple[str, ...], error: BotError) -> tuple[int, ...]:
        """Note who was to blame for the game in hand, and give the seats that win it."""
        number, blamed = self.played + 1, [names[seat] for seat in error.seats]
        self._forfeited_by[number] = " and ".join(blamed)
        for name in blamed:
            rivals = tuple(rival for rival in names if rival != name)
            so_far = self.forfeits.get(name, Forfeits(0, number, rivals, str(error)))
            self.forfeits[name] = so_far._replace(games=so_far.games + 1)
        return tuple(seat for seat in range(len(names)) if seat not in error.seats)

    def __repr__(self) -> str:
        lines = [
            f"{name}: won {percent(share.value)} of {share.trials:,} "
            f"(95% interval {percent(share.low)} to {percent(share.high)})"
            for name, share in self.standings().items()
        ]
        lines += [
            f"{name} forfeited {lost.games:,} of {self.record(name)[1]:,}. {lost}"
            for name, lost in self.forfeits.items()
        ]
        head = f"{self.game.title}: {self.played:,} of {self.total:,} simulated games played"
        return "\n".join([head, *lines])


def chosen_seed(seed: int | None) -> int:
    """The seed, or for None a fresh one."""
    fresh = secrets.randbelow(LARGEST_SEED)
    return whole_number(fresh if seed is None else seed, "The seed", 0, LARGEST_SEED)


def checked_bots(bots: Any) -> dict[str, Bot]:
    """The bots, if they are functions with names fit to show."""
    if not isinstance(bots, Mapping):
        raise UserError(f'Give the bots by name, as {{"Mine": my_bot}}, not {quoted(bots)}.')
    for name, bot in bots.items():
        Player(name)
        if not callable(bot):
            raise UserError(f"The bot “{name}” must be a function, not {quoted(bot)}.")
    return dict(bots)
