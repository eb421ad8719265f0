from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone

pytestmark = pytest.mark.slow
SAMPLE = Path(__file__).parents[1] / "samples" / "way-v1.json"
SLOW_QUERY = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    new Blob([data]).text().then((text) => {
      setTimeout(() => send.call(this, data), text.includes('"query"') ? 1000 : 0);
    });
  };
}"""


def test_a_path_sets_the_order_and_next_and_work_moves_the_place(page, server):
    page.goto(server.url)
    lessons, offered = page.get_by_text("All the lessons"), page.locator("#next > li").first
    expect(offered).to_contain_text("First lesson · 1 of")
    expect(page.locator(".home-hero .primary")).to_have_text("Take your first climb")
    lessons.click()
    page.get_by_role("radio", name="A first university course").check()
    page.reload()
    lessons.click()
    expect(page.locator("#trail [data-id='04'] + [data-id='07']")).to_be_visible()
    places = page.locator("#trail .home-place").all_inner_texts()
    assert places == [str(place) for place in range(1, len(places) + 1)]
    expect(page.locator("#others [data-id='08']")).to_be_visible()
    page.get_by_role("link", name="Can you trust twenty rolls?").click()
    harness.wait_ready(page)
    expect(page.locator("a[rel=next]")).to_have_attribute("title", "Skill or luck?")
    harness.skip_predictions(page)
    expect(page.locator(".site-onward")).to_contain_text("Skill or luck?")
    page.goto(server.url)
    expect(offered).to_contain_text("Carry on · 14 of 20")
    expect(offered.get_by_role("link")).to_have_text("Can you trust twenty rolls?")

    harness.record_of(server, {"way": SAMPLE.read_text()})
    page.reload()
    lessons.click()
    expect(page.get_by_role("radio", name="GCSE")).to_be_checked()
    expect(offered.get_by_role("link")).to_have_text("Am I due a bust?")


def test_a_phones_home_leads_with_playing_the_next_lesson_and_practice(page, server):
    page.set_viewport_size(phone.PHONE)
    page.goto(server.url)
    for name in ("Take your first climb", "Play Can't Stop", "Why is route 7", "Practice"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert page.get_by_role("heading", name="Play", exact=True).bounding_box()["y"] < 800


def test_the_browsers_back_and_forward_turn_the_sections(page, server):
    page.goto(server.url)
    harness.visit(page, server, harness.LESSON)
    current = page.locator(".site-outline [aria-current=step] b")
    harness.button(page, "Next").click()
    expect(current).to_have_text("2")
    page.go_back()
    expect(current).to_have_text("1")
    page.go_forward()
    expect(current).to_have_text("2")
    page.reload()
    harness.wait_ready(page)
    page.go_back()
    expect(current).to_have_text("1")
    page.go_back()
    expect(page).to_have_url(server.url)


def test_homework_keeps_typing_though_its_cards_come_late(page, server):
    homework = f"{server.url}voila/render/widgets/dashboards/homework.ipynb?q=01."
    box = page.locator(".so-question input[type=text]").first
    # As on the static site, the page is drawn before the kernel has heard which questions to ask.
    page.add_init_script(SLOW_QUERY)
    page.goto(homework + "total_chance")
    box.fill("1/")
    page.reload()
    expect(box).to_have_value("1/")


def test_a_term_opens_where_it_stands(page, server):
    page.set_viewport_size(harness.NARROW)
    harness.visit(page, server, "02-four-dice-three-pairings")
    term, definition = page.locator("[data-term=bust]").first, page.locator(".site-definition")
    term.press("Enter")
    expect(definition).to_contain_text("allows no climb")
    assert harness.overflow(page) <= 0
    term.press("Escape")
    expect(definition).to_have_count(0)
    harness.skip_predictions(page)
    page.locator("[data-term=union]").first.dispatch_event("click")
    expect(definition.locator("svg")).to_have_count(1)
