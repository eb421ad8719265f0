"""Lesson 07's pictures: a duel, a pair to tell apart, every way a contest can go, and forecasts."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import plotly.graph_objects as go
from ipywidgets import IntSlider, Widget

from summit_odds import cant_stop
from summit_odds.play import Bot
from summit_odds.probability import Estimate, describe
from summit_widgets.base.assets import styles
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Html, Notice, button, row, switch, watched
from summit_widgets.base.figures import BLUE, GREY, ORANGE, figure
from summit_widgets.base.markup import action, counted, heading, html, joined, marker
from summit_widgets.base.surface import Surface
from summit_widgets.base.view import View
from summit_widgets.contests import TournamentView
from summit_widgets.teaching.work import Trials

from .experiments import duel
from .questions import contests as contests

IBEX, MARMOT = cant_stop.glenn_and_aloi, cant_stop.rule_of_28
#: Roughly the share of their games that Ibex wins.
IBEX_WINS = 0.6
MOST_GAMES = 10_000
GAMES_SHOWN = 100
#: From each of many games, one of the coach's forecasts in per cent, and 1 if that climber won.
FORECASTS = json.loads(Path(__file__).with_name("forecasts.json").read_bytes())


class Duel(View):
    """Two bots play whole games, a batch at a time."""

    title, detail = duel.title, "Real games, with the bots taking turns to go first."
    is_pooled = True

    def __init__(
        self, *extras: Widget, key: str | None = "07/duel", seed: int | None = None
    ) -> None:
        self._rng = Random(seed)
        self.results, self._score = TournamentView(details=False), Html(_dom_classes=("so-live",))
        plays = [
            button(f"Play {n:,}", partial(self.play, n), "primary") for n in (1, 10, 100, 1000)
        ]
        super().__init__(
            Html(heading(self.title, "Experiment" if self.is_pooled else "Play", self.detail)),
            row(*plays, button("Start again", self.start_again, "quiet")),
            self._score,
            self.results,
            *extras,
            card=True,
        )
        self.add_class("so-reading")
        self._trials = Trials("07", duel.key, is_kept=self.is_pooled)
        self._unpooled: list[str] = []
        self.start_again()
        self.results.worker.observe(lambda _: self._played(), "html")
        self.keep(
            key, self._resume, seed="_seed", ended="_ended", winners="_winners", called="_called"
        )

    def bots(self) -> dict[str, Bot]:
        """The two bots of this duel."""
        return {"Ibex": IBEX, "Marmot": MARMOT}

    def start_again(self) -> None:
        """Forget the games so far."""
        self._seed = self._rng.randrange(10**9)
        self._ended: list[Any] = []
        self._winners: list[int] = []
        self._called = False
        self._resume()
        self.save()

    def _resume(self) -> None:
        self.tournament = cant_stop.tournament(self.bots(), MOST_GAMES, self._seed)
        self.tournament.resume(self._ended)
        self.results.notice.say("")
        self.results.watch(self.tournament)
        self._draw_score()

    def _played(self) -> None:
        if self._unpooled:
            self._trials.add(self._unpooled)
            self._ended, self._unpooled = self.tournament.results, []
            self.save()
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
        _, second = names = list(self.tournament.bots)
        for number in range(games):
            before = self.tournament.record(second)[0]
            next(self.tournament.steps())
            winner = self.tournament.record(second)[0] - before
            self._winners = [*self._winners, winner][-GAMES_SHOWN:]
            self._unpooled.append(names[winner])
            yield (number + 1) / games

    def _draw_score(self) -> None:
        if self.results.worker.running:
            return
        scores = joined(
            (
                html("<b>{} {} {:,}</b>", marker(seat), name, self.tournament.record(name)[0])
                for seat, name in enumerate(self.tournament.bots)
            )
        )
        latest, played = self._winners, self.tournament.played
        which = f"The winners of the last {len(latest)}:" if played > GAMES_SHOWN else ""
        self._score.value = html(
            '<div class="so-line" style="gap:4px 18px">{scores}'
            '<span class="so-small">after {played}. {which}</span></div>'
            '<div class="so-games">{marker}</div>',
            scores=scores,
            played=counted(played, "game"),
            which=which,
            marker=joined(map(marker, latest)),
        )


class MysteryDuel(Duel):
    """Two masked bots: Ibex and Marmot in either order, or twins. Play, and then say which."""

    title = "Skill, or just luck?"
    detail = "The hidden players are Ibex and Marmot, or else two copies of one bot."
    is_pooled = False  # Each learner has another pair.

    def __init__(self, seed: int | None = None) -> None:
        self.verdict = Notice()
        calls = [
            button(label, partial(self.call, better))
            for label, better in (
                ("A is better", "A"),
                ("B is better", "B"),
                ("They are twins", ""),
            )
        ]
        super().__init__(
            row(Html(html("<b>Your call:</b>")), *calls),
            self.verdict,
            key="07/mystery" if seed is None else None,
            seed=seed,
        )

    def bots(self) -> dict[str, Bot]:
        self._better = Random(self._seed).choice(("A", "B", "", ""))
        self.verdict.say(
            "You have given your answer. Start again for a new pair." if self._called else ""
        )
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
        self.save()
        self.verdict.say(
            f"{'Right.' if is_right else 'No.'} {truth} {evidence} Start again for a new pair.",
            "good" if is_right else "warn",
        )


class ListSurface(Surface):
    """A surface with this lesson's styles."""

    _css = styles(Path(__file__).with_suffix(".css"))


