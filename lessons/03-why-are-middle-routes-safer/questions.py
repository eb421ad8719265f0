"""Lesson 03: why are middle routes safer?"""

from fractions import Fraction

from summit_odds.cant_stop import Board, bust_chance, route_chance
from summit_odds.cant_stop.rolls import offering_any
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.probability import describe

ADDS = "Overlapping chances add"
EQUAL = "All totals are equally likely"
UNORDERED = "Order doesn't matter"
OPPOSITE = "Gives the chance of the opposite event"

Routes = tuple[int, ...]


def _safe(*routes: int) -> int:
    return offering_any(routes).bit_count()


def _pairs(total: int, top: int = 6) -> list[str]:
    """The ordered pairs of numbers from 1 to `top` that make a total."""
    return [f"{a} + {total - a}" for a in range(1, top + 1) if 1 <= total - a <= top]


def _unordered(total: int, top: int = 6) -> int:
    return (len(_pairs(total, top)) + 1) // 2


edge_busts = Prediction(
    "edge_busts",
    "Ana's routes are **6, 7, 8**. Ben's are **2, 3, 12**. A player rolls four dice, and busts if "
    "no two of them add up to one of their routes. Ana busts on about 8 rolls in 100. How often "
    "does Ben bust?",
    "More than 50 rolls in 100",
    f"Ben busts on {describe(bust_chance(2, 3, 12), 1296)}. Ana busts on "
    f"{describe(bust_chance(6, 7, 8), 1296)}. Each has three routes, but many more rolls make "
    "Ana's totals.",
    options=[
        "About 8 rolls in 100, like Ana",
        "About 15 rolls in 100",
        "About 30 rolls in 100",
        "More than 50 rolls in 100",
    ],
    starters=["They both have", "To make 2, you need"],
)

quicker_route = Prediction(
    "quicker_route",
    "**Route 2** has 3 steps, and **route 7** has 13. You roll four dice again and again, "
    "take every step you can, and never lose one. On average, which route takes fewer rolls "
    "to finish?",
    "Route 7",
    "Route 7 takes about 18 rolls, and route 2 about 23. Route 2 has few steps, but you wait a "
    "long time for each one.",
    options=["Route 2", "Route 7", "They take exactly as long as each other"],
    starters=["Route 2 has", "For each step, you wait"],
)


@question(5, 9, 4)
def ordered_pairs(total: int) -> Number:
    pairs = _pairs(total)
    double = Mistake(
        len(pairs) + 1,
        "Counts a double twice",
        "A double is only one roll: swapping its faces changes nothing.",
    )
    return Number(
        f"You roll a white die and a yellow die. In how many ways can they add up to **{total}**?",
        len(pairs),
        unit="ways",
        hints=[
            "Try each face of the white die. What must the yellow die show?",
            f"White + yellow could be {pairs[0]}. Keep going.",
        ],
        solution=f"White + yellow can be {', '.join(pairs)}. That is {len(pairs)} ways.",
        mistakes=[
            Mistake(
                _unordered(total),
                UNORDERED,
                f"{pairs[0]} and {pairs[-1]} are two different rolls. Count both.",
            ),
            *([] if total % 2 else [double]),
        ],
    )


@question((7, 3), (6, 12), (8, 2))
def why_the_middle(routes: tuple[int, int]) -> Choice:
    middle, edge = routes
    return Choice(
        "A roll of four dice offers a route if two of the dice add up to its number. Which route "
        f"is offered more often: **{min(routes)}** or **{max(routes)}**?",
        f"Route {middle}",
        mistakes=[
            Mistake(
                f"Route {edge}",
                "A short route comes up more often",
                "A short route is not an easy one. How many rolls of two dice make each total?",
            ),
            Mistake(
                "Both equally often",
                EQUAL,
                "List the rolls of a white die and a yellow die that make each total.",
            ),
        ],
        reason=Worded(
            "More ordered pairs of faces add up to it.", id="More pairs of faces add up to it."
        ),
        wrong_reasons=[
            Mistake(
                "Its route has more steps.",
                "Mixes up cause and effect",
                "The dice can't see the board. The route was made long because it comes up often.",
            ),
            Mistake(
                "A die lands on its middle numbers more often.",
                "Middle faces are likelier",
                "Each face of a die is equally likely. It is adding them that favours the middle.",
            ),
        ],
        hints=[f"In how many ways can two dice make {middle}?", f"And {edge}?"],
        solution=f"Of the 36 ordered pairs, {len(_pairs(middle))} make {middle}. Compare that with "
        f"{len(_pairs(edge))} for {edge}. With four dice, {_safe(middle)} of the 1,296 rolls offer "
        f"{middle}, and only {_safe(edge)} offer {edge}.",
    )


@question((5, 6), (3, 4), (4, 5), withdrawn=[(5, 6), (3, 4)], added=[(5, 5), (3, 3)])
def two_spinners(case: tuple[int, int]) -> Number:
    top, total = case
    pairs, unordered = _pairs(total, top), _unordered(total, top)
    return Number(
        f"Two fair spinners each have the numbers 1 to {top}. You spin both and add the numbers. "
        f"What is the chance of a total of **{total}**?",
        Fraction(len(pairs), top**2),
        hints=[
            f"Draw a grid with {top} rows for one spinner, and {top} columns for the other.",
            f"How many of its {top**2} cells make {total}?",
        ],
        solution=f"There are {top} × {top} = {top**2} ordered pairs. These make {total}: "
        f"{', '.join(pairs)}. The chance is {describe(len(pairs), top**2)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2 * top - 1),
                EQUAL,
                f"There are {2 * top - 1} totals, but some can be made in more ways than others.",
            ),
            *(
                Mistake(
                    Fraction(unordered, outcomes),
                    UNORDERED,
                    f"{pairs[0]} and {pairs[-1]} are different results. Count both.",
                )
                for outcomes in (top**2, top * (top + 1) // 2)
            ),
        ],
    )


