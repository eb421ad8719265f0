"""Every position that a game can reach, with only what still matters kept in each."""

from fractions import Fraction
from operator import itemgetter
from typing import Any

from ...errors import UserError
from ...probability.trials import NotExactError
from ..goes import RUNS_OUT
from ..results import aspect
from ..solver import MOST_WORK, Work
from ..vocabulary import Draw
from .machine import AT, HAND, MINE, OTHER, OVER, ROLLS, SEAT, TURNS, Machine, Op, Places, State

#: Its chance, what the first player gains on it, and the position that it leads to.
Way = tuple[Fraction | int, Any, int]
#: The position after the game.
END = 0
MOST_POSITIONS = 40_000
_TURN = 100_000
#: The work of following one way, in the solver's units.
_WAY = 50


class Allowance:
    """Counts work, and refuses once there has been too much."""

    def __init__(self, most: int = MOST_WORK) -> None:
        self._most, self._work, self._next_turn = most, 0, _TURN

    @property
    def share(self) -> float:
        """How much has been used."""
        return min(0.99, self._work / self._most)

    def spend(self, work: int) -> bool:
        """Whether it is time to give others a turn."""
        self._work += work
        if self._work < self._next_turn:
            return False
        if self._work > self._most:
            raise NotExactError("This game has too many possibilities to work through.")
        self._next_turn = self._work + _TURN
        return True


