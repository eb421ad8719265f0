"""The check-up. Each question's first variant is the form Before, and its second is After.

A reason says what decides the matter and never which way, so it can go with more than one answer.
Both forms of a question have one layout. Over the twelve, the right answers and reasons take each
place equally often, and the right reason is as often short as long. Simulated learners test that.
"""

from collections.abc import Sequence

from summit_odds.exercises import Choice, Mistake, Worded, question
from summit_odds.exercises.misconceptions import (
    ADDING,
    BASE_RATE,
    CONJUNCTION,
    EQUAL,
    GAMBLER,
    HOT_HAND,
    LOOKS_RANDOM,
    MEMORY,
    OTHER,
    OUTCOME,
    SAMPLE_SIZE,
    SWAPPED,
)

RIGHT = ""
SAME = "Both are equally likely"
Lines = dict[str, str]


def _choice(
    form: str,
    prompt: str,
    answers: Lines,
    reasons: Lines,
    why: str,
    table: Sequence[Sequence[object]] = (),
) -> Choice:
    """Answers and reasons are in the order shown, each with the idea behind it, or `RIGHT`."""

    def parted(lines: Lines, places: str, wording: str) -> tuple[str, list[Mistake]]:
        # An id gives only the place, as a learner can see what is stored.
        ideas = {
            Worded(wording.format(text), f"{form}-{place}"): idea
            for place, (text, idea) in zip(places, lines.items(), strict=True)
        }
        [right] = (text for text, idea in ideas.items() if idea == RIGHT)
        return right, [Mistake(text, idea, why) for text, idea in ideas.items() if idea != RIGHT]

    answer, mistakes = parted(answers, "abc", "{}")
    reason, wrong_reasons = parted(reasons, "123", "Because of {}.")
    return Choice(
        prompt,
        answer,
        mistakes=mistakes,
        reason=reason,
        wrong_reasons=wrong_reasons,
        solution=why,
        table=table,
        shuffled=False,
    )


@question(
    (
        *("before", "wheel", "spin", "parts", (2, 8), (4, 12), (5, 20)),
        "A park has three prize wheels. On each wheel, every part has the same chance.",
    ),
    (
        *("after", "drum", "draw", "balls", (2, 10), (4, 16), (5, 25)),
        "A shop has three prize drums. A ball is drawn at random, and then it goes back.",
    ),
)
def three_games(case: tuple) -> Choice:
    form, game, turn, parts, *shares, story = case
    names = [f"{game.capitalize()} {letter}" for letter in "ABC"]
    pasts = "4 wins", "1 win", "No wins"
    return _choice(
        form,
        f"{story} Which {game} is most likely to win on its **next** {turn}?",
        dict(zip(names, (HOT_HAND, RIGHT, GAMBLER), strict=True)),
        {
            f"what each {game} did before": MEMORY,
            f"the {parts} that each {game} has": RIGHT,
            f"how lucky each {game} has become": HOT_HAND,
        },
        f"Only the share of winning {parts} matters, and {shares[1][0]} of {shares[1][1]} is the "
        f"largest share. A {game} does not remember its earlier {turn}s.",
        [
            (game.capitalize(), f"Winning {parts}", f"Last 5 {turn}s"),
            *((n, f"{w} of {t}", p) for n, (w, t), p in zip(names, shares, pasts, strict=True)),
        ],
    )


@question(
    ("before", "sweets", "packet", "red", "green", 8, 80),
    ("after", "beads", "bundle", "gold", "white", 12, 120),
)
def two_sizes(case: tuple) -> Choice:
    form, things, holder, first, second, small, large = case
    return _choice(
        form,
        f"A factory mixes millions of {things}, half {first} and half {second}. It fills one "
        f"{holder} with {small} of them at random, and another with {large}. Which {holder} is "
        f"more likely to be **at least three quarters** {first}?",
        {
            f"The {holder} of {small}": RIGHT,
            f"The {holder} of {large}": OTHER,
            SAME: SAMPLE_SIZE,
        },
        {
            f"the number of {things} inside": RIGHT,
            f"the share of {first} in the whole mix": SAMPLE_SIZE,
            "the random way of filling them": EQUAL,
        },
        f"With {small} {things}, a little luck is enough to reach three quarters. With {large}, "
        "the share almost always stays near a half.",
    )


@question(
    ("before", "box", "keys", "open a prize", ("Eva", 3, 10), ("Joe", 2, 5), ("Oli", 6, 8)),
    ("after", "jar", "shells", "hide a pearl", ("Max", 4, 10), ("Ria", 2, 6), ("Mei", 7, 9)),
)
def three_choices(case: tuple) -> Choice:
    form, holder, things, win, *pupils = case
    best, wins, size = pupils[-1]
    return _choice(
        form,
        f"Three pupils know how many {things} in each {holder} {win}, and they all want to win. "
        f"Each chooses a {holder}, and takes one of its {things} without looking. Who made the "
        "**best choice**?",
        dict(zip((name for name, *_ in pupils), (OUTCOME, OUTCOME, RIGHT), strict=True)),
        {
            "what was known at the start": RIGHT,
            "what was known when the game ended": OUTCOME,
            "how much luck each of them has": OTHER,
        },
        f"{best} had the best chance, {wins} in {size}. A good choice can lose, and a poor choice "
        "can win.",
        [
            ("Pupil", "Chose", f"Winning {things}", "Result"),
            *(
                (name, f"{holder.capitalize()} {n}", f"{w} of {t}", "Lost" if n == 3 else "Won")
                for n, (name, w, t) in enumerate(pupils, start=1)
            ),
        ],
    )


