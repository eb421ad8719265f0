"""Lesson 10: what does a miss tell you?"""

from fractions import Fraction
from typing import Any

from summit_odds.climbers import fitting
from summit_odds.climbers.examples import TWENTY
from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.probability import describe

SWAPPED = "P(A given B) is P(B given A)"
IGNORED = "Ignores the evidence"
JOINT = "Divides by everything, not by what is left"
BASE_RATE = "Ignores how rare the cause is"


def _count(has: str = "", lacks: str = "") -> int:
    return sum(set(has) <= set(word) and not set(lacks) & set(word) for word in TWENTY)


u_means_q = Prediction(
    "u_means_q",
    "In our list, **every** word with a Q also has a U. A friend looks at a new secret and "
    "tells you just one thing: **it has a U**. What is the chance that it has a Q?",
    "Well under half",
    f"There are {_count('U')} words with a U, and only {_count('QU')} of them have a Q: "
    f"{describe(_count('QU'), _count('U'))}. Q makes U certain, but U does not make Q certain.",
    options=["Certain: Q and U go together", "Very likely", "About half", "Well under half"],
    starters=["The words with a U", "The words with a Q"],
    on_paper="In Climbers you pick letters to find a secret word. A letter that is not in it is "
    f"a **miss**. The secret is one of these, all equally likely: {', '.join(TWENTY)}.",
)

after_a_miss = Prediction(
    "after_a_miss",
    f"A is in {_count('A')} of the {len(TWENTY)} words. With a new secret, you pick **E** and "
    "**miss**. What happens to the chance that the secret has an A?",
    "It goes up",
    f"The miss leaves the {_count(lacks='E')} words with no E, and {_count('A', 'E')} of them "
    f"have an A: {describe(_count('A', 'E'), _count(lacks='E'))}. The secret didn't change, "
    "but what you know about it did. A word needs a vowel, and now it can't be E.",
    options=["It stays the same: the secret hasn't changed", "It goes up", "It goes down"],
    starters=["After the miss, I know", "The secret word"],
)


def _table(first: str, second: str, cells: tuple[int, int, int, int]) -> list[list[object]]:
    both, only_first, only_second, neither = cells
    return [
        ["Words", f"Has {second}", f"No {second}", "Total"],
        [f"Has {first}", both, only_first, both + only_first],
        [f"No {first}", only_second, neither, only_second + neither],
        ["Total", both + only_second, only_first + neither, sum(cells)],
    ]


def _given(prompt: str, both: int, given: int, asked: int, total: int, **more: Any) -> Number:
    """A conditional chance, with the three wrong fractions that its counts invite."""
    return Number(
        prompt,
        Fraction(both, given),
        mistakes=[
            Mistake(
                Fraction(both, asked),
                SWAPPED,
                "That swaps what you know with what you are asked. Divide by the words that fit "
                "what you know.",
            ),
            Mistake(
                Fraction(both, total),
                JOINT,
                f"You counted the right words, but not all {total} are still possible.",
            ),
            Mistake(
                Fraction(asked, total),
                IGNORED,
                "That was the chance before you knew anything. Cross out what can't be first.",
            ),
        ],
        **more,
    )


@question((10, 6), (8, 5), (12, 7))
def warm_up(case: tuple[int, int]) -> Number:
    cards, above = case
    return Number(
        f"Cards are numbered 1 to {cards}. A friend takes one at random, and tells you that it is "
        f"**more than {above}**. What is the chance that it is {cards}?",
        Fraction(1, cards - above),
        hints=["Cross out the cards that it cannot be.", "How many cards are left?"],
        solution=f"Only {above + 1} to {cards} are still possible: {describe(1, cards - above)}.",
        mistakes=[
            Mistake(Fraction(1, cards), IGNORED, "That was the chance before your friend spoke.")
        ],
    )


@question(
    ("E", "O", "boat cone cold fern gold hill nose rope wind"),
    ("A", "I", "bird cake fish hand milk rain ship snow tree"),
    ("T", "R", "bird fern gate hill rock star tent wind"),
)
def cross_out(case: tuple[str, str, str]) -> Number:
    missed, asked, words = *case[:2], case[2].upper().split()
    left = [word for word in words if missed not in word]
    hits = [word for word in left if asked in word]
    return _given(
        f"The secret is one of {', '.join(words)}. You pick {missed} and **miss**: it has no "
        f"{missed}. What is the "
        f"chance now that the secret has the letter **{asked}**?",
        len(hits),
        len(left),
        sum(asked in word for word in words),
        len(words),
        hints=[f"Cross out every word with {missed}.", f"How many of the rest have {asked}?"],
        solution=f"The miss leaves {', '.join(left)}. {asked} is in {', '.join(hits)}: "
        f"{describe(len(hits), len(left))}.",
    )


