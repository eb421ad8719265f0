"""The teacher's pack: guides, the glossary and the map of standards, read from lessons/teacher."""

import tomllib
from dataclasses import dataclass
from functools import cache

import mistune

from . import catalogue
from .catalogue import Entry

FOLDER = catalogue.ROOT / catalogue.LESSONS / "teacher"


@dataclass(frozen=True)
class Guide:
    """A lesson's guide: Markdown, after a TOML head with its standards and its terms."""

    html: str
    standards: list[str]
    glossary: dict[str, str]


@cache
def guide(lesson: Entry) -> Guide:
    """The guide to a lesson."""
    _, head, body = (FOLDER / f"{lesson.number}.md").read_text(encoding="utf-8").split("+++", 2)
    about = tomllib.loads(head)
    html = mistune.create_markdown(plugins=["table"])(body)
    return Guide(str(html), about["standards"], about["glossary"])


def taught() -> list[Entry]:
    """The lessons that have a guide."""
    return [each for each in catalogue.lessons() if (FOLDER / f"{each.number}.md").exists()]


def glossary() -> list[tuple[str, str, Entry]]:
    """Each term in alphabetical order, with its meaning and the lesson that introduces it."""
    terms = {
        term.lower(): (term, meaning, lesson)
        for lesson in reversed(taught())
        for term, meaning in guide(lesson).glossary.items()
    }
    return [terms[name] for name in sorted(terms)]


def standards() -> dict[str, list[tuple[str, str, list[Entry]]]]:
    """For each curriculum: a standard's code, its gist, and the lessons that teach it."""
    curricula = tomllib.loads((FOLDER / "standards.toml").read_text(encoding="utf-8"))
    return {
        name: [
            (code, gist, lessons)
            for code, gist in gists.items()
            if (lessons := [each for each in taught() if code in guide(each).standards])
        ]
        for name, gists in curricula.items()
    }
