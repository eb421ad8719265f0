"""The surface that Climbers' pictures are drawn on."""

from ..base.assets import styles
from ..base.surface import Surface


class ClimbersSurface(Surface):
    """A surface with the rock face's and the letters' styles."""

    _css = styles("climbers/climbers.css")
