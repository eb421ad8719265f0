"""Lesson 08: which Everest number is hardest?"""

from fractions import Fraction
from itertools import permutations
from math import factorial

from summit_odds.everest import number_chance
from summit_odds.everest.sheet import NUMBERS
from summit_odds.everest.throws import THROWS, Roll, offered
from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.probability import describe

UNORDERED = "Order doesn't matter"
SEVEN = "7 is always easiest"
OVERLAP = "Counts some throws twice"

WAYS = {number: int(number_chance(number) * 216) for number in NUMBERS}
EASIEST, HARDEST = max(NUMBERS, key=WAYS.__getitem__), min(NUMBERS, key=WAYS.__getitem__)
KINDS = {3: "All different", 2: "A pair", 1: "Three alike"}
BY_KIND = THROWS.map(lambda roll: KINDS[len(set(roll))])

extremes = Prediction(
    "extremes",
    "You throw three dice, and may use one of them, or add two, or add all three. Of the numbers "
    "1 to 12, which can you make **most** often, and which **least** often?",
    f"{EASIEST} is easiest, {HARDEST} is hardest",
    f"Of the 216 throws, {WAYS[EASIEST]} can make {EASIEST}, and only {WAYS[HARDEST]} can make "
    f"{HARDEST}. The number 7 gets {WAYS[7]} throws, and the number 1 gets {WAYS[1]}.",
    options=[
        f"{easy} is easiest, {hard} is hardest"
        for easy, hard in ((1, 12), (6, 1), (6, 12), (7, 1), (7, 12), (10, 1))
    ],
    starters=["The ways to make that number are", "In my game, I waited longest for"],
)

kinds = Prediction(
    "kinds",
    "Someone lists every way that three white dice can look, and finds 56. Of those, 20 have three "
    "different faces, 30 have a pair (such as 2, 2, 5), and 6 have three alike. Which kind will "
    "come up **most often** when you really throw them?",
    max(BY_KIND, key=BY_KIND.__getitem__),
    "The 56 sets of faces are not equally likely. Three different faces can land in 6 orders, and "
    "a pair "
    f"in only 3. That makes 20 × 6 = {BY_KIND['All different']} throws against 30 × 3 = "
    f"{BY_KIND['A pair']}. Add the 6 with three alike, and you have all 216.",
    options=list(KINDS.values()),
    starters=["The list shows", "When I throw three dice, I often see"],
)


def _faces(roll: Roll) -> str:
    return ", ".join(map(str, roll))


def _listed(rolls: list[Roll]) -> str:
    return ", ".join("-".join(map(str, roll)) for roll in rolls)


def _totalling(total: int) -> list[Roll]:
    return [roll for roll in THROWS if sum(roll) == total]


def _counted(rolls: list[Roll]) -> str:
    """Each set of faces with its number of orders: "1-1-3 (3), 1-2-2 (3)"."""
    return ", ".join(f"{_listed([roll])} ({THROWS[roll]})" for roll in rolls)


def _ways(rolls: list[Roll]) -> int:
    return sum(THROWS[roll] for roll in rolls)


@question((3, 4), (2, 5), (5, 3))
def warm_up(case: tuple[int, int]) -> Number:
    hats, coats = case
    return Number(
        f"You have {hats} hats and {coats} coats. In how many ways can you choose **one hat and "
        "one coat**?",
        hats * coats,
        unit="ways",
        hints=[
            "Choose the first hat. How many coats can go with it?",
            "Do the same for every hat.",
        ],
        solution=f"Each hat goes with {coats} coats: {hats} × {coats} = {hats * coats}.",
        mistakes=[
            Mistake(
                hats + coats,
                "Adds choices that should be multiplied",
                "Every hat can go with every coat.",
            )
        ],
    )


@question((1, 4, 6), (3, 3, 4), (2, 5, 6), (1, 6, 6))
def any_order(roll: Roll) -> Number:
    orders = sorted(set(permutations(roll)))
    if len(orders) == 3:
        slip = Mistake(Fraction(6, 216), OVERLAP, "Swapping two equal faces gives the same throw.")
    else:
        advice = "After each first face, the other two have two orders."
        slip = Mistake(Fraction(3, 216), "Misses some orders", advice)
    return Number(
        f"You throw three dice. What is the chance that they show **{_faces(roll)}**, "
        "in any order?",
        Fraction(len(orders), 216),
        hints=[
            "Make the dice white, yellow and blue. How many equally likely throws are there?",
            "List the orders. Start with all those where the white die is lowest.",
        ],
        solution=f"The orders are {_listed(orders)}: {describe(len(orders), 216)}.",
        mistakes=[
            Mistake(Fraction(1, 216), UNORDERED, "That is one order. Can the dice swap faces?"),
            Mistake(
                Fraction(1, len(THROWS)),
                UNORDERED,
                "The 56 sets of faces are not equally likely. Count orders, out of 216.",
            ),
            slip,
        ],
    )


