"""The workshop in a real browser: on a phone, by keyboard, by link and in a class."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import button
from tests.summit_odds.classroom.pupil import Class, join

pytestmark = pytest.mark.slow
PHONE = {"width": 390, "height": 740}


def type_in(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def check_looks(page):
    assert harness.overflow(page) <= 0
    assert not harness.accessibility_faults(page)


def test_three_sweets_all_different_on_a_phone_then_a_link_and_a_reload(browser, server):
    with harness.watched_page(browser, viewport=PHONE) as page:
        harness.visit(page, server, "workshop")
        button(page, "Bag").click()
        button(page, "Add another kind").click()
        type_in(page, "How many in the go", "3")
        type_in(page, "The number to compare with", "3")
        expect(button(page, "Run 1$")).to_be_in_viewport(ratio=1)
        button(page, "Exact").click()
        button(page, "Show the exact answer").click()
        answer, then = page.locator(".ws-answer.exact"), page.get_by_label("What happens to each")
        expect(answer).to_contain_text("1/4 = 25%")
        check_looks(page)

        then.focus()
        then.select_option("back")
        expect(answer).to_contain_text("9/50")
        expect(then).to_be_focused()
        page.keyboard.press("Control+z")
        expect(answer).to_contain_text("1/4")
        expect(then).to_have_value("out")
        type_in(page, "How many in the go", "lots")
        expect(page.locator(".ws-sentences")).to_contain_text("Type a number")
        count = page.get_by_label("How many in the go")
        expect(count).to_have_value("3")

        button(page, "Share").click()
        link = page.get_by_label("This link holds").input_value()
        type_in(page, "How many in the go", "4")
        expect(answer).not_to_contain_text("1/4")
        page.goto(link)
        expect(count).to_have_value("3")
        type_in(page, "How many in the go", "5")
        expect(page.get_by_label("The model's name")).to_have_value("My model 2")
        page.reload()
        expect(count).to_have_value("5")

        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 2})
        for name in ("Run 1$", "‹ Models", "Collect them all", "Skip"):
            button(page, name).click()
        type_in(page, "The highest number", "200")
        button(page, "Run 100,000").click()
        button(page, "Stop").click()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        expect(page.locator(".ws-answer")).to_contain_text("The mean of")


def test_a_lessons_dice_open_in_the_workshop(page, server):
    harness.visit(page, server, harness.LESSON)
    harness.skip_predictions(page)
    page.get_by_role("link", name="What if…?").first.click()
    expect(page.get_by_label("The model's name")).to_have_value("2 dice")
    type_in(page, "The number of sides", "8")
    button(page, "Table").click()
    expect(page.locator(".ws-grid")).to_contain_text("1/64")
    check_looks(page)


def test_the_teacher_sends_a_mystery_and_the_class_pools_its_trials(browser, tmp_path):
    with (
        Class(tmp_path, "--size", 1) as server,
        harness.watched_page(browser) as teacher,
        harness.watched_page(browser, viewport=PHONE) as ada,
    ):
        heard = []
        ada.on("websocket", lambda link: link.on("framereceived", lambda said: heard.append(said)))
        join(ada, server.learner_url)
        teacher.goto(server.teacher_url)
        harness.visit(teacher, server, "workshop")
        button(teacher, "Bag").click()
        type_in(teacher, "How many red", "7411")
        expect(button(teacher, "Undo")).to_be_enabled()
        button(teacher, "Share").click()
        expect(teacher.get_by_label("This link holds")).to_be_visible()
        teacher.goto(server.teacher_url)
        button(teacher, "Send an experiment").click()
        button(teacher, "Send it as a mystery").click()
        button(ada, "Class experiment").click()
        button(ada, "Run 10$").click()
        for page in (teacher, ada):
            expect(page.locator(".pooled")).to_contain_text("of 10 trials")
            check_looks(page)
        assert "is a mystery" in str(heard)
        assert "7411 red" not in str(heard)
        button(teacher, "Reveal the mystery").click()
        expect(ada.locator(".pooled")).to_contain_text("7411 red")
        assert "Traceback" not in server.output
