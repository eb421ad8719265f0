"""Lesson 04's functions for the learner to write."""

from summit_odds.exercises import Mistake, Worded, exercise

from .questions import CHANCE, SIZE_IGNORED, SMALL_SAMPLES


@exercise(
    [
        [{"s": "safe", "B": "bust"}[letter] for letter in run]
        for run in (
            "ssBs",
            "ssss",
            "BsB",
            "sBBBs",
            "BB",
            "BssBsssBs",
            "s" * 18 + "Bs",
            "sssBsss" * 7 + "B",
        )
    ],
    hints=[
        "How many times did it happen? How many times did you try?",
        '`results.count("bust")` is one of those numbers, and `len` gives the other.',
    ],
    solution="It uses only the sample. The true chance is nowhere in it.",
    mistakes=[
        Mistake(
            lambda results: CHANCE,
            SMALL_SAMPLES,
            "That is the probability. Relative frequency is what happened in these rolls.",
        ),
        Mistake(
            lambda results: results.count("bust") / results.count("safe"),
            "Compares hits with misses, not with all outcomes",
            "Divide by all the rolls, not just the safe ones.",
        ),
        Mistake(
            lambda results: results.count("bust") / 20,
            SIZE_IGNORED,
            "Not every sample has 20 rolls. `len` tells you how many there are.",
        ),
        Mistake(
            lambda results: results.count("bust"),
            "Gives a count in place of a chance",
            "That is the number of busts. Out of how many?",
        ),
    ],
)
def share_of_busts(results):
    """The relative frequency of "bust" in this list."""
    return results.count("bust") / len(results)


@exercise(
    [
        [(1, 2), (1, 8)],
        [(3, 20)],
        [(0, 10), (4, 40)],
        [(2, 20), (1, 20), (0, 20)],
        [(5, 20), (9, 100), (30, 400)],
        [(1, 20), (4, 30), (1, 20), (0, 5), (7, 60), (2, 12)],
    ],
    hints=[
        "Pretend that one person made all the rolls. How many busts? How many rolls?",
        "`[busts for busts, rolls in samples]` lists the busts, and `sum` adds up a list.",
    ],
    solution="Every roll counts equally, so a big sample counts for more than a small one.",
    mistakes=[
        Mistake(
            lambda samples: sum(busts / rolls for busts, rolls in samples) / len(samples),
            SIZE_IGNORED,
            "Averaging the shares gives a small sample as much weight as a big one.",
        ),
        Mistake(
            lambda samples: sum(busts / rolls for busts, rolls in samples),
            "Adds the shares",
            "Adding shares can pass 100%. Add the busts, add the rolls, and then divide.",
        ),
        Mistake(
            lambda samples: samples[0][0] / samples[0][1],
            "Returns inside the loop",
            "Only the first sample counts. If `return` is inside a loop, move it out.",
        ),
        Mistake(
            lambda samples: samples[-1][0] / samples[-1][1],
            "Keeps only the last value in a loop",
            "Only the last sample counts. Add up the busts and rolls of them all.",
        ),
    ],
)
def pooled(samples):
    """The best estimate of the bust chance, from a list of (busts, rolls) pairs."""
    all_busts = sum([busts for busts, rolls in samples])
    all_rolls = sum([rolls for busts, rolls in samples])
    return all_busts / all_rolls


@exercise(
    [(4, 4, 6, 0.5), (0, 10, 10, 0.5), (3, 10, 90, 0.1), (5, 20, 1000, 0.08), (0, 20, 5000, 0.08)],
    hints=[
        "The dice don't know how you started. How many busts do you expect in `more` rolls?",
        "Add those to the busts that you have. Then divide by all the rolls, old and new.",
    ],
    solution="The early busts are never cancelled. They become a smaller part of the whole.",
    mistakes=[
        Mistake(
            lambda busts, rolls, more, chance: chance,
            Worded("Later rolls correct earlier ones", id="Later rolls make up for earlier ones"),
            "For that, later rolls would have to correct the early ones. Those still count.",
        ),
        Mistake(
            lambda busts, rolls, more, chance: busts / rolls,
            SMALL_SAMPLES,
            "That is the share so far. The new rolls follow `chance`, not your sample.",
        ),
        Mistake(
            lambda busts, rolls, more, chance: (busts / rolls + chance) / 2,
            SIZE_IGNORED,
            "Halfway is right only if `rolls` and `more` are equal. Count busts, not shares.",
        ),
        Mistake(
            lambda busts, rolls, more, chance: (busts + chance * more) / rolls + more,
            "Leaves out the brackets",
            "Python divides before it adds. Put brackets round the number of all the rolls.",
        ),
    ],
    stretch=True,
)
def share_in_the_end(busts, rolls, more, chance):
    """The share of busts to expect in all your rolls, after you have made some more."""
    return (busts + chance * more) / (rolls + more)
