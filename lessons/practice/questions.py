"""A generator for each skill and level. A released one keeps its name, ranges and answers."""

from .basics import *  # noqa: F403
from .diagrams import *  # noqa: F403
from .events import *  # noqa: F403
from .families import *  # noqa: F403
