"""A real class server, under a Mac's limit on files and under Windows' limit on sockets."""

import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest

from tests.browser.harness import wait_until
from tests.summit_odds.classroom.pupil import Class, Pupil, Visitor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's limits.")
LIMITED = """
import resource, summit_odds.cli
resource.setrlimit(resource.RLIMIT_NOFILE, (256, %d))
summit_odds.cli.main()
"""


def limited_class(folder, hard):
    return Class(folder, "--port", 0, "--size", 60, command=[sys.executable, "-c", LIMITED % hard])


def test_a_macs_256_files_are_raised(tmp_path):
    with limited_class(tmp_path, 1024) as server:
        assert server.process.rlimit(psutil.RLIMIT_NOFILE)[0] == 1024


@pytest.mark.slow
def test_past_a_limit_that_cannot_be_raised_visitors_are_turned_away_kindly(tmp_path):
    with limited_class(tmp_path, 256) as server:
        assert "later learners will wait" in server.output
        address = "127.0.0.1", urlsplit(server.url).port
        with ExitStack() as held:
            crowd = [held.enter_context(socket.create_connection(address)) for _ in range(280)]
            assert b"There is no room just now" in crowd[-1].recv(4096)
        wait_until(lambda: server.process.num_fds() < 30)
        assert Visitor(server).get("").status_code == 403
        assert Pupil(server).name
        assert "Traceback" not in server.output
