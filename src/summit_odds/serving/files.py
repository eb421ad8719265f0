"""Static files, compressed once and cached by the browser, for the sake of poor Wi-Fi."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

# Windows' registry can call JavaScript "text/plain", which browsers refuse to run.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_NAMED_BY_CONTENT = re.compile(r"[0-9a-f]{16}|plotly-\d")


class PackedFiles(RequestHandler):
    """Serves the first match in `folders`, or always the one `file`."""

    def initialize(self, folders: Sequence[str | Path] = (), file: Path | None = None) -> None:
        self._folders, self._file = folders, file

    async def get(self, name: str) -> None:
        path = self._file or self._find(name)
        packed, tag = await asyncio.to_thread(_packed, path, path.stat().st_mtime_ns)
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
        lasting = _NAMED_BY_CONTENT.search(name)
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Etag", f'W/"{tag}"')
        if self.check_etag_header():
            self.set_status(304)
        elif "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(packed)
        else:
            self.write(gzip.decompress(packed))

    def _find(self, name: str) -> Path:
        if re.fullmatch(r"[\w@-][\w@.-]*(/[\w@-][\w@.-]*)*", name) and len(name) < 200:
            for folder in self._folders:
                if (path := Path(folder, name)).is_file():
                    return path
        raise HTTPError(404)


@lru_cache(maxsize=512)
def _packed(path: Path, modified: int) -> tuple[bytes, str]:
    data = path.read_bytes()
    return gzip.compress(data, 5), sha256(data).hexdigest()[:20]
