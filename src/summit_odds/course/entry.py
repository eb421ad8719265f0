"""A page of the course: a notebook, and the folder of the same name beside it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from .notebooks import Cell, read_notebook
from .problems import blaming
from .prose import pictures_in

_PLAIN_CARD = Path(__file__).with_name("card.svg")


@dataclass(frozen=True, eq=False)
class Entry:
    """A dashboard, and the base of a lesson."""

    #: Names its records in the browser, so it never changes.
    id: str
    #: Its address, which is where a shipped notebook is in the repository.
    path: str
    file: Path
    #: Ours first, then a teacher's, whose files add to ours or stand in their place.
    folders: tuple[Path, ...]
    #: Changes when any of its files does.
    stamp: object

    is_lesson = False

    @property
    def name(self) -> str:
        """The last part of its address, without the ending."""
        return Path(self.path).stem

    @property
    def cells(self) -> list[Cell]:
        """What its page shows."""
        return self._notebook[0]

    @property
    def about(self) -> dict[str, Any]:
        """Its title, blurb and order, as far as they are given."""
        return self._notebook[1]

    @cached_property
    def title(self) -> str:
        """The notebook's first heading."""
        prose = "\n".join(cell.source for cell in self.cells if not cell.is_code)
        heading = re.search(r"^# +(.+?)[ #]*$", prose, re.MULTILINE)
        return heading[1] if heading else str(self.about.get("title", self.name))

    @property
    def blurb(self) -> str:
        """A line for its card."""
        return str(self.about.get("blurb", ""))

    @property
    def is_game(self) -> bool:
        """Whether the home page lists it among the games."""
        return bool(self.about.get("is_game"))

    @cached_property
    def card(self) -> Markup:
        """Its picture on the home page: the inside of an SVG, 240 by 100, or a whole one."""
        file = self.part("card.svg") or _PLAIN_CARD
        with blaming(file):
            return Markup(file.read_text(encoding="utf-8"))

    def part(self, name: str) -> Path | None:
        """A file from its folder, if there is one."""
        return next(reversed(self.parts(name)), None)

    def parts(self, name: str) -> list[Path]:
        """That file from each of its folders."""
        return [folder / name for folder in self.folders if (folder / name).is_file()]

    def files(self) -> Iterator[Path]:
        """All that it is made of, and nothing else that happens to lie beside it."""
        yield self.file
        for cell in self.cells:
            yield from pictures_in(cell.source, cell.folder)
        for folder in self.folders:
            yield from files_in(folder)

    @cached_property
    def _notebook(self) -> tuple[list[Cell], dict[str, Any]]:
        with blaming(self.file):
            return read_notebook(self.file)


def files_in(folder: Path) -> list[Path]:
    """Every file below a folder, but for hidden ones and Python's caches."""
    return sorted(
        file
        for file in folder.rglob("*")
        if not re.search(r"(^|/)(\.|__pycache__)", file.relative_to(folder).as_posix())
        and file.is_file()
    )
