"""The Yeti's chase (after Conor McGoey's Summit), on an expedition of our own."""

from .game import Yeti
from .position import Mountaineer, Position
from .threat import attack_chance, threat_map
from .weather import blizzards, reach_chance, total_points

__all__ = [
    "Mountaineer",
    "Position",
    "Yeti",
    "attack_chance",
    "blizzards",
    "reach_chance",
    "threat_map",
    "total_points",
]
