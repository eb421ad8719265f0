"""The base of everything that a notebook cell shows."""

from collections.abc import Callable

from ipywidgets import VBox, Widget

from .gates import note_cell_of
from .kept import KeptFields
from .page import page


class View(VBox):
    """A themed column of widgets, with a repr that is the same on every run."""

    _fields: KeptFields | None = None

    def __init__(self, *children: Widget, card: bool = False) -> None:
        classes = ["so", "so-view", "so-card"] if card else ["so", "so-view"]
        super().__init__([page(), *children], _dom_classes=classes)
        note_cell_of(self)

    def keep(self, key: str | None, draw: Callable[[], object], **fields: str | Widget) -> None:
        """Keep these attributes and controls across a reload, under their keywords as ids."""
        self._fields = KeptFields(self, key and f"card:{key}", fields, draw)

    def save(self) -> None:
        """Call this when a kept attribute has changed."""
        if self._fields:
            self._fields.save()

    def summary(self) -> str:
        """What the notebook stores for nbval. It is seen early, so it must give nothing away."""
        return ""

    def __repr__(self) -> str:
        return f"<{f'{type(self).__name__} {self.summary()}'.strip()}>"

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        note_cell_of(self)
        # ipywidgets would cut the text at 110 characters, hiding a changed value from nbval.
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}