@question(("H", "C", (6, 9, 4, 31)), ("G", "N", (9, 3, 21, 27)), ("K", "C", (8, 2, 12, 58)))
def read_the_table(case: tuple[str, str, tuple[int, int, int, int]]) -> Number:
    asked, given, (both, only_asked, only_given, _) = case
    return _given(
        f"A secret is drawn from the list in this table. You learn that it **has {given}**. "
        f"What is the chance that it **has {asked}**?",
        both,
        both + only_given,
        both + only_asked,
        sum(case[2]),
        table=_table(*case),
        hints=[f"Only one column is still possible: Has {given}.", "What is that column's total?"],
        solution=f"{both + only_given} words have {given}, and {both} of those have {asked}: "
        f"{describe(both, both + only_given)}.",
    )


@question(
    ("people who have climbed Everest", "own walking boots", "people who own walking boots"),
    ("professional footballers", "own a football", "people who own a football"),
)
def which_way_round(case: tuple[str, str, str]) -> Choice:
    few, trait, many = case
    return Choice(
        f"Suppose that nearly all **{few}** {trait}. From that alone, what share of "
        f"**{many}** are {few}?",
        "It could be almost none",
        mistakes=[
            Mistake(
                "It must be nearly all of them",
                SWAPPED,
                f"Think of everyone you know among the {many}. Is it true of them?",
            ),
            Mistake(
                "It must be about half",
                "Two possibilities are equally likely",
                "Two possibilities need not be equally common. Which group is bigger?",
            ),
        ],
        reason="One group may be far bigger than the other.",
        wrong_reasons=[
            Mistake(
                "The two things have nothing to do with each other.",
                "A weak link is no link",
                "They are linked: one makes the other nearly certain. Think of Q and U.",
            ),
            Mistake(
                "The two chances must add up to 1.",
                "Swapping gives the complement",
                "They needn't: for Q and U they were 100% and 25%.",
            ),
        ],
        hints=["Which group is like the Q words, and which like the U words?", "Which is larger?"],
        solution=f"The {few} are a tiny group inside a huge one, the {many}. The overlap can be "
        "nearly all of the tiny group and still be almost none of the huge one.",
    )


@question(
    ("_E__", "belt deer help here next seed tent"),
    ("_O__", "book cold fort hood moon rope sock solo"),
)
def hidden_evidence(case: tuple[str, str]) -> Number:
    pattern, words = case[0], case[1].upper().split()
    letter, left = pattern[1], fitting(pattern, "", words)
    return Number(
        f"The secret is one of {', '.join(words)}. You pick {letter}. The board shows every "
        f"{letter} in the secret: "
        f"**{' '.join(pattern)}**. What is the chance that the secret is **{left[0]}**?",
        Fraction(1, len(left)),
        hints=[
            "A letter shows everywhere that it occurs.",
            f"What would the board show if the secret were {min(set(words) - set(left))}?",
        ],
        solution=f"A word with a second {letter} would have shown it. That leaves "
        f"{', '.join(left)}: {describe(1, len(left))}.",
        mistakes=[
            Mistake(
                Fraction(1, len(words)),
                "Overlooks what the blanks say",
                f"They all have {letter} second, but the blanks are evidence too.",
            )
        ],
    )


@question(("S", "T", (6, 9, 14, 21)), ("L", "O", (12, 8, 8, 22)), ("R", "A", (4, 12, 6, 18)))
def independent(case: tuple[str, str, tuple[int, int, int, int]]) -> Choice:
    asked, given, (both, only_asked, only_given, _) = case
    before = both + only_asked, sum(case[2])
    after = both, both + only_given
    is_same = Fraction(*before) == Fraction(*after)
    yes, no = "Yes, so the letters are dependent", "No, so the letters are independent"
    return Choice(
        f"A secret is drawn from this list. Does learning that it has {given} **change** the "
        f"chance that it has {asked}?",
        no if is_same else yes,
        mistakes=[
            Mistake(
                yes if is_same else no,
                "Compares counts, not shares",
                f"Work out {asked}'s share of the whole list, and its share of the words with "
                f"{given}. Compare them as per cents.",
            )
        ],
        table=_table(*case),
        hints=[f"First find the chance of {asked} in the whole list.", "Then use one column only."],
        solution=f"Before: {describe(*before)}. Given {given}: {describe(*after)}. "
        f"The chance {'stays the same' if is_same else 'changes'}.",
    )


