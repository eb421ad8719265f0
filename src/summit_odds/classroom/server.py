"""`summit-odds class`: the course server, opened to the local network behind a code."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.web import RedirectHandler

from .._checks import whole_number
from ..activities.climb.activity import ClassClimb
from ..course import catalogue
from ..school.folder import data_folder, open_classes
from ..school.school import School
from ..serving import handlers, sockets
from ..serving.app import LOOPBACK, CourseServer, static_routes
from ..serving.handlers import OWN_STATIC, Site, links_at
from ..serving.pool import Pool
from ..site.files import static_files
from . import limits
from .hosting import Hosting
from .live.room import TICK
from .live.rooms import Rooms
from .network import network_addresses
from .web import actions, assignment_pages, learner_pages, sign_in, teacher_pages
from .web.link import ClassLink

STATIC = Path(__file__).parent / "static"
CLASS_PORT, CLIMB_PORT = 8867, 8868
EVERYWHERE = "0.0.0.0"
LARGEST_CLASS = 100


def run_class(
    host: str, port: int | None, browser: bool, data: Path | None, size: int, is_new: bool
) -> None:
    """Run every class in a folder until interrupted. They come back on the port last used."""
    size = whole_number(size, "The class size", 1, LARGEST_CLASS)
    with open_classes((data or data_folder("class")).expanduser(), is_new) as store:
        school = School(store)
        port = school.settings.get("port", CLASS_PORT) if port is None else port
        ClassServer(school, host, port, browser, size).run()


def run_climb(port: int | None, browser: bool, data: Path | None, is_new: bool) -> None:
    """Run a class that nobody joins, with a climb on its projector."""
    with open_classes((data or data_folder("climb")).expanduser(), is_new) as store:
        ClimbServer(School(store), LOOPBACK, CLIMB_PORT if port is None else port, browser, 1).run()


class ClassServer(CourseServer):
    """Has only the routes below."""

    moved_warning = "The addresses have changed with it."
    largest_message = limits.LARGEST_MESSAGE

    def __init__(
        self,
        school: School,
        host: str,
        port: int,
        browser: bool,
        size: int,
        hosting: Hosting | None = None,
    ) -> None:
        super().__init__(school.store, host, port, browser)
        self._school, self._size, self.hosting = school, size, hosting or Hosting()

    def pool(self) -> Pool:
        """Enough for the class, and half as many again."""
        allowed = sockets.most_kernels(self.most_sockets)
        if allowed < self._size:
            print(f"This computer can hold {allowed} pages open, so later learners will wait.")
        most = min(allowed, self._size + max(4, self._size // 2))
        return Pool(self._size + limits.SPARE_KERNELS, most, limits.PAGES_EACH, is_warm=True)

    def site(self) -> Site:
        os.environ["SUMMIT_ODDS_CLASS"] = "1"  # Kernels then keep a bug's cause from learners.
        site = Site(links_at(STATIC, home=self.hosting.home), pool := self.pool())
        self._rooms = Rooms(self._school, pool, min(self._size, pool.most), self.hosting)
        self.settings["rooms"], site.keeper = self._rooms, self._rooms.keeper
        PeriodicCallback(self._rooms.tick, TICK * 1000).start()
        for lesson in catalogue.asking():  # Or the first visitor's page would stall the rest.
            lesson.record_keys()
        sys.setswitchinterval(0.001)  # A report's thread must not keep commits waiting.
        return site

    def learners_ways_in(self) -> list[Any]:
        """The routes by which learners sign in."""
        return [(r"join(?:/([^/]*))?/?", sign_in.Join), (r"class/welcome", sign_in.Welcome)]

    def ways_in(self) -> list[Any]:
        """The routes by which anyone does."""
        return [(r"teach(?:/([^/]*))?", teacher_pages.Key), *self.learners_ways_in()]

    def routes(self) -> list[Any]:
        one, home = "class/(?P<code>[A-Z0-9]+)/", re.escape(self.hosting.home)
        marking = re.escape(catalogue.tools()["marks"].path)
        own = [
            *self.ways_in(),
            (r"health", teacher_pages.Health),
            (r"class/handover", sign_in.Handover),
            (r"class/earlier", learner_pages.Earlier),
            (r"class/", teacher_pages.Desk),
            (r"class/act", actions.Act),
            (r"class/upload/(?P<kind>register|answers|backup|classes)", actions.FileUpload),
            (r"class/backup", teacher_pages.Backup),
            (one + r"(?P<view>|projector|people|marks|gradebook)", teacher_pages.Desk),
            (one + r"set", assignment_pages.SetAssignment),
            (r"class/results/([\w-]+)", assignment_pages.ClassResults),
            (one + r"cards", teacher_pages.Cards),
            (one + r"join\.svg", teacher_pages.QrCode),
            (one + r"gradebook\.(?P<ending>csv|xlsx)", teacher_pages.GradebookFile),
            (one + r"(?P<importer>canvas|moodle)\.csv", teacher_pages.ImportersFile),
            (one + r"class\.csv", teacher_pages.EveryAttempt),
            (one + r"(?P<who>[0-9]{1,18})\.json", teacher_pages.LearnersData),
            (r"teacher/homework\.html", assignment_pages.ToTheClass, {"page": "set"}),
            (f"voila/render/{marking}", assignment_pages.ToTheClass, {"page": "gradebook"}),
            (r"voila/render/(.*)", learner_pages.NotebookPage),
            (r"link", ClassLink),
            (r"record", learner_pages.Record),
            *static_routes(static_files(OWN_STATIC, STATIC), handlers.STATIC, ""),
            (r"(.*)", learner_pages.PlainPage),
        ]
        bare = [(home[:-1], RedirectHandler, {"url": self.hosting.home})] * (home != "/")
        return [*((home + path, *rest) for path, *rest in own), *bare]

    async def announce(self) -> str:
        school, rooms = self._school, self._rooms
        await school.set(port=self.port)
        named = f"[{self.host}]" if ":" in self.host else self.host
        everywhere = self.host in (EVERYWHERE, "::", "")
        networks = network_addresses()
        hosts = (list(networks) or [LOOPBACK]) if everywhere else [named]
        rooms.networks = {f"http://{host}:{self.port}": networks.get(host, "") for host in hosts}
        # Over loopback, the teacher's key never crosses the Wi-Fi.
        own = LOOPBACK if everywhere else named
        teacher = f"http://{own}:{self.port}/teach/{school.settings['key']}"
        if hosts[0] in (LOOPBACK, "localhost", "[::1]"):
            reach = "Only this computer can reach the class, so learners elsewhere can't join."
            reach += " Connect to a network and start again." * everywhere
        else:
            reach = "Listening beyond this computer: anyone on your network with the code can join."
        lines = [reach]
        if room := rooms.latest:
            first, *others = room.addresses
            lines += [f"The class “{room.klass.name}”", f"Learners: {first}"]
            lines += (f"      or: {other}" for other in others)
        lines.append(f"Teacher: {teacher}")
        lines.append(f"Your classes are kept in {self.store.file}, with backups beside it.")
        lines.append("Keep the teacher's address to yourself. Press Ctrl-C to stop.")
        print("\n".join(lines), flush=True)
        return teacher


class ClimbServer(ClassServer):
    """Opens on the projector's page, where the last climb carries on."""

    async def announce(self) -> str:
        school, origin = self._school, f"http://{self.host}:{self.port}"
        self._rooms.networks = {origin: ""}
        room = self._rooms.latest or self._rooms.room(await school.add_class("The climb"))
        if room.together.showing is None:
            room.together.start(ClassClimb.kind, {})
        address = f"{origin}/teach/{school.settings['key']}?view=projector"
        print(f"The class climb is at {address}\nPress Ctrl-C to stop.", flush=True)
        return address
