"""The buttons that are about a school's teachers."""

import asyncio
from typing import Any

from ...activities.activity import GONE
from ...errors import UserError
from ...school import passwords, sign_ins, staff
from ...school.staff import Teacher
from ...site import pages
from .access import ClassHandler

FOR_ADMINISTRATORS = ("invite", "reset_password", "end_sign_ins", "remove_teacher")


async def act(page: ClassHandler, me: Teacher, action: str, value: Any) -> dict[str, str] | None:
    """The answer, or None if the action is not one of these."""
    school, change, home = page.school, page.school.change_staff, page.site.links.home
    if action == "leave":
        await school.sign_out(page.token("teacher"))
        return {"go": home + "teach"}
    if page.hosting.hub_teachers or not school.has_staff:
        return None  # The Hub says who teaches what.
    if action in FOR_ADMINISTRATORS and not me.is_admin:
        raise UserError("Only an administrator can do that.")
    match action, value:
        case "leave_everywhere", _:
            await change(sign_ins.end_all, [me.id])
            return {"go": home + "teach"}
        case "change_password", {"old": str(old), "new": str(new)}:
            [tries] = page.rooms.wrong_passwords.of(me.name.casefold(), page.address, True)
            if tries.spend() or not await asyncio.to_thread(passwords.is_right, old, me.password):
                raise UserError("That is not your password, or there have been too many tries.")
            digest = await asyncio.to_thread(passwords.digest, new, me.name)
            await change(staff.set_password, me.id, digest)
            return {"go": home + "teach"}
        case "invite", bool(is_admin):
            whom = "one new administrator" if is_admin else "one new teacher"
            return _link(page, await change(staff.invite, is_admin), whom)
        case "reset_password", int():
            other = _colleague(page, me, value)
            return _link(page, await change(staff.invite, teacher=other.id), other.name)
        case "end_sign_ins", int():
            await change(sign_ins.end_all, [(other := _colleague(page, me, value)).id])
            return {"said": f"{other.name} is signed out everywhere."}
        case "remove_teacher", int():
            await change(staff.remove, (other := _colleague(page, me, value)).id, me.id)
            return {"said": f"Removed {other.name}. Any class that was theirs alone is now yours."}
        case "share", {"teacher": who}:
            other, klass = _colleague(page, me, who), page.room.klass
            await change(staff.share, [klass.code], other.id)
            return {"said": f"{other.name} now teaches “{klass.name}” too."}
        case "unshare", int():
            other, klass = _colleague(page, me, value), page.room.klass
            await change(staff.unshare, klass.code, other.id)
            return {"said": f"{other.name} no longer sees “{klass.name}”."}
    return None


def _colleague(page: ClassHandler, me: Teacher, who: object) -> Teacher:
    for teacher in page.school.teachers.values():
        if str(teacher.id) == str(who) and teacher.id != me.id:
            return teacher
    raise UserError(GONE)


def _link(page: ClassHandler, token: str, whom: str) -> dict[str, str]:
    link = f"{page.hosting.origin}{page.hosting.home}invite/{token}"
    about = {"link": link, "whom": whom, "days": staff.DAYS_TO_ACCEPT}
    return {"preview": pages.render("classroom/invitation.html", page.site.links, **about)}
