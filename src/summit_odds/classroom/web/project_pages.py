"""Where the teacher reads each report of Design a game, and marks it on the rubric."""

import json
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection
from tornado.web import HTTPError

from ...errors import UserError
from ...models.games.project import KEY, Project
from ...models.games.report import OUT_OF, RUBRIC, report
from ...school import assignments, work
from ...school.assignments import MARKED, Assignment
from ...school.people import Learner
from ...site import pages
from .teacher_pages import TeacherOnly

TITLE = "Design a game"
#: Where a learner's levels are, so that they go wherever the rest of their work goes.
LEVELS = "card:design-a-game/rubric"
LONGEST_COMMENT = 600


class Projects(TeacherOnly):
    """The class's list, and one learner's report with a form."""

    async def get(self, code: str) -> None:
        await self._draw(self._chosen())

    async def post(self, code: str) -> None:
        if not (learner := self._chosen()):
            raise HTTPError(404)
        comment = self.get_body_argument("comment", "").replace("\r\n", "\n")
        typed = {name: self.get_body_argument(name, "") for name in RUBRIC}
        levels = {name: int(text) for name, text in typed.items() if text in ("0", "1", "2", "3")}
        try:
            if len(levels) < len(RUBRIC):
                raise UserError("Give a mark for each of the four parts.")
            if len(comment) > LONGEST_COMMENT:
                raise UserError(f"A comment has up to {LONGEST_COMMENT} characters.")
            await self._mark(learner, levels, comment)
        except UserError as error:
            self.set_status(400)
            await self._draw(learner, {"levels": levels, "comment": comment}, str(error))
            return
        ids = list(self.room.klass.learners)
        onward = dict(pairwise(ids)).get(learner.id, learner.id)
        self.go(f"class/{code}/projects?learner={onward}&saved={learner.id}")

    def _chosen(self, name: str = "learner") -> Learner | None:
        asked = self.get_query_argument(name, "")
        return next(
            (each for id_, each in self.room.klass.learners.items() if str(id_) == asked), None
        )

    @property
    def _column(self) -> Assignment | None:
        klass = self.room.klass
        return klass.assignments.get(klass.get("project"))

    async def _mark(self, learner: Learner, levels: dict[str, int], comment: str) -> None:
        klass, change = self.room.klass, self.school.change_assignments
        async with self.room.turn():  # Or two teachers could each make a column.
            if not (column := self._column):
                klass.set(
                    project=await change(
                        klass, assignments.add, Assignment(TITLE, MARKED, out_of=OUT_OF)
                    )
                )
        parts = [f"{name}: {levels[key]} of {len(own)}." for key, (name, own) in RUBRIC.items()]
        told, id_ = f"{' '.join(parts)}\n{comment}", column.id if column else klass.get("project")

        def job(db: Connection, class_code: str) -> None:
            assignments.set_terms(
                db, class_code, id_, learner, mark=sum(levels.values()), comment=told
            )
            text = json.dumps({"version": 1, "levels": levels, "comment": comment})
            work.write(db, learner.id, {LEVELS: text}, None)

        await change(klass, job)
        await klass.saved()

    async def _draw(self, learner: Learner | None, form: Any = None, trouble: str = "") -> None:
        klass, column = self.room.klass, self._column
        texts = await klass.store.read(_texts, list(klass.learners))
        marks = {
            id_: column.terms(each).mark if column else None for id_, each in klass.learners.items()
        }
        learner = learner or next(iter(klass.learners.values()), None)
        shown, own = "", texts.get(learner.id, {}) if learner else {}
        if learner and KEY in own:
            try:
                shown = report(Project.loads(own[KEY]), learner.name)
            except UserError as error:
                trouble = trouble or str(error)
        self.finish(
            pages.render(
                "classroom/projects.html",
                self.site.links,
                klass=klass,
                learner=learner,
                begun={id_ for id_, kept in texts.items() if KEY in kept},
                marks=marks,
                report=shown,
                form=form or _form(own.get(LEVELS), marks.get(learner.id) if learner else None),
                saved=self._chosen("saved"),
                trouble=trouble,
                rubric=RUBRIC,
                out_of=OUT_OF,
                longest=LONGEST_COMMENT,
            )
        )


def _texts(db: Connection, learners: Collection[int]) -> dict[int, dict[str, str]]:
    return {id_: work.texts(db, id_, [KEY, LEVELS]) for id_ in learners}


def _form(text: str | None, mark: float | None) -> dict[str, Any]:
    """The levels and the comment last given, unless the mark has been changed in the gradebook."""
    try:
        match json.loads(text or "null"):
            case {"version": 1, "levels": dict(levels), "comment": str(comment)}:
                if sum(levels.values()) == mark:
                    return {"levels": levels, "comment": comment}
    except (ValueError, TypeError, RecursionError):
        pass
    return {"levels": {}, "comment": ""}
