"""Lesson 12's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from itertools import product

import pytest

from summit_odds import yeti
from summit_odds.course import catalogue
from tests.lessons.parts import SPELT, game_keys, pictures_of, questions_of, unsaid

lesson_12 = questions_of("12")

DIE, STEADY = (0, 1, 1, 1, 2, 3), (1, 1, 1, 1, 2, 2)


def share(rolls, event, die=DIE):
    return F(sum(map(event, product(die, repeat=rolls))), 6**rolls)


def test_the_keys():
    assert game_keys("12") == {
        "one_roll": [F(2, 6), F(5, 6)],
        "mean_points": [12, 10, 15, 8],
        "two_rolls": [F(10, 36), F(18, 36), F(3, 36)],
        "same_mean": ["The steady die"] * 2,
        "count_blizzards": [F(500, 1296), F(15, 216), F(150, 1296)],
        "chain_step": [F(17, 24), F(7, 24)],
        "next_door": [F(215, 216), F(1295, 1296), F(35, 36)],
    }
    assert lesson_12.storm.answer == "About 35%"


def listed(die):
    return ", ".join(map(str, die))


def test_the_die_and_its_mean():
    for points in range(1, 5):
        assert yeti.reach_chance(points, 1) == sum(face >= points for face in DIE) / F(6)
    mean, values = F(sum(DIE), 6), sorted(set(DIE))
    chances = [f"{DIE.count(value)}/6" for value in values]
    terms = " + ".join(f"{v} × {chance}" for v, chance in zip(values, chances, strict=True))
    faces = f"{listed(DIE[:-1])} and {DIE[-1]}"
    assert not unsaid(
        "12",
        f"{SPELT[len(DIE)]} faces, worth {faces} points",
        f"The standard die has faces {faces}",
        f"add up to {sum(DIE)}, so the average roll is {sum(DIE)} ÷ 6 = {mean} points, "
        f"and three rolls average {3 * mean}",
        f"A 1 is worth {DIE[0]} points; a 2, 3 or 4 is worth {DIE[1]}; a 5 is worth {DIE[4]}; "
        f"and a 6 is worth {DIE[5]}",
        f"it is on {SPELT[DIE.count(1)]} faces",
        f"| Points | {' | '.join(map(str, values))} |",
        f"| Chance | {' | '.join(chances)} |",
        f"{terms} = {mean}. No face shows {mean}",
        f"its mean is 3 × {mean} = {3 * mean}",
        f"anything from {3 * min(DIE)} to {3 * max(DIE)}",
        "{} sixth does not move (sun), {} sixths move one place (cloud), {} sixth moves two and {} "
        "sixth moves three".format(*(SPELT[DIE.count(value)] for value in values)).capitalize(),
        f"make {listed(STEADY)}. Its mean is still {F(sum(STEADY), 6)}",
        f"The mean roll is {mean}",
        f"It averages {3 * mean} and needs 5",
        f"{listed(values[:-1])} and {values[-1]} each have a 1 in {len(values)} chance",
    )


def test_the_counts_and_risks_in_the_prose_and_the_guide():
    reaching = share(3, lambda roll: sum(roll) >= 5)
    exactly = share(3, lambda roll: sum(roll) == 4)
    blizzard, other = share(1, lambda roll: 3 in roll), share(1, lambda roll: 3 not in roll)
    one = share(3, lambda roll: roll.count(3) == 1)
    assert not unsaid(
        "12",
        f"one of the {6**2} equally likely ways",
        f"six such grids, with {6**3} cells",
        f"Count the {6**2} cells together before opening the {6**3}",
        f"Five rolls would take {6**5:,} cells",
        f"those {one / (blizzard * other**2)} orders has chance {blizzard} × {other} × {other}. "
        f"Together they make {one * 216}/216",
        f"Reaching 5 ({float(reaching):.0%}) is likelier than making exactly 4 "
        f"({float(exactly):.0%})",
    )


def test_at_the_maps_starting_cell_the_yeti_needs_six_points():
    start = pictures_of("12").ThreatExplorer().cell.value
    standard, steady = (share(3, lambda roll: sum(roll) >= 6, die) for die in (DIE, STEADY))
    for die, risk in ((DIE, standard), (STEADY, steady)):
        assert yeti.attack_chance(yeti.Position(), start, 3, die=die) == risk
    assert not unsaid(
        "12",
        "the Yeti needs 6 points to attack you",
        f"within three rolls, the standard die's risk is {float(standard):.0%} and that of "
        f"{listed(STEADY)} is {float(steady):.0%}",
    )


def test_the_python():
    mean_total, tent_holds, arrives_on = catalogue.lesson("12").exercises.values()
    assert mean_total(DIE, 3) == mean_total([0, 0, 0, 0, 4, 4], 3) == share(3, sum) == 4
    assert tent_holds(1, 4) == pytest.approx(share(4, lambda roll: roll.count(3) <= 1))
    assert arrives_on(1, 2) == F(2, 6)
    assert arrives_on(4, 5) == share(4, lambda roll: sum(roll[:3]) < 5 <= sum(roll))
    assert not unsaid(
        "12",
        "`[0, 0, 0, 0, 4, 4]`. The mean total is still 4",
        f"to find the {216 * share(3, lambda roll: roll.count(3) == 1)}/216",
        f"`range(10)`. That is over {6**10 // 10**6} million cells",
        f"`weather.cdf(1)` is {sum(face <= 1 for face in DIE)}/6",
    )
