"""What is kept of a learner's work: one small versioned JSON record for each item."""

import json
import re
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from time import time as clock
from typing import Any, Self

from ..errors import UserError
from .wording import id_of

VERSION = 1
LONGEST_RECORD = 200_000
MOST_ATTEMPTS = 200
LONGEST_REASON = 200
MOST_BATCHES = 300
LATEST_TIME = 4 * 10**9
#: What an item can be called.
NAME = r"[\w-]{1,80}"
#: How a question stands, from best to worst.
STATES = FIRST_TIME, WITH_HELP, NOT_YET = "right first time", "right with help", "not yet"


@dataclass
class Record:
    """A record whose fields all have defaults, which also give their types."""

    def dumps(self) -> str:
        """The record as JSON."""
        return json.dumps({"version": VERSION, **vars(self)}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str) -> Self:
        """The record in that JSON, or a UserError."""
        try:
            data = json.loads(text[: LONGEST_RECORD + 1])
            if data["version"] != VERSION or data["version"] is True:
                raise ValueError
            if data.get("second_guess") or data.get("second_value"):
                second = {"guess": data["second_guess"], "value": data.get("second_value", [])}
                data["votes"] = {"2": second | {"hindsight": False}}
            record = cls(**{f.name: data[f.name] for f in fields(cls) if f.name in data})
            blank = cls()
            if any(type(v) is not type(getattr(blank, name)) for name, v in vars(record).items()):
                raise ValueError
            if not record.is_sound():
                raise ValueError
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise UserError("It is damaged, or from a newer Summit Odds.") from None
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
    #: In the order made. Each has id, variant, typed, reason, verdict, misconception and helped
    #: (solution seen). All but the oldest have the time, in seconds since 1970, and the number of
    #: hints taken. One at a choice has how many options and reasons were on offer. One that a class
    #: took from a file has handed_in.
    attempts: list[dict[str, Any]] = field(default_factory=list)
    #: By variant, when a hint or the solution was first asked for. These reach across devices.
    hint_times: dict[str, int] = field(default_factory=dict)
    solution_times: dict[str, int] = field(default_factory=dict)

    @property
    def state(self) -> str:
        """One of `STATES`, by the best variant."""
        best = NOT_YET
        for place, attempt in enumerate(self.attempts):
            if attempt["verdict"] == "correct":
                best = min(best, self._earned_by(attempt, self.attempts[:place]), key=STATES.index)
        return best

    @property
    def is_begun(self) -> bool:
        """Whether anything has been tried, or any help taken."""
        return bool(self.attempts) or self != type(self)(variant=self.variant)

    @property
    def is_handed_in(self) -> bool:
        """Whether any attempt came from a file, so that a class has only the learner's word."""
        return any("handed_in" in attempt for attempt in self.attempts)

    @property
    def now(self) -> int:
        """The time, which never comes before anything here, even if the clock is set back."""
        times = (attempt.get("time", 0) for attempt in self.attempts)
        return max(
            int(clock()), 0, *times, *self.hint_times.values(), *self.solution_times.values()
        )

    @property
    def solved(self) -> bool:
        """Whether it is right, with help or without."""
        return self.state != NOT_YET

    @property
    def is_solved_by_trying_again(self) -> bool:
        """Whether its state is `WITH_HELP` only because of an earlier try, and not a hint."""
        solving = [attempt for attempt, state in self.earned if state == WITH_HELP]
        return self.state == WITH_HELP and not all(map(self._is_hinted, solving))

    @property
    def earned(self) -> list[tuple[dict[str, Any], str]]:
        """The attempts, oldest first, each with the state that it earns."""
        attempts = self.attempts
        return [(each, self._earned_by(each, attempts[:n])) for n, each in enumerate(attempts)]

    def add(self, **attempt: Any) -> None:
        """Count an attempt, made now and with the hints taken so far."""
        if len(self.attempts) >= MOST_ATTEMPTS:
            # The first tries say most about a misconception, and a success must stay.
            verdicts = [each["verdict"] == "correct" for each in self.attempts]
            del self.attempts[-1 - verdicts[::-1].index(min(verdicts))]
        when = {"hints": self.hints, "time": self.now}
        self.attempts.append({"id": secrets.token_hex(6), **attempt, **when})

    def take_hint(self) -> None:
        """Count a hint for the variant on show."""
        self.hints += 1
        self._note(self.hint_times, self.now)

    def see_solution(self) -> None:
        """Give up on the variant on show."""
        self.solution_seen = True
        self._note(self.solution_times, self.now)

    def move_on(self) -> None:
        """Go to the next variant."""
        if self.hints:
            self._note(self.hint_times, 0)  # The first release didn't say when.
        self.variant, self.hints, self.solution_seen = self.variant + 1, 0, False

    def is_sound(self) -> bool:
        texts = ("id", "typed", "reason", "verdict", "misconception")
        times = [*self.hint_times.items(), *self.solution_times.items()]
        return (
            min(self.variant, self.hints) >= 0
            and all(re.fullmatch("[0-9]{1,3}", variant) for variant, _ in times)
            and _are_counts((time for _, time in times), LATEST_TIME)
            and all(
                _are_counts(attempt.get(name, 0) for name in ("hints", "options", "reasons"))
                and _are_counts([attempt["variant"]])
                and _are_counts([attempt.get("time", 0)], LATEST_TIME)
                and all(type(attempt[name]) is str for name in texts)
                for attempt in self.attempts
            )
        )

    def _note(self, times: dict[str, int], time: int) -> None:
        if self.variant < 1000:
            times.setdefault(str(self.variant), time)

    def _earned_by(self, attempt: dict[str, Any], earlier: list[dict[str, Any]]) -> str:
        if attempt["verdict"] != "correct" or attempt.get("helped"):
            return NOT_YET
        variant, time = attempt["variant"], attempt.get("time", 0)
        tries = [each for each in earlier if each["variant"] == variant]
        if self.solution_times.get(str(variant), time) < time or _is_last_left(attempt, tries):
            return NOT_YET
        return WITH_HELP if tries or self._is_hinted(attempt) else FIRST_TIME

    def _is_hinted(self, attempt: dict[str, Any]) -> bool:
        variant, time = attempt["variant"], attempt.get("time", 0)
        hinted_at = self.hint_times.get(str(variant), LATEST_TIME)
        hints = attempt.get("hints", self.hints if variant == self.variant else 0)
        return bool(hints or hinted_at < max(time, 1))


