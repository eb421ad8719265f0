"""The administrator's page of platforms, and a teacher's of what their class has sent."""

import time
from collections import Counter
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection

from ...errors import UserError
from ...school import lms_courses, lms_platforms, lms_scores
from ...school.classes import Class
from ...school.lms_platforms import FIELDS, LONGEST_FIELD, Platform
from ...site import pages
from ..web.access import ClassHandler, Who
from . import targets
from .client import PlatformError, client_of, new_key


class Platforms(ClassHandler):
    """Registers them, and replaces our key."""

    allows = Who.ADMINISTRATORS

    async def get(self) -> None:
        await self._show()

    async def post(self) -> None:
        form = {name: self.get_body_argument(name, "") for name in (*FIELDS, "kind", "action")}
        store = self.school.store
        if form["action"] == "replace_key":
            await store.write(lms_platforms.replace_key, await new_key())
            minutes = lms_platforms.OLD_KEY_LASTS // 60
            await self._show(said=f"The new key is in use. The old one ends in {minutes} minutes.")
        elif form["action"] == "forget":
            await store.write(lms_platforms.forget, form["issuer"], form["client_id"])
            said = "Disconnected. Its classes are kept. To undo this, press Connect."
            await self._show(said=said, typed=form)
        else:
            await self._register(form)

    async def _register(self, form: dict[str, str]) -> None:
        try:
            platform = Platform.typed(form)
            await self.school.store.write(lms_platforms.register, platform)
            await (await client_of(self.school.store, platform)).read_keys()
        except PlatformError as error:
            await self._show(problem=f"Saved, but its public keys can't be read. {error}")
        except UserError as error:
            self.set_status(400)
            await self._show(problem=str(error), typed=form)
        else:
            await self._show(said=f"{platform.name} is connected, and its public keys were read.")

    async def _show(self, **told: Any) -> None:
        known = await self.school.store.read(lms_platforms.registered)
        about = {"platforms": [*map(asdict, known)], "labels": FIELDS, "longest": LONGEST_FIELD}
        address = f"{self.hosting.origin}{self.hosting.home}lms/"
        self.finish(
            pages.render("lms/platforms.html", self.site.links, address=address, **about, **told)
        )


class Sending(ClassHandler):
    """How a class's roster and scores stand with its course."""

    allows = Who.TEACHERS

    async def get(self, code: str) -> None:
        klass = self.room.klass
        about = await self.school.store.read(_standing, klass)
        self.finish(pages.render("lms/sending.html", self.site.links, klass=klass, **about))

    async def post(self, code: str) -> None:
        is_insisting = self.get_body_argument("action", "") == "insist"
        job = lms_scores.insist if is_insisting else lms_scores.hurry
        await self.school.store.write(job, self.room.klass.code)
        await self.school.store.write(lms_courses.read_soon, code)
        self.go(f"class/{code}/lms")


def _standing(db: Connection, klass: Class) -> dict[str, Any]:
    known, course = targets.known(db, klass), lms_courses.course(db, klass.code)
    linked = lms_courses.columns_of(db, klass.code).items()
    titles = {url: known[id_].work.title for url, id_ in linked if id_ in known}
    rows = lms_scores.of(db, klass.everyone)
    unsent = [row for row in rows if row.trouble or row.status == lms_scores.OVERTAKEN]
    return {
        "course": course,
        "platform": lms_courses.platform_of(db, klass.code),
        "minutes": course and course.last_read and int(time.time() - course.last_read) // 60,
        "titles": titles,
        "counts": Counter((row.url, row.status) for row in rows),
        "stuck": _grouped([row for row in unsent if row.trouble], klass, titles),
        "overtaken": _grouped([row for row in unsent if not row.trouble], klass, titles),
    }


def _grouped(rows: list[Any], klass: Class, titles: dict[str, str]) -> dict[Any, list[str]]:
    """By the work's title and what went wrong, whose scores they are."""
    found: dict[Any, list[str]] = {}
    for row in rows:
        if learner := klass.person(row.learner):
            found.setdefault((titles.get(row.url, ""), row.trouble), []).append(learner.name)
    return found


ROUTES = [(r"lms/", Platforms), (r"class/(?P<code>[A-Z0-9]+)/lms", Sending)]
