"""What the solver's state holds: a slot for each thing that some sentence will need to know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor
from operator import itemgetter
from typing import Any

from .editing import everywhere
from .measures import MATCHING, NUMERIC, PICKS, Fold, fold, group_sizes, itself, test_of
from .reading import Reader, Use, reader
from .results import aspect
from .sense import Survey
from .vocabulary import Change, Draw, Event, Fixed, Measure, Named, Value, Worked, parts_of

State = tuple[Any, ...]
#: Weights by state, and what they are out of.
Spread = tuple[dict[State, int], int]
Live = frozenset[int]
#: Every state has these: the ledger of `goes`; what the go in hand leaves out; the part of the
#: answer that is only ever added to; and the first results, for a tree.
LEDGER, BUT, TALLY, TRAIL = range(4)
_ADDED = ("total", "count", "size", "steps")
_GROWING = ("count", "size", "steps", "different", "most", "run", "placed")
_FINEST = ("name", "rank", "suit", "colour")


@dataclass
class Slot:
    """A measure's place in the state. With a `column`, the ledger keeps which results match."""

    place: int
    measure: Measure
    things: frozenset[int]
    fold: Fold
    see: Callable[[Any], Any]
    cap: Any = None
    column: int | None = None


@dataclass(frozen=True)
class _Lead(Named):
    """One count less another. In "until one side leads by 2" it has an end, and they have none."""

    place: int