@question(6, 5, 15, 16, withdrawn=[6, 15], added=[8, 17])
def three_dice_total(total: int) -> Number:
    rolls = _totalling(total)
    swap = "You counted each set of faces once. Most of them can land in several orders."
    return Number(
        f"You throw three dice. What is the chance that **all three** add up to **{total}**?",
        Fraction(_ways(rolls), 216),
        hints=[
            f"List the sets of faces that add up to {total}, each written smallest first.",
            "All different counts 6 times, a pair 3 times, and three alike once.",
        ],
        solution=f"The faces, with their orders in brackets, are {_counted(rolls)}. "
        f"That makes {describe(_ways(rolls), 216)}.",
        mistakes=[
            Mistake(Fraction(len(rolls), 216), UNORDERED, swap),
            Mistake(Fraction(len(rolls), len(THROWS)), UNORDERED, swap),
            Mistake(Fraction(6 * len(rolls), 216), OVERLAP, "A pair has only 3 orders."),
            Mistake(
                Fraction(1, 16),
                "All totals are equally likely",
                "There are 16 totals, but some come from many more throws than others.",
            ),
        ],
    )


@question((5, 7), (4, 7), (3, 8))
def low_or_middle(numbers: tuple[int, int]) -> Choice:
    low, middle = numbers
    return Choice(
        f"In Everest, which number can a throw make more often: **{low}** or **{middle}**?",
        f"{low}",
        mistakes=[
            Mistake(
                f"{middle}",
                SEVEN,
                f"It wins if you must add exactly two dice. How else can you make {low} here?",
            ),
            Mistake(
                "They are equally easy",
                "All totals are equally likely",
                "Choose each in the grid in the section “Count”, and compare the cells that fill.",
            ),
        ],
        reason="A single die can make it, as well as a sum.",
        wrong_reasons=[
            Mistake(
                "Smaller numbers are always easier.",
                "Smaller is always easier",
                f"1 is the smallest, yet only {WAYS[1]} throws make it. {middle} has "
                f"{WAYS[middle]}.",
            ),
            Mistake(
                "More pairs of dice add up to it.",
                SEVEN,
                f"With two dice, {middle} has more ways than {low}. What else can make a number?",
            ),
        ],
        hints=["You may use one die, two or all three.", "Which of the two is on a die's face?"],
        solution=f"{WAYS[1]} throws show a {low} on some die, and sums bring that to {WAYS[low]}. "
        f"No die shows {middle}, so it has only sums: {WAYS[middle]} throws.",
    )


