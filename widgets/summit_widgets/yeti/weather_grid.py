"""Every weather sequence in a grid, which lessons 12 and 13 share."""

from markupsafe import Markup

from summit_odds._checks import whole_number
from summit_odds.probability import describe
from summit_odds.yeti import blizzards, total_points
from summit_odds.yeti.weather import DIE, MOST_POINTS, WEATHER

from ..base.markup import counted, html, joined
from ..base.view import View
from .art import sky
from .overlays import choice_row
from .surface import YetiSurface


class WeatherGrid(View):
    """The 36 or 216 ways for two or three rolls to fall, showing their points or blizzards."""

    def __init__(self, at_least: int = 3, count_blizzards: bool = False) -> None:
        self._noun = "blizzard" if count_blizzards else "point"
        self._totals = blizzards if count_blizzards else total_points
        self._values = [int(p == MOST_POINTS) if count_blizzards else p for p in DIE]
        self.rolls = 2
        self.at_least = whole_number(at_least, "at_least", 0, 2 * max(self._values))
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._draw()
        key = f"{'13' if count_blizzards else '12'}/weather-grid-{at_least}"
        self.keep(key, self._draw, rolls="rolls", at_least="at_least")

    def _act(self, name: str, value: int) -> None:
        if name == "rolls":
            self.rolls, self.at_least = value, min(self.at_least, value * max(self._values))
        else:
            self.at_least = value
        self._draw()
        self.save()

    def _grid(self, caption: str, before: int) -> Markup:
        def side(points: int, scope: str) -> Markup:
            return html(
                '<th scope="{}" aria-label="{}">{}</th>', scope, WEATHER[points], sky(points)
            )

        body = Markup()
        for points, first in zip(DIE, self._values, strict=True):
            totals = (before + first + second for second in self._values)
            cells = joined(
                html('<td class="{}">{}</td>', "on" if n >= self.at_least else "", n)
                for n in totals
            )
            body += html("<tr>{}{}</tr>", side(points, "row"), cells)
        head = joined(side(points, "col") for points in DIE)
        return html(
            "<table><caption>{}</caption><tr><th>+</th>{}</tr>{}</table>", caption, head, body
        )

    def _draw(self) -> None:
        totals, noun = self._totals(self.rolls), self._noun
        grids = self._grid("First roll down the side, second along the top", 0)
        if self.rolls == 3:
            grids = joined(
                (
                    self._grid(f"Third roll shows {face + 1}: {WEATHER[DIE[face]]}", value)
                    for face, value in enumerate(self._values)
                )
            )
        chance = describe(totals.count(lambda total: total >= self.at_least), totals.total)
        event = f"At least {counted(self.at_least, noun)} in {self.rolls} rolls"
        needs = choice_row("need", "At least {}", range(max(totals) + 1), self.at_least)
        self.surface.show(
            html(
                '<div class="so-side"><div class="yt-choose"><span class="yt-row"><b>Rolls</b>'
                '{choice_row}</span><span class="yt-row"><b>At least</b>{needs}</span></div>'
                '<div class="yt-grids">{grids}</div><div class="so-figure">'
                '<span class="so-small">{event}</span><span class="so-title">{chance}</span>'
                "</div></div>",
                choice_row=choice_row("rolls", "{} rolls", (2, 3), self.rolls),
                needs=needs,
                grids=grids,
                event=event,
                chance=chance,
            ),
            f"{event}: {chance}",
        )
