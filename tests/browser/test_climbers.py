"""Climbers as it is played: by keyboard, on a shared screen, and on a teacher's own list."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.games import in_menu
from tests.browser.harness import button, next_step, press

pytestmark = pytest.mark.slow


def guess(page, word):
    with next_step(page):
        page.get_by_label("Your guess").fill(word)
        page.keyboard.press("Enter")


def test_a_game_by_keyboard_on_an_uploaded_list(page, server, browser, tmp_path):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    harness.visit(page, server, "climbers")
    board = page.locator(".cl-game").bounding_box()
    assert board["y"] + board["height"] <= harness.WIDE["height"]

    button(page, "Your words").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a file").click()
    table = "Word;Level\r\nzèbre’s quartz;1\r\n42;2\r\n".encode("utf-16")
    chooser.value.set_files({"name": "words.csv", "mimeType": "text/csv", "buffer": table})
    expect(page.locator(".cl-checklist")).to_contain_text("ZÈBRE'S QUARTZ")
    expect(page.locator(".cl-checklist")).to_contain_text("has no letters")
    # An edit that is still in its box counts.
    button(page, "Edit ZÈBRE").click()
    expect(page.get_by_label("Change it to")).to_have_value("zèbre’s quartz")
    page.get_by_label("Change it to").fill("zèbre’s quartz!")
    with next_step(page):
        button(page, "Play with this list").click()
    frames.clear()

    button(page, "New game").click()
    page.get_by_label("Seat 2").select_option("A person")
    with next_step(page):
        button(page, "Start game").click()
    press(page, "Ready for You")
    press(page, "Pick Z")
    expect(button(page, "Ready for Player 2")).to_be_focused()
    expect(page.locator(".cl-letter")).to_have_count(0)
    press(page, "Ready")
    with next_step(page):
        page.keyboard.press("1")
    expect(page.locator(".so-status")).to_contain_text("Player 2 fixed a holdfast")
    expect(page.locator(".cl-face .holdfast")).to_have_count(1)
    expect(page.locator(".cl-word")).to_have_text("Z'Z!")
    assert frames
    assert "QUARTZ" not in (page.content() + str(frames)).upper()

    with page.expect_download() as download:
        button(in_menu(page), "Save").click()
    download.value.save_as(tmp_path / "save.json")
    page.reload()
    harness.wait_ready(page)
    expect(page.locator(".cl-word")).to_have_text("Z'Z!")
    while not button(page, "Play again").count():
        press(page, "Ready")
        guess(page, "zebres quartz")
        press(page, "Ready")
        press(page, "Skip")
    expect(page.locator(".so-status")).to_contain_text("You reached the top")
    expect(page.get_by_role("table", name="Fewest moves")).to_contain_text("You")

    # Another computer has never seen the list.
    with harness.watched_page(browser) as elsewhere:
        harness.visit(elsewhere, server, "climbers")
        with elsewhere.expect_file_chooser() as chooser:
            button(in_menu(elsewhere), "Load").click()
        chooser.value.set_files(tmp_path / "save.json")
        expect(elsewhere.locator(".cl-word")).to_have_text("Z'Z!")
        expect(elsewhere.get_by_text("This game is practice")).to_be_visible()
