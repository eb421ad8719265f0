"""Who a request is from, and the base of every page in class mode."""

import json
import secrets
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from tornado.web import HTTPError, RequestHandler

from ..course import pages
from ..serving.handlers import LINKS
from .room import TEACHER, Room
from .store import Learner

REFUSALS = {
    400: ("That didn't work", "The request could not be read."),
    403: ("For the teacher", "Only the teacher can open this page."),
    404: ("Off the map", "There is no page at this address."),
    429: ("Too fast", "Wait a few seconds, then try again."),
}


class Refusal(HTTPError):
    """An error with its own friendly page. With `form`, the page asks for the class code."""

    def __init__(self, status: int, title: str, text: str, form: bool = False) -> None:
        super().__init__(status)
        self.page = {"title": title, "text": text, "form": form}


FULL = "The class is full", "Ask your teacher to make room, then reload this page."


def same(given: str, secret: str) -> bool:
    """Compare with a secret, in a time that does not give it away."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Visitor(RequestHandler):
    """Knows the teacher and the learners by their cookies."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    def role_cookie(self, role: str) -> str:
        """Cookies ignore ports, so the name keeps two classes on one computer apart."""
        return f"summit_odds_{role}_{self.settings['class_port']}"

    @cached_property
    def is_teacher(self) -> bool:
        return same(self.get_cookie(self.role_cookie("teacher")) or "", self.room.store.get("key"))

    @cached_property
    def learner(self) -> Learner | None:
        return self.room.store.learner(self.get_cookie(self.role_cookie("learner")) or "")

    def member(self) -> int:
        """The visitor's id, if they belong to the class."""
        if self.learner and not self.learner.removed:
            return self.learner.id
        if self.is_teacher:
            return TEACHER
        if self.learner:
            raise Refusal(403, "You have left the class", "Your teacher removed you from it.")
        raise Refusal(403, "Join the class", "Type the code from your teacher's screen.", form=True)


class ClassPage(Visitor):
    """A page or report that is never cached, and is refused in a friendly way."""

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def admit(self) -> int:
        """`member`, at no more than a learner's rate."""
        member = self.member()
        if member != TEACHER:
            if self.room.requests[member].wait():
                raise HTTPError(429)
            self.room.requests[member].spend(1 + len(self.request.body) / 20_000)
        return member

    def remember(self, role: str, value: str) -> None:
        """Set the cookie that brings this visitor back as themselves."""
        self.set_cookie(
            self.role_cookie(role), value, expires_days=365, httponly=True, samesite="Lax"
        )

    def sent(self) -> dict[str, Any]:
        """The JSON object that one of our own pages posted."""
        origin = self.request.headers.get("Origin")
        is_json = self.request.headers.get("Content-Type", "").startswith("application/json")
        if not is_json or (origin and urlsplit(origin).netloc != self.request.host):
            raise HTTPError(400)
        try:
            body = json.loads(self.request.body)
        except (ValueError, RecursionError):
            raise HTTPError(400) from None
        if not isinstance(body, dict):
            raise HTTPError(400)
        return body

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs.get("exc_info", (None, None))[1]
        title, text = REFUSALS.get(status_code, ("That didn't work", "Try again in a moment."))
        page = error.page if isinstance(error, Refusal) else {"title": title, "text": text}
        self.finish(pages.render("message.html", LINKS, **page))
