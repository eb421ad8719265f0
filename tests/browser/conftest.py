import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import harness


@pytest.fixture(scope="module")
def browser():
    # Per module: Playwright keeps an event loop running, which nbval's kernels can't share.
    if not harness.find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(harness.NO_BROWSER)
    with sync_playwright() as playwright:
        yield harness.launch(playwright)


@pytest.fixture(scope="session")
def server():
    with harness.course_server() as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture
def page(browser):
    with harness.watched_page(browser) as watched:
        yield watched
