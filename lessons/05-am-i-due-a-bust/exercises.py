"""Lesson 05's functions for the learner to write."""

from itertools import accumulate
from math import prod

from summit_odds.exercises import Mistake, exercise

from .questions import ADDS


@exercise(
    [(0.1, 1, 3), (0.1, 0, 3), (0.5, 3, 4), (0.25, 2, 6), (0.08, 10, 15), (0.2, 7, 7)],
    hints=[
        "How many rolls are still uncertain? What is the chance that one of them is safe?",
        "Multiply `1 - bust` by itself, once for each roll that is left. `**` does that.",
    ],
    solution="The rolls that are over change only how many are left.",
    mistakes=[
        Mistake(
            lambda bust, done, planned: (1 - bust) ** planned,
            "Counts rolls that have already happened",
            "That was the chance before you started. The rolls that are done can't bust now.",
        ),
        Mistake(
            lambda bust, done, planned: 1 - bust * (planned - done),
            ADDS,
            "Taking off the same amount for each roll would go below 0 in the end. Multiply.",
        ),
        Mistake(
            lambda bust, done, planned: (1 - bust) * (planned - done),
            ADDS,
            "More rolls should make it harder. One `*` multiplies, and `**` makes a power.",
        ),
        Mistake(
            lambda bust, done, planned: 1 - bust,
            "Treats a run as one roll",
            "That is for one roll. All the rolls that are left must be safe.",
        ),
        Mistake(
            lambda bust, done, planned: 1 - bust ** (planned - done),
            'Mixes up "none" and "not all"',
            "That is the chance that they don't all bust. Put brackets round `1 - bust`.",
        ),
    ],
)
def finish_safely(bust, done, planned):
    """The chance that all the planned rolls are safe, when some are safely done."""
    return (1 - bust) ** (planned - done)


@exercise(
    [
        [0.5, 0.2],
        [0.3],
        [0.5, 0.5],
        [0.1, 0.2, 0.3],
        [0.6, 0.7, 0.8],
        [0.08] * 12,
        [0.9, 0.1, 0.4, 0.1, 0.05],
        [0.2, 0],
        [0.3, 1, 0.5],
    ],
    hints=[
        "First find the chance that every roll is safe.",
        "Start with `safe = 1`. For each chance in the list, multiply `safe` by `1 - chance`.",
    ],
    solution="Only one path through the tree has no bust. Multiply along it, and take the rest.",
    mistakes=[
        Mistake(sum, ADDS, "Adding can pass 100%. You reach a roll only if those before are safe."),
        Mistake(
            prod,
            'Mixes up "and" and "or"',
            "That is the chance that every roll busts. One bust is enough.",
        ),
        Mistake(
            lambda chances: prod(1 - chance for chance in chances),
            "Gives the chance of the opposite event",
            "That is the chance that they are all safe.",
        ),
        Mistake(
            lambda chances: 1 - prod(chances),
            'Mixes up "none" and "not all"',
            "That is the chance of at least one safe roll. Multiply the chances of being safe.",
        ),
        Mistake(
            lambda chances: chances[0],
            "Returns inside the loop",
            "Only the first roll counts. Move `return` to the left, in line with `for`.",
        ),
    ],
)
def any_bust(chances):
    """The chance of at least one bust, in independent rolls with these bust chances."""
    safe = 1
    for chance in chances:
        safe = safe * (1 - chance)
    return 1 - safe


def _gaps(run):
    """The safe rolls before each bust, and then those after the last."""
    return [len(part) for part in run.split("B")]


@exercise(
    ["ssBsB", "B", "BBsB", "sBss", "sss", "sssssssBBssBs"],
    hints=[
        "`for letter in run:` goes through the rolls. Keep a count of them as you go.",
        "At each `B`, append the count to a list, and start the count again from 0.",
    ],
    solution="Each bust ends one wait, and the next wait starts from nothing.",
    mistakes=[
        Mistake(
            lambda run: _gaps(run)[:-1],
            "Counts one roll too few",
            "A waiting time includes the roll that busts, so it is never 0.",
        ),
        Mistake(
            lambda run: list(accumulate(gap + 1 for gap in _gaps(run)[:-1])),
            "Counts rolls that have already happened",
            "Those count from the start of the run. After each bust, start again from 0.",
        ),
        Mistake(
            lambda run: [gap + 1 for gap in _gaps(run)],
            "Counts a wait that has not ended",
            "There is one wait too many. Each wait must end in a bust.",
        ),
    ],
    stretch=True,
)
def waiting_times(run):
    """A list of the waiting time for each bust in this run."""
    waits = []
    wait = 0
    for letter in run:
        wait = wait + 1
        if letter == "B":
            waits.append(wait)
            wait = 0
    return waits
