"""Climbers on screen: the game and its high scores."""

from .table import ClimbersTable

__all__ = ["ClimbersTable"]
