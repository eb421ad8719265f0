import pytest
from playwright.sync_api import expect

from tests.browser import faults, notebook
from tests.browser import hub as hubs
from tests.browser.harness import button, press, skip_predictions, wait_ready
from tests.browser.test_progress import answer


@pytest.mark.slow
def test_two_users_of_one_browser_keep_their_progress_apart(page, tmp_path):
    with hubs.start(tmp_path) as hub:
        first = hubs.home_page(page, hub, "first")
        expect(first).to_have_url(f"{hub.url}user/first/summit-odds/")
        faults.inject_all(page.context)
        first.get_by_role("link", name="Why is route 7").click()
        wait_ready(first)
        for kernel in hub.kernels():
            kernel.kill()
        expect(first.locator(".site-held")).to_have_count(1)
        expect(first.locator(".site-held")).to_have_count(0)
        skip_predictions(first)
        answer(first, "total_chance", "1/9")
        first.get_by_role("link", name="Summit Odds").click()
        expect(first.locator("[data-lesson='01']")).to_contain_text("1 of 10")

        second = hubs.home_page(page, hub, "second")
        expect(second.locator("[data-lesson='01']")).to_have_text("Not started")
        second.get_by_role("link", name="Play Can't Stop").click()
        wait_ready(second)
        press(second, "Roll")
        expect(button(second, "Climb")).to_be_visible()
        second.get_by_role("link", name="Summit Odds").click()
        button(second, "Open the primer").click()
        expect(second.locator(".jp-DirListing")).to_contain_text("01-why-is-route-7")
        second.locator(".jp-Notebook").get_by_role("link", name="Why is route 7").click()
        expect(second.get_by_role("heading", name="Why is route 7")).to_be_visible()
        notebook.start(second)
        expect(notebook.write(second, "return red / (red + blue)")).to_contain_text("first time")
        second.goto(f"{hub.url}user/second/summit-odds/")
        expect(second.locator("[data-lesson='01']")).to_contain_text("Python: 1 of 3")
        second.goto("about:blank")
        assert not (tmp_path / "first/summit-odds-lessons").exists()
