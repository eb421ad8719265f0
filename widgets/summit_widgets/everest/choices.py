"""The moves that a throw offers, each with its groups of dice."""

from summit_odds import everest
from summit_odds.everest.sheet import Sheet, without
from summit_odds.everest.throws import GROUPINGS, Crossing, Roll, totals, usable

from ..base.markup import action, listed
from .family import dice_group


def preview_name(move: tuple[int, ...]) -> str:
    """What links a move's button to its rings on the board."""
    return "-".join(map(str, move))


def choice(move: tuple[int, ...], body_html: str, look: str, key: int | None = None) -> str:
    """A move as a button if `look` is "live"; otherwise as a tile with `look` for its class."""
    if look != "live":
        return f'<div class="ev-choice {look}">{body_html}</div>'
    shortcut = f' data-shortcut="{key}"' if key else ""
    return (
        f'<button class="ev-choice" {action("move", move)} data-autofocus{shortcut} '
        f'data-preview="{preview_name(move)}">{body_html}</button>'
    )


def look_of(move: tuple[int, ...], chosen: tuple[int, ...], by_bot: bool) -> str:
    """How a move looks when it can't be pressed."""
    if move == chosen:
        return "so-chosen" if by_bot else "taken"
    return "past" if chosen else ""


def choice_rows(
    sheet: Sheet,
    roll: Roll,
    *,
    hints: bool,
    live: bool = False,
    chosen: Crossing = (),
    by_bot: bool = False,
) -> str:
    """A row for each move. `hints` adds the throws expected after it."""
    moves = everest.crossings(sheet, roll)
    if not moves:
        made = sorted({total for split in everest.splits(roll) for total in split})
        return (
            '<div class="ev-middle"><p class="ev-nothing"><b>A wasted throw</b>'
            f"These dice make {listed(made, 'or')}, and none of those is open.</p></div>"
        )
    after = {move: everest.expected_throws(without(sheet, move)) for move in moves if hints}
    rows = []
    for key, move in enumerate(moves, start=1):
        hint = _hint(after[move], min(after.values())) if hints else ""
        body = (
            f'<span class="words"><b>Cross off {listed(move)}</b> {hint}</span>'
            f'<span class="ev-groups" aria-hidden="true">{_groups(sheet, roll, move)}</span>'
        )
        rows.append(choice(move, body, "live" if live else look_of(move, chosen, by_bot), key))
    return f'<div class="ev-middle">{"".join(rows)}</div>'


def _hint(throws: float, least: float) -> str:
    gap = round(throws, 2) - round(least, 2)  # So that the figures on show add up.
    if throws - least < 1e-9:
        verdict = "<strong>★ best</strong>"
    else:
        verdict = f"(+{gap:.2f})" if gap >= 0.005 else "(a shade worse)"
    words = f"then {throws:.2f} more throws" if throws else "clears the sheet"
    return f"<small>{words} {verdict}</small>"


def _groups(sheet: Sheet, roll: Roll, move: Crossing) -> str:
    grouping = next(g for g in GROUPINGS if usable(sheet, totals(roll, g)) == move)
    waiting, drawn = list(move), []
    for total, group in sorted((sum(roll[die] for die in group), group) for group in grouping):
        drawn.append(dice_group(roll, group, total in waiting))
        if total in waiting:
            waiting.remove(total)
    return "".join(drawn)
