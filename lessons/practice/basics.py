"""The skills that are answered with one number, and that need no tables."""

from fractions import Fraction as F
from math import comb, isqrt, perm

from summit_odds.exercises import Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawn, generated
from summit_odds.probability import binomial
from summit_odds.probability import percent as as_percent

OUTCOMES = Worded("Equally likely outcomes", id="outcomes")
EITHER = Worded("One or the other", id="either")
FREQUENCY = Worded("Estimates from data", id="frequency")
INDEPENDENCE = Worded("Independent events", id="independence")
COMPLEMENT = Worded("Not, and at least one", id="complement")
EXPECTATION = Worded("Expected value", id="expectation")
KEEPING = Worded("Without replacement", id="without-replacement")
COUNTING = Worded("Counting", id="counting")
CONDITIONAL = Worded("Conditional chance", id="conditional")
WAITING = Worded("Waiting times", id="waiting")
RISK = Worded("Risk and insurance", id="risk")
REPEATS = Worded("Repeated trials", id="repeats")
MARGINS = Worded("Skill or luck", id="margins")
MODELS = Worded("Testing a model", id="models")
SPREAD = Worded("Variance and spread", id="spread")
SUMS = Worded("Sums and the normal curve", id="sums")

FEW, SOME, MANY = range(2, 8), range(2, 13), range(2, 21)
TENS = range(10, 100, 10)
Task = Draw | None


def _bag(red: int, blue: int, green: int = 0) -> str:
    if green:
        return f"A bag holds {red} red, {blue} blue and {green} green counters."
    return f"A bag holds {red} red counters and {blue} blue counters."


def _spinner(red: int, blue: int) -> str:
    return f"A spinner has {red + blue} equal parts. {red} are red and {blue} are blue."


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


def _other_way(value: F, feedback: str) -> Mistake:
    return Mistake(value, "Gives the opposite event", feedback)


def _equal_totals(value: F) -> Mistake:
    feedback = "Some totals can be made in more ways than others. Count the pairs."
    return Mistake(value, "All totals are equally likely", feedback)


def _puts_back(value: F) -> Mistake:
    feedback = "The first counter stays out, so the bag has changed."
    return Mistake(value, "The second draw is like the first", feedback)


def _overlap_twice(value: F) -> Mistake:
    return Mistake(value, "Overlapping chances add", "Those in both groups must count only once.")


def _one_order(value: F) -> Mistake:
    return Mistake(value, "Counts only one order", "It can happen in more than one order.")


@generated(OUTCOMES, 1, MANY, MANY)
def outcomes_1(red: int, blue: int) -> Task:
    return drawn(
        f"{_bag(red, blue)} You take one without looking. What is the chance that it is **red**?",
        F(red, red + blue),
        "How many counters are there in all?",
        f"{red} of the {red + blue} counters are red.",
        Mistake(F(1, 2), "Two colours are equally likely", "Count the counters, not the colours."),
        Mistake(F(red, blue), "Compares the two parts", "Divide by all the counters."),
        tempting=[F(1, red), F(1, blue)],
    )


@generated(OUTCOMES, 2, range(3, 9), range(3, 9), range(3, 14))
def outcomes_2(first: int, second: int, total: int) -> Task:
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
def outcomes_3(first: int, second: int, most: int) -> Task:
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
def either_1(red: int, blue: int, green: int) -> Task:
    total = red + blue + green
    return drawn(
        f"{_bag(red, blue, green)} You take one without looking. What is the chance that it is "
        "**red or blue**?",
        F(red + blue, total),
        "How many of the counters are red or blue?",
        f"No counter has both colours, so add: {red} + {blue} = {red + blue}, out of {total}.",
        Mistake(F(red * blue, total**2), "Multiplies for “or”", "Either colour will do, so add."),
        tempting=[F(2, 3), F(1, red) + F(1, blue)],
    )


