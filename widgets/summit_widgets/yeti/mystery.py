"""A weather die that may be loaded. Roll it, give a verdict, and find out."""

from collections import Counter
from random import Random
from typing import Any

from summit_odds.probability import Distribution
from summit_odds.yeti.weather import DIE, MOST_POINTS, WEATHER

from ..base.markup import Tone, action, counted, heading, note
from ..base.view import View
from ..teaching.frequency_charts import usual_range
from .art import sky
from .bars import bar
from .surface import YetiSurface

FAIR = Distribution(DIE)
#: Blizzards come a third of the time, and the other faces share the rest equally.
LOADED = Distribution({0: 2, 1: 6, 2: 2, 3: 5})
RECENT = 24


class MysteryDie(View):
    """Each die is fair or loaded on the toss of a coin. The answer stays in Python until asked.

    With `band`, there are more rolls to spend, and the range that a fair die usually keeps to.
    """

    def __init__(self, band: bool = False, seed: int | None = None) -> None:
        self._band, self._rng = band, Random(seed)
        self._batches: tuple[int, ...] = (1, 12, 60) if band else (1, 6)
        self._most = 600 if band else 24
        self.verdicts: Counter[str] = Counter()
        self._streak = 0
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._act("next", None)

    def _act(self, name: str, value: Any) -> None:
        if name == "next":
            self._die = self._rng.choice((FAIR, LOADED))
            self.rolls: list[int] = []
            self._result = ""
        elif name == "roll":
            self.rolls += self._die.sample(self._rng, min(value, self._most - len(self.rolls)))
        else:
            is_loaded = self._die is LOADED
            truth = "loaded, to give a blizzard 1 time in 3" if is_loaded else "fair"
            verdict = "right" if value == is_loaded else "missed" if is_loaded else "false alarm"
            self.verdicts[verdict] += 1
            self._streak = self._streak + 1 if verdict == "right" else 0
            self._result = f"{verdict.capitalize()}! This die was {truth}."
            self._result += f" That is {self._streak} right in a row." * (self._streak > 1)
        self._draw(is_new_die=name != "roll")

    def _draw(self, is_new_die: bool) -> None:
        rolls, seen = len(self.rolls), Counter(self.rolls)
        low, high = (round(share * rolls) for share in usual_range(max(rolls, 1), 1 / 6))
        tallest = max(4, rolls * 0.7, *seen.values())
        bars = ""
        for points, faces in FAIR.items():
            expected = rolls * faces / FAIR.total
            marks = f'<i class="expected" style="bottom:{expected / tallest:.1%}"></i>'
            if self._band and rolls and points == MOST_POINTS:
                span = f"bottom:{low / tallest:.1%};height:{(high - low) / tallest:.1%}"
                marks += f'<i class="band" style="{span}"></i>'
            foot = f"{sky(points)} {WEATHER[points]}<small>expect {round(expected, 1):g}</small>"
            bars += bar(seen[points] / tallest, str(seen[points]), foot, marks)
        words = f"{counted(seen[MOST_POINTS], 'blizzard')} in {counted(rolls, 'roll')}."
        if self._band and rolls:
            words += (
                f" A fair die gives {low} to {high} at least 95% of the time (the orange band)."
            )
        tally = self.verdicts
        self.surface.show(
            f'<div class="so-side">{heading(f"Mystery die {tally.total() + (not self._result)}")}'
            f'<div class="yt-bars">{bars}</div><div class="yt-recent">'
            f"{''.join(map(sky, self.rolls[-RECENT:]))}</div><b>{words}</b>{self._buttons()}"
            f'<p class="so-small">Dashes mark what a fair die gives on average. Your record: '
            f"{tally['right']} right, {counted(tally['false alarm'], 'false alarm')}, "
            f"{tally['missed']} missed.</p></div>",
            self._result or words,
            new_step=is_new_die,
        )

    def _buttons(self) -> str:
        if self._result:
            tone: Tone = "good" if self._result.startswith("Right") else "warn"
            return (
                f'{note(self._result, tone)}<div class="so-line"><button class="so-button primary" '
                f"{action('next')} data-autofocus>Next die</button></div>"
            )
        left = self._most - len(self.rolls)
        rolling = "".join(
            f'<button class="so-button primary" {action("roll", count)} data-autofocus'
            f"{' disabled' * (not left)}>Roll {count}</button>"
            for count in self._batches
        )
        judging = "".join(
            f'<button class="so-button" {action("verdict", is_loaded)}'
            f"{' disabled' * (not self.rolls)}>I say {word}</button>"
            for word, is_loaded in (("fair", False), ("loaded", True))
        )
        budget = f'<span class="so-small">{left} left</span>'
        return f'<div class="so-line">{rolling}{budget}{judging}</div>'