def _is_last_left(attempt: dict[str, Any], tries: list[dict[str, Any]]) -> bool:
    """Whether a choice's every other option, or every other reason, had been ruled out."""
    if not (attempt.get("options") or attempt.get("reasons")):
        return False
    options = {each["typed"] for each in tries if each["verdict"] == "wrong"}
    reasons = {each["reason"] for each in tries if each["verdict"] == "nearly"}
    return len(options) + 1 == attempt.get("options") or len(reasons) + 1 == attempt.get("reasons")


@dataclass
class ExerciseRecord(QuestionRecord):
    """Work on a function. `typed` is only a digest of the code, so no one can mark it again."""


@dataclass
class PredictionRecord(Record):
    """A committed guess, or a skipped one."""

    guess: str = ""
    #: The guess as a number, in a list that is empty for a choice.
    value: list[float] = field(default_factory=list)
    reason: str = ""
    skipped: bool = False
    revealed: bool = False
    #: How often a skip was undone, which tells the later of two copies.
    skips_undone: int = 0
    #: Whether the guess was made after the answer had been revealed.
    hindsight: bool = False
    #: The later votes that a teacher asked for, by their number from "2". Each has its own guess,
    #: value and hindsight.
    votes: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: Whether a classmate's record has the same guess, from an import, and is counted for it.
    copied: bool = False

    def is_sound(self) -> bool:
        votes = self.votes.values()
        values = self.value + [value for vote in votes for value in vote["value"]]
        return (
            _are_counts([self.skips_undone])
            and all(type(n) in (int, float) and abs(n) <= 10**9 for n in values)
            and all(re.fullmatch("[0-9]{1,3}", number) for number in self.votes)
            and all((type(vote["guess"]), type(vote["hindsight"])) == (str, bool) for vote in votes)
        )


@dataclass
class ExperimentRecord(Record):
    """Trials of an experiment, counted by outcome."""

    #: Since the last "Start again".
    counts: dict[str, int] = field(default_factory=dict)
    #: Every trial ever made, which is what a class pools.
    totals: dict[str, int] = field(default_factory=dict)
    #: [trials, hits] along the way, for the running share.
    path: list[list[int]] = field(default_factory=list)

    #: The trials of each visit, by an id: their "counts", and the "time" of the first.
    batches: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: Those of the totals that a classmate's record has too, from an import, and is pooled for.
    copied: dict[str, int] = field(default_factory=dict)

    @property
    def undated(self) -> Counter[str]:
        """The trials that are in no batch, as none of the first release's are."""
        rest = Counter(self.totals)
        for batch in self.batches.values():
            rest.subtract(batch["counts"])
        return Counter({outcome: count for outcome, count in rest.items() if count})

    def add(self, outcomes: Iterable[object], batch: str, time: int) -> None:
        """Count some trials. Past `MOST_BATCHES`, the last batch takes them."""
        if batch not in self.batches and len(self.batches) >= MOST_BATCHES:
            batch = list(self.batches)[-1]
        for outcome, count in Counter(map(id_of, outcomes)).items():
            own = self.batches.setdefault(batch, {"time": time, "counts": {}})["counts"]
            for tally in (self.counts, self.totals, own):
                tally[outcome] = tally.get(outcome, 0) + count

    def is_sound(self) -> bool:
        batches = self.batches.values()
        tallies = [self.counts, self.totals, self.copied, *(batch["counts"] for batch in batches)]
        return (
            all(_are_counts(tally.values()) for tally in (*tallies, self.undated))
            and _are_counts((batch["time"] for batch in batches), LATEST_TIME)
            and all(_are_counts([n, hits]) and hits <= n > 0 for n, hits in self.path)
        )


def _are_counts(numbers: Iterable[object], limit: int = 10**15) -> bool:
    return all(type(number) is int and 0 <= number < limit for number in numbers)


#: The middle part of a record's key, as in "progress:01/question/total_chance".
KINDS: dict[str, type[Record]] = {
    "question": QuestionRecord,
    "prediction": PredictionRecord,
    "experiment": ExperimentRecord,
    "exercise": ExerciseRecord,
}


def record_in(key: str, text: str) -> Record:
    """The record that is stored under a key of progress, or a UserError."""
    parts = key.split("/")
    if not (key.startswith("progress:") and len(parts) == 3 and parts[1] in KINDS):
        raise UserError("It is not a record of progress.")
    return KINDS[parts[1]].loads(text)
