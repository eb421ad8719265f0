"""A clickable picture: Python draws it as HTML, and it sends back what was pressed."""

from collections.abc import Callable
from typing import Any

import traitlets
from anywidget import AnyWidget
from markupsafe import escape

from summit_odds.play.saves import frozen
from summit_odds.site.files import STATIC

from .assets import script
from .controls import Themed


class Surface(Themed, AnyWidget):
    """Shows markup and reports presses. A subclass may bring its own `_css`.

    The markup can use:

    - `markup.action(name, value)` on a button, an SVG shape or a form (which sends its input);
    - `data-field="x"` on a text box, which sends the action x with its text when that changes;
    - `data-autofocus` for where focus goes when the focused element disappears;
    - `data-to-top` on a button whose result is at the top of its view, which then has the focus;
    - `data-preview="x"`, which on hover or focus shows each `data-previewed="x"`;
    - `data-auto="700"` on a button that presses itself after that many milliseconds;
    - `data-shortcut="r"` for a key that presses it while the surface, or its game, is in use;
    - `data-key`, which makes a new element (and so replays its animation) when it changes.
    """

    _esm = script(STATIC / "surface.js")
    html = traitlets.Unicode().tag(sync=True)
    spoken = traitlets.Unicode().tag(sync=True)
    step = traitlets.Int().tag(sync=True)

    def __init__(self, act: Callable[[str, Any], object]) -> None:
        super().__init__()
        self._act = act
        self.on_msg(self._receive)

    def show(self, markup: str, spoken: str = "", *, new_step: bool = False) -> None:
        """Draw, and tell screen readers. With `new_step`, presses on older pictures are void."""
        with self.hold_sync():
            self.html, self.spoken = str(escape(markup)), str(spoken)
            self.step += new_step

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("step") == self.step:
            self._act(message["action"], frozen(message.get("value")))
