"""Lesson 14: 5, 6, 7 or 4, 6, 8?"""

from fractions import Fraction
from math import comb

from summit_odds.cant_stop import bust_chance
from summit_odds.cant_stop.rolls import offering_any
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.probability import describe, percent

CENTRAL = "The more central, the safer, always"
ADDS = "Overlapping chances add"
ODD_SUM = "Two odd numbers make an odd total"

Routes = tuple[int, ...]


def _named(routes: Routes) -> str:
    return ", ".join(map(str, sorted(routes)))


def _safe(*routes: int) -> int:
    return offering_any(routes).bit_count()


rivals = Prediction(
    "rivals",
    "One player's routes are **5, 6, 7**. Another's are **4, 6, 8**. A player rolls four dice, and "
    "busts if no two of them add up to one of their routes. Who is less likely to bust?",
    "4, 6, 8 is safer",
    f"4, 6, 8 busts on {describe(bust_chance(4, 6, 8), 1296)}. 5, 6, 7 busts on "
    f"{describe(bust_chance(5, 6, 7), 1296)}. Four odd dice, or four even dice, make only even "
    "totals. On those rolls, routes 5 and 7 cannot help. On the other rolls, the two players "
    "bust almost equally often.",
    options=["5, 6, 7 is safer", "4, 6, 8 is safer", "They are exactly as safe as each other"],
    starters=["These routes are nearer", "These routes are all"],
)


@question((1, 3, 4, 6), (2, 3, 4, 6), (1, 2, 4, 5), withdrawn=[(2, 3, 4, 6)])
def odd_totals(roll: tuple[int, ...]) -> Number:
    odd = sum(face % 2 for face in roll)
    sums = [(a, b) for n, a in enumerate(roll) for b in roll[n + 1 :]]
    listed = ", ".join(f"{a} + {b} = {a + b}" for a, b in sums)
    return Number(
        f"Four dice show **{_named(roll)}**. There are six ways to choose two of them. How many "
        "of those six pairs have an **odd** total?",
        odd * (4 - odd),
        unit="pairs",
        hints=[
            f"Start with {roll[0]} + {roll[1]}. List all six.",
            "Odd totals are 3, 5, 7, 9, 11.",
        ],
        solution=f"{listed}. So {odd * (4 - odd)} totals are odd. Each of those uses one odd die "
        "and one even die.",
        mistakes=[
            Mistake(6 - comb(4 - odd, 2), ODD_SUM, "Add two odd dice, such as 1 + 3. Is that odd?"),
            Mistake(comb(odd, 2), "Counts pairs of odd dice", "Add each pair. Is its total odd?"),
        ],
    )


@question(("odd", (5, 7, 9)), ("even", (3, 7, 11)), ("odd", (3, 5, 7)))
def all_the_same_parity(case: tuple[str, Routes]) -> Choice:
    kind, routes = case
    example = "1 + 3 and 3 + 5" if kind == "odd" else "2 + 4 and 4 + 6"
    return Choice(
        f"Your routes are **{_named(routes)}**. You roll, and all four dice are **{kind}**. "
        "Do you bust?",
        "You are certain to bust",
        mistakes=[
            Mistake(
                "You are certain to be safe",
                ODD_SUM if kind == "odd" else CENTRAL,
                f"Try {example}. What kind of total do you get?",
            ),
            Mistake(
                "It depends on the faces",
                "Misses what the cases share",
                f"Try to make one of your routes from two {kind} faces. Can you?",
            ),
        ],
        reason=f"Two {kind} numbers always add up to an even number.",
        wrong_reasons=[
            Mistake(
                "The routes are too close to each other.",
                "Blames routes for being close",
                "Any three odd routes would bust on this roll, close together or far apart.",
            ),
            Mistake(
                "Odd routes are offered less often than even routes.",
                "Swaps one rule of thumb for another",
                "Route 7 is odd, and it is offered most of all. Think about this roll.",
            ),
        ],
        hints=[f"Work out {example}.", "Are your routes odd or even?"],
        solution=f"Any two of the dice make an even total. {_named(routes)} are all odd, so the "
        "roll offers none of them.",
    )


