"""Whether a model makes sense: what each measure may be given, and what must be a number."""

from collections.abc import Sequence
from functools import reduce
from math import inf
from typing import Any, NamedTuple

from .._checks import quoted
from ..errors import UserError
from .measures import NUMERIC, ORDERS, PICKS, needed
from .results import aspect, contents
from .vocabulary import (
    ANY,
    THEIRS,
    WINNINGS,
    YOURS,
    Change,
    Choose,
    Compare,
    Draw,
    Duel,
    Event,
    Fixed,
    If,
    Joined,
    Measure,
    Model,
    Named,
    Pack,
    Repeat,
    Shows,
    Shuffle,
    Step,
    Until,
    Value,
    Win,
    Worked,
)  # fmt: skip

#: Results in one trial, and rounds of its loops.
MOST_RESULTS = 20_000
#: A thing's place or `ANY`, and whether only the latest go counts.
Scope = tuple[int, bool]


class Reach(NamedTuple):
    """The things that some results may be from, and how many there may be."""

    things: frozenset[int] = frozenset()
    fewest: float = 0
    most: float = 0

    def either(self, other: "Reach") -> "Reach":
        """What holds if it may be this or the other."""
        fewest, most = min(self.fewest, other.fewest), max(self.most, other.most)
        return Reach(self.things | other.things, fewest, most)


Known = dict[Scope, Reach]
_NOTHING = Reach()


def scope_of(measure: Measure) -> Scope:
    """The results that a measure is of."""
    return measure.thing, measure.latest and measure.kind != "steps"


def covers(measure: Measure, thing: int) -> bool:
    """Whether a thing's results count in a measure."""
    return measure.thing in (ANY, thing)


def kept_by_game(model: Model) -> list[str]:
    """The names that a game keeps up by itself."""
    return [YOURS, THEIRS] if isinstance(model.game, Duel) else [WINNINGS] if model.game else []


