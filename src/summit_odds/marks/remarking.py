"""Mark a learner's attempts again, since a file can claim anything."""

from dataclasses import replace
from typing import Any

from ..exercises import Exercise, Question
from ..exercises.cells import LONGEST_TYPED
from ..exercises.records import MOST_ATTEMPTS, QuestionRecord
from ..exercises.tasks import Feedback
from ..exercises.wording import chosen, id_of
from ..text import printable

CIRCUMSTANCES = ("time", "hints", "options", "reasons", "handed_in")


def marked(item: Question | Exercise, record: QuestionRecord) -> QuestionRecord:
    """The record, in which a question's attempts have a verdict of our own."""
    attempts: dict[str, dict[str, Any]] = {}
    for attempt in record.attempts[:MOST_ATTEMPTS]:
        name, variant = printable(attempt["id"], 32), attempt["variant"] % 10**6
        if name not in attempts:
            typed, reason = (
                printable(attempt["typed"], LONGEST_TYPED),
                printable(attempt["reason"], 400),
            )
            if isinstance(item, Question):
                feedback = item.feedback(variant, typed, reason)
            else:
                feedback = _claimed(item, attempt)
            attempts[name] = {
                "id": name,
                "variant": variant,
                "typed": typed,
                "reason": reason,
                "verdict": feedback.verdict,
                "misconception": id_of(feedback.misconception),
                "helped": bool(attempt.get("helped")),
                **{part: attempt[part] for part in CIRCUMSTANCES if part in attempt},
            }
    return replace(record, attempts=list(attempts.values()))


def from_a_file(item: Question | Exercise, record: QuestionRecord) -> QuestionRecord:
    """The record marked again, with a label on each attempt to say that it was handed in."""
    record = marked(item, record)
    return replace(record, attempts=[each | {"handed_in": True} for each in record.attempts])


def _claimed(exercise: Exercise, attempt: dict[str, Any]) -> Feedback:
    """A learner's code is never sent or run, so the most that we can do is take their word."""
    if attempt["verdict"] == "correct":
        return Feedback("correct", "")
    known = [mistake.misconception for mistake in exercise.mistakes]
    return Feedback("wrong", "", chosen(known, attempt["misconception"]) or "")
