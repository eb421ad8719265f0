"""The mountain that the games are played on, with numbered boxes up one ridge and down the other.

A box is known by its number and its row: 0 for the way up, 1 for the way down.
"""

from html import escape

WIDTH, HEIGHT = 700, 600


def centre(number: int, side: int) -> tuple[int, int]:
    """Where a box stands, on the left ridge (side 0) or the right (side 1)."""
    reach = round(27 + (12 - number) * 21.5)
    return WIDTH // 2 + (reach if side else -reach), 549 - (number - 1) * 42


def box(number: int, side: int, kind: str, label: str = "") -> str:
    """A box. Its `kind` is "open", "done" or "fresh" (just done); `label` stands beside it."""
    x, y = centre(number, side)
    cross = "" if kind == "open" else '<path class="cross" d="M-14 14 14-14"/>'
    # At the foot there is no room outside the ridge, so the label goes underneath.
    place = 'class="chance under" y="40"'
    if number > 1:
        place = f'class="chance side-{side}" x="{31 if side else -31}" y="5"'
    beside = f"<text {place}>{label}</text>"
    return (
        f'<g class="box {kind}" transform="translate({x} {y})"><rect x="-21" y="-19" width="42" '
        f'height="38" rx="10"/>{cross}<text y="8">{number}</text>{beside * bool(label)}</g>'
    )


def ring(number: int, side: int) -> str:
    """A dashed ring round a box."""
    x, y = centre(number, side)
    return f'<rect class="ring" x="{x - 25}" y="{y - 23}" width="50" height="46" rx="13"/>'


def caption(title: str, detail: str) -> str:
    """Two lines in the sky, at the top left."""
    title = title if len(title) <= 18 else f"{title[:17]}…"
    return (
        f'<text class="title" x="22" y="40">{escape(title)}</text>'
        f'<text class="detail" x="22" y="66">{escape(detail)}</text>'
    )


def tally(number: int, words: str) -> str:
    """A large count on the mountain's face."""
    return (
        f'<text class="count" x="350" y="282">{number}</text>'
        f'<text x="350" y="308">{escape(words)}</text>'
    )


def scene(drawing: str, description: str, role: str = "img") -> str:
    """A drawing in front of the mountain."""
    return (
        f'<div class="so-scene"><svg class="ev-ridge" viewBox="0 0 {WIDTH} {HEIGHT}" role="{role}" '
        f'aria-label="{escape(description)}">{_SCENERY}{drawing}</svg></div>'
    )


# It runs past the view box on both sides, to fill a frame of any width.
_SCENERY = (
    '<g><circle class="sun" cx="620" cy="76" r="34"/>'
    '<path class="far" d="M-400 600V430l150-120 120 80 110-130 80 90 60-40 230 180 220-200 '
    '60 60 90-90 130 150 100-60 150 110v140z"/>'
    '<path class="rock" d="M20 600l67-51L350 40l263 509 67 51z"/>'
    '<path class="snow" d="M350 40l92 178-36-18-26 26-30-34-32 32-24-26-36 20z"/>'
    '<path class="shade" d="M350 40l263 509 67 51H440l-38-140 20-90-52-120 6-110z"/>'
    '<path class="meadow" d="M-400 600v-22q200-16 400-2t350 2 350-2 400 2v22z"/>'
    '<path class="pole" d="M350 44V10"/><path class="flag" d="M351 9l30 9-30 10z"/></g>'
)
