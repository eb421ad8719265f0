import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from summit_odds.cant_stop import CantStop, Position
from summit_odds.play import Match, Player, dumps
from tests.browser import harness
from tests.browser.games import in_menu, set_in_menu
from tests.browser.harness import WIDE, button, next_step, press, visit, wait_ready
from tests.summit_odds.play.conformance import SAMPLES


def board(page):
    return page.locator(".cs-mountain").get_attribute("aria-label")


@pytest.mark.slow
def test_a_whole_game_by_keyboard_on_one_screen(page, server):
    visit(page, server, "cant-stop")
    button(page, "New game").click()
    page.get_by_label("Seed").fill("7")
    with next_step(page):
        page.keyboard.press("Enter")
    set_in_menu(page, "Bots", "Instant")
    button(page, "Roll").focus()
    side = page.locator(".so-side")
    while "Play again" not in (text := side.inner_text()):
        is_risky = re.search(r"keep ([4-9]|\d\d) steps|and win", text)
        with next_step(page):
            page.keyboard.press("s" if is_risky else "Enter")
        box = side.bounding_box()
        assert box["y"] + box["height"] <= WIDE["height"]
    expect(page.locator(".so-status")).to_contain_text("win")
    button(in_menu(page), "Game info").click()
    expect(page.get_by_role("group", name="Climb log")).to_contain_text("claiming")
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    rows = pd.read_csv(download.value.path())
    assert download.value.suggested_filename == "cant-stop.csv"
    assert list(rows.step) == list(range(1, len(rows) + 1))
    assert rows.event.iloc[-1] == "stop"


def test_real_dice_odds_previews_undo_and_reload(page, server):
    visit(page, server, "cant-stop")
    with next_step(page):
        set_in_menu(page, "Real dice", True)
    for dice, climb in (("3 3 4 4", "Climb 6 and 8"), ("1 6 1 6", "Climb 7 twice")):
        press(page, "Roll")
        with next_step(page):
            page.keyboard.type(dice + "\n")
        button(page, climb).hover()
        expect(page.locator(".shown .landing")).to_have_count(climb.count("and") + 1)
        with next_step(page):
            button(page, climb).dblclick()
    expect(page.locator(".so-meter")).to_contain_text("104 of 1,296 = 13/162 ≈ 8.0%")
    expect(page.locator(".cs-bars figcaption")).to_contain_text("Only 6, 7 or 8 will do now")
    expect(page.locator(".cs-bars")).to_be_in_viewport(ratio=1)
    before = board(page)
    page.reload()
    wait_ready(page)
    assert board(page) == before
    press(page, "Undo")
    expect(button(page, "Climb 7 twice")).to_be_visible()


@pytest.mark.slow
def test_plotly_is_not_loaded_until_a_chart_of_its_own_is_looked_at(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    visit(page, server, "cant-stop")
    for name in ("Roll", "Climb", "Stop", "Skip ahead"):
        press(page, name)
    assert not [url for url in asked if "plotly" in url]
    page.keyboard.press("End")
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    assert len([url for url in asked if "plotly" in url]) == 1


@pytest.mark.slow
def test_the_menu_shuts_on_a_command_a_press_elsewhere_or_leaving_it(page, server):
    visit(page, server, "cant-stop")
    expect(page.locator(".so-toolbar").get_by_role("button")).to_have_count(3)
    items = in_menu(page)
    items.get_by_text("Show bust odds").click()
    expect(page.locator(".cs-bars")).to_have_count(0)
    expect(items).to_be_visible()
    button(items, "Load").press("Tab")
    expect(items).to_be_hidden()
    button(in_menu(page), "Game info").click()
    expect(items).to_be_hidden()
    in_menu(page)
    page.locator(".cs-mountain").click()
    expect(items).to_be_hidden()


@pytest.mark.slow
def test_a_rival_plays_by_itself_and_a_second_tab_follows(page, server):
    visit(page, server, "cant-stop")
    other = page.context.new_page()
    visit(other, server, "cant-stop")
    set_in_menu(page, "Bots", "Quick")
    for name in ("Roll", "Climb", "Stop"):
        press(page, name)
    expect(page.locator(".so-chosen")).to_be_visible()
    expect(page.locator(".so-status")).to_contain_text("Your turn")
    expect(other.locator(".so-status")).to_have_text(page.locator(".so-status").text_content())
    harness.wait_until(lambda: board(other) == board(page))


@pytest.mark.slow
def test_saving_loading_and_bad_files(page, server, tmp_path):
    visit(page, server, "cant-stop")
    upload = page.locator(".so-toolbar input[type=file]")
    upload.set_input_files(SAMPLES / "cant-stop-v1.json")
    expect(button(page, "Game info: Zoë")).to_be_visible()
    before = board(page)
    for message, content in {
        "too big": b" " * 12_000_000,
        "not a Summit Odds saved game": b"[1]",
        "damaged": (SAMPLES / "cant-stop-v1.json").read_bytes()[:-30],
        "empty": b"",
    }.items():
        upload.set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": content})
        expect(page.locator(".so-note.bad")).to_contain_text(message)
        assert board(page) == before
    with page.expect_download() as download:
        button(in_menu(page), "Save").click()
    assert download.value.path().read_text() == (SAMPLES / "cant-stop-v1.json").read_text().strip()


@pytest.mark.slow
def test_the_explorer_and_a_charts_table(page, server):
    visit(page, server, "odds-explorer")
    button(page, "Top step of route 7").click()
    expect(page.locator(".so-figure").first).to_contain_text("228 of 1,296")
    chart = page.locator(".so-chart").last
    chart.get_by_text("Table of the data").click()
    expect(chart.get_by_role("table")).to_contain_text("Route 7: 834 of 1,296 = 139/216")


@pytest.mark.slow
def test_keys_need_no_focus_and_a_bust_is_held(page, server):
    visit(page, server, "cant-stop")
    names = ("Glenn and Aloi", "Bust chance 15%", "Rule of 28")
    players = [Player("You"), *(Player(name, name) for name in names)]
    match = Match(CantStop(4, Position({2: 3, 3: 5, 12: 3})), players)  # Any roll busts.
    with next_step(page):
        page.locator(".so-toolbar input[type=file]").set_input_files(
            {"name": "x.json", "mimeType": "text/plain", "buffer": dumps(match).encode()}
        )
    with next_step(page):
        set_in_menu(page, "Bots", "Instant")
    button(page, "New game").click()
    page.get_by_label("Name 1").fill("")
    page.keyboard.type("Rose")
    expect(page.get_by_label("Name 1")).to_have_value("Rose")
    button(page, "Close").click()
    expect(page.locator(".so-drawer")).to_be_hidden()
    with next_step(page):
        page.keyboard.press("r")
    expect(page.locator(".so-status")).to_contain_text("Bust! You lost 11 steps")
    page.set_viewport_size({"width": 390, "height": 844})
    for name in page.locator(".so-chip .name").all():
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    with next_step(page):
        page.keyboard.press("c")
    expect(page.locator(".so-status")).to_contain_text("Your turn")
