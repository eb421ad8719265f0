"""Who a request is from, and the base of every page in class mode."""

import hashlib
import secrets
from functools import cached_property
from typing import Any
from urllib.parse import quote

from tornado.web import HTTPError

from ...errors import UserError
from ...school.people import REMOVED, WAITING, Learner
from ...school.schema import OWN
from ...school.school import School
from ...school.store import StoreError
from ...serving.handlers import Refusal, SiteHandler
from .. import limits
from ..live.room import Room
from ..live.rooms import Rooms

FOR_THE_TEACHER = 403, "For the teacher", "Only the teacher can open this page."
HOMEWORK_PAGE = "/voila/render/widgets/dashboards/homework.ipynb"


def same(given: str, secret: str) -> bool:
    """Compare with a secret, in a time that does not give it away."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class ClassHandler(SiteHandler):
    """Finds its own class and person, from the visitor's cookies."""

    @property
    def rooms(self) -> Rooms:
        rooms: Rooms = self.settings["rooms"]
        return rooms

    @property
    def school(self) -> School:
        return self.rooms.school

    def cookie(self, purpose: str) -> str:
        """A cookie's name. Each folder has its own, since a browser ignores the port."""
        digest = hashlib.sha256(self.school.settings["key"].encode()).hexdigest()
        return f"summit_odds_{purpose}_{digest[:10]}"

    def recalled(self, purpose: str) -> str:
        """What a cookie holds."""
        return self.get_cookie(self.cookie(purpose)) or ""

    def remember(self, purpose: str, value: str, seconds: int) -> None:
        """Set a cookie. Only the one that says who was lately here is for scripts."""
        options = {"httponly": purpose != "here", "samesite": "Lax", "max_age": seconds}
        self.set_cookie(self.cookie(purpose), value, **options)  # type: ignore[arg-type]

    @cached_property
    def is_teacher(self) -> bool:
        return same(self.recalled("teacher"), self.school.settings["key"])

    @property
    def learner(self) -> Learner | None:
        """Who is signed in, even if removed. The teacher's browser is never a learner's."""
        found = None if self.is_teacher else self.school.signed_in(self.recalled("learner"))
        return found[1] if found else None

    def find_room(self) -> Room | None:
        """A learner's own, or the one that the teacher's request names."""
        if self.is_teacher:
            return self.rooms.find(self.path_kwargs.get("code") or self.get_argument("class", ""))
        found = self.school.signed_in(self.recalled("learner"))
        return self.rooms.find(found[0].code) if found else None

    @property
    def room(self) -> Room:
        if room := self.find_room():
            return room
        raise Refusal(404, "No such class", "That class has been deleted, or was never here.")

    def owner(self) -> int:
        """The visitor's id, if they are the teacher or belong to a class."""
        learner, text = self.learner, "Type your own code, or the one on your teacher's screen."
        if self.is_teacher:
            return OWN
        if learner is None:
            raise Refusal(403, "Join the class", text, form=True)
        if not self.find_room():
            title, why = "This class has ended", "Your teacher deleted it."
        elif learner.standing == WAITING:
            title = f"Wait here, {learner.alias}"
            why = "Your teacher needs to let you in. This page will open by itself."
        elif learner.standing == REMOVED:
            title, why = "You have left the class", f"Your teacher removed {learner.alias}."
        else:
            return learner.id
        raise Refusal(403, title, f"{why} Someone else? {text}", form=True, waits=True)

    def admit(self) -> int:
        """`owner`, at no more than a learner's rate."""
        member = self.owner()
        if self.request.path == HOMEWORK_PAGE:
            self.clear_cookie(self.cookie("homework"))
        if member != OWN:
            if self.rooms.requests[member].wait():
                raise HTTPError(429)
            self.rooms.requests[member].spend(
                1 + int(self.request.headers.get("Content-Length", 0)) / 100_000
            )
        return member

    def unsaved(self, error: UserError) -> str:
        if self.is_teacher or not isinstance(error, StoreError):
            return str(error)
        return (
            "Your teacher's computer can't save just now. Tell your teacher, whose page says why."
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 403 and self.request.path == HOMEWORK_PAGE:
            self.remember("homework", quote(self.request.query, safe="%=&"), limits.ASK_AFTER)
        super().write_error(status_code, **kwargs)


class TeacherOnly(ClassHandler):
    """Refuses everyone but the teacher."""

    def owner(self) -> int:
        if not self.is_teacher:
            raise Refusal(*FOR_THE_TEACHER)
        return OWN

    async def prepare(self) -> None:
        self.owner()
