"""Running pages: a warm pool for the open lesson, and whose each kernel is.

Voila's own preheating fills a pool for every notebook, and refills while learners arrive.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from ..serving.kernels import Kernels
from .limits import PAGES_EACH

SPARE = 2
STARTING_AT_ONCE = 2
#: Seconds that a kernel waits for its page to load, and then to reconnect.
TO_LOAD, TO_RECONNECT = 300, 45
#: Seconds with no arrivals before the pool refills.
QUIET = 5
STUCK = 10


class FullError(Exception):
    """There is no room for another kernel."""


@dataclass(eq=False)
class Desk:
    """One notebook running in one kernel, and the HTML that shows it."""

    path: str
    html: "asyncio.Task[str]" = field(init=False)
    kernel: str = ""
    owner: int | None = None
    claimed: float = 0
    sockets: int = 0
    deadline: float = 0


class Desks:
    """Hands out desks. A reload gets the same desk back, and so starts no kernel."""

    def __init__(self, kernels: Kernels, run: Callable[[Desk], Awaitable[str]], size: int) -> None:
        self.size, self.most = size, size + max(4, size // 2)
        #: The notebook to keep warm.
        self.lesson: str | None = None
        self._kernels, self._run = kernels, run
        self._desks: list[Desk] = []
        self._starting = asyncio.Semaphore(STARTING_AT_ONCE)
        self._last_arrival = self._failed = float("-inf")

    def claim(self, owner: int, path: str) -> Desk:
        """The owner's desk for a notebook: the one they have, a warm one, or a new one."""
        now, own = time.monotonic(), self._owned(owner)
        desk = next((each for each in own if each.path == path and self._works(each)), None)
        if desk is None:
            for old in [each for each in own if each.path == path] or own[PAGES_EACH - 1 :]:
                self._drop(old)
            if sum(each.owner is not None for each in self._desks) >= self.most:
                self._make_room(owner)
            warm = (each for each in self._owned(None) if each.path == path and self._works(each))
            desk = min(warm, key=lambda each: not each.html.done(), default=None) or self._new(path)
            self._last_arrival = now
        desk.owner, desk.claimed, desk.deadline = owner, now, now + TO_LOAD
        return desk

    def find(self, owner: int, kernel: str) -> Desk | None:
        """The desk with this kernel, if it is the owner's."""
        return next((desk for desk in self._owned(owner) if desk.kernel == kernel), None)

    def connected(self, desk: Desk) -> None:
        """Note that a page has opened a socket."""
        desk.sockets += 1
        desk.deadline = 0

    def disconnected(self, desk: Desk) -> None:
        """Note that a socket has closed."""
        desk.sockets -= 1
        desk.deadline = max(desk.deadline, time.monotonic() + TO_RECONNECT)

    def free(self, owner: int) -> None:
        """Stop all of someone's kernels."""
        for desk in self._owned(owner):
            self._drop(desk)

    def ready(self) -> int:
        """How many desks have the open lesson running."""
        return sum(desk.path == self.lesson and desk.html.done() for desk in self._desks)

    def tend(self) -> None:
        """Free what has been left, and top up the pool. Call this often."""
        now = time.monotonic()
        for desk in list(self._desks):
            if desk.owner is None:
                is_left = desk.path != self.lesson or not self._works(desk)
            else:
                newest = self._owned(desk.owner)[0]
                moved_on = desk is not newest and desk.deadline < now + TO_RECONNECT
                is_left = not desk.sockets and (now > desk.deadline or moved_on)
            if is_left:
                self._drop(desk)
        if self.lesson and now > self._last_arrival + QUIET and now > self._failed + 30:
            have = sum(desk.path == self.lesson for desk in self._desks)
            starting = sum(not desk.html.done() for desk in self._desks)
            for _ in range(min(self.size + SPARE - have, STARTING_AT_ONCE - starting)):
                self._new(self.lesson)

    def _owned(self, owner: int | None) -> list[Desk]:
        """An owner's desks, newest first."""
        return sorted((d for d in self._desks if d.owner == owner), key=lambda d: -d.claimed)

    def _make_room(self, owner: int) -> None:
        """Give up a desk that has no page, or else someone's second page, the asker's first."""
        soon = time.monotonic() + TO_RECONNECT
        taken = [desk for desk in self._desks if desk.owner is not None]
        spare = [desk for desk in taken if not desk.sockets and desk.deadline <= soon]
        spare += self._owned(owner)[::-1]
        spare += [desk for desk in taken if desk is not self._owned(desk.owner)[0]]
        if not spare:
            raise FullError
        self._drop(spare[0])

    def _works(self, desk: Desk) -> bool:
        if not desk.html.done():
            return True
        return bool(desk.html.result()) and self._kernels.answers(desk.kernel, STUCK)

    def _new(self, path: str) -> Desk:
        desk = Desk(path)
        self._desks.append(desk)
        desk.html = asyncio.ensure_future(self._start(desk))
        return desk

    async def _start(self, desk: Desk) -> str:
        """The page's HTML, or "" if the desk was dropped first or could not be started."""
        async with self._starting:
            try:
                return await self._run(desk) if desk in self._desks else ""
            except Exception as error:  # One kernel that fails must not stop the class.
                self._failed = time.monotonic()
                print(f"Could not start {desk.path}: {error}", flush=True)
                return ""

    def _drop(self, desk: Desk) -> None:
        self._desks.remove(desk)
        desk.html.add_done_callback(
            lambda _: asyncio.ensure_future(self._kernels.free(desk.kernel))
        )
