"""What a game is worth: exactly, with best play or a rule, or else by playing it many times."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import isqrt, lcm
from random import Random
from typing import Any

from ..._checks import quoted
from ...errors import UserError
from ...probability.exact import simplest
from ...probability.trials import NotExactError
from ..answering import Answer, charting, finished, solving
from ..editing import is_plain
from ..loops import Ways, remove_states
from ..solver import MOST_WORK, Work
from ..vocabulary import Compare, Fixed, Keeping, Model, Path, Stall, is_choice, put
from .best_play import Plan
from .machine import AT, OVER, SEAT, Machine, Policy, State, bounded
from .positions import END, Allowance, Positions

#: Goes and moves in one play.
MOST_EVENTS = 3000
TOO_LONG = f"A play was still going after {MOST_EVENTS:,} goes and choices, so it may never end."
#: Positions, each with what has been won so far, for listing every gain.
_MOST_FOLLOWED = 6000


@dataclass(frozen=True)
class Worth:
    """A game's exact worth to its player, or to the first of two, whose loser pays the winner 1."""

    #: The gain, after the price. Its `outcomes` are None if they are too many to list.
    gain: Answer
    #: For two players, the chance that each wins.
    wins: tuple[Fraction, ...] = ()
    plan: Plan | None = None

    @property
    def mean(self) -> Fraction:
        """The expected gain."""
        assert self.gain.mean is not None
        return self.gain.mean

    @property
    def answer(self) -> Answer:
        """The answer to the game's own question."""
        return Answer(self.wins[0], self.wins[0] * (1 - self.wins[0])) if self.wins else self.gain


def worth(model: Model, by_rule: bool = False) -> Worth:
    """With best play or, `by_rule`, with the first player keeping to the model's rules.

    Raises `NotExactError` if the game is past the limits.
    """
    return finished(valuing(model, by_rule))


def valuing(model: Model, by_rule: bool = False, most: int = MOST_WORK) -> Work[Worth]:
    """`worth`, a little at a time."""
    if not isinstance(model, Model):
        raise UserError(f"Give a workshop model, such as from_link(...), not {quoted(model)}.")
    machine = Machine(model)
    if is_plain(model):
        gain = yield from solving(model, most)
        bounded(gain.mean)
        bounded(isqrt(int(gain.variance or 0)))
        with suppress(NotExactError):
            gain = yield from charting(model, most // 20)
        return Worth(gain)
    plan = Plan(Positions(machine, Allowance(most), by_rule))
    yield from plan.find()
    yield from plan.find_chances()
    mean = Fraction(plan.means[1])
    if not isinstance(model.game, Stall):
        first, second = (Fraction(chances[1]) for chances in plan.chances)
        weights = _whole({1: first, 0: 1 - first - second, -1: second})
        return Worth(Answer(mean, first + second - mean**2, weights), (first, second), plan)
    squares = yield from plan.expected(
        lambda won, to: (won and won * (won + 2 * plan.means[to]), True)
    )
    try:
        gains = yield from _gains(plan, model.game.price)
    except NotExactError:
        gains = None
    return Worth(Answer(mean - model.game.price, squares[1] - mean**2, gains), plan=plan)


def _whole(chances: dict[Any, Fraction]) -> dict[Any, int]:
    out_of = lcm(*[chance.denominator for chance in chances.values()])
    return {gain: int(chance * out_of) for gain, chance in chances.items() if chance}


def _gains(plan: Plan, price: Any) -> Work[dict[Any, int] | None]:
    """The weight of each gain, unless there is no end to them."""
    allowance, waiting = plan.positions.allowance, [(1, -price)]
    ways: dict[Hashable, Ways] = {None: {waiting[0]: (1, 0, 0, 1)}}
    seen = set(waiting)
    for number, so_far in waiting:
        own = ways[number, so_far] = {}
        for chance, gain, to in plan.positions.ways[number][plan.picks[number]]:
            own[after := (to, so_far + gain)] = chance.numerator, 0, 0, chance.denominator
            if to != END and after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(waiting) > _MOST_FOLLOWED:
            return None
    for changed, bits in remove_states(ways, None):
        if allowance.spend((1 + changed) * (25 + bits // 8 + bits**2 // 20_000)):
            yield allowance.share
    ends: dict[Any, Any] = ways[None]
    return _whole(
        {simplest(Fraction(end[1])): Fraction(way[0], way[3]) for end, way in ends.items()}
    )


def has_choices(model: Model) -> bool:
    """Whether a player ever chooses."""
    return any(is_choice(node) for _, node in model.parts)


def has_rule(model: Model) -> bool:
    """Whether the model says how to make any of its choices."""
    return any(is_choice(node) and node.rule for _, node in model.parts)  # type: ignore[attr-defined]


def by_plan(plan: Plan) -> Policy:
    """A way to play: the best."""
    return lambda state, rng: plan.move(state)


def at_random(machine: Machine) -> Policy:
    """A way to play: any move."""
    return lambda state, rng: rng.choice(machine.moves(state))


def by_rule(machine: Machine) -> Policy:
    """A way to play: by the model's rules, and at random where it has none."""

    def choose(state: State, rng: Random) -> Any:
        move = machine.ruled(state)
        return rng.choice(machine.moves(state)) if move is None else move

    return choose


def played(machine: Machine, policies: Sequence[Policy], rng: Random) -> Any:
    """The first player's gain from one play."""
    state = machine.start
    for _ in range(MOST_EVENTS):
        if state[AT] == OVER:
            return machine.gain(state)
        if machine.kind(state) == "go":
            state = machine.drawn(state, machine.sample(state, rng))
        else:
            state = machine.moved(state, policies[state[SEAT]](state, rng))
    raise UserError(TOO_LONG)


def rule_number(model: Model) -> Path | None:
    """Where the first number in a rule is, such as the 15 of "stop at 15"."""
    for path, node in model.parts:
        if isinstance(node, Keeping) and node.how in (">=", "<="):
            return (*path, "value")
        if "rule" in path and isinstance(node, Compare):
            first = node.right[0]
            if isinstance(first, Fixed) and not isinstance(first.value, str):
                return (*path, "right", 0, "value")
    return None


def neighbours(model: Model, path: Path, now: Any) -> Iterator[tuple[Any, Model]]:
    """The same rule with smaller and larger numbers."""
    step, model = max(1, round(abs(now) / 3)), replace(model, slider=None)
    for number in (now + step * steps for steps in (-2, -1, 1, 2)):
        with suppress(UserError):
            yield number, put(model, path, number)
