"""Many trials at once with NumPy, for a model that is one long go, such as 100 tosses."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from operator import itemgetter
from random import Random
from typing import Any

from .measures import group_sizes, needed, test_of
from .reading import reader
from .results import aspect
from .sense import Survey, covers
from .vocabulary import Draw, Measure, Shuffle

#: The results in a go, from which this is quicker than a trial at a time.
LONG = 4
#: Results in one batch.
BATCH = 400_000
_SUMMED = ("total", "highest", "lowest", "kth", "gap", "placed", "pair")


def in_bulk(survey: Survey) -> Callable[[Random, int], list[Any]] | None:
    """A function that gives that many outcomes or fewer, if the model suits."""
    match survey.model.steps:
        case [Draw(count, "back" | "out" as then, thing, ())]:
            is_replaced = then == "back"
        case [Shuffle(thing)]:
            count, is_replaced = sum(survey.contents[thing].values()), False
        case _:
            return None
    held, measures = survey.contents[thing], list(survey.reach)
    size = sum(held.values())
    if count < LONG or not 0 < size < 2**62 or not (is_replaced or count <= size <= 12 * count):
        return None
    for measure in measures:
        is_whole = all(type(each) is int for each in survey.possible(measure))
        is_slow = measure.kind in ("product", "average") or (measure.kind == "pair" and count > 20)
        if is_slow or (measure.kind in _SUMMED and not is_whole) or not covers(measure, thing):
            return None
    question = survey.model.question
    places = {measure: place for place, measure in enumerate(measures)}
    about = reader(question.about, _by_place(places))
    given = reader(question.given, _by_place(places)) if question.given else lambda _: True

    def batch(rng: Random, times: int) -> list[Any]:
        import numpy as np

        luck = np.random.default_rng(rng.getrandbits(128))
        times = min(times, max(1, BATCH // (count if is_replaced else size)))
        weights, every = list(held.values()), np.arange(len(held), dtype=np.int16)
        if not is_replaced:
            drawn = luck.permuted(np.tile(every.repeat(weights), (times, 1)), axis=1)[:, :count]
        elif size <= 10_000:
            drawn = every.repeat(weights)[luck.integers(size, size=(times, count))]
        else:
            drawn = np.cumsum(weights).searchsorted(
                luck.integers(size, size=(times, count)), "right"
            )
        columns = [_measured(np, survey, each, list(held), drawn) for each in measures]
        rows = list(zip(*columns, strict=True)) if columns else [()] * times
        outcomes = {row: about(row) if given(row) else None for row in Counter(rows)}
        return list(map(outcomes.__getitem__, rows))

    return batch


def _by_place(places: dict[Any, int]) -> Any:
    return lambda node, _: itemgetter(places[node])


def _measured(np: Any, survey: Survey, measure: Measure, results: list[Any], drawn: Any) -> Any:
    """A measure of each row of `drawn`, which holds places in `results`."""
    seen, values = [aspect(result, measure.by) for result in results], measure.values
    (times, count), kind = drawn.shape, measure.kind

    def where(test: Callable[[Any], Any]) -> Any:
        return np.array(list(map(test, seen))).take(drawn)

    if kind in ("size", "steps"):
        return [count if kind == "size" else 1] * times
    if kind in ("first", "nth", "last"):
        return list(
            map(seen.__getitem__, drawn[:, needed(measure) - 1 - (kind == "last")].tolist())
        )
    if kind == "count":
        return where(test_of(measure.relation, values)).sum(1).tolist()
    if kind in ("ends", "contains"):
        starts = max(0, count - len(values) + 1)
        found = np.ones((times, starts), bool)
        for place, value in enumerate(values):
            found &= where(test_of("is", [value]))[:, place : place + starts]
        return (found[:, -1:] if kind == "ends" else found).any(1).tolist()
    if kind in _SUMMED:
        return _of_numbers(np, measure, where(int)).tolist()
    if kind == "run" and values:
        return _runs(np, where(test_of("is", values))).max(0).tolist()
    codes = {value: np.int16(code) for code, value in enumerate(seen)}
    rows = where(codes.get) if kind == "run" else np.sort(where(codes.get), axis=1)
    repeats = rows[:, 1:] == rows[:, :-1]
    if kind in ("different", "unseen"):
        different = count - repeats.sum(1)
        return (different if kind == "different" else survey.kinds(measure) - different).tolist()
    runs = _runs(np, repeats)
    if kind != "groups":
        return (runs.max(0) + 1).tolist()
    # A group of n has a run that passes through each length up to n - 1.
    wanted, fits = group_sizes(values), np.ones(times, bool)
    for length in range(1, max([1, *wanted]) + 1):
        fits &= (runs == length).sum(0) == sum(size > length for size in wanted)
    return fits.tolist()


def _of_numbers(np: Any, measure: Measure, rows: Any) -> Any:
    match measure.kind:
        case "total":
            return rows.sum(1)
        case "highest":
            return rows.max(1)
        case "lowest":
            return rows.min(1)
        case "gap":
            return np.ptp(rows, axis=1)
        case "kth":
            return np.sort(rows, axis=1)[:, -measure.k]
        case "placed":
            return (rows == np.arange(1, rows.shape[1] + 1)).sum(1)
    totals = [total for total in measure.values if type(total) is int]
    return np.any([np.isin(a + b, totals) for a, b in combinations(rows.T, 2)], axis=0)


def _runs(np: Any, hits: Any) -> Any:
    """By place and then by row, how many hits in a row end there."""
    runs = np.ascontiguousarray(hits.T, dtype=np.int16)
    for place in range(1, len(runs)):
        runs[place] *= runs[place - 1] + 1
    return runs
