"""The workshop: build a chance experiment from sentences, run it, and get its exact answer."""

from .workshop import Workshop

__all__ = ["Workshop"]