@question(
    (12, 8, 18, 22),
    (9, 21, 6, 14),
    (10, 15, 30, 5),
    withdrawn=[(9, 21, 6, 14)],
    added=[(9, 21, 3, 17)],
)
def away_survey(cells: tuple[int, int, int, int]) -> Number:
    both, on_time, walked_late, walked = cells
    bus, late = both + on_time, both + walked_late
    return Number(
        "A survey asked pupils how they came to school. You pick at random one who was **late**. "
        "What is the chance that they came **by bus**?",
        Fraction(both, late),
        table=[
            ("Pupils", "Late", "On time"),
            ("By bus", both, on_time),
            ("On foot", walked_late, walked),
        ],
        hints=["Only one column is still possible.", "What share of that column came by bus?"],
        solution=f"{late} pupils were late, and {both} of those came by bus: "
        f"{describe(both, late)}.",
        mistakes=[
            Mistake(
                Fraction(both, bus), SWAPPED, "That is the chance that a pupil on the bus was late."
            ),
            Mistake(Fraction(both, sum(cells)), JOINT, "Divide by the late pupils only."),
            Mistake(Fraction(bus, sum(cells)), IGNORED, "That is the share of all the pupils."),
        ],
    )


@question((10, 9, 81), (20, 16, 64), (50, 45, 105))
def away_medical_test(case: tuple[int, int, int]) -> Number:
    ill, found, false = case
    return Number(
        f"Of 1,000 people, {ill} have an illness. A test is positive for {found} of those {ill}, "
        f"and also for {false} of the healthy people. One person's test is **positive**. What is "
        "the chance that they are **ill**?",
        Fraction(found, found + false),
        hints=["How many people have a positive test?", "How many of those are ill?"],
        solution=f"{found} + {false} = {found + false} tests are positive, and {found} of those "
        f"people are ill: {describe(found, found + false)}.",
        mistakes=[
            Mistake(
                Fraction(found, ill),
                SWAPPED,
                "That is the chance that an ill person's test is positive.",
            ),
            Mistake(Fraction(ill, 1000), IGNORED, "That was the chance before the test."),
        ],
    )


@question((20, 90, 5), (50, 80, 10), (40, 75, 10), stretch=True)
def rope_tester(case: tuple[int, int, int]) -> Number:
    worn, caught, false_alarms = case
    true, false = worn * caught // 100, (1000 - worn) * false_alarms // 100
    return Number(
        f"Of 1,000 ropes, {worn} are worn out. A tester beeps for {caught}% of the worn ropes, "
        f"and for {false_alarms}% of the good ones. It **beeps** for your rope. What is the "
        "chance that your rope is **worn**?",
        Fraction(true, true + false),
        hints=[
            "Count ropes. How many worn ropes beep? How many good ropes beep?",
            "Your rope is one of those that beep. What share of them are worn?",
        ],
        solution=f"{true} of the {worn} worn ropes beep, and so do {false} of the {1000 - worn} "
        f"good ones. Of the ropes that beep, the worn are {describe(true, true + false)}.",
        mistakes=[
            Mistake(
                Fraction(caught, 100),
                SWAPPED,
                "That is the chance of a beep, given a worn rope. You need the chance of a worn "
                "rope, given a beep.",
            ),
            Mistake(
                Fraction(100 - false_alarms, 100),
                BASE_RATE,
                "Good ropes are so many that there are more false beeps than true ones.",
            ),
            Mistake(Fraction(worn, 1000), IGNORED, "That was the chance before the beep."),
            Mistake(Fraction(true, 1000), JOINT, "Divide by the ropes that beep, not by them all."),
        ],
    )


@question(
    ("K", "C", 10, 20, 40),
    ("G", "N", 15, 40, 60),
    ("V", "E", 5, 60, 90),
    stretch=True,
    withdrawn=[("K", "C", 10, 20, 40)],
    added=[("B", "R", 10, 25, 30)],
)
def turn_it_round(case: tuple[str, str, int, int, int]) -> Number:
    asked, given, has_asked, has_given, share = case
    both = has_asked * share // 10
    return _given(
        f"On a long list, {has_asked}% of the words have {asked} and {has_given}% have {given}. "
        f"Of the words with {asked}, {share}% have {given}. Find **P({asked} | {given})**.",
        both,
        10 * has_given,
        10 * has_asked,
        1000,
        hints=[
            f"Imagine 1,000 words. How many have {asked}? How many of those have {given} too?",
            f"Now divide by the number that have {given}.",
        ],
        solution=f"Of 1,000 words, {10 * has_asked} have {asked}, and {both} of those have "
        f"{given} too. In all, {10 * has_given} have {given}: {describe(both, 10 * has_given)}.",
    )
