"""Take in a learner's record. Merging makes a resent or late copy change nothing."""

import re
from collections.abc import Mapping

from ..answers.reading import LONGEST_ANSWER
from ..exercises import Prediction, Question, bank
from ..exercises.records import (
    LONGEST_REASON,
    MOST_ATTEMPTS,
    ExperimentRecord,
    PredictionRecord,
    QuestionRecord,
)
from .experiments import Design, designs

MOST_TRIALS = 1_000_000


def merged(key: str, sent: str, kept: str | None) -> str:
    """What to store under a key. Raises ValueError if the record is none of the course's."""
    found = re.fullmatch(r"progress:(\d\d)/(question|prediction|experiment)/([\w-]+)", key)
    if not found:
        raise ValueError("That is not a lesson's record.")
    lesson, kind, name = found.groups()
    if kind == "question" and name in bank.questions(lesson):
        return _answers(bank.questions(lesson)[name], sent, kept).dumps()
    if kind == "prediction" and name in bank.predictions(lesson):
        return _prediction(bank.predictions(lesson)[name], sent, kept).dumps()
    if key in designs():
        return _rolls(designs()[key], sent, kept).dumps()
    raise ValueError("The lesson has no such item.")


def _answers(question: Question, sent: str, kept: str | None) -> QuestionRecord:
    new = QuestionRecord.loads(sent)
    old = QuestionRecord.loads(kept) if kept else QuestionRecord()
    attempts = {attempt["id"]: attempt for attempt in old.attempts}
    for attempt in new.attempts[:MOST_ATTEMPTS]:
        name, variant = _text(attempt["id"], 32), attempt["variant"] % 10**6
        if name not in attempts and len(attempts) < MOST_ATTEMPTS:
            typed, reason = _text(attempt["typed"], LONGEST_ANSWER), _text(attempt["reason"], 400)
            # Marked again here, so the teacher never sees a verdict that a browser made up.
            feedback = question.task(variant).check(typed, reason)
            attempts[name] = {
                "id": name,
                "variant": variant,
                "typed": typed,
                "reason": reason,
                "verdict": feedback.verdict,
                "misconception": feedback.misconception,
                "helped": bool(attempt.get("helped")),
            }
    latest = max(old, new, key=lambda record: (record.variant, record.solution_seen, record.hints))
    latest.attempts = list(attempts.values())
    return latest


def _prediction(prediction: Prediction, sent: str, kept: str | None) -> PredictionRecord:
    new = PredictionRecord.loads(sent)
    record = PredictionRecord.loads(kept) if kept else PredictionRecord()
    if new.guess and not record.guess:
        # A fraction is echoed with its decimal, of which the first is the more exact.
        guess = new.guess if prediction.options else re.split("[=≈]", new.guess)[0]
        record.guess, value = prediction.read(guess)
        record.value = [] if value is None else [value]
        record.reason = _text(new.reason, LONGEST_REASON)
    record.skipped |= new.skipped
    record.revealed |= new.revealed
    return record


def _rolls(design: Design, sent: str, kept: str | None) -> ExperimentRecord:
    new = ExperimentRecord.loads(sent)
    if not {*new.totals, *new.counts} <= set(design.exact) or _size(new.totals) > MOST_TRIALS:
        raise ValueError("Those rolls don't belong to this experiment.")
    old = ExperimentRecord.loads(kept) if kept else ExperimentRecord()
    return old if _size(old.totals) > _size(new.totals) else new


def _size(counts: Mapping[str, int]) -> int:
    return sum(counts.values())


def _text(text: str, longest: int) -> str:
    # Half of a surrogate pair is legal in JSON, but could not be sent to the teacher as UTF-8.
    return re.sub("[\x00-\x1f\ud800-\udfff]", " ", text[:longest])
