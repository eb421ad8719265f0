"""A game's steps as numbered instructions, which move a state on to its next go or choice."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, Literal

from ...errors import UserError
from ...probability.trials import NotExactError
from ..goes import RUNS_OUT
from ..measures import HUGE, SIGNS, TOO_BIG, Fold, fold, test_of
from ..reading import Reader, Use, reader
from ..results import aspect, is_among
from ..running import Moment
from ..sense import Survey
from ..vocabulary import (
    THEIRS,
    WINNINGS,
    YOURS,
    Change,
    Choose,
    Draw,
    Duel,
    Event,
    If,
    Measure,
    Model,
    Named,
    Path,
    Refill,
    Repeat,
    Shuffle,
    Step,
    Stop,
    Until,
    Value,
    Win,
)

State = tuple[Any, ...]
Places = frozenset[int]
#: Every state has these: its instruction; whose turn it is; the turns so far, if they are counted;
#: what the mover and the other have won; the dice in hand; and how often those have been rolled.
AT, SEAT, TURNS, MINE, OTHER, HAND, ROLLS = range(7)
#: The instructions that come first.
OVER, BEGIN, FINISH = range(3)
#: The move that begins a turn.
PLAY = "play"
#: Instructions in a row that need neither luck nor a player.
MOST_IDLE = 20_000
ENDLESS = "This game can come to where it never ends."
_NONE: Places = frozenset()
_CHANGES = {"back": 0, "out": -1, "more": 1}


@dataclass(frozen=True)
class Slot:
    """A measure's place. One of the latest go holds its value, and any other holds its fold."""

    place: int
    measure: Measure
    things: frozenset[int]
    fold: Fold
    is_latest: bool


@dataclass
class Op:
    """An instruction. One that waits for nobody has `run`, which gives the next one's number."""

    kind: Literal["over", "begin", "go", "keep", "choose", "run"]
    nexts: Sequence[int] = ()
    path: Path = ()
    step: Any = None
    run: Any = None
    #: The places that it reads, and those that it sets afresh.
    needs: Places = _NONE
    sets: Places = _NONE
    #: What it reads: a go's exceptions, or a rule's event.
    reads: Sequence[Reader] = ()
    rule_needs: Places = _NONE
    slots: Sequence[Slot] = ()


