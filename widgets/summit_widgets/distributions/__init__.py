"""The distribution explorer, which stands in for printed tables."""

from .explorer import DistributionExplorer

__all__ = ["DistributionExplorer"]
