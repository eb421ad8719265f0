"""The first skills: the chance of one event, or of two together."""

from fractions import Fraction as F

from summit_odds.exercises import Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawn, generated

from .common import FEW, MANY, SOME, a_bag, a_spinner, other_way

OUTCOMES = Worded("Equally likely outcomes", id="outcomes")
EITHER = Worded("One or the other", id="either")
FREQUENCY = Worded("Estimates from data", id="frequency")
INDEPENDENCE = Worded("Independent events", id="independence")
COMPLEMENT = Worded("Not, and at least one", id="complement")


def _spinners(first: int, second: int) -> str:
    return (
        f"One fair spinner shows 1 to {first}, and another shows 1 to {second}. "
        "You spin both, and add the numbers."
    )


def _unordered(first: int, second: int, totals: range) -> F:
    """The chance of these totals, to someone who takes 1 + 2 and 2 + 1 for one result."""
    pairs = {(min(a, b), max(a, b)) for a in range(1, first + 1) for b in range(1, second + 1)}
    return F(sum(a + b in totals for a, b in pairs), len(pairs))


def _adds(value: F) -> Mistake:
    return Mistake(value, "Adds where it should multiply", "Both must happen, so multiply.")


def _equal_totals(value: F) -> Mistake:
    feedback = "Some totals can be made in more ways than others. Count the pairs."
    return Mistake(value, "All totals are equally likely", feedback)


def _overlap_twice(value: F) -> Mistake:
    return Mistake(value, "Overlapping chances add", "Those in both groups must count only once.")


@generated(OUTCOMES, 1, MANY, MANY)
def outcomes_1(red: int, blue: int) -> Draw | None:
    return drawn(
        f"{a_bag(red, blue)} You take one without looking. What is the chance that it is **red**?",
        F(red, red + blue),
        "How many counters are there in all?",
        f"{red} of the {red + blue} counters are red.",
        Mistake(F(1, 2), "Two colours are equally likely", "Count the counters, not the colours."),
        Mistake(F(red, blue), "Compares the two parts", "Divide by all the counters."),
        tempting=[F(1, red), F(1, blue)],
    )


@generated(OUTCOMES, 2, range(3, 9), range(3, 9), range(3, 14))
def outcomes_2(first: int, second: int, total: int) -> Draw | None:
    pairs = [f"{a} + {total - a}" for a in range(1, first + 1) if 1 <= total - a <= second]
    if len(pairs) < 2:
        return None
    return drawn(
        f"{_spinners(first, second)} What is the chance of a total of **{total}**?",
        F(len(pairs), first * second),
        "Draw a grid, with a row for each number on the first spinner.",
        f"There are {first} × {second} = {first * second} equally likely pairs. "
        f"{len(pairs)} of them make {total}: {', '.join(pairs)}.",
        _equal_totals(F(1, first + second - 1)),
        tempting=[
            _unordered(first, second, range(total, total + 1)),
            F(1, total),
            F(1, first + second),
            F(1, max(first, second)),
        ],
    )


@generated(OUTCOMES, 3, range(3, 9), range(3, 9), range(4, 9))
def outcomes_3(first: int, second: int, most: int) -> Draw | None:
    if most >= first + second:
        return None
    rows = [min(second, most - a) for a in range(1, min(first, most - 1) + 1)]
    return drawn(
        f"{_spinners(first, second)} What is the chance of a total of **{most} or less**?",
        F(sum(rows), first * second),
        "If the first spinner shows 1, how many numbers on the second will do? Then try 2.",
        f"Take the first spinner's numbers in turn. There are {' + '.join(map(str, rows))} = "
        f"{sum(rows)} such pairs, out of {first} × {second} = {first * second}.",
        _equal_totals(F(most - 1, first + second - 1)),
        tempting=[_unordered(first, second, range(most + 1)), F(most, first + second)],
    )


