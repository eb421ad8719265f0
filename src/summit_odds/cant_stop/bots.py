"""Rivals that play by rules of thumb."""

from collections.abc import Mapping, Sequence
from random import Random

from ..play import Bot, Event, random_bot
from .position import Climb, Position
from .state import ROLL, STOP, State


def rule_of_28(state: State, moves: Sequence[Event], rng: Random) -> Event:
    """Michael Keller's rule: favour the middle, spare your guides, stop at a score of 28."""
    position = state.position
    if state.phase == "choosing":
        return max(moves, key=lambda climb: _appeal(position, climb))
    if STOP not in moves:
        return ROLL
    worried = not position.spare_guides and _score(position) >= 28
    return STOP if worried or position.stop().has_won else ROLL


def _appeal(position: Position, climb: Climb) -> int:
    new_guides = len(set(climb) - set(position.guides))
    return sum(6 - abs(route - 7) for route in climb) - 6 * new_guides


def _score(position: Position) -> int:
    routes = position.guides
    score = sum(
        (abs(route - 7) + 1) * (step - position.camps.get(route, 0) + 1)
        for route, step in routes.items()
    )
    score += 2 * all(route % 2 for route in routes) - 2 * all(route % 2 == 0 for route in routes)
    return score + 4 * (min(routes) >= 7) + 4 * (max(routes) <= 7)


BOTS: Mapping[str, Bot] = {"Rule of 28": rule_of_28, "Random": random_bot}
