"""Pages open with the oldest release of each dependency that pyproject.toml allows."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from summit_odds.course.catalogue import ROOT
from tests.browser import corpus, harness
from tests.browser.test_any_notebook import SEEN
from tests.browser.voila import COURSE, voila_server

pytestmark = pytest.mark.slow

SAMPLES = ("maths", "redrawn", "interact", "ipython", "plots")


@pytest.fixture(scope="module")
def oldest(tmp_path_factory):
    """The Python of an environment with those, and our wheel."""
    folder = tmp_path_factory.mktemp("oldest")
    install = ["pip", "install", "--python", "env", "--resolution", "lowest-direct"]
    for arguments in (
        ["venv", "--python", sys.executable, "env"],
        [*install, "-r", ROOT / "pyproject.toml", "--extra", "plots"],
        [*install, "--no-deps", "--no-cache", ROOT],
    ):
        subprocess.run([shutil.which("uv"), "-q", *arguments], cwd=folder, check=True)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"


def play_and_learn(page, server):
    harness.visit(page, server, "cant-stop")
    harness.press(page, "Roll")
    harness.visit(page, server, harness.LESSON)
    harness.skip_predictions(page)
    expect(page.locator(".so-progress")).to_be_visible()
    expect(page.locator(".site-error")).to_have_count(0)


def test_our_server(page, oldest, tmp_path):
    for name in SAMPLES:
        corpus.write(tmp_path, name, corpus.SAMPLES[name].cells)
    options = {"command": [oldest, "-m", "summit_odds"], "cwd": tmp_path}
    with harness.Server("--port", 0, "--no-browser", "--lessons", tmp_path, **options) as server:
        play_and_learn(page, server)
        for name in SAMPLES:
            harness.visit(page, server, name)
            seen = page.locator(".site-cells").evaluate(SEEN)
            assert [phrase for phrase in corpus.SAMPLES[name].shows if phrase not in seen] == [], (
                seen
            )


def test_plain_voila_from_the_wheel(page, oldest, tmp_path):
    with voila_server(COURSE, python=oldest, cwd=tmp_path) as server:
        play_and_learn(page, server)
