"""Long work done in slices that the browser asks for, so clicks get through with no threads."""

import time
from collections.abc import Callable, Iterator
from html import escape
from typing import Any

from ..base.assets import styles
from ..base.controls import Notice
from ..base.markup import action
from ..base.surface import Surface

#: Seconds of work between looks at the clicks that are waiting.
SLICE = 0.1


def next_slice(number: int, delay: int = 10) -> str:
    """An unseen button that asks for more work. It fires only if the picture has changed."""
    return f'<button hidden {action("work", number)} data-auto="{delay}"></button>'


class Worker(Surface):
    """A progress bar with a Stop button. `changed` is called after every slice, and at the end."""

    _css = styles("contests/contests.css")

    def __init__(self, changed: Callable[[], object], notice: Notice) -> None:
        super().__init__(self._pressed)
        self._changed, self._notice = changed, notice
        self._work: Iterator[float] | None = None
        self._label, self._share, self._slices = "", 0.0, 0

    @property
    def running(self) -> bool:
        """Whether there is work in hand."""
        return self._work is not None

    def start(self, work: Iterator[float], label: str) -> None:
        """Take up an iterator of the share done, in place of any other."""
        self._work, self._label, self._share = work, label, 0.0
        self._notice.say("")
        self._draw()
        self._changed()

    def stop(self) -> None:
        """Drop the work in hand."""
        self._work = None
        self._draw()

    def _pressed(self, name: str, value: Any) -> None:
        if self._work is None or (name == "work" and value != self._slices):
            return
        if name == "work":
            self._slice(self._work)
        else:
            self._work = None
        self._changed()
        self._draw()

    def _slice(self, work: Iterator[float]) -> None:
        deadline, self._work = time.monotonic() + SLICE, None
        with self._notice.catching():
            for self._share in work:
                if self._share < 1 and time.monotonic() >= deadline:
                    self._work = work
                    break

    def _draw(self) -> None:
        self._slices += 1
        label, done = escape(self._label), int(100 * self._share)
        self.show(
            f'<div class="so-worker"><span class="so-small">{label}: {done}%</span>'
            f'<span class="so-bar" role="progressbar" aria-label="{label}" aria-valuenow="{done}">'
            f'<i style="width:{done}%"></i></span>'
            f'<button class="so-button" {action("stop")}>Stop</button>'
            f"{next_slice(self._slices)}</div>" * self.running
        )
