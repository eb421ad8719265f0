"""Every page that the home page links to, found by reading the home page."""

import json
import re
import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from summit_odds.serving.handlers import links_at
from summit_odds.site import pages
from tests.browser import harness, phone

pytestmark = pytest.mark.slow

LINKED = sorted(set(re.findall(r'<a [^>]*href="(/[^"]*)"', pages.home(links_at()))))
NOTEBOOKS = [link for link in LINKED if link.endswith(".ipynb")]
OPEN_WITH_A_PICTURE = tuple(each.path for each in (*catalogue.dashboards(), *catalogue.lessons()))
CONTROLS = (
    ".so-surface :is(button[data-action]:not(.so-chip), [role=button][data-action]):enabled,"
    ".jupyter-button.primary:enabled:not(.so-submit), .so-arena .so-submit, .noUi-handle"
)
DRAWN = """(sent) => [...document.querySelectorAll('.so-plot')].filter(p => p.clientWidth).every(p => {
  const shape = (data) => JSON.stringify(data?.map(t => [t.x, t.y, t.z]));
  return p.querySelector('svg') && (!sent[p.dataset.name] || shape(p.data) === shape(sent[p.dataset.name]));
})"""  # noqa: E501


def record_figures(page):
    """The latest data that the kernel has sent each chart, read off the websocket."""
    sent = {}

    def read(frame):
        if isinstance(frame, bytes) and b'"figure"' in frame:
            # Jupyter's frames begin with a table of offsets; the content is the fifth part.
            start, end = struct.unpack_from("<QQ", frame, 8 * 5)
            content = json.loads(frame[start:end])
            if figure := content.get("data", {}).get("state", {}).get("figure"):
                sent[content["comm_id"]] = figure["data"]

    page.on("websocket", lambda socket: socket.on("framereceived", read))
    return sent


def use_controls(page, sent):
    """Press a few controls in each view with a chart, until some chart has been sent new data."""
    for view in page.locator(".site-output:has(.so-plot)").all():
        before = dict(sent)
        for place in (0, 0, 1, 1, 2, 2, 3, -1):
            controls = view.locator(CONTROLS).filter(visible=True)
            if sent != before or not (count := controls.count()):
                break
            controls.nth(place % count).evaluate(
                """control => control.dispatchEvent(control.matches('.noUi-handle')
                    ? new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: true})
                    : new MouseEvent('click', {bubbles: true}))"""
            )
            page.wait_for_timeout(150)


def check_looks(page):
    assert harness.accessibility_faults(page) == []
    page.set_viewport_size(harness.NARROW)
    harness.wait_until(lambda: harness.overflow(page) <= 0, 10)
    assert phone.broken_words(page) == []
    page.set_viewport_size(harness.WIDE)


@pytest.mark.parametrize("link", NOTEBOOKS, ids=lambda link: link.split("/")[-1])
def test_a_notebook_page(page, server, link):
    sent = record_figures(page)
    # Half of the pages are checked in the dark theme.
    page.emulate_media(color_scheme="dark" if NOTEBOOKS.index(link) % 2 else "light")
    page.set_viewport_size(phone.PHONE)
    page.goto(urljoin(server.url, link))
    harness.wait_ready(page)
    if link.endswith(OPEN_WITH_A_PICTURE):
        assert phone.first_screen_faults(page) == []
    page.set_viewport_size(harness.WIDE)
    harness.skip_predictions(page)
    expect(page.locator(".site-error")).to_have_count(0)
    for chart in page.locator(".so-when-seen .so-chart").filter(visible=True).all():
        chart.scroll_into_view_if_needed()
        expect(chart.locator(".so-plot")).to_be_visible()
    if page.locator(".so-plot").filter(visible=True).count():
        harness.wait_until(lambda: use_controls(page, sent) or sent, 30)
        harness.wait_until(lambda: page.evaluate(DRAWN, sent), 30)
    assert not re.search(
        "Traceback|Error displaying widget|Failed to load", page.inner_text("body")
    )
    for view in page.locator(".so-sliders").all():
        names = view.get_by_role("slider").evaluate_all("all => all.map(e => e.ariaLabel)")
        assert len(set(names)) == len(names) > 1
    check_looks(page)


@pytest.mark.parametrize("link", [link for link in LINKED if link not in NOTEBOOKS])
def test_a_plain_page_and_its_links(page, server, link):
    assert page.goto(urljoin(server.url, link)).ok
    check_looks(page)
    for target in set(page.locator("a[href$='.html']").evaluate_all("as => as.map(a => a.href)")):
        assert page.request.get(target).ok, target


def test_every_guide_and_plan_prints_on_one_page(page, server):
    for path in pages.reading():
        if path.endswith(("-guide.html", "-plan.html")):
            page.goto(server.url + path)
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1, path


@pytest.mark.parametrize("sheet", ["guide", "worksheet", "key"])
def test_a_sheet_of_the_pack(page, server, sheet):
    assert page.goto(f"{server.url}teacher/01-{sheet}.html").ok
    check_looks(page)
