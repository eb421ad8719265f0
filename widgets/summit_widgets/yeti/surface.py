"""The surface that the Yeti's pictures are drawn on."""

from ..base.assets import styles
from ..base.surface import Surface


class YetiSurface(Surface):
    """A surface with the styles of the board and of the weather die's lessons."""

    _css = styles("yeti/board.css", "yeti/panel.css", "yeti/lessons.css")
