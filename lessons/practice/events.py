"""Further skills with events: set notation, independence and total probability."""

from fractions import Fraction as F

from summit_odds.exercises import Choice, Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawable, drawn, generated
from summit_odds.markup import listed

SETS = Worded("Set notation", id="sets")
INDEPENDENT = Worded("Testing independence", id="testing-independence")
TOTAL = Worded("Total probability", id="total-probability")

SIGNS = "∩ means “and”, ∪ means “or, or both”, and ′ means “not”."
MIXES_SIGNS = "Mixes up ∩ and ∪"
EXCLUSIVE = "Exclusive means independent"
#: Each event: the regions in it, and those in it if ∩ is taken for ∪ or the other way round.
#: The regions are 0 for both, 1 for A only, 2 for B only and 3 for neither.
EVENTS = {
    "A ∩ B′": ([1], [0, 1, 3]),
    "A′ ∩ B": ([2], [0, 2, 3]),
    "A ∪ B": ([0, 1, 2], [0]),
    "(A ∪ B)′": ([3], [1, 2, 3]),
    "A′ ∩ B′": ([3], [1, 2, 3]),
    "A′ ∪ B′": ([1, 2, 3], [3]),
    "A ∪ B′": ([0, 1, 3], [1]),
    "A′ ∪ B": ([0, 2, 3], [2]),
}
REGIONS = ("both", "A only", "B only", "neither")


def _hundredths(count: F | int) -> str:
    return f"{float(count) / 100:g}"


def _made_of(event: str) -> str:
    names = [f"“{REGIONS[region]}”" for region in EVENTS[event][0]]
    return f"{event} is {'made of the parts' if names[1:] else 'the part'} {listed(names)}."


@generated(SETS, 1, range(2, 7), range(5, 12, 2), range(4, 13, 2), (3, 8, 13), [*EVENTS][:4])
def sets_1(both: int, only_a: int, only_b: int, neither: int, event: str) -> Draw | None:
    counts, (inside, mixed) = (both, only_a, only_b, neither), EVENTS[event]
    total, count = sum(counts), sum(counts[region] for region in inside)
    return drawn(
        "A is the event that a pupil plays the piano, and B that they sing. One pupil is picked at "
        f"random from the table. What is **P({event})**?",
        F(count, total),
        SIGNS,
        f"{_made_of(event)} That is {count} of the {total} pupils.",
        Mistake(F(sum(counts[region] for region in mixed), total), MIXES_SIGNS, SIGNS),
        tempting=[1 - F(count, total), F(both, total), F(len(inside), 4)],
        table=[["Pupils", "B", "B′"], ["A", both, only_a], ["A′", only_b, neither]],
    )


@generated(SETS, 2, range(35, 61, 5), range(22, 53, 6), range(8, 21, 3), [*EVENTS][4:])
def sets_2(a: int, b: int, both: int, event: str) -> Draw | None:
    parts, (inside, mixed) = (both, a - both, b - both, 100 - a - b + both), EVENTS[event]
    if min(parts) <= 0:
        return None
    chance = sum(parts[region] for region in inside)
    x, y = (F(100 - p if f"{name}′" in event else p, 100) for name, p in (("A", a), ("B", b)))
    is_both = "∩" in event
    return drawn(
        f"P(A) = {_hundredths(a)}, P(B) = {_hundredths(b)} and P(A ∩ B) = {_hundredths(both)}. "
        f"What is **P({event})**?",
        F(chance, 100),
        f"Draw a Venn diagram, and start in the middle. {SIGNS}",
        "The four parts are: "
        + ", ".join(f"{name} {_hundredths(p)}" for name, p in zip(REGIONS, parts, strict=True))
        + f". {_made_of(event)} Its chance is {_hundredths(chance)}.",
        Mistake(F(sum(parts[region] for region in mixed), 100), MIXES_SIGNS, SIGNS),
        Mistake(
            x * y if is_both else x + y - x * y,
            "Assumes independence",
            "You may multiply only if the events are independent. Use P(A ∩ B).",
        ),
        tempting=[x, y, x + y, 1 - x, 1 - y, F(100 - a - b, 100)],
    )


