"""Notebooks run on a plain InteractiveShell, with no ipykernel and no event loop."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.browser import corpus

#: Opens each notebook in turn, and prints what its page is sent.
VISIT = """
import json, sys
sys.modules["ipykernel"] = None
from summit_widgets.pages.browser_kernel import BrowserKernel

out, sent = sys.stdout, []
kernel = BrowserKernel(lambda text, _: sent.append(json.loads(text)["content"].get("data", {})))
for file in sys.argv[1:]:
    kernel.open(file, "v")
    data = {"visit": "v", "heard": 0}
    content = {"comm_id": file, "target_name": "summit-odds.page", "data": data}
    header = {"msg_id": "1", "msg_type": "comm_open"}
    kernel.receive(json.dumps({"header": header, "content": content}), [])
    print(json.dumps(sent), file=out)
    sent.clear()
"""
PREDICT = """from summit_widgets import Lesson
with (out := w.Output()):
    display(Lesson("01").predict("sevens"))
out"""


def shown(folder, *notebooks, **env):
    """For each notebook, the text of each code cell after the imports, and all that was sent."""
    for number, cells in enumerate(notebooks):
        corpus.write(folder, str(number), cells)
    files = [folder / f"{number}.ipynb" for number in range(len(notebooks))]
    command = [sys.executable, "-P", "-c", VISIT, *files]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env)
    assert done.returncode == 0, done.stderr
    for line in done.stdout.splitlines():
        sent = json.loads(line)
        states = {name: state for each in sent for name, state in each.get("states", {}).items()}
        cells = [cell for each in sent for cell in each.get("cells", ())][2:]
        yield [text(cell["outputs"], states) for cell in cells], line


def text(outputs, states):
    parts = (
        text(states[each["view"]].get("outputs", ()), states) if "view" in each else each["html"]
        for each in outputs
    )
    plain = re.sub(r"<[^>]*>", lambda tag: "picture" * tag[0].startswith("<img"), " ".join(parts))
    return " ".join(plain.replace("&#39;", "'").split())


def test_ipython_runs_the_cells_and_the_next_page_starts_clean(tmp_path):
    first = [*corpus.SAMPLES["ipython"].cells, "6 * 7", "_ + 1;  # Unseen.", "%%time\n_ + 2"]
    (cells, _), (later, _) = shown(tmp_path, first, ["'total' in dir(), len(Out)"])
    assert cells[:-1] == ["['awaited', 4]", "", "10 True", "magic", "after between", "42", ""]
    assert re.fullmatch("CPU times: .* Wall time: .* 44", cells[-1])
    assert later == ["(False, 0)"]


def test_a_module_beside_the_notebook_is_imported_afresh_for_each_page(tmp_path):
    (tmp_path / "bags.py").write_text("red = 3")
    (tmp_path / "colorsys.py").write_text("1 / 0")
    cells = ["import bags, colorsys\nbags.red += 1\nbags.red"]
    assert [seen for seen, _ in shown(tmp_path, cells, cells)] == [["4"], ["4"]]


def test_in_a_class_no_cause_or_warning_reaches_the_page_and_a_gate_in_an_output_shuts(tmp_path):
    faulty = (
        "import warnings\nwith (out := w.Output()):\n    warnings.warn('key')\n    {}['key']\nout"
    )
    [(cells, sent)] = shown(tmp_path, [faulty, PREDICT, "'beyond'"], SUMMIT_ODDS_CLASS="1")
    assert "cell 3, line 4. Your teacher's terminal says why." in cells[0]
    assert cells[1:] == [""]
    assert not re.search("KeyError|UserWarning|'beyond", sent)


@pytest.mark.slow
def test_matplotlib_draws_inline_and_its_settings_end_with_the_page(tmp_path):
    draw = "import matplotlib.pyplot as plt\nplt.plot([1, 2]);"
    first = [draw, "%matplotlib inline\nplt.rcParams['font.size'] = 30\nplt.plot([1]); plt.show()"]
    first += [f"%matplotlib {backend}\nplt.plot([1]);" for backend in ("notebook", "widget")]
    (cells, _), (later, _) = shown(tmp_path, first, [draw, "plt.rcParams['font.size']"])
    assert (cells, later) == (["picture"] * 4, ["picture", "10.0"])