class Positions:
    """A position has a list of ways for each move. A go has one list, and the end none.

    If it `is_ruled`, the first player's only move is the rule's, wherever there is a rule.
    """

    def __init__(self, machine: Machine, allowance: Allowance, is_ruled: bool = False) -> None:
        self.machine, self.allowance, self._is_ruled = machine, allowance, is_ruled
        self.states: list[State] = [(OVER, *machine.start[1:])]
        self.moves: list[list[Any]] = [[]]
        self.ways: list[list[list[Way]]] = [[]]
        self.numbers = {self.states[END]: END}
        #: For each instruction, the places that may be read before they are set.
        self.live = _live(machine, is_ruled)
        size = len(machine.start)
        self._picks = [
            itemgetter(*[n if n in live else n + size for n in range(size)]) for live in self.live
        ]
        #: By thing, for each result, the first that no sentence can tell from it.
        self.standing = [_standing(machine, thing) for thing in range(len(machine.results))]
        self._merged = [
            (place, self.standing[thing])
            for thing, place in machine.held.items()
            if len(set(self.standing[thing])) < len(machine.full[thing])
        ]
        self._goes: dict[Any, list[tuple[tuple[int, ...], Fraction]]] = {}

    def key(self, state: State) -> State:
        """The position that a state of play is in."""
        if state[AT] == OVER:
            return self.states[END]
        key: State = self._picks[state[AT]](state + self.machine.start)
        for place, standing in self._merged:
            key = (*key[:place], tuple(_gathered(key[place], standing)), *key[place + 1 :])
        return key

    def explore(self) -> Work[None]:
        """Find them all. The game begins at number 1."""
        machine, done = self.machine, 1
        self._way(machine.start, machine.start, 1)
        while done < len(self.states):
            state, done = self.states[done], done + 1
            if machine.kind(state) == "go":
                moves, ways = [], []
                for results, chance in (yield from self._results(state)):
                    ways.append(self._way(state, machine.drawn(state, results), chance))
                    if self.allowance.spend(_WAY + 5 * len(results)):
                        yield self.allowance.share
                self.ways.append([_alike_together(ways)])
            else:
                ruled = machine.ruled(state) if self._is_ruled and not state[SEAT] else None
                moves = list(machine.moves(state)) if ruled is None else [ruled]
                self.ways.append([[self._way(state, machine.moved(state, m), 1)] for m in moves])
                if self.allowance.spend(_WAY * len(moves)):
                    yield self.allowance.share
            self.moves.append(moves)

    def _way(self, before: State, after: State, chance: Fraction | int) -> Way:
        if self.machine.duel:
            gain = self.machine.gain(after) if after[AT] == OVER else 0
        else:
            gain = after[MINE] - before[MINE]
        if (number := self.numbers.get(key := self.key(after))) is None:
            if (number := len(self.states)) > MOST_POSITIONS:
                raise NotExactError(f"This game has over {MOST_POSITIONS:,} positions.")
            self.numbers[key] = number
            self.states.append(key)
        return chance, gain, number

    def _results(self, state: State) -> Work[list[tuple[tuple[int, ...], Fraction]]]:
        """The pending go's results, with one row to stand for all that leave the same state."""
        machine = self.machine
        op, count, change = machine.ops[state[AT]], machine.count(state), machine.change(state)
        draw: Draw = op.step
        weights = _gathered(machine.weights(state), self.standing[draw.thing])
        live = self.live[op.nexts[0]]
        slots = [s for s in op.slots if s.place in live and s.measure.kind != "steps"]
        slots = [] if draw.again else slots  # A hand is laid out in order, whatever came first.
        folds = tuple([s.fold.start if s.is_latest else state[s.place] for s in slots])
        if known := self._goes.get(name := (state[AT], count, folds, *weights)):
            return known
        is_listed, results = bool(change or draw.again), machine.results[draw.thing]
        seen = [[s.fold.see(aspect(result, s.measure.by)) for s in slots] for result in results]
        rows: dict[Any, tuple[tuple[int, ...], int]] = {(folds, ()): ((), 1)}
        out_of, total = 1, sum(weights)
        for done in range(count):
            if total + change * done <= 0:
                raise UserError(RUNS_OUT)
            before, rows, out_of = rows, {}, out_of * (total + change * done)
            for (values, taken), (row, ways) in before.items():
                for place, weight in enumerate(weights):
                    if weight and (weight := weight + change * taken.count(place)):
                        pairs = zip(slots, values, seen[place], strict=True)
                        after = tuple([slot.fold.add(value, new) for slot, value, new in pairs])
                        key = after, tuple(sorted([*taken, place])) if is_listed else ()
                        first, so_far = rows.get(key) or ((*row, place), 0)
                        rows[key] = first, so_far + ways * weight
                if self.allowance.spend(len(weights) * (15 + 10 * len(slots) + done // 4)):
                    yield self.allowance.share
        self._goes[name] = [(row, Fraction(ways, out_of)) for row, ways in rows.values()]
        return self._goes[name]


def _alike_together(ways: list[Way]) -> list[Way]:
    chances: dict[tuple[Any, int], Any] = {}
    for chance, gain, number in ways:
        key = gain, number
        chances[key] = chances[key] + chance if key in chances else chance
    return [(chance, gain, number) for (gain, number), chance in chances.items()]


def _standing(machine: Machine, thing: int) -> list[int]:
    results = machine.results[thing]
    goes = (op.step for op in machine.ops if op.kind == "go" and op.step.thing == thing)
    if any(draw.but or draw.again for draw in goes):
        return list(range(len(results)))
    slots = [slot for slot in machine.slots.values() if thing in slot.things]
    firsts: dict[Any, int] = {}
    return [
        firsts.setdefault(tuple([s.fold.see(aspect(result, s.measure.by)) for s in slots]), place)
        for place, result in enumerate(results)
    ]


def _gathered(weights: Any, standing: list[int]) -> list[int]:
    gathered = [0] * len(weights)
    for first, weight in zip(standing, weights, strict=True):
        gathered[first] += weight
    return gathered


def _live(machine: Machine, is_ruled: bool) -> list[Places]:
    always = frozenset([AT, HAND, ROLLS, *[SEAT, TURNS, MINE, OTHER] * bool(machine.duel)])
    live = [always] * len(machine.ops)

    def before(op: Op) -> Places:
        after = always.union(*[live[n] for n in op.nexts])
        return (after - op.sets) | op.needs | (op.rule_needs if is_ruled else always)

    while live != (wider := [before(op) for op in machine.ops]):
        live = wider
    return live
