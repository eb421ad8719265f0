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
def shared_server(tmp_path_factory):
    data = {"SUMMIT_ODDS_DATA": str(tmp_path_factory.mktemp("data"))}
    with harness.course_server(env=data) as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture
def server(shared_server):
    """With an empty record."""
    harness.record_of(shared_server, dict.fromkeys(harness.record_of(shared_server)))
    return shared_server


@pytest.fixture
def page(browser):
    with harness.watched_page(browser) as watched:
        yield watched
