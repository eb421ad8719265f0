"""Who a request is from and what they may call: the base of every page of a class or a school."""

import hashlib
import hmac
import secrets
import traceback
from asyncio import CancelledError
from enum import Enum, auto
from typing import Any, ClassVar
from urllib.parse import quote

from tornado.web import HTTPError

from ...errors import UserError
from ...school.assignments import PAGE, Assignment
from ...school.classes import Class
from ...school.people import REMOVED, WAITING, Learner
from ...school.school import School
from ...school.staff import ONLY_TEACHER, Teacher
from ...school.store import StoreError
from ...serving.handlers import Refusal, SiteHandler
from .. import limits
from ..hosting import Hosting
from ..live.room import Room
from ..live.rooms import Rooms

FOR_THE_TEACHER = 403, "For the teacher", "Only the teacher can open this page."


class Who(Enum):
    """Who may call a handler."""

    ANYONE = auto()
    #: A teacher, or a learner who is in a class.
    MEMBERS = auto()
    LEARNERS = auto()
    #: Of a class that the request names, only its own.
    TEACHERS = auto()
    ADMINISTRATORS = auto()


def same(given: str, secret: str) -> bool:
    """Compare with a secret, in a time that does not give it away."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class ClassHandler(SiteHandler):
    """Finds its own class and person, from the visitor's cookies."""

    #: It has no default, so a handler that doesn't say answers nobody.
    allows: ClassVar[Who]

    async def prepare(self) -> None:
        if self.request.method not in ("GET", "HEAD"):
            self.refuse_other_sites()
        # The visitor's last request may have gone to another server.
        await self.school.store.peers.catch_up()
        self.check_visitor()

    def check_visitor(self) -> None:
        """Refuse anyone whom `allows` leaves out."""
        if self.allows is Who.ANYONE:
            return
        teacher = self.teacher
        if self.allows in (Who.TEACHERS, Who.ADMINISTRATORS) and teacher is None:
            raise Refusal(*FOR_THE_TEACHER, sign_in=self.school.has_staff)
        if teacher is None:
            self.owner()
        elif self.allows is Who.LEARNERS:
            raise Refusal(403, "For learners", "This is a teacher's browser.")
        elif self.allows is Who.ADMINISTRATORS and not teacher.is_admin:
            raise Refusal(403, "For the administrator", "Only an administrator can do this.")
        elif self._class_named in self.school.classes and not teacher.teaches(self._class_named):
            raise Refusal(403, "Not your class", "Ask one of its teachers to share it with you.")

    @property
    def rooms(self) -> Rooms:
        rooms: Rooms = self.settings["rooms"]
        return rooms

    @property
    def school(self) -> School:
        return self.rooms.school

    @property
    def hosting(self) -> Hosting:
        return self.rooms.hosting

    @property
    def address(self) -> str:
        forwarded = self.request.headers.get("X-Forwarded-For", "")
        return self.hosting.visitors_address(super().address, forwarded)

    def is_own_origin(self, origin: str) -> bool:
        return (
            origin == self.hosting.origin if self.hosting.origin else super().is_own_origin(origin)
        )

    def go(self, path: str) -> None:
        """Send the visitor on, to a path from the home page."""
        self.redirect(self.site.links.home + path, status=303)

    def cookie(self, purpose: str) -> str:
        """A cookie's name. Each database has its own, since a browser ignores the port."""
        digest = hashlib.sha256(self.school.settings["key"].encode()).hexdigest()
        return f"summit_odds_{purpose}_{digest[:10]}"

    def recalled(self, purpose: str) -> str:
        """What a cookie holds."""
        return self.get_cookie(self.cookie(purpose)) or ""

    def remember(self, purpose: str, value: str, seconds: int) -> None:
        """Set a cookie or, with no value, end it. Only "here" is for scripts."""
        flags = {"httponly": purpose != "here", "secure": self.hosting.is_secure}
        where = {"path": self.site.links.home, "samesite": "Lax"}
        lasts = {"max_age": seconds} if value else {"expires": 1}
        self.set_cookie(self.cookie(purpose), value, **flags, **where, **lasts)  # type: ignore[arg-type]

    def signed(self, text: str) -> str:
        """What only this school's servers can make of a text."""
        return hmac.new(self.school.settings["key"].encode(), text.encode(), "sha256").hexdigest()

    @property
    def tie(self) -> str:
        """What a sign-in needs beside its cookie. Logging out of a Hub takes this away."""
        return self.get_cookie("jupyterhub-session-id") or "" if self.hosting.hub_teachers else ""

    def token(self, role: str) -> str:
        """The sign-in of a "teacher" or a "learner"."""
        return self.recalled(role) + self.tie

    @property
    def teacher(self) -> Teacher | None:
        """The teacher who is signed in or, at a laptop, has its key."""
        if self.school.has_staff:
            return self.school.teacher_with(self.token("teacher"))
        return ONLY_TEACHER if same(self.recalled("teacher"), self.school.settings["key"]) else None

    @property
    def learner(self) -> Learner | None:
        """Who is signed in, even if removed. A teacher's browser is never a learner's."""
        found = None if self.teacher else self.school.signed_in(self.token("learner"))
        return found[1] if found else None

    def find_room(self) -> Room | None:
        """A learner's own, or the one of a teacher's that their request names."""
        if teacher := self.teacher:
            return (
                self.rooms.find(self._class_named) if teacher.teaches(self._class_named) else None
            )
        found = self.school.signed_in(self.token("learner"))
        return self.rooms.find(found[0].code) if found and found[0].is_open else None

    @property
    def room(self) -> Room:
        if room := self.find_room():
            return room
        raise Refusal(404, "No such class", "That class has been deleted, or was never here.")

    def find_assignment(self) -> tuple[Class, Assignment] | None:
        """The one that the address names, if it is this learner's or this teacher's."""
        named, teacher = self.get_query_argument("assignment", ""), self.teacher
        if not named:
            return None
        learner, room = self.learner, None if teacher else self.find_room()
        for klass in self.school.classes_of(teacher) if teacher else [room.klass] if room else ():
            if (found := klass.assignment(named)) and (not learner or found.is_for(learner)):
                return klass, found
        return None

    def owner(self) -> int:
        """The visitor's id, if they are a teacher or belong to a class."""
        if teacher := self.teacher:
            return teacher.id
        learner, has_form = self.learner, not self.hosting.hub_teachers
        text = "Type your own code, or the one on your teacher's screen." * has_form
        if learner is None:
            raise Refusal(403, "Join the class", text, form=has_form, sign_in=self.school.has_staff)
        if not self.find_room():
            title, why = "This class has ended", "Your teacher has closed it."
        elif learner.standing == WAITING:
            title = f"Wait here, {learner.alias}"
            why = "Your teacher needs to let you in. This page will open by itself."
        elif learner.standing == REMOVED:
            title, why = "You have left the class", f"Your teacher removed {learner.alias}."
        else:
            return learner.id
        text = f"{why} Someone else? {text}" if has_form else why
        raise Refusal(403, title, text, form=has_form, waits=True)

    def admit(self) -> int:
        """`owner`, at no more than a learner's rate."""
        member = self.owner()
        if self._is_homework:
            self.remember("homework", "", 0)
        if not self.teacher:
            if self.rooms.requests[member].wait():
                raise HTTPError(429)
            size = int(self.request.headers.get("Content-Length", 0))
            self.rooms.requests[member].spend(1 + size / 100_000)
        return member

    def unsaved(self, error: UserError) -> str:
        if self.teacher or not isinstance(error, StoreError):
            return str(error)
        return "The server can't save just now. Tell your teacher, whose page says why."

    def log_exception(self, *raised: Any) -> None:
        """Only where it happened, since an address or a message could hold a code or a name."""
        if not isinstance(raised[1], HTTPError | StoreError | CancelledError):
            where = "".join(traceback.format_tb(raised[2]))
            print(f"Traceback in {type(self).__name__}:\n{where}{raised[0].__name__}", flush=True)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 403 and self._is_homework:
            self.remember("homework", quote(self.request.query, safe="%=&"), limits.ASK_AFTER)
        is_stranger = status_code == 403 and not (self.teacher or self.learner)
        if is_stranger and self.hosting.hub_teachers and self.request.method == "GET":
            self.go("enter")
        else:
            super().write_error(status_code, **kwargs)

    @property
    def _class_named(self) -> str:
        return self.path_kwargs.get("code") or self.get_query_argument("class", "")

    @property
    def _is_homework(self) -> bool:
        return self.request.path == self.site.links.home + PAGE
