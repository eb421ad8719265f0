"""All that has been played and worked out for one game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from summit_odds.errors import UserError
from summit_odds.models import Model, Tally
from summit_odds.models.games.advice import Advice, advice
from summit_odds.models.games.game import study_of
from summit_odds.models.games.machine import Machine, Policy
from summit_odds.models.games.worth import (
    Worth,
    at_random,
    by_plan,
    by_rule,
    has_rule,
    neighbours,
    played,
    rule_number,
    valuing,
)
from summit_odds.models.results import written
from summit_odds.models.solver import Work
from summit_odds.models.vocabulary import part_at
from summit_odds.probability.trials import NotExactError

from .findings import Findings

#: Plays in a run, the runs that are kept, and the plays for each way of playing that is compared.
PLAYS, MOST_RUNS, COMPARED = 1000, 5, 2000


@dataclass(frozen=True)
class Rival:
    """A way of playing, and how it did."""

    name: str
    tally: Tally


class GameFindings(Findings):
    """Its trials are whole plays: with best play if that is known, or else by the model's rule."""

    def __init__(self, model: Model, rng: Random) -> None:
        super().__init__(model, rng)
        #: The first player's gains, in each of the latest runs.
        self.runs: list[list[Any]] = []

    @property
    def worth(self) -> Worth | None:
        """The exact worth, if it has been found."""
        found = self.found.get("worth")
        return found if isinstance(found, Worth) else None

    @property
    def is_past_limits(self) -> bool:
        """Whether it can only be simulated."""
        return isinstance(self.found.get("worth"), NotExactError)

    def work(self, names: list[str]) -> Iterator[float]:
        yield from super().work([name for name in names if name != "plays"])
        can_play = self.worth or self.is_past_limits
        if "plays" in names and can_play and not self.failure and (self.owed or not self.runs):
            try:
                gains = yield from _plays(
                    machine := Machine(self.model), [self._policy(machine)] * 2, self._rng, PLAYS
                )
            except UserError as error:
                self.failure = str(error)
            else:
                self.runs = [*self.runs, gains][-MOST_RUNS:]
                self.tally.add(_outcomes(machine, gains))
        self.owed = 0

    def _trials(self) -> Iterator[float]:
        return iter(())

    def _policy(self, machine: Machine) -> Policy:
        return by_plan(self.worth.plan) if self.worth and self.worth.plan else by_rule(machine)

    def _finder(self, name: str) -> Callable[[], Work[Any]]:
        own = {
            "worth": self._worth,
            "ruled": self._ruled,
            "advice": self._advice,
            "rivals": self._rivals,
        }
        return own.get(name) or super()._finder(name)

    def _worth(self) -> Work[Worth | UserError]:
        found = yield from study_of(self.model).work()
        self.found["answer"] = found.answer if isinstance(found, Worth) else found
        return found

    def _ruled(self) -> Work[Worth | None]:
        return (
            (yield from valuing(self.model, by_rule=True))
            if self.worth and has_rule(self.model)
            else None
        )

    def _advice(self) -> Work[list[Advice]]:
        return (yield from advice(self.worth.plan)) if self.worth and self.worth.plan else []

    def _rivals(self) -> Work[list[Rival]]:
        """Past the limits: the rule, the same with other numbers, and no rule at all."""
        if not self.is_past_limits and not isinstance(self.found["ruled"], NotExactError):
            return []
        model, machine = self.model, Machine(self.model)
        ways = {"Your rule": by_rule(machine)} if has_rule(model) else {}
        if path := rule_number(model):
            for number, other in neighbours(model, path, part_at(model, path)):
                ways[f"Your rule, with {written(number)}"] = by_rule(Machine(other))
        ways["Choosing at random"], rivals = at_random(machine), []
        for place, (name, policy) in enumerate(ways.items()):
            work = _plays(machine, [policy, by_rule(machine)], self._rng, COMPARED)
            gains = yield from _as_part(work, place, len(ways))
            rivals.append(Rival(name, Tally()))
            rivals[-1].tally.add(_outcomes(machine, gains))
        return rivals


def _plays(
    machine: Machine, policies: Sequence[Policy], rng: Random, times: int
) -> Work[list[Any]]:
    gains = []
    for done in range(times):
        gains.append(played(machine, policies, rng))
        yield done / times
    return gains


def _as_part(work: Work[Any], place: int, parts: int) -> Work[Any]:
    try:
        while True:
            yield (place + next(work)) / parts
    except StopIteration as end:
        return end.value


def _outcomes(machine: Machine, gains: list[Any]) -> list[Any]:
    """As answers to the game's own question."""
    return [gain > 0 for gain in gains] if machine.duel else gains
