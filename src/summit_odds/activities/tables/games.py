"""The games that a class can play at tables. This is all that class mode knows about each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from ... import centennial, everest
from ...cant_stop import Board, CantStop, Position
from ...centennial.track import TRACK
from ...climbers import Climbers
from ...climbers.odds import answers_for
from ...climbers.spelling import letters_of
from ...climbers.state import PICK
from ...play import Event, Game
from ...yeti import Yeti
from ...yeti.chase import Chase
from ...yeti.threat import MOST_ROLLS

#: The chance of a mishap as the screen showed it, and whether it happened. None if it ran no risk.
Risk: TypeAlias = tuple[Fraction, bool] | None


@dataclass(frozen=True, kw_only=True)
class TableGame:
    """A game's settings for a number of seats, its short form, and the odds that it shows."""

    title: str
    full: Callable[[int], Game[Any]]
    #: None if the full game fits ten minutes. `shorter` says how it differs.
    short: Callable[[int], Game[Any]] | None = None
    shorter: str = ""
    #: The usual bot to fill a seat, and the strongest.
    bots: tuple[str, str]
    #: The fields of its screen that the screen's own buttons set, with the numbers allowed.
    switches: Mapping[str, range] = field(default_factory=dict)
    #: How a seat stands, from the state and the seat. It is projected, so it tells no secret.
    standing: Callable[[Any, int], str]
    #: From the game, the state that a move was chosen in, the move, and the state after its luck.
    risk: Callable[[Any, Any, Event, Any], Risk] = lambda *_: None
    #: What is risked, and what may go wrong, in the plural.
    tries: str = ""
    mishaps: str = ""


def _bust(game: CantStop, before: Any, move: Event, after: Any) -> Risk:
    return (before.position.bust_chance(), after.phase != "choosing") if move == "roll" else None


def _waste(game: everest.Everest, before: Any, move: Event, after: Any) -> Risk:
    if move != "roll":
        return None
    return everest.waste_chance(before.sheet), after.phase != "choosing"


def _missed_number(game: centennial.Centennial, before: Any, move: Event, after: Any) -> Risk:
    return 1 - centennial.step_chance(before.done[before.seat]), after.done == before.done


def _missed_letter(game: Climbers, before: Any, move: Event, after: Any) -> Risk:
    kind, letter = move
    if kind != PICK:
        return None
    answers = answers_for(game.words, before.clue)
    misses = sum(letter not in letters_of(answer) for answer in answers)
    return Fraction(misses, len(answers)), letter not in letters_of(before.secret)


def _attack(game: Yeti, before: Any, move: Event, after: Any) -> Risk:
    if move != "roll":
        return None
    chase = Chase.of(before.position)
    attacks = sum(bool(chase.move(points).victims) for points in before.die)
    return Fraction(attacks, len(before.die)), bool(after.move.victims)


def _expedition(state: Any, seat: int) -> str:
    walker = state.position.mountaineers[seat]
    if not walker.is_climbing:
        return "home" if walker.is_home else "out"
    return f"going {'down' if walker.summited else 'up'}, {walker.health} health"


_HALFWAY = Position(camps={route: steps // 2 + 1 for route, steps in Board().lengths.items()})

#: A class's log uses these ids, so they never change.
GAMES = {
    "cant-stop": TableGame(
        title="Can't Stop",
        full=CantStop,
        short=partial(CantStop, opening=_HALFWAY, same_camps=True),
        shorter="everyone starts with camps just over halfway up",
        bots=("Rule of 28", "Coach"),
        standing=lambda state, seat: f"{len(state.positions[seat].summits)} of 3 summits",
        risk=_bust,
        tries="rolls",
        mishaps="busts",
    ),
    "everest": TableGame(
        title="Everest",
        full=everest.Everest,
        short=partial(everest.Everest, rows=1),
        shorter="each sheet has one row",
        bots=("Greedy", "Perfect"),
        standing=lambda state, seat: f"{len(state.sheets[seat])} left",
        risk=_waste,
        tries="throws",
        mishaps="wasted throws",
    ),
    "centennial": TableGame(
        title="Centennial",
        full=centennial.Centennial,
        bots=("Computer", "Computer"),
        standing=lambda state, seat: f"{len(TRACK) - state.done[seat]} left",
        risk=_missed_number,
        tries="throws",
        mishaps="misses",
    ),
    "climbers": TableGame(
        title="Climbers",
        full=Climbers,
        short=partial(Climbers, top=15),
        shorter="the top is at 15 m",
        bots=("Commonest letter", "Best metres"),
        standing=lambda state, seat: f"{state.climbers[seat].height} m",
        risk=_missed_letter,
        tries="letters",
        mishaps="misses",
    ),
    "yeti": TableGame(
        title="The Yeti, as a team",
        full=Yeti,
        short=partial(Yeti, speed=3, rounds=12),
        shorter="a walk is up to 3 cells, and there are 12 rounds",
        bots=("Careful", "Careful"),
        switches={"rolls": range(1, MOST_ROLLS + 1)},
        standing=_expedition,
        risk=_attack,
        tries="weather rolls",
        mishaps="attacks",
    ),
    # Players steer the Yeti here, so no roll has a chance of an attack to check.
    "yeti-race": TableGame(
        title="The Yeti, as a race",
        full=partial(Yeti, competitive=True),
        short=partial(Yeti, competitive=True, speed=3, rounds=12),
        shorter="a walk is up to 3 cells, and there are 12 rounds",
        bots=("Careful", "Careful"),
        switches={"rolls": range(1, MOST_ROLLS + 1)},
        standing=_expedition,
    ),
}
