"""Whose each kernel is. Some are kept ready, and when there is no room an idle one gives way."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter

from ..course.entry import Entry
from .helper import Helper
from .kernel import PageKernel
from .launcher import FORKS, Launcher

STARTING_AT_ONCE = 2
#: Seconds without a press after which a page gives way: to a newcomer, and to one coming back.
IDLE, IDLE_FOR_RETURNING = 120, 15
#: Seconds that a kernel waits for a page whose link is down.
TO_RECONNECT = 600
#: Seconds to wait for a visitor's last page to let go of its kernel.
TO_LET_GO = 0.6
#: Seconds with no arrivals before spare kernels are started, prepared or stopped.
QUIET = 3
AFTER_FAILURE = 30
#: A process that is slow to start shows this many pages, and a forked one is never used again.
MOST_PAGES = 1 if FORKS else 25
#: Seconds for which a process whose page has left may finish its last press.
TO_FINISH = 5


class FullError(Exception):
    """There is no room for another kernel."""


@dataclass(eq=False)
class Place:
    """A kernel, what it has been told to show, and to whom."""

    kernel: PageKernel
    #: Gives the visit's token once the notebook has run, or "" if it could not.
    visit: "asyncio.Future[str] | None" = None
    #: The notebook that is open and that nobody has seen yet, by its stamp.
    prepared: object = None
    owner: int | None = None
    #: The owner's network address.
    address: str = ""
    pages: int = 0
    #: Whether its page is still waiting for it.
    is_opening: bool = False
    last_seen: float = field(default_factory=time.monotonic)

    @property
    def is_busy(self) -> bool:
        """Whether it is starting, or running a notebook."""
        return self.visit is not None and not self.visit.done()

    @property
    def token(self) -> str:
        """The visit's token, if it is known."""
        return self.visit.result() if self.visit and self.visit.done() else ""

    @property
    def is_broken(self) -> bool:
        """Whether its kernel died or failed."""
        return not self.is_busy and (not self.token or self.kernel.is_dead)

    @property
    def is_adrift(self) -> bool:
        """Whether its page's link has closed without a word."""
        return self.owner is not None and not (self.is_opening or self.kernel.listener)


