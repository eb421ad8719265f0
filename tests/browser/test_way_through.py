from pathlib import Path

from playwright.sync_api import expect

from tests.browser import harness

SAMPLE = Path(__file__).parents[1] / "samples" / "way-v1.json"


def test_a_path_sets_the_order_and_next_and_work_moves_the_place(page, server):
    page.goto(server.url)
    expect(page.locator("#carry-on")).to_be_hidden()
    page.get_by_role("radio", name="A first university course").check()
    page.reload()
    expect(page.locator("#trail [data-id='04'] + [data-id='07']")).to_be_visible()
    expect(page.locator("#others [data-id='08']")).to_be_visible()
    page.get_by_role("link", name="Can you trust twenty rolls?").click()
    harness.wait_ready(page)
    expect(page.locator("a[rel=next]")).to_have_attribute("title", "Skill or luck?")
    harness.skip_predictions(page)
    expect(page.locator(".site-onward")).to_contain_text("Skill or luck?")
    page.goto(server.url)
    expect(page.get_by_role("link", name="Carry on with lesson 04")).to_be_visible()

    harness.record_of(server, {"way": SAMPLE.read_text()})
    page.reload()
    expect(page.get_by_role("radio", name="GCSE")).to_be_checked()
    expect(page.get_by_role("link", name="Carry on with lesson 05")).to_be_visible()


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
