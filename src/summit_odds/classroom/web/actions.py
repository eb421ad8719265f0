"""What the teacher's buttons do. An answer has an `error`, what was `said`, or where to `go`."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from ...activities.activity import GONE
from ...errors import UserError
from ...markup import counted
from ...school import backups, files, handed_in
from ...school.classes import Class
from ...school.register import read_register
from ...school.store import FAILURES, explained
from ...serving.record import Upload
from ...site import pages
from ..live.rooms import Rooms
from . import lesson_actions, people_actions
from .access import TeacherOnly

#: In bytes, by what is uploaded.
LARGEST = {"register": 900_000, "answers": 5_000_000, "backup": 1_000_000_000}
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


class Act(Answering):
    """A press. The address names its class, so it can never land on another."""

    async def post(self) -> None:
        body = self.sent()
        await self.answer(self._do(str(body.get("action")), body.get("value")))

    async def _do(self, action: str, value: Any) -> Answer:
        rooms, school = self.rooms, self.school
        match action, value:
            case "switch", str(code):
                return {"go": f"/class/{code}/" if rooms.find(code) else "/class/"}
            case "origin", str(origin) if origin in rooms.networks:
                await school.set(origin=origin)
                return {}
            case "add_class", {"name": str(name)}:
                return {"go": f"/class/{(await school.add_class(name)).code}/people"}
            case "restore_backup", str(name):
                found = {each.name: each for each in backups.dated(school.store.file.parent)}
                if name in found:
                    return await _restored(rooms.restore(found[name], name), name)
            case "delete" | "undelete" | "erase_class", str(code) if code in school.classes:
                return await _class_action(rooms, school.classes[code], action)
        if room := self.find_room():
            if (said := await people_actions.act(rooms, room, action, value)) is not None:
                return {"said": said}
            await lesson_actions.act(room, action, value)
            if action == "open":
                await school.set(last_class=room.klass.code)
            return {}
        raise UserError(GONE)


class FileUpload(Upload, Answering):
    """A register to look over, a learner's file of answers, or a backup."""

    def largest(self) -> int:
        return LARGEST[self.path_kwargs["kind"]]

    async def post(self, kind: str) -> None:
        name = self.get_argument("name", "")
        do = {"register": self._register, "answers": self._answers, "backup": self._backup}[kind]
        await self.answer(do(name, await asyncio.to_thread(self.body)))

    async def _register(self, name: str, data: bytes) -> Answer:
        register = await asyncio.to_thread(read_register, data)
        known = len(register.names) - len(people_actions.newcomers(self.room, register.names))
        about = {"register": register, "known": known}
        return {"preview": pages.render("classroom/register.html", self.site.links, **about)}

    async def _answers(self, name: str, data: bytes) -> Answer:
        klass = self.room.klass
        learner = people_actions.named(klass, self.get_argument("learner", ""))
        try:
            signed, answers = await asyncio.to_thread(handed_in.answers_in, name, data)
            await klass.store.write(handed_in.bring_in, learner.id, name, answers)
        except UserError as error:
            raise UserError(f"{name} was not brought in. {error}") from None
        klass.edition += 1
        said = f"{learner.name} has {counted(len(answers), 'question')} from {name}, as handed in."
        return {"said": said + f" The name in the file is “{signed}”." * bool(signed)}

    async def _backup(self, name: str, data: bytes) -> Answer:
        file = self.school.store.file
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with files.scratch_beside(file) as scratch:
                await asyncio.to_thread(scratch.write_bytes, data)
                return await _restored(self.rooms.restore(scratch, name), name)
        except FAILURES as error:
            raise explained(error, file) from None


async def _restored(restoring: Awaitable[Any], name: str) -> Answer:
    kept = await restoring
    undo = f" What it replaced is in the list, as {kept.name}." if kept else ""
    return {"said": f"Restored {name}. Learners must type their codes again.{undo}"}


async def _class_action(rooms: Rooms, klass: Class, action: str) -> Answer:
    about = f"“{klass.name}”, with {counted(len(klass.learners), 'learner')}"
    if action == "erase_class":
        if not klass.is_deleted:
            raise UserError(f"Delete “{klass.name}” first.")
        await rooms.school.erase_class(klass)
        return {"said": f"Erased {about}. Backups keep a copy for {backups.DAYS_KEPT} days."}
    await rooms.school.change_class(klass, klass.name, is_deleted=action == "delete")
    return {"go": "/class/"} if klass.is_deleted else {"said": f"Brought back {about}."}
