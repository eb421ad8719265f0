"""As much of a Jupyter kernel as a page needs, for Python in a browser or on our servers."""

import base64
import json
import sys
import uuid
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

import comm
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from .link import Json
from .runner import open_page


class BrowserKernel:
    """Messages come and go as JSON, with their buffers beside them."""

    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        self.comm_manager = comm.get_comm_manager()
        self._post = post
        self._parent: Json = {}
        config = Config(HistoryManager=Config(enabled=False))
        shell: Any = InteractiveShell.instance(config=config)
        shell.kernel, shell.showtraceback = self, self._report_bug

    def open(self, file: str, visit: str) -> None:
        """Run a notebook in place of the last."""
        self._parent = {"header": {"msg_id": visit}}
        open_page(file, visit, self)

    def receive(self, text: str, buffers: Any) -> None:
        """Deal with a message from the page."""
        self.handle(json.loads(text) | {"buffers": [memoryview(b.to_bytes()) for b in buffers]})

    def handle(self, message: Json) -> None:
        """Deal with a comm's message, and then say so."""
        self._parent = message
        getattr(self.comm_manager, message["header"]["msg_type"])(None, None, message)
        self.publish("status", {"execution_state": "idle"}, {}, (), message)

    def parent(self) -> Json:
        return self._parent

    def publish(
        self, kind: str, content: Json, metadata: Json, buffers: Sequence[Any], parent: Json
    ) -> None:
        message = {
            "header": {"msg_id": uuid.uuid4().hex, "msg_type": kind},
            "parent_header": parent.get("header", {}),
            "metadata": metadata,
            "content": content,
        }
        self._post(self.packed(message), [bytes(buffer) for buffer in buffers])

    def packed(self, part: Json) -> str:
        """As JSON, with dates and the like as Jupyter sends them."""
        return json.dumps(part, default=_plain)

    def _report_bug(self, *_: object, **__: object) -> None:
        sys.excepthook(*sys.exc_info())
        self.publish("error", {}, {}, (), self._parent)


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, date):
        return value.isoformat()
    return value.tolist() if hasattr(value, "tolist") else list(value)
