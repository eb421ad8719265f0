"""A section at a time: alone, and at the teacher's pace."""

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import harness
from tests.browser.harness import LESSON, button, wait_ready
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, Pupil, Teacher

pytestmark = pytest.mark.slow


def step(page):
    return page.locator(".site-outline [aria-current=step]")


def test_alone_a_learner_moves_freely_keeps_their_place_and_prints_it_all(page, server):
    harness.visit(page, server, LESSON)
    expect(button(page, "Lock it in")).to_be_hidden()
    button(page, "Next: Predict").click()
    expect(button(page, "Next")).to_be_hidden()
    assert "Check yourself" not in page.content()
    button(page, "Skip").click()
    button(page, r"\d+ Check yourself").click()
    page.reload()
    wait_ready(page)
    expect(step(page)).to_contain_text("Check yourself")
    expect(page.locator(".so-question").first).to_be_visible()
    expect(page.locator("h1")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_be_visible()


def test_a_class_at_the_teachers_pace_through_a_restart(browser, page, tmp_path):
    lesson, frames = catalogue.lessons()[0], []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    with harness.watched_page(browser) as teacher:
        with Class(tmp_path, "--port", harness.free_port(), "--size", 1) as server:
            teacher.goto(server.teacher_url)
            teacher.get_by_label("Lesson").select_option(lesson.path)
            button(teacher, "Open up to Start").click()
            expect(button(teacher, "Bring everyone")).to_be_visible()
            cookies = Pupil(server).http.cookies.items()
            page.context.add_cookies(
                [{"name": n, "value": v, "url": server.url} for n, v in cookies]
            )
            harness.visit(page, server, LESSON)
            expect(page.locator(".site-turn")).to_contain_text("Your teacher will open")
            assert "Lock it in" not in str(frames)
            assert "One race can go any way" not in str(frames) + page.content()

            button(teacher, "Open up to Count").click()
            button(page, "Next: Predict").click()
            expect(teacher.locator(".class-roll")).to_contain_text("At “Predict”")
            expect(button(page, "Skip")).to_be_hidden()
            page.get_by_label("About the same").check()
            page.get_by_label("Because").fill("<i>fair</i> dice")
            page.keyboard.press("Enter")
            button(page, "Next: Try it").click()
            button(page, "Roll 10$").click()
            expect(page.get_by_label("Show the exact")).to_be_hidden()
            expect(teacher.locator(".class-pool .bar").first).to_be_attached()
            expect(teacher.locator(".class-pool .mark")).to_have_count(0)

            projector = teacher.context.new_page()
            projector.goto(f"{teacher.url}projector")
            button(teacher, "Show the votes").click()
            page.goto(server.url)
            button(projector, "Vote again").click()
            page.get_by_role("radiogroup", name="Your new vote").get_by_label("twice").first.check()
            button(page, "Send my vote").click()
            expect(projector.locator(".so-big")).to_have_text("1 of 1")
            button(projector, "Show both votes").click()
            expect(projector.locator(".class-options i")).to_have_count(2)
            assert not any(text in projector.content() for text in ("fair&lt;", "✓", "Answer:"))
            button(projector, "Vote again").click()
            page.get_by_role("radiogroup", name="Your new vote").get_by_label("About the").check()
            button(page, "Send my vote").click()
            button(projector, "Show the votes").click()
            expect(projector.locator(".class-options i")).to_have_count(3)
            teacher.get_by_text("Their reasons").click()
            button(teacher, "Pick").click()
            expect(projector.locator("blockquote")).to_contain_text("<i>fair</i> dice")
            button(teacher, "Pause every").click()
            expect(page.get_by_role("dialog", name="Paused")).to_be_visible()

        with Class(tmp_path, "--size", 1) as server:
            page.reload()
            wait_ready(page)
            for _ in range(2):
                page.keyboard.press("Escape")
            expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
            button(teacher, "Paused").click()
            button(teacher, "Bring everyone").click()
            expect(step(page)).to_contain_text("Count")
            expect(page.get_by_text("Your teacher will show the answer")).to_be_visible()
            button(teacher, "Open up to Start").click()
            button(projector, "Show the answer").click()
            expect(page.get_by_text("The answer:")).to_be_visible()
            for screen in (projector, teacher):
                check_looks(screen)
            assert "error" in Teacher(server).act("hold", "no such section")
            teacher.get_by_label("Send everyone to a game").select_option(label="Can't Stop")
            expect(page.locator(".so-table")).to_be_visible()
            assert "Traceback" not in server.output
