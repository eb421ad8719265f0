"""The server's end of one page's process."""

import asyncio
import json
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

import psutil

from ..course.entry import Entry
from .launcher import Launcher

#: The first byte of a message: a page's frame, the server's order, a write, or that one is done.
FRAME, ORDER, WRITE, DONE = b"F", b"O", b"W", b"D"
#: Seconds for a notebook to run as far as its first prediction, or for a press to be answered.
TO_RUN = 60
#: Resident bytes. Solving Everest, the most that any of our pages does, takes a quarter of this.
MOST_MEMORY = 1_000_000_000
#: Bytes that a page may have waiting for its process.
MOST_WAITING = 30_000_000
#: Commits a key's text, given the revision that it replaces.
Commit = Callable[[str, str | None, int], Awaitable[None]]


class Listener(Protocol):
    """A page's link."""

    def relay(self, frame: bytes) -> None:
        """Pass on a message from the kernel."""

    def hung_up(self, is_resting: bool) -> None:
        """The kernel is no longer this page's. A resting page has given way to another."""


class PageKernel:
    """Shows one page at a time. One that hangs or eats memory is stopped, and no other is."""

    def __init__(self, launcher: Launcher) -> None:
        self.listener: Listener | None = None
        self.is_dead = False
        #: When its page last spoke to it, by the monotonic clock.
        self.last_used = time.monotonic()
        self._launcher, self._why = launcher, "its process died"
        self._commits: dict[str, Commit] = {}
        self._writer: asyncio.StreamWriter | None = None
        #: For each message that it has yet to finish with, who wants the result.
        self._owed: deque[asyncio.Future[dict[str, Any]] | None] = deque()
        self._busy_since, self._has_worked = 0.0, False

    async def start(self) -> None:
        """Launch it."""
        (reader, self._writer), pid = await self._launcher.launch()
        self._process = psutil.Process(pid)
        self._reading = asyncio.ensure_future(self._read(reader))

    async def open(self, entry: Entry) -> str:
        """Run a notebook in place of the last. Returns the token that its visitor must show."""
        visit = secrets.token_hex(8)
        await self.ask(file=str(entry.file), visit=visit)
        return visit

    async def ask(self, **order: Any) -> Any:
        """What comes of an order. If it fails and the process lives, a ValueError."""
        answer = asyncio.get_running_loop().create_future()
        self._say(ORDER + json.dumps(order).encode(), answer)
        while not self.is_dead and not (await asyncio.wait([answer], timeout=0.25))[0]:
            self.check()
        if not answer.done():
            raise RuntimeError(self._why)
        if "error" in answer.result():
            raise ValueError(answer.result()["error"])
        return answer.result()["value"]

    def keep_with(self, visit: str, commit: Commit) -> None:
        """Say how a visit's writes are committed. The last visit's may still be on their way."""
        self._commits = dict([*self._commits.items()][-1:]) | {visit: commit}

    def tell(self, visit: str, **news: Any) -> None:
        """Give a visit its record or its pace, before any message that is sent after this."""
        self._say(ORDER + json.dumps(news | {"visit": visit}).encode())

    def send(self, frame: bytes) -> None:
        """Pass on a message from its page."""
        self.last_used = time.monotonic()
        self._say(FRAME + frame)

    def check(self) -> None:
        """Stop it if it has run for too long or grown too large. Call this often."""
        if self.is_dead or not (self._owed or self._has_worked):
            return
        self._has_worked = False
        with suppress(psutil.Error):
            if self._process.memory_info().rss > MOST_MEMORY:
                self._kill(f"it took over {MOST_MEMORY // 10**6:,} MB")
            elif self._owed and time.monotonic() > self._busy_since + TO_RUN:
                self._kill(f"it ran for {TO_RUN} s")

    def hang_up(self, is_resting: bool = False) -> None:
        """Stop speaking to its page."""
        listener, self.listener = self.listener, None
        if listener:
            listener.hung_up(is_resting)

    async def stop(self, patience: float = 0) -> None:
        """Stop it, after some seconds in which a last press may still be kept."""
        self.hang_up()
        deadline = time.monotonic() + patience
        while self._owed and not self.is_dead and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        self._kill("it was stopped")

    def _kill(self, why: str) -> None:
        if not self.is_dead and self._writer:
            self._why = why
            with suppress(psutil.Error):
                self._process.kill()
            self._writer.close()
        self.is_dead = True

    def _say(self, message: bytes, answer: "asyncio.Future[dict[str, Any]] | None" = None) -> None:
        if self._writer and not self.is_dead:
            if not self._owed:
                self._busy_since = time.monotonic()
            self._owed.append(answer)
            self._writer.write(len(message).to_bytes(4) + message)
            if self._writer.transport.get_write_buffer_size() > MOST_WAITING:
                self._kill("it fell too far behind")

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            while True:
                message = await reader.readexactly(int.from_bytes(await reader.readexactly(4)))
                kind, body = message[:1], message[1:]
                if kind == DONE:
                    self._busy_since, self._has_worked = time.monotonic(), True
                    if answer := self._owed.popleft():
                        answer.set_result(json.loads(body))
                elif kind == WRITE:
                    # Whatever the kernel says next, such as a verdict, waits for this.
                    write = json.loads(body)
                    if commit := self._commits.get(write["visit"]):
                        await commit(write["key"], write["text"], write["revision"])
                elif self.listener:
                    self.listener.relay(body)
        except (OSError, EOFError):
            pass
        finally:
            self._kill(self._why)
