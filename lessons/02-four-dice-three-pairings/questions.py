"""Lesson 02: four dice, three pairings."""

from fractions import Fraction

from summit_odds.cant_stop import bust_chance, pairings, route_chance
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.exercises.misconceptions import CONJUNCTION
from summit_odds.probability import describe, dice, percent

ADDS = "Overlapping chances add"
DROPS_OVERLAP = "Leaves the overlap out altogether"
OPPOSITE = "Gives the chance of the opposite event"


def _offering(*routes: int) -> int:
    return int(route_chance(*routes) * 1296)


def _share(*routes: int) -> str:
    return percent(route_chance(*routes))


any_of_three = Prediction(
    "any_of_three",
    f"A roll **offers** a route if any two of its dice make that total. {_share(6)} of all rolls "
    f"offer 6, {_share(7)} offer 7 and {_share(8)} offer 8. What is the chance that a roll "
    "offers **at least one** of the three?",
    f"About {float(route_chance(6, 7, 8)):.0%}",
    f"The safe rolls are {describe(_offering(6, 7, 8), 1296)}. Adding the three chances counts a "
    "roll twice if it offers two of the routes, and three times if it offers them all. The other "
    f"{1296 - _offering(6, 7, 8)} rolls are busts.",
    options=["About 59%", "About 64%", "About 80%", "About 92%", "100%", "About 177%"],
    starters=["When I rolled, I saw", "I used the three chances to"],
    on_paper="In Can't Stop you roll four dice and split them into two pairs. You have three "
    "guides, each on a numbered route. If no two dice add up to one of your routes, you **bust**.",
)


@question(30, 15, 80)
def warm_up(rain: int) -> Number:
    return Number(
        f"The chance of rain tomorrow is {rain}%. What is the chance of **no rain**?",
        1 - Fraction(rain, 100),
        hints=["Either it rains or it does not.", "The two chances add up to 100%."],
        solution=f"100% − {rain}% = {100 - rain}%.",
        mistakes=[Mistake(Fraction(rain, 100), OPPOSITE, "That is the chance of rain.")],
    )


@question((1, 3, 4, 6), (2, 2, 5, 6), (1, 2, 3, 5), withdrawn=[(1, 2, 3, 5)], added=[(1, 2, 3, 4)])
def routes_offered(roll: tuple[int, ...]) -> Number:
    totals = pairings(roll)
    routes = sorted({total for pair in totals for total in pair})
    return Number(
        f"You roll **{', '.join(map(str, roll))}**. How many different routes does it offer?",
        len(routes),
        unit="routes",
        hints=[
            "Pair the first die with each of the others in turn. The two left over pair up too.",
            "That gives six totals. Are any of them the same?",
        ],
        solution=f"The pairings make {'; '.join(f'{a} and {b}' for a, b in totals)}. The "
        f"different routes are {', '.join(map(str, routes))}: {len(routes)} in all.",
        mistakes=[
            Mistake(6, "Counts a repeat twice", "There are six totals, but are all different?"),
            Mistake(3, "Counts pairings, not totals", "Each of the three pairings has two totals."),
            Mistake(2, "Sees only one pairing", "The dice can be paired in three ways, not one."),
        ],
    )


@question((4, 7, 9), (2, 6, 10), (3, 5, 11))
def complement(routes: tuple[int, int, int]) -> Number:
    safe = _offering(*routes)
    return Number(
        f"Your guides are on {', '.join(map(str, routes))}. Of the 1,296 rolls, **{safe:,}** "
        "offer at least one of those routes. What is the chance of a **bust**?",
        bust_chance(*routes),
        hints=["Every roll is either safe or a bust.", "How many of the 1,296 rolls are left?"],
        solution=f"1,296 − {safe:,} = {1296 - safe} rolls bust: {describe(1296 - safe, 1296)}.",
        mistakes=[
            Mistake(route_chance(*routes), OPPOSITE, "That is the chance of being safe."),
            Mistake(
                Fraction(1296 - safe, safe),
                "Compares hits with misses, not with all outcomes",
                "Divide by all 1,296 rolls, not just the safe ones.",
            ),
        ],
    )


