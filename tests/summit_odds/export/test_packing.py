"""What goes to the browser: a teacher's imports, and none of their keys."""

import json
import zipfile
from hashlib import sha256

import nbformat
import pytest

from summit_odds.cli import main
from summit_odds.course import catalogue, copies
from summit_odds.errors import UserError
from summit_odds.export import imports, pyodide, site, wheels

PLATFORM = "cp314-cp314-pyemscripten_2026_0_wasm32"
PRIVATE = ["guide.md", "working.png", "Key.PDF", "notes.docx", "solutions.py", "answers/1.csv"]
PUBLIC = ["questions.toml", "exercises.py", "day1.csv", "survey-answers.csv", "monkey.png"]
PUBLIC += ["terms/guide.svg", "bag.png", "keys.py"]


@pytest.fixture
def folder(tmp_path):
    assert main(["new-lesson", "bags", "--lessons", str(tmp_path / "mine")]) == 0
    catalogue.use_folder(tmp_path / "mine")
    return tmp_path / "mine"


def add_cells(folder, *cells):
    notebook = nbformat.read(folder / "bags.ipynb", 4)
    notebook.cells += [nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
    nbformat.write(notebook, folder / "bags.ipynb")
    catalogue.refresh()


@pytest.fixture
def with_keys(folder):
    for name in {*PRIVATE, *PUBLIC} - {"questions.toml", "exercises.py"}:
        (folder / "bags" / name).parent.mkdir(exist_ok=True)
        (folder / "bags" / name).write_text("# SECRET" if name in PRIVATE else "")
    (folder / "bags/guide.md").write_text("SECRET ![](working.png) ![](bag.png)")
    (folder / "01").mkdir()
    (folder / "01/guide.md").write_text("SECRET")
    run = nbformat.v4.new_code_cell("1", outputs=[nbformat.v4.new_output("stream", text="SECRET")])
    prose = nbformat.v4.new_markdown_cell("![](bags/bag.png) Compare your solutions.")
    add_cells(folder, run, prose, "from bags import keys\nopen('bags/survey-answers.csv')")
    return folder


def test_our_wheel_has_no_guide_or_key_unless_asked_and_no_server(with_keys, capsys):
    files = wheels.ours(site.withheld_files()).files
    own = "summit_odds/_notebooks/own/bags/"
    assert {own + name for name in PUBLIC} <= set(files)
    assert not [name for name in files if name.endswith("guide.md") or b"SECRET" in files[name]]
    said = capsys.readouterr().out
    assert all(f"Left out: bags/{name}" in said for name in PRIVATE)
    assert not {name.split("/")[1] for name in files} & {"school", "serving", "classroom", "export"}

    everything = wheels.ours(set()).files
    assert {own + name for name in PRIVATE} <= set(everything)
    assert sum(name.endswith("guide.md") for name in everything) == len(catalogue.SHIPPED) + 3


@pytest.mark.slow
@pytest.mark.parametrize("is_asked", [False, True])
def test_the_pack_is_published_and_linked_only_if_asked(folder, is_asked):
    pages = site.all_pages(is_asked, "2.0")
    for name in ("index", "01-key", "01-guide", "bags-key", "bags-guide"):
        assert (f"teacher/{name}.html" in pages) == is_asked
    assert ("teacher/index.html" in pages["index.html"]) == is_asked
    assert site.PICKER in pages


def test_a_learners_copy_has_no_guide_and_loses_an_untouched_one(with_keys, tmp_path):
    copy = tmp_path / "copy"
    (copy / "bags").mkdir(parents=True)
    earlier = {"bags/guide.md": "As it was copied", "bags/notes.docx": "The learner's own"}
    for name, text in earlier.items():
        (copy / name).write_text(text)
    record = dict.fromkeys(earlier, sha256(b"As it was copied").hexdigest())
    (copy / copies.RECORD).write_text(json.dumps({"version": 1, "copies": record}))
    written, _ = copies.copy_notebooks(copy)
    assert {f"bags/{name}" for name in PUBLIC} <= set(written)
    assert [name for name in PRIVATE if (copy / "bags" / name).exists()] == ["notes.docx"]
    assert (copy / "bags/notes.docx").read_text() == "The learner's own"
    assert not list(copy.rglob("guide.md"))


def test_imports_are_found_behind_magics_in_functions_and_in_the_folder(folder):
    (folder / "bags/pictures.py").write_text("from . import x\ndef draw():\n  import seaborn")
    add_cells(
        folder,
        "%matplotlib inline\nimport matplotlib.pyplot as plt",
        "%%time\nfrom pandas.io import json\nawait other()",
        "try:\n  import google.colab\nexcept ImportError:\n  import segno",
        "import bags.pictures\nfrom bags import exercises\nprint('import nothing')",
        "from bags import Bag  # A package that has the lesson's name.",
        "import (",
    )
    found = {each.module: each.is_optional for each in imports.in_own_lessons(set())}
    assert {
        name: found[name] for name in found if not name.startswith(("summit_", "fractions"))
    } == {
        **dict.fromkeys(["matplotlib.pyplot", "pandas.io", "segno", "seaborn", "bags"], False),
        "google.colab": True,
    }


@pytest.fixture
def index(tmp_path, monkeypatch):
    """Gives a function that publishes a compiled wheel, in a folder that is all that pip sees."""
    (folder := tmp_path / "index").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))

    def publish(name, version, *needs):
        about = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"]
        about += [f"Requires-Dist: {each}" for each in needs]
        with zipfile.ZipFile(folder / f"{name}-{version}-{PLATFORM}.whl", "w") as wheel:
            wheel.writestr(f"{name}/core.so", "for the browser")
            wheel.writestr(f"{name}/tests/test_core.py", "")
            wheel.writestr(f"{name}-{version}.dist-info/METADATA", "\n".join(about))
            wheel.writestr(f"{name}-{version}.dist-info/WHEEL", "Wheel-Version: 1.0")

    return publish


