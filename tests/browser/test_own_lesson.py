"""A teacher's own lesson, in a class."""

import nbformat
import pytest
from playwright.sync_api import expect

from summit_odds.course.new_lesson import new_lesson
from tests.browser import harness
from tests.browser.harness import button
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, Teacher, join

pytestmark = pytest.mark.slow

ORDINARY = """
import ipywidgets as w, plotly.graph_objects as go, numpy as np
from IPython.display import Markdown
print("<b>printed</b>")
handle = display(Markdown("waiting"), display_id=True)
%time import asyncio
handle.update(Markdown(await asyncio.sleep(0.01, "awaited")))
w.interact(lambda sides=6: print("faces:", sides))
display(w.Tab([w.DatePicker(description="Day"), w.Label("x")], titles=["One", "Two"]))
display(Markdown("$y^2$"))
go.Figure(go.Pie(labels=["Red", "Blue"], values=np.array([3, 5]))).show()
go.Figure(go.Scatter(x=np.arange(3), y=np.array([0.5, 1.5, 2.5])))
"""


def own_lesson(folder):
    """The starter, with a picture and ordinary widgets before its prediction."""
    notebook_file = new_lesson("bags", folder)[0]
    (folder / "bag.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    notebook = nbformat.read(notebook_file, 4)
    notebook.cells[0].source += "\n\n![A bag](bag.svg)"
    notebook.cells.insert(1, nbformat.v4.new_code_cell(ORDINARY))
    nbformat.write(notebook, notebook_file)
    return notebook_file


def use_own_lesson(page):
    harness.show_whole(page)
    assert page.get_by_alt_text("A bag").evaluate("image => image.naturalWidth") == 9
    expect(page.get_by_text("<b>printed</b>")).to_be_visible()
    expect(page.locator(".site-cell", has_text="Wall time")).to_contain_text("awaited")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("faces: 7")).to_be_visible()
    expect(page.get_by_text("faces: 6")).to_have_count(0)
    expect(page.get_by_label("Day")).to_be_visible()
    expect(page.locator(".slice")).to_have_count(2)
    for number, value in enumerate(("Blue5", "2.5")):
        chart = page.locator(".so-chart").nth(number)
        chart.get_by_text("Table of the data").click()
        expect(chart.get_by_role("table")).to_contain_text(value)
    page.get_by_label("About 30").check()
    page.get_by_label("Because").fill("three eighths")
    page.keyboard.press("Enter")
    button(page, "Draw 10$").click()
    question = page.locator(".so-question").first
    question.get_by_label("Your answer").fill("62.5%")
    page.keyboard.press("Enter")
    expect(question.locator("mfrac")).to_be_visible()
    expect(page.locator(".so-progress")).to_contain_text("1 of 2")


def test_it_runs_in_a_class_and_an_edit_or_a_fault_shows_on_the_next_load(page, tmp_path):
    notebook = own_lesson(tmp_path / "mine")
    with Class(tmp_path, "--port", 0, "--size", 1, "--lessons", notebook.parent) as server:
        teacher = Teacher(server)
        teacher.act("open", "lessons/bags.ipynb")
        join(page, server.learner_url)
        page.get_by_role("link", name="Bags", exact=True).click()
        harness.wait_ready(page)
        use_own_lesson(page)
        harness.wait_until(lambda: page.wait_for_timeout(1) or "1 solved" in teacher.sees())
        assert (teacher.pooled(), "1 of 1" in teacher.sees()) == (10, True)
        for path in ("teacher/bags-key.html", "voila/render/lessons/bags/questions.toml"):
            assert not page.request.get(server.url + path).ok

        questions = notebook.parent / "bags/questions.toml"
        questions.write_text(questions.read_text().replace("3 red counters", "3 ruby counters"))
        notebook.write_text(notebook.read_text().replace("lesson.reveal(", "lesson.reveel("))
        page.reload()
        expect(page.locator(".so-question").first).to_contain_text("3 ruby counters")
        expect(page.locator(".so-solved")).to_have_count(1)
        expect(page.locator(".site-error")).to_contain_text("bags.ipynb, cell 6, line 1")
        assert "reveel" in server.output
        assert "reveel" not in page.content()

        notebook.write_text(notebook.read_text().replace('predict(\\"reds', 'predict(\\"blues'))
        page.reload()
        expect(page.locator(".site-error")).to_contain_text("cell 3")
        expect(page.get_by_text("Why it works")).to_have_count(0)

        questions.write_text("[oops")
        assert "questions.toml" in teacher.sees()
        page.reload()
        expect(page.get_by_text("Tell your teacher")).to_be_visible()
        check_looks(page)
