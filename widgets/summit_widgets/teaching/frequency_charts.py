"""Simulation drawn against theory."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import exp, lgamma, log, log10, sqrt

import plotly.graph_objects as go

from summit_odds.probability import Distribution, describe, percent
from summit_odds.probability.writing import describe_ways

from ..base.figures import BLUE, ORANGE, PERCENT_AXIS, WASH, figure, plain
from ..base.markup import counted

#: A run up to this long is drawn whole, on an even scale.
SHORT_RUN = 50
#: In a longer run, the wild shares before this trial may leave the top of the chart.
SETTLING = 10

# A run's earlier points come round at every click, and a class clicks thirty times a second.
_described = lru_cache(maxsize=1024)(describe)


def frequency_chart(
    counts: Mapping[str, int], exact: Distribution[str], x_title: str, noun: str, theory: bool
) -> go.Figure:
    """Each outcome's share of the trials, with its exact chance if `theory` is on."""
    trials, labels = sum(counts.values()), [plain(label) for label in exact]
    seen = [counts.get(label, 0) for label in exact]
    traces = [
        go.Bar(
            name=f"Share of the {noun}s",
            x=labels,
            y=[count / (trials or 1) for count in seen],
            text=[f"{count:,}" if count else "" for count in seen],
            insidetextanchor="start",
            hovertext=[describe(count, trials) if trials else "" for count in seen],
            marker={"color": BLUE},
        )
    ]
    finding = f"No {noun}s yet"
    if trials:
        leaders = [label for label in exact if counts.get(label) == max(seen)]
        most = (
            f"“{leaders[0]}” has come up most" if len(leaders) == 1 else "there is a tie for most"
        )
        finding = f"After {counted(trials, noun)}, {most}"
    if theory:
        traces.append(
            go.Scatter(
                name="Exact chance",
                x=labels,
                y=[ways / exact.total for ways in exact.values()],
                hovertext=[describe_ways(ways, exact.total) for ways in exact.values()],
                mode="markers",
                marker={
                    "color": ORANGE,
                    "symbol": "diamond",
                    "size": 12,
                    "line": {"width": 1, "color": "white"},
                },
            )
        )
        if trials:
            gap = max(
                abs(Fraction(count, trials) - Fraction(ways, exact.total))
                for count, ways in zip(seen, exact.values(), strict=True)
            )
            finding = (
                f"After {counted(trials, noun)}, the largest gap from the exact chances is "
                f"{float(gap) * 100:.1f} percentage points"
            )
    return figure(
        finding,
        *traces,
        x_title=x_title,
        y_title=f"Share of {noun}s",
        x={"type": "category"},
        y=PERCENT_AXIS | ({} if trials or theory else {"range": [0, 1]}),
        # In a narrow bar a count turns on its side, and never shrinks.
        uniformtext={"minsize": 12, "mode": "show"},
        showlegend=True,
    )


def running_chart(
    path: Sequence[Sequence[int]], chance: Fraction, label: str, noun: str, theory: bool
) -> go.Figure:
    """One outcome's share as the trials mount up, in the band where most runs stay."""
    trials, hits = path[-1] if path else (0, 0)
    widest = max(20, trials)
    traces = []
    if theory:
        sizes = sorted({round(widest ** (step / 50)) for step in range(51)})
        bands = [usual_range(size, float(chance)) for size in sizes]
        band = {"x": sizes, "mode": "lines", "line": {"width": 0}, "hoverinfo": "skip"}
        traces += [
            go.Scatter(y=[low for low, _ in bands], showlegend=False, **band),
            go.Scatter(
                y=[high for _, high in bands],
                name="At least 95% of runs",
                fill="tonexty",
                fillcolor=WASH,
                **band,
            ),
            go.Scatter(
                name="Exact chance",
                x=[1, widest],
                y=[float(chance)] * 2,
                hovertext=[describe(chance)] * 2,
                mode="lines",
                line={"color": ORANGE, "dash": "dash"},
            ),
        ]
    traces.append(
        go.Scatter(
            name="Share so far",
            x=[count for count, _ in path],
            y=[seen / count for count, seen in path],
            hovertext=[_described(seen, count) for count, seen in path],
            mode="lines+markers" if trials <= 30 else "lines",
            line={"color": BLUE, "width": 2.5},
        )
    )
    finding = f"No {noun}s yet"
    if trials:
        share = percent(Fraction(hits, trials))
        finding = f"“{label}” in {hits:,} of {counted(trials, noun)}: {share}"
        finding += f", against an exact {percent(chance)}" * theory
    top = _highest_share(path, usual_range(SETTLING, float(chance))[1] * theory)
    x: dict[str, object] = {"range": [0.5, widest + 0.5], "zeroline": False}
    if widest > SHORT_RUN:
        steps = (1, 2, 5) if widest < 300 else (1,)
        ticks = [step * 10**power for power in range(9) for step in steps]
        # Plotly drops a label that would cross the edge, so leave room for the last.
        x = {"type": "log", "range": [-0.03, 1.08 * log10(widest)], "tickvals": ticks}
    return figure(
        finding,
        *traces,
        x_title=f"Number of {noun}s" + " (stretched scale)" * (widest > SHORT_RUN),
        y_title=f"Share of {noun}s",
        x=x | {"tickformat": ","},
        y=PERCENT_AXIS | {"range": [-0.02 * top, 1.02 * top], "tickformat": ".2~%"},
        showlegend=True,
    )


def _highest_share(path: Sequence[Sequence[int]], band: float) -> float:
    """Where the y axis ends. A hit on the first trial is 100%, and would flatten a long run."""
    first = SETTLING if path and path[-1][0] > SHORT_RUN else 1
    shares = [hits / trials for trials, hits in path if trials >= first]
    return min(1.0, 1.2 * max([band, *shares])) or 1.0


@lru_cache(maxsize=1024)
def usual_range(trials: int, chance: float) -> tuple[float, float]:
    """Shares that leave at most 2.5% of runs on each side, from the binomial distribution."""
    if chance in (0, 1):
        return chance, chance
    mean, spread = trials * chance, sqrt(trials * chance * (1 - chance))
    # Beyond this reach the binomial has no weight worth adding up.
    first = max(0, int(mean - 8 * spread) - 8)
    low, below = None, 0.0
    for hits in range(first, trials + 1):
        ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
        below += exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
        if low is None and below > 0.025:
            low = hits
        if below >= 0.975:
            break
    return (low or 0) / trials, hits / trials
