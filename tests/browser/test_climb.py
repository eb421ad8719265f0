"""A whole class climb, on the teacher's page, the projector and three learners' browsers."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import button
from tests.browser.link import Link
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, join

BUST = "1111"
NOTE_RELEASE = """picture => new MutationObserver(() => {
  if (!picture.inert) window.released ??= picture.textContent;
}).observe(picture, { attributeFilter: ["inert"] })"""


def roll(front, dice):
    activity = front.locator(".together-activity")
    step = activity.get_attribute("data-step")
    expect(button(front, "Roll")).to_be_enabled()
    front.get_by_label("Real dice").fill(dice)
    button(front, "Roll").dblclick(delay=50)
    expect(activity).to_have_attribute("data-step", str(int(step) + 1))


def says(page, text):
    expect(page.locator(".climb:visible")).to_contain_text(text)


def stop(page, steps):
    button(page, f"Stop and bank {steps} step").click()
    says(page, "banked")


@pytest.mark.slow
def test_a_whole_climb_through_a_lost_link_a_reload_and_a_killed_server(browser, tmp_path):
    with ExitStack() as stack:
        teacher, ada, bo, cy = (
            stack.enter_context(harness.watched_page(browser, viewport=size))
            for size in (harness.WIDE, harness.NARROW, harness.WIDE, harness.NARROW)
        )
        server = stack.enter_context(Class(tmp_path, "--port", harness.free_port(), "--size", 1))
        link = stack.enter_context(Link(server.url))
        teacher.goto(server.teacher_url)
        for page, origin in ((ada, server.url), (bo, server.url), (cy, link.url)):
            join(page, server.learner_url.replace(server.url, origin))
        projector = teacher.context.new_page()
        projector.goto(f"{teacher.url}projector")
        button(teacher, "Start a class climb").click()
        says(projector, "3 at the foot")

        roll(teacher, "3434")
        stop(ada, 2)
        says(projector, "3 of 3 still climbing")
        roll(projector, "3434")
        says(projector, "2 of 3 still climbing")
        says(cy, "4 steps to lose")
        check_looks(projector)
        link.cut()
        roll(projector, BUST)
        says(bo, "You lost 4 steps")
        expect(cy.get_by_role("alert").filter(has_text="link to the class is down")).to_be_visible()
        says(projector, "1 fell")
        cy.locator(".together-picture").evaluate(NOTE_RELEASE)
        link.mend()
        says(cy, "Your link dropped")
        assert "Your link dropped" in cy.evaluate("released"), "An old picture could be pressed."

        button(projector, "Next round").click()
        says(projector, "Round 2")
        roll(projector, "1414")
        says(cy, "2 steps to lose")
        link.cut()
        button(cy, "Stop").click()
        expect(button(cy, "Stop")).to_have_accessible_name("Stop Sending…")
        link.mend()
        says(cy, "2 steps banked")
        bo.reload()
        says(bo, "2 steps to lose")
        server.process.kill()
        server.process.wait()
        expect(projector.locator(".together-picture")).to_have_attribute("inert", "")
        server = stack.enter_context(Class(tmp_path, "--size", 1))
        for page in (projector, ada, bo):
            expect(page.locator(".together-picture")).not_to_have_attribute("inert", "")
        roll(projector, "1414")
        says(projector, "2 of 3 still climbing")
        button(projector, "Pause").click()
        expect(ada.get_by_role("dialog", name="Paused")).to_be_visible()
        button(teacher, "Paused").click()
        for page in (ada, bo):
            stop(page, 4)

        for number, dice in ((3, BUST), (4, BUST), (5, "1166")):
            button(projector, "Next round").click()
            says(projector, f"Round {number}")
            roll(projector, dice)
        check_looks(bo)
        stop(ada, 2)
        roll(projector, "3333")
        says(ada, "8 steps in all, place 1 of 3")
        says(ada, "You win!")
        button(projector, "Show the maths").click()
        says(projector, "4 too early, 1 just right and 0 too late")
        says(cy, "Your link dropped at 4 steps, which was no choice")
        for page in (ada, teacher):
            check_looks(page)
        button(teacher, "Put it away").click()
        expect(ada.locator(".together-stage")).to_be_hidden()
        expect(projector.locator(".class-welcome")).to_be_visible()
        assert "Traceback" not in server.output
