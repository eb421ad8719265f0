"""A lesson as an nbgrader assignment."""

import copy
import csv
import json
import os
import shutil
import subprocess
import sys
import tomllib

import nbformat
import pytest

from summit_odds.cli import main
from summit_odds.course import catalogue
from summit_odds.marks.assignment import source_notebook
from summit_odds.marks.grading import grade
from summit_widgets import Lesson
from tests.summit_odds.course.test_own_lessons import folder  # noqa: F401

STUB = "raise NotImplementedError()"


@pytest.mark.parametrize(
    "lesson", [each for each in catalogue.asking() if each.exercises], ids=lambda each: each.id
)
def test_every_lessons_solutions_pass_its_own_tests(lesson):
    notebook = source_notebook(lesson)
    nbformat.validate(notebook)
    marked = [cell for cell in notebook.cells if "nbgrader" in cell.metadata]
    assert sum(cell.metadata.nbgrader.get("points", 0) for cell in marked) == len(lesson.exercises)
    assert not any("lesson.check(" in c.source for c in notebook.cells if c.cell_type == "code")
    assert not any(".ipynb)" in c.source or ".progress()" in c.source for c in notebook.cells)
    assert all("raises-exception" in c.metadata.tags for c in marked if c.metadata.nbgrader.grade)
    names = vars(lesson.module("exercises")) | {"__name__": "__main__"}
    for cell in marked:
        exec(cell.source, names)


def test_borrowing_our_solution_or_our_check_earns_nothing():
    ours = catalogue.lesson("01").exercises["ways"]
    cheats = [
        ours,
        ours.model,
        lambda total: ours(total),
        lambda total: ours.model(total),
        lambda total: int(dict(ours.check(lambda total: 0).rows)["Should give"]),
        lambda total: Lesson("01").check(ours.model) and max(0, 6 - abs(7 - total)),
    ]
    for cheat in cheats:
        with pytest.raises(AssertionError, match="own solution"):
            grade("01", "ways", cheat)
    grade("01", "ways", lambda total: max(0, 6 - abs(7 - total)))
    with pytest.raises(AssertionError, match=r"Tried: ways\(8\)"):
        grade("01", "ways", lambda total: total - 1)


def test_a_teachers_lesson_goes_without_its_solutions_and_is_never_overwritten(
    folder,  # noqa: F811
    tmp_path,
    capsys,
):
    command = ["nbgrader", "bags", str(tmp_path / "course"), "--lessons", str(folder)]
    assert main(command) == 0
    written = tmp_path / "course/source/bags"
    names = {}
    for cell in nbformat.read(written / "bags.ipynb", 4).cells:
        if "nbgrader" in cell.metadata:
            exec(cell.source, names)
    assert "grade" in names
    (written / "bags.ipynb").write_text("mine")
    assert main(command) == 2
    assert "already there" in capsys.readouterr().err
    assert (written / "bags.ipynb").read_text() == "mine"
    assert main(["nbgrader", "practice", str(tmp_path)]) == 2


def test_a_teachers_assignment_holds_no_key_and_still_runs(folder, tmp_path, monkeypatch):  # noqa: F811
    own = folder / "bags"
    key = 'from summit_odds.exercises import *\nguess = Prediction("guess", "?", 0.5, "SECRET")\n'
    files = {
        "questions.py": key,
        "more.py": key,
        "pictures.py": "from .questions import guess",
        "answers.txt": "SECRET",
        "exercises.py.bak": "SECRET",
        "my bag.svg": "<svg/>",
    }
    for name, text in files.items():
        (own / name).write_text(text)
    toml = (own / "questions.toml").read_text(encoding="utf-8")
    (own / "questions.toml").write_text(f"# SECRET\n{toml}", encoding="utf-8")
    notebook = nbformat.read(folder / "bags.ipynb", 4)
    notebook.cells += [
        nbformat.v4.new_markdown_cell("![A bag](bags/my%20bag.svg) See questions.py and more.py."),
        nbformat.v4.new_code_cell(f"{key}kept = 1\nlesson.predict(\n    guess\n)"),
        nbformat.v4.new_code_cell("lesson.pictures.guess"),
    ]
    nbformat.write(notebook, folder / "bags.ipynb")
    assert main(["nbgrader", "bags", str(tmp_path / "course"), "--lessons", str(folder)]) == 0
    written = tmp_path / "course/source/bags"
    given = {file.name: file.read_text("utf-8") for file in written.rglob("*") if file.is_file()}
    assert set(given) == {"bags.ipynb", "my bag.svg", "questions.toml"}
    assert not any("SECRET" in text for text in given.values())
    experiments = {"experiment": tomllib.loads(toml)["experiment"]}
    assert tomllib.loads(given["questions.toml"]) == experiments
    # As a student has it, with no folder of the teacher's.
    monkeypatch.delenv(catalogue.SETTING)
    monkeypatch.chdir(written)
    names = {}
    for cell in nbformat.reads(given["bags.ipynb"], 4).cells:
        if cell.cell_type == "code" and "HIDDEN" not in cell.source:
            exec(cell.source, names)
    assert names["kept"] == 1


