"""Small pieces of HTML and SVG for screens."""

from collections.abc import Iterable, Sequence
from typing import Literal

from markupsafe import Markup

from summit_odds.die_picture import die as die
from summit_odds.markup import action as action
from summit_odds.markup import counted as counted
from summit_odds.markup import html as html
from summit_odds.markup import joined as joined
from summit_odds.markup import listed as listed

Tone = Literal["info", "good", "bad", "warn"]

#: Each seat's own shape, centred on the origin, so that colour never stands alone.
SEAT_SHAPES = (
    "M0-10 10.5 8.5h-21z",
    "M-8-8h16v16h-16z",
    "M0-11 10 0 0 11-10 0z",
    "M-4-10h8v6h6v8h-6v6h-8v-6h-6v-8h6z",
    "M0-11 3-4 11-3.500 5 2 7 10 0 5.500-7 10-5 2-11-3.500-3-4z",
    "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
)


def note(text: str, tone: Tone = "info", lead: str = "") -> Markup:
    """A tinted message, with an optional bold opening."""
    opening = html("<b>{}</b> ", lead) if lead else ""
    return html('<p class="so-note {}">{}{}</p>', tone, opening, text)


def verbatim(text: str) -> Markup:
    """Part of a sentence that a browser's translation must leave alone."""
    return html('<bdi translate="no">{}</bdi>', text)


def heading(title: str, kicker: str = "", detail: str = "") -> Markup:
    """The top of a card."""
    parts = (("so-kicker", kicker), ("so-title", title), ("so-small", detail))
    return joined((html('<p class="{}">{}</p>', kind, text) for kind, text in parts if text))


def figures(*items: tuple[str, str, str]) -> Markup:
    """A row of headline numbers, each given as (label, value, small print)."""
    tiles = joined(
        (
            html(
                '<div class="so-figure"><span class="so-small">{}</span><span class="so-big">{}'
                '</span><span class="so-small">{}</span></div>',
                label,
                value,
                detail,
            )
            for label, value, detail in items
        )
    )
    return html('<div class="so-figures">{}</div>', tiles)


def data_table(caption: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    """A table that scrolls when it is long or wide."""
    top = joined(html('<th scope="col">{}</th>', name) for name in head)
    body = joined(
        html("<tr>{}</tr>", joined(html("<td>{}</td>", cell) for cell in row)) for row in rows
    )
    return html(
        '<div class="so-scroll" tabindex="0" role="group" aria-label="{label}">'
        '<table class="so-data"><caption>{caption}</caption><thead><tr>{top}</tr></thead>'
        "<tbody>{body}</tbody></table></div>",
        label=caption,
        caption=caption,
        top=top,
        body=body,
    )


def dice(roll: Sequence[int], size: int = 48, throw: object = None) -> Markup:
    """A roll. On a Surface the dice tumble whenever `throw` changes."""
    label = f"Dice: {listed(roll)}" if all(roll) else "Dice not yet rolled"
    tumble = html(' data-key="{}"', throw) if throw is not None else ""
    return html(
        '<span class="so-dice {rolled}"{tumble} style="font-size:{size}px" role="img" '
        'aria-label="{label}">{faces}</span>',
        rolled="rolled" if tumble else "",
        tumble=tumble,
        size=size,
        label=label,
        faces=joined((die(face, n) for n, face in enumerate(roll))),
    )


def marker(seat: int) -> Markup:
    """A seat's shape in its colour, to stand in a line of text."""
    return html(
        '<svg class="so-marker so-seat-{}" viewBox="-12 -12 24 24" aria-hidden="true">'
        '<path d="{}"/></svg>',
        seat,
        SEAT_SHAPES[seat],
    )
