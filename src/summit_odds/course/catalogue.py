"""Every lesson and dashboard. A teacher's are found and read just as ours are."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from .._checks import quoted
from ..errors import UserError
from .entry import Entry, files_in
from .lesson import EXTRAS, KINDS, Item, Lesson, lesson_id
from .problems import LessonError

_PACKAGED = Path(__file__).parents[1] / "_notebooks"
#: A wheel carries the notebooks inside the package; a checkout keeps them at its top.
ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]
LESSONS, DASHBOARDS = "lessons", "widgets/dashboards"
#: Where the static site puts a teacher's lessons.
PUBLISHED = "own"
#: Names a teacher's folders of lessons. `--lessons` sets it, and kernels inherit it.
SETTING = "SUMMIT_ODDS_LESSONS"
#: The dashboard that a newcomer is offered first.
FIRST_CLIMB = "first-climb"
#: The lessons that ship. Any other notebook in their folder is checked as a teacher's is.
SHIPPED = tuple(f"{number:02}" for number in range(1, 22))


@dataclass
class _Course:
    lessons: dict[str, Lesson] = field(default_factory=dict)
    dashboards: tuple[Entry, ...] = ()
    #: What is wrong, by the id of the lesson or the name of the folder.
    problems: dict[str, str] = field(default_factory=dict)


_course: _Course | None = None
#: Each lesson as it was last read, by its stamp: the lesson, or what is wrong with it.
_read: dict[object, Lesson | str] = {}


def lessons() -> tuple[Lesson, ...]:
    """The lessons that work: ours in order, and then a teacher's."""
    return tuple(each for each in asking() if not each.is_extra)


def extras() -> tuple[Lesson, ...]:
    """The pages that ask questions but are not lessons."""
    return tuple(each for each in asking() if each.is_extra)


def asking() -> tuple[Lesson, ...]:
    """Every page whose answers are kept: the lessons, and then the extras."""
    return tuple(sorted(_current().lessons.values(), key=lambda each: each.is_extra))


def dashboards() -> tuple[Entry, ...]:
    """The games and explorers."""
    return _current().dashboards


def tools() -> dict[str, Entry]:
    """The pages for doing homework and for marking it, by id."""
    paths = {name: f"{DASHBOARDS}/{name}.ipynb" for name in ("homework", "marks")}
    return {name: Entry(name, path, ROOT / path, (), path) for name, path in paths.items()}


def entries() -> tuple[Entry, ...]:
    """Every notebook that has a page."""
    return (*asking(), *dashboards(), *tools().values())


def is_shipped(name: str) -> bool:
    """Whether an id is that of one of our lessons or extras."""
    return name in SHIPPED or name in EXTRAS


def problems() -> list[str]:
    """For the teacher: the lessons that are left out and why, and any cautions."""
    cautions = [caution for each in asking() for caution in each.cautions()]
    return [*_current().problems.values(), *cautions]


def lesson(name: str, beside: Path | None = None) -> Lesson:
    """A lesson by its id. One whose folder is in `beside`, where its notebook is, comes first."""
    wanted, course = lesson_id(str(name)), _current()
    if beside and beside not in (ROOT / LESSONS, *own_folders()) and wanted in _sources(beside):
        course = _scan([*own_folders(), beside], only=wanted)
    if wanted in course.lessons and (wanted not in course.problems or course is _course):
        return course.lessons[wanted]
    known = ", ".join(_current().lessons)
    raise UserError(course.problems.get(wanted, f"There is no lesson {quoted(name)}. Try {known}."))


def shipped(name: str) -> Lesson:
    """One of our lessons as it ships, whatever a teacher has put in its place."""
    return _scan([], only=name).lessons[name]


def find(path: str) -> Entry | None:
    """The lesson or dashboard at an address, if there is one."""
    for entry in entries():
        if path == entry.path or (entry.is_lesson and path == f"{LESSONS}/{entry.file.name}"):
            return entry
    return None


def problem_at(path: str) -> str | None:
    """Why the lesson at an address is left out, if it is."""
    return _current().problems.get(lesson_id(Path(path).stem))


def item(record_key: str) -> tuple[Lesson, Item] | None:
    """What a record is about, even if that has been retired or has moved to another lesson."""
    home = record_key.removeprefix("progress:").split("/")[0]
    for each in sorted(asking(), key=lambda each: each.id != home):
        if each.id == home or home in each.about.get("moved_from", {}).values():
            for kind in KINDS:
                if found := each.items(kind).get(record_key):
                    return each, found
    return None


def neighbours(path: str) -> tuple[Entry | None, Entry | None]:
    """The games before and after one. A lesson's neighbours depend on the path."""
    listed = [entry for entry in dashboards() if entry.id != FIRST_CLIMB]
    padded = [None, *listed, None]
    for index, entry in enumerate(listed):
        if entry.path == path:
            return padded[index], padded[index + 2]
    return None, None


