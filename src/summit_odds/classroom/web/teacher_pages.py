"""The teacher's pages, and the files that they download."""

import asyncio
import io
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import quote

import segno
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from ...course import catalogue
from ...marks.importers import for_import
from ...marks.sheets import FORMATS
from ...school import files, reports, spreadsheet, work
from ...school.schema import OWN
from ...school.store import FAILURES, StoreError
from ...serving.handlers import Refusal
from ...site import pages
from . import views
from .access import FOR_THE_TEACHER, ClassHandler, Who, same

YEAR = 365 * 24 * 3600
#: Bytes sent at a time, so that compressing a large file never stalls the class.
PIECE = 100_000


class TeacherOnly(ClassHandler):
    """For a teacher, and only about their own classes."""

    allows = Who.TEACHERS


class Key(ClassHandler):
    """The teacher's link. It leads on at once, so that the key never shows on the projector."""

    allows = Who.ANYONE

    def get(self, key: str | None) -> None:
        if key and same(key, self.school.settings["key"]):
            self.remember("teacher", key, YEAR)
        elif key or not self.teacher:
            raise Refusal(*FOR_THE_TEACHER)
        view = "projector" * (self.get_argument("view", "") == "projector")
        self.go(f"class/{room.klass.code}/{view}" if (room := self.rooms.latest) else "class/")


class Desk(TeacherOnly):
    """A page that the link keeps fresh: the list of classes, or one of a class's."""

    async def get(self, code: str = "", view: str = "") -> None:
        room, view = self.find_room(), view or ("teach" if code else "classes")
        if code and room is None:
            self.go("class/")
            return
        self._query = {"class": code, "view": view, "choose": self.get_argument("choose", "")}
        links = await self.own_links([])
        assert self.teacher
        live = await views.draw(
            view, links, self.rooms, self.teacher, room, self._query["choose"], ""
        )
        about = {"live": live, "klass": room and room.klass}
        self.finish(pages.render(f"classroom/{view}.html", links, **about))

    def link_query(self) -> dict[str, str]:
        return self._query

    def head(self, **_: str) -> None:
        pass


class Cards(TeacherOnly):
    """A card for each learner, or for the one asked for."""

    def get(self, code: str) -> None:
        address, only = self.room.addresses[0], self.get_argument("learner", "")
        about = {"klass": self.room.klass, "address": address.partition("://")[2], "only": only}
        self.finish(pages.render("classroom/cards.html", self.site.links, **about))


class QrCode(TeacherOnly):
    """The learners' link, for a camera."""

    def get(self, code: str) -> None:
        self.set_header("Content-Type", "image/svg+xml")
        picture = io.BytesIO()
        qr = segno.make(self.room.addresses[0], micro=False)
        qr.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        self.finish(picture.getvalue())


class Download(TeacherOnly):
    """A file that takes a while to make."""

    async def offer(self, name: str, kind: str, make: Callable[[], bytes]) -> None:
        """Make it in another thread, so that learners are not kept waiting."""
        catalogue.refresh()
        data = await asyncio.to_thread(make)
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        with suppress(StreamClosedError):
            for start in range(0, len(data), PIECE):
                self.write(data[start : start + PIECE])
                await self.flush()
                await asyncio.sleep(0)


class GradebookFile(Download):
    """One row a learner, for every assignment and every lesson that has been begun."""

    async def get(self, code: str, ending: str) -> None:
        klass, (write, kind) = self.room.klass, FORMATS[ending]
        name = f"{klass.name} gradebook.{ending}"
        await self.offer(name, kind, lambda: write(list(reports.gradebook_rows(klass))))


class ImportersFile(Download):
    """For Canvas or Moodle."""

    async def get(self, code: str, importer: str) -> None:
        klass = self.room.klass
        name = f"{klass.name} for {importer.title()}.csv"
        await self.offer(
            name, FORMATS["csv"][1], lambda: for_import(importer, reports.percentages(klass))
        )


class EveryAttempt(Download):
    """The long CSV."""

    async def get(self, code: str) -> None:
        klass = self.room.klass
        name = f"{klass.name} every attempt.csv"
        await self.offer(name, FORMATS["csv"][1], lambda: spreadsheet.as_csv(klass))


class LearnersData(Download):
    """All that is stored of one learner."""

    async def get(self, code: str, who: str) -> None:
        klass = self.room.klass
        if (learner := klass.everyone.get(int(who))) is None:
            raise HTTPError(404)
        name = f"{klass.name} {learner.name}.json"
        await self.offer(name, "application/json", lambda: reports.all_about(klass, learner))


class Health(ClassHandler):
    """For a load balancer: whether the database can be read, and the last write worked."""

    allows = Who.ANYONE

    async def get(self) -> None:
        store = self.school.store
        await store.read(work.texts, OWN, ["way"])
        store.check_file()
        if store.trouble:  # With nobody sent here, no other write would clear it.
            await self.school.set(checked=int(time.time()))
        self.finish({"ok": True})

    def log_exception(self, *raised: Any) -> None:
        # A proxy now lets nobody in, so no teacher's page can say why.
        if isinstance(raised[1], StoreError):
            print(raised[1], flush=True)
        super().log_exception(*raised)


class Backup(Download):
    """Every class, as one file."""

    allows = Who.ADMINISTRATORS

    async def get(self) -> None:
        store = self.school.store

        def make() -> bytes:
            # Not beside the database, whose folder may be the very thing that has gone.
            try:
                with files.scratch_beside(Path(tempfile.gettempdir(), files.DATABASE)) as scratch:
                    store.copy_to(scratch).result()
                    return scratch.read_bytes()
            except FAILURES as error:
                raise store.explain(error) from None

        name = f"summit-odds-backup-{date.today()}.sqlite3"
        await self.offer(name, "application/vnd.sqlite3", make)
