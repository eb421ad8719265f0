"""What a learner's records say of the check-up, and what changed from one form to the other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb

from ..course import catalogue
from ..exercises import Choice, Question
from ..exercises.misconceptions import GAMBLER, HOT_HAND, LESSON_FOR, MEMORY
from ..exercises.records import QuestionRecord, Record
from ..exercises.wording import chosen

PAGE = "check-up"
#: The forms, in the order of each question's variants.
FORMS = ("Before", "After")
BEFORE, AFTER = range(2)
FELL, ROSE, UNCLEAR, NO_CHANGE = "Fell", "Rose", "Not clear", "No change"


@dataclass(frozen=True)
class Answer:
    """An option and a reason. It is marked here, whatever its record claims."""

    task: Choice
    option: str
    reason: str
    time: int

    @property
    def is_right(self) -> bool:
        """Whether both are right."""
        return (self.option, self.reason) == (self.task.answer, self.task.reason)

    @property
    def leaning(self) -> str:
        """The misconception that leads to this option, if any does."""
        return next((m.misconception for m in self.task.mistakes if m.answer == self.option), "")

    @property
    def misconception(self) -> str:
        """The one that leads to both the option and the reason. Either alone is often a guess."""
        idea = self.leaning
        behind = {idea, MEMORY} if idea in (GAMBLER, HOT_HAND) else {idea}
        reasons = (m.answer for m in self.task.wrong_reasons if m.misconception in behind)
        return idea if self.reason in reasons else ""


@dataclass(frozen=True)
class Sitting:
    """A finished form."""

    answers: Sequence[Answer]

    @property
    def score(self) -> int:
        """How many are right, with the right reason."""
        return sum(answer.is_right for answer in self.answers)

    @property
    def right_options(self) -> int:
        """How many are right, whatever the reason."""
        return sum(answer.option == answer.task.answer for answer in self.answers)

    @property
    def time(self) -> int:
        """When it was finished."""
        return max(answer.time for answer in self.answers)

    @cached_property
    def shown(self) -> Counter[str]:
        """For each known misconception, the number of answers that show it."""
        return Counter(a.misconception for a in self.answers if a.misconception in LESSON_FOR)

    @property
    def leanings(self) -> Counter[str]:
        """For each misconception, the number of its options that were chosen, for any reason."""
        return Counter(answer.leaning for answer in self.answers)


def questions(retired: bool = False) -> dict[str, Question]:
    """By record key and in order. One that a teacher adds must be a choice with a reason too."""
    page = catalogue.lesson(PAGE)
    return {
        key: question
        for key, question in page.items(Question).items()
        if page.is_retired(question) == retired
        and all(getattr(question.task(form), "reason", "") for form in (BEFORE, AFTER))
    }


def tasks(form: int, retired: bool = False) -> dict[str, Choice]:
    """A form's questions, by record key and in order."""
    made = {key: question.task(form) for key, question in questions(retired).items()}
    return {key: task for key, task in made.items() if isinstance(task, Choice)}


def offered(form: int) -> Counter[str]:
    """For each misconception, the number of a form's questions in which it can show."""
    return Counter(
        idea
        for task in tasks(form).values()
        for idea in {mistake.misconception for mistake in task.mistakes}
    )


def sitting(records: Mapping[str, Record], form: int, paper: dict[str, Choice]) -> Sitting | None:
    """A learner's answers to `tasks(form)`, if all are there."""
    answers = _answers(records, form, paper) if paper.keys() <= records.keys() else []
    return Sitting(answers) if answers and len(answers) == len(paper) else None


def earlier_sitting(
    records: Mapping[str, Record], form: int, paper: dict[str, Choice]
) -> Sitting | None:
    """A learner's answers to a form's retired questions. It is shown, and compared with nothing."""
    answers = _answers(records, form, paper)
    return Sitting(answers) if answers else None


def _answers(records: Mapping[str, Record], form: int, paper: dict[str, Choice]) -> list[Answer]:
    """Of two tries at a question, the first counts."""
    answers = []
    for key, task in paper.items():
        record = records.get(key)
        tries = record.attempts if isinstance(record, QuestionRecord) else []
        for attempt in (each for each in tries if each["variant"] == form):
            option = chosen(task.options, attempt["typed"])
            reason = chosen(task.reasons, attempt["reason"])
            if option and reason:
                answers.append(Answer(task, option, reason, attempt.get("time", 0)))
                break
    return answers


def in_order(before: Sitting, after: Sitting) -> bool:
    """Whether two forms can be compared. After ends by showing the answers to both."""
    return before.time <= after.time


@dataclass(frozen=True)
class Change:
    """How many learners show a misconception in each form, and which way it moved."""

    before: int
    after: int
    stopped: int
    started: int
    trend: str


def put_right(one: Sitting, other: Sitting) -> set[str]:
    """The misconceptions that one form shows in a question that the other gets right."""
    pairs = zip(one.answers, other.answers, strict=True)
    return {ours.misconception for ours, theirs in pairs if theirs.is_right} & LESSON_FOR.keys()


def changes(pairs: Sequence[tuple[Sitting, Sitting]]) -> dict[str, Change]:
    """For each misconception, what happened between each learner's Before and After."""
    shown = [(before.shown, after.shown) for before, after in pairs]
    leanings = [(before.leanings, after.leanings) for before, after in pairs]
    # To swap one mistake for another, or for a guess, is not to learn.
    stops = Counter(idea for one, two in pairs for idea in put_right(one, two) - set(two.shown))
    starts = Counter(idea for one, two in pairs for idea in put_right(two, one) - set(one.shown))
    found = {}
    for idea in LESSON_FOR:
        had, has = (sum(idea in both[form] for both in shown) for form in (BEFORE, AFTER))
        moved = trend(stops[idea], starts[idea])
        # Learning which reason suits an option changes no option, and is no change of mind.
        gaps = [after[idea] - before[idea] for before, after in leanings]
        by_options = trend(sum(gap < 0 for gap in gaps), sum(gap > 0 for gap in gaps))
        if moved not in (FELL, ROSE) or moved != by_options:
            moved = UNCLEAR if had != has or stops[idea] != starts[idea] else NO_CHANGE
        found[idea] = Change(had, has, stops[idea], starts[idea], moved)
    return found


def trend(stopped: int, started: int) -> str:
    """Which way some learners moved, by a two-sided sign test at 5%."""
    changed = stopped + started
    as_uneven = 2 * sum(comb(changed, n) for n in range(min(stopped, started) + 1))
    if 20 * as_uneven > 2**changed:
        return UNCLEAR if stopped != started else NO_CHANGE
    return FELL if stopped > started else ROSE
