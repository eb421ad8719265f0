"""The New game form: who plays, and with what seed."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ipywidgets import Dropdown, VBox, Widget

from summit_odds.errors import UserError
from summit_odds.play import Match, Player
from summit_odds.play.typed import typed_seed

from ..base.controls import Html, Notice, button, row, show, text_box, watched
from ..base.markup import heading, marker

PERSON = "A person"


class NewGame(VBox):
    """Starts filled in with the players of the match in hand."""

    def __init__(
        self,
        match: Match[Any],
        seat_counts: range,
        settings: Sequence[Widget],
        start: Callable[[Sequence[Player], int | None], None],
        rival_names: Mapping[str, str],
    ) -> None:
        bots = match.game.bots()
        self._rival_names = {bot: name for bot, name in rival_names.items() if bot in bots}
        kinds = {PERSON: PERSON} | {bot: bot for bot in bots if bot not in rival_names}
        kinds |= {f"{name} ({bot})": bot for bot, name in self._rival_names.items()}
        self.subject = match.game, match.players
        self._start = start
        self._notice = Notice()
        self.count = Dropdown(options=seat_counts, value=match.game.seats, description="Players")
        self.seed = text_box("Seed", placeholder="blank for new luck")
        self.kinds, self.names, self._rows = [], [], []
        for seat in range(seat_counts[-1]):
            player = match.players[seat] if seat < match.game.seats else None
            kind = Dropdown(
                options=kinds,
                value=(player and player.bot) or PERSON,
                description=f"Seat {seat + 1}",
            )
            name = player.name if player and not player.bot else f"Player {seat + 1}"
            self.kinds.append(watched(kind, self._arrange))
            self.names.append(text_box(f"Name {seat + 1}", name))
            self._rows.append(row(Html(marker(seat)), kind, self.names[-1]))
        watched(self.count, self._arrange)
        show(self.count, len(seat_counts) > 1)
        hint = "The same seed gives the same luck every time, which suits a demonstration."
        super().__init__(
            [
                Html(heading("New game", detail=hint)),
                row(self.count, *settings),
                *self._rows,
                row(self.seed, button("Start game", self.submit, "primary", "so-submit")),
                self._notice,
            ],
            _dom_classes=("so-column", "so-form"),
        )
        self._arrange()

    def submit(self) -> None:
        """Start the game, or say what is wrong with the form."""
        with self._notice.catching():
            players: list[Player] = []
            for kind, name in zip(self.kinds[: self.count.value], self.names, strict=False):
                if kind.value == PERSON:
                    players.append(_person(name.value, len(players) + 1))
                else:
                    twins = sum(player.bot == kind.value for player in players)
                    label = self._rival_names.get(kind.value, kind.value)
                    label = f"{label[:20]} ({twins + 1})" if twins else label
                    players.append(Player(label, kind.value))
            _check_names_differ(players)
            self._start(players, typed_seed(self.seed.value))

    def _arrange(self) -> None:
        for seat, line in enumerate(self._rows):
            show(line, seat < self.count.value)
            show(self.names[seat], self.kinds[seat].value == PERSON)


def _person(typed: str, seat: int) -> Player:
    if not (name := " ".join(typed.split())):
        raise UserError(f"Seat {seat} has no name. Type one, or choose a bot for that seat.")
    try:
        return Player(name)
    except UserError as error:
        raise UserError(f"Change the name in seat {seat}. {error}") from None


def _check_names_differ(players: Sequence[Player]) -> None:
    # Only the form checks this: a saved game may already have two players of one name.
    names = [player.name.casefold() for player in players]
    for seat, name in enumerate(names):
        if (first := names.index(name)) != seat:
            raise UserError(
                f"Seats {first + 1} and {seat + 1} are both called “{players[first].name}”. "
                "Give each player a different name."
            )