@pytest.mark.slow
def test_a_lessons_packages_are_shipped_or_named(folder, index, tmp_path, monkeypatch):
    (runtime := tmp_path / "314.0.8").mkdir()
    theirs = {"imports": ["pandas"], "file_name": f"pandas-3.0.2-{PLATFORM}.whl"}
    packages = {"pandas": theirs, "micropip": {"version": "1", "imports": []}}
    lock = {"info": {"python": "3.14.2", "abi_version": "2026_0"}, "packages": packages}
    (runtime / pyodide.LOCK).write_text(json.dumps(lock))
    monkeypatch.setattr(pyodide, "OUR_NEEDS", pyodide.OUR_NEEDS[:1])
    for name, version in (("numpy", "2.6.0"), ("numpy", "2.7.0rc1"), ("micropip", "1")):
        index(name, version)

    def gather():
        return pyodide.gather(runtime, imports.in_own_lessons(set()), set())

    add_cells(folder, "import pandas, nowhere", "try: import google.colab\nexcept: import segno")
    with pytest.raises(UserError) as refusal:
        gather()
    for words in ("cell 11 imports pandas", theirs["file_name"], "cell 11 imports nowhere"):
        assert words in str(refusal.value)
    assert "google" not in str(refusal.value)

    (folder / "bags/nowhere.py").touch()
    catalogue.refresh()
    index("pandas", "3.0.2", "numpy", "six", "absent; sys_platform == 'linux'")
    found = gather()
    assert set(found) == {"summit-odds", "numpy", "micropip", "pandas", "six", "segno"}
    assert found["pandas"].files == {"pandas/core.so": b"for the browser"}
    assert found["numpy"].version == "2.6.0"

    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))  # What was downloaded is kept.
    assert gather() == found
