"""The mountain of triangles, drawn in SVG."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from html import escape
from itertools import pairwise
from math import floor

from summit_odds.probability import describe
from summit_odds.yeti import Position
from summit_odds.yeti.chase import Move
from summit_odds.yeti.mountain import (
    BASE,
    CAMPS,
    CELLS,
    CORNERS,
    HALFWAY,
    PEAK,
    ROWS,
    SPOTS,
    TOUCHING,
    Cell,
    Corner,
)

from ..base.markup import SEAT_SHAPES, listed
from . import art

WIDTH, HEIGHT, TOP, SIDE, RISE = 720, 610, 46, 82, 67
PLACES = {PEAK: "the peak", HALFWAY: "the halfway camp", BASE: "base camp"}
#: Seconds for the Yeti to walk one edge, and for a whole Rampage at most.
STRIDE, LONGEST_WALK = 0.33, 1.4


def board(
    position: Position,
    risks: Mapping[Cell, Fraction],
    *,
    offers: Mapping[Cell, str] = {},
    ringed: Sequence[Cell] = (),
    previews: Mapping[str, Move] = {},
    steers: Mapping[Corner, str] = {},
    last: tuple[int, Move, Sequence[Cell]] | None = None,
    mover: int | None = None,
) -> str:
    """The whole picture. `offers` and `steers` give the attributes that make a place press.

    `last` is the Yeti's latest move: its step in the match, the move, and the cells it attacked.
    """
    step, move, mauled = last or (-1, Move((position.yeti,), ()), ())
    cells = "".join(_cell(c, position, risks.get(c), offers.get(c, ""), c in ringed) for c in CELLS)
    rings = "".join(
        f'<path class="ring" d="{_outline(cell, 0.94)}"/>'
        f'<path class="aim" data-previewed="{cell}" d="{_outline(cell, 0.94)}"/>'
        for cell in ringed
    )
    if position.scent:
        rings += f'<path class="scent" d="{_outline(position.scent, 1)}"/>'
    claws = "".join(_at(cell, art.CLAWS) for cell in mauled)
    plans = "".join(
        f'<g class="plan" data-previewed="{name}">{_trail(plan.corners)}</g>'
        for name, plan in previews.items()
    )
    knobs = "".join(
        f'<g class="knob" {press} transform="translate{_xy(corner)}"><circle r="14"/>'
        f'<text y="5">{number}</text></g>'
        for number, (corner, press) in enumerate(steers.items(), start=1)
    )
    seconds = min(LONGEST_WALK, STRIDE * (len(move.corners) - 1))
    return (
        f'<svg class="yt-board" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'style="--walk:{seconds:.2f}s" aria-label="{escape(in_words(position))}">'
        f'<g>{_backdrop()}</g><g>{cells}</g><g class="over">{rings}</g>'
        f'<g class="over track" data-key="{step}">{_trail(move.corners)}</g>'
        f'<g class="over" data-key="{step}">{_yeti(move.corners, position.hangry)}</g>'
        f'<g class="over">{_pieces(position, mover)}</g>'
        f'<g class="over" data-key="{step}">{claws}</g>'
        f'<g class="over">{plans}</g><g>{knobs}</g></svg>'
    )


def whole_percent(chance: Fraction) -> str:
    """A chance short enough for a cell. Only a certainty reads as 0 or 100."""
    rounded = floor(chance * 100 + Fraction(1, 2))
    if rounded in (0, 100) and chance * 100 != rounded:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def place(cell: Cell) -> str:
    """A cell as it is said."""
    return PLACES.get(cell, cell)


def corner_name(corner: Corner) -> str:
    """A corner as it is said, by a cell that it belongs to."""
    level, across = SPOTS[corner]
    if level < len(ROWS):
        return f"the top of {ROWS[level]}{2 * across + 1}"
    return f"the foot of {TOUCHING[corner][len(TOUCHING[corner]) // 2]}"


def in_words(position: Position) -> str:
    """The board, for those who can't see it."""
    cells = [each.cell for each in position.mountaineers if each.is_climbing]
    team = f" Mountaineers: {listed(cells)}." if cells else ""
    return f"The mountain. The Yeti is at {corner_name(position.yeti)}.{team}"


def _xy(corner: Corner) -> tuple[int, int]:
    level, across = SPOTS[corner]
    return WIDTH // 2 + (2 * across - level) * SIDE // 2, TOP + level * RISE


@cache
def _centre(cell: Cell, toward_point: int = 0) -> tuple[int, int]:
    xs, ys = zip(*map(_xy, CORNERS[cell]), strict=True)
    points_up = ys.count(min(ys)) == 1
    return sum(xs) // 3, sum(ys) // 3 + (-toward_point if points_up else toward_point)


