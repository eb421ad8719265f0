"""The distribution explorer in a browser: sliders, boxes and the picture follow one another."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness

pytestmark = pytest.mark.slow


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def enter(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")


def test_dragging_typing_and_working_back_agree_and_outlast_a_reload(page, server):
    harness.visit(page, server, "distributions")
    finding, limit = page.locator(".dx .so-title"), page.get_by_role("slider", name="Limit")
    harness.button(page.locator(".dx-families"), "Binomial").click()
    harness.button(page, "At least").click()
    expect(finding).to_have_text("The chance of 8 or more is 22.8%")

    # The picture follows while the handle is still held, and the handle is under its own bar.
    bar = page.locator("rect:has(title:text-matches('^11:'))").bounding_box()
    limit.hover()
    page.mouse.down()
    page.mouse.move(bar["x"] + bar["width"] / 2, limit.bounding_box()["y"] + 20, steps=5)
    expect(finding).to_have_text("The chance of 11 or more is 1.7%")
    page.mouse.up()

    enter(page, "Trials, n", "many")
    expect(page.locator(".dx .so-note.bad")).to_be_visible()
    expect(box(page, "Trials, n")).to_have_value("20")
    enter(page, "Chance", "5%")
    expect(box(page, "Chance")).to_have_value("0.0480")
    expect(limit).to_have_value("10")
    for _ in range(5):
        page.get_by_role("slider", name="Trials, n").press("ArrowRight")
    expect(box(page, "Trials, n")).to_have_value("25")
    expect(finding).to_have_text("The chance of 12 or more is 4.4%")

    harness.button(page.locator(".dx-overs"), "Normal").click()
    expect(page.locator(".dx-over")).to_have_count(1)
    page.reload()
    harness.wait_ready(page)
    expect(finding).to_have_text("The chance of 12 or more is 4.4%")
    expect(page.locator(".dx-notes")).to_contain_text("at most 0.05")

    page.set_viewport_size(harness.NARROW)
    harness.button(page.locator(".dx-families"), "Normal").click()
    harness.button(page, "Two tails").click()
    enter(page, "Upper limit", "123456.123456")
    enter(page, "Lower limit", "-123456.123456")
    expect(finding).to_contain_text("−123456.123456 or less")
    assert harness.overflow(page) == 0
