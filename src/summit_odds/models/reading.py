"""Values and events as functions of a state, for the solver and the simulation alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .measures import ORDERS, SIGNS, test_of
from .vocabulary import Compare, Event, Fixed, Joined, Measure, Named, Plain, Shows, Value, Worked

Reader = Callable[[Any], Any]
#: The relation and the fixed values that something is compared with, if that is its only use.
Use = tuple[str, tuple[Plain, ...]] | None
#: How to read a measure or a name, which depends on how the state is kept.
Leaves = Callable[[Measure | Named, Use], Reader]


def reader(node: Value | Event, leaves: Leaves, use: Use = None) -> Reader:
    """A function from a state to this value, or to whether this event holds."""
    match node:
        case Compare():
            return _comparing(node, leaves)
        case Measure() | Named():
            return leaves(node, use)
        case Fixed(value):
            return lambda _: value
        case Worked(left, sign, right):
            first, work, second = reader(left, leaves), SIGNS[sign], reader(right, leaves)
            return lambda state: work(first(state), second(state))
        case Shows(pattern, holds):
            shown = leaves(pattern, None)
            return shown if holds else lambda state: not shown(state)
        case Joined(how, events):
            parts = [reader(event, leaves) for event in events]
            settles, then = how in ("any", "none"), how in ("any", "not all")

            def joined(state: Any) -> bool:
                for part in parts:
                    if part(state) == settles:
                        return then
                return not then

            return joined


def _comparing(event: Compare, leaves: Leaves) -> Reader:
    fixed = tuple([each.value for each in event.right if isinstance(each, Fixed)])
    if len(fixed) == len(event.right):
        left = reader(event.left, leaves, (event.relation, fixed))
        test = test_of(event.relation, fixed)
        return lambda state: test(left(state))
    left = reader(event.left, leaves)
    others = [reader(each, leaves) for each in event.right if not isinstance(each, Fixed)]
    if event.relation in ORDERS:
        order, [right] = ORDERS[event.relation], others
        return lambda state: order(left(state), right(state))
    wanted = event.relation == "is"

    def is_among(state: Any) -> bool:
        value = left(state)
        for other in others:
            if value == other(state):
                return wanted
        return (value in fixed) == wanted

    return is_among