def test_a_courses_own_settings_are_kept_and_win(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text("c.Execute.timeout = 60\n")
    for lesson in ("01", "02"):
        assert main(["nbgrader", lesson, str(tmp_path)]) == 0
    lines = (tmp_path / "nbgrader_config.py").read_text().splitlines()
    assert lines == ['load_subconfig("summit_odds_config.py")', "c.Execute.timeout = 60"]


def disturbed(notebook):
    """Right work, in each of the ways that students disturb it, with the note that each earns."""

    def split(cells, cell):
        half = copy.deepcopy(cell["ways"])
        cell["ways"].source, _, last = half.source.rpartition("\n")
        half.id, half.source = "second-half", f"{last}\n\nways(7)"
        cells.insert(cells.index(cell["ways"]) + 1, half)

    def deleted(cells, cell):
        for name in ("chance_of_red-tests", "ways-examples", "ways-tests", "chance_of_total-tests"):
            cells.remove(cell[name])
        cell["ways"].metadata = {}

    def asking(cells, cell):
        cell["chance_of_red"].source = f'n = int(input("Reds? "))\n{cell["chance_of_red"].source}'
        del cell["ways-tests"].metadata.nbgrader["schema_version"]

    for change, said in ((split, "was split"), (deleted, "was put back"), (asking, "input()")):
        own = copy.deepcopy(notebook)
        change(own.cells, {c.metadata.get("nbgrader", {}).get("grade_id"): c for c in own.cells})
        yield change.__name__, own, said
    yield "renamed", notebook, "was marked as"


@pytest.mark.slow
def test_the_real_nbgrader_releases_it_and_marks_right_wrong_and_disturbed_work(tmp_path):
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    paths = {"JUPYTER_PATH": str(tmp_path), "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    paths["PYTHONDONTWRITEBYTECODE"] = ""  # Or each command would compile all that it imports.

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | paths, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr

    # In an environment of its own, or its extensions would join every other test's JupyterLab.
    project = tomllib.loads((catalogue.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    uv, wanted = shutil.which("uv"), project["optional-dependencies"]["nbgrader"]
    run(uv, "venv", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--python", "env", *wanted)
    nbgrader = programs / "nbgrader"
    (kernel := tmp_path / "kernels/python3").mkdir(parents=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    about = {"argv": argv, "display_name": "Python 3", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(about))

    assert main(["nbgrader", "01", str(tmp_path)]) == 0
    run(nbgrader, "generate_assignment", "lesson-01")
    [released] = (tmp_path / "release/lesson-01").iterdir()
    text = released.read_text(encoding="utf-8")
    assert not any(secret in text for secret in ("red / (red + blue)", "grade(", "HIDDEN"))
    ways = "max(0, 6 - abs(7 - total))"
    work = {
        "right": ["red / (blue + red)", ways, "max(0, sides - abs(sides + 1 - total)) / sides**2"],
        # The second passes the examples that the student sees.
        "wrong": [
            "red / blue",
            "total - 1",
            "lesson._lesson.exercises['chance_of_total'](total, sides)",
        ],
        "empty": [],
    }
    for student, answers in work.items():
        notebook = nbformat.reads(text, 4)
        stubs = [c for c in notebook.cells if c.cell_type == "code" and STUB in c.source]
        for cell, answer in zip(stubs, answers, strict=False):
            cell.source = cell.source.replace(STUB, f"return {answer}")
        (handed_in := tmp_path / "submitted" / student / "lesson-01").mkdir(parents=True)
        nbformat.write(notebook, handed_in / released.name)
    notes, right = {}, nbformat.read(tmp_path / "submitted/right/lesson-01" / released.name, 4)
    for student, notebook, said in disturbed(right):
        notes[student] = said
        (handed_in := tmp_path / "submitted" / student / "lesson-01").mkdir(parents=True)
        name = f"{released.stem} (1).ipynb" if student == "renamed" else released.name
        nbformat.write(notebook, handed_in / name)
    run(nbgrader, "autograde", "lesson-01")
    run(nbgrader, "export")
    rows = csv.DictReader((tmp_path / "grades.csv").read_text().splitlines())
    marks = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert marks == {"right": (3, 3), "wrong": (0, 3), "empty": (0, 3)} | dict.fromkeys(
        notes, (3, 3)
    )
    lines = (tmp_path / "marking-notes.txt").read_text(encoding="utf-8").splitlines()
    assert {line.split(":")[0].removeprefix("lesson-01, ") for line in lines} == set(notes)
    for student, said in notes.items():
        assert any(f", {student}:" in line and said in line for line in lines)
