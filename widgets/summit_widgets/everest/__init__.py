"""Everest on screen: the game, its charts, and the pictures of its two lessons."""

from .backwards import ChoiceValues, WorkBack
from .charts import length_chart, number_chart
from .counting import NumberCounts, ThrowGrid, ThrowOrders
from .replay import Replay
from .table import EverestTable

__all__ = [
    "ChoiceValues",
    "EverestTable",
    "NumberCounts",
    "Replay",
    "ThrowGrid",
    "ThrowOrders",
    "WorkBack",
    "length_chart",
    "number_chart",
]
