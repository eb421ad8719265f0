"""Can't Stop on screen: the game, the odds explorer and their charts."""

from .charts import bust_grid, route_chart, survival_chart, third_guide_chart, triples_chart
from .explorer import BustExplorer
from .table import CantStopTable

__all__ = [
    "BustExplorer",
    "CantStopTable",
    "bust_grid",
    "route_chart",
    "survival_chart",
    "third_guide_chart",
    "triples_chart",
]
