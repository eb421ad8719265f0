"""One lesson: its notebook, and everything in its folder."""

import re
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from markupsafe import Markup

from .._checks import quoted
from .._patience import impatient
from ..errors import UserError
from ..exercises import Exercise, ExperimentPlan, Prediction, Question
from ..exercises.records import NAME
from ..exercises.rewording import reworded, texts_in
from .entry import Entry
from .modules import load_module
from .plain_questions import read_items, read_toml, table_of
from .problems import blaming
from .prose import prose_html

Item = Question | Prediction | ExperimentPlan | Exercise
T = TypeVar("T", Question, Prediction, ExperimentPlan, Exercise)

#: The middle part of an item's record key.
KINDS: dict[type, str] = {
    Question: "question",
    Prediction: "prediction",
    ExperimentPlan: "experiment",
    Exercise: "exercise",
}
PRIMER, CHALLENGES, PROJECT = "python-primer", "challenges", "design-a-game"
#: Pages that are loaded, stored and sent to a class as lessons are, but stand outside the order
#: of the course and its pack. Each is lessons/ID.ipynb with its folder, under this label.
EXTRAS = {"practice": "Any time", "check-up": "Before and after", PRIMER: "Before the lessons"}
EXTRAS |= {CHALLENGES: "Any time", PROJECT: "After the lessons"}
_SETTINGS = {
    "blurb": str,
    "standards": list,
    "glossary": dict,
    "retired": list,
    "moved_from": dict,
    "class_climb": bool,
}


