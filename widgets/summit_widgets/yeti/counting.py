"""Lesson 12's pictures: every weather sequence in a grid, and the chase as a Markov chain."""

from fractions import Fraction
from typing import Any

from summit_odds._checks import whole_number
from summit_odds.probability import describe, percent
from summit_odds.yeti import blizzards, total_points
from summit_odds.yeti.weather import DIE, MOST_POINTS, WEATHER

from ..base.markup import action, counted
from ..base.view import View
from .art import sky, yeti_icon
from .bars import bar
from .overlays import choice_row
from .surface import YetiSurface


class WeatherGrid(View):
    """The 36 or 216 ways for two or three rolls to fall, showing their points or blizzards."""

    def __init__(self, at_least: int = 3, count_blizzards: bool = False) -> None:
        self._noun = "blizzard" if count_blizzards else "point"
        self._totals = blizzards if count_blizzards else total_points
        self._values = [int(p == MOST_POINTS) if count_blizzards else p for p in DIE]
        self.rolls = 2
        self.at_least = whole_number(at_least, "at_least", 0, 2 * max(self._values))
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()

    def _act(self, name: str, value: int) -> None:
        if name == "rolls":
            self.rolls, self.at_least = value, min(self.at_least, value * max(self._values))
        else:
            self.at_least = value
        self._draw()

    def _grid(self, caption: str, before: int) -> str:
        def side(points: int, scope: str) -> str:
            return f'<th scope="{scope}" aria-label="{WEATHER[points]}">{sky(points)}</th>'

        body = ""
        for points, first in zip(DIE, self._values, strict=True):
            totals = (before + first + second for second in self._values)
            cells = "".join(f'<td class="{"on" * (n >= self.at_least)}">{n}</td>' for n in totals)
            body += f"<tr>{side(points, 'row')}{cells}</tr>"
        head = "".join(side(points, "col") for points in DIE)
        return f"<table><caption>{caption}</caption><tr><th>+</th>{head}</tr>{body}</table>"

    def _draw(self) -> None:
        totals, noun = self._totals(self.rolls), self._noun
        grids = self._grid("First roll down the side, second along the top", 0)
        if self.rolls == 3:
            grids = "".join(
                self._grid(f"Third roll shows {face + 1}: {WEATHER[DIE[face]]}", value)
                for face, value in enumerate(self._values)
            )
        chance = describe(totals.count(lambda total: total >= self.at_least), totals.total)
        event = f"At least {counted(self.at_least, noun)} in {self.rolls} rolls"
        needs = choice_row("need", "At least {}", range(max(totals) + 1), self.at_least)
        self.surface.show(
            '<div class="so-side"><div class="yt-choose"><span class="yt-row"><b>Rolls</b>'
            f"{choice_row('rolls', '{} rolls', (2, 3), self.rolls)}</span>"
            f'<span class="yt-row"><b>At least</b>{needs}</span></div>'
            f'<div class="yt-grids">{grids}</div><div class="so-figure">'
            f'<span class="so-small">{event}</span>'
            f'<span class="so-title">{chance}</span></div></div>',
            f"{event}: {chance}",
        )


class Approach(View):
    """Where the Yeti may be after each roll, when it needs `distance` points to arrive."""

    #: After more, the counts are too long to fit under the bars on a phone.
    MOST_ROLLS = 6

    def __init__(self, distance: int = 5) -> None:
        self._distance = whole_number(distance, "The distance", 1, 8)
        self.rolls = 0
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()

    def _act(self, name: str, value: Any) -> None:
        self.rolls = min(self.rolls + 1, self.MOST_ROLLS) if name == "next" else 0
        self._draw()

    def _draw(self) -> None:
        needs = total_points(self.rolls).map(lambda total: max(0, self._distance - total))
        chances = {n: Fraction(needs.get(n, 0), needs.total) for n in range(self._distance, -1, -1)}
        bars = "".join(
            bar(
                float(chance),
                percent(chance),
                (f"Needs {need}" if need else f"{yeti_icon()} Here!")
                + f"<small>{needs.get(need, 0):,} of {needs.total:,}</small>",
                kind="bad" * (not need),
            )
            for need, chance in chances.items()
        )
        when = f"After {counted(self.rolls, 'roll')}" if self.rolls else "Before any roll"
        words = f"{when}, the chance that it has reached us is {percent(chances[0])}."
        last = " disabled" * (self.rolls == self.MOST_ROLLS)
        self.surface.show(
            f'<div class="so-side"><p class="so-title">{words}</p><div class="yt-bars">{bars}</div>'
            f'<div class="so-line"><button class="so-button primary" {action("next")}{last}>'
            f'One more roll</button><button class="so-button quiet" {action("again")} '
            "data-autofocus>Start again</button></div></div>",
            words,
        )
