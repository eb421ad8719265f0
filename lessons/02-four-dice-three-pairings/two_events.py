"""Lesson 02's first count: two events on the grid of 36 rolls, and the cells that they share."""

from typing import Any

from summit_odds.probability import describe, dice
from summit_widgets.base.markup import counted, html, note
from summit_widgets.teaching.diagrams import venn
from summit_widgets.teaching.picture_card import PictureCard, options
from summit_widgets.teaching.two_dice import Test, event_grid

ROLLS = dice(2)
Event = tuple[str, Test]

CASES: dict[str, tuple[Event, Event]] = {
    "A six": (("white is 6", lambda r: r[0] == 6), ("yellow is 6", lambda r: r[1] == 6)),
    "3 or more": (
        ("white is 3 or more", lambda r: r[0] >= 3),
        ("yellow is 3 or more", lambda r: r[1] >= 3),
    ),
    "Double or 8": (
        ("it's a double", lambda r: r[0] == r[1]),
        ("the total is 8", lambda r: sum(r) == 8),
    ),
    "7 or 11": (
        ("the total is 7", lambda r: sum(r) == 7),
        ("the total is 11", lambda r: sum(r) == 11),
    ),
}


class TwoEvents(PictureCard):
    """Events A and B as cells of the grid and as a Venn diagram."""

    def __init__(self) -> None:
        self.case = next(iter(CASES))
        super().__init__()
        self.keep("02/two-events", self.draw, case="case")

    def act(self, name: str, value: Any) -> None:
        self.case = value

    def draw(self) -> None:
        (name_a, in_a), (name_b, in_b) = CASES[self.case]
        a, b = ROLLS.count(in_a), ROLLS.count(in_b)
        either = ROLLS.count(lambda roll: in_a(roll) or in_b(roll))
        twice = a + b - either
        sums = (
            f"{a} + {b} = {a + b}, but that counts {counted(twice, 'cell')} twice."
            if twice
            else f"No cell is in both, so this time adding works: {a} + {b} = {either}."
        )
        answer = f"A or B: {describe(either, 36)}."
        diagram = venn(ROLLS, {"A": in_a, "B": in_b}, f"A: {name_a}. B: {name_b}.")
        self.paint(
            options("Try", "case", {case: case for case in CASES}, self.case),
            html('<div class="grid36 pc-events">{}{}</div>', event_grid(in_a, in_b), diagram),
            note(sums, lead=answer),
            spoken=f"{answer} {sums}",
        )
