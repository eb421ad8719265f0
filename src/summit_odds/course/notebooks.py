"""A notebook's cells, as a page needs them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ..errors import UserError
from .formulas import Macros, macros_in
from .prose import prose_html

LARGEST_NOTEBOOK = 20_000_000
_GATE = re.compile(json.loads(Path(__file__).with_name("gate.json").read_bytes())["pattern"])
_HEADING = re.compile(
    r"^(?P<fence>```|~~~).*?^(?P=fence)|<!--.*?-->|^## +(?P<title>[^\n]+?)[ #]*$",
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Section:
    """What lies under a `##` heading. Its id is from its cell's, so the words can change."""

    id: str
    heading: str

    @cached_property
    def title(self) -> str:
        """The heading as plain text."""
        return prose_html(self.heading, Path()).striptags()


START = Section("start", "Start")


@dataclass(frozen=True)
class Cell:
    """Prose or code. `number` counts from 1 through the whole notebook.

    Prose is cut at each `##` heading, and the pieces share a number.
    """

    number: int
    is_code: bool
    source: str
    folder: Path
    attachments: dict[str, Any] = field(default_factory=dict)
    section: Section = START
    #: What the prose before it has defined.
    macros: Macros = ()

    @property
    def may_gate(self) -> bool:
        """Whether it asks for a prediction, so that what follows must wait."""
        return self.is_code and asks_to_predict(self.source)

    @cached_property
    def html(self) -> Markup:
        """The prose, drawn."""
        return prose_html(self.source, self.folder, self.attachments, self.macros)


def asks_to_predict(source: str) -> bool:
    """Whether some code asks for a prediction."""
    return bool(_GATE.search(source))


def read_notebook(file: Path) -> tuple[list[Cell], dict[str, Any]]:
    """The cells that a page shows, and the notebook's `summit_odds` metadata."""
    if file.stat().st_size > LARGEST_NOTEBOOK:
        raise UserError(f"It is over {LARGEST_NOTEBOOK // 10**6} MB. Clear its outputs.")
    return page_of(json.loads(file.read_bytes()), file.parent)


def page_of(notebook: Any, folder: Path) -> tuple[list[Cell], dict[str, Any]]:
    """The same, of a notebook that has been read, and whose pictures are in this folder."""
    try:
        cells = [
            Cell(
                number,
                cell["cell_type"] == "code",
                "".join(cell["source"]),
                folder,
                cell.get("attachments", {}),
            )
            for number, cell in enumerate(notebook["cells"], start=1)
            if cell["cell_type"] != "raw"
            and "lab-only" not in cell.get("metadata", {}).get("tags", ())
        ]
        return list(_with_macros(_in_sections(cells, _ids(notebook)))), dict(
            notebook.get("metadata", {}).get("summit_odds", {})
        )
    except (TypeError, LookupError, AttributeError):
        raise UserError("It is JSON, but not a Jupyter notebook.") from None


def without_outputs(file: Path) -> dict[str, Any]:
    """A whole notebook as it is before it is run, in which each cell has an id of its own."""
    notebook = json.loads(file.read_bytes())
    for cell, name in zip(notebook["cells"], _ids(notebook), strict=True):
        cell["id"] = name
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return {**notebook, "nbformat_minor": 5}


def _ids(notebook: dict[str, Any]) -> list[str]:
    # Older notebooks have none, and some pastes repeat one.
    ids = [cell.get("id") for cell in notebook["cells"]]
    return [name if name and ids.count(name) == 1 else f"at-{n}" for n, name in enumerate(ids, 1)]


def _in_sections(cells: list[Cell], ids: list[str]) -> Iterator[Cell]:
    section = START
    for cell in cells:
        name, start = ids[cell.number - 1], 0
        found = () if cell.is_code else _HEADING.finditer(cell.source)
        for count, heading in enumerate(each for each in found if each["title"]):
            if (before := cell.source[start : heading.start()]).strip():
                yield replace(cell, source=before, section=section)
            section, start = Section(f"{name}.{count}", heading["title"]), heading.start()
        yield replace(cell, source=cell.source[start:], section=section)


def _with_macros(cells: Iterator[Cell]) -> Iterator[Cell]:
    macros: Macros = ()
    for cell in cells:
        yield replace(cell, macros=macros)
        macros += () if cell.is_code else macros_in(cell.source)


def sections(cells: list[Cell]) -> list[Section]:
    """The sections that these cells are in, in order."""
    return list(dict.fromkeys(cell.section for cell in cells))


def up_to(cells: list[Cell], section: str | None) -> list[Cell]:
    """The cells as far as a section's end, or with None all. One that has gone means the first."""
    if section is None or not cells:
        return cells
    ends = {cell.section.id: n for n, cell in enumerate(cells, start=1)}
    return cells[: ends.get(section, ends[cells[0].section.id])]


def opening(cells: list[Cell]) -> list[Cell]:
    """The cells up to the first prediction, which are safe to send before anything has run."""
    end = next((n for n, cell in enumerate(cells, start=1) if cell.may_gate), len(cells))
    return cells[:end]
