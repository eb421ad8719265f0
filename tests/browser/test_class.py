import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import faults, harness
from tests.browser.harness import button
from tests.browser.link import Link
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, Teacher, join

pytestmark = pytest.mark.slow

LATE_HAND_OVER = """() => {
  const { fetch } = window, later = (answer) => new Promise((go) => setTimeout(go, 2500, answer));
  window.fetch = (to, how) => fetch(to, how).then(`${to}`.includes("handover") ? later : null);
}"""


def test_a_first_class_with_a_restart_in_the_middle(browser, page, tmp_path):
    for fault in (faults.BUSY_TABLET, faults.SAFARI_16):
        page.add_init_script(fault)
    with harness.watched_page(browser) as teacher:
        with Class(tmp_path, "--port", harness.free_port(), "--size", 1) as server:
            teacher.goto(server.teacher_url)
            expect(teacher).to_have_url(f"{server.url}class/{server.learner_url[-6:]}/")
            assert teacher.get_by_alt_text("QR code").evaluate("image => image.complete")
            page.goto(server.url)
            page.get_by_label("Class code").fill(server.learner_url[-6:].lower())
            page.keyboard.press("Enter")
            button(page, "I'm new").click()
            page.get_by_role("link", name="Start", exact=True).click()
            name = page.locator(".site-member").inner_text()

            teacher.get_by_label("Lesson").select_option(catalogue.lessons()[0].path)
            button(teacher, "Send the class").click()
            page.wait_for_url("**/*.ipynb")
            harness.wait_ready(page)
            harness.show_whole(page)
            page.get_by_label("About the same").check()
            page.get_by_label("Because").fill("<i>fair</i> dice")
            page.keyboard.press("Enter")
            button(page, "Roll 10$").click()
            expect(teacher.locator(".class-pool")).to_have_attribute("data-trials", "10")
            button(teacher, "Show the votes").click()
            expect(teacher.locator(".class-guesses")).to_contain_text("<i>fair</i> dice")

            page.reload()
            harness.wait_ready(page)
            button(page, "Roll 10$").click()
            expect(page.locator("figcaption").first).to_contain_text("After 20 rolls")
            server.process.kill()
            server.process.wait()
            expect(page.locator(".site-held")).to_have_count(1)
            expect(page.locator(".site-member")).to_have_text(f"{name} (offline)")

        with Class(tmp_path, "--size", 1):
            # The page starts again by itself.
            expect(page.locator(".site-held")).to_have_count(0)
            harness.wait_ready(page)
            button(page, "Roll 10$").click()
            expect(teacher.locator(".class-pool")).to_have_attribute("data-trials", "30")
            teacher.get_by_text("Add a tally").click()
            teacher.get_by_label("7", exact=True).fill("5")
            button(teacher, "Add the tally").click()
            expect(teacher.locator(".class-pool")).to_have_attribute("data-trials", "35")
            expect(teacher.locator(".class-roll")).to_contain_text(name)
            check_looks(teacher)

            # The link learns of the sign-out before the page hears where to go.
            page.evaluate(LATE_HAND_OVER)
            button(page, "Hand over").click()
            button(page, "No, hand over").click()
            button(page, "I'm new").click()
            page.get_by_role("link", name="Start", exact=True).click()
            expect(teacher.locator(".class-roll")).to_contain_text("2 joined")
            page.goto(server.url)
            expect(page.locator("[data-lesson='01']")).to_have_text("Not started")


def test_an_answer_given_as_a_long_cut_begins_reaches_the_teacher(page, tmp_path):
    faults.inject_all(page.context)
    with Class(tmp_path, "--port", 0, "--size", 1) as server, Link(server.url) as link:
        teacher = Teacher(server)
        teacher.act("open", catalogue.lessons()[0].path)
        join(page, server.learner_url.replace(server.url, link.url))
        harness.visit(page, link, harness.LESSON)
        harness.skip_predictions(page)
        link.cut()
        button(page, "Roll 10$").click()
        harness.question(page, "total_chance").locator("input").first.fill("1/9")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("controls will wait")
        page.wait_for_timeout(15_000)  # The page gives up on its socket, and on the next one too.
        link.mend()
        expect(page.locator(".so-solved")).to_have_count(1)
        harness.wait_until(lambda: page.wait_for_timeout(1) or "1 solved" in teacher.sees())
        assert teacher.pooled() == 10
