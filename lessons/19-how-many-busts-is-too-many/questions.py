"""Lesson 19: how many busts is too many?"""

from fractions import Fraction
from math import comb

from summit_odds.answers.tables import FromTable
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.probability import Distribution, binomial, geometric

from .experiments import FAIR

P_IS_FAIR = Worded("A p-value is the chance that the model is true", "p-is-fair")
ONE_COUNT = Worded("Uses one count in place of the tail", "one-count")
OFF_BY_ONE = Worded("Puts the edge of the tail one count out", "off-by-one")
WRONG_TAIL = Worded("Uses the other side of the distribution", "wrong-tail")
ONE_ORDER = Worded("Counts only one order", "one-order")
NO_FAILURES = Worded("Leaves out the failures", "no-failures")
OVER_LEVEL = Worded("Lets the tail go over the level", "over-level")
ERRORS_SWAPPED = Worded("Mixes up the two errors", "errors-swapped")


def _places(chance: Fraction | float) -> str:
    return f"{float(chance):.4f}"


def _cumulative(counts: Distribution[int], around: int) -> list[tuple[object, ...]]:
    """Some rows of a printed table. The row that is needed is not always in one place."""
    first = around - 2 - around % 2
    return [("k", "P(X ≤ k)"), *((k, _places(counts.cdf(k))) for k in range(first, first + 5))]


def critical(counts: Distribution[int], level: Fraction) -> int:
    """Where the upper critical region starts."""
    return int(counts.quantile(1 - level)) + 1


accused = Prediction(
    "accused",
    "At the tournament, **1 set in 20** is loaded. A set is accused if it has 14 or more busts in "
    "100 rolls. Fair sets do that about 3% of the time, and loaded sets about 75% of the time. "
    "**Of the sets that are accused**, how many are really fair?",
    Worded("About 40%", "40"),
    "Of 1,000 sets, 950 are fair, and about 27 of those are accused. Only 50 are loaded, and about "
    "37 of those are accused. So about 27 of the 64 accused sets are fair: 42%.",
    options=[
        Worded("About 3%", "3"),
        Worded("About 25%", "25"),
        Worded("About 40%", "40"),
        Worded("About 95%", "95"),
    ],
    starters=["Fair sets are accused", "Most of the sets"],
)


@question(150, 250, 75)
def warm_up(rolls: int) -> Number:
    busts = FAIR * rolls
    return Number(
        f"Fair dice bust with a chance of 0.08. How many busts do you **expect** in {rolls} rolls?",
        busts,
        unit="busts",
        hints=["How many do you expect in 100 rolls?", "Multiply the rolls by the chance."],
        solution=f"{rolls} × 0.08 = {busts} busts.",
        mistakes=[
            Mistake(rolls - busts, WRONG_TAIL, "That is the number of safe rolls."),
            Mistake(
                1 / FAIR,
                Worded("Gives the wait for one success", "wait"),
                "That is the mean number of rolls for one bust.",
            ),
        ],
    )


@question((2, 12, 20), (3, 10, 25), (2, 15, 8))
def exactly(case: tuple[int, ...]) -> Number:
    k, n, share = case
    p = Fraction(share, 100)
    busts, one_order = binomial(n, p), p**k * (1 - p) ** (n - k)
    return Number(
        f"On some routes, each roll busts with a chance of {float(p)}. What is the chance of "
        f"**exactly {k} busts** in {n} rolls?",
        busts.chance_of(k),
        hints=[
            f"Find the chance of one order: {k} busts, and then {n - k} safe rolls.",
            f"There are C({n}, {k}) = {comb(n, k)} orders.",
        ],
        solution=f"There are C({n}, {k}) = {comb(n, k)} orders. So the chance is {comb(n, k)} × "
        f"{float(p)}^{k} × {float(1 - p)}^{n - k} ≈ {_places(busts.chance_of(k))}.",
        mistakes=[
            Mistake(one_order, ONE_ORDER, "That is for one order. The busts can be on any rolls."),
            Mistake(comb(n, k) * p**k, NO_FAILURES, f"The other {n - k} rolls must all be safe."),
            Mistake(
                busts.cdf(k),
                Worded("Uses the tail in place of one count", "tail-for-count"),
                f"That is {k} busts or fewer. You want exactly {k}.",
            ),
        ],
    )


