"""Lesson 07's functions for the learner to write."""

from math import sqrt

from summit_odds.exercises import Mistake, exercise

from .questions import IGNORES_SIZE, IN_PROPORTION, WINNER_IS_BETTER


@exercise(
    [25, 12.5, 10, 2.5, 0.5, 3, 7],
    hints=[
        "The margin is 100 ÷ √games. So what is √games?",
        "√games is `100 / margin`. Square all of that.",
    ],
    solution="Because of the square, half the margin takes four times the games.",
    mistakes=[
        Mistake(
            lambda margin: 1000 / margin,
            IN_PROPORTION,
            "The margin shrinks more slowly than that: halving it takes four times the games.",
        ),
        Mistake(
            lambda margin: 100 / margin,
            "Stops at the square root",
            "That is √games. Now square it.",
        ),
        Mistake(
            lambda margin: 100 / margin**2,
            "Leaves out the brackets",
            "Python takes a power before it divides. Put brackets round all that must be squared.",
        ),
        Mistake(
            lambda margin: 100 / sqrt(margin),
            "Uses the rule forwards",
            "That rule turns games into a margin. Here you have the margin, so undo it.",
        ),
    ],
)
def games_for(margin):
    """The number of games that gives this margin of error, in percentage points."""
    return (100 / margin) ** 2


@exercise(
    [
        # None is so near the limit that the game's more careful interval would disagree.
        (20, 25),
        (13, 25),
        (16, 25),
        (5, 25),
        (39, 64),
        (42, 64),
        (210, 400),
        (230, 400),
        (520, 900),
        (41, 64),
        (221, 400),
        (5097, 10_000),
        (5101, 10_000),
        (500_960, 10**6),
        (501_005, 10**6),
        (1302, 2500),
        (54, 90),
        (55, 90),
        (31, 47),
        (30, 47),
        (1032, 1974),
    ],
    hints=[
        "Find the share of wins as a per cent, and the margin for that many games.",
        "The interval's low end is the share minus the margin. Compare it with 50.",
    ],
    solution="A lead counts only when it is too big for luck: bigger than the margin.",
    mistakes=[
        Mistake(
            lambda wins, games: 2 * wins > games,
            WINNER_IS_BETTER,
            "This bot is ahead, but luck could easily do that. Is its lead more than the margin?",
        ),
        Mistake(
            lambda wins, games: 100 * wins / games - 10 > 50,
            IGNORES_SIZE,
            "The margin is 10 points only for 100 games. Work it out from `games`.",
        ),
        Mistake(
            lambda wins, games: 100 * wins / games - 100 / games > 50,
            IN_PROPORTION,
            "Your margin is too small. Take the square root of the games first.",
        ),
        Mistake(
            lambda wins, games: False,
            "Mixes shares and per cents",
            "It never says True. Are your share, your margin and the 50 all in percentage points?",
        ),
        Mistake(
            lambda wins, games: abs(100 * wins / games - 50) > 100 / sqrt(games),
            "Ignores which way the gap goes",
            "This bot's whole interval is below 50%, so it has been shown to be worse.",
        ),
    ],
)
def is_better(wins, games):
    """True if the whole interval for this bot's share of wins is above 50%, and False if not."""
    return 100 * wins / games - 100 / sqrt(games) > 50


def _records(winners):
    """Games that A and B take turns to start."""
    return [{"seat_1": "AB"[game % 2], "winner": name} for game, name in enumerate(winners)]


def _share(records, name):
    return sum(record["winner"] == name for record in records) / len(records)


@exercise(
    [_records(winners) for winners in ("AB", "AA", "BA", "ABB", "BBAB", "AAABA", "BABBBAAB")],
    hints=[
        'In each record, compare `record["winner"]` with `record["seat_1"]`.',
        "Keep the records in which they are equal, and divide by the number of all the records.",
    ],
    solution="Each bot starts half of the games, so the better bot's skill cancels out.",
    mistakes=[
        Mistake(
            lambda records: _share(records, records[0]["seat_1"]),
            "Follows one bot, not the seat",
            "That is one bot's share. They take turns to start, so look at each record's `seat_1`.",
        ),
        Mistake(
            lambda records: starter_share(records) * len(records),
            "Counts wins, not the share",
            "That is the number of games. Divide by all the games.",
        ),
        Mistake(
            lambda records: 1 - starter_share(records),
            "Answers for the other player",
            "That is the share won by the bot that went second.",
        ),
    ],
    stretch=True,
)
def starter_share(records):
    """The share of these games, from 0 to 1, that were won by the bot that started."""
    won = [record for record in records if record["winner"] == record["seat_1"]]
    return len(won) / len(records)
