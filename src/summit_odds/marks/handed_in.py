"""Handed-in progress files: read, marked again, and sorted into learners."""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from ..course import catalogue
from ..errors import UserError
from ..exercises import Exercise, Question
from ..exercises.merging import merged
from ..exercises.records import ExperimentRecord, QuestionRecord, Record, record_in
from ..text import decoded, printable
from .gradebook import Gradebook
from .remarking import from_a_file

LARGEST_FILE = 5_000_000
MOST_FILES = 500


@dataclass
class Script:
    """One learner's work, from one file or several."""

    name: str
    files: list[str]
    records: dict[str, Record] = field(default_factory=dict)
    #: The keys of the homework that it was exported from.
    homework: set[str] = field(default_factory=set)
    #: Its answers to questions that the course doesn't have.
    unknown: set[str] = field(default_factory=set)
    #: Of its attempts and batches of rolls. They are random, so a shared one shows a copy.
    ids: set[str] = field(default_factory=set)

    @property
    def plain_name(self) -> str:
        """The name, however it was capitalised."""
        return unicodedata.normalize("NFKC", self.name).casefold()

    def joined(self, other: "Script") -> "Script":
        """The work in both."""
        both = self.records.keys() & other.records.keys()
        records = {key: merged(self.records[key], other.records[key]) for key in both}
        return Script(
            self.name or other.name,
            sorted(self.files + other.files),
            self.records | other.records | records,
            # A file that names no homework stands for all of a learner's work.
            homework=self.homework | other.homework if self.homework and other.homework else set(),
            ids=self.ids | other.ids,
        )


class Pile:
    """The files so far. One that can't be read is named in `refused`, and the rest are kept."""

    def __init__(self) -> None:
        self.scripts: list[Script] = []
        self.refused: dict[str, str] = {}

    def add(self, file: str, data: bytes) -> None:
        """Read a file."""
        try:
            if len(self.scripts) >= MOST_FILES:
                raise UserError(f"The limit is {MOST_FILES} files.")
            script = read_script(printable(file, 200), data)
        except UserError as error:
            self.refuse(file, str(error))
        else:
            self.refused.pop(script.files[0], None)
            if script not in self.scripts:
                self.scripts.append(script)

    def refuse(self, file: str, cause: str) -> None:
        """Note a file that is left out."""
        file = printable(file, 200)
        self.refused[file] = f"{file} is left out. {cause}"

    def mark(self, choice: str = "", merge_namesakes: bool = False) -> tuple[Gradebook, list[str]]:
        """The gradebook, and what the teacher should know about how it was made."""
        learners = self._learners(merge_namesakes)
        uses = Counter(each.plain_name for each in learners)
        names = [
            each.name
            if each.name and uses[each.plain_name] == 1
            else f"{each.name or 'No name'} ({each.files[0]})"
            for each in learners
        ]
        # Files from different folders can have one name too.
        names = [f"{n} {i + 1}" if names.count(n) > 1 else n for i, n in enumerate(names)]
        named = list(zip(names, learners, strict=True))
        notes = [f"Merged for {n}: {', '.join(s.files)}." for n, s in named if len(s.files) > 1]
        for (name, one), (other_name, other) in combinations(named, 2):
            if one.name and one.plain_name == other.plain_name:
                notes.append(
                    f"{name} and {other_name} have one name but no work in common, so they "
                    "are kept apart. If they are one learner, merge namesakes."
                )
        for name, one in named:
            if others := [n for n, other in named if other is not one and one.ids & other.ids]:
                notes.append(
                    f"{name} has some of the very same work as {', '.join(others[:3])}"
                    f"{' and others' if others[3:] else ''}: a shared browser, or a copied file."
                )
        if unknown := sorted({key for each in self.scripts for key in each.unknown}):
            notes.append(
                f"Answers to questions that are not in this course are left out: "
                f"{', '.join(unknown[:5])}{' and others' if unknown[5:] else ''}. "
                "If they are your own, start Summit Odds with --lessons."
            )
        homework = {name: each.homework for name, each in named}
        return Gradebook(((name, each.records) for name, each in named), choice, homework), notes

    def _learners(self, merge_namesakes: bool) -> list[Script]:
        learners: list[Script] = []
        for script in sorted(self.scripts, key=lambda each: (not each.name, each.files)):
            same = [each for each in learners if _is_repeat(script, each, merge_namesakes)]
            if len({each.plain_name for each in same}) > 1:
                same = []  # A file with no name could be any of them.
            learners = [each for each in learners if not any(each is one for one in same)]
            for earlier in same:
                script = earlier.joined(script)
            learners.append(script)
        return sorted(learners, key=lambda each: (not each.name, each.plain_name, each.files))


def _is_repeat(script: Script, earlier: Script, merge_namesakes: bool) -> bool:
    if script.name and script.plain_name == earlier.plain_name:
        is_same = merge_namesakes or (bool(script.records) and script.records == earlier.records)
        return is_same or bool(script.ids & earlier.ids)
    return not script.name and bool(script.ids & earlier.ids)


def read_script(file: str, data: bytes) -> Script:
    """What a progress file holds, with every answer marked again and labelled."""
    if len(data) > LARGEST_FILE:
        raise UserError(f"It is too big: the limit is {LARGEST_FILE // 10**6} MB.")
    try:
        whole = json.loads(decoded(data))
    except (ValueError, RecursionError):
        raise UserError("It is damaged, or not a progress file: it isn't JSON.") from None
    if not isinstance(whole, dict) or whole.get("format") != "summit-odds-progress":
        raise UserError("It is not a Summit Odds progress file.")
    version, name, homework = whole.get("version"), whole.get("name", ""), whole.get("homework", [])
    if type(version) is int and version > 1:
        raise UserError("It is from a newer Summit Odds. Update to open it.")
    if (version, type(whole.get("records")), type(name), type(homework)) != (1, dict, str, list):
        raise UserError("It is damaged.")
    script = Script(" ".join(printable(name, 60).split()), [file], homework=set(map(str, homework)))
    for key, fields in whole["records"].items():
        place = printable(key.removeprefix("progress:"), 80)
        try:
            record = record_in(key, json.dumps(fields))
        except (UserError, RecursionError):
            raise UserError(f"It is damaged at “{place}”.") from None
        _, item = catalogue.item(key) or (None, None)
        if isinstance(record, QuestionRecord):
            script.ids |= {attempt["id"] for attempt in record.attempts}
            if isinstance(item, Question | Exercise):
                record = from_a_file(item, record)
            else:
                script.unknown.add(place)
        elif isinstance(record, ExperimentRecord):
            script.ids |= set(record.batches)
        if item:
            script.records[key] = record
    return script
