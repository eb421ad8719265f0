"""A visitor's record, for a page's own scripts: their place, and export, import and reset."""

import json
from typing import Any

from tornado.web import HTTPError, stream_request_body

from ..errors import UserError
from ..school import work
from .handlers import SiteHandler

#: A progress file, with its texts escaped once more.
LARGEST_IMPORT = 12_000_000


@stream_request_body
class Upload(SiteHandler):
    """A request that may be larger than the server's limit, once it is known who sends it."""

    def largest(self) -> int:
        """The most bytes that this visitor may send. It refuses anyone who may send none."""
        raise NotImplementedError

    async def prepare(self) -> None:
        self._chunks: list[bytes] = []
        self._refusal: HTTPError | None = None
        try:
            if preparing := super().prepare():
                await preparing
            if self.request.method == "POST":
                self.refuse_other_sites()
                if int(self.request.headers.get("Content-Length", 0)) > (largest := self.largest()):
                    raise HTTPError(413)
                self.request.connection.set_max_body_size(largest)  # type: ignore[union-attr]
        except HTTPError as refusal:
            self._refusal = refusal  # An answer before the body would be lost with the connection.

    def data_received(self, chunk: bytes) -> None:
        if not self._refusal:
            self._chunks.append(chunk)

    def body(self) -> bytes:
        if self._refusal:
            raise self._refusal
        return b"".join(self._chunks)


class Record(Upload):
    """All of it, or changes to it. A text of null forgets its key."""

    def largest(self) -> int:
        self.owner()
        return LARGEST_IMPORT

    def may_write(self, key: str, text: str | None) -> bool:
        """Whether this visitor's own word will do for a change."""
        return True

    async def get(self) -> None:
        self.finish(json.dumps(await self.site.keeper.store.read(work.texts, self._visitor())))

    async def post(self) -> None:
        changes, owner = self.sent(), self._visitor()
        if not all(key.isprintable() and isinstance(t, str | None) for key, t in changes.items()):
            raise HTTPError(400)
        if not all(map(self.may_write, changes, changes.values())):
            raise HTTPError(403)
        answer: dict[str, Any] = {}
        try:
            await self.site.keeper.write(owner, changes)
        except UserError as error:
            answer["error"] = self.unsaved(error)
        self.finish(answer)

    def _visitor(self) -> int:
        if self._refusal:
            raise self._refusal
        owner = self.admit()
        if self.is_outdated():
            raise HTTPError(409)
        self.set_header("Content-Type", "application/json")
        return owner
