"""One position, three ways: as it looks, replayed many times, and as a tree of payoffs."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import partial
from math import log10
from random import Random

import plotly.graph_objects as go
from ipywidgets import IntSlider, ToggleButtons

from summit_odds.climbers import letter_gain
from summit_odds.climbers.examples import FIVE, PUZZLE, PUZZLE_CLUE, PUZZLE_HEIGHT
from summit_odds.climbers.game import TOP
from summit_odds.climbers.state import Climber
from summit_odds.errors import UserError
from summit_odds.play.records import Row, unnumbered
from summit_odds.probability import Estimate, percent
from summit_widgets.base.chart import Chart
from summit_widgets.base.controls import Html, Notice, button, row, switch, watched
from summit_widgets.base.figures import PALETTE, figure
from summit_widgets.base.file_button import csv_button
from summit_widgets.base.markup import counted, figures, heading, html
from summit_widgets.base.view import View
from summit_widgets.climbers.letters import metres, signed, word_chips, word_tiles
from summit_widgets.climbers.surface import ClimbersSurface
from summit_widgets.teaching.diagrams import Branch, tree
from summit_widgets.teaching.experiment import MOST_TRIALS
from summit_widgets.teaching.work import Trials

from .experiments import secrets

GUESS = PUZZLE.best_guess
MOVES = {"Pick K": "K", "Pick T": "T", f"Guess {GUESS}": GUESS}
START = Climber(PUZZLE_HEIGHT)


def payoff(move: str, secret: str, climber: Climber = START) -> int:
    """The metres for a letter or a guess, if that is the secret."""
    if len(move) == 1:
        return max(letter_gain(secret, move, PUZZLE.values), -climber.slip)
    return PUZZLE.prizes[secret] if move == secret else -climber.fall


def puzzle_card() -> View:
    """The position, with what each move would pay but none of its odds."""
    surface = ClimbersSurface(lambda name, value: None)
    offers = figures(
        *(
            (f"Pick {letter}", metres(PUZZLE.values[letter]), f"or slip {START.slip} m")
            for letter in "KT"
        ),
        (f"Guess {GUESS}", metres(PUZZLE.prizes[GUESS]), f"or fall all {START.fall} m"),
    )
    title = heading(f"You are {START.height} m up a tall cliff, with no holdfast")
    surface.show(
        html(
            '<div class="cl-stack">{title}{word_tiles}'
            '<div class="so-line">The secret is one of these: {word_chips}</div>{offers}</div>',
            title=title,
            word_tiles=word_tiles(PUZZLE_CLUE.pattern),
            word_chips=word_chips(FIVE),
            offers=offers,
        )
    )
    card = View(surface, card=True)
    card.add_class("so-reading")
    return card


class MoveRace(View):
    """Draw the secret again and again, and follow each move's average."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self.chart, self._notice = Chart(), Notice()
        self._last = Html(_dom_classes=("so-live",))
        runs = (
            button(f"Replay {count:,}", partial(self.run, count), "primary")
            for count in (1, 10, 1000)
        )
        super().__init__(
            Html(heading("Three climbers, one position, a new secret each time", "Experiment")),
            row(*runs, button("Start again", self.start_again, "quiet")),
            self.chart,
            self._last,
            row(csv_button("secrets", self.records, self._notice)),
            self._notice,
            card=True,
        )
        self.add_class("so-reading")
        self._trials = Trials("11", secrets.key, is_kept=seed is None)
        self.start_again()
        self.keep(
            "11/race" if seed is None else None,
            self._draw,
            drawn="drawn",
            path="_path",
            last="_secret",
        )

    def start_again(self) -> None:
        """Clear the chart."""
        self._rng = Random(self._seed)
        self.drawn: Counter[str] = Counter()
        self._path: list[tuple[int, list[float]]] = []
        self._notice.say("")
        self._secret = ""
        self._draw()
        self.save()

    def run(self, times: int) -> None:
        """Replay the position this many times."""
        with self._notice.catching():
            if self.drawn.total() + times > MOST_TRIALS:
                raise UserError(f"{MOST_TRIALS:,} replays is the limit. Press Start again.")
            drawn = self._rng.choices(FIVE, k=times)
            for left, self._secret in enumerate(drawn, 1 - times):
                self.drawn[self._secret] += 1
                # On a stretched scale, points closer than 4% would only add weight.
                if not (left and self._path and self.drawn.total() < 1.04 * self._path[-1][0]):
                    self._path.append((self.drawn.total(), self._averages()))
            self._draw()
            self._trials.add(drawn)
            self.save()

    def records(self) -> list[Row]:
        """A row for each replay, with the metres that each move climbed."""
        return unnumbered(
            self.drawn,
            lambda secret: (
                {"secret": secret} | {name: payoff(move, secret) for name, move in MOVES.items()}
            ),
        )

    def _averages(self) -> list[float]:
        return [
            sum(payoff(move, secret) * n for secret, n in self.drawn.items()) / self.drawn.total()
            for move in MOVES.values()
        ]

    def _draw(self) -> None:
        secret = self._secret
        count, finding, tiles = self.drawn.total(), "Replay the position to begin", []
        if count:
            leader = max(zip(self._averages(), MOVES, strict=True))[1]
            finding = f"After {counted(count, 'simulated replay')}, “{leader}” has climbed most"
            tiles = [self._tile(name, move) for name, move in MOVES.items()]
            paid = ", ".join(f"{name} {metres(payoff(m, secret))}" for name, m in MOVES.items())
            self._last.value = html(
                "{}<p>The last secret was <b>{}</b>: {}.</p>", figures(*tiles), secret, paid
            )
        else:
            self._last.value = ""
        lines = (
            go.Scatter(
                x=[replays for replays, _ in self._path],
                y=[round(averages[n], 2) for _, averages in self._path],
                name=name,
                mode="lines+markers" if count <= 30 else "lines",
                line={"color": PALETTE[n], "dash": ("dot", "solid", "dash")[n], "width": 3},
            )
            for n, name in enumerate(MOVES)
        )
        self.chart.show(
            figure(
                finding,
                *lines,
                x_title="Replays (stretched scale)",
                y_title="Average metres so far",
                x={"type": "log", "dtick": 1, "range": [-0.05, log10(max(10, count)) + 0.1]},
                y={"range": [-13, 21], "zeroline": True},
            )
        )

    def _tile(self, name: str, move: str) -> tuple[str, str, str]:
        gains = Counter[int]()
        for secret, times in self.drawn.items():
            gains[payoff(move, secret)] += times
        detail = f"right {sum(n for gain, n in gains.items() if gain > 0):,} of {gains.total():,}"
        if gains.total() >= 30:
            mean = Estimate.of_mean(list(gains.elements()))
            detail += (
                f"; 95% interval {signed(Fraction(mean.low))} to {signed(Fraction(mean.high))}"
            )
        total = sum(gain * n for gain, n in gains.items())
        return f"{name}, on average", metres(Fraction(total, gains.total())), detail


