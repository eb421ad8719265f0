"""The game of Centennial, ready to play."""

from collections.abc import Sequence
from html import escape

from ipywidgets import Widget

from summit_odds import centennial
from summit_odds.centennial import Centennial
from summit_odds.centennial.game import State
from summit_odds.centennial.track import TRACK, groups
from summit_odds.play import Match, Player
from summit_odds.probability import describe, percent

from ..base.assets import styles
from ..base.chart import Chart
from ..base.markup import SEAT_SHAPES, counted, dice, listed, marker
from ..base.surface import Surface
from ..everest import ridge
from ..everest.family import FamilyTable, Throw, dice_group
from ..everest.solving import Solving
from ..table.panel import meter
from .charts import comparison_chart, needed, remaining_chart

YOU_AND_A_RIVAL = (Player("You"), Player("Computer", bot="Computer"))
HALF = len(TRACK) // 2
THROWS_SHOWN = 5


class _TrackSurface(Surface):
    _css = styles("everest/family.css", "centennial/centennial.css")


class CentennialTable(FamilyTable[State]):
    """Centennial for one to six players, with its exact odds and expected length."""

    surface_type = _TrackSurface
    rules = (
        "Make the numbers in strict order: 1 up to 12, then 12 down to 1.",
        "Throw three dice. Any die counts, and so does the sum of two or of all three.",
        "Dice can be reused within a throw, so 1, 2, 4 runs all the way from 1 to 7.",
        "The first to come down past 1 wins.",
        "Keys: R rolls.",
    )

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        seed: int | None = None,
        odds: bool | None = True,
        compact: bool = False,
        key: str | None = None,
    ) -> None:
        self.solving = Solving(self._compare)
        super().__init__(Match(Centennial(len(players)), players, seed), odds, key, compact)

    def game_for(self, seats: int) -> Centennial:
        return Centennial(seats)

    def switches(self) -> Sequence[Widget]:
        return [*super().switches(), *[self.solving] * bool(self.charts)]

    def scene(self) -> str:
        focus, done = self.focus_seat, self._done
        own = [throw for throw in self.throws if throw.seat == focus]
        earlier = own[-1].before.done[focus] if own else 0
        boxes = ""
        for n, number in enumerate(TRACK):
            kind = "done" if n < earlier else "fresh" if n < done else "open"
            is_next = n == done and self.odds.value
            label = percent(centennial.step_chance(n)) if is_next else ""
            boxes += ridge.box(number, n // HALF, kind, label)
        ring = ridge.ring(TRACK[done], done // HALF) if done < len(TRACK) else ""
        title = f"{self.whose(focus)} climb"
        return ridge.scene(
            ridge.caption(title, f"{counted(len(own), 'throw')} so far")
            + f'<g class="so-seat-{focus}">{boxes}</g><g>{self._tokens()}</g>'
            + ridge.tally(len(TRACK) - done, "to go")
            + ring,
            f"{title}. {self.standing(focus)}.",
        )

    def score(self, seat: int) -> str:
        return f"{len(TRACK) - self.match.state.done[seat]} left"

    def standing(self, seat: int) -> str:
        done = self.match.state.done[seat]
        return f"Needs {needed(done)}" if done < len(TRACK) else "Finished"

    def outcome(self, throw: Throw[State]) -> str:
        first, last = throw.before.done[throw.seat], throw.after.done[throw.seat]
        return f"made {listed(TRACK[first:last])}" if last > first else f"missed the {TRACK[first]}"

    def odds_meter(self) -> str:
        chance = centennial.step_chance(self._done)
        label = f"{self.whose(self.focus_seat)} next throw makes {TRACK[self._done]}"
        return meter(label, chance, f"Exact: {describe(chance, 216)}", "good")

    def odds_in_words(self) -> str:
        done = self.match.state.done[self.seat]
        return f"Chance of making {TRACK[done]}: {percent(centennial.step_chance(done))}."

    def result(self, throw: Throw[State]) -> str:
        # With nothing to choose, throws go by quickly, so the last few stay in view.
        rows = "".join(map(self._row, reversed(self.throws[-THROWS_SHOWN:])))
        return f'<ol class="ev-middle ce-throws" aria-label="The latest throws">{rows}</ol>'

    def tip(self) -> str:
        if not self.odds.value:
            return ""
        whole = f"A whole climb averages {float(centennial.expected_throws()):.2f} throws"
        if self.is_over or not self._done:
            return f"{whole} (exact, rounded). There are no choices here, so it is all luck."
        left = float(centennial.expected_throws(self._done))
        return f"From here, expect {left:.2f} more throws. {whole} (both exact, rounded)."

    def draw_charts(self, left: Chart, right: Chart) -> None:
        right.show_for(self._done, lambda: remaining_chart(self._done))

    @property
    def _done(self) -> int:
        return self.match.state.done[self.focus_seat]

    def _compare(self) -> None:
        self.solving.solve(rows=2)
        self.charts[0].show(comparison_chart())

    def _row(self, throw: Throw[State]) -> str:
        first, last = throw.before.done[throw.seat], throw.after.done[throw.seat]
        words = f"{self.match.players[throw.seat].name} {self.outcome(throw)}"
        made = "".join(
            dice_group(throw.roll, next(groups(number, throw.roll))) for number in TRACK[first:last]
        )
        how = f'<span class="ev-groups" aria-hidden="true">{made}</span>'
        return (
            f'<li class="{"moved" * bool(made)}">{marker(throw.seat)}<b>{escape(words)}</b>'
            f"{dice(throw.roll, 22)}{how * (throw is self.throws[-1] and bool(made))}</li>"
        )

    def _tokens(self) -> str:
        """Each player's shape, beside the number that they need next."""
        everyone, shapes = self.match.state.done, ""
        for seat, done in enumerate(everyone):
            ahead = everyone[:seat].count(done)
            if done == len(TRACK):
                x, y = 660, 580
            else:
                number, side = TRACK[done], done // HALF
                x, y = ridge.centre(number, side)
                outward = 1 if side else -1
                # Near the summit there is no room inside, so they stand beyond the odds.
                x += outward * (116 + 27 * ahead if number > 7 else -44 - 27 * ahead)
            shapes += (
                f'<path class="token moving so-seat-{seat}" d="{SEAT_SHAPES[seat]}" '
                f'style="transform:translate({x}px,{y}px) scale(1.35)"/>'
            )
        return shapes
