"""A match on screen. Each game adds its picture; everything else is here, once."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from ipywidgets import HTML, Dropdown, Widget

from summit_odds.play import Chance, Dice, Game, Match, Player, dumps, loads
from summit_odds.play.game import State
from summit_odds.play.saves import LARGEST_SAVE
from summit_odds.play.typed import typed_dice

from ..base.chart import Chart
from ..base.controls import Notice, button, card, columns, row, show, switch, watched
from ..base.file_button import FileButton
from ..base.page import page
from ..base.surface import Surface
from ..base.view import View
from . import prompts
from .kept_switches import KeptSwitches
from .new_game import NewGame

#: Milliseconds between a bot's steps; None waits for a press.
PACES = {"Watch": 1100, "Quick": 350, "Step by step": None, "Instant": 0}


class Table(View, Generic[State]):
    """Subclasses give `picture`, `spoken`, `info`, `game_for` and `draw_charts`.

    With a `key`, the match is kept in the browser under it. A `compact` table, for lessons,
    has only Undo, Start again and the game's switches. `odds=None` removes the odds' switch.
    """

    surface_type: ClassVar[type[Surface]] = Surface
    seat_counts: ClassVar[range] = range(1, 5)
    odds_label: ClassVar[str] = "Show odds"

    def __init__(
        self, match: Match[State], odds: bool | None, key: str | None, compact: bool
    ) -> None:
        self.match = self._opening = match
        self.offers_odds, self.is_compact = odds is not None, compact
        self.odds = switch(self.odds_label, bool(odds), self.refresh)
        self.charts = [] if compact else [Chart(card=True), Chart(card=True)]
        self._chart_row = columns(*self.charts)
        self._key = key and f"game:{key}"
        self._replaced: Match[State] | None = None
        self._following = False
        self.notice = Notice()
        self.surface = self.surface_type(self._act)
        self.real_dice = switch("Real dice", False, self._carry_on)
        self._pace = watched(Dropdown(options=list(PACES), description="Bots"), self._carry_on)
        self._undo = button("Undo", self.undo)
        self._info = HTML()
        self._drawer = card()
        self._drawer.add_class("so-drawer")
        self._form: NewGame | None = None
        if compact:
            tools = [self._undo, button("Start again", self._start_again)]
        else:
            kept = "Your game is unchanged."
            tools = [
                button("New game", self.open_new_game),
                self._undo,
                button("Save", self._save),
                FileButton("Load", LARGEST_SAVE, self.load, self.notice, kept),
                button("Game info", self._open_info),
            ]
        dice = [self.real_dice] if self.uses_dice() else []
        bar = row(*tools, *self.switches(), *dice, self._pace, classes=("so-toolbar",))
        self._switches = KeptSwitches(bar.children)
        super().__init__(bar, self._drawer, self.notice, self.surface, *self.below())
        self.add_class("so-table")
        self._close_drawer()
        self._settle()
        self.refresh()
        if self._key:
            self._switches.follow(f"switches:{key}")
            page().recall(self._key, self._restore)

    def picture(self) -> str:
        """The board and its buttons. `markup.action("move", move)` makes a button play a move."""
        raise NotImplementedError

    def spoken(self) -> str:
        """What has just happened, for screen readers."""
        raise NotImplementedError

    def info(self) -> str:
        """The HTML of "Game info": standings, log and rules."""
        raise NotImplementedError

    def game_for(self, seats: int) -> Game[State]:
        """The game that the New game form describes."""
        raise NotImplementedError

    def draw_charts(self, left: Chart, right: Chart) -> None:
        """Bring the two charts under the board up to date."""
        raise NotImplementedError

    def has_charts(self) -> bool:
        """Whether the charts have anything to show just now."""
        return True

    def settings_controls(self) -> Sequence[Widget]:
        """The game's own part of the New game form."""
        return ()

    def switches(self) -> Sequence[Widget]:
        """The game's own part of the toolbar."""
        return [self.odds] * self.offers_odds

    def below(self) -> Sequence[Widget]:
        """What stands under the board, such as charts."""
        return [self._chart_row] if self.charts else []

    def update_below(self) -> None:
        """Bring `below` up to date. The board has already been sent."""
        is_wanted = self.odds.value and self.has_charts()
        show(self._chart_row, is_wanted)
        if self.charts and is_wanted:
            self.draw_charts(*self.charts)

    def uses_dice(self) -> bool:
        """Whether real dice can be typed in."""
        return True

    def act(self, action: str, value: Any) -> None:
        """Handle an action of the game's own. A ValueError is shown to the player."""

    def rematch(self) -> Match[State]:
        """The match that "Play again" begins."""
        return Match(self.match.game, self.match.players)

    def stored(self) -> str:
        """The match as the browser keeps it. It is sent after every move."""
        return dumps(self.match)

    def unstored(self, text: str) -> Match[State]:
        """The match that `stored` wrote, or a ValueError."""
        return loads(text, type(self.match.game))

    def worth_watching(self) -> bool:
        """Whether the bot's move that is pending waits for the pace of play."""
        return True

    def prompt(self) -> str | None:
        """The controls for a bot's turn, typed dice or a finished game; None on a person's move."""
        pending, mover = self.match.pending, self.match.mover
        if isinstance(pending, Dice):
            return prompts.dice_form(pending.count, len(self.match.steps))
        if mover is None:
            return prompts.play_again()
        if mover.bot:
            return prompts.bot_turn(None if self._following else PACES[self._pace.value])
        return None

    def play(self, event: Any) -> None:
        """Make a person's move, or supply typed dice."""
        self.match.play(event)
        self._replaced = None
        self._carry_on()

    def begin(self, match: Match[State]) -> None:
        """Put another match on the table. Until a move is made, Undo brings the old one back."""
        self._replaced = self.match if self.match.can_undo else self._replaced
        self.match = match
        self._close_drawer()
        self._carry_on()

    def undo(self) -> None:
        """Take back the last move, or else the last New game or Load."""
        if self._replaced:
            self.match, self._replaced = self._replaced, None
        elif self.match.can_undo:
            self.match.undo()
        self.notice.say("")
        self._carry_on()

    def load(self, data: str | bytes) -> None:
        """Carry on with a saved game."""
        self.begin(loads(data, type(self.match.game)))
        self.notice.say("Game loaded.", "good")

    def refresh(self) -> None:
        """Redraw everything from the match."""
        self.surface.show(self.picture(), self.spoken(), new_step=True)
        self._undo.disabled = not (self.match.can_undo or self._replaced)
        show(self._pace, any(player.bot for player in self.match.players))
        if self._info in self._drawer.children:
            self._write_info()
        self.update_below()

    def start_new(self, players: Sequence[Player], seed: int | None) -> None:
        """Begin the game that the New game form describes."""
        self.begin(Match(self.game_for(len(players)), players, seed))

    def open_new_game(self) -> None:
        """Show the New game form, or put it away."""
        if self._form is None or self._form.subject != (self.match.game, self.match.players):
            self._form = NewGame(
                self.match, self.seat_counts, self.settings_controls(), self.start_new
            )
        self.toggle_drawer(self._form)

    def toggle_drawer(self, content: Widget) -> None:
        """Show something above the board, or put it away if it is there."""
        was_open = content in self._drawer.children
        self._close_drawer()
        if not was_open:
            self._drawer.children = (content, row(button("Close", self._close_drawer)))
            show(self._drawer, True)

    def summary(self) -> str:
        return ", ".join(player.name for player in self.match.players)

    def _act(self, action: str, value: Any) -> None:
        pending, mover = self.match.pending, self.match.mover
        with self.notice.catching():
            if action == "move" and mover and not mover.bot:
                self.play(value)
            elif action == "dice" and isinstance(pending, Dice):
                self.play(typed_dice(value, pending.count, pending.sides))
            elif action in ("advance", "skip"):
                (self.match.advance if action == "advance" else self.match.run)()
                self._carry_on()
            elif action == "again":
                self.begin(self.rematch())
            elif action == "info":
                self._open_info()
            else:
                self.act(action, value)

    def _carry_on(self) -> None:
        if self._switches.is_restoring:  # The kept match is still to come, and must not be lost.
            return
        self._following = False
        try:
            self._settle()
        except ValueError as error:  # A learner's own bot can fail.
            self.notice.say(str(error), "bad")
        if self._key:
            page().remember(self._key, self.stored())
        self.refresh()

    def _settle(self) -> None:
        """Take the steps that nobody needs to watch or type."""
        while True:
            pending = self.match.pending
            if isinstance(pending, Chance):
                if isinstance(pending, Dice) and self.real_dice.value and self._person_rolled():
                    return
            elif not self.match.mover or (PACES[self._pace.value] != 0 and self.worth_watching()):
                return
            if not self.match.advance():
                return

    def _person_rolled(self) -> bool:
        seats = (step.seat for step in reversed(self.match.steps) if step.seat is not None)
        return self.match.players[next(seats, 0)].bot is None

    def _restore(self, text: str | None) -> None:
        if text is None:
            return
        try:
            match = self.unstored(text)
        except ValueError as error:
            page().remember(f"unreadable-{self._key}", text)
            self.notice.say(f"The game kept in this browser can't be opened. {error}", "warn")
            return
        # When another tab is playing, this one follows, and leaves the bots to it.
        self._following = self.match is not self._opening or self.match.can_undo
        self.match = match
        if not isinstance(match.pending, Dice):
            self._settle()
        self.refresh()

    def _save(self) -> None:
        page().download(f"{self.match.game.name}.json", dumps(self.match))

    def _start_again(self) -> None:
        self.begin(Match(self._opening.game, self._opening.players))

    def _open_info(self) -> None:
        self._write_info()
        self.toggle_drawer(self._info)

    def _write_info(self) -> None:
        self._info.value = f'<div class="so-info">{self.info()}</div>'

    def _close_drawer(self) -> None:
        self._drawer.children = ()
        show(self._drawer, False)
