"""The first climb's stages, and what is kept of them."""

from functools import partial
from typing import Any

from markupsafe import Markup

from summit_odds.cant_stop import CantStop, Position
from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.cant_stop.bots import RIVAL_NAMES
from summit_odds.cant_stop.state import State
from summit_odds.play import Chance, Match, Player, dumps, loads

from ...base.assets import styles
from ...base.chart import Chart
from ...base.controls import show
from ...base.kept import Kept
from ...base.markup import action, html, joined
from ...base.surface import Surface
from ...base.view import View
from ...table.table import PACES
from ..mountain import scenery
from . import why
from .screens import GuidedTurn, ShortRace

#: Each chapter's stages, which are kept by these ids.
CHAPTERS = {"Climb": ("turn",), "Guess": ("guess",), "See why": why.STAGES, "Race": ("race",)}
STAGES = (*(stage for stages in CHAPTERS.values() for stage in stages), "end")
#: Whatever is picked, this seed's first roll places two guides and its second the third.
TURN_SEED = 91
HALFWAY = Position(camps={route: (top + 1) // 2 for route, top in REAL_BOARD.lengths.items()})
RACERS = (Player("You"), Player(RIVAL_NAMES["Five rolls"], bot="Five rolls"))


class ClimbSurface(Surface):
    """A surface with the first climb's styles."""

    _css = styles("cant_stop/cant_stop.css", "cant_stop/first_climb/first_climb.css")


class FirstClimb(View):
    """Teaches Can't Stop by playing it. With a `key`, it opens again where it was left."""

    def __init__(self, key: str | None = None) -> None:
        self.stage, self.guess = "turn", ""
        self.matches = {name: _new_match(name) for name in ("turn", "race")}
        self._kept = {
            name: Kept(key and f"game:{key}/{name}", "game", partial(loads, game=CantStop), dumps)
            for name in self.matches
        }
        self._pace: int | None = PACES["Watch"]
        self._shows_info = False
        self.surface, self.chart = ClimbSurface(self._act), Chart()
        self.chart.add_class("fc-chart")
        super().__init__(self.surface, self.chart)
        self.add_class("so-table").add_class("fc-climb")
        self._draw()
        self.keep(key and f"{key}/place", self._draw, stage="stage", guess="guess")
        for name, kept in self._kept.items():
            kept.follow(partial(self._restore, name))

    def _act(self, name: str, value: Any) -> None:
        self._shows_info = name == "info" and not self._shows_info
        self._pace = PACES["Watch"]
        if name == "go" and value in STAGES:
            self.stage = value
        elif name == "guess" and value in (*why.SIDES, "same"):
            self.stage, self.guess = why.STAGES[0], value
        elif name == "restart":
            self.stage, self.guess = "turn", ""
            for game in self.matches:
                self.matches[game] = _new_match(game)
                self._kept[game].forget()
        elif name in ("move", "advance", "skip", "again") and self.stage in self.matches:
            self._play(name, value)
        self.save()
        self._draw()

    def _play(self, name: str, move: Any) -> None:
        match = self.matches[self.stage]
        if name == "again":
            match = self.matches[self.stage] = _new_match(self.stage)
        elif name == "move":
            match.play(move)
        else:
            (match.advance if name == "advance" else match.run)()
        if isinstance(match.pending, Chance):
            match.advance()
        self._kept[self.stage].save(match)

    def _restore(self, name: str) -> None:
        # When another tab is playing, this one follows, and leaves the rival to it.
        if self.matches[name].steps:
            self._pace = None
        self.matches[name] = self._kept[name].value or _new_match(name)
        self._draw()

    def _draw(self) -> None:
        scene = self._scene()
        picture = html(
            '{}<div data-key="{}">{}</div>', self._trail(), self._chapter(), scene.picture
        )
        self.surface.show(picture, scene.spoken, new_step=True)
        # Plotly then loads while the dice are in the air, when no press is due.
        show(self.chart, has_chart := self.stage in why.STAGES[1:])
        if has_chart:
            is_marked = self.stage == "verdict"
            self.chart.show_for(is_marked, lambda: why.ways_chart(is_marked))

    def _scene(self) -> why.Scene:
        if self.stage in self.matches:
            kind = GuidedTurn if self.stage == "turn" else ShortRace
            screen = kind(seen=self.matches[self.stage].seen_by(), pace=self._pace)
            layout = screen.layout()
            info = _drawer(screen.info()) if self._shows_info else Markup()
            return why.Scene(html("<div>{}</div>{}", info, screen.picture(layout)), layout.spoken)
        if self.stage == "end":
            return _ending()
        return why.question() if self.stage == "guess" else why.reason(self.stage, self.guess)

    def _chapter(self) -> str:
        return next((name for name, stages in CHAPTERS.items() if self.stage in stages), "")

    def _trail(self) -> Markup:
        chapters = joined(
            html(
                '<button {} aria-current="{}"><i>{}</i> <span>{}</span></button>',
                action("go", stages[0]),
                "step" if self.stage in stages else "false",
                number,
                name,
            )
            for number, (name, stages) in enumerate(CHAPTERS.items(), start=1)
        )
        skip = html('<button class="skip" {}>Skip</button>', action("go", "end"))
        return html(
            '<nav class="fc-trail" aria-label="The first climb">{}{}</nav>',
            chapters,
            skip * (self.stage != "end"),
        )


def _new_match(name: str) -> Match[State]:
    if name == "turn":
        return Match(CantStop(1), RACERS[:1], TURN_SEED)
    return Match(CantStop(2, HALFWAY, same_camps=True), RACERS)


def _drawer(info: Markup) -> Markup:
    return html(
        '<div class="so-card fc-info"><div class="so-info">{}</div>'
        '<button class="so-button" {}>Close</button></div>',
        info,
        action("info"),
    )


def _ending() -> why.Scene:
    headline = "The mountain is yours"
    detail = "Play a whole game, or find out how every one of its chances is counted."
    picture = html(
        '<div class="so-scene fc-end so-finished"><div><h2>{}</h2><p>{}</p>'
        '<button class="so-button quiet" {}>Start the first climb again</button></div>'
        '<svg viewBox="0 -70 700 670" aria-hidden="true">{}<path class="pole" d="M350 12v-72"/>'
        '<path class="flag" d="M352-62l66 20-66 22z"/></svg></div>',
        headline,
        detail,
        action("restart"),
        scenery(),
    )
    return why.Scene(picture, f"{headline}. {detail}")
