import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import harness
from tests.browser.harness import button
from tests.browser.test_every_page import check_looks
from tests.summit_odds.classroom.pupil import Class, Teacher, join

pytestmark = pytest.mark.slow


def sign_in(page, code):
    page.get_by_label("your own").fill(code.lower())
    page.keyboard.press("Enter")
    return page.locator(".site-member").inner_text()


def test_a_restart_swapped_computers_and_two_classes_in_one_room(browser, page, tmp_path):
    left = page
    with harness.watched_page(browser) as right, harness.watched_page(browser) as desk:
        desk.on("dialog", lambda dialog: dialog.accept())
        with Class(tmp_path, "--port", harness.free_port(), "--size", 1) as server:
            teacher = Teacher(server)
            teacher.act("open", catalogue.lessons()[0].path)
            ann_code, bo_code = join(left, server.learner_url), join(right, server.learner_url)
            ann, bo = (each.locator(".site-member").inner_text() for each in (left, right))
            harness.visit(left, server, "cant-stop")
            harness.press(left, "Roll")
            climbs = left.locator("[data-preview]").all_inner_texts()
            teacher.act("locked", True)
            for each in (left, right):
                each.goto("about:blank")

        with Class(tmp_path, "--size", 1) as server:
            for each, earlier in ((left, ann), (right, bo)):
                each.goto(server.learner_url)
                expect(each.get_by_role("dialog")).to_contain_text(f"Are you {earlier}?")
                button(each, "No, hand over").click()
                expect(button(each, "The class is locked")).to_be_disabled()
            check_looks(left)
            assert (sign_in(left, bo_code), sign_in(right, ann_code)) == (bo, ann)
            harness.visit(right, server, "cant-stop")
            assert right.locator("[data-preview]").all_inner_texts() == climbs != []

            desk.goto(server.teacher_url)
            button(desk, f"Remove {ann}").click()
            expect(right.get_by_text(f"removed {ann}")).to_be_visible()
            desk.get_by_role("link", name="People", exact=True).click()
            button(desk, f"Bring back {ann}").click()
            expect(right.locator(".so-table")).to_be_visible()

            desk.get_by_role("link", name="Classes and backups").click()
            desk.get_by_label("Another class").fill("9B")
            button(desk, "Start it").click()
            expect(desk.get_by_role("heading", level=1)).to_have_text("9B")
            desk.get_by_label("Paste the names").fill("Lee\tSam\nLee\tSam\nMs\tHale")
            button(desk, "Read the names").click()
            expect(desk.locator("#preview")).to_contain_text("Are these the right columns?")
            desk.get_by_label("Ms Hale").click()
            expect(desk.locator("#preview")).to_contain_text("2 learners found")
            desk.get_by_label("Column 1").select_option(label="Surname")
            desk.get_by_label("Column 2").select_option(label="First name")
            expect(desk.get_by_label("Sam Lee")).to_have_count(2)
            check_looks(desk)
            button(desk, "Add them").click()
            expect(desk.get_by_label("Real name of")).to_have_count(2)
            check_looks(desk)
            left.goto(desk.url.replace("/class/", "/join/").removesuffix("/people"))
            sign_in(left, desk.locator(".personal-code").first.inner_text())
            assert "Sam Lee" not in left.content()
            left.goto(server.learner_url)
            expect(left.get_by_text("Who is here?")).to_be_visible()

            desk.get_by_role("link", name="Back to the lesson").click()
            button(desk, "Delete 9B").click()
            expect(desk.get_by_text("You deleted “9B”, with 2 learners")).to_be_visible()
            check_looks(desk)
            button(desk, "Bring back 9B").click()
            desk.get_by_role("link", name="My class", exact=True).click()
            harness.press(right, "Climb")
            button(desk, "Sign everyone out").click()
            expect(right.get_by_text("Join the class").last).to_be_visible()
            assert "Traceback" not in server.output
