"""Build the static site and serve it under a sub-path, as a careless host would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from summit_odds.course.catalogue import ROOT
from tests.browser.harness import QUIET, WIDE, Server, find_browser, wait_ready

SUB_PATH = "school/maths"
#: It compresses nothing, and knows no type for these.
HOST = """
import mimetypes, runpy
for ending in {endings}:
    mimetypes.add_type("application/octet-stream", ending)
runpy.run_module("http.server", run_name="__main__")
"""


def run_export(folder, *options, project=ROOT):
    # In an environment of its own: beside JupyterLab, JupyterLite's kernel logs a script error.
    uv = [shutil.which("uv"), "run", "--isolated", "--no-dev", "--extra", "export"]
    command = [*uv, "--project", project, "summit-odds", "export", folder / SUB_PATH, *options]
    once = os.environ | {"UV_COMPILE_BYTECODE": "0"}
    return subprocess.run(command, capture_output=True, text=True, env=once)


def export(folder, *options, project=ROOT):
    done = run_export(folder, *options, project=project)
    assert done.returncode == 0, done.stderr
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def host(folder, untyped=(".mjs", ".wasm")):
    command = [sys.executable, "-u", "-c", HOST.format(endings=untyped), "--bind", "127.0.0.1"]
    server = Server("--directory", folder, 0, command=command, address=r"http://127\.0\.0\.1:\d+/")
    server.url += f"{SUB_PATH}/"
    server.folder = folder / SUB_PATH
    return server


@contextmanager
def profile(chromium, folder):
    """A page whose cache is on disk. A private window, as other tests use, keeps no large file."""
    options = {"executable_path": find_browser(), "args": QUIET, "viewport": WIDE}
    with chromium.launch_persistent_context(folder, **options) as context:
        context.set_default_timeout(180_000)
        yield context.new_page()


def wheels_sent(server, since=0):
    """The packages asked for since the server's log was this long."""
    return set(re.findall(r"GET \S+/python/(\w+)-\S+\.whl", server.output[since:]))


def follow(page, title):
    """From the home page, open a notebook and wait until it has run."""
    link = page.get_by_role("link", name=title, exact=True, include_hidden=True).first
    link.dispatch_event("click")  # It may be folded away.
    expect(page).to_have_title(f"{title} · Summit Odds")
    wait_ready(page)
