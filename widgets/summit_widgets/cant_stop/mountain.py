"""The board, drawn as a mountain in SVG."""

from collections.abc import Iterable, Sequence
from functools import cache

from markupsafe import Markup

from summit_odds.cant_stop import Board, Position
from summit_odds.cant_stop.position import Climb

from ..base.markup import SEAT_SHAPES, html, joined, listed

WIDTH, HEIGHT, FOOT, RISE = 700, 600, 556, 494


def mountain(
    positions: Sequence[Position],
    seat: int = 0,
    offers: Iterable[Climb] = (),
    chosen: Climb = (),
    is_bust: bool = False,
) -> Markup:
    """Every climber's pieces, with hidden previews of `offers` and rings on a rival's choice."""
    mover, board = positions[seat], positions[seat].board
    owners = {route: n for n, position in enumerate(positions) for route in position.summits}
    claimed = mover.closed | mover.summits
    routes = joined(_route(board, r, r in claimed, owners.get(r)) for r in board.routes)
    gains = joined(_gain(mover, route) for route in mover.guides)
    guides = joined((_guide(board, route, step) for route, step in mover.guides.items()))
    if is_bust:
        guides = joined(_fallen(mover, route) for route in mover.guides)
    previews = joined(_preview(mover, climb) for climb in offers)
    rings = joined(_ring(board, route, mover.step(route), "chosen") for route in set(chosen))
    return html(
        '<div class="so-scene"><svg class="cs-mountain{bust}" viewBox="0 0 {width} {height}" '
        'role="img" aria-label="{label}">{scenery}<g>{routes}</g><g class="so-seat-{seat}">'
        '{gains}</g><g>{camps}</g><g class="so-seat-{seat}" data-key="{seat}">{guides}</g>'
        "<g>{spares}</g><g>{previews}{rings}</g></svg></div>",
        width=WIDTH,
        height=HEIGHT,
        bust=" bust" if is_bust else "",
        label=_in_words(mover, "Guides lost" if is_bust else "Guides"),
        scenery=scenery(),
        routes=routes,
        seat=seat,
        gains=gains,
        camps=_camps(positions),
        guides=guides,
        spares=_spares(mover, seat),
        previews=previews,
        rings=rings,
    )


def preview_name(climb: Climb) -> str:
    """What links a climb's button to its dashed rings."""
    return "-".join(map(str, climb))


def _place(board: Board, route: int, step: int) -> tuple[int, int]:
    across = 590 / max(len(board.routes) - 1, 5)
    up = RISE / max(*board.lengths.values(), 5)
    return round(WIDTH / 2 + (route - board.sides - 1) * across), round(FOOT - step * up)


def _route(board: Board, route: int, claimed: bool, owner: int | None) -> Markup:
    x, top = _place(board, route, board.lengths[route])
    steps = "".join(f"M{x} {_place(board, route, n)[1]}h0" for n in range(1, board.lengths[route]))
    kind = " claimed" * claimed + (f" owned so-seat-{owner}" if owner is not None else "")
    crown = ""
    if owner is not None:
        crown = html(
            '<path class="camp" transform="translate({} {})" d="{}"/>',
            x,
            top - 32,
            SEAT_SHAPES[owner],
        )
    elif claimed:
        crown = html('<path class="cross" d="M{} {}l30-30"/>', x - 15, top + 15)
    return html(
        '<g class="route{kind}"><path class="rope" d="M{x} {foot}V{top}"/>'
        '<path class="rims" d="{steps}"/><path class="steps" d="{steps}"/>'
        '<circle class="summit" cx="{x}" cy="{top}" r="18"/>'
        '<text class="top" x="{x}" y="{y}">{route}</text>'
        '<text class="foot" x="{x}" y="{below}">{route}</text>{crown}</g>',
        kind=kind,
        x=x,
        foot=FOOT,
        top=top,
        steps=steps,
        y=top,
        route=route,
        below=FOOT + 23,
        crown=crown,
    )


def _gain(position: Position, route: int) -> Markup:
    """This turn's steps, tinted."""
    board, camp, guide = position.board, position.camps.get(route, 0), position.guides[route]
    (x, low), (_, high) = _place(board, route, camp), _place(board, route, guide)
    dots = "".join(f"M{x} {_place(board, route, n)[1]}h0" for n in range(camp + 1, guide))
    return html(
        '<path class="gain" d="M{x} {low}V{high}"/><path class="gained" d="{dots}"/>',
        x=x,
        low=low,
        high=high,
        dots=dots,
    )


def _guide(board: Board, route: int, step: int) -> Markup:
    x, y = _place(board, route, step)
    return html(
        '<g class="guide" data-key="{route}" style="transform:translate({x}px,{y}px)">'
        '<circle r="16"/><text>{route}</text></g>',
        route=route,
        x=x,
        y=y,
    )


