"""`summit-odds`: a web server for the course, on this computer."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import threading
import webbrowser
from datetime import date
from typing import Any

from tornado.netutil import bind_sockets
from tornado.web import Application

from ..course import catalogue
from ..errors import UserError
from ..school import backups
from ..school.store import Store, StoreError
from ..site.files import static_files
from . import files, sockets
from .handlers import OWN_STATIC, STATIC, NotebookPage, PlainPage, Site, links_at
from .keeping import Keeper
from .link import Link
from .pool import Pool
from .record import Record

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
PORTS_TRIED = 50
LARGEST_REQUEST = 1_000_000
LARGEST_MESSAGE = 10 * 2**20
MOST_PAGES = 40
#: Seconds between looks at the kernels.
TENDING = 0.1


class CourseServer:
    """Serves the home page, the lessons and the dashboards, and no other file or notebook."""

    moved_warning, ports_tried = "", PORTS_TRIED
    largest_message = LARGEST_MESSAGE

    def __init__(self, store: Store, host: str, port: int, browser: bool) -> None:
        self.store, self.host, self.port, self._opens_browser = store, host, port, browser
        self.most_sockets = sockets.most_sockets()
        self.settings: dict[str, Any] = {}

    def site(self) -> Site:
        """The links and the kernels. One kernel is kept ready, with its imports done."""
        pool = Pool(1, min(MOST_PAGES, sockets.most_kernels(self.most_sockets)), MOST_PAGES)
        pool.expected = lambda: catalogue.dashboards()[0]
        site = Site(links_at(), pool, hosts=(LOOPBACK, "localhost"))
        site.keeper = Keeper(self.store, pool)
        return site

    def routes(self) -> list[Any]:
        """Every address that is answered."""
        return [
            (r"/voila/render/(.*)", NotebookPage),
            (r"/link", Link),
            (r"/record", Record),
            *static_routes(static_files(OWN_STATIC)),
            (r"/(.*)", PlainPage),
        ]

    async def announce(self) -> str:
        """Say where the server is, and return the address to open."""
        address = f"http://{self.host}:{self.port}/"
        print(f"Summit Odds is running at {address}\nYour work is kept in {self.store.file}.")
        print("Press Ctrl-C to stop.", flush=True)
        return address

    def run(self) -> None:
        """Serve until interrupted."""
        # A missing page is the visitor's business, not something to alarm a teacher with.
        logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        # ZeroMQ can't use Windows' default loop.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        site = self.settings["summit_odds"] = self.site()
        pool = site.pool
        listening = self._bind()
        for problem in catalogue.problems():
            print(problem)
        address = await self.announce()
        app = Application(
            self.routes(),
            compress_response=True,
            websocket_max_message_size=self.largest_message,
            **self.settings,
        )
        spare = self.most_sockets - sockets.MARGIN
        server = sockets.LimitedServer(
            app,
            # Kernels that are yet to start have their share set aside too.
            room=lambda: spare - sockets.PER_KERNEL * pool.most,
            max_body_size=LARGEST_REQUEST,
            idle_connection_timeout=15,
        )
        server.add_sockets(listening)
        stopping = threading.Event()
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: stopping.set())
        if self._opens_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        backing_up = asyncio.ensure_future(keep_backing_up(self.store))
        # What has been imported lasts for good, and collecting through it would stall the loop.
        gc.freeze()
        try:
            while not stopping.is_set():
                pool.tend()
                await asyncio.sleep(TENDING)
        finally:
            backing_up.cancel()
            self.store.peers.close()
            server.stop()
            await pool.close()

    def _bind(self) -> list[socket.socket]:
        wanted = self.port
        for port in range(wanted, min(wanted + self.ports_tried, 65536)):
            try:
                bound = bind_sockets(port, self.host)
            except OSError as error:
                if error.errno in (errno.EADDRINUSE, errno.EACCES):
                    continue
                raise UserError(f"Can't listen on {self.host}: {error.strerror}.") from None
            self.port = bound[0].getsockname()[1]
            if wanted not in (0, self.port):  # Port 0 stands for any.
                print(f"Port {wanted} is busy, so this is port {self.port}. {self.moved_warning}")
            return bound
        raise UserError(f"Port {wanted} is not free. Choose another with --port.")


async def keep_backing_up(store: Store) -> None:
    """Keep today's backup up to date."""
    done = None
    while True:
        if done != (now := (store.edition, date.today())):
            try:
                await asyncio.to_thread(backups.back_up_today, store)
                done = now
            except StoreError as error:
                print(f"No backup was made. {error}", flush=True)
        await asyncio.sleep(backups.EVERY)


def static_routes(named: dict[str, Any], static: str = f"/{STATIC}", home: str = "/") -> list[Any]:
    """Scripts, styles and pictures."""
    return [
        (static + files.ROUTE, files.StaticFiles, {"files": named}),
        (home + r"plotly-([\w.]+)\.js", files.StaticFiles, {"files": named}),
    ]
