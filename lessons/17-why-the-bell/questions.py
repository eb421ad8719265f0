"""Lesson 17: why the bell?"""

from fractions import Fraction
from math import isqrt
from statistics import NormalDist

from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.probability import binomial, percent

LIKE_N = "Spread grows like n"
NO_GROWTH = "The spread of a total does not grow"
NO_ROOT = "Gives the variance for the standard deviation"
SHRINKS_LIKE_N = "The margin shrinks like 1/n"
ONE_DEVIATION = "Uses 1 standard deviation for the margin"

#: The usual advice is to trust the curve once you expect this many hits, and this many misses.
ENOUGH = 10

hundred_dice = Prediction(
    "hundred_dice",
    "With 4 dice, the mean total is 14. About 95% of totals are within **6** of that mean. With "
    "**100 dice**, the mean total is 350. About 95% of totals are within how much of 350?",
    "About 30",
    "95% of totals are within 33 of the mean: from 317 to 383. There are 25 times as many dice, "
    "but only about 5 times as much spread.",
    options=["About 6", "About 30", "About 150"],
    starters=["There are 25 times as many dice, so", "With 10 dice, I saw"],
)


@question(10, 20, 6)
def warm_up(count: int) -> Number:
    return Number(
        f"One die has a mean of 3.5 points. You roll {count} dice and add them. What is the "
        "**mean** of the total?",
        Fraction(7, 2) * count,
        unit="points",
        hints=["What is the mean total of two dice?", "Each die adds 3.5 to the mean."],
        solution=f"Means add: {count} × 3.5 = {3.5 * count:g}.",
        mistakes=[
            Mistake(
                Fraction(7, 2), "Gives the mean of one try", f"That is one die. You add {count}."
            )
        ],
    )


@question((5, 6), (3, 10), (8, 4))
def add_variances(case: tuple[int, int]) -> Number:
    variance, spins = case
    return Number(
        f"The score from one spin has a variance of {variance}. You add the scores from {spins} "
        "independent spins. What is the **variance** of the total?",
        variance * spins,
        unit="square points",
        hints=["What was the variance of two dice, compared with one?", "Variances add."],
        solution=f"Each spin adds {variance} to the variance: {spins} × {variance} = "
        f"{variance * spins}.",
        mistakes=[
            Mistake(
                variance * spins**2,
                LIKE_N,
                "That would be right if every spin copied the first. These spins are independent.",
            ),
            Mistake(variance, NO_GROWTH, "That is for one spin. Each spin adds more."),
        ],
    )


@question((3, 16), (2, 25), (5, 36))
def spread_of_total(case: tuple[int, int]) -> Number:
    sd, rounds = case
    total = sd * isqrt(rounds)
    return Number(
        f"Your score in one round has a standard deviation of {sd} points. You play {rounds} "
        "independent rounds. What is the **standard deviation** of your total?",
        total,
        unit="points",
        hints=["Find the variance of one round, and then of the total.", "Take the square root."],
        solution=f"The variance is {rounds} × {sd}² = {total**2}, and its square root is {total}. "
        f"That is the same as {sd} × √{rounds}.",
        mistakes=[
            Mistake(
                sd * rounds,
                LIKE_N,
                "High rounds and low rounds partly cancel. Add the variances, not the standard "
                "deviations.",
            ),
            Mistake(total**2, NO_ROOT, "That is the variance. Take its square root."),
            Mistake(sd, NO_GROWTH, "That is for one round. A total has more spread."),
        ],
    )


@question((20, 100), (10, 225), (50, 625))
def spread_of_share(case: tuple[int, int]) -> Number:
    share, spins = case
    one, root = Fraction(isqrt(share * (100 - share)), 100), isqrt(spins)
    return Number(
        f"A spinner lands on red {share}% of the time. Count 1 for red and 0 for any other colour. "
        f"Then one spin has a standard deviation of {float(one)}. What is the standard deviation "
        f"of the **share** of reds in {spins} spins?",
        one / root,
        hints=[
            "First find the standard deviation of the number of reds.",
            f"The share is that number divided by {spins}. Divide its spread by {spins} too.",
        ],
        solution=f"For the number of reds it is {float(one)} × √{spins} = {float(one * root):g}. "
        f"For the share, divide by {spins}. That gives {float(one / root)}, or "
        f"{one / root * 100} percentage points.",
        mistakes=[
            Mistake(one / spins, SHRINKS_LIKE_N, f"Divide by √{spins}, not by {spins}."),
            Mistake(one, LIKE_N, "That is for one spin. A share of many spins varies less."),
        ],
    )


