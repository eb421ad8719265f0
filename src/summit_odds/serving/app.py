"""Voila, set up to serve the course."""

import asyncio
import errno
import logging
import signal
import socket
import threading
import webbrowser
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from traitlets.config import Config
from voila.app import Voila

from ..course import catalogue, pages
from .files import PackedFiles
from .handlers import LINKS, STATIC, Home, Notebook, Reading, Shutdown
from .kernels import Kernels, OwnPython
from .settings import voila_settings

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
PORTS_TRIED = 50
LARGEST_REQUEST = 1_000_000


class CourseServer(Voila):
    """Serves the home page, the lessons and the dashboards, and no other file or notebook."""

    moved_warning = "Browsers keep progress by port, so work done on the usual one won't show here."

    def __init__(self, host: str = LOOPBACK, port: int = USUAL_PORT, browser: bool = True) -> None:
        super().__init__(config=self.configuration(), log_level=logging.ERROR)
        self.ip, self.port, self.open_browser = host, port, browser
        self.root_dir = str(catalogue.ROOT)
        self.tornado_settings: dict[str, Any] = {"allow_remote_access": host != LOOPBACK}

    def configuration(self) -> Config:
        """Voila's settings."""
        config = Config()
        config.VoilaConfiguration = Config(
            voila_settings(LINKS),
            kernel_spec_manager_class=OwnPython,
            multi_kernel_manager_class=Kernels,
        )
        # For a tab that vanished without a word. A page still loading on slow Wi-Fi has time.
        config.MappingKernelManager = Config(cull_idle_timeout=600, cull_interval=60)
        return config

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """A voila.json meant for some other project must not change what we serve."""

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths: list[str] = [str(pages.SITE), *self.template_paths]

    def init_handlers(self) -> list[Any]:
        kernel_api = [rule for rule in super().init_handlers() if "/api/kernels/" in rule[0]]
        notebook = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        return [
            (r"/", Home),
            (r"/voila/render/(.*)", Notebook, notebook),
            (r"/voila/api/shutdown/(.*)", Shutdown),
            *kernel_api,
            *self.file_handlers(),
            (r"/(.*)", Reading),
        ]

    def file_handlers(self) -> list[Any]:
        """Scripts, styles and pictures."""
        return [
            (r"/(plotly-[\w.]+\.js)", PackedFiles, {"file": pages.PLOTLY}),
            (STATIC + "(.*)", PackedFiles, {"folders": [pages.SITE / "static"]}),
            (r"/voila/static/(.*)", PackedFiles, {"folders": self.static_paths}),
            (r"/voila/labextensions/(.*)", PackedFiles, {"folders": self.labextensions_path}),
        ]

    def announce(self) -> str:
        """Say where the server is, and return the address to open."""
        address = f"http://{self.ip}:{self.port}/"
        print(f"Summit Odds is running at {address}\nPress Ctrl-C to stop.", flush=True)
        return address

    def listen(self) -> None:
        self.ioloop = IOLoop.current()
        try:
            HTTPServer(self.app, max_body_size=LARGEST_REQUEST).add_sockets(self._bind())
            for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
                if hasattr(signal, name):
                    signal.signal(getattr(signal, name), self._interrupt)
            address = self.announce()
            if self.open_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            self._wake()
            self.ioloop.start()
        finally:
            self.stop()

    def run(self) -> None:
        """Serve until interrupted."""
        self._init_asyncio_patch()
        asyncio.set_event_loop(asyncio.new_event_loop())
        self.initialize([])
        # A missing page is the visitor's business, not something to alarm a teacher with.
        for name in ("tornado.access", "tornado.general"):
            logging.getLogger(name).setLevel(logging.ERROR)
        self.start()

    def _interrupt(self, *_: object) -> None:
        asyncio.get_event_loop().call_soon_threadsafe(self.ioloop.stop)

    def _wake(self) -> None:
        # On Windows an idle loop sleeps through Ctrl-C.
        self.ioloop.call_later(0.5, self._wake)

    def _bind(self) -> list[socket.socket]:
        wanted = self.port
        for port in range(wanted, min(wanted + PORTS_TRIED, 65536)):
            try:
                sockets = bind_sockets(port, self.ip)
            except OSError as error:
                if error.errno in (errno.EADDRINUSE, errno.EACCES):
                    continue
                raise ValueError(f"Can't listen on {self.ip}: {error.strerror}.") from None
            self.port = sockets[0].getsockname()[1]
            if port != wanted:
                print(f"Port {wanted} is busy, so this is port {port}. {self.moved_warning}")
            return sockets
        raise ValueError(f"No port is free from {wanted} on. Choose another with --port.")
