"""What must hold for every shipped exercise, and for its cell in the notebook."""

import ast
import builtins
import json
import symtable

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises.functions import NOT_STARTED
from tests.lessons.parts import run_cell

each_exercise = pytest.mark.parametrize(
    ("lesson", "exercise"),
    [
        pytest.param(lesson, exercise, id=f"{lesson.id}-{key}")
        for lesson in catalogue.asking()
        for key, exercise in lesson.exercises.items()
    ],
)


def code_up_to(lesson, exercise):
    """The notebook's code cells, as far as the one that checks this exercise."""
    cells = [c for c in json.loads(lesson.file.read_bytes())["cells"] if c["cell_type"] == "code"]
    check = f"lesson.check({exercise.key})"
    [place] = (n for n, cell in enumerate(cells) if "".join(cell["source"]).endswith(check))
    return cells[: place + 1]


def names_in(source):
    """The global names that some code sets, and those that it reads."""
    tables, symbols = [symtable.symtable(source, "cell", "exec")], []
    for table in tables:
        tables += table.get_children()
        symbols += [each for each in table.get_symbols() if each.is_global()]
    bound = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    return bound, {each.get_name() for each in symbols if each.is_referenced()}


@each_exercise
def test_the_model_solution_passes_as_it_is_shown(lesson, exercise):
    names = run_cell(exercise.source, exercise.model.__globals__)
    assert exercise.check(names[exercise.key]).verdict == "correct"
    assert len(exercise.inputs) >= 5
    assert len({repr(answer) for _, answer in exercise.cases}) > 1
    assert len(exercise.hints) >= 2


@each_exercise
def test_the_solution_needs_only_what_the_notebook_has_by_then(lesson, exercise):
    notebook = "\n".join("".join(cell["source"]) for cell in code_up_to(lesson, exercise))
    assert names_in(exercise.source)[1] <= names_in(notebook)[0] | set(vars(builtins))


@each_exercise
def test_the_notebooks_stub_is_not_started(lesson, exercise):
    cell = code_up_to(lesson, exercise)[-1]
    assert cell["metadata"]["tags"] == ["lab-only"]
    source = "".join(cell["source"])
    stub = run_cell(source.rpartition("\n")[0], exercise.model.__globals__)[exercise.key]
    assert exercise.heading in source
    assert " ".join(stub.__doc__.split()) == exercise.prompt
    assert exercise.check(stub).message == NOT_STARTED
    [output] = cell["outputs"]
    assert "".join(output["data"]["text/plain"]) == f"<Check {exercise.key}: not started>"


@each_exercise
@pytest.mark.slow
def test_every_known_mistake_fails_and_is_recognised_as_itself(lesson, exercise):
    assert exercise.mistakes
    for mistake in exercise.mistakes:
        report = exercise.check(mistake.answer)
        assert (report.verdict, report.message) == ("wrong", mistake.feedback)


@each_exercise
def test_the_notebook_holds_no_hint_and_no_solution(lesson, exercise):
    cells = json.loads(lesson.file.read_bytes())["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    for secret in (*exercise.hints, exercise.source.partition("\n")[2]):
        assert secret not in text


@pytest.mark.parametrize("lesson", catalogue.asking(), ids=lambda lesson: lesson.id)
def test_the_python_uses_no_short_form_that_the_course_leaves_out(lesson):
    cells = json.loads(lesson.file.read_bytes())["cells"]
    code = [
        "".join(cell["source"])
        for cell in cells
        if cell["cell_type"] == "code" and "lab-only" in cell["metadata"].get("tags", ())
    ]
    code += [exercise.source for exercise in lesson.exercises.values()]
    untaught = ast.Lambda | ast.GeneratorExp | ast.AugAssign | ast.IfExp | ast.Starred
    nodes = ast.walk(ast.parse("\n".join(code)))
    assert not [ast.unparse(node) for node in nodes if isinstance(node, untaught)]


@pytest.mark.parametrize("lesson", catalogue.asking(), ids=lambda lesson: lesson.id)
def test_the_page_needs_nothing_from_a_lab_only_cell(lesson):
    bound, read = names_in("\n".join(cell.source for cell in lesson.cells if cell.is_code))
    assert read <= bound | set(vars(builtins))
