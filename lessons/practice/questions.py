"""A generator for each skill and level. A released one keeps its name, ranges and answers."""

# Skills are listed and mixed in the order in which they are first imported.
# ruff: noqa: I001, F401, F403
from .chances import *
from .averages import expectation_1, expectation_2, expectation_3
from .arrangements import *
from .averages import *
from .variation import *
from .diagrams import *
from .events import *
from .families import *
