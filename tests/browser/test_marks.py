import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.harness import button, wait_ready
from tests.browser.test_every_page import check_looks
from tests.browser.test_progress import SAMPLE, answer
from tests.summit_odds.classroom.pupil import Class, Pupil
from tests.summit_odds.classroom.test_class import attempt

pytestmark = pytest.mark.slow


def test_homework_is_set_done_and_marked(page, server, tmp_path):
    page.goto(f"{server.url}teacher/homework.html")
    page.locator("summary").first.click()
    for number in (1, 3):
        page.get_by_role("checkbox").nth(number).check()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("ticked: 2")
    page.goto(page.get_by_label("The link").input_value() + ",01.gone")
    expect(page.locator(".so-question")).to_have_count(2)
    expect(page.get_by_text("no longer has 01.gone")).to_be_visible()
    answer(page, None, "1/9")
    page.reload()
    expect(page.locator(".so-solved")).to_have_count(1)
    button(page, "Export progress").click()
    expect(page.get_by_text("Type your name first")).to_be_visible()
    page.keyboard.type("Ann")
    with page.expect_download() as download:
        button(page, "Export progress").click()
    download.value.save_as(tmp_path / "ann.json")
    (tmp_path / "torn.json").write_text("{")

    page.goto(server.url)
    page.get_by_text("For teachers").click()
    page.get_by_role("link", name="mark handed-in files").click()
    page.locator("input[type=file]").set_input_files([SAMPLE, *tmp_path.glob("*.json")])
    expect(page.get_by_text("torn.json is left out")).to_be_visible()
    button(page, "Zoë <b>, Lesson 01, question 2: right with help").click()
    expect(page.locator(".marks-detail")).to_contain_text("All totals are equally likely")
    check_looks(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Gradebook (.xlsx)").click()
    download.value.save_as(tmp_path / "marks.xlsx")
    _, ann, _ = openpyxl.load_workbook(tmp_path / "marks.xlsx").active.values
    marks = ["right first time (handed in, self-reported)", "not tried"]
    assert [ann[0], *filter(None, ann[10:])] == ["Ann", *marks]


def test_a_classs_grid_opens_a_mark_and_takes_a_file_in_and_out(page, tmp_path):
    with Class(tmp_path, "--port", 0, "--size", 1) as server:
        pupil = Pupil(server)
        pupil.has_done(attempt("1/11"))
        page.goto(server.teacher_url)
        page.get_by_role("link", name="Marks and homework").click()
        button(page, f"{pupil.name}, Lesson 01, question 2: not yet").click()
        expect(page.locator(".marks-detail")).to_contain_text("1/11")
        page.get_by_label("Whose is it?").select_option(label=pupil.name)
        page.locator("input[type=file]").set_input_files(SAMPLE)
        expect(
            button(page, f"{pupil.name}, Lesson 01, question 2: right.*handed in")
        ).to_be_visible()
        check_looks(page)
        page.on("dialog", lambda dialog: dialog.accept())
        button(page, "Take out").click()
        expect(page.locator(".marks-grid .handed-in")).to_have_count(0)


def test_a_homework_link_survives_signing_in(page, tmp_path):
    with Class(tmp_path, "--port", 0, "--size", 1) as server:
        page.goto(server.teacher_url)
        page.goto(f"{server.url}teacher/homework.html")
        page.locator("summary").first.click()
        page.get_by_role("checkbox").nth(1).check()
        link = page.get_by_label("The link").input_value()
        page.context.clear_cookies()
        page.goto(server.url + link.split("/", 3)[3])
        page.goto(server.learner_url)
        page.locator("form:has([name=new])").get_by_role("button").click()
        page.get_by_role("link", name="Start").click()
        assert "homework" in page.url
        wait_ready(page)
        expect(page.locator(".so-question")).to_have_count(1)
        answer(page, None, "1/9")
        expect(page.locator(".so-solved")).to_have_count(1)
        page.goto(server.learner_url)
        assert "homework" not in page.url
