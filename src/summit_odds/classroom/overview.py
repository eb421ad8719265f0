"""What the class has done in one lesson, gathered for the teacher."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from ..exercises import Prediction, Question, bank
from ..exercises.records import ExperimentRecord, PredictionRecord, QuestionRecord, Record
from .experiments import Design, designs
from .store import Store

R = TypeVar("R", bound=Record)

UNEXPLAINED = "Other wrong answers"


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
    design: Design
    by_learner: dict[int, dict[str, int]]
    tallies: dict[str, dict[str, int]]

    @property
    def parts(self) -> list[dict[str, int]]:
        """Each learner's counts and each tally."""
        every = (*self.by_learner.values(), *self.tallies.values())
        return [counts for counts in every if any(counts.values())]

    @property
    def counts(self) -> Counter[str]:
        """All the trials together."""
        return sum(map(Counter, self.parts), Counter())

    def chance(self, label: str) -> Fraction:
        """An outcome's exact chance."""
        return Fraction(self.design.exact[label], self.design.exact.total)


@dataclass(frozen=True)
class Answers:
    """The class's work on one question, by learner."""

    question: Question
    by_learner: dict[int, QuestionRecord]

    @property
    def misconceptions(self) -> list[tuple[str, set[int], list[str]]]:
        """Each misconception, who showed it and what they answered; the commonest first."""
        groups: dict[str, tuple[set[int], Counter[str]]] = {}
        for learner, record in self.by_learner.items():
            for attempt in record.attempts:
                if attempt["misconception"] or attempt["verdict"] == "wrong":
                    name = attempt["misconception"] or UNEXPLAINED
                    who, typed = groups.setdefault(name, (set(), Counter()))
                    who.add(learner)
                    typed[attempt["typed"]] += 1
        ranked = sorted(groups, key=lambda name: (name == UNEXPLAINED, -len(groups[name][0])))
        return [
            (n, groups[n][0], [text for text, _ in groups[n][1].most_common(5)]) for n in ranked
        ]


class Overview:
    """A lesson's predictions, experiments and questions, with the class's work on each."""

    def __init__(self, store: Store, lesson: str) -> None:
        def records(kind: type[R], key: str) -> dict[int, R]:
            return {learner: kind.loads(text) for learner, text in store.records_for(key).items()}

        self.guesses, self.pools, self.answers = [], [], []
        for name, prediction in bank.predictions(lesson).items():
            key = f"progress:{lesson}/prediction/{name}"
            made = {who: r for who, r in records(PredictionRecord, key).items() if r.guess}
            self.guesses.append(Guesses(key, prediction, made))
        for key, design in designs().items():
            if key.startswith(f"progress:{lesson}/"):
                totals = {who: r.totals for who, r in records(ExperimentRecord, key).items()}
                self.pools.append(Pool(key, design, totals, store.tallies(key)))
        for name, question in bank.questions(lesson).items():
            work = records(QuestionRecord, f"progress:{lesson}/question/{name}")
            self.answers.append(
                Answers(question, {who: r for who, r in work.items() if r.attempts})
            )

    def progress(self, learner: int) -> tuple[int, int, int]:
        """A learner's predictions made, trials run and questions solved."""
        work = (answers.by_learner.get(learner) for answers in self.answers)
        return (
            sum(learner in guesses.by_learner for guesses in self.guesses),
            sum(sum(pool.by_learner.get(learner, {}).values()) for pool in self.pools),
            sum(record.solved for record in work if record),
        )
