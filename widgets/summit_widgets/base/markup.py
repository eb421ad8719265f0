"""Small pieces of HTML and SVG. Arguments are text, and are escaped, unless named `html`."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal

Tone = Literal["info", "good", "bad", "warn"]

DIE_COLOURS = ("#ffffff", "#ffd45e", "#93d2ff", "#ffa592")
_SPOTS = {n: (11 + 9 * (n % 3), 11 + 9 * (n // 3)) for n in range(9)}
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}

#: Each seat's own shape, centred on the origin, so that colour never stands alone.
SEAT_SHAPES = (
    "M0-10 10.5 8.5h-21z",
    "M-8-8h16v16h-16z",
    "M0-11 10 0 0 11-10 0z",
    "M-4-10h8v6h6v8h-6v6h-8v-6h-6v-8h6z",
    "M0-11 3-4 11-3.500 5 2 7 10 0 5.500-7 10-5 2-11-3.500-3-4z",
    "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
)


def note(text: str, tone: Tone = "info", lead: str = "") -> str:
    """A tinted message, with an optional bold opening."""
    opening = f"<b>{escape(lead)}</b> " if lead else ""
    return f'<p class="so-note {tone}">{opening}{escape(text)}</p>'


def heading(title: str, kicker: str = "", detail: str = "") -> str:
    """The top of a card."""
    parts = (("so-kicker", kicker), ("so-title", title), ("so-small", detail))
    return "".join(f'<p class="{kind}">{escape(text)}</p>' for kind, text in parts if text)


def figures(*items: tuple[str, str, str]) -> str:
    """A row of headline numbers, each given as (label, value, small print)."""
    tiles = "".join(
        f'<div class="so-figure"><span class="so-small">{escape(label)}</span>'
        f'<span class="so-big">{escape(value)}</span>'
        f'<span class="so-small">{escape(detail)}</span></div>'
        for label, value, detail in items
    )
    return f'<div class="so-figures">{tiles}</div>'


def data_table(caption: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table that scrolls when it is long or wide."""
    top = "".join(f'<th scope="col">{escape(name)}</th>' for name in head)
    body = "".join(
        f"<tr>{''.join(f'<td>{escape(str(cell))}</td>' for cell in row)}</tr>" for row in rows
    )
    return (
        f'<div class="so-scroll" tabindex="0" role="group" aria-label="{escape(caption)}">'
        f'<table class="so-data"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{top}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def die(face: int, place: int = 0) -> str:
    """One die, 1em wide, coloured by its place in the roll. Face 0 is blank."""
    pips = "".join("M{} {}h0".format(*_SPOTS[int(spot)]) for spot in _PIPS.get(face, ""))
    return (
        '<svg class="so-die" viewBox="0 0 40 40" aria-hidden="true">'
        f'<rect x="1" y="1" width="38" height="38" rx="8" fill="{DIE_COLOURS[place % 4]}"/>'
        f'<path d="{pips}"/></svg>'
    )


def dice(roll: Sequence[int], size: int = 48, throw: object = None) -> str:
    """A roll. On a Surface the dice tumble whenever `throw` changes."""
    label = f"Dice: {listed(roll)}" if all(roll) else "Dice not yet rolled"
    tumble = f'rolled" data-key="{escape(str(throw))}' if throw is not None else ""
    return (
        f'<span class="so-dice {tumble}" style="font-size:{size}px" role="img" '
        f'aria-label="{label}">{"".join(die(face, n) for n, face in enumerate(roll))}</span>'
    )


def marker(seat: int) -> str:
    """A seat's shape in its colour, to stand in a line of text."""
    return (
        f'<svg class="so-marker so-seat-{seat}" viewBox="-12 -12 24 24" aria-hidden="true">'
        f'<path d="{SEAT_SHAPES[seat]}"/></svg>'
    )


def action(name: str, value: object = None) -> str:
    """The attributes that make an element of a Surface send this action when pressed."""
    return f'data-action="{escape(name)}" data-value="{escape(json.dumps(value))}"'


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as words: "6, 7 and 8"."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 step", "2 steps"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
