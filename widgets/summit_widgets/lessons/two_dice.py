"""Lesson 01's pictures: a race between totals, and the grid of 36 rolls."""

from collections import Counter
from random import Random
from typing import Any

from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.probability import describe, dice

from ..base import markup
from ..base.assets import styles
from ..base.markup import action, counted, die
from ..base.surface import Surface
from ..base.view import View

ROLLS = dice(2)
LEVEL_LENGTH = 4


class _DiceSurface(Surface):
    _css = styles("lessons/two_dice.css")


class DiceRace(View):
    """Each roll of two dice moves its total up one step. A `mountain` has the game's lengths."""

    def __init__(self, mountain: bool = False, seed: int | None = None) -> None:
        level = dict.fromkeys(REAL_BOARD.routes, LEVEL_LENGTH)
        self._lengths = REAL_BOARD.lengths if mountain else level
        self._rng = Random(seed)
        self._rolls: list[tuple[int, ...]] = []
        self._wins: Counter[int] = Counter()
        self._backed: int | None = None
        self.surface = _DiceSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()

    @property
    def steps(self) -> Counter[int]:
        """How far each runner has climbed."""
        return Counter(map(sum, self._rolls))

    @property
    def winner(self) -> int | None:
        """The runner at the top, if one is."""
        return next((total for total, n in self.steps.items() if n == self._lengths[total]), None)

    def _act(self, name: str, value: Any) -> None:
        if name == "back":
            self._backed = value
        else:
            if self.winner:
                self._rolls = []
            self._rolls += ROLLS.sample(self._rng)
            while name == "finish" and not self.winner:
                self._rolls += ROLLS.sample(self._rng)
            if winner := self.winner:
                self._wins[winner] += 1
        self._draw()

    def _draw(self) -> None:
        steps, winner = self.steps, self.winner
        lanes = "".join(
            f'<button class="race-lane{" won" * (total == winner)}" {action("back", total)} '
            f'aria-pressed="{str(total == self._backed).lower()}" '
            f'aria-label="Back runner {total}, on step {steps[total]} of {length}">'
            f'<span class="flag">⚑</span>'
            + "".join(f'<i class="{"on" * (n <= steps[total])}"></i>' for n in range(length, 0, -1))
            + f"<b>{total}</b></button>"
            for total, length in self._lengths.items()
        )
        if winner:
            status = f"{winner} wins after {counted(len(self._rolls), 'roll')}."
            status += " You backed the winner!" * (winner == self._backed)
        elif self._rolls:
            status = f"{sum(self._rolls[-1])} climbs a step."
        else:
            status = f"You back {self._backed}. Now roll!" if self._backed else "Pick a runner."
        wins = ", ".join(f"{total} (×{count})" for total, count in sorted(self._wins.items()))
        roll = self._rolls[-1] if self._rolls else (0, 0)
        self.surface.show(
            f'<div class="so-side"><div class="race" style="--tall:{max(self._lengths.values())}">'
            f'{lanes}</div><div class="so-line">{markup.dice(roll, 42, len(self._rolls))}'
            f'<button class="so-button primary" {action("roll")}>Roll</button>'
            f'<button class="so-button" {action("finish")}>'
            f"{'Race again' if winner else 'Finish the race'}</button><b>{status}</b></div>"
            f'<p class="so-small">Winners so far: {wins or "none"}</p></div>',
            status,
        )


class DiceGrid(View):
    """The 36 rolls of two dice. Choose totals to see their cells and their chance."""

    def __init__(self, *totals: int) -> None:
        self.totals = {REAL_BOARD.checked(total) for total in totals}
        self.surface = _DiceSurface(self._toggle)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()

    def summary(self) -> str:
        return f"{sorted(self.totals)}: {ROLLS.chance(lambda roll: sum(roll) in self.totals)}"

    def _toggle(self, name: str, total: int) -> None:
        self.totals = self.totals ^ {total} if name == "total" else set()
        self._draw()

    def _draw(self) -> None:
        ways = ROLLS.count(lambda roll: sum(roll) in self.totals)
        faces = range(1, 7)
        head = "".join(f'<th scope="col" aria-label="Yellow {n}">{die(n, 1)}</th>' for n in faces)
        body = "".join(
            f'<tr><th scope="row" aria-label="White {a}">{die(a, 0)}</th>'
            + "".join(
                f'<td class="{"on" * (a + b in self.totals)}" data-total="{a + b}">{a + b}</td>'
                for b in faces
            )
            + "</tr>"
            for a in faces
        )
        buttons = "".join(
            f'<button class="so-button" {action("total", total)} aria-label="Total {total}" '
            f'aria-pressed="{str(total in self.totals).lower()}">{total}</button>'
            for total in REAL_BOARD.routes
        )
        event = (
            f"A total of {markup.listed(sorted(self.totals), 'or')}" if ways else "No total chosen"
        )
        self.surface.show(
            f'<div class="grid36"><table aria-label="The total of each roll"><tr><td>+</td>{head}'
            f'</tr>{body}</table><div class="so-side"><b>Choose one total, or several</b>'
            f'<div class="totals">{buttons}'
            f'<button class="so-button quiet" {action("clear")}>Clear</button></div>'
            f'<div class="so-figure"><span class="so-small">{event}</span>'
            f'<span class="so-title">{describe(ways, 36)}</span></div>'
            f'<div class="scale" aria-hidden="true"><i style="left:{ways / 36:.1%}"></i>'
            "<span>0<br>impossible</span><span>½<br>evens</span><span>1<br>certain</span></div>"
            "</div></div>",
            f"{event}: {describe(ways, 36)}",
        )
