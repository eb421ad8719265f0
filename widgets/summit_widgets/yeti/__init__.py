"""The Yeti on screen: the chase, its threat map, and the weather die's experiments."""

from .counting import Approach, WeatherGrid
from .explorer import ThreatExplorer
from .fair_test import FairTest
from .mystery import MysteryDie
from .table import YetiTable

__all__ = ["Approach", "FairTest", "MysteryDie", "ThreatExplorer", "WeatherGrid", "YetiTable"]
