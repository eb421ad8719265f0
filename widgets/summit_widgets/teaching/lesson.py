"""A lesson's predictions, experiments, pictures and questions, each one line in its notebook."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from summit_odds._checks import quoted
from summit_odds.course import catalogue
from summit_odds.course.lesson import KINDS
from summit_odds.errors import UserError
from summit_odds.exercises import Exercise, ExperimentPlan, Prediction, Question
from summit_odds.exercises.records import PredictionRecord

from ..base.view import View
from .asking import Ask
from .checking import Check, Unchecked
from .experiment import Experiment
from .predicting import Predict, Reveal
from .progress_panel import Progress
from .work import Work

T = TypeVar("T", Question, Prediction, ExperimentPlan, Exercise)


class Questions(View):
    """Several questions, one under another."""

    def summary(self) -> str:
        return ", ".join(child.summary() for child in self.children if isinstance(child, Ask))


class Lesson:
    """A lesson by its id: one of ours by its two digits, or a teacher's by its name."""

    def __init__(self, number: str) -> None:
        catalogue.refresh()
        self._lesson = catalogue.lesson(number, beside=Path.cwd())
        self.number = self._lesson.id

    @property
    def pictures(self) -> Any:
        """The `pictures.py` in the lesson's folder."""
        return self._lesson.module("pictures")

    def predict(self, prediction: str | Prediction) -> Predict:
        """Ask for a prediction, one of the lesson's or your own, before showing more."""
        return Predict(*self._prediction(prediction))

    def reveal(self, prediction: str | Prediction) -> Reveal:
        """Set the learner's prediction beside the answer."""
        return Reveal(*self._prediction(prediction))

    def experiment(self, key: str, *arguments: Any, **options: Any) -> Experiment:
        """One of the lesson's experiments or, given `Experiment`'s arguments, your own."""
        if arguments or "source" in options:
            return Experiment(key, *arguments, lesson=self.number, **options)
        plan, home = self._find(ExperimentPlan, key)
        return Experiment.of(plan, lesson=home, **options)

    def questions(self, *keys: str) -> Questions:
        """These questions, or all of the lesson's."""
        numbers = {key: number for number, key in enumerate(self._lesson.questions, start=1)}
        asked = (Ask(*self._find(Question, key), numbers.get(key)) for key in keys or numbers)
        return Questions(*asked)

    def check(self, function: Callable[..., Any]) -> Check | Unchecked:
        """Try a function that the learner wrote, for the exercise of the same name."""
        exercises = {each.key: each for each in self._lesson.items(Exercise).values()}
        # A lambda knows no name of its own, but the notebook has one for it.
        names = [
            name
            for name, value in getattr(function, "__globals__", {}).items()
            if value is function
        ]
        for name in (getattr(function, "__name__", ""), *names):
            if exercise := exercises.get(name):
                numbers = {key: n for n, key in enumerate(self._lesson.exercises, start=1)}
                return Check(exercise, function, self._lesson.home_of(exercise), numbers.get(name))
        return Unchecked(function, self._lesson.exercises)

    def progress(self) -> Progress:
        """What is solved, with export, import and reset."""
        return Progress({self.number: self._lesson.progress_keys()})

    def _prediction(self, which: str | Prediction) -> tuple[Prediction, Work[PredictionRecord]]:
        is_own = isinstance(which, Prediction)
        prediction, home = (which, self.number) if is_own else self._find(Prediction, str(which))
        assert isinstance(prediction, Prediction)
        return prediction, Work.on(PredictionRecord, home, prediction.key)

    def _find(self, kind: type[T], key: str) -> tuple[T, str]:
        """An item and the lesson that its records are under. It may since have moved."""
        own = {item.key: item for item in self._lesson.items(kind).values()}
        if key in own:
            return own[key], self._lesson.home_of(own[key])
        _, moved = catalogue.item(f"progress:{self.number}/{KINDS[kind]}/{key}") or (None, None)
        if isinstance(moved, kind):
            return moved, self.number
        known = ", ".join(own) or "none"
        raise UserError(f"This lesson has no {KINDS[kind]} {quoted(key)}. It has: {known}.")

    def __repr__(self) -> str:
        return f"Lesson({self.number!r})"