@question(
    (
        *("before", "scoops", "mint", "lemon"),
        "A machine gives you two scoops of ice cream. For each scoop it picks banana, lemon, mint "
        "or peach at random.",
    ),
    (
        *("after", "lamps", "pink", "green"),
        "A toy has two lamps. When you press it, each lamp turns blue, green, orange or pink at "
        "random.",
    ),
)
def two_picks(case: tuple) -> Choice:
    form, things, one, other, story = case
    return _choice(
        form,
        f"{story} Which is more likely?",
        {
            f"Two {one} {things}": OTHER,
            f"One {one}, one {other}": RIGHT,
            SAME: EQUAL,
        },
        {
            "what “at random” means": EQUAL,
            "how special each result looks": LOOKS_RANDOM,
            "the ways to get each result": RIGHT,
        },
        f"There are 16 equally likely pairs. Only 1 is {one} twice. But 2 have one of each: {one} "
        f"and {other}, or {other} and {one}.",
    )


@question(
    ("before", "Class", "pupil", 30, "choir", "band", (13, 11, 9), (11, 9, 3), (8, 8, 0)),
    ("after", "Street", "house", 40, "cat", "dog", (14, 12, 10), (12, 10, 4), (9, 8, 0)),
)
def either_one(case: tuple) -> Choice:
    form, group, one, size, first, second, added, best, apart = case
    names, rows = [f"{group} {letter}" for letter in "ABC"], (best, added, apart)
    totals = [a + b - both for a, b, both in rows]
    return _choice(
        form,
        f"Each {group.lower()} has {size} {one}s, with a “{first}” list and a “{second}” list. "
        f"A {one} can be on both lists. You pick one {one} at random, and you win if that {one} is "
        f"on **at least one** list. Which {group.lower()} gives you the best chance?",
        dict(zip(names, (RIGHT, ADDING, OTHER), strict=True)),
        {
            "the full length of the two lists": ADDING,
            f"how many different {one}s are listed": RIGHT,
            f"the {one}s on just one list": OTHER,
        },
        "Add the first two numbers, and take away those that you have counted twice. That leaves "
        f"{totals[0]}, {totals[1]} and {totals[2]} winning {one}s.",
        [
            (group, f"{first.capitalize()} list", f"{second.capitalize()} list", "On both"),
            *((name, *row) for name, row in zip(names, rows, strict=True)),
        ],
    )


@question(
    ("before", "A bank's computer makes a code", "code", "7 2 9 4 1", "5 5 5 5 5"),
    ("after", "A machine prints a ticket with a number", "number", "3 8 1 6 4", "2 2 2 2 2"),
)
def five_digits(case: tuple) -> Choice:
    form, story, code, mixed, run = case
    return _choice(
        form,
        f"{story} of five digits. It picks each digit at random from 0 to 9. Which {code} is more "
        "likely, in exactly this order?",
        {mixed: LOOKS_RANDOM, run: OTHER, SAME: RIGHT},
        {
            "the pattern that the digits make": LOOKS_RANDOM,
            "the random pick of every digit": RIGHT,
            f"the {code}s that I have seen": OTHER,
        },
        f"Each digit has a chance of 1/10, whatever came before it. So each exact {code} has a "
        "chance of 1 in 100,000.",
    )


@question(
    (
        *("before", "Maya", "has a cat", "owns climbing boots"),
        "Maya is 17. She loves mountains, and spends every holiday outdoors.",
    ),
    (
        *("after", "Theo", "has a bike", "plays the guitar"),
        "Theo is 17. He loves music, and goes to a concert every week.",
    ),
)
def who_is_it(case: tuple) -> Choice:
    form, name, plain, fitting, story = case
    return _choice(
        form,
        f"{story} Which is more likely?",
        {f"{name} {plain}": RIGHT, f"{name} {plain} and {fitting}": CONJUNCTION, SAME: EQUAL},
        {
            f"how well each one describes {name}": CONJUNCTION,
            "how little we have been told": EQUAL,
            "how many people each one is true for": RIGHT,
        },
        f"Everyone who {plain} and {fitting} is also someone who {plain}. Some other people are "
        "too, so the shorter sentence is more likely.",
    )


