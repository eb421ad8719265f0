"""The glossary, and which of its terms a page may define where they stand."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from . import paths
from .entry import Entry
from .lesson import Lesson, lesson_id

#: Also everyday words, so they are terms only in bold or after a word such as "the".
EVERYDAY = {"mean", "state", "estimate", "offer", "cases", "risk", "model", "sample", "spread"}
EVERYDAY |= {"tail", "rate"}
#: How the meaning of a game's own word begins.
_GAME = re.compile(r"In (?:the )?(Can't Stop|Everest|Climbers|Yeti),")


@dataclass(frozen=True)
class Term:
    """A term, and the lesson that introduces it."""

    name: str
    meaning: str
    lesson: Lesson

    @property
    def picture(self) -> Markup:
        """The SVG that its lesson has for it, such as `terms/sample-space.svg`, or nothing."""
        file = self.lesson.part(f"terms/{lesson_id(self.name.lower())}.svg")
        return Markup(file.read_text(encoding="utf-8", errors="replace") if file else "")


def glossary() -> list[Term]:
    """Every term, in alphabetical order."""
    terms = _by_name(paths.whole_course().lessons)
    return [terms[name] for name in sorted(terms)]


def in_prose(entry: Entry) -> list[dict[str, object]]:
    """The terms that a page's prose uses, each with the first cell in which it may be defined.

    A definition could answer a prediction. So a term that no earlier lesson has taught waits
    until this one sets it in bold, or else until after the last prediction.
    """
    lessons = paths.whole_course().lessons
    own = [lesson for lesson in lessons if lesson.path == entry.path]
    taught = _by_name(lessons[: lessons.index(own[0])] if own else lessons)
    last_gate = max((cell.number for cell in entry.cells if cell.may_gate), default=0)
    prose = [(cell.number, cell.source.lower()) for cell in entry.cells if not cell.is_code]
    found = []
    for name, term in _by_name([*own, *lessons]).items():
        uses = [(number, text) for number, text in prose if name in text]
        if not uses or _is_from_another_game(term, entry):
            continue
        bold = [number for number, text in uses if f"**{name}**" in text or f"**{name}s**" in text]
        found.append(
            {
                "name": term.name,
                "meaning": term.meaning,
                "picture": term.picture,
                "isEveryday": name in EVERYDAY,
                "fromCell": 0
                if name in taught and term.lesson not in own
                else min([*bold, last_gate]),
            }
        )
    return found


def _is_from_another_game(term: Term, entry: Entry) -> bool:
    """A camp in the Yeti is not Can't Stop's camp."""
    game = _GAME.match(term.meaning)
    named = re.search("Can't Stop|Everest|Climbers|Yeti|Centennial|Shut the Box", entry.title)
    return bool(game and named and game[1] != named[0])


def _by_name(lessons: list[Lesson]) -> dict[str, Term]:
    """Where lessons define the same term, the first stands."""
    return {
        name.lower(): Term(name, str(meaning), lesson)
        for lesson in reversed(lessons)
        for name, meaning in lesson.about.get("glossary", {}).items()
        if name.strip()
    }