@question(5, 4, 3, withdrawn=[4], added=[2])
def either_die(low: int) -> Number:
    one, both = 6 * (7 - low), (7 - low) ** 2
    return Number(
        f"You roll two dice. What is the chance that **at least one** shows {low} or more?",
        dice(2).chance(lambda roll: max(roll) >= low),
        hints=[
            f"On the grid of 36, shade the rows where white is {low} or more. Then do the same "
            "for yellow's columns.",
            "How many cells did you shade twice?",
        ],
        solution=f"White's rows hold {one} cells and yellow's columns {one}, with {both} in both. "
        f"{one} + {one} − {both} = {2 * one - both}, so it is {describe(2 * one - both, 36)}.",
        mistakes=[
            Mistake(
                Fraction(2 * one, 36),
                ADDS,
                "Adding counts a roll twice when both dice are high. Take one copy away.",
            ),
            Mistake(
                Fraction(2 * (one - both), 36),
                DROPS_OVERLAP,
                '"At least one" includes the rolls where both are high. Count those once.',
            ),
            Mistake(Fraction(one, 36), "Looks at one die only", "The other die counts too."),
        ],
    )


@question((5, 9), (4, 10), (3, 8))
def either_route(routes: tuple[int, int]) -> Number:
    first, second = routes
    a, b, either = _offering(first), _offering(second), _offering(*routes)
    both = a + b - either
    return Number(
        f"Of the 1,296 rolls, {a} offer route {first} and {b} offer route {second}. Those "
        f"counts include {both} rolls that offer both. What is the chance that a roll offers "
        f"**{first} or {second}**, or both?",
        route_chance(*routes),
        hints=[
            f"Sketch two overlapping circles, with {both} in the middle.",
            f"How many times does {a} + {b} count the rolls in the middle?",
        ],
        solution=f"{a} + {b} − {both} = {either}, so it is {describe(either, 1296)}.",
        mistakes=[
            Mistake(Fraction(a + b, 1296), ADDS, f"That counts {both} rolls twice."),
            Mistake(
                Fraction(a + b + both, 1296),
                ADDS,
                f"The {both} are already in both counts. Take one copy away.",
            ),
            Mistake(
                Fraction(either - both, 1296),
                DROPS_OVERLAP,
                "A roll that offers both still counts. Take the overlap away only once.",
            ),
        ],
    )


@question((4, 10), (6, 9), (2, 8))
def when_adding_works(totals: tuple[int, int]) -> Choice:
    a, b = totals
    both = next(r for r in dice(4) if any(set(pair) == {a, b} for pair in pairings(r)))
    example = ", ".join(map(str, both))
    overlap = f"The roll {example} offers both {a} and {b}, so adding would count it twice."
    return Choice(
        f"You know the chance of {a}, and the chance of {b}. In which case can you just **add** "
        f"them to get the chance of {a} or {b}?",
        f"Two dice total {a} or {b}",
        mistakes=[
            Mistake(f"Four dice offer {a} or {b}", ADDS, overlap),
            Mistake("In both cases", ADDS, f"Try the four dice {example}. What do they offer?"),
            Mistake(
                "In neither case",
                "Chances can never be added",
                "Adding goes wrong only if some roll is counted twice. Check each case for that.",
            ),
        ],
        reason="No roll can be in both events.",
        wrong_reasons=[
            Mistake(
                "The two chances add up to less than 100%.",
                "A sum under 100% must be right",
                "A sum can stay under 100% and still count some rolls twice.",
            ),
            Mistake(
                '"Or" always means add.', ADDS, 'The other case has an "or" too. What differs?'
            ),
        ],
        hints=["Adding goes wrong when a roll is counted twice.", "Can one roll do both things?"],
        solution=f"Two dice have just one total, so the events are mutually exclusive. {overlap}",
    )


@question((30, 14, 10, 4), (25, 12, 9, 6), (40, 18, 15, 5))
def away_survey(case: tuple[int, int, int, int]) -> Number:
    pupils, swim, cycle, both = case
    either = swim + cycle - both
    return Number(
        f"In a survey of {pupils} pupils, {swim} swim and {cycle} cycle. Those counts include "
        f"{both} who do both. You pick a pupil at random. What is the chance that they do **at "
        "least one** of the two?",
        Fraction(either, pupils),
        hints=[
            f"Draw two overlapping circles, with {both} in the middle.",
            "Count each pupil once.",
        ],
        solution=f"{swim} + {cycle} − {both} = {either} pupils: {describe(either, pupils)}.",
        mistakes=[
            Mistake(Fraction(swim + cycle, pupils), ADDS, f"That counts {both} pupils twice."),
            Mistake(
                Fraction(either - both, pupils), DROPS_OVERLAP, "The pupils who do both count too."
            ),
        ],
    )


