"""A turn and a question in Firefox and in WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import harness


def needed(program):
    if not (found := program and shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    found = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = needed(str(next(found, "MiniBrowser")))
    options.add_argument("--automation")
    command = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(needed("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_turn_and_a_question(server, launch, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with launch() as driver:
        wait = WebDriverWait(driver, harness.PATIENCE, 0.1, [StaleElementReferenceException])

        def find(selector, words=""):
            ready = f"html[data-so-ready]:not([data-so-busy]) {selector}"
            each = lambda: driver.find_elements("css selector", ready)  # noqa: E731
            return wait.until(lambda _: next((e for e in each() if words in e.text), None))

        driver.set_window_size(1366, 880)
        driver.get(harness.address(server, "cant-stop"))
        find(".so-actions button", "Roll").click()
        find("button.cs-climb").click()
        assert "%" in find(".so-meter", "Next roll busts").text
        find(".so-actions button", "Stop").click()
        driver.execute_script("scrollTo(0, 2000)")
        find(".so-plot[data-drawn]")

        driver.get(harness.address(server, harness.LESSON))
        find(".site-whole").click()
        find("button", "Skip the prediction").click()
        find(".so-question input").send_keys("3/8", Keys.ENTER)
        find(".so-question", "Correct")
        driver.refresh()
        assert "Correct" in find(".so-question").text
        driver.get("about:blank")
