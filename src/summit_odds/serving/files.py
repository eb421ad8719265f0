"""Static files, compressed once and cached by the browser, for the sake of poor Wi-Fi."""

import asyncio
import gzip
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

# Not `mimetypes`: Windows' registry can call JavaScript "text/plain", which browsers won't run.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
#: Follows the address of the static files: an edition, if any, and a name.
ROUTE = "([0-9a-f]{16}/)?([^/]+)"


class StaticFiles(RequestHandler):
    """Serves the named files and no others. An address with an edition in it never changes."""

    def initialize(self, files: Mapping[str, Path]) -> None:
        self._files = files

    async def get(self, edition: str | None, name: str = "plotly.js") -> None:
        if name not in self._files:
            raise HTTPError(404)
        path = self._files[name]
        self.set_header("Content-Type", TYPES[path.suffix])
        self.set_header("Cache-Control", "max-age=31536000, immutable" if edition else "no-cache")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(await asyncio.shield(_packed(path, path.stat().st_mtime_ns)))
        else:
            self.write(path.read_bytes())


@lru_cache(maxsize=128)
def _packed(path: Path, modified: int) -> "asyncio.Future[bytes]":
    """A future, so that thirty tablets asking at once cause one compression."""
    return asyncio.ensure_future(asyncio.to_thread(gzip.compress, path.read_bytes(), 6))
