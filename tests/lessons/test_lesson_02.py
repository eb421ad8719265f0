"""Lesson 02's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from itertools import product

import pytest

from summit_odds.course import catalogue
from summit_odds.errors import UserError
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import OFFERING, ROLLS, busts, safe
from tests.lessons.parts import game_keys, pictures_of, questions_of, unsaid

lesson_02 = questions_of("02")


def test_the_keys():
    assert game_keys("02") == {
        "routes_offered": [5, 4, 6, 5],
        "complement": [F(busts(*t), 1296) for t in ((4, 7, 9), (2, 6, 10), (3, 5, 11))],
        "either_die": [F(20, 36), F(27, 36), F(32, 36), F(35, 36)],
        "either_route": [F(len(safe(*pair)), 1296) for pair in ((5, 9), (4, 10), (3, 8))],
        "when_adding_works": [f"Two dice total {t}" for t in ("4 or 10", "6 or 9", "2 or 8")],
        "more_detail": [f"{plain}." for _, plain, _ in lesson_02.more_detail.variants],
        "at_least_one_six": [F(671, 1296), F(91, 216), F(4651, 7776)],
        "find_the_overlap": [len(safe(a) & safe(b)) for a, b in ((6, 8), (5, 7), (4, 9))],
    }
    assert lesson_02.any_of_three.answer == "About 92%"


def test_the_figures_in_the_prose():
    six, seven, eight = (len(OFFERING[route]) for route in (6, 7, 8))
    assert not unsaid(
        "02",
        f"{six} + {seven} − {len(safe(6) & safe(7))} = {len(safe(6, 7)):,}",
        f"{six} + {seven} + {eight}",
        f"add up to {(six + seven + eight) / 1296:.0%}",
        f"{seven} rolls offer 7, and only {len(safe(6) & safe(7))} of them",
        f"Just {busts(6, 7, 8)} rolls",
        f"about {busts(6, 7, 8) / 1296:.0%} of the time",
        f"the other {len(safe(6, 7, 8)) / 1296:.0%}",
    )


def test_most_rolls_offer_more_than_one_of_the_middle_routes():
    assert sum(sum(roll in OFFERING[r] for r in (6, 7, 8)) > 1 for roll in ROLLS) > 1296 / 2


def test_the_example_rolls_in_the_guide():
    assert (1, 1, 2, 2) not in safe(6, 7, 8)
    assert (2, 3, 4, 5) in safe(6) & safe(7) & safe(8)


def test_the_python_and_the_changes_that_it_suggests(capsys):
    run = demonstrations("02")
    assert run("cell-15") == (1296, {r for r in OFFERING if (1, 2, 4, 6) in OFFERING[r]})
    assert "A and B: 478" in run("lab-events-code")._html.value
    assert run("lab-union-code") == (len(safe(6, 7)),) * 2
    assert run("lab-none-code")[0] == busts(6, 7, 8)
    assert "104 busts, so the chance of being safe is 0.919" in capsys.readouterr().out
    assert run("lab-none-code", "8}", "8, 4}")[0] == busts(4, 6, 7, 8)
    assert not unsaid("02", f"Only {len(safe(2) & safe(12))} rolls are in both circles")
    with pytest.raises(UserError, match="A roll has 4 dice"):
        pictures_of("02").EventVenn({(1, 2)}, set())


def test_the_exercises():
    models = catalogue.lesson("02").exercises
    assert models["neither"](10, 4, 3, 1) == len(set(range(10)) - {0, 1, 2, 3} - {3, 4, 5})
    for (first, second), answer in models["exactly_one"].cases:
        assert answer == len(safe(first) ^ safe(second))
    ones = sum(1 in roll for roll in product(range(1, 5), repeat=3))
    assert models["at_least_one"](3, 4) == ones / 64
