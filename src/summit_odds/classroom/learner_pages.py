"""What a learner's browser asks for: joining, pages, and reporting their work."""

import asyncio
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from ..course import catalogue, pages
from ..serving.handlers import LINKS
from ..serving.settings import page_config
from . import limits
from .desks import FullError
from .door import FULL, ClassPage, Refusal, same
from .room import TEACHER

#: Where the part of a notebook's page that needs its kernel begins.
KERNEL_PART = '<script id="jupyter-config-data"'


class LearnerPage(ClassPage):
    """A page that carries the script which reports to the class."""

    def joined(self, html: str, page: str = "") -> str:
        """The page as this visitor gets it."""
        if self.member() == TEACHER or self.learner is None:
            return html
        store = self.room.store
        me = {
            "name": self.learner.name,
            "scope": f"-class-{store.get('code')}-{self.learner.id}",
            "page": page,
            "sent": store.get("sent", {}).get("number"),
            "records": store.records_of(self.learner.id),
            "largestFile": limits.LARGEST_FILE,
            "atOnce": limits.RECORDS_AT_ONCE,
        }
        return html.replace(
            "</head>", pages.render("class/member.html", LINKS, me=me) + "</head>", 1
        )

    def enrol(self) -> None:
        """Make this visitor a new learner."""
        if self.room.store.get("locked"):
            raise Refusal(403, "The class is locked", "Ask your teacher to let new learners in.")
        if self.room.is_full:
            raise Refusal(503, *FULL)
        self.remember("learner", self.room.store.join().token)


class Join(LearnerPage):
    """The learners' link."""

    def get(self, code: str | None) -> None:
        slips = self.room.wrong_codes[self.request.remote_ip or ""]
        if not self.learner:
            if slips.wait():
                raise HTTPError(429)
            typed = "".join((code or self.get_argument("code", "")).split()).upper()
            if not same(typed, self.room.store.get("code")):
                slips.spend()
                raise Refusal(403, "That is not the code", "Check it and try again.", form=True)
            self.enrol()
        sent = catalogue.find(self.room.store.get("sent", {}).get("path", ""))
        self.redirect(LINKS.notebook(sent) if sent else "/")


class Handover(LearnerPage):
    """After Reset on a shared computer, the next person there is someone new."""

    def post(self) -> None:
        self.sent()
        member = self.admit()
        self.room.requests[member].spend(30)
        self.enrol()
        self.room.desks.free(member)


class Reading(LearnerPage):
    """The home page and the glossary, and for the teacher alone the teacher's pack."""

    def get(self, path: str) -> None:
        self.admit()
        if path.startswith("teacher/") and not self.is_teacher:
            raise HTTPError(403)
        if not path:
            html = pages.home(LINKS, learner=not self.is_teacher)
        elif path in pages.reading():
            html = pages.reading()[path](LINKS)
        else:
            raise HTTPError(404)
        self.finish(self.joined(html))


class Notebook(LearnerPage):
    """A lesson or dashboard, from the visitor's desk."""

    async def get(self, path: str) -> None:
        member, entry = self.admit(), catalogue.find(path)
        if entry is None:
            raise HTTPError(404)
        try:
            desk = self.room.desks.claim(member, path)
        except FullError:
            raise Refusal(503, *FULL) from None
        top = pages.render(
            "notebook_top.html",
            LINKS,
            title=entry.title,
            static=LINKS.static,
            base_url="/",
            site=page_config(LINKS, {}, path)["summitOdds"],
            is_dashboard=not entry.number,
        )
        self.write(self.joined(top, path))
        try:
            await self.flush()
        except StreamClosedError:
            return
        html = await asyncio.shield(desk.html)
        rest = html[html.index(KERNEL_PART) :] if html else pages.render("class/retry.html", LINKS)
        self.finish(rest)


class Report(LearnerPage):
    """A learner's new work comes in; the answer says that it is on disk, and where to go."""

    def post(self) -> None:
        member, body = self.admit(), self.sent()
        records: Any = body.get("records", {})
        if (
            self.learner is None
            or not isinstance(records, dict)
            or len(records) > limits.RECORDS_AT_ONCE
            or not all(isinstance(text, str) for text in records.values())
        ):
            raise HTTPError(400)
        if member == TEACHER or body.get("name") != self.learner.name:
            # A tab left open by the last person at this computer must not write as the next.
            raise HTTPError(403)
        refused = self.room.take(self.learner, records)
        page = catalogue.find(str(body.get("page")))
        self.room.see(self.learner, page.path if page else "")
        sent = self.room.store.get("sent", {})
        lesson = catalogue.find(sent.get("path", ""))
        self.finish(
            {
                "refused": refused,
                "sent": sent.get("number"),
                "lesson": lesson and LINKS.notebook(lesson),
                "running": self.room.desks.find(member, str(body.get("kernel"))) is not None,
            }
        )


class Leaving(ClassPage):
    """Voila's request to stop a kernel. It is kept a little, in case this is a reload."""

    def post(self, kernel: str) -> None:
        self.set_status(204)
