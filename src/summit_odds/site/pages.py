"""The pages, as far as they can be written with no kernel."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from ..course import catalogue, pack, paths, terms
from ..course.entry import Entry
from ..course.lesson import CHALLENGES, PRIMER, PROJECT, Lesson
from ..course.notebooks import opening, sections, up_to
from ..exercises import wording
from ..marks import skills

_PACKAGE = Path(__file__).parents[1]
#: Each practice paper's variant. They are the last, which a learner meets last on screen.
PAPERS = {"A": -1, "B": -2, "C": -1, "D": -2}
#: Those on the skills for ages 16 and over.
FURTHER_PAPERS = "CD"


@dataclass(frozen=True)
class Links:
    """Where things are, from the page being written."""

    home: str
    static: str
    notebook: Callable[[Entry], str]
    #: Jupyter's base URL, from the home page. The browser keeps progress under it.
    app: str = ""
    #: What this visitor's pages begin with, such as their record and their class's scripts.
    opening: Markup = field(default_factory=Markup)


def render(template: str, links: Links, **values: Any) -> str:
    """A template, filled in. "site/home.html" is `home.html` in `site/templates`."""
    page = _environment().get_template(template)
    return page.render(
        links=links, tools=catalogue.tools(), project=catalogue.lesson(PROJECT), **values
    )


def home(links: Links, **values: Any) -> str:
    """The home page: what to do next, the games, and the lessons a press away."""
    lessons = catalogue.lessons()
    primer = values["primer"] = catalogue.lesson(PRIMER)
    counted = *lessons, primer, catalogue.lesson(CHALLENGES)
    course = {lesson.id: lesson.progress_keys() for lesson in counted}
    dashboards = {entry.id: entry for entry in catalogue.dashboards()}
    values["first_climb"] = dashboards.pop(catalogue.FIRST_CLIMB)
    values["games"] = [entry for entry in dashboards.values() if entry.is_game]
    values["explorers"] = [entry for entry in dashboards.values() if not entry.is_game]
    values["problems"] = catalogue.problems()
    values["paths"] = [paths.whole_course(), *paths.planned()]
    values["own"] = [lesson for lesson in lessons if lesson.id not in catalogue.SHIPPED]
    practice = values["practice"] = catalogue.lesson(skills.PAGE)
    values["extras"] = [each for each in catalogue.extras() if each not in (primer, practice)]
    return render("site/home.html", links, course=course, **values)


def notebook(
    entry: Entry, links: Links, settings: dict[str, Any], held_at: str | None = None, **values: Any
) -> str:
    """A notebook's page with its opening prose. Its scripts get the `settings`."""
    values["settings"] = {"subject": entry.id, "path": entry.path} | settings
    cells = opening(up_to(entry.cells, held_at))
    outline = sections(entry.cells) if entry.is_lesson else []
    values |= {"outline": outline if len(outline) > 1 else [], "reached": sections(cells)}
    around = catalogue.neighbours(entry.path)
    if isinstance(entry, Lesson) and not entry.is_extra:
        values["paths"] = paths.through(entry)
        around = values["paths"][0].around(entry)[:2]
    values["leads_to"] = catalogue.leads_to(entry)
    values["terms"] = terms.in_prose(entry)
    return render("site/notebook.html", links, entry=entry, cells=cells, around=around, **values)


def homework_picker(links: Links, origin: str = "") -> str:
    """The page that makes a homework link, to this site or to the same one at `origin`."""
    return render("site/pack/homework.html", links, lessons=catalogue.lessons(), origin=origin)


def reading() -> dict[str, Callable[[Links], str]]:
    """The glossary and the teacher's pack, by their paths from the home page."""
    pages: dict[str, Callable[[Links], str]] = {
        "glossary.html": partial(render, "site/glossary.html", terms=terms.glossary()),
        "teacher/index.html": partial(
            render,
            "site/pack/index.html",
            lessons=paths.whole_course().lessons,
            paths=paths.planned(),
        ),
        "teacher/homework.html": homework_picker,
        "teacher/standards.html": partial(render, "site/pack/standards.html", map=pack.standards()),
    }
    for path in paths.planned():
        pages[f"teacher/{path.id}-plan.html"] = partial(render, "site/pack/path.html", path=path)
    for lesson in catalogue.lessons():
        for sheet in ("guide", "worksheet", "key"):
            pages[f"teacher/{lesson.id}-{sheet}.html"] = partial(_sheet, lesson, sheet)
    pages[f"teacher/{PROJECT}-guide.html"] = partial(_sheet, catalogue.lesson(PROJECT), "guide")
    for level, paper, sheet in product(skills.LEVELS, PAPERS, ("worksheet", "key")):
        name = f"{skills.PAGE}-{level}{paper.lower()}"
        pages[f"teacher/{name}-{sheet}.html"] = partial(_paper, name, level, paper, sheet)
    return pages


def _paper(name: str, level: int, paper: str, sheet: str, links: Links) -> str:
    lesson = catalogue.lesson(skills.PAGE)
    asked = (
        each
        for each in lesson.questions.values()
        if each.level == level and skills.is_further(each.skill) == (paper in FURTHER_PAPERS)
    )
    questions = [replace(each, printed=each.offered[PAPERS[paper]]) for each in asked]
    title = f"Practice: level {level}, paper {paper}"
    about = {"name": name, "title": title, "needs_tables": paper in FURTHER_PAPERS}
    return render(f"site/pack/{sheet}.html", links, lesson=lesson, questions=questions, paper=about)


def _sheet(lesson: Lesson, sheet: str, links: Links) -> str:
    predictions, questions = lesson.predictions.values(), lesson.questions.values()
    page = f"site/pack/{sheet}.html"
    return render(page, links, lesson=lesson, predictions=predictions, questions=questions)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PrefixLoader(
            {
                folder.parent.name: jinja2.FileSystemLoader(folder)
                for pattern in ("*/templates", "*/*/templates")
                for folder in _PACKAGE.glob(pattern)
            }
        ),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["rich"] = wording.as_html
    environment.filters["table"] = wording.table_html
    environment.filters["wrong"] = wording.brief
    environment.filters["activity"] = pack.activity
    environment.filters["id"] = wording.id_of
    return environment
