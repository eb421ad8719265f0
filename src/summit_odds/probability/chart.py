"""A distribution as a notebook shows it: plain HTML and SVG, in the colours of the page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice
from math import ceil, floor, log10
from typing import Any

from markupsafe import Markup

from .exact import Exact, spacing
from .writing import LONGEST_DENOMINATOR, describe_ways, percent

#: Each outcome's weight.
Ways = Mapping[Any, int]


MOST_ROWS = 40
MOST_BARS = 200
LONGEST_LABEL = 60
#: In a long distribution, the ends that are this many times lower than the peak are left out.
UNSEEN = 1000
BLUE = "var(--so-blue,var(--jp-brand-color1,#1976d2))"
#: Pixels from the top of the picture to the highest gridline, and to the axis.
TOP, AXIS = 26, 186


@dataclass(frozen=True)
class Words:
    """What a chart calls its figures."""

    measure: str
    equally: str
    most: str
    only: str


CHANCES = Words("Chance", "equally likely", "likeliest", "{} is certain")
SHARES = Words("Share", "equally common", "most common", "The only outcome is {}")


@dataclass
class Bar:
    """The outcomes from `low` to `high`, which are usually one and the same."""

    low: Exact
    high: Exact
    ways: int = 0

    def __str__(self) -> str:
        low, high = _written(self.low), _written(self.high)
        return low if self.low == self.high else f"{low} to {high}"


def chart(
    distribution: Ways,
    numbers: Mapping[Exact, int],
    moments: Callable[[], tuple[Any, Any]],
    is_tally: bool,
) -> Markup:
    """Columns on a number line if the outcomes suit one, and otherwise a row for each.

    `numbers` has the outcomes as numbers, if they are, and `moments` gives their mean and spread.
    """
    words = SHARES if is_tally else CHANCES
    body = (
        _columns(numbers, *moments(), words)
        if _suits_a_line(distribution, numbers)
        else _rows(distribution, words)
    )
    return titled(_finding(distribution, words), body)


def titled(finding: str, body: Markup) -> Markup:
    """A chart under its finding."""
    # The classes keep MathJax from reading "$1 or $2" as maths.
    return Markup(
        '<div class="tex2jax_ignore mathjax_ignore" style="max-width:640px;overflow-wrap:anywhere">'
        "<div><b>{}</b></div>{}</div>"
    ).format(finding, body)


def _suits_a_line(distribution: Ways, numbers: Mapping[Exact, int]) -> bool:
    if len(distribution) == 1 or isinstance(next(iter(distribution)), bool) or not numbers:
        return False
    low, high = min(numbers), max(numbers)
    is_scattered = len(numbers) <= MOST_ROWS and high - low >= MOST_BARS * spacing(numbers)
    is_readable = max(-low, high) < 10**15 and high - low > 1e-9
    return is_readable and not is_scattered


def _finding(distribution: Ways, words: Words) -> str:
    most = max(distribution.values())
    likeliest = [outcome for outcome, ways in distribution.items() if ways == most]
    chance = percent(Fraction(most, sum(distribution.values())))
    if len(distribution) == 1:
        return words.only.format(_written(likeliest[0]))
    if len(likeliest) == len(distribution):
        every = "Both" if len(likeliest) == 2 else f"All {len(likeliest):,}"
        return f"{every} outcomes are {words.equally}, at {chance} each"
    if len(likeliest) == 1:
        return f"The {words.most} outcome is {_written(likeliest[0])}, at {chance}"
    if len(likeliest) == 2:
        return f"{' and '.join(map(_written, likeliest))} are the {words.most}, at {chance} each"
    return f"{len(likeliest):,} outcomes are the {words.most}, at {chance} each"


def _rows(distribution: Ways, words: Words) -> Markup:
    shown = [(_written(outcome), ways) for outcome, ways in islice(distribution.items(), MOST_ROWS)]
    rest = f"These are the first {MOST_ROWS} of {len(distribution):,} outcomes."
    table = _table(shown, sum(distribution.values()), words, has_bars=True)
    return table + _small(rest) if len(distribution) > MOST_ROWS else table


def _columns(numbers: Mapping[Exact, int], mean: Any, sd: Any, words: Words) -> Markup:
    notes = [f"Mean {rounded(mean)}, standard deviation {rounded(sd)}."]
    shown, total = _without_tails(numbers), sum(numbers.values())
    low, high, stride = min(shown), max(shown), spacing(numbers)
    if len(shown) < len(numbers):
        rest = percent(1 - Fraction(sum(shown.values()), total))
        notes.append(
            f"Outcomes run from {Bar(min(numbers), max(numbers))}. Those outside "
            f"{Bar(low, high)} are left out, and their {words.measure.lower()} in all is {rest}."
        )
    width = stride * ((high - low) // stride // MOST_BARS + 1)
    if width > stride:
        notes.append(f"Each bar gathers the outcomes in a range {rounded(width)} wide.")
    bars: dict[int, Bar] = {}
    for outcome in sorted(shown):
        bar = bars.setdefault((outcome - low) // width, Bar(outcome, outcome))
        bar.high, bar.ways = outcome, bar.ways + shown[outcome]

    chances = {slot: (bar, Fraction(bar.ways, total)) for slot, bar in bars.items()}
    said = {slot: describe_ways(bar.ways, total) for slot, bar in bars.items()}
    rows = [(str(bar), bar.ways) for bar in bars.values()]
    picture = bar_picture(chances, said, stride, width, words.measure)
    return with_table(" ".join(notes), picture, _table(rows, total, words))


def with_table(notes: str, picture: Markup, table: Markup) -> Markup:
    """A picture under its notes, with its table a click away."""
    return Markup(
        '{}{}<details><summary style="cursor:pointer">Table of the data</summary>{}</details>'
    ).format(_small(notes), picture, table)


def _without_tails(numbers: Mapping[Exact, int]) -> Mapping[Exact, int]:
    peak = max(numbers.values())
    seen = [outcome for outcome, ways in numbers.items() if ways * UNSEEN >= peak]
    if len(numbers) <= MOST_ROWS or len(seen) == 1:
        return numbers
    low, high = min(seen), max(seen)
    return {outcome: ways for outcome, ways in numbers.items() if low <= outcome <= high}


def _ticks(low: Exact, high: Exact, stride: Exact) -> list[Exact]:
    """Every outcome if a phone has room for them, or else round numbers."""
    room = max(2, 40 // (1 + max(len(_written(end)) for end in (low, high, low + stride))))
    if high - low < room * stride:
        return [low + place * stride for place in range((high - low) // stride + 1)]
    step = round_step(Fraction(high - low, min(room, 8)))
    return [step * place for place in range(ceil(low / step), floor(high / step) + 1)]


def round_step(least: Fraction) -> Fraction:
    """The first of ..., 1, 2, 5, 10, 20, ... that is at least this."""
    powers = (Fraction(10) ** power for power in count(floor(log10(least))))
    return next(step for power in powers for step in (power, 2 * power, 5 * power) if step >= least)


def bar_picture(
    bars: Mapping[int, tuple[Bar, Fraction]],
    said: Mapping[int, str],
    stride: Exact,
    width: Exact,
    measure: str,
) -> Markup:
    """Bars with their chances, by their slots on a number line. `said` has what hovering gives."""
    peak = max(chance for _, chance in bars.values())
    step, slots = round_step(peak / 4), max(bars) + 1
    low, high = bars[0][0].low, bars[slots - 1][0].high
    # The first bar's left edge, and the length of the number line.
    start, length = low - Fraction(stride, 2), slots * width
    columns = (
        Markup('<path d="M{}.1 0h.8v-{:.3f}h-.8z"><title>{}: {}</title></path>').format(
            slot, float(chance / step), str(bar), said[slot]
        )
        for slot, (bar, chance) in bars.items()
    )
    return picture(
        "A bar chart of the outcomes. Its table follows.",
        measure,
        [f"{rounded(100 * line * step)}%" for line in range(ceil(peak / step) + 1)],
        {(tick - start) / length: _written(tick) for tick in _ticks(low, high, stride)},
        slots,
        Markup().join(columns),
    )


def picture(
    label: str,
    measure: str,
    heights: list[str],
    ticks: Mapping[Fraction, str],
    slots: int,
    shapes: Markup,
) -> Markup:
    """Axes around some shapes, which are `slots` wide and rise by 1 to each of the `heights`.

    Widths are percentages, so that the words keep their size on a phone.
    """
    lines = len(heights) - 1
    grid = (
        Markup(
            '<line x1="46" x2="100%" y1="{0:.0f}" y2="{0:.0f}" stroke="currentColor" opacity=".2"/>'
            '<text x="40" y="{0:.0f}" dy="4" text-anchor="end">{1}</text>'
        ).format(AXIS - (AXIS - TOP) * line / lines, height)
        for line, height in enumerate(heights)
    )
    labels = (
        Markup('<text x="{:.2%}" y="{}">{}</text>').format(float(place), AXIS + 17, text)
        for place, text in ticks.items()
    )
    return Markup(
        '<svg role="img" aria-label="{label}"'
        ' width="100%" height="228" fill="currentColor" font-size="12"'
        ' style="display:block;height:228px">'
        '<text y="14">{measure}</text>{grid}'
        '<text x="56%" y="223" text-anchor="middle">Outcome</text>'
        '<svg x="15%" width="82%" text-anchor="middle" style="overflow:visible">{labels}</svg>'
        '<svg x="15%" width="82%" y="{top}" height="{height}" viewBox="0 -{lines} {slots} {lines}"'
        ' preserveAspectRatio="none" style="fill:{blue}">{shapes}</svg></svg>'
    ).format(
        label=label,
        measure=measure,
        grid=Markup().join(grid),
        labels=Markup().join(labels),
        shapes=shapes,
        top=TOP,
        height=AXIS - TOP,
        lines=lines,
        slots=slots,
        blue=BLUE,
    )


def _table(rows: list[tuple[str, int]], total: int, words: Words, has_bars: bool = False) -> Markup:
    peak = max(ways for _, ways in rows)
    bar = Markup(
        '<div style="height:8px;margin-top:5px;border-radius:4px;width:{:.1%};background:{}"></div>'
    )
    said = [
        (label, describe_ways(ways, total) + (bar.format(ways / peak, BLUE) if has_bars else ""))
        for label, ways in rows
    ]
    table = table_of(said, words.measure, 560 if has_bars else 300)
    if total > LONGEST_DENOMINATOR:
        table += _small("Fractions too long to print are rounded. Use .chance() for an exact one.")
    return table


def table_of(rows: list[tuple[str, str]], measure: str, height: int = 300) -> Markup:
    """Outcomes beside their figures, in a box that scrolls."""
    row = Markup('<tr><td>{}</td><td style="text-align:left">{}</td></tr>')
    return Markup(
        '<div tabindex="0" role="group" aria-label="The outcomes" '
        'style="max-height:{}px;overflow:auto"><table style="width:100%;margin:0">'
        '<tr><th style="width:30%">Outcome</th><th style="text-align:left">{}</th></tr>'
        "{}</table></div>"
    ).format(height, measure, Markup().join(row.format(*each) for each in rows))


def _small(words: str) -> Markup:
    return Markup('<div style="font-size:.875em">{}</div>').format(words)


def rounded(number: Exact | float) -> str:
    """A figure to two decimal places, or to three digits if it is small."""
    if -1 < number < 1:
        return f"{float(number):.3g}"
    return f"{float(number):,.2f}".rstrip("0").rstrip(".")


def _written(outcome: object) -> str:
    if isinstance(outcome, Fraction) and -(10**9) < outcome < 10**9:
        if 10**6 % outcome.denominator == 0:
            return f"{float(outcome):.15g}"
        if outcome.denominator > 10**4:
            return f"≈ {float(outcome):.6g}"
    text = str(outcome)
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 1]}…"
