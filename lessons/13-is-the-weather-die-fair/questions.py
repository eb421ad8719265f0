"""Lesson 13: is the weather die fair?"""

from fractions import Fraction
from math import comb

from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.probability import Distribution, describe, percent
from summit_odds.yeti import blizzards

ANY_GAP = "Any gap proves bias"
PROVES_FAIR = "No evidence of bias proves fairness"
SIZE = "Sample size doesn't matter"
TRANSPOSED = "The p-value is the chance that the die is fair"


def _at_least(count: int, rolls: int) -> Fraction:
    return blizzards(rolls).chance(lambda seen: seen >= count)


fourteen = Prediction(
    "fourteen",
    "A fair die should give 10 blizzards in 60 rolls, on average. Your friend rolls **14**, and "
    "says that the die is loaded. Suppose that 100 people each roll a **fair** die 60 times. "
    "How many of them will get 14 blizzards or more?",
    f"About {round(100 * _at_least(14, 60))}",
    f"A fair die gives 14 or more with chance {percent(_at_least(14, 60))}, so in a class of 30 "
    f"you would expect {int(30 * _at_least(14, 60))} or {int(30 * _at_least(14, 60)) + 1} such "
    "results. Your friend's die may be loaded, but these rolls are poor evidence for it.",
    options=["None: fair dice give 10", "About 1", "About 4", "About 12", "About 50"],
    starters=["In 60 rolls, a fair die", "When I rolled the mystery dice, I saw"],
    on_paper="A fair weather die gives a blizzard 1 time in 6. A **loaded** die gives one more "
    "often.",
)


@question(40, 100, 70)
def warm_up(tosses: int) -> Number:
    return Number(
        f"You toss a fair coin {tosses} times. How many heads do you expect, **on average**?",
        Fraction(tosses, 2),
        unit="heads",
        hints=["What is the chance of a head on one toss?", f"Find that share of {tosses}."],
        solution=f"Half of {tosses} is {tosses // 2}. A real count is usually a little more or "
        "less.",
        mistakes=[
            Mistake(
                Fraction(1, 2),
                "Gives the chance, not the count",
                f"That is for one toss. There are {tosses}.",
            )
        ],
    )


@question(90, 240, 42)
def expected_count(rolls: int) -> Number:
    return Number(
        "A fair weather die has one sun, three clouds, one snow and one blizzard. How many "
        f"**clouds** does that model expect in **{rolls} rolls**?",
        Fraction(rolls, 2),
        unit="clouds",
        hints=["What is the chance of cloud on one roll?", "Multiply it by the number of rolls."],
        solution=f"3/6 × {rolls} = {rolls // 2}. Real counts will be a little more or less.",
        mistakes=[
            Mistake(
                Fraction(rolls, 4),
                "Fair means every kind of weather equally often",
                "A fair die makes the six faces equally likely, not the four kinds of weather.",
            ),
            Mistake(Fraction(rolls, 6), "Counts one face", "Three of the faces show cloud."),
        ],
    )


@question((12, 60), (7, 30), (23, 120))
def small_gap(case: tuple[int, int]) -> Choice:
    seen, rolls = case
    chance = percent(_at_least(seen, rolls))
    return Choice(
        f"A die gives **{seen} blizzards in {rolls} rolls**, where a fair one would average "
        f"{rolls // 6}. Fair dice give {seen} or more in {chance} of such runs. What can you say?",
        "There is no good evidence that it is loaded",
        mistakes=[
            Mistake(
                "It is loaded", ANY_GAP, f"Fair dice do this in {chance} of runs. Is that rare?"
            ),
            Mistake(
                "It is certainly fair",
                PROVES_FAIR,
                "A loaded die could have given these rolls too.",
            ),
        ],
        reason="Fair dice often give a gap this big.",
        wrong_reasons=[
            Mistake(
                f"The chance that it is fair is {chance}.",
                TRANSPOSED,
                f"The {chance} assumes a fair die, and tells how often it does this.",
            ),
            Mistake(
                "Rolling can never tell you anything about a die.",
                "Chance makes data useless",
                "A much bigger gap would be good evidence.",
            ),
        ],
        hints=[
            "Would this result surprise you from a fair die?",
            "Could a loaded one give it too?",
        ],
        solution=f"Something that fair dice do in {chance} of runs is no reason to doubt this "
        "one. It doesn't prove the die fair, either.",
    )


