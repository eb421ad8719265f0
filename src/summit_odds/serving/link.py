"""A page's one link to the server. Text is for the server, and binary frames for its kernel."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..course import catalogue
from ..errors import UserError
from ..school import work
from ..school.store import StoreError
from .handlers import SiteHandler
from .pool import FullError, Place

LONGEST_TEXT = 10_000
#: In unanswered beats, and not seconds, so that a busy server doesn't take everyone for lost.
LOST_AFTER, CLOSED_AFTER = 3, 120
#: Beats come a second further apart for each so many open pages, or they would fill the server.
PAGES_A_SECOND, LONGEST_BETWEEN = 150, 6
#: How a websocket is closed when its page has been left.
LEFT = (1000, 1001)


class Link(SiteHandler, WebSocketHandler):
    """It has a kernel only once its page asks for one, so a page that never connects costs none."""

    _place: Place | None = None
    _opening: "asyncio.Future[None] | None" = None
    _unanswered, _visit = 0, ""

    async def get(self) -> None:
        self._owner, self._beats = self.admit(), PeriodicCallback(self.beat, 1000)
        await super().get()

    @property
    def is_live(self) -> bool:
        """Whether the page has answered in the last few seconds."""
        return self._unanswered <= LOST_AFTER

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3, "mem_level": 4}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        if self.is_outdated():
            self.send({"reload": True})
            self.close()
        else:
            self._beats.start()
            if path := self.get_argument("show", ""):  # Asking later would take a round trip.
                self._opening = asyncio.ensure_future(self._answer_opening(path, "", True))
            self.greet()

    def greet(self) -> None:
        """Send the link's first message."""
        self._send_beat()

    def beat(self) -> None:
        """Ask whether the page is still there."""
        self._unanswered += 1
        if self._unanswered > CLOSED_AFTER:
            self.dismiss()
        elif self.is_live:  # Otherwise our silence tells the page that it is not being heard.
            self._send_beat()

    def _send_beat(self) -> None:
        """It gives the seconds until the next."""
        seconds = min(1 + len(self.site.pool.places) // PAGES_A_SECOND, LONGEST_BETWEEN)
        self._beats.callback_time = 1000 * seconds
        self.send({"beat": seconds, **({"isOpening": True} if self._opening else {})})

    async def on_message(self, message: str | bytes) -> None:
        self._unanswered = 0
        if isinstance(message, bytes):
            if place := self.place:
                place.kernel.send(message)
            return
        try:
            said = json.loads(message[:LONGEST_TEXT])
        except (ValueError, RecursionError):
            return
        await self.hear(said)

    async def hear(self, said: object) -> None:
        """Act on what the page says to the server."""
        match said:
            case {"open": str(path), "visit": str(visit)} if not self._opening:
                self._opening = asyncio.ensure_future(self._answer_opening(path, visit))
            case {"leave": True} if place := self.place:
                self.site.pool.release(place)
            case {"refresh": True} if self.place:  # Another program may have written.
                with suppress(StoreError):
                    news = await self.site.keeper.store.read(work.read, self._owner)
                    if place := self.place:
                        place.kernel.tell(place.token, news=news)

    @property
    def place(self) -> Place | None:
        """The kernel that this page is speaking to."""
        return self._place if self._place and self._place.kernel.listener is self else None

    def attached(self, place: Place) -> None:
        """Tell a kernel whatever it must know before it hears from its page."""

    def relay(self, frame: bytes) -> None:
        """Pass on a message from the kernel."""
        self._write(frame)

    def hung_up(self, is_resting: bool) -> None:
        """The kernel is no longer this page's."""
        self.send({"gone": self._visit, "isResting": is_resting})

    def send(self, message: dict[str, Any]) -> None:
        """Say something to the page."""
        self._write(json.dumps(message))

    def dismiss(self) -> None:
        """Close the link. The page connects again, as whoever it then is."""
        self.on_close()
        self.close()

    def on_close(self) -> None:
        self._beats.stop()
        if place := self.place:
            place.kernel.listener = None
            if self.close_code in LEFT:
                self.site.pool.release(place)

    def log_exception(self, *raised: Any) -> None:
        if not isinstance(raised[1], asyncio.CancelledError):  # It came as the server stopped.
            super().log_exception(*raised)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def _answer_opening(self, path: str, visit: str, greets: bool = False) -> None:
        """With `greets` the kernel starts sending at once, and doesn't wait for the page to ask."""
        try:
            answer = await self._attach(path, visit)
            if greets and (place := self.place):
                place.kernel.tell(place.token, heard=0)
                answer["isGreeted"] = True
            self.send(answer)
        except FullError:
            self.send({"refused": "The server is full. This page will open when there is room."})
        except StoreError as error:
            self.send({"refused": self.unsaved(error)})
        finally:
            self._opening = None

    async def _attach(self, path: str, visit: str) -> dict[str, Any]:
        """Carry on with a visit or, with none, begin one."""
        pool, entry = self.site.pool, catalogue.find(path)
        if entry is None:
            return {"reload": True}
        if visit := visit or (self._visit if self.place else ""):
            if not (place := pool.find(self._owner, visit)):
                return {"gone": visit}
        else:
            place = await pool.claim(self._owner, entry, self.address, bool(self._visit))
            assert place.visit
            try:
                if visit := await asyncio.shield(place.visit):
                    await self.site.keeper.begin(place, self._owner, _telling_page(place))
            except StoreError:
                pool.release(place)
                raise
            if pool.find(self._owner, visit) is not place:
                return {"refused": "This page could not be started. Trying again…"}
            place.is_opening = False
        if self._beats.is_running():
            self._place, self._visit, place.kernel.listener = place, visit, self
            self.attached(place)
        elif self.close_code in LEFT:
            pool.release(place)
        return {"visit": visit}

    def _write(self, message: str | bytes) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(message, binary=isinstance(message, bytes))
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


def _telling_page(place: Place) -> Callable[[UserError], None]:
    def tell(error: UserError) -> None:
        if isinstance(link := place.kernel.listener, Link):
            link.send({"unsaved": link.unsaved(error)})

    return tell
