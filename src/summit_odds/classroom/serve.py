"""`summit-odds serve`: a whole school's classes, behind a proxy."""

import asyncio
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil

from .._checks import whole_number
from ..course import catalogue
from ..school import staff
from ..school.folder import data_folder, open_classes, open_database
from ..school.school import School
from ..serving import sockets
from ..serving.launcher import FORKS
from ..serving.pool import Pool
from . import limits, metrics
from .hosting import Hosting
from .lms import arrival, desk
from .lms.courier import Courier
from .server import ClassServer
from .web import staff_pages

SCHOOL_PORT = 8869
#: Bytes to allow for each page, and the share of the machine's memory that pages may have.
PAGE_MEMORY, PAGES_SHARE = (20_000_000 if FORKS else 80_000_000), 0.85


def run_school(options: Any) -> None:
    """Serve until interrupted, with the command line's options."""
    is_service = "JUPYTERHUB_SERVICE_PREFIX" in os.environ
    hosting = Hosting.at(options.public_url, options.proxy, options.hub_teachers * is_service)
    room = int(psutil.virtual_memory().total * PAGES_SHARE / PAGE_MEMORY)
    pages = whole_number(room if options.pages is None else options.pages, "--pages", 1, 100_000)
    with ExitStack() as stack:
        folder: Path = (options.data or data_folder("school")).expanduser()
        opening = open_database(options.database, folder, options.new) if options.database else None
        store = stack.enter_context(opening or open_classes(folder, options.new))
        port = SCHOOL_PORT if options.port is None else options.port
        server = SchoolServer(
            School(store, has_staff=True), options.host, port, False, pages, hosting
        )
        server.metrics_port, server.invites = options.metrics_port, options.admin_link
        server.run()


class SchoolServer(ClassServer):
    """The same server, with a sign-in for each teacher and one public address."""

    ports_tried = 1  # A proxy would not find it on another.
    metrics_port: int | None = None
    #: Whether to print a link for a new administrator, even if there is one.
    invites = False

    def pool(self) -> Pool:
        pages = min(self._size, sockets.most_kernels(self.most_sockets))
        pool = Pool(1, pages, limits.PAGES_EACH, is_warm=True)
        pool.minds_hoards = False  # A whole school shares one address.
        return pool

    def ways_in(self) -> list[Any]:
        if self.hosting.hub_teachers:
            from .web import hub  # It needs JupyterHub, which only a Hub has.

            return hub.routes()
        teachers = [
            (r"teach/?", staff_pages.StaffSignIn),
            (r"invite/([\w-]+)", staff_pages.Invitation),
        ]
        return [*teachers, *self.learners_ways_in(), *arrival.ROUTES, *desk.ROUTES]

    async def announce(self) -> str:
        rooms, school, address = self._rooms, self._school, self.hosting.origin + self.hosting.home
        rooms.networks, rooms.pool.expected = {address[:-1]: ""}, lambda: catalogue.dashboards()[0]
        await school.store.peers.listen(rooms.hear)
        if not self.hosting.hub_teachers:
            self._sending = asyncio.ensure_future(Courier(rooms).run())
        self.settings["log_function"] = metrics.Metrics(rooms, self.metrics_port).note
        self.settings["cookie_secret"] = school.settings["key"]
        lines = [
            f"Listening on {self.host}, port {self.port}, for {rooms.pool.most:,} pages at once."
        ]
        has_admin = any(each.is_admin for each in school.teachers.values())
        if not self.hosting.hub_teachers and (self.invites or not has_admin):
            token = await school.change_staff(staff.invite, is_admin=True)
            lines.append(f"To become an administrator, open this once: {address}invite/{token}")
        print(*lines, f"Summit Odds is at {address}", sep="\n", flush=True)
        return address
