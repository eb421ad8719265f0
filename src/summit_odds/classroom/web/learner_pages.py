"""The course's own pages, as the teacher and the learners get them."""

import asyncio
import re
from typing import Any

from markupsafe import Markup
from tornado.web import HTTPError

from ...course import catalogue
from ...errors import UserError
from ...school import handed_in
from ...serving import handlers, record
from ...serving.handlers import Refusal
from ...site import pages
from .. import limits
from . import assignment_views
from .access import FOR_THE_TEACHER, ClassHandler, Who

#: All that a learner's own scripts may write: their path, and their place in a lesson.
_PLACES = re.compile(r"way|card:[\w-]{1,40}/lesson-place")
LONGEST_PLACE = 1000


class LearnerPage(ClassHandler):
    """A page that carries the scripts of the learner's class."""

    allows = Who.MEMBERS

    def opening(self, record: dict[str, Any], path: str) -> str:
        if (learner := self.learner) is None:
            return super().opening(record, path)
        if self.recalled("new"):
            self.remember("new", "", 0)
        klass = self.room.klass
        me = {
            "id": learner.id,
            "name": learner.alias,
            "hereCookie": self.cookie("here"),
            "askAfter": limits.ASK_AFTER,
            "page": path,
            "pace": self.room.pace.for_pages(),
            "largestFile": limits.LARGEST_UPLOAD,
            "earlier": [
                [f"-class-{klass.code}-{name.earlier_id}", name.alias]
                for name in klass.everyone.values()
                if name.earlier_id and klass.person(name.id) == learner
            ],
        }
        record["query"]["page"] = path
        about = {"me": me, "record": record, "class_name": klass.name}
        return pages.render("classroom/member.html", self.site.links, **about)

    def held_at(self, path: str) -> str | None:
        is_held = not self.teacher and path == self.room.klass.get("lesson")
        section = self.room.pace.section if is_held else None
        return section.id if section else None

    def explained(self, problem: str) -> str:
        return problem if self.teacher else "Tell your teacher, whose page says why."


class PlainPage(LearnerPage, handlers.PlainPage):
    """The home page and the glossary, and for the teacher alone the teacher's pack."""

    _lead = ""

    def home(self, links: pages.Links) -> str:
        return pages.home(links, learner=not self.teacher, lead=Markup(self._lead))

    async def get(self, path: str) -> None:
        if path.startswith("teacher/") and not self.teacher:
            raise Refusal(*FOR_THE_TEACHER)
        if not path and (learner := self.learner):
            self.admit()
            due = await asyncio.to_thread(assignment_views.due, self.room, learner)
            self._lead = pages.render("classroom/due.html", self.site.links, **due)
        await super().get(path)


class NotebookPage(LearnerPage, handlers.NotebookPage):
    """A lesson or dashboard, or an assignment."""

    async def get(self, path: str) -> None:
        if self.get_query_argument("assignment", ""):
            found = self.find_assignment()
            if not (found and found[1].questions):
                self.admit()
                raise Refusal(404, "No such assignment", "It has been deleted, or is not for you.")
        await super().get(path)

    def link_query(self) -> dict[str, Any]:
        found = self.find_assignment()
        return {"class": found[0].code, "assignment": found[1].id} if found else {}


class Record(record.Record, ClassHandler):
    """A learner can read all of their record. Only their kernel writes their work."""

    allows = Who.MEMBERS

    def largest(self) -> int:
        return super().largest() if self.teacher else 20 * LONGEST_PLACE

    def may_write(self, key: str, text: str | None) -> bool:
        is_place = _PLACES.fullmatch(key) and len(text or "") <= LONGEST_PLACE
        home = key.removeprefix("card:").partition("/")[0]
        known = (key == "way", *(each.id == home for each in catalogue.asking()))
        return bool(self.teacher) or bool(is_place and any(known))


class Earlier(record.Upload, ClassHandler):
    """What an earlier release left in this browser for the learner: games, and unsent work."""

    allows = Who.LEARNERS

    def largest(self) -> int:
        self.owner()
        return record.LARGEST_IMPORT

    async def post(self) -> None:
        texts, learner, klass = self.sent(), self.admit(), self.room.klass
        names = (name for name in klass.everyone.values() if name.earlier_id)
        if self.is_outdated() or not any(klass.person(name.id) == self.learner for name in names):
            raise HTTPError(403)
        trusted = await asyncio.to_thread(handed_in.left_over, texts, klass.get("upgraded", 0))
        try:
            news = await klass.store.write(handed_in.take_in, learner, trusted)
        except UserError as error:
            self.finish({"error": self.unsaved(error)})
        else:
            self.site.keeper.spread(learner, news)
            self.finish({"items": {key: text for key, (text, _) in news.items()}})
