"""Design a game: invent, predict, work it out, test it, change it, and report."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from summit_odds.errors import UserError
from summit_odds.models import GAMES, Model, from_link, to_code
from summit_odds.models.editing import as_game, starter_game
from summit_odds.models.games.project import GUESSES, KEY, LONGEST, Found, Project, tidied
from summit_odds.models.games.showing import gain_rows, takings
from summit_odds.models.solver import Work
from summit_odds.models.vocabulary import Stall

from ..base.controls import Notice, column, show
from ..base.kept import Kept
from ..base.surface import Surface
from ..base.view import View
from ..base.worker import Worker
from . import project_stages
from .answers import read_guess
from .bench import Bench
from .game_findings import GameFindings
from .views import BATCHES, Looking
from .workshop import MOST_UNDONE, Helper

#: Characters of working that open the exact answer.
LEAST_WORKING = 10


class DesignAGame(View):
    """The project, kept with the learner's work. A `seed` makes its plays the same every time."""

    def __init__(self, seed: int | None = None) -> None:
        self._kept = Kept(KEY, "project", Project.loads, Project.dumps)
        self._looking, self._rng, self._address = Looking(), Random(seed), ""
        self._earlier: deque[Model] = deque(maxlen=MOST_UNDONE)
        self.top, self.sheet, self.notice = Surface(self._act), Surface(self._act), Notice()
        self.worker = Worker(lambda: None, self.notice)
        self.bench = Bench(self._looking, self._rng, self._changed, self._pressed)
        self._floor = column(self.bench, classes=("ws-floor",))
        super().__init__(
            self.top, self._floor, self.sheet, self.notice, self.worker, Helper(self._hear)
        )
        self.add_class("ws").add_class("wg-project")
        self._kept.follow(self._restored)
        self._draw()

    @property
    def project(self) -> Project:
        """As it stands."""
        return self._kept.value or Project()

    def _hear(self, address: str, link: str) -> None:
        self._address = address
        self._draw()

    def _restored(self) -> None:
        self._go_to(self.project.stage)

    def _keep(self, **changes: Any) -> None:
        if (new := replace(self.project, **changes)) != self.project:
            self._kept.save(new)
        self._draw()

    @property
    def _can_edit(self) -> bool:
        project = self.project
        return project.stage == "change" or (project.stage == "invent" and not project.first)

    def _changed(self, model: Model) -> None:
        if self._can_edit and model != (old := self.project.model):
            to_code(model)  # One that could not be stored is refused before anything changes.
            self._earlier.append(old)
            self._keep(model=model, final=None)
        self._draw()

    def _pressed(self, name: str, value: Any) -> None:
        self._looking.press(name, value)
        if name == "run" and value in BATCHES:
            self.bench.run(value)
        self._draw()

    def _act(self, name: str, value: Any) -> None:
        project = self.project
        if name in LONGEST:
            is_locked = (name == "reason" and project.first) or (
                name in ("working", "answer") and project.is_worked
            )
            if isinstance(value, str) and not is_locked:
                self._keep(words={**project.words, name: tidied(name, value)})
            return
        with self.notice.catching():
            match name, value:
                case "stage", str() if value in project.reached:
                    self._go_to(value)
                case "undo", _ if self._earlier and self._can_edit:
                    self._keep(model=self._earlier.pop(), final=None)
                case "problem", str() if value in GAMES:
                    self._changed(GAMES[value].model)
                case "game", _:
                    self._changed(starter_game())
                case "link", _:
                    model = from_link(str(value or ""))
                    self._changed(model if model.game else as_game(model, Stall()))
                case "predict", str() if value in GUESSES and not project.first:
                    self._keep(guess=value)
                case "lock", _ if not project.first:
                    if not project.guess or not project.words.get("reason", "").strip():
                        raise UserError("Choose a prediction and give your reason first.")
                    self._start(self._locking(project.model))
                case "reveal", _ if project.first and not project.is_worked:
                    if len(project.words.get("working", "").strip()) < LEAST_WORKING:
                        raise UserError("Write down your working first.")
                    read_guess(project.first, project.words.get("answer", ""))
                    self._keep(is_worked=True)
                case "play", _ if project.first and project.is_worked:
                    self._start(self._testing(project.first))
                case "unlock", _ if project.first:
                    self.worker.stop()
                    cleared = {"first": None, "found": None, "is_worked": False, "takings": ()}
                    self._keep(
                        **cleared, stage="invent", restarts=project.restarts + project.is_worked
                    )

    def _go_to(self, stage: str) -> None:
        self.worker.stop()
        self._earlier.clear()
        self._looking.tab = "exact" if stage == "change" else "run"
        self._keep(stage=stage)
        project = self.project
        if stage == "report" and not project.final and project.model != project.first:
            self._start(self._finishing(project.model))

    def _start(self, work: Iterator[float]) -> None:
        self.worker.start(work, "Working")

    def _locking(self, model: Model) -> Iterator[float]:
        found = yield from _found(model, self._rng)
        self._keep(first=model, found=found, stage="work")

    def _testing(self, model: Model) -> Iterator[float]:
        findings = yield from _findings(model, self._rng, ["worth", "plays"])
        self._keep(takings=tuple(takings(findings.runs[-1])))

    def _finishing(self, model: Model) -> Iterator[float]:
        self._keep(final=(yield from _found(model, self._rng)))

    def _draw(self) -> None:
        project = self.project
        self._looking.is_secret, self._looking.is_revealed = project.stage != "change", True
        show(self._floor, self._can_edit)
        if self._can_edit:
            self.bench.set_up(project.model)
        else:
            self.bench.put_away()
        self.top.show(project_stages.top(project, self._can_edit, bool(self._earlier)))
        self.sheet.show(
            project_stages.sheet(project, self._address), project_stages.spoken(project)
        )


def _findings(model: Model, rng: Random, names: list[str]) -> Work[GameFindings]:
    findings = GameFindings(model, rng)
    yield from findings.work(names)
    if fault := findings.fault or findings.failure:
        raise UserError(f"Your game needs mending first. {fault}")
    if not findings.worth and not findings.is_past_limits:
        raise UserError(f"Your game needs mending first. {findings.found['worth']}")
    return findings


def _found(model: Model, rng: Random) -> Work[Found]:
    if worth := (yield from _findings(model, rng, ["worth"])).worth:
        assert worth.answer.mean is not None
        rows = gain_rows(worth.gain.weights) if worth.gain.weights else []
        return Found(worth.mean, worth.gain.variance, worth.answer.mean, tuple(rows))
    findings = yield from _findings(model, rng, ["worth", "plays"])
    [gains], tally = findings.runs, findings.tally
    answer = sum(outcome * count for outcome, count in tally.counts.items())
    return Found(Fraction(sum(gains), len(gains)), None, Fraction(answer, len(gains)))