@question(4, 8, 10)
def two_bags(top: int) -> Choice:
    middle = top + 1
    return Choice(
        f"A red bag and a blue bag each hold {top} counters, numbered 1 to {top}. You take one "
        f"from each bag without looking. Which total is more likely: **{top}** or **{middle}**?",
        f"A total of {middle}",
        mistakes=[
            Mistake(
                "They are equally likely",
                UNORDERED,
                "Red 1 with blue 3 is not the same as red 3 with blue 1. But red 2 with blue 2 "
                "happens in only one way. List every way to make each total.",
            ),
            Mistake(
                f"A total of {top}",
                Worded("The middle total is half of the largest", id="Counts a double twice"),
                f"The totals go from 2 to {2 * top}, so {top} is not in the middle. List the ways "
                "to make each total, with red first.",
            ),
        ],
        reason="More ordered pairs of counters add up to it.",
        wrong_reasons=[
            Mistake(
                "A bigger total is always more likely.",
                "Big totals and small totals differ in chance",
                f"The biggest total, {2 * top}, can be made in only one way.",
            )
        ],
        hints=[
            "Try each red counter. Which blue one does it need?",
            f"Can a red {top} make {top}?",
        ],
        solution=f"Every red counter has a blue partner that makes {middle}: {top} ways. The red "
        f"{top} has no partner that makes {top}, so that total has only {top - 1} ways.",
    )


@question(12, 3, 10)
def route_time(route: int) -> Number:
    steps, chance = Board().lengths[route], route_chance(route)
    every = round(1 / chance, 1)
    return Number(
        f"Route {route} has {steps} steps. On average, a roll offers it once in every "
        f"{float(every):g} rolls. At one step each time, how many rolls should the whole "
        "route take? Don't round.",
        steps * every,
        unit="rolls",
        hints=["How many rolls does one step take?", f"There are {steps} steps to wait for."],
        solution=f"{steps} × {float(every):g} = {float(steps * every):g} rolls. In the "
        "game it is a little less, because one roll sometimes gives two steps. A short route is "
        "not always a quick one.",
        mistakes=[
            Mistake(steps, "A short route is a quick route", "Most rolls won't offer this route."),
            Mistake(
                steps / every,
                "Divides where it should multiply",
                "That is fewer rolls than steps. Each step means a wait.",
            ),
        ],
    )


@question((3, 1), (5, 1), (3, 6), stretch=True)
def two_the_same(case: tuple[int, int]) -> Number:
    count, face = case
    rolls, none, one = 6**count, 5**count, count * 5 ** (count - 1)
    return Number(
        f"You roll **{count} dice**, which can land in {rolls:,} ways. To make {2 * face}, you "
        f"need at least two {face}s. How many of the rolls have at least two {face}s?",
        rolls - none - one,
        unit="rolls",
        hints=[
            f"Count the rolls that fail. How many have no {face}? How many have exactly one?",
            f"A single {face} can be on any of the {count} dice. Each other die has 5 choices.",
        ],
        solution=f"{none:,} rolls have no {face}. {count} × {one // count} = {one:,} have exactly "
        f"one. That leaves {rolls:,} − {none:,} − {one:,} = {rolls - none - one:,}.",
        mistakes=[
            Mistake(rolls - none, "Forgets a case", f"Rolls with just one {face} fail too."),
            Mistake(
                rolls - none - one // count, UNORDERED, f"The single {face} can be on any die."
            ),
            Mistake(none + one, OPPOSITE, "Those are the rolls that fail. Count the others."),
            Mistake(
                count * (count - 1) // 2 * 6 ** (count - 2),
                ADDS,
                f"That counts a roll with three {face}s more than once.",
            ),
        ],
    )


@question((6, 8, 4), (5, 7, 8), (2, 12, 7), stretch=True)
def third_guide(routes: Routes) -> Number:
    first, second, third = routes
    before, after, alone = _safe(first, second), _safe(*routes), _safe(third)
    shared = before + alone - after
    return Number(
        f"Of the 1,296 rolls, {before:,} offer {first} or {second}. Your third guide goes on "
        f"{third}. That route is offered by {alone} rolls, but {shared} of them were safe "
        "already. What is the chance of a **bust** now?",
        bust_chance(*routes),
        hints=[f"How many new rolls does route {third} make safe?", "All the other rolls bust."],
        solution=f"Route {third} adds {alone} − {shared} = {after - before} safe rolls, making "
        f"{after:,}. The rest bust: {describe(1296 - after, 1296)}.",
        mistakes=[
            Mistake(
                route_chance(*routes),
                OPPOSITE,
                "That is the chance of being safe. A bust is everything else.",
            ),
            Mistake(
                Fraction(1296 - before, 1296),
                "Ignores the third route",
                f"Route {third} makes some of those rolls safe.",
            ),
            Mistake(
                Fraction(abs(1296 - before - alone), 1296),
                ADDS,
                f"{shared} rolls were safe already, so don't count them again.",
            ),
        ],
    )
