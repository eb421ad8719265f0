"""Run notebooks and store their outputs for nbval: `python -m summit_odds.course.refresh`."""

import json
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from .catalogue import ROOT, dashboards, lessons

_LIST_EXPERIMENTS = """
import json, summit_widgets.teaching.experiment
print(json.dumps(summit_widgets.teaching.experiment.DECLARED))
"""


def refresh(path: Path) -> None:
    """Execute a notebook in place, keeping nothing that differs from run to run."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(_LIST_EXPERIMENTS))
    NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute(cwd=str(path.parent))
    about = notebook.metadata["summit_odds"]
    about["experiments"] = json.loads(notebook.cells.pop().outputs[0].text)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # With no widget state behind it, JupyterLab would show this as an error.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
            if "metadata" in output:
                output["metadata"] = {}
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        "summit_odds": about,
        "voila": {"template": "summit-odds"},
    }
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    everything = [ROOT / entry.path for entry in (*lessons(), *dashboards())]
    for file in map(Path, sys.argv[1:] or everything):
        refresh(file)
        print(f"Refreshed {file.name}")
