"""The Yeti on screen: the chase, its threat map, and the weather die."""

from .table import YetiTable
from .weather_grid import WeatherGrid

__all__ = ["WeatherGrid", "YetiTable"]
