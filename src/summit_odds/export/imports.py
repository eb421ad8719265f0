"""What a teacher's lessons import, so that the site can bring it along."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..course import catalogue
from ..course.notebooks import without_outputs


@dataclass(frozen=True)
class Import:
    """One module, and where it is asked for."""

    module: str
    place: str
    #: Whether the lesson is ready for it to be missing.
    is_optional: bool
    #: The full names of what is taken from it.
    members: tuple[str, ...] = ()

    @property
    def top(self) -> str:
        """The first part of its name."""
        return self.module.partition(".")[0]


def in_own_lessons(withheld: set[Path]) -> list[Import]:
    """Each import in a teacher's published files, but for those of one another."""
    own = {
        name: file
        for entry in catalogue.entries()
        for name, file in catalogue.own_files(entry).items()
        if file not in withheld
    }
    paths = [name[:-3].split("/") for name in own if name.endswith(".py")]
    local = {".".join(path[start:]) for path in paths for start in range(len(path))}
    found = (each for file in own.values() for each in _in_file(file))
    return [each for each in found if local.isdisjoint((each.module, *each.members))]


def _in_file(file: Path) -> Iterator[Import]:
    sources: dict[str, str | bytes] = {}
    if file.suffix == ".py":
        sources[str(file)] = file.read_bytes()
    elif file.suffix == ".ipynb":
        for number, cell in enumerate(without_outputs(file)["cells"], start=1):
            if cell["cell_type"] == "code":
                sources[f"{file}, cell {number}"] = _as_python("".join(cell["source"]))
    for place, source in sources.items():
        try:
            yield from _in_code(ast.parse(source), place, False)
        except SyntaxError:
            continue  # It can't import anything, and its page says why.


def _as_python(source: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager

    # A cell magic's body would become a string.
    return str(TransformerManager().transform_cell(re.sub(r"\A\s*%%.*", "", source)))


def _in_code(node: ast.AST, place: str, is_optional: bool) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        yield from (Import(each.name, place, is_optional) for each in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        members = tuple(f"{node.module}.{each.name}" for each in node.names)
        yield Import(node.module, place, is_optional, members)
    guarded = node.body if _is_guard(node) and isinstance(node, ast.Try | ast.If) else []
    for child in ast.iter_child_nodes(node):
        yield from _in_code(child, place, is_optional or child in guarded)


def _is_guard(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return "TYPE_CHECKING" in ast.unparse(node.test)
    caught = [each.type for each in node.handlers] if isinstance(node, ast.Try) else []
    catches = r"\b(ImportError|ModuleNotFoundError|Exception)\b"
    return any(each is None or re.search(catches, ast.unparse(each)) for each in caught)
