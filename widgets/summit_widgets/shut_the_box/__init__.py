"""Shut the Box on screen, with the exact chance of winning at every step."""

from .charts import positions_chart
from .table import ShutTheBoxTable

__all__ = ["ShutTheBoxTable", "positions_chart"]
