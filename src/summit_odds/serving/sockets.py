"""Stay within what the operating system allows a server to hold open."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

#: python.org's builds for Windows end the event loop when `select` is given more.
WINDOWS_SOCKETS = 512
WANTED_FILES = 10_240 if sys.platform == "darwin" else 500_000  # macOS grants no more.
#: Of those, what a kernel takes, and what is set aside for everything else.
PER_KERNEL, MARGIN = 2, 48

_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/html; charset=utf-8\r\n"
    b"Retry-After: 5\r\nRefresh: 5\r\nConnection: close\r\n\r\n<!DOCTYPE html><html lang=en>"
    b"<meta name=viewport content='width=device-width'><title>Summit Odds</title>"
    b"<main style='font:20px system-ui;margin:3em'><h1>There is no room just now</h1>"
    b"<p>The server has no room for another page. Close any other Summit Odds tabs. "
    b"This page will try again by itself.</main>"
)


def most_sockets() -> int:
    """Raise the limit as far as is allowed, and return it. A Mac's terminal starts at 256."""
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(WANTED_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return WANTED_FILES if limit == resource.RLIM_INFINITY else limit


def most_kernels(sockets: int) -> int:
    """How many pages fit, each with its kernel, its link and two requests."""
    return max(1, (sockets - MARGIN) // (PER_KERNEL + 3))


class LimitedServer(HTTPServer):
    """Turns a visitor away, kindly, rather than take a socket too many."""

    def initialize(self, *arguments: Any, room: Callable[[], int], **options: Any) -> None:  # type: ignore[override]
        """`room` says how many connections there may be just now."""
        super().initialize(*arguments, **options)
        self._room = room
        self._streams: set[IOStream] = set()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = {each for each in self._streams if not each.closed()}
        room = self._room()
        # A browser would hold six idle connections.
        self.conn_params.no_keep_alive = len(self._streams) > room // 2
        if len(self._streams) < room:
            self._streams.add(stream)
            super().handle_stream(stream, address)
            return
        with suppress(OSError):
            stream.socket.send(_BUSY)
            stream.socket.recv(65_536)  # Closing with the request unread would discard the answer.
        stream.close()