class Pool:
    """Keeps `size` kernels, in use or spare, and allows `most`, of which one visitor `each`."""

    def __init__(self, size: int, most: int, each: int, is_warm: bool = False) -> None:
        self.size, self.most, self.each = min(size, most), most, each
        #: The notebook for spare kernels to have open. With none, no kernel is started early.
        self.expected: Callable[[], Entry | None] = lambda: None
        self.places: list[Place] = []
        #: Whether an address is one device, as it is on a classroom's own network.
        self.minds_hoards = True
        self.refusals = 0
        #: The server's own kernels, by what it uses them for.
        self.helpers: dict[str, Helper] = defaultdict(lambda: Helper(self._new_kernel))
        self._launcher = Launcher(is_warm)
        self._starting = asyncio.Semaphore(STARTING_AT_ONCE * (10 if FORKS else 1))
        self._stopping: set[asyncio.Future[None]] = set()
        self._quiet_from = float("-inf")

    async def claim(
        self, owner: int, entry: Entry, address: str = "", was_in: bool = False
    ) -> Place:
        """A kernel of the owner's, which is running this notebook afresh."""
        stamp, deadline = entry.stamp, time.monotonic() + TO_LET_GO
        self._pause(QUIET)
        while not (place := self._free(owner, stamp)):
            if not self.owned(owner) or time.monotonic() > deadline:
                place = self._make_room(owner, address, IDLE_FOR_RETURNING if was_in else IDLE)
                break
            await asyncio.sleep(0.02)
        place.kernel.hang_up(is_resting=True)
        if place.prepared != stamp:
            if place.pages >= MOST_PAGES:
                self.drop(place)
                place = self._add()
            self._open(place, entry)
        place.owner, place.prepared, place.is_opening = owner, None, True
        place.address = address
        place.last_seen = place.kernel.last_used = time.monotonic()
        return place

    def find(self, owner: int, visit: str) -> Place | None:
        """The place of a visit, if it is the owner's and is alive."""
        found = (place for place in self.owned(owner) if place.token == visit)
        return next((place for place in found if not place.is_broken), None)

    def owned(self, owner: int | None) -> list[Place]:
        """Someone's places or, with None, the spare ones."""
        return [place for place in self.places if place.owner == owner]

    def release(self, place: Place) -> None:
        """Take back a kernel that its page has left."""
        place.kernel.hang_up()
        place.owner, place.is_opening = None, False
        if place.pages >= MOST_PAGES:
            self.drop(place)

    def drop(self, place: Place) -> None:
        """Stop a kernel."""
        if place not in self.places:
            return
        self.places.remove(place)
        place.kernel.hang_up()

        async def stop() -> None:
            if place.visit:
                await place.visit
            await place.kernel.stop(TO_FINISH)

        self._stopping.add(stopping := asyncio.ensure_future(stop()))
        stopping.add_done_callback(self._stopping.discard)

    def free(self, owner: int) -> None:
        """Take back all of someone's kernels."""
        for place in self.owned(owner):
            self.release(place)

    def ready(self) -> int:
        """How many kernels are running."""
        return sum(bool(place.token) for place in self.places)

    def tend(self) -> None:
        """Clear away the dead and the abandoned, and keep spares ready. Call this often."""
        now = time.monotonic()
        for place in list(self.places):
            place.kernel.check()
            if place.is_broken:
                self.drop(place)
            elif place.kernel.listener:
                place.last_seen = now
            elif place.owner is not None and now > place.last_seen + TO_RECONNECT:
                self.release(place)
        if now < self._quiet_from:
            return
        entry, spare = self.expected(), self.owned(None)
        while spare and len(self.places) > (self.size if entry else 0):
            self.drop(spare.pop())
        if entry and sum(place.is_busy for place in self.places) < STARTING_AT_ONCE:
            stamp = entry.stamp
            if stale := [place for place in spare if place.prepared != stamp]:
                self.drop(stale[0]) if FORKS else self._open(stale[0], entry)
            elif len(self.places) < self.size:
                self._open(self._add(), entry)

    async def close(self) -> None:
        """Stop every kernel."""
        self.expected, self.most = lambda: None, 0  # A page may yet ask for a new kernel.
        for place in self.places:
            if place.visit:
                place.visit.cancel()
        await asyncio.gather(*(place.kernel.stop() for place in self.places), *self._stopping)
        await asyncio.gather(*(helper.close() for helper in self.helpers.values()))
        self._launcher.close()

    def _new_kernel(self) -> PageKernel:
        return PageKernel(self._launcher)

    def _free(self, owner: int, stamp: object) -> Place | None:
        """The kernel that will be ready soonest, of those that no page is using."""
        free = self.owned(None) + [place for place in self.owned(owner) if place.is_adrift]
        return min(
            (place for place in free if not place.is_broken),
            key=lambda place: (place.is_busy, place.prepared != stamp, place.owner is None),
            default=None,
        )

    def _make_room(self, owner: int, address: str, idle: float) -> Place:
        if len(self.owned(owner)) < self.each and len(self.places) < self.most:
            return self._add()
        owners, addresses = (
            Counter(map(attrgetter(by), self.places)) for by in ("owner", "address")
        )
        # The asker's own, one with no link, someone's second, an idle one, or one of a hoard.
        reasons: list[Callable[[Place], bool]] = [
            lambda place: place.owner == owner,
            lambda place: place.is_adrift,
            lambda place: owners[place.owner] > 1,
            lambda place: place.kernel.last_used < time.monotonic() - idle,
            lambda place: (
                self.minds_hoards
                and place.address != address
                and addresses[place.address] > self.each
            ),
        ]
        for reason in reasons:
            if found := list(filter(reason, self.places)):
                return min(found, key=lambda p: (bool(p.kernel.listener), p.kernel.last_used))
        self.refusals += 1
        raise FullError

    def _add(self) -> Place:
        self.places.append(Place(self._new_kernel()))
        return self.places[-1]

    def _open(self, place: Place, entry: Entry) -> None:
        earlier = place.visit

        async def run() -> str:
            try:
                if earlier is None:
                    async with self._starting:
                        await place.kernel.start()
                elif not await earlier:
                    return ""
                return await place.kernel.open(entry)
            except Exception as error:  # One kernel that fails must not stop the class.
                self._pause(AFTER_FAILURE)
                print(f"Could not start {entry.path}: {error}.", flush=True)
                return ""

        place.visit, place.prepared = asyncio.ensure_future(run()), entry.stamp
        place.pages += 1

    def _pause(self, seconds: float) -> None:
        self._quiet_from = max(self._quiet_from, time.monotonic() + seconds)
