"""Where the teacher reads each report of Design a game, and marks it on the rubric."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection
from tornado.web import HTTPError

from ...errors import UserError
from ...marks.dealing import hand
from ...models.games.project import KEY, Project
from ...models.games.report import OUT_OF, RUBRIC, report
from ...school import assignments, reports, work
from ...school.assignments import MARKED, Assignment, Terms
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
        self.go(f"class/{code}/projects?saved={learner.id}")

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
        told, id_ = f"{_in_words(levels)}\n{comment}", column.id if column else klass.get("project")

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
        names, saved = reports.names(klass, klass.get("hide_names", False)), self._chosen("saved")
        terms = {id_: column.terms(e) if column else Terms() for id_, e in klass.learners.items()}
        begun = {id_ for id_, kept in texts.items() if KEY in kept}
        if names and not learner:
            # The next report that has no mark, or else the next name, for one that is on paper.
            ids = list(names)
            onward = hand(ids, ids.index(saved.id) + 1 if saved else 0)
            waiting = (id_ for id_ in onward if id_ in begun and terms[id_].mark is None)
            learner = klass.learners[next(waiting, onward[0])]
        shown, own = "", texts.get(learner.id, {}) if learner else {}
        if learner and KEY in own:
            try:
                shown = report(Project.loads(own[KEY]), names[learner.id])
            except UserError as error:
                trouble = trouble or str(error)
        self.finish(
            pages.render(
                "classroom/projects.html",
                self.site.links,
                klass=klass,
                learner=learner,
                names=names,
                begun=begun,
                terms=terms,
                report=shown,
                form=form or (learner and _form(own.get(LEVELS), terms[learner.id])),
                saved=saved,
                trouble=trouble,
                rubric=RUBRIC,
                out_of=OUT_OF,
                longest=LONGEST_COMMENT,
            )
        )


def _texts(db: Connection, learners: Collection[int]) -> dict[int, dict[str, str]]:
    return {id_: work.texts(db, id_, [KEY, LEVELS]) for id_ in learners}


def _in_words(levels: dict[str, int]) -> str:
    return " ".join(f"{name}: {levels[key]} of {len(own)}." for key, (name, own) in RUBRIC.items())


def _form(text: str | None, terms: Terms) -> dict[str, Any]:
    """The gradebook's comment, and the levels last given unless the mark has been changed there."""
    try:
        match json.loads(text or "null"):
            case {"version": 1, "levels": dict(levels)}:
                comment = terms.comment.removeprefix(_in_words(levels)).strip()
                is_current = sum(levels.values()) == terms.mark
                return {"levels": levels if is_current else {}, "comment": comment}
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    return {"levels": {}, "comment": terms.comment}
