"""Build the static site and serve it under a sub-path, as any plain host would."""

import shutil
import subprocess
import sys

from summit_odds.course.catalogue import ROOT
from tests.browser.harness import Server

SUB_PATH = "school/maths"


def export(folder):
    # In an environment of its own: beside JupyterLab, JupyterLite's kernel logs a script error.
    uv = [shutil.which("uv"), "run", "--isolated", "--no-dev", "--extra", "export"]
    command = [*uv, "--project", ROOT, "summit-odds", "export", folder / SUB_PATH]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def host(folder):
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1"]
    server = Server("--directory", folder, 0, command=command, address=r"http://127\.0\.0\.1:\d+/")
    server.url += f"{SUB_PATH}/"
    return server


def follow(page, title):
    """From the home page, open a notebook and wait until it has run."""
    page.get_by_role("link", name=title, exact=True).click()
    wait_running(page)


def wait_running(page):
    page.wait_for_function(
        "document.querySelector('.lite-ready') ||"
        " document.getElementById('loading-detail')?.textContent.includes('could not')",
        timeout=240_000,
    )
    assert page.locator(".lite-ready").count(), page.locator(".jp-OutputArea").all_text_contents()