@question((50, 7), (80, 9), (120, 14))
def read_the_tail(case: tuple[int, int]) -> Number:
    rolls, seen = case
    busts = binomial(rolls, FAIR)

    def between(low: int, high: int) -> FromTable:
        """The chance of these counts, for which the table's rounded figures are right too."""
        up_to, below = busts.cdf(high), busts.cdf(low - 1)
        reading = Fraction(_places(up_to)) - Fraction(_places(below))
        return FromTable(float(up_to - below), (reading,))

    return Number(
        f"A set has {seen} busts in {rolls} rolls. You suspect that it busts too often. The table "
        f"is for fair dice, X ~ B({rolls}, 0.08). What is the **p-value**?",
        between(seen, rolls),
        table=_cumulative(busts, seen),
        hints=[f"You want P(X ≥ {seen}).", f"Its complement is P(X ≤ {seen - 1})."],
        solution=f"P(X ≥ {seen}) = 1 − P(X ≤ {seen - 1}) = 1 − {_places(busts.cdf(seen - 1))} = "
        f"{_places(busts.at_least(seen))}. That is not enough to reject fair dice at the 5% level.",
        mistakes=[
            Mistake(
                between(seen + 1, rolls),
                OFF_BY_ONE,
                f"That is {seen + 1} or more. The tail includes the result that you saw.",
            ),
            Mistake(
                between(seen, seen),
                ONE_COUNT,
                f"That is exactly {seen}. A p-value includes the higher counts too.",
            ),
            Mistake(busts.cdf(seen), WRONG_TAIL, "That is the low side. You want the high side."),
            Mistake(busts.cdf(seen - 1), WRONG_TAIL, "That is the complement. Take it from 1."),
        ],
    )


@question((60, 5), (150, 5), (70, 1))
def critical_region(case: tuple[int, int]) -> Number:
    rolls, level = case
    busts = binomial(rolls, FAIR)
    line = critical(busts, Fraction(level, 100))
    return Number(
        f"You will test a set for too many busts, with {rolls} rolls, at the {level}% level. The "
        f"table is for fair dice, X ~ B({rolls}, 0.08). What is the **smallest count** in the "
        "critical region?",
        line,
        starts_tail=True,
        unit="busts",
        table=_cumulative(busts, line),
        hints=[
            f"The critical region may have a chance of at most {level / 100}.",
            f"Find the first k for which P(X ≤ k) is {1 - level / 100} or more. The region is what "
            "is left.",
        ],
        solution=f"P(X ≥ {line - 1}) = {_places(busts.at_least(line - 1))}, which is too much. "
        f"P(X ≥ {line}) = 1 − {_places(busts.cdf(line - 1))} = {_places(busts.at_least(line))}. So "
        f"the region starts at {line} busts.",
        mistakes=[
            Mistake(
                line - 1,
                OVER_LEVEL,
                f"P(X ≥ {line - 1}) is 1 − P(X ≤ {line - 2}). Is that within the level?",
            ),
            Mistake(line + 1, OFF_BY_ONE, "That is rare enough, but so is a smaller count."),
        ],
    )


