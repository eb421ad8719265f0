import pytest
from playwright.sync_api import expect

from tests.browser.harness import button, wait_ready, wait_until
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, Teacher, join


def answer_all(page, place):
    groups = page.get_by_role("radiogroup")
    expect(groups).to_have_count(24)
    groups.evaluate_all(
        "(all, n) => all.forEach(g => g.querySelectorAll('input')[n].click())", place
    )
    expect(button(page, "Finish")).to_be_enabled()


@pytest.mark.slow
def test_a_learner_takes_both_forms_and_the_teacher_sees_what_moved(page, tmp_path):
    with Class(tmp_path, "--port", 0, "--size", 1) as server:
        teacher = Teacher(server)
        join(page, server.learner_url)
        page.get_by_role("link", name="Check-up").click()
        wait_ready(page)
        button(page, "Start “Before”").click()
        expect(page.get_by_text("You are taking “Before”")).to_be_focused()
        answer_all(page, 0)
        page.reload()
        expect(page.get_by_role("radio", checked=True)).to_have_count(24)
        button(page, "Finish").click()
        expect(page.get_by_text("You have finished “Before”")).to_be_in_viewport()
        button(page, "I have done the lessons").click()
        expect(page.get_by_text("After · question 1 of")).to_be_visible()
        answer_all(page, 1)
        button(page, "Finish").click()
        expect(page.get_by_text("Your results")).to_be_in_viewport()
        check_looks(page)
        wait_until(lambda: "of the 1 with both forms" in teacher.sees("marks?choose=check-up"), 20)
        teacher.act("open", "lessons/check-up.ipynb")
        assert "Before: finished · After: finished" in teacher.sees()
