"""Two copies of a record as one. Merging again, or with an older copy, changes nothing.

`records.js` does the same in the browser. Both must pass `tests/samples/record-cases.json`.
"""

import heapq
from collections import Counter
from dataclasses import replace
from typing import TypeVar

from .records import MOST_ATTEMPTS, ExperimentRecord, PredictionRecord, QuestionRecord, Record

R = TypeVar("R", bound=Record)


def merged(ours: R, theirs: R) -> R:
    """All the work in both. Where only one can stand, such as a prediction, ours does."""
    rules = {QuestionRecord: _answers, PredictionRecord: _predictions, ExperimentRecord: _trials}
    [rule] = (rule for kind, rule in rules.items() if isinstance(ours, kind))
    return rule(ours, theirs)  # type: ignore[operator,no-any-return]


def _answers(ours: QuestionRecord, theirs: QuestionRecord) -> QuestionRecord:
    known = {attempt["id"] for attempt in ours.attempts}
    new = [each for each in theirs.attempts if each["id"] not in known]
    # The clock only weaves the two together. Each side keeps its own order, whatever its times.
    attempts = list(heapq.merge(ours.attempts, new, key=lambda each: each.get("time", 0)))
    latest = max(ours, theirs, key=lambda each: (each.variant, each.solution_seen, each.hints))
    return replace(
        latest,
        attempts=attempts[:MOST_ATTEMPTS],
        hint_times=_earliest(ours.hint_times, theirs.hint_times),
        solution_times=_earliest(ours.solution_times, theirs.solution_times),
    )


def _earliest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return ours | {name: min(time, ours.get(name, time)) for name, time in theirs.items()}


def _predictions(ours: PredictionRecord, theirs: PredictionRecord) -> PredictionRecord:
    latest = max(ours, theirs, key=lambda each: (each.skips_undone, each.skipped))
    return replace(
        ours if ours.guess else theirs,
        skipped=latest.skipped,
        skips_undone=latest.skips_undone,
        revealed=ours.revealed or theirs.revealed,
        votes=theirs.votes | ours.votes,
    )


def _trials(ours: ExperimentRecord, theirs: ExperimentRecord) -> ExperimentRecord:
    # A batch only ever grows, so of two copies the larger is the later.
    batches = dict(ours.batches)
    for name, batch in theirs.batches.items():
        if name not in batches or _size(batch["counts"]) > _size(batches[name]["counts"]):
            batches[name] = batch
    undated = max(ours.undated, theirs.undated, key=_size)
    totals = sum((Counter(batch["counts"]) for batch in batches.values()), undated)
    on_show = ours if _size(ours.totals) > _size(theirs.totals) else theirs
    return replace(on_show, totals=dict(totals), batches=batches)


def _size(counts: dict[str, int]) -> int:
    return sum(counts.values())