@question((15, "1.3%"), (16, "0.6%"), (14, "2.8%"))
def what_it_means(case: tuple[int, str]) -> Choice:
    seen, p = case
    return Choice(
        f"A set has {seen} busts in 100 rolls, and the p-value is {p}. What does that mean?",
        Worded(f"If the set is fair, {seen} or more busts have a chance of {p}.", "tail"),
        mistakes=[
            Mistake(
                Worded(f"After {seen} busts, the chance that the set is fair is {p}.", "fair"),
                P_IS_FAIR,
                "What if you knew that no sets are loaded? The p-value would be the same.",
            ),
            Mistake(
                Worded(f"If you accuse this set, the chance that you are wrong is {p}.", "wrong"),
                P_IS_FAIR,
                "You are wrong if the set is fair. That chance depends on how many sets are "
                "loaded.",
            ),
            Mistake(
                Worded(f"If the set is fair, exactly {seen} busts have a chance of {p}.", "one"),
                ONE_COUNT,
                "Every single count is unlikely. A p-value includes the counts further out.",
            ),
        ],
        hints=["Which kind of dice did we use to work it out?", "Is it one bar, or a tail?"],
        solution="A p-value starts by supposing that the null hypothesis is true. It is the chance "
        "of a result at least as extreme as yours. It can't say how likely that hypothesis is.",
    )


@question((20, 20, 1), (25, 15, 1), (12, 25, 1))
def away_prizes(case: tuple[int, ...]) -> Number:
    n, share, seen = case
    p = Fraction(share, 100)
    prizes = binomial(n, p)
    return Number(
        f"A company says that {share}% of its boxes hold a prize. You think that it is **fewer**. "
        f"You open {n} boxes, chosen at random, and find {seen} prize. What is the p-value?",
        prizes.cdf(seen),
        hints=[
            "Suppose that the company is right. Which results are as low as yours, or lower?",
            f"Add P(X = 0) and P(X = 1), for X ~ B({n}, {float(p)}).",
        ],
        solution=f"P(X ≤ 1) = {float(1 - p)}^{n} + {n} × {float(p)} × {float(1 - p)}^{n - 1} ≈ "
        f"{_places(prizes.cdf(seen))}. At the 5% level, that is not enough to reject the claim.",
        mistakes=[
            Mistake(prizes.chance_of(seen), ONE_COUNT, "No prize at all is even lower. Add it."),
            Mistake(prizes.chance_of(0), OFF_BY_ONE, "The tail includes the result that you saw."),
            Mistake(prizes.at_least(seen), WRONG_TAIL, "You suspect too few, so use the low tail."),
            Mistake(
                Fraction(seen, n),
                Worded("Gives the share in the sample", "share"),
                "That is the share of your boxes. How often would the company's claim give so few?",
            ),
        ],
    )


@question(
    ("a bridge is safe", "The bridge is safe, but the test closes it.", True),
    ("a new medicine does nothing", "The medicine works, but the test finds no effect.", False),
    ("an email is not spam", "The email is spam, but the test lets it through.", False),
)
def away_errors(case: tuple[str, str, bool]) -> Choice:
    null, story, is_first = case
    first, second = Worded("A Type I error", "first"), Worded("A Type II error", "second")
    rarer = Worded("A lower significance level would make it rarer.", "rarer")
    commoner = Worded("A lower significance level would make it more common.", "commoner")
    return Choice(
        f"The null hypothesis is that {null}. {story} Which error is that, and what is true of it?",
        first if is_first else second,
        mistakes=[
            Mistake(
                second if is_first else first,
                ERRORS_SWAPPED,
                "A Type I error rejects a null hypothesis that is true. Is this one true?",
            )
        ],
        reason=rarer if is_first else commoner,
        wrong_reasons=[
            Mistake(
                commoner if is_first else rarer,
                Worded("Moves the line the wrong way", "line"),
                "A lower level rejects the null hypothesis less often, whether it is true or not.",
            ),
            Mistake(
                Worded("It can only happen if someone does the test badly.", "badly"),
                Worded("A careful test is never wrong", "never-wrong"),
                "Luck alone causes both errors, even when the test is done perfectly.",
            ),
        ],
        hints=["Is the null hypothesis true here?", "Did the test reject it?"],
        solution="The null hypothesis is true, and it was rejected: Type I. A lower level rejects "
        "less often, so this error gets rarer."
        if is_first
        else "The null hypothesis is false, but it was not rejected: Type II. A lower level "
        "rejects less often, so this error gets more common.",
    )


