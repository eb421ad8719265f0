"""Can't Stop on screen: the game, its coach, the odds explorer and tournaments."""

from .arena import Arena
from .charts import bust_grid, route_chart, survival_chart, third_guide_chart, triples_chart
from .explorer import BustExplorer
from .first_climb import FirstClimb
from .perfect import PerfectPlay
from .table import CantStopTable

__all__ = [
    "Arena",
    "BustExplorer",
    "CantStopTable",
    "FirstClimb",
    "PerfectPlay",
    "bust_grid",
    "route_chart",
    "survival_chart",
    "third_guide_chart",
    "triples_chart",
]
