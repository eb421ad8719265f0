"""Rivals: one that follows the solver, and one that grabs all it can."""

from collections.abc import Mapping, Sequence
from random import Random

from ..play import Bot, Event, random_bot
from .best_play import best_crossing
from .state import State


def perfect(state: State, moves: Sequence[Event], rng: Random) -> Event:
    """Clear the sheet in the fewest throws on average, whatever the rivals are doing."""
    return moves[0] if len(moves) == 1 else best_crossing(state.sheet, state.roll)


def greedy(state: State, moves: Sequence[Event], rng: Random) -> Event:
    """Cross off as many boxes as possible, and of equal moves any."""
    most = max(map(len, moves))
    return rng.choice([move for move in moves if len(move) == most])


BOTS: Mapping[str, Bot] = {"Greedy": greedy, "Perfect": perfect, "Random": random_bot}
