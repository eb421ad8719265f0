"""A page opens whatever the tablet and the link are doing, and says so when it can't."""

import re
import sys

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import faults, harness
from tests.browser.harness import LESSON, button, press, visit, wait_ready
from tests.browser.link import Link
from tests.browser.voila import COURSE, voila_server

pytestmark = pytest.mark.slow

BEHIND_THE_GATE = "Every cell belongs to exactly one total"
FRAGILE = {
    "late state": "window.summitOddsMendManager = () => {};",
    "busy tablet": "window.summitOddsMendModel = () => {};",
    "Safari 16": "delete AbortSignal.any;",
}


def undo_remedy(page, fault):
    def served(route):
        mend = route.fetch().text()
        route.fulfill(body=mend + FRAGILE[fault], content_type="text/javascript")

    page.route("**/mend.js", served)


@pytest.fixture(scope="module")
def voila():
    with voila_server(catalogue.lessons()[0].file) as server:
        yield server


@pytest.mark.parametrize("fault", faults.ALL)
def test_a_lesson_opens_first_time_despite(page, server, fault):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.add_init_script(faults.ALL[fault])
    visit(page, server, LESSON)
    button(page, "Roll").click()
    expect(page.locator(".race ~ .so-line")).to_contain_text("climbs a step")
    button(page, "Next: Predict").click()
    expect(page.locator(".so-gate")).to_be_visible()
    assert sum(".ipynb" in url for url in requests) == 1


@pytest.mark.parametrize("fault", faults.ALL)
def test_plain_voila_needs_each_remedy_and_its_gate_fails_shut(browser, voila, fault):
    with harness.watched_page(browser) as mended:
        mended.add_init_script(faults.ALL[fault])
        mended.goto(voila.url)
        expect(button(mended, "Finish the race")).to_be_visible(timeout=60_000)
        button(mended, "Next: Predict").click()
        expect(button(mended, "Lock it in")).to_be_visible()

    page = browser.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: errors.append(message.text))
    page.add_init_script(faults.ALL[fault])
    undo_remedy(page, fault)
    page.goto(voila.url)
    symptom = "model not found|Failed to initialize model|Could not create a view"
    harness.wait_until(lambda: re.search(symptom, page.inner_text("body") + str(errors)))
    expect(page.locator(".site-cells > :not([hidden])", has_text=BEHIND_THE_GATE)).to_have_count(0)
    page.goto("about:blank")
    page.close()


def test_a_card_that_never_draws_is_tried_again_and_then_owned_up_to(browser, server):
    page = browser.new_page()
    undo_remedy(page, "Safari 16")
    page.add_init_script("{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms / 10) }")
    page.goto(harness.address(server, LESSON))
    expect(page.get_by_role("alert")).to_contain_text("could not be drawn", timeout=120_000)
    assert BEHIND_THE_GATE not in page.content()
    page.goto("about:blank")
    page.close()


def test_prose_comes_first_stays_put_and_gives_nothing_away(page, server):
    held, frames = [], []
    page.route("**/ipywidgets.js", lambda route: held.append(route))
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    page.goto(harness.address(server, LESSON), wait_until="commit")
    first, later = (
        page.get_by_text("Eleven runners"),
        page.get_by_text("Any runner can win one race"),
    )
    expect(first).to_be_visible()
    expect(later).to_be_hidden()
    before = first.bounding_box()
    harness.wait_until(lambda: page.wait_for_timeout(10) or held)
    page.unroute("**/ipywidgets.js")

    wait_ready(page)
    assert first.bounding_box() == before
    assert not any(text in str(frames) + page.content() for text in (BEHIND_THE_GATE, "Roll 10"))
    harness.skip_predictions(page)
    assert BEHIND_THE_GATE in str(frames)


@pytest.mark.parametrize("script", ["start.js", "ipywidgets.js", "plotly.js"])
def test_a_script_that_fails_to_arrive_is_asked_for_again(page, server, script):
    page.route(f"**/{script}", lambda route: route.abort(), times=1)
    visit(page, server, "odds-explorer")
    expect(page.locator(".so-plot[data-drawn]").first).to_be_visible()


def test_a_page_that_is_cut_short_is_asked_for_again(page, server):
    def cut_short(route):
        whole = route.fetch().text()
        end = whole.rindex("<script", 0, whole.index('id="terms"'))
        route.fulfill(body=whole[:end], content_type="text/html")

    page.route("**/cant-stop.ipynb", cut_short, times=1)
    visit(page, server, "cant-stop")
    press(page, "Roll")


def test_an_old_browser_is_told_what_is_wrong(page, server):
    page.add_init_script("CSS.supports = () => false")
    page.goto(harness.address(server, LESSON))
    expect(page.get_by_role("alert")).to_contain_text("Safari 16")
    expect(page.get_by_text("Eleven runners")).to_be_visible()
    expect(page.get_by_text("Roping up")).to_be_hidden()


def test_no_style_needs_more_than_safari_16():
    sheets = [*catalogue.ROOT.glob("src/**/*.css"), *catalogue.ROOT.glob("widgets/**/*.css")]
    sheets += catalogue.ROOT.glob("lessons/**/*.css")
    assert len(sheets) > 10
    newer = re.compile(r"&|color-mix|light-dark|@scope|\d+r?lh\b")
    assert [sheet.name for sheet in sheets if newer.search(sheet.read_text("utf-8"))] == []


def test_safari_is_warned_of_its_seven_days_where_it_keeps_the_record(page, server):
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer'})")
    page.goto(server.url)
    expect(page.locator(".so-progress")).to_contain_text("Export progress")
    expect(page.locator(".so-progress")).not_to_contain_text("seven days")
    with voila_server(COURSE) as course:
        page.goto(course.url)
        expect(page.locator(".so-progress")).to_contain_text("seven days")


def test_a_turn_on_a_slow_old_tablet_and_a_poor_link(page, server):
    faults.inject_all(page.context)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    with Link(server.url, bits=1_000_000, round_trip=0.2) as link:
        page.goto(harness.address(link, "cant-stop"))
        press(page, "Roll")
        press(page, "Climb")
        expect(page.locator(".so-meter")).to_contain_text("Next roll busts")
        wait_ready(page)


CROWDED = """
import runpy
from summit_odds.serving import link
link.PAGES_A_SECOND = 0.01
runpy.run_module("summit_odds", run_name="__main__")
"""


def test_a_crowded_servers_slow_beats_are_not_taken_for_a_cut(page):
    beats, requests = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: socket.on("framereceived", beats.append))
    with harness.course_server(command=[sys.executable, "-c", CROWDED]) as server:
        visit(page, server, LESSON)
        page.evaluate("""new MutationObserver(() => { window.wasHeld = true }).observe(
            document.querySelector('.site-cell:not(.site-prose)'), {attributeFilter: ['inert']})""")
        wanted = beats.count('{"beat": 6}') + 2
        harness.wait_until(
            lambda: page.wait_for_timeout(50) or beats.count('{"beat": 6}') >= wanted
        )
        assert not page.evaluate("window.wasHeld")
        assert not [url for url in requests if "outputs.css" in url]
        page.goto("about:blank")
