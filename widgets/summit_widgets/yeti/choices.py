"""The moves on offer, each with its risk, and the forecast for the next roll."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from summit_odds.play import Event
from summit_odds.play.seen import Seen
from summit_odds.probability import describe
from summit_odds.yeti import Mountaineer
from summit_odds.yeti.chase import Chase, Move
from summit_odds.yeti.mountain import CAMPS, PEAK, Cell
from summit_odds.yeti.state import HUNTING_POINTS, REST, State
from summit_odds.yeti.weather import WEATHER

from ..base.markup import action, counted, html, joined, listed, marker
from .art import sky
from .board import corner_name, whole_percent
from .story import condition, names


class Offer(NamedTuple):
    """A move as it is shown. It leads a mountaineer to a `cell`, or the Yeti along a `path`."""

    move: Event
    title: str
    detail: str
    cell: Cell | None = None
    path: Move | None = None

    @property
    def preview(self) -> str:
        """What links the button to its mark on the board."""
        return self.cell or "-".join(map(str, self.move))

    @property
    def press(self) -> Markup:
        """The attributes of anything that plays this move."""
        attacks = " data-attacks" if self.path and self.path.victims else ""
        return html('{} data-preview="{}"{}', action("move", self.move), self.preview, attacks)


def offers(seen: Seen[State]) -> list[Offer]:
    """The mover's choices, if there is more to do than roll. Walks that gain most come first."""
    state, moves = seen.state, seen.moves()
    me, chase = state.position.mountaineers[state.seat], Chase.of(state.position)
    match state.phase:
        case "walking":
            ordered = sorted(moves, key=lambda m: (me if m == REST else me.at(m[1])).steps_left)
            return [_walk(me, move) for move in ordered]
        case "paying":
            return [_payment(me, state.agenda[0].amount, move) for move in moves]
        case "landing":
            return [
                Offer(move, f"Down to {move[1]}", "the nearest tile", move[1]) for move in moves
            ]
        case "hunting":
            paths = {move: chase.toward(move[1], HUNTING_POINTS) for move in moves}
            return [
                Offer(move, f"Send it after {names(seen, move[1:])}", _harm(seen, path), None, path)
                for move, path in paths.items()
            ]
        case "steering":
            ways = chase.steerings(state.agenda[0].amount)
            ordered = sorted(moves, key=lambda m: _spite(ways[m[1]], state.seat))
            return [
                Offer(move, f"Corner {n}", _harm(seen, ways[move[1]]), None, ways[move[1]])
                for n, move in enumerate(ordered, start=1)
            ]
    return []


def offer_list(
    offered: list[Offer], risks: Mapping[Cell, Fraction], rolls: int, live: bool
) -> Markup:
    """A button for each offer. Only `live` ones press."""
    is_crowded, drawn = len(offered) > 12, Markup()
    for number, offer in enumerate(offered, start=1):
        risk = risks.get(offer.cell or "")
        label = f"{offer.title}, {offer.detail}"
        if offer.path:
            label += f", ending at {corner_name(offer.path.corners[-1])}"
        body = html("<b>{}</b><small>{}</small>", offer.title, offer.detail)
        if is_crowded and offer.path:
            body = html(
                "<b>{}</b><small>{}</small>", number, joined(map(marker, offer.path.victims))
            )
        if risk is not None:
            label += f", risk {describe(risk, 6**rolls)}"
            body += html(
                '<span class="risk{}">{}</span><i style="width:{:.0%}"></i>',
                " none" if not risk else "",
                whole_percent(risk),
                float(risk),
            )
        press = (
            html('{} data-shortcut="{}" data-autofocus', offer.press, number)
            if live
            else "disabled"
        )
        drawn += html(
            '<button class="yt-offer" {press} aria-label="{label}" title="{title}">{body}</button>',
            press=press,
            label=label,
            title=label,
            body=body,
        )
    kind = " few" * (len(offered) < 4) + " crowded" * is_crowded + " paths" * bool(offered[0].path)
    return html('<div class="yt-offers{}">{}</div>', kind, drawn)


def forecast(seen: Seen[State], steered: bool) -> tuple[Markup, dict[str, Move]]:
    """What each kind of weather would bring, and the paths to show when one is pointed at."""
    state, rows, paths = seen.state, Markup(), {}
    for points, faces in sorted(Counter(state.die).items()):
        name = f"sky-{points}"
        move = paths[name] = Chase.of(state.position).move(points)
        outcome = _harm(seen, move) if len(move.corners) > 1 else "stays put"
        if steered and points:
            outcome, paths[name] = (
                f"{counted(points, 'point')} to steer",
                Move(move.corners[:1], ()),
            )
        rows += html(
            '<li data-preview="{name}" class="{hit}">{sky}<b>{weather}</b><span>'
            "{faces} in 6</span><span>{outcome}</span></li>",
            name=name,
            hit="hit" if paths[name].victims else "",
            sky=sky(points),
            weather=WEATHER[points],
            faces=faces,
            outcome=outcome,
        )
    return html('<ul class="yt-forecast" aria-label="Forecast">{}</ul>', rows), paths


def _walk(me: Mountaineer, move: Event) -> Offer:
    if move == REST:
        return Offer(move, "Rest", "+1 health", me.cell)
    cell, there = move[1], me.at(move[1])
    gain = me.steps_left - there.steps_left
    detail = f"{gain} closer" if gain > 0 else f"{-gain} back" if gain else "no closer"
    if cell == me.cell:
        return Offer(move, "Wait", f"at {cell}", cell)
    title = (
        "Home!" if there.is_home else "Peak" if cell == PEAK else ("Camp" if cell in CAMPS else "")
    )
    return Offer(move, title or cell, detail, cell)


def _payment(me: Mountaineer, owed: int, move: Event) -> Offer:
    parts = {"food": move[1], "health": owed - move[1]}
    cost = listed(f"{count} {what}" for what, count in parts.items() if count)
    after = me.paying(owed, move[1])
    return Offer(
        move, f"Lose {cost}", f"leaves {condition(after)}" if after.health else "and be out"
    )


def _harm(seen: Seen[State], move: Move) -> str:
    return f"attacks {names(seen, move.victims)}" if move.victims else "no attack"


def _spite(move: Move, steerer: int) -> tuple[bool, int]:
    return steerer in move.victims, -len(move.victims)
