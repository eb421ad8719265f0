"""`summit-odds nbgrader`: a lesson as the source of an nbgrader assignment."""

import ast
import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from ..course import catalogue
from ..course.lesson import Lesson
from ..course.notebooks import without_outputs
from ..course.problems import blaming
from ..errors import UserError
from ..exercises import Exercise
from ..probability import Distribution
from ..text import decoded
from .grading import expect
from .release import code_kept_back, files_for

EXAMPLES = 3
CONFIG = "summit_odds_config.py"
INTRODUCTION = (
    "**This notebook is marked.** Each function that you write is worth one point, and nothing "
    "else counts. Put your code in place of `raise NotImplementedError()`, even where the text "
    "speaks of `...` or `lesson.check`. The cell below a function tries a few examples, and more "
    "are tried after you hand it in."
)
LEFT_OUT = "*A part of the lesson is left out here. It is not needed for this assignment.*"
_SELF_REPORTING = r"^(\w+\.check\(\w+\)|lesson\.progress\(\))"
#: An assignment has no other notebook beside it.
_LINK_TO_A_NOTEBOOK = re.compile(r"\[([^]]*)\]\([^):]*\.ipynb\)")


def write_assignment(name: str, course: Path) -> Path:
    """Write a lesson into an nbgrader course's `source`, and return the assignment's folder."""
    lesson = catalogue.lesson(name)
    if not lesson.exercises:
        raise UserError(f"Lesson {lesson.id} has no Python exercises, so there is nothing to mark.")
    assignment = f"lesson-{lesson.id}" if lesson.id.isdigit() else lesson.id
    folder = course.expanduser() / "source" / assignment
    try:
        with blaming(lesson.file):
            notebook = source_notebook(lesson)
        files = files_for(lesson, "\n".join(cell.source for cell in notebook.cells))
        files[lesson.file.name] = nbformat.writes(notebook).encode()
        if folder.is_dir() and any(folder.iterdir()):
            raise UserError(f"{folder} is already there. Move it away to write it afresh.")
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        _configure(course.expanduser())
    except OSError as error:
        raise UserError(f"Can't write {error.filename or folder}: {error.strerror}.") from None
    return folder


def _configure(course: Path) -> None:
    """Our settings load first, so that any of the teacher's own win."""
    (course / CONFIG).write_bytes(Path(__file__).with_name("nbgrader_config.py.in").read_bytes())
    config = course / "nbgrader_config.py"
    own = decoded(config.read_bytes()) if config.exists() else ""
    if CONFIG not in own:
        config.write_text(f'load_subconfig("{CONFIG}")\n{own}', encoding="utf-8")


def _without(source: str, pattern: str) -> str:
    """A cell without its statements that match."""
    if not (pattern and re.search(pattern, source, re.MULTILINE)):
        return source
    lines, kept, start = source.split("\n"), [], 0
    for statement in ast.parse(re.sub(r"(?m)^[%!]", "#", source)).body:
        text, start = "\n".join(lines[start : statement.end_lineno]), statement.end_lineno or 0
        if not re.search(pattern, text, re.MULTILINE):
            kept.append(text)
    return "\n".join(kept + lines[start:]).strip()


def source_notebook(lesson: Lesson) -> Any:
    """The lesson's notebook, with a solution and tests in place of each stub and its check."""
    notebook = nbformat.from_dict(without_outputs(lesson.file))
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook.metadata = {"kernelspec": kernel}
    waiting, cells = dict(lesson.exercises), [new_markdown_cell(INTRODUCTION, id="introduction")]
    unavailable = code_kept_back(lesson)
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type != "code":
            cell.source = _LINK_TO_A_NOTEBOOK.sub(r"\1", "".join(cell.source))
            continue
        whole = _without("".join(cell.source), _SELF_REPORTING).strip()
        cell.source = _without(whole, unavailable)
        if whole and not cell.source:
            cells.append(new_markdown_cell(LEFT_OUT))
        defined = re.findall(r"(?m)^def (\w+)\(", cell.source)
        for exercise in (waiting.pop(key) for key in defined if key in waiting):
            cell.source = _solved(cell.source, exercise)
            cell.metadata["nbgrader"] = _settings(exercise.key, solution=True)
            cells += _tests(lesson, exercise)
    if waiting:
        raise UserError(f"No cell has the stub `{next(iter(waiting.values())).heading}`.")
    notebook.cells = [cell for cell in cells if cell.source]
    return notebook


def _solved(source: str, exercise: Exercise) -> str:
    """A cell with the model's body in its stub. A stub's outline stays, as a comment."""
    stub = next(
        each for each in ast.parse(source).body if getattr(each, "name", "") == exercise.key
    )
    assert isinstance(stub, ast.FunctionDef)
    lines, first = source.splitlines(), stub.body[0]
    start = first.end_lineno if ast.get_docstring(stub) else stub.lineno
    outline = [f"    # {line.removeprefix('    ')}" for line in lines[start : stub.end_lineno]]
    solution = ["    ### BEGIN SOLUTION", *exercise.source.splitlines()[1:], "    ### END SOLUTION"]
    lines[start : stub.end_lineno] = outline + solution if len(outline) > 1 else solution
    return "\n".join(lines)


def _tests(lesson: Lesson, exercise: Exercise) -> Iterator[Any]:
    key, examples = exercise.key, "\n".join(list(_examples(exercise))[:EXAMPLES])
    imports = {
        "Fraction": "fractions",
        "expect": expect.__module__,
        "Distribution": "summit_odds.probability",
    }
    top = [f"from {home} import {name}" for name, home in imports.items() if f"{name}(" in examples]
    own = "" if lesson.is_ours else f", lessons={str(catalogue.own_folders()[-1])!r}"
    hidden = [
        f"# More tests of {key} run here when it is marked.",
        "### BEGIN HIDDEN TESTS",
        f"from {expect.__module__} import grade",
        "",
        f"grade({lesson.id!r}, {key!r}, {key}{own})",
        "### END HIDDEN TESTS",
    ]
    for part, lines, points in (("examples", [*top, "", examples], 0), ("tests", hidden, 1)):
        settings = _settings(f"{key}-{part}", grade=True, locked=True, points=points)
        source = "\n".join(lines).strip()
        tags = ["lab-only", "raises-exception"]  # So that Run All goes on past a failed test.
        yield new_code_cell(source, metadata={"nbgrader": settings, "tags": tags})


def _examples(exercise: Exercise) -> Iterator[str]:
    """Tests of those cases that can be written out in a line."""
    tolerance = "" if exercise.tolerance == Exercise.tolerance else f", {exercise.tolerance}"
    for arguments, answer in exercise.cases:
        line = f"expect({exercise.key}({', '.join(map(repr, arguments))}), {answer!r}{tolerance})"
        names = {"Fraction": Fraction, "Distribution": Distribution, "expect": expect}
        try:
            eval(line, names | {exercise.key: exercise})
        except (SyntaxError, NameError):  # Such as a function, which has no literal.
            continue
        if len(line) < 300:
            yield line


def _settings(name: str, **settings: object) -> dict[str, object]:
    blank = dict.fromkeys(("grade", "solution", "locked", "task"), False)
    return {"schema_version": 3, "grade_id": name, **blank, **settings}
