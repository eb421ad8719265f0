"""A match on screen. Each game adds its `Screen`; everything else is here, once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, Generic

from ipywidgets import Dropdown, Widget
from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.exercises import Worded
from summit_odds.models import Model
from summit_odds.play import Chance, Dice, Finished, Game, Match, Player, dumps, loads
from summit_odds.play.faults import BotError
from summit_odds.play.game import State
from summit_odds.play.records import Row
from summit_odds.play.saves import LARGEST_SAVE
from summit_odds.play.typed import typed_dice

from ..base.chart import Chart
from ..base.controls import Html, Notice, button, card, columns, menu, row, show, switch, watched
from ..base.file_button import FileButton, csv_button
from ..base.kept import Kept, KeptFields
from ..base.markup import html
from ..base.page import page
from ..base.surface import Surface
from ..base.view import View
from ..base.what_if import WhatIf
from .new_game import NewGame
from .replaced import Replaced
from .screen import Screen

#: Milliseconds between a bot's steps; None waits for a press.
PACES = {"Watch": 1100, "Quick": 350, "Step by step": None, "Instant": 0}
#: Each label, and the id that it is kept under.
PACE_LABELS = {
    "Watch": "Watch",
    "Quick": "Quick",
    "Step by step": "Step by step",
    "Instant": "Instant",
}


class Table(View, Generic[State]):
    """Subclasses give `screen` and `game_for`, and may add controls and actions of their own.

    With a `key`, the match is kept under it. A `compact` table, for lessons,
    has only Undo, Start again and the game's switches. `odds=None` removes the odds' switch.
    """

    surface_type: ClassVar[type[Surface]] = Surface
    seat_counts: ClassVar[range] = range(1, 5)
    #: The label of the odds' switch, and the id that it is kept under.
    odds_label: ClassVar[Worded] = Worded("Show odds", id="Show odds")
    has_dice: ClassVar[bool] = True
    #: Its dice in the workshop's words, for a link in Game info.
    what_if: ClassVar[Model | None] = None
    #: Plain names for the game's bots, in the order that New game offers them.
    rival_names: ClassVar[Mapping[str, str]] = {}

    def __init__(
        self,
        match: Match[State],
        odds: bool | None,
        key: str | None,
        compact: bool,
        *,
        switches: Mapping[str, Widget] | None = None,
        tools: Sequence[Widget] = (),
        below: Sequence[Widget] = (),
        kept: Kept[Match[State]] | None = None,
    ) -> None:
        """`switches` are kept under their ids, and join the menu. `tools` join the toolbar."""
        self.match = self._opening = match
        self.offers_odds, self.is_compact = odds is not None, compact
        self.odds = switch(self.odds_label, bool(odds), self.refresh)
        self.charts = [] if compact else [Chart(card=True), Chart(card=True)]
        self._chart_row = columns(*self.charts)
        self._chart_row.add_class("so-when-seen")
        self._kept = kept or Kept(
            key and f"game:{key}", "game", partial(loads, game=type(match.game)), dumps
        )
        self._previous = Replaced(key, type(match.game))
        self._following = False
        self._switches: KeptFields | None = None
        self.notice = Notice()
        self.surface = self.surface_type(self._act)
        self.real_dice = switch("Real dice", False, self._carry_on)
        self._pace = watched(Dropdown(options=PACE_LABELS, description="Bots"), self._carry_on)
        self._undo = button("Undo", self.undo)
        self._info = Html()
        self._drawer = card()
        self._drawer.add_class("so-drawer")
        self._form: NewGame | None = None
        controls = {self.odds_label.id: self.odds} if self.offers_odds else {}
        controls |= switches or {}
        if self.has_dice:
            controls["Real dice"] = self.real_dice
        controls["Bots"] = self._pace
        if compact:
            buttons = [self._undo, button("Start again", self._start_again), *controls.values()]
        else:
            more = menu(
                "More",
                *controls.values(),
                button("Game info", self._open_info),
                button("Save", self._save),
                FileButton("Load", LARGEST_SAVE, self.load, self.notice, "Your game is unchanged."),
            )
            buttons = [button("New game", self.open_new_game), self._undo, more]
        bar = row(*buttons[:2], *tools, *buttons[2:], classes=("so-toolbar",))
        charts = [self._chart_row] if self.charts else []
        super().__init__(bar, self._drawer, self.notice, self.surface, *charts, *below)
        self.add_class("so-table")
        if compact:
            self.add_class("so-compact")
        self._close_drawer()
        self._settle()
        self.refresh()
        # Real dice must not quietly become the computer's after a reload.
        self._switches = KeptFields(self, key and f"switches:{key}", controls, lambda: None)
        self._kept.follow(self._restore)
        self._previous.follow(lambda: self.refresh(new_step=False))

    def screen(self) -> Screen[Any]:
        """The game's screen, given `self.showing()` and the game's own switches."""
        raise NotImplementedError

    def game_for(self, seats: int) -> Game[State]:
        """The game that the New game form describes."""
        raise NotImplementedError

    def settings_controls(self) -> Sequence[Widget]:
        """The game's own part of the New game form."""
        return ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return isinstance(self.match.pending, Finished)

    def showing(self) -> dict[str, Any]:
        """What every screen is a function of."""
        pace = None if self._following else PACES[self._pace.value]
        return {"seen": self.match.seen_by(), "odds": self.odds.value, "pace": pace}

    def picture(self) -> Markup:
        """The board and its buttons."""
        screen = self.screen()
        return screen.picture(screen.layout())

    def spoken(self) -> str:
        """What has just happened, for screen readers."""
        return self.screen().layout().spoken

    def info(self) -> Markup:
        """The standings, the log and the rules."""
        return self.screen().info()

    def act(self, action: str, value: Any) -> None:
        """Handle an action of the game's own. A UserError is shown to the player."""

    def rematch(self) -> Match[State]:
        """The match that "Play again" begins."""
        return Match(self.match.game, self.match.players)

    def play(self, event: Any) -> None:
        """Make a person's move, or supply typed dice."""
        self.match.play(event)
        self._previous.forget()
        self._carry_on()

    def begin(self, match: Match[State]) -> None:
        """Put another match on the table. Until a move is made, Undo brings the old one back."""
        if replaced := self.match if self.match.can_undo else self._replaced:
            self._previous.save((replaced, match.seed))
        else:
            self._previous.forget()
        self.match = match
        self._close_drawer()
        self._carry_on()

    def undo(self) -> None:
        """Take back the last move, or else the last New game or Load."""
        if replaced := self._replaced:
            self._wait_for_real_dice(replaced)
            self.match = replaced
            self._previous.forget()
        elif self.match.can_undo:
            self.match.undo()
        self.notice.say("")
        self._carry_on()

    def load(self, data: str | bytes) -> None:
        """Carry on with a saved game."""
        match = loads(data, type(self.match.game))
        waiting = " It is waiting for your real dice." if self._wait_for_real_dice(match) else ""
        self.begin(match)
        self.notice.say(f"Game loaded.{waiting}", "good")

    def refresh(self, new_step: bool = True) -> None:
        """Redraw everything. With no `new_step`, a click already on its way still counts."""
        screen = self.screen()
        layout = screen.layout()
        self.surface.show(screen.picture(layout), layout.spoken, new_step=new_step)
        self._undo.disabled = not (self.match.can_undo or self._replaced)
        show(self._pace, any(player.bot for player in self.match.players))
        if self._info in self._drawer.children:
            self._write_info()
        drawings = screen.charts() if self.odds.value and self.charts else None
        show(self._chart_row, bool(drawings))
        for chart, drawing in zip(self.charts, drawings or (), strict=False):
            if drawing:
                chart.show_for(*drawing)

    def start_new(self, players: Sequence[Player], seed: int | None) -> None:
        """Begin the game that the New game form describes."""
        self.begin(Match(self.game_for(len(players)), players, seed))

    def open_new_game(self) -> None:
        """Show the New game form, or put it away."""
        if self._form is None or self._form.subject != (self.match.game, self.match.players):
            self._form = NewGame(
                self.match,
                self.seat_counts,
                self.settings_controls(),
                self.start_new,
                self.rival_names,
            )
        self.toggle_drawer(self._form)

    def toggle_drawer(self, content: Widget) -> None:
        """Show something above the board, or put it away if it is there."""
        was_open = content in self._drawer.children
        self._close_drawer()
        if not was_open:
            buttons = [button("Close", self._close_drawer)]
            if content is self._info and not self.is_compact:
                buttons.append(csv_button(self.match.game.name, self.records, self.notice))
                buttons += [WhatIf(self.what_if)] if self.what_if else []
            self._drawer.children = (content, row(*buttons))
            show(self._drawer, True)

    def records(self) -> list[Row]:
        """A row for each move, roll and draw of the match on the table."""
        return self.match.records()

    def summary(self) -> str:
        return ", ".join(player.name for player in self.match.players)

    @property
    def _replaced(self) -> Match[State] | None:
        return self._previous.by(self.match)

    def _wait_for_real_dice(self, match: Match[State]) -> bool:
        """Switch Real dice on for a match that was left at their prompt, or it would be rolled."""
        if is_waiting := self.has_dice and _is_persons_throw(match):
            self.real_dice.value = True
        return is_waiting

    def _act(self, action: str, value: Any) -> None:
        pending, mover = self.match.pending, self.match.mover
        with self.notice.catching():
            if action == "move" and mover and not mover.bot:
                self.play(value)
            elif action == "dice" and isinstance(pending, Dice):
                self.play(typed_dice(value, pending.count, pending.sides))
            elif action in ("advance", "skip"):
                with self._minding_bots():
                    (self.match.advance if action == "advance" else self.match.run)()
                    self._carry_on()
            elif action == "again":
                self.begin(self.rematch())
            elif action == "info":
                self._open_info()
            else:
                self.act(action, value)

    def _carry_on(self) -> None:
        if (
            self._switches is None or self._switches.is_restoring
        ):  # The kept match is still to come.
            return
        self._following = False
        with self._minding_bots():
            self._settle()
        self._kept.save(self.match)
        self.refresh()

    @contextmanager
    def _minding_bots(self) -> Iterator[None]:
        """A learner's own bot can fail. Play then waits for a press, or it would fail for ever."""
        try:
            yield
        except UserError as error:
            advice = "Your game is safe. Mend the bot and run its cell again to carry on."
            self.notice.say(
                f"{error} {advice}" if isinstance(error, BotError) else str(error), "bad"
            )
            self._following = True
            self._kept.save(self.match)
            self.refresh()

    def _settle(self) -> None:
        """Take the steps that nobody needs to watch or type."""
        while True:
            if isinstance(self.match.pending, Chance):
                if self.real_dice.value and _is_persons_throw(self.match):
                    return
            elif not self.match.mover or self._is_watched():
                return
            if not self.match.advance():
                return

    def _is_watched(self) -> bool:
        """Whether the bot's move that is pending waits for the pace of play."""
        return PACES[self._pace.value] != 0

    def _restore(self) -> None:
        match, before = self._kept.value, self.match
        # When another tab is playing, this one follows, and leaves the bots to it.
        self._following = bool(match) and (before is not self._opening or before.can_undo)
        self.match = match or self._opening.replay(0)
        if not (match and isinstance(match.pending, Dice)):
            with self._minding_bots():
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
        self._info.value = html('<div class="so-info">{}</div>', self.info())

    def _close_drawer(self) -> None:
        self._drawer.children = ()
        show(self._drawer, False)


def _is_persons_throw(match: Match[Any]) -> bool:
    seats = (step.seat for step in reversed(match.steps) if step.seat is not None)
    return isinstance(match.pending, Dice) and match.players[next(seats, 0)].bot is None
