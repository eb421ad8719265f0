"""What the static site and JupyterHub cost."""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import harness, hub, static_site


def run():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        page, folder = harness.launch(playwright).new_context().new_page(), Path(scratch)
        yield "Static site", f"{static_site.export(folder / 'www') / 1e6:.1f} MB", "under 60 MB"
        with static_site.host(folder / "www") as host:
            page.goto(host.url)
            start = time.perf_counter()
            static_site.follow(page, "Can't Stop")
            harness.press(page, "Roll")
            yield "From the link to the first roll", f"{time.perf_counter() - start:.1f} s", ""
            page.goto("about:blank")
        with hub.start(folder) as school:
            page = hub.home_page(page, school, "learner")
            page.get_by_role("link", name="Start lesson 01").click()
            harness.wait_ready(page)
            [kernel] = school.kernels()
            size = sum(process.memory_info().rss for process in (kernel, kernel.parent()))
            yield "JupyterHub: one user's server and lesson kernel", f"{size / 1e6:.0f} MB", ""
