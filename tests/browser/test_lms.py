"""From an LMS's frame to a score in its gradebook."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import button
from tests.summit_odds.classroom.lms.campus import connected

pytestmark = pytest.mark.slow


def test_a_lesson_is_picked_opened_from_a_frame_and_answered_and_its_score_goes_back(
    browser, tmp_path
):
    with connected(tmp_path) as (_, campus), harness.watched_page(browser) as page:
        course, frame = campus.course("9B", "Ada King"), page.frame_locator("iframe")
        page.goto(campus.page(course, "t", "pick"))
        button(frame, "Add Why is route 7").click()
        expect(frame.get_by_text("Added")).to_be_visible()

        page.goto(campus.page(course, "ada", 0))
        expect(frame.get_by_text("signed in as Ada King")).to_be_visible()
        page.context.clear_cookies()  # On loopback, a frame is allowed them.
        with page.context.expect_page() as opening:
            button(frame, "Open in a new tab").click()
        lesson = opening.value
        harness.wait_ready(lesson)
        harness.skip_predictions(lesson)
        harness.question(lesson, "total_chance").locator("input").first.fill("1/9")
        lesson.keyboard.press("Enter")
        expect(lesson.locator(".so-solved")).to_have_count(1)
        out_of = course.links[0]["lineItem"]["scoreMaximum"]
        harness.wait_until(lambda: course.mark("ada") == (1, out_of))