@question(4, 2, 3)
def only_a_one(count: int) -> Number:
    throws, misses = 6**count, 5**count
    return Number(
        f"You need at least one die to show a 1. What is the chance of that with **{count} dice**?",
        1 - Fraction(misses, throws),
        hints=[
            "It is easier to count the throws with no 1 at all.",
            "For no 1, each die has 5 faces to choose from. Multiply, then take away.",
        ],
        solution=f"Of the {throws:,} throws, {' × '.join('5' * count)} = {misses} have no 1. "
        f"The rest have at least one: {describe(throws - misses, throws)}.",
        mistakes=[
            Mistake(
                Fraction(count, 6),
                OVERLAP,
                "Adding 1/6 for each die counts a throw with two 1s twice.",
            ),
            Mistake(
                Fraction(misses, throws), "Gives the complement", "That is the chance of no 1."
            ),
            Mistake(
                Fraction(count * misses // 5, throws),
                "Reads “at least one” as “exactly one”",
                "A throw with more than one 1 counts too.",
            ),
        ],
    )


@question((9, 10), (12, 11))
def six_ways_each(totals: tuple[int, int]) -> Choice:
    rarer, likelier = totals
    return Choice(
        "Each of these totals comes from six sets of faces. When you add **all three** dice, "
        f"which is more likely: {min(totals)} or {max(totals)}?",
        f"{likelier}",
        table=[
            ("Total", "Sets of faces"),
            *((n, _listed(_totalling(n))) for n in sorted(totals)),
        ],
        mistakes=[
            Mistake(
                "They are equally likely",
                UNORDERED,
                "Six sets each, yes. But does every set have the same number of orders?",
            ),
            Mistake(f"{rarer}", "Miscounts the orders", "Give each set 6, 3 or 1, and add up."),
        ],
        hints=["How many orders has each set of faces?", "Look for a set with three alike."],
        solution=f"Counting orders, {rarer} has {_ways(_totalling(rarer))} throws and {likelier} "
        f"has {_ways(_totalling(likelier))}.",
    )


@question(3, 4, 5)
def away_cards(cards: int) -> Number:
    return Number(
        f"You shuffle cards numbered 1 to {cards}, and put them in a row. What is the chance that "
        "they go **from smallest to largest**?",
        Fraction(1, factorial(cards)),
        hints=[
            "How many cards could be first? How many are left to be second?",
            "Multiply the choices. Only one order is right.",
        ],
        solution=f"There are {' × '.join(map(str, range(cards, 0, -1)))} = {factorial(cards)} "
        f"orders, and one is right: {describe(1, factorial(cards))}.",
        mistakes=[
            Mistake(Fraction(1, cards**cards), "Reuses a face", "A card cannot be in two places."),
            Mistake(
                Fraction(1, cards),
                "Misses some orders",
                "That puts only the first card in its place.",
            ),
        ],
    )


@question(3, 4, 5)
def away_spinner(colours: int) -> Number:
    ways = len(set(permutations("RRB")))
    return Number(
        f"A spinner has {colours} equal parts, each a different colour. One is red and one is "
        "blue. You spin it three times. What is the chance of **two reds and one blue**, in any "
        "order?",
        Fraction(ways, colours**3),
        hints=[
            "How many equally likely results have three spins?",
            "Which of the spins could be the blue one?",
        ],
        solution=f"There are {colours} × {colours} × {colours} = {colours**3} results. RRB, RBR "
        f"and BRR count: {describe(ways, colours**3)}.",
        mistakes=[
            Mistake(
                Fraction(1, colours**3),
                UNORDERED,
                "That is one order. The blue can come first, second or third.",
            ),
            Mistake(
                Fraction(6, colours**3), OVERLAP, "Swapping the two reds gives the same result."
            ),
        ],
    )


@question(2, 3, stretch=True)
def sums_as_well(number: int) -> Number:
    making = [roll for roll in THROWS if offered((number,), roll)]
    extra = [roll for roll in making if number not in roll]
    with_sum = [roll for roll in making if offered((number,), _hiding(number, roll))]
    return Number(
        f"{WAYS[1]} of the 216 throws show a {number} on some die. How many **more** throws can "
        f"make {number}, by adding dice?",
        _ways(extra),
        unit="throws",
        hints=[
            f"Which faces add up to {number}? Then try each face for any die left over.",
            f"Leave out throws that show a {number}: they are counted already. Count orders.",
        ],
        solution=f"The new faces, with their orders in brackets, are {_counted(extra)}. That is "
        f"{_ways(extra)} more throws, and {WAYS[number]} in all.",
        mistakes=[
            Mistake(len(extra), UNORDERED, "Those are the sets of faces. Now count their orders."),
            Mistake(
                _ways(with_sum), OVERLAP, f"Some of those show a {number}, so they are not new."
            ),
            Mistake(WAYS[number], "Gives the total", "That is all of them. How many are new?"),
        ],
    )


def _hiding(number: int, roll: Roll) -> Roll:
    """The throw with any die that shows a small number turned to a 6, where it is of no use."""
    return tuple(6 if face == number else face for face in roll)


@question(
    (2, 2, 3, 5),
    (1, 3, 4, 6),
    (2, 2, 5, 5),
    (4, 4, 4, 6),
    stretch=True,
    withdrawn=[(1, 3, 4, 6), (4, 4, 4, 6)],
    added=[(3, 3, 3, 6)],
)
def four_dice_orders(roll: Roll) -> Number:
    orders = len(set(permutations(roll)))
    return Number(
        "Now throw **four** dice of different colours. In how many orders can they show "
        f"**{_faces(roll)}**?",
        orders,
        unit="orders",
        hints=[
            "Pretend that the four faces all differ. The first die has 4 choices, the next 3...",
            "If some faces are equal, swapping them changes nothing, so divide by the ways to "
            "swap them.",
        ],
        solution=f"Four different faces have 4 × 3 × 2 × 1 = {factorial(4)} orders."
        + f" Here equal faces can be swapped in {24 // orders} ways that change nothing, which "
        f"leaves 24 ÷ {24 // orders} = {orders}." * (orders < 24),
        mistakes=[
            Mistake(1, UNORDERED, "The dice have different colours, so swapping faces matters."),
            Mistake(factorial(4), OVERLAP, "Swapping equal faces gives the same throw."),
            Mistake(4**4, "Reuses a face", "Once a die has taken a face, one fewer is left."),
        ],
    )
