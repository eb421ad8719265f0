"""A school's server as its operator would set it up: behind the manual's Caddyfile, or on a Hub."""

import sys

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import harness, notebook
from tests.browser import hub as hubs
from tests.browser.harness import LESSON, button
from tests.browser.test_every_page import check_looks
from tests.browser.test_progress import answer
from tests.postgres import program
from tests.summit_odds.classroom.pupil import Visit
from tests.summit_odds.classroom.staffroom import PASSWORD, Colleague, School

pytestmark = pytest.mark.slow


def caddy(folder, port, *servers):
    """With a certificate of its own making, and listening on loopback alone."""
    text = (catalogue.ROOT / "docs/examples/Caddyfile").read_text(encoding="utf-8")
    text = text.replace("maths.school.example {", f"https://127.0.0.1:{port} {{\nbind 127.0.0.1")
    text = text.replace("127.0.0.1:8869", " ".join(f"127.0.0.1:{each.port}" for each in servers))
    options = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n"
    (folder / "Caddyfile").write_text(options + text.replace("/health", "/maths/health"))
    homes = {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    running = {"command": [program("caddy")], "address": "certificate obtained", "env": homes}
    return harness.Server("run", "--config", folder / "Caddyfile", **running)


def test_from_the_first_link_to_a_class_with_one_of_two_servers_killed(
    browser, tmp_path, new_database
):
    port = harness.free_port()
    public, options = (
        f"https://127.0.0.1:{port}/maths/",
        ("--database", new_database(), "--proxy", "127.0.0.1"),
    )
    with (
        School(tmp_path / "a", *options, public=public) as first,
        School(tmp_path / "b", *options, public=public) as second,
        caddy(tmp_path, port, first, second),
        harness.watched_page(browser, ignore_https_errors=True) as desk,
        harness.watched_page(browser, ignore_https_errors=True, viewport=harness.NARROW) as phone,
    ):
        desk.goto(f"{public}invite/{first.invitation}")
        desk.get_by_label("The name").fill("Ms Okoro")
        desk.get_by_label("Choose a password").fill(PASSWORD)
        check_looks(desk)
        button(desk, "Start").click()
        button(desk, "Invite a teacher").click()
        expect(desk.get_by_label("Give this link")).to_contain_text(f"{public}invite/")
        check_looks(desk)
        desk.get_by_label("Another class").fill("9B")
        button(desk, "Start it").click()
        desk.get_by_role("link", name="Back to the lesson").click()
        desk.get_by_label("Lesson").select_option(catalogue.lessons()[0].path)

        phone.goto("https://" + desk.locator(".class-address").inner_text())
        button(phone, "I'm new").click()
        phone.get_by_role("link", name="Start", exact=True).click()
        expect(phone.get_by_text("needs to let you in")).to_be_visible()
        button(desk, "Let in").click()
        phone.locator(".site-member").wait_for()
        button(desk, "Send the class").click()
        phone.wait_for_url("**/*.ipynb")
        harness.wait_ready(phone)
        harness.skip_predictions(phone)
        button(phone, "Roll 10$").click()
        expect(desk.locator(".class-pool")).to_have_attribute("data-trials", "10")
        cookies = phone.context.cookies() + desk.context.cookies()
        assert {(each["secure"], each["path"]) for each in cookies} == {(True, "/maths/")}

        # Each keeps one page ready, so the learner's server has had a press.
        used = max(
            (first, second), key=lambda each: max(k.cpu_times().user for k in each.kernels())
        )
        harness.question(phone, "total_chance").get_by_label("Your answer").fill("1/")
        used.process.kill()
        expect(phone.locator(".site-held")).to_have_count(1)
        expect(phone.locator(".site-held")).to_have_count(0)
        expect(harness.question(phone, "total_chance").get_by_label("Your answer")).to_have_value(
            "1/"
        )
        button(phone, "Roll 10$").click()
        expect(desk.locator(".class-pool")).to_have_attribute("data-trials", "20")
        assert "Traceback" not in first.output + second.output


def test_an_idle_page_gives_way_and_its_next_press_counts(page, tmp_path):
    hasty = (
        "import summit_odds.cli, summit_odds.serving.pool as p; p.IDLE = p.IDLE_FOR_RETURNING = 0"
    )
    command = [sys.executable, "-c", f"{hasty}; summit_odds.cli.main()"]
    with School(tmp_path, "--pages", 1, command=command) as server:
        teacher = Colleague(server, "Head", server.invitation)
        own, other = teacher.starts("9B", 2)
        page.goto(teacher.link)
        page.get_by_label("your own").fill(own)
        page.keyboard.press("Enter")
        page.locator(".site-member").wait_for()
        harness.visit(page, server, LESSON)
        harness.skip_predictions(page)
        card = harness.question(page, "total_chance")
        for press, shown in (("Hint", "Hint 1."), ("Check", "Solved")):
            harness.wait_ready(page)
            Visit(teacher.pupil(other), catalogue.lessons()[0].path)
            expect(page.locator(".site-notice")).to_have_count(0)
            card.get_by_label("Your answer").fill("1/9" if press == "Check" else "")
            button(card, press).click()
            expect(card).to_contain_text(shown)
            expect(card).not_to_contain_text("Hint 2.")


def test_a_hubs_groups_are_classes_and_work_in_jupyterlab_reaches_the_teacher(
    browser, page, tmp_path
):
    groups = {"teachers": ["ms"], "9B": ["ms", "ada", "bo"], "9C": ["cy"]}
    with hubs.start(tmp_path, groups) as hub, harness.watched_page(browser) as desk:
        service = f"{hub.url}services/summit-odds/"
        hubs.log_in(desk, f"{service}class/", "ms")
        expect(desk.locator("main")).not_to_contain_text("9C")
        desk.get_by_role("link", name="9B", exact=True).click()
        expect(desk.locator(".class-roll")).to_contain_text("2 joined")
        desk.get_by_label("Lesson").select_option(catalogue.lessons()[0].path)

        home = hubs.home_page(page, hub, "ada")
        button(home, "Open the primer").click()
        home.locator(".jp-Notebook").get_by_role("link", name="Why is route 7").click()
        expect(home.get_by_role("heading", name="Why is route 7")).to_be_visible()
        notebook.start(home)
        button(home, "Roll 10$").click()
        answer(home, "total_chance", "1/9")
        expect(notebook.write(home, "return red / (red + blue)")).to_contain_text("first time")
        expect(desk.locator(".class-pool")).to_have_attribute("data-trials", "10")
        desk.get_by_role("link", name="Marks and homework").click()
        desk.get_by_role("link", name="Work in lessons").click()
        expect(button(desk, "ada, .*question 2: right first time.*self-reported")).to_be_visible()
        expect(desk.locator(".marks-python")).to_contain_text("ada1✓")

        home.goto(service)
        expect(home.locator(".site-member")).to_be_visible()
        assert home.request.get(desk.url).status == 403
        assert home.request.post(f"{service}report", data={"a": "b"}).status == 403
        home.goto(f"{hub.url}hub/logout")
        home.goto(service)
        expect(home.get_by_label("Username")).to_be_visible()