class Slots:
    """Gives out places as values are asked for."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.start: list[Any] = [(), (), 0, ()]
        self.measures: list[Slot] = []
        #: Each name's place, and the value past which it need not be followed.
        self.names: dict[str, int] = {}
        self.caps: dict[str, Any] = {}
        #: What a change to each name adds to the tally, for each 1 that it adds to the name.
        self.tallied: dict[str, Any] = {}
        self.columns: list[Slot] = []
        by_cards = [m.by for m in survey.reach if m.kind in MATCHING and survey.has_cards(m)]
        #: What makes two cards match, in the ledger.
        self.by: str = min(by_cards, key=_FINEST.index) if by_cards else "rank"
        match survey.model.steps:
            # Ranks that are numbers leave few cards alike, so `lone_go` is quicker than a ledger.
            case [Draw(then="out")] if {"suit", "colour"} & set(by_cards):
                self.by = "" if any(m.kind in NUMERIC for m in survey.reach) else self.by
        self._added = {m for m in survey.reach if m.kind in _ADDED and not m.latest}
        self._leads: dict[tuple[Measure, Measure], _Lead] = {}
        self._made: dict[tuple[Measure, Use], tuple[int, Reader]] = {}
        self._grows: dict[str, bool] = {}
        self._used: set[int] = set()

    def place(self, start: Any) -> int:
        """A new place in the state."""
        self.start.append(start)
        return len(self.start) - 1

    def read(self, node: Value | Event, use: Use = None) -> tuple[Reader, Live]:
        """How to read something from a state, and the places that this needs."""
        self._used = set()
        node = everywhere(node, self._with_lead) if len(self._added) > 1 else node
        return reader(node, self._leaf, use), frozenset(self._used)

    def read_tallied(self, value: Value) -> tuple[Reader, Live]:
        """The same, with what is only added to kept in the tally: good for a mean or a spread."""
        rest = [(scale, *self.read(part)) for scale, part in self._untallied(value, 1)]
        return (
            lambda state: state[TALLY] + sum([scale * read(state) for scale, read, _ in rest]),
            frozenset([TALLY]).union(*[live for _, _, live in rest]),
        )

    def only_grows(self, value: Value) -> bool:
        """Whether a value is a number that never falls, unless it is started afresh."""
        if isinstance(value, Measure):
            return self._is_positive(value) if value.kind == "total" else value.kind in _GROWING
        if isinstance(value, Named) and value.name not in self._grows:
            changes = [each for each in self.survey.changes if each.name == value.name]
            # What is only ever remembered has no more values than it is given.
            self._grows[value.name] = any(each.sign == "+" for each in changes) and all(
                each.sign == "=" or (each.sign == "+" and self._is_positive(each.value))
                for each in changes
            )
        return isinstance(value, Named) and self._grows[value.name]

    def _is_positive(self, value: Value) -> bool:
        match value:
            case Fixed(number):
                return not isinstance(number, str) and number >= 0
            case Measure(kind) if kind in ("total", "highest", "lowest", "kth", *PICKS):
                return all(not isinstance(x, str) and x >= 0 for x in self.survey.possible(value))
            case Measure():
                return self.only_grows(value)
        return False

    def _untallied(self, value: Value, scale: Any) -> list[tuple[Any, Value]]:
        match value:
            case Worked(left, "+" | "-" as sign, right):
                other = scale if sign == "+" else -scale
                return self._untallied(left, scale) + self._untallied(right, other)
            case Worked(Fixed(number), "*", part) | Worked(part, "*", Fixed(number)):
                return self._untallied(part, scale * number)
            case Measure() if value in self._added:
                self._add_into(TALLY, value, scale)
                return []
            case Named(name) if self._is_only_added_to(name):
                self.tallied[name] = self.tallied.get(name, 0) + scale
                return []
        return [(scale, value)]

    def _add_into(self, place: int, measure: Measure, scale: Any) -> None:
        plain = fold(measure, 0)
        adding = plain._replace(add=lambda so_far, more: so_far + scale * more)
        self.measures.append(self._slot(place, measure, adding, plain.see))

    def _with_lead(self, node: Any) -> Any:
        match node:
            case Worked(Measure() as a, "-" | "apart", Measure() as b) if {a, b} <= self._added:
                if (a, b) not in self._leads:
                    lead = self._leads[a, b] = _Lead("a lead", self.place(0))
                    self._add_into(lead.place, a, 1)
                    self._add_into(lead.place, b, -1)
                return Worked(self._leads[a, b], node.sign, Fixed(0))
        return node

    def _is_only_added_to(self, name: str) -> bool:
        """Setting it once, before anything else changes it, is adding to its 0."""
        steps = self.survey.model.steps
        changes = [(p, n) for p, n in parts_of(steps) if isinstance(n, Change) and n.name == name]
        return all(
            change.sign in "+-" or (change.sign == "=" and place == 0 and len(path) == 1)
            for place, (path, change) in enumerate(changes)
        )

    def _leaf(self, node: Measure | Named, use: Use) -> Reader:
        if isinstance(node, _Lead):
            self._used.add(node.place)
            return itemgetter(node.place)
        if isinstance(node, Named):
            name, cap = node.name, self._bounds(node, use)[1]
            if name not in self.names:
                self.names[name], self.caps[name] = self.place(0), cap
            before = self.caps[name]
            self.caps[name] = None if cap is None or before is None else max(cap, before)
            self._used.add(self.names[name])
            return itemgetter(self.names[name])
        is_kept = node.latest and (node, None) in self._made  # One go's, and needed whole anyway.
        if is_kept or (node.kind not in PICKS and not (use and self.only_grows(node))):
            use = None
        if not (made := self._made.get((node, use))):
            made = self._made[node, use] = self._measure(node, use)
        self._used.add(made[0])
        return made[1]

    def _bounds(self, value: Value, use: Use) -> tuple[Any, Any]:
        """Whole numbers at or beyond which a comparison no longer tells values apart."""
        if not use or not self.only_grows(value):
            return 0, None
        if not (numbers := [each for each in use[1] if not isinstance(each, str)]):
            return 0, None
        low = floor(min(numbers)) if use[0] in (">", "<=") else ceil(min(numbers)) - 1
        high = ceil(max(numbers)) if use[0] in (">=", "<") else floor(max(numbers)) + 1
        return low, high

    def _measure(self, measure: Measure, use: Use) -> tuple[int, Reader]:
        (low, cap), kinds = self._bounds(measure, use), self.survey.kinds(measure)
        own = fold(measure, kinds, low, cap)
        if measure.kind in MATCHING and (
            measure.by == self.by or not self.survey.has_cards(measure)
        ):
            return self._in_ledger(measure, own, kinds, low, cap)
        see = own.see
        if use and measure.kind in PICKS:
            # One result can stand for all those that the comparison treats alike.
            test = test_of(*use)
            standing: dict[bool, Any] = {}
            see = lambda value: standing.setdefault(test(value), value)  # noqa: E731
        place, read = self.place(own.start), own.read
        self.measures.append(self._slot(place, measure, own, see))
        return place, itemgetter(place) if read is itself else lambda state: read(state[place])

    def _in_ledger(
        self, measure: Measure, own: Fold, kinds: int, low: Any, cap: Any
    ) -> tuple[int, Reader]:
        place, column = self.place(max(low, 0) if measure.kind == "most" else 0), len(self.columns)
        slot = Slot(place, measure, self.survey.reach[measure].things, own, own.see, cap, column)
        self.columns.append(slot)
        if measure.kind == "unseen":
            return place, lambda state: kinds - state[place]
        if measure.kind != "groups":
            return place, itemgetter(place)
        wanted = group_sizes(measure.values)

        def has_groups(state: State) -> bool:
            sizes = (seen[column] for _, _, seen, alike in state[LEDGER] for _ in range(alike))
            return group_sizes(sizes) == wanted

        return place, has_groups

    def _slot(self, place: int, measure: Measure, own: Fold, see: Callable[[Any], Any]) -> Slot:
        things, by = self.survey.reach[measure].things, measure.by
        if self.survey.has_cards(measure):
            return Slot(place, measure, things, own, lambda result: see(aspect(result, by)))
        return Slot(place, measure, things, own, see)