@generated(EITHER, 1, FEW, FEW, SOME)
def either_1(red: int, blue: int, green: int) -> Draw | None:
    total = red + blue + green
    return drawn(
        f"{a_bag(red, blue, green)} You take one without looking. What is the chance that it is "
        "**red or blue**?",
        F(red + blue, total),
        "How many of the counters are red or blue?",
        f"No counter has both colours, so add: {red} + {blue} = {red + blue}, out of {total}.",
        Mistake(F(red * blue, total**2), "Multiplies for “or”", "Either colour will do, so add."),
        tempting=[F(2, 3), F(1, red) + F(1, blue)],
    )


@generated(EITHER, 2, (24, 25, 28, 30, 32), range(8, 15), range(7, 13), range(2, 6))
def either_2(pupils: int, swim: int, cycle: int, both: int) -> Draw | None:
    either = swim + cycle - both
    return drawn(
        f"In a class of {pupils}, {swim} pupils swim and {cycle} cycle. These include {both} who "
        "do both. One pupil is picked at random. What is the chance that they do **at least one** "
        "of the two?",
        F(either, pupils),
        "If you add the two groups, who is counted twice?",
        f"{swim} + {cycle} − {both} = {either} pupils, out of {pupils}.",
        _overlap_twice(F(swim + cycle, pupils)),
        tempting=[F(either - both, pupils), F(3, 4), F(2, 3)],
    )


@generated(EITHER, 3, range(20, 61), (2, 3, 4), (5, 7))
def either_3(cards: int, a: int, b: int) -> Draw | None:
    first, second, both = cards // a, cards // b, cards // (a * b)
    return drawn(
        f"Cards are numbered 1 to {cards}. You take one at random. What is the chance that it is "
        f"a multiple of **{a}, or of {b}, or of both**?",
        F(first + second - both, cards),
        f"A multiple of both is a multiple of {a * b}.",
        f"Multiples of {a}: {first}. Multiples of {b}: {second}. Multiples of both: {both}. "
        f"That makes {first} + {second} − {both} = {first + second - both}, out of {cards}.",
        _overlap_twice(F(first + second, cards)),
        tempting=[F(1, a) + F(1, b), F(first + second - 2 * both, cards)],
    )


@generated(FREQUENCY, 1, (40, 50, 60, 80, 100, 200), range(3, 38))
def frequency_1(drops: int, up: int) -> Draw | None:
    return drawn(
        f"A bottle top is dropped {drops} times, and lands open side up {up} times. Use this to "
        "estimate the chance that it lands **open side up**.",
        F(up, drops),
        "What share of the drops landed that way?",
        f"The relative frequency is {up} out of {drops}.",
        Mistake(F(1, 2), "Two outcomes are equally likely", "The two sides differ. Use the data."),
        tempting=[F(up, drops - up), F(1, up)],
    )


@generated(FREQUENCY, 2, (20, 25, 40, 50), range(3, 18), range(400, 1401, 200))
def frequency_2(asked: int, walk: int, school: int) -> Draw | None:
    return drawn(
        f"A school has {school:,} pupils. In a random sample of {asked}, {walk} walk to school. "
        "Use this to estimate how many of **all** the pupils walk.",
        F(walk * school, asked),
        "What share of the sample walks?",
        f"Take the same share of the school: {walk}/{asked} × {school:,}.",
        Mistake(
            F(school, asked), "Leaves out the count", f"Each of the {walk} stands for that many."
        ),
        tempting=[F(school, 2), F(school, walk), asked * walk],
        unit="pupils",
    )


@generated(FREQUENCY, 3, (10, 20), range(2, 10), (80, 180), range(15, 70, 3))
def frequency_3(few: int, first: int, many: int, second: int) -> Draw | None:
    return drawn(
        f"Ana plants {few} seeds, and {first} grow. Ben plants {many} of the same seeds in the "
        f"same way, and {second} grow. Use **all** the results to estimate the chance that a seed "
        "grows.",
        F(first + second, few + many),
        "How many seeds were planted in all? How many grew?",
        f"{first} + {second} = {first + second} grew, out of {few + many}.",
        Mistake(
            (F(first, few) + F(second, many)) / 2,
            "Ignores the size of a sample",
            "Ben planted more seeds, so his share should count for more.",
        ),
        tempting=[F(second, many), F(first, few)],
    )


