import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone
from tests.browser.harness import button, press, wait_ready

pytestmark = pytest.mark.slow

#: For each bar that Plotly drew, how many pairs of dice lie inside it.
DICE_IN_BARS = """() => [...document.querySelectorAll('.fc-chart .bars .point')].map((bar) => {
  const outer = bar.getBoundingClientRect();
  return [...document.querySelectorAll('.fc-rolls > span')].filter((pair) => {
    const { left, right, top, bottom } = pair.getBoundingClientRect();
    return left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
  }).length;
})"""


def step(page, name):
    """Press a button that must be in sight, as the picture must."""
    expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".so-scene").first).to_be_in_viewport(ratio=0.99)
    press(page, name)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize(("size", "theme"), [(harness.WIDE, "light"), (phone.PHONE, "dark")])
def test_the_whole_first_visit_needs_no_scrolling(page, server, size, theme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=theme)
    page.goto(server.url)
    page.get_by_role("link", name="Take your first climb").click()
    wait_ready(page)
    for name in ("Roll", "Climb 3 and 8"):
        step(page, name)
    expect(page.locator(".fc-gauge b")).to_have_text("0%")
    for name in ("Roll again", "Climb 6"):
        step(page, name)
    expect(page.locator(".fc-gauge")).to_contain_text("190 of the 1,296")
    for name in ("Stop", "Next: make a guess"):
        step(page, name)
    assert harness.accessibility_faults(page) == []
    for name in ("2, 3 and 12", "Sort them"):
        step(page, name)
    wait_ready(page)
    assert page.evaluate(DICE_IN_BARS) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    step(page, "So which")
    page.reload()
    wait_ready(page)
    expect(page.locator(".fc-facts")).to_contain_text("56.2%")
    assert harness.accessibility_faults(page) == []
    for name in ("Have you seen", "Next: race", "Roll", "Climb", "Stop"):
        step(page, name)
    button(page.locator(".fc-trail"), "Skip").click()
    offers = page.get_by_role("navigation", name="Where next").get_by_role("link")
    expect(offers).to_have_text(["Can't Stop", "Why is route 7 the longest?", "Odds explorer"])
    expect(offers.last).to_be_in_viewport()
    assert harness.accessibility_faults(page) == []
    page.goto(server.url)
    expect(page.locator(".home-hero .primary")).to_have_text("Play Can't Stop")
