"""Lesson 01: why is route 7 the longest?"""

from collections.abc import Sequence
from fractions import Fraction

from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.probability import describe, dice

EQUALLY_LIKELY = "All totals are equally likely"
UNORDERED = "1 and 2 is the same roll as 2 and 1"
ODDS = "Compares hits with misses, not with all outcomes"

TOTALS = dice(2).map(sum)

sevens = Prediction(
    "sevens",
    "You roll two dice 360 times and add them up each time. Which total will you see more "
    "often, **7** or **12**?",
    f"7, about {TOTALS[7] // TOTALS[12]} times as often",
    f"Of the 36 equally likely rolls, {TOTALS[7]} make 7 and only {TOTALS[12]} makes 12. In 360 "
    f"rolls, expect about {10 * TOTALS[7]} sevens and about {10 * TOTALS[12]} twelves.",
    options=[
        "About the same: the dice are fair",
        "12, about twice as often",
        "7, about twice as often",
        "7, about 3 times as often",
        "7, about 6 times as often",
    ],
    starters=["In my race, I saw", "The ways to make each total are"],
)


def _ways(total: int, sides: int = 6) -> list[tuple[int, ...]]:
    return [roll for roll in dice(2, sides) if sum(roll) == total]


def _spelled(rolls: Sequence[tuple[int, ...]]) -> str:
    return ", ".join(f"{first}+{second}" for first, second in rolls)


@question((3, 5), (2, 7), (4, 1))
def warm_up(counters: tuple[int, int]) -> Number:
    red, blue = counters
    return Number(
        f"A bag holds {red} red counters and {blue} blue. You take one without looking. What is "
        "the chance that it is **red**?",
        Fraction(red, red + blue),
        hints=["How many counters are there in all?", "How many of them are red?"],
        solution=f"{red} of the {red + blue} counters are red: {describe(red, red + blue)}.",
        mistakes=[
            Mistake(Fraction(red, blue), ODDS, "Divide by all the counters, red and blue."),
            Mistake(
                Fraction(1, 2),
                "Two possibilities are equally likely",
                "There are two colours, but one has more counters.",
            ),
        ],
    )


@question(5, 9, 10, 4, 8, withdrawn=[8])
def total_chance(total: int) -> Number:
    ways = _ways(total)
    unordered = len({tuple(sorted(roll)) for roll in ways})
    a, b = ways[0]
    swap = f"The dice are different, so {a}+{b} and {b}+{a} are two cells of the grid. Count both."
    return Number(
        f"You roll two dice. What is the chance that they add up to **{total}**?",
        Fraction(len(ways), 36),
        hints=[
            "How many equally likely rolls are there in all? Think of the grid.",
            f"Go through the white die from 1 to 6. Can the yellow die make the total {total}?",
        ],
        solution=f"The rolls that make {total} are {_spelled(ways)}: {describe(len(ways), 36)}.",
        mistakes=[
            Mistake(
                Fraction(1, 11),
                EQUALLY_LIKELY,
                "There are 11 totals, but they are not equally likely. Count rolls, not totals.",
            ),
            Mistake(Fraction(unordered, 21), UNORDERED, swap),
            Mistake(Fraction(unordered, 36), UNORDERED, swap),
            Mistake(
                Fraction(len(ways), 36 - len(ways)),
                ODDS,
                "Divide by all the rolls, not just the ones that miss.",
            ),
        ],
    )


@question((11, 12), (3, 2))
def two_totals(totals: tuple[int, int]) -> Choice:
    likelier, rarer = totals
    (a, b), (double, _) = _ways(likelier)[0], _ways(rarer)[0]
    return Choice(
        f"With two dice, which is more likely: a total of **{min(totals)}** or **{max(totals)}**?",
        f"{likelier}",
        mistakes=[
            Mistake(
                "They are equally likely",
                UNORDERED,
                f"Picture a white die and a yellow one. In how many ways can they show {a} and "
                f"{b}? And {double} and {double}?",
            ),
            Mistake(f"{rarer}", "Doubles are lucky", "Count the rolls that make each total."),
        ],
        reason="More of the 36 rolls make it.",
        wrong_reasons=[
            Mistake(
                "Each total can be made from just one pair of numbers.",
                UNORDERED,
                "That would make them equally likely. One of the pairs can land in two orders.",
            ),
            Mistake(
                "Dice tend to avoid showing the same number.",
                "Dice influence each other",
                f"Neither die knows what the other shows. White {double} with yellow {double} is "
                f"just as likely as white {a} with yellow {b}.",
            ),
        ],
        hints=[
            "Find each total in a 6 by 6 grid of rolls.",
            "Does swapping the dice give a different cell?",
        ],
        solution=f"{likelier} comes from {_spelled(_ways(likelier))}, but {rarer} only from "
        f"{_spelled(_ways(rarer))}. So {likelier} is twice as likely.",
    )


@question(13, 1)
def scale_end(total: int) -> Number:
    side = "less" if total > 12 else "more"
    return Number(
        f"What is the chance that two dice add up to **{side} than {total}**?",
        dice(2).chance(lambda roll: sum(roll) < total if total > 12 else sum(roll) > total),
        hints=["What are the smallest and largest totals?", "How many of the 36 rolls count?"],
        solution=f"Every total from 2 to 12 is {side} than {total}. All 36 rolls count, so the "
        "chance is 36/36 = 1. It is certain.",
        mistakes=[
            Mistake(0, "Mixes up the ends of the scale", "0 means that it can never happen."),
            Mistake(
                Fraction(35, 36),
                "Nothing is ever certain",
                "Which roll did you leave out? Check whether it really fails.",
            ),
        ],
    )


