"""The moves on offer, each with its risk, and the forecast for the next roll."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from html import escape
from typing import NamedTuple

from summit_odds.play import Event, Match
from summit_odds.probability import describe
from summit_odds.yeti import Mountaineer
from summit_odds.yeti.chase import Chase, Move
from summit_odds.yeti.mountain import CAMPS, PEAK, Cell
from summit_odds.yeti.state import HUNTING_POINTS, REST, State
from summit_odds.yeti.weather import WEATHER

from ..base.markup import action, counted, listed, marker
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
    def press(self) -> str:
        """The attributes of anything that plays this move."""
        attacks = " data-attacks" * bool(self.path and self.path.victims)
        return f'{action("move", self.move)} data-preview="{self.preview}"{attacks}'


def offers(match: Match[State]) -> list[Offer]:
    """The mover's choices, if there is more to do than roll. Walks that gain most come first."""
    state, moves = match.state, match.moves()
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
                Offer(move, f"It goes for {names(match, move[1:])}", _harm(match, path), None, path)
                for move, path in paths.items()
            ]
        case "steering":
            ways = chase.steerings(state.agenda[0].amount)
            ordered = sorted(moves, key=lambda m: _spite(ways[m[1]], state.seat))
            return [
                Offer(move, f"Corner {n}", _harm(match, ways[move[1]]), None, ways[move[1]])
                for n, move in enumerate(ordered, start=1)
            ]
    return []


def offer_list(offered: list[Offer], risks: Mapping[Cell, Fraction], rolls: int, live: bool) -> str:
    """A button for each offer. Only `live` ones press."""
    is_crowded, drawn = len(offered) > 12, ""
    for number, offer in enumerate(offered, start=1):
        risk = risks.get(offer.cell or "")
        label = f"{offer.title}, {offer.detail}"
        if offer.path:
            label += f", ending at {corner_name(offer.path.corners[-1])}"
        body = f"<b>{escape(offer.title)}</b><small>{escape(offer.detail)}</small>"
        if is_crowded and offer.path:
            body = f"<b>{number}</b><small>{''.join(map(marker, offer.path.victims))}</small>"
        if risk is not None:
            label += f", risk {describe(risk, 6**rolls)}"
            body += (
                f'<span class="risk{" none" * (not risk)}">{escape(whole_percent(risk))}</span>'
                f'<i style="width:{float(risk):.0%}"></i>'
            )
        press = f'{offer.press} data-shortcut="{number}" data-autofocus' if live else "disabled"
        drawn += (
            f'<button class="yt-offer" {press} aria-label="{escape(label)}" '
            f'title="{escape(label)}">{body}</button>'
        )
    kind = (
        " few" if len(offered) < 4 else " crowded" * is_crowded + " paths" * bool(offered[0].path)
    )
    return f'<div class="yt-offers{kind}">{drawn}</div>'


def forecast(match: Match[State], steered: bool) -> tuple[str, dict[str, Move]]:
    """What each kind of weather would bring, and the paths to show when one is pointed at."""
    state, rows, paths = match.state, "", {}
    for points, faces in sorted(Counter(state.die).items()):
        name = f"sky-{points}"
        move = paths[name] = Chase.of(state.position).move(points)
        outcome = _harm(match, move) if len(move.corners) > 1 else "stays put"
        if steered and points:
            outcome, paths[name] = (
                f"{counted(points, 'point')} to steer",
                Move(move.corners[:1], ()),
            )
        rows += (
            f'<li data-preview="{name}" class="{"hit" * bool(paths[name].victims)}">{sky(points)}'
            f"<b>{WEATHER[points]}</b><span>{faces} in 6</span><span>{escape(outcome)}</span></li>"
        )
    return f'<ul class="yt-forecast" aria-label="Forecast">{rows}</ul>', paths


def _walk(me: Mountaineer, move: Event) -> Offer:
    if move == REST:
        return Offer(move, "Rest", "+1 health", me.cell)
    cell, there = move[1], me.at(move[1])
    gain = me.steps_left - there.steps_left
    detail = f"{gain} closer" if gain > 0 else f"{-gain} back" if gain else "no closer"
    if cell == me.cell:
        return Offer(move, "Wait", f"at {cell}", cell)
    title = "Home!" if there.is_home else "Peak" if cell == PEAK else "Camp" * (cell in CAMPS)
    return Offer(move, title or cell, detail, cell)


def _payment(me: Mountaineer, owed: int, move: Event) -> Offer:
    parts = {"food": move[1], "health": owed - move[1]}
    cost = listed(f"{count} {what}" for what, count in parts.items() if count)
    after = me.paying(owed, move[1])
    return Offer(
        move, f"Lose {cost}", f"leaves {condition(after)}" if after.health else "and be out"
    )


def _harm(match: Match[State], move: Move) -> str:
    return f"attacks {names(match, move.victims)}" if move.victims else "no attack"


def _spite(move: Move, steerer: int) -> tuple[bool, int]:
    return steerer in move.victims, -len(move.victims)
