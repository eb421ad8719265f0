"""The screen that every game is played on."""

from .table import Table as Table
