"""All that has been run and worked out for one model. A changed model starts afresh."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from summit_odds.errors import UserError
from summit_odds.models import Answer, Model, Tally
from summit_odds.models.answering import charting, solving
from summit_odds.models.running import Moment, Runner
from summit_odds.models.sense import Survey
from summit_odds.models.simulation import FullError, simulating
from summit_odds.models.solver import MOST_WORK, Work
from summit_odds.probability.trials import NotExactError

from . import tables
from .charts import curve
from .paths import paths
from .trial import Story

#: Trials made unasked: under an exact answer, and in place of one.
UNDER, INSTEAD = 1000, 10_000


class Findings:
    """`found` holds each result by name, or the `UserError` that came instead."""

    def __init__(self, model: Model, rng: Random) -> None:
        self.model, self._rng = model, rng
        self.tally = Tally()
        self.story: Story | None = None
        self.found: dict[str, Any] = {}
        #: Trials that have been asked for and not yet made.
        self.owed = 0
        #: Why the model makes no sense, or why its trials stopped.
        self.fault = self.failure = ""
        try:
            Survey(model).check()
        except UserError as error:
            self.fault = str(error)

    @property
    def made(self) -> int:
        """Trials, whether or not they were counted."""
        return self.tally.trials + self.tally.left_out

    def answer(self, name: str = "answer") -> Answer | None:
        """An exact answer, if it has been found."""
        found = self.found.get(name)
        return found if isinstance(found, Answer) else None

    def work(self, names: list[str]) -> Iterator[float]:
        """Make the trials that are owed, and find whichever of these is missing."""
        if self.fault:
            return
        yield from self._trials()
        for name in names:
            if name not in self.found:
                try:
                    self.found[name] = yield from self._finder(name)()
                except UserError as error:
                    self.found[name] = error
            if name == "answer" and not self.failure:
                is_rough = isinstance(self.found[name], NotExactError)
                wanted = INSTEAD if is_rough else UNDER * bool(self.answer() and not self.made)
                self.owed = max(0, wanted - self.made)
                yield from self._trials()

    def _finder(self, name: str) -> Callable[[], Work[Any]]:
        model = self.model
        return {
            "answer": lambda: solving(model),
            "bars": self._bars,
            "curve": lambda: curve(model, self._rng),
            "tree": lambda: paths(model, 0, 300),
            "space": lambda: paths(model, tables.LISTED, tables.MOST_PATHS),
            "overlaps": lambda: tables.overlaps(model),
        }[name]

    def _bars(self) -> Work[Answer | None]:
        answer = self.answer()
        if answer and not answer.outcomes:
            return (yield from charting(self.model, MOST_WORK // 3))
        return answer

    def _trials(self) -> Iterator[float]:
        try:
            if (owed := self.owed) > 1:
                before = self.made
                for share in simulating(self.model, owed - 1, self._rng, self.tally):
                    self.owed = owed - (self.made - before)
                    yield min(share, 0.99)
            if self.owed:
                moments: list[Moment] = []
                outcome = Runner(self.model, story=moments)(self._rng)
                self.story, self.failure = Story(moments, outcome), ""
                self.tally.add([outcome])
        except FullError as error:
            self.failure = str(error)
        except UserError as error:
            # Those that did finish are not a fair sample without the one that did not.
            self.tally, self.story, self.failure = Tally(), None, str(error)
        self.owed = 0
