"""Centennial on screen, and the chart that sets it beside Everest."""

from .charts import comparison_chart
from .table import CentennialTable

__all__ = ["CentennialTable", "comparison_chart"]
