"""Play the end of a game again and again, and count the throws that it takes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from html import escape
from random import Random

import plotly.graph_objects as go
from ipywidgets import HTML

from summit_odds import everest
from summit_odds.everest.sheet import Sheet, checked_sheet, without
from summit_odds.everest.throws import DICE, Roll
from summit_odds.play import Dice
from summit_odds.probability import Estimate

from ..base.chart import Chart
from ..base.controls import Notice, button, row
from ..base.figures import PERCENT_AXIS, figure, plain
from ..base.markup import counted, dice, figures, heading
from ..base.view import View

MOST_GAMES = 20_000
#: Longer games share one bar, and only this many throws of a game are drawn.
LONGEST_SHOWN = 20
#: With fewer games, the usual interval for an average can't be trusted.
ENOUGH_GAMES = 30


class Replay(View):
    """Plays each of one or two named sheets to the end, with best play and fresh dice."""

    def __init__(
        self, title: str, sheets: Mapping[str, Iterable[int]], seed: int | None = None
    ) -> None:
        if not isinstance(sheets, Mapping) or not 1 <= len(sheets) <= 2:
            raise ValueError('Give one or two named sheets, such as {"Only 12": [12]}.')
        self._title, self._rng = title, Random(seed)
        self._sheets = {name: checked_sheet(sheet) for name, sheet in sheets.items()}
        self.lengths: dict[str, list[int]] = {}
        self.chart, self.notice = Chart(), Notice()
        self._averages, self._last = HTML(_dom_classes=("so-live",)), HTML()
        runs = [button(f"Play {n:,}", partial(self.run, n), "primary") for n in (1, 10, 1000)]
        super().__init__(
            HTML(heading(title, "Experiment")),
            row(*runs, button("Start again", self.start_again, "quiet")),
            self.notice,
            self._averages,
            self.chart,
            self._last,
            card=True,
        )
        self.add_class("so-reading")
        self.start_again()

    def run(self, times: int) -> None:
        """Play each sheet this many more times."""
        with self.notice.catching():
            if self._games + times > MOST_GAMES:
                raise ValueError(f"{MOST_GAMES:,} games is the limit. Press Start again.")
            last = ""
            for name, sheet in self._sheets.items():
                rolls: list[Roll] = []
                for _ in range(times):
                    rolls = self._play(sheet)
                    self.lengths[name].append(len(rolls))
                drawn = "".join(dice(roll, 20) for roll in rolls[-LONGEST_SHOWN:])
                last += (
                    f'<p class="so-small">{escape(name)}: the last game took '
                    f'{counted(len(rolls), "throw")}.</p><div class="so-line">'
                    f"{'…' * (len(rolls) > LONGEST_SHOWN)}{drawn}</div>"
                )
            self._draw(last)

    def start_again(self) -> None:
        """Forget every game."""
        self.lengths = {name: [] for name in self._sheets}
        self.notice.say("")
        self._draw("")

    def summary(self) -> str:
        return self._title

    @property
    def _games(self) -> int:
        return max(map(len, self.lengths.values()))

    def _play(self, sheet: Sheet) -> list[Roll]:
        rolls = []
        while sheet:
            rolls.append(Dice(DICE).sample(self._rng))
            sheet = _after(sheet, rolls[-1])
        return rolls

    def _finding(self) -> str:
        if not self._games:
            return "No games yet"
        if len(self.lengths) == 1:
            (played,) = self.lengths.values()
            return (
                f"The quickest game took {counted(min(played), 'throw')}, "
                f"and the slowest {max(played)}"
            )
        first, second = self.lengths
        gaps = [a - b for a, b in zip(*self.lengths.values(), strict=True)]
        return (
            f"“{first}” was quicker in {counted(sum(gap < 0 for gap in gaps), 'game')}, "
            f"“{second}” in {sum(gap > 0 for gap in gaps):,}, with {gaps.count(0):,} tied"
        )

    def _draw(self, last: str) -> None:
        self._last.value = last
        self._averages.value = figures(*(_average(*item) for item in self.lengths.items()))
        games, lengths, bars = self._games, range(1, LONGEST_SHOWN + 1), []
        for (name, played), pattern in zip(self.lengths.items(), ("", "/"), strict=False):
            counts = Counter(min(length, LONGEST_SHOWN) for length in played)
            bars.append(
                go.Bar(
                    name=plain(name),
                    x=list(lengths),
                    y=[counts[length] / (games or 1) for length in lengths],
                    hovertext=[f"{counts[length]:,} of {games:,} games" for length in lengths],
                    marker={"pattern": {"shape": pattern, "solidity": 0.8}},
                )
            )
        ticks = [1, *lengths[4::5]]
        labels = [f"{tick}{'+' * (tick == LONGEST_SHOWN)}" for tick in ticks]
        self.chart.show(
            figure(
                self._finding(),
                *bars,
                x_title="Throws to finish",
                y_title="Share of games",
                x={"tickvals": ticks, "ticktext": labels},
                y=PERCENT_AXIS | ({} if games else {"range": [0, 1]}),
                height=260,
            )
        )


def _average(name: str, lengths: list[int]) -> tuple[str, str, str]:
    if not lengths:
        return name, "?", "average throws"
    average = Estimate.of_mean(lengths)
    detail = f"average throws in {counted(len(lengths), 'simulated game')}"
    if len(lengths) >= ENOUGH_GAMES:
        detail += f" (95% interval {average.low:.2f} to {average.high:.2f})"
    return name, f"{average.value:.2f}", detail


@lru_cache(maxsize=4096)
def _after(sheet: Sheet, roll: Roll) -> Sheet:
    return without(sheet, everest.best_crossing(sheet, roll))
