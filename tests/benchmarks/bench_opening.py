"""How soon a lesson opens on our server, and in plain Voila in the same run."""

import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import requests
from playwright.sync_api import sync_playwright

from summit_odds.course import catalogue
from tests.benchmarks.bench_class import memory
from tests.browser import harness
from tests.browser.link import Link
from tests.browser.voila import COURSE, voila_server
from tests.summit_odds.classroom.pupil import Class, Pupil, Teacher, Visit, join

FIRST, LESSON = catalogue.lessons()[0], catalogue.lessons()[3]
LEARNERS, LONG = 30, 300_000


def timed(page, go):
    """Seconds until the title can be read, and until a press of the first button is answered."""

    def shown(selector, text):
        # Looks at each frame. A locator's looks grow half a second apart.
        find = "([s, t]) => [...document.querySelectorAll(s)].find(e => e.innerText.includes(t))"
        return page.wait_for_function(find, arg=[selector, text], timeout=LONG).as_element()

    start = time.perf_counter()
    go()
    shown("h1", LESSON.title)
    text = time.perf_counter() - start
    shown("html[data-so-ready] button", "Roll 20").click()
    shown("main", "Where are the guides?")
    return text, time.perf_counter() - start


def forget(page, server):
    """Leave the page, and erase the record wherever it is kept."""
    is_ours = page.evaluate("localStorage.clear(), Boolean(window.summitOddsRecord)")
    page.goto("about:blank")
    if is_ours:
        harness.record_of(server, dict.fromkeys(harness.record_of(server)))


def from_home(page, server):
    page.goto(server.url)
    page.get_by_text("All the lessons").click()
    page.wait_for_timeout(5000)
    seconds = timed(page, page.get_by_role("link", name=LESSON.title).first.click)[1]
    forget(page, server)
    return seconds


def on_a_poor_link(browser, server):
    page = browser.new_page(viewport=harness.WIDE)
    with Link(server.url, bits=1_000_000, round_trip=0.2) as link:
        results = []
        for _ in ("empty", "full"):
            time.sleep(5)
            address = harness.address(link, LESSON.name)
            results.append(timed(page, lambda: page.goto(address, wait_until="commit")))  # noqa: B023
            page.wait_for_load_state("networkidle", timeout=LONG)
            forget(page, server)
    page.close()
    return results[0][0], results[0][1], results[1][1]


def together(page, server, moves):
    """The slowest of a real browser and the scripted learners, and the peak of memory."""
    peak, done, start = [0], threading.Event(), time.perf_counter()

    def watch():
        while not done.wait(1):
            peak.append(memory(server))

    def move(go):
        go()
        return time.perf_counter() - start

    with ThreadPoolExecutor(LEARNERS) as threads:
        threads.submit(watch)
        try:
            scripted = threads.map(move, moves)
            address = harness.address(server, LESSON.name)
            waits = [timed(page, lambda: page.goto(address, wait_until="commit", timeout=LONG))[1]]
            waits += scripted
        finally:
            done.set()
    return max(waits), max(*peak, memory(server))


def moving_in_class(page):
    """They leave a prepared lesson for one that nobody prepared."""
    with tempfile.TemporaryDirectory() as data, Class(data, "--port", 0) as server:
        teacher = Teacher(server)
        teacher.act("open", FIRST.path)
        ready = f"Ready for {LEARNERS} of"
        harness.wait_until(lambda: time.sleep(1) or ready in teacher.sees(), 300)
        visits = {
            pupil: Visit(pupil, FIRST.path) for pupil in map(Pupil, [server] * (LEARNERS - 1))
        }
        join(page, server.learner_url)
        harness.visit(page, server, FIRST.name)

        def move(pupil):
            visits[pupil].socket.close()
            visits[pupil] = Visit(pupil, LESSON.path)
            assert visits[pupil].widgets()

        return together(page, server, [partial(move, pupil) for pupil in visits])


def moving_in_voila(page):
    """Each page has a new kernel. A scripted learner is done once Voila has sent the last cell."""
    with voila_server(COURSE, "--VoilaExecutor.startup_timeout=300") as server:
        harness.visit(page, server, FIRST.name)

        def move():
            with requests.Session() as http:
                http.trust_env = False
                sent = http.get(harness.address(server, LESSON.name), timeout=LONG / 1000).text
            assert "data-widget" in sent

        return together(page, server, [move] * (LEARNERS - 1))


def row(name, ours, voilas):
    return name, f"{ours:.2f} s, and {voilas:.2f} s in Voila: {voilas / ours:.1f} times", "sooner"


def run():
    with sync_playwright() as playwright:
        browser = harness.launch(playwright)
        with harness.course_server() as ours, voila_server(COURSE) as voila:
            hosts = [(browser.new_page(viewport=harness.WIDE), each) for each in (ours, voila)]
            rounds = [[from_home(*host) for host in hosts] for _ in range(5)]
            yield row("Home page to first press", *map(median, zip(*rounds, strict=True)))
            names = ("text", "first press, empty cache", "first press, full cache")
            both = on_a_poor_link(browser, ours), on_a_poor_link(browser, voila)
            for name, *seconds in zip(names, *both, strict=True):
                yield row(f"At 1 Mbit/s: {name}", *seconds)
        slowest, peaks = zip(
            *(
                move(browser.new_page(viewport=harness.WIDE))
                for move in (moving_in_class, moving_in_voila)
            ),
            strict=True,
        )
        yield row("Thirty moving together, the slowest", *slowest)
        yield (
            "Their peak memory",
            "{:.2f} GB, and {:.2f} GB in Voila".format(*(peak / 1e9 for peak in peaks)),
            "under 2.6 GB",
        )
