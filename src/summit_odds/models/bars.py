"""Outcomes gathered into few enough bars to draw, with none left out."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import floor, log10
from typing import Any, NamedTuple

from .results import in_order, written

MOST_BARS = 40


class Bar(NamedTuple):
    """The trials that gave some outcomes, and their exact chance if that is known."""

    label: str
    count: int  # type: ignore[assignment]
    chance: Fraction


def gathered(
    counts: Mapping[Any, int],
    weights: Mapping[Any, int],
    or_more: int | None = None,
    is_chance: bool = False,
) -> list[Bar]:
    """`or_more` is the outcome in `weights` that stands for all above it too."""
    every = {*counts, *weights, *([True, False] * is_chance)}
    if not is_chance and len(weights) > MOST_BARS and not any(isinstance(x, str) for x in every):
        low, high = _bulk(weights)
    else:
        low, high = None, None
    high = or_more if high is None else high
    inner = [x for x in every if (low is None or x > low) and (high is None or x < high)]
    group, labels = _grouping(inner, weights or counts)

    def place(outcome: Any) -> int:
        if low is not None and outcome <= low:
            return -1
        return len(labels) if high is not None and outcome >= high else group(outcome)

    seen, ways, total = Counter[int](), Counter[int](), sum(weights.values()) or 1
    for tally, source in ((seen, counts), (ways, weights)):
        for outcome, count in source.items():
            tally[place(outcome)] += count
    named = [(-1, f"{written(low)} or less")] * (low is not None) + list(enumerate(labels))
    named += [(len(labels), f"{written(high)} or more")] * (high is not None)
    return [Bar(label, seen[at], Fraction(ways[at], total)) for at, label in named]


def _bulk(weights: Mapping[Any, int]) -> tuple[Any, Any]:
    """The outcomes at which the thin tails begin, where they hold more than one outcome."""
    ordered, thin = sorted(weights), sum(weights.values()) // 2000

    def edge(values: list[Any]) -> Any:
        so_far = 0
        for place, value in enumerate(values):
            if (so_far := so_far + weights[value]) > thin:
                return values[place - 1] if place > 1 else None
        return None

    return edge(ordered), edge(ordered[::-1])


def _grouping(
    outcomes: list[Any], sizes: Mapping[Any, int]
) -> tuple[Callable[[Any], int], list[str]]:
    is_worded = any(isinstance(each, str | bool) for each in outcomes)
    is_whole = not is_worded and all(each == int(each) for each in outcomes)
    if is_whole and outcomes and max(outcomes) - min(outcomes) < MOST_BARS:
        outcomes = list(range(int(min(outcomes)), int(max(outcomes)) + 1))  # Gaps show as gaps.
    is_rough = any(isinstance(each, float) for each in outcomes) and len(outcomes) > 1
    if is_worded or (len(outcomes) <= MOST_BARS and not is_rough):
        common = sorted(in_order(outcomes), key=lambda each: -sizes.get(each, 0))[:MOST_BARS]
        places = {outcome: place for place, outcome in enumerate(in_order(common))}
        labels = [*map(written, places), *["any other"] * (len(outcomes) > MOST_BARS)]
        return lambda outcome: places.get(outcome, MOST_BARS), labels
    rough = (max(outcomes) - min(outcomes)) / (20 if is_rough else MOST_BARS - 2)
    power = Fraction(10) ** floor(log10(rough))
    width: Any = next(step * power for step in (1, 2, 5, 10) if step * power >= rough)
    width = float(width) if is_rough else width
    first, last = min(outcomes) // width, max(outcomes) // width

    def label(place: int) -> str:
        start, end = place * width, (place + 1) * width
        if is_whole:
            return f"{max(start, min(outcomes))}–{min(end - 1, max(outcomes))}"
        return f"{float(start):.12g}–{float(end):.12g}"

    return (
        lambda outcome: int(outcome // width - first),
        [label(place) for place in range(int(first), int(last) + 1)],
    )
