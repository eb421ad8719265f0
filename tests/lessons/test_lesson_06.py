"""Lesson 06's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from functools import cache
from itertools import permutations

import pytest

from summit_odds.cant_stop import stakes
from summit_odds.course import catalogue
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import ROLLS
from tests.lessons.parts import game_keys, questions_of, unsaid

lesson_06 = questions_of("06")

MIDDLE = (6, 7, 8)


@cache
def gains(routes):
    return [
        max((a + b in routes) + (c + d in routes) for a, b, c, d in permutations(roll))
        for roll in ROLLS
    ]


def rolling(routes, stake):
    return F(sum(stake + gain for gain in gains(routes) if gain), 1296)


def balance(routes):
    return F(sum(gains(routes)), gains(routes).count(0))


def test_the_keys():
    assert game_keys("06") == {
        "die_prize": [10, 12, F(9, 2), 5],
        "one_more_roll": [rolling((5, 7, 9), 5), rolling((4, 6, 8), 10), rolling((3, 5, 9), 6)],
        "judge_the_choice": ["Only Red"] * 3,
        "what_is_at_risk": [5, 7, 4],
        "find_break_even": [9, balance((5, 7, 9)), balance((3, 5, 9))],
        "highest_risk": [F(3, 8), F(1, 5), F(2, 5)],
        "when_steps_differ": ["Stop"] * 3,
    }
    assert rolling((4, 7, 10), 9) == 9
    assert lesson_06.tipping_point.answer == next(n for n in range(99) if rolling(MIDDLE, n) < n)


def test_the_decisions_called_good_and_bad_really_are():
    for good, bad in [(9, 24), *lesson_06.judge_the_choice.variants]:
        assert rolling(MIDDLE, good) > good
        assert rolling(MIDDLE, bad) < bad


def test_the_figures_in_the_prose():
    none, one, two = (gains(MIDDLE).count(gain) for gain in range(3))
    kept, gained = one * 10 + two * 11, sum(gains(MIDDLE))
    assert not unsaid(
        "06",
        f"| Bust | {none} | 0 | 0 |",
        f"| One step | {one} | 10 | {one * 10:,} |",
        f"| Two steps | {two} | 11 | {two * 11:,} |",
        f"{kept:,} ÷ 1,296 ≈ {kept / 1296:.2f}",
        f"{one} + 2 × {two} = {gained:,}",
        f"{gained:,} ÷ {none} = {balance(MIDDLE)}, or about {gained / none:.1f}",
    )
    assert balance((2, 3, 12)) < 1


def test_the_best_rule_busts_more_often_than_not_and_its_hill_is_flat():
    turns = {target: stakes.after_rolling_to(MIDDLE, target) for target in range(3, 31)}
    assert max(turns, key=lambda target: turns[target].mean()) == 17
    assert turns[17].chance(lambda kept: kept == 0) > 0.5
    assert turns[14].mean() > 0.98 * turns[17].mean()


def test_the_python_and_the_changes_that_it_suggests(capsys):
    run = demonstrations("06")
    assert run("cell-23") == {gain: gains(MIDDLE).count(gain) for gain in range(3)}
    assert run("lab-expected-code").mean() == rolling(MIDDLE, 9)
    assert float(capsys.readouterr().out) == pytest.approx(rolling(MIDDLE, 9))
    run("lab-advantage-code")
    assert "16 at risk: 0.03\n17 at risk: -0.05" in capsys.readouterr().out
    for routes in (MIDDLE, (4, 6, 8), (2, 3, 12)):
        point = run("lab-break-even-code", "{6, 7, 8}", str(routes))
        assert point == pytest.approx(balance(routes))
    means = {n: float(run("lab-turn-code", "17", str(n)).mean()) for n in (8, 17, 30)}
    assert max(means, key=means.get) == 17
    for n, mean in means.items():
        assert mean == pytest.approx(stakes.after_rolling_to(MIDDLE, n).mean(), abs=0.25)


def test_the_exercises():
    models = catalogue.lesson("06").exercises
    assert models["expected_profit"](2, 12, 0.25) == (10 - 2 - 2 - 2) / 4
    for (stake, bust, gain), answer in models["should_roll"].cases:
        assert answer == (stake < (1 - F(bust)) * gain / F(bust))
    assert models["two_more_rolls"](3, [0, 1, 2]) == (5 + 6 + 6 + 7) / 9
