"""Simulation: one trial after another, with real lists of results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Any

from ..errors import UserError
from .editing import plain
from .goes import RUNS_OUT
from .measures import SIGNS, fold, whole
from .reading import Reader, Use, reader
from .results import aspect, is_among
from .sense import MOST_RESULTS, Survey, covers, scope_of
from .vocabulary import (
    Change,
    Draw,
    Event,
    If,
    Measure,
    Model,
    Named,
    Path,
    Range,
    Refill,
    Repeat,
    Shuffle,
    Spinner,
    Step,
    Until,
    Value,
)  # fmt: skip

#: A trial's state is a list. It begins with the source of luck and the work that is left.
State = list[Any]
Action = Callable[[State], None]
_RNG, _LEFT = 0, 1
#: Reading this many results, or moving this many counters, is one step's work.
_STEP = 20
#: These are quick to keep up, so that a long loop need not read all its results each time.
_KEPT_UP = (
    "total", "count", "different", "unseen", "highest", "lowest", "gap", "average", "run", "placed",
    "contains", "pair", "product",
)  # fmt: skip


class TooLongError(UserError):
    """A trial went past its allowance. It is never cut short and counted."""


@dataclass(frozen=True)
class Moment:
    """What the step at `path` did: the results of a go, a name's new value, or True or False."""

    path: Path
    did: Any


