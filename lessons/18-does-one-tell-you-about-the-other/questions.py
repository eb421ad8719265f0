"""Lesson 18: does one tell you about the other?"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from summit_odds.exercises import (
    Choice,
    Find,
    FrequencyTree,
    Mistake,
    Number,
    Prediction,
    Worded,
    question,
)
from summit_odds.exercises.misconceptions import EQUAL, SWAPPED
from summit_odds.probability import describe

EXCLUSIVE = Worded("Exclusive means independent", "exclusive")
OVERLAP = Worded("Events that overlap are dependent", "overlap")
ASSUMES = Worded("Takes independence for granted", "assumes")
AND_OR = Worded("Mixes up “and” and “or”", "and-or")
NOT_BOTH = Worded("“Not both” means “neither”", "not-both")
LOST_NOT = Worded("Leaves out a “not”", "lost-not")
UNWEIGHTED = Worded("Gives every case the same weight", "unweighted")
ONE_CASE = Worded("Counts only one of the cases", "one-case")
JOINT = Worded("Mixes up “A and B” and “B given A”", "joint")
ADDS = Worded("Adds chances that overlap", "adds")


class Event(NamedTuple):
    """An event made from A and B."""

    signs: str
    words: str
    holds: Callable[[bool, bool], bool]


SETS = {
    "and": Event("A ∩ B", "A and B", lambda a, b: a and b),
    "or": Event("A ∪ B", "A or B, or both", lambda a, b: a or b),
    "only": Event("A ∩ B′", "A, and not B", lambda a, b: a and not b),
    "not-or": Event("(A ∪ B)′", "not in the union", lambda a, b: not (a or b)),
    "not-and": Event("(A ∩ B)′", "not in the overlap", lambda a, b: not (a and b)),
    "neither": Event("A′ ∩ B′", "not A, and also not B", lambda a, b: not a and not b),
    "not-both": Event("A′ ∪ B′", "not A, or not B", lambda a, b: not a or not b),
}


def _decimal(chance: Fraction) -> str:
    return f"{float(chance):g}"


def _shares(*per_cents: int) -> list[Fraction]:
    return [Fraction(each, 100) for each in per_cents]


six_and_eight = Prediction(
    "six_and_eight",
    "Of all rolls of four dice, 56% offer route 8. Your friend looks at a hidden roll, and tells "
    "you that **it offers route 6**. What is the chance now that it offers route 8?",
    Worded("Less than 56%", "less"),
    "727 rolls offer 6, and 386 of them offer 8. That is 53%. Of the other 569 rolls, 341 offer "
    "8, which is 60%. So the clue tells you a little.",
    options=[
        Worded("Less than 56%", "less"),
        Worded("Still 56%", "same"),
        Worded("More than 56%", "more"),
    ],
    starters=["If two dice make 6, then", "In the game, I saw"],
)

never_together = Prediction(
    "never_together",
    "A is “the four dice total 13 or less”. B is “the roll offers route 12”. Route 12 needs two "
    "sixes, so A and B **cannot happen together**. Are they independent?",
    Worded("No, they are dependent", "no"),
    "If A happens, you know for certain that B does not. Its chance falls from 13% to 0. Mutually "
    "exclusive events are always dependent, if each of them can happen.",
    options=[Worded("Yes, they are independent", "yes"), Worded("No, they are dependent", "no")],
    starters=["If I know that A happened", "The two events"],
)


@question((40, 20, 4, 17), (50, 25, 7, 22), (60, 32, 8, 27))
def warm_up(case: tuple[int, ...]) -> Number:
    rolls, with_one, both, nines = case
    return Number(
        f"Zara makes {rolls} rolls, and {with_one} of them show a one. Route 9 is offered by "
        f"{nines} rolls, and {both} of those show a one. She picks a roll at random, and it "
        "**shows a one**. What is the chance that it offers route 9?",
        Fraction(both, with_one),
        hints=["Which rolls are still possible?", "How many of those offer route 9?"],
        solution=f"Only the {with_one} rolls with a one are left: {describe(both, with_one)}.",
        mistakes=[
            Mistake(
                Fraction(both, rolls), JOINT, "Only the rolls that show a one are possible now."
            ),
            Mistake(
                Fraction(both, nines), SWAPPED, "You know that it shows a one. Count among those."
            ),
            Mistake(
                Fraction(nines, rolls), ASSUMES, "That was the chance before you had the clue."
            ),
        ],
    )


@question((9, 4, 12, 15), (14, 6, 8, 22), (7, 3, 10, 5))
def read_the_signs(case: tuple[int, ...]) -> Number:
    a_only, both, b_only, neither = case
    total, wanted = sum(case), a_only + both + neither
    return Number(
        "A climber is chosen at random from this club. A is “has an axe”, and B is “has boots”. "
        "What is **P(A ∪ B′)**?",
        Fraction(wanted, total),
        table=[
            ("Climbers", "Boots", "No boots"),
            ("Axe", both, a_only),
            ("No axe", b_only, neither),
        ],
        hints=[
            "A ∪ B′ means “has an axe, or has no boots, or both”.",
            "Mark the row for an axe, and the column for no boots. Count each cell once.",
        ],
        solution=f"The row for an axe has {both} and {a_only}. The column for no boots adds "
        f"{neither} more. That is {describe(wanted, total)}.",
        mistakes=[
            Mistake(Fraction(a_only, total), AND_OR, "That is A ∩ B′. The sign ∪ means “or”."),
            Mistake(Fraction(total - neither, total), LOST_NOT, "That is A ∪ B. B′ is “not B”."),
            Mistake(
                Fraction(neither, total),
                Worded("Puts the “not” on the whole event", "whole-not"),
                "That is (A ∪ B)′. With no brackets, the “not” belongs only to B.",
            ),
            Mistake(
                Fraction(wanted + a_only, total),
                ADDS,
                "The climbers with an axe and no boots are counted twice.",
            ),
        ],
    )


@question((12, 18, 28, 42), (20, 20, 10, 50), (15, 45, 10, 30), (6, 24, 34, 36))
def wind_and_snow(case: tuple[int, ...]) -> Choice:
    both, a_only, b_only, neither = case
    a, b, together = _shares(both + a_only, both + b_only, both)
    is_independent = a * b == together
    yes, no = Worded("Independent", "yes"), Worded("Dependent", "no")
    return Choice(
        "One of these 100 days is chosen at random. Are the events “wind” and “snow” "
        "**independent**?",
        yes if is_independent else no,
        table=[("Days", "Snow", "No snow"), ("Wind", both, a_only), ("No wind", b_only, neither)],
        mistakes=[
            Mistake(no, OVERLAP, "Compare the share of snow on windy days and on the other days.")
            if is_independent
            else Mistake(yes, ASSUMES, "Is snow as common on windy days as on the other days?")
        ],
        reason=Worded("I compare P(wind and snow) with P(wind) × P(snow).", "product"),
        wrong_reasons=[
            Mistake(
                Worded("I look at whether wind and snow can come together.", "together"),
                EXCLUSIVE,
                "Events that can come together may be independent or dependent.",
            ),
            Mistake(
                Worded("I compare P(wind or snow) with P(wind) + P(snow).", "sum"),
                EXCLUSIVE,
                "That tests whether they are mutually exclusive.",
            ),
        ],
        hints=[
            "Find P(wind) and P(snow) from the totals.",
            "Multiply them, and look at the table.",
        ],
        solution=f"P(wind) × P(snow) = {_decimal(a)} × {_decimal(b)} = {_decimal(a * b)}, and "
        f"P(wind and snow) = {_decimal(together)}. "
        + ("They are equal: independent." if is_independent else "They differ: dependent."),
    )


@question((30, 40), (20, 70), (60, 25))
def exclusive_clue(case: tuple[int, int]) -> Number:
    a, b = _shares(*case)
    return Number(
        f"A and B are **mutually exclusive**. P(A) = {_decimal(a)} and P(B) = {_decimal(b)}. You "
        "learn that A did **not** happen. What is the chance of B now?",
        b / (1 - a),
        hints=[
            "Imagine 100 outcomes, and draw two circles that do not overlap.",
            "Cross out A. How many outcomes are left, and how many of them are in B?",
        ],
        solution=f"Of 100 outcomes, {100 - case[0]} are outside A. All {case[1]} outcomes of B are "
        f"among them. So the chance is {describe(case[1], 100 - case[0])}.",
        mistakes=[
            Mistake(b, EXCLUSIVE, "The clue rules out some outcomes, and none of them is in B."),
            Mistake(b * (1 - a), EXCLUSIVE, "That product needs independent events."),
            Mistake(0, LOST_NOT, "That is the chance of B given A. Here, A did not happen."),
            Mistake(
                1,
                Worded("One of two exclusive events must happen", "exhaustive"),
                "It is also possible that neither of them happens.",
            ),
        ],
    )


@question((80, 50, 35, 47), (60, 24, 18, 27), (120, 70, 28, 43))
def record_the_climbs(case: tuple[int, ...]) -> FrequencyTree:
    climbs, early, early_top, top = case
    late, late_top = climbs - early, top - early_top
    return FrequencyTree(
        f"A club records {climbs} climbs. Of these, {early} start early, and the rest start late. "
        f"In all, {top} reach the top, and {early_top} of those started early. **Record the "
        "results in the frequency tree.** Then estimate the chance of the top after a late start.",
        ["Early", "Late"],
        ["Top", "No top"],
        [[early_top, early - early_top], [late_top, late - late_top]],
        given=["Total"],
        find=[Find("Chance of the top, given late", ["Late and Top"], out_of="Late")],
        hints=[
            f"Split the {climbs} climbs into early and late.",
            f"{top} reach the top in all. How many of them did not start early?",
        ],
        solution=f"{climbs} − {early} = {late} start late, and {top} − {early_top} = {late_top} of "
        f"them reach the top. The estimate is {describe(late_top, late)}.",
        mistakes=[
            Mistake(
                f"Chance of the top, given late: {late_top}/{climbs}",
                JOINT,
                "Count only among the climbs that start late.",
            ),
            Mistake(
                f"Chance of the top, given late: {late_top}/{top}",
                SWAPPED,
                "That is the chance of a late start, given the top.",
            ),
        ],
    )


@question((70, 60, 45), (80, 55, 42), (65, 40, 30))
def away_not_both(case: tuple[int, ...]) -> Number:
    a, b, both = _shares(*case)
    return Number(
        f"In a town, {case[0]}% of homes have a car (A), {case[1]}% have a bike (B), and "
        f"{case[2]}% have both. A home is chosen at random. What is **P(A′ ∪ B′)**?",
        1 - both,
        hints=["Say it in words: “no car, or no bike”.", "Which homes are not in that event?"],
        solution="By De Morgan's law, A′ ∪ B′ is (A ∩ B)′: every home that does not have both. "
        f"That is 100% − {case[2]}% = {100 - case[2]}%.",
        mistakes=[
            Mistake(
                1 - (a + b - both),
                NOT_BOTH,
                "That is A′ ∩ B′. A home with a car and no bike is in A′ ∪ B′ too.",
            ),
            Mistake(2 - a - b, ADDS, "The homes with no car and no bike are counted twice."),
            Mistake(1 - a * b, ASSUMES, "Nobody said that these events are independent."),
        ],
    )


@question((80, 5, 30), (70, 10, 40), (25, 20, 4))
def away_farms(case: tuple[int, ...]) -> Number:
    share, first, second = _shares(*case)
    chance = share * first + (1 - share) * second
    return Number(
        f"Farm A grows {case[0]}% of a shop's apples, and farm B grows the rest. Of A's apples, "
        f"{case[1]}% are small. Of B's apples, {case[2]}% are small. You take an apple at random. "
        "What is the chance that it is **small**?",
        chance,
        hints=[
            "Imagine 1,000 apples. How many come from each farm?",
            "Find the small apples from each farm, and add them.",
        ],
        solution=f"{_decimal(share)} × {_decimal(first)} + {_decimal(1 - share)} × "
        f"{_decimal(second)} = {_decimal(chance)}.",
        mistakes=[
            Mistake((first + second) / 2, UNWEIGHTED, "One farm grows more apples than the other."),
            Mistake(first + second, UNWEIGHTED, "Each per cent is a share of only one farm."),
            Mistake(share * first, ONE_CASE, "Farm B grows small apples too."),
            Mistake((1 - share) * second, ONE_CASE, "Farm A grows small apples too."),
        ],
    )


@question(5, 6, 8)
def away_straws(people: int) -> Number:
    return Number(
        f"Some friends draw lots, with {people} straws. One straw is short. They take one "
        "each, in turn, and you are **third**. Before anyone starts, what is your chance of the "
        "short straw?",
        Fraction(1, people),
        hints=[
            "What must happen to the first two people?",
            "Multiply along the path: long, long, short.",
        ],
        solution=f"The first two must take long straws: {people - 1}/{people} × {people - 2}/"
        f"{people - 1} × 1/{people - 2} = 1/{people}. Every place has that chance, so it is fair.",
        mistakes=[
            Mistake(
                Fraction(1, people - 2),
                JOINT,
                "That is your chance if the short straw is left. It may be gone.",
            ),
            Mistake(
                Fraction(people - 1, people) ** 2 / people,
                ASSUMES,
                "The straws do not go back, so there are fewer each time.",
            ),
        ],
    )


@question(4, 3, 7)
def away_fair_choice(people: int) -> Choice:
    coins, last = people - 1, people - 1
    return Choice(
        f"{people} people want the last seat on a trip. They take the numbers 0 to {last}. Which "
        "way of choosing a number is **fair**?",
        Worded(f"Get a random digit from 0 to 9. If it is over {last}, get another.", "again"),
        mistakes=[
            Mistake(
                Worded(f"Toss {coins} fair coins together, and count the heads.", "coins"),
                EQUAL,
                "There is only one way to get 0 heads. How many ways give 1 head?",
            ),
            Mistake(
                Worded(
                    f"Get a random digit from 0 to 9. Divide by {people}, and use the remainder.",
                    "remainder",
                ),
                Worded("Any random method is fair", "any-random"),
                "Write the remainder for each of the ten digits. Does each come equally often?",
            ),
        ],
        hints=[
            "Fair means that everyone has the same chance.",
            "For each way, count the equally likely results that choose person 0, and the others.",
        ],
        solution=f"If you try again, each person has exactly one digit, so each has chance "
        f"1/{people}. With remainders, person 0 has {9 // people + 1} digits, but person {last} "
        f"has {10 // people}. With coins, 1 head is {coins} times as likely as 0 heads.",
    )


@question((40, 58), (20, 68), (60, 70), stretch=True)
def missing_chance(case: tuple[int, int]) -> Number:
    a, either = _shares(*case)
    b = (either - a) / (1 - a)
    return Number(
        f"A and B are **independent**. P(A) = {_decimal(a)} and P(A ∪ B) = {_decimal(either)}. "
        "What is **P(B)**?",
        b,
        hints=[
            "P(A ∪ B) = P(A) + P(B) − P(A ∩ B).",
            f"Call P(B) x. Then P(A ∩ B) is {_decimal(a)}x.",
        ],
        solution=f"Call it x. Then {_decimal(a)} + x − {_decimal(a)}x = {_decimal(either)}, so "
        f"{_decimal(1 - a)}x = {_decimal(either - a)}, and x = {_decimal(b)}.",
        mistakes=[
            Mistake(either - a, EXCLUSIVE, "That is right for exclusive events. These overlap."),
            Mistake(1 - b, LOST_NOT, "That is P(B′). Take it from 1."),
        ],
    )


@question((30, 60, 10), (10, 90, 20), (25, 80, 12), stretch=True)
def which_case(case: tuple[int, ...]) -> Number:
    storm, if_storm, if_calm = _shares(*case)
    both, calm = 1000 * storm * if_storm, 1000 * (1 - storm) * if_calm
    return Number(
        f"There is a storm on {case[0]}% of days. The lift is closed on {case[1]}% of days with a "
        f"storm, and on {case[2]}% of the other days. Today **the lift is closed**. What is the "
        "chance that there is a storm?",
        both / (both + calm),
        hints=[
            "Draw a frequency tree for 1,000 days.",
            "On how many days is the lift closed? How many of those have a storm?",
        ],
        solution=f"In 1,000 days, we expect it to be closed on {both} days with a storm, and on "
        f"{calm} others. So the chance is {describe(int(both), int(both + calm))}.",
        mistakes=[
            Mistake(if_storm, SWAPPED, "That is the chance that it is closed, given a storm."),
            Mistake(storm * if_storm, JOINT, "Count only among the days when it is closed."),
            Mistake(
                if_storm / (if_storm + if_calm), UNWEIGHTED, "Days with a storm are less common."
            ),
        ],
    )