@question(15, 16, 14)
def from_simulation(seen: int) -> Number:
    # Made-up counts of 200 runs, close to what the binomial distribution expects.
    runs = {"13 or fewer": 176, "14": 11, "15": 6, "16": 4, "17": 2, "18": 1}
    tail = [runs[str(count)] for count in range(seen, 19)]
    return Number(
        f"The table counts the blizzards in 200 runs of 60 fair rolls. Your die gave **{seen}**. "
        "Use the table to estimate the p-value: the chance that a fair die gives that many "
        "or more.",
        Fraction(sum(tail), 200),
        table=[("Blizzards", *runs), ("Runs", *runs.values())],
        hints=[f"Which columns are {seen} or more?", "Add their runs, and divide by all the runs."],
        solution=f"{' + '.join(map(str, tail))} runs had {seen} or more: "
        f"{describe(sum(tail), 200)}.",
        mistakes=[
            Mistake(
                Fraction(tail[0], 200),
                "Counts exactly, not at least",
                "Any one count is rare. Include the runs that went even higher.",
            ),
            Mistake(Fraction(sum(tail[1:]), 200), "Leaves out the boundary", f"Include {seen}."),
            Mistake(
                Fraction(seen, 60),
                "Mixes up the sample's share and the p-value",
                "That is your share of blizzards. How often did the fair runs give as many, or "
                "more?",
            ),
        ],
    )


@question((3, 12), (6, 24))
def sample_size(case: tuple[int, int]) -> Choice:
    seen, rolls = case
    small, large = f"{seen} in {rolls} rolls", f"{20 * seen} in {20 * rolls} rolls"
    return Choice(
        f"One die gives {seen} blizzards in {rolls} rolls. Another gives {20 * seen} in "
        f"{20 * rolls}. Both make 25%, against a fair 1 in 6. Which is stronger evidence "
        "of a loaded die?",
        large,
        mistakes=[
            Mistake("They are equally strong", SIZE, "Which would a fair die do more easily?"),
            Mistake(small, SIZE, "In a few rolls, the share is often far from 1 in 6 by luck."),
        ],
        hints=[
            "For a fair die, does the share of blizzards vary more in short runs or long ones?",
            "Evidence is strong when a fair die would seldom give it.",
        ],
        solution=f"A fair die gives at least {small} with chance {percent(_at_least(seen, rolls))}"
        f", but at least {large} with chance {percent(_at_least(20 * seen, 20 * rolls))}.",
    )


@question((5, 20, 5, 20), (10, 15, 10, 15), (4, 16, 10, 20))
def mean_from_data(counts: tuple[int, ...]) -> Number:
    data = Distribution(dict(enumerate(counts)))
    points = sum(value * count for value, count in data.items())
    working = " + ".join(f"{value} × {count}" for value, count in data.items())
    return Number(
        "You do not trust a weather die, so you build a model from its rolls. What is your "
        "estimate of its **mean points a roll**?",
        data.mean(),
        unit="points",
        table=[("Points", *data), ("Times rolled", *counts)],
        hints=[
            "How many points did all the rolls give together?",
            "Divide by the number of rolls.",
        ],
        solution=f"{working} = {points} points in {data.total} rolls, which is "
        f"{float(data.mean()):g} a roll.",
        mistakes=[
            Mistake(
                Fraction(4, 3), "Keeps the model, whatever the data", "That is the fair die's mean."
            ),
            Mistake(
                Fraction(3, 2),
                "Every value is equally likely",
                "Count each value as often as it was rolled.",
            ),
        ],
    )


