"""The whole class as one CSV file."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any

from ..course import catalogue
from ..exercises import Exercise, Question
from ..exercises.records import QuestionRecord
from ..marks import remarking
from ..marks.check_up import PAGE as CHECK_UP
from ..marks.gradebook import HANDED_IN, SELF_REPORTED, help_taken, verdict
from ..marks.sheets import csv_file, inert
from ..marks.times import when
from .classes import Class
from .overview import Overview
from .results import Results

HEAD = (
    "lesson",
    "kind",
    "item",
    "learner",
    "answer",
    "reason",
    "count",
    "verdict",
    "misconception",
    "time",
    "help",
    "variant",
    "counts as",
    "source",
)
#: The columns that hold nobody's typing.
_OURS = ("lesson", "time")


def as_csv(whose: Class) -> bytes:
    """A row for each prediction, later vote, attempt and outcome rolled."""
    safe = lru_cache(10_000)(inert)  # Most cells come again and again.
    rows = (zip_longest(HEAD, row, fillvalue="") for row in _rows(whose))
    cells = ([cell if head in _OURS else safe(cell) for head, cell in row] for row in rows)
    return csv_file(chain([[*HEAD, "class"]], ([*row, safe(whose.name)] for row in cells)))


def _rows(whose: Class) -> Iterator[tuple[str | int, ...]]:
    names = {id_: learner.name for id_, learner in whose.everyone.items()}
    for lesson in catalogue.asking():
        overview = Overview(whose, lesson)
        for guesses in overview.guesses:
            start = lesson.id, "prediction", guesses.prediction.key
            for who, record in guesses.by_learner.items():
                guess = guesses.prediction.wording(record.guess)
                yield *start, names[who], guess, record.reason, "", "", "", "", ""
                for number, vote in record.votes.items():
                    kind = "second guess" if number == "2" else f"guess {number}"
                    later = guesses.prediction.wording(vote["guess"])
                    yield lesson.id, kind, guesses.prediction.key, names[who], later
        for pool in overview.pools:
            start = lesson.id, "experiment", pool.plan.key
            batches = [("Real dice", counts, None) for counts in pool.tallies.values()]
            for who, trials in pool.records.items():
                batches.append((names[who], trials.undated, None))
                batches += [(names[who], b["counts"], b["time"]) for b in trials.batches.values()]
            for name, counts, time in batches:
                for outcome, count in counts.items():
                    label = pool.plan.labels.get(outcome, outcome)
                    yield *start, name, label, "", count, "", "", when(time), ""
        for answers in overview.answers:
            start = lesson.id, "question", answers.question.key
            for who, work in answers.by_learner.items():
                if lesson.id == CHECK_UP:  # Its answers are stored unmarked.
                    work = remarking.marked(answers.question, work)
                yield from ((*start, names[who], *row) for row in _tries(answers.question, work))
        for key, exercise in lesson.items(Exercise).items():
            start = lesson.id, f"exercise ({SELF_REPORTED})", exercise.key
            for who, work in overview.exercises[key].items():
                for attempt, earned in work.earned:
                    marked = verdict(attempt, earned), exercise.wording(attempt["misconception"])
                    how = when(attempt.get("time")), help_taken(attempt)
                    yield (
                        *start,
                        names[who],
                        "",
                        "",
                        "",
                        *marked,
                        *how,
                        "",
                        earned,
                        _source(attempt),
                    )
    for assignment in list(whose.assignments.values()):
        title, kind = str(inert(assignment.title)), f"assignment ({assignment.kind})"
        for each in Results(whose, assignment).questions:
            for who, work in each.by_learner.items():
                # Those from a file are listed under their lesson.
                for row in () if work.is_handed_in else _tries(each.question, work):
                    yield title, kind, each.question.key, names[who], *row


def _tries(question: Question, work: QuestionRecord) -> Iterator[tuple[str | int, ...]]:
    worded = question.wording
    for attempt, earned in work.earned:
        given = worded(attempt["typed"]), worded(attempt["reason"])
        marked = verdict(attempt, earned), worded(attempt["misconception"])
        how = when(attempt.get("time")), help_taken(attempt), question.place(attempt["variant"])
        yield *given, "", *marked, *how, earned, _source(attempt)


def _source(attempt: dict[str, Any]) -> str:
    return HANDED_IN if "handed_in" in attempt else ""
