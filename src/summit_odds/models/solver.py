"""Carry every possible state through a model's steps, with whole-number weights."""

from __future__ import annotations  # Or each inner function would work out its own, every time.

from collections.abc import Callable, Collection, Generator, Hashable, Iterable, Sequence
from math import gcd, lcm
from operator import itemgetter
from typing import Any, TypeVar

from ..probability.trials import NotExactError
from .goes import Go, Onward, Stock, Trail, afresh
from .lone_go import Shortcut, results_that_matter, shortcut
from .loops import Moments, Ways, moments_of, remove_states, untallied
from .measures import SIGNS
from .reading import Reader
from .sense import Survey
from .slots import BUT, LEDGER, TALLY, TRAIL, Live, Slots, Spread, State
from .vocabulary import (
    MOST_TIMES,
    Change,
    Draw,
    Event,
    If,
    Refill,
    Repeat,
    Shuffle,
    Step,
    Until,
    Value,
)

T = TypeVar("T")
#: Long work. It yields the share of its allowance that it has used, so that others get a turn.
Work = Generator[float, None, T]
Move = Callable[[Spread], Work[Spread]]

MOST_STATES = 100_000
MOST_LOOP_STATES = 20_000
#: In units of adding one small weight to a state, which takes about a tenth of a microsecond.
MOST_WORK = 30_000_000
#: The bits in 4,000 digits.
MOST_BITS = 13_280
_TURN = 100_000
_TOO_LONG = "The exact fraction would be over 4,000 digits long."
_NONE: Live = frozenset()
#: The cost of making a state, in the same units.
_MAKING = 25


