"""Starts pages' processes: forked from one that has done the imports, where that is safe."""

import asyncio
import os
import secrets
import subprocess
import sys
from contextlib import suppress

#: The module that runs in them. The server never imports it.
PROCESS = "summit_widgets.pages.process"
#: Windows has no fork, and macOS's own libraries don't survive one.
FORKS = sys.platform == "linux"
#: Seconds for a process to start.
TO_START = 120
_TOKEN = 32
#: With the second, glibc gives a large message's memory back, and writes on no shared page for it.
_SETTINGS = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "8192"}

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Launcher:
    """A process connects back over loopback, which works alike on every system."""

    def __init__(self, is_warm: bool = False) -> None:
        """A warm one takes longer to start, and then each page is lighter and opens sooner."""
        self._how = ["fork", *["warm"] * is_warm] if FORKS else []
        self._server: asyncio.Future[asyncio.Server] | None = None
        self._parent: subprocess.Popen[bytes] | None = None
        self._spawned: list[subprocess.Popen[bytes]] = []
        self._expected: dict[bytes, asyncio.Future[tuple[Streams, int]]] = {}

    async def launch(self) -> tuple[Streams, int]:
        """The way to a new process, and its id."""
        self._server = self._server or asyncio.ensure_future(
            asyncio.start_server(self._greet, "127.0.0.1", 0)
        )
        port = (await asyncio.shield(self._server)).sockets[0].getsockname()[1]
        self._spawned = [each for each in self._spawned if each.poll() is None]
        if not FORKS or self._parent not in self._spawned:
            self._parent = subprocess.Popen(
                [sys.executable, "-P", "-m", PROCESS, str(port), *self._how],
                stdin=subprocess.PIPE,
                bufsize=0,
                env=os.environ | _SETTINGS,
                start_new_session=True,
            )
            self._spawned.append(self._parent)
        parent, token = self._parent, secrets.token_hex(_TOKEN // 2).encode()
        assert parent and parent.stdin  # noqa: PT018
        connected = self._expected[token] = asyncio.Future[tuple[Streams, int]]()
        try:
            parent.stdin.write(token + b"\n")
            for _ in range(2 * TO_START):
                if (await asyncio.wait([connected], timeout=0.5))[0]:
                    return connected.result()
                if parent.poll() is not None:
                    break
        finally:
            del self._expected[token]
        raise RuntimeError("its process did not start")

    def close(self) -> None:
        """Stop every process."""
        if self._server and self._server.done():
            self._server.result().close()
        for process in self._spawned:
            process.kill()
            process.communicate()

    async def _greet(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, ValueError):
            async with asyncio.timeout(TO_START):
                size = min(int.from_bytes(await reader.readexactly(4)), 2 * _TOKEN)
                hello = await reader.readexactly(size)
            if expected := self._expected.get(hello[:_TOKEN]):
                expected.set_result(((reader, writer), int(hello[_TOKEN:])))
                return
        writer.close()
