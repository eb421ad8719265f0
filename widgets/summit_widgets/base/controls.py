"""Real ipywidgets, set up the way that the theme expects."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ipywidgets import HTML, Box, Button, Checkbox, HBox, Text, VBox, Widget
from markupsafe import Markup, escape
from traitlets import validate

from summit_odds.errors import UserError

from .markup import Tone, html, note


class Themed:
    """A widget that the theme alone styles. Its own Layout and Style would be most of its cost."""

    layout = style = None


class _Button(Themed, Button): ...


class _Text(Themed, Text): ...


class _Row(Themed, HBox): ...


class _Column(Themed, VBox): ...


def button(label: str, action: Callable[[], object], *classes: str) -> Button:
    """A button. Classes: "primary", "safe", "quiet", and "so-submit" for Enter in a form."""
    widget = _Button(description=label, _dom_classes=classes)
    widget.on_click(lambda _: action())
    return widget


def switch(label: str, value: bool, action: Callable[[], object] | None = None) -> Checkbox:
    """An on-off switch."""
    widget = Checkbox(value, description=label, indent=False)
    return watched(widget, action) if action else widget


def text_box(label: str, value: str = "", placeholder: str = "") -> Text:
    """A line of text. It is sent whole: on slow Wi-Fi a click can overtake single keys."""
    return _Text(value, description=label, placeholder=placeholder, continuous_update=False)


def watched(widget: Widget, action: Callable[[], object]) -> Any:
    """The widget, set to call `action` when its value changes."""
    widget.observe(lambda _: action(), "value")
    return widget


def row(*children: Widget, classes: tuple[str, ...] = ()) -> HBox:
    """Side by side, wrapping when narrow."""
    return _Row(children, _dom_classes=("so-row", *classes))


def column(*children: Widget, classes: tuple[str, ...] = ()) -> VBox:
    """One above another."""
    return _Column(children, _dom_classes=("so-column", *classes))


def card(*children: Widget) -> VBox:
    """A column on a card."""
    return column(*children, classes=("so-card",))


def columns(*children: Widget) -> Box:
    """Equal columns that stack on a narrow screen."""
    return Box(children, _dom_classes=("so-columns",))


def menu(label: str, *children: Widget) -> Box:
    """Controls that stay out of sight until their button is pressed."""
    opener = html(
        '<button class="so-button so-menu-button" aria-expanded="false">{}</button>', label
    )
    items = column(*children, classes=("so-menu-items", "so-card"))
    return Box([Html(opener), items], _dom_classes=("so-menu",))


def show(widget: Widget, visible: bool) -> None:
    """Show or hide a widget."""
    (widget.remove_class if visible else widget.add_class)("so-hidden")


class Html(Themed, HTML):
    """Shows `Markup` as HTML, and a `str` as text."""

    @validate("value")
    def _as_markup(self, proposal: dict[str, Any]) -> Markup:
        return escape(proposal["value"])


class Notice(Html):
    """A message that screen readers announce. Its text is always shown as text."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=("so-live",))

    def say(self, text: str, tone: Tone = "info") -> None:
        """Show a message, or with "" clear it."""
        self.value = note(text, tone) if text else ""

    @contextmanager
    def catching(self, suffix: str = "") -> Iterator[None]:
        """Clear the message, and show any UserError from the block in its place."""
        self.say("")
        try:
            yield
        except UserError as error:
            self.say(f"{error} {suffix}".strip(), "bad")
