"""What the teacher's pack takes from the lessons: their activities, and the map of standards."""

import re
import tomllib

from markupsafe import Markup

from ..text import decoded
from . import catalogue
from .lesson import Lesson
from .problems import blaming
from .prose import prose_html

#: Something to fill in, with its answer if everyone's is the same.
GAP = re.compile(r"\[\[(.*?)\]\]")


def activity(lesson: Lesson, answers: bool = False) -> Markup:
    """Its work with dice and paper: with gaps to fill in, or just the parts that have answers."""
    if not (file := lesson.part("activity.md")):
        return Markup()

    def filled(gap: re.Match[str]) -> str:
        return f'<span class="pack-gap">{gap[1] if answers else ""}</span>'

    with blaming(file):
        parts = re.split(r"(?m)^(?=### )", decoded(file.read_bytes()))
        shown = (part for part in parts if not answers or any(GAP.findall(part)))
        return prose_html(GAP.sub(filled, "".join(shown)), file.parent)


def standards() -> dict[str, list[tuple[str, str, list[Lesson]]]]:
    """For each curriculum: a standard's code, its gist, and the lessons that teach it, if any."""
    file = catalogue.ROOT / catalogue.LESSONS / "standards.toml"

    def teaching(code: str) -> list[Lesson]:
        return [each for each in catalogue.asking() if code in each.about.get("standards", ())]

    return {
        name: [(code, gist, teaching(code)) for code, gist in gists.items()]
        for name, gists in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }
