"""The workshop: build a chance experiment from sentences, run it, and get its exact answer."""

from .game_table import GameTable
from .project import DesignAGame
from .workshop import Workshop

__all__ = ["DesignAGame", "GameTable", "Workshop"]
