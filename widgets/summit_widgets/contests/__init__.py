"""Tournaments of any game on screen, and long work that can be watched and stopped."""

from .results import TournamentView, standings_chart

__all__ = ["TournamentView", "standings_chart"]
