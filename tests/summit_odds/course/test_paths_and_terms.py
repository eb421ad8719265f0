import json
import re

import pytest

from summit_odds.course import catalogue, pack, paths, terms
from summit_odds.exercises.misconceptions import CONJUNCTION, LESSON_FOR, LOOKS_RANDOM
from summit_odds.site import pages


def ids(lessons):
    return [lesson and lesson.id for lesson in lessons]


@pytest.fixture
def add_lesson(tmp_path):
    def add(name, *cells, settings=""):
        kinds = ["code" if ".predict(" in cell else "markdown" for cell in cells]
        notebook = [{"cell_type": k, "source": c} for k, c in zip(kinds, cells, strict=True)]
        (tmp_path / f"{name}.ipynb").write_text(json.dumps({"cells": notebook}))
        (tmp_path / name).mkdir()
        (tmp_path / name / "lesson.toml").write_text(settings)
        catalogue.refresh()
        return catalogue.lesson(name)

    catalogue.use_folder(tmp_path)
    return add


def test_lesson_14_follows_03_and_a_teachers_lesson_comes_last(add_lesson):
    add_lesson("bags", "# Bags")
    order = ids(paths.whole_course().lessons)
    assert order[2:5] == ["03", "14", "04"]
    assert order[-2:] == ["21", "bags"]


def test_a_path_skips_a_lesson_that_is_not_there(monkeypatch):
    installed = tuple(lesson for lesson in catalogue.lessons() if lesson.id != "15")
    monkeypatch.setattr(catalogue, "lessons", lambda: installed)
    gcse = next(path for path in paths.planned() if path.id == "gcse")
    assert ids(gcse.around(catalogue.lesson("05"))[:2]) == ["04", "08"]


def test_next_passes_over_an_optional_lesson_and_offers_it():
    previous, following, passed = paths.whole_course().around(catalogue.lesson("08"))
    assert ids([previous, following, *passed]) == ["07", "10", "09"]


def test_a_new_term_waits_for_its_bold_use_or_the_last_prediction(add_lesson):
    lesson = add_lesson(
        "bags",
        "# Bags\nAn outcome, a counter and a draw.",
        "lesson.predict('a')",
        "Take **counters**.",
        "lesson.predict('b')",
        settings='[glossary]\nCounter = "A disc."\nDraw = "One go."\nUnused = "Not said."',
    )
    starts = {term["name"]: term["fromCell"] for term in terms.in_prose(lesson)}
    assert starts == {"Outcome": 0, "Counter": 3, "Draw": 4}


def test_a_games_word_is_not_defined_on_another_games_page(add_lesson):
    assert terms.in_prose(add_lesson("snow", "# The Yeti\nGo back to camp.")) == []
    assert terms.in_prose(add_lesson("dice", "# Dice\nGo back to camp."))


def test_every_picture_belongs_to_a_term():
    files = list((catalogue.ROOT / catalogue.LESSONS).glob("*/terms/*.svg"))
    assert len([term for term in terms.glossary() if term.picture]) == len(files) > 0


def test_every_path_has_the_lessons_on_conjunction_and_representativeness():
    taught = {term.name.lower(): term.lesson.id for term in terms.glossary()}
    for idea in CONJUNCTION, LOOKS_RANDOM:
        assert taught[idea.id] == LESSON_FOR[idea]
        assert all(LESSON_FOR[idea] in path.goals for path in paths.planned())


def test_the_map_says_what_is_not_taught_and_every_single_standard_is():
    untaught = [row[0] for rows in pack.standards().values() for row in rows if not row[2]]
    assert not [code for code in untaught if re.search(r"\d", code)]
    page = pages.reading()["teacher/standards.html"](pages.Links("/", "/", lambda e: e.path))
    assert page.count("<td><b>Not taught</b></td>") == len(untaught) > 0
