"""A notebook's Markdown as HTML, with Jupyter's maths and with its pictures written in."""

import base64
import html
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import mistune
from markupsafe import Markup

from ..errors import UserError
from .formulas import Macros, around_formulas

LARGEST_PICTURE = 2_000_000
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_PICTURE = re.compile(
    r"""(?P<script><script\b.*?</script>)"""
    r"""|<img\b[^>]*?\bsrc=(?P<quote>["'])(?P<address>.*?)(?P=quote)[^>]*>""",
    re.IGNORECASE | re.DOTALL,
)
# Left to itself, Mistune takes a pasted picture's address for a harmful one.
_markdown = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["table", "strikethrough", "url", "task_lists", "def_list"],
)


def prose_html(
    source: str, folder: Path, attachments: Mapping[str, Any] | None = None, macros: Macros = ()
) -> Markup:
    """HTML in the source stays HTML: a lesson is code that its teacher chose to run."""
    drawn = around_formulas(source, macros, lambda text: str(_markdown(text)))
    return with_pictures(drawn, folder, attachments or {})


def with_pictures(drawn: str, folder: Path, attachments: Mapping[str, Any]) -> Markup:
    """Some HTML, with each picture written in or else a note of why it is not."""

    def write_in(found: re.Match[str]) -> str:
        if found["script"] or found["address"].startswith("data:"):
            return found[0]
        address = unquote(html.unescape(found["address"]))
        try:
            start, end = (place - found.start() for place in found.span("address"))
            return found[0][:start] + _picture(address, folder, attachments) + found[0][end:]
        except UserError as error:
            return Markup('<span class="so-note warn">The picture {} {}.</span>').format(
                address, error
            )

    return Markup(_PICTURE.sub(write_in, drawn))


def pictures_in(source: str, folder: Path) -> list[Path]:
    """The picture files that some Markdown shows, of those below its folder."""
    drawn = str(_markdown(source)) if "![" in source or "<img" in source else ""
    addresses = (found["address"] or "" for found in _PICTURE.finditer(drawn))
    files = [folder / unquote(html.unescape(address)[:250]) for address in addresses]
    inside = (file for file in files if file.resolve().is_relative_to(folder.resolve()))
    return [file for file in inside if file.suffix.lower() in PICTURE_TYPES and file.is_file()]


def _picture(address: str, folder: Path, attachments: Mapping[str, Any]) -> str:
    """As data, so that no route serves a lesson's folder, where its keys are."""
    for kind, data in attachments.get(address.removeprefix("attachment:"), {}).items():
        text = "".join(data)  # An SVG may be kept as it is.
        encoded = base64.b64encode(text.encode()).decode() if "<" in text else text
        return f"data:{kind};base64,{encoded}"
    if "//" in address:
        raise UserError("is on another site. Save it beside the lesson")
    file = folder / address
    if file.suffix.lower() not in PICTURE_TYPES or not file.is_file():
        raise UserError("was not found beside the lesson, as a PNG, JPEG, GIF, WebP or SVG")
    if file.stat().st_size > LARGEST_PICTURE:
        raise UserError(f"is over {LARGEST_PICTURE // 10**6} MB")
    encoded = base64.b64encode(file.read_bytes()).decode()
    return f"data:{PICTURE_TYPES[file.suffix.lower()]};base64,{encoded}"
