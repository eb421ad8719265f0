"""The base of everything that a notebook cell shows."""

from ipywidgets import VBox, Widget

from .page import page


class View(VBox):
    """A themed column of widgets, with a repr that is the same on every run."""

    def __init__(self, *children: Widget, card: bool = False) -> None:
        classes = ["so", "so-view", *["so-card"] * card]
        super().__init__([page(), *children], _dom_classes=classes)

    def summary(self) -> str:
        """What the notebook stores for nbval. It is seen early, so it must give nothing away."""
        return ""

    def __repr__(self) -> str:
        return f"<{f'{type(self).__name__} {self.summary()}'.strip()}>"

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        # ipywidgets would cut the text at 110 characters, hiding a changed value from nbval.
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}
