"""Climbers on screen: the game, and the pictures of its two lessons."""

from .given import GivenLetter
from .payoffs import MoveRace, PayoffTree, puzzle_card
from .sieve import WordSieve
from .table import ClimbersTable

__all__ = ["ClimbersTable", "GivenLetter", "MoveRace", "PayoffTree", "WordSieve", "puzzle_card"]
