"""The parts of a shipped lesson, by its id."""

import json
import linecache
import re

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises.cells import Cells

#: Small numbers as the prose spells them.
SPELT = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1))
SPELT |= {11: "eleven", 12: "twelve", 20: "twenty"}


def run_cell(source, names=()):
    """The names that a cell leaves. Its source can be looked up, as in a notebook."""
    names, file = dict(names), f"<cell {hash(source)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), names)
    return names


def questions_of(number):
    return catalogue.shipped(number).module("questions")


def pictures_of(number):
    return catalogue.shipped(number).module("pictures")


def cases(question):
    return (*question.variants, *question.added)


def keys(number):
    """Each question's answers, variant by variant, withdrawn ones too."""
    return {
        key: [question.make(case).answer for case in cases(question)]
        for key, question in catalogue.lesson(number).questions.items()
    }


def game_keys(number):
    """The same, without those that test_away_from_the_games.py checks."""
    return {k: v for k, v in keys(number).items() if not k.startswith(("warm_up", "away_"))}


def check_keys(number, **counts):
    """Every question's keys, against a function of its variant. A diagram's are sorted."""
    questions = catalogue.lesson(number).questions
    assert [*counts] == [*questions]
    for key, count in counts.items():
        for case in cases(questions[key]):
            task = questions[key].make(case)
            is_diagram = isinstance(task, Cells)
            answer = sorted(c.answer for c in task.cells.values()) if is_diagram else task.answer
            counted = count(*case) if isinstance(case, tuple) else count(case)
            assert answer == (pytest.approx(counted) if isinstance(counted, float) else counted), (
                key
            )


def unsaid(number, *phrases):
    """The phrases that appear neither in a lesson's notebook nor in its guide."""
    lesson = catalogue.shipped(number)
    cells = json.loads((catalogue.ROOT / lesson.path).read_bytes())["cells"]
    guide = lesson.part("guide.md").read_text(encoding="utf-8")
    words = "\n".join([*("".join(cell["source"]) for cell in cells), guide])
    words = words.replace("\N{NO-BREAK SPACE}", " ")
    # Whole figures only: "41 throws" is not in "141 throws", nor "is 4" in "is 4.5".
    whole = r"(?<![\d−])(?<!\d[.,/]){}(?![.,/]?\d)"
    return [phrase for phrase in phrases if not re.search(whole.format(re.escape(phrase)), words)]
