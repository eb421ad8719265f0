"""How long a slow processor can keep a game's first press waiting."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser import harness

SLOWDOWN, RUNS = 6, 3
WATCH = """window.blocks = [];
new PerformanceObserver((seen) => blocks.push(...seen.getEntries())).observe({type: "longtask"});"""
LONGEST = "since => Math.max(0, ...blocks.filter(b => b.startTime >= since).map(b => b.duration))"


def longest_blocks(browser, server):
    """In the five seconds after Roll appears, and then once Plotly's charts are scrolled to."""
    with harness.watched_page(browser) as page:
        page.add_init_script(WATCH)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(harness.address(server, "cant-stop"))
        harness.button(page, "Roll").wait_for()
        since = page.evaluate("performance.now()")
        page.wait_for_timeout(5000)
        waiting = page.evaluate(LONGEST, since)
        page.keyboard.press("End")
        page.wait_for_selector(".so-plot[data-drawn]")
        return waiting, page.evaluate(LONGEST, since)


def run():
    with sync_playwright() as playwright, harness.course_server() as server:
        browser = harness.launch(playwright)
        runs = [longest_blocks(browser, server) for _ in range(RUNS)]
    waiting, scrolled = map(median, zip(*runs, strict=True))
    slowed = f"{SLOWDOWN} times slower, median of {RUNS}"
    yield f"Longest freeze after Roll appears, {slowed}", f"{waiting:.0f} ms", "under 200 ms"
    yield "The same on scrolling to Plotly's charts", f"{scrolled:.0f} ms", ""
