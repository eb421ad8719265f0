"""Shut the Box (traditional): its rules, and the exact chance of winning from any position."""

from .game import ShutTheBox
from .odds import best_shut, win_chance
from .tiles import shuts

__all__ = ["ShutTheBox", "best_shut", "shuts", "win_chance"]