@cache
def _outline(cell: Cell, scale: float) -> str:
    cx, cy = _centre(cell)
    corners = map(_xy, CORNERS[cell])
    points = (f"{cx + (x - cx) * scale:.0f} {cy + (y - cy) * scale:.0f}" for x, y in corners)
    return f"M{' '.join(points)}z"


def _at(cell: Cell, drawing: str) -> str:
    return f'<g transform="translate{_centre(cell, 9)}">{drawing}</g>'


def _cell(cell: Cell, position: Position, risk: Fraction | None, press: str, named: bool) -> str:
    is_empty = all(each.cell != cell or not each.health for each in position.mountaineers)
    parts = [f"<title>{cell}{'' if risk is None else ': ' + describe(risk)}</title>"]
    parts.append(f'<path class="ground" d="{_outline(cell, 1)}"/>')
    heat = f"fill-opacity:{float(risk or 0):.2f}"
    parts.append(f'<path class="heat" style="{heat}" d="{_outline(cell, 1)}"/>')
    if cell in position.tiles:
        parts.append(f'<path class="tile" d="{_outline(cell, 0.93)}"/>')
    is_shared = named or not is_empty or cell in PLACES
    x, y = _centre(cell, -10 if is_shared else -2)
    if cell in CAMPS:
        parts.append(_at(cell, art.TENT * is_empty))
        parts.append(
            f'<text class="camp" x="{x}" y="{y + 4}">{"BASE" if cell == BASE else "CAMP"}</text>'
        )
    elif risk is not None:
        number = escape(whole_percent(risk)[:-1])
        kind = "risk" if risk else "risk none"
        parts.append(f'<text class="{kind}" x="{x}" y="{y + 5}">{number}<tspan>%</tspan></text>')
    if cell == PEAK and is_empty:
        parts.append(_at(cell, art.FLAG))
    elif named and is_empty and cell not in CAMPS:
        parts.append(_at(cell, f'<text class="name" y="4">{cell}</text>'))
    return f'<g class="cell{" is-camp" * (cell in CAMPS)}" {press}>{"".join(parts)}</g>'


def _pieces(position: Position, mover: int | None) -> str:
    drawn = []
    for seat, each in enumerate(position.mountaineers):
        sharing = [n for n, o in enumerate(position.mountaineers) if o.cell == each.cell]
        size, gap = {1: (1.1, 0), 2: (0.95, 20), 3: (0.8, 16), 4: (0.7, 13)}[len(sharing)]
        x, y = _centre(each.cell, 8)
        x += round(gap * (sharing.index(seat) - (len(sharing) - 1) / 2))
        flag = f'<g transform="translate(13 -3) scale(.65)">{art.FLAG}</g>' * each.summited
        kind = " out" * (not each.health) + " mover" * (seat == mover)
        drawn.append(
            f'<g class="piece so-seat-{seat}{kind}" '
            f'style="transform:translate({x}px,{y}px) scale({size})">'
            f'{flag}<path class="body" d="{SEAT_SHAPES[seat]}"/></g>'
        )
    return "".join(drawn)


def _trail(corners: Sequence[Corner]) -> str:
    count = len(corners) - 1
    return "".join(
        '<path class="stride" style="--part:{:.2f}" d="M{} {} {} {}"/>'.format(
            (n + 0.5) / count, *_xy(start), *_xy(end)
        )
        for n, (start, end) in enumerate(pairwise(corners))
    )


def _yeti(corners: Sequence[Corner], hangry: bool) -> str:
    """The Yeti at the end of its path, with an animation that pauses at every corner on it."""
    spots = ["transform:translate({}px,{}px)".format(*_xy(corner)) for corner in corners]
    name, share = "yt-" + "-".join(map(str, corners)), 100 / max(1, len(corners) - 1)
    frames = "".join(
        f"{max(0, (n - 0.2) * share):.0f}%,{n * share:.0f}%{{{spot}}}"
        for n, spot in enumerate(spots)
    )
    return (
        f"<style>@keyframes {name}{{{frames}}}</style>"
        f'<g class="walker{" hangry" * hangry}" style="{spots[-1]};animation-name:{name}">'
        f'<g transform="translate(0 -2) scale(.84)">{art.YETI}</g></g>'
    )


@cache
def _backdrop() -> str:
    letters = "".join(
        f'<text class="row" x="{WIDTH // 2 - (row + 0.5) * SIDE // 2 - 24:.0f}" '
        f'y="{TOP + row * RISE + RISE // 2 + 4}">{letter}</text>'
        for row, letter in enumerate(ROWS)
        if row
    )
    ends = " ".join(
        "{} {}".format(*_xy(c)) for c in (0, len(SPOTS) - 1, len(SPOTS) - len(ROWS) - 1)
    )
    return f'{art.SCENERY}<path class="rim" d="M{ends}z"/>{letters}'
