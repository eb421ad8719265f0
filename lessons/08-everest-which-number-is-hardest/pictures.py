"""Lesson 08's pictures: the orders of a throw, and all 216 throws."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import permutations
from typing import Any

from markupsafe import Markup

from summit_odds import everest
from summit_odds._checks import collection, dice_faces
from summit_odds.everest.odds import fewest_dice
from summit_odds.everest.sheet import checked_number
from summit_odds.everest.throws import DICE, THROWS, Roll
from summit_odds.probability import describe
from summit_widgets.base.chart import Chart
from summit_widgets.base.markup import action, counted, dice, die, figures, html, joined
from summit_widgets.base.view import View
from summit_widgets.everest.charts import number_chart
from summit_widgets.everest.picking import LessonSurface, number_buttons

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
        cards = Markup()
        for faces in ((2, 3, 5), (2, 2, 5), (5, 5, 5)):
            orders = sorted(set(permutations(faces)))
            cards += html(
                '<div class="so-figure"><span class="so-small">{}</span>'
                '<span class="so-title">{}</span><div class="throws">{}</div></div>',
                KINDS[len(orders)],
                counted(len(orders), "order"),
                joined(dice(order, 28) for order in orders),
            )
        surface = LessonSurface(lambda name, value: None)
        surface.show(html('<div class="ev-orders">{}</div>', cards))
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
        key = "08/grid" if number == 1 else None
        self.keep(key, self._draw, number="number", picked="_picked")

    def _act(self, name: str, value: Any) -> None:
        if name == "number":
            self.number, self._picked = checked_number(value), ()
        else:
            self._picked = () if value == self._picked else value
        self._draw()
        self.save()

    def _draw(self) -> None:
        ways = THROWS.map(partial(fewest_dice, self.number))
        key = joined(
            (
                html(
                    '<span><i class="ev-cell dice-{size}">{size}</i> {words}: {count}</span>',
                    size=size,
                    words=words,
                    count=ways.get(size, 0),
                )
                for size, words in enumerate(
                    ("one die is enough", "needs two", "needs all three"), 1
                )
            )
        )
        chance = describe(everest.number_chance(self.number), 216)
        self.surface.show(
            html(
                '<div class="so-side"><b>Choose a number</b>{number_buttons}'
                '<div class="so-figure"><span class="so-small">Throws that can make {number}'
                '</span><span class="so-title">{chance}</span><div class="ev-key">{key}</div>'
                '</div><div class="ev-grids" role="img" aria-label="The 216 throws, with those '
                'that can make {number} filled in. They are listed below.">{grid}</div><div>'
                "{lists}</div></div>",
                number_buttons=number_buttons({self.number}, "Number"),
                number=self.number,
                chance=chance,
                key=key,
                grid=_grids(self._cell),
                lists=self._lists(),
            ),
            f"Throws that can make {self.number}: {chance}",
        )

    def _cell(self, throw: Roll) -> Markup:
        roll = tuple(sorted(throw))
        size, picked = fewest_dice(self.number, roll), " picked" if roll == self._picked else ""
        return html('<i class="ev-cell dice-{}{}">{}</i>', size, picked, size or "")

    def _lists(self) -> Markup:
        lists = html("<b>The same throws as a list.</b> Press one to find its cells.")
        for orders, kind in KINDS.items():
            rolls = [r for r in THROWS if THROWS[r] == orders and fewest_dice(self.number, r)]
            buttons = joined(
                html(
                    '<button class="so-button" {} aria-pressed="{}">{}</button>',
                    action("throw", roll),
                    str(roll == self._picked).lower(),
                    " ".join(map(str, roll)),
                )
                for roll in rolls
            )
            lists += html(
                '<p class="so-small">{kind}: {rolls} × {orders} = <b>{throws}</b></p>'
                '<div class="ev-family">{buttons}</div>',
                kind=kind,
                rolls=len(rolls),
                orders=counted(orders, "order"),
                throws=len(rolls) * orders,
                buttons=buttons,
            )
        return lists


class EventGrid(View):
    """The 216 throws, with those in a learner's own list lit."""

    def __init__(self, event: Iterable[Roll]) -> None:
        listed = collection(event, "An event", "[(1, 5, 6)]")
        self.throws = {dice_faces(throw, DICE) for throw in listed}
        surface = LessonSurface(lambda name, value: None)
        surface.show(
            html(
                '<div class="so-side">{}<div class="ev-grids" role="img" aria-label="The 216 '
                'throws, with those in your event filled in.">{}</div></div>',
                figures(("Your event", self.summary(), "out of 216")),
                _grids(self._cell),
            )
        )
        super().__init__(surface, card=True)
        self.add_class("so-reading")

    def summary(self) -> str:
        return counted(len(self.throws), "throw")

    def _cell(self, throw: Roll) -> Markup:
        if throw in self.throws:
            return html('<i class="ev-cell dice-1">✓</i>')
        return html('<i class="ev-cell"></i>')


def _grids(cell: Callable[[Roll], Markup]) -> Markup:
    """A grid of 36 cells for each face of the white die."""
    grids = Markup()
    for white in FACES:
        cells = [html('<span class="white">White shows {}</span><span></span>', die(white, 0))]
        cells += [html("<span>{}</span>", die(blue, 2)) for blue in FACES]
        for yellow in FACES:
            cells.append(html("<span>{}</span>", die(yellow, 1)))
            cells += [cell((white, yellow, blue)) for blue in FACES]
        grids += html('<div class="ev-grid">{}</div>', joined(cells))
    return grids
