"""The threat map with no game around it."""

from typing import Any

from ipywidgets import Dropdown

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.probability import describe
from summit_odds.yeti import Mountaineer, Position, attack_chance, threat_map
from summit_odds.yeti.mountain import CAMPS, CELLS, gaps
from summit_odds.yeti.weather import DIE
from summit_widgets.base.controls import row, watched
from summit_widgets.base.markup import action, counted, html, note
from summit_widgets.base.view import View
from summit_widgets.yeti import overlays
from summit_widgets.yeti.board import board, place
from summit_widgets.yeti.surface import YetiSurface

from .approach import Approach as Approach


class ThreatExplorer(View):
    """Choose a cell, how far to look ahead and the die's faces, and see the danger change."""

    def __init__(self, position: Position | None = None, rolls: int = 1) -> None:
        if not isinstance(position, Position | None):
            raise UserError(f"Give a position, such as yeti.Position(), not {quoted(position)}.")
        self._position = position or Position([Mountaineer("F5")])
        self.rolls, self.die = rolls, DIE
        start = self._position.mountaineers[0].cell
        self.cell = watched(Dropdown(options=CELLS, value=start, description="Wait at"), self._draw)
        self.surface = YetiSurface(self._act)
        super().__init__(self.surface, row(self.cell), card=True)
        self.add_class("so-reading")
        self._draw()
        key = "12/threat" if position is None and rolls == 1 else None
        self.keep(key, self._draw, cell=self.cell, rolls="rolls", die="die")

    def _act(self, name: str, value: Any) -> None:
        if name == "cell":
            self.cell.value = value
        elif name == "rolls":
            self.rolls = value
        else:
            self.die = overlays.edited(self.die, name, value)
        self._draw()
        self.save()

    def _draw(self) -> None:
        position, cell, rolls = self._position, self.cell.value, self.rolls
        risk = attack_chance(position, cell, rolls, die=self.die)
        there = position.changing(0, position.mountaineers[0]._replace(cell=cell))
        offers = {each: action("cell", each) for each in CELLS}
        risks = threat_map(position, rolls, die=self.die)
        key = overlays.map_key("", rolls, rolls, "Assumes you wait there; no cards are drawn.")
        reach = f"The Yeti is {counted(gaps(cell)[position.yeti], 'edge')} from {place(cell)}"
        why = "A camp is safe." if cell in CAMPS else f"{reach}, and an attack takes one more."
        words = f"{why} Attacked within {counted(rolls, 'roll')}: {describe(risk, 6**rolls)}."
        mountain = board(there, risks, offers=offers, ringed=[cell])
        scene = overlays.scene(mountain, key, overlays.weather_die(self.die, editable=True))
        self.surface.show(html('<div class="so-side">{}{}</div>', scene, note(words)), words)