@generated(SETS, 3, range(30, 61, 5), range(24, 57, 4), range(62, 91, 4))
def sets_3(a: int, b: int, either: int) -> Draw | None:
    if either >= a + b:
        return None
    only_a, answer = either - b, F(either - b, 100 - b)
    return drawn(
        f"P(A) = {_hundredths(a)}, P(B) = {_hundredths(b)} and P(A ∪ B) = {_hundredths(either)}. "
        "What is **P(A | B′)**?",
        answer,
        "The bar means “given”. Look only outside B: what share of that is in A?",
        f"P(A ∩ B′) is {_hundredths(either)} − {_hundredths(b)} = {_hundredths(only_a)}, and P(B′) "
        f"is {_hundredths(100 - b)}. Divide: {_hundredths(only_a)} ÷ {_hundredths(100 - b)} = "
        f"{answer}.",
        Mistake(F(only_a, 100), "Ignores the clue", "That is P(A ∩ B′). Now divide by P(B′)."),
        Mistake(F(only_a, a), "Swaps the two conditionals", "That is P(B′ | A)."),
        Mistake(
            1 - F(a - only_a, b),
            "Takes “given not B” for the opposite of “given B”",
            "1 − P(A | B) is P(A′ | B), which is another thing.",
        ),
        tempting=[F(a, 100), F(b, 100), F(either, 100), F(a - only_a, b), 1 - answer],
    )


@generated(INDEPENDENT, 1, (40, 50, 60, 80, 100, 120), range(10, 46, 5), range(8, 49, 2))
def testing_independence_1(total: int, a: int, b: int) -> Draw | None:
    expected, rest = divmod(a * b, total)
    if rest or not max(1, a + b - total) < expected < min(a, b):
        return None
    return drawn(
        f"Of {total} cards, {a} are red and {b} have a star. One is picked at random. How many "
        "cards must be red **with** a star, for “red” and “star” to be independent?",
        expected,
        "For independent events, P(A ∩ B) = P(A) × P(B).",
        f"{a}/{total} × {b}/{total} × {total} = {expected} cards. With any other number, the "
        "colour would tell you something about the star.",
        Mistake(0, EXCLUSIVE, "Then a red card could never have a star, which tells you a lot."),
        tempting=[a, b, abs(a - b), F(a, 2), F(b, 2), F(total, 4), a + b - total],
        unit="cards",
    )


@generated(INDEPENDENT, 2, (20, 30, 40), (50, 80, 100, 150), (20, 30, 40, 60, 70), (-10, 0, 10))
def testing_independence_2(small: int, large: int, share: int, gap: int) -> Draw | None:
    # The group with the larger share is the smaller, so that comparing counts goes wrong.
    left, right = (large, small) if gap < 0 else (small, large)
    a, c, total = left * (share + gap) // 100, right * share // 100, left + right
    options = {
        1: Worded("No. B is more likely when A happens", "more"),
        0: Worded("Yes. They are independent", "independent"),
        -1: Worded("No. B is less likely when A happens", "less"),
    }
    truth, by_counts = (gap > 0) - (gap < 0), (a > c) - (a < c)
    counts = "Compares counts, not shares"
    advice = "The two rows differ in size. Compare the share of each row that is in B."
    task: Draw = drawable(Choice)(
        "A is the event that a person has a dog, and B that they walk to work. One person is "
        "picked at random from the table. Are A and B **independent**?",
        options[truth],
        mistakes=[
            Mistake(text, counts if way == by_counts else "Misjudges independence", advice)
            for way, text in options.items()
            if way != truth
        ],
        hints=["Compare P(B | A) with P(B). They are equal just when A and B are independent."],
        solution=f"P(B | A) = {a}/{left} = {a / left:g}, and P(B) = {a + c}/{total} "
        f"{'≈' if 1000 * (a + c) % total else '='} {(a + c) / total:.3g}. "
        + (
            "They differ, so A changes the chance of B."
            if gap
            else "So A tells you nothing about B."
        ),
        table=[
            ["People", "B", "B′", "Total"],
            ["A", a, left - a, left],
            ["A′", c, right - c, right],
        ],
        is_fair=by_counts != truth,
    )
    return task


