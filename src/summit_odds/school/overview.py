"""What the class has done in one lesson, gathered for the teacher."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from ..course.lesson import Lesson
from ..exercises import Exercise, ExperimentPlan, Prediction, Question
from ..exercises.records import ExperimentRecord, PredictionRecord, QuestionRecord, Record
from ..marks.slips import Slip, slips
from .classes import Class, read_tallies
from .reports import class_work

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Guesses:
    """The class's guesses at one prediction, by learner."""

    key: str
    prediction: Prediction
    by_learner: dict[int, PredictionRecord]


@dataclass(frozen=True)
class Pool:
    """The class's trials of one experiment: each learner's counts, and the teacher's tallies."""

    key: str
    plan: ExperimentPlan
    records: dict[int, ExperimentRecord]
    tallies: dict[str, dict[str, int]]

    @cached_property
    def by_learner(self) -> dict[int, dict[str, int]]:
        """Each learner's counts, less any that a classmate is pooled for."""
        return {who: Counter(r.totals) - Counter(r.copied) for who, r in self.records.items()}

    @property
    def parts(self) -> list[dict[str, int]]:
        """Each learner's counts and each tally."""
        every = (*self.by_learner.values(), *self.tallies.values())
        return [counts for counts in every if any(counts.values())]

    @property
    def counts(self) -> Counter[str]:
        """All the trials together."""
        return sum(map(Counter, self.parts), Counter())


@dataclass(frozen=True)
class Answers:
    """The class's work on one question, by learner."""

    question: Question
    by_learner: dict[int, QuestionRecord]

    @property
    def slips(self) -> dict[int, list[Slip]]:
        """The wrong answers to each variant."""
        return slips(self.question, self.by_learner.items())


class Overview:
    """A lesson's predictions, experiments and questions, with the class's work on each.

    A retired item is there if anyone worked on it.
    """

    def __init__(self, whose: Class, lesson: Lesson) -> None:
        def records(kind: type[R], key: str) -> dict[int, R]:
            return {who: r for who, own in found.items() if isinstance(r := own.get(key), kind)}

        found = class_work(whose, lesson.record_keys(), with_files=True)
        tallies = whose.store.reading(read_tallies, whose.code).result()
        #: By its key, the class's work on each Python exercise.
        self.exercises = {key: records(QuestionRecord, key) for key in lesson.items(Exercise)}
        self.guesses, self.pools, self.answers = [], [], []
        for key, prediction in lesson.items(Prediction).items():
            guessed = records(PredictionRecord, key).items()
            made = {who: record for who, record in guessed if record.guess and not record.copied}
            if made or not lesson.is_retired(prediction):
                self.guesses.append(Guesses(key, prediction, made))
        for key, plan in lesson.items(ExperimentPlan).items():
            pool = Pool(key, plan, records(ExperimentRecord, key), tallies.get(key, {}))
            if pool.parts or not lesson.is_retired(plan):
                self.pools.append(pool)
        for key, question in lesson.items(Question).items():
            work = {who: r for who, r in records(QuestionRecord, key).items() if r.attempts}
            if work or not lesson.is_retired(question):
                self.answers.append(Answers(question, work))

    def progress(self, learner: int) -> tuple[int, int, int]:
        """A learner's predictions made, trials run and questions solved."""
        work = (answers.by_learner.get(learner) for answers in self.answers)
        return (
            sum(learner in guesses.by_learner for guesses in self.guesses),
            sum(sum(pool.by_learner.get(learner, {}).values()) for pool in self.pools),
            sum(record.solved for record in work if record),
        )
