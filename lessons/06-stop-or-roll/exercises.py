"""Lesson 06's functions for the learner to write."""

from statistics import fmean

from summit_odds.exercises import Mistake, exercise

from .questions import LIKELIEST, UNWEIGHTED

FORGETS_STAKE = "Forgets that a bust loses the stake"


@exercise(
    [(1, 8, 0.25), (2, 4, 0.5), (2, 10, 0.1), (3, 5, 0.8), (5, 1000, 0.001), (1, 7, 0.125)],
    hints=[
        "On average, how much prize does one ticket win?",
        "You pay `price` every time, whether you win or not.",
    ],
    solution="The prize counts by its chance. The price is certain, so it counts in full.",
    mistakes=[
        Mistake(
            lambda price, prize, chance: prize - price,
            "Looks only at the best result",
            "That is your profit if you win. Multiply the prize by its chance.",
        ),
        Mistake(
            lambda price, prize, chance: prize / 2 - price,
            UNWEIGHTED,
            "Winning and losing are not always equally likely. Use `chance`.",
        ),
        Mistake(
            lambda price, prize, chance: chance * (prize - price),
            "Leaves out the loss",
            "That counts the price only when you win. A losing ticket costs the same.",
        ),
        Mistake(
            lambda price, prize, chance: chance * prize - (1 - chance) * price,
            "Leaves out the loss",
            "That counts the price only when you lose. A winning ticket costs the same.",
        ),
        Mistake(
            lambda price, prize, chance: chance * prize,
            "Leaves out the loss",
            "That is the expected prize. You also paid for the ticket.",
        ),
    ],
)
def expected_profit(price, prize, chance):
    """The expected profit from a ticket that has this chance of winning the prize."""
    return chance * prize - price


@exercise(
    [
        (stake, bust, gain)
        for stake in (1, 2, 3, 5, 8, 20)
        for bust in (0.25, 0.5, 0.75)
        for gain in (1, 2, 6)
    ],
    hints=[
        "Stopping keeps `stake`. What does rolling keep, on average?",
        "Rolling keeps `stake + gain` with chance `1 - bust`, and otherwise nothing.",
    ],
    solution="It compares two expected values. What the dice do next is not part of it.",
    mistakes=[
        Mistake(
            lambda stake, bust, gain: bust < 0.5,
            LIKELIEST,
            "That asks only whether you will probably be safe. How much can you win, and lose?",
        ),
        Mistake(
            lambda stake, bust, gain: gain > stake,
            UNWEIGHTED,
            "That compares the gain with the loss. Multiply each by its chance first.",
        ),
        Mistake(
            lambda stake, bust, gain: gain > bust * stake,
            "Counts the gain even after a loss",
            "Here, you get `gain` only if the roll is safe. Multiply it by that chance.",
        ),
        Mistake(
            lambda stake, bust, gain: True,
            FORGETS_STAKE,
            "Your function always rolls. A bust loses the stake, and stopping would keep it.",
        ),
        Mistake(
            lambda stake, bust, gain: (1 - bust) * (stake + gain) >= stake,
            "Counts a tie as better",
            "This is the break-even point, so rolling is no better. Use `>`.",
        ),
    ],
)
def should_roll(stake, bust, gain):
    """True if rolling once more keeps more steps on average than stopping, and False if not."""
    return (1 - bust) * (stake + gain) > stake


def _after(stake, gain):
    return stake + gain if gain else 0


@exercise(
    [
        (2, [0, 1]),
        (3, [1, 2]),
        (3, [0, 1, 2]),
        (6, [0, 1, 1, 2]),
        (10, [0, 0, 1, 1, 1, 2]),
        (5, [2, 1, 0, 3, 0, 1, 1]),
    ],
    hints=[
        "Go through every pair of gains, with two `for`s. All the pairs are equally likely.",
        "A pair keeps nothing unless both of its gains are above 0. Find the mean of all pairs.",
    ],
    solution="The pairs with a bust add nothing to the total, but they still count as pairs.",
    mistakes=[
        Mistake(
            lambda stake, gains: stake + 2 * fmean(gains),
            FORGETS_STAKE,
            "A bust does not just gain nothing. It loses every step of the turn.",
        ),
        Mistake(
            lambda stake, gains: fmean(_after(_after(stake, a), b) for a in gains for b in gains),
            "Plays on after a bust",
            "A bust on the first roll ends the turn, so the second roll can't add any steps.",
        ),
        Mistake(
            lambda stake, gains: stake + 2 * fmean(gain for gain in gains if gain),
            "Leaves out the loss",
            "That is the mean of the safe pairs only. Divide by the number of all the pairs.",
        ),
        Mistake(
            lambda stake, gains: fmean(_after(stake, 2 * gain) for gain in gains),
            "Treats a run as one roll",
            "That uses the same roll twice. The second roll can differ from the first.",
        ),
    ],
    stretch=True,
)
def two_more_rolls(stake, gains):
    """The expected number of steps kept, if you plan to roll twice more and then stop."""
    total = 0
    for first in gains:
        for second in gains:
            if first > 0 and second > 0:
                total = total + stake + first + second
    return total / (len(gains) * len(gains))
