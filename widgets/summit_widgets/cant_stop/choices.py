"""The three pairings of a roll, with a button for each legal climb."""

from collections.abc import Callable

from summit_odds.cant_stop import Position
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.rolls import PAIRED_DICE, Roll, pair_totals

from ..base.markup import action, die
from .mountain import preview_name
from .story import climb_name


def pairing_rows(
    position: Position,
    roll: Roll,
    remark: Callable[[Climb], str],
    *,
    live: bool,
    chosen: Climb = (),
    chosen_class: str = "so-chosen",
) -> str:
    """A row a pairing. `remark` gives a climb's small print as HTML; only `live` ones press."""
    rows = []
    seen: list[Climb] = []
    for index, totals in enumerate(pair_totals(roll)):
        climbs = position.pairing_climbs(*totals)
        cells = []
        for climb in (climb for climb in climbs if climb not in seen):
            seen.append(climb)
            body = (
                f'<span class="words"><b>Climb {climb_name(climb)}</b> '
                f"{remark(climb)}</span>{pairs(roll, index, climb)}"
            )
            if live:
                cells.append(
                    f'<button class="cs-climb" {action("move", climb)} data-autofocus '
                    f'data-shortcut="{len(seen)}" data-preview="{preview_name(climb)}">'
                    f"{body}</button>"
                )
            else:
                kind = chosen_class if climb == chosen else "past" if chosen else ""
                cells.append(f'<div class="cs-climb {kind}">{body}</div>')
        if not cells:
            why = "The same climb again" if climbs else _obstacles(position, totals)
            cells.append(
                f'<div class="cs-climb none"><span class="words"><small>{why}</small></span>'
                f"{pairs(roll, index, ())}</div>"
            )
        rows.append(f'<div class="cs-pairing">{"".join(cells)}</div>')
    return f'<div class="cs-pairings">{"".join(rows)}</div>'


def pairs(roll: Roll, pairing: int, used: Climb) -> str:
    """A pairing's two pairs of dice with their totals; a pair that goes unused is struck out."""
    unused, drawn = list(used), []
    for a, b in PAIRED_DICE[pairing]:
        total = roll[a] + roll[b]
        is_used = total in unused
        if is_used:
            unused.remove(total)
        drawn.append(
            f'<span class="pair{"" if is_used else " unused"}">'
            f"{die(roll[a], a)}{die(roll[b], b)}<i>{total}</i></span>"
        )
    return f'<span class="cs-pairs" aria-hidden="true">{"".join(drawn)}</span>'


def _obstacles(position: Position, totals: tuple[int, int]) -> str:
    first, second = (position.obstacle(total) for total in totals)
    if first == second and (totals[0] == totals[1] or first == "no guide is spare"):
        return f"No {' or '.join(map(str, sorted(set(totals))))}: {first}"
    return f"No {totals[0]}: {first}. No {totals[1]}: {second}"
