"""Whatever we ship imports only what pyproject.toml declares, not what happens to come with it."""

import ast
import json
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
#: The code that is imported only where an extra is in use.
EXTRAS = {"export/": "export", "school/postgres.py": "postgres", "classroom/web/hub.py": "hub"}
NEEDS_NOTHING = {*sys.stdlib_module_names, "summit_odds", "summit_widgets"}


def imported_by(file):
    code = file.read_text(encoding="utf-8")
    if file.suffix == ".ipynb":
        cells = json.loads(code)["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def declared_for(file):
    place = file.relative_to(ROOT).as_posix().removeprefix("src/summit_odds/")
    wanted = [name for start, name in EXTRAS.items() if place.startswith(start)]
    extra = [each for name in wanted for each in PROJECT["optional-dependencies"][name]]
    return {canonicalize_name(Requirement(each).name) for each in PROJECT["dependencies"] + extra}


@pytest.mark.parametrize("folder", ["src", "widgets", "lessons"])
def test_every_imported_package_is_declared(folder):
    files = [file for kind in ("*.py", "*.ipynb") for file in (ROOT / folder).rglob(kind)]
    providers = packages_distributions()
    undeclared = {
        f"{file.relative_to(ROOT)} imports {name}"
        for file in files
        if ".ipynb_checkpoints" not in file.parts
        for name in set(imported_by(file)) - NEEDS_NOTHING
        # An extra may not be installed, and then its name has to be the module's.
        if declared_for(file).isdisjoint(map(canonicalize_name, providers.get(name, [name])))
    }
    assert files
    assert not undeclared
