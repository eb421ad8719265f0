"""The track, 1 up to 12 and 12 down to 1, and how far a throw goes along it."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from .._checks import dice_faces, true_or_false, whole_number

DICE = 3
TRACK = (*range(1, 13), *range(12, 0, -1))


def advance(done: int, roll: Iterable[int], *, reuse: bool = True) -> int:
    """How many numbers are done after a throw. Without `reuse`, a die serves only once.

    >>> advance(0, (1, 2, 4)), advance(0, (1, 2, 4), reuse=False)
    (7, 2)
    """
    return _furthest(checked_done(done), dice_faces(roll, DICE), true_or_false(reuse, "reuse"))


def checked_done(done: int) -> int:
    """The count of numbers done, if the track has that many."""
    return whole_number(done, "The count of numbers done", 0, len(TRACK))


def groups(number: int, roll: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The groups of dice that add up to a number, smallest first, by their places in the throw."""
    for size in range(1, len(roll) + 1):
        for group in combinations(range(len(roll)), size):
            if sum(roll[die] for die in group) == number:
                yield group


def _furthest(done: int, roll: tuple[int, ...], reuse: bool) -> int:
    if done == len(TRACK):
        return done
    dice_left = {
        tuple(face for die, face in enumerate(roll) if reuse or die not in group)
        for group in groups(TRACK[done], roll)
    }
    return max((_furthest(done + 1, left, reuse) for left in dice_left), default=done)
