"""Lesson 13's functions for the learner to write."""

from summit_odds.exercises import Mistake, exercise
from summit_odds.probability import binomial

from .questions import ANY_GAP

BOUNDARY = "Leaves out the boundary"
RUNS = [9, 12, 7, 10, 10, 14, 8, 11, 6, 10]


@exercise(
    [
        ([3, 1, 4, 2, 5], 2),
        ([2, 2, 3, 5], 2),
        (RUNS, 5),
        (RUNS, 7),
        (RUNS, 10),
        (RUNS, 14),
        ([4, 9, 2, 7, 2, 8, 3], 3),
        (RUNS, 11),
    ],
    hints=[
        "Which runs look at least as short of blizzards as hers?",
        "Keep the counts that are `<= seen`. What share of all the runs are they?",
    ],
    solution="The tail always points the way of the suspicion, and includes what was seen.",
    mistakes=[
        Mistake(
            lambda runs, seen: sum(count >= seen for count in runs) / len(runs),
            "Uses the wrong tail",
            "That tests for too many blizzards. Her evidence is stronger when the count is lower.",
        ),
        Mistake(
            lambda runs, seen: runs.count(seen) / len(runs),
            "Counts exactly, not at most",
            "Any one count may be rare. Include the runs that went even lower.",
        ),
        Mistake(
            lambda runs, seen: sum(count < seen for count in runs) / len(runs),
            BOUNDARY,
            "A run that equals hers is just as unusual. Include it.",
        ),
        Mistake(
            lambda runs, seen: sum(count <= seen for count in runs),
            "Gives a count in place of a chance",
            "That is the number of runs. A p-value is their share of all the runs.",
        ),
    ],
)
def p_too_few(runs, seen):
    """The p-value for her suspicion, estimated from these runs of a fair die."""
    return len([count for count in runs if count <= seen]) / len(runs)


def _first_rare_count(rolls):
    fair = binomial(rolls, 1 / 6)
    return next(seen for seen in range(rolls + 1) if 20 * fair[seen] < fair.total)


@exercise(
    [6, 12, 18, 24, 25, 36, 60, 90, 2],
    hints=[
        "Loop over `range(rolls + 1)`, and find the p-value of each count as the cell above does.",
        "Inside the loop, `if p_value < 0.05:` return the count.",
    ],
    solution="The p-value falls as the count rises, so the first one below 5% is the limit.",
    mistakes=[
        Mistake(
            lambda rolls: rolls // 6 + 1,
            ANY_GAP,
            "A fair die often gives one more than its mean. Go on until the p-value is below 5%.",
        ),
        Mistake(
            lambda rolls: alarm_at(rolls) - 1,
            BOUNDARY,
            "That is one too few. A count's tail includes the count itself: use `cdf(seen - 1)`.",
        ),
        Mistake(
            _first_rare_count,
            "Counts exactly, not at least",
            "That uses the chance of one count alone. A p-value adds all the higher counts to it.",
        ),
    ],
)
def alarm_at(rolls):
    """The fewest blizzards in this many rolls that have a p-value below 5%."""
    fair = binomial(rolls, 1 / 6)
    for seen in range(rolls + 1):
        if 1 - fair.cdf(seen - 1) < 0.05:
            return seen


@exercise(
    [(6, 0.5), (6, 0.25), (12, 0.25), (12, 0.5), (24, 0.3), (60, 0.2), (60, 0.3)],
    hints=[
        "The rule is set by the fair die: `alarm_at(rolls)` is the count that raises the alarm.",
        "The rolls come from `binomial(rolls, loaded)`. How often do they reach that count?",
    ],
    solution="This is called the power of the test. More rolls, or a worse die, tend to raise it.",
    mistakes=[
        Mistake(
            lambda rolls, loaded: 0.95,
            "A 5% test is right 95% of the time",
            "The 5% is about fair dice. It does not say how often a loaded die is caught.",
        ),
        Mistake(
            lambda rolls, loaded: chance_to_catch(rolls, 1 / 6),
            "Keeps the model, whatever the data",
            "That is the chance of a false alarm. The die that you roll is the loaded one.",
        ),
        Mistake(
            lambda rolls, loaded: 1 - chance_to_catch(rolls, loaded),
            "Counts the complement",
            "That is the chance that the loaded die escapes.",
        ),
        Mistake(
            lambda rolls, loaded: 1 - binomial(rolls, loaded).cdf(alarm_at(rolls)),
            BOUNDARY,
            "Reaching the alarm's count exactly is enough. Include it.",
        ),
    ],
    stretch=True,
)
def chance_to_catch(rolls, loaded):
    """The chance that this many rolls of the loaded die raise the alarm."""
    return 1 - binomial(rolls, loaded).cdf(alarm_at(rolls) - 1)
