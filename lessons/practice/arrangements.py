"""Skills in which one choice changes the next: drawing, counting and conditioning."""

from fractions import Fraction as F
from math import comb, perm

from summit_odds.exercises import Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawn, generated

from .common import FEW, SOME, a_bag, one_order

KEEPING = Worded("Without replacement", id="without-replacement")
COUNTING = Worded("Counting", id="counting")
CONDITIONAL = Worded("Conditional chance", id="conditional")


def _puts_back(value: F) -> Mistake:
    feedback = "The first counter stays out, so the bag has changed."
    return Mistake(value, "The second draw is like the first", feedback)


@generated(KEEPING, 1, range(3, 15), range(2, 15))
def without_replacement_1(red: int, blue: int) -> Draw | None:
    return drawn(
        f"{a_bag(red, blue)} You take out a red one, and keep it. Then you take another without "
        "looking. What is the chance that it is **red**?",
        F(red - 1, red + blue - 1),
        "What is in the bag now?",
        f"{red + blue - 1} counters are left, and {red - 1} of them are red.",
        _puts_back(F(red, red + blue)),
        tempting=[F(red - 1, red + blue), F(red, red + blue - 1), F(blue, red + blue)],
    )


@generated(KEEPING, 2, range(2, 15), range(2, 15))
def without_replacement_2(red: int, blue: int) -> Draw | None:
    total = red + blue
    return drawn(
        f"{a_bag(red, blue)} You take two without looking, and put neither back. What is the "
        "chance that **both are red**?",
        F(red * (red - 1), total * (total - 1)),
        "After one red has gone, what is left?",
        f"Multiply along the branch: {red}/{total} × {red - 1}/{total - 1}.",
        _puts_back(F(red, total) ** 2),
        tempting=[
            F(1, 4),
            F(1, 3),
            F(2, total),
            F(red * (red - 1), total**2),
            F(red**2, total * (total - 1)),
        ],
    )


@generated(KEEPING, 3, range(2, 15), range(2, 15))
def without_replacement_3(red: int, blue: int) -> Draw | None:
    total = red + blue
    one_way = F(red * blue, total * (total - 1))
    return drawn(
        f"{a_bag(red, blue)} You take two without looking, and put neither back. What is the "
        "chance of **one of each colour**?",
        2 * one_way,
        "It could be red then blue, or blue then red.",
        f"{red}/{total} × {blue}/{total - 1} + {blue}/{total} × {red}/{total - 1}.",
        one_order(one_way),
        _puts_back(F(2 * red * blue, total**2)),
        tempting=[F(1, 3), F(2, 3), F(red, total), F(blue, total), F(2, total)],
    )


@generated(COUNTING, 1, FEW, FEW, FEW)
def counting_1(breads: int, fillings: int, drinks: int) -> Draw | None:
    return drawn(
        f"A meal is one of {breads} breads, one of {fillings} fillings and one of {drinks} "
        "drinks. How many different meals are there?",
        breads * fillings * drinks,
        "How many fillings can go with each bread?",
        f"Every choice goes with every other: {breads} × {fillings} × {drinks}.",
        Mistake(
            breads + fillings + drinks, "Adds the choices", "Each bread goes with every filling."
        ),
        tempting=[3 * (breads + fillings + drinks)],
        unit="meals",
    )


@generated(COUNTING, 2, range(5, 31), (2, 3, 4))
def counting_2(runners: int, places: int) -> Draw | None:
    factors = " × ".join(str(runners - place) for place in range(places))
    return drawn(
        f"{runners} runners race, with no ties. In how many ways can the first {places} places be "
        "filled, **in order**?",
        perm(runners, places),
        "Once someone is first, how many could be second?",
        f"Each place has one runner fewer to choose from: {factors}.",
        Mistake(runners**places, "Allows repeats", "Nobody can take two places."),
        Mistake(
            comb(runners, places), "Order doesn't matter", "A different order is a different way."
        ),
        unit="ways",
    )


@generated(COUNTING, 3, range(5, 31), (2, 3, 4))
def counting_3(pupils: int, size: int) -> Draw | None:
    factors = " × ".join(str(pupils - place) for place in range(size))
    return drawn(
        f"A team of {size} is chosen from {pupils} pupils. How many different **teams** are there?",
        comb(pupils, size),
        "Count the choices in order. How many of those are the same team?",
        f"{factors} counts each team in all {perm(size)} of its orders, so divide by {perm(size)}.",
        Mistake(perm(pupils, size), "Counts each order", "The same people make the same team."),
        tempting=[pupils * size, pupils],
        unit="teams",
    )


@generated(CONDITIONAL, 1, FEW, FEW, SOME)
def conditional_1(red: int, blue: int, green: int) -> Draw | None:
    return drawn(
        f"{a_bag(red, blue, green)} A friend takes one at random. You ask if it is green, and it "
        "is **not**. What is the chance that it is red?",
        F(red, red + blue),
        "Which counters could it still be?",
        f"It is one of the {red + blue} that are not green, and {red} of those are red.",
        Mistake(F(red, red + blue + green), "Ignores the clue", "It can't be a green one."),
        tempting=[F(1, 3), F(red, blue), F(red, green), F(red + blue, red + blue + green)],
    )


@generated(CONDITIONAL, 2, range(3, 10), range(4, 13, 2), range(2, 7), range(11, 20, 4))
def conditional_2(a: int, b: int, c: int, d: int) -> Draw | None:
    return drawn(
        "The table shows how some pupils came to school. One of the **late** pupils is picked at "
        "random. What is the chance that they came by bus?",
        F(a, a + c),
        "Look only at the Late column.",
        f"{a} + {c} = {a + c} pupils were late, and {a} of them came by bus.",
        Mistake(
            F(a, a + b),
            "Swaps the two conditionals",
            "That is the share of bus riders who were late.",
        ),
        Mistake(F(a, a + b + c + d), "Ignores the clue", "The pupil is one of the late ones."),
        tempting=[F(a, c), F(a + b, a + b + c + d), F(a + c, a + b + c + d)],
        table=[["Travel", "Late", "On time"], ["Bus", a, b], ["Walk", c, d]],
    )


@generated(CONDITIONAL, 3, range(1, 11), (70, 80, 90), (3, 4, 5, 6, 8, 10, 15, 20))
def conditional_3(ill: int, caught: int, alarms: int) -> Draw | None:
    true, false = ill * caught, (100 - ill) * alarms
    return drawn(
        f"{ill}% of people have an illness. A test is positive for {caught}% of those who have "
        f"it, and for {alarms}% of those who don't. A random person tests positive. What is the "
        "chance that they **have the illness**?",
        F(true, true + false),
        "Imagine 10,000 people. How many test positive in each group?",
        f"Of 10,000 people, {true:,} are ill and positive, and {false:,} are well and positive. "
        f"So it is {true:,} out of {true + false:,}.",
        Mistake(
            F(caught, 100),
            "Swaps the two conditionals",
            "That is the chance that an ill person tests positive.",
        ),
        tempting=[
            F(ill, 100),
            F(alarms, 100),
            1 - F(alarms, 100),
            F(true, false),
            F(ill, ill + alarms),
        ],
    )
