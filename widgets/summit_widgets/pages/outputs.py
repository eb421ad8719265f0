"""Where what is shown goes: to the Output widget whose `with` block is running, or to the cell."""

import io
import time
from collections.abc import Callable
from typing import Any, TextIO

from IPython.core.displaypub import DisplayPublisher
from ipywidgets import Output

from .drawing import LONGEST_TEXT, VIEW, Json

#: An Output is sent whole, so after this many changes in one block it is sent only now and then.
PROMPT_CHANGES, SECONDS_BETWEEN = 10, 0.1


class Outputs(DisplayPublisher):
    """Takes the place of IPython's publisher. With no cell running, stray output is dropped."""

    cell: list[Json] | None = None

    def __init__(self) -> None:
        super().__init__()
        #: The Output widgets that have been entered, the innermost last.
        self.entered: list[Output] = []
        #: Those, or None for the cell, that are to be cleared by their next output.
        self._stale: set[Output | None] = set()
        self._displays: dict[str, list[Output]] = {}
        self._changes, self._sent_at = 0, 0.0

    def begin(self, cell: list[Json] | None) -> None:
        """Gather a cell's outputs in this list."""
        self.cell = cell
        self._stale.discard(None)

    def enter(self, widget: Output) -> None:
        """Send what follows to a widget."""
        if not self.entered:
            self._changes = 0
        self.entered.append(widget)

    def leave(self, widget: Output) -> None:
        """The widget's block has ended."""
        del self.entered[-1 - self.entered[::-1].index(widget)]  # Threads can leave in any order.
        if self._changes > PROMPT_CHANGES:
            widget.send_state("outputs")

    def publish(self, data: Json, metadata: Json | None = None, *_: Any, **options: Any) -> None:
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        if name := (options.get("transient") or {}).get("display_id"):
            # A widget of its own can be changed at any time, wherever it is.
            places = self._displays.setdefault(name, [])
            for place in places:
                place.outputs = (output,)
            if options.get("update"):
                return
            places.append(Output(outputs=(output,)))
            output = output | {"data": {VIEW: {"model_id": places[-1].model_id}}}
        self.add(output)

    def add(self, output: Json) -> None:
        """Show an output. Text joins any text just before it."""
        widget = self._widget()
        outputs = (
            [] if widget in self._stale else list(widget.outputs if widget else self.cell or ())
        )
        if "text" in output and outputs and outputs[-1].get("name") == output["name"]:
            text = outputs.pop()["text"] + output["text"]
            output = output | {"text": text[: LONGEST_TEXT + 1]}
        self._replace([*outputs, output])

    def clear_output(self, wait: bool = False) -> None:
        if wait:
            self._stale.add(self._widget())
        else:
            self._replace([])

    def set_parent(self, parent: object) -> None:
        """ipykernel tells its publisher of each request."""

    def _widget(self) -> Any:
        return self.entered[-1] if self.entered else None

    def _replace(self, outputs: list[Json]) -> None:
        widget = self._widget()
        self._stale.discard(widget)
        if widget:
            self._changes += 1
            if (
                self._changes <= PROMPT_CHANGES
                or time.monotonic() > self._sent_at + SECONDS_BETWEEN
            ):
                widget.outputs, self._sent_at = outputs, time.monotonic()
            else:
                widget._trait_values["outputs"] = tuple(outputs)
        elif self.cell is not None:
            self.cell[:] = outputs


class Printed(io.TextIOBase):
    """Takes the place of standard output or error. What is not to be shown goes to `otherwise`."""

    encoding = "utf-8"

    def __init__(
        self, name: str, outputs: Outputs, is_shown: Callable[[], bool], otherwise: TextIO
    ) -> None:
        self._name, self._outputs = name, outputs
        self._is_shown, self._otherwise = is_shown, otherwise

    def write(self, text: str) -> int:
        if not self._is_shown():
            return self._otherwise.write(text)
        if text:
            self._outputs.add({"output_type": "stream", "name": self._name, "text": text})
        return len(text)
