import socket

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, visit, wait_ready, wait_until

pytestmark = pytest.mark.slow


def test_a_busy_port_kernels_freed_and_a_clean_stop(page):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Server("--port", port, "--no-browser") as server:
            assert f"Port {port} is busy" in server.output
            visit(page, server, "odds-explorer")
            assert len(server.kernels()) == 1
            page.reload()
            wait_ready(page)
            wait_until(lambda: len(server.kernels()) == 1)
            other = page.context.new_page()
            visit(other, server, "odds-explorer")
            assert len(server.kernels()) == 2
            other.goto("about:blank")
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
