"""The coach's corner, beside the board."""

from collections.abc import Iterator
from html import escape
from typing import Any

from ipywidgets import HTML, VBox

from summit_odds.cant_stop.coach.advice import coach
from summit_odds.cant_stop.state import State
from summit_odds.play import Match

from ..base.assets import styles
from ..base.chart import Chart
from ..base.controls import show
from ..base.surface import Surface
from ..contests.worker import next_slice
from . import coach_words as words

SMALL_PRINT = (
    "Steps and bust chances are exact, and are for the next roll. “More turns” is an estimate of "
    "the turns you'll need after this one. The coach races for the fewest turns: it doesn't "
    "weigh how close your rivals are."
)


class CoachSurface(Surface):
    """A surface with the styles of the coach and its review."""

    _css = styles("cant_stop/coach.css")


class CoachPanel(VBox):
    """Thinks only when the browser asks, once the board is drawn, and one short search at a time.

    A click meanwhile replaces the question, so stale advice is never given.
    """

    def __init__(self) -> None:
        self.surface, self.chart = CoachSurface(self._think), Chart()
        self._thoughts: Iterator[None] | None = None
        self._subject: object = None
        self._body, self._slices = "", 0
        small_print = HTML(f'<p class="so-small">{SMALL_PRINT}</p>')
        super().__init__(
            [self.surface, self.chart, small_print],
            _dom_classes=("so-column", "so-card", "cs-coach"),
        )

    def consider(self, match: Match[State]) -> None:
        """Take up the match as it stands. No thinking is done here."""
        state, mover = match.state, match.mover
        if (state, mover) == self._subject:
            return
        self._subject, self._thoughts = (state, mover), None
        if state.phase == "over":
            self._say("The game is over. Press Review to see what was luck and what was skill.")
        elif mover is None:
            self._say("Waiting for your dice.")
        elif mover.bot:
            self._say(f"Waiting for {mover.name} to finish its turn.")
        else:
            self._thoughts = self._work(state)
            self._draw()

    def _work(self, state: State) -> Iterator[None]:
        position = state.position
        try:
            coach.check(position)
        except ValueError as error:
            self._say(str(error))
            return
        bust = coach.outlook.turns(position)
        if state.phase == "ready":
            self._say(f"From your camps, expect about {bust:.1f} turns, counting this one.", "Roll")
            return
        yield from coach.preparing(state)
        choices = coach.choices(state)
        if state.phase == "choosing":
            why = words.why_climb(position, choices)
        else:
            why = words.why_stop_or_roll(position, choices, bust)
        self._body, self._thoughts = words.advice_html(choices, why), None
        self._draw(f"Coach: {words.move_name(choices[0].move)}. {words.margin(choices)} {why}")
        self.chart.show(words.advice_chart(position, choices, bust))
        show(self.chart, True)

    def _think(self, action: str, value: Any) -> None:
        if self._thoughts and value == self._slices:
            next(self._thoughts, None)
            if self._thoughts:
                self._draw()

    def _say(self, text: str, verdict: str = "") -> None:
        lead = f'<p class="cs-verdict">{verdict}</p>' * bool(verdict)
        self._body, self._thoughts = f"{lead}<p>{escape(text)}</p>", None
        show(self.chart, False)
        self._draw()

    def _draw(self, spoken: str = "") -> None:
        self._slices += 1
        thinking = self._thoughts is not None
        # The last advice keeps its place, unseen, so that the panel doesn't jump.
        (self.add_class if thinking else self.remove_class)("thinking")
        kicker = "The coach is thinking…" if thinking else "The coach says"
        self.surface.show(
            f'<p class="so-kicker">{kicker}</p><div class="cs-advice">{self._body}</div>'
            + next_slice(self._slices, 30) * thinking,
            spoken,
        )