@generated(EITHER, 2, (24, 25, 28, 30, 32), range(8, 15), range(7, 13), range(2, 6))
def either_2(pupils: int, swim: int, cycle: int, both: int) -> Task:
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
def either_3(cards: int, a: int, b: int) -> Task:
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
def frequency_1(drops: int, up: int) -> Task:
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
def frequency_2(asked: int, walk: int, school: int) -> Task:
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
def frequency_3(few: int, first: int, many: int, second: int) -> Task:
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
def independence_1(red: int, blue: int, side: str) -> Task:
    chance = F(red, red + blue)
    return drawn(
        f"{_spinner(red, blue)} You spin it, and toss a fair coin. What is the chance of "
        f"**red and {side}**?",
        chance / 2,
        f"Of the spins that are red, what share also gets {side}?",
        f"The coin and the spinner are independent, so multiply: {chance} × 1/2.",
        _adds(chance + F(1, 2)),
        tempting=[F(1, 4), 1 - chance, F(1, red), F(1, blue)],
    )


@generated(INDEPENDENCE, 2, SOME, SOME, range(3, 7))
def independence_2(red: int, blue: int, run: int) -> Task:
    chance = F(red, red + blue)
    return drawn(
        f"{_spinner(red, blue)} It has just landed on red {run} times in a row. What is the "
        "chance that the **next two** spins are both red?",
        chance**2,
        "Do the earlier spins change the spinner?",
        f"The earlier spins change nothing, so it is {chance} × {chance}.",
        Mistake(chance ** (run + 2), "Counts the past", "The earlier spins have already happened."),
        _adds(2 * chance),
        tempting=[F(1, 4), F(1, run), 1 - chance, chance / 2, chance**3],
    )


