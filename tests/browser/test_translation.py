"""Pages under a script that rewrites their text as a browser's own translation does."""

import re

import pytest
from playwright.sync_api import expect

from summit_odds.exercises.maths import mathml
from tests.browser import harness
from tests.browser.games import set_in_menu
from tests.browser.harness import button, next_step, visit

pytestmark = pytest.mark.slow

#: Like Chrome's, it swaps each text node for two <font>s, and comes back for what changes.
#: It spares only what is marked, and its language is English with «quotes».
TRANSLATOR = """() => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest('script, style, textarea, font, [translate=no]')) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = `«${text.data}»`;
      outer.append(inner);
      text.replaceWith(outer);
    }
  }
  new MutationObserver(() => setTimeout(translate, 20)).observe(document.body, {subtree: true, childList: true, characterData: true});
  translate();
}"""  # noqa: E501


def translate(page):
    page.evaluate(TRANSLATOR)
    expect(page.locator(".site-where")).to_contain_text("«")


def press(page, name):
    with next_step(page):
        button(page, f"«{name}").press("Enter")


def expect_untouched(page, selector):
    found = page.locator(selector)
    assert found.count(), selector
    assert "«" not in "".join(found.all_text_contents()), selector


def test_a_game_plays_on_and_keeps_its_figures(page, server):
    visit(page, server, "cant-stop")
    with next_step(page):
        set_in_menu(page, "Real dice", True)
    translate(page)
    page.locator(".so-chip .name font").first.evaluate("font => window.first = font")
    for dice, climb in (("3 3 4 4", "Climb 6 and 8"), ("1 6 1 6", "Climb 7 twice")):
        press(page, "Roll")
        with next_step(page):
            page.keyboard.type(dice + "\n")
        press(page, climb)
    expect(page.locator(".so-status")).to_have_text("«Your turn»« 4 steps at risk. Roll or stop?»")
    expect(page.locator(".so-meter b")).to_have_text("8.0%")
    for figures in (".so-meter small", ".cs-mountain", ".cs-pairs", ".cs-bars .bar"):
        expect_untouched(page, figures)
    assert page.evaluate("first.isConnected")  # What didn't change never flashed back to English.


def test_climbers_words_and_letters_are_left_alone(page, server):
    visit(page, server, "climbers")
    with next_step(page):
        set_in_menu(page, "List answers", True)
    translate(page)
    with next_step(page):
        button(page, "Pick").click()
    expect(page.locator(".so-status")).to_contain_text("«")
    for words in (".cl-word", ".cl-words", ".cl-letter b", ".so-status bdi"):
        expect_untouched(page, words)


def test_a_lesson_is_answered_and_its_maths_left_alone(page, server):
    visit(page, server, harness.LESSON)
    harness.skip_predictions(page)
    translate(page)
    # No lesson of ours has a formula or a class's code, but a teacher's pages do.
    late = str(mathml(r"P(A) = \frac{x}{n}")) + '<p class="personal-code">BAKE-ROPE</p>'
    page.locator(".site-prose").first.evaluate(
        "(prose, late) => prose.insertAdjacentHTML('beforeend', late)", late
    )
    card = harness.question(page, "total_chance")
    card.get_by_role("textbox").fill("1/9")
    card.get_by_role("textbox").press("Enter")
    expect(card.locator(".so-note.good")).to_contain_text(re.compile("«.+»"))
    for figures in ("math", ".personal-code", ".so-plot", ".site-outline b"):
        expect_untouched(page, figures)
