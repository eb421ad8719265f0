"""What every screen shows of a class climb. It is worked out once, and holds no secret."""

from collections import Counter
from functools import cache, cached_property
from typing import NamedTuple

from ...cant_stop.class_climb import Climb, steps_by_pairing
from ...cant_stop.climb_maths import Maths
from ...cant_stop.odds import bust_chance
from ...cant_stop.ranking import places
from ...cant_stop.rolls import PAIRED_DICE, pair_totals
from ...die_picture import die
from ...probability import percent
from ..scale import Scale

#: The parts of the maths, with their buttons.
PARTS = {
    "stops": "Where we stopped",
    "busts": "Busts",
    "rule": "The break-even rule",
    "decisions": "Decisions",
}
#: The mountainside has room for this many steps, and always for a few more than the party has.
STEPS_IN_SIGHT, STEPS_AHEAD = 12, 3

_SAFE = (
    "What could possibly go wrong?",
    "Lovely view from up here.",
    "Just one more, surely?",
    "Is that the rope creaking?",
    "The dice have no memory. Or mercy.",
    "Even the goats have turned back.",
    "Somebody down there is making cocoa.",
    "Don't look down.",
    "The Yeti is taking an interest.",
)
_BUST = (
    "That was the quick way down.",
    "Gravity would like a word.",
    "It seemed such a good idea at the time.",
    "The snow is soft, at least.",
    "The mountain thanks you for your steps.",
)


class Pairing(NamedTuple):
    """One way to pair the last roll: each pair's dice, by their places, and its total."""

    pairs: list[tuple[tuple[int, int], int]]
    steps: int
    is_taken: bool


class ClimbView:
    """Of those with devices, it lists only `players`, who are still in the class."""

    parts = PARTS
    die, percent = staticmethod(die), staticmethod(percent)

    def __init__(self, climb: Climb, players: set[int]) -> None:
        self.climb, self.players = climb, players
        self.round = now = climb.round.in_public
        self.stake = now.stakes[-1]
        self.bust_chance = bust_chance(*now.routes)
        self.places = places({who: n for who, n in climb.totals.items() if who in players})
        first = [who for who in self.first_in(self.places) if climb.totals[who]]
        self.winners = first if climb.is_over else []
        #: How many have stopped at each stake.
        self.camps = sorted(Counter(map(now.banked, now.stops)).items())
        self.standing = sum(who < 0 for who in now.climbing)
        #: Calls a template's macro with this view, once for all the screens that share its picture.
        self.once = cache(lambda macro, *more: macro(self, *more))

    @staticmethod
    def first_in(ranking: dict[int, int]) -> list[int]:
        """Those who share first place."""
        return [who for who, place in ranking.items() if place == 1]

    @cached_property
    def pairings(self) -> list[Pairing]:
        """The last roll's three, of which the first with the most steps is taken."""
        if not self.round.rolls:
            return []
        roll = self.round.rolls[-1]
        steps = steps_by_pairing(roll, self.round.routes)
        taken = None if self.round.is_bust else steps.index(max(steps))
        return [
            Pairing(list(zip(PAIRED_DICE[n], totals, strict=True)), steps[n], n == taken)
            for n, totals in enumerate(pair_totals(roll))
        ]

    @property
    def remark(self) -> str:
        """The commentary."""
        now, number = self.round, len(self.climb.rounds)
        if not now.rolls:
            return "Everyone is in for the first roll."
        if now.is_bust:
            return _BUST[number % len(_BUST)] if self.stake else "Tripped over in the car park."
        if now.is_over:
            return "Nobody fell. The mountain is sulking."
        if len(now.climbing) == 1 < len(now.players):
            return "One climber left. No pressure."
        return _SAFE[(len(now.rolls) + 2 * number - 3) % len(_SAFE)]

    def along(self, stake: int) -> float:
        """How far up the mountainside a stake is, from 0 to 1. It gives no break-even away."""
        return round(stake / max(STEPS_IN_SIGHT, self.stake + STEPS_AHEAD), 3)

    @cached_property
    def maths(self) -> Maths:
        """Of the rounds that are over."""
        return Maths(self.climb, self.players)

    @cached_property
    def scale(self) -> Scale:
        """One axis for every round's stops and break-even point."""
        ends = (max(float(each.break_even), each.round.stakes[-1]) for each in self.maths.rounds)
        return Scale.over([5, *ends], percent=False)
