"""Where one more result takes a state.

Results that nothing tells apart are one outcome. And values that are only ever matched with each
other are counted, not listed: the ledger says that three birthdays have been seen once, and not
which three. That is what makes birthdays, poker and coupons small.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from ..errors import UserError
from .results import aspect, described, is_among
from .sense import covers, scope_of
from .slots import BUT, LEDGER, TRAIL, Live, Slot, Slots, Spread, State
from .vocabulary import Bag, Coin, Draw, Fixed, Spinner

#: A kind of value, what has left or joined each of its rows, how often each column has seen it,
#: and how many values of that kind are like this.
Entry = tuple[int, tuple[tuple[int, int], ...], tuple[int, ...], int]
Ledger = tuple[Entry, ...]
#: The ways in all, and the ways to each next state.
Onward = tuple[int, list[tuple[State, int]]]
RUNS_OUT = "There can be nothing left to take. Take fewer, put them back, or leave out less."
#: In a trail, where there are more results than it holds.
MORE = ""
_CHANGES = {"back": 0, "out": -1, "more": 1}
#: The most ways that a go may have, to be worked out with no turn for others.
_SHORT = 2000


class Row(NamedTuple):
    """Results of one thing that are alike in every way that matters."""

    thing: int
    weight: int
    results: list[Any]


class Kind(NamedTuple):
    """Values that could change places without changing any chance."""

    values: int
    rows: list[Row]


class Trail(NamedTuple):
    """How many first results to keep, and the most results that a thing may have to be listed."""

    length: int = 0
    listed: int = 0


class Stock:
    """The things, sorted into kinds."""

    def __init__(self, slots: Slots, draws: list[Draw], trail: Trail) -> None:
        self.slots, self.trail = slots, trail
        #: For each thing that can empty or grow, a place that stands for its part of the ledger.
        self.changing = {d.thing: slots.place(None) for d in draws if d.then != "back"}
        self.kinds: list[Kind] = []
        self.unseen = (0,) * len(slots.columns)
        self._draws = draws

    def sort(self) -> Iterator[int]:
        """Find the kinds, yielding the work done."""
        slots = self.slots
        values: dict[Any, dict[Any, Row]] = {}
        if not slots.columns and not self.changing:
            return
        for thing in sorted({draw.thing for draw in self._draws}):
            is_matched = any(thing in slot.things for slot in slots.columns)
            if not is_matched and thing not in self.changing:
                continue
            seeing = [slot for slot in slots.measures if thing in slot.things]
            buts = [draw for draw in self._draws if draw.thing == thing and draw.but]
            for result, weight in slots.survey.contents[thing].items():
                rows = values.setdefault(aspect(result, slots.by) if is_matched else (thing,), {})
                key = thing, self.likeness(thing, result, seeing, buts)
                _, before, results = rows.get(key) or Row(thing, 0, [])
                results.append(result)
                rows[key] = Row(thing, before + weight, results)
            yield len(slots.survey.contents[thing]) * (1 + len(seeing) + len(buts))
        kinds: dict[Any, Kind] = {}
        for rows in values.values():
            shape = tuple([(key, row.weight) for key, row in rows.items()])
            if kind := kinds.get(shape):
                for ours, theirs in zip(kind.rows, rows.values(), strict=True):
                    ours.results.extend(theirs.results)
            kinds[shape] = Kind(kind.values + 1, kind.rows) if kind else Kind(1, [*rows.values()])
        self.kinds = list(kinds.values())

    def likeness(self, thing: int, result: Any, seeing: list[Slot], buts: list[Draw]) -> Any:
        """All that these measures, these draws' exceptions and the trail can tell of a result."""
        seen = [slot.see(result) for slot in seeing]
        for draw in buts:
            fixed = [each.value for each in draw.but if isinstance(each, Fixed)]
            seen.append(is_among(result, fixed) if len(fixed) == len(draw.but) else result)
        if self.trail.length:
            survey = self.slots.survey
            is_worded = isinstance(survey.model.things[thing], Bag | Coin | Spinner)
            if len(survey.contents[thing]) <= max(self.trail.listed, 4 * is_worded):
                seen.append(result)
        return tuple(seen)

    def without(self, ledger: Ledger, things: Collection[int], columns: Collection[Any]) -> Ledger:
        """A ledger that has forgotten what left these things, and what these columns saw."""
        alike: dict[Any, int] = {}
        for kind, taken, seen, count in ledger:
            rows = self.kinds[kind].rows
            taken = tuple([each for each in taken if rows[each[0]].thing not in things])
            seen = tuple([0 if column in columns else n for column, n in enumerate(seen)])
            if taken or any(seen):
                alike[kind, taken, seen] = alike.get((kind, taken, seen), 0) + count
        return tuple(sorted([(a, b, c, count) for (a, b, c), count in alike.items()]))