@question(
    ("before", "Zara", "table tennis", "point", 60, 3, 31),
    ("after", "Idris", "darts", "round", 65, 3, 25),
)
def two_matches(case: tuple) -> Choice:
    form, name, game, point, share, short, long = case
    return _choice(
        form,
        f"At {game}, {name} has a {share}% chance to win each {point} against a friend. Nobody "
        f"gets tired. Whoever wins more {point}s wins the match. Which match is {name} more "
        "likely to win?",
        {
            f"A match of {short} {point}s": OTHER,
            f"A match of {long} {point}s": RIGHT,
            SAME: SAMPLE_SIZE,
        },
        {
            "the length of the match": RIGHT,
            f"the chance on each {point}": SAMPLE_SIZE,
            "the results that each match can have": EQUAL,
        },
        f"In {short} {point}s, luck often beats skill. In {long}, the share that {name} wins is "
        f"usually near {share}%, which is more than half.",
    )


@question(("before", "raffle", "ticket", 36, 20), ("after", "game", "token", 64, 40))
def one_or_two(case: tuple) -> Choice:
    form, game, ticket, single, each = case
    return _choice(
        form,
        f"A gold {ticket} has a {single}% chance of a prize, and a silver {ticket} has {each}%. "
        f"Each {ticket} is for a separate {game}. Which is more likely to win you **at least one** "
        "prize?",
        {f"One gold {ticket}": OTHER, f"Two silver {ticket}s": ADDING, SAME: RIGHT},
        {
            "what the chances add up to": ADDING,
            "the number of tries that each gives": OTHER,
            "the chance of getting nothing": RIGHT,
        },
        f"Two silver {ticket}s both lose with a chance of {100 - each}% × {100 - each}% = "
        f"{100 - single}%. So they win at least once with a chance of {single}%, like one gold.",
    )


@question(
    (
        "before",
        200,
        "pupil",
        "school",
        ("plays chess", 10),
        ("wears glasses", 50),
        8,
        "Ali",
        "Beth",
    ),
    ("after", 300, "person", "village", ("keeps bees", 12), ("grows fruit", 60), 9, "Uma", "Kofi"),
)
def two_groups(case: tuple) -> Choice:
    form, size, one, place, (rare, few), (common, many), both, first, second = case
    return _choice(
        form,
        f"{first} picks at random a {one} who **{rare}**, and wins if that {one} {common}. "
        f"{second} picks at random a {one} who **{common}**, and wins if that {one} {rare}. Who is "
        "more likely to win?",
        {f"{first} is": RIGHT, f"{second} is": OTHER, SAME: SWAPPED},
        {
            "the group that they pick from": RIGHT,
            "the group that does both things": SWAPPED,
            "the random way that each one picks": EQUAL,
        },
        f"{first} wins with {both} of {few}, and {second} with {both} of {many}. The same {both} "
        "are a larger share of the smaller group.",
        [
            (f"Whole {place}", rare.capitalize(), common.capitalize(), "Does both"),
            (size, few, many, both),
        ],
    )


@question(
    ("before", "birds in a wood", "bird", "finch", "finches", "sparrow", "An app", "app", 5),
    ("after", "stones on a beach", "stone", "gem", "gems", "pebble", "A robot", "robot", 4),
)
def rare_kind(case: tuple) -> Choice:
    form, things, one, rare, rares, common, a_judge, judge, rate = case
    return _choice(
        form,
        f"Of every 100 {things}, {rate} are {rares} and the rest are {common}s. {a_judge} names "
        f"each kind correctly 8 times in 10. It looks at a {one}, picked at random, and says "
        f"“{rare}”. Which is more likely?",
        {f"It is a {rare}": BASE_RATE, f"It is a {common}": RIGHT, SAME: EQUAL},
        {
            f"the {judge}'s skill, and the name that it gave": BASE_RATE,
            f"the {judge}'s skill, and the names it knows": EQUAL,
            f"the {judge}'s skill, and how common each kind is": RIGHT,
        },
        f"Think of 1,000 {one}s. The {judge} says “{rare}” for {8 * rate} {rares}, and by mistake "
        f"for {2 * (100 - rate)} {common}s.",
    )


@question(
    ("before", "week", "A machine picks one of eight balls", "balls", 3, 7),
    ("after", "day", "A teacher picks one of eight cards", "cards", 6, 2),
)
def next_number(case: tuple) -> Choice:
    form, week, story, things, hot, cold = case
    return _choice(
        form,
        f"{story} at random every {week}, and puts it back. Number {hot} came in each of the last "
        f"three {week}s. Number {cold} has not come for twenty {week}s. Which is more likely next?",
        {
            f"Number {hot} comes again": HOT_HAND,
            f"Number {cold} comes at last": GAMBLER,
            SAME: RIGHT,
        },
        {
            f"the results in earlier {week}s": MEMORY,
            f"what happens to the {things} every {week}": RIGHT,
            "the totals after a very long time": GAMBLER,
        },
        f"All eight {things} are there every {week}, so each has a chance of 1/8, whatever "
        "happened before.",
    )


# The retired questions come last, so that the first question is one that is asked.
from .first_forms import *  # noqa: E402, F403
