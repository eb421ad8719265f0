import socket

import psutil
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import Server, button, visit, wait_ready, wait_until


def test_a_busy_port_kernels_freed_and_a_clean_stop(page):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Server("--port", port, "--no-browser") as server:
            assert f"Port {port} is busy" in server.output
            visit(page, server, "odds-explorer")
            [first] = server.kernels()
            page.reload()
            wait_ready(page)
            wait_until(lambda: first not in server.kernels())
            other = page.context.new_page()
            visit(other, server, "odds-explorer")
            assert len(server.kernels()) == 2
            other.close(run_before_unload=True)
            wait_until(lambda: len(server.kernels()) == 1)

            kernels = server.kernels()
            assert server.interrupt() == 0
            assert psutil.wait_procs(kernels, timeout=10)[1] == []
            assert "Traceback" not in server.output
            expect(page.get_by_text("The connection was lost")).to_be_visible()


def test_only_the_course_is_served(page, server):
    for path in (
        "voila/tree",
        "voila/files/pyproject.toml",
        "voila/render/README.md",
        "voila/render/lessons/nothing.ipynb",
        "voila/static/..%2f..%2f..%2f..%2f..%2f..%2fpyvenv.cfg",
    ):
        assert page.request.get(server.url + path).status == 404, path
    assert page.request.get(server.url, headers={"Host": "rebound.example"}).status == 403


def run_in_lab(page, url, notebook):
    page.goto(url.replace("/lab?", f"/lab/tree/{notebook}?"))
    panel = page.get_by_role("tabpanel", name=notebook.split("/")[-1])
    expect(panel.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_visible()
    expect(button(panel, "Python 3")).to_be_visible()
    wait_until(lambda: run_all(page, panel))


def run_all(page, panel):
    """Whether the cells ran. JupyterLab drops a run that comes just before its kernel does."""
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    try:
        panel.locator(".so-view").first.wait_for(state="attached", timeout=20_000)
    except PlaywrightTimeoutError:
        return False
    return True


def test_jupyterlab_plays_draws_and_keeps_progress(page, tmp_path):
    address = r"http://127\.0\.0\.1:\d+/lab\?token=\w+"
    with Server(
        "lab", tmp_path, "--port", harness.free_port(), "--no-browser", address=address
    ) as lab:
        run_in_lab(page, lab.url, "games/cant-stop.ipynb")
        for name in ("Roll", "Climb"):
            harness.press(page, name)
        expect(page.locator(".so-plot[data-drawn]")).to_have_count(2)

        run_in_lab(page, lab.url, "01-why-is-route-7-the-longest.ipynb")
        expect(page.locator(".so-progress")).to_be_attached()
        prediction = page.locator(".so-prediction").first
        prediction.get_by_label("About the same").check()
        prediction.get_by_label("Because").fill("fair dice")
        page.keyboard.press("Enter")
        expect(prediction).to_contain_text("Locked in")

        page.get_by_role("menuitem", name="Kernel", exact=True).click()
        page.locator(".lm-Menu [data-command$='restart-and-run-all']").click()
        old = prediction.element_handle()
        button(page.locator(".jp-Dialog"), "Confirm|Restart").click()
        old.wait_for_element_state("hidden")
        expect(prediction).to_contain_text("Locked in: About the same")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        kernels = lab.kernels()
    assert psutil.wait_procs(kernels, timeout=10)[1] == []
