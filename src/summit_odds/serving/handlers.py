"""The pages that every server answers with. A class and a Hub add who may see them."""

import json
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markupsafe import Markup
from tornado.web import HTTPError, RequestHandler

from ..course import catalogue
from ..course.lesson import Lesson
from ..errors import UserError
from ..school import work
from ..school.schema import OWN
from ..school.store import StoreError
from ..site import files, pages
from .keeping import Keeper
from .pool import Pool

OWN_STATIC = Path(__file__).parent / "static"
STATIC = "voila/templates/summit-odds/static/"
REFUSALS = {
    400: ("That didn't work", "The request could not be read."),
    403: ("Not for you", "You can't open this page."),
    404: ("Off the map", "There is no page at this address."),
    413: ("Too big", "That is more than this page takes."),
    429: ("Too fast", "Wait a few seconds, then try again."),
}


class Refusal(HTTPError):
    """An error with its own friendly page.

    With `form` it asks for a code, and with `sign_in` it leads to the teachers' way in. If it
    `waits`, it reloads once the visitor may come in.
    """

    def __init__(self, status: int, title: str, text: str, **has: bool) -> None:
        super().__init__(status)
        self.page = {"title": title, "text": text, **has}


@dataclass
class Site:
    """What a server's handlers share."""

    links: pages.Links
    pool: Pool
    #: The names that this server answers to, if it is for this computer alone.
    hosts: tuple[str, ...] = ()
    keeper: Keeper = field(init=False)
    last_request: float = field(default=float("-inf"))


def links_at(*folders: Path, home: str = "/") -> pages.Links:
    """The links of a server of our own, which serves these folders of scripts too."""
    static = f"{home}{STATIC}{files.edition(OWN_STATIC, *folders)}/"
    return pages.Links(home, static, lambda entry: f"{home}voila/render/{entry.path}")


class SiteHandler(RequestHandler):
    """A page that is never cached, and whose errors are friendly pages too."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["summit_odds"]
        return site

    def owner(self) -> int:
        """Whose record and kernels this visitor's are. It refuses anyone who may have none."""
        # Another site could point its own name at this computer.
        if self.site.hosts and self.request.host_name not in self.site.hosts:
            raise HTTPError(403)
        self.site.last_request = time.monotonic()
        return OWN

    @property
    def address(self) -> str:
        """The visitor's network address."""
        return self.request.remote_ip or ""

    def admit(self) -> int:
        """`owner`, for a request that takes some work."""
        return self.owner()

    def is_outdated(self) -> bool:
        """Whether a script's page was written for someone else, or by another release."""
        asked = self.get_argument("who", ""), self.get_argument("static", "")
        return asked != (str(self.owner()), self.site.links.static)

    async def own_links(self, starts: Collection[str], path: str = "") -> pages.Links:
        """The links of a page that holds those of this visitor's keys that begin in these ways."""
        owner, links = self.owner(), self.site.links
        items = await self.site.keeper.store.read(work.texts, owner, ["way", *starts])
        query = self.link_query() | {"who": owner, "static": links.static}
        record = {"items": items, "home": links.home, "query": query, "show": path}
        return replace(links, opening=Markup(self.opening(record, path)))

    def opening(self, record: dict[str, Any], path: str) -> str:
        """What this visitor's page begins with."""
        return pages.render("serving/opening.html", self.site.links, record=record)

    def link_query(self) -> dict[str, Any]:
        """What else a page's scripts must send with each request."""
        return {}

    def refuse_other_sites(self) -> None:
        """Only our own pages may post."""
        origin = self.request.headers.get("Origin")
        if origin and not self.is_own_origin(origin):
            raise HTTPError(400)

    def is_own_origin(self, origin: str) -> bool:
        """Whether a browser says that it is at one of our own pages."""
        return urlsplit(origin).netloc == self.request.host

    def body(self) -> bytes:
        """What was posted."""
        return self.request.body

    def sent(self) -> dict[str, Any]:
        """The JSON object that one of our own pages posted."""
        self.refuse_other_sites()
        if not self.request.headers.get("Content-Type", "").startswith("application/json"):
            raise HTTPError(400)
        try:
            body = json.loads(self.body())
        except (ValueError, RecursionError):
            raise HTTPError(400) from None
        if not isinstance(body, dict):
            raise HTTPError(400)
        return body

    def unsaved(self, error: UserError) -> str:
        """What this visitor is told when the store fails them."""
        return str(error)

    def held_at(self, path: str) -> str | None:
        """The last section of a lesson that this visitor may see, if a teacher holds the pace."""
        return None

    def explained(self, problem: str) -> str:
        """What this visitor is told of a broken lesson."""
        return problem

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def log_exception(self, *raised: Any) -> None:
        if not isinstance(raised[1], StoreError):
            super().log_exception(*raised)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs.get("exc_info", (None, None))[1]
        if isinstance(error, StoreError):
            self.set_status(507)
            error = Refusal(507, "Work can't be kept just now", self.unsaved(error), waits=True)
        title, text = REFUSALS.get(status_code, ("That didn't work", "Try again in a moment."))
        page = error.page if isinstance(error, Refusal) else {"title": title, "text": text}
        self.set_header("Content-Type", "text/html; charset=UTF-8")
        self.finish(pages.render("site/message.html", self.site.links, **page))


class Page(SiteHandler):
    """A page, which a script may ask after to learn whether it could be loaded again."""

    async def head(self, *_: str) -> None:
        await self.site.keeper.store.read(work.texts, self.admit(), ["way"])


class PlainPage(Page):
    """The home page, the glossary and the teacher's pack, and "not found" for the rest."""

    def home(self, links: pages.Links) -> str:
        """The home page."""
        return pages.home(links)

    async def get(self, path: str) -> None:
        self.admit()
        catalogue.refresh()
        if not path:
            self.finish(
                self.home(
                    await self.own_links(["progress:", "card:first-climb/", "game:cant-stop"])
                )
            )
        elif page := pages.reading().get(path):
            self.finish(page(await self.own_links([])))
        else:
            raise HTTPError(404)


class NotebookPage(Page):
    """A lesson or dashboard, as far as it can be shown before its link asks for a kernel."""

    async def get(self, path: str) -> None:
        self.admit()
        catalogue.refresh()
        entry = catalogue.find(path)
        if entry is None and (problem := catalogue.problem_at(path)):
            raise Refusal(404, "This lesson needs mending", self.explained(problem))
        if entry is None:
            raise HTTPError(404)
        starts = ["progress:"] if entry.id == "homework" else []
        if isinstance(entry, Lesson):
            starts = [f"card:{entry.id}/lesson-place", f"progress:{entry.id}/"]
            starts += (key for key in entry.progress_keys() if not key.startswith(starts[1]))
        links = await self.own_links(starts, entry.path)
        self.finish(pages.notebook(entry, links, {}, self.held_at(entry.path)))
