"""The course inside JupyterLab's server, at BASE/summit-odds/. JupyterHub reaches it this way."""

import asyncio
import os
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, addslash, authenticated

from ..course import catalogue
from ..course.copies import RECORD, copy_notebooks
from ..course.lesson import PRIMER
from ..errors import UserError
from ..school.folder import data_folder, open_store
from ..site import files, pages
from . import handlers, link, record, reporting
from .app import MOST_PAGES, TENDING, keep_backing_up, static_routes
from .keeping import Keeper
from .pool import Pool

#: Seconds after the last request for which a kernel is kept ready.
KEPT_READY = 600


class BehindLogin(handlers.SiteHandler, JupyterHandler):
    """Leaves it to Jupyter's server to say who may come in."""

    def owner(self) -> int:
        if not self.current_user:
            raise HTTPError(403)
        self.note_activity()
        if not hasattr(self.site, "keeper"):
            # Not sooner: most who start Jupyter never come here, and its start must not fail.
            self.site.keeper = Keeper(open_store(data_folder("record")), self.site.pool)
            backing_up = asyncio.ensure_future(keep_backing_up(self.site.keeper.store))
            self.settings["summit_odds_backups"] = backing_up
        return super().owner()

    def note_activity(self) -> None:
        """Tell a Hub's idle culler that someone is here."""
        self.settings["summit_odds_last_activity"] = datetime.now(UTC)

    def link_query(self) -> dict[str, Any]:
        return {"_xsrf": self.xsrf_token.decode()}

    def refuse_other_sites(self) -> None:
        """Jupyter's own token does that, and a proxy may have changed the host's name."""


class Home(handlers.Page, BehindLogin):
    """The home page, with a button that copies the notebooks into the user's own files."""

    @authenticated
    @addslash
    async def get(self) -> None:
        self.admit()
        catalogue.refresh()
        links = await self.own_links(["progress:"])
        self.finish(pages.home(links, copy_token=self.xsrf_token.decode()))

    @authenticated
    def post(self) -> None:
        root = Path(self.contents_manager.root_dir)
        name = "" if (root / RECORD).exists() else "summit-odds-lessons"
        try:
            copy_notebooks(root / name)
        except UserError as error:
            raise handlers.Refusal(409, "Not copied", str(error)) from None
        notebook = catalogue.lesson(PRIMER).file.name if self.get_argument("primer", "") else ""
        self.redirect(url_path_join(self.base_url, "lab/tree", name, notebook))


class PlainPage(handlers.PlainPage, BehindLogin):
    get = authenticated(handlers.PlainPage.get)  # type: ignore[assignment]


class NotebookPage(handlers.NotebookPage, BehindLogin):
    get = authenticated(handlers.NotebookPage.get)  # type: ignore[assignment]


class Record(record.Record, BehindLogin):  # type: ignore[misc]
    pass


class Link(link.Link, BehindLogin):  # type: ignore[misc]
    async def on_message(self, message: str | bytes) -> None:
        if isinstance(message, bytes):
            self.note_activity()
        await super().on_message(message)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    home = f"{server.base_url}summit-odds/"
    static = f"{home}static/{files.edition(handlers.OWN_STATIC)}/"
    links = pages.Links(home, static, lambda entry: f"{home}render/{entry.path}", app="../")
    pool = Pool(1, MOST_PAGES, MOST_PAGES)
    site = server.web_app.settings["summit_odds"] = handlers.Site(links, pool)
    pool.expected = lambda: (
        catalogue.dashboards()[0] if time.monotonic() < site.last_request + KEPT_READY else None
    )
    server.io_loop.add_callback(lambda: PeriodicCallback(pool.tend, 1000 * TENDING).start())
    if school := os.environ.get(reporting.SETTING):
        server.io_loop.add_callback(reporting.keep_reporting, school)
    server.web_app.add_handlers(
        ".*$",
        [
            (f"{home}?", Home),
            (f"{home}render/(.*)", NotebookPage),
            (f"{home}link", Link),
            (f"{home}record", Record),
            *static_routes(files.static_files(handlers.OWN_STATIC), f"{home}static/", home),
            (f"{home}(.+)", PlainPage),
        ],
    )
