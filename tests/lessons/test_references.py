"""Prose names a lesson or a section by its title, since its place and neighbours vary."""

import json
import re

import pytest

from summit_odds.course import catalogue, paths
from summit_odds.course.notebooks import sections
from summit_odds.exercises.rewording import texts_in

TITLES = {lesson.title for lesson in catalogue.lessons()}
BY_POSITION = r"\b[Ll]essons? \d|\b(?:next|last|previous) lesson|game at the top|is still there"


def prose_of(lesson):
    yield from ("".join(cell["source"]) for cell in json.loads(lesson.file.read_bytes())["cells"])
    for name in ("guide.md", "activity.md", "lesson.toml"):
        yield from (file.read_text("utf-8") for file in lesson.parts(name))
    if not lesson.is_extra:
        items = (lesson.questions, lesson.predictions, lesson.exercises)
        yield from texts_in([item for each in items for item in each.values()])


def check(text):
    assert not re.findall(f".{{0,40}}(?:{BY_POSITION})", text)
    assert {*re.findall(r"[Ll]esson \[?“(.+?)”", text)} <= TITLES


@pytest.mark.parametrize("lesson", catalogue.asking(), ids=lambda lesson: lesson.id)
def test_a_lesson_names_only_titles_that_exist(lesson):
    text = "\n".join(prose_of(lesson))
    check(text)
    headings = {section.title for section in sections(lesson.cells)}
    assert {*re.findall(r"section “(.+?)”", text)} <= headings


@pytest.mark.parametrize("path", paths.planned(), ids=lambda path: path.id)
def test_a_path_names_lessons_by_title_and_gives_the_rule_with_its_exception(path):
    check(f"{path.aim} {path.needs} {path.advice}")
    order = list(path.goals)
    assert order[order.index("03") + 1] == "14"
