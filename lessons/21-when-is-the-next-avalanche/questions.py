"""Lesson 21: when is the next avalanche?"""

from fractions import Fraction
from math import exp, factorial, log

from summit_odds.answers.tables import FromTable
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.exercises.misconceptions import EQUAL, GAMBLER
from summit_odds.probability import Distribution, percent, poisson

EVEN = Worded("Random events are evenly spread", "even")
UNSCALED = Worded("Does not scale the rate to the time", "unscaled")
COMPLEMENT = Worded("Gives the complement", "complement")
NO_FACTORIAL = Worded("Leaves out k!", "no-factorial")
RATE_FOR_WAIT = Worded("Mixes up the rate and the mean wait", "rate-for-wait")
OFF_BY_ONE = Worded("Puts the edge of the tail one count out", "off-by-one")
ONE_COUNT = Worded("Uses one count in place of the tail", "one-count")
ALWAYS_POISSON = Worded("Every count is Poisson", "always-poisson")


quiet_days = Prediction(
    "quiet_days",
    "Avalanches come at random, and there is **one a day** on average. In 100 days, how many days "
    "do you expect to have **no avalanche** at all?",
    round(100 * poisson(1).chance_of(0)),
    "About 37 days have none, and about 37 have exactly one. The other 26 have two or more, which "
    "brings the mean up to 1. Random events are not evenly spread.",
    unit="days",
    least=0,
    most=100,
    starters=["There is one a day, so", "On the timeline, I saw"],
)

overdue = Prediction(
    "overdue",
    "Just after an avalanche, the chance of another within a day is 63%. Now there have been **two "
    "whole days with none**. What is the chance of one within the next day?",
    Worded("Still 63%", "same"),
    "After two quiet days, 13.53% of the area is left, and 8.55% is in the next day. That share "
    "is 63% again. In this model, an avalanche is never due.",
    options=[
        Worded("Less than 63%", "less"),
        Worded("Still 63%", "same"),
        Worded("More than 63%", "more"),
    ],
    starters=["After two quiet days", "Every moment"],
)


@question((6, 50), (8, 15), (9, 40))
def warm_up(case: tuple[int, int]) -> Number:
    rate, minutes = case
    mean = Fraction(rate * minutes, 60)
    return Number(
        f"Stones fall down a cliff at a rate of {rate} an hour. How many do you **expect** in "
        f"{minutes} minutes?",
        mean,
        unit="stones",
        hints=[f"What share of an hour is {minutes} minutes?", "Multiply the rate by that share."],
        solution=f"{rate} × {minutes}/60 = {mean} stones.",
        mistakes=[
            Mistake(rate * minutes, UNSCALED, "The rate is for an hour, and not for a minute."),
            Mistake(Fraction(60, rate), RATE_FOR_WAIT, "That is the mean wait, in minutes."),
        ],
    )


@question((3, 6), (2, 18), (4, 2))
def quiet_spell(case: tuple[int, int]) -> Number:
    rate, hours = case
    mean = rate * hours / 24
    return Number(
        f"In another gully, avalanches come at random, at a rate of {rate} a day. You are there "
        f"for {hours} hours. What is the chance that there is **no avalanche** in that time?",
        exp(-mean),
        hints=[f"How many do you expect in {hours} hours? That is λ.", "P(X = 0) is e^(−λ)."],
        solution=f"λ = {rate} × {hours}/24 = {mean:g}, so the chance is e^(−{mean:g}) ≈ "
        f"{exp(-mean):.3f}.",
        mistakes=[
            Mistake(exp(-rate), UNSCALED, f"That is for a whole day. Find λ for {hours} hours."),
            Mistake(1 - exp(-mean), COMPLEMENT, "That is the chance of at least one."),
            Mistake(
                max(0, 1 - mean),
                EVEN,
                "That would be right if they came at equal gaps. Random gaps can be much longer.",
            ),
        ],
    )


@question((2, 2, 3), (3, 2, 4), (1, 5, 3))
def exactly(case: tuple[int, ...]) -> Number:
    rate, weeks, k = case
    mean = rate * weeks
    count = poisson(mean)
    return Number(
        f"A rescue team is called out at random, at a rate of {rate} a week. What is the chance of "
        f"**exactly {k} calls in {weeks} weeks**?",
        count.chance_of(k),
        hints=[f"Find λ for {weeks} weeks.", f"Use e^(−λ) × λ^{k} ÷ {k}!."],
        solution=f"λ = {mean}, so the chance is e^(−{mean}) × {mean}^{k} ÷ {factorial(k)} ≈ "
        f"{count.chance_of(k):.3f}.",
        mistakes=[
            Mistake(poisson(rate).chance_of(k), UNSCALED, f"That is for one week, not {weeks}."),
            Mistake(
                count.chance_of(k) * factorial(k), NO_FACTORIAL, f"Divide by {k}! = {factorial(k)}."
            ),
            Mistake(
                count.cdf(k),
                Worded("Uses the tail in place of one count", "tail-for-count"),
                f"That is {k} or fewer. You want exactly {k}.",
            ),
        ],
    )


