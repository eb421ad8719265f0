"""An output in Jupyter's form as a page draws it: a widget, HTML or text."""

import base64
import json
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from summit_odds.course.formulas import Macros, with_formulas
from summit_odds.course.prose import prose_html, with_pictures

from ..base.markup import html, joined, note

VIEW = "application/vnd.jupyter.widget-view+json"
LONGEST_TEXT = 100_000
#: Matplotlib's animations ask a CDN for the icons that a page has itself.
_ICON_SHEET = re.compile(r"<link\b[^>]*font-awesome[^>]*>")
#: A tag, or an element whose text Jupyter doesn't typeset, or else a run of text.
_HTML_PART = re.compile(
    r"<(script|style|pre|code|textarea|select|svg|math)\b.*?</\1>|<!--.*?-->"
    r"""|<[a-z/!](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*+>|(?P<text>(?:[^<]|<(?![a-z/!]))++)""",
    re.IGNORECASE | re.DOTALL,
)
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_SCRIPT = """<script>{{
const element = document.currentScript.parentNode;
try {{ Function("element", {})(element); }} catch (error) {{
  const textContent = `A script could not be run. ${{error}}`;
  element.append(Object.assign(document.createElement("p"), {{ className: "so-note warn", textContent }}));
}}
}}</script>"""  # noqa: E501
_ANSI = re.compile(r"\x1b\[([0-9;]*)([A-Za-z])")
_INKS = {1: "red", 2: "green", 3: "orange", 4: "blue", 5: "purple", 6: "blue"}

Json = dict[str, Any]


class Drawing:
    """Draws one notebook's outputs, with its folder's pictures and its LaTeX macros."""

    def __init__(self, folder: Path, macros: Macros) -> None:
        self._folder, self._macros = folder, macros

    def output(self, output: Json) -> Json:
        """The richest form that a page can show, in JupyterLab's order."""
        data = output.get("data", {})
        if VIEW in data:
            return {"view": data[VIEW]["model_id"]}
        if "text" in output or "traceback" in output:
            return {"html": _printed(output.get("text") or "\n".join(output.get("traceback", ())))}
        return {"html": str(self._rich(data, output.get("metadata") or {}))}

    def labels(self, widget: Any, state: Json) -> dict[str, str]:
        """Each text with maths in it, of those that Jupyter typesets in a widget, as HTML."""
        texts = [(state.get("description"), getattr(widget, "description_allow_html", False))]
        if widget._view_name in ("LabelView", "HTMLMathView"):
            texts.append((state.get("value"), widget._view_name == "HTMLMathView"))
        runs = (
            run for text, is_html in texts if isinstance(text, str) for run in _runs(text, is_html)
        )
        drawn = {run: with_formulas(run, self._macros) for run in runs if "$" in run or "\\" in run}
        return {run: shown for run, shown in drawn.items() if shown != escape(run)}

    def _typeset(self, part: re.Match[str]) -> str:
        if not re.search(r"[$\\]", part["text"] or ""):
            return part[0]
        return with_formulas(unescape(part[0]), self._macros)

    def _rich(self, data: Json, metadata: Json) -> str:
        if "text/html" in data:
            drawn = _ICON_SHEET.sub("", data["text/html"])
            if "mathjax_ignore" not in drawn:
                drawn = _HTML_PART.sub(self._typeset, drawn)
            return with_pictures(drawn, self._folder, {})
        if "text/markdown" in data:
            return prose_html(data["text/markdown"], self._folder, macros=self._macros)
        if "text/latex" in data:
            return html("<p>{}</p>", with_formulas(data["text/latex"], self._macros))
        if kind := next((kind for kind in _PICTURES if kind in data), None):
            return _picture(kind, data[kind], metadata | metadata.get(kind, {}))
        if "application/javascript" in data:
            code = json.dumps(data["application/javascript"]).replace("<", "\\u003c")
            return _SCRIPT.format(code)
        if "application/json" in data:
            return _printed(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
        unknown = [kind for kind in data if kind != "text/plain"]
        if unknown:
            return note(f"A page can't show {unknown[0]}. Use JupyterLab.", "warn")
        return _printed(str(data.get("text/plain", "")))


def _runs(text: str, is_html: bool) -> Iterator[str]:
    parts = _HTML_PART.finditer(text)
    return (unescape(part["text"] or "") for part in parts) if is_html else iter([text])


def _picture(kind: str, picture: str | bytes, about: Json) -> Markup:
    if isinstance(picture, bytes) or "svg" in kind:
        raw = picture if isinstance(picture, bytes) else picture.encode()
        picture = base64.b64encode(raw).decode()
    size = joined(
        html(' {}="{}"', side, about[side]) for side in ("width", "height") if side in about
    )
    return html(
        '<img class="site-picture {}" src="data:{};base64,{}" alt="{}"{}>',
        f"on-{about.get('needs_background', 'any')}",
        kind,
        picture,
        about.get("alt", "A picture"),
        size,
    )


def _printed(text: str) -> Markup:
    """As a terminal shows it: returns and backspaces write over a line, and codes set the ink."""
    lines = text[:LONGEST_TEXT].split("\n")
    for number, line in enumerate(lines):
        kept, *rest = line.split("\b")
        for run in rest:
            kept = kept[:-1] + run
        lines[number], *later = kept.split("\r")
        for over in later:
            lines[number] = over + lines[number][len(over) :]
    first, *rest = _ANSI.split("\n".join(lines))
    parts, is_bold, ink = [escape(first)], False, ""
    for codes, command, run in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        numbers = re.sub(r"\b[34]8;(5;\d+|2(;\d+){3})", "39", codes).split(";")
        for code in (int(number or 0) for number in numbers if command == "m"):
            is_bold = code == 1 or (is_bold and code not in (0, 22))
            if code == 0 or code // 10 in (3, 9):
                ink = _INKS.get(code % 10, "")
        parts.append(html('<span class="{}">{}</span>', f"ink-{ink}{' bold' * is_bold}", run))
    cut = note(f"Only the first {LONGEST_TEXT:,} characters are shown.", "warn")
    return html("<pre>{}</pre>{}", Markup().join(parts), cut * (len(text) > LONGEST_TEXT))
