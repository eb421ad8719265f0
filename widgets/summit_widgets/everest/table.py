"""The game of Everest, ready to play."""

from collections.abc import Sequence
from typing import Any

from ipywidgets import Dropdown, Widget

from summit_odds import everest
from summit_odds.everest import Everest
from summit_odds.everest.endgame import MOST_BOXES
from summit_odds.everest.sheet import Sheet, rows_needed
from summit_odds.everest.state import State
from summit_odds.play import Match, Player
from summit_odds.probability import describe, percent

from ..base.chart import Chart
from ..base.controls import switch
from ..base.markup import counted, listed
from ..table.panel import meter
from . import charts, ridge, verdict
from .choices import choice_rows
from .family import FamilyTable, Throw
from .record import Record
from .sheets import large_sheet, small_sheets
from .solving import Solving

YOU_AND_A_RIVAL = (Player("You"), Player("Greedy", bot="Greedy"))


class EverestTable(FamilyTable[State]):
    """Everest for one to six players, with exact odds and the solver's hints.

    With a `sheet`, only those numbers start open. `odds=None` or `hints=None` leaves that
    out altogether, switch too, for a lesson that asks for a prediction first.
    """

    rules = (
        "Throw three dice. Use them one by one, or add two or all three together.",
        "Cross off the totals that you make, in any order. Each die serves once a throw.",
        "A total that is not open goes unused. If none is open, the throw is wasted.",
        "The first to clear their sheet wins. Alone, try to beat your fewest throws.",
        "Keys: R rolls, and 1 to 5 pick a choice, counting from the top.",
    )

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        rows: int = 2,
        sheet: Sequence[int] | None = None,
        seed: int | None = None,
        odds: bool | None = True,
        hints: bool | None = False,
        compact: bool = False,
        key: str | None = None,
    ) -> None:
        game = Everest(len(players), rows, sheet)
        self.hints = switch("Hints", bool(hints), self.refresh)
        self.rows = Dropdown(options={"Two rows": 2, "One row": 1}, value=rows, description="Sheet")
        self.record = Record(bool(key), self._record_changed)
        self.solving = Solving(self._redraw)
        self._offers_hints, self._is_built = hints is not None, False
        self._record_game: Match[State] | None = None
        super().__init__(Match(game, players, seed), odds, key, compact)
        self._is_built = True
        self.record.follow()

    @property
    def game(self) -> Everest:
        """The game being played."""
        assert isinstance(self.match.game, Everest)
        return self.match.game

    def game_for(self, seats: int) -> Everest:
        return Everest(seats, self.rows.value)

    def settings_controls(self) -> Sequence[Widget]:
        self.rows.value = self.game.rows
        return [self.rows]

    def switches(self) -> Sequence[Widget]:
        return [*super().switches(), *[self.hints] * self._offers_hints, self.solving]

    def play(self, event: Any) -> None:
        self._solve(self.match)  # A perfect bot may reply at once.
        super().play(event)
        if self.is_over and self._counts_for_record:
            is_record = self.record.offer(self.game.rows, self.match.state.throw)
            self._record_game = self.match if is_record else None
            self._redraw()

    def begin(self, match: Match[State]) -> None:
        self._solve(match)
        super().begin(match)

    def refresh(self) -> None:
        self._solve(self.match)
        super().refresh()

    def scene(self) -> str:
        state, focus, rows = self.match.state, self.focus_seat, self.game.rows
        sheet = state.sheets[focus]
        offers = self.match.moves() if self.is_choosing and self.seat == focus else ()
        rivals = [(n, s, self._earlier(n)) for n, s in enumerate(state.sheets) if n != focus]
        thrown = counted(sum(throw.seat == focus for throw in self.throws), "throw")
        title = f"{self.whose(focus)} sheet"
        return ridge.scene(
            ridge.caption(title, f"{thrown} so far")
            + large_sheet(sheet, rows, focus, self._earlier(focus), offers, self.odds.value)
            + small_sheets(rivals, rows),
            f"{title}. {self.standing(focus)}.",
        )

    def score(self, seat: int) -> str:
        return f"{len(self.match.state.sheets[seat])} left"

    def standing(self, seat: int) -> str:
        sheet = self.match.state.sheets[seat]
        numbers = (f"{n}{' twice' * (sheet.count(n) == 2)}" for n in sorted(set(sheet)))
        return f"Open: {listed(numbers)}" if sheet else "Cleared"

    def outcome(self, throw: Throw[State]) -> str:
        if throw.chosen:
            return f"crossed off {listed(throw.chosen)}"
        return "" if throw.after.phase == "choosing" else "wasted a throw"

    def question(self) -> str:
        return "Choose how to group the dice."

    def ending(self) -> tuple[str, str, str]:
        if self.game.seats > 1:
            return super().ending()
        cleared = f"Cleared in {counted(self.match.state.throw, 'throw')}!"
        if self._record_game is self.match:
            return cleared, "That is a new personal record.", "good"
        return cleared, self._record_in_words(), "good"

    def odds_meter(self) -> str:
        seat = self.seat if self.is_choosing else self.focus_seat
        chance = everest.waste_chance(self.match.state.sheets[seat])
        label = f"{self.whose(seat)} next throw is wasted"
        label = "This throw's chance of waste was" if self.is_choosing else label
        return meter(label, chance, f"Exact: {describe(chance, 216)}", "bad")

    def odds_in_words(self) -> str:
        return f"Chance of a wasted throw {percent(everest.waste_chance(self.match.state.sheet))}."

    def result(self, throw: Throw[State]) -> str:
        if self.is_over and self._offers_hints and self._has_solver:
            return verdict.histogram(self.game.sheet, throw.number)
        return choice_rows(
            throw.before.sheet,
            throw.roll,
            hints=self.hints.value,
            live=self.is_choosing and self.prompt() is None,
            chosen=throw.chosen,
            by_bot=bool(self.match.players[throw.seat].bot),
        )

    def tip(self) -> str:
        focus = self.focus_seat
        if self.is_over:
            own = [throw for throw in self.throws if throw.seat == focus]
            can_judge = own and self._offers_hints and self._has_solver
            return verdict.cost_of_choices(self.whose(focus), own) if can_judge else ""
        record = self._record_in_words()
        if self.hints.value and self._has_solver:
            if self.is_choosing:
                return "Solver: each choice shows the average throws still needed after it."
            throws = everest.expected_throws(self.match.state.sheets[focus])
            return f"Solver: best play needs {throws:.2f} more throws here, on average. {record}"
        if self.odds.value:
            return f"Beside each open box is the exact chance that a throw can make it. {record}"
        return record

    def draw_charts(self, left: Chart, right: Chart) -> None:
        sheet, start = self.match.state.sheets[self.focus_seat], self.game.sheet
        left.show_for(frozenset(sheet), lambda: charts.number_chart(sheet))
        if self._is_built:
            taken = self.match.state.throw if self.is_over else None
            right.show_for((start, taken), lambda: charts.length_chart(start, taken))

    @property
    def _has_solver(self) -> bool:
        # While the table is being built, nobody could see a long solve's progress.
        return self._is_built or len(self.game.sheet) <= MOST_BOXES

    @property
    def _counts_for_record(self) -> bool:
        is_solo = self.game.seats == 1 and not self.match.players[0].bot
        return is_solo and self.game.opening is None

    def _solve(self, match: Match[State]) -> None:
        sheet = match.game.start().sheet
        has_use = self.charts or self._offers_hints
        has_use = has_use or any(player.bot == "Perfect" for player in match.players)
        if self._is_built and has_use and len(sheet) > MOST_BOXES:
            self.solving.solve(rows_needed(sheet))

    def _redraw(self) -> None:
        """Redraw with no new step, so that a click already on its way still counts."""
        self._solve(self.match)
        self.surface.show(self.picture(), self.spoken())
        self.update_below()

    def _record_changed(self, warning: str) -> None:
        if warning:
            self.notice.say(warning, "warn")
        self._redraw()

    def _record_in_words(self) -> str:
        fewest = self.record.fewest.get(self.game.rows)
        if not (fewest and self._counts_for_record):
            return ""
        return f"Your record is {counted(fewest, 'throw')}."

    def _earlier(self, seat: int) -> Sheet:
        """A player's sheet before their latest throw."""
        own = (throw.before.sheet for throw in reversed(self.throws) if throw.seat == seat)
        return next(own, self.game.sheet)
