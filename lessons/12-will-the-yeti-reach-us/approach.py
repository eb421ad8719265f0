"""The chase as a Markov chain."""

from fractions import Fraction
from typing import Any

from summit_odds._checks import whole_number
from summit_odds.probability import percent
from summit_odds.yeti import total_points
from summit_widgets.base.markup import action, counted, html, joined
from summit_widgets.base.view import View
from summit_widgets.yeti.art import yeti_icon
from summit_widgets.yeti.bars import bar
from summit_widgets.yeti.surface import YetiSurface


class Approach(View):
    """Where the Yeti may be after each roll, when it needs `distance` points to arrive."""

    #: After more, the counts are too long to fit under the bars on a phone.
    MOST_ROLLS = 6

    def __init__(self, distance: int = 5) -> None:
        self._distance = whole_number(distance, "The distance", 1, 8)
        self.rolls = 0
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()
        self.keep(f"12/approach-{distance}", self._draw, rolls="rolls")

    def _act(self, name: str, value: Any) -> None:
        self.rolls = min(self.rolls + 1, self.MOST_ROLLS) if name == "next" else 0
        self._draw()
        self.save()

    def _draw(self) -> None:
        needs = total_points(self.rolls).map(lambda total: max(0, self._distance - total))
        chances = {n: Fraction(needs.get(n, 0), needs.total) for n in range(self._distance, -1, -1)}
        bars = joined(
            (
                bar(
                    float(chance),
                    percent(chance),
                    (f"Needs {need}" if need else yeti_icon() + " Here!")
                    + html("<small>{:,} of {:,}</small>", needs.get(need, 0), needs.total),
                    kind="bad" if not need else "",
                )
                for need, chance in chances.items()
            )
        )
        when = f"After {counted(self.rolls, 'roll')}" if self.rolls else "Before any roll"
        words = f"{when}, the chance that it has reached us is {percent(chances[0])}."
        last = " disabled" if self.rolls == self.MOST_ROLLS else ""
        self.surface.show(
            html(
                '<div class="so-side"><p class="so-title">{words}</p><div class="yt-bars">{bars}'
                '</div><div class="so-line"><button class="so-button primary" {action}'
                '{last}>One more roll</button><button class="so-button quiet" {again} '
                "data-autofocus>Start again</button></div></div>",
                words=words,
                bars=bars,
                action=action("next"),
                last=last,
                again=action("again"),
            ),
            words,
        )
