"""How Voila speaks to a kernel, mended so that a cell with an Output widget always ends."""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class Shell(AsyncZMQSocketChannel):
    """In jupyter_client 8, sending can use up the one signal that a reply has come."""

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        if self.socket:
            self.socket.get(zmq.EVENTS)  # This wakes whoever is waiting for it.


class Client(AsyncKernelClient):
    """Name this as `AsyncKernelManager.client_class`."""

    shell_channel_class = Type(Shell)
