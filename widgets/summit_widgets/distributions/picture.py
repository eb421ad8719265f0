"""The explorer's chart and its table. Places are percentages, so words keep their size."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, floor, inf, nextafter

from markupsafe import Markup

from summit_odds.probability import describe
from summit_odds.probability.chart import round_step

from ..base.markup import data_table, html, joined
from .families import Member, Slider
from .shading import Shading
from .writing import Number, decimal, figure

F = Fraction
#: With more outcomes than this along the axis, bars touch and are drawn as one shape.
MOST_BARS = 120
POINTS, MOST_ROWS = 100, 60
#: The shapes are drawn in a square of this size, which is then stretched.
SIZE = 1000


@dataclass(frozen=True)
class Frame:
    """The axes: the outcomes that the limits' sliders reach, and the height."""

    reach: Slider
    #: The room beyond the sliders' ends, which is half a bar.
    margin: Fraction
    top: float
    gridline: Fraction

    @classmethod
    def around(cls, member: Member, over: Member | None) -> "Frame":
        """Axes that hold still while a slider moves, for as long as the shapes fit them."""
        shown = [member, *filter(None, [over])]
        seen = [end for each in (*shown, member.at_home) for end in each.seen]
        step = round_step((max(seen) - min(seen)) / 250) if member.is_curve else F(1)
        unit = 5 * step if member.is_curve else step
        reach = Slider(floor(min(seen) / unit) * unit, ceil(max(seen) / unit) * unit, step)
        peak = max(each.peak for each in shown)
        top = max(peak * 1.04, min(member.at_home.peak * 1.15, peak * 2.5))
        return cls(
            reach, F(not all(each.is_curve for each in shown), 2), top, round_step(F(top) / 5)
        )

    @cached_property
    def edges(self) -> tuple[float, float]:
        """The outcomes at the picture's two sides."""
        return float(self.reach.low - self.margin), float(self.reach.high + self.margin)

    @property
    def has_bars(self) -> bool:
        """Whether each count has room for a bar of its own."""
        return self.reach.high - self.reach.low < MOST_BARS

    def across(self, x: Number) -> float:
        """How far along the axis an outcome is, from 0 to 1."""
        left, right = self.edges
        return (float(x) - left) / (right - left)

    def point(self, x: Number, height: float) -> str:
        """A place in the square."""
        return f"{SIZE * self.across(x):.1f} {SIZE * (1 - height / self.top):.1f}"


def picture(shading: Shading, over: Member | None, frame: Frame, sliders: Markup) -> Markup:
    """The distribution with its shaded part, and the limits' `sliders` along its axis."""
    member, reach = shading.member, frame.reach
    bars, shapes = Markup(), []
    if member.is_curve or not frame.has_bars:
        shapes.append(_shape("dx-rest dx-line", member, frame))
        shapes += (_shape("dx-shaded", member, frame, *span) for span in shading.spans(widen=True))
    else:
        bars = joined(_bar(shading, frame, count) for count in _counts(member, frame))
    if over and (over.is_curve or not frame.has_bars):
        shapes.append(_shape("dx-over", over, frame))
    elif over:
        dots = "".join(f"M{frame.point(x, over.height(x))}h.01" for x in _counts(over, frame))
        is_crowded = reach.high - reach.low > 40
        shapes.append(html('<path class="dx-over dots{}" d="{}"/>', " small" * is_crowded, dots))
    heights = (frame.gridline * n for n in range(floor(frame.top / frame.gridline) + 1))
    return html(
        '<p class="dx-measure">{measure}</p><div class="dx-plot">'
        '<div aria-hidden="true">{grid}</div>'
        '<svg role="img" aria-label="{label}">{bars}'
        '<svg viewBox="0 0 {size} {size}" preserveAspectRatio="none">{shapes}</svg></svg>'
        '<div aria-hidden="true">{ticks}{flags}</div>'
        '<div class="dx-limits" style="inset-inline:{margin:.3%}">{sliders}</div></div>'
        '<p class="dx-axis">{axis}, X</p>',
        measure="Density" if member.is_curve else "Chance",
        grid=joined(
            html('<i class="dx-grid" style="bottom:{:.2%}"><span>{}</span></i>', *line)
            for line in ((float(each / frame.top), figure(each)) for each in heights)
        ),
        label=f"{member}. {shading.finding()}.",
        bars=bars,
        size=SIZE,
        shapes=joined(shapes),
        ticks=_ticks(frame, "few", 36) + _ticks(frame, "many", 72),
        flags=joined(
            html('<i class="dx-flag" style="left:{:.2%}"></i>', frame.across(x))
            for x in shading.limits
            if reach.low <= x <= reach.high
        ),
        margin=frame.across(reach.low),
        sliders=sliders,
        axis=member.family.axis,
    )


