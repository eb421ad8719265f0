"""Lesson 12: will the Yeti reach us?"""

from fractions import Fraction
from math import comb

from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.probability import Distribution, describe, percent
from summit_odds.yeti import blizzards, reach_chance, total_points
from summit_odds.yeti.weather import DIE, Die

MEAN_HAPPENS = "The mean is what happens"
EQUAL_VALUES = "Every value is equally likely"
BOUNDARY = "Leaves out the boundary"
ADDS = "Adds chances that overlap"

THREE_ROLLS = total_points(3)
_REACHED = THREE_ROLLS.count(lambda total: total >= 5)

storm = Prediction(
    "storm",
    "A storm stops you from moving for **3 weather rolls**. The Yeti needs **5 points** to attack "
    "you. On average, three rolls give it **4 points**. What is the chance that it attacks?",
    f"About {round(100 * reach_chance(5, 3) / 5) * 5}%",
    "Count the ways for three rolls to give 5 points or more: "
    f"{describe(_REACHED, 216)}. The mean is 4, but the total is exactly 4 only "
    f"{percent(Fraction(THREE_ROLLS[4], 216))} of the time.",
    options=[
        Worded("0%: it gets one point too few", id="0%: it falls one point short"),
        "About 5%",
        "About 15%",
        "About 35%",
        "About 80%",
    ],
    starters=["An average of 4 means", "To get 5 points, the Yeti needs"],
    on_paper=f"The standard weather die has six faces, worth {', '.join(map(str, DIE))} points. "
    "The Yeti gets the points from every roll.",
)


def _faces(die: Die) -> str:
    return ", ".join(map(str, die))


@question((1, 1, 1, 2, 5), (2, 2, 3, 3, 3), (0, 0, 0, 0, 4))
def warm_up(parts: tuple[int, ...]) -> Number:
    value, count = parts[0], parts.count(parts[0])
    return Number(
        f"A spinner has five equal parts, marked {_faces(parts)}. What is the chance that it "
        f"lands on **{value}**?",
        Fraction(count, 5),
        hints=["The five parts are equally likely.", f"How many of them show {value}?"],
        solution=f"{count} of the 5 parts show {value}: {describe(count, 5)}.",
        mistakes=[
            Mistake(
                Fraction(1, len(set(parts))),
                EQUAL_VALUES,
                "Some numbers are on more parts than others. Count parts.",
            )
        ],
    )


@question(2, 1)
def one_roll(need: int) -> Number:
    faces = [points for points in DIE if points >= need]
    return Number(
        f"The die's faces are {_faces(DIE)}. What is the chance that one roll gives the Yeti "
        f"**{need} or more** points?",
        Fraction(len(faces), 6),
        hints=["The six faces are equally likely.", f"Count the faces that show {need} or more."],
        solution=f"The faces {_faces(tuple(faces))} count: {describe(len(faces), 6)}.",
        mistakes=[
            Mistake(
                Fraction(4 - need, 4),
                EQUAL_VALUES,
                "There are four values, but 1 is on three faces. Count faces, not values.",
            ),
            Mistake(reach_chance(need + 1, 1), BOUNDARY, f'"{need} or more" includes {need}.'),
        ],
    )


@question(
    ((0, 0, 0, 1, 2, 3), 12),
    ((0, 1, 2, 3, 3, 3), 5),
    ((0, 0, 1, 1, 1, 2), 18),
    withdrawn=[((0, 0, 0, 1, 2, 3), 12)],
    added=[((0, 0, 0, 1, 1, 2), 12)],
)
def mean_points(case: tuple[Die, int]) -> Number:
    die, rolls = case
    mean, values = Distribution(die).mean(), set(die)
    return Number(
        f"Another weather die has faces {_faces(die)}. What is the **mean** of the total points "
        f"from **{rolls} rolls**?",
        mean * rolls,
        unit="points",
        hints=["Find the mean of one roll: add the faces and divide by 6.", "Means of rolls add."],
        solution=f"One roll has mean {sum(die)}/6, so {rolls} rolls have mean {rolls} × "
        f"{sum(die)}/6 = {mean * rolls}. A real total may be well above or below that.",
        mistakes=[
            Mistake(
                Fraction(sum(values), len(values)) * rolls,
                EQUAL_VALUES,
                "A value that is on several faces must be counted once for each face.",
            ),
            Mistake(mean, "Stops at one roll", f"That is one roll's mean. There are {rolls}."),
        ],
    )


