"""Skills with many trials, and how far their results vary."""

from fractions import Fraction as F
from math import comb, isqrt

from summit_odds.exercises import Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawn, generated
from summit_odds.probability import binomial
from summit_odds.probability import percent as as_percent

from .common import FEW, MANY, SOME, a_spinner, one_order

REPEATS = Worded("Repeated trials", id="repeats")
MARGINS = Worded("Skill or luck", id="margins")
MODELS = Worded("Testing a model", id="models")
SPREAD = Worded("Variance and spread", id="spread")
SUMS = Worded("Sums and the normal curve", id="sums")


def _exactly(red: int, blue: int, spins: int, reds: int) -> Draw | None:
    chance = F(red, red + blue)
    one_way, orders = chance**reds * (1 - chance) ** (spins - reds), comb(spins, reds)
    return drawn(
        f"{a_spinner(red, blue)} You spin it {spins} times. What is the chance that **exactly "
        f"{reds}** of the spins will be red?",
        orders * one_way,
        "Find the chance of one order. How many orders are there?",
        f"There are {orders} orders, each with the same chance: {orders} × "
        + " × ".join([str(chance)] * reds + [str(1 - chance)] * (spins - reds))
        + ".",
        one_order(one_way),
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
def repeats_1(red: int, blue: int) -> Draw | None:
    return _exactly(red, blue, 2, 1)


@generated(REPEATS, 2, FEW, SOME, (3, 4, 5), (1, 2))
def repeats_2(red: int, blue: int, spins: int, reds: int) -> Draw | None:
    return _exactly(red, blue, spins, reds)


@generated(REPEATS, 3, range(50, 96, 5), range(10, 46, 5), ("wet", "windy", "cold"))
def repeats_3(stays: int, starts: int, kind: str) -> Draw | None:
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
def margins_1(root: int, who: str) -> Draw | None:
    return drawn(
        f"{_RULE} {who} plays {root**2:,} games. What is the **margin**, by this rule?",
        F(1, root),
        f"Which number, times itself, makes {root**2:,}?",
        f"√{root**2:,} = {root}, so the margin is 1/{root}.",
        Mistake(F(1, root**2), "The margin shrinks like 1/n", "Take the square root first."),
    )


@generated(MARGINS, 2, (10, 20, 25, 50), range(35, 66))
def margins_2(root: int, percent: int) -> Draw | None:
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
def margins_3(games: int, times: int) -> Draw | None:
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
def models_1(red: int, blue: int, rounds: int) -> Draw | None:
    spins = rounds * (red + blue)
    return drawn(
        f"{a_spinner(red, blue)} If it is fair, how many reds do you **expect** in {spins} spins?",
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
def models_2(sides: int, expected: int, gap: int) -> Draw | None:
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
def models_3(high: int, same: int, low: int) -> Draw | None:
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
def spread_1(low: int, gap: int) -> Draw | None:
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
def spread_2(mean: int, first: int, second: int, third: int) -> Draw | None:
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
def spread_3(red: int, blue: int, share: int) -> Draw | None:
    parts = red + blue
    prize, mean = share * parts, share * red
    return drawn(
        f"{a_spinner(red, blue)} Red wins {prize} points, and blue wins nothing. What is the "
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
def sums_1(sd: int, root: int) -> Draw | None:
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
def sums_2(mean: int, sd: int, root: int) -> Draw | None:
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
def sums_3(percent: int, root: int) -> Draw | None:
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
