"""A notebook that Voila is given by itself."""

import nbformat
import pytest

from summit_odds.course import catalogue
from summit_odds.serving.voila_page import WritePage


def written(notebook, name):
    about = {"metadata": {"name": name}, "base_url": "/", "page_config": {}}
    notebook, resources = WritePage().preprocess(notebook, about)
    nbformat.validate(notebook)
    return notebook, resources["page"]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_edited_copy_of_a_lesson_has_its_edits_its_sections_and_no_lab_only_code():
    lesson = catalogue.lesson("02")
    copy = nbformat.read(lesson.file, 4)
    copy.cells[0].source += "\n\nMy own words."
    notebook, page = written(copy, lesson.file.stem)
    assert "My own words." in page["opening"]
    assert "site-outline" in page["opening"]
    assert len(notebook.cells) == len(lesson.cells)
    assert "lesson.check(" not in str(notebook.cells)


def test_any_other_notebook_has_its_maths_and_the_pictures_in_its_folder(tmp_path):
    (folder := tmp_path / "deep").mkdir()
    (folder / "a.svg").write_text("<svg/>")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("$x$ ![](a.svg)")])
    nbformat.write(notebook, folder / "mine [1].ipynb")
    _, page = written(notebook, "mine [1]")
    assert "<math" in page["opening"]
    assert "data:image/svg+xml" in page["opening"]
