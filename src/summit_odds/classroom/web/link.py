"""A page's link in a class: the pace, what is played and the teacher's views go out on it too."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError

from ...activities.activity import Viewer
from ...school import work
from ...school.store import StoreError
from ...serving import link
from ...serving.pool import Place
from ..live.briefing import briefing
from ..live.display import Display
from . import views
from .access import ClassHandler, Who

#: Seconds between looks at whether a teacher's view has changed, and at most between drawings.
LOOKING, STALE_AFTER = 0.1, 5


class ClassLink(ClassHandler, link.Link):
    """At no more than a learner's rate."""

    allows = Who.MEMBERS
    _display: Display | None = None
    #: The visit that was last briefed, and what on.
    _briefed: tuple[object, ...] = ()
    _drawing: "asyncio.Future[None] | None" = None

    def check_origin(self, origin: str) -> bool:
        return self.is_own_origin(origin)

    def is_welcome(self) -> bool:
        with suppress(HTTPError):
            self.check_visitor()
            return self.owner() == self._owner
        return False

    def greet(self) -> None:
        super().greet()
        view = self.get_argument("view", "") if self.teacher else ""
        self._look = [self.get_argument(part, "", strip=False) for part in ("choose", "open")]
        self._room = self.find_room()
        if view in views.OF_A_CLASS and self._room is None:
            self.send({"reload": True})
        elif view in views.TEMPLATES:
            self._drawing = asyncio.ensure_future(self._keep_drawing(view))
        if self._room and (self.learner or view in ("teach", "projector")):
            viewer = Viewer(self.site.links, self.learner, view == "projector")
            self._display = self._room.enter(self, viewer, self.get_argument("page", "")[:200])
            self._room.note(self._display)

    def attached(self, place: Place) -> None:
        if self._room and self._display:
            self._display.pace_kernel(self._room.pace.for_kernels())
        self._brief()

    def _brief(self) -> None:
        """Tell the kernel of the assignments, if they have changed, before it hears any more."""
        place, klass = self.place, self._room and self._room.klass
        if place and klass and (now := (place.token, klass.assignments)) != self._briefed:
            self._briefed, found = now, self.find_assignment()
            told = briefing(klass, self.learner, found[1] if found else None, self.site.links.home)
            place.kernel.tell(place.token, assigned=told)

    async def on_message(self, message: str | bytes) -> None:
        if self._room and self._display:
            self._room.note(self._display)
        # Tornado reads nothing more until this returns, so a flood only slows its sender.
        if self.learner and (
            wait := self.rooms.messages[self._owner].spend(1 + len(message) / 1e4)
        ):
            await asyncio.sleep(wait)
        if self.is_welcome():
            self._brief()
            await super().on_message(message)
        else:
            self.dismiss()

    async def hear(self, said: object) -> None:
        room, display = self._room, self._display
        match said:
            case {"section": str(section)} if room and display:
                room.note(display, section[:100])
            case {"press": dict(press)} if room and display:
                if isinstance(key := press.get("kept"), str):
                    with suppress(StoreError, UnicodeError):
                        found = await room.klass.store.read(work.texts, self._owner, [key])
                        press["value"] = found.get(key)
                try:
                    async with room.turn():
                        room.press(display, press)
                except StoreError as error:
                    self.send({"answer": self.unsaved(error)})
            case {"look": [str(choice), str(opened)]}:
                self._look = [choice, opened]
            case _:
                await super().hear(said)

    def on_close(self) -> None:
        if self._drawing:
            self._drawing.cancel()
        if self._display and self._room and self._display in self._room.displays:
            self._room.displays.remove(self._display)
        if not self.is_welcome() and (place := self.place):
            self.site.pool.release(place)
        super().on_close()

    def beat(self) -> None:
        super().beat() if self.is_welcome() else self.dismiss()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def _keep_drawing(self, view: str) -> None:
        """Send a view when it changes. One that is slow to draw rests for longer between times."""
        drawn: Any = None
        html, look, ended, took = "", self._look, 0.0, 0.0
        while True:
            teacher = self.teacher
            if not teacher or (view in views.OF_A_CLASS and self.find_room() is not self._room):
                self.send({"reload": True})
                return
            now, waited = views.edition(self.rooms, self._room), time.monotonic() - ended
            is_due = waited > max(4 * took, LOOKING if now != drawn else STALE_AFTER)
            if self.is_live and (is_due or look != self._look):
                drawn, look, began = now, self._look, time.monotonic()
                with suppress(StoreError):
                    fresh = await views.draw(
                        view, self.site.links, self.rooms, teacher, self._room, *look
                    )
                    if fresh != html:
                        self.send({"live": (html := fresh)})
                ended = time.monotonic()
                took = ended - began
            await asyncio.sleep(LOOKING)
