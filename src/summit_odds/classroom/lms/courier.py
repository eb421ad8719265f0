"""What goes on by itself: rosters are read, and scores are queued and sent."""

import asyncio
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Row

from ...errors import UserError
from ...school import lms_courses, lms_platforms, lms_scores
from ...school.classes import Class
from ...school.store import StoreError
from ..live.rooms import Rooms
from ..web import accounts
from . import targets
from .client import Client, PlatformError, client_of
from .launch import LONGEST_URL, member_in, text

#: Seconds between rounds, at least and at most, and between clearings of old tickets.
ROUND, LONGEST_REST, CLEARING = 0.5, 30, 600


class Courier:
    """Every server has one. Scores are worked out from what is stored, so a crash loses none."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._school, self._store = rooms, rooms.school, rooms.school.store
        #: By code, each class and its edition when its scores were last queued.
        self._queued: dict[str, tuple[Class, int]] = {}
        self._errands: dict[str, asyncio.Future[None]] = {}
        self._cleared = 0.0

    async def run(self) -> None:
        """Go round until cancelled, resting for nine times as long as each round took."""
        while True:
            began = time.monotonic()
            with _carrying_on():
                await self._round()
            await asyncio.sleep(max(ROUND, min(LONGEST_REST, 9 * (time.monotonic() - began))))

    async def _round(self) -> None:
        store, classes = self._store, self._school.classes
        if time.time() > self._cleared + CLEARING:
            if await store.read(lms_platforms.has_old_tickets):
                await store.write(lms_platforms.clear_tickets)
            self._cleared = time.time()
        if not (linked := {code: c for code, c in classes.items() if c.account and c.is_open}):
            return
        for code, klass in linked.items():
            if self._queued.get(code) != (now := (klass, klass.edition)):
                with _carrying_on():
                    await self._queue(klass)
                    self._queued[code] = now
        self._errands = {code: each for code, each in self._errands.items() if not each.done()}
        rosters = await store.read(lms_courses.to_read)
        for code in (rosters | await store.read(lms_scores.due)) & linked.keys():
            if code not in self._errands:
                errand = self._errand(linked[code], code in rosters)
                self._errands[code] = asyncio.ensure_future(errand)

    async def _queue(self, klass: Class) -> None:
        store = self._store
        if not (columns := await store.read(lms_courses.columns_of, klass.code)):
            return
        # Or a server that had read earlier work could write after one that had read later.
        async with store.peers.turn(f"scores {klass.code}"):
            known = await store.read(targets.known, klass)
            marked = {url: known[id_] for url, id_ in columns.items() if id_ in known}
            now = await asyncio.to_thread(targets.standing, klass, marked)
            await store.write(lms_scores.queue, klass.code, now, list(targets.holders(klass)))

    async def _errand(self, klass: Class, wants_roster: bool) -> None:
        store, code = self._store, klass.code
        with _carrying_on():
            if (platform := await store.read(lms_courses.platform_of, code)) is None:
                return
            client = await client_of(store, platform)
            async with client.unhurried:
                if wants_roster and (course := await store.write(lms_courses.take_to_read, code)):
                    await store.write(
                        lms_courses.has_read, course, await self._read(client, course)
                    )
                while score := await store.write(lms_scores.take, code):
                    await self._send(client, score)

    async def _read(self, client: Client, course: Row[Any]) -> str:
        """Follow a course's roster and its columns, and say what went wrong, if anything."""
        troubles = []
        for url, follow in ((course.roster_url, self._roster), (course.columns_url, self._columns)):
            try:
                if url and (klass := self._school.classes.get(course.class_code)):
                    await follow(client, course, klass)
            except UserError as error:
                troubles.append(str(error))
        return " ".join(dict.fromkeys(troubles))

    async def _roster(self, client: Client, course: Row[Any], klass: Class) -> None:
        before = list(targets.holders(klass))  # Whoever arrives meanwhile may not be on it yet.
        members = [*filter(None, map(member_in, await client.members(course.roster_url)))]
        if not members:
            raise UserError(f"{client.platform.name} listed nobody, so the class is as it was.")
        async with accounts.adding(self._rooms):
            if self._school.classes.get(klass.code) is klass:
                await self._school.change_staff(lms_courses.follow_teachers, course, members)
                await self._school.change(klass, lms_courses.enrol, klass.code, members, before)

    async def _columns(self, client: Client, course: Row[Any], klass: Class) -> None:
        """Work can then be done, and marked, before anyone has followed its link."""
        found = await client.columns(course.columns_url)
        listed = {text(each.get("id"), LONGEST_URL): text(each.get("resourceId")) for each in found}
        listed.pop("", None)
        async with accounts.adding(self._rooms):
            await self._store.write(lms_courses.follow_columns, klass.code, listed)
        klass.edition += 1

    async def _send(self, client: Client, row: Row[Any]) -> None:
        try:
            await client.send(row.url, row.account, lms_scores.score_in(row), row.time)
        except PlatformError as error:
            if error.holds_later_mark:
                await self._store.write(lms_scores.settle, row, lms_scores.OVERTAKEN)
            else:
                with_rest = not error.is_about_one_score
                await self._store.write(lms_scores.put_off, row, str(error), with_rest)
        else:
            await self._store.write(lms_scores.settle, row, lms_scores.SENT)


@contextmanager
def _carrying_on() -> Iterator[None]:
    """One class's fault must not stop the rest's scores. A message could hold a name."""
    try:
        yield
    except StoreError:
        pass  # The teacher's pages say so, and the next round tries again.
    except Exception as error:
        where = "".join(traceback.format_tb(error.__traceback__))
        print(f"Traceback in Courier:\n{where}{type(error).__name__}", flush=True)
