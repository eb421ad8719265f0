"""A PostgreSQL server of the tests' own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest


def program(name, *also_in):
    """Where a program is. Without it a test skips, except in CI."""
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, also_in)]))
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"It needs {name}.")


@contextmanager
def running():
    """Gives a function that makes an empty database, and returns its address."""
    control = program("pg_ctl", *sorted(Path("/usr/lib/postgresql").glob("*/bin")))
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:

        def run(*arguments):
            command = [control, "-s", "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True)

        def new_database(numbers=count()):  # noqa: B008
            with psycopg.connect(
                f"postgresql://test@/postgres?host={folder}", autocommit=True
            ) as db:
                db.execute(f"CREATE DATABASE school_{(number := next(numbers))}")
            return f"postgresql://test@/school_{number}?host={folder}"

        if user:
            shutil.chown(folder, user)
        run("init", "-o", "-U test -A trust -E UTF8 --no-sync")
        run("start", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=")
        try:
            yield new_database
        finally:
            run("stop", "-m", "immediate")
