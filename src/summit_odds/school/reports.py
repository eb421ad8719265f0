"""A class's work, read for a report. Call these away from the event loop."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from sqlalchemy import Connection, select

from ..course import catalogue
from ..errors import UserError
from ..exercises.merging import merged
from ..exercises.records import KINDS, Record, record_in
from ..marks.gradebook import BEGUN, SELF_REPORTED, Gradebook, Mark, Records, keys_for, marks_in
from ..marks.importers import Entrant
from ..marks.sheets import Cell
from . import lms_scores, people, schema, work
from .assignments import Assignment
from .classes import Class
from .handed_in import files_of
from .people import Learner
from .scores import Score, each_score, scores, stored_marks

#: By learner, and then by key.
ClassWork = dict[int, dict[str, Record]]
#: How many records are read at a time, so that commits get their turns between.
AT_A_TIME = 1500
#: A grid with more shows one lesson at a time.
MOST_CELLS = 12_000


@lru_cache(4096)
def _head(kind: str, text: str) -> Record:
    """A question's record without its attempts. Most are alike."""
    return KINDS[kind].loads(text)


def class_work(
    whose: Class, keys: Collection[str], with_files: bool = False, only: Sequence[int] | None = None
) -> ClassWork:
    """Each learner's records under these keys. One that is damaged is set aside."""
    store, learners = whose.store, list(whose.learners if only is None else only)
    files = store.reading(files_of, list(whose.everyone)).result() if with_files else []
    givers = {
        f.id: who.id for f in files if (who := whose.person(f.learner)) and who.id in learners
    }
    owners = [*learners, *givers]
    found: ClassWork = {owner: {} for owner in owners}
    for some in _in_lots(owners, keys):
        records, rows = store.reading(work.rows, some, keys).result()
        attempts = work.gathered(rows)
        for owner, key, _, text, _ in records:
            try:
                if work.is_question(key):
                    blank = _head(key.split("/")[1], text)
                    record = type(blank)(**vars(blank) | {"attempts": attempts[owner, key]})
                else:
                    record = record_in(key, text)
            except UserError:
                store.writing(work.set_aside, owner, key)
            else:
                found[owner][key] = record
    for file, learner in givers.items():
        own = found[learner]
        own |= {key: merged(own[key], r) if key in own else r for key, r in found[file].items()}
    return {learner: found[learner] for learner in learners}


def gradebook(whose: Class, choice: str = "", hide_names: bool = False) -> Gradebook:
    """The class's marks for a grid. Hidden names are in an order that says nothing of them."""
    worked, common = whose.store.reading(_worked, list(whose.everyone)).result()
    called = names(whose, hide_names)
    is_large = len(called) * len(worked) > MOST_CELLS
    if is_large and choice not in (page.id for page in catalogue.asking()):
        choice = next((page.id for page in catalogue.asking() if worked & page.record_keys()), "")
    found = class_work(whose, keys_for(choice) & worked, True, list(called))
    named = [(called[id_], own) for id_, own in found.items()]
    book = Gradebook(named, choice, worked=worked, common=common)
    if is_large:
        del book.choices[BEGUN]
    return book


def gradebook_rows(whose: Class) -> Iterator[list[Cell]]:
    """The rows of the whole gradebook: each assignment, and then the work in lessons."""
    every = list(whose.assignments.values())
    found = {(each, who): _cells(score) for each, who, score in each_score(whose, every)}
    book, marked = _marked(whose)
    learner, *lessons = book.rows()[0]
    titles = (
        f"{each.title}: {part}" for each in every for part in ("score", "out of", "%", "state")
    )
    yield [learner, *titles, *lessons, "class"]
    for who, marks, whole in marked:
        name, *lessons = book.row(who.name, marks, whole)
        cells = (cell for each in every for cell in found.get((each.id, who.id), [""] * 4))
        yield [name, *cells, *lessons, whose.name]


def _cells(score: Score) -> list[Cell]:
    state = (score.remarks or score.status) + ", not released" * (not score.counts)
    if score.points is None:
        return ["", score.out_of, "", state]
    return [score.points, score.out_of, score.percent, state]


def percentages(whose: Class) -> list[tuple[Entrant, dict[str, float]]]:
    """For an importer: each learner's in each assignment, by its column's title.

    One that rests on a file has a title of its own, which says so.
    """
    every, learners = list(whose.assignments.values()), whose.learners
    found, rows = scores(whose, every), []
    for id_ in sorted(learners, key=lambda id_: learners[id_].name.casefold()):
        own = {}
        for each in every:
            if (score := found[each.id].get(id_)) and score.counts and score.percent is not None:
                label = f" ({SELF_REPORTED})" * score.is_handed_in
                own[f"Summit Odds: {each.title}{label}"] = score.percent
        rows.append((learners[id_].entrant, own))
    return rows


