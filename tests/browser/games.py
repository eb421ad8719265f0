"""Steps that the games' browser tests share."""

from playwright.sync_api import expect


def in_menu(page):
    """A game's More menu, opened."""
    opener, items = page.locator(".so-menu-button"), page.locator(".so-menu-items")
    if opener.get_attribute("aria-expanded") == "false":
        opener.click()
    expect(items).to_be_visible()
    return items


def set_in_menu(page, label, value):
    """Set one of the menu's switches or lists, and shut the menu."""
    control = in_menu(page).get_by_label(label)
    (control.set_checked if isinstance(value, bool) else control.select_option)(value)
    page.keyboard.press("Escape")
    expect(page.locator(".so-menu-button")).to_be_focused()
