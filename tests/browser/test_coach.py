import pytest
from playwright.sync_api import expect

from summit_odds.cant_stop import CantStop, Position
from summit_odds.play import Match, Player, dumps
from tests.browser import harness
from tests.browser.games import set_in_menu
from tests.browser.harness import WIDE, button, next_step, press, visit
from tests.browser.test_every_page import check_looks

pytestmark = pytest.mark.slow


def load(page, match):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": dumps(match).encode()}
    with next_step(page):
        page.locator("input[type=file]").set_input_files(file)


def test_advice_beside_the_board_then_a_review_and_a_replay(page, server):
    visit(page, server, "cant-stop")
    match = Match(CantStop(1, Position({6: 1, 8: 1}, {2: 3, 12: 3, 7: 12})), [Player("You")])
    for event in ("roll", (1, 2, 3, 6)):
        match.play(event)
    load(page, match)
    set_in_menu(page, "Ask the coach", True)
    verdict = page.locator(".cs-verdict")
    expect(verdict).to_have_text("Climb 7")
    expect(page.locator(".cs-coach .so-plot svg").first).to_be_visible()
    notice = page.locator(".so-table > .so-live").bounding_box()["height"]  # "Game loaded."
    for part in (".cs-coach", ".so-side"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] - notice <= WIDE["height"]
    assert harness.accessibility_faults(page) == []

    for event in ((3,), "stop", "roll", (3, 4, 1, 1), (7,), "stop"):
        match.play(event)
    load(page, match)
    button(page, "Luck or skill").press("Enter")
    worst = page.locator(".cs-decisions li").first
    expect(worst).to_contain_text("“Climb 3” cost")
    expect(worst).to_be_in_viewport()
    expect(button(page, "Close the review")).to_be_focused()
    assert harness.accessibility_faults(page) == []
    press(page, "Replay decision 1")
    expect(verdict).to_have_text("Climb 7")
    press(page, "Climb 7")
    expect(verdict).to_have_text("Stop")
    button(page, "Review").click()
    expect(worst).to_be_visible()


def test_win_chances_and_advice_against_rivals_fit_beside_the_board(page, server):
    visit(page, server, "cant-stop")
    players = [Player("You"), Player("Ama"), Player("Ben"), Player("Cai", "Coach")]
    load(page, Match(CantStop(4, Position({4: 6, 3: 4, 11: 4})), players))
    set_in_menu(page, "Ask the coach", True)
    set_in_menu(page, "Win chances", True)
    expect(page.locator(".cs-advice")).to_contain_text("You are ahead")
    expect(page.locator(".cs-race b")).to_have_count(4)
    assert page.locator(".so-toolbar").bounding_box()["height"] < 50  # One line.
    notice = page.locator(".so-table > .so-live").bounding_box()["height"]  # "Game loaded."
    for part in (".cs-coach", ".so-side"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] - notice <= WIDE["height"]
    check_looks(page)


def test_a_long_tournament_shows_progress_and_stops(page, server):
    visit(page, server, "tournament")
    page.get_by_role("switch", name="Coach").check()
    page.get_by_label("Games a pair").select_option("10,000")
    button(page, "Play").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("group", name="Games won and lost")).to_contain_text("Coach")
    button(page, "Stop").click()
    expect(page.get_by_text("Stopped after")).to_contain_text("of 210,000 games")
    expect(page.get_by_role("progressbar")).to_have_count(0)
