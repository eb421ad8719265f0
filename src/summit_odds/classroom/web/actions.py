"""What the teacher's buttons do. An answer has an `error`, what was `said`, or where to `go`."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from tornado.web import HTTPError

from ...activities.activity import GONE
from ...errors import UserError
from ...markup import counted, listed
from ...school import backups, files, handed_in, moving
from ...school.classes import Class
from ...school.register import Register
from ...school.register_reading import read_register
from ...school.staff import Teacher
from ...school.store import FAILURES, explained
from ...serving.record import Upload
from ...site import pages
from ...text import printable
from ..live.rooms import Rooms
from . import assignment_actions, lesson_actions, people_actions, register_form, staff_actions
from .teacher_pages import TeacherOnly

#: In bytes, by what is uploaded.
LARGEST = {
    "register": 900_000,
    "answers": 5_000_000,
    "backup": 1_000_000_000,
    "classes": 300_000_000,
}
Answer = dict[str, str]


class Answering(TeacherOnly):
    """Answers once what was done is on disk."""

    async def answer(self, doing: Awaitable[Answer]) -> None:
        """Finish with what came of it."""
        try:
            answer = await doing
            if room := self.find_room():
                room.spread()
                await room.klass.saved()
        except UserError as error:
            answer = {"error": str(error)}
        self.finish(answer)

    async def preview(self, register: Register) -> Answer:
        """A register, for the teacher to check."""
        klass, links = self.room.klass, self.site.links
        return await asyncio.to_thread(register_form.preview, register, klass, links)


class Act(Answering):
    """A press. The address names its class, so it can never land on another."""

    async def post(self) -> None:
        body = self.sent()
        await self.answer(self._do(str(body.get("action")), body.get("value")))

    async def _do(self, action: str, value: Any) -> Answer:
        rooms, school, teacher, home = self.rooms, self.school, self.teacher, self.site.links.home
        assert teacher
        is_laptop, own = (
            not school.has_staff,
            {each.code: each for each in school.classes_of(teacher)},
        )
        match action, value:
            case "switch", str(code) if code in own:
                await self._go_to(code)
                return {"go": f"{home}class/{code}/"}
            case "origin", str(origin) if is_laptop and origin in rooms.networks:
                await school.set(origin=origin)
                return {}
            case "add_class", {"name": str(name)} if not self.hosting.hub_teachers:
                await self._go_to(code := (await school.add_class(name, teacher)).code)
                return {"go": f"{home}class/{code}/people"}
            case "check_register", dict(fields):
                return await self.preview(register_form.as_changed(fields))
            case "restore_backup", str(name) if is_laptop:
                found = {each.name: each for each in backups.dated(school.store.folder)}
                if name in found:
                    return await _restored(rooms.restore(found[name], name), name)
            case "delete" | "undelete" | "archive" | "unarchive" | "erase_class", str(code):
                if code in own:
                    async with school.store.peers.turn(code):
                        return await _class_action(rooms, teacher, own[code], action)
        if (answer := await staff_actions.act(self, teacher, action, value)) is not None:
            return answer
        if room := self.find_room():
            if answer := await assignment_actions.act(self, room.klass, action, value):
                return answer
            async with room.turn():
                said = await people_actions.act(rooms, teacher, room, action, value)
                if said is None:
                    await lesson_actions.act(room, action, value)
            if action == "open":
                await self._go_to(room.klass.code)
            return {"said": said or ""}
        raise UserError(GONE)

    async def _go_to(self, code: str) -> None:
        """A laptop opens at the class that was last taught, and keeps its lesson ready."""
        if not self.school.has_staff:
            await self.school.set(last_class=code)


class FileUpload(Upload, Answering):
    """A register to look over, a learner's file of answers, or a backup."""

    def largest(self) -> int:
        # A school's operator restores it, and its teachers bring in their own classes.
        if self.path_kwargs["kind"] == ("backup" if self.school.has_staff else "classes"):
            raise HTTPError(403)
        return LARGEST[self.path_kwargs["kind"]]

    async def post(self, kind: str) -> None:
        name = self.get_argument("name", "")
        do = {"register": self._register, "answers": self._answers}.get(kind, self._backup)
        await self.answer(do(name, await asyncio.to_thread(self.body)))

    async def _register(self, name: str, data: bytes) -> Answer:
        register = await asyncio.to_thread(read_register, data)
        return await self.preview(register)

    async def _answers(self, name: str, data: bytes) -> Answer:
        """With no learner named, it only asks whose the file is."""
        klass, who = self.room.klass, self.get_argument("learner", "")
        try:
            signed, answers = await asyncio.to_thread(handed_in.answers_in, name, data)
            if not who:
                return {"row": self._whose(klass, printable(name, 200), signed, len(answers))}
            learner = people_actions.named(klass, who)
            await self.school.change(klass, handed_in.bring_in, learner.id, name, answers)
        except UserError as error:
            raise UserError(f"{name} was not brought in. {error}") from None
        said = f"{learner.name} has {counted(len(answers), 'question')} from {name}, as handed in."
        return {"said": said + f" The name in the file is “{signed}”." * bool(signed)}

    def _whose(self, klass: Class, name: str, signed: str, answers: int) -> str:
        learners = list(klass.learners.values())
        about = {"name": name, "signed": signed, "answers": answers, "learners": learners}
        about["likeliest"] = handed_in.likeliest(learners, signed, name)
        return pages.render("classroom/whose_file.html", self.site.links, **about)

    async def _backup(self, name: str, data: bytes) -> Answer:
        school = self.school
        file = school.store.folder / files.DATABASE
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with files.scratch_beside(file) as scratch:
                await asyncio.to_thread(scratch.write_bytes, data)
                if not (school.has_staff and self.teacher):
                    return await _restored(self.rooms.restore(scratch, name), name)
                brought = school.store, scratch, name, self.teacher.id
                try:
                    codes = await asyncio.to_thread(moving.bring_classes, *brought)
                finally:
                    await school.follow("staff")
                    for code in (self.teacher.classes or set()) - school.classes.keys():
                        await school.read_again(code)
        except FAILURES as error:
            raise explained(error, file) from None
        names = listed(f"“{school.classes[code].name}”" for code in codes)
        return {"said": f"Brought in {names}. Learners have new codes here, so print their cards."}


async def _restored(restoring: Awaitable[Any], name: str) -> Answer:
    kept = await restoring
    undo = f" What it replaced is in the list, as {kept.name}." if kept else ""
    return {"said": f"Restored {name}. Learners must type their codes again.{undo}"}


async def _class_action(rooms: Rooms, teacher: Teacher, klass: Class, action: str) -> Answer:
    about = f"“{klass.name}”, with {counted(len(klass.learners), 'learner')}"
    if action == "erase_class":
        if not klass.is_deleted:
            raise UserError(f"Delete “{klass.name}” first.")
        await rooms.school.erase_class(klass)
        return {"said": f"Erased {about}. Backups keep a copy for {backups.DAYS_KEPT} days."}
    flag = "is_deleted" if action.endswith("delete") else "is_archived"
    change = {flag: not action.startswith("un")}
    await rooms.school.change_class(klass, teacher, **change)
    if klass.is_deleted:
        return {"go": f"{rooms.hosting.home}class/"}
    if action == "archive":
        return {"said": f"Archived {about}. Its learners can't sign in, and you keep its marks."}
    return {"said": f"Brought back {about}." + " It is still archived." * klass.is_archived}
