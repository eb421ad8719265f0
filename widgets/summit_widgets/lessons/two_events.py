"""Lesson 02's first count: two events on the grid of 36 rolls, and the cells that they share."""

from collections.abc import Callable
from typing import Any

from summit_odds.cant_stop.rolls import Roll
from summit_odds.probability import describe, dice

from ..base.markup import counted, die, note
from ..teaching.diagrams import venn
from .picture_card import PictureCard, options

ROLLS = dice(2)
Test = Callable[[Roll], bool]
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
            f'<div class="grid36 pc-events">{event_grid(in_a, in_b)}{diagram}</div>',
            note(sums, lead=answer),
            spoken=f"{answer} {sums}",
        )


def event_grid(in_a: Test, in_b: Test, possible: Test = lambda roll: True) -> str:
    """The 36 rolls, lettered by event. Rolls that are no longer `possible` are left empty."""

    def cell(roll: Roll) -> str:
        if not possible(roll):
            return '<td class="gone" aria-label="Ruled out"></td>'
        letters = "a" * in_a(roll) + "b" * in_b(roll)
        return f'<td class="{" ".join(letters)}" data-total="{sum(roll)}">{letters.upper()}</td>'

    faces = range(1, 7)
    rows = ["<td></td>"]
    for face in faces:
        rows[0] += f'<th scope="col" aria-label="Yellow {face}">{die(face, 1)}</th>'
        cells = "".join(cell((face, yellow)) for yellow in faces)
        rows.append(f'<th scope="row" aria-label="White {face}">{die(face, 0)}</th>{cells}')
    return f'<table aria-label="The rolls in A and in B"><tr>{"</tr><tr>".join(rows)}</tr></table>'
