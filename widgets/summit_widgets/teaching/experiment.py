"""Roll once, ten times or a thousand, and compare what happens with what should."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from summit_odds._checks import dice_faces
from summit_odds.errors import UserError
from summit_odds.exercises import ExperimentPlan
from summit_odds.exercises.wording import id_of
from summit_odds.models import Model
from summit_odds.models.ready_made import of_dice, of_weights
from summit_odds.play.records import Row, dice_columns, tidy, unnumbered
from summit_odds.play.typed import typed_faces
from summit_odds.probability import Distribution
from summit_odds.probability.trials import Trial

from ..base.chart import Chart
from ..base.controls import Html, Notice, button, row, show, switch, text_box
from ..base.file_button import csv_button
from ..base.markup import counted, dice, heading, html
from ..base.page import page
from ..base.view import View
from ..base.what_if import WhatIf
from .frequency_charts import frequency_chart, running_chart
from .work import Trials

MOST_TRIALS = 100_000


class Experiment(View):
    """The card for an `ExperimentPlan`, whose arguments it takes.

    If the source is `dice(n)`, real dice can be typed in. A `seed` makes a demonstration
    that is the same for everyone, and is not kept or pooled with a class.
    """

    def __init__(
        self,
        key: str,
        title: str,
        source: Distribution[Any] | Trial | Model,
        outcome: Callable[[Any], Any] = lambda draw: draw,
        *,
        watch: object = None,
        x_title: str = "Outcome",
        noun: str = "roll",
        batches: Sequence[int] = (1, 10, 1000),
        theory: bool | None = False,
        is_exact: bool = True,
        known: Fraction | float | None = None,
        what_if: Model | None = None,
        seed: int | None = None,
        lesson: str = "own",
    ) -> None:
        self._plan = plan = ExperimentPlan(
            key, title, source, outcome, watch=watch, x_title=x_title, noun=noun,
            is_exact=is_exact, known=known,
        )  # fmt: skip
        if not plan.is_exact:
            if isinstance(source, Distribution):
                raise UserError(f"The experiment {key} has no known chances to draw from.")
            theory = None
        self._seed, self._rng, self._dice = seed, Random(seed), _dice_count(source)
        # A demonstration, or a card that opens with its chances on show, has nothing to keep back.
        self._is_secret, self._is_waiting = seed is None and not theory, False
        self._trials = Trials(lesson, key, is_kept=seed is None)
        #: This visit's draws in order, each with whether it was typed, and the counts after them.
        self._draws: list[tuple[Any, bool]] = []
        self._counts: Counter[str] = Counter()

        self._last, self._notice, self.chart = Html(_dom_classes=("so-live",)), Notice(), Chart()
        self.theory = switch(
            "Show the exact chance" if plan.watched else "Show the exact chances",
            bool(theory),
            self._draw,
        )
        self.typed = text_box("Real dice", placeholder=" ".join("352614"[: self._dice]))
        runs = [
            button(f"{noun.capitalize()} {count:,}", partial(self.run, count), "primary")
            for count in batches
        ]
        again = button("Start again", self.start_again, "quiet")
        real = row(self.typed, button("Add", self.add_typed, "so-submit"), classes=("so-form",))
        csv = csv_button(key, self.records, self._notice)
        model = what_if or _model_of(source)
        # In a row, since an anywidget that is on the page can no longer be hidden or shown.
        self._links = [row(WhatIf(model))] if model else []
        super().__init__(
            Html(heading(title, "Experiment")),
            row(*runs, again, self._last),
            self.chart,
            row(
                *[self.theory] * (theory is not None), *[real] * bool(self._dice), csv, *self._links
            ),
            self._notice,
            card=True,
        )
        self.add_class("so-reading")
        self._trials.work.follow("experiment", self._draw)
        page().on_reset.append(self._forget)
        page().on_pace.append(self._follow_pace)

    @classmethod
    def of(cls, plan: ExperimentPlan, **options: Any) -> "Experiment":
        """The card for a plan."""
        parts = {field.name: getattr(plan, field.name) for field in fields(plan)}
        return cls(**parts | options)

    def run(self, times: int) -> None:
        """Make this many trials."""
        with self._notice.catching():
            self._add(self._plan.draw(self._rng, times))

    def add_typed(self) -> None:
        """Count the real dice in the box: one roll, or several one after another."""
        with self._notice.catching():
            faces, size = typed_faces(self.typed.value), self._dice
            if len(faces) % size:
                raise UserError(f"Each roll has {size} dice, but you typed {len(faces)} in all.")
            rolls = [dice_faces(faces[n : n + size], size) for n in range(0, len(faces), size)]
            self._add(rolls, is_real=True)
            self.typed.value = ""

    def start_again(self) -> None:
        """Clear the chart."""
        self._trials.work.record.counts, self._trials.work.record.path = {}, []
        self._rng, self._last.value = Random(self._seed), ""
        self._notice.say("")
        self._trials.work.save()

    def records(self) -> list[Row]:
        """A row for each trial since Start again, for `pandas.DataFrame`.

        The record keeps only counts, so trials from an earlier visit have no number or dice.
        """
        plan = self._plan
        outcomes = {id_of(outcome): outcome for outcome in plan.outcomes}
        earlier = self._counts - Counter(id_of(plan.counted_as(draw)) for draw, _ in self._draws)
        rows = unnumbered(earlier, lambda name: {"outcome": outcomes.get(name, name)})
        for trial, (draw, is_real) in enumerate(self._draws, start=len(rows) + 1):
            details = dice_columns(draw) | {"real_dice": is_real} if self._dice else {"draw": draw}
            rows.append({"trial": trial, "outcome": plan.outcome(draw), **details})
        return tidy(rows)

    def summary(self) -> str:
        return self._plan.title

    def _forget(self) -> None:
        self._last.value = self.typed.value = ""
        self._notice.say("")

    def _add(self, draws: Sequence[Any], is_real: bool = False) -> None:
        record, plan = self._trials.work.record, self._plan
        trials, hits = sum(record.counts.values()), record.counts.get(plan.watched, 0)
        if trials + len(draws) > MOST_TRIALS:
            raise UserError(f"{MOST_TRIALS:,} {plan.noun}s is the limit. Press Start again.")
        outcomes = [plan.counted_as(draw) for draw in draws]
        for outcome in outcomes if plan.watched else ():
            trials, hits = trials + 1, hits + (id_of(outcome) == plan.watched)
            # On a stretched scale, points closer than 2% would only add weight.
            if len(record.path) > 1 and trials < 1.02 * record.path[-2][0]:
                record.path.pop()
            record.path.append([trials, hits])
        self._draws += ((draw, is_real) for draw in draws)
        self._counts.update(map(id_of, outcomes))
        self._trials.add(outcomes)
        if draws and self._trials.work.record is record:  # It is another if that was not kept.
            picture = dice(draws[-1], 32) if self._dice else ""
            so_far = counted(sum(record.counts.values()), plan.noun)
            self._last.value = html(
                '<span class="so-line"><span class="so-small">{}. The last:</span>{}<b>{}'
                "</b></span>",
                so_far,
                picture,
                str(plan.outcome(draws[-1])),
            )

    @property
    def _must_wait(self) -> bool:
        """Whether the teacher is keeping the exact chances back."""
        return self._is_secret and page().pace.keeps_back(self._trials.work.key)

    def _follow_pace(self) -> None:
        if self._must_wait != self._is_waiting:
            self._draw()

    def _draw(self) -> None:
        self._is_waiting = self._must_wait
        for telling in (self.theory, *self._links):
            show(telling, not self._is_waiting)
        record, plan = self._trials.work.record, self._plan
        if Counter(record.counts) != self._counts:  # Start again, a reload, a reset or another tab.
            self._draws, self._counts = [], Counter(record.counts)
        theory = self.theory.value and plan.is_exact and not self._is_waiting
        labels = plan.labels
        if plan.watched:
            chance, label = plan.chance(plan.watched), labels[plan.watched]
            figure = running_chart(record.path, chance, label, plan.noun, theory)
        else:
            counts = {
                labels[name]: count for name, count in record.counts.items() if name in labels
            }
            figure = frequency_chart(
                counts, plan.exact.map(labels.__getitem__), plan.x_title, plan.noun, theory
            )
        self.chart.show(figure)


def _model_of(source: object) -> Model | None:
    """The source in the workshop's words, if it is a model, dice, or a few plain outcomes."""
    if count := _dice_count(source):
        return of_dice(count)
    if isinstance(source, Distribution):
        return of_weights(source)
    return source if isinstance(source, Model) else None


def _dice_count(source: object) -> int:
    """How many six-sided dice the source rolls, or 0 if it is something else."""
    if not isinstance(source, Distribution):
        return 0
    first = next(iter(source))
    if not isinstance(first, tuple) or len(source) != 6 ** len(first):
        return 0
    return len(first) * all(set(roll) <= {1, 2, 3, 4, 5, 6} for roll in source)
