"""The wheel, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from summit_odds.course import catalogue
from tests.browser.harness import Server
from tests.summit_odds.classroom.pupil import Visit, Visitor


@pytest.mark.slow
def test_the_wheel_runs_with_its_lessons_and_dashboards(tmp_path):
    def uv(*arguments):
        subprocess.run([shutil.which("uv"), "-q", *arguments], cwd=tmp_path, check=True)

    uv("build", "--wheel", "--out-dir", tmp_path, catalogue.ROOT)
    [wheel] = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert not [name for name in names if "checkpoint" in name or "__pycache__" in name]
    uv("venv", "--python", sys.executable, "env")
    uv("pip", "install", "--python", "env", wheel)

    command = [tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "summit-odds"]
    with Server("--port", 0, "--no-browser", command=command, cwd=tmp_path) as server:

        def page(path):
            return urlopen(server.url + path, timeout=120).read().decode()

        entries = catalogue.entries()
        home = page("")
        assert all(entry.path in home for entry in entries if entry.id != "homework")
        assert "Sample space" in page("glossary.html")
        # Between them, the dashboards load every game's packaged files.
        for entry in entries:
            assert Visit(Visitor(server), entry.path).widgets()
        assert "Problem in" not in server.output
