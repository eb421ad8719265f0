"""Everest (traditional): its rules, exact odds and best play."""

from .best_play import best_crossing, expected_throws, length_chances, solve
from .endgame import exact_throws
from .game import Everest
from .odds import number_chance, waste_chance
from .throws import crossings, splits

__all__ = [
    "Everest",
    "best_crossing",
    "crossings",
    "exact_throws",
    "expected_throws",
    "length_chances",
    "number_chance",
    "solve",
    "splits",
    "waste_chance",
]