@question(3, 5, 7)
def even_cards(top: int) -> Number:
    odd, even = (top + 1) // 2, top // 2
    ways = odd**2 + even**2
    return Number(
        f"Two piles of cards each hold the numbers 1 to {top}, one of each. You take a card from "
        "each pile without looking. What is the chance that the total is **even**?",
        Fraction(ways, top**2),
        hints=[
            "There are two cases: both cards are odd, or both are even.",
            f"Each pile has {odd} odd cards. Count each case, out of {top} × {top} pairs.",
        ],
        solution=f"Both odd: {odd} × {odd} = {odd**2}. Both even: {even} × {even} = {even**2}. "
        f"The cases don't overlap, so add them: {describe(ways, top**2)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2),
                "Two results are equally likely",
                "Each pile has more odd cards than even cards. Count the pairs.",
            ),
            Mistake(Fraction(even**2, top**2), ODD_SUM, "Two odd cards make an even total too."),
            Mistake(Fraction(odd**2, top**2), "Forgets a case", "Two even cards count too."),
            Mistake(
                Fraction(top, 2 * top - 1),
                "All totals are equally likely",
                "Count the pairs of cards, not the totals.",
            ),
        ],
    )


@question((12, 10, 8), (9, 14, 6), (15, 11, 7), withdrawn=[(15, 11, 7)], added=[(15, 11, 4)])
def rain_or_wind(days: tuple[int, int, int]) -> Number:
    rain, wind, both = days
    bad = rain + wind - both
    return Number(
        f"In a month of 30 days, {rain} days had rain and {wind} had strong wind. These counts "
        f"include {both} days that had both. How many days had **no rain and no strong wind**?",
        30 - bad,
        unit="days",
        hints=["How many days had wind but no rain?", "Add those to the days with rain."],
        solution=f"Wind adds only {wind} − {both} = {wind - both} new days to the {rain} with "
        f"rain. That makes {bad}, and leaves 30 − {bad} = {30 - bad}.",
        mistakes=[
            Mistake(30 - rain - wind, ADDS, f"You took away the {both} days with both twice."),
            Mistake(bad, "Gives the chance of the opposite event", "Those days had rain or wind."),
        ],
    )


@question((5, 7, 6, 10), (8, 9, 7, 6), (5, 6, 7, 8))
def best_partner(case: Routes) -> Choice:
    first, second, central, better = case
    before = _safe(first, second)
    new = {route: _safe(first, second, route) - before for route in (central, better)}
    return Choice(
        f"Your routes are **{first} and {second}**. A roll is safe if it offers one of your "
        "routes: two of its dice add up to that number. Which third route is safer?",
        f"Route {max(new, key=new.__getitem__)}",
        table=[
            ("Route", "Rolls that offer it", f"Of those, also offer {first} or {second}"),
            *((route, _safe(route), _safe(route) - new[route]) for route in sorted(new)),
        ],
        mistakes=[
            Mistake(
                f"Route {central}",
                CENTRAL,
                "It comes up more often. But how many of its rolls were safe already?",
            ),
            Mistake("They are equally safe", "Any third route will do", "Subtract in each row."),
        ],
        reason=Worded(
            "It adds more rolls that were not safe already.",
            id="It rescues more of the rolls that would have bust.",
        ),
        wrong_reasons=[
            Mistake(
                "Even routes are always safer than odd ones.",
                "Swaps one rule of thumb for another",
                "Not always: beside 6 and 8, the safest third route is 7.",
            ),
            Mistake("More rolls offer it.", ADDS, "Look again: fewer rolls offer it."),
        ],
        hints=["A roll that was safe already gains nothing.", "Subtract to find the new rolls."],
        solution=f"Route {central} adds {new[central]} safe rolls, but route {better} adds "
        f"{new[better]}. The bust chances are {percent(bust_chance(first, second, central))} and "
        f"{percent(bust_chance(first, second, better))}.",
    )


