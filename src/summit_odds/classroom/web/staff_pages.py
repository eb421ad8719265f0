"""How a school's teachers come in: by a link the first time, and then by a password."""

import asyncio

from ...errors import UserError
from ...school import passwords, staff
from ...school.names import tidy_name
from ...serving.handlers import Refusal
from ...site import pages
from .access import ClassHandler, Who, same

YEAR = 365 * 24 * 3600


class StaffPage(ClassHandler):
    """A form with a name and a password."""

    allows = Who.ANYONE

    def show(self, problem: str = "", **values: object) -> None:
        """Answer with the form, and what was wrong with it."""
        self.set_status(403 if problem else 200)
        values |= {"problem": problem, "shortest": passwords.SHORTEST}
        self.finish(pages.render("classroom/staff_sign_in.html", self.site.links, **values))

    async def let_in(self, teacher: int) -> None:
        """Sign a teacher in, and know their browser again."""
        await self.school.sign_out(self.token("learner"))
        token = await self.school.sign_teacher_in(teacher)
        self.remember("teacher", token, 3600 * staff.HOURS_SIGNED_IN)
        self.remember("known", self.signed(f"known {teacher}"), YEAR)
        self.go("class/")


class StaffSignIn(StaffPage):
    """Guesses at one name are slow from anywhere, but never keep out a browser that it has used."""

    def get(self) -> None:
        self.go("class/") if self.teacher else self.show()

    async def post(self) -> None:
        name = " ".join(self.get_body_argument("name", "")[:200].split())
        everyone = self.school.teachers.values()
        teacher = next((each for each in everyone if each.name.casefold() == name.casefold()), None)
        is_known = teacher and same(self.recalled("known"), self.signed(f"known {teacher.id}"))
        tries = self.rooms.wrong_passwords.of(name.casefold(), self.address, bool(is_known))
        if wait := max(each.wait() for each in tries):
            self.show(f"Too many tries. Wait {1 + int(wait) // 60} min, and try again.", name=name)
            return
        for each in tries:  # Beforehand, or many at once would all be tried.
            each.spend()
        typed = self.get_body_argument("password", "", strip=False)
        async with self.rooms.wrong_passwords.checking:
            stored = teacher.password if teacher else ""
            is_right = await asyncio.to_thread(passwords.is_right, typed, stored)
        if teacher and is_right:
            for each in tries:
                each.spend(-1)
            await self.let_in(teacher.id)
        else:
            self.show("That name and password don't match.", name=name)


class Invitation(StaffPage):
    """Opening the link spends nothing, since mail and chat programs open links by themselves."""

    async def get(self, token: str) -> None:
        self.show(is_invited=True, known=await self._name(token))

    async def post(self, token: str) -> None:
        known, typed = await self._name(token), self.get_body_argument("name", "")
        password = self.get_body_argument("password", "", strip=False)
        try:
            digest = await asyncio.to_thread(passwords.digest, password, known or tidy_name(typed))
            await self.let_in(await self.school.change_staff(staff.accept, token, typed, digest))
        except UserError as error:
            self.show(str(error), is_invited=True, known=known, name=typed)

    async def _name(self, token: str) -> str:
        """The name of the teacher whose password the link sets, or "" for a new one."""
        try:
            teacher, _ = await self.school.store.read(staff.invited, token)
        except UserError as error:
            raise Refusal(403, "This link no longer works", str(error), sign_in=True) from None
        return self.school.teachers[teacher].name if teacher else ""
