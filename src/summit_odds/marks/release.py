"""What of a teacher's lesson can go to students in an assignment: nothing that holds a key."""

import json
import re
from urllib.parse import quote

from ..course import catalogue
from ..course.lesson import Lesson
from ..course.plain_questions import read_toml
from ..text import decoded

#: The files of a lesson that hold keys. Students get none of a teacher's.
KEYS = {"questions.py", "questions.toml", "exercises.py", "guide.md"}
#: The files that a lesson's cards read, with no word of them in its notebook.
READ_BY_CARDS = ("pictures.py", "experiments.py")
_DEFINES_A_KEY = r"\b(Ask|Prediction|Question|Number|Choice|Mistake)\(|@(question|exercise)\b"
_NEEDS_A_KEY = r"\.(questions|predict|reveal)\("


def files_for(lesson: Lesson, notebook: str) -> dict[str, bytes]:
    """Only those of a teacher's files that the notebook needs: any other might hold answers."""
    own, private = catalogue.own_files(lesson), _private(lesson)
    wanted, files = f"{notebook} {' '.join(READ_BY_CARDS)}", dict[str, bytes]()
    while found := [
        path
        for path, file in own.items()
        if path not in files
        and file.name not in private
        and file.suffix != ".ipynb"
        and _names(wanted, file.name)
    ]:
        files |= {path: own[path].read_bytes() for path in found}
        wanted = "\n".join(decoded(files[path]) for path in found if path.endswith(".py"))
    for path, file in own.items():
        if file.name == "questions.toml" and (plans := read_toml(file).get("experiment")):
            files[path] = f"experiment = {_toml(plans)}\n".encode()
    return files


def _private(lesson: Lesson) -> set[str]:
    """The names of a teacher's files that hold keys, or that can't run without one that does."""
    own = catalogue.own_files(lesson).values()
    code = {file.name: decoded(file.read_bytes()) for file in own if file.suffix == ".py"}
    private = {file.name for file in own} & KEYS
    private |= {name for name, text in code.items() if re.search(_DEFINES_A_KEY, text)}
    while more := {
        name
        for name, text in code.items()
        if name not in private and any(_imports(text, each) for each in private)
    }:
        private |= more
    return private


def _names(text: str, file: str) -> bool:
    return file in text or quote(file) in text or _imports(text, file)


def _imports(code: str, file: str) -> bool:
    module = re.escape(file.removesuffix(".py"))
    naming = rf"from \.{module} import|from \. import [^\n]*\b{module}\b|module\(.{module}.\)"
    return file.endswith(".py") and bool(re.search(naming, code))


def _toml(value: object) -> str:
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return f"{{{', '.join(f'{_toml(key)} = {_toml(each)}' for key, each in value.items())}}}"


def code_kept_back(lesson: Lesson) -> str:
    """A pattern for the code in a notebook that holds a key, or needs a file that is kept back."""
    private = _private(lesson)
    needs = {
        _DEFINES_A_KEY: not lesson.is_ours,
        _NEEDS_A_KEY: not lesson.is_ours,
        r"\.pictures\b|\bpictures\.": "pictures.py" in private,
        r"\.experiment\(": "experiments.py" in private,
    }
    return "|".join(pattern for pattern, is_so in needs.items() if is_so)
