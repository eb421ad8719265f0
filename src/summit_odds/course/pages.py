"""The pages that need no kernel, for the server and the static site alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from ..exercises import bank, wording
from . import catalogue, pack
from .catalogue import Entry


def package_folder(name: str) -> Path:
    """Where a package is installed, found without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ValueError(f"The package {name} is missing. Install Summit Odds again.")
    return Path(spec.origin).parent


SITE = package_folder("summit_widgets") / "site"
PLOTLY = package_folder("plotly") / "package_data" / "plotly.min.js"


@dataclass(frozen=True)
class Links:
    """Where things are, from the page being written."""

    home: str
    static: str
    notebook: Callable[[Entry], str]
    #: Jupyter's base URL, from the home page. The browser keeps progress under it.
    app: str = ""


def render(template: str, links: Links, **values: Any) -> str:
    """One of the site's templates, filled in."""
    return _environment().get_template(template).render(links=links, **values)


def home(links: Links, **values: Any) -> str:
    """The home page: a card for each game and lesson, and the learner's progress."""
    lessons = catalogue.lessons()
    course = {lesson.number: list(bank.questions(lesson.number)) for lesson in lessons}
    dashboards = catalogue.dashboards()
    return render(
        "home.html", links, lessons=lessons, dashboards=dashboards, course=course, **values
    )


def reading() -> dict[str, Callable[[Links], str]]:
    """The glossary and the teacher's pack, by their paths from the home page."""
    pages: dict[str, Callable[[Links], str]] = {
        "glossary.html": partial(render, "glossary.html", terms=pack.glossary()),
        "teacher/index.html": partial(render, "pack/index.html", lessons=pack.taught()),
        "teacher/standards.html": partial(render, "pack/standards.html", map=pack.standards()),
    }
    for lesson in pack.taught():
        for sheet in ("guide", "worksheet", "key"):
            pages[f"teacher/{lesson.number}-{sheet}.html"] = partial(_sheet, lesson, sheet)
    return pages


def _sheet(lesson: Entry, sheet: str, links: Links) -> str:
    return render(
        f"pack/{sheet}.html",
        links,
        lesson=lesson,
        guide=pack.guide(lesson),
        predictions=bank.predictions(lesson.number).values(),
        questions=bank.questions(lesson.number).values(),
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["rich"] = lambda text: Markup(wording.as_html(text))
    environment.filters["table"] = lambda rows: Markup(wording.table_html(rows))
    environment.filters["wrong"] = wording.brief
    return environment
