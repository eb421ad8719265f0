"""The course inside JupyterLab's server, at BASE/summit-odds/. JupyterHub reaches it this way."""

from pathlib import Path
from typing import Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado.web import addslash, authenticated
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths

from ..course import catalogue, pages
from ..course.copies import RECORD, copy_notebooks
from . import handlers
from .files import PackedFiles
from .settings import voila_settings


class Home(handlers.SitePage):
    """The home page, with a button that copies the notebooks into the user's own files."""

    @authenticated
    @addslash
    def get(self) -> None:
        self.finish(pages.home(self.links, copy_token=self.xsrf_token.decode()))

    @authenticated
    def post(self) -> None:
        root = Path(self.contents_manager.root_dir)
        name = "" if (root / RECORD).exists() else "summit-odds-lessons"
        try:
            copy_notebooks(root / name)
        except ValueError as error:
            self.finish(pages.render("message.html", self.links, title="Not copied", text=error))
        else:
            self.redirect(f"{self.base_url}lab/tree/{name}")


class Reading(handlers.Reading):
    """The glossary and the teacher's pack, behind the server's login."""

    @authenticated
    def get(self, path: str) -> None:  # type: ignore[override]
        super().get(path)


class Notebook(handlers.Notebook):
    """A notebook as it ships, whatever is in the user's own folder."""

    @property
    def contents_manager(self) -> Any:
        return FileContentsManager(root_dir=str(catalogue.ROOT))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    base = server.base_url
    home = f"{base}summit-odds/"
    static = f"{home}static/"
    links = pages.Links(home, static, lambda entry: f"{home}render/{entry.path}", app="../")
    server.web_app.settings["summit_odds_links"] = links
    notebook = {
        "template_paths": [str(pages.SITE), *collect_template_paths(["voila", "nbconvert"], "lab")],
        "config": server.config,
        "voila_configuration": VoilaConfiguration(**voila_settings(links)),
    }
    server.web_app.add_handlers(
        ".*$",
        [
            (f"{home}?", Home),
            (f"{home}render/(.*)", Notebook, notebook),
            (rf"{home}(plotly-[\w.]+\.js)", PackedFiles, {"file": pages.PLOTLY}),
            (f"{static}(.*)", PackedFiles, {"folders": [pages.SITE / "static"]}),
            (f"{home}(.+)", Reading),
        ],
    )