@generated(INDEPENDENCE, 1, SOME, SOME, ("heads", "tails"))
def independence_1(red: int, blue: int, side: str) -> Draw | None:
    chance = F(red, red + blue)
    return drawn(
        f"{a_spinner(red, blue)} You spin it, and toss a fair coin. What is the chance of "
        f"**red and {side}**?",
        chance / 2,
        f"Of the spins that are red, what share also gets {side}?",
        f"The coin and the spinner are independent, so multiply: {chance} × 1/2.",
        _adds(chance + F(1, 2)),
        tempting=[F(1, 4), 1 - chance, F(1, red), F(1, blue)],
    )


@generated(INDEPENDENCE, 2, SOME, SOME, range(3, 7))
def independence_2(red: int, blue: int, run: int) -> Draw | None:
    chance = F(red, red + blue)
    return drawn(
        f"{a_spinner(red, blue)} It has just landed on red {run} times in a row. What is the "
        "chance that the **next two** spins are both red?",
        chance**2,
        "Do the earlier spins change the spinner?",
        f"The earlier spins change nothing, so it is {chance} × {chance}.",
        Mistake(chance ** (run + 2), "Counts the past", "The earlier spins have already happened."),
        _adds(2 * chance),
        tempting=[F(1, 4), F(1, run), 1 - chance, chance / 2, chance**3],
    )


@generated(INDEPENDENCE, 3, SOME, SOME, (3, 4))
def independence_3(red: int, blue: int, spin: int) -> Draw | None:
    chance = F(red, red + blue)
    return drawn(
        f"{a_spinner(red, blue)} You spin until you get red. What is the chance that this takes "
        f"**exactly {spin}** spins?",
        (1 - chance) ** (spin - 1) * chance,
        "What must each of the earlier spins be?",
        f"You need {spin - 1} blues and then a red: ({1 - chance})^{spin - 1} × {chance}.",
        Mistake(chance, "Leaves out the earlier misses", "The earlier spins must all be blue."),
        tempting=[
            F(1, 2**spin),
            F(1, spin),
            chance**spin,
            (1 - chance) ** spin,
            chance / spin,
            (1 - chance) ** spin * chance,
            chance ** (spin - 1) * (1 - chance),
        ],
    )


@generated(COMPLEMENT, 1, range(3, 98), ("rain", "snow", "fog"))
def complement_1(percent: int, weather: str) -> Draw | None:
    return drawn(
        f"The chance of {weather} tomorrow is {percent}%. What is the chance of **no** {weather}?",
        F(100 - percent, 100),
        "The two chances add up to 100%.",
        f"100% − {percent}% = {100 - percent}%.",
        other_way(F(percent, 100), f"That is the chance that there will be {weather}."),
    )


def _some_red(red: int, blue: int, spins: int) -> Draw | None:
    miss = F(blue, red + blue)
    if miss**spins < F(1, 50):
        return None
    return drawn(
        f"{a_spinner(red, blue)} You spin it {spins} times. What is the chance of **at least one** "
        "red?",
        1 - miss**spins,
        "What is the chance that every spin is blue?",
        f"Take the chance of all blue from 1: 1 − ({miss})^{spins}.",
        Mistake(spins * (1 - miss), "Overlapping chances add", "Two reds must count only once."),
        other_way(miss**spins, "That is the chance of no red at all."),
        tempting=[1 - F(1, 2**spins), 1 - miss, miss, F(spins, spins + 1), 1 - (1 - miss) ** spins],
    )


@generated(COMPLEMENT, 2, SOME, MANY)
def complement_2(red: int, blue: int) -> Draw | None:
    return _some_red(red, blue, 2)


@generated(COMPLEMENT, 3, FEW, SOME, (3, 4, 5))
def complement_3(red: int, blue: int, spins: int) -> Draw | None:
    return _some_red(red, blue, spins)