class Solver:
    """Ask for values with `slots.read`, and then `run` for the states to read them from."""

    def __init__(self, survey: Survey, trail: Trail | None = None, most: int = MOST_WORK) -> None:
        if survey.is_continuous:
            raise NotExactError("A range has too many numbers to list, so it is only simulated.")
        self.slots, self._survey, self._trail = Slots(survey), survey, trail or Trail()
        self._most, self._work, self._next_turn = most, 0, _TURN
        self._reads: dict[int, tuple[Reader, Live]] = {}
        self._effects: dict[int, tuple[Live, Live]] = {}
        self._draws: list[Draw] = []
        self._last: Step | None = None
        self._apart: dict[tuple[int, int, Live], Move] = {}
        self._goes: list[Go] = []
        self._picks: dict[Live, Callable[[State], State]] = {}
        self._has_tally, self._is_straight = False, True

    def run(self, needed: Live) -> Work[Spread]:
        """The states at the end, in which only the `needed` places mean anything."""
        steps = self._plain(self._survey.model.steps)
        self._stock = Stock(self.slots, self._draws, self._trail)
        self._has_tally = TALLY in needed
        self._places = frozenset(range(TRAIL + 1, len(self.slots.start)))
        self._last = steps[-1] if len(self._draws) == 1 else None
        move = self._moves(steps, needed)
        for job in (self._stock.sort(), *[go.prepare() for go in self._goes]):
            for work in job:
                if self._spend(5 * work):
                    yield self._share
        return (yield from move(({tuple(self.slots.start): 1}, 1)))

    @property
    def _share(self) -> float:
        return min(0.99, self._work / self._most)

    def _spend(self, work: int) -> bool:
        """Count some work, and say whether it is time to give others a turn."""
        self._work += work
        if self._work < self._next_turn:
            return False
        if self._work > self._most:
            raise NotExactError("There are too many possibilities to work through.")
        self._next_turn = self._work + _TURN
        return True

    def _plain(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        """The steps with each shuffle spelt out. All that they read is given a slot."""
        plain: list[Step] = []
        for step in steps:
            reads: Sequence[Value | Event] = ()
            match step:
                case Draw():
                    reads = step.but
                    self._draws.append(step)
                case Change():
                    reads = [step.value]
                case If():
                    step = If(step.event, self._plain(step.steps), self._plain(step.otherwise))
                    reads = [step.event]
                case Until():
                    step, reads = Until(self._plain(step.steps), step.event), [step.event]
                    self._is_straight = False
                case Repeat():
                    step, self._is_straight = Repeat(step.times, self._plain(step.steps)), False
                case Shuffle(thing):
                    size = sum(self._survey.contents[thing].values())
                    if size > MOST_TIMES:
                        raise NotExactError("There are too many orders to work through.")
                    plain += self._plain([Refill(thing), Draw(size, "out", thing), Refill(thing)])
                    continue
            for node in reads:
                self._reads[id(node)] = self.slots.read(node)
            plain.append(step)
        return tuple(plain)

    def _live_before(self, steps: Sequence[Step], live: Live) -> Live:
        """The places that matter before some steps, given those that matter after them."""
        for step in reversed(steps):
            sets, needs = self._effects.get(id(step)) or self._effect(step)
            if sets or needs:
                live = (live - sets) | needs
        return live

    def _effect(self, step: Step) -> tuple[Live, Live]:
        """The places that a step always sets afresh, and those that it may read before it does."""
        sets = needs = _NONE
        match step:
            case Draw():
                sets, needs = afresh(self.slots, step.thing), self._contents(step.thing)
                for value in step.but:
                    needs |= self._reads[id(value)][1]
            case Change():
                if step.sign == "=" and step.name in self.slots.names:
                    sets = frozenset([self.slots.names[step.name]])
                needs = self._reads[id(step.value)][1]
            case Refill():
                sets = self._contents(step.thing)
            case If():
                yes, no = self._effect_of(step.steps), self._effect_of(step.otherwise)
                sets, needs = yes[0] & no[0], yes[1] | no[1] | self._reads[id(step.event)][1]
            case Repeat():
                sets, needs = self._effect_of(step.steps)
            case Until():
                sets, needs = self._effect_of(step.steps)
                needs |= self._reads[id(step.event)][1] - sets
        self._effects[id(step)] = sets, needs
        return sets, needs

    def _effect_of(self, steps: Sequence[Step]) -> tuple[Live, Live]:
        sets = needs = _NONE
        for step in steps:
            own = self._effects.get(id(step)) or self._effect(step)
            sets, needs = sets | own[0], needs | (own[1] - sets)
        return sets, needs

    def _contents(self, thing: int) -> Live:
        place = self._stock.changing.get(thing)
        return _NONE if place is None else frozenset([place])

    def _moves(self, steps: Sequence[Step], live: Live) -> Move:
        moves = []
        for step in reversed(steps):
            moves.append(self._move(step, live))
            if len(moves) < len(steps):
                live = self._live_before([step], live)
        if len(moves) == 1:
            return moves[0]

        def in_turn(spread: Spread) -> Work[Spread]:
            for move in reversed(moves):
                spread = yield from move(spread)
            return spread

        return in_turn

    def _move(self, step: Step, live: Live) -> Move:
        match step:
            case Draw():
                return self._drawing(step, live)
            case Refill(thing):
                return self._mapping(self._forgetting(self._dead(live - self._contents(thing))))
            case Change():
                return self._mapping(self._changing(step, live))
            case If():
                return self._branching(step, live)
            case Repeat():
                return self._repeating(step, live)
        assert isinstance(step, Until)
        return self._looping(step, live)

    def _dead(self, live: Live) -> Live:
        return self._places - live

    def _picking(self, places: Live) -> Callable[[State], State]:
        """From two states end to end, the first with these places taken from the second."""
        if not (pick := self._picks.get(places)):
            size = len(self.slots.start)
            order = list(range(size))
            for place in places:
                order[place] += size
            pick = self._picks[places] = itemgetter(*order)
        return pick

    def _forgetting(self, places: Live) -> Callable[[State], State]:
        """Put places back as they began, so that states which differ only there become one."""
        if not places:
            return tuple
        stock, start = self._stock, self.slots.start
        in_ledger = bool(stock.changing or self.slots.columns)
        things = {t for t, place in stock.changing.items() if place in places} if in_ledger else ()
        columns = {s.column for s in self.slots.columns if s.place in places} if in_ledger else ()

        if not things and not columns:
            first, pick = tuple(start), self._picking(places)
            return lambda state: pick(state + first)

        def forget(state: State) -> State:
            new = list(state)
            for place in places:
                new[place] = start[place]
            if new[LEDGER]:
                new[LEDGER] = stock.without(new[LEDGER], things, columns)
            return tuple(new)

        return forget

    def _mapping(self, change: Callable[[State], State]) -> Move:
        def move(spread: Spread) -> Work[Spread]:
            weights: dict[State, int] = {}
            for some in _batched(spread):
                for state, weight in some:
                    state = change(state)
                    weights[state] = weights.get(state, 0) + weight
                if self._spend(len(some) * (_MAKING + 30 * len(state[LEDGER]))):
                    yield self._share
            return weights, spread[1]

        return move

    def _changing(self, step: Change, live: Live) -> Callable[[State], State]:
        slots, (read, _), work = self.slots, self._reads[id(step.value)], SIGNS[step.sign]
        place, cap = slots.names.get(step.name), slots.caps.get(step.name)
        scale = slots.tallied.get(step.name, 0) * (-1 if step.sign == "-" else 1)
        forget = self._forgetting(self._dead(live))

        def change(state: State) -> State:
            new, value = list(state), read(state)
            if place is not None and place in live:
                now = work(new[place], value)
                new[place] = now if cap is None else min(now, cap)
            if scale:
                new[TALLY] += scale * value
            return forget(tuple(new))

        return change

    def _drawing(self, draw: Draw, live: Live) -> Move:
        go = Go(self._stock, draw, live)
        known: dict[State, Onward] = {}
        fresh, needs = self._effects.get(id(draw)) or self._effect(draw)
        if go.is_apart(fresh):
            key = draw.thing, draw.count, fresh & live  # The same dice are often rolled again.
            if key not in self._apart:
                self._goes.append(go)
                self._apart[key] = self._drawing_apart(draw, go, key[2])
            return self._apart[key]
        self._goes.append(go)
        reads = [self._reads[id(value)][0] for value in draw.but]
        held, first, last = self._contents(draw.thing), None, None
        stale = (needs - held - live) | (fresh & live)
        if stale or reads or go.counting:
            forget = self._forgetting(stale)

            def begin(state: State) -> State:
                new = list(forget(state))
                new[BUT] = tuple([read(state) for read in reads])
                for slot in go.counting:
                    new[slot.place] = slot.fold.add(new[slot.place], 1)
                return tuple(new)

            first = self._mapping(begin)
        if (reads or held - live) and draw is not self._last:
            last = self._mapping(self._forgetting((held - live) | {BUT}))
        is_lone = (
            len(self._draws) == 1
            and draw.then == "out"
            and self._is_straight
            and not (reads or go.columns or self._trail.length)
            and draw.count <= sum(go.every.values())
        )
        count = results_that_matter(go) if is_lone else draw.count
        is_final = draw is self._last and all(s.measure.kind != "groups" for s in go.columns)

        def move(spread: Spread) -> Work[Spread]:
            if first:
                spread = yield from first(spread)
            if is_lone and (way := shortcut(go, self._survey.model.things[draw.thing], spread)):
                return (yield from self._taking(way))
            for left in range(count, 0, -1):
                spread = yield from self._one_more(spread, go, known, is_final and left == 1)
            return (yield from last(spread)) if last else spread

        return move

    def _taking(self, way: Shortcut) -> Work[Spread]:
        try:
            while True:
                work, states = next(way)
                if self._spend(work):
                    self._check_size(states, 0)
                    yield self._share
        except StopIteration as end:
            return self._together([end.value])

    def _drawing_apart(self, draw: Draw, go: Go, places: Live) -> Move:
        """A go that owes nothing to the state is worked out once, and joined to each state."""
        alone: dict[State, int] = {}
        total, join = 0, self._picking(places)

        def move(spread: Spread) -> Work[Spread]:
            nonlocal total, alone
            if not total:
                if not (own := go.alone()):
                    own = {tuple(self.slots.start): 1}, 1
                    known: dict[State, Onward] = {}
                    for _ in range(draw.count):
                        own = yield from self._one_more(own, go, known)
                alone, total = own
            weights: dict[State, int] = {}
            cost = len(alone) * (_MAKING + (total * spread[1]).bit_length() // 200)
            for state, weight in spread[0].items():
                ways = {join(state + rolled): weight * share for rolled, share in alone.items()}
                if weights:
                    for after in ways.keys() & weights.keys():
                        ways[after] += weights[after]
                    weights.update(ways)
                else:
                    weights = ways
                if self._spend(cost):
                    self._check_size(len(weights), 0)
                    yield self._share
            self._check_size(len(weights), total * spread[1])
            return self._narrowed((weights, total * spread[1]))

        return move

    def _one_more(
        self, spread: Spread, go: Go, known: dict[State, Onward], is_final: bool = False
    ) -> Work[Spread]:
        by_total: dict[int, dict[State, int]] = {}
        cost = 1 + spread[1].bit_length() // 1000
        if is_final or len(known) > MOST_STATES:
            known.clear()
        work, left = 0, self._next_turn - self._work
        for state, weight in spread[0].items():
            if (onward := known.get(state)) is None:
                onward = known[state] = go.onward(state, is_final)
                work += go.effort
            total, ways = onward
            if (weights := by_total.get(total)) is None:
                weights = by_total[total] = {}
            for after, share in ways:
                weights[after] = weights.get(after, 0) + weight * share
            work += 3 + 2 * cost * len(ways)
            if work > left:
                self._check_size(sum(map(len, by_total.values())), 0)
                self._spend(work)
                yield self._share
                work, left = 0, _TURN
        self._work += work
        spread = self._together([(each, n * spread[1]) for n, each in by_total.items()])
        return self._narrowed(spread) if self._has_tally else spread

    def _narrowed(self, spread: Spread) -> Spread:
        """A tally with many values is swapped for three that have the same mean and spread."""
        states = spread[0]
        is_wide = self._has_tally and len(states) > 200
        if is_wide and len(states) > 6 * len(set(map(untallied, states))):
            return self._from_moments(moments_of(spread, True))
        return spread

    def _check_size(self, states: int, out_of: int) -> None:
        if states > MOST_STATES:
            raise NotExactError(f"There are over {MOST_STATES:,} possibilities to keep apart.")
        if out_of.bit_length() > MOST_BITS:
            raise NotExactError(_TOO_LONG)

    def _together(self, spreads: list[Spread]) -> Spread:
        if len(spreads) > 1:
            out_of = lcm(*[each[1] for each in spreads])
            weights: dict[State, int] = {}
            for own, own_total in spreads:
                scale = out_of // own_total
                for state, weight in own.items():
                    weights[state] = weights.get(state, 0) + weight * scale
            spreads = [_reduced((weights, out_of)) if out_of > 2**256 else (weights, out_of)]
            self._work += len(weights) * (3 + out_of.bit_length() // 100)
        self._check_size(len(spreads[0][0]), spreads[0][1])
        return spreads[0]

    def _branching(self, step: If, live: Live) -> Move:
        (holds, tested), moves = self._reads[id(step.event)], []
        needs = self._live_before(step.otherwise, live), self._live_before(step.steps, live)
        before = needs[0] | needs[1] | tested
        forgets = self._forgetting(before - needs[0]), self._forgetting(before - needs[1])
        for steps in (step.otherwise, step.steps):
            moves.append(self._moves(steps, live) if steps else None)

        def move(spread: Spread) -> Work[Spread]:
            sides: list[dict[State, int]] = [{}, {}]
            for some in _batched(spread):
                for state, weight in some:
                    side = holds(state)
                    state = forgets[side](state)
                    sides[side][state] = sides[side].get(state, 0) + weight
                if self._spend(len(some) * (_MAKING + 30 * len(state[LEDGER]))):
                    yield self._share
            ends = []
            for side, onward in enumerate(moves):
                if sides[side]:
                    own = sides[side], spread[1]
                    ends.append((yield from onward(own)) if onward else own)
            return self._together(ends)

        return move

    def _repeating(self, step: Repeat, live: Live) -> Move:
        between = live | self._live_before(step.steps, live)
        once = self._moves(step.steps, between)
        last = self._mapping(self._forgetting(between - live)) if between - live else None

        def move(spread: Spread) -> Work[Spread]:
            for _ in range(step.times):
                spread = yield from once(spread)
            return (yield from last(spread)) if last else spread

        return move

    def _looping(self, step: Until, live: Live) -> Move:
        (ends, tested), again = self._reads[id(step.event)], self._live_before([step], live)
        once = self._moves(step.steps, live | tested | again)
        go_on, leave = self._forgetting(self._dead(again)), self._forgetting(self._dead(live))
        #: A state that has left the loop is marked by one more place.
        size = len(self.slots.start)
        enter = self._mapping(go_on)
        cost = _MAKING + 30 * bool(self._stock.changing or self.slots.columns)

        def move(spread: Spread) -> Work[Spread]:
            ways: dict[Hashable, Ways] = {
                None: moments_of((yield from enter(spread)), self._has_tally)
            }
            waiting: list[Any] = list(ways[None])
            seen = set(waiting)
            for state in waiting:
                after, out_of = yield from once(({state: 1}, 1))
                judged: dict[State, int] = {}
                for end, weight in after.items():
                    end = (*leave(end), None) if ends(end) else go_on(end)
                    judged[end] = judged.get(end, 0) + weight
                if self._spend(cost * len(after)):
                    yield self._share
                if not self._has_tally and len(judged) > 1:
                    out_of -= judged.pop(state, 0)  # A round that changes nothing needn't count.
                ways[state] = moments_of((judged, out_of), self._has_tally)
                onward: Iterable[Any] = ways[state]
                for each in onward:
                    if len(each) == size and each not in seen:
                        seen.add(each)
                        waiting.append(each)
                self._work += 8 * _MAKING
                if len(waiting) > MOST_LOOP_STATES:
                    most = f"{MOST_LOOP_STATES:,}"
                    raise NotExactError(f"A loop has over {most} possibilities to keep apart.")
            if not self._has_tally and all(map(seen.isdisjoint, map(ways.get, waiting))):  # type: ignore[arg-type]
                return self._together([_leaving(way, ways[at]) for at, way in ways[None].items()])
            for changed, bits in remove_states(ways, None):
                if bits > 3 * MOST_BITS:  # A tally's numbers are three times as long.
                    raise NotExactError(_TOO_LONG)
                if self._spend((1 + changed) * (_MAKING + bits // 8 + bits**2 // 20_000)):
                    yield self._share
            leaving: dict[Any, Moments] = ways[None]
            return self._from_moments({left[:-1]: way for left, way in leaving.items()})

        return move

    def _from_moments(self, moments: dict[Any, Moments]) -> Spread:
        """Tallies of 0, 1 and 2, weighted to have these moments. Some weights may be negative."""
        out_of, weights = 1, {}
        for own_total in {way[3] for way in moments.values()}:
            out_of = lcm(out_of, own_total)
            self._check_size(0, out_of)
        if not self._has_tally:
            return {state: way[0] * (out_of // way[3]) for state, way in moments.items()}, out_of
        for state, (a, b, c, own_total) in moments.items():
            for tally, weight in enumerate((2 * a - 3 * b + c, 4 * b - 2 * c, c - b)):
                if weight:
                    tallied = (*state[:TALLY], tally, *state[TALLY + 1 :])
                    weights[tallied] = weight * (out_of // own_total)
        self._work += len(weights) * (_MAKING + out_of.bit_length() // 10)
        return _reduced((weights, 2 * out_of))


def _leaving(start: Moments, ways: dict[Any, Moments]) -> Spread:
    """Where a state ends up, if all its ways lead straight out of its loop."""
    out_of = next(iter(ways.values()))[3]
    return {left[:-1]: start[0] * way[0] for left, way in ways.items()}, start[3] * out_of


def _batched(spread: Spread) -> Sequence[Collection[tuple[State, int]]]:
    if len(spread[0]) <= 100:
        return (spread[0].items(),)
    every = list(spread[0].items())
    return [every[n : n + 100] for n in range(0, len(every), 100)]


def _reduced(spread: Spread) -> Spread:
    common = gcd(spread[1], *spread[0].values())
    return {state: weight // common for state, weight in spread[0].items()}, spread[1] // common