@generated(INDEPENDENT, 3, (20, 25, 30, 40, 60, 70, 75, 80), range(15, 86, 5))
def testing_independence_3(a: int, b: int) -> Draw | None:
    either = a + b - F(a * b, 100)
    return drawn(
        f"P(A) = {_hundredths(a)} and P(A ∪ B) = {_hundredths(either)}. What must **P(B)** be, for "
        "A and B to be independent?",
        F(b, 100),
        "Call it p. P(A ∪ B) = P(A) + P(B) − P(A ∩ B), and here P(A ∩ B) = P(A) × p.",
        f"{_hundredths(either)} = {_hundredths(a)} + p − {_hundredths(a)} × p. So p is "
        f"{_hundredths(either - a)} ÷ {_hundredths(100 - a)}, which is {_hundredths(b)}.",
        Mistake(
            (either - a) / 100,
            EXCLUSIVE,
            "That would leave no overlap. These independent events can happen together.",
        ),
        tempting=[either / 100, 1 - either / 100, F(a, 100), F(100 - a, 100), a / either],
    )


def _unweighted(value: F) -> Mistake:
    feedback = "The groups differ in size. Multiply each rate by its group's share."
    return Mistake(value, "Averages the rates alone", feedback)


@generated(TOTAL, 1, (10, 20, 30, 40, 60, 70, 80), range(45, 96, 10), range(10, 41, 5))
def total_probability_1(share: int, first: int, second: int) -> Draw | None:
    one, other = F(share * first, 100), F((100 - share) * second, 100)
    return drawn(
        f"{share}% of a team's games are at home. It wins {first}% of its home games, and "
        f"{second}% of the others. One game is picked at random. What is the chance that it is a "
        "**win**?",
        (one + other) / 100,
        "A win can be at home or away. Find the chance of each, and add.",
        f"Add the two ways to win: {_hundredths(share)} × {_hundredths(first)} + "
        f"{_hundredths(100 - share)} × {_hundredths(second)} = {_hundredths(one + other)}.",
        _unweighted(F(first + second, 200)),
        Mistake(one / 100, "Follows only one path", "The team also wins some games away."),
        tempting=[F(n, 100) for n in (share, first, second, first + second, 100 - one - other)],
    )


@generated(TOTAL, 2, (10, 20, 50), (15, 25, 35), (60, 70, 90), (30, 40, 55), (5, 8, 12, 20))
def total_probability_2(car: int, bus: int, first: int, second: int, third: int) -> Draw | None:
    rest = 100 - car - bus
    pairs = ((car, first), (bus, second), (rest, third))
    paths = [F(share * rate, 10_000) for share, rate in pairs]
    return drawn(
        f"Sam goes by car on {car}% of days, by bus on {bus}%, and by train on the rest. The table "
        "gives the chance of a delay each way. What is the chance of a **delay** on a random day?",
        sum(paths, F(0)),
        "What share of days are by train? Then there are three paths to add.",
        f"{rest}% of days are by train. Add the three paths: "
        + " + ".join(f"{_hundredths(share)} × {_hundredths(rate)}" for share, rate in pairs)
        + f" = {_hundredths(100 * sum(paths))}.",
        _unweighted(F(first + second + third, 300)),
        Mistake(paths[0] + paths[1], "Leaves out a case", "The train can be delayed too."),
        tempting=[F(n, 100) for n in (car, bus, first, second, third)],
        table=[
            ["Way", "Delay"],
            ["Car", f"{first}%"],
            ["Bus", f"{second}%"],
            ["Train", f"{third}%"],
        ],
    )


@generated(TOTAL, 3, (20, 25, 30, 40, 60, 70, 80), range(60, 96, 10), range(15, 56, 5))
def total_probability_3(share: int, first: int, second: int) -> Draw | None:
    one, other = F(share * first, 100), F((100 - share) * second, 100)
    return drawn(
        f"{share}% of a club's members are children, and {first}% of the children can swim. Of all "
        f"the members, {float(one + other):g}% can swim. An **adult** member is picked at random. "
        "What is the chance that they can swim?",
        F(second, 100),
        "Call it p. Write the chance that any member can swim as the sum of two paths.",
        f"{_hundredths(one + other)} = {_hundredths(share)} × {_hundredths(first)} + "
        f"{_hundredths(100 - share)} × p. So p is {_hundredths(other)} ÷ "
        f"{_hundredths(100 - share)}, which is {_hundredths(second)}.",
        Mistake(
            other / 100,
            "Ignores the clue",
            "That is the share of all members who are adults and swim. Divide by the adults' "
            "share.",
        ),
        tempting=[
            F(n) / 100
            for n in (share, first, one + other, first - one - other, 2 * (one + other) - first)
        ],
    )
