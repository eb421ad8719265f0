"""Things and their results, drawn."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any

from markupsafe import Markup

from ..die_picture import die
from ..markup import html, joined
from .results import RANKS, Card, contents, written
from .vocabulary import Bag, Coin, Die, Numbers, Pack, Range, Spinner, Thing

#: Each colour's paint, and the ink that reads on it.
_PAINTS = {
    "red": ("#d2372b", "#fff"), "blue": ("#1f6fd0", "#fff"), "green": ("#15803d", "#fff"),
    "yellow": ("#ffd23e", "#1b2733"), "purple": ("#7c45cf", "#fff"),
    "orange": ("#ff9b30", "#1b2733"), "pink": ("#ffa3cf", "#1b2733"),
    "black": ("#22272e", "#fff"), "white": ("#fff", "#1b2733"), "brown": ("#86552b", "#fff"),
    "gold": ("#e0b030", "#1b2733"), "silver": ("#c9ced4", "#1b2733"), "grey": ("#6b737c", "#fff"),
}  # fmt: skip
_PASTELS = ("#93d2ff", "#ffd45e", "#ffa592", "#9fe3bd", "#d2bcff", "#ffc2e0", "#d9dee5")
_SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
MOST_SHOWN = 30


def _paint(label: Any, held: dict[Any, int]) -> tuple[str, str]:
    if isinstance(label, str) and label.lower() in _PAINTS:
        return _PAINTS[label.lower()]
    place = label if isinstance(label, int) else list(held).index(label)
    return _PASTELS[place % len(_PASTELS)], "#1b2733"


def results(thing: Thing, drawn: Sequence[Any]) -> Markup:
    """What one go gave."""
    held = contents(thing)
    chips = joined(_chip(thing, result, held) for result in drawn[:MOST_SHOWN])
    more = f"and {len(drawn) - MOST_SHOWN:,} more" if drawn[MOST_SHOWN:] else ""
    return html(
        '<span class="ws-chips{many}" role="img" aria-label="{said} {more}">{chips}'
        "<small>{more}</small></span>",
        many=" many" * (len(drawn) > 8),
        said=", ".join(map(written, drawn[:MOST_SHOWN])),
        chips=chips,
        more=more,
    )


def _chip(thing: Thing, result: Any, held: dict[Any, int]) -> Markup:
    if isinstance(result, Card):
        rank = RANKS[result.rank - 1]
        face = (rank if rank.isdigit() else rank[0].upper()) + _SUITS[result.suit]
        return html('<b class="ws-chip card {}">{}</b>', result.colour, face)
    if isinstance(thing, Coin):
        return html('<b class="ws-chip coin {}">{}</b>', result, result[0].upper())
    if isinstance(thing, Die) and set(held) <= set(range(1, 7)):
        return die(result)
    if isinstance(thing, Die | Range):
        return html('<b class="ws-chip face">{}</b>', written(result))
    paint, ink = _paint(result, held)
    style = f"background:{paint};color:{ink}"
    return html('<b class="ws-chip" style="{}">{}</b>', style, written(result))


def picture(thing: Thing) -> Markup:
    """A thing itself. It is only decoration, as the sentences say all that it shows."""
    held = contents(thing)
    match thing:
        case Bag():
            art = _bag(held)
        case Spinner():
            art = _spinner(held)
        case Die(sides, faces) if faces or sides != 6:
            art = html(_TILE + _WORD, 62, 34, "?" if faces else sides if sides < 100 else "…")
        case Die():
            spots = "".join(
                f"M{x} {y}h0" for x, y in ((33, 33), (67, 33), (50, 50), (33, 67), (67, 67))
            )
            art = html(_TILE + _PIPS, spots)
        case Coin():
            art = html(_COIN + _WORD, 63, 36, "H")
        case Pack():
            art = Markup(_PACK)
        case Numbers(size):
            art = html(_HAT + _WORD, 66, 17, f"1–{size}")
        case Range():
            art = Markup(_RULER)
    return html('<svg class="ws-art" viewBox="0 0 100 100" aria-hidden="true">{}</svg>', art)


def _bag(held: dict[Any, int]) -> Markup:
    total, rows = sum(held.values()), (4, 5, 4, 3)
    places = [
        (50 + 14 * (n - (size - 1) / 2), 82 - 12.5 * row)
        for row, size in enumerate(rows)
        for n in range(size)
    ]
    shown = min(total, len(places))
    every = [label for label, count in held.items() for _ in range(count)]
    counters = (
        html(_COUNTER, x, y, _paint(every[n * total // shown], held)[0])
        for n, (x, y) in enumerate(places[:shown])
    )
    return Markup(_BAG) + joined(counters)


def _spinner(held: dict[Any, int]) -> Markup:
    total, done, sections = sum(held.values()), 0, []
    for label, size in held.items():
        start, end = (tau * (n / total) for n in (done, done + size))
        end, done = min(end, start + tau - 0.001), done + size
        ends = (round(v, 2) for a in (start, end) for v in (50 + 42 * sin(a), 50 - 42 * cos(a)))
        sections.append(
            html(_SECTION, *ends, big=int(2 * size > total), fill=_paint(label, held)[0])
        )
    return joined(sections) + Markup(_ARROW)


_LINE = 'stroke="#1b2733" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"'
_WORD = (
    '<text x="50" y="{}" font-size="{}" font-weight="800" text-anchor="middle" fill="#1b2733">'
    "{}</text>"
)
_TILE = f'<rect x="15" y="15" width="70" height="70" rx="15" fill="#fff" {_LINE}/>'
_PIPS = '<path d="{}" stroke="#1b2733" stroke-width="13" stroke-linecap="round"/>'
_COIN = (
    f'<circle cx="50" cy="50" r="39" fill="#ffd45e" {_LINE}/>'
    '<circle cx="50" cy="50" r="31" fill="none" stroke="#c8941a" stroke-width="2"/>'
)
_BAG = (
    '<path d="M39 24 31 8q10 4 19 0q9 4 19 0l-8 16C80 34 92 56 90 76q-2 17-22 17H32q-20 0-22-17'
    f'C8 56 20 34 39 24z" fill="#f3dfb8" {_LINE}/>'
    '<path d="M36 25h28" stroke="#b4501e" stroke-width="5" stroke-linecap="round"/>'
)
_COUNTER = '<circle cx="{}" cy="{}" r="6.400" fill="{}" stroke="#1b2733" stroke-width="1.200"/>'
_SECTION = (
    '<path d="M50 50L{} {}A42 42 0 {big} 1 {} {}z" fill="{fill}" stroke="#1b2733" '
    'stroke-width="1.500" stroke-linejoin="round"/>'
)
_ARROW = (
    f'<path d="M44 50 72 22 53 55z" fill="#fff" {_LINE}/>'
    f'<circle cx="50" cy="50" r="6" fill="#fff" {_LINE}/>'
)
_PACK = (
    '<rect x="18" y="18" width="46" height="66" rx="7" fill="#93d2ff" '
    f'transform="rotate(-12 41 51)" {_LINE}/>'
    '<rect x="36" y="16" width="46" height="66" rx="7" fill="#fff" '
    f'transform="rotate(8 59 49)" {_LINE}/>'
    '<path d="M57 64C38 48 48 32 59 43C72 35 78 53 57 64z" fill="#d2372b"/>'
)
_HAT = (
    '<rect x="33" y="12" width="16" height="26" rx="3" fill="#ffd45e" '
    f'transform="rotate(-14 41 25)" {_LINE}/>'
    '<rect x="52" y="12" width="16" height="26" rx="3" fill="#ffa592" '
    f'transform="rotate(12 60 25)" {_LINE}/>'
    f'<path d="M22 38h56l-3 44q-25 10-50 0z" fill="#d2bcff" {_LINE}/>'
    f'<rect x="9" y="32" width="82" height="10" rx="5" fill="#b79bff" {_LINE}/>'
)
_RULER = (
    f'<rect x="6" y="50" width="88" height="26" rx="5" fill="#9fe3bd" {_LINE}/>'
    f'<path d="M20 50v10M35 50v7M50 50v13M65 50v7M80 50v10" {_LINE}/>'
    f'<path d="M58 44 48 24h20z" fill="#ff9b30" {_LINE}/>'
)
STALL = Markup(
    '<svg class="ws-art" viewBox="0 0 100 100" aria-hidden="true">'
    f'<path d="M19 40v26M81 40v26" {_LINE}/><path d="M14 64h72v24H14z" fill="#c98d52" {_LINE}/>'
    f'<path d="M20 14h60l10 22q-10 12-20 0q-10 12-20 0q-10 12-20 0q-10 12-20 0z" '
    f'fill="#fff" {_LINE}/>'
    f'<path d="M20 14h15l-5 22q-10 12-20 0zM50 14h15l5 22q-10 12-20 0z" fill="#d2372b" {_LINE}/>'
    f'<circle cx="50" cy="56" r="8" fill="#ffd45e" {_LINE}/></svg>'
)
