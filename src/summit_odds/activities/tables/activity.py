"""Tables across devices: the server owns each match and its dice, and a page only presses."""

import asyncio
import json
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from random import Random, SystemRandom
from typing import Any, ClassVar

from ...errors import UserError
from ...play import Chance, Player
from ...play.saves import frozen
from ...school.logs import Event, Log
from ..activity import GONE, Activity, Stage, Viewer
from .boards import Boards
from .games import GAMES
from .seating import Party, Seat, Seating

#: Ticks before a bot moves. It begins a turn more slowly, so that the last one's end can be read.
BOT_STEP, BOT_TURN = 4, 10
LONGEST_VALUE = 500


@dataclass
class Thought:
    """A bot's move in the making."""

    move: "asyncio.Future[Any]"
    ticks_left: int


class Tables(Activity[Seating]):
    """A game at each table. Bots play the seats that are empty, or handed over to them."""

    kind, title = "tables", "Tables"
    games = GAMES
    sizes = range(2, 5)
    #: Each roll comes fresh from the operating system, so there is no seed to learn.
    luck: ClassVar[Random] = SystemRandom()

    def __init__(self, stage: Stage, log: Log) -> None:
        super().__init__(stage, log)
        self.game, self.settings = self.state.game, log.settings
        self._boards = Boards(stage.helpers["painter"], lambda player: self._redraw([player]))
        #: By the table's step and the seat, so one that the game has overtaken is never played.
        self._thoughts: dict[tuple[int, int], Thought] = {}
        self._reading_info: set[int] = set()
        self._switches: dict[int, dict[str, Any]] = {}

    @classmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        game, size = str(form.get("game")), str(form.get("size"))
        if game not in GAMES:
            raise UserError("Choose a game from the list.")
        if size not in map(str, cls.sizes):
            raise UserError("A table has two, three or four seats.")
        usual, strongest = GAMES[game].bots
        return {
            "game": game,
            "size": int(size),
            "bot": strongest if form.get("strongest") else usual,
            **{name: bool(form.get(name)) for name in ("pick", "short", "no_odds")},
        }

    def start(self) -> Seating:
        return Seating(GAMES[self.log.settings["game"]], self.log.settings["size"])

    def apply(self, state: Seating, event: Event) -> Seating:
        state.apply(event)
        return state

    @property
    def replacing(self) -> str:
        is_playing = any(table.is_playing for table in self.state.tables)
        return "Start new tables? The games at the last ones will end." if is_playing else ""

    def step(self, viewer: Viewer) -> int:
        if viewer.is_teacher:
            return self.state.hand_overs
        player = self._player(viewer)
        if not (place := self.state.place_of(player)):
            return 0
        if not place[0].is_playing:
            return place[0].step
        board = self._boards.latest.get(player)
        return board.step if board else 0

    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        if len(json.dumps(value)) > LONGEST_VALUE:
            raise UserError("That is too long to be a move.")
        if viewer.learner is None:
            self._teachers_press(action, value)
        elif place := self.state.place_of(self._player(viewer)):
            self._players_press(viewer, *place, action, frozen(value))
        elif action == "sit" and self.settings["pick"]:
            self._pick(self.enrol([viewer.learner.id])[0], value)

    def draw(self, viewer: Viewer) -> str:
        names = self.names(viewer)
        about = {"tables": self, "names": names, "away": self.away}
        if viewer.is_teacher:
            return viewer.render("tables/teacher", **about)
        player = self._player(viewer)
        if not (place := self.state.place_of(player)):
            return viewer.render("tables/pick", **about)
        table, seat = place
        self._want_board(player, table, seat, names)
        board = self._boards.latest.get(player) if table.match else None
        return viewer.render("tables/seat", table=table, mine=seat, board=board, **about)

    def styles(self, viewer: Viewer) -> str:
        board = self._boards.latest.get(self._player(viewer))
        return super().styles(viewer) + (board.styles if board else "")

    def tick(self) -> None:
        if self.is_showing and not self.settings["pick"]:
            self._deal()
        members = self.members
        for table in self.state.tables:
            self._get_on(table, members)
        self._play_bots(members)

    def is_bots(self, seat: Seat, members: Collection[int]) -> bool:
        """Whether a bot plays a seat. `members` are the players who are still in the class."""
        return seat.is_handed_over or seat.player not in members

    def free_seats(self, table: Party, members: Collection[int]) -> list[int]:
        """The seats that a newcomer may take over, even in the middle of a game."""
        return [number for number, seat in enumerate(table.seats) if seat.player not in members]

    def _player(self, viewer: Viewer) -> int:
        """The viewer's number as a player, or one that nobody has."""
        player = self.player(viewer)
        return -1 if player is None else player

    def _teachers_press(self, action: str, value: Any) -> None:
        tables = dict(enumerate(self.state.tables))
        match action, value:
            case "hand over", [int(player), bool(to_bot)] if place := self.state.place_of(player):
                self._record(place[0], ["hand over", place[0].number, place[1], to_bot])
            case "begin", [int(number), int(step)] if number in tables:
                if tables[number].step == step and not tables[number].is_playing:
                    self._begin(tables[number])
            case _:
                raise UserError(GONE)

    def _players_press(
        self, viewer: Viewer, table: Party, seat: int, action: str, value: Any
    ) -> None:
        player, number = self._player(viewer), table.number
        match action:
            case "info" if value:
                self._reading_info.add(player)
            case "info":
                self._reading_info.discard(player)
            case _ if action in self.game.switches:
                if type(value) is int and value in self.game.switches[action]:
                    self._switches.setdefault(player, {})[action] = value
            case "odds":
                self._record(table, ["odds", number, seat, bool(value)])
            case "take back":
                self._record(table, ["hand over", number, seat, False])
            case "ready" | "again" | "leave" if table.is_playing:
                pass
            case "ready" | "again":
                wants_short = table.is_short if action == "again" else bool(value)
                self._record(table, ["ready", number, seat, wants_short])
            case "leave" if self.settings["pick"]:
                self._record(table, ["sit", number, seat, None])
                self._boards.latest.pop(player, None)
            case _ if table.match and self.step(viewer) == self._due(table, seat) != 0:
                # A form sends its name and its text, which together are the move.
                move = table.match.checked(seat, value if action == "move" else (action, value))
                self._record(table, ["move", number, seat, move, True])
        self._get_on(table, self.members)

    def _due(self, table: Party, seat: int) -> int:
        """The step of a person's move, or 0 if they have none. Others' moves don't change that."""
        is_theirs = seat in table.waiting_for and not table.seats[seat].is_handed_over
        return table.step if is_theirs else 0

    def _pick(self, player: int, number: Any) -> None:
        """Seat a player at the table with this number, or with None at one of their own."""
        members, tables = self.members, self.state.tables
        free = [self.free_seats(table, members) for table in tables]
        free.append(list(range(self.state.size)))
        if number is None:
            number = [len(seats) for seats in free].index(self.state.size)
        elif type(number) is not int or not 0 <= number < len(tables):
            raise UserError(GONE)
        if not free[number]:
            raise UserError("That table has just filled up. Pick another.")
        self.record(["sit", number, free[number][0], player])

    def _deal(self) -> None:
        """Newcomers take over from bots, and any left over are shared evenly among new tables."""
        players, members, tables = self.players, self.members, self.state.tables
        seated = {seat.player for table in tables for seat in table.seats}
        arrivals = [each for each in self.here if players.get(each, -1) not in seated]
        if not arrivals:
            return
        self.luck.shuffle(arrivals)
        places = sorted(
            ((table.number, seat) for table in tables for seat in self.free_seats(table, members)),
            key=lambda place: place[1],
        )
        new = ceil((len(arrivals) - len(places)) / self.state.size)
        places += [(len(tables) + n, seat) for seat in range(self.state.size) for n in range(new)]
        dealt = zip(places, self.enrol(arrivals), strict=False)
        self.record(*(["sit", *place, player] for place, player in dealt))

    def _get_on(self, table: Party, members: Collection[int]) -> None:
        """Begin once every person is ready, and draw any luck that is owed."""
        people = [seat for seat in table.seats if not self.is_bots(seat, members)]
        if people and not table.is_playing and all(s.wants_short is not None for s in people):
            self._begin(table)
        while table.match and isinstance(pending := table.match.pending, Chance):
            self._record(table, ["luck", table.number, pending.sample(self.luck)])

    def _begin(self, table: Party) -> None:
        is_asked = self.settings["short"] or any(seat.wants_short for seat in table.seats)
        form = self.game.short if is_asked and self.game.short else self.game.full
        settings = form(self.state.size).settings()
        self._record(table, ["begin", table.number, form is self.game.short, settings])

    def _play_bots(self, members: Collection[int]) -> None:
        due = {
            (table.step, seat): table
            for table in self.state.tables
            for seat in table.waiting_for
            if self.is_bots(table.seats[seat], members)
        }
        self._thoughts = {
            key: self._thoughts.get(key) or self._think(table, key[1]) for key, table in due.items()
        }
        for (step, seat), table in due.items():
            thought = self._thoughts[step, seat]
            thought.ticks_left -= 1
            if thought.ticks_left <= 0 and thought.move.done():
                del self._thoughts[step, seat]
                if (move := thought.move.result()) is not None:
                    self._record(table, ["move", table.number, seat, move, False])
                    self._get_on(table, members)

    def _think(self, table: Party, seat: int) -> Thought:
        assert table.match
        game, state = table.match.game, table.match.facing(seat)
        about = game, self.settings["bot"], game.view(state, seat), game.moves(state)
        move = asyncio.ensure_future(self.stage.helpers["thinker"].call("think", *about))
        return Thought(move, BOT_STEP if table.last_mover == seat else BOT_TURN)

    def _want_board(self, player: int, table: Party, mine: int, names: dict[int, str]) -> None:
        match = table.match
        if match is None or isinstance(match.pending, Chance):
            return
        players = []
        for number, seat in enumerate(table.seats):
            if seat.player not in names:
                players.append(Player(f"Bot {number + 1}", self.settings["bot"]))
            elif seat.is_handed_over:
                players.append(Player(f"{names[seat.player]} (bot)", self.settings["bot"]))
            else:
                players.append(Player("You" if number == mine else names[seat.player]))
        odds = table.seats[mine].odds and not self.settings["no_odds"]
        switches = self._switches.get(player, {}) | {"odds": odds}
        has_info = player in self._reading_info
        self._boards.want(
            player,
            (table.number, table.changes, *players, *switches.items(), has_info),
            self._due(table, mine),
            lambda: (match.seen_by(mine, players), switches, has_info),
        )

    def _record(self, table: Party, *events: Event) -> None:
        self.record(*events)
        # Those who only watch have no new step to be redrawn for.
        asyncio.get_running_loop().call_soon(self._redraw, [seat.player for seat in table.seats])

    def _redraw(self, players: Collection[int | None]) -> None:
        self.stage.redraw({who for who, player in self.players.items() if player in players})