def table(member: Member) -> Markup:
    """What a book of tables would give for it."""
    low, high = member.seen
    step = round_step((high - low) / (40 if member.is_curve else MOST_ROWS))
    step = step if member.is_curve else max(step, F(1))
    outcomes = (step * n for n in range(ceil(low / step), floor(high / step) + 1))

    def row(x: Fraction) -> list[str]:
        point, *tails = (
            decimal(Shading(member, side, (x,)).chance())
            for side in ("exactly", "at_most", "at_least")
        )
        return [figure(x), f"{member.height(x):.4g}" if member.is_curve else point, *tails]

    head = ["x", "Density" if member.is_curve else "P(X = x)", "P(X ≤ x)", "P(X ≥ x)"]
    return data_table(str(member), head, map(row, outcomes))


def _ticks(frame: Frame, kind: str, letters: int) -> Markup:
    """Round numbers along an axis that has room for so many letters."""
    low, high, step = frame.reach.low, frame.reach.high, frame.reach.step
    while True:
        marks = [step * n for n in range(ceil(low / step), floor(high / step) + 1)[:letters]]
        if len(marks) * (max(map(len, map(figure, marks)), default=0) + 2) <= letters:
            tick = '<span class="dx-tick {}" style="left:{:.2%}">{}</span>'
            return joined(html(tick, kind, frame.across(x), figure(x)) for x in marks)
        step = round_step(max(step * F(3, 2), (high - low) / letters))


def _counts(member: Member, frame: Frame) -> range:
    low, high = max(frame.reach.low, member.ends[0]), min(frame.reach.high, member.ends[1])
    return range(ceil(low), floor(high) + 1)


def _bar(shading: Shading, frame: Frame, count: int) -> Markup:
    chance = shading.member.law.chance_of(count)
    height, width = float(chance / frame.top), frame.across(1) - frame.across(0)
    is_short = isinstance(chance, Fraction) and chance.denominator < 10**12
    return html(
        '<rect class="{}" x="{:.2%}" y="{:.2%}" width="{:.2%}" height="{:.2%}" rx="2">'
        "<title>{}: {}</title></rect>",
        "dx-shaded" if any(low <= count <= high for low, high in shading.spans()) else "dx-rest",
        frame.across(count) - 0.43 * width,
        1 - height,
        0.86 * width,
        height,
        count,
        describe(chance) if is_short else f"≈ {decimal(chance)}",
    )


def _shape(
    kind: str, member: Member, frame: Frame, low: Number = -inf, high: Number = inf
) -> Markup:
    """The top of a distribution from `low` to `high`, with its ends on the axis."""
    half = 0 if member.is_curve else 0.5
    low = float(max(low, frame.edges[0], member.ends[0] - half))
    high = float(min(high, frame.edges[1], member.ends[1] + half))
    if low >= high:
        return Markup()
    # Points are close where the shape is, which may be a small part of the axis, and then spread.
    first, last = map(float, member.seen)
    shares = [n / POINTS for n in range(POINTS + 1)]
    shares += [end + way * 1.5**n / POINTS for end, way in ((0, -1), (1, 1)) for n in range(16)]
    inner = sorted(x for share in shares if low < (x := first + share * (last - first)) < high)
    if member.is_curve:
        # An end is read from just inside, where a uniform has its height.
        points = [(x, member.height(x)) for x in inner]
        ends = [(x, member.height(nextafter(x, other))) for x, other in ((low, high), (high, low))]
        points = [ends[0], *points, ends[1]]
    else:
        counts = sorted({round(low + half), *map(round, inner), round(high - half)})
        heights = ((count, member.height(count)) for count in counts)
        points = [(count + side, height) for count, height in heights for side in (-half, half)]
    path = "L".join(frame.point(*each) for each in [(low, 0.0), *points, (high, 0.0)])
    return html('<path class="{}" d="M{}"/>', kind, path)
