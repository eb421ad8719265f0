"""Lesson 16's keys and the claims in its prose, worked out apart from the lesson."""

import re
from fractions import Fraction as F
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from statistics import mean, pstdev, pvariance

import pytest

from summit_odds.course import catalogue
from tests.lessons.four_dice import ROLLS
from tests.lessons.parts import cases, game_keys, pictures_of, questions_of, unsaid

lesson_16, pictures = questions_of("16"), pictures_of("16")
STEADY, WILD = (0, 1, 1, 1, 1, 2), (0, 0, 0, 0, 3, 3)


def totals(faces, rolls=3):
    return [sum(night) for night in product(faces, repeat=rolls)]


def risks(distance):
    return [sum(total >= distance for total in totals(die)) / 216 for die in (STEADY, WILD)]


def gain(roll):
    pairs = [roll[0] + other for other in roll[1:]]
    return max((pair in (6, 7, 8)) + (sum(roll) - pair in (6, 7, 8)) for pair in pairs)


GAINS = list(map(gain, ROLLS))


@cache
def turn(rule, power=1, need=0, held=3):
    """The mean of a power of the steps kept, counting only the turns that keep `need`."""
    if held >= rule:
        return held**power if held >= need else 0
    return sum(GAINS.count(n) / 1296 * turn(rule, power, need, held + n) for n in (1, 2))


def test_the_keys():
    def variants(key):
        return cases(getattr(lesson_16, key))

    def wildest(top, centre):
        dice = combinations_with_replacement(range(top + 1), 6)
        return max(pvariance(die) for die in dice if sum(die) == 6 * centre)

    assert game_keys("16") == {
        "more_spread": [
            "Die A" if pstdev(a) > pstdev(b) else "Die B" for a, b in variants("more_spread")
        ],
        "find_variance": [pvariance(map(F, faces)) for faces in variants("find_variance")],
        "find_deviation": [pstdev(parts) for parts in variants("find_deviation")],
        "last_turn": [
            f"Stop at {max((12, 23), key=lambda rule: turn(rule, 0, need))}"
            for need in variants("last_turn")
        ],
        "new_scores": [
            pstdev([extra, 2 * sd * times + extra]) for sd, times, extra in variants("new_scores")
        ],
        "wildest_die": [wildest(*case) for case in variants("wildest_die")],
    }
    for a, b in variants("more_spread"):
        assert (mean(a), min(a), max(a)) == (mean(b), min(b), max(b))


def test_the_safer_die_depends_on_the_distance():
    assert mean(STEADY) == mean(WILD) == 1
    for prediction, distance in ((lesson_16.far_yeti, 5), (lesson_16.near_yeti, 2)):
        steady, wild = risks(distance)
        assert prediction.answer == ("The Steady die" if steady < wild else "The Wild die")
        assert re.findall(r"[\d.]+%", prediction.explanation) == [f"{steady:.1%}", f"{wild:.1%}"]
    assert 0 < risks(4)[0] - risks(4)[1] < 0.05


def test_the_figures_in_the_prose():
    sds = [(turn(rule, 2) - turn(rule) ** 2) ** 0.5 for rule in (12, 23)]
    squares = " + ".join(str((face - 1) ** 2) for face in WILD)
    assert not unsaid(
        "16",
        *(f"has faces {', '.join(map(str, die))}" for die in (STEADY, WILD)),
        "gaps are " + ", ".join(str(face - 1) for face in WILD).replace("-", "−"),
        f"({squares}) ÷ 6 = {pvariance(WILD)}",
        f"√2 ≈ {pstdev(WILD):.2f} steps",
        f"only {pstdev(STEADY):.2f} steps",
        *(f"both keep about {turn(rule):.2f} steps" for rule in (12, 23)),
        f"Not quite: {turn(12):.5f} and {turn(23):.5f}",
        "are {:.1f} and {:.1f} steps".format(*sds),
        f"nothing on {1 - turn(23, 0):.0%} of turns, and the careful climber on "
        f"{1 - turn(12, 0):.0%}",
        f"never keeps more than {max(n for n in range(30) if turn(12, 0, n))} steps",
        "From 5 steps away, the risks are {:.1%} and {:.1%}".format(*risks(5)),
        "From 2 steps away, they are {:.1%} and {:.1%}".format(*risks(2)),
    )


def test_the_puzzles_can_be_solved():
    dice = [die for die in combinations_with_replacement(range(4), 6) if sum(die) == 6]
    assert {0, 1} <= set(map(pvariance, dice))
    pairs = combinations(range(3, 31), 2)
    assert min(pairs, key=lambda pair: abs(turn(pair[0]) - turn(pair[1]))) == (12, 23)
    assert abs(turn(9) - turn(28)) < 0.1


def test_the_experiments_roll_the_two_dice():
    for key, die in (("steady", STEADY), ("wild", WILD)):
        exact = catalogue.lesson("16").experiments[key].exact
        assert dict(exact) == {str(total): totals(die).count(total) for total in totals(die)}


def test_five_nights_are_scored_and_start_again():
    card = pictures.FiveNights(seed=1)
    card.press("roll", "Wild")
    for _ in range(4):
        card.press("next")
        card.press("roll", "Wild")
    safe = sum(sum(night) < far for night, far in zip(card.rolled, (5, 2, 6, 2, 5), strict=True))
    assert 0 < safe < 5
    assert f"Safe nights: {safe} of 5" in card.surface.html
    assert [row["chosen"] for row in card.records()] == ["Wild"] * 5
    assert sum(row["safe"] for row in card.records()) == safe
    card.press("next")
    assert "Night 1" in card.surface.html
    assert not card.records()


@pytest.mark.parametrize("rolls", [1, 2, 3])
def test_there_is_a_mark_for_every_way(rolls):
    card = pictures.EveryNight()
    card.press("rolls", rolls)
    drawn = re.findall(r'class="ways (\w*)"[^>]* d="(.*?)"', card.surface.html)
    assert [(bool(kind), marks.count("M")) for kind, marks in drawn] == [
        (total >= 5, totals(die, rolls).count(total))
        for die in (STEADY, WILD)
        for total in range(10)
    ]


def test_the_squares_mean_area_is_the_variance():
    card = pictures.Squares([0, 1, 1, 1, 2, 3])
    card.press("face", 5)
    sides = re.findall(r'class="square"[^>]* width="(.*?)"', card.surface.html)
    variance = pvariance([0, 1, 1, 1, 2, 0])
    assert mean((float(side) / 26) ** 2 for side in sides) == pytest.approx(variance)
    assert f"Variance {variance:.2f}" in card.surface.spoken


def test_the_rules_chances_of_enough_steps():
    card = pictures.TwoRules()
    card.press("goal", 5)
    assert all(f"{turn(rule, 0, 5):.1%}" in card.surface.html for rule in (12, 23))
    card.press("goal", 15)
    assert card.chart.summary().endswith("“Stop at 23”")


def test_the_model_solutions():
    exercises = catalogue.lesson("16").exercises
    assert exercises["share_near_mean"](WILD) == 4 / 6
    assert exercises["standard_deviation"](WILD) == pytest.approx(pstdev(WILD))
    assert exercises["variance_of_bet"](3, 1 / 3) == pytest.approx(pvariance(WILD))
