import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.harness import button, wait_ready, watched_page
from tests.browser.phone import PHONE
from tests.browser.test_every_page import check_looks
from tests.browser.test_progress import SAMPLE, answer
from tests.summit_odds.classroom.pupil import Class, Pupil, Teacher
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
        Teacher(server).enrols([f"Learner {n}" for n in range(30)])
        expect(page.get_by_text("31 joined")).to_be_visible()
        expect(page.get_by_role("link", name="Marks and homework")).to_be_in_viewport()
        page.get_by_role("link", name="Marks and homework").click()
        page.locator("input[type=file]").set_input_files([SAMPLE, __file__])
        expect(page.get_by_text("test_marks.py was not brought in")).to_be_visible()
        page.get_by_label("Whose is").select_option(label=pupil.name)
        button(page, "Confirm whose").click()
        expect(button(page, "Take out")).to_be_visible()
        page.get_by_role("link", name="Work in lessons").click()
        button(page, f"{pupil.name}, Lesson 01, question 2: right.*handed in").click()
        expect(page.locator(".marks-detail")).to_contain_text("1/11")
        check_looks(page)
        page.get_by_role("link", name="Assignments").click()
        page.on("dialog", lambda dialog: dialog.accept())
        button(page, "Take out").click()
        expect(button(page, "Take out")).to_have_count(0)
        page.get_by_role("link", name="Work in lessons").click()
        expect(button(page, f"{pupil.name}, Lesson 01, question 2: not yet")).to_be_visible()


def test_a_test_is_set_sat_on_a_phone_released_and_marked(browser, page, tmp_path):
    with (
        Class(tmp_path, "--port", 0, "--size", 1) as server,
        watched_page(browser, viewport=PHONE, color_scheme="dark") as phone,
    ):
        page.goto(server.teacher_url)
        page.goto(f"{server.url}teacher/homework.html")
        page.locator(".set-lesson summary").first.click()
        page.locator("[value$=total_chance]").check()
        page.get_by_label("No verdicts").check()
        button(page, "Preview").click()
        expect(page.get_by_text("one of 3 versions")).to_be_in_viewport()
        check_looks(page)
        button(page, "Set it").click()
        link = page.get_by_role("link", name="Try it yourself").get_attribute("href")

        phone.goto(server.url + link[1:])  # The link outlasts signing in.
        phone.goto(server.learner_url)
        button(phone, "I'm new").click()
        phone.get_by_role("link", name="Start").click()
        wait_ready(phone)
        answer(phone, None, "1/11")
        phone.get_by_role("link", name="Back to the home page").click()
        expect(phone.locator(".due")).to_contain_text("Your teacher will release the results")
        phone.locator(".due a").click()
        expect(phone.get_by_label("Your answer")).to_have_value("1/11")

        expect(page.locator(".marks-missed")).to_contain_text("1 × All totals are equally likely")
        page.locator(".marks-who").click()
        page.get_by_label("Your mark").fill("0.5")
        page.get_by_label("A comment").fill("Count the pairs")
        button(page, "Save the mark").click()
        expect(page.locator(".book-score")).to_have_text("0.5/1 50%")
        check_looks(page)
        page.on("dialog", lambda dialog: dialog.accept())
        button(page, "Release the results").click()
        expect(phone.locator(".so-solution")).to_be_visible()
        expect(phone.get_by_text("Count the pairs", exact=True)).to_be_visible()
        check_looks(phone)
        button(page, "Set each a follow-up").click()
        expect(page.get_by_role("heading", name="Follow-up: Why is route 7")).to_be_visible()
        phone.goto(server.url)
        expect(phone.locator(".due-item").first).to_contain_text("0 of 2 answered")
        check_looks(phone)