@question((20, 10, 5), (10, 4, 12), (15, 5, 6))
def still_waiting(case: tuple[int, ...]) -> Number:
    mean, waited, more = case
    return Number(
        f"Cars pass the hut at random, and the mean wait is {mean} minutes. You have waited "
        f"{waited} minutes, and none has come. What is the chance that you must wait **more than "
        f"{more} minutes longer**?",
        exp(-more / mean),
        hints=[
            "Does the time that you have already waited matter?",
            f"The rate is 1/{mean} a minute. How many cars do you expect in {more} minutes?",
        ],
        solution=f"The wait is memoryless, so only the next {more} minutes count: "
        f"e^(−{more}/{mean}) ≈ {exp(-more / mean):.3f}.",
        mistakes=[
            Mistake(
                exp(-(waited + more) / mean),
                GAMBLER,
                f"That was the chance of such a long wait before you began. The first {waited} "
                "minutes are over.",
            ),
            Mistake(
                1 - exp(-more / mean), COMPLEMENT, "That is the chance that a car comes sooner."
            ),
            Mistake(
                exp(-mean / more), RATE_FOR_WAIT, "Divide the time by the mean wait, to find λ."
            ),
        ],
    )


@question(((18, 14, 6, 2), 120), ((22, 16, 10, 2), 75), ((4, 9, 4, 3), 140))
def from_the_log(case: tuple[tuple[int, ...], int]) -> Number:
    record, days = case
    data = Distribution(dict(enumerate(record)))
    working = " + ".join(f"{count} × {times / data.total:g}" for count, times in data.items())
    return Number(
        f"A hut's log covers {data.total} days. Use each share of the days as a chance. How many "
        f"rescues do you **expect in the next {days} days**?",
        data.mean() * days,
        unit="rescues",
        table=[("Rescues in a day", *data), ("Days", *record)],
        hints=[
            f"Divide each number of days by {data.total}, to make a distribution.",
            "Find its expected value. That is for one day.",
        ],
        solution=f"One day's expected value is {working} = {float(data.mean()):g}. In {days} days, "
        f"you expect {float(data.mean() * days):g} rescues.",
        mistakes=[
            Mistake(data.mean(), UNSCALED, "That is for one day."),
            Mistake(Fraction(3, 2) * days, EQUAL, "Some counts are more common. Use their shares."),
            Mistake(
                data.at_least(1) * days,
                Worded("Counts the periods with events, and not the events", "periods"),
                "That counts the days with a rescue. Some days have more than one.",
            ),
        ],
    )


@question((12, 10, 3), (6, 15, 2), (20, 9, 3))
def away_calls(case: tuple[int, ...]) -> Number:
    rate, minutes, least = case
    mean = rate * minutes / 60
    count = poisson(mean)
    fewer = " + ".join(f"{count.chance_of(k):.4f}" for k in range(least))
    readings = tuple(
        1 - sum((round(Fraction(count.chance_of(k)), places) for k in range(least)), Fraction(0))
        for places in (3, 4)
    )
    return Number(
        f"Messages reach a help desk at random, at a rate of {rate} an hour. What is the chance of "
        f"**{least} or more** in {minutes} minutes?",
        FromTable(float(count.at_least(least)), readings),
        hints=[f"Find λ for {minutes} minutes.", f"Take the chances of 0 to {least - 1} from 1."],
        solution=f"λ = {mean:g}. The counts below {least} have chances {fewer}. Take those from 1, "
        f"to get {count.at_least(least):.3f}.",
        mistakes=[
            Mistake(count.at_least(least + 1), OFF_BY_ONE, f"Exactly {least} is included."),
            Mistake(count.chance_of(least), ONE_COUNT, f"That is exactly {least}."),
            Mistake(count.cdf(least - 1), COMPLEMENT, f"That is fewer than {least}."),
        ],
    )


