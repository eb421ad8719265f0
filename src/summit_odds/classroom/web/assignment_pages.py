"""The form that sets an assignment, and a missed lesson's results."""

import asyncio
from fractions import Fraction
from zoneinfo import available_timezones

from tornado.web import HTTPError

from ...course import catalogue
from ...marks import dealing, skills, times
from ...probability import percent
from ...school.assignments import MOST_ATTEMPTS
from ...school.overview import Overview
from ...serving.handlers import Refusal
from ...site import pages
from ..live import plots
from .access import Who
from .learner_pages import LearnerPage
from .teacher_pages import TeacherOnly


class SetAssignment(TeacherOnly):
    """With `from`, it begins as a copy of one in any of the teacher's classes."""

    async def get(self, code: str) -> None:
        catalogue.refresh()
        teacher, source = self.teacher, self.get_argument("from", "")
        assert teacher
        own = self.school.classes_of(teacher)
        values = {
            "klass": self.room.klass,
            "classes": self.school.open_classes(teacher),
            "earlier": [each for each in own if each.assignments and not each.is_deleted],
            "source": next(filter(None, (each.assignment(source) for each in own)), None),
            "zone": self.school.zone,
            "may_set_zone": teacher.is_admin or not self.school.zone,
            "due": times.in_a_week(),
            "most_attempts": MOST_ATTEMPTS,
            "most_questions": dealing.MOST_QUESTIONS,
        }
        links = await self.own_links([])

        def draw() -> str:
            practice = catalogue.lesson(skills.PAGE)
            others = [page for page in dealing.settable() if page is not practice]
            course = {"lessons": others, "practice": practice, "skills": skills.skills()}
            zones = sorted(available_timezones())
            return pages.render("classroom/set.html", links, **values, **course, zones=zones)

        self.finish(await asyncio.to_thread(draw))

    def link_query(self) -> dict[str, str]:
        return {"class": self.room.klass.code}


class ToTheClass(TeacherOnly):
    """Where there is a class, links and files give way to its assignments and its gradebook."""

    def initialize(self, page: str) -> None:
        self._page = page

    def get(self) -> None:
        assert self.teacher
        own, last = self.school.open_classes(self.teacher), self.school.settings.get("last_class")
        found = own if len(own) == 1 else [each for each in own if each.code == last]
        self.go(f"class/{found[0].code}/{self._page}" if found else "class/")


class ClassResults(LearnerPage):
    """What the class predicted and rolled in a lesson, with no names and no answers."""

    allows = Who.LEARNERS

    async def get(self, name: str) -> None:
        self.admit()
        room = self.room
        lesson = next((each for each in catalogue.lessons() if each.id == name), None)
        if lesson is None:
            raise HTTPError(404)
        if name not in room.klass.get("taught", {}) or (
            room.lesson is lesson and room.pace.section
        ):
            raise Refusal(404, "Not yet", "Your class has not finished that lesson.")
        links, learners = await self.own_links([]), room.klass.learners
        tools = {"plots": plots, "percent": percent, "Fraction": Fraction}

        def draw() -> str:
            about = {"lesson": lesson, "overview": Overview(room.klass, lesson)}
            return pages.render("classroom/missed.html", links, **about, **tools, learners=learners)

        self.finish(await asyncio.to_thread(draw))
