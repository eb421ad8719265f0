"""Trials as they mount up, and the estimate that they give."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random
from typing import Any

from .._checks import whole_number
from ..errors import UserError
from ..probability import Estimate
from ..probability.estimate import Z
from .bulk import in_bulk
from .running import Runner
from .sense import Survey
from .vocabulary import Model

MOST_TRIALS = 10_000_000
MOST_OUTCOMES = 250_000
#: Fewer trials than this are not worth importing NumPy for.
MANY = 5000
RECENT = 60
#: Seconds between turns for other work.
_TURN = 0.01


class FullError(UserError):
    """A tally can take no more. What it holds is still good."""


@dataclass
class Tally:
    """What trials gave. One that fails what is given is None, and is left out of `counts`."""

    counts: Counter[Any] = field(default_factory=Counter)
    left_out: int = 0
    recent: deque[Any] = field(default_factory=lambda: deque(maxlen=RECENT))

    @property
    def trials(self) -> int:
        """Those that count."""
        return self.counts.total()

    def add(self, outcomes: list[Any]) -> None:
        """Take in some more."""
        self.counts.update(outcomes)
        self.left_out += self.counts.pop(None, 0)
        self.recent.extend(outcomes[-RECENT:])

    def estimate(self, asks: str) -> Estimate | None:
        """The answer so far, with its 95% interval. For a distribution of numbers, its mean."""
        trials = self.trials
        if not trials or any(isinstance(outcome, str) for outcome in self.counts):
            return None
        if asks == "chance":
            return Estimate.of_chance(self.counts[True], trials)
        shares = [(float(outcome), count / trials) for outcome, count in self.counts.items()]
        mean = sum(value * share for value, share in shares)
        second = _moment(shares, mean, 2)
        sd = sqrt(second * trials / max(1, trials - 1))
        # With no spread seen yet, there is nothing to say how far off it may be.
        if asks != "spread":
            reach = Z * sd / sqrt(trials) if sd else inf
            return Estimate(mean, mean - reach, mean + reach, trials)
        wobble = _moment([((v - mean) / sd, s) for v, s in shares], 0, 4) if sd else inf
        reach = Z * sd * sqrt(max(wobble - (trials - 3) / max(1, trials - 1), 0) / trials) / 2
        return Estimate(sd, max(0, sd - reach) if sd else 0, sd + reach if sd else inf, trials)


def _moment(shares: Iterable[tuple[float, float]], about: float, power: int) -> float:
    return sum((value - about) ** power * share for value, share in shares)


def simulating(model: Model, times: int, rng: Random, tally: Tally) -> Iterator[float]:
    """Add trials to a tally, yielding the share done every hundredth of a second or so."""
    left = times = whole_number(times, "The number of trials", 1, MOST_TRIALS)
    run, size = Runner(model), 1
    batch = in_bulk(Survey(run.model)) if times >= MANY else None
    while left:
        if len(tally.counts) > MOST_OUTCOMES or tally.trials + tally.left_out >= MOST_TRIALS:
            raise FullError("That is as many trials as can be kept. Start again for more.")
        began = time.monotonic()
        outcomes = batch(rng, left) if batch else [run(rng) for _ in range(min(size, left))]
        tally.add(outcomes)
        left -= len(outcomes)
        size = 2 * size if time.monotonic() - began < _TURN else size // 2 or 1
        yield 1 - left / times


def simulated(model: Model, times: int, seed: int | None = None) -> Tally:
    """That many trials."""
    tally = Tally()
    for _ in simulating(model, times, Random(seed), tally):
        pass
    return tally
