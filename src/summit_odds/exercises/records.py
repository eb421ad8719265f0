"""What is kept of a learner's work: one small versioned JSON record for each item."""

import json
from dataclasses import dataclass, field, fields
from typing import Any, Self

VERSION = 1
LONGEST_RECORD = 200_000
MOST_ATTEMPTS = 200
LONGEST_REASON = 200


@dataclass
class Record:
    """A record whose fields all have defaults, which also give their types."""

    def dumps(self) -> str:
        """The record as JSON."""
        return json.dumps({"version": VERSION, **vars(self)}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str) -> Self:
        """The record in that JSON, or a ValueError."""
        try:
            data = json.loads(text[: LONGEST_RECORD + 1])
            if data["version"] != VERSION:
                raise ValueError
            record = cls(**{f.name: data[f.name] for f in fields(cls) if f.name in data})
            blank = cls()
            if any(type(v) is not type(getattr(blank, name)) for name, v in vars(record).items()):
                raise ValueError
            if not record.is_sound():
                raise ValueError
        except (ValueError, TypeError, LookupError, RecursionError):
            raise ValueError("It is damaged, or from a newer Summit Odds.") from None
        return record

    def is_sound(self) -> bool:
        """Whether what is inside the lists and dicts is as expected."""
        return True


@dataclass
class QuestionRecord(Record):
    """Work on a question. Hints and the solution count for the variant now on show."""

    variant: int = 0
    hints: int = 0
    solution_seen: bool = False
    #: Each has id, variant, typed, reason, verdict, misconception and helped (solution seen).
    attempts: list[dict[str, Any]] = field(default_factory=list)

    @property
    def solved(self) -> bool:
        """Whether some variant was answered rightly before its solution was seen."""
        return any(a["verdict"] == "correct" and not a.get("helped") for a in self.attempts)

    def is_sound(self) -> bool:
        texts = ("id", "typed", "reason", "verdict", "misconception")
        return min(self.variant, self.hints) >= 0 and all(
            type(attempt["variant"]) is int and all(type(attempt[name]) is str for name in texts)
            for attempt in self.attempts
        )


@dataclass
class PredictionRecord(Record):
    """A committed guess, or a skipped one."""

    guess: str = ""
    #: The guess as a number, in a list that is empty for a choice.
    value: list[float] = field(default_factory=list)
    reason: str = ""
    skipped: bool = False
    revealed: bool = False

    def is_sound(self) -> bool:
        return all(type(n) in (int, float) and abs(n) <= 10**9 for n in self.value)


@dataclass
class ExperimentRecord(Record):
    """Trials of an experiment, counted by outcome."""

    #: Since the last "Start again".
    counts: dict[str, int] = field(default_factory=dict)
    #: Every trial ever made, which is what a class pools.
    totals: dict[str, int] = field(default_factory=dict)
    #: [trials, hits] along the way, for the running share.
    path: list[list[int]] = field(default_factory=list)

    def is_sound(self) -> bool:
        numbers = [*self.counts.values(), *self.totals.values()]
        return all(type(number) is int and 0 <= number < 10**15 for number in numbers) and all(
            type(n) is type(hits) is int and 0 <= hits <= n > 0 for n, hits in self.path
        )


#: The middle part of a record's key, as in "progress:01/question/total_chance".
KINDS: dict[str, type[Record]] = {
    "question": QuestionRecord,
    "prediction": PredictionRecord,
    "experiment": ExperimentRecord,
}