@question((200, 1, 40), (500, 99, 60), (1000, Fraction(1, 10), 50))
def trust_the_curve(case: tuple[int, Fraction, int]) -> Choice:
    many, share, few = case
    chance = Fraction(share) / 100
    rare = f"{many:,} tries, each with a chance of {float(share):g}%"
    hits = binomial(many, chance)
    curve = NormalDist(float(hits.mean()), hits.sd())
    impossible = curve.cdf(-0.5) + 1 - curve.cdf(many + 0.5)
    return Choice(
        f"You count the successes in two experiments. One has {few} tries, and the other has "
        f"{many:,}. For which is the normal curve a **poor** fit?",
        rare,
        mistakes=[
            Mistake(
                f"{few} tries, each with a chance of 50%",
                "Only the number of tries matters",
                f"There you expect {few // 2} successes and {few // 2} failures. That is enough.",
            ),
            Mistake(
                "Neither: every total has the shape of a bell",
                "The normal curve always fits",
                "Think of 20 rolls at 8%. Is there room for a bell on both sides of the mean?",
            ),
        ],
        hints=[
            "How many successes do you expect in each? How many failures?",
            f"The curve needs about {ENOUGH} or more of both.",
        ],
        solution=f"In {many:,} tries, the expected number of successes is {hits.mean()}, and of "
        f"failures {many - hits.mean()}. One of these is far below {ENOUGH}. The curve gives "
        f"{percent(impossible)} to counts that are impossible. That is "
        f"its area below −0.5 and above {many + 0.5:,}, with the continuity correction.",
    )


@question((150, 20, 100, 2), (60, 5, 36, 1), (200, 30, 25, 1))
def away_apples(case: tuple[int, ...]) -> Choice:
    mean, sd, count, away = case
    spread = sd * isqrt(count)
    limit = mean * count + away * spread
    tails = {1: "About 16%", 2: "About 2.5%"}
    return Choice(
        f"Apples have a mean mass of {mean} g, with a standard deviation of {sd} g. A box has "
        f"{count} apples, chosen independently. What is the chance that together they are **more "
        f"than {limit:,} g**?",
        tails[away],
        mistakes=[
            Mistake(
                "More than 40%",
                LIKE_N,
                f"The total's standard deviation is not {count} × {sd}. Heavy and light apples "
                "partly cancel.",
            ),
            Mistake(
                {1: "About 32%", 2: "About 5%"}[away],
                "Counts both ends of the curve",
                "That includes the boxes that are too light. You want only the heavy ones.",
            ),
            Mistake("Almost 0", NO_GROWTH, f"{sd} g is for one apple. A total has more spread."),
        ],
        hints=[
            "Find the mean and the standard deviation of the total.",
            "About 68% of totals are within 1 standard deviation, and about 95% are within 2.",
        ],
        solution=f"The total has a mean of {mean * count:,} g, and a standard deviation of {sd} × "
        f"√{count} = {spread} g. The limit is {away} × {spread} g above the mean. Half of the "
        f"totals that are so far away are on the heavy side: {tails[away].lower()}.",
    )


@question(5, 2, 4)
def away_survey(margin: int) -> Number:
    root = 100 // margin
    return Number(
        "About half of a city's people like a new plan. You will ask some of them at random. You "
        f"want 2 standard deviations of your share to be only **{margin} percentage points**. How "
        "many people must you ask?",
        root**2,
        unit="people",
        hints=[
            "For one person, the standard deviation is 50 points. For n people it is 50 ÷ √n.",
            f"Solve 2 × 50 ÷ √n = {margin}.",
        ],
        solution=f"100 ÷ √n = {margin}, so √n = {root}, and n = {root**2:,}.",
        mistakes=[
            Mistake(root, SHRINKS_LIKE_N, "That is √n. Now find n."),
            Mistake(
                Fraction(root, 2) ** 2,
                ONE_DEVIATION,
                f"That makes 1 standard deviation {margin} points. You want 2 of them to be that.",
            ),
        ],
    )


@question((4, 9), (3, 25), (6, 16), stretch=True)
def copied_spin(case: tuple[int, int]) -> Number:
    sd, times = case
    return Number(
        f"One spin has a standard deviation of {sd} points. Ana spins only **once**, writes that "
        f"score {times} times, and adds. What is the standard deviation of her total?",
        sd * times,
        unit="points",
        hints=["Are her numbers independent?", "If her spin is 1 too high, what about her total?"],
        solution=f"Her numbers are all high or all low together, so nothing cancels. Every gap is "
        f"{times} times as large: {times} × {sd} = {sd * times}.",
        mistakes=[
            Mistake(
                sd * isqrt(times),
                "Uses the square root law without independence",
                "The square root law needs independent spins. Can her gaps cancel?",
            )
        ],
    )


@question((4, 3), (12, 5), (8, 6), stretch=True)
def spread_of_lead(case: tuple[int, int]) -> Number:
    yours, theirs = case
    variance = yours**2 + theirs**2
    return Number(
        f"Your score has a standard deviation of {yours} points. Ben's score is independent of "
        f"yours, with a standard deviation of {theirs}. What is the standard deviation of **your "
        "score minus Ben's**?",
        isqrt(variance),
        unit="points",
        hints=[
            "Call your gap a, and Ben's gap b. Multiply out (a − b)².",
            "The 2ab parts still add up to 0.",
        ],
        solution="Call the two gaps a and b. Then (a − b)² = a² + b² − 2ab, so the variances still "
        f"add: {yours}² + {theirs}² = {variance}. Its square root is {isqrt(variance)}.",
        mistakes=[
            Mistake(
                yours - theirs,
                "Subtracting a score subtracts its spread",
                "Ben's luck makes the result less certain, not more certain.",
            ),
            Mistake(yours + theirs, LIKE_N, "Add the variances, not the standard deviations."),
            Mistake(variance, NO_ROOT, "That is the variance. Take its square root."),
        ],
    )
