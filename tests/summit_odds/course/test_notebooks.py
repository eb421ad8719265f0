import json
import re

import pytest

from summit_odds.course import catalogue, pack
from summit_odds.course.lesson import PRIMER
from summit_odds.site import pages

FILES = sorted(
    path
    for folder in (catalogue.LESSONS, catalogue.DASHBOARDS)
    for path in (catalogue.ROOT / folder).glob("*.ipynb")
)
each_lesson = pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda e: e.name)


def code_cells(path):
    cells = json.loads((catalogue.ROOT / path).read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_notebook_is_stored_run_and_with_nothing_volatile(path):
    cells = code_cells(path)
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    assert any(cell["outputs"] for cell in cells)
    text = path.read_text(encoding="utf-8")
    assert not re.search(r"NBVAL_|nbval-|model_id| at 0x|\"stderr\"|\"ename\"", text)
    assert "widgets" not in json.loads(text)["metadata"]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_notebook_has_a_card_with_its_own_picture(path):
    assert path.stem in [entry.name for entry in catalogue.entries()]
    assert (path.with_suffix("") / "card.svg").exists() or path.stem in (*catalogue.tools(), PRIMER)


@each_lesson
def test_a_lesson_has_every_step(lesson):
    cells = code_cells(lesson.path)
    shown = json.dumps([c["outputs"] for c in cells if "tags" not in c["metadata"]])
    for key in lesson.predictions:
        assert shown.index(f"<Predict {key}>") < shown.index(f"<Reveal {key}>")
    asked = re.findall(r"\w+", " ".join(re.findall("<Questions (.*?)>", shown)))
    assert sorted(asked) == sorted(lesson.questions)
    assert "<Predict " in shown
    assert "<Progress>" in shown
    assert any(cell["metadata"].get("tags") == ["lab-only"] for cell in cells)


@each_lesson
def test_a_lesson_has_a_guide_whose_standards_are_on_the_map(lesson):
    headings = ["Aims", "Plan", "With dice and paper", "Ask", "Expect"]
    assert re.findall("<h2>(.*?)(?::.*?)?</h2>", lesson.guide) == headings
    assert lesson.about["glossary"]
    mapped = {code for rows in pack.standards().values() for code, _, by in rows if lesson in by}
    assert mapped == set(lesson.about["standards"]) != set()


@each_lesson
def test_the_key_has_the_answers_and_the_worksheet_does_not(lesson):
    links = pages.Links("/", "/", lambda entry: entry.path)
    sheet, key = (
        pages.reading()[f"teacher/{lesson.id}-{name}.html"](links) for name in ("worksheet", "key")
    )
    for question in lesson.questions.values():
        task = question.task(question.first_from(question.printed))
        assert pages.wording.as_html(task.prompt) in sheet
        assert pages.wording.as_html(task.solution) in key
        assert pages.wording.as_html(task.solution) not in sheet
