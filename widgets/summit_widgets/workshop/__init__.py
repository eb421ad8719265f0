"""The workshop: build a chance experiment from sentences, run it, and get its exact answer."""

from .game_table import GameTable
from .workshop import Workshop

__all__ = ["GameTable", "Workshop"]
