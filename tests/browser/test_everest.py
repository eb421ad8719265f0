"""Everest, Centennial and Shut the Box in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.games import in_menu, set_in_menu
from tests.browser.harness import WIDE, button, next_step, press, visit, wait_ready
from tests.summit_odds.play.conformance import SAMPLES

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of our own, whose cache starts empty."""
    with harness.course_server(env={"SUMMIT_ODDS_CACHE": str(tmp_path_factory.mktemp("c"))}) as own:
        yield own
        assert "Traceback" not in own.output, own.output


def board(page):
    return page.locator(".ev-ridge").get_attribute("aria-label")


def fits(page):
    """Whether the game fits under the toolbar, once any passing message has gone."""
    bar, game = (page.locator(name).bounding_box() for name in (".so-toolbar", ".so-game"))
    top = bar["y"] + bar["height"] + page.evaluate("scrollY") + 10
    return top + game["height"] <= WIDE["height"]


def throw(page, dice):
    press(page, "Roll")
    with next_step(page):
        page.keyboard.type(dice + "\n")


def switch_on(page, *labels):
    for label in labels:
        with next_step(page):
            set_in_menu(page, label, True)


def load_then_save(page, name):
    sample = SAMPLES / f"{name}-v1.json"
    with next_step(page):
        page.locator(".so-toolbar input[type=file]").set_input_files(sample)
    with page.expect_download() as download:
        button(in_menu(page), "Save").click()
    assert download.value.path().read_text() == sample.read_text().strip()


def survives_a_reload(page):
    before = board(page)
    page.reload()
    wait_ready(page)
    assert board(page) == before


def test_everest_from_a_cold_solve_to_a_record_by_keyboard(page, server):
    page.goto(f"{server.url}voila/render/widgets/dashboards/everest.ipynb")
    expect(page.get_by_text("Solving all 531,441")).to_be_visible()
    wait_ready(page)
    expect(page.get_by_role("progressbar")).to_be_hidden()

    load_then_save(page, "everest")  # Six players, with five choices on offer.
    switch_on(page, "Hints")
    expect(page.locator("button.ev-choice")).to_have_count(5)
    assert fits(page)
    choice = page.locator("button.ev-choice").first
    choice.hover()
    expect(page.locator(".shown .ring")).to_have_count(
        choice.locator(".ev-group:not(.unused)").count()
    )

    button(page, "New game").click()
    page.get_by_label("Players").select_option("1")
    page.get_by_label("Sheet", exact=True).select_option("One row")
    page.get_by_label("Seed").fill("3")
    with next_step(page):
        page.keyboard.press("Enter")
    button(page, "Roll").focus()
    while "Play again" not in (text := page.inner_text(".so-side")):
        with next_step(page):
            page.keyboard.press("1" if "Choose how" in text else "r")
    expect(page.locator(".so-status")).to_contain_text("new personal record")
    expect(page.locator(".ev-verdict")).to_contain_text("It averages 10.74 throws")
    assert fits(page)
    survives_a_reload(page)
    expect(page.locator(".so-status")).to_contain_text("Your record is")
    press(page, "Undo")
    expect(button(page, "Cross off")).to_be_visible()


def test_centennial_with_real_dice_and_a_rival(page, server):
    visit(page, server, "centennial")
    expect(page.locator("figcaption").first).to_contain_text("Strict order costs 35.4 throws")
    switch_on(page, "Real dice")
    throw(page, "1 2 4")
    expect(page.locator(".ce-throws li")).to_have_count(2)
    assert board(page) == "Your climb. Needs 8 on the way up."
    survives_a_reload(page)
    press(page, "Undo")
    assert board(page) == "Your climb. Needs 1 on the way up."
    load_then_save(page, "centennial")
    assert fits(page)


def test_shut_the_box_by_its_tiles(page, server):
    visit(page, server, "shut-the-box")
    expect(page.locator(".so-meter")).to_contain_text("466473281/6530347008")
    switch_on(page, "Real dice")
    throw(page, "66")
    expect(page.locator("button.ev-choice")).to_have_count(12)
    assert fits(page)
    assert harness.accessibility_faults(page) == []
    page.keyboard.press("3")
    expect(button(page, "Tile 3")).to_have_attribute("aria-pressed", "true")
    with next_step(page):
        button(page, "Tile 9").click()
    assert board(page) == "The box. Open tiles: 1, 2, 4, 5, 6, 7 and 8."
    survives_a_reload(page)
    load_then_save(page, "shut-the-box")
    expect(button(page, "One die")).to_be_visible()
