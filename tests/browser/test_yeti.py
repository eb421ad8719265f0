import pytest
from playwright.sync_api import expect

from tests.browser.games import in_menu, set_in_menu
from tests.browser.harness import WIDE, button, next_step, press, visit, wait_ready
from tests.summit_odds.play.conformance import SAMPLES

pytestmark = pytest.mark.slow


def board(page):
    return page.locator(".yt-board").get_attribute("aria-label")


def cell(page, name):
    return page.locator(".yt-board .cell").filter(has_text=f"{name}:")


def test_a_whole_game_by_keyboard_on_one_screen(page, server):
    visit(page, server, "yeti")
    button(page, "New game").click()
    page.get_by_label("Seed").fill("7")
    with next_step(page):
        page.keyboard.press("Enter")
    page.locator(".so-surface [data-autofocus]").first.focus()
    side = page.locator(".so-side")
    while "Play again" not in side.inner_text():
        with next_step(page):
            page.keyboard.press("Enter")
        box = side.bounding_box()
        assert box["y"] + box["height"] <= WIDE["height"]
    expect(side).to_contain_text("Attacks to expect")
    button(in_menu(page), "Game info").click()
    expect(page.get_by_role("group", name="Log")).to_contain_text("reached the peak")


def test_an_edited_die_with_real_rolls_undo_and_a_reload(page, server):
    visit(page, server, "yeti")
    button(page, "New game").click()
    page.get_by_label("Cards").uncheck()
    press(page, "Start game")
    expect(cell(page, "C3")).to_contain_text("17%")
    press(page, "Face 5")
    expect(cell(page, "C3")).to_contain_text("33%")
    with next_step(page):
        set_in_menu(page, "Real dice", True)
    press(page, "Roll the weather")
    with next_step(page):
        page.keyboard.type("5\n")
    expect(page.locator(".track .stride")).to_have_count(3)
    with next_step(page):
        cell(page, "G6").click()
    walked = board(page)
    assert "G6" in walked
    page.reload()
    wait_ready(page)
    assert board(page) == walked
    for _ in range(2):
        press(page, "Undo")
    assert "top of A1" in board(page)
    expect(button(page, "Face 5: Blizzard")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        button(in_menu(page), "Load").click()
    chooser.value.set_files(SAMPLES / "yeti-v1.json")
    expect(button(page, "Face 1: Cloud")).to_be_visible()