@question((40, 12), (40, 20), (80, 23))
def away_spinner(case: tuple[int, int]) -> Choice:
    spins, seen = case
    chance = Fraction(
        sum(comb(spins, n) * 3 ** (spins - n) for n in range(seen, spins + 1)), 4**spins
    )
    yes, no = "Yes: a fair spinner rarely does this", "No: a fair spinner often does this"
    is_rare = chance < Fraction(1, 20)
    return Choice(
        f"A spinner should land on red 1 time in 4. In {spins} spins, it lands on red {seen} "
        f"times. A fair spinner gives {seen} or more with chance {percent(chance)}. Is this good "
        "evidence that it is **unfair**?",
        yes if is_rare else no,
        mistakes=[
            Mistake(no, "Chance makes data useless", f"Is {percent(chance)} often?")
            if is_rare
            else Mistake(
                yes,
                ANY_GAP,
                f"Fair spinners seldom give exactly {spins // 4}. Is {percent(chance)} rare?",
            )
        ],
        hints=[
            "Which figure in the question is the p-value?",
            "People often doubt a model when that is below 5%.",
        ],
        solution=f"The p-value is {percent(chance)}, which is {'below' if is_rare else 'above'} "
        "5%.",
    )


@question(4, 5, 6)
def away_cards(cards: int) -> Number:
    return Number(
        "A friend says that she can tell whether a hidden card is red or black. She gets all "
        f"{cards} of {cards} cards right. A guess is right with chance 1/2. What is the "
        "**p-value**: the chance of doing this well by guessing?",
        Fraction(1, 2**cards),
        hints=[
            "Suppose that she is only guessing.",
            "The guesses are independent, so multiply their chances.",
        ],
        solution=f"{' × '.join(['1/2'] * cards)} = {describe(1, 2**cards)}. That is how often "
        "guessing does this well. It is not the chance that she was guessing.",
        mistakes=[
            Mistake(0, ANY_GAP, "Someone who guesses can get them all right, by luck."),
            Mistake(Fraction(1, 2), "Treats a run as one roll", "That is for one card."),
        ],
    )


@question(200, 60, 1000, stretch=True)
def false_alarms(dice: int) -> Number:
    return Number(
        f"A factory's test wrongly fails a fair die 5% of the time. It tests **{dice:,} dice**, "
        "and all of them are fair. About how many will fail?",
        Fraction(dice, 20),
        unit="dice",
        hints=["Can a fair die give an unusual result?", f"Find 5% of {dice:,}."],
        solution=f"5% of {dice:,} is {dice // 20}. Test enough fair dice and some will look "
        "loaded, so test those again with fresh rolls.",
        mistakes=[
            Mistake(0, ANY_GAP, "Fair dice fail this test too, 1 time in 20."),
            Mistake(Fraction(19 * dice, 20), "Counts the complement", "That many will pass."),
        ],
    )


@question((4, 3), (3, 2), stretch=True, withdrawn=[(4, 3), (3, 2)], added=[(4, 2), (5, 2)])
def exact_p_value(case: tuple[int, int]) -> Number:
    rolls, seen = case
    ways = blizzards(rolls)
    tail = [ways[count] for count in range(seen, rolls + 1)]
    return Number(
        f"You suspect a die, roll it **{rolls} times** and get **{seen} blizzards**. What is the "
        "exact p-value: the chance that a fair die gives that many or more?",
        _at_least(seen, rolls),
        hints=[
            f"There are {ways.total:,} equally likely ways. Count those with {seen} or more.",
            f"Exactly {seen} blizzards can come in {comb(rolls, seen)} orders. Any roll that is "
            "not a blizzard can show 5 faces.",
        ],
        solution=f"{comb(rolls, seen)}{' × 5' * (rolls - seen)} = {ways[seen]:,} ways have exactly "
        f"{seen}. Count each number from {seen} to {rolls} like that, and add: "
        f"{' + '.join(f'{each:,}' for each in tail)}. That is {describe(sum(tail), ways.total)}.",
        mistakes=[
            Mistake(
                Fraction(ways[seen], ways.total),
                "Counts exactly, not at least",
                f"Include the cases with more than {seen} blizzards.",
            ),
            Mistake(
                Fraction(1, 6**seen), "Counts only one order", "The blizzards can be on any rolls."
            ),
        ],
    )
