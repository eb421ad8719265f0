"""What the pictures of lessons 02 to 06 share: a card to draw on, and rows of buttons."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from ipywidgets import Widget

from ..base.assets import styles
from ..base.markup import action
from ..base.surface import Surface
from ..base.view import View


class _CardSurface(Surface):
    _css = styles("cant_stop/cant_stop.css", "lessons/two_dice.css", "lessons/picture_card.css")


class PictureCard(View):
    """A clickable picture above any other widgets. A subclass gives `act` and `draw`."""

    def __init__(self, *below: Widget) -> None:
        self.surface = _CardSurface(self.press)
        super().__init__(self.surface, *below, card=True)
        self.add_class("so-reading")
        self.draw()

    def press(self, name: str, value: Any = None) -> None:
        """Do what the button with this action does."""
        self.act(name, value)
        self.draw()

    def act(self, name: str, value: Any) -> None:
        """Change the state."""
        raise NotImplementedError

    def draw(self) -> None:
        """Show the state."""
        raise NotImplementedError

    def paint(self, *html: str, spoken: str, new_step: bool = False) -> None:
        """Stack these pieces on the surface. Use `new_step` if the buttons change their meaning."""
        self.surface.show(f'<div class="pc-stack">{"".join(html)}</div>', spoken, new_step=new_step)


def press_button(label: str, name: str, value: object = None, kind: str = "primary") -> str:
    """A button that sends an action."""
    return f'<button class="so-button {kind}" {action(name, value)}>{escape(label)}</button>'


def line(*html: str) -> str:
    """Pieces side by side, wrapping when narrow."""
    return f'<div class="so-line">{"".join(html)}</div>'


def options(title: str, name: str, labels: Mapping[Any, str], chosen: object) -> str:
    """A row of buttons, of which the `chosen` one is pressed in."""
    buttons = "".join(
        f'<button class="so-button" {action(name, value)} '
        f'aria-pressed="{str(value == chosen).lower()}">{escape(label)}</button>'
        for value, label in labels.items()
    )
    title = escape(title)
    return f'<div class="so-line" role="group" aria-label="{title}"><b>{title}</b>{buttons}</div>'


def strip(busts: Iterable[bool], blanks: int = 0) -> str:
    """A tile for each roll, ticked if it was safe and crossed if it bust."""
    busts = list(busts)
    tiles = "".join('<i class="bust">✕</i>' if bust else '<i class="safe">✓</i>' for bust in busts)
    size = " tiny" * (len(busts) + blanks > 60)
    return (
        f'<div class="pc-strip{size}" role="img" aria-label="{sum(busts)} of {len(busts)} rolls '
        f'bust">{tiles}{"<i></i>" * blanks}</div>'
    )


def commas(routes: Iterable[int]) -> str:
    """A set of routes as it is named in the lessons: "6, 7, 8"."""
    return ", ".join(map(str, sorted(routes)))
