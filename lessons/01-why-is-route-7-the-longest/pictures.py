"""Lesson 01's pictures: a race between totals, and the grid of 36 rolls."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any

from markupsafe import Markup

from summit_odds._checks import collection, dice_faces
from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.probability import describe, dice
from summit_widgets.base import markup
from summit_widgets.base.assets import styles
from summit_widgets.base.markup import action, counted, die, html, joined
from summit_widgets.base.surface import Surface
from summit_widgets.base.view import View

ROLLS = dice(2)
LEVEL_LENGTH = 4


class _DiceSurface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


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
        key = "01/mountain-race" if mountain else "01/race"
        self.keep(
            key if seed is None else None,
            self._draw,
            rolls="_rolls",
            wins="_wins",
            backed="_backed",
        )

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
        self.save()

    def _draw(self) -> None:
        steps, winner = self.steps, self.winner
        lanes = joined(
            (
                html(
                    '<button class="race-lane{won}" {action} aria-pressed="{pressed}" '
                    'aria-label="Choose runner {total}, on step {steps} of {length}">'
                    '<span class="flag">⚑</span>',
                    won=" won" if total == winner else "",
                    action=action("back", total),
                    pressed=str(total == self._backed).lower(),
                    total=total,
                    steps=steps[total],
                    length=length,
                )
                + joined(
                    (
                        html('<i class="{}"></i>', "on" if n <= steps[total] else "")
                        for n in range(length, 0, -1)
                    )
                )
                + html("<b>{}</b></button>", total)
                for total, length in self._lengths.items()
            )
        )
        if winner:
            status = f"{winner} wins after {counted(len(self._rolls), 'roll')}."
            status += " Your runner won!" if winner == self._backed else ""
        elif self._rolls:
            status = f"{sum(self._rolls[-1])} climbs a step."
        else:
            status = (
                f"Your runner is {self._backed}. Now roll!" if self._backed else "Pick a runner."
            )
        wins = ", ".join(f"{total} (×{count})" for total, count in sorted(self._wins.items()))
        roll = self._rolls[-1] if self._rolls else (0, 0)
        self.surface.show(
            html(
                '<div class="so-side"><div class="race" style="--tall:{tall}">{lanes}</div>'
                '<div class="so-line">{dice}<button class="so-button primary" '
                '{action}>Roll</button><button class="so-button" {finish}>{race}</button><b>'
                '{status}</b></div><p class="so-small">Winners so far: {wins}</p></div>',
                tall=max(self._lengths.values()),
                lanes=lanes,
                dice=markup.dice(roll, 42, len(self._rolls)),
                action=action("roll"),
                finish=action("finish"),
                race="Race again" if winner else "Finish the race",
                status=status,
                wins=wins or "none",
            ),
            status,
        )


class DiceGrid(View):
    """The 36 rolls of two dice. Choose totals to see their cells and their chance."""

    def __init__(self, *totals: int) -> None:
        self.totals = sorted({REAL_BOARD.checked(total) for total in totals})
        self.surface = _DiceSurface(self._toggle)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()
        self.keep(None if totals else "01/grid", self._draw, totals="totals")

    def summary(self) -> str:
        return f"{self.totals}: {ROLLS.chance(lambda roll: sum(roll) in self.totals)}"

    def _toggle(self, name: str, total: int) -> None:
        self.totals = sorted({*self.totals} ^ {total}) if name == "total" else []
        self._draw()
        self.save()

    def _draw(self) -> None:
        ways = sum(ROLLS.map(sum)[total] for total in map(REAL_BOARD.checked, self.totals))
        buttons = joined(
            html(
                '<button class="so-button" {action} aria-label="Total {total}" '
                'aria-pressed="{pressed}">{total}</button>',
                action=action("total", total),
                total=total,
                pressed=str(total in self.totals).lower(),
            )
            for total in REAL_BOARD.routes
        )
        event = f"A total of {markup.listed(self.totals, 'or')}" if ways else "No total chosen"
        self.surface.show(
            html(
                '<div class="grid36">{grid}<div class="so-side">'
                '<b>Choose one total, or several</b><div class="totals">{buttons}'
                '<button class="so-button quiet" {action}>Clear</button></div>'
                '<div class="so-figure"><span class="so-small">{event}</span>'
                '<span class="so-title">{describe}</span></div>'
                '<div class="scale" aria-hidden="true"><i style="left:{left:.1%}"></i>'
                "<span>0<br>impossible</span><span>½<br>even chance</span><span>1<br>certain</span>"
                "</div></div></div>",
                grid=_grid(lambda roll: sum(roll) in self.totals),
                buttons=buttons,
                action=action("clear"),
                event=event,
                describe=describe(ways, 36),
                left=ways / 36,
            ),
            f"{event}: {describe(ways, 36)}",
        )


class EventGrid(View):
    """The 36 rolls, with those in a learner's own list lit."""

    def __init__(self, event: Iterable[tuple[int, int]]) -> None:
        self.rolls = {dice_faces(roll, 2) for roll in collection(event, "An event", "[(1, 6)]")}
        surface = _DiceSurface(lambda name, value: None)
        super().__init__(surface, card=True)
        self.add_class("so-reading")
        surface.show(
            html(
                '<div class="grid36">{}<div class="so-side">{}</div></div>',
                _grid(self.rolls.__contains__),
                markup.figures(("Your event", counted(len(self.rolls), "roll"), "out of 36")),
            )
        )

    def summary(self) -> str:
        return counted(len(self.rolls), "roll")


def _grid(is_lit: Callable[[tuple[int, int]], bool]) -> Markup:
    faces = range(1, 7)
    head = joined(
        html('<th scope="col" aria-label="Yellow {}">{}</th>', n, die(n, 1)) for n in faces
    )
    body = joined(
        html('<tr><th scope="row" aria-label="White {}">{}</th>', a, die(a, 0))
        + joined(
            html(
                '<td class="{}" data-total="{}">{}</td>',
                "on" if is_lit((a, b)) else "",
                a + b,
                a + b,
            )
            for b in faces
        )
        + html("</tr>")
        for a in faces
    )
    return html(
        '<table aria-label="The total of each roll"><tr><td>+</td>{}</tr>{}</table>', head, body
    )