@generated(INDEPENDENCE, 3, SOME, SOME, (3, 4))
def independence_3(red: int, blue: int, spin: int) -> Task:
    chance = F(red, red + blue)
    return drawn(
        f"{_spinner(red, blue)} You spin until you get red. What is the chance that this takes "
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
def complement_1(percent: int, weather: str) -> Task:
    return drawn(
        f"The chance of {weather} tomorrow is {percent}%. What is the chance of **no** {weather}?",
        F(100 - percent, 100),
        "The two chances add up to 100%.",
        f"100% − {percent}% = {100 - percent}%.",
        _other_way(F(percent, 100), f"That is the chance that there will be {weather}."),
    )


def _some_red(red: int, blue: int, spins: int) -> Task:
    miss = F(blue, red + blue)
    if miss**spins < F(1, 50):
        return None
    return drawn(
        f"{_spinner(red, blue)} You spin it {spins} times. What is the chance of **at least one** "
        "red?",
        1 - miss**spins,
        "What is the chance that every spin is blue?",
        f"Take the chance of all blue from 1: 1 − ({miss})^{spins}.",
        Mistake(spins * (1 - miss), "Overlapping chances add", "Two reds must count only once."),
        _other_way(miss**spins, "That is the chance of no red at all."),
        tempting=[1 - F(1, 2**spins), 1 - miss, miss, F(spins, spins + 1), 1 - (1 - miss) ** spins],
    )


@generated(COMPLEMENT, 2, SOME, MANY)
def complement_2(red: int, blue: int) -> Task:
    return _some_red(red, blue, 2)


@generated(COMPLEMENT, 3, FEW, SOME, (3, 4, 5))
def complement_3(red: int, blue: int, spins: int) -> Task:
    return _some_red(red, blue, spins)


@generated(EXPECTATION, 1, FEW, FEW, range(10, 61, 10))
def expectation_1(red: int, blue: int, prize: int) -> Task:
    return drawn(
        f"{_spinner(red, blue)} Red wins {prize} points, and blue wins nothing. What is the "
        "**expected** score for one spin?",
        F(prize * red, red + blue),
        f"Imagine {red + blue} spins, one on each part. What is the mean score?",
        f"Multiply the score by its chance: {prize} × {red}/{red + blue}.",
        Mistake(F(prize, 2), "Averages the scores alone", "The scores are not equally likely."),
        tempting=[F(prize, red), red, blue, red + blue],
        unit="points",
    )


@generated(EXPECTATION, 2, FEW, FEW, range(4, 21, 4), range(2, 6))
def expectation_2(red: int, blue: int, prize: int, loss: int) -> Task:
    parts = red + blue
    return drawn(
        f"{_spinner(red, blue)} Red wins {prize} points, and blue loses {loss}. What is the "
        "**expected** score for one spin?",
        F(prize * red - loss * blue, parts),
        "A loss is a negative score. Multiply each score by its chance.",
        f"{prize} × {red}/{parts} − {loss} × {blue}/{parts}.",
        Mistake(F(prize * red, parts), "Leaves out the loss", "Blue takes points away."),
        Mistake(
            F(prize - loss, 2), "Averages the scores alone", "The scores are not equally likely."
        ),
        tempting=[0, prize - loss, loss, red, blue, parts],
        unit="points",
    )


@generated(EXPECTATION, 3, (50, 100, 200), (40, 50, 100), range(2, 9), (5, 10), (2, 3))
def expectation_3(tickets: int, top: int, small: int, prize: int, price: int) -> Task:
    won = F(top + small * prize, tickets)
    return drawn(
        f"A box holds {tickets} tickets. One wins {top} points, {small} win {prize} points each, "
        f"and the rest win nothing. You pay {price} points for a random ticket. What is your "
        "**expected gain**, after paying? A loss is a negative gain.",
        won - price,
        "Share all the prizes between all the tickets.",
        f"The prizes total {top + small * prize} points, so the expected gain is "
        f"{top + small * prize}/{tickets} − {price}.",
        Mistake(won, "Leaves out the price", "You pay for the ticket, win or lose."),
        tempting=[-price, price - won],
        unit="points",
    )


@generated(KEEPING, 1, range(3, 15), range(2, 15))
def without_replacement_1(red: int, blue: int) -> Task:
    return drawn(
        f"{_bag(red, blue)} You take out a red one, and keep it. Then you take another without "
        "looking. What is the chance that it is **red**?",
        F(red - 1, red + blue - 1),
        "What is in the bag now?",
        f"{red + blue - 1} counters are left, and {red - 1} of them are red.",
        _puts_back(F(red, red + blue)),
        tempting=[F(red - 1, red + blue), F(red, red + blue - 1), F(blue, red + blue)],
    )


@generated(KEEPING, 2, range(2, 15), range(2, 15))
def without_replacement_2(red: int, blue: int) -> Task:
    total = red + blue
    return drawn(
        f"{_bag(red, blue)} You take two without looking, and put neither back. What is the "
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
def without_replacement_3(red: int, blue: int) -> Task:
    total = red + blue
    one_way = F(red * blue, total * (total - 1))
    return drawn(
        f"{_bag(red, blue)} You take two without looking, and put neither back. What is the "
        "chance of **one of each colour**?",
        2 * one_way,
        "It could be red then blue, or blue then red.",
        f"{red}/{total} × {blue}/{total - 1} + {blue}/{total} × {red}/{total - 1}.",
        _one_order(one_way),
        _puts_back(F(2 * red * blue, total**2)),
        tempting=[F(1, 3), F(2, 3), F(red, total), F(blue, total), F(2, total)],
    )


@generated(COUNTING, 1, FEW, FEW, FEW)
def counting_1(breads: int, fillings: int, drinks: int) -> Task:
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
def counting_2(runners: int, places: int) -> Task:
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
def counting_3(pupils: int, size: int) -> Task:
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
def conditional_1(red: int, blue: int, green: int) -> Task:
    return drawn(
        f"{_bag(red, blue, green)} A friend takes one at random. You ask if it is green, and it "
        "is **not**. What is the chance that it is red?",
        F(red, red + blue),
        "Which counters could it still be?",
        f"It is one of the {red + blue} that are not green, and {red} of those are red.",
        Mistake(F(red, red + blue + green), "Ignores the clue", "It can't be a green one."),
        tempting=[F(1, 3), F(red, blue), F(red, green), F(red + blue, red + blue + green)],
    )


@generated(CONDITIONAL, 2, range(3, 10), range(4, 13, 2), range(2, 7), range(11, 20, 4))
def conditional_2(a: int, b: int, c: int, d: int) -> Task:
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
def conditional_3(ill: int, caught: int, alarms: int) -> Task:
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


@generated(WAITING, 1, FEW, range(2, 31))
def waiting_1(red: int, blue: int) -> Task:
    return drawn(
        f"{_spinner(red, blue)} You spin until you get red. How many spins does that take, "
        "**on average**?",
        F(red + blue, red),
        "If something has a chance of 1/4, it takes 4 tries on average.",
        f"The mean wait is 1 divided by the chance: 1 ÷ ({red}/{red + blue}).",
        Mistake(F(blue, red), "Leaves out the last try", "The red spin counts too."),
        tempting=[2, red, blue],
        unit="spins",
    )


@generated(WAITING, 2, SOME, MANY)
def waiting_2(red: int, blue: int) -> Task:
    parts = red + blue
    return drawn(
        f"{_spinner(red, blue)} You spin until you get red. **After that**, you spin until you "
        "get blue. How many spins is that in all, on average?",
        F(parts, red) + F(parts, blue),
        "Find each mean wait by itself.",
        f"Add the two mean waits: {parts}/{red} + {parts}/{blue}.",
        Mistake(F(parts, red), "Stops after one wait", "There is a second wait, for blue."),
        tempting=[4, parts, red, blue],
        unit="spins",
    )


@generated(WAITING, 3, SOME, MANY)
def waiting_3(red: int, blue: int) -> Task:
    parts = red + blue
    return drawn(
        f"{_spinner(red, blue)} You spin until you have seen **both colours**, in either order. "
        "How many spins does that take, on average?",
        1 + F(red, blue) + F(blue, red),
        "Spin once. If it is red, how long is the wait for blue? And if it is blue?",
        f"After one spin, you wait for the other colour: 1 + {red}/{parts} × {parts}/{blue} + "
        f"{blue}/{parts} × {parts}/{red}.",
        Mistake(
            F(parts, red) + F(parts, blue),
            "Adds waits that overlap",
            "Blue may come while you are waiting for red.",
        ),
        tempting=[3, parts, red, blue],
        unit="spins",
    )


@generated(RISK, 1, range(2, 21), range(100, 1201, 100))
def risk_1(percent: int, cost: int) -> Task:
    return drawn(
        f"A bicycle has a chance of {percent}% of being stolen this year. A new one costs "
        f"{cost:,} coins. What is the **expected** loss?",
        F(percent * cost, 100),
        "Imagine 100 such bicycles. Share the losses between them.",
        f"Multiply the loss by its chance: {percent}/100 × {cost:,}.",
        Mistake(0, "Takes the likeliest outcome", "A rare loss still counts in the mean."),
        tempting=[percent, F(cost, percent)],
        unit="coins",
    )


@generated(RISK, 2, range(2, 11), range(200, 901, 100), TENS)
def risk_2(percent: int, cost: int, price: int) -> Task:
    loss = percent * cost // 100
    if price <= loss:
        return None
    return drawn(
        f"A phone has a chance of {percent}% of breaking, and the repair costs {cost} coins. "
        f"Insurance costs {price} coins, and pays for the repair. On average, how much **more** "
        "do you pay if you insure?",
        price - loss,
        "What is the expected cost with no insurance?",
        f"With none, you expect to pay {percent}/100 × {cost} = {loss}. Then {price} − {loss}.",
        Mistake(price, "Leaves out the risk", "Without insurance, you sometimes pay for a repair."),
        tempting=[loss, percent],
        unit="coins",
    )


@generated(RISK, 3, MANY, MANY)
def risk_3(prize: int, loss: int) -> Task:
    return drawn(
        f"In a quiz, a right guess wins {prize} points, and a wrong guess loses {loss}. Passing "
        "scores 0. At what chance of being right is guessing **just as good** as passing, on "
        "average?",
        F(loss, prize + loss),
        "Call the chance p. Write the expected score, and make it 0.",
        f"{prize} × p = {loss} × (1 − p), so p = {loss}/{prize + loss}.",
        Mistake(F(1, 2), "The likelier outcome decides", "The win and the loss differ in size."),
        _other_way(F(prize, prize + loss), "That is the chance of being wrong."),
        tempting=[F(loss, prize), F(prize, loss), F(1, prize), F(1, loss)],
    )


def _exactly(red: int, blue: int, spins: int, reds: int) -> Task:
    chance = F(red, red + blue)
    one_way, orders = chance**reds * (1 - chance) ** (spins - reds), comb(spins, reds)
    return drawn(
        f"{_spinner(red, blue)} You spin it {spins} times. What is the chance that **exactly "
        f"{reds}** of the spins will be red?",
        orders * one_way,
        "Find the chance of one order. How many orders are there?",
        f"There are {orders} orders, each with the same chance: {orders} × "
        + " × ".join([str(chance)] * reds + [str(1 - chance)] * (spins - reds))
        + ".",
        _one_order(one_way),
        tempting=[
            F(reds, spins),
            F(1, spins + 1),
            F(orders, 2**spins),
            chance,
            1 - chance,
            chance**reds,
            orders * chance**reds,
        ],
    )


@generated(REPEATS, 1, SOME, MANY)
def repeats_1(red: int, blue: int) -> Task:
    return _exactly(red, blue, 2, 1)


@generated(REPEATS, 2, FEW, SOME, (3, 4, 5), (1, 2))
def repeats_2(red: int, blue: int, spins: int, reds: int) -> Task:
    return _exactly(red, blue, spins, reds)


@generated(REPEATS, 3, range(50, 96, 5), range(10, 46, 5), ("wet", "windy", "cold"))
def repeats_3(stays: int, starts: int, kind: str) -> Task:
    a, b = F(stays, 100), F(starts, 100)
    return drawn(
        f"After a {kind} day, the next is {kind} with a chance of {stays}%. After any other day, "
        f"that chance is {starts}%. Monday is {kind}. What is the chance that **Wednesday** is?",
        a * a + (1 - a) * b,
        "Draw a tree. Tuesday can go two ways.",
        f"Tuesday is {kind} or it is not: {stays}% × {stays}% + {100 - stays}% × {starts}%.",
        Mistake(a * a, "Follows only one path", f"Wednesday can be {kind} even if Tuesday is not."),
        tempting=[a, b, (a + b) / 2],
    )


_RULE = "A win rate from n games has a margin of about 1/√n, either way."


@generated(MARGINS, 1, range(4, 51), ("A chess player", "A team"))
def margins_1(root: int, who: str) -> Task:
    return drawn(
        f"{_RULE} {who} plays {root**2:,} games. What is the **margin**, by this rule?",
        F(1, root),
        f"Which number, times itself, makes {root**2:,}?",
        f"√{root**2:,} = {root}, so the margin is 1/{root}.",
        Mistake(F(1, root**2), "The margin shrinks like 1/n", "Take the square root first."),
    )


@generated(MARGINS, 2, (10, 20, 25, 50), range(35, 66))
def margins_2(root: int, percent: int) -> Task:
    games, margin = root**2, 100 // root
    if games * percent % 100:
        return None
    return drawn(
        f"{_RULE} A team wins {games * percent // 100:,} of {games:,} games. By this rule, what "
        "is the **lowest** chance of winning that fits?",
        F(percent - margin, 100),
        "Find the win rate and the margin. Then go down by the margin.",
        f"The win rate is {percent}% and the margin is {margin}%: {percent}% − {margin}%.",
        Mistake(
            F(percent, 100), "Takes the sample for the truth", "Luck may have helped the team."
        ),
    )


@generated(MARGINS, 3, range(20, 401, 10), (2, 3, 4, 5))
def margins_3(games: int, times: int) -> Task:
    return drawn(
        f"{_RULE} You have played {games} games, and want a margin of only **1/{times}** of that "
        "size. How many games do you need in all?",
        games * times**2,
        f"√n must become {times} times as big.",
        f"n must grow {times} × {times} times: {games} × {times**2}.",
        Mistake(
            games * times, "The margin shrinks like 1/n", "The margin follows the square root."
        ),
        tempting=[2 * games * times],
        unit="games",
    )


@generated(MODELS, 1, FEW, FEW, range(10, 61, 10))
def models_1(red: int, blue: int, rounds: int) -> Task:
    spins = rounds * (red + blue)
    return drawn(
        f"{_spinner(red, blue)} If it is fair, how many reds do you **expect** in {spins} spins?",
        rounds * red,
        "What share of the spins should be red?",
        f"{red}/{red + blue} × {spins}. A real count will usually be a little more or less.",
        Mistake(F(spins, 2), "Two colours are equally likely", "Count the parts, not the colours."),
        tempting=[F(spins, red)],
        unit="reds",
    )


def _at_least(reds: int, spins: int, sides: int) -> F:
    return binomial(spins, F(1, sides)).chance(lambda count: count >= reds)


@generated(MODELS, 2, (4, 5, 6, 8), range(10, 61, 10), range(2, 12))
def models_2(sides: int, expected: int, gap: int) -> Task:
    tail = _at_least(expected + gap, sides * expected, sides)
    verdict = (
        "That is rare, so this gap is evidence that the spinner is unfair."
        if tail < F(1, 20)
        else "That is not rare, so this gap is not good evidence that the spinner is unfair."
    )
    return drawn(
        f"A spinner has {sides} equal parts, and one is red. In {sides * expected} spins, it lands "
        f"on red {expected + gap} times. How many **more** reds is that than you expect from a "
        "fair spinner?",
        gap,
        "First find the expected number of reds.",
        f"You expect {sides * expected} ÷ {sides} = {expected}, and {expected + gap} − {expected} "
        f"= {gap}. A fair spinner gives that many reds or more {as_percent(tail)} of the time. "
        f"{verdict}",
        Mistake(expected, "Stops at the expected count", "Now compare that with what happened."),
        tempting=[sides],
        unit="reds",
    )


@generated(MODELS, 3, range(6, 13), range(14, 21), range(3, 8))
def models_3(high: int, same: int, low: int) -> Task:
    return drawn(
        "You toss a coin 20 times, and get 13 heads. To test it, a computer tosses a fair coin 20 "
        "times, and does this 200 times. From its table, estimate the chance that a fair coin "
        "gives **13 heads or more**.",
        F(same + high + low, 200),
        "Which rows are at least as high as yours?",
        f"{same} + {high} + {low} = {same + high + low} of the 200 tries gave 13 or more.",
        Mistake(F(same, 200), "Counts only the exact result", "Higher results count too."),
        table=[
            ["Heads", "Tries"],
            ["12 or fewer", 200 - same - high - low],
            ["13", same],
            ["14", high],
            ["15 or more", low],
        ],
    )


def _no_root(variance: F | int) -> Mistake:
    belief = "Gives the variance for the standard deviation"
    return Mistake(variance, belief, "That is the variance. Take its square root.")


def _grows_like_n(value: F | int) -> Mistake:
    feedback = "High and low results partly cancel. The standard deviation grows like √n."
    return Mistake(value, "Spread grows like n", feedback)


@generated(SPREAD, 1, range(1, 16), SOME)
def spread_1(low: int, gap: int) -> Task:
    return drawn(
        f"You toss a fair coin. Heads wins {low + 2 * gap} points, and tails wins {low}. What is "
        "the **standard deviation** of your score?",
        gap,
        "Find the mean. How far is each score from it?",
        f"The mean is {low + gap}, and both scores are {gap} from it. The variance is {gap}², so "
        f"the standard deviation is {gap}.",
        Mistake(2 * gap, "Gives the range", "Measure from the mean, not from end to end."),
        _no_root(gap**2),
        unit="points",
    )


@generated(SPREAD, 2, range(6, 13), range(-5, 0), range(-3, 2), range(-1, 4))
def spread_2(mean: int, first: int, second: int, third: int) -> Task:
    gaps = [first, second, third, -first - second - third]
    if gaps != sorted(gaps):
        return None
    squares = [gap**2 for gap in gaps]
    return drawn(
        f"A spinner has four equal parts, worth {', '.join(str(mean + gap) for gap in gaps)} "
        "points. What is the **variance** of one spin?",
        F(sum(squares), 4),
        "Find the mean. Then square each part's gap from the mean.",
        f"The mean is {mean}. The mean of the squared gaps is "
        f"({' + '.join(map(str, squares))}) ÷ 4.",
        Mistake(F(sum(map(abs, gaps)), 4), "Does not square the gaps", "Square each gap first."),
        Mistake(sum(squares), "Adds the squares, but does not divide", "Now divide by 4."),
        tempting=[gaps[-1] - first, mean, *(mean + gap for gap in gaps)],
        unit="square points",
    )


@generated(SPREAD, 3, FEW, FEW, range(1, 5))
def spread_3(red: int, blue: int, share: int) -> Task:
    parts = red + blue
    prize, mean = share * parts, share * red
    return drawn(
        f"{_spinner(red, blue)} Red wins {prize} points, and blue wins nothing. What is the "
        "**variance** of the score for one spin?",
        red * blue * share**2,
        "Find the mean. Then multiply each squared gap by its chance.",
        f"The mean is {mean}. The variance is {prize - mean}² × {red}/{parts} + {mean}² × "
        f"{blue}/{parts}.",
        Mistake(
            F((prize - mean) ** 2 + mean**2, 2),
            "Two colours are equally likely",
            "Multiply each squared gap by its own chance.",
        ),
        Mistake(prize * mean, "Measures from 0", "Square the gaps from the mean, not the scores."),
        tempting=[mean, prize, parts, red, blue, red * blue],
        unit="square points",
    )


@generated(SUMS, 1, SOME, range(3, 11))
def sums_1(sd: int, root: int) -> Task:
    return drawn(
        f"The mass of one egg has a standard deviation of {sd} grams. You choose {root**2} eggs "
        "independently. What is the **standard deviation** of their total mass?",
        sd * root,
        "Variances add. Standard deviations do not.",
        f"The variance is {root**2} × {sd}², so the standard deviation is {sd} × √{root**2}.",
        _grows_like_n(sd * root**2),
        _no_root((sd * root) ** 2),
        tempting=[sd + root],
        unit="grams",
    )


@generated(SUMS, 2, range(20, 61, 10), FEW, range(5, 11))
def sums_2(mean: int, sd: int, root: int) -> Task:
    count = root**2
    return drawn(
        f"A journey has a mean time of {mean} minutes, with a standard deviation of {sd}. You add "
        f"the times of {count} independent journeys. About 95% of such totals are within 2 "
        "standard deviations of their mean. What is the **top** of that range?",
        mean * count + 2 * sd * root,
        "Find the mean and the standard deviation of the total.",
        f"The total has a mean of {count} × {mean}, and a standard deviation of {sd} × √{count}. "
        f"The top is {mean * count:,} + 2 × {sd * root}.",
        _grows_like_n((mean + 2 * sd) * count),
        Mistake(
            mean * count + 2 * sd,
            "The spread of a total does not grow",
            f"{sd} minutes is for one journey. A total has more spread.",
        ),
        unit="minutes",
    )


@generated(SUMS, 3, (10, 20, 36, 50, 64, 80, 90), range(10, 51, 5))
def sums_3(percent: int, root: int) -> Task:
    seeds, one = root**2, isqrt(percent * (100 - percent))
    return drawn(
        f"Each seed grows with a chance of {percent}%, independently. You plant {seeds:,} seeds. "
        "What is the **standard deviation** of the number that grow?",
        F(one * root, 100),
        "Count 1 for a seed that grows, and 0 if not. One seed has a variance of p × (1 − p).",
        f"One seed has a variance of {percent / 100} × {(100 - percent) / 100} = {one / 100}². "
        f"So the standard deviation of the total is {one / 100} × √{seeds:,}.",
        _grows_like_n(F(one * seeds, 100)),
        _no_root(F(one * root, 100) ** 2),
        tempting=[percent, root],
        unit="seeds",
    )