class PayoffTree(View):
    """Each move's branches and its expected metres. `holdfast` adds a height and a holdfast."""

    def __init__(self, holdfast: bool = False) -> None:
        moves = MOVES if holdfast else {"Pick C": "C", **MOVES}
        self.move = ToggleButtons(options=moves, value=GUESS if holdfast else "K")
        self.height = IntSlider(START.height, 0, TOP - 1, description="Your height in metres")
        self.holdfast = switch("A holdfast is fixed right here", False, self._draw)
        self._tree = Html(_dom_classes=("so-live",))
        controls = [watched(self.height, self._draw), self.holdfast] * holdfast
        super().__init__(watched(self.move, self._draw), *controls, self._tree, card=True)
        self.add_class("so-reading")
        self._draw()
        key = "11/tree-with-holdfast" if holdfast else "11/tree"
        self.keep(key, self._draw, move=self.move, height=self.height, holdfast=self.holdfast)

    @property
    def expected(self) -> Fraction:
        """The expected metres of the move on show."""
        return sum((chance * gain for chance, gain, _ in self._branches()), Fraction(0))

    def summary(self) -> str:
        return str(self.move.label)

    def _branches(self) -> list[tuple[Fraction, int, list[str]]]:
        height = self.height.value
        climber = Climber(height, (height,) * self.holdfast.value)
        secrets = defaultdict(list)
        for secret in FIVE:
            secrets[payoff(self.move.value, secret, climber)].append(secret)
        return [
            (Fraction(len(words), len(FIVE)), gain, words)
            for gain, words in sorted(secrets.items(), reverse=True)
        ]

    def _draw(self) -> None:
        branches = self._branches()
        forks = [
            Branch(", ".join(words), chance, note=f"→ {metres(gain)}", marked=gain > 0)
            for chance, gain, words in branches
        ]
        working = " + ".join(f"{chance} × ({signed(gain)})" for chance, gain, _ in branches)
        totals = figures(
            ("Chance of climbing", percent(branches[0][0]), f"exactly {branches[0][0]}"),
            ("Expected metres", metres(self.expected), working),
        )
        self._tree.value = html(
            "{}<br>{}", tree(forks, f"{self.move.label}: what could happen"), totals
        )
