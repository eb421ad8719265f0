"""Lesson 02's pictures of four dice: picking a pairing, and how the routes' rolls overlap."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds._checks import collection, dice_faces
from summit_odds.cant_stop.board import GUIDES, REAL_BOARD
from summit_odds.cant_stop.rolls import MIDDLE, Roll, all_rolls, offered, pair_totals
from summit_odds.cant_stop.rolls import busts as busts  # Copies of lesson 04 take it from here.
from summit_odds.errors import UserError
from summit_odds.probability import percent
from summit_widgets.base import markup
from summit_widgets.base.chart import Chart
from summit_widgets.base.figures import ORANGE
from summit_widgets.base.markup import action, figures, html, joined, listed, note
from summit_widgets.cant_stop.charts import roll_grid
from summit_widgets.cant_stop.choices import pairs
from summit_widgets.cant_stop.explorer import route_picker
from summit_widgets.cant_stop.surface import RouteSurface
from summit_widgets.teaching.diagrams import Diagram, venn
from summit_widgets.teaching.four_dice import ROLLS, route_venn
from summit_widgets.teaching.picture_card import PictureCard, commas, line, press_button

from .two_events import TwoEvents as TwoEvents


class PairingPicker(PictureCard):
    """Roll four dice, and look for a pairing that makes a 6, a 7 or an 8."""

    surface_type = RouteSurface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.roll: Roll = (1, 2, 4, 6)
        self._throws = 0
        self._picked: int | None = None
        super().__init__()
        key = "02/pairings" if seed is None else None
        self.keep(key, self.draw, roll="roll", throws="_throws", picked="_picked")

    def act(self, name: str, value: Any) -> None:
        if name == "roll":
            [self.roll], self._picked = ROLLS.sample(self._rng), None
            self._throws += 1
        else:
            self._picked = value

    def draw(self) -> None:
        rows = joined((self._row(n, totals) for n, totals in enumerate(pair_totals(self.roll))))
        verdict, tone = self._verdict()
        self.paint(
            html('<div class="pc-halves"><div class="pc-stage">'),
            markup.dice(self.roll, 56, self._throws),
            line(press_button("Roll", "roll"), press_button("It's a bust", "pick", -1, "")),
            html('</div><div class="cs-pairings pc-pairings">{}</div></div>', rows),
            note(verdict, tone),
            spoken=f"Dice {listed(self.roll)}. {verdict}",
        )

    def _row(self, index: int, totals: tuple[int, int]) -> Markup:
        is_picked = index == self._picked
        used = tuple(total for total in totals if total in MIDDLE or not is_picked)
        return html(
            '<button class="cs-climb{taken}" {action}><b>{totals}</b>{pairs}</button>',
            taken=" taken" if is_picked else "",
            action=action("pick", index),
            totals=listed(totals),
            pairs=pairs(self.roll, index, used),
        )

    def _verdict(self) -> tuple[str, markup.Tone]:
        useful = offered(self.roll) & set(MIDDLE)
        if self._picked is None:
            return "Pick a pairing with a 6, 7 or 8 in it. If none has one, it's a bust.", "info"
        if self._picked < 0:
            if useful:
                return f"Not a bust! Look for the pair that makes {min(useful)}.", "warn"
            return "Yes, a bust: no two of these dice make 6, 7 or 8. Roll again.", "bad"
        climbed = sorted(total for total in pair_totals(self.roll)[self._picked] if total in MIDDLE)
        if not climbed:
            return "No 6, 7 or 8 there. Does another pairing have one?", "warn"
        others = sorted(useful - set(climbed))
        also = f" This roll offered {listed(others)} as well." if others else ""
        return f"Safe! You climb {listed(climbed)}.{also} Roll again.", "good"


class RouteOverlap(PictureCard):
    """Choose up to three routes, and see which of the 1,296 rolls they share."""

    surface_type = RouteSurface

    def __init__(self, *routes: int) -> None:
        self.routes = list(dict.fromkeys(REAL_BOARD.checked(route) for route in routes))
        if not 1 <= len(self.routes) <= GUIDES:
            raise UserError("Name one, two or three routes, as in RouteOverlap(6, 7).")
        self.chart = Chart()
        super().__init__(self.chart)
        self.keep("02/overlap" if routes == (6, 7) else None, self.draw, routes="routes")

    def summary(self) -> str:
        return commas(self.routes)

    def act(self, name: str, value: Any) -> None:
        if value not in self.routes:
            self.routes = [*self.routes, value][-GUIDES:]
        elif len(self.routes) > 1:
            self.routes.remove(value)

    def draw(self) -> None:
        self.routes = [REAL_BOARD.checked(route) for route in self.routes]
        routes, total = sorted(self.routes), REAL_BOARD.rolls
        hits = [len(offered(roll).intersection(routes)) for roll in all_rolls()]
        singles = [sum(route in offered(roll) for roll in all_rolls()) for route in routes]
        misses, added = hits.count(0), sum(singles)
        union = total - misses
        tiles = figures(
            (
                "Just adding up",
                f"{added / total:.1%}",
                f"{' + '.join(map(str, singles))} of {total:,}",
            ),
            (
                f"Really offers {listed(routes, 'or')}",
                percent(union / total),
                f"{union:,} of {total:,}, each counted once",
            ),
            ("Outside: offers none", percent(misses / total), f"{misses:,} of {total:,}"),
        )
        diagram = (
            route_venn(routes, "How many rolls offer each route")
            if len(routes) > 1
            else note("One route overlaps nothing. Add a second.")
        )
        self.paint(
            route_picker("route", "Count", "Choose up to three routes", routes),
            html('<div class="pc-halves">{}<div class="pc-tiles">{}</div></div>', diagram, tiles),
            spoken=f"{union:,} of {total:,} rolls offer {listed(routes, 'or')}.",
        )
        self.chart.show(_overlap_grid(routes, hits))


class EventVenn(Diagram):
    """The 1,296 rolls, sorted by which of a learner's own two events they are in."""

    def __init__(self, a: Iterable[Roll], b: Iterable[Roll]) -> None:
        events = {}
        for name, event in (("A", a), ("B", b)):
            rolls = collection(event, "An event", "{(1, 2, 4, 6)}")
            events[name] = {dice_faces(roll, 4) for roll in rolls}.__contains__
        super().__init__(venn(ROLLS, events, "Your two events, among the 1,296 rolls"))


def _overlap_grid(routes: Sequence[int], hits: Sequence[int]) -> go.Figure:
    kinds = {
        "offers none": ORANGE,
        "offers one": "rgba(47,131,207,0.2)",
        "offers two": "rgba(47,131,207,0.55)",
        "offers all three": "rgba(47,131,207,1)",
    }
    shared = sum(count > 1 for count in hits)
    finding = f"Each cell is a roll. The {hits.count(0):,} orange ones miss {commas(routes)}"
    finding += f"; the {shared:,} in stronger blue offer more than one of them" if shared else ""
    return roll_grid(finding, [list(hits[n : n + 36]) for n in range(0, len(hits), 36)], kinds)
