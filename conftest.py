"""What must be declared at the top of the tree: the `--slow` option, and how notebooks start."""

import os
import tempfile
from typing import Any

import nbval.kernel
import pytest
from jupyter_client.manager import KernelManager

# Each worker has one core. With more threads than that, NumPy's spend their time waiting.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_configure(config: pytest.Config) -> None:
    """Keep nbval's kernels off TCP, where a test in another worker can take their ports."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)

    def manager(**options: Any) -> KernelManager:
        private = {"transport": "ipc", "ip": f"{folder.name}/k"} if os.name == "posix" else {}
        return KernelManager(**options, **private)

    nbval.kernel.KernelManager = manager


def pytest_runtest_setup(item: pytest.Item) -> None:
    # Each notebook starts a kernel, so a game and a lesson stand for the rest.
    is_further = item.path.suffix == ".ipynb" and not item.path.name.startswith(("01", "cant-stop"))
    if (is_further or item.get_closest_marker("slow")) and not item.config.getoption("--slow"):
        pytest.skip("Slow: add --slow to run it.")
