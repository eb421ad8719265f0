"""The wooden box and its nine tiles, drawn in SVG."""

from collections.abc import Sequence

from summit_odds.shut_the_box.tiles import ALL_TILES, Tiles

from ..base.markup import action, listed
from ..everest import ridge
from ..everest.choices import preview_name


def box(tiles: Tiles, offers: Sequence[Tiles], picked: Tiles, fresh: Tiles, words: str) -> str:
    """The box. Tiles that can join `picked` in one of `offers` can be pressed."""
    usable = {tile for shut in offers if set(picked) <= set(shut) for tile in shut}
    drawn = "".join(_tile(n, n in tiles, n in usable, n in picked, n in fresh) for n in ALL_TILES)
    previews = "".join(
        f'<g data-previewed="{preview_name(shut)}">'
        + "".join(
            f'<rect class="ring" x="{_left(tile) - 3}" y="269" width="66" height="116" rx="12"/>'
            for tile in shut
        )
        + "</g>"
        for shut in offers
        if not picked
    )
    return ridge.scene(
        '<g class="sb-box"><rect class="side" x="26" y="256" width="648" height="326" rx="26"/>'
        '<rect class="wood" x="26" y="244" width="648" height="326" rx="26"/>'
        '<rect class="felt" x="46" y="262" width="608" height="288" rx="14"/>'
        f'<path class="rod" d="M46 378h608"/>{drawn}'
        f'<text class="words" x="350" y="518">{words}</text><g>{previews}</g></g>',
        f"The box. Open tiles: {listed(tiles) or 'none'}.",
        role="group",
    )


def _left(tile: int) -> int:
    return 56 + 66 * (tile - 1)


def _tile(tile: int, is_open: bool, usable: bool, picked: bool, fresh: bool) -> str:
    kind = "open" if is_open else "shut"
    kind += " picked" * picked + " fresh" * fresh
    press = (
        f' role="button" tabindex="0" aria-label="Tile {tile}" data-shortcut="{tile}" '
        f'aria-pressed="{str(picked).lower()}" {action("tile", tile)}'
    )
    return (
        f'<g class="tile {kind}"{press * usable} style="--left:{_left(tile)}px">'
        f'<rect width="60" height="110" rx="9"/><text x="30" y="70">{tile}</text></g>'
    )
