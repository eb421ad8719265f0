"""Run Everest's solver where its progress can be seen."""

from collections.abc import Callable

import traitlets
from anywidget import AnyWidget

from summit_odds import everest

from ..base.assets import script


class Solving(AnyWidget):
    """A progress bar, hidden unless there is something to wait for.

    Voila shows nothing until a notebook has run, so a solve begun then would look like a hang.
    Instead this calls `on_screen` once it is in the page.
    """

    _esm = script("everest/solving.js")
    words = traitlets.Unicode().tag(sync=True)
    share = traitlets.Float().tag(sync=True)

    def __init__(self, on_screen: Callable[[], object]) -> None:
        super().__init__()
        self.add_class("ev-solving")
        self.on_msg(lambda *_: on_screen())

    def solve(self, rows: int) -> None:
        """Make sure that every sheet with that many rows is solved."""

        def report(share: float) -> None:
            self.words = f"Solving all {(rows + 1) ** 12:,} Everest sheets, just this once"
            self.share = share

        try:
            everest.solve(rows, report)
        finally:
            self.words = ""