def _fallen(position: Position, route: int) -> Markup:
    """Where a guide stood, with the steps that the bust took."""
    x, y = _place(position.board, route, position.guides[route])
    return html(
        '<g class="fallen" transform="translate({} {})"><circle r="20"/><text>−{}</text></g>',
        x,
        y,
        position.guides[route] - position.camps.get(route, 0),
    )


def _camps(positions: Sequence[Position]) -> Markup:
    sharing: dict[tuple[int, int], list[int]] = {}
    for seat, position in enumerate(positions):
        for route, step in position.camps.items():
            if route not in position.summits:
                sharing.setdefault(_place(position.board, route, step), []).append(seat)
    shapes = []
    for (x, y), seats in sharing.items():
        size, gap = {1: (1.35, 0), 2: (1.1, 22), 3: (0.85, 17), 4: (0.7, 14)}[len(seats)]
        shapes += [
            html(
                '<path class="camp so-seat-{seat}" d="{d}" transform="translate({x} {y}) '
                'scale({size})"/>',
                seat=seat,
                d=SEAT_SHAPES[seat],
                x=x + gap * (n - (len(seats) - 1) / 2),
                y=y,
                size=size,
            )
            for n, seat in enumerate(seats)
        ]
    return joined(shapes)


def _spares(position: Position, seat: int) -> Markup:
    guides = joined(
        html(
            '<circle class="{}" cx="{}" cy="66" r="12"/>',
            "spare" if n < position.spare_guides else "placed",
            44 + 34 * n,
        )
        for n in range(3)
    )
    label = html('<text class="label" x="78" y="32">Spare guides</text>')
    return html('<g class="so-seat-{}">{}{}</g>', seat, label, guides)


def _preview(position: Position, climb: Climb) -> Markup:
    after = position.climb(climb)
    rings = joined(_ring(after.board, route, after.step(route), "landing") for route in set(climb))
    return html('<g data-previewed="{}">{}</g>', preview_name(climb), rings)


def _ring(board: Board, route: int, step: int, kind: str) -> Markup:
    x, y = _place(board, route, step)
    return html('<circle class="{}" cx="{}" cy="{}" r="22"/>', kind, x, y)


def _in_words(position: Position, guides: str) -> str:
    lengths = position.board.lengths
    parts = [
        f"{name}: {listed(f'route {r} step {pieces[r]} of {lengths[r]}' for r in sorted(pieces))}."
        for name, pieces in ((guides, position.guides), ("Camps", position.camps))
        if pieces
    ]
    if position.closed:
        parts.append(f"Claimed by rivals: {listed(sorted(position.closed))}.")
    return " ".join(["The mountain.", *parts])


@cache
def scenery() -> Markup:
    """The bare mountain. It runs past the view box on both sides, to fill a frame of any width."""
    pines = "".join(
        f"M{x} {y}l{h / 3:.0f} {h}h{-2 * h / 3:.0f}z"
        for x, y, h in (
            (-120, 505, 60), (-84, 522, 48), (-44, 500, 66), (-8, 520, 51), (18, 534, 36),
            (684, 532, 39), (712, 506, 63), (752, 520, 48), (790, 498, 66), (830, 520, 45),
        )
    )  # fmt: skip
    return html(
        '<g><circle class="sun" cx="606" cy="84" r="38"/>'
        '<path class="far" d="M-1800 600V520l260-110 200 70 240-150 220 120 250-140 230 90 '
        "170-130 110 70L-10 210l70 70 60-60 230 200 215-225 70 70 75-50 120 130 110-70 160 130 "
        '220-100 240 140 240-60v215z"/>'
        '<path class="rock" d="M-150 600l110-90 56-84 50-52 18-46 46-34 22-56 46-32 24-60 '
        "48-36 22-52 58-48 56 46 26 56 44 34 28 62 42 30 26 58 44 32 20 50 48 50 58 84 110 "
        '88z"/><path class="snow" d="M350 10l56 46 26 56 44 34 28 62-44-20-26 34-34-40-44 '
        '46-38-44-40 40-30-38-50 20 24-60 48-36 22-52z"/>'
        '<path class="shade" d="M350 10l56 46 26 56 44 34 28 62 42 30 26 58 44 32 20 50 48 '
        '50 58 84 110 88H470l-52-150 22-90-62-120 8-110z"/>'
        '<path class="meadow" d="M-1800 600v-50h1400q200-20 400 4t350 2 350-2 400-4h700v50z"/>'
        '<path class="pine" d="{}"/></g>',
        pines,
    )