class Survey:
    """What can be told about a model without running it."""

    def __init__(self, model: Model) -> None:
        self.model, self.contents = model, [contents(thing) for thing in model.things]
        self.reach: dict[Measure, Reach] = {}
        self._packs = {n for n, thing in enumerate(model.things) if isinstance(thing, Pack)}
        self.changes: list[Change] = []
        self.has_until = False
        self.drawn: set[int] = set()
        self._numbers: list[Value] = []
        self._names: set[str] = set()
        #: The results that there are when the question is asked.
        self.known = self._through(model.steps, {})
        self._note(model.question.about, self.known)
        if model.question.given:
            self._note(model.question.given, self.known)

    @property
    def is_continuous(self) -> bool:
        """Whether a number is picked from a range."""
        return not all(map(self.contents.__getitem__, self.drawn))

    def possible(self, measure: Measure) -> list[Any]:
        """The different results that a measure may be given, as it sees them."""
        things = sorted(self.reach[measure].things)
        if len(things) == 1 and not self._packs:
            return list(self.contents[things[0]])
        seen = (aspect(result, measure.by) for thing in things for result in self.contents[thing])
        return list(dict.fromkeys(seen))

    def kinds(self, measure: Measure) -> int:
        """How many different results could be seen, for a measure that counts the unseen."""
        return len(self.possible(measure)) if measure.kind == "unseen" else 0

    def has_cards(self, measure: Measure) -> bool:
        """Whether a measure may be given a card."""
        return bool(self._packs and self._packs & self.reach[measure].things)

    def words(self, value: Value, asked: set[str] | None = None) -> list[str]:
        """The words that a value may be."""
        match value:
            case Fixed():
                return [value.value] if isinstance(value.value, str) else []
            case Measure() if value.kind in PICKS:
                return [each for each in self.possible(value) if isinstance(each, str)]
            case Named(name) if name not in (asked := set() if asked is None else asked):
                asked.add(name)
                given = (c.value for c in self.changes if c.name == name and c.sign == "=")
                return [word for each in given for word in self.words(each, asked)]
        return []

    def check(self) -> "Survey":
        """Refuse a model that makes no sense, saying why."""
        if not self.drawn:
            raise UserError("Nothing is left to chance yet. Add a step that rolls or takes.")
        if _length(self.model.steps, self.contents) > MOST_RESULTS:
            raise UserError(f"One trial can have at most {MOST_RESULTS:,} results and steps.")
        changed = {change.name for change in self.changes}
        if self.model.game:
            self._check_game()
            changed.update(kept_by_game(self.model))
        for name in sorted(self._names - changed):
            raise UserError(f"No step remembers or changes {quoted(name)}.")
        for measure, reach in self.reach.items():
            self._check_measure(measure, reach)
        question = self.model.question
        asked: list[Any] = [question.about] * (question.asks in ("mean", "spread"))
        for value in (*self._numbers, *asked):
            for word in self.words(value):
                raise UserError(
                    f"Sums, means and comparing sizes need numbers, and {quoted(word)} is a word."
                )
        return self

    def _check_game(self) -> None:
        if self.is_continuous:
            raise UserError("A game can't use a range. Try a die with many sides.")
        for _, node in self.model.parts:
            if isinstance(node, Draw) and node.rule and node.rule.how in ORDERS:
                self._check_keeping(node)
        if not any(isinstance(node, Win) for _, node in self.model.parts):
            raise UserError("Nothing can be won yet. Add a step that wins or loses.")

    def _check_keeping(self, draw: Draw) -> None:
        for result in self.contents[draw.thing]:
            if isinstance(word := aspect(result, "rank"), str):
                raise UserError(f"Your rule needs numbers, and {quoted(word)} is a word.")

    def _check_measure(self, measure: Measure, reach: Reach) -> None:
        if not reach.most and measure.kind not in ("size", "steps", "count"):
            raise UserError("A sentence asks about results before any step has given them.")
        if reach.most < needed(measure):
            raise UserError(f"A sentence needs {needed(measure)} results, but there are fewer.")
        if measure.kind in NUMERIC or (measure.kind == "count" and measure.relation in ORDERS):
            for word in self.possible(measure):
                if isinstance(word, str):
                    raise UserError(
                        f"That measure needs numbers, and {quoted(word)} is a word. Count how "
                        "many there are instead, or measure only a thing that gives numbers."
                    )
        if measure.kind == "unseen" and not all(self.contents[thing] for thing in reach.things):
            raise UserError("A range has too many numbers to count those not yet seen.")

    def _through(self, steps: Sequence[Step], known: Known) -> Known:
        for step in steps:
            match step:
                case Draw():
                    for value in step.but:
                        self._note(value, known)
                    known = self._after_go(known, step.thing, step.count)
                case Change():
                    self._note(step.value, known)
                    self.changes.append(step)
                    if step.sign != "=":
                        self._numbers += [step.value, Named(step.name)]
                case If():
                    self._note(step.event, known)
                    then = self._through(step.steps, known)
                    known = _either(then, self._through(step.otherwise, known))
                case Until():
                    self.has_until = True
                    known = _repeated(known, self._through(step.steps, known), 1, inf)
                    self._through(step.steps, known)
                    self._note(step.event, known)
                case Repeat(times, inner):
                    known = _repeated(known, self._through(inner, known), times, times)
                    if times > 1:
                        self._through(inner, known)
                case Shuffle(thing):
                    known = self._after_go(known, thing, sum(self.contents[thing].values()))
                case Win(amount):
                    self._note(amount, known)
                    self._numbers.append(amount)
                case Choose(options, rule):
                    if rule:
                        self._note(rule.event, known)
                    known = reduce(_either, [self._through(o.steps, known) for o in options])
        return known

    def _after_go(self, known: Known, thing: int, count: int) -> Known:
        self.drawn.add(thing)
        after, go = dict(known), Reach(frozenset([thing]), count, count)
        for source in (ANY, thing):
            after[source, True] = after[source, False] = go
            if was := known.get((source, False)):
                after[source, False] = Reach(was[0] | go[0], was[1] + count, was[2] + count)
        return after

    def _note(self, node: Value | Event, known: Known) -> None:
        match node:
            case Measure():
                reach, before = known.get(scope_of(node), _NOTHING), self.reach.get(node)
                self.reach[node] = reach.either(before) if before else reach
            case Compare():
                self._note(node.left, known)
                for other in node.right:
                    if not isinstance(other, Fixed):
                        self._note(other, known)
                if node.relation in ORDERS:
                    self._numbers += node.left, *node.right
            case Named():
                self._names.add(node.name)
            case Shows():
                self._note(node.pattern, known)
            case Worked(left, _, right):
                self._note(left, known)
                self._note(right, known)
                self._numbers += left, right
            case Joined(_, events):
                for event in events:
                    self._note(event, known)


def _either(one: Known, two: Known) -> Known:
    if one is two:
        return one
    known = {}
    for scope in one.keys() | two.keys():
        ours, theirs = one.get(scope, _NOTHING), two.get(scope, _NOTHING)
        known[scope] = ours if ours == theirs else ours.either(theirs)
    return known


def _repeated(before: Known, once: Known, fewest: float, most: float) -> Known:
    after = dict(once)
    for scope, reach in once.items():
        was = before.get(scope, _NOTHING)
        if not scope[1] and reach.most > was.most:
            low = was.fewest + fewest * (reach.fewest - was.fewest)
            after[scope] = Reach(reach.things, low, was.most + most * (reach.most - was.most))
    return after


def _length(steps: Sequence[Step], held: Sequence[dict[Any, int]]) -> int:
    """The most results and steps that there can be, if each until-loop runs once."""
    length = 0
    for step in steps:
        match step:
            case Draw():
                length += step.count
            case Change():
                length += 1
            case Shuffle(thing):
                length += sum(held[thing].values())
            case If():
                length += 1 + max(_length(step.steps, held), _length(step.otherwise, held))
            case Repeat(times, inner):
                length += times * max(1, _length(inner, held))
            case Until(inner):
                length += 1 + _length(inner, held)
            case Choose(options):
                length += 1 + max(_length(option.steps, held) for option in options)
            case _:
                length += 1
    return length
