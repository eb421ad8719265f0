"""A page's own process on a server: `python -m summit_widgets.pages.process PORT [fork [warm]]`.

Each line of input is a token, with which one process connects to the server. With `fork` there may
be many, and they share all that has been imported.
"""

import gc
import json
import os
import signal
import socket
import struct
import sys
import threading
import traceback
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from itertools import accumulate, pairwise
from typing import Any

from summit_odds.answers import mark
from summit_odds.course import catalogue
from summit_odds.course.lesson import Lesson
from summit_odds.exercises import Prediction

from ..base.page import page
from . import jobs
from .browser_kernel import BrowserKernel
from .link import Json
from .runner import KEEP, SERVER, SHARED, TARGET, forget_page

#: The first byte of a message: a page's frame, the server's order, a write, or that one is done.
FRAME, ORDER, WRITE, DONE = b"F", b"O", b"W", b"D"
_PARTS = ("header", "parent_header", "metadata", "content")


class ServerKernel(BrowserKernel):
    """Runs no code but the notebook's, and hears nothing from a page but what a widget says."""

    def __init__(self) -> None:
        super().__init__(lambda *_: None)
        self._server: socket.socket | None = None
        self._sending = threading.Lock()  # A teacher's notebook may have threads.

    def serve(self, port: int, token: bytes) -> None:
        """Do as the server says, until it hangs up."""
        self._server = socket.create_connection(("127.0.0.1", port))
        self._server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._say(token, str(os.getpid()).encode())
        with self._server.makefile("rb") as heard:
            while len(size := heard.read(4)) == 4:
                kind, body, result = heard.read(1), heard.read(int.from_bytes(size) - 1), {}
                try:
                    if kind == ORDER:
                        result["value"] = self._obey(json.loads(body))
                    elif message := _from_page(body):
                        self.handle(message)
                except Exception as error:
                    result["error"] = traceback.format_exception_only(error)[-1].strip()
                self._say(DONE, json.dumps(result).encode())

    def warm(self) -> None:
        """Do once what every page would, so that forked processes share the memory and the time."""
        import_module("numpy")
        for typed in ("1/3", "12.5%", "0.25", "1 in 6"):  # The first compile a hundred patterns.
            mark(typed, Fraction(1, 2))
        lessons = [each for each in catalogue.asking() if each.is_ours]
        for lesson in lessons:
            lesson.record_keys()
            SHARED[lesson.file] = lesson.cells
            for cell in lesson.cells:
                _ = cell.section.title, cell.is_code or cell.html
            if lesson.part("pictures.py"):
                lesson.module("pictures")
        # Between them, these have each kind of card and chart.
        for entry in (
            *(e for e in lessons if e.id in ("01", "04", "07")),
            catalogue.tools()["homework"],
        ):
            self.open(str(entry.file), "warm")
            asked = entry.items(Prediction) if isinstance(entry, Lesson) else ()
            skipped = dict.fromkeys(asked, '{"version": 1, "skipped": true}')
            self._open_comm(TARGET, {"visit": "warm", "heard": 0, "stored": skipped})
        forget_page()  # Or each process would write on shared memory to do so.

    def publish(
        self, kind: str, content: Json, metadata: Json, buffers: Sequence[Any], parent: Json
    ) -> None:
        if kind == KEEP:
            self._say(WRITE, json.dumps(content).encode())
            return
        heads = ({"msg_id": "", "msg_type": kind}, parent.get("header", {}), metadata, content)
        parts = [b"iopub", *(self.packed(head).encode() for head in heads), *map(bytes, buffers)]
        offsets = list(accumulate(map(len, parts), initial=8 * (len(parts) + 2)))
        self._say(FRAME, struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets), *parts)

    def _obey(self, order: Json) -> Any:
        if "job" in order:
            return jobs.do(order["job"], order["arguments"])
        if "file" in order:
            self.open(order["file"], order["visit"])
            page().kept_by = "server"
        else:
            self._open_comm(SERVER, order)
        return None

    def _open_comm(self, target: str, data: Json) -> None:
        content = {"comm_id": os.urandom(8).hex(), "target_name": target, "data": data}
        self.handle({"header": {"msg_id": "", "msg_type": "comm_open"}, "content": content})

    def _say(self, *parts: bytes) -> None:
        if self._server:
            with self._sending:
                self._server.sendall(b"".join([sum(map(len, parts)).to_bytes(4), *parts]))


def _from_page(frame: bytes) -> Json | None:
    """The message in one of Jupyter's binary frames, if it is one that a widget would send."""
    with suppress(ValueError, TypeError, LookupError, RecursionError, struct.error):
        offsets = struct.unpack_from(f"<{min(int.from_bytes(frame[:8], 'little'), 99)}Q", frame, 8)
        _, *parts = (frame[start:end] for start, end in pairwise(offsets))
        message = dict(zip(_PARTS, map(json.loads, parts[:4]), strict=True))
        kind = message["header"]["msg_type"]
        # Through any other comm, a page could make widgets or speak as the server.
        is_greeting = kind == "comm_open" and message["content"]["target_name"] == TARGET
        if is_greeting or kind in ("comm_msg", "comm_close"):
            return message | {"buffers": [memoryview(part) for part in parts[4:]]}
    return None


def main(port: str, *how: str) -> None:
    """Start a process for each token."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops these.
    kernel, tokens = ServerKernel(), sys.stdin.buffer
    if "warm" in how:
        kernel.warm()
    gc.collect()
    gc.freeze()
    if sys.platform == "win32" or "fork" not in how:
        with suppress(OSError):
            kernel.serve(int(port), tokens.readline().strip())
        return
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for token in tokens:
        with suppress(OSError):  # The server gives up on a process that never connects.
            if not os.fork():
                try:
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    os.nice(5)  # Commits and verdicts come before anyone's long sum.
                    sys.stdin = open(os.devnull)  # noqa: PTH123, SIM115
                    kernel.serve(int(port), token.strip())
                finally:
                    os._exit(0)
    os.killpg(0, signal.SIGKILL)  # The server has gone, and a page that hangs would not notice.


if __name__ == "__main__":
    main(*sys.argv[1:])
