"""Lesson 08's pictures: the orders of a throw, and all 216 throws."""

from functools import partial
from itertools import permutations
from typing import Any

from summit_odds import everest
from summit_odds.everest.odds import fewest_dice
from summit_odds.everest.sheet import checked_number
from summit_odds.everest.throws import THROWS, Roll
from summit_odds.probability import describe

from ..base.chart import Chart
from ..base.markup import action, counted, dice, die
from ..base.view import View
from .charts import number_chart
from .picking import LessonSurface, number_buttons

FACES = range(1, 7)
#: The kinds of throw, by how many orders each has.
KINDS = {6: "All different", 3: "A pair", 1: "Three alike"}


class NumberCounts(Chart):
    """The chart of all twelve numbers, for a lesson: its finding stays out of the stored output."""

    def __init__(self) -> None:
        super().__init__(number_chart(), card=True)
        self.add_class("so-reading")

    def summary(self) -> str:
        return ""


class ThrowOrders(View):
    """Every order of a throw with three different faces, one with a pair, and one all alike."""

    def __init__(self) -> None:
        cards = ""
        for faces in ((2, 3, 5), (2, 2, 5), (5, 5, 5)):
            orders = sorted(set(permutations(faces)))
            cards += (
                f'<div class="so-figure"><span class="so-small">{KINDS[len(orders)]}</span>'
                f'<span class="so-title">{counted(len(orders), "order")}</span>'
                f'<div class="throws">{"".join(dice(order, 28) for order in orders)}</div></div>'
            )
        surface = LessonSurface(lambda name, value: None)
        surface.show(f'<div class="ev-orders">{cards}</div>')
        super().__init__(surface, card=True)
        self.add_class("so-reading")


class ThrowGrid(View):
    """The 216 throws of three dice. Choose a number to see those that can make it."""

    def __init__(self, number: int = 1) -> None:
        self.number = checked_number(number)
        self._picked: Roll = ()
        self.surface = LessonSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()

    def _act(self, name: str, value: Any) -> None:
        if name == "number":
            self.number, self._picked = checked_number(value), ()
        else:
            self._picked = () if value == self._picked else value
        self._draw()

    def _draw(self) -> None:
        ways = THROWS.map(partial(fewest_dice, self.number))
        key = "".join(
            f'<span><i class="ev-cell dice-{size}">{size}</i> {words}: {ways.get(size, 0)}</span>'
            for size, words in enumerate(("one die will do", "needs two", "needs all three"), 1)
        )
        chance = describe(everest.number_chance(self.number), 216)
        self.surface.show(
            f'<div class="so-side"><b>Choose a number</b>{number_buttons({self.number}, "Number")}'
            f'<div class="so-figure"><span class="so-small">Throws that can make {self.number}'
            f'</span><span class="so-title">{chance}</span><div class="ev-key">{key}</div></div>'
            f'<div class="ev-grids" role="img" aria-label="The 216 throws, with those that can '
            f'make {self.number} filled in. They are listed below.">'
            f"{''.join(map(self._grid, FACES))}</div><div>{self._lists()}</div></div>",
            f"Throws that can make {self.number}: {chance}",
        )

    def _grid(self, white: int) -> str:
        cells = [f'<span class="white">White shows {die(white, 0)}</span><span></span>']
        cells += [f"<span>{die(blue, 2)}</span>" for blue in FACES]
        for yellow in FACES:
            cells.append(f"<span>{die(yellow, 1)}</span>")
            for blue in FACES:
                roll = tuple(sorted((white, yellow, blue)))
                size, picked = fewest_dice(self.number, roll), " picked" * (roll == self._picked)
                cells.append(f'<i class="ev-cell dice-{size}{picked}">{size or ""}</i>')
        return f'<div class="ev-grid">{"".join(cells)}</div>'

    def _lists(self) -> str:
        lists = "<b>The same throws as a list.</b> Press one to find its cells."
        for orders, kind in KINDS.items():
            rolls = [r for r in THROWS if THROWS[r] == orders and fewest_dice(self.number, r)]
            buttons = "".join(
                f'<button class="so-button" {action("throw", roll)} '
                f'aria-pressed="{str(roll == self._picked).lower()}">'
                f"{' '.join(map(str, roll))}</button>"
                for roll in rolls
            )
            lists += (
                f'<p class="so-small">{kind}: {len(rolls)} × {counted(orders, "order")} = '
                f'<b>{len(rolls) * orders}</b></p><div class="ev-family">{buttons}</div>'
            )
        return lists
