"""Centennial's exact odds and length. It has no choices, so there is no play to get wrong."""

from fractions import Fraction
from functools import cache

from .._checks import true_or_false
from ..probability import Distribution, dice
from .track import DICE, TRACK, advance, checked_done

_THROWS = dice(DICE).map(lambda roll: tuple(sorted(roll)))


def step_chance(done: int = 0) -> Fraction:
    """The chance that a throw makes the next number, with that many done.

    >>> step_chance(11)
    Fraction(41, 216)
    """
    return _landings(checked_done(done), True).chance(lambda landing: landing > done)


def expected_throws(done: int = 0, *, reuse: bool = True) -> Fraction:
    """The throws expected to finish, with that many numbers done.

    `reuse=False` keeps the strict order but lets each die serve once, as in Everest.

    >>> round(float(expected_throws()), 2)
    34.17
    """
    return _throws(checked_done(done), true_or_false(reuse, "reuse"))


@cache
def _landings(done: int, reuse: bool) -> Distribution[int]:
    return _THROWS.map(lambda roll: advance(done, roll, reuse=reuse))


@cache
def _throws(done: int, reuse: bool) -> Fraction:
    if done == len(TRACK):
        return Fraction(0)
    moving = _landings(done, reuse).given(lambda landing: landing > done)
    wait = Fraction(_THROWS.total, moving.total)
    return wait + moving.map(lambda landing: _throws(landing, reuse)).mean()
