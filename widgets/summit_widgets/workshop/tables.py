"""The Table view: the sample space, a two-way table or a Venn diagram."""

from fractions import Fraction
from math import gcd
from operator import itemgetter
from typing import Any

from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.models import Model
from summit_odds.models.answering import IMPOSSIBLE, jointly
from summit_odds.models.goes import MORE
from summit_odds.models.phrases import phrase
from summit_odds.models.results import written
from summit_odds.models.solver import Work
from summit_odds.models.vocabulary import Joined, Path, part_at
from summit_odds.models.wording import short
from summit_odds.probability import Distribution, describe

from ..base.markup import html, joined, note
from ..teaching.diagrams import two_way_table, venn
from .paths import Ending, Paths, added_up, is_lit, verdict
from .tree import can_turn

#: A thing with this many results or fewer has each of them listed.
LISTED = 20
MOST_PATHS = 400
MOST_ROWS = 216
#: Counts of ways that would be larger than this are scaled down to it.
MOST_WAYS = 100_000


def sample_space(model: Model, found: list[Paths]) -> Markup:
    """A grid for two results, or else a list."""
    endings = found[-1]
    is_cut = len(endings) > MOST_ROWS or any(MORE in path for path in endings)
    if can_turn(found) and all(len({path[n] for path in endings}) <= LISTED for n in (0, 1)):
        table, is_cut = _grid(model, endings), False
    else:
        table = _list(model, endings)
    cut = note("The whole table is too large, so this is how it starts.", "warn") if is_cut else ""
    return html(
        '{}{}<div class="so-scroll" tabindex="0" role="group" aria-label="Sample space">{}</div>',
        cut,
        added_up(model, endings),
        table,
    )


def _look(model: Model, ending: Ending) -> str:
    return "lit" if is_lit(model, ending) else "" if ending.counted else "out"


def _grid(model: Model, endings: Paths) -> Markup:
    rows, columns = (list(dict.fromkeys(path[n] for path in endings)) for n in (0, 1))
    columns.sort(key=lambda label: rows.index(label) if label in rows else len(rows))
    is_even = len({ending.chance for ending in endings.values()}) == 1

    def cell(ending: Ending | None) -> Markup:
        if ending is None:
            return Markup('<td class="none">–</td>')
        said: Any = verdict(model, ending)
        if len(ending.shows) == 1:
            mark = " ✓" * is_lit(model, ending)
            said = html("{}{}", written(*ending.shows), mark)
        size = "" if is_even else short(ending.chance)
        return html('<td class="{}">{}<small>{}</small></td>', _look(model, ending), said, size)

    body = joined(
        html(
            '<tr><th scope="row">{}</th>{}</tr>',
            row,
            joined(cell(endings.get((row, c))) for c in columns),
        )
        for row in rows
    )
    each = f" Each has a chance of {short(next(iter(endings.values())).chance)}." * is_even
    return html(
        '<table class="ws-grid"><caption>The first result is down the side, and the second along '
        "the top.{}{}</caption><tr><td></td>{}</tr>{}</table>",
        each,
        " Those struck out are not counted." * bool(model.question.given),
        joined(html('<th scope="col">{}</th>', column) for column in columns),
        body,
    )


def _list(model: Model, endings: Paths) -> Markup:
    rows = [(", ".join(each or "…" for each in path) or "none", e) for path, e in endings.items()]
    if rest := [ending for _, ending in rows[MOST_ROWS:]]:
        rows[MOST_ROWS:] = [(f"{len(rest):,} others", sum(rest, Ending()))]
    body = joined(
        html(
            '<tr class="{}"><td>{}</td><td>{}</td><td>{}</td></tr>',
            _look(model, ending),
            label,
            short(ending.chance),
            verdict(model, ending),
        )
        for label, ending in rows
    )
    head = joined(html('<th scope="col">{}</th>', n) for n in ("Results", "Chance", "Outcome"))
    return html('<table class="so-data ws-list"><tr>{}</tr>{}</table>', head, body)


def events_of(model: Model) -> list[Path]:
    """The two or three events that a Venn diagram could show, or none."""
    question, about = model.question, ("question", "about")
    if question.asks != "chance":
        return []
    given: list[Path] = [("question", "given")] * bool(question.given)
    size = len(question.about.events) if isinstance(question.about, Joined) else 0
    if 0 < size <= 3 - len(given):
        return [*((*about, "events", place) for place in range(size)), *given]
    return [about, *given] if given else []


def overlaps(model: Model) -> Work[dict[tuple[bool, ...], int]]:
    """The ways for the event asked about, and then each of `events_of`, to hold or not."""
    events = [model.question.about, *(part_at(model, path) for path in events_of(model))]
    ways = {key[1:]: weight for key, weight in (yield from jointly(model, events)).items()}
    if model.question.given and not any(key[-1] for key in ways):
        raise UserError(IMPOSSIBLE)
    return ways


def overlap_view(model: Model, ways: dict[tuple[bool, ...], int], is_venn: bool) -> Markup:
    """The events' counts, with a key, and how they make the answer."""
    paths, total = events_of(model), sum(ways.values())
    if total > MOST_WAYS:
        common = gcd(*ways.values())
        ways, total = {key: count // common for key, count in ways.items()}, total // common
    counted = {key: n for key, n in ways.items() if key[-1] or not model.question.given}
    yes, out_of = sum(n for key, n in counted.items() if key[0]), sum(counted.values())
    answer = describe(Fraction(yes, out_of))
    sums = f"Yes is lit. It is {yes:,} of the {out_of:,} that are counted: {answer}."
    caption = f"Out of {total:,}"
    if total > MOST_WAYS:
        sums = f"Before rounding, the answer is {answer}."
        ways, caption = _scaled(ways), f"Out of {MOST_WAYS:,}, rounded"
    tests = {letter: itemgetter(place) for place, letter in enumerate("ABC"[: len(paths)], start=1)}
    outcomes, (first, *_, last) = Distribution(ways), tests.items()
    lit = " ".join(f"lit-{''.join('01'[x] for x in key[1:])}" for key in counted if key[0])
    if is_venn:
        drawing = venn(outcomes, tests, caption)
    elif len(paths) == 2:
        drawing = two_way_table(outcomes, dict([first]), dict([last]), caption)
    else:
        rows = {
            f"{'A' if a else 'Not A'}, {'B' if b else 'not B'}": lambda key, own=(a, b): (
                key[1:3] == own
            )
            for a in (True, False)
            for b in (True, False)
        }
        drawing = two_way_table(outcomes, rows, dict([last]), caption)
    key = joined(
        html("<li><b>{}</b> {}</li>", n, phrase(model, p))
        for n, p in zip(tests, paths, strict=True)
    )
    return html(
        '{}<ul class="ws-key">{}</ul><div class="{}">{}</div>', note(sums), key, lit, drawing
    )


def _scaled(ways: dict[Any, int]) -> dict[Any, int]:
    """Rounded so that they still add up: those that lose most get what is left over."""
    total = sum(ways.values())
    scaled = {key: count * MOST_WAYS // total for key, count in ways.items()}
    by_loss = sorted(ways, key=lambda key: -(ways[key] * MOST_WAYS % total))
    for key in by_loss[: MOST_WAYS - sum(scaled.values())]:
        scaled[key] += 1
    return scaled
