"""Can't Stop (Sid Sackson, 1980): its rules, exact odds and bots."""

from .board import Board
from .bots import rule_of_28
from .game import CantStop
from .odds import bust_chance, route_chance, survival_chance, triples
from .position import Position
from .rolls import pairings

__all__ = [
    "Board",
    "CantStop",
    "Position",
    "bust_chance",
    "pairings",
    "route_chance",
    "rule_of_28",
    "survival_chance",
    "triples",
]
