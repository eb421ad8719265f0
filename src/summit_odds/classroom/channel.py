"""The way to a kernel: for its owner alone, for widgets alone, and only so fast."""

import asyncio
import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError

from .desks import Desk
from .door import ClassPage, Visitor
from .limits import SOCKETS_PER_PAGE

WIDGET_MESSAGES = {"comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"


def own_desk(visitor: Visitor, kernel: str) -> Desk:
    """The visitor's desk with this kernel. Anyone else's is as good as missing."""
    desk = visitor.room.desks.find(visitor.member(), kernel)
    if desk is None or kernel not in visitor.settings["kernel_manager"]:
        raise HTTPError(404)
    return desk


class KernelInfo(ClassPage):
    """What Voila's page asks before it connects. There is no way to delete or restart."""

    def get(self, kernel_id: str) -> None:
        own_desk(self, kernel_id)
        self.finish(self.settings["kernel_manager"].kernel_model(kernel_id))


class Channel(Visitor, KernelWebsocketHandler):
    """A kernel's websocket."""

    async def get(self, kernel_id: str) -> None:
        desk = own_desk(self, kernel_id)
        if desk.sockets >= SOCKETS_PER_PAGE:
            raise HTTPError(429)
        self._allowance = self.room.messages[self.member()]
        self.room.desks.connected(desk)
        try:
            await super().get(kernel_id)  # Returns when the socket closes.
        finally:
            self.room.desks.disconnected(desk)

    async def on_message(self, message: str | bytes) -> None:
        # Tornado reads nothing more until this returns, so a flood only slows its sender.
        if wait := self._allowance.spend(1 + len(message) / 10_000):
            await asyncio.sleep(wait)
        if self._is_for_widgets(message):
            super().on_message(message)

    def _is_for_widgets(self, message: Any) -> bool:
        try:
            if self.selected_subprotocol == BINARY_PROTOCOL:
                # A frame begins with its number of parts, and the parser would loop over any.
                if int.from_bytes(message[:8], "little") > 32:
                    return False
                channel, parts = deserialize_msg_from_ws_v1(message)
                header, content = json.loads(parts[0]), json.loads(parts[3])
            else:
                whole = json.loads(message)
                channel, header, content = whole["channel"], whole["header"], whole["content"]
            if header["msg_type"] == "comm_open":
                return (channel, content["target_name"]) == ("shell", "jupyter.widget.control")
            return channel == "shell" and header["msg_type"] in WIDGET_MESSAGES
        except (ValueError, TypeError, LookupError, RecursionError):
            return False

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()