@question((2, 3, 12), (3, 4, 11), (2, 10, 12), stretch=True)
def mirror(routes: Routes) -> Choice:
    image = tuple(14 - route for route in routes)
    return Choice(
        f"Guides on {_named(routes)} bust {percent(bust_chance(*routes))} of the time. Without "
        f"counting, what can you say about **{_named(image)}**?",
        "It is exactly as risky",
        mistakes=[
            Mistake(
                f"It is {word}",
                "Big totals and small totals differ in chance",
                "Compare route 2 with 12, and 3 with 11. How many rolls offer each?",
            )
            for word in ("safer", "riskier")
        ],
        reason=Worded(
            "Turning every die upside down changes a bust for one into a bust for the other.",
            id="Turning every die over swaps one set's busts for the other's.",
        ),
        wrong_reasons=[
            Mistake(
                "Any three routes are as risky as any other three.",
                "All totals are equally likely",
                "The 165 triples run from 8% to 56%. These two have something special in common.",
            ),
            Mistake(
                "Only the distance from 7 matters, not which side a route is on.",
                CENTRAL,
                "5, 6, 7 and 5, 7, 8 are equally far from 7, but not equally safe.",
            ),
        ],
        hints=["Opposite faces of a die add up to 7.", "Turn over two dice that make 3. What now?"],
        solution="Turning the dice over changes each total t into 14 − t. That matches every bust "
        f"for {_named(routes)} with one for {_named(image)}, so the counts are equal.",
    )


@question(9, 7, 8, stretch=True)
def count_triples(routes: int) -> Number:
    ordered = routes * (routes - 1) * (routes - 2)
    return Number(
        f"A triple is three different routes, in any order. Late in a game, only **{routes}** "
        "routes are still open. How many different triples can you choose from them?",
        comb(routes, 3),
        unit="triples",
        hints=[
            "How many choices has the first guide? The second? The third?",
            "6, 7, 8 is the same triple as 8, 6, 7. In how many orders can three routes come?",
        ],
        solution=f"{routes} × {routes - 1} × {routes - 2} = {ordered} counts each triple in all 6 "
        f"of its orders. {ordered} ÷ 6 = {comb(routes, 3)}.",
        mistakes=[
            Mistake(ordered, "Counts each order separately", "The guides' order doesn't matter."),
            Mistake(ordered // 3, "Miscounts the orders", "List the orders of 6, 7, 8."),
            Mistake(routes**3, "Allows repeats", "Two guides never share a route."),
        ],
    )


@question((5, 7, 8), (4, 7, 10), (3, 6, 9), stretch=True)
def three_circles(routes: Routes) -> Number:
    a, b, c = routes
    singles = [_safe(route) for route in routes]
    doubles = {(x, y): _safe(x) + _safe(y) - _safe(x, y) for x, y in ((a, b), (a, c), (b, c))}
    added, overlaps, safe = sum(singles), sum(doubles.values()), _safe(*routes)
    centre = safe - added + overlaps
    return Number(
        f"How many rolls of four dice offer **at least one** of {_named(routes)}? Each count "
        "includes the rolls that offer other routes too.",
        safe,
        unit="rolls",
        table=[
            ("Offers", "Rolls"),
            *zip(routes, singles, strict=True),
            *((f"{x} and {y}", count) for (x, y), count in doubles.items()),
            ("all three", centre),
        ],
        hints=[
            "Add the three circles, then take away the three overlaps.",
            "How many times have you now added the very middle, and how many times taken it away?",
        ],
        solution=f"The circles add up to {added:,} and the overlaps to {overlaps:,}. Subtracting "
        f"removes the middle altogether, so put it back: {added:,} − {overlaps:,} + {centre} = "
        f"{safe:,}.",
        mistakes=[
            Mistake(added, ADDS, "That is more rolls than there are. Some were counted again."),
            *(
                Mistake(
                    safe - times * centre,
                    "Loses the middle of the diagram",
                    "The rolls that offer all three were added three times and taken away three "
                    "times. They need adding back.",
                )
                for times in (1, 2)
            ),
        ],
    )
