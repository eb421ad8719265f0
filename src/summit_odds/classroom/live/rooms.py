"""Every class's room, and what they share: the database, the kernels and the network."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...course.lesson import Lesson
from ...school import backups, people, work
from ...school.classes import Class
from ...school.people import MEMBER, MOST_LEARNERS, REMOVED, WAITING
from ...school.school import School
from ...school.store import StoreError
from ...serving.keeping import Keeper
from ...serving.pool import Pool
from .. import limits
from ..hosting import Hosting
from .room import Room

#: Seconds between tries at a disk that has failed.
AFTER_FAILURE = 1


class Rooms:
    """Everything that the handlers share."""

    def __init__(self, school: School, pool: Pool, size: int, hosting: Hosting) -> None:
        self.school, self.pool, self.size, self.hosting = school, pool, size, hosting
        self.keeper = Keeper(school.store, pool)
        self.keeper.on_write = self._note_work
        #: Where learners can reach this computer, the likeliest first, with each network's name.
        self.networks: dict[str, str] = {}
        self.wrong_codes = limits.WrongCodes(school.has_staff)
        self.wrong_passwords = limits.WrongPasswords()
        #: Held while adding what a Hub has told of, so that nothing is added twice.
        self.from_hub = asyncio.Lock()
        self.requests: dict[int, limits.Allowance] = defaultdict(limits.requests)
        self.messages: dict[int, limits.Allowance] = defaultdict(limits.messages)
        self._rooms: dict[str, Room] = {}
        self._mending: dict[str, tuple[float, asyncio.Future[None]]] = {}
        for each in (
            () if school.has_staff else school.open_classes()
        ):  # Replaying what they played would stall a lesson.
            self.room(each)
        pool.expected = self._expected

    def origins(self) -> list[str]:
        """`networks`, with the teacher's choice first."""
        return sorted(self.networks, key=lambda each: each != self.school.settings.get("origin"))

    def room(self, klass: Class) -> Room:
        """A class's room."""
        if klass.code not in self._rooms:
            self._rooms[klass.code] = Room(klass, self.pool.helpers, self.origins)
        return self._rooms[klass.code]

    def find(self, code: str) -> Room | None:
        """The room of the class with this code, unless it has been deleted."""
        klass = self.school.classes.get(code)
        return self.room(klass) if klass and not klass.is_deleted else None

    @property
    def latest(self) -> Room | None:
        """The room that the teacher last went to."""
        first = (self.room(each) for each in self.school.open_classes())
        return self.find(self.school.settings.get("last_class", "")) or next(first, None)

    def tick(self) -> None:
        """Let every room get on. One whose write has failed goes back to what is on disk."""
        for code, room in list(self._rooms.items()):
            if room.klass.is_deleted or code not in self.school.classes:
                self._close(code)
            elif not (room.displays or room.klass.failure or room.together.activities):
                continue
            elif not room.klass.failure:
                room.tick()
            elif (last := self._mending.get(code)) is None or (
                last[1].done() and time.monotonic() > last[0] + AFTER_FAILURE
            ):
                self._mending[code] = time.monotonic(), asyncio.ensure_future(self._mend(room))

    async def hear(self, news: list[Any]) -> None:
        """Take in what another server has done."""
        match news:
            case ["everything"]:
                await self.school.read_all_again()
                for code, room in self._rooms.items():
                    room.seat(self.school.classes.get(code, room.klass))
            case ["work", int(owner)]:
                is_here = self.pool.owned(owner)
                self.keeper.spread(
                    owner, await self.school.store.read(work.read, owner) if is_here else {}
                )
            case ["here", str(code), list(learners)] if found := self.find(code):
                found.hear_of(learners)
            case ["staff"]:
                await self.school.follow("staff")
            case ["class" | "people" | "assignments" as topic, str(code)]:
                await self.school.follow(topic, code)
                if code in self._rooms:
                    self._rooms[code].follow() if topic == "class" else self._rooms[code].spread()

    def _note_work(self, owner: int) -> None:
        """Have the teacher's pages of a learner's class drawn again."""
        if klass := self.school.class_of(owner):
            klass.edition += 1

    def free(self, learners: list[int]) -> None:
        """Take back these learners' kernels."""
        for learner in learners:
            self.pool.free(learner)

    async def enrol(self, room: Room, address: str) -> int:
        """Add a newcomer. In a crowd a name that was never used gives way, so none is kept out."""
        klass = room.klass
        # A school's links can be reached from anywhere.
        standing = WAITING if self.school.has_staff or klass.get("has_register") else MEMBER
        here = (each for each in klass.everyone.values() if each.standing != REMOVED)
        if sum(not each.real_name for each in here) >= MOST_LEARNERS:
            made = [id_ for id_ in room.joined_from if id_ in klass.everyone]
            used = await klass.store.read(people.with_work, made) | room.linked
            unused = [id_ for id_ in made if id_ not in used and not klass.everyone[id_].real_name]
            crowds = Counter(room.joined_from[id_] for id_ in unused)
            if unused:
                oldest = max(unused, key=lambda id_: crowds[room.joined_from[id_]])
                del room.joined_from[oldest]
                await self.school.change(klass, people.erase, [oldest])
            if len(klass.learners) >= MOST_LEARNERS:
                standing = WAITING
        [learner] = await self.school.change(klass, people.add, klass.code, [""], standing)
        room.joined_from[learner] = address
        return learner

    async def restore(self, backup: Path, name: str) -> Path | None:
        """Put a backup in place of everything. Returns the copy of what it replaces."""
        school, folder = self.school, self.school.store.folder
        await asyncio.to_thread(backups.check, backup, name)
        rescued = await asyncio.to_thread(backups.rescue, school.store)
        classes, school.classes = school.classes, {}
        for klass in classes.values():
            klass.failure = StoreError("A backup is being restored.")
        for code in list(self._rooms):
            self._close(code)
        for place in self.pool.places[:]:
            self.pool.release(place)
        try:
            swap = school.store.while_closed(lambda: backups.restore(backup, folder, name))
            return await asyncio.wrap_future(swap) or rescued
        finally:
            await school.read_all_again()

    def _close(self, code: str) -> None:
        room = self._rooms.pop(code)
        self.free(list(room.klass.everyone))
        for display in room.displays[:]:
            display.link.dismiss()

    async def _mend(self, room: Room) -> None:
        with suppress(StoreError):
            room.seat(await self.school.read_again(room.klass.code))

    def _expected(self) -> Lesson | None:
        return room.lesson if (room := self.latest) else None