class EveryContest(View):
    """All the equally likely ways that two equal players' games can go, stacked by wins."""

    def __init__(self) -> None:
        self.games = watched(IntSlider(5, 2, 6, description="Games"), self._draw)
        self.surface, self._least = ListSurface(self._pick), 5
        detail = "W is a win for you and L is a loss. Press a number under the stacks."
        super().__init__(
            Html(heading("Every way that it can go", "Count", detail)),
            self.games,
            self.surface,
            card=True,
        )
        self.add_class("so-reading")
        self._draw()
        self.keep("07/contests", self._draw, games=self.games, least="_least")

    def _pick(self, name: str, wins: Any) -> None:
        self._least = wins
        self._draw()
        self.save()

    def _draw(self) -> None:
        games = self.games.value
        least, every = min(self._least, games), contests(games)
        stacks = joined(
            html('<div class="sl-stack{}">', " counted" if wins >= least else "")
            + joined(html("<span>{}</span>", each) for each in every if each.count("W") == wins)
            + html(
                '<button class="so-button" {action} aria-label="{wins} or more wins" '
                'aria-pressed="{pressed}">{wins}</button></div>',
                action=action("least", wins),
                wins=wins,
                pressed=str(wins == least).lower(),
            )
            for wins in range(games + 1)
        )
        ways = every.count(lambda results: results.count("W") >= least)
        words = f"{least} or more wins in {games} games: {describe(ways, every.total)}"
        self.surface.show(
            html(
                '<div class="sl-stacks">{}</div><p class="so-small sl-axis">Your wins</p>'
                '<p class="so-note"><b>{}</b>, by luck alone.</p>',
                stacks,
                words,
            ),
            words,
        )


class Forecasts(View):
    """Forecasts of winning, sorted into tens, against the share of those games that were won."""

    def __init__(self) -> None:
        self.chart, self._checked = Chart(), 0
        self.show_off = switch("Ask the show-off instead", False, self._draw)
        checks = [
            button(label, partial(self.check, games), "primary")
            for label, games in (
                ("Check 10", 10),
                ("Check 100", 100),
                ("Check all", len(FORECASTS)),
            )
        ]
        detail = (
            f"One forecast from each of {len(FORECASTS):,} recorded games between two coaches. "
            "A dot stands for all those that round to the same 10%."
        )
        super().__init__(
            Html(heading("Forecasts against what happened", "Check", detail)),
            row(*checks, button("Start again", self.start_again, "quiet"), self.show_off),
            self.chart,
            card=True,
        )
        self.add_class("so-reading")
        self._draw()
        self.keep("07/forecasts", self._draw, checked="_checked", show_off=self.show_off)

    def check(self, games: int) -> None:
        """Look at this many more games."""
        self._checked = min(self._checked + games, len(FORECASTS))
        self._draw()
        self.save()

    def start_again(self) -> None:
        """Go back to no games."""
        self.check(-self._checked)

    def _draw(self) -> None:
        who = "the show-off" if self.show_off.value else "the coach"
        results: dict[int, list[int]] = {}
        forecasts: dict[int, list[float]] = {}
        for said, won in FORECASTS[: self._checked]:
            forecast = _exaggerated(said) if self.show_off.value else said
            ten = int(forecast + 5) // 10 * 10
            results.setdefault(ten, []).append(won)
            forecasts.setdefault(ten, []).append(forecast / 100)
        shares = {
            ten: Estimate.of_chance(sum(won), len(won)) for ten, won in sorted(results.items())
        }
        notes = {
            ten: f"When {who} said about {ten}%, the climber won {sum(results[ten]):,} of "
            f"{counted(share.trials, 'game')} ({share.value:.0%})"
            for ten, share in shares.items()
        }
        perfect = go.Scatter(
            name="Perfect forecasts",
            x=[0, 1],
            y=[0, 1],
            mode="lines",
            line={"color": GREY, "dash": "dash"},
            hoverinfo="skip",
        )
        dots = go.Scatter(
            name="Games won, with 95% interval",
            # The end groups are one-sided, so at 0% and 100% even perfect forecasts would miss.
            x=[round(fmean(forecasts[ten]), 3) for ten in shares],
            y=[share.value for share in shares.values()],
            error_y={
                "array": [share.high - share.value for share in shares.values()],
                "arrayminus": [share.value - share.low for share in shares.values()],
            },
            mode="markers",
            marker={"size": 11, "color": ORANGE if self.show_off.value else BLUE},
            hovertext=list(notes.values()),
        )
        axis = {"tickformat": ".0%", "range": [-0.05, 1.05], "zeroline": False}
        self.chart.show(
            figure(
                notes.get(70, f"In the games checked so far, {who} has not said about 70%"),
                perfect,
                dots,
                x_title="Average forecast",
                y_title="Share of games won",
                x=axis,
                y=axis,
                height=340,
            )
        )


def _exaggerated(per_cent: int) -> float:
    """The same favourite, but with the odds squared."""
    return 100 * per_cent**2 / (per_cent**2 + (100 - per_cent) ** 2)
