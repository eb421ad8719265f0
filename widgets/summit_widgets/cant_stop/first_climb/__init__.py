"""A newcomer's first ten minutes: a guided turn, a guess, the reason, and a short race."""

from .view import FirstClimb

__all__ = ["FirstClimb"]
