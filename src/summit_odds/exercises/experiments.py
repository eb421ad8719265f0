"""What an experiment draws and counts, known to its card and to the teacher's page alike."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from .._checks import quoted, whole_number
from ..errors import UserError
from ..models import Model
from ..models.results import written
from ..probability import Distribution, simulate
from ..probability.exact import exact
from ..probability.sums import MOST_OUTCOMES
from ..probability.trials import NotExactError, Trial, followed, outcome_of
from .wording import Worded, id_of

#: A lesson must load quickly, so its functions are followed for fewer draws than `exactly` makes.
MOST_DRAWS = 100_000
MOST_WORK = 2_000_000
#: The trials that find which outcomes get a bar, when they can't all be listed.
PILOT = 1000
MOST_BARS = 60
OTHER = Worded("Anything else", "(other)")


def _itself(draw: Any) -> Any:
    return draw


@dataclass(frozen=True)
class ExperimentPlan:
    """Draws from `source`, and counts `outcome(draw)`.

    The source is a Distribution, a function of `rng` or a workshop model. The card's "What if…?"
    link opens the model `what_if`, or else the source's own, if it has one.
    Bars show every outcome; with `watch`, a line follows that one outcome's share. `theory`
    starts the exact chances shown (True), behind a switch (False), or leaves them out (None).
    Where nobody knows the chances, `is_exact=False` makes a Distribution a mere list of outcomes.
    A function's chances are worked out if they can be. If not, `known` may give the watched one.
    """

    key: str
    title: str
    source: Distribution[Any] | Trial | Model
    outcome: Callable[[Any], Any] = _itself
    _: KW_ONLY
    watch: object = None
    x_title: str = "Outcome"
    noun: str = "roll"
    batches: Sequence[int] = (1, 10, 1000)
    theory: bool | None = False
    is_exact: bool = True
    known: Fraction | float | None = None
    what_if: Model | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.source, Distribution | Model) and not callable(self.source):
            raise UserError(
                "The source is a Distribution, such as dice(2), a function of rng or a model, "
                f"not {quoted(self.source)}."
            )
        if self.known is not None:
            if self.watch is None or not 0 < exact(self.known, "The known chance") < 1:
                raise UserError("known is the chance of the outcome to watch, between 0 and 1.")
        elif self._draws is None:
            object.__setattr__(self, "is_exact", False)

    def draw(self, rng: Random, times: int) -> list[Any]:
        """What the source gives in that many trials."""
        if isinstance(self.source, Distribution):
            return self.source.sample(rng, times)
        times = whole_number(times, "The number of draws", 0, MOST_OUTCOMES)
        return [outcome_of(self._trial, rng) for _ in range(times)]

    def counted_as(self, draw: Any) -> Any:
        """A draw's outcome, or `OTHER` if that has no bar of its own."""
        outcome = self.outcome(draw)
        return outcome if id_of(outcome) in self.labels else OTHER

    @cached_property
    def exact(self) -> Distribution[str]:
        """The weight of each outcome, by its id."""
        return self.outcomes.map(id_of)

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each outcome's wording, by its id."""
        return {id_of(outcome): str(outcome) for outcome in self.outcomes}

    @cached_property
    def watched(self) -> str:
        """The id of the outcome whose share is followed, or "" when all are compared."""
        for name, label in self.labels.items():
            if id_of(self.watch) in (name, label):
                return name
        if self.watch is None:
            return ""
        known = quoted(list(self.labels.values()))
        raise UserError(f"Watch one of {known}, not {quoted(self.watch)}.")

    def chance(self, outcome: str) -> Fraction:
        """The exact chance of the outcome with this id."""
        return Fraction(self.exact[outcome], self.exact.total)

    @cached_property
    def outcomes(self) -> Distribution[Any]:
        """Those that are counted, in order. Their weights mean nothing unless `is_exact`."""
        if self.known is not None:
            chance = exact(self.known, "The known chance")
            return Distribution({self.watch: chance, OTHER: 1 - chance})
        if self._draws is not None:
            return Distribution(_in_order(dict(self._draws.map(self.outcome))))
        seen = simulate(self._trial, PILOT, seed=0).map(self.outcome)
        common = sorted(seen, key=seen.__getitem__, reverse=True)[:MOST_BARS]
        if self.watch is not None and id_of(self.watch) not in map(str, common):
            common.append(self.watch)
        return Distribution(_in_order(dict.fromkeys(common, 1)) | {OTHER: 1})

    @cached_property
    def _draws(self) -> Distribution[Any] | None:
        if isinstance(self.source, Distribution):
            return self.source
        if self.is_exact:
            with suppress(NotExactError):
                if not isinstance(self.source, Model):
                    return followed(self.source, MOST_DRAWS)
                from ..models.answering import charting, finished  # Few lessons need the solver.

                answer = finished(charting(self.source, MOST_WORK))
                if answer.outcomes and answer.or_more is None:
                    return answer.outcomes.map(_as_shown)
        return None

    @cached_property
    def _trial(self) -> Trial:
        if isinstance(self.source, Model):
            from ..models.running import Runner

            runner = Runner(self.source)
            return lambda rng: _as_shown(runner.counted(rng))
        assert callable(self.source)
        return self.source


def _as_shown(outcome: Any) -> Any:
    return written(outcome) if isinstance(outcome, bool) else outcome


def _in_order(weights: dict[Any, int]) -> dict[Any, int]:
    try:
        return dict(sorted(weights.items()))
    except TypeError:
        return dict(sorted(weights.items(), key=str))
