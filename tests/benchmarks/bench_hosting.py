"""What the static site and JupyterHub cost. It needs the git history."""

import io
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from summit_odds.course import catalogue
from tests.browser import harness, hub, static_site
from tests.browser.link import Link

BEFORE, ROUNDS = "d093bda", 3
LINKS = {"loopback": {}, "20 Mbit/s, 40 ms": {"bits": 20_000_000, "round_trip": 0.04}}


def earlier_project(folder):
    archive = subprocess.check_output(["git", "archive", BEFORE], cwd=catalogue.ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def first_roll(page, link):
    """Seconds from opening Can't Stop's address until Roll is answered, and megabytes by then."""
    link.received, start = 0, time.perf_counter()
    page.goto(f"{link.url}{static_site.SUB_PATH}/widgets/dashboards/cant-stop.html")
    page.wait_for_selector("html[data-so-ready]", state="attached")
    harness.press(page, "Roll")
    result = time.perf_counter() - start, link.received / 1e6
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    return result


def two_visits(chromium, host, speed):
    with tempfile.TemporaryDirectory() as folder, Link(host.url, **speed) as link:
        visits = []
        for _ in range(2):
            with static_site.profile(chromium, folder) as page:
                visits += first_roll(page, link)
        return visits


def compare(chromium, old, new, name, rounds=ROUNDS):
    """Medians of visits made in turn, to a host that compresses nothing."""
    with static_site.host(old, ()) as before, static_site.host(new, ()) as after:
        runs = [
            [two_visits(chromium, host, LINKS[name]) for host in (before, after)]
            for _ in range(rounds)
        ]
    was, now = ([*map(median, zip(*side, strict=True))] for side in zip(*runs, strict=True))
    rows = [("First visit", "s", "half"), ("First visit", "MB", "at most 20 MB")]
    rows += [("Second visit", "s", ""), ("Second visit", "MB", "almost nothing")]
    for (visit, unit, target), a, b in zip(rows, now, was, strict=True):
        yield f"{visit} to the first roll, {name}", f"{a:.2f} {unit} against {b:.2f}", target


def run():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield "Static site", f"{static_site.export(folder / 'new') / 1e6:.1f} MB", "under 60 MB"
        static_site.export(folder / "old", project=earlier_project(folder / "project"))
        for name in LINKS:
            yield from compare(playwright.chromium, folder / "old", folder / "new", name)
        page = harness.launch(playwright).new_context().new_page()
        with hub.start(folder) as school:
            page = hub.home_page(page, school, "learner")
            page.locator(f"a[href*='{harness.LESSON}']").first.dispatch_event("click")
            harness.wait_ready(page)
            [kernel] = school.kernels()
            size = sum(process.memory_info().rss for process in (kernel, kernel.parent()))
            yield "JupyterHub: one user's server and lesson kernel", f"{size / 1e6:.0f} MB", ""
