"""JupyterLite's notebook app, where a learner can read and change a page's code."""

import json
import shutil
from pathlib import Path
from typing import Any

from ..course import catalogue
from ..course.notebooks import without_outputs
from ..course.prose import PICTURE_TYPES
from . import tools

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = {KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "summit-odds"}


def build(app: Path, scratch: Path, withheld: set[Path]) -> None:
    """Build the app, holding a copy of each notebook with no outputs."""
    for entry in catalogue.entries():
        notebook = without_outputs(entry.file)
        kernel = {"name": "python", "display_name": "Python", "language": "python"}
        notebook["metadata"] = {"kernelspec": kernel, "summit_odds": {"id": entry.id}}
        copy = scratch / "files" / entry.path
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(json.dumps(notebook), encoding="utf-8")
        for name, file in catalogue.own_files(entry).items():
            if file.suffix.lower() in PICTURE_TYPES and file not in withheld:
                (copy.parent / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy.parent / name)
    tools.python(
        "build JupyterLite",
        *("jupyterlite_core", "build", "--contents", "files", "--output-dir", app),
        *("--apps", "notebooks", "--no-sourcemaps", "--no-unused-shared-packages"),
        cwd=scratch,
    )


def configure(app: Path, scripts: str) -> None:
    """Keep the app to this site's own files. `scripts` is our folder, from the site's top."""
    file = app / "jupyter-lite.json"
    whole = json.loads(file.read_bytes())
    config: dict[str, Any] = whole["jupyter-config-data"]
    for extension in list(config["federated_extensions"]):
        if extension["name"] not in EXTENSIONS:
            config["federated_extensions"].remove(extension)
            shutil.rmtree(app / "extensions" / extension["name"])
    kernel = config.setdefault("litePluginSettings", {}).setdefault(f"{KERNEL}:kernel", {})
    kernel |= {"pyodideUrl": f"./../{scripts}python.js", "disablePyPIFallback": True}
    config |= {
        "exposeAppInBrowser": True,
        "static": f"../../{scripts}",
        # A notebook saved whole would hide the same one, republished. See kept_code.js.
        "enableMemoryStorage": True,
        "contentsStorageDrivers": ["memoryStorageDriver"],
        "settingsStorageDrivers": ["memoryStorageDriver"],
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "settingsOverrides": {
            "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
            "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
        },
    }
    file.write_text(json.dumps(whole), encoding="utf-8")

    page = app / "notebooks" / "index.html"
    html = page.read_text(encoding="utf-8").replace("<html>", '<html lang="en">')
    page.write_text(html, encoding="utf-8")
