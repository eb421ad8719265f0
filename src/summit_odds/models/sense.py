"""Whether a model makes sense: what each measure may be given, and what must be a number."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from .._checks import quoted
from ..errors import UserError
from .measures import NUMERIC, ORDERS, PICKS, needed
from .results import aspect, contents
from .vocabulary import (
    ANY,
    Change,
    Compare,
    Draw,
    Event,
    Fixed,
    If,
    Joined,
    Measure,
    Model,
    Named,
    Pack,
    Range,
    Repeat,
    Shows,
    Shuffle,
    Step,
    Until,
    Value,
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


class Survey:
    """What can be told about a model without running it."""

    def __init__(self, model: Model) -> None:
        self.model, self.contents = model, [contents(thing) for thing in model.things]
        self.reach: dict[Measure, Reach] = {}
        self.changes: list[Change] = []
        self.has_until, self.drawn = False, set[int]()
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
        return any(isinstance(self.model.things[thing], Range) for thing in self.drawn)

    def possible(self, measure: Measure) -> list[Any]:
        """The different results that a measure may be given, as it sees them."""
        things = sorted(self.reach[measure].things)
        seen = (aspect(result, measure.by) for thing in things for result in self.contents[thing])
        return list(dict.fromkeys(seen))

    def kinds(self, measure: Measure) -> int:
        """How many different results could be seen, for a measure that counts the unseen."""
        return len(self.possible(measure)) if measure.kind == "unseen" else 0

    def has_cards(self, measure: Measure) -> bool:
        """Whether a measure may be given a card."""
        return any(isinstance(self.model.things[n], Pack) for n in self.reach[measure].things)

    def words(self, value: Value, asked: set[str] | None = None) -> list[str]:
        """The words that a value may be."""
        match value:
            case Fixed(str(word)):
                return [word]
            case Measure(kind) if kind in PICKS:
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
        for name in sorted(self._names - {change.name for change in self.changes}):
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
        things = (self.model.things[thing] for thing in reach.things)
        if measure.kind == "unseen" and any(isinstance(thing, Range) for thing in things):
            raise UserError("A range has too many numbers to count those not yet seen.")

    def _through(self, steps: Sequence[Step], known: Known) -> Known:
        for step in steps:
            match step:
                case Draw(count, _, thing, but):
                    for value in but:
                        self._note(value, known)
                    known = self._after_go(known, thing, count)
                case Shuffle(thing):
                    known = self._after_go(known, thing, sum(self.contents[thing].values()))
                case Change(name, sign, value):
                    self._note(value, known)
                    self.changes.append(step)
                    if sign != "=":
                        self._numbers += [value, Named(name)]
                case If(event, then, otherwise):
                    self._note(event, known)
                    known = _either(self._through(then, known), self._through(otherwise, known))
                case Repeat(times, inner):
                    once = self._through(inner, known)
                    known = _repeated(known, once, times, times)
                    if times > 1:
                        self._through(inner, known)
                case Until(inner, event):
                    self.has_until = True
                    known = _repeated(known, self._through(inner, known), 1, inf)
                    self._through(inner, known)
                    self._note(event, known)
        return known

    def _after_go(self, known: Known, thing: int, count: int) -> Known:
        self.drawn.add(thing)
        after, go = dict(known), Reach(frozenset([thing]), count, count)
        for source in (ANY, thing):
            things, fewest, most = known.get((source, False), _NOTHING)
            after[source, False] = Reach(things | go.things, fewest + count, most + count)
            after[source, True] = go
        return after

    def _note(self, node: Value | Event, known: Known) -> None:
        inner: Sequence[Value | Event] = ()
        match node:
            case Measure():
                reach = known.get(scope_of(node), _NOTHING)
                self.reach[node] = reach.either(self.reach.get(node, reach))
            case Named(name):
                self._names.add(name)
            case Worked(left, _, right):
                inner = left, right
                self._numbers += left, right
            case Compare(left, relation, others):
                inner = left, *others
                if relation in ORDERS:
                    self._numbers += left, *others
            case Shows(pattern):
                inner = [pattern]
            case Joined(_, events):
                inner = events
        for each in inner:
            self._note(each, known)


def _either(one: Known, two: Known) -> Known:
    return {s: one.get(s, _NOTHING).either(two.get(s, _NOTHING)) for s in one.keys() | two.keys()}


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
            case Draw(count):
                length += count
            case Shuffle(thing):
                length += sum(held[thing].values())
            case If(_, then, otherwise):
                length += 1 + max(_length(then, held), _length(otherwise, held))
            case Repeat(times, inner):
                length += times * max(1, _length(inner, held))
            case Until(inner):
                length += 1 + _length(inner, held)
            case _:
                length += 1
    return length
