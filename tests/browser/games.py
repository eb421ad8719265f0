"""Steps that the games' browser tests share."""

from playwright.sync_api import expect


def in_menu(page):
    """A game's More menu, opened."""
    opener, items = page.locator(".so-menu-button"), page.locator(".so-menu-items")
    if opener.get_attribute("aria-expanded") == "false":
        opener.click()
    expect(items).to_be_visible()
    return items
