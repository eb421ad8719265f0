"""Best play as tables that a person can follow: one for each choice in the game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from typing import Any

from ...markup import listed
from ..measures import MATCHING, itself
from ..phrases import Phrases, phrase
from ..results import described, in_order, written
from ..solver import Work
from ..vocabulary import PATTERNS, part_at
from .best_play import Plan, Prospect
from .machine import AT, HAND, ROLLS, TURNS, Machine, Op, State
from .positions import Positions

MOST_ROWS = 600
UNCLEAR = "It depends on earlier results"


@dataclass(frozen=True)
class Advice:
    """Each row is what the player sees, and last what is best to do."""

    op: Op
    headings: list[str]
    rows: list[list[str]]
    #: If a single number decides it, what each option is worth at each of its values.
    curve: dict[Any, dict[int, Prospect]]


def advice(plan: Plan) -> Work[list[Advice]]:
    """In the order of the game's sentences."""
    machine, found = plan.positions.machine, []
    places = {path: place for place, (path, _) in enumerate(machine.model.parts)}
    choices = [(at, op) for at, op in enumerate(machine.ops) if op.kind in ("choose", "keep")]
    for at, op in sorted(choices, key=lambda each: places[each[1].path]):
        if states := [state for state in plan.positions.states if state[AT] == at]:
            found.append((yield from _advice(plan, op, states)))
    return found


def _advice(plan: Plan, op: Op, states: list[State]) -> Work[Advice]:
    machine = plan.positions.machine
    every = dict(_columns(plan.positions, op, plan.positions.live[states[0][AT]]))
    cells: dict[str, list[Any]] = {name: [] for name in every}
    prospects, moves = [], []
    for count, state in enumerate(states):
        for name, read in every.items():
            cells[name].append(read(state))
        prospects.append(own := plan.prospects(state))
        moves.append(_said(machine, op, [move for move, each in own.items() if each.is_best]))
        if not count % 200:
            yield 0.99
    columns = [name for name in every if len(set(cells[name])) > 1]

    def sights(names: list[str]) -> list[tuple[Any, ...]]:
        return list(zip(*[cells[name] for name in names], strict=True)) or [()] * len(states)

    for name in columns[:-1]:  # One that never changes what is best only makes the table longer.
        if _decide(sights(fewer := [each for each in columns if each != name]), moves):
            columns = fewer
        yield 0.99
    best: dict[tuple[Any, ...], str] = {}
    for seen, said in zip(shown := sights(columns), moves, strict=True):
        best[seen] = said if best.get(seen, said) == said else UNCLEAR
    order = sorted(best, key=lambda seen: [(isinstance(x, str), x) for x in seen])
    is_number = bool(columns) and not any(isinstance(seen[-1], str | bool) for seen in order)
    rows = []
    for _, group in groupby(order, lambda seen: (seen[:-1] if is_number else seen, best[seen])):
        first, *rest = group
        row = list(map(written, first))
        if rest:
            row[-1] += f" to {written(rest[-1][-1])}"
        rows.append([*row, best[first]])
    is_curve = is_number and len(columns) == 1 and op.kind == "choose" and _decide(shown, prospects)
    worths = dict(zip(shown, prospects, strict=True))
    curve = {seen[0]: worths[seen] for seen in order} if is_curve else {}
    return Advice(op, [*columns, "best"], rows, curve)


def _decide(sights: list[tuple[Any, ...]], outcomes: list[Any]) -> bool:
    """Whether the same sight always goes with the same outcome."""
    known: dict[Any, Any] = {}
    return all(known.setdefault(a, b) == b for a, b in zip(sights, outcomes, strict=True))


def _said(machine: Machine, op: Op, moves: list[Any]) -> str:
    if op.kind == "choose":
        return listed([op.step.options[move].label for move in moves], "or")
    kept = [_faces(machine, op, move) or "none" for move in reversed(moves)]
    others = f", or {len(kept) - 2} other ways" if len(kept) > 3 else ""
    return "keep " + " or ".join(kept[:2] if others else kept) + others


def _faces(machine: Machine, op: Op, places: tuple[int, ...]) -> str:
    return " ".join(written(machine.results[op.step.thing][place]) for place in places)


def _columns(
    positions: Positions, op: Op, live: frozenset[int]
) -> Iterator[tuple[str, Callable[[State], Any]]]:
    """All that may matter to a choice. What most often decides it comes last."""
    machine, model = positions.machine, positions.machine.model

    def at(place: int, read: Callable[[Any], Any] = itself) -> Callable[[State], Any]:
        return lambda state: read(state[place])

    if duel := machine.duel:
        yield "turns left, for both", at(TURNS, lambda turns: 2 * duel.target - turns)
    for number, place in enumerate(machine.rounds, start=1):
        yield "rounds left, with this one" + f" ({number})" * (number > 1), at(place)
    for thing, place in machine.held.items():
        if place in live:
            yield (
                f"left in {Phrases(model).things[thing]}",
                at(place, cache(partial(_left, positions, thing))),
            )
    for slot in machine.slots.values():
        if slot.place in live and slot.measure.kind in MATCHING and not slot.is_latest:
            yield "seen so far", at(slot.place, cache(partial(_seen, slot.measure.kind)))
    paths = {node: path for path, node in model.parts}
    for measure, slot in machine.slots.items():
        if slot.place in live:
            path = paths[measure][: -1 if measure.kind in PATTERNS else None]
            read = itself if slot.is_latest else slot.fold.read
            if measure.kind in PATTERNS:  # Its sentence may say that it doesn't show.
                read = partial(_is_as_said, read, part_at(model, path).holds)
            yield phrase(model, path), at(slot.place, read)
    for name, place in machine.names.items():
        yield name, at(place)
    if op.kind == "keep":
        yield "tries left", at(ROLLS, lambda rolls: op.step.again + 1 - rolls)
        yield "you have", at(HAND, lambda hand: _faces(machine, op, hand))


def _seen(kind: str, kept: frozenset[Any]) -> str:
    counts = dict(kept) if kind in ("most", "groups") else dict.fromkeys(kept, 1)
    return ", ".join(written(x) for x in in_order(counts) for _ in range(counts[x])) or "none"


def _left(positions: Positions, thing: int, left: tuple[int, ...]) -> str:
    """How many are left of each kind of result that the game tells apart."""
    results, standing = positions.machine.results[thing], positions.standing[thing]
    kinds = (
        [x for x, own in zip(results, standing, strict=True) if own == n] for n in range(len(left))
    )
    return ", ".join(
        f"{described(kind, results)}: {n}"
        for kind, n in zip(kinds, left, strict=True)
        if kind and n
    )


def _is_as_said(read: Callable[[Any], bool], holds: bool, kept: Any) -> bool:
    return read(kept) == holds
