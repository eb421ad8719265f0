"""One model on every screen. Its trials are made here, so a mystery never leaves the server."""

import time
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from ...course import catalogue
from ...errors import UserError
from ...models import GALLERY, Answer, Model, Tally, from_link, to_code
from ...models.answering import charting
from ...models.bars import gathered
from ...models.editing import plain
from ...models.results import written
from ...models.running import Moment, Runner
from ...models.sentences import sentences
from ...models.shelf import KEY, open_model
from ...models.solver import Work
from ...models.vocabulary import Draw, Range, Shuffle
from ...models.wording import estimated, exact_words
from ...probability import percent
from ...school.logs import Event, Log
from ..activity import Activity, Stage, Viewer

BATCHES = (1, 10, 100)
#: For each learner. With the next, these keep a log quick to replay.
MOST_TRIALS, MOST_PRESSES = 1000, 100
MOST_OUTCOMES = 10_000
#: Seconds of trials for a press, or of solving in a tick, while the class waits.
SLICE = 0.02
#: The steps in one trial, and the solver's work.
MOST_STEPS, MOST_WORK = 12_000, 1_000_000
#: Results shown from a learner's last trial.
SHOWN = 24


@dataclass
class Own:
    """One learner's part."""

    tally: Tally = field(default_factory=Tally)
    presses: int = 0
    last: list[str] = field(default_factory=list)

    @property
    def made(self) -> int:
        """Trials, whether or not they were counted."""
        return self.tally.trials + self.tally.left_out


@dataclass
class Pooled:
    """There is no model until the teacher has chosen one."""

    model: Model | None = None
    is_mystery: bool = False
    is_revealed: bool = False
    #: Why the trials have stopped for good.
    failure: str = ""
    tally: Tally = field(default_factory=Tally)
    #: For a mystery, how often each thing has given each result.
    seen: dict[int, Counter[Any]] = field(default_factory=dict)
    own: dict[int, Own] = field(default_factory=dict)


