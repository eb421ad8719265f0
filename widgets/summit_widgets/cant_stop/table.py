"""The game of Can't Stop, ready to play."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ipywidgets import Box, Widget

from summit_odds.cant_stop import CantStop, Position
from summit_odds.cant_stop.bots import RIVAL_NAMES
from summit_odds.cant_stop.state import State
from summit_odds.exercises import Worded
from summit_odds.models.ready_made import of_bust
from summit_odds.play import Bot, Match, Player, dumps, loads

from ..base.controls import button, show, switch
from ..base.kept import Kept
from ..table import Table
from ..table.own_bots import OwnBots
from .bust import last_bust
from .chance_panel import ChancePanel
from .coach_panel import CoachPanel
from .review_panel import ReviewPanel
from .screen import CantStopScreen
from .surface import MountainSurface

YOU_AND_A_RIVAL = (Player("You"), Player(RIVAL_NAMES["Rule of 28"], bot="Rule of 28"))


class CantStopTable(Table[State]):
    """Can't Stop for one to four climbers, with the exact odds of a bust.

    `position` starts the first climber part of the way up. `odds=None` leaves the odds out
    altogether, switch and tips too, for a lesson that asks for a prediction first.

    The full table, with odds, also offers the coach and a review of each finished game. On any
    other, `coach=True` or `False` adds the coach's switch, on or off, with that for win chances.
    `review=True` adds the review.

    `bots={"Mine": bot}` offers your own bots a seat, and unless `players` says otherwise you play
    the first. The game is kept under their names, so it carries on when the cell is run again.
    """

    surface_type = MountainSurface
    what_if = of_bust()
    odds_label = Worded("Show bust odds", id="Show bust odds")
    rival_names = RIVAL_NAMES
    children: Sequence[Widget]

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        position: Position | None = None,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
        coach: bool | None = None,
        review: bool | None = None,
        bots: Mapping[str, Bot] | None = None,
    ) -> None:
        own = OwnBots(CantStop, bots)
        self._kind, players, key = own.kind, own.players(players, YOU_AND_A_RIVAL), own.key(key)
        game = self._kind(len(players), position or Position())
        is_full = odds is not None and not compact
        self.coach = switch("Ask the coach", bool(coach), self._coach_and_review)
        self.advice = CoachPanel() if is_full or coach is not None else None
        self.win_chances = switch("Win chances", False, self._coach_and_review)
        self.chances = ChancePanel() if self.advice else None
        self._review_button = button("Review", self._open_review)
        offers_review = is_full if review is None else review
        self.review = ReviewPanel(self._replay, self._review_button) if offers_review else None
        self._reviewed = Kept(
            key and f"reviewed:{key}", "reviewed game", partial(loads, game=self._kind), dumps
        )
        self._stage = Box(_dom_classes=("cs-stage",))
        super().__init__(
            Match(game, players, seed),
            odds,
            key,
            compact,
            tools=[self._review_button] if self.review else [],
            switches={"Ask the coach": self.coach, "Win chances": self.win_chances}
            if self.advice
            else {},
        )
        self._make_room()
        if self.review:
            self._reviewed.follow(self._coach_and_review)

    def game_for(self, seats: int) -> CantStop:
        return self._kind(seats)

    def screen(self) -> CantStopScreen:
        return CantStopScreen(
            **self.showing(), offers_review=bool(self.review), has_bars=not self.is_compact
        )

    def refresh(self, new_step: bool = True) -> None:
        super().refresh(new_step)
        self._coach_and_review()

    def begin(self, match: Match[State]) -> None:
        if self.review:
            self.review.close_review()
        super().begin(match)

    def rematch(self) -> Match[State]:
        # A bot that gave up its seat for a replay takes it back.
        players, reviewed = self.match.players, self._reviewed.value
        if reviewed and [each.name for each in reviewed.players] == [each.name for each in players]:
            players = reviewed.players
        return Match(self.match.game, players)

    def act(self, action: str, value: Any) -> None:
        if action == "review":
            self._open_review()

    def _is_watched(self) -> bool:
        # However fast the bots are, they wait while a person's bust is on the table.
        bust = last_bust(self.match.steps)
        is_held = bust is not None and not self.match.players[bust.state.seat].bot
        return is_held or super()._is_watched()

    def _coach_and_review(self) -> None:
        if self.advice:
            seen = self.match.seen_by()
            has_rivals = len(seen.players) > 1
            chances = self.chances if self.win_chances.value and has_rivals else None
            advice = self.advice if self.coach.value else None
            self._stage.children = [part for part in (chances, self.surface, advice) if part]
            (self._stage.add_class if advice else self._stage.remove_class)("cs-coached")
            show(self.win_chances, has_rivals)
            if chances:
                chances.consider(seen)
            if advice:
                advice.consider(seen)
        show(self._review_button, self._reviewable() is not None)

    def _make_room(self) -> None:
        """Put the coach and the review straight after the board. The styles keep them in sight."""
        children = list(self.children)
        place = children.index(self.surface)
        if self.advice:
            children[place] = self._stage
        if self.review:
            children.insert(place + 1, self.review)
        self.children = children

    def _reviewable(self) -> Match[State] | None:
        """The game on the table if it is over, or else the last one reviewed."""
        if self.review and self.match.state.phase == "over":
            return self.match
        return self._reviewed.value

    def _open_review(self) -> None:
        if self.review and (match := self._reviewable()):
            self._reviewed.save(match.replay(len(match.steps)))
            self.review.open_review(match)

    def _replay(self, match: Match[State]) -> None:
        # Whoever made the decision, it is now a person's to make.
        players, seat = list(match.players), match.state.seat
        players[seat] = Player(players[seat].name)
        match.players = tuple(players)
        self.begin(match)
        self.coach.value = True
