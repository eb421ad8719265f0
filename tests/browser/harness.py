"""Real servers and a real browser, for the browser tests and the benchmarks."""

import json
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from summit_odds.course import catalogue

WIDE, NARROW = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
PATIENCE = 60
LESSON = "01-why-is-route-7-the-longest"
COMMAND = [sys.executable, "-m", "summit_odds"]
NO_BROWSER = "No Chromium or Chrome was found. Install one, or set SUMMIT_ODDS_BROWSER to its path."
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=30_000)


def find_browser():
    # The shell draws no window around each page, and so takes under half the processor's time.
    names = [os.environ.get("SUMMIT_ODDS_BROWSER", ""), "chromium-headless-shell", "chromium"]
    names += ["chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
    names += [f"/Applications/{a}.app/Contents/MacOS/{a}" for a in ("Google Chrome", "Chromium")]
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        names.append(
            str(Path(os.environ.get(variable, ""), "Google/Chrome/Application/chrome.exe"))
        )
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=QUIET)


def free_port():
    """One below those that the system hands out, so that it stays free while a server restarts."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    for port in random.SystemRandom().sample(range(20_000 + worker % 8, 30_000, 8), 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free.")


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.1)
    return result


class Server:
    """A command that prints its address, run until the `with` block ends."""

    def __init__(
        self, *arguments, command=COMMAND, address=r"http://127\.0\.0\.1:\d+/\S*", **popen
    ):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        private = {
            name: str(Path(self._folder.name, name))
            for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        }
        # A test's servers share its data. Any other's are its own.
        if "SUMMIT_ODDS_DATA" not in os.environ or "PYTEST_CURRENT_TEST" not in os.environ:
            private["SUMMIT_ODDS_DATA"] = str(Path(self._folder.name, "data"))
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [*command, *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | private | popen.pop("env", {}),
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                **popen,
            )
        wait_until(lambda: re.search(address, self.output) or self.process.poll() is not None)
        found = re.search(address, self.output)
        assert found, self.output
        self.url = found[0]

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def own_faults(self):
        """Our frames in its tracebacks. An ipykernel can log one of its own as it shuts down."""
        return re.findall(r'File ".*\b(?:summit_odds|summit_widgets|lessons)[/\\].*', self.output)

    def kernels(self):
        found = []
        for child in self.process.children(recursive=True):
            try:
                command = " ".join(child.cmdline())
                # The process that the others are forked from leads their session.
                is_parent = command.endswith(("fork", "warm")) and os.getsid(child.pid) == child.pid
                if re.search("ipykernel|pages.process", command) and not is_parent:
                    found.append(child)
            except (psutil.Error, ProcessLookupError):
                continue
        return found

    def interrupt(self, how=signal.SIGINT):
        self.process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", how))
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.interrupt(signal.SIGTERM)  # A shell's background jobs ignore SIGINT.
        self._folder.cleanup()


def course_server(**popen):
    return Server("--port", 0, "--no-browser", **popen)


def record_of(server, changes=None):
    """The user's record on a course server, after any changes."""
    http = requests.Session()
    http.trust_env = False
    page = http.get(f"{server.url}glossary.html", timeout=PATIENCE).text
    query = json.loads(re.search(r"summitOddsRecord = (.*?);</script>", page)[1])["query"]
    asking = {"url": f"{server.url}record", "params": query, "timeout": PATIENCE}
    if changes:
        assert http.post(json=changes, **asking).json() == {}
    return http.get(**asking).json()


@contextmanager
def watched_page(browser, **options):
    """A page that fails on a script error, a traceback, or any request to an outside host."""
    context = browser.new_context(**{"viewport": WIDE, "reduced_motion": "reduce"} | options)
    context.set_default_timeout(PATIENCE * 1000)
    problems = []

    def check_host(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            problems.append(request.url)

    context.on("request", check_host)
    context.on("weberror", lambda error: problems.append(f"{error.error}\n{error.error.stack}"))

    def check_frame(frame):
        # A widget callback that raises reports to the page, not to the server's log.
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        if '"evalue"' in text or "Traceback (most recent" in text:
            problems.append(text[-1500:])

    context.on("page", lambda p: p.on("websocket", lambda ws: ws.on("framereceived", check_frame)))
    try:
        yield context.new_page()
    finally:
        for page in context.pages:
            page.goto("about:blank")  # Unlike closing the context, this frees the kernel.
        context.close()
    assert not problems, problems


def wait_ready(page):
    """Wait until a page has restored its state and drawn its visible charts."""
    page.wait_for_selector("html[data-so-ready]:not([data-so-busy], .site-held)", state="attached")
    page.wait_for_function(
        "[...document.querySelectorAll('.so-plot')].every(p => !p.clientWidth || p.dataset.drawn)"
    )


def address(server, name):
    """Where a lesson ("01-...") or a dashboard ("cant-stop") is."""
    is_game = name in [entry.name for entry in catalogue.dashboards()]
    return f"{server.url}voila/render/{'widgets/dashboards' if is_game else 'lessons'}/{name}.ipynb"


def visit(page, server, name):
    page.goto(address(server, name))
    wait_ready(page)


def button(within, name):
    """The first button whose accessible name begins with `name` (a regular expression)."""
    return within.get_by_role("button", name=re.compile(f"^({name})")).first


@contextmanager
def next_step(page):
    """Wait, after the block, until the game has been redrawn."""
    surface = page.locator(".so-table .so-surface:not(.so-toolbar *, .cs-chances *)").first
    before = surface.get_attribute("data-step")
    yield
    expect(surface).not_to_have_attribute("data-step", before)


def press(page, name):
    """Press a game's button from the keyboard, and wait for the game to answer."""
    with next_step(page):
        button(page, name).press("Enter")


def show_whole(page):
    """Put every section that is within reach on one page."""
    if (whole := page.locator(".site-whole[aria-pressed=false]")).count():
        whole.click()


def skip_predictions(page):
    """Open the whole of a lesson."""
    show_whole(page)
    while page.locator(".so-gate").count():
        button(page.locator(".so-gate").first, "Skip").click()
        wait_ready(page)


def question(page, key):
    """The card of one of lesson 01's questions."""
    return (
        page.locator(".so-question")
        .filter(has_not_text="Python exercise")
        .nth(list(catalogue.lesson("01").questions).index(key))
    )


def overflow(page):
    """How many pixels the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def accessibility_faults(page):
    """axe-core's serious and critical findings."""
    return [
        (fault["id"], [node["html"][:160] for node in fault["nodes"][:3]])
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
    ]