@question(10, 9, 8, 11)
def at_least(total: int) -> Number:
    counts = [TOTALS[each] for each in range(total, 13)]
    return Number(
        f"What is the chance that two dice add up to **{total} or more**?",
        Fraction(sum(counts), 36),
        hints=[f"Which totals count? Include {total}.", "Add up the cells for those totals."],
        solution=f"The totals from {total} to 12 fill {' + '.join(map(str, counts))} cells: "
        f"{describe(sum(counts), 36)}.",
        mistakes=[
            Mistake(
                Fraction(13 - total, 11),
                EQUALLY_LIKELY,
                "You counted totals. Some totals fill more cells than others, so count cells.",
            ),
            Mistake(
                Fraction(sum(counts[1:]), 36),
                "Leaves out the boundary",
                f'"{total} or more" includes {total} itself.',
            ),
        ],
    )


@question((4, 180), (6, 72), (11, 900))
def how_many(case: tuple[int, int]) -> Number:
    total, rolls = case
    return Number(
        f"A class rolls two dice {rolls} times. About how many of the rolls should total "
        f"**{total}**?",
        Fraction(TOTALS[total] * rolls, 36),
        unit="rolls",
        hints=[
            f"How many of every 36 rolls should make {total}?",
            f"What is {rolls} ÷ 36?",
        ],
        solution=f"The chance is {TOTALS[total]}/36, and {TOTALS[total]}/36 × {rolls} = "
        f"{TOTALS[total] * rolls // 36}. A real class would get near that, but seldom exactly.",
        mistakes=[
            Mistake(
                value,
                EQUALLY_LIKELY,
                "That shares the rolls equally among 11 totals. Use this total's own chance.",
            )
            for value in (Fraction(rolls, 11), round(rolls / 11))
        ],
    )


@question((3, 4, 5), (4, 5, 6), (3, 5, 4))
def away_spinners(case: tuple[int, int, int]) -> Number:
    first, second, total = case
    ways = [(a, total - a) for a in range(1, first + 1) if 1 <= total - a <= second]
    return Number(
        f"One fair spinner is numbered 1 to {first}, and another 1 to {second}. You spin both. "
        f"What is the chance that they add up to **{total}**?",
        Fraction(len(ways), first * second),
        hints=[
            f"Draw a grid with {first} rows and {second} columns.",
            f"Count the cells that make {total}.",
        ],
        solution=f"The grid has {first * second} cells, and {_spelled(ways)} make {total}: "
        f"{describe(len(ways), first * second)}.",
        mistakes=[
            Mistake(
                Fraction(1, first + second - 1),
                EQUALLY_LIKELY,
                "Some totals fill more cells than others. Count cells.",
            )
        ],
    )


@question(
    ("one head and one tail", ("HT", "TH")),
    ("two heads", ("HH",)),
    ("two tails", ("TT",)),
    withdrawn=[("one head and one tail", ("HT", "TH"))],
    added=[("at least one head", ("HH", "HT", "TH"))],
)
def away_coins(case: tuple[str, tuple[str, ...]]) -> Number:
    event, ways = case
    unordered = {frozenset(way) for way in ways}
    return Number(
        f"You toss two fair coins. What is the chance of **{event}**?",
        Fraction(len(ways), 4),
        hints=["Imagine one gold coin and one silver coin.", "List every way that they can land."],
        solution=f"The outcomes are HH, HT, TH and TT. Count {', '.join(ways)}: "
        f"{describe(len(ways), 4)}.",
        mistakes=[
            Mistake(
                Fraction(len(unordered), 3),
                UNORDERED,
                "Head then tail is a different outcome from tail then head. There are four "
                "outcomes.",
            )
        ],
    )


@question(4, 8, 10, stretch=True)
def other_dice(sides: int) -> Number:
    best = sides + 1
    return Number(
        f"A new game uses two **{sides}-sided** dice, numbered 1 to {sides}. What is the chance "
        "of the most likely total?",
        Fraction(len(_ways(best, sides)), sides**2),
        hints=["Sketch the grid. How many cells has it?", "Which diagonal is the longest?"],
        solution=f"The grid has {sides} × {sides} = {sides**2} cells. Its longest diagonal is the "
        f"total {best}, with one cell in every row: {describe(sides, sides**2)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2 * sides - 1),
                EQUALLY_LIKELY,
                f"There are {2 * sides - 1} totals, but some fill more cells than others.",
            ),
            Mistake(
                Fraction(1, 6),
                "Reuses the answer for six-sided dice",
                "That is the answer for ordinary dice. These make a grid of another size.",
            ),
        ],
    )


@question(1, 2, 3, stretch=True, withdrawn=[3], added=[4])
def difference(gap: int) -> Number:
    ways = [(a, b) for a, b in dice(2) if abs(a - b) == gap]
    return Number(
        "Roll two dice, and subtract the smaller number from the larger. What is the chance that "
        "the "
        f"**difference** is {gap}?",
        Fraction(len(ways), 36),
        hints=["The 36 rolls are the same. Only the question is new.", "Either die can be larger."],
        solution=f"The white die is larger by {gap} in {len(ways) // 2} rolls, and the yellow die "
        f"in {len(ways) // 2} more: {describe(len(ways), 36)}.",
        mistakes=[
            Mistake(Fraction(len(ways), 72), UNORDERED, "What if the other die is the larger?"),
            Mistake(
                Fraction(1, 6),
                EQUALLY_LIKELY,
                "The six differences, 0 to 5, are not equally likely. Count cells.",
            ),
        ],
    )
