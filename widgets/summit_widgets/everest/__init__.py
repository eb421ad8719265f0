"""Everest on screen: the game and its charts."""

from .charts import length_chart, number_chart
from .table import EverestTable

__all__ = ["EverestTable", "length_chart", "number_chart"]
