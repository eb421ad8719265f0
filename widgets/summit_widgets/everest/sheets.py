"""Everest's sheets as pictures: one on the mountain, and the rivals' small beneath its summit."""

from collections.abc import Sequence

from summit_odds.everest import number_chance
from summit_odds.everest.sheet import NUMBERS, Sheet, without
from summit_odds.everest.throws import Crossing
from summit_odds.probability import percent

from ..base.markup import SEAT_SHAPES
from . import ridge
from .choices import preview_name


def open_boxes(sheet: Sheet, rows: int) -> set[tuple[int, int]]:
    """The open boxes, as (number, row). The way up is crossed off before the way down."""
    return {(n, row) for n in NUMBERS for row in range(rows) if sheet.count(n) >= rows - row}


def large_sheet(
    sheet: Sheet, rows: int, seat: int, earlier: Sheet, offers: Sequence[Crossing], odds: bool
) -> str:
    """A sheet on the ridges, with what has gone since `earlier` marked and `offers` previewed."""

    def side(number: int, row: int) -> int:
        # A single row zigzags up both ridges.
        return row if rows == 2 else 1 - number % 2

    now = open_boxes(sheet, rows)
    boxes = "".join(
        ridge.box(n, side(n, row), kind, percent(number_chance(n)) * (odds and kind == "open"))
        for (n, row), kind in _kinds(sheet, earlier, rows).items()
    )
    previews = "".join(
        f'<g data-previewed="{preview_name(move)}">'
        + "".join(
            ridge.ring(n, side(n, row))
            for n, row in sorted(now - open_boxes(without(sheet, move), rows))
        )
        + "</g>"
        for move in offers
    )
    count = ridge.tally(len(sheet), "box to go" if len(sheet) == 1 else "boxes to go")
    return f'<g class="so-seat-{seat}">{boxes}{count}</g><g>{previews}</g>'


def small_sheets(rivals: Sequence[tuple[int, Sheet, Sheet]], rows: int) -> str:
    """Each rival's (seat, sheet, earlier sheet), stacked up from the foot of the mountain."""
    scale, height = 1.35 if len(rivals) <= 2 else 1, 18 * rows + 8
    cards = []
    for order, (seat, sheet, earlier) in enumerate(rivals):
        top = 570 - (len(rivals) - order) * (height + 4) * scale
        cells = "".join(
            f'<g class="box {kind}" transform="translate({19 + 19 * n} {13 + 18 * row})">'
            f'<rect x="-8.5" y="-8" width="17" height="16" rx="4"/>'
            + (
                f'<text y="4">{n}</text>'
                if kind == "open"
                else '<path class="cross" d="M-4 4 4-4"/>'
            )
            + "</g>"
            for (n, row), kind in _kinds(sheet, earlier, rows).items()
        )
        cards.append(
            f'<g class="small so-seat-{seat}" '
            f'transform="translate({350 - 131 * scale:.0f} {top:.0f}) scale({scale})">'
            f'<rect class="card" width="262" height="{height}" rx="9"/><path class="token" '
            f'transform="translate(15 {height / 2}) scale(.8)" d="{SEAT_SHAPES[seat]}"/>{cells}</g>'
        )
    return f"<g>{''.join(cards)}</g>"


def _kinds(sheet: Sheet, earlier: Sheet, rows: int) -> dict[tuple[int, int], str]:
    kinds = {(n, row): "done" for row in range(rows) for n in NUMBERS}
    kinds |= dict.fromkeys(open_boxes(earlier, rows), "fresh")
    return kinds | dict.fromkeys(open_boxes(sheet, rows), "open")
