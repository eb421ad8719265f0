"""Centennial (traditional): Everest's numbers in strict order, with dice that can be reused."""

from .game import Centennial
from .odds import expected_throws, step_chance
from .track import advance

__all__ = ["Centennial", "advance", "expected_throws", "step_chance"]