def leads_to(entry: Entry) -> list[Entry]:
    """The pages that a dashboard offers once it is finished."""
    by_id = {each.id: each for each in entries()}
    return [by_id[name] for name in entry.about.get("leads_to", ()) if name in by_id]


def own_folders() -> list[Path]:
    """A teacher's folders of lessons."""
    named = [
        Path(name).expanduser() for name in os.environ.get(SETTING, "").split(os.pathsep) if name
    ]
    return [*filter(Path.is_dir, [_PACKAGED / PUBLISHED]), *named]


def own_files(entry: Entry) -> dict[str, Path]:
    """The files of a lesson that are a teacher's, by their paths within the teacher's folder."""
    tops = [] if getattr(entry, "is_ours", True) else own_folders()
    if entry.is_lesson and not is_shipped(entry.id):
        tops.append(ROOT / LESSONS)
    return {
        file.relative_to(top).as_posix(): file
        for top in tops
        for file in entry.files()
        if file.is_relative_to(top)
    }


def use_folder(folder: Path) -> None:
    """Add a teacher's lessons, for this process and the kernels that it starts."""
    folder = folder.expanduser().resolve()
    if not folder.is_dir():
        raise UserError(
            f"There is no folder {folder}. To start one, run "
            f'summit-odds new-lesson NAME --lessons "{folder}".'
        )
    os.environ[SETTING] = str(folder)
    refresh()


def refresh() -> None:
    """Look for edits. It is quick, as only what has changed is read again."""
    global _course
    _course = _scan(own_folders())


def _current() -> _Course:
    if _course is None:
        refresh()
    assert _course
    return _course


def _scan(own: list[Path], only: str | None = None) -> _Course:
    course = _Course()
    layers: dict[str, list[Path]] = {}
    for folder in dict.fromkeys([ROOT / LESSONS, *own]):
        try:
            sources = _sources(folder)
        except OSError as error:
            course.problems[str(folder)] = f"Can't read the lessons in {folder}: {error.strerror}."
            continue
        for name, paths in sources.items():
            if only in (None, name):
                _add(course, name, layers.setdefault(name, []), paths)
    if only is None:
        course.dashboards = _course.dashboards if _course else _dashboards()
    return course


def _add(course: _Course, name: str, earlier: list[Path], paths: list[Path]) -> None:
    """Lay a folder's files over a lesson's earlier ones. If that breaks it, the earlier stand."""
    notebooks = [path for path in paths if path.suffix == ".ipynb"]
    if len(notebooks) > 1:
        # Of copies such as "01-x.ipynb" and "01-x-Copy1.ipynb", the original has a folder.
        first = max(notebooks, key=lambda path: (path.with_suffix("") in paths, -len(path.name)))
        others = [path for path in notebooks if path != first]
        paths = [path for path in paths if path not in others]
        course.problems[str(others[0])] = (
            f"{others[0]} is left out, as {first.name} has the same id, “{name}”. Rename it."
        )
    if not any(path.suffix == ".ipynb" for path in earlier + paths):
        return
    loaded = _loaded(name, earlier + paths)
    if isinstance(loaded, Lesson):
        course.lessons[name] = loaded
        earlier += paths
    else:
        course.problems[name] = loaded


def _loaded(name: str, paths: list[Path]) -> Lesson | str:
    notebooks = [path for path in paths if path.suffix == ".ipynb"]
    folders = tuple(path for path in paths if path not in notebooks)
    is_ours = is_shipped(name) and all(path.parent == ROOT / LESSONS for path in paths)
    # What is installed can't change under a running server.
    watched = [] if is_ours else [*notebooks, *(f for each in folders for f in files_in(each))]
    try:
        stamp = (*paths, *((file, (s := file.stat()).st_mtime_ns, s.st_size) for file in watched))
    except OSError as error:
        return f"{error.filename}: {error.strerror}."
    if stamp not in _read:
        address = f"{LESSONS}/{notebooks[0].stem if name.isdigit() else name}.ipynb"
        _read[stamp] = made = Lesson(name, address, notebooks[-1], folders, stamp, is_ours)
        try:
            if not is_ours:
                made.check()
        except LessonError as error:
            _read[stamp] = str(error)
    return _read[stamp]


def _sources(folder: Path) -> dict[str, list[Path]]:
    """The notebooks and folders in a folder, by lesson id."""
    found: dict[str, list[Path]] = {}
    for path in sorted(folder.iterdir()):
        is_notebook = path.suffix == ".ipynb"
        if not path.name.startswith((".", "_")) and is_notebook != path.is_dir():
            name = lesson_id(path.stem if is_notebook else path.name) or "lesson"
            found.setdefault(name, []).append(path)
    return found


def _dashboards() -> tuple[Entry, ...]:
    found = []
    for file in (ROOT / DASHBOARDS).glob("*.ipynb"):
        # A notebook of the user's own, saved beside ours, has no folder.
        if (folder := file.with_suffix("")).is_dir():
            found.append(Entry(file.stem, f"{DASHBOARDS}/{file.name}", file, (folder,), file))
    return tuple(sorted(found, key=lambda entry: entry.about["order"]))