class Runner:
    """A model as a function of `rng`, which gives None if what is given does not hold."""

    def __init__(
        self, model: Model, most: int = 5 * MOST_RESULTS, story: list[Moment] | None = None
    ) -> None:
        model = plain(model)
        self.model, self._survey, self._story = model, Survey(model).check(), story
        self._most = most
        self._start: State = [None, most]
        self._places: dict[object, int] = {}
        #: Places that hold a list, which each trial must have its own copy of.
        self._lists: list[int] = []
        self._in_loop = False
        for measure in self._survey.reach:
            self._place((scope_of(measure), measure.kind == "steps"), [])
        self._changing = {
            n.thing for _, n in model.parts if isinstance(n, Draw) and n.then != "back"
        }
        self._actions = self._steps(model.steps, ("steps",))
        given = model.question.given
        self._about = self._read(model.question.about)
        self._given = self._read(given) if given else None

    def __call__(self, rng: Random) -> Any:
        state = self._start[:]
        state[_RNG] = rng
        for place in self._lists:
            state[place] = state[place][:]
        for action in self._actions:
            action(state)
        return self._about(state) if self._given is None or self._given(state) else None

    def counted(self, rng: Random) -> Any:
        """The next trial in which what is given holds."""
        for _ in range(MOST_RESULTS):
            if (outcome := self(rng)) is not None:
                return outcome
        raise UserError(f"What is given did not happen once in {MOST_RESULTS:,} trials.")

    def _place(self, key: object, start: Any) -> int:
        if key not in self._places:
            self._places[key] = len(self._start)
            if isinstance(start, list):
                self._lists.append(len(self._start))
            self._start.append(start)
        return self._places[key]

    def _spend(self, state: State, work: int) -> None:
        state[_LEFT] -= work
        if state[_LEFT] < 0:
            why = ", so a loop may never end" if self._survey.has_until else ""
            raise TooLongError(f"A trial was still going after {self._most:,} steps{why}.")

    def _read(self, node: Value | Event) -> Reader:
        return reader(node, self._leaf)

    def _leaf(self, node: Measure | Named, use: Use) -> Reader:
        if isinstance(node, Named):
            named = self._place(node.name, 0)
            return lambda state: state[named]
        place = self._places[scope_of(node), node.kind == "steps"]
        kinds, by = self._survey.kinds(node), node.by
        has_cards = self._survey.has_cards(node) and node.kind not in ("size", "steps")
        if self._in_loop and not node.latest and node.kind in _KEPT_UP:
            start, add, read, see = fold(node, kinds)
            kept = self._place(node, (0, start))

            def kept_up(state: State) -> Any:
                done, now = state[kept]
                for result in state[place][done:]:
                    now = add(now, see(aspect(result, by)))
                state[kept] = len(state[place]), now
                if type(now) is frozenset:
                    self._spend(state, len(now) // (5 * _STEP))
                return read(now)

            return kept_up
        measure = whole(node, kinds)
        if has_cards:
            of_aspects = measure
            measure = lambda row: of_aspects([aspect(result, by) for result in row])  # noqa: E731
        is_quick = node.kind in ("size", "steps", "first", "last", "nth", "ends") and not has_cards
        if is_quick or self._survey.reach[node].most < _STEP:
            return lambda state: measure(state[place])

        def costly(state: State) -> Any:
            self._spend(state, len(state[place]) // _STEP)
            return measure(state[place])

        return costly

    def _steps(self, steps: Sequence[Step], path: Path) -> list[Action]:
        return [self._step(step, (*path, place)) for place, step in enumerate(steps)]

    def _tell(self, path: Path, read: Reader) -> Reader:
        """The same reader, which also adds to the story if one is being told."""
        story = self._story
        if story is None:
            return read

        def telling(state: State) -> Any:
            did = read(state)
            story.append(Moment(path, did))
            return did

        return telling

    def _step(self, step: Step, path: Path) -> Action:
        match step:
            case Draw() | Shuffle():
                return self._go(step, path)
            case Refill(thing):
                place, full = self._held(thing), self._counters(thing)

                def refill(state: State) -> None:
                    self._spend(state, len(full) // (10 * _STEP))
                    state[place] = full[:]

                return self._tell(path, refill)
            case Change(name, sign, value):
                place, work, read = self._place(name, 0), SIGNS[sign], self._read(value)
                changed = self._tell(path, lambda state: work(state[place], read(state)))
                return lambda state: state.__setitem__(place, changed(state))
            case If(event, then, otherwise):
                holds = self._tell(path, self._read(event))
                yes = self._steps(then, (*path, "steps"))
                no = self._steps(otherwise, (*path, "otherwise"))

                def branch(state: State) -> None:
                    for action in yes if holds(state) else no:
                        action(state)

                return branch
        assert isinstance(step, Repeat | Until)
        return self._loop(step, path)

    def _loop(self, step: Repeat | Until, path: Path) -> Action:
        outside, self._in_loop = self._in_loop, True
        actions = self._steps(step.steps, (*path, "steps"))
        ends = self._tell(path, self._read(step.event)) if isinstance(step, Until) else None
        self._in_loop = outside
        rounds = range(step.times if isinstance(step, Repeat) else self._most + 1)
        own = [part for where, part in self.model.parts if where[: len(path)] == path]
        work = 1 + len(own) // 5 + sum(part.count // 2 for part in own if isinstance(part, Draw))

        def loop(state: State) -> None:
            for _ in rounds:
                self._spend(state, work)
                for action in actions:
                    action(state)
                if ends and ends(state):
                    return

        return loop

    def _counters(self, thing: int) -> list[Any]:
        return [result for result, n in self._survey.contents[thing].items() for _ in range(n)]

    def _held(self, thing: int) -> int:
        return self._place(("held", thing), self._counters(thing))

    def _go(self, step: Draw | Shuffle, path: Path) -> Action:
        take = self._tell(path, self._taking(step))
        keys = {
            (scope_of(measure), measure.kind == "steps")
            for measure in self._survey.reach
            if covers(measure, step.thing)
        }
        latest = [self._places[key] for key in keys if key[0][1]]
        growing = [self._places[key] for key in keys if not key[0][1] and not key[1]]
        counting = [self._places[key] for key in keys if key[1]]

        def go(state: State) -> None:
            results = take(state)
            for place in growing:
                state[place] += results
            for place in latest:
                state[place] = results
            for place in counting:
                state[place].append(None)

        return go

    def _taking(self, step: Draw | Shuffle) -> Reader:
        thing, held = self.model.things[step.thing], self._survey.contents[step.thing]
        if isinstance(step, Shuffle):
            full = self._counters(step.thing)
            place = self._held(step.thing) if step.thing in self._changing else None

            def shuffled(state: State) -> list[Any]:
                self._spend(state, len(full) // 2)
                if place:
                    state[place] = full[:]
                return list(state[_RNG].sample(full, len(full)))

            return shuffled
        count, reads = step.count, [self._read(value) for value in step.but]
        if isinstance(thing, Range):
            low, high = float(thing.low), float(thing.high)
            return lambda state: [state[_RNG].uniform(low, high) for _ in range(count)]
        if step.thing in self._changing:
            return self._from_counters(step, reads)
        if reads:

            def allowed(state: State) -> list[Any]:
                but = [read(state) for read in reads]
                self._spend(state, len(held) // 2)
                if not (left := {x: n for x, n in held.items() if not is_among(x, but)}):
                    raise UserError(RUNS_OUT)
                return list(state[_RNG].choices(list(left), list(left.values()), k=count))

            return allowed
        if isinstance(thing, Spinner):
            results, ends = list(held), list(accumulate(held.values()))
            ends = [end / ends[-1] for end in ends]  # type: ignore[misc]
            return lambda state: state[_RNG].choices(results, cum_weights=ends, k=count)
        counters = self._counters(step.thing)
        return lambda state: state[_RNG].choices(counters, k=count)

    def _from_counters(self, draw: Draw, reads: list[Reader]) -> Reader:
        place, turns, then = self._held(draw.thing), range(draw.count), draw.then

        def take(state: State) -> list[Any]:
            counters, random, results = state[place], state[_RNG].random, []
            aside = []
            if reads:
                but = [read(state) for read in reads]
                self._spend(state, len(counters))
                aside = [each for each in counters if is_among(each, but)]
                counters[:] = [each for each in counters if not is_among(each, but)]
            for _ in turns:
                if not counters:
                    raise UserError(RUNS_OUT)
                at = int(random() * len(counters))
                results.append(counters[at])
                if then == "out":
                    counters[at] = counters[-1]
                    counters.pop()
                elif then == "more":
                    counters.append(counters[at])
            counters += aside
            return results

        return take
