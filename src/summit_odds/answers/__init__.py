"""Mark what a learner types, in whatever form they type it."""

from .marking import Mark, mark

__all__ = ["Mark", "mark"]
