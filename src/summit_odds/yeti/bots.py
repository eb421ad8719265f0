"""Two mountaineers: one who never looks at the odds, and one who lives by them."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Protocol

from ..play import Event
from .chase import Chase
from .mountain import gaps
from .outlook import outlook
from .position import Mountaineer
from .state import REST, State

#: The most rounds that the careful bot plans to spend on dodging and resting.
PATIENCE = 3
#: In a race it dawdles only once its health and food add up to this or less.
DESPERATE = 2


class Settings(Protocol):
    """What the careful bot needs to know of its game."""

    @property
    def competitive(self) -> bool: ...
    @property
    def speed(self) -> int: ...
    @property
    def rounds(self) -> int: ...


def careless(state: State, moves: Sequence[Event], rng: Random) -> Event:
    """Takes a shortest way, never rests, pays with food first, and steers at random."""
    if state.phase == "walking":
        walker = state.position.mountaineers[state.seat]
        left = {move: walker.at(move[1]).steps_left for move in moves if move != REST}
        return rng.choice([walk for walk in left if left[walk] == min(left.values())])
    return moves[0] if state.phase == "paying" else rng.choice(moves)


def careful(game: Settings, state: State, moves: Sequence[Event], rng: Random) -> Event:
    """Walks so as to expect the fewest attacks on the way home, and rests when that pays."""
    seat, me = state.seat, state.position.mountaineers[state.seat]
    if state.phase == "walking":
        is_racing = game.competitive and me.supplies > DESPERATE
        wanted = me.turns_left(game.speed) + (0 if is_racing else PATIENCE)
        turns = max(me.turns_left(game.speed), min(wanted, game.rounds - state.round + 1))
        return min(moves, key=lambda move: _danger(state, move, game.speed, turns - 1))
    if state.phase == "paying":
        # A camp gives health back, but never food.
        owed = state.agenda[0].amount
        return next((m for m in reversed(moves) if me.paying(owed, m[1]).health), moves[0])
    if state.phase == "steering":
        options = Chase.of(state.position).steerings(state.agenda[0].amount)

        def gain(move: Event) -> tuple[bool, int, int]:
            victims = options[move[1]].victims
            return seat not in victims, len(victims), gaps(me.cell)[move[1]]

        return max(moves, key=gain)
    return next((move for move in moves if move[1] != seat), moves[0])


def _danger(state: State, move: Event, speed: int, turns: int) -> float:
    """The attacks to expect after a move: the real Yeti's next roll, and then as if alone."""
    position = state.position if move == REST else state.position.walking(state.seat, move[1])
    me = position.mountaineers[state.seat]
    if me.is_home:
        return -2
    if me.turns_left(speed) > turns:
        return float("inf")
    chase, ahead, attacks = Chase.of(position), outlook(state.die, speed), 0.0
    for points, faces in Counter(state.die).items():
        step = chase.move(points)
        later = ahead(Mountaineer(me.cell, summited=me.summited), step.corners[-1], turns)
        attacks += faces * ((state.seat in step.victims) + later)
    return attacks / len(state.die) - bool(move == REST)