@question(4, 3, 5, withdrawn=[3])
def two_rolls(need: int) -> Number:
    totals = total_points(2)
    counts = [totals[total] for total in range(need, 7)]
    return Number(
        f"With the standard die ({_faces(DIE)}), the Yeti needs **{need} points** and has "
        "**2 rolls**. What is the chance that it gets at least that many?",
        reach_chance(need, 2),
        hints=["Draw the 6 by 6 grid of totals.", f"Count the cells that hold {need} or more."],
        solution=f"The totals from {need} to 6 fill {' + '.join(map(str, counts))} cells: "
        f"{describe(sum(counts), 36)}.",
        mistakes=[
            Mistake(
                0,
                MEAN_HAPPENS,
                "The mean of two rolls is too small, but the total is often above its mean.",
            ),
            Mistake(
                Fraction(7 - need, 7), EQUAL_VALUES, "Some totals fill more cells than others."
            ),
            Mistake(
                Fraction(counts[0], 36),
                "Counts exactly, not at least",
                f"That is exactly {need}. A bigger total gets there too.",
            ),
        ],
    )


@question((3, 7), (2, 5))
def same_mean(case: tuple[int, int]) -> Choice:
    rolls, need = case
    steady, wild = (1, 1, 1, 1, 2, 2), (0, 0, 0, 2, 3, 3)
    return Choice(
        f"The steady die has faces {_faces(steady)}. The varied die has {_faces(wild)}. Both have "
        f"mean 4/3. The Yeti needs **{need} points** in **{rolls} rolls**. Which die is safer?",
        "The steady die",
        mistakes=[
            Mistake(
                "They are equally safe",
                MEAN_HAPPENS,
                "Equal means don't make equal risks. What is the most that each die can give in "
                f"{rolls} rolls?",
            ),
            Mistake(
                Worded("The varied die", id="The wild die"),
                "Looks only at the commonest face",
                "It often gives 0, but the danger comes from its big faces.",
            ),
        ],
        reason="Its totals can't spread far enough above the mean.",
        wrong_reasons=[
            Mistake(
                "It always gives the mean.",
                MEAN_HAPPENS,
                "No face shows 4/3. Its totals vary too, only less.",
            ),
            Mistake(
                "It gives fewer points in the long run.",
                "Mixes up mean and spread",
                "Add up each die's faces.",
            ),
        ],
        hints=["Find the largest total that each die can make.", f"Compare those with {need}."],
        solution=f"The steady die gives {2 * rolls} points at most, so it never reaches {need}. "
        f"The varied die does, with chance {describe(reach_chance(need, rolls, wild))}.",
    )


@question((4, 1), (3, 2), (4, 2))
def count_blizzards(case: tuple[int, int]) -> Number:
    rolls, count = case
    orders, one_order = comb(rolls, count), Fraction(5 ** (rolls - count), 6**rolls)
    return Number(
        f"One face in six is a blizzard. What is the chance that **exactly {count}** of "
        f"**{rolls} rolls** give a blizzard?",
        orders * one_order,
        hints=[
            "Find the chance of one order, with the blizzards first and the other weather after.",
            "In how many orders can that happen? Each is equally likely.",
        ],
        solution=f"One order has chance {' × '.join(['1/6'] * count + ['5/6'] * (rolls - count))}"
        f", and there are {orders} orders: {describe(blizzards(rolls)[count], 6**rolls)}.",
        mistakes=[
            Mistake(one_order, "Counts only one order", "The blizzards can come on other rolls."),
            Mistake(
                Fraction(orders, 6**count),
                ADDS,
                "The other rolls must not be blizzards, and each of those has chance 5/6.",
            ),
        ],
    )


