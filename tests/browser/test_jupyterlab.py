import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from summit_odds.course.copies import copy_notebooks
from tests.browser import faults, harness, notebook
from tests.browser.harness import LESSON, Server, button


def lab_server(folder, *options):
    address = r"http://127\.0\.0\.1:\d+/lab\?token=\w+"
    port = harness.free_port()
    return Server("lab", folder, "--port", port, "--no-browser", *options, address=address)


def open_in_lab(page, lab, path):
    page.goto(lab.url.replace("/lab?", f"/lab/tree/{path}?"))
    return page.get_by_role("tabpanel", name=path.split("/")[-1])


@pytest.mark.slow
def test_jupyterlab_plays_draws_and_reopens_a_saved_lesson_cleanly(page, tmp_path):
    for fault in (faults.BUSY_TABLET, "delete AbortSignal.any"):
        page.add_init_script(fault)
    with lab_server(tmp_path) as lab:
        button(open_in_lab(page, lab, "games/cant-stop.ipynb"), "▶ Start").click()
        harness.press(page, "Roll")
        button(page, "More").focus()
        with harness.next_step(page):
            page.keyboard.press("1")  # Outside a game, this would make the cell a heading.
        page.locator(".so-when-seen").scroll_into_view_if_needed()
        expect(page.locator(".so-plot[data-drawn]")).to_have_count(2)

        panel = open_in_lab(page, lab, f"{LESSON}.ipynb")
        expect(button(panel, "▶ Start")).to_be_visible()
        expect(panel.get_by_text("Every cell belongs to exactly one")).to_be_hidden()
        button(panel, "▶ Start").click()
        expect(page.locator(".so-progress")).to_be_attached()
        expect(notebook.exercise_cell(page).locator(".cm-editor")).to_be_hidden()
        expect(panel.get_by_text("Eleven runners").last).to_be_in_viewport()
        prediction = page.locator(".so-prediction").first
        prediction.get_by_label("About the same").check()
        prediction.get_by_label("Because").fill("fair dice")
        page.keyboard.press("Enter")
        expect(prediction).to_contain_text("Locked in")
        expect(panel.locator("p", has_text="Every cell belongs to exactly one")).to_be_visible()
        expect(notebook.write(page, "return red / bleu")).to_contain_text("Line 2: return red")
        expect(notebook.write(page, "return red / (red + blue)")).to_contain_text("another try")
        panel.locator("[data-command='docmanager:save']").click()
        harness.wait_until(lambda: "model_id" in (tmp_path / f"{LESSON}.ipynb").read_text("utf-8"))
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        page.goto("about:blank")
        kernels = lab.kernels()
        port = lab.url.split(":")[2].split("/")[0]
    assert psutil.wait_procs(kernels, timeout=10)[1] == []

    with lab_server(tmp_path, "--port", port) as lab:
        panel = open_in_lab(page, lab, f"{LESSON}.ipynb")
        button(panel, "▶ Start").click()
        expect(prediction).to_contain_text("Locked in: About the same")
        expect(notebook.exercise_cell(page)).to_contain_text("Solved: right on another try")
        expect(page.locator(".so-progress")).to_contain_text("Python: 1 of 3 exercises passed")
        expect(panel).not_to_contain_text("model not found")
        page.goto("about:blank")


@pytest.mark.slow
def test_start_carries_on_past_saved_errors_and_goes_to_each(browser, tmp_path):
    page = browser.new_page(viewport=harness.WIDE)  # A watched one would fail on the errors.
    copy_notebooks(tmp_path)
    lesson = nbformat.read(file := tmp_path / f"{LESSON}.ipynb", 4)
    lesson.cells.insert(-1, nbformat.v4.new_code_cell("second_slip("))
    lesson.cells.insert(-6, nbformat.v4.new_code_cell("first_slip"))
    nbformat.write(lesson, file)
    with lab_server(tmp_path) as lab:
        panel = open_in_lab(page, lab, file.name)
        button(panel, "▶ Start").click()
        expect(panel.locator(".so-start")).to_contain_text("2 cells stopped with an error")
        expect(panel.get_by_text("name 'first_slip' is not defined")).to_be_in_viewport()
        expect(page.locator(".so-progress")).to_be_attached()
        button(panel, "Show the next").click()
        expect(panel.get_by_text("SyntaxError")).to_be_in_viewport()
        expect(page.locator(".so-progress")).to_be_hidden()  # The prediction is still to be made.

        took = """() => new Promise((done) => {
          AbortSignal.timeout(2000).onabort = () => done("in time");
          setTimeout(done, 20_000, "late");
        })"""
        assert page.evaluate(took) == "in time"
        page.goto("about:blank")


@pytest.mark.slow
def test_with_no_extension_a_prediction_still_hides_the_cards_after_it(page, tmp_path):
    page.route(
        "**/summit-odds/static/notebooks.js",
        lambda route: route.fulfill(
            body="export function lookAfterNotebooks() {}", content_type="text/javascript"
        ),
    )
    code = [cell.source for cell in catalogue.lesson("01").cells if cell.is_code]
    cells = [nbformat.v4.new_code_cell(source) for source in code]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "bare.ipynb")
    with lab_server(tmp_path) as lab:
        panel = open_in_lab(page, lab, "bare.ipynb")
        expect(page.get_by_text("| Idle")).to_be_visible()
        for _ in ("first", "again"):
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.locator("[data-command='runmenu:run-all']").click()
            expect(panel.locator(".jp-InputPrompt").last).to_have_text(f"[{len(code)}]:")
            expect(page.locator(".so-progress")).to_be_attached()
            code = code * 2
        expect(button(panel, "Finish the race")).to_be_visible()
        expect(page.locator(".so-question").first.locator("input, button").first).to_be_hidden()
        expect(panel.locator("button", has_text="Roll 10").first).to_be_hidden()
        button(page.locator(".so-gate"), "Skip").click()
        expect(panel.locator("button", has_text="Roll 10").first).to_be_visible()
        expect(page.locator(".so-behind")).to_have_count(0)
        page.goto("about:blank")
