"""JupyterLab on a learner's own copy of the lessons."""

import os
import sys
from pathlib import Path
from typing import Any

from ..course.catalogue import own_folders
from ..course.copies import copy_notebooks

# JupyterLab would otherwise ask outside hosts for news, updates and extensions.
OFFLINE = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def open_lab(folder: Path, port: int | None, browser: bool) -> None:
    """Copy the notebooks to a folder and run JupyterLab there until interrupted."""
    folder = folder.expanduser().resolve()
    if folder in own_folders():
        print(f"You are editing your lessons themselves, in {folder}.")
    else:
        _copy_to(folder)
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    options = [f"--ServerApp.root_dir={folder}", "--ServerApp.ip=127.0.0.1", "-y", *OFFLINE]
    options += [f"--port={port}"] * (port is not None) + ["--no-browser"] * (not browser)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    server = LabApp.initialize_server(options, tornado_settings={"page_config_hook": _without_news})
    server.start()


def _copy_to(folder: Path) -> None:
    written, kept = copy_notebooks(folder)
    print(f"Your notebooks are in {folder} ({len(written)} copied just now).")
    if kept:
        print(f"Kept as you left them: {', '.join(kept)}. Rename one to get a fresh copy.")
    for own in own_folders():
        print(f'These are copies. To edit your lessons: summit-odds lab "{own}" --lessons "{own}"')


def _without_news(handler: object, config: dict[str, Any]) -> dict[str, Any]:
    """With no news to fetch, JupyterLab would still ask a learner whether they want it."""
    news = "@jupyterlab/apputils-extension:announcements"
    return config | {"disabledExtensions": [*config.get("disabledExtensions", ()), news]}