@question((15, 10), (20, 6), (30, 4))
def away_calls(case: tuple[int, int]) -> Number:
    share, calls = case
    p = Fraction(share, 100)
    wait = geometric(p)
    return Number(
        f"Each call to a busy doctor is answered with a chance of {float(p)}, independently. You "
        f"call until you get an answer. What is the chance that you need **more than {calls} "
        "calls**?",
        wait.at_least(calls + 1),
        hints=[f"What must happen in the first {calls} calls?", "Multiply their chances."],
        solution=f"The first {calls} calls must all fail: {float(1 - p)}^{calls} ≈ "
        f"{_places(wait.at_least(calls + 1))}.",
        mistakes=[
            Mistake(wait.cdf(calls), WRONG_TAIL, f"That is {calls} calls or fewer."),
            Mistake(wait.at_least(calls), OFF_BY_ONE, f"Call number {calls} must fail too."),
            Mistake(wait.at_least(calls + 2), OFF_BY_ONE, f"Only {calls} calls must fail."),
            Mistake(
                wait.chance_of(calls + 1),
                ONE_COUNT,
                f"That is exactly {calls + 1} calls. You may need even more.",
            ),
        ],
    )


@question(30, 50, 24, stretch=True)
def two_tails(tosses: int) -> Number:
    heads = binomial(tosses, Fraction(1, 2))
    line, one_tail = (critical(heads, Fraction(1, each)) for each in (40, 20))
    return Number(
        f"You will toss a coin {tosses} times, in a **two-tailed** test at the 5% level. The table "
        "is for the number of heads with a fair coin. What is the smallest count in the **upper** "
        "part of the critical region?",
        line,
        starts_tail=True,
        unit="heads",
        table=_cumulative(heads, line),
        hints=["How much of the 5% may each tail have?", "Find where P(X ≤ k) reaches 0.975."],
        solution=f"Each tail may have 0.025. P(X ≥ {line - 1}) = "
        f"{_places(heads.at_least(line - 1))} is too much, but P(X ≥ {line}) = "
        f"{_places(heads.at_least(line))} is not. So it starts at {line} heads.",
        mistakes=[
            Mistake(
                one_tail,
                OVER_LEVEL,
                f"P(X ≥ {one_tail}) is under 5%, but the low tail needs half of that 5%.",
            )
        ],
    )


@question((10, 9, 80), (8, 7, 70), (12, 11, 90), stretch=True)
def missed(case: tuple[int, ...]) -> Number:
    n, line, share = case
    p = Fraction(share, 100)
    right = binomial(n, p)
    return Number(
        f"Kim says that she can tell two drinks apart. The null hypothesis is that she only "
        f"guesses. You will reject it if she is right at least {line} times in {n} tries. In fact, "
        f"each try is right with a chance of {float(p)}, independently. What is the chance of a "
        "**Type II error**?",
        right.cdf(line - 1),
        hints=[
            f"A Type II error happens if she is right {line - 1} times or fewer.",
            f"Use her true chance. Find P(X = {line}) and P(X = {n}), and take both from 1.",
        ],
        solution=f"She passes with chance {n} × {float(p)}^{line} × {float(1 - p)} + "
        f"{float(p)}^{n} ≈ {_places(right.at_least(line))}. So the test misses her skill with "
        f"chance {_places(right.cdf(line - 1))}.",
        mistakes=[
            Mistake(right.at_least(line), WRONG_TAIL, "That is the power. Take it from 1."),
            Mistake(
                binomial(n, Fraction(1, 2)).at_least(line),
                ERRORS_SWAPPED,
                "That is the chance of a Type I error, if she only guesses.",
            ),
            Mistake(
                binomial(n, Fraction(1, 2)).cdf(line - 1),
                Worded("The two errors add up to 1", "errors-add"),
                "That supposes that she only guesses. Use her true chance.",
            ),
            Mistake(right.cdf(line), OFF_BY_ONE, f"With exactly {line} right, she passes."),
        ],
    )