@dataclass(frozen=True, eq=False)
class Lesson(Entry):
    """Its parts are read when first wanted, and a fault in one raises `LessonError`."""

    #: Whether it is all as it ships, and so needs no checking.
    is_ours: bool = True

    is_lesson = True

    @property
    def is_extra(self) -> bool:
        """Whether it is one of `EXTRAS`."""
        return self.id in EXTRAS

    @property
    def label(self) -> str:
        """What stands over its title."""
        if self.is_extra:
            return EXTRAS[self.id]
        return f"Lesson {self.id}" if self.id.isdigit() else "Your teacher's lesson"

    @cached_property
    def about(self) -> dict[str, Any]:
        """The settings in `lesson.toml`."""
        settings = dict(super().about)
        for file in self.parts("lesson.toml"):
            with blaming(file):
                settings |= table_of(read_toml(file), _SETTINGS)
        return settings

    @cached_property
    def guide(self) -> Markup:
        """The teacher's guide, if it has one."""
        if not (file := self.part("guide.md")):
            return Markup()
        from ..text import decoded

        with blaming(file):
            return prose_html(decoded(file.read_bytes()), file.parent)

    @property
    def questions(self) -> dict[str, Question]:
        """Those that are asked, by key and in order."""
        return self._asked(Question)

    @property
    def predictions(self) -> dict[str, Prediction]:
        """Those that are asked, by key."""
        return self._asked(Prediction)

    @property
    def experiments(self) -> dict[str, ExperimentPlan]:
        """Those that are run, by key."""
        return self._asked(ExperimentPlan)

    @property
    def exercises(self) -> dict[str, Exercise]:
        """The functions to write in JupyterLab, by name and in order."""
        return self._asked(Exercise)

    def items(self, kind: type[T]) -> dict[str, T]:
        """Every item of a kind, retired ones too, by the key of its records."""
        found = (item for item in self._items.values() if isinstance(item, kind))
        return {self.record_key(item): item for item in found}

    def record_keys(self) -> set[str]:
        """The keys of all its items' records."""
        return set(map(self.record_key, self._items.values()))

    def progress_keys(self) -> dict[str, bool]:
        """The record keys of its questions and exercises, each with whether it is still asked."""
        items: dict[str, Item] = {**self.items(Question), **self.items(Exercise)}
        return {key: not self.is_retired(each) for key, each in items.items()}

    def is_retired(self, item: Item) -> bool:
        """Whether it is no longer asked. What was answered still counts."""
        return item.key in self.about.get("retired", ())

    def home_of(self, item: Item) -> str:
        """The lesson that its records are under, which is the first that it was in."""
        return str(self.about.get("moved_from", {}).get(item.key, self.id))

    def record_key(self, item: Item) -> str:
        """The key of an item's records, in the browser and in a class."""
        return f"progress:{self.home_of(item)}/{KINDS[type(item)]}/{item.key}"

    def module(self, name: str) -> ModuleType:
        """A Python file from its folder, such as "pictures"."""
        if not (file := self.part(f"{name}.py")):
            raise UserError(f"Lesson {quoted(self.id)} has no {name}.py in its folder.")
        return load_module(file, self.stamp)

    def check(self) -> None:
        """Read every part now, so that a fault is found before a learner meets it."""
        for part in ("title", "about", "card", "guide", "_items"):
            getattr(self, part)

    def cautions(self) -> list[str]:
        """What works on the page, but won't reach the teacher as they might expect."""
        found = []
        for cell in () if self.is_ours else self.cells:
            code, place = cell.source if cell.is_code else "", f"{self.file}, cell {cell.number}"
            named = re.search(r"""\bLesson\(["'](.+?)["']\)""", code)
            if named and lesson_id(named[1]) != self.id:
                found.append(
                    f"{place}: it asks the questions of lesson {named[1]}, and its answers count "
                    f'there. For its own, write Lesson("{self.id}").'
                )
            if re.search(r"\b(Ask|Experiment|Prediction)\(|\.experiment\(\s*\S+,", code):
                found.append(
                    f"{place}: what is defined here is kept on the page alone. For the teacher's "
                    f"page and the worksheet, define it in the folder {self.file.stem}."
                )
            if re.search(r"\blesson\.check\(", code):
                found.append(f"{place}: the page can't edit code, so tag this exercise lab-only.")
        return found

    def _asked(self, kind: type[T]) -> dict[str, T]:
        return {item.key: item for item in self.items(kind).values() if not self.is_retired(item)}

    @cached_property
    def _items(self) -> dict[tuple[type, str], Item]:
        """A later item with the same key takes the place of an earlier one."""
        items: dict[tuple[type, str], Item] = {}
        for folder in self.folders:
            for name in ("questions.py", "experiments.py", "exercises.py", "questions.toml"):
                if (file := folder / name).is_file():
                    with blaming(file), nullcontext() if self.is_ours else _limited(folder):
                        items = self._with_file(items, file)
        return items

    def _with_file(
        self, items: Mapping[tuple[type, str], Item], file: Path
    ) -> dict[tuple[type, str], Item]:
        wording: dict[str, str] = {}
        if file.suffix == ".py":
            values = vars(load_module(file, self.stamp)).values()
            found = [value for value in values if type(value) in KINDS]
        else:
            found, wording = read_items(file)
        everything = {**items, **{(type(item), item.key): item for item in found}}
        if wording:
            texts = [text for item in everything.values() for text in texts_in(item)]
            for phrase in wording:
                if not phrase or not any(phrase in text for text in texts):
                    raise UserError(f"[wording] has “{phrase}”, which nothing in the lesson says.")
            everything = {name: reworded(item, wording) for name, item in everything.items()}
        for item in () if self.is_ours else everything.values() if wording else found:
            with blaming(file, f"{KINDS[type(item)]} {item.key}"):
                if not re.fullmatch(NAME, item.key):
                    raise UserError("Its name must be letters, digits, _ and -, with no spaces.")
                list(texts_in(item))  # This makes every variant.
                if isinstance(item, Exercise):
                    _ = item.cases  # This runs the model on every input.
        return everything


def _limited(folder: Path) -> AbstractContextManager[None]:
    """An endless loop in a teacher's file would stop a class, as the server waits for it."""
    return impatient(lambda frame: frame.f_code.co_filename.startswith(str(folder)))


def lesson_id(name: str) -> str:
    """The id of the lesson in a file of this name: its two digits, or else the name itself."""
    if re.match(r"[0-9]{2}($|[-_ ])", name):
        return name[:2]
    return re.sub(r"[^A-Za-z0-9_-]+", "-", name).strip("-")[:40]
