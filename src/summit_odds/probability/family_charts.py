"""The charts of distributions whose outcomes never end."""

from fractions import Fraction
from math import ceil, log10
from typing import Any

from markupsafe import Markup

from .chart import (
    MOST_BARS,
    Bar,
    bar_picture,
    picture,
    round_step,
    rounded,
    table_of,
    titled,
    with_table,
)
from .writing import describe, percent

#: The chance that may be left out at each end.
UNSEEN = Fraction(1, 2000)
#: A curve is drawn this many standard deviations each way, with this many points in each.
REACH, POINTS = 4, 20


def counts_chart(counts: Any) -> Markup:
    """A bar for each likely outcome of a `families.Counts`."""
    low, high = counts.quantile(UNSEEN), counts.quantile(1 - UNSEEN)
    low = counts.least if low < high / 4 else low
    width = (high - low) // MOST_BARS + 1
    bars, said = {}, {}
    for slot, first in enumerate(range(low, high + 1, width)):
        last = first + width - 1
        chance = counts.at_least(first) - counts.at_least(last + 1)
        bars[slot], said[slot] = (Bar(first, last), Fraction(chance)), _said(chance)
    notes = [f"Mean {rounded(counts.mean())}, standard deviation {rounded(counts.sd())}."]
    if rest := counts.cdf(low - 1) + counts.at_least(last + 1):
        notes.append(
            f"There is no largest outcome. Those outside {Bar(low, last)} are left out, "
            f"and their chance in all is {percent(rest)}."
        )
    if width > 1:
        notes.append(f"Each bar gathers the outcomes in a range {width:,} wide.")
    middle = counts.quantile(0.5)
    rows = [(str(bar), said[slot]) for slot, (bar, _) in bars.items()]
    body = with_table(
        " ".join(notes), bar_picture(bars, said, 1, width, "Chance"), table_of(rows, "Chance")
    )
    return titled(f"The chance of {middle:,} or less is {percent(counts.cdf(middle))}", body)


def curve_chart(curve: Any) -> Markup:
    """The bell of a `families.Normal`, with its middle shaded."""
    mean, sd = curve.mean(), curve.sd()
    places, slots = max(0, 2 - int(log10(sd) // 1)), 2 * REACH * POINTS

    def at(z: float) -> str:
        figure = f"{round(mean + z * sd, places) + 0:,.{places}f}"
        return (figure.rstrip("0").rstrip(".") if places else figure).replace("-", "−")

    peak = Fraction(curve.density(mean))
    step = round_step(peak / 4)

    def area(reach: int, opacity: float) -> Markup:
        slot, ends = REACH * POINTS, range(-reach * POINTS, reach * POINTS + 1)
        heights = {slot + n: curve.density(mean + sd * n / POINTS) / step for n in ends}
        points = " ".join(f"{x},-{height:.3f}" for x, height in heights.items())
        shape = Markup('<polygon points="{},0 {} {},0" opacity="{}"/>')
        return shape.format(min(heights), points, max(heights), opacity)

    drawing = picture(
        "A bell curve, shaded within one standard deviation of its mean. Its table follows.",
        "Density",
        [f"{float(line * step):g}" for line in range(ceil(peak / step) + 1)],
        {Fraction(z + REACH, 2 * REACH): at(z) for z in (-3, -1, 1, 3)},
        slots,
        area(REACH, 0.35) + area(1, 1),
    )
    rows = [(at(z), percent(curve.cdf(mean + z * sd))) for z in range(-3, 4)]
    notes = f"Mean {at(0)}, standard deviation {rounded(sd)}. A chance is an area under the curve."
    middle = percent(curve.cdf(mean + sd) - curve.cdf(mean - sd))
    body = with_table(notes, drawing, table_of(rows, "Chance of that or less"))
    return titled(f"The chance of an outcome from {at(-1)} to {at(1)} is {middle}", body)


def _said(chance: Fraction | float) -> str:
    return f"≈ {percent(chance)}" if isinstance(chance, float) else describe(chance)
