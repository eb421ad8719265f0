"""The pages that the server answers with."""

from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from ..course import catalogue, pages

STATIC = "/voila/templates/summit-odds/static/"
LINKS = pages.Links("/", STATIC, lambda entry: f"/voila/render/{entry.path}")


class SitePage(JupyterHandler):
    """A page of ours. Its errors are friendly pages too."""

    @property
    def links(self) -> pages.Links:
        links: pages.Links = self.settings.get("summit_odds_links", LINKS)
        return links

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 404:
            title, text = "Off the map", "There is no page at this address."
        else:
            title, text = "That didn't work", f"The server answered with error {status_code}."
        self.set_header("Content-Type", "text/html; charset=UTF-8")
        self.finish(pages.render("message.html", self.links, title=title, text=text))


class Home(SitePage):
    """The home page."""

    def get(self) -> None:
        self.finish(pages.home(self.links))


class Reading(SitePage):
    """The glossary and the teacher's pack, and "not found" for any other address."""

    def get(self, path: str) -> None:
        page = pages.reading().get(path)
        if page is None:
            raise HTTPError(404)
        self.finish(page(self.links))


class Notebook(SitePage, TornadoVoilaHandler):
    """A lesson or dashboard, run by Voila. No other notebook can be run."""

    async def get(self, path: str) -> None:
        if catalogue.find(path) is None:
            raise HTTPError(404)
        await TornadoVoilaHandler.get(self, path)


class Shutdown(JupyterHandler):
    """Frees a kernel as its tab closes. The page may ask twice, so a second time is no error."""

    async def post(self, kernel_id: str) -> None:
        await self.settings["kernel_manager"].free(kernel_id)
        self.set_status(204)