@question((20, 2, 5), (30, 3, 5), (24, 3, 4), withdrawn=[(24, 3, 4)], added=[(30, 2, 3)])
def away_cards(case: tuple[int, int, int]) -> Number:
    cards, a, b = case
    first, second, both = cards // a, cards // b, cards // (a * b)
    either = first + second - both
    return Number(
        f"Cards are numbered 1 to {cards}. You take one at random. What is the chance that its "
        f"number is a **multiple of {a} or of {b}**, or of both?",
        Fraction(either, cards),
        hints=[f"List the multiples of {a}, and then of {b}.", "Which numbers are in both lists?"],
        solution=f"There are {first} multiples of {a} and {second} of {b}, with {both} in both "
        f"lists. {first} + {second} − {both} = {either}: {describe(either, cards)}.",
        mistakes=[
            Mistake(
                Fraction(first + second, cards),
                ADDS,
                f"{a * b} is in both lists. Count each card once.",
            )
        ],
    )


@question(
    ("Dark clouds cover the peak.", "The lift closes today", "there is a storm"),
    ("Our team's best player is hurt.", "We score first", "we lose the match"),
    ("Omar reads about the stars every night.", "Omar works in a shop", "he has a telescope"),
)
def more_detail(case: tuple[str, str, str]) -> Choice:
    story, plain, detail = case
    return Choice(
        f"{story} Which of these has the **highest** chance?",
        Worded(f"{plain}.", "plain"),
        mistakes=[
            Mistake(
                Worded(f"{plain}, and {detail}.", "fitting"),
                CONJUNCTION,
                "It fits the story. But whenever it is true, the shortest sentence is true too.",
            ),
            Mistake(
                Worded(f"{plain}, and it is not true that {detail}.", "other"),
                CONJUNCTION,
                "That needs two things to be true. One of them alone is more likely.",
            ),
        ],
        hints=[f"Draw a circle for “{plain}”.", "Where do the other two sentences go?"],
        solution=f"The two longer sentences split the circle for “{plain}” into two parts. A part "
        "can't be larger than the whole.",
    )


@question(4, 3, 5, stretch=True)
def at_least_one_six(count: int) -> Number:
    rolls, misses = 6**count, 5**count
    return Number(
        f"You roll **{count}** dice. What is the chance of **at least one six**?",
        1 - Fraction(misses, rolls),
        hints=[
            "Count the opposite: the rolls with no six at all.",
            "With no six, each die can land in only 5 ways.",
        ],
        solution=f"{' × '.join('5' * count)} = {misses:,} of the {rolls:,} rolls have no six. "
        f"The rest have at least one: {describe(rolls - misses, rolls)}.",
        mistakes=[
            Mistake(
                Fraction(count, 6),
                ADDS,
                "By that rule six dice would be sure of a six. Rolls with several sixes are "
                "being counted more than once.",
            ),
            Mistake(
                Fraction(misses, rolls),
                OPPOSITE,
                "That is the chance of no six. Now subtract it from 1.",
            ),
        ],
    )


@question((6, 8), (5, 7), (4, 9), stretch=True)
def find_the_overlap(routes: tuple[int, int]) -> Number:
    first, second = routes
    a, b, either = _offering(first), _offering(second), _offering(*routes)
    return Number(
        f"Of the 1,296 rolls, {a} offer route {first}, {b} offer route {second}, and "
        f"{1296 - either} offer neither. How many offer **both**?",
        a + b - either,
        unit="rolls",
        hints=["How many rolls offer at least one?", f"How much more than that is {a} + {b}?"],
        solution=f"1,296 − {1296 - either} = {either:,} rolls ({percent(route_chance(*routes))}) "
        f"offer at least one. {a} + {b} is {a + b - either} more than that, and the extra is the "
        "rolls that were counted twice.",
        mistakes=[
            Mistake(either, 'Mixes up "and" and "or"', "That many offer at least one of the two."),
            Mistake(
                abs(a + b - 1296),
                "Forgets the rolls outside both circles",
                "The circles don't fill the whole box. Take away the rolls that offer neither.",
            ),
        ],
    )
