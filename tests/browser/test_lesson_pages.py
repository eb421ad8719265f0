"""Practice, a lesson's cards and its paper, as a learner meets them."""

import re

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import harness, phone

pytestmark = pytest.mark.slow


def open_whole(page, server, lesson):
    harness.visit(page, server, catalogue.lesson(lesson).name)
    harness.skip_predictions(page)


def test_on_a_phone_a_chosen_skills_question_comes_into_view_and_skip_changes_it(page, server):
    page.set_viewport_size(phone.PHONE)
    harness.visit(page, server, "practice")
    prompt = page.locator(".so-prompt")
    for name in "Sums and the normal curve", "Testing a model":
        harness.button(page.locator(".so-skills"), name).click()
        expect(page.get_by_role("heading", name=f"{name}, level 1")).to_be_in_viewport()
        expect(prompt).to_be_in_viewport(ratio=1)
        expect(harness.button(page, "Check")).to_be_in_viewport()
    before = prompt.inner_text()
    harness.button(page, "Skip$").click()
    expect(prompt).not_to_have_text(before)
    after = prompt.inner_text()
    harness.wait_ready(page)
    page.reload()
    expect(prompt).to_have_text(after)


def test_the_bots_sliders_say_their_values(page, server):
    open_whole(page, server, "07")
    taste = page.get_by_role("slider", name="Favourite routes")
    expect(taste).to_have_attribute("aria-valuetext", "none")
    for said in "evens", "middle", "middle":
        taste.press("ArrowRight")
        expect(taste).to_have_attribute("aria-valuetext", said)
    rolls = page.get_by_role("slider", name="Stop after roll")
    expect(rolls).to_have_attribute("aria-valuetext", "3")


def test_a_cards_menus_come_back(page, server):
    open_whole(page, server, "10")
    harness.button(page, "Swap them").click()
    title = page.get_by_text("The chance that the secret has Q")
    expect(title).to_be_visible()
    harness.wait_until(
        lambda: '"asked":["Q"' in harness.record_of(server).get("card:10/U-given-Q", "")
    )
    open_whole(page, server, "10")
    expect(title).to_be_visible()


def test_on_paper_an_activity_has_one_page_and_question_10_has_room_for_its_number(page, server):
    page.emulate_media(media="print")
    for lesson in catalogue.lessons():
        page.goto(f"{server.url}teacher/{lesson.id}-worksheet.html")
        page.add_style_tag(content=".pack-sheet > :not(.pack-activity) { display: none }")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1, lesson.id
    page.reload()
    assert page.locator(".pack-sheet > ol").evaluate(
        """(list) => {
          const [style, pen] = [getComputedStyle(list), new OffscreenCanvas(1, 1).getContext('2d')];
          pen.font = style.font;
          return parseFloat(style.paddingLeft) >= pen.measureText('10. ').width;
        }"""
    )
