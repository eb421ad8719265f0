"""A teacher's ordinary notebook shows on our pages what it shows in Voila's stock template."""

import inspect
import time

import ipywidgets
import pytest
from playwright.sync_api import expect

from summit_odds.serving.voila_course import CLIENT
from tests.browser import corpus, harness
from tests.browser.voila import voila_server

pytestmark = pytest.mark.slow

#: What a reader sees, in order: words, {formulas}, pictures with their sizes, icons and controls.
SEEN = """(root) => {
  const seen = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (!node.matches || node.matches("script, style, .anchor-link, .so-reader-only")) return "";
    if (node.matches("math, mjx-container")) {
      const symbols = node.textContent.normalize("NFKC").replace(/[\\s\\u2061-\\u2064]/g, "");
      return symbols && ` {${symbols}} `;
    }
    const style = getComputedStyle(node);
    if (style.display === "none" || style.visibility === "hidden") return "";
    if (node.matches("img, svg")) {
      const { width, height } = node.getBoundingClientRect();
      return node.naturalWidth === 0 ? " broken " : ` picture ${Math.round(width)}x${Math.round(height)} `;
    }
    if (node.matches(".fa")) {
      const isDrawn = getComputedStyle(node, "::before").content !== "none" &&
        [...document.fonts].some((font) => font.status === "loaded" && style.fontFamily.includes(font.family.replaceAll('"', "")));
      return isDrawn ? " icon " : " blank ";
    }
    if (node.matches("[type=checkbox], [type=radio]")) return ` =${node.checked} `;
    if (node.matches("input, select, textarea")) return ` =${node.value} `;
    if (node.matches("audio, video, [role=slider], .progress")) return ` ${node.role ?? node.localName} `;
    const inside = [...node.childNodes].map(seen).join("");
    return style.display === "inline" ? inside : ` ${inside} `;
  };
  return seen(root).replace(/\\s+/g, " ").trim();
}"""  # noqa: E501
FAULTY = [
    "_ = w.interact(lambda n=1: print(6 // (2 - n)))",
    "def broken(:\n    pass",
    "input('Name?')",
    "import asyncio; await asyncio.Future()",
    "task = asyncio.ensure_future(asyncio.sleep(9)); await asyncio.sleep(0)",
    "display({'application/vnd.vega.v5+json': {}}, raw=True)",
    "Javascript('IPython.notebook.save()')",
    "Video(url='film.mp4')",
    "Image(url='https://example.org/a.png')",
    "print('x' * 200_000)",
    "from traitlets import Unicode\n"
    "class Map(w.DOMWidget):\n    _view_name = Unicode('MapView').tag(sync=True)\nMap()",
    "from anywidget import AnyWidget\nclass Slow(AnyWidget):\n"
    "    _esm = 'await new Promise((go) => setTimeout(go, 2100));'\n"
    "    _esm += 'export default { render({ el }) { el.append(`Slow to start`); } };'\nSlow()",
    "closed = w.Label('closed'); display(closed); closed.close(); JSON({'last': 1})",
]
UPDATED = [
    "handle = display('first', display_id=True); print('10%\\r99%')",
    "handle.update('second')",
    "go = w.Button(description='Go'); go.on_click(lambda _: handle.update('third')); go",
]
PROSE = [
    corpus.prose("[Go on](#Bayes'-rule)"),
    corpus.prose('<div style="background: #eef">Pale</div>'),
    corpus.prose("## Bayes' rule"),
]
NOTES = [
    "cell 4, line 1. SyntaxError",
    "A page can't ask with input()",
    "can't happen until the cell has ended",
    "Cell 7 leaves a task running",
    "can't show application/vnd.vega.v5+json",
    "A script could not be run. ReferenceError: IPython is not defined",
    "film.mp4 could not be loaded",
    "is on another site",
    "Only the first 100,000 characters",
    "A page can't draw",
    "Slow to start",
    '"last": 1',
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for name, sample in corpus.SAMPLES.items():
        corpus.write(folder, name, sample.cells)
    corpus.write(folder, "faulty", FAULTY)
    corpus.write(folder, "updated", UPDATED)
    corpus.write(folder, "linked", PROSE)
    return folder


@pytest.fixture(scope="module")
def ours(folder):
    with harness.Server("--port", 0, "--no-browser", "--lessons", folder) as server:
        yield server


@pytest.fixture(scope="module")
def stock(folder):
    with voila_server(folder, f"--AsyncKernelManager.client_class={CLIENT}") as server:
        yield server


def agree(page, reference, phrases):
    """Wait until both pages show the same, with these phrases in it."""
    deadline = time.monotonic() + 30
    while True:
        theirs = reference.locator("#rendered_cells").evaluate(SEEN)
        seen = page.locator(".site-cells").evaluate(SEEN)
        missing = [phrase for phrase in phrases if phrase not in seen]
        if (seen == theirs and not missing) or time.monotonic() > deadline:
            assert (seen, missing) == (theirs, [])
            return
        page.wait_for_timeout(200)


def test_the_corpus_has_every_core_widget():
    kinds = inspect.getmembers(ipywidgets, inspect.isclass)
    drawn = {name for name, kind in kinds if issubclass(kind, ipywidgets.DOMWidget)}
    source = str([sample.cells for sample in corpus.SAMPLES.values()])
    assert {name for name in drawn if f"w.{name}" not in source} == {"DOMWidget"}


@pytest.mark.parametrize("name", corpus.SAMPLES)
def test_both_hosts_show_the_same(browser, page, ours, stock, name):
    sample, reference = corpus.SAMPLES[name], browser.new_page(viewport=harness.WIDE)
    reference.goto(f"{stock.url}voila/render/{name}.ipynb", wait_until="commit")
    harness.visit(page, ours, name)
    agree(page, reference, sample.shows)
    if sample.act:
        sample.act(page)
        sample.act(reference)
        agree(page, reference, sample.then)
    reference.goto("about:blank")
    reference.close()
    page.set_viewport_size(harness.NARROW)
    harness.wait_until(lambda: harness.overflow(page) <= 0, 10)


def test_a_display_is_updated_from_a_later_cell_and_a_callback_and_a_line_is_written_over(
    page, ours
):
    """Voila has sent such a cell already, and shows both lines."""
    harness.visit(page, ours, "updated")
    expect(page.locator(".site-cells pre")).to_have_text(["'second'", "99%"])
    harness.button(page, "Go").click()
    expect(page.locator(".site-cells pre")).to_have_text(["'third'", "99%"])


def test_a_teachers_colours_can_be_read_in_the_dark_and_a_link_finds_its_heading(page, ours):
    page.emulate_media(color_scheme="dark")
    harness.visit(page, ours, "linked")
    expect(page.get_by_text("Pale")).to_have_css("color", "rgb(27, 39, 51)")
    page.get_by_role("link", name="Go on").click()
    expect(page.get_by_role("heading", name="Bayes' rule")).to_be_in_viewport()


def test_what_cannot_be_shown_gets_a_note_in_its_place(page, ours):
    harness.visit(page, ours, "faulty")
    for note in NOTES:
        expect(page.locator("main")).to_contain_text(note)
    corpus.nudge(page)
    expect(page.locator(".widget-interact")).to_contain_text("cell 3, line 1. ZeroDivisionError")
    corpus.nudge(page)
    expect(page.locator(".widget-interact pre")).to_have_text("-6")
    expect(page.locator(".widget-interact .site-error")).to_have_count(0)
