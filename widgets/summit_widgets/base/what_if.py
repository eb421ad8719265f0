"""A link that opens a model in the workshop."""

import traitlets
from anywidget import AnyWidget

from summit_odds.models import Model, to_code

from .assets import script


class WhatIf(AnyWidget):
    """The browser finishes the address, which differs from host to host."""

    _esm = script("base/what_if.js")
    code = traitlets.Unicode().tag(sync=True)

    def __init__(self, model: Model) -> None:
        super().__init__(code=to_code(model))
