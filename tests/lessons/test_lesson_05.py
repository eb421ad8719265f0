"""Lesson 05's keys and the claims in its prose, worked out apart from the lesson."""

from collections import Counter
from fractions import Fraction as F
from itertools import product
from math import ceil, log

import pytest

from summit_odds.course import catalogue
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import busts
from tests.lessons.parts import cases, game_keys, questions_of, unsaid

lesson_05 = questions_of("05")


def share(rolls, test):
    """The share of all runs of one die, with 1 for a bust, that pass a test."""
    return F(sum(map(test, product(range(1, 7), repeat=rolls))), 6**rolls)


def likelier(green, mixed):
    orders = Counter(map(" ".join, product("G" * green + "R" * (4 - green), repeat=len(mixed))))
    both = " ".join(mixed), " ".join("G" * len(mixed))
    return (
        "They are equally likely"
        if len({*map(orders.get, both)}) == 1
        else max(both, key=orders.get)
    )


def test_the_keys():
    assert game_keys("05") == {
        "next_roll": [F(busts(*t), 1296) for t in ((6, 7, 8), (5, 7, 9), (2, 3, 12))],
        "last_rolls": [share(n, lambda run: 1 not in run) for n in (4, 2, 5)],
        "bust_somewhere": [share(n, lambda run: 1 in run) for n in (6, 3, 4)],
        "first_bust_on": [
            share(n, lambda run: run[-1] == 1 and run.count(1) == 1) for n in (4, 5, 6)
        ],
        "still_to_wait": ["6 more"] * 3,
        "exact_order": [likelier(*case) for case in cases(lesson_05.exact_order)],
        "cards_remember": [F(1, 3), F(1, 2), F(1, 4), F(1, 5)],
        "half_life": [ceil(log(0.5, 1 - busts(*t) / 1296)) for t in cases(lesson_05.half_life)],
    }
    assert lesson_05.after_five.answer == "Exactly 1 in 6"
    assert lesson_05.likeliest_wait.answer == "Roll 1"


def test_the_figures_in_the_prose():
    assert busts(2, 6, 9) * 6 == 1296
    six_safe = float(share(6, lambda run: 1 not in run))
    sixth = six_safe / share(5, lambda run: 1 not in run)
    tosses = list(product("HT", repeat=6))
    wait = sum(n * (5 / 6) ** (n - 1) / 6 for n in range(1, 300))
    assert not unsaid(
        "05",
        f"{busts(2, 6, 9)} of the 1,296",
        f"5/6 × 5/6 = {share(2, lambda run: 1 not in run)}",
        f"(5/6)⁶, about {six_safe:.0%}",
        f"5/6, about {sixth:.0%}",
        f"(1/2)⁶ = 1/{len(tosses)}",
        f"{sum(each.count('H') == 3 for each in tosses)} of the {len(tosses)} have three heads",
        f"It is {1 - six_safe:.1%}",
        f"average {wait:g} rolls",
    )


def test_the_python_and_the_changes_that_it_suggests(capsys):
    run = demonstrations("05")
    for test in (">= 5", ">= 10", "== 0"):
        after = run("cell-22", ">= 5", test)
        assert after["bust"] / after.total == pytest.approx(1 / 6, abs=0.01)
    assert run("lab-product-code")["safe", "safe"] == 25
    assert capsys.readouterr().out == "25/36\n"
    for wait in (6, 2, 10):
        waits = run("lab-wait-code", "(1, 6)", f"(1, {wait})")
        assert (max(waits, key=waits.get), waits.mean()) == (1, pytest.approx(wait))
    assert run("lab-two-questions-code") == pytest.approx(((5 / 6) ** 6, 5 / 6))


def test_the_exercises():
    models = catalogue.lesson("05").exercises
    given = share(5, lambda run: 1 not in run) / share(5, lambda run: 1 not in run[:2])
    assert models["finish_safely"](F(1, 6), 2, 5) == given
    assert models["any_bust"]([F(1, 6), F(1, 2)]) == share(2, lambda r: r[0] == 1 or r[1] <= 3)
    assert models["waiting_times"]("ssBsB") == [3, 2]
    assert models["waiting_times"]("BBsssBss") == [1, 1, 4]
