"""The whole class as one CSV file."""

import csv
import io
import re
from collections.abc import Iterator

from ..course import catalogue
from .overview import Overview
from .store import Store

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
)


def as_csv(store: Store) -> bytes:
    """A row for each prediction, attempt and outcome rolled, with the mark that Excel wants."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEAD)
    writer.writerows(map(_inert, row) for row in _rows(store))
    return text.getvalue().encode("utf-8-sig")


def _rows(store: Store) -> Iterator[tuple[str | int, ...]]:
    names = {learner.id: learner.name for learner in store.learners()}
    for lesson in (entry.number for entry in catalogue.lessons()):
        overview = Overview(store, lesson)
        for guesses in overview.guesses:
            start = lesson, "prediction", guesses.prediction.key
            for who, record in guesses.by_learner.items():
                yield *start, names[who], record.guess, record.reason, "", "", ""
        for pool in overview.pools:
            start = lesson, "experiment", pool.key.split("/")[-1]
            sources = [(names[who], counts) for who, counts in pool.by_learner.items()]
            for name, counts in sources + [("Real dice", c) for c in pool.tallies.values()]:
                for label, count in counts.items():
                    yield *start, name, label, "", count, "", ""
        for answers in overview.answers:
            start = lesson, "question", answers.question.key
            for who, work in answers.by_learner.items():
                for attempt in work.attempts:
                    marked = attempt["verdict"], attempt["misconception"]
                    yield *start, names[who], attempt["typed"], attempt["reason"], "", *marked


def _inert(cell: str | int) -> str | int:
    """A cell that a spreadsheet will run as no formula, and turn into no date (1/6 is June)."""
    if isinstance(cell, int):
        return cell
    # Where semicolons separate cells, what follows one would start a cell of its own.
    cell = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", cell)
    return f"'{cell}" if re.match(r"\s*([=+\-@＝＋－＠]|\d+\s*[/-]\s*\d)", cell) else cell
