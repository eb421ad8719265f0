"""What the lessons' pictures share: their surface, and a row of the twelve numbers."""

from collections.abc import Container

from summit_odds.everest.sheet import NUMBERS

from ..base.assets import styles
from ..base.markup import action
from ..base.surface import Surface


class LessonSurface(Surface):
    """A surface with the styles of lessons 08 and 09."""

    _css = styles("everest/family.css", "everest/lessons.css")


def number_buttons(pressed: Container[int], label: str) -> str:
    """A button for each number, which sends the action "number"."""
    buttons = "".join(
        f'<button class="so-button" {action("number", number)} aria-label="{label} {number}" '
        f'aria-pressed="{str(number in pressed).lower()}">{number}</button>'
        for number in NUMBERS
    )
    return f'<div class="ev-numbers">{buttons}</div>'