@question(
    (
        "a visitor to a town",
        "Shooting stars seen in ten minutes, in a steady shower",
        "Trains that leave a station in an hour, by a timetable",
        "People who enter a cafe in ten minutes, mostly in families",
    ),
    (
        "a scientist",
        "Clicks of a radiation counter in a minute, beside a rock",
        "Flashes of a lighthouse in a minute, on a clear night",
        "Pupils who catch flu in a week, in one school",
    ),
)
def away_which_model(case: tuple[str, ...]) -> Choice:
    who, random, regular, grouped = case
    return Choice(
        f"Three counts are made by {who}. For which is the **Poisson distribution** the best "
        "model?",
        Worded(random, "random"),
        mistakes=[
            Mistake(
                Worded(regular, "regular"),
                EVEN,
                "Those come at regular times, so one tells you when the next will come.",
            ),
            Mistake(
                Worded(grouped, "grouped"),
                ALWAYS_POISSON,
                "When one of those happens, others are more likely. They are not independent.",
            ),
        ],
        hints=[
            "The events must come one at a time, independently, and at a steady rate.",
            "For each count, ask: does one event tell you anything about the next?",
        ],
        solution=f"Only this one has events that come singly and independently: “{random}”. "
        "Regular events vary less than a Poisson count, and events in groups vary more.",
    )


@question((2, 5, 100), (1, 4, 200), (3, 7, 150))
def away_cluster(case: tuple[int, ...]) -> Choice:
    mean, seen, towns = case
    tail = poisson(mean).at_least(seen)
    return Choice(
        f"In each of {towns} similar towns, the mean number of cases of a rare illness is {mean} a "
        f"year. For one town, {seen} or more cases have a Poisson chance of {percent(tail)}. A "
        f"newspaper looks at all the towns, and finds one with {seen} cases. What does that show?",
        Worded("Very little: luck alone should give a few towns like that.", "luck"),
        mistakes=[
            Mistake(
                Worded("Something in that town is very likely to be the cause.", "cause"),
                Worded("Forgets how many places were searched", "searched"),
                f"That chance is for one town, chosen before you look. They looked at {towns}.",
            ),
            Mistake(
                Worded(f"The cases are not random, or each town would have about {mean}.", "even"),
                EVEN,
                "Random counts vary. Their variance is as large as their mean.",
            ),
        ],
        hints=["How many towns did the newspaper look at?", "Multiply that by the chance."],
        solution=f"By luck alone, we expect {towns} × {percent(tail)} ≈ {towns * tail:.0f} towns "
        f"with {seen} or more cases. To learn more, watch that one town for another year.",
    )


@question(10, 30, 8, stretch=True)
def half_of_the_waits(mean: int) -> Number:
    return Number(
        f"Taxis pass at random, and the mean wait is {mean} minutes. **Half** of all waits are "
        "shorter than how many minutes? Give 2 decimal places.",
        mean * log(2),
        unit="minutes",
        hints=[f"Solve e^(−t/{mean}) = 1/2.", "Take the natural logarithm of both sides."],
        solution=f"e^(−t/{mean}) = 1/2 gives t = {mean} × ln 2 ≈ {mean * log(2):.2f} minutes. A "
        "few very long waits pull the mean above that.",
        mistakes=[
            Mistake(
                mean,
                Worded("Half of the results are below the mean", "median"),
                "63% of waits are shorter than the mean. The density is not symmetric.",
            ),
            Mistake(Fraction(mean, 2), EVEN, "That would be right if taxis came at equal gaps."),
            Mistake(log(2) / mean, RATE_FOR_WAIT, f"The rate is 1/{mean}, and not {mean}."),
        ],
    )


@question((6, 12, 3), (10, 15, 5), (5, 20, 6), stretch=True)
def two_gullies(case: tuple[int, ...]) -> Number:
    first, second, hours = case
    mean = Fraction(hours, first) + Fraction(hours, second)
    return Number(
        f"Two gullies have avalanches at random, independently. The mean wait is {first} hours in "
        f"one, and {second} hours in the other. What is the chance of **at least one avalanche** "
        f"in the next {hours} hours?",
        1 - exp(-mean),
        hints=[
            "Find the chance that each gully is quiet, and multiply.",
            f"Or add the two expected counts, for {hours} hours, to get one λ.",
        ],
        solution=f"Rates add: λ = {hours}/{first} + {hours}/{second} = {mean}. So the chance "
        f"is 1 − e^(−λ) ≈ {1 - exp(-mean):.3f}.",
        mistakes=[
            Mistake(exp(-mean), COMPLEMENT, "That is the chance that both are quiet."),
            Mistake(
                1 - exp(-hours / (first + second)),
                RATE_FOR_WAIT,
                "Two gullies make the wait shorter. Add their rates, and not their waits.",
            ),
            Mistake(
                2 - exp(-hours / first) - exp(-hours / second),
                Worded("Adds chances that overlap", "adds"),
                "Both gullies may have an avalanche, and that is counted twice.",
            ),
        ],
    )
