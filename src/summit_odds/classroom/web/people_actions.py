"""The buttons that say who is in a class. Each says what it did, and to whom."""

from typing import Any

from ...errors import UserError
from ...markup import counted, listed
from ...school import backups, handed_in, merging, people, sign_ins
from ...school.classes import Class
from ...school.names import tidy_name
from ...school.people import MEMBER, REMOVED, Learner
from ...school.register import enrol
from ...school.staff import Teacher
from ..live.room import Room
from ..live.rooms import Rooms
from .register_form import as_changed

MOST_NAMED = 6


async def act(rooms: Rooms, teacher: Teacher, room: Room, action: str, value: Any) -> str | None:
    """What happened, or None if the action is not one of these."""
    klass, change = room.klass, rooms.school.change
    match action, value:
        case "rename_class", {"name": str(name)}:
            await rooms.school.change_class(klass, teacher, name=name)
            return f"The class is now called “{klass.name}”."
        case "enrol", dict(fields):
            if not (entrants := as_changed(fields).entrants()):
                raise UserError("Tick some learners, and say which column has their names.")
            added = await change(klass, enrol, klass.code, entrants)
            klass.set(has_register=True)
            return f"Added {counted(added, 'learner')} to “{klass.name}”."
        case "rename", {"learner": who, "name": str(name)}:
            await change(klass, people.change, [named(klass, who).id], real_name=tidy_name(name))
            return "The name is saved."
        case "reset_code", who:
            await change(klass, people.reset_code, (learner := named(klass, who)).id)
            return f"{_names(klass, [learner])} has a new code, and is signed out."
        case "sign_out", _:
            await change(klass, sign_ins.end_all, list(klass.everyone))
            return f"Everyone in “{klass.name}” is signed out, and will be asked for their code."
        case ("remove", {"ticked": list(some)}) | ("remove" | "admit" | "erase", list(some)):
            return await _change_standing(rooms, klass, action, [named(klass, n) for n in some])
        case "merge", {"learner": who, "into": into}:
            other, kept = named(klass, who), named(klass, into)
            if kept == other or not (kept.is_member and other.is_member):
                raise UserError("Choose two different names from the class to merge.")
            rooms.free([kept.id, other.id])
            await change(klass, merging.merge, kept, other)
            rooms.free([kept.id, other.id])
            return f"{kept.name} now has the work of {other.name}. You can undo this under Merged."
        case "unmerge", who:
            other = named(klass, who)
            host = klass.everyone.get(other.merged_into or 0)
            if not (other.can_unmerge and host) or host.merged_into:
                raise UserError("That merge can't be undone just now. Undo any later one first.")
            await change(klass, merging.unmerge, host, other)
            rooms.free([host.id])
            return f"{other.name} and {host.alias} are two learners again."
        case "take_out", int(id_):
            for file in await klass.store.read(handed_in.files_of, list(klass.everyone)):
                if file.id == id_:
                    await change(klass, handed_in.take_out, id_)
                    return f"The answers from {file.name} are taken out."
            raise UserError("That file is no longer there.")
    return None


def named(klass: Class, who: object) -> Learner:
    """The learner with an id, as a page sends it."""
    for learner in klass.everyone.values():
        if str(learner.id) == str(who):
            return learner
    raise UserError("That learner is no longer there.")


async def _change_standing(rooms: Rooms, klass: Class, action: str, some: list[Learner]) -> str:
    ids, names, change = [each.id for each in some], _names(klass, some), rooms.school.change
    if not some:
        raise UserError("Tick some learners first.")
    if action == "admit":
        people.check_room(len(klass.learners) + sum(not each.is_member for each in some))
        await change(klass, people.change, ids, standing=MEMBER)
        return f"Let in {names}."
    if action == "remove":
        await change(klass, people.change, ids, standing=REMOVED)
        rooms.free(ids)
        return f"Removed {names}. You can bring them back under People."
    if any(each.standing != REMOVED for each in some):
        raise UserError("Remove them first.")
    await change(klass, people.erase, ids)
    return f"Erased {names}. Backups keep a copy for {backups.DAYS_KEPT} days."


def _names(klass: Class, some: list[Learner]) -> str:
    if len(some) > MOST_NAMED or klass.get("hide_names"):
        return counted(len(some), "learner")
    return listed(each.name for each in some)
