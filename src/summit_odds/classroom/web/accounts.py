"""What a Hub and an LMS share: another system says who people are, and names their classes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ...school import staff
from ...school.classes import Class
from ...school.people import Learner
from ..live.rooms import Rooms
from .sign_in import SignInPage


@asynccontextmanager
async def adding(rooms: Rooms) -> AsyncIterator[None]:
    """Held while adding what the other system has told of, so that nothing is added twice."""
    async with rooms.from_hub, rooms.school.store.peers.turn("accounts"):
        yield


async def class_for(rooms: Rooms, account: str, name: str) -> Class:
    """The class that stands for a group or a course, which is begun if need be."""

    def known() -> Class | None:
        return next((e for e in rooms.school.classes.values() if e.account == account), None)

    if found := known():
        return found
    async with adding(rooms):
        return known() or await rooms.school.add_class(name, None, account)


def holder(klass: Class, account: str) -> Learner | None:
    """The name in a class that has this account. It may have been merged into another."""
    return next((each for each in klass.everyone.values() if each.account == account), None)


class Arrival(SignInPage):
    """Signs in whoever the other system vouches for."""

    async def sign_teacher_in(self, teacher: int) -> None:
        """Sign a teacher in, in place of any learner."""
        await self.school.sign_out(self.token("learner"))
        token = await self.school.sign_teacher_in(teacher, self.tie)
        self.remember("teacher", token, 3600 * staff.HOURS_SIGNED_IN)
