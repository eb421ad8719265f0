"""Lesson 11's functions for the learner to write."""

from itertools import permutations

from summit_odds.exercises import Mistake, exercise

from .questions import BIGGEST, LIKELIEST, NO_LOSS, UNWEIGHTED

MISJUDGES = "Misjudges the fall"


def _guess(fitting, prize, fall):
    return (prize - (fitting - 1) * fall) / fitting


@exercise(
    [
        (4, 10, 3, 1),
        (1, 9, 6, 0),
        (2, 8, 9, 4),
        (3, 12, 7, 7),
        (5, 20, 12, 0),
        (10, 25, 18, 15),
        (7, 15, 11, 2),
    ],
    hints=[
        "A guess is right with chance `1 / fitting`. How far do you fall when it is wrong?",
        "Multiply the prize by its chance. Subtract the fall, multiplied by the other chance.",
    ],
    solution="One answer wins the prize. Each of the others drops you to the holdfast.",
    mistakes=[
        Mistake(
            lambda fitting, prize, height, holdfast: prize / fitting,
            NO_LOSS,
            "That is the good branch alone. What does a wrong guess cost?",
        ),
        Mistake(
            lambda fitting, prize, height, holdfast: (prize - height + holdfast) / 2,
            UNWEIGHTED,
            "The two branches need not be equally likely. Multiply each by its chance.",
        ),
        Mistake(
            lambda fitting, prize, height, holdfast: _guess(fitting, prize, holdfast - height),
            "Adds a loss as if it were a gain",
            "Your fall counts as a climb. Check its sign: going down is negative.",
        ),
        Mistake(
            lambda fitting, prize, height, holdfast: _guess(fitting, prize, height),
            MISJUDGES,
            "You fall only as far as the holdfast, not to the bottom.",
        ),
        Mistake(
            lambda fitting, prize, height, holdfast: prize / fitting - height + holdfast,
            "Counts a fall on every try",
            "You fall only when the guess is wrong. Multiply the fall by the chance of that.",
        ),
    ],
)
def guess_metres(fitting, prize, height, holdfast):
    """The expected metres of a guess, from this height and with a holdfast at that one."""
    return prize / fitting - (1 - 1 / fitting) * (height - holdfast)


def _best_by(score):
    return lambda offers: max(offers, key=lambda offer: score(*offer[1:]))[0]


@exercise(
    [
        [("K", 1, 0.8), ("T", 8, 0.6)],
        [("B", 4, 0.9), ("M", 8, 0.3)],
        [("D", 2, 0.9), ("P", 8, 0.5)],
        [("F", 8, 0.1), ("G", 2, 0.7)],
        [("H", 1, 0.9), ("S", 4, 0.85), ("W", 8, 0.5)],
        [("C", 2, 0.4), ("U", 1, 0.7), ("Y", 8, 0.2), ("Z", 4, 0.3)],
        *map(list, permutations([("H", 1, 0.95), ("S", 4, 0.85), ("W", 8, 0.55)])),
        *map(list, permutations([("J", 2, 0.9), ("L", 4, 0.5), ("V", 8, 0.57)])),
        [("N", 2, 0.9), ("R", 8, 0.555)],
        [("A", 1, 0.5), ("E", 2, 0.6), ("I", 4, 0.45), ("O", 8, 0.3), ("X", 4, 0.7)],
    ],
    hints=[
        "For each offer, find its expected metres. A miss has chance `1 - chance`.",
        "Keep two names: the best letter so far, and its metres. Replace both when one beats it.",
        "Every offer may lose. So start the best metres below any real value, at -9 or lower.",
    ],
    solution="Neither the chance nor the worth decides alone. A move can be best and still lose.",
    mistakes=[
        Mistake(
            _best_by(lambda worth, chance: chance),
            LIKELIEST,
            "That is the likeliest letter. It may be worth too little to pay for its misses.",
        ),
        Mistake(
            _best_by(lambda worth, chance: worth),
            BIGGEST,
            "That letter is worth most, but it may miss too often.",
        ),
        Mistake(
            _best_by(lambda worth, chance: chance * worth),
            NO_LOSS,
            "You compare only the climbs. Each miss costs 8 m too.",
        ),
        Mistake(
            lambda offers: best_letter([("", 0, 1), *offers]),
            "Expects the best move to gain",
            "Every offer here loses on average, but one loses least. Start below 0.",
        ),
        Mistake(
            lambda offers: offers[0][0],
            "Returns inside the loop",
            "It always gives the first letter. Is your `return` inside the loop?",
        ),
    ],
)
def best_letter(offers):
    """The letter with the highest expected metres, when a miss slips 8 m."""
    best = ""
    most = -9
    for letter, worth, chance in offers:
        metres = chance * worth - (1 - chance) * 8
        if metres > most:
            best = letter
            most = metres
    return best


def _one_loses(gains):
    return sum(gain < 0 for gain in gains) / len(gains)


@exercise(
    [
        [3, -1],
        [1, -8],
        [8, -8],
        [2, 2, -3],
        [8, 8, 8, -8, -8],
        [1, 1, 1, 1, -8],
        [9, 4, 0, -4, -8],
        [-5, 6, -1, 2, 0, 3],
    ],
    hints=[
        "List the total of every pair of results, as you did for two dice.",
        "Count the totals below 0, and divide by the number of pairs.",
    ],
    solution="A risk is a chance, so it needs every outcome. The mean alone can't give it.",
    mistakes=[
        Mistake(
            lambda gains: int(sum(gains) < 0),
            "The mean is what happens",
            "The average says where many moves lead. Two moves can land on either side of it.",
        ),
        Mistake(
            _one_loses,
            "Treats a run as one roll",
            "That is the risk of one move. The second move can have a different result.",
        ),
        Mistake(
            lambda gains: _one_loses(gains) ** 2,
            "Counts only two losses",
            "One slip can be enough, if the other move climbs less than it.",
        ),
        Mistake(
            lambda gains: 1 - (1 - _one_loses(gains)) ** 2,
            "Counts every slip as a loss",
            "A climb may make up for a slip. Add the two results, and look at the total.",
        ),
        Mistake(
            lambda gains: sum(a + b <= 0 for a in gains for b in gains) / len(gains) ** 2,
            "Includes the boundary",
            "A total of 0 leaves you where you began, which is not lower.",
        ),
    ],
    stretch=True,
)
def risk_of_two(gains):
    """The chance that you are lower after two such moves than you were before them."""
    totals = [first + second for first in gains for second in gains]
    return len([total for total in totals if total < 0]) / len(totals)
