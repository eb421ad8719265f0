"""The game of Can't Stop, ready to play."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from ipywidgets import Box, Widget

from summit_odds.cant_stop import CantStop, Position
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.state import ROLL, STOP, State
from summit_odds.play import Match, Player
from summit_odds.probability import describe, percent

from ..base.chart import Chart
from ..base.controls import button, show, switch
from ..base.markup import action, counted, dice, note
from ..table import Table, panel, prompts
from . import story
from .charts import third_guide_chart, triples_chart
from .choices import pairing_rows
from .coach_panel import CoachPanel
from .mountain import mountain
from .review_panel import ReviewPanel
from .surface import MountainSurface

YOU_AND_A_RIVAL = (Player("You"), Player("Rule of 28", bot="Rule of 28"))


class CantStopTable(Table[State]):
    """Can't Stop for one to four climbers, with the exact odds of a bust.

    `position` starts the first climber part of the way up. `odds=None` leaves the odds out
    altogether, switch and tips too, for a lesson that asks for a prediction first.

    The full table, with odds, also offers the coach and a review of each finished game. On any
    other, `coach=True` or `False` adds the coach's switch, on or off, and `review=True` the review.
    """

    surface_type = MountainSurface
    odds_label = "Show bust odds"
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
    ) -> None:
        game = CantStop(len(players), position or Position())
        is_full = odds is not None and not compact
        self.coach = switch("Ask the coach", bool(coach), self.update_below)
        self.advice = CoachPanel() if is_full or coach is not None else None
        self._review_button = button("Review", self._open_review)
        offers_review = is_full if review is None else review
        self.review = ReviewPanel(self._replay, self._review_button) if offers_review else None
        self._seated: WeakKeyDictionary[Match[State], Sequence[Player]] = WeakKeyDictionary()
        self._stage = Box(_dom_classes=("cs-stage",))
        super().__init__(Match(game, players, seed), odds, key, compact)
        self._make_room()

    def game_for(self, seats: int) -> CantStop:
        return CantStop(seats)

    def switches(self) -> Sequence[Widget]:
        return [
            *[self._review_button] * bool(self.review),
            *super().switches(),
            *[self.coach] * bool(self.advice),
        ]

    def update_below(self) -> None:
        if self.advice:
            self._stage.children = (self.surface, *[self.advice] * self.coach.value)
            (self._stage.add_class if self.coach.value else self._stage.remove_class)("cs-coached")
            if self.coach.value:
                self.advice.consider(self.match)
        show(self._review_button, self._reviewable() is not None)
        super().update_below()

    def has_charts(self) -> bool:
        return self.match.state.position.board.sides == 6

    def draw_charts(self, left: Chart, right: Chart) -> None:
        position = self.match.state.position
        taken = position.closed | position.summits
        left.show_for((frozenset(position.guides), taken), lambda: triples_chart(position))
        right.show_for(position, lambda: third_guide_chart(position))

    def begin(self, match: Match[State]) -> None:
        if self.review:
            self.review.close_review()
        super().begin(match)

    def rematch(self) -> Match[State]:
        # A bot that gave up its seat for a replay takes it back.
        return Match(self.match.game, self._seated.get(self.match, self.match.players))

    def prompt(self) -> str | None:
        prompt = super().prompt()
        if self.review and self.match.state.phase == "over":
            review = f'<button class="so-button large" {action("review")}>Luck or skill?'
            return f"{prompt}{review} <small>Review this game</small></button>"
        return prompt

    def act(self, action: str, value: Any) -> None:
        if action == "review":
            self._open_review()

    def info(self) -> str:
        return story.info(self.match)

    def spoken(self) -> str:
        state = self.match.state
        headline, detail, _ = story.status(self.match)
        words = [panel.sentence(headline)]
        if throw := story.last_throw(self.match.steps):
            if throw.chosen:
                words.append(f"Climbed {story.climb_name(throw.chosen)}.")
            elif state.phase == "choosing":
                words.append(f"Rolled {' '.join(map(str, throw.roll))}.")
        if self.odds.value and state.phase == "deciding":
            words.append(f"Bust chance {percent(state.position.bust_chance())}.")
        return " ".join([*words, detail])

    def picture(self) -> str:
        state, prompt = self.match.state, self.prompt()
        throw = story.last_throw(self.match.steps)
        by_bot = bool(throw and self.match.players[throw.state.seat].bot)
        offers = self.match.moves() if state.phase == "choosing" else ()
        board = mountain(
            state.positions, state.seat, offers, throw.chosen if throw and by_bot else ()
        )
        if throw:
            position = throw.state.position
            thrown = dice(throw.roll, 46, throw.number)
            choices = pairing_rows(
                position,
                throw.roll,
                lambda climb: self._remark(position, climb),
                live=bool(offers) and prompt is None,
                chosen=throw.chosen,
                chosen_class="so-chosen" if by_bot else "taken",
            )
        else:
            thrown = dice((0, 0, 0, 0), 46)
            choices = f'<ol class="cs-pairings so-rules">{panel.items(story.RULES[:4])}</ol>'
        tip = note(story.tip(state), lead="Tip.") if self.odds.value else ""
        return (
            f'<div class="so-game">{board}<div class="so-side so-card">'
            f'<div class="so-chips">{self._chips()}</div>'
            f"{panel.status(*story.status(self.match))}"
            f'<div class="so-throw">{thrown}{self._odds_box()}</div>{choices}'
            f'<div class="so-actions">{prompt or self._buttons()}</div>'
            f'<div class="so-tip">{tip}</div></div></div>'
        )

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
        return self.review.match if self.review else None

    def _open_review(self) -> None:
        if self.review and (match := self._reviewable()):
            self.review.open_review(match)

    def _replay(self, match: Match[State]) -> None:
        # Whoever made the decision, it is now a person's to make.
        players, seat = list(match.players), match.state.seat
        self._seated[match] = match.players
        players[seat] = Player(players[seat].name)
        match.players = tuple(players)
        self.begin(match)
        self.coach.value = True

    def _chips(self) -> str:
        state, chips = self.match.state, []
        for seat, player in enumerate(self.match.players):
            won = len(state.positions[seat].summits)
            peaks = "".join(
                f'<i class="cs-peak{" won" * (n < won)}"></i>' for n in range(max(3, won))
            )
            chips.append(
                prompts.chip(seat, player.name, peaks, counted(won, "summit"), seat == state.seat)
            )
        return "".join(chips)

    def _odds_box(self) -> str:
        state = self.match.state
        if not self.odds.value or state.phase == "over":
            return ""
        chance = state.position.bust_chance()
        label = "This roll's bust chance was" if state.phase == "choosing" else "Next roll busts"
        return panel.meter(label, chance, describe(chance, state.position.board.rolls), "bad")

    def _remark(self, position: Position, climb: Climb) -> str:
        after = position.climb(climb)
        if self.odds.value:
            chance = after.bust_chance()
            return (
                f'<span class="risk">then <strong>{percent(chance)}</strong> to bust</span> '
                f"<small>{describe(chance, after.board.rolls)}</small>"
            )
        return f"<small>leaves {counted(after.spare_guides, 'guide')} spare</small>"

    def _buttons(self) -> str:
        state, moves = self.match.state, self.match.moves()
        if ROLL not in moves:
            return (
                '<p class="so-small so-pick">Pick a climb. Point at one to see where it lands.</p>'
            )
        if STOP not in moves:
            return prompts.move_button("Roll", ROLL)
        steps = counted(state.position.steps_at_risk, "step")
        kept = "and win" if state.position.stop().has_won else f"and keep {steps}"
        return prompts.move_button("Roll again", ROLL, f"and risk {steps}") + prompts.move_button(
            "Stop", STOP, kept, "safe"
        )
