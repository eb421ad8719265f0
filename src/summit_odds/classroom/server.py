"""`summit-odds class`: the course server, opened to the local network behind a code."""

import ipaddress
import logging
import os
import socket
from pathlib import Path
from typing import Any

import psutil
from platformdirs import user_data_path
from tornado.ioloop import PeriodicCallback
from traitlets.config import Config
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from .._checks import whole_number
from ..serving.app import LOOPBACK, CourseServer
from ..serving.handlers import LINKS
from ..serving.settings import page_config
from . import learner_pages, teacher_pages
from .channel import Channel, KernelInfo
from .desks import Desk, Desks
from .limits import LARGEST_MESSAGE
from .room import Room
from .store import Store

CLASS_PORT = 8867
EVERYWHERE = "0.0.0.0"
LARGEST_CLASS = 100


def run_class(host: str, port: int | None, browser: bool, data: Path | None, size: int) -> None:
    """Run a class until interrupted. It comes back on the port that it last had."""
    size = whole_number(size, "The class size", 1, LARGEST_CLASS)
    store = Store((data or user_data_path("summit-odds") / "class").expanduser())
    try:
        port = store.get("port", CLASS_PORT) if port is None else port
        ClassServer(host, port, browser, store, size).run()
    finally:
        store.close()


class ClassServer(CourseServer):
    """Has only the routes below, so nothing of Jupyter's is open by default."""

    moved_warning = "The addresses have changed with it."

    def __init__(self, host: str, port: int, browser: bool, store: Store, size: int) -> None:
        super().__init__(host, port, browser)
        self._store, self._size = store, size
        self.tornado_settings |= {"websocket_max_message_size": LARGEST_MESSAGE}

    def configuration(self) -> Config:
        config = super().configuration()
        # Desks decide when a kernel goes, and a page that reconnects asks for all state anew.
        config.MappingKernelManager = Config(cull_idle_timeout=0, buffer_offline_messages=False)
        return config

    def init_handlers(self) -> list[Any]:
        desks = Desks(self.kernel_manager, self._run_notebook, self._size)
        self._room = self.app.settings["room"] = Room(self._store, desks)
        PeriodicCallback(desks.tend, 200).start()
        # Refusals are expected here, and would bury the addresses on the teacher's screen.
        logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
        return [
            (r"/join(?:/([^/]*))?/?", learner_pages.Join),
            (r"/class/report", learner_pages.Report),
            (r"/class/handover", learner_pages.Handover),
            (r"/class/live", teacher_pages.Live),
            (r"/class/class\.csv", teacher_pages.Spreadsheet),
            (r"/class/join\.svg", teacher_pages.QrCode),
            (r"/teach(?:/([^/]*))?", teacher_pages.TeacherPage),
            (r"/voila/render/(.*)", learner_pages.Notebook),
            (r"/voila/api/shutdown/(.*)", learner_pages.Leaving),
            (r"/api/kernels/([\w-]+)", KernelInfo),
            (r"/api/kernels/([\w-]+)/channels", Channel),
            *self.file_handlers(),
            (r"/(.*)", learner_pages.Reading),
        ]

    def announce(self) -> str:
        self._store.set(port=self.port)
        self.app.settings["class_port"] = self.port
        named = f"[{self.ip}]" if ":" in self.ip else self.ip
        everywhere = self.ip in (EVERYWHERE, "::", "")
        hosts = (_network_addresses() or [LOOPBACK]) if everywhere else [named]
        self._room.origins = [f"http://{host}:{self.port}" for host in hosts]
        # Over loopback, the teacher's key never crosses the Wi-Fi.
        own = LOOPBACK if everywhere else named
        teacher = f"http://{own}:{self.port}/teach/{self._store.get('key')}"
        first, *others = self._room.addresses
        if hosts[0] in (LOOPBACK, "localhost", "[::1]"):
            reach = "Only this computer can reach the class, so learners elsewhere can't join."
            reach += " Connect to a network and start again." * everywhere
        else:
            reach = "Listening beyond this computer: anyone on your network with the code can join."
        lines = [reach, f"Learners: {first}", *(f"      or: {other}" for other in others)]
        lines += [f"Teacher: {teacher}", f"The class is kept in {self._store.path}."]
        lines.append("Keep the teacher's address to yourself. Press Ctrl-C to stop.")
        print("\n".join(lines), flush=True)
        return teacher

    async def _run_notebook(self, desk: Desk) -> str:
        settings = get_page_config("/", self.app.settings, self.log, self.voila_configuration)
        renderer = NotebookRenderer(
            voila_configuration=self.voila_configuration,
            traitlet_config=self.config,
            notebook_path=desk.path,
            template_paths=self.template_paths,
            config_manager=self.config_manager,
            contents_manager=self.contents_manager,
            base_url="/",
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=page_config(LINKS, settings, desk.path),
        )
        await renderer.initialize()
        desk.kernel = await self.kernel_manager.start_kernel(
            kernel_name="python3", path=renderer.cwd, env=dict(os.environ)
        )
        kernel = self.kernel_manager.get_kernel(desk.kernel)
        # A kernel restarted by Jupyter would be empty; a dead one is replaced on reload.
        kernel.stop_restarter()
        parts = renderer.generate_content_generator(desk.kernel, kernel)
        return "".join([html async for html, _ in parts])


def _network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with virtual and self-assigned ones last."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        virtual = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "vbox", "tun", "utun", "tail")
        for address in addresses:
            if address.family == socket.AF_INET and name in states and states[name].isup:
                ip = ipaddress.ip_address(address.address)
                if not ip.is_loopback:
                    found.append((ip.is_link_local, name.lower().startswith(virtual), str(ip)))
    return [address for *_, address in sorted(found)]