def _marked(whose: Class) -> tuple[Gradebook, Iterator[tuple[Learner, dict[str, Mark], Records]]]:
    """An empty gradebook, and what each row needs. Only a few learners' work is held at a time."""
    worked, common = whose.store.reading(_worked, list(whose.everyone)).result()
    learners, store = whose.learners, whose.store
    files = [file.id for file in store.reading(files_of, list(whose.everyone)).result()]
    # The stored marks know nothing of files, so those questions are read in full.
    in_files = {key for _, key, _ in store.reading(work.marks, files).result()}
    book = Gradebook([], worked=worked, common=common)

    def each() -> Iterator[tuple[Learner, dict[str, Mark], Records]]:
        for some in _in_lots(sorted(learners, key=lambda n: learners[n].name.casefold()), worked):
            marks, wanted = stored_marks(store, some), in_files | book.read_in_full
            whole = class_work(whose, wanted, True, some) if wanted else {}
            for learner in some:
                own = whole.get(learner, {})
                stale = {key: record for key, record in own.items() if key in in_files}
                yield learners[learner], marks[learner] | marks_in(stale), own

    return book, each()


def names(whose: Class, are_hidden: bool) -> dict[int, str]:
    """What a teacher's page calls each learner, in order."""
    if are_hidden:
        return {id_: f"Learner {n}" for n, id_ in enumerate(sorted(whose.learners), start=1)}
    return {e.id: e.name for e in sorted(whose.learners.values(), key=lambda e: e.name.casefold())}


def _in_lots(owners: Sequence[int], keys: Collection[str]) -> Iterator[Sequence[int]]:
    size = 1 + AT_A_TIME // (1 + len(keys))
    return (owners[start : start + size] for start in range(0, len(owners), size))


def set_aside(db: Connection, learners: Collection[int]) -> dict[int, list[str]]:
    """For those of these learners who have any, what could not be read."""
    c, found = schema.records.c, dict[int, list[str]]()
    is_aside = c.key.startswith(work.SET_ASIDE) & c.text.is_not(None)
    for owner, key in db.execute(select(c.owner, c.key).where(c.owner.in_(learners), is_aside)):
        key = key.removeprefix(work.SET_ASIDE).rstrip("+")
        lesson, item = catalogue.item(key) or (None, None)
        found.setdefault(owner, []).append(
            f"{lesson.title}: {item.key}" if lesson and item else key
        )
    return found


def _worked(db: Connection, learners: list[int]) -> tuple[set[str], set[str]]:
    """The keys of all the work, and of that which was done in the class and is in no file."""

    def keys_of(owners: list[int]) -> set[str]:
        c = schema.records.c
        query = select(c.key).where(c.owner.in_(owners), c.text.is_not(None)).distinct()
        query = query.where(~c.key.startswith(work.ASSIGNED))
        return {key for key in db.execute(query).scalars() if key.startswith("progress:")}

    common = keys_of(learners)
    return common | keys_of([file.id for file in files_of(db, learners)]), common


def all_about(whose: Class, learner: Learner) -> bytes:
    """All that is stored of a learner, as a progress file that they could import."""

    def texts(owner: int) -> dict[str, str]:
        return whose.store.reading(work.texts, owner).result()

    ids = whose.store.reading(people.with_other_names, [learner.id]).result()
    own, records = texts(learner.id), {}
    for key, text in list(own.items()):
        with suppress(UserError):
            record_in(key, text)
            records[key] = json.loads(own.pop(key))
    every = (*whose.assignments.values(), *whose.deleted_assignments)
    about = {
        "class": whose.name,
        "generated name": learner.alias,
        "id": learner.school_id,
        "e-mail address": learner.email,
        "standing": learner.standing,
        "accounts": [each for id_ in ids if (each := whose.everyone[id_].account)],
        "scores for the LMS": whose.store.reading(lms_scores.for_download, ids).result(),
        "merged names": {whose.everyone[id_].alias: texts(id_) for id_ in ids[1:]},
        "assignments": [_about(each, learner) for each in every if each.is_for(learner)],
        "handed in": [
            {"file": file.name, "time": file.time, "records": texts(file.id)}
            for file in whose.store.reading(files_of, ids).result()
        ],
    }
    start = {"format": "summit-odds-progress", "version": 1, "name": learner.name}
    return json.dumps(start | {"about": about, "records": records, "kept": own}).encode()


def _about(assignment: Assignment, learner: Learner) -> dict[str, object]:
    """A mark and a comment wait for a test's release, as they would give the results away."""
    own, keys = assignment.terms(learner), assignment.keys
    about: dict[str, object] = {
        "title": assignment.title,
        "due": assignment.due,
        "extension": own.due,
        "questions": {keys[key]: key for key in assignment.dealt(learner)},
    }
    is_kept = assignment.is_kept_from(learner)
    return about if is_kept else about | {"teacher's mark": own.mark, "comment": own.comment}