class Go:
    """One step that draws, which keeps up only the slots that are `live` after it."""

    def __init__(self, stock: Stock, draw: Draw, live: Live) -> None:
        slots, thing = stock.slots, draw.thing
        self._stock, self.draw = stock, draw
        self.counting: list[Slot] = []
        self.seeing: list[Slot] = []
        self.columns = [s for s in slots.columns if s.place in live and thing in s.things]
        for slot in slots.measures:
            if slot.place in live and thing in slot.things:
                if slot.measure.kind == "steps":
                    self.counting.append(slot)
                else:
                    self.seeing.append(slot)
        self._change = _CHANGES[draw.then]
        self.every = slots.survey.contents[thing]
        self._in_ledger = bool(self.columns) or thing in stock.changing
        #: Whether each result only changes some slots, and no two measures share one.
        self._is_plain = not (self._in_ledger or draw.but or stock.trail.length) and (
            len({slot.place for slot in self.seeing}) == len(self.seeing)
        )
        #: The work of the last call of `onward`.
        self.effort = 0
        #: For each kind, its rows of this thing: place, weight, one result, what it adds, label.
        self._rows: dict[int, list[tuple[int, int, Any, list[Any], str]]] = {}

    def prepare(self) -> Iterator[int]:
        """List the outcomes, yielding the work done."""
        stock, thing = self._stock, self.draw.thing
        kinds = stock.kinds
        if not self._in_ledger:
            alike: dict[Any, list[Any]] = {}
            buts = [self.draw] * bool(self.draw.but)
            is_simple = len(self.seeing) == 1 and not buts and not stock.trail.length
            see = self.seeing[0].see if is_simple else None
            for result in self.every:
                seen = see(result) if see else stock.likeness(thing, result, self.seeing, buts)
                alike.setdefault(seen, []).append(result)
            yield len(self.every) * (1 + len(self.seeing))
            weight = self.every.__getitem__
            kinds = [Kind(1, [Row(thing, sum(map(weight, each)), each) for each in alike.values()])]
        for number, kind in enumerate(kinds):
            for place, row in enumerate(kind.rows):
                if row.thing == thing:
                    one = row.results[0]
                    label = described(row.results, self.every) if stock.trail.length else ""
                    adds = [(slot.place, slot.fold.add, slot.see(one)) for slot in self.seeing]
                    self._rows.setdefault(number, []).append((place, row.weight, one, adds, label))
                    if stock.trail.length:
                        yield len(self.every) // 4

    def is_apart(self, fresh: Live) -> bool:
        """Whether its results depend on nothing before it, and change only these places."""
        if self._in_ledger or self.draw.but or self.counting or self._stock.trail.length:
            return False
        return all(slot.place in fresh for slot in self.seeing)

    def alone(self) -> Spread | None:
        """The whole go from the start, if it is short and only adds to one place."""
        rows = self._rows[0]
        if len(self.seeing) != 1 or len(rows) ** self.draw.count > _SHORT:
            return None
        [slot], start = self.seeing, self._stock.slots.start
        add, place, ways = slot.fold.add, slot.place, {start[slot.place]: 1}
        results = [(row[3][0][2], row[1]) for row in rows]
        for _ in range(self.draw.count):
            before, ways = ways, {}
            for value, weight in before.items():
                for result, share in results:
                    after = add(value, result)
                    ways[after] = ways.get(after, 0) + weight * share
        head, tail = tuple(start[:place]), tuple(start[place + 1 :])
        return {(*head, value, *tail): n for value, n in ways.items()}, sum(ways.values())

    def onward(self, state: State, is_final: bool = False) -> Onward:
        """Every way that the next result can go. After the final one, no ledger is kept."""
        ways: dict[State, int] = {}
        total, but, ledger, length = 0, state[BUT], state[LEDGER], self._stock.trail.length
        if self._is_plain:
            new = list(state)
            for _, weight, _, seen, _ in self._rows[0]:
                for slot, add, value in seen:
                    new[slot] = add(state[slot], value)
                after = tuple(new)
                ways[after] = ways.get(after, 0) + weight
                total += weight
            self.effort = 20 * len(self._rows[0])
            return total, list(ways.items())
        self.effort, each = 0, 25
        for entry in ledger:
            each += 30 + 4 * len(entry[1])
        for entry, rows in self._entries(ledger):
            self.effort += each * len(rows)
            changes, alike = dict(entry[1]), entry[3]
            for place, weight, result, seen, label in rows:
                weight = (weight + changes.get(place, 0)) * alike if alike else weight
                if not weight or (but and is_among(result, but)):
                    continue
                new = list(state)
                for slot, add, value in seen:
                    new[slot] = add(new[slot], value)
                if self._in_ledger:
                    self._enter(new, entry, place, is_final)
                if length and len(trail := state[TRAIL]) <= length:
                    said = self._label(label, entry, state) if len(trail) < length else MORE
                    new[TRAIL] = (*trail, said)
                after = tuple(new)
                ways[after] = ways.get(after, 0) + weight
                total += weight
        if not total:
            raise UserError(RUNS_OUT)
        return total, list(ways.items())

    def _entries(self, ledger: Ledger) -> list[tuple[Entry, Any]]:
        """Each set of values that stand alike now, with its rows. The untouched have no entry."""
        if not self._in_ledger:
            return [((0, (), (), 0), self._rows[0])]
        entries = []
        touched: dict[int, int] = {}
        for entry in ledger:
            if entry[0] in self._rows:
                entries.append((entry, self._rows[entry[0]]))
                touched[entry[0]] = touched.get(entry[0], 0) + entry[3]
        for kind, rows in self._rows.items():
            if left := self._stock.kinds[kind].values - touched.get(kind, 0):
                entries.append(((kind, (), self._stock.unseen, left), rows))
        return entries

    def _enter(self, state: list[Any], entry: Entry, row: int, is_final: bool) -> None:
        kind, taken, seen, _ = entry
        now, full = list(seen), []
        for slot in self.columns:
            place, column = slot.place, slot.column or 0
            if slot.cap is not None and state[place] >= slot.cap:
                continue
            if slot.measure.kind in ("different", "unseen"):
                state[place] += not now[column]
                now[column] = 1
            else:
                now[column] += 1
                if slot.measure.kind == "most":
                    state[place] = max(state[place], now[column])
            if slot.cap is not None and state[place] >= slot.cap:
                full.append(column)
        if is_final:
            state[LEDGER] = ()
            return
        if self._change:
            changes = dict(taken)
            changes[row] = changes.get(row, 0) + self._change
            if not changes[row]:
                del changes[row]
            taken = tuple(sorted(changes.items()))
        after, entries = (kind, taken, tuple(now)), []
        joins = 1 if taken or any(now) else 0
        for other in state[LEDGER]:
            count = other[3] - (other is entry)
            if joins and other[:3] == after:
                count, joins = count + 1, 0
            if count:
                entries.append(other if count == other[3] else (*other[:3], count))
        if joins:
            insort(entries, (*after, 1))
        ledger = tuple(entries)
        state[LEDGER] = self._stock.without(ledger, (), full) if full else ledger

    def _label(self, label: str, entry: Entry, state: State) -> str:
        """Whether a result is new is only said while a column has kept track of every result."""
        kept = [
            slot
            for slot in self.columns
            if not slot.measure.latest and (slot.cap is None or state[slot.place] < slot.cap)
        ]
        kept = [slot for slot in kept if len(slot.things) == len(self._stock.slots.survey.drawn)]
        if not kept or self._stock.kinds[entry[0]].values == 1:
            return label
        seen = max(entry[2][slot.column or 0] for slot in kept)
        which = "a new one" if not seen else "a repeat" if seen == 1 else f"one seen {seen} times"
        return which if label == "any" else f"{label}: {which}"


def afresh(slots: Slots, thing: int) -> Live:
    """The places that a go with this thing starts again, as they are of the latest go only."""
    places = []
    for slot in slots.measures + slots.columns:
        if slot.measure.latest and covers(slot.measure, thing) and scope_of(slot.measure)[1]:
            places.append(slot.place)
    return frozenset(places)