class Workshop(Activity[Pooled]):
    """The model is only ever read as data."""

    kind, title, brings = "workshop", "Class experiment", False

    def __init__(self, stage: Stage, log: Log) -> None:
        super().__init__(stage, log)
        self._rng, self._moments = Random(), list[Moment]()
        self._runner: Runner | None = None
        self._solving: Work[Answer] | None = None
        #: The exact answer, or why there is none. It is worked out afresh after a restart.
        self._answer: Answer | str | None = None
        self._shared: tuple[object, dict[str, Any]] = None, {}

    @classmethod
    def settings_from(cls, form: dict[str, Any]) -> dict[str, Any]:
        return {}

    def start(self) -> Pooled:
        return Pooled()

    def apply(self, state: Pooled, event: Event) -> Pooled:
        match event:
            case ["send", str(code), bool(is_mystery)] if not state.model:
                state.model, state.is_mystery = from_link(code), is_mystery
            case ["trials", int(player), list(outcomes), list(seen), list(last)] if state.model:
                own, outcomes = state.own.setdefault(player, Own()), list(map(_read, outcomes))
                state.tally.add(outcomes)
                own.tally.add(outcomes)
                own.presses, own.last = own.presses + 1, last
                for thing, result, count in seen:
                    state.seen.setdefault(thing, Counter())[_read(result)] += count
            case ["fail", str(why)]:
                state.failure = why
            case ["reveal"] if state.model:
                state.is_revealed = True
            case _:
                raise UserError("That can't happen in a class experiment.")
        return state

    @property
    def replacing(self) -> str:
        return "Start another experiment? It replaces the last one's trials." * bool(self.state.own)

    def step(self, viewer: Viewer) -> int:
        return bool(self.state.model) + self.state.is_revealed * viewer.is_teacher

    def press(self, viewer: Viewer, action: str, value: Any) -> None:
        has_model = self.state.model is not None
        match action, value, viewer.is_teacher:
            case "mine" | "mystery", _, True if not has_model:
                self._send(open_model(value), action == "mystery")
            case "problem", {"problem": str(name)}, True if not has_model and name in GALLERY:
                self._send(GALLERY[name].model, False)
            case "link", {"link": str(link), "as": how}, True if not has_model:
                self._send(from_link(link), how == "mystery")
            case "reveal", _, True if has_model and not self.state.is_revealed:
                self.record(["reveal"])
            case "run", int(times), False if has_model and times in BATCHES:
                self._run(viewer, times)

    def tick(self) -> None:
        if not self.state.model or self._answer is not None:
            return
        self._solving = self._solving or charting(self.state.model, MOST_WORK)
        deadline = time.monotonic() + SLICE
        try:
            while time.monotonic() < deadline:
                next(self._solving)
        except StopIteration as end:
            self._answer = end.value
        except UserError as error:
            self._answer = str(error)

    def draw(self, viewer: Viewer) -> str:
        state, model = self.state, self.state.model
        page = next(each for each in catalogue.dashboards() if each.name == "workshop")
        workshop = viewer.links.notebook(page)
        if not model:
            choices = {"gallery": GALLERY, "key": KEY, "workshop": workshop}
            return "" if viewer.learner else viewer.render("workshop/choose", **choices)
        is_secret = state.is_mystery and not state.is_revealed
        own = state.own.get(player) if (player := self.player(viewer)) is not None else None
        return viewer.render(
            "workshop/screen",
            name="A mystery" if is_secret else model.name,
            is_secret=is_secret,
            is_revealed=state.is_revealed,
            failure=state.failure,
            people=len(state.own),
            batches=BATCHES,
            own=own,
            own_figure=own and estimated(model, own.tally),
            written=written,
            percent=percent,
            workshop=workshop,
            **self._for_everyone(model, is_secret),
        )

    def _for_everyone(self, model: Model, is_secret: bool) -> dict[str, Any]:
        """What every screen shows, worked out once for each change."""
        state, now = self.state, (len(self.log.stored_events), self._answer is None)
        if self._shared[0] == now:
            return self._shared[1]
        answer = self._answer if state.is_revealed else None
        exact = answer if isinstance(answer, Answer) else Answer(None, None)
        is_chance = model.question.asks == "chance"
        charts = []
        if state.tally.trials or exact.outcomes:
            bars = gathered(state.tally.counts, exact.outcomes or {}, exact.or_more, is_chance)
            charts.append(("Each outcome's share of the trials", bars, state.tally.trials))
        for thing, counts in sorted(state.seen.items()):
            which = f" of thing {thing + 1}" * (len(model.things) > 1)
            charts.append((f"What has come out{which}", gathered(counts, {}), counts.total()))
        if self._shared[1].get("is_for") == is_secret:
            lines, code = self._shared[1]["lines"], self._shared[1]["code"]
        else:
            said = sentences(model, is_secret=is_secret)
            lines = [(each.role, each.depth, str(each)) for each in said if each.role != "slider"]
            code = "" if is_secret else to_code(model)
        shared = {"is_for": is_secret, "lines": lines, "code": code, "charts": charts}
        shared |= {"figure": estimated(model, state.tally), "exact": exact_words(model, exact)}
        self._shared = now, shared | {"no_answer": answer if isinstance(answer, str) else ""}
        return self._shared[1]

    def _send(self, model: Model, is_mystery: bool) -> None:
        model = plain(model)
        Runner(model, MOST_STEPS)(self._rng)  # One that can't run is refused before anyone sees it.
        self.record(["send", to_code(model), is_mystery])

    def _run(self, viewer: Viewer, times: int) -> None:
        state, model = self.state, self.state.model
        assert viewer.learner
        assert model
        [player] = self.enrol([viewer.learner.id])
        own = state.own.get(player, Own())
        if state.failure:
            raise UserError(state.failure)
        if own.made >= MOST_TRIALS or own.presses >= MOST_PRESSES:
            raise UserError("You have done your share of the trials. Look at what the class found.")
        if len(state.tally.counts) >= MOST_OUTCOMES:
            raise UserError("The class has made as many trials as can be pooled.")
        self._runner = self._runner or Runner(model, MOST_STEPS, self._moments)
        outcomes: list[Any] = []
        seen, deadline = Counter[tuple[int, Any]](), time.monotonic() + SLICE
        steps = {path: part for path, part in model.parts if isinstance(part, Draw | Shuffle)}
        for _ in range(min(times, MOST_TRIALS - own.made)):
            self._moments.clear()
            try:
                outcomes.append(_stored(self._runner(self._rng)))
            except UserError as error:
                # Leaving out only the trials that fail would tilt the pool.
                self.record(["fail", f"The trials have stopped. {error}"])
                return
            goes = [(steps[m.path].thing, m.did) for m in self._moments if m.path in steps]
            for thing, results in goes if state.is_mystery else ():
                if not isinstance(model.things[thing], Range):
                    seen.update((thing, getattr(each, "name", each)) for each in results)
            if time.monotonic() > deadline:
                break
        last = [result for _, results in goes for result in results]
        shown = [*map(written, last[:SHOWN]), *["…"] * (len(last) > SHOWN)]
        counts = [[thing, _stored(result), count] for (thing, result), count in seen.items()]
        self.record(["trials", player, outcomes, counts, shown])


def _stored(value: Any) -> Any:
    return [value.numerator, value.denominator] if isinstance(value, Fraction) else value


def _read(value: Any) -> Any:
    return Fraction(*value) if isinstance(value, list) else value
