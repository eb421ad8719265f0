"""One class as it runs: who is here, and what their pages are shown."""

import asyncio
import re
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from ...activities.activity import Viewer
from ...activities.climb.activity import ClassClimb
from ...activities.together import Together
from ...course import catalogue
from ...course.entry import Entry
from ...course.lesson import Lesson
from ...errors import UserError
from ...school.classes import Class
from ...school.store import StoreError
from ...serving.helper import Helper
from .display import Display, PageLink
from .pacing import Pacing

#: Seconds between an activity's ticks. Pages are drawn afresh on every few of them.
TICK, TICKS_A_DRAWING = 0.25, 4
DISPLAYS_EACH = 8
#: Seconds for which another server's word that a learner is there holds.
ELSEWHERE_FOR = 3
#: How many learners' places fit in one of PostgreSQL's notifications.
TOLD_AT_ONCE = 20
UNSAVED = "That could not be saved. Tell your teacher."


class Room:
    """Each class has its own, and so its own pace."""

    def __init__(
        self, klass: Class, helpers: Mapping[str, Helper], origins: Callable[[], list[str]]
    ) -> None:
        self.helpers, self._origins = helpers, origins
        self.displays: list[Display] = []
        self.heard: dict[int, float] = {}
        #: The page and the section that each learner was last in.
        self.places: dict[int, tuple[str, str]] = {}
        #: When another server last said that each learner was linked to it.
        self._elsewhere: dict[int, float] = {}
        self._ticking: asyncio.Future[None] | None = None
        #: The address that each newcomer joined from, since the server started.
        self.joined_from: dict[int, str] = {}
        self._waiting: list[tuple[Callable[[], object], Callable[[], object]]] = []
        self._sending: asyncio.Future[None] | None = None
        self._ticks = 0
        self.seat(klass)

    def seat(self, klass: Class) -> None:
        """Take the class as it has just been read."""
        self.klass = klass
        self.together = Together(self)

    @property
    def addresses(self) -> list[str]:
        """The links that learners join by. The teacher's choice is first, and is in the QR code."""
        return [f"{origin}/join/{self.klass.code}" for origin in self._origins()]

    @property
    def join_address(self) -> str:
        return "" if self.addresses[0].startswith("http://127.0.0.1:") else self.addresses[0]

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that the teacher has open."""
        entry = catalogue.find(self.klass.get("lesson", ""))
        return entry if isinstance(entry, Lesson) else None

    @property
    def pace(self) -> Pacing:
        """The pace of that lesson."""
        return Pacing(self.klass, self.lesson)

    @property
    def opens_with_climb(self) -> bool:
        """Whether the open lesson asks for a class climb, and nothing has been played in it yet."""
        is_asked = (lesson := self.lesson) and lesson.about.get("class_climb")
        return bool(is_asked) and self.klass.get("lesson") not in self.klass.get("played_in", [])

    @property
    def linked(self) -> set[int]:
        since = time.monotonic() - ELSEWHERE_FOR
        return self._here | {learner for learner, when in self._elsewhere.items() if when > since}

    @property
    def _here(self) -> set[int]:
        live = (each.viewer.learner for each in self.displays if each.link.is_live)
        return {learner.id for learner in live if learner}

    def turn(self) -> AbstractAsyncContextManager[None]:
        """Change the class's settings or its activities only within this."""
        return self.klass.store.peers.turn(self.klass.code)

    def follow(self) -> None:
        """Show every page what another server has changed."""
        self.together.follow()
        self.spread()
        for display in self.displays:
            self._draw(display)

    def hear_of(self, learners: list[list[Any]]) -> None:
        """Note who is linked to another server: each one's id, silence, page and section."""
        now = time.monotonic()
        for learner, silence, page, section in learners:
            self._elsewhere[learner], self.places[learner] = now, (page, section)
            self.heard[learner] = max(self.heard.get(learner, 0), now - silence)

    def whereabouts(self) -> dict[int, tuple[str, str]]:
        """The page and section of each learner who is here."""
        return {learner: self.places.get(learner, ("", "")) for learner in self.linked}

    def enter(self, link: PageLink, viewer: Viewer, page: str) -> Display:
        """Show a page the class."""
        display = Display(link, viewer, page, self._once_saved)
        own = [each for each in self.displays if each.viewer.learner == viewer.learner]
        for extra in own[: 1 - DISPLAYS_EACH]:
            extra.link.dismiss()
        self.displays.append(display)
        display.tell(pace=self.pace.for_pages(), **self._drawn(display))
        return display

    def press(self, display: Display, press: dict[str, Any]) -> None:
        """Act on a press on what is being played, and show everyone what came of it."""
        problem, is_teacher = "", display.viewer.is_teacher
        try:
            self.together.press(display.viewer, press)
        except UserError as error:
            problem = str(error)
        self._draw(display)
        display.answer(problem, lambda: self.klass.store.trouble if is_teacher else UNSAVED)
        for other in self.displays:
            self._draw(other, always=is_teacher or other.viewer.is_teacher)
        if is_teacher:
            self.spread()

    def redraw(self, learners: Collection[int]) -> None:
        for display in self.displays:
            if display.viewer.learner and display.viewer.learner.id in learners:
                self._draw(display)

    def tick(self) -> None:
        """Let what is being played get on, and keep the pages up with it."""
        self._ticks += 1
        is_wanted = any(each.needs_ticks for each in self.together.activities.values())
        if is_wanted and (not self._ticking or self._ticking.done()):
            self._ticking = asyncio.ensure_future(self._get_on())
        if is_due := not self._ticks % TICKS_A_DRAWING:
            self._tell_pace()
            self._tell_who_is_here()
        for display in self.displays:
            self._draw(display, always=is_due and display.link.is_live)

    def spread(self) -> None:
        """Close the pages of any who have left, and tell the rest and their kernels the pace."""
        for gone in [each for each in self.displays if not each.link.is_welcome()]:
            gone.link.dismiss()
        self._tell_pace()

    def _tell_pace(self) -> None:
        if self.displays:
            pace = self.pace
            for_pages, for_kernels = pace.for_pages(), pace.for_kernels()
            for display in self.displays:
                display.tell(pace=for_pages)
                display.pace_kernel(for_kernels)

    def send(self, game: Entry | None = None) -> None:
        """Take every learner to a game, or to the open lesson and any climb that it opens with."""
        if (entry := game or self.lesson) is None:
            raise UserError("Choose a lesson first.")
        showing, is_new = self.together.showing, self.pace.sent_to != entry
        self.pace.send_to(entry)
        if game or not self.opens_with_climb:
            if is_new and showing and showing.brings:
                self.together.show(None)  # It would cover where they are going.
        elif isinstance(showing, ClassClimb) and not showing.state.climb.is_over:
            self.together.show(showing.kind)
        else:
            self.together.start(ClassClimb.kind, {})

    def note(self, display: Display, section: str | None = None) -> None:
        """Note that a page has answered, and perhaps that it is the one in sight."""
        if learner := display.viewer.learner:
            self.heard[learner.id] = time.monotonic()
            if section is not None:
                self.places[learner.id] = _plain(display.page), _plain(section)

    async def _get_on(self) -> None:
        with suppress(StoreError):  # The teacher's page says what is wrong.
            async with self.turn():
                self.together.tick()

    def _tell_who_is_here(self) -> None:
        now = time.monotonic()
        here = [
            [id_, round(now - self.heard.get(id_, now), 1), *self.places.get(id_, ("", ""))]
            for id_ in self._here
        ]
        for start in range(0, len(here), TOLD_AT_ONCE):
            self.klass.store.peers.tell("here", self.klass.code, here[start : start + TOLD_AT_ONCE])

    def _drawn(self, display: Display) -> dict[str, str]:
        together, viewer = self.together, display.viewer
        display.step, showing = together.step(viewer), together.showing
        return {"play": together.draw(viewer), "styles": showing.styles(viewer) if showing else ""}

    def _draw(self, display: Display, always: bool = True) -> None:
        if always or self.together.step(display.viewer) != display.step:
            display.tell(**self._drawn(display))

    def _once_saved(self, action: Callable[[], object], otherwise: Callable[[], object]) -> None:
        """Act, in turn, when every change so far is on disk."""
        if not (self._sending or self.klass.is_saving):
            action()
            return
        self._waiting.append((action, otherwise))
        self._sending = self._sending or asyncio.ensure_future(self._send_waiting())

    async def _send_waiting(self) -> None:
        while self._waiting:
            due, self._waiting, has_failed = self._waiting, [], False
            try:
                await self.klass.saved()
            except StoreError:
                due, self._waiting, has_failed = due + self._waiting, [], True
            for action, otherwise in due:
                (otherwise if has_failed else action)()
        self._sending = None


def _plain(said: str) -> str:
    """What a page says of where it is, kept short whatever it has in it."""
    return re.sub(r"[^\w./ -]", "?", said[:120], flags=re.ASCII)
