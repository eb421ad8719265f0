import pytest
from playwright.sync_api import expect

from tests.browser.harness import LESSON, button, question, show_whole, skip_predictions, visit


@pytest.mark.slow
def test_the_focus_stays_on_a_card_whose_button_has_gone(page, server):
    visit(page, server, LESSON)
    show_whole(page)
    predict = page.locator(".so-prediction").first
    for name in ("Skip the prediction", "Undo the skip"):
        button(predict, name).press("Enter")
        expect(predict).to_be_focused()
    predict.get_by_role("radio").first.check()
    predict.get_by_role("textbox").fill("A feeling")
    button(predict, "Lock it in").press("Enter")
    expect(predict).to_contain_text("Locked in")
    expect(predict).to_be_focused()
    skip_predictions(page)
    reveal = page.locator(".so-prediction", has_text="Back to your prediction").first
    button(reveal, "Reveal").press("Enter")
    expect(reveal).to_be_focused()

    card = question(page, "total_chance")
    card.get_by_role("textbox").fill("1/11")
    card.get_by_role("textbox").press("Enter")
    expect(card).to_contain_text("Not yet.")
    expect(card.get_by_role("textbox")).to_be_focused()
    for name in ("Show the solution", "Try another"):
        button(card, name).press("Enter")
        expect(card).to_be_focused()
    page.keyboard.press("Tab")
    expect(card.get_by_role("textbox")).to_be_focused()
