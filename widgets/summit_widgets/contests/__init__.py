"""Tournaments of any game on screen, and long work that can be watched and stopped."""

from .results import TournamentView

__all__ = ["TournamentView"]
