"""Plain Voila, run as its users run it."""

import sys

from tests.browser import harness

COURSE = "--kernel_spec_manager_class=summit_odds.serving.voila_course.Course"


def voila_server(*arguments, python=sys.executable, **popen):
    command = [python, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1"]
    return harness.Server(*arguments, f"--port={harness.free_port()}", command=command, **popen)
