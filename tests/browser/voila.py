"""Plain Voila, run as its users run it."""

import sys

from tests.browser import harness


def voila_server(*arguments, **popen):
    command = [sys.executable, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1"]
    return harness.Server(*arguments, f"--port={harness.free_port()}", command=command, **popen)
