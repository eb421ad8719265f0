"""The kernel's end of a visit. Widgets are sent in one message, and nothing is lost in a cut."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from comm.base_comm import BaseComm
from ipywidgets.widgets.widget import _instances, _remove_buffers

#: Messages kept to be sent again. A page that has missed more starts afresh.
MOST_KEPT = 120

Json = dict[str, Any]


class Host(Protocol):
    """A Jupyter kernel, or our stand-in for one in a browser."""

    def parent(self) -> Json:
        """The message that is being answered."""

    def publish(
        self, kind: str, content: Json, metadata: Json, buffers: Sequence[Any], parent: Json
    ) -> None:
        """Send a message to whoever is listening."""


class Link:
    """Numbers what is sent, so that the browser can ask for what it missed."""

    def __init__(
        self,
        host: Host,
        visit: str,
        after_each: Callable[[], None],
        labels: Callable[[Any, Json], dict[str, str]],
    ) -> None:
        self.host, self.visit, self.after_each = host, visit, after_each
        #: Gives the maths in a widget's state as HTML, since the browser can't read LaTeX.
        self.labels = labels
        #: Widgets that the browser has not been sent. Their changes need no messages.
        self.unsent: dict[str, None] = {}
        #: Those of them that must wait, since their cells ran before the teacher's pace was known.
        self.withheld: set[str] = set()
        self.handled: deque[str] = deque(maxlen=1000)
        self.is_heard = False
        self._waiting: list[tuple[str, Json, Sequence[Any]]] = []
        self._sent: deque[tuple[str, Json, Json, Sequence[Any], Json]] = deque(maxlen=MOST_KEPT)
        self._count = 0

    def send(self, kind: str, content: Json, buffers: Sequence[Any] = ()) -> None:
        """Send a message, after any widgets that it might name."""
        self._waiting.append((kind, content, buffers))
        if not self.is_heard:
            return
        if ready := [
            name for name in self.unsent if name in _instances and name not in self.withheld
        ]:
            states, paths, data = _remove_buffers({n: _instances[n].get_state() for n in ready})
            for name in ready:
                del self.unsent[name]
            labels = {k: v for n in ready for k, v in self.labels(_instances[n], states[n]).items()}
            news = {"states": states, "paths": paths, "labels": labels}
            self._number("comm_msg", {"data": news}, data)
        waiting, self._waiting = self._waiting, []
        for message in waiting:
            if message[1].get("comm_id") in self.withheld:
                self._waiting.append(message)
            else:
                self._number(*message)

    def resend(self, heard: int) -> bool:
        """Send again all that came after message `heard`, if it is still known."""
        missed = self._count - heard
        if not 0 <= missed <= len(self._sent):
            return False
        for message in list(self._sent)[len(self._sent) - missed :]:
            self.host.publish(*message)
        return True

    def _number(self, kind: str, content: Json, buffers: Sequence[Any]) -> None:
        self._count += 1
        metadata = {"visit": self.visit, "number": self._count}
        parent = {"header": self.host.parent().get("header", {})}
        self._sent.append((kind, {"comm_id": "", **content}, metadata, buffers, parent))
        self.host.publish(*self._sent[-1])


class WidgetComm(BaseComm):
    """A widget's comm, which speaks through the link and hears each message once."""

    def __init__(self, link: Link, **options: Any) -> None:
        self._link = link
        super().__init__(**options)

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        link = self._link
        if msg_type == "comm_open":
            link.unsent[self.comm_id] = None
        elif self.comm_id not in link.unsent or (data or {}).get("method") == "custom":
            data, widget = data or {}, _instances.get(self.comm_id)
            if widget and (labels := link.labels(widget, data.get("state", {}))):
                data = data | {"labels": labels}
            link.send(msg_type, {"comm_id": self.comm_id, "data": data}, buffers or ())

    def handle_msg(self, msg: Json) -> None:
        link, name = self._link, msg["header"]["msg_id"]
        if name not in link.handled:
            link.handled.append(name)
            link.is_heard = True  # A program may speak to widgets without greeting the page.
            super().handle_msg(msg)
            link.after_each()
