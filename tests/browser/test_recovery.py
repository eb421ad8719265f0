"""A dead kernel, a restarted server and a lost link, with no reload by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import LESSON, button, visit, wait_ready
from tests.browser.link import Link

pytestmark = pytest.mark.slow


def begin_work(page, server):
    visit(page, server, LESSON)
    harness.skip_predictions(page)
    button(page, "Roll 10$").click()
    expect(rolls(page)).to_contain_text("After 10 rolls")
    harness.question(page, "two_totals").get_by_label("They are equally likely").check()
    answer(page).fill("4/3")
    page.evaluate("window.wasNeverReloaded = true")


def rolls(page):
    return page.locator("figcaption").first


def answer(page):
    return harness.question(page, "total_chance").get_by_label("Your answer")


def carry_on(page, trials):
    expect(page.locator(".site-held")).to_have_count(0)
    wait_ready(page)
    assert page.evaluate("window.wasNeverReloaded")
    expect(rolls(page)).to_contain_text(f"After {trials} rolls")
    expect(page.get_by_label("They are equally likely")).to_be_checked()
    answer(page).press("End")
    page.keyboard.type("6\n")
    expect(harness.question(page, "total_chance")).to_contain_text("Solved")


def test_a_killed_kernel_and_then_a_restarted_server(page):
    port = harness.free_port()
    with harness.Server("--port", port, "--no-browser") as server:
        begin_work(page, server)
        [kernel] = server.kernels()
        kernel.suspend()
        button(page, "Roll 10$").click()
        kernel.kill()
        expect(page.get_by_role("alert")).to_contain_text("last press did not get through")
        expect(answer(page)).to_have_value("4/3")
        server.process.kill()
    expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    assert answer(page).evaluate("box => !!box.closest('[inert]')")
    with harness.Server("--port", port, "--no-browser"):
        carry_on(page, 10)


@pytest.mark.parametrize("way", ["up", "down"])
def test_a_press_made_as_the_link_goes_counts_exactly_once(page, server, way):
    with Link(server.url) as link:
        begin_work(page, link)
        wait_ready(page)
        link.cut(way)
        button(page, "Roll 10$").click()
        expect(page.get_by_role("alert")).to_contain_text("connection was lost")
        link.mend()
        carry_on(page, 20)
        page.reload()
        expect(rolls(page)).to_contain_text("After 20 rolls")


def test_typed_text_survives_a_reload(page, server):
    begin_work(page, server)
    page.reload()
    expect(answer(page)).to_have_value("4/3")


def test_leaving_a_box_because_the_page_is_held_is_no_lost_press(page):
    command = "--port", harness.free_port(), "--no-browser"
    with harness.Server(*command) as server:
        visit(page, server, "distributions")
        page.get_by_role("textbox", name="Mean").first.fill("7")
        server.process.kill()
    expect(page.locator("html.site-held[data-so-busy]")).to_be_attached()
    with harness.Server(*command):
        wait_ready(page)
        expect(page.get_by_role("slider", name="Mean").first).to_have_value("7")
        assert page.get_by_text("last press did not").count() == 0
