"""The whole course in plain Voila, with Voila's own server, kernels, front end and settings."""

import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, authenticated
from tornado.websocket import WebSocketClosedError
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from ..course import catalogue
from ..course.entry import Entry
from ..site import pages
from ..site.files import static_files
from .files import ROUTE, StaticFiles
from .voila_page import OWN_STATIC, STANDS_FOR, links_under

#: All of the reading that holds no key.
PUBLIC = ("glossary.html", "teacher/homework.html")
CLIENT = "summit_odds.serving.voila_client.Client"
#: Settings of Voila's that a deployer may still change.
DEFAULTS = {
    # Or a kernel runs for good, if its page could not say goodbye.
    "MappingKernelManager": {"cull_idle_timeout": 600, "cull_interval": 60},
    # Another program can take a TCP port before the kernel does.
    "KernelManager": {"transport": "ipc" if os.name == "posix" else "tcp"},
}


class Course(KernelSpecManager):
    """Name this as Voila's `kernel_spec_manager_class`, and give Voila no notebook or folder.

    Voila has no plug-ins. This is the one class of ours that it can be told to make before it has
    settled on its folder and its routes.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        voila: Any = self.parent
        voila.config.AsyncKernelManager.setdefault("client_class", CLIENT)
        logging.getLogger("asyncio").addFilter(_is_a_fault)
        self._is_course = not (voila.extra_args or voila.notebook_path)
        if self._is_course:
            _serve_course(voila)

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        """The course runs in Voila's own Python, since a "python3" may lack our packages."""
        if not self._is_course:
            return super().get_kernel_spec(kernel_name)
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        # Many kernels writing one history file lock each other out.
        argv = [*launch, "--HistoryManager.enabled=False"]
        env = {"OPENBLAS_NUM_THREADS": "1"}
        # A signal would reach one that is still starting as a traceback in the log.
        return KernelSpec(argv=argv, language="python", env=env, interrupt_mode="message")


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Jupyter's server logs a traceback if a visitor leaves while a message is on its way."""
    return not (record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError))


class _Friendly(JupyterHandler):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, text = "That didn't work", "Try again in a moment."
        if status_code == 404:
            title, text = "Off the map", "There is no page at this address."
        links = links_under(self.base_url)
        self.finish(pages.render("site/message.html", links, title=title, text=text))


class _PlainPage(_Friendly):
    @authenticated
    def get(self, path: str) -> None:
        catalogue.refresh()
        links = links_under(self.base_url)
        if not path:
            self.finish(pages.home(links, in_voila=True, has_pack=False))
        elif path in PUBLIC:
            self.finish(pages.reading()[path](links))
        else:
            raise HTTPError(404)

    head = get


class _NotebookPage(_Friendly, TornadoVoilaHandler):
    @authenticated
    async def get(self, path: str) -> None:
        catalogue.refresh()
        if not (entry := catalogue.find(path)):
            raise HTTPError(404)
        _stand_in(Path(self.contents_manager.root_dir), entry)
        await TornadoVoilaHandler.get(self, entry.path)

    @authenticated
    def head(self, path: str) -> None:
        """A page whose script did not arrive asks whether it could be loaded again."""


def _serve_course(voila: Any) -> None:
    """Voila is given a folder of stand-ins, so no route of its own can reach a lesson's files."""
    root = Path(voila.connection_dir, "course")
    for entry in catalogue.entries():
        _stand_in(root, entry)
    for problem in catalogue.problems():
        voila.log.warning(problem)
    voila.root_dir = str(root)
    voila.voila_configuration.allow_template_override = "NOTEBOOK"
    for section, defaults in DEFAULTS.items():
        voila.config[section].update(defaults | voila.config[section])
    voilas: Callable[[], list[Any]] = voila.init_handlers
    voila.init_handlers = lambda: _routes(voilas(), voila.server_url)


def _routes(voilas: list[Any], top: str) -> list[Any]:
    kept = [
        (address, _NotebookPage if handler is TornadoVoilaHandler else handler, *rest)
        for address, handler, *rest in voilas
        if handler not in (TornadoVoilaTreeHandler, VoilaContentsHandler)
    ]
    static = (f"{top}summit-odds/{ROUTE}", StaticFiles, {"files": static_files(OWN_STATIC)})
    return [*kept, static, (f"{top}(.*)", _PlainPage)]


def _stand_in(root: Path, entry: Entry) -> None:
    if not (file := root / entry.path).exists():
        kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
        about = {STANDS_FOR: entry.path, "kernelspec": kernel, "voila": {"template": "summit-odds"}}
        file.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(nbformat.v4.new_notebook(metadata=about), file)
