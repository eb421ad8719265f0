"""Exact probability by counting, and honest estimates by simulation."""

from .counts import geometric, poisson
from .curves import normal
from .distribution import Distribution, binomial, dice, die
from .estimate import Estimate
from .trials import exactly, simulate
from .writing import describe, percent

__all__ = [
    "Distribution",
    "Estimate",
    "binomial",
    "describe",
    "dice",
    "die",
    "exactly",
    "geometric",
    "normal",
    "percent",
    "poisson",
    "simulate",
]
