"""The workshop's problems solved beside icepool, its games, and 100,000 trials of short models."""

from fractions import Fraction
from statistics import median
from time import process_time

import icepool
from icepool import Die, Reroll

from summit_odds.models import GALLERY, GAMES, simulated, solve, worth
from summit_odds.models.vocabulary import put

#: Taken in turn. The machine's speed changes between them, so the best of each would mislead.
RUNS = 101


def model(name, *changes):
    found = GALLERY[name].model
    for path, new in changes:
        found = put(found, path, new)
    return found


def d(sides):
    """A new Die each time: icepool.d(6) is shared, and remembers its sums."""
    return Die(range(1, sides + 1))


def craps():
    roll = 2 @ d(6)

    def after(point):
        if point in (2, 3, 7, 11, 12):
            return point in (7, 11)
        return roll.map(lambda total: total == point if total in (point, 7) else Reroll)

    return roll.map(after).probability(True)


def longest_run():
    def toss(length, is_same):
        return 6 if length == 6 else length + 1 if is_same else 1

    return Die([1]).map(toss, Die([False, True]), repeat=99).probability(6)


def coupons(size):
    def packet(seen):
        return Die({seen: seen, seen + 1: size - seen}) if seen < size else seen

    return Die([0]).mean_time_to_absorb(packet)


def tossing(*patterns):
    def toss(last, side):
        return last if last in patterns else (last + side)[-len(patterns[0]) :]

    return toss, Die(["H", "T"])


def medical_test():
    tests = {"ill": Die({True: 90, False: 10}), "well": Die({True: 9, False: 91})}
    both = Die({"ill": 1, "well": 99}).map(lambda who: icepool.tupleize(who, tests[who]))
    return both.map(lambda who, positive: who if positive else Reroll).probability("ill")


def monty_hall():
    def host(car):
        return Die([(car, door) for door in (2, 3) if door != car])

    return (
        d(3).map(host).map(lambda car, door: Reroll if door == car else car != 1).probability(True)
    )


def busts(roll):
    return not any(a + b in (6, 7, 8) for n, a in enumerate(roll) for b in roll[:n])


def full_house():
    hands = icepool.Deck(range(13), times=4).deal(5)
    return hands.all_counts().probability((3, 2))


PROBLEMS = {
    "Galileo's dice": (model("galileo"), lambda: (3 @ d(6)).probability(9)),
    "A six in four": (model("a-six"), lambda: (4 @ (d(6) == 6)).probability(">=", 1)),
    "A double six in 24": (
        model("double-six"),
        lambda: (24 @ (2 @ d(6) == 12)).probability(">=", 1),
    ),
    "Can't Stop": (
        model("cant-stop"),
        lambda: d(6).pool(4).expand().map(busts, star=False).probability(True),
    ),
    "60 heads": (model("fair-coin"), lambda: (100 @ Die([0, 1])).probability(">=", 60)),
    "Two counters": (
        model("counters"),
        lambda: icepool.Deck({"red": 3, "blue": 5}).deal(2).unique().size().probability(1),
    ),
    "Full house": (model("full-house"), full_house),
    "Birthdays": (model("birthdays"), lambda: d(365).pool(23).largest_count().probability(">=", 2)),
    "Longest run": (model("longest-run"), longest_run),
    "6 coupons": (model("coupons"), lambda: coupons(6)),
    "50 coupons": (model("coupons", (("things", 0, "size"), 50)), lambda: coupons(50)),
    "Penney's game": (
        model("penney"),
        lambda: Die([""]).map(*tossing("THH", "HHT"), repeat="inf").probability("THH"),
    ),
    "The wait for HH": (model("two-heads"), lambda: Die([""]).mean_time_to_absorb(*tossing("HH"))),
    "Craps": (model("craps"), craps),
    "A medical test": (model("medical-test"), medical_test),
    "Monty Hall": (model("monty-hall"), monty_hall),
}


def timed(work):
    start = process_time()
    result = work()
    return process_time() - start, result


def run():
    for name, (ours, theirs) in PROBLEMS.items():
        own, rival = [], []
        while len(own) < RUNS and sum(rival) < 2:
            seconds, answer = timed(lambda ours=ours: solve(ours).mean)
            own.append(seconds)
            seconds, other = timed(theirs)
            rival.append(seconds)
            assert answer == Fraction(other), name
        result = f"{1000 * median(own):.2f} ms; icepool {1000 * median(rival):.2f} ms"
        yield f"{name}, median of {len(own)}", result, "Under 1 s, and ahead of icepool"
    for name, limit in {"pig": 1, "yahtzee": 1, "pig-for-two": 5}.items():
        seconds, _ = timed(lambda name=name: worth(GAMES[name].model))
        yield f"Best play: {GAMES[name].model.name}", f"{seconds:.2f} s", f"Under {limit} s"
    for problem in GALLERY.values():
        short = problem.model
        if len(short.things) == len(short.steps) == 1 and not hasattr(short.steps[0], "steps"):
            seconds, tally = timed(lambda short=short: simulated(short, 100_000, seed=1))
            assert tally.trials == 100_000
            yield f"100,000 trials: {short.name}", f"{seconds:.2f} s", "Under 1 s"