@question(((1, 1, 4), 5), ((0, 1, 5), 5), ((1, 2, 2, 7), 8))
def away_bag(case: tuple[tuple[int, ...], int]) -> Number:
    cards, need = case
    totals = Distribution(a + b for a in cards for b in cards)
    ways = totals.count(lambda total: total >= need)
    return Number(
        f"A bag holds cards marked {_faces(cards)}. You take one, put it back, and take another. "
        f"The mean total is {totals.mean()}. What is the chance of a total of **{need} or more**?",
        Fraction(ways, totals.total),
        hints=[
            f"Draw a {len(cards)} by {len(cards)} grid of totals.",
            f"Count the cells that hold {need} or more.",
        ],
        solution=f"{ways} of the {totals.total} cells hold {need} or more: "
        f"{describe(ways, totals.total)}.",
        mistakes=[
            Mistake(
                0, MEAN_HAPPENS, f"The mean is below {need}, but some totals are above the mean."
            )
        ],
    )


@question((3, 4), (4, 3), (3, 5))
def away_quiz(case: tuple[int, int]) -> Number:
    asked, options = case
    one_order = Fraction(options - 1, options) ** (asked - 1) / options
    return Number(
        f"A quiz has {asked} questions, each with {options} options. You guess every answer at "
        "random. What is the chance that **exactly one** is right?",
        asked * one_order,
        hints=[
            "Find the chance that the first is right and all the others are wrong.",
            "Which other questions could be the right one?",
        ],
        solution=f"One order has chance 1/{options}{f' × {options - 1}/{options}' * (asked - 1)}, "
        f"and there are {asked} orders: {describe(asked * one_order)}.",
        mistakes=[
            Mistake(
                one_order, "Counts only one order", "Any of the questions could be the right one."
            ),
            Mistake(
                Fraction(asked, options),
                ADDS,
                "The other answers must be wrong, and that has a chance too.",
            ),
        ],
    )


@question((2, 1), (3, 2), stretch=True)
def chain_step(needs: tuple[int, int]) -> Number:
    far, near = needs
    shares = {far: Fraction(1, 4), near: Fraction(3, 4)}
    arrives = {need: reach_chance(need, 1) for need in needs}
    answer = sum((shares[need] * arrives[need] for need in needs), Fraction(0))
    return Number(
        f"**Extension.** Fog hides the Yeti. With chance 1/4 it needs **{far}** points to attack "
        "you, and with "
        f"chance 3/4 it needs just **{near}**. What is the chance of an attack on the next roll "
        "of the standard die?",
        answer,
        hints=[
            "For each state, find the chance that one roll is enough.",
            "Multiply each by the chance of being in that state, then add.",
        ],
        solution=f"1/4 × {arrives[far]} + 3/4 × {arrives[near]} = {describe(answer)}. That is "
        "one step of a Markov chain.",
        mistakes=[
            Mistake(
                sum(arrives.values(), Fraction(0)) / 2,
                EQUAL_VALUES,
                "One state is three times as likely as the other. Multiply each by its chance.",
            ),
            Mistake(
                arrives[near],
                "The likeliest is what happens",
                "The Yeti may be in the other state. Count both.",
            ),
        ],
    )


@question(3, 4, 2, stretch=True)
def next_door(rolls: int) -> Number:
    return Number(
        "The Yeti stands at a corner of your cell, so any roll above 0 brings an attack. Only one "
        "face of the six, sun, is 0. You "
        f"wait for **{rolls} rolls** of the standard die. What is the chance of at least "
        "one attack?",
        reach_chance(1, rolls),
        hints=["In what one way can you escape?", "Find that chance and take it from 1."],
        solution=f"You escape only if all {rolls} rolls are sun, which is 1 way in {6**rolls:,}. "
        f"So the chance of an attack is {describe(6**rolls - 1, 6**rolls)}.",
        mistakes=[
            Mistake(
                Fraction(5, 6) ** rolls,
                "Mixes up at least once and every time",
                "That is the chance that no roll is sun. One such roll is enough.",
            ),
            Mistake(Fraction(5, 6), "Stops at one roll", "That is the risk from the first roll."),
        ],
    )
