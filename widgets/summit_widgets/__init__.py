"""The screens of Summit Odds. Each game's are in its own module: `summit_widgets.cant_stop`."""

from .base.chart import Chart

__all__ = ["Chart"]
