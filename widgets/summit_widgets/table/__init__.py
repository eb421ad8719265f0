"""The furniture that every game shares: undo, real dice, rivals' turns, saving and loading."""

from .table import Table

__all__ = ["Table"]
