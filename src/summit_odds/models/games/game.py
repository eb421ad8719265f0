"""A model as a `play.Game`, so that it has matches, undo, saves and records as ours do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any, ClassVar, Self

from ..._checks import quoted
from ...errors import UserError
from ...play import Bot, Chance, Event, Finished, Game, Turn, random_bot
from ..answering import finished
from ..formats import from_link, to_code
from ..results import written
from ..running import Moment
from ..solver import MOST_WORK, Work
from ..vocabulary import Model
from .best_play import Plan, Prospect
from .machine import AT, MINE, PLAY, SEAT, Machine, State, points_of
from .worth import MOST_EVENTS, TOO_LONG, Worth, by_rule, has_rule, valuing

#: The bot that plays its best or, in a game past the limits, as "My rule" does.
COMPUTER = "Computer"
KEEP = "keep"


@dataclass(frozen=True)
class Position:
    """A state of play, what has happened since the last move, and the events so far."""

    state: State
    story: tuple[Moment, ...] = ()
    events: int = 0


@dataclass(frozen=True)
class Go(Chance):
    """Something is to be rolled, tossed, spun or taken. The outcome is a tuple of results."""

    game: "WorkshopGame"
    state: State

    def sample(self, rng: Random) -> Event:
        labels = self.game.labels(self.state)
        return tuple([labels[place] for place in self.game.machine.sample(self.state, rng)])

    def checked(self, outcome: Event) -> Event:
        machine, labels = self.game.machine, self.game.labels(self.state)
        weights, count = machine.weights(self.state), machine.count(self.state)
        if not isinstance(outcome, tuple) or len(outcome) != count:
            raise UserError(f"This go gives {count} results, unlike {quoted(outcome)}.")
        for result in outcome:
            if result not in labels or weights[labels.index(result)] <= 0:
                raise UserError(f"{quoted(result)} can't be drawn here.")
            weights[labels.index(result)] += machine.change(self.state)
        return tuple([labels[labels.index(result)] for result in outcome])


class Study:
    """A game's worth, worked out once however many ask for it."""

    def __init__(self, model: Model, most: int = MOST_WORK) -> None:
        self._work = valuing(model, most=most)
        #: The worth, or why there is none, once that is known.
        self.found: Worth | UserError | None = None

    def work(self) -> Work[Worth | UserError]:
        """Carry on from wherever it has got to."""
        while self.found is None:
            try:
                yield next(self._work)
            except StopIteration as end:
                self.found = end.value
            except UserError as error:
                self.found = error
        return self.found

    @property
    def plan(self) -> Plan | None:
        """Best play, if it is known yet."""
        return self.found.plan if isinstance(self.found, Worth) else None


@dataclass(frozen=True)
class WorkshopGame(Game[Position]):
    """A turn begins with the move "play". Others are an option's label, or ("keep", *results)."""

    name: ClassVar[str] = "workshop-game"
    title: ClassVar[str] = "a workshop game"
    model: Model

    def __post_init__(self) -> None:
        if not isinstance(self.model, Model):
            raise UserError(f"Give a workshop model, not {quoted(self.model)}.")
        object.__setattr__(self, "seats", 2 if self.machine.duel else 1)

    @cached_property
    def machine(self) -> Machine:
        """Its rules."""
        return Machine(self.model)

    @property
    def study(self) -> Study:
        """Its worth, and best play."""
        return study_of(self.model)

    def start(self) -> Position:
        return Position(self.machine.start)

    def pending(self, position: Position) -> Chance | Turn | Finished:
        state = position.state
        if (kind := self.machine.kind(state)) != "over":
            return Go(self, state) if kind == "go" else Turn(state[SEAT])
        gain = self.machine.gain(state)
        if self.seats == 1:
            return Finished((0,) * (gain > 0))
        return Finished((0, 1) if not gain else (int(gain < 0),))

    def moves(self, position: Position) -> Sequence[Event]:
        return [self.said(position.state, move) for move in self.machine.moves(position.state)]

    def apply(self, position: Position, event: Event) -> Position:
        machine, state, story = self.machine, position.state, list[Moment]()
        if position.events >= MOST_EVENTS:
            raise UserError(TOO_LONG)
        if machine.kind(state) == "go":
            labels, story = self.labels(state), list(position.story)
            state = machine.drawn(state, [labels.index(result) for result in event], story)
        else:
            move = machine.moves(state)[self.moves(position).index(event)]
            state = machine.moved(state, move, story)
        return Position(state, tuple(story), position.events + 1)

    def labels(self, state: State) -> list[Event]:
        """The results of the pending go's thing, as they are in events."""
        return self._labels[self.machine.ops[state[AT]].step.thing]

    @cached_property
    def _labels(self) -> list[list[Event]]:
        return [[x if type(x) is int else written(x) for x in own] for own in self.machine.results]

    def said(self, state: State, move: Any) -> Event:
        """One of the machine's moves, as an event."""
        if isinstance(move, tuple):
            return (KEEP, *[self.labels(state)[place] for place in move])
        return PLAY if move == PLAY else self.machine.ops[state[AT]].step.options[move].label

    def prospects(self, position: Position, plan: Plan) -> dict[Event, Prospect]:
        """What each legal move is worth."""
        state = position.state
        return {self.said(state, move): each for move, each in plan.prospects(state).items()}

    def facts(self, before: Position, after: Position) -> Sequence[dict[str, Any]]:
        seat = before.state[SEAT]
        won = points_of(after.state)[seat] if self.seats == 2 else after.state[MINE]
        return [
            {"points" if self.seats == 2 else "winnings": won if type(won) is int else float(won)}
        ]

    def bots(self) -> Mapping[str, Bot]:
        ruled = {"My rule": self._by_rule} if has_rule(self.model) else {}
        return {COMPUTER: self._best, **ruled, "Random": random_bot}

    def _by_rule(self, position: Position, moves: Sequence[Event], rng: Random) -> Event:
        return self.said(position.state, by_rule(self.machine)(position.state, rng))

    def _best(self, position: Position, moves: Sequence[Event], rng: Random) -> Event:
        if len(moves) == 1:
            return moves[0]
        finished(self.study.work())
        if plan := self.study.plan:
            return self.said(position.state, plan.move(position.state))
        return self._by_rule(position, moves, rng)

    def settings(self) -> dict[str, Any]:
        return {"model": to_code(self.model)}

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Self:
        return cls(from_link(settings["model"]))


#: Two can be open side by side, and Undo goes back to the one before.
study_of = lru_cache(maxsize=4)(Study)
