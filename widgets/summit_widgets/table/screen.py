"""The one layout of a game, and the base of each game's screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from markupsafe import Markup
from plotly.graph_objects import Figure

from summit_odds.play import Dice, Turn
from summit_odds.play.seen import Seen, View

from ..base.markup import action, html, joined, listed, marker
from . import prompts

#: What a chart is about, and how to draw it when that changes. None leaves it as it is.
Drawing: TypeAlias = tuple[Hashable, Callable[[], Figure]] | None


class Chip(NamedTuple):
    """A player's score, which opens Game info. `words` says it for a screen reader."""

    score: str
    words: str
    is_active: bool


class Status(NamedTuple):
    """Whose turn it is, and what has just happened."""

    headline: str
    detail: str
    tone: str = ""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A board, and beside it the other parts from top to bottom."""

    board: Markup
    chips: Sequence[Chip]
    beside_chips: str = ""
    status: Status
    middle: Markup
    actions: str
    foot: str = ""
    #: A chart, which a wide screen has room for beside the rest.
    aside: str = ""
    #: What has just happened, for screen readers.
    spoken: str
    #: A class for the game's own styles.
    look: str = ""
    #: When this changes the buttons are made anew, so that focus doesn't show the last move.
    moment: str = ""


@dataclass(frozen=True, kw_only=True)
class Screen(ABC, Generic[View]):
    """A function of what a seat may see and of its switches. A game adds its own as fields."""

    seen: Seen[View]
    odds: bool = True
    #: Milliseconds between a bot's steps; None waits for a press.
    pace: int | None = None

    @abstractmethod
    def layout(self) -> Layout:
        """The parts. `markup.action("move", move)` makes a button play a move."""

    @abstractmethod
    def info(self) -> Markup:
        """Game info: the standings, the log and the rules."""

    @abstractmethod
    def charts(self) -> tuple[Drawing, Drawing] | None:
        """The two charts under the board, or None if they have nothing to show just now."""

    @property
    def prompt(self) -> Markup:
        """What stands in place of the moves, unless it is this screen's to move."""
        seen, pending = self.seen, self.seen.pending
        if isinstance(pending, Dice):
            return prompts.dice_form(pending.count, len(seen.steps))
        if not isinstance(pending, Turn):
            return prompts.play_again()
        if not self.is_rival(pending.seat):
            return Markup()
        if seen.seat is None:
            return prompts.bot_turn(self.pace)
        names = listed(seen.players[seat].name for seat in seen.waiting_for)
        return html('<p class="so-small so-pick">Waiting for {}.</p>', names)

    def is_rival(self, seat: int) -> bool:
        """Whether a seat's moves are only watched here: a bot's, or those from another device."""
        return bool(self.seen.players[seat].bot) or self.seen.seat not in (None, seat)

    def picture(self, layout: Layout) -> Markup:
        """The parts, laid out."""
        chips = joined(self._chip(seat, chip) for seat, chip in enumerate(layout.chips))
        aside = layout.aside and html('<div class="so-aside so-card">{}</div>', layout.aside)
        return html(
            '<div class="so-game {look}">{board}<div class="so-side so-card">'
            '<div class="so-top"><div class="so-chips">{chips}</div>{beside_chips}</div>'
            '<p class="so-status {tone}"><b>{headline}</b> {detail}</p>{middle}'
            '<div class="so-actions" data-key="{moment}">{actions}</div>{foot}</div>{aside}</div>',
            **vars(layout) | {"chips": chips, "aside": aside},
            **layout.status._asdict(),
        )

    def _chip(self, seat: int, chip: Chip) -> Markup:
        player = self.seen.players[seat]
        is_renamed = player.bot and not player.name.startswith(player.bot[:20])
        return html(
            '<button class="so-chip so-seat-{seat}{active}" {press} '
            'aria-label="Game info: {name}, {words}{to_play}">{marker}'
            '<span class="name">{name}{method}</span><span class="score">{score}</span></button>',
            seat=seat,
            name=player.name,
            method=html(" <small>{}</small>", player.bot) if is_renamed else "",
            marker=marker(seat),
            press=action("info"),
            active=" active" if chip.is_active else "",
            to_play=", to play" if chip.is_active else "",
            **chip._asdict(),
        )