class Machine:
    """A result is named by its place in its thing's `results`, and a move as in `moves`."""

    def __init__(self, model: Model) -> None:
        if not model.game:
            raise UserError("That model is not a game. Give it prizes in the workshop.")
        self.model, self.survey = model, Survey(model).check()
        self.duel = model.game if isinstance(model.game, Duel) else None
        self.results = [list(each) for each in self.survey.contents]
        self.full = [tuple(each.values()) for each in self.survey.contents]
        self._start: list[Any] = [BEGIN, 0, 0, 0, 0, (), 0]
        self.names = {YOURS: MINE, THEIRS: OTHER} if self.duel else {WINNINGS: MINE}
        self.slots = {measure: self._slot(measure) for measure in self.survey.reach}
        #: The places of what is left in each thing that can change, and of each repeat's rounds.
        self.held: dict[int, int] = {}
        self.rounds: list[int] = []
        for _, node in model.parts:
            changes = isinstance(node, Shuffle) or getattr(node, "then", None) in ("out", "more")
            if changes and isinstance(node, Draw | Shuffle) and node.thing not in self.held:
                self.held[node.thing] = self._place(self.full[node.thing])
        self._used: set[int] = set()
        self.ops = [Op("over"), Op("begin"), Op("run", run=self._finish)]
        self.ops[BEGIN].nexts = [self._steps(model.steps, ("steps",), FINISH)]
        self.start: State = tuple(self._start)

    def kind(self, state: State) -> str:
        """What a state is waiting for."""
        return self.ops[state[AT]].kind

    def moves(self, state: State) -> Sequence[Any]:
        """`PLAY`, an option's place, or the dice to keep."""
        op = self.ops[state[AT]]
        if op.kind == "choose":
            return range(len(op.nexts))
        if op.kind != "keep":
            return [PLAY] if op.kind == "begin" else []
        groups = [
            [(face,) * n for n in range(size + 1)]
            for face, size in Counter[int](state[HAND]).items()
        ]
        return sorted(
            [sum(kept, ()) for kept in product(*groups)], key=lambda kept: (len(kept), kept)
        )

    def moved(self, state: State, move: Any, story: list[Moment] | None = None) -> State:
        """The state after a move."""
        op, new = self.ops[state[AT]], list(state)
        if op.kind != "keep":
            new[AT] = op.nexts[0 if op.kind == "begin" else move]
        elif len(move) < op.step.count:
            new[AT], new[HAND] = op.nexts[1], move
        else:
            self._lay_out(new, op, move)
        return self.settled(new, story)

    def ruled(self, state: State) -> Any:
        """The move that the model's rule makes, or None if this choice has no rule."""
        op = self.ops[state[AT]]
        if not (rule := op.step and op.step.rule):
            return None
        if op.kind == "choose":
            return rule.then if op.reads[0](state) else rule.otherwise
        hand, results = state[HAND], self.results[op.step.thing]
        faces = [aspect(results[n], "rank") for n in hand]
        wanted = max(reversed(faces), key=faces.count) if rule.how == "commonest" else rule.value
        test = test_of("is" if rule.how == "commonest" else rule.how, [wanted])
        return tuple([n for n, face in zip(hand, faces, strict=True) if test(face)])

    def count(self, state: State) -> int:
        """How many results the pending go gives."""
        return int(self.ops[state[AT]].step.count) - len(state[HAND])

    def weights(self, state: State) -> list[int]:
        """The weight of each result, as the pending go begins."""
        op = self.ops[state[AT]]
        thing = op.step.thing
        weights = state[self.held[thing]] if thing in self.held else self.full[thing]
        if not op.reads:
            return list(weights)
        but = [read(state) for read in op.reads]
        return [
            n * (not is_among(x, but)) for x, n in zip(self.results[thing], weights, strict=True)
        ]

    def change(self, state: State) -> int:
        """What each result of the pending go adds to its own weight."""
        return _CHANGES[self.ops[state[AT]].step.then]

    def sample(self, state: State, rng: Random) -> tuple[int, ...]:
        """The results of the pending go."""
        weights, change, drawn = self.weights(state), self.change(state), []
        for _ in range(self.count(state)):
            if not (total := sum(weights)):
                raise UserError(RUNS_OUT)
            at, place = rng.randrange(total), 0
            while (at := at - weights[place]) >= 0:
                place += 1
            weights[place] += change
            drawn.append(place)
        return tuple(drawn)

    def drawn(
        self, state: State, places: Sequence[int], story: list[Moment] | None = None
    ) -> State:
        """The state after the pending go has given these results."""
        op, new = self.ops[state[AT]], list(state)
        draw: Draw = op.step
        if draw.again:
            places = tuple(sorted([*state[HAND], *places]))
        if story is not None:
            story.append(Moment(op.path, tuple([self.results[draw.thing][n] for n in places])))
        if state[ROLLS] < draw.again:
            new[AT], new[HAND], new[ROLLS] = op.nexts[1], places, state[ROLLS] + 1
            return tuple(new)
        if change := self.change(state):
            left = list(state[self.held[draw.thing]])
            for place in places:
                left[place] += change
            new[self.held[draw.thing]] = tuple(left)
        self._lay_out(new, op, places)
        return self.settled(new, story)

    def settled(self, state: list[Any], story: list[Moment] | None = None) -> State:
        """Run on until luck or a player is needed, or the game is over."""
        ops = self.ops
        for _ in range(MOST_IDLE):
            if not (op := ops[state[AT]]).run:
                return tuple(state)
            state[AT] = op.run(state, story)
        raise UserError(ENDLESS)

    def gain(self, state: State) -> Any:
        """The first player's, at the end. Of two, the loser pays the winner 1."""
        if not self.duel:
            return state[MINE] - self.model.game.price  # type: ignore[union-attr]
        first, second = points_of(state)
        return (first > second) - (first < second)

    def _lay_out(self, state: list[Any], op: Op, places: Sequence[int]) -> None:
        results = self.results[op.step.thing]
        for slot in op.slots:
            start, add, read, see = slot.fold
            if slot.measure.kind == "steps":
                state[slot.place] += 1
                continue
            value, by = start if slot.is_latest else state[slot.place], slot.measure.by
            for place in places:
                value = add(value, see(aspect(results[place], by)))
            state[slot.place] = read(value) if slot.is_latest else value
        state[AT], state[HAND], state[ROLLS] = op.nexts[0], (), 0

    def _finish(self, state: list[Any], story: object) -> int:
        if not self.duel:
            return OVER
        turns = state[TURNS] + (self.duel.ending == "turns")
        if turns == 2 * self.duel.target:
            return OVER
        state[:] = BEGIN, 1 - state[SEAT], turns, state[OTHER], state[MINE], *self.start[HAND:]
        return BEGIN

    def _place(self, start: Any) -> int:
        self._start.append(start)
        return len(self._start) - 1

    def _slot(self, measure: Measure) -> Slot:
        own = fold(measure, self.survey.kinds(measure))
        is_latest = measure.kind == "last" or (measure.latest and measure.kind != "steps")
        place = self._place(own.read(own.start) if is_latest else own.start)
        return Slot(place, measure, self.survey.reach[measure].things, own, is_latest)

    def _leaf(self, node: Measure | Named, use: Use) -> Reader:
        place = self._named(node.name) if isinstance(node, Named) else self.slots[node].place
        self._used.add(place)
        if isinstance(node, Named) or self.slots[node].is_latest:
            return lambda state: state[place]
        read = self.slots[node].fold.read
        return lambda state: read(state[place])

    def _named(self, name: str) -> int:
        if name not in self.names:
            self.names[name] = self._place(0)
        return self.names[name]

    def _read(self, nodes: Iterable[Value | Event]) -> tuple[list[Reader], Places]:
        self._used = set()
        return [reader(node, self._leaf) for node in nodes], frozenset(self._used)

    def _add(self, op: Op) -> int:
        self.ops.append(op)
        return len(self.ops) - 1

    def _steps(self, steps: Sequence[Step], path: Path, then: int) -> int:
        """The first instruction of some steps, which lead on to `then`."""
        for place in reversed(range(len(steps))):
            then = self._step(steps[place], (*path, place), then)
        return then

    def _step(self, step: Step, path: Path, then: int) -> int:
        match step:
            case Draw():
                return self._go(step, path, then)
            case Shuffle(thing):
                whole = Draw(1, "out", thing)
                object.__setattr__(whole, "count", sum(self.full[thing]))  # It has no limit.
                return self._refill(thing, self._go(whole, path, self._refill(thing, then)))
            case Refill(thing):
                return self._refill(thing, then)
            case Change():
                return self._changing(step, path, then)
            case Win():
                return self._winning(step, path, then)
            case Stop():
                return FINISH
            case If(event, yes, no):
                ways = (
                    self._steps(no, (*path, "otherwise"), then),
                    self._steps(yes, (*path, "steps"), then),
                )
                return self._add(self._branch(event, ways))
            case Until(inner, event):
                nexts = [then, then]
                nexts[0] = self._steps(
                    inner, (*path, "steps"), self._add(self._branch(event, nexts))
                )
                return nexts[0]
            case Repeat():
                return self._repeating(step, path, then)
            case Choose(options, rule):
                at = (
                    (option.steps, (*path, "options", n, "steps"))
                    for n, option in enumerate(options)
                )
                nexts = [self._steps(own, where, then) for own, where in at]
                reads, needs = self._read([rule.event] if rule else [])
                return self._add(Op("choose", nexts, path, step, reads=reads, rule_needs=needs))

    def _go(self, draw: Draw, path: Path, then: int) -> int:
        slots = [slot for slot in self.slots.values() if draw.thing in slot.things]
        fresh = frozenset([slot.place for slot in slots if slot.is_latest])
        reads, needs = self._read(draw.but)
        needs |= {self.held[draw.thing]} if draw.thing in self.held else _NONE
        go = Op("go", [then], path, draw, needs=needs, sets=fresh, reads=reads, slots=slots)
        first = self._add(go)
        if draw.again:
            go.nexts = (
                then,
                self._add(Op("keep", (then, first), path, draw, sets=fresh, slots=slots)),
            )
        return first

    def _branch(self, event: Event, nexts: Sequence[int]) -> Op:
        [holds], needs = self._read([event])
        return Op("run", nexts, run=lambda state, _: nexts[holds(state)], needs=needs)

    def _setting(self, place: int, value: Any, then: int) -> int:
        def run(state: list[Any], story: object) -> int:
            state[place] = value
            return then

        return self._add(Op("run", [then], run=run, sets=frozenset([place])))

    def _refill(self, thing: int, then: int) -> int:
        return (
            self._setting(self.held[thing], self.full[thing], then) if thing in self.held else then
        )

    def _changing(self, step: Change, path: Path, then: int) -> int:
        ([read], needs), place, work = (
            self._read([step.value]),
            self._named(step.name),
            SIGNS[step.sign],
        )

        def run(state: list[Any], story: list[Moment] | None) -> int:
            state[place] = bounded(work(state[place], read(state)))
            if story is not None:
                story.append(Moment(path, state[place]))
            return then

        sets = frozenset([place] * (step.sign == "="))
        return self._add(Op("run", [then], run=run, needs=needs, sets=sets))

    def _winning(self, step: Win, path: Path, then: int) -> int:
        ([read], needs), sign = self._read([step.amount]), -1 if step.sign == "-" else 1
        goal = self.duel.target if self.duel and self.duel.ending == "first" else None

        def run(state: list[Any], story: list[Moment] | None) -> int:
            before = state[MINE]
            state[MINE] = bounded(before + sign * read(state))
            if goal:
                state[MINE] = max(0, state[MINE])
            if story is not None:
                story.append(Moment(path, state[MINE] - before))
            return OVER if goal and state[MINE] >= goal else then

        return self._add(Op("run", [then], run=run, needs=needs))

    def _repeating(self, step: Repeat, path: Path, then: int) -> int:
        self.rounds.append(place := self._place(0))
        nexts = [then, then]

        def run(state: list[Any], story: object) -> int:
            state[place] -= 1
            return nexts[bool(state[place])]

        last = self._add(Op("run", nexts, run=run, needs=frozenset([place])))
        nexts[1] = self._steps(step.steps, (*path, "steps"), last)
        return self._setting(place, step.times, nexts[1])


def bounded(value: Any) -> Any:
    """A score that keeps doubling is refused before it is too large to show."""
    if not isinstance(value, str) and abs(value) > HUGE:
        raise NotExactError(TOO_BIG)
    return value


def points_of(state: State) -> tuple[Any, Any]:
    """What the first and the second player have won."""
    return (state[OTHER], state[MINE]) if state[SEAT] else (state[MINE], state[OTHER])


Policy = Callable[[State, Random], Any]
