"""A function of `rng`, followed every way that it can go, or run many times."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, MutableSequence, Sequence
from contextlib import suppress
from itertools import pairwise
from math import gcd, lcm
from random import Random
from typing import Any, NoReturn

from .._checks import quoted, whole_number
from .._patience import PATIENCE, OutOfTime, impatient
from ..errors import UserError
from .distribution import Distribution
from .exact import exact

Trial = Callable[[Random], Any]
#: Draws, over all the ways that are followed.
MOST_DRAWS = 2_500_000
#: Draws along any one way.
DEEPEST = 1000
MOST_TIMES = 10_000_000


class NotExactError(UserError):
    """There is no exact answer to be had, though simulation would give an estimate."""


class _GiveUp(BaseException):
    """Not an `Exception`, so that the trial is unlikely to catch it."""


def exactly(trial: Trial) -> Distribution[Any]:
    """What `trial(rng)` returns, from every way that it can go.

    >>> exactly(lambda rng: len(set(rng.sample(["red"] * 3 + ["blue"] * 5, 2))))
    Distribution({1: 13, 2: 15})
    """
    return followed(trial, MOST_DRAWS)


def simulate(trial: Trial, times: int, seed: int | None = None) -> Distribution[Any]:
    """What `trial(rng)` returned, in that many runs."""
    _check(trial)
    times = whole_number(times, "The number of trials", 1, MOST_TIMES)
    rng = Random(seed if seed is None else whole_number(seed, "The seed", -(2**128), 2**128))
    return Distribution(_in_order(Counter(outcome_of(trial, rng) for _ in range(times)), Counter))


def followed(trial: Trial, most_draws: int) -> Distribution[Any]:
    """`exactly`, giving up after this many draws in all."""
    _check(trial)
    rng, shared = _EveryWay(most_draws), random.getstate()
    try:
        # The draws are counted, so only the trial's own lines need the clock.
        with impatient(lambda frame: frame.f_code.co_filename not in (__file__, random.__file__)):
            ways = rng.follow(trial)
    except _GiveUp:
        ways = {}
    except OutOfTime:
        rng.trouble = f"It was still running after {PATIENCE} seconds"
    except RecursionError:
        rng.trouble = "It calls itself so deeply that it may never end"
    if random.getstate() != shared:
        raise UserError("Take all the luck from rng: write rng.choice, and not random.choice.")
    if rng.trouble:
        raise NotExactError(
            f"{rng.trouble}, so it has no exact answer here. "
            "Estimate one with simulate(trial, 10_000)."
        )
    scale = lcm(*{out_of for _, out_of in ways})
    weights: Counter[Hashable] = Counter()
    for (outcome, out_of), count in ways.items():
        weights[outcome] += count * (scale // out_of)
    common = gcd(*weights.values())
    return Distribution(_in_order({x: weight // common for x, weight in weights.items()}, dict))


def outcome_of(trial: Trial, rng: Random) -> Hashable:
    """What one run returns, with its lists and sets frozen so that it can be counted."""
    outcome = trial(rng)
    try:
        hash(outcome)
    except TypeError:
        return _frozen(outcome)
    return outcome  # type: ignore[no-any-return]


def _frozen(outcome: Any) -> Hashable:
    if isinstance(outcome, list | tuple):
        return tuple(map(_frozen, outcome))
    if isinstance(outcome, set):
        return frozenset(outcome)
    if not isinstance(outcome, Hashable):
        raise UserError(f"A trial returns a number, a word or a list, not {quoted(outcome)}.")
    return outcome


def _check(trial: object) -> None:
    code = getattr(trial, "__code__", None)
    takes_nothing = code and not code.co_argcount and not code.co_flags & 4  # No *args either.
    if not callable(trial) or takes_nothing:
        example = "such as `lambda rng: rng.randint(1, 6)`"
        raise UserError(f"A trial is a function of rng, {example}, not {quoted(trial)}.")


def _in_order(weights: dict[Any, int], kind: Callable[[Any], Any]) -> Any:
    with suppress(TypeError):
        weights = dict(sorted(weights.items()))
    return kind(weights)


class _Fork:
    """A draw from `size` places. Each option is a place, with its weight."""

    __slots__ = ("options", "out_of", "place", "size", "taken", "total", "ways")

    def __init__(self, size: int, options: list[tuple[int, int]], before: "_Fork | None") -> None:
        self.size, self.options, self.taken, self.place = size, options, 0, options[0][0]
        self.total = sum(weight for _, weight in options)
        #: The chance of coming to this fork.
        self.ways, self.out_of = before.onward() if before else (1, 1)

    def onward(self) -> tuple[int, int]:
        return self.ways * self.options[self.taken][1], self.out_of * self.total


class _EveryWay(Random):
    """Runs a trial again and again, taking the next way through its draws each time."""

    def __init__(self, most_draws: int) -> None:
        super().__init__(0)
        self._forks: list[_Fork] = []
        self._depth, self._left = 0, most_draws
        self.trouble = ""

    def follow(self, trial: Trial) -> dict[tuple[Hashable, int], int]:
        """The ways to each outcome, apart for each number of ways that they are out of."""
        found: dict[tuple[Hashable, int], int] = {}
        forks, first = self._forks, self._run(trial)
        if self._run(trial) != first:
            self._unsteady()
        while True:
            outcome = self._run(trial)
            ways, out_of = forks[-1].onward() if forks else (1, 1)
            found[outcome, out_of] = found.get((outcome, out_of), 0) + ways
            while forks and forks[-1].taken + 1 == len(forks[-1].options):
                forks.pop()
            if not forks:
                return found
            fork = forks[-1]
            fork.taken += 1
            fork.place = fork.options[fork.taken][0]

    def _run(self, trial: Trial) -> Hashable:
        self._depth = 0
        outcome = outcome_of(trial, self)
        self._left -= self._depth
        if self.trouble or self._left < 0:
            self._give_up("It can go too many ways")
        if self._depth != len(self._forks):
            self._unsteady()
        return outcome

    def _draw(self, size: int, items: Any = None, weights: Any = None) -> int:
        depth = self._depth
        self._depth += 1
        if depth < len(self._forks):
            fork = self._forks[depth]
            if fork.size != size:
                self._unsteady()
            return fork.place
        if depth >= DEEPEST:
            self._give_up(f"It can make over {DEEPEST:,} draws, and may never end")
        if size > self._left:
            self._give_up("It can go too many ways")
        self._left -= size // 8  # Listing the options is work too.
        before = self._forks[-1] if depth else None
        self._forks.append(_Fork(size, _options(size, items, weights), before))
        return self._forks[-1].place

    def _give_up(self, trouble: str) -> NoReturn:
        self.trouble = self.trouble or trouble
        raise _GiveUp

    def _unsteady(self) -> NoReturn:
        raise UserError(
            "The trial did something different with the same luck. Make its lists and counters "
            "inside the function, and take all its luck from rng."
        )

    def _randbelow(self, size: int) -> int:
        return self._draw(size)

    def randint(self, a: int, b: int) -> int:
        # Under the clock each call is dear, and Random's own makes three.
        forks, depth = self._forks, self._depth
        if depth < len(forks) and type(a) is type(b) is int and forks[depth].size == b - a + 1:
            self._depth += 1
            return a + forks[depth].place
        return super().randint(a, b)

    def getrandbits(self, k: int) -> int:
        return self._draw(2**k)

    def random(self) -> float:
        self._give_up("It calls random(), which can give any number in a range")

    def choice(self, seq: Any) -> Any:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._draw(len(seq), seq)]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if cum_weights is not None:
            if weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            ends = [0, *(exact(end, "A weight") for end in cum_weights)]
            weights = [high - low for low, high in pairwise(ends)]
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        weights = list(weights)
        if len(weights) != len(population):
            raise ValueError("The number of weights does not match the population")
        return [population[self._draw(len(weights), population, weights)] for _ in range(k)]

    def sample(self, population: Any, k: int, *, counts: Iterable[int] | None = None) -> list[Any]:
        if not isinstance(population, Sequence):
            raise TypeError("Population must be a sequence. For dicts or sets, use sorted(d).")
        if len(population) > self._left:
            self._give_up("It can go too many ways")
        left = [1] * len(population) if counts is None else list(counts)
        if len(left) != len(population):
            raise ValueError("The number of counts does not match the population")
        if not 0 <= k <= sum(left):
            raise ValueError("Sample larger than population or is negative")
        self._left -= len(left) // 64
        taken = []
        for _ in range(k):
            place = self._draw(len(left), population, left)
            left[place] -= 1
            taken.append(population[place])
        return taken

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for place, item in enumerate(self.sample(list(x), len(x))):
            x[place] = item


def _options(size: int, items: Any, weights: Any) -> list[tuple[int, int]]:
    """Places that hold the very same object lead the same way, so they are one option."""
    if items is None:
        return [(place, 1) for place in range(size)]
    shares: list[Any] = [1] * size if weights is None else weights
    if not all(type(share) is int for share in shares):
        shares = [exact(share, "A weight") for share in shares]
        scale = lcm(*(share.denominator for share in shares))
        shares = [int(share * scale) for share in shares]
    if min(shares, default=0) < 0 or not any(shares):
        raise UserError("Weights must be 0 or more, and not all 0.")
    held = list(items)  # While they are all held, no two objects share an id.
    options: dict[int, list[int]] = {}
    for place, share in enumerate(shares):
        if share:
            options.setdefault(id(held[place]), [place, 0])[1] += share
    return [(place, share) for place, share in options.values()]
