"""Lesson 07's pictures: two bots' duel, a pair to tell apart, and every way a contest can go."""

from collections.abc import Iterator
from functools import partial
from html import escape
from random import Random
from typing import Any

from ipywidgets import HTML, IntSlider, Widget

from summit_odds import cant_stop
from summit_odds.exercises.lesson_07 import contests
from summit_odds.play import Bot
from summit_odds.probability import describe

from ..base.assets import styles
from ..base.controls import Notice, button, row, watched
from ..base.markup import action, counted, heading, marker
from ..base.surface import Surface
from ..base.view import View
from ..contests import TournamentView

IBEX, MARMOT = cant_stop.glenn_and_aloi, cant_stop.rule_of_28
#: Roughly the share of their games that Ibex wins.
IBEX_WINS = 0.6
MOST_GAMES = 10_000
GAMES_SHOWN = 100


class Duel(View):
    """Two bots play whole games, a batch at a time."""

    title, detail = "Ibex against Marmot", "Real games, with the bots taking turns to go first."

    def __init__(self, *extras: Widget) -> None:
        self.results, self._score = TournamentView(details=False), HTML(_dom_classes=("so-live",))
        plays = [
            button(f"Play {n:,}", partial(self.play, n), "primary") for n in (1, 10, 100, 1000)
        ]
        super().__init__(
            HTML(heading(self.title, "Experiment", self.detail)),
            row(*plays, button("Start again", self.start_again, "quiet")),
            self._score,
            self.results,
            *extras,
            card=True,
        )
        self.add_class("so-reading")
        self.results.worker.observe(lambda _: self._draw_score(), "html")
        self.start_again()

    def bots(self) -> dict[str, Bot]:
        """The two bots of a new duel."""
        return {"Ibex": IBEX, "Marmot": MARMOT}

    def start_again(self) -> None:
        """Forget the games so far."""
        self.tournament = cant_stop.tournament(self.bots(), MOST_GAMES)
        self._winners: list[int] = []
        self.results.notice.say("")
        self.results.watch(self.tournament)
        self._draw_score()

    def play(self, games: int) -> None:
        """Add this many games."""
        if self.tournament.played + games > MOST_GAMES:
            self.results.notice.say(
                f"{MOST_GAMES:,} games is the limit. Press Start again.", "warn"
            )
        else:
            self.results.play(self.tournament, self._games(games))

    def _games(self, games: int) -> Iterator[float]:
        second = list(self.tournament.bots)[1]
        for number in range(games):
            before = self.tournament.record(second)[0]
            next(self.tournament.steps())
            self._winners.append(self.tournament.record(second)[0] - before)
            yield (number + 1) / games

    def _draw_score(self) -> None:
        if self.results.worker.running:
            return
        scores = "".join(
            f"<b>{marker(seat)} {escape(name)} {self._winners.count(seat):,}</b>"
            for seat, name in enumerate(self.tournament.bots)
        )
        latest = self._winners[-GAMES_SHOWN:]
        which = f"The winners of the last {len(latest)}:" * (len(self._winners) > GAMES_SHOWN)
        self._score.value = (
            f'<div class="so-line" style="gap:4px 18px">{scores}<span class="so-small">'
            f"after {counted(len(self._winners), 'game')}. {which}</span></div>"
            f'<div class="so-games">{"".join(map(marker, latest))}</div>'
        )


class MysteryDuel(Duel):
    """Two masked bots: Ibex and Marmot in either order, or twins. Play, and then say which."""

    title = "Skill, or just luck?"
    detail = "Behind the masks are Ibex and Marmot, or else two copies of one bot."

    def __init__(self, seed: int | None = None) -> None:
        self._rng, self.verdict = Random(seed), Notice()
        calls = [
            button(label, partial(self.call, better))
            for label, better in (
                ("A is better", "A"),
                ("B is better", "B"),
                ("They are twins", ""),
            )
        ]
        super().__init__(row(HTML("<b>Your call:</b>"), *calls), self.verdict)

    def bots(self) -> dict[str, Bot]:
        self._better, self._called = self._rng.choice(("A", "B", "", "")), False
        self.verdict.say("")
        return {f"Bot {mask}": IBEX if mask == self._better else MARMOT for mask in "AB"}

    def call(self, better: str) -> None:
        """Name the better mask, or with "" call them twins, and see who they were."""
        if self._called:
            return
        if not self.tournament.played:
            self.verdict.say("Play some games first.")
            return
        self._called, share = True, self.tournament.standings()["Bot A"]
        if self._better:
            truth = f"Bot {self._better} is Ibex, the better one."
        else:
            truth = "They are twins, so any lead was pure luck."
        suggests = "A" if share.low > 0.5 else "B" if share.high < 0.5 else ""
        if not suggests and (share.low < 1 - IBEX_WINS or share.high > IBEX_WINS):
            evidence = "The intervals were too wide to tell, so that was partly a guess."
        elif suggests != self._better:
            evidence = "The intervals pointed the wrong way this time. That does happen."
        else:
            evidence = "The intervals pointed that way too."
        is_right = better == self._better
        self.verdict.say(
            f"{'Right.' if is_right else 'No.'} {truth} {evidence} Start again for a new pair.",
            "good" if is_right else "warn",
        )


class ListSurface(Surface):
    """A surface with this lesson's styles."""

    _css = styles("lessons/skill_or_luck.css")


class EveryContest(View):
    """All the equally likely ways that two equal players' games can go, stacked by wins."""

    def __init__(self) -> None:
        self.games = watched(IntSlider(5, 2, 6, description="Games"), self._draw)
        self.surface, self._least = ListSurface(self._pick), 5
        detail = "W is a win for you and L is a loss. Press a number under the stacks."
        super().__init__(
            HTML(heading("Every way that it can go", "Count", detail)),
            self.games,
            self.surface,
            card=True,
        )
        self.add_class("so-reading")
        self._draw()

    def _pick(self, name: str, wins: Any) -> None:
        self._least = wins
        self._draw()

    def _draw(self) -> None:
        games = self.games.value
        least, every = min(self._least, games), contests(games)
        stacks = "".join(
            f'<div class="sl-stack{" counted" * (wins >= least)}">'
            + "".join(f"<span>{each}</span>" for each in every if each.count("W") == wins)
            + f'<button class="so-button" {action("least", wins)} aria-label="{wins} or more wins" '
            f'aria-pressed="{str(wins == least).lower()}">{wins}</button></div>'
            for wins in range(games + 1)
        )
        ways = every.count(lambda results: results.count("W") >= least)
        words = f"{least} or more wins in {games} games: {describe(ways, every.total)}"
        self.surface.show(
            f'<div class="sl-stacks">{stacks}</div><p class="so-small sl-axis">Your wins</p>'
            f'<p class="so-note"><b>{words}</b>, by luck alone.</p>',
            words,
        )
