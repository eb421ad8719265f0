"""The outside programs that a build runs, with a plain message when one is missing or fails."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ..errors import UserError

MODULES = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")


def require_modules() -> None:
    """Refuse at once if the `export` extra is not installed."""
    missing = [name for name in MODULES if find_spec(name) is None]
    if missing:
        raise UserError(
            f"Exporting needs {', '.join(missing)}. In the Summit Odds folder, run "
            '`uv run --extra export summit-odds export DIR`, or `pip install ".[export]"`.'
        )


def node(program: str) -> str:
    """Where one of Node.js's programs is."""
    found = shutil.which(program)
    if not found:
        raise UserError(
            f"Exporting needs {program}, to prepare Python for the browser (Pyodide). "
            "Install Node.js, which includes it, and try again."
        )
    return found


def python(purpose: str, *arguments: str | Path, cwd: Path) -> None:
    """Run a module with this Python."""
    run(purpose, sys.executable, "-m", *arguments, cwd=cwd)


def run(purpose: str, *command: str | Path, cwd: Path) -> None:
    """Run a command quietly. If it fails, say what it was for and how it ended."""
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        last = [line for line in (done.stdout + done.stderr).splitlines() if line.strip()][-4:]
        raise UserError("\n".join([f"Could not {purpose}. It ended with:", *last]))
