"""The warm-ups and the questions away from the games, each counted apart from its lesson."""

from fractions import Fraction as F
from itertools import permutations, product
from statistics import NormalDist, pstdev

import pytest

from summit_odds.course import catalogue
from tests.lessons.parts import cases, keys


def mean(values):
    values = list(values)
    return F(sum(values), len(values))


def upto(last):
    return range(1, last + 1)


def runs(faces, tries):
    return product(faces, repeat=tries)


def tail(chance, tries, least):
    """The chance of `least` hits or more, built up one try at a time."""
    row = [1.0]
    for _ in range(tries):
        row = [a * (1 - chance) + b * chance for a, b in zip([*row, 0], [0, *row], strict=True)]
    return sum(row[least:])


def wait(kinds, missing):
    """The chances of still waiting after 0, 1, 2... tries add up to the average wait."""
    needs, total = [0.0] * missing + [1.0, 0.0], 0.0
    for _ in range(400):
        total += sum(needs[1:])
        needs = [
            needs[n] * (1 - n / kinds) + needs[n + 1] * (n + 1) / kinds for n in range(missing + 1)
        ] + [0.0]
    return pytest.approx(total)


def yes_or_no(is_yes):
    return "Yes" if is_yes else "No"


def best_bus(limit):
    _, *rows = catalogue.lesson("16").questions["away_buses"].task().table
    times = {bus: [int(time) for time in listed.split(",")] for bus, listed in rows}
    assert set(map(mean, times.values())) == {20}
    return max(times, key=lambda bus: sum(time <= limit for time in times[bus]))


def heavy_box(mass, sd, count, away):
    box = sum([NormalDist(mass, sd)] * (count - 1), NormalDist(mass, sd))
    chance = 1 - box.cdf(mass * count + away * sd * count**0.5)
    return f"About {round(200 * chance) / 2:g}%"


HEADS = {"two heads": [2], "two tails": [0], "at least one head": [1, 2]}
COUNTS = {
    "01": {
        "warm_up": lambda red, blue: mean([1] * red + [0] * blue),
        "away_spinners": lambda a, b, total: mean(
            sum(s) == total for s in product(upto(a), upto(b))
        ),
        "away_coins": lambda said, _: mean(sum(r) in HEADS.get(said, [1]) for r in runs((0, 1), 2)),
    },
    "02": {
        "warm_up": lambda rain: mean(day > rain for day in upto(100)),
        "away_survey": lambda n, a, b, both: F(len({*range(a), *range(a - both, a - both + b)}), n),
        "away_cards": lambda n, a, b: mean(c % a == 0 or c % b == 0 for c in upto(n)),
    },
    "04": {
        "warm_up": lambda heads, n: mean(toss <= heads for toss in upto(n)),
        "away_bag": lambda red, draws, n: next(r for r in upto(n) if r * draws == red * n),
        "away_survey": lambda a, b, share: (
            f"The survey of {max(a, b, key=lambda n: tail(0.5, n, n * share // 100))}"
        ),
    },
    "05": {
        "warm_up": lambda n: mean(r[-1] for r in runs((0, 1), n + 1) if all(r[:-1])),
        "away_weather": lambda a, b: mean(x <= a and y <= b for x, y in runs(upto(100), 2)),
        "away_spinner": lambda parts, n: mean(1 in r for r in runs(upto(parts), n)),
    },
    "06": {
        "warm_up": lambda *scores: mean(scores),
        "away_spinner": lambda parts, big, small: mean(
            big if p == 1 else small for p in upto(parts)
        ),
        "away_weather": lambda rain, gain, loss: mean(
            -loss if d <= rain else gain for d in upto(100)
        ),
    },
    "07": {
        "warm_up": lambda wins, n: mean(game <= wins for game in upto(n)),
        "away_survey": lambda n, share: yes_or_no(tail(0.5, n, n * share // 100) < 0.025),
        "away_cards": lambda people, n: people * mean(map(all, runs((0, 1), n))),
    },
    "08": {
        "warm_up": lambda hats, coats: len(list(product(upto(hats), upto(coats)))),
        "away_cards": lambda n: mean(list(p) == sorted(p) for p in permutations(upto(n))),
        "away_spinner": lambda n: mean(sorted(r) == [1, 1, 2] for r in runs(upto(n), 3)),
    },
    "09": {
        "warm_up": lambda parts, n: sum(spin % parts == 0 for spin in upto(n)),
        "away_bag": lambda red, blue: wait((red + blue) / red, 1),
        "away_cards": wait,
    },
    "10": {
        "warm_up": lambda n, above: mean(card == n for card in upto(n) if card > above),
        "away_survey": lambda bus, _, foot, __: mean([1] * bus + [0] * foot),
        "away_medical_test": lambda _, found, false: mean([1] * found + [0] * false),
    },
    "11": {
        "warm_up": lambda n, up, down: sum([up] * n + [-down]),
        "away_bag": lambda green, gain, loss: mean(gain if c <= green else -loss for c in upto(10)),
        "away_insurance": lambda storm, paid, price: mean(
            price - paid * (y <= storm) for y in upto(100)
        ),
    },
    "12": {
        "warm_up": lambda *parts: mean(part == parts[0] for part in parts),
        "away_bag": lambda cards, need: mean(sum(r) >= need for r in runs(cards, 2)),
        "away_quiz": lambda n, options: mean(r.count(1) == 1 for r in runs(upto(options), n)),
    },
    "13": {
        "warm_up": lambda n: pytest.approx(sum(tail(0.5, n, least) for least in upto(n))),
        "away_spinner": lambda n, seen: yes_or_no(tail(0.25, n, seen) < 0.05),
        "away_cards": lambda n: mean(map(all, runs((0, 1), n))),
    },
    "16": {
        "warm_up": lambda *faces: mean(faces),
        "away_buses": best_bus,
        "away_tickets": lambda n, prize: pstdev([prize] + [0] * (n - 1)),
    },
    "17": {
        "warm_up": lambda n: sum(mean(upto(6)) for _ in upto(n)),
        "away_apples": heavy_box,
        "away_survey": lambda points: next(
            n for n in upto(9999) if 2 * pstdev([0, 100]) <= points * n**0.5
        ),
    },
}


@pytest.mark.parametrize("lesson", COUNTS)
def test_the_warm_up_comes_first_and_every_answer_matches_a_count(lesson):
    questions, answers = catalogue.lesson(lesson).questions, keys(lesson)
    assert next(iter(questions)) == "warm_up"
    assert [key for key in questions if key.startswith(("warm_up", "away_"))] == [*COUNTS[lesson]]
    for key, count in COUNTS[lesson].items():
        for case, answer in zip(cases(questions[key]), answers[key], strict=True):
            counted = count(*case) if isinstance(case, tuple) else count(case)
            assert (answer.partition(":")[0] if isinstance(answer, str) else answer) == counted
