"""Lesson 03's keys and the claims in its prose, worked out apart from the lesson."""

import re
from fractions import Fraction as F
from itertools import combinations, permutations, product

import pytest

from summit_odds.course import catalogue
from summit_odds.errors import UserError
from summit_widgets import Lesson
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import ROLLS, busts, safe
from tests.lessons.parts import SPELT, keys, pictures_of, questions_of, unsaid

lesson_03, pictures = questions_of("03"), pictures_of("03")


def ways(total, dice=2, top=6):
    rolls = product(range(1, top + 1), repeat=dice)
    return sum(total in map(sum, combinations(roll, 2)) for roll in rolls)


def test_the_keys():
    assert keys("03") == {
        "ordered_pairs": [ways(5), ways(9), ways(4)],
        "why_the_middle": [
            f"Route {max(routes, key=lambda r: len(safe(r)))}"
            for routes in ((7, 3), (6, 12), (8, 2))
        ],
        "two_spinners": [
            F(ways(t, top=n), n * n) for n, t in ((5, 6), (3, 4), (4, 5), (5, 5), (3, 3))
        ],
        "two_bags": [
            f"A total of {max(n, n + 1, key=lambda t: ways(t, top=n))}" for n in (4, 8, 10)
        ],
        "route_time": [3 * F("7.6"), 5 * F("4.3"), 7 * F("2.8")],
        "two_the_same": [ways(2, 3), ways(2, 5), ways(12, 3)],
        "third_guide": [F(busts(*t), 1296) for t in ((4, 6, 8), (5, 7, 8), (2, 7, 12))],
    }
    assert busts(2, 3, 12) / 1296 > 0.5
    assert lesson_03.edge_busts.answer == "More than 50 rolls in 100"
    assert f"about {busts(6, 7, 8) / 12.96:.0f} rolls in 100" in lesson_03.edge_busts.prompt


def test_the_figures_in_the_prose():
    ones = [sum(roll.count(1) == n for roll in ROLLS) for n in (0, 1)]
    assert not unsaid(
        "03",
        f"{SPELT[ways(7)].title()} ordered pairs make 7",
        f"{SPELT[ways(6)].title()} ordered pairs make 6",
        f"Only {SPELT[ways(2)]} ordered pair makes 2",
        f"{len(safe(7))} rolls offer route 7, and just {len(safe(2))} offer route 2",
        f"5 × 5 × 5 × 5 | {ones[0]}",
        f"4 × 5 × 5 × 5 | {ones[1]}",
        f"1,296 − {ones[0]} − {ones[1]} | **{len(safe(2))}**",
        *(
            f"{ways(a)} + {ways(b)} + {ways(c)} = {ways(a) + ways(b) + ways(c)}"
            for a, b, c in ((6, 7, 8), (2, 3, 12))
        ),
        f"| {len(safe(6, 7, 8)):,} | {len(safe(2, 3, 12))} |",
        f"| {busts(6, 7, 8)} | {busts(2, 3, 12)} |",
        f"Ben busts {F(busts(2, 3, 12), busts(6, 7, 8))} times as often",
        f"6, 7, 8 busts {busts(6, 7, 8) / 1296:.1%} of the time",
        f"2, 3, 12 busts {busts(2, 3, 12) / 1296:.1%}",
    )
    assert 4.5 < len(safe(7)) / len(safe(2)) < 5


def test_ordered_pairs_rank_the_routes_and_unordered_pairs_do_not():
    for a, b in product(range(2, 13), repeat=2):
        assert (ways(a) < ways(b)) == (len(safe(a)) < len(safe(b)))
    unordered = [{frozenset(r[:2]) for r in ROLLS if sum(r[:2]) == total} for total in (6, 7, 8)]
    assert list(map(len, unordered)) == [3, 3, 3]


def test_a_route_has_one_finishing_time():
    two, seven = (round(pictures.rolls_to_finish(route)) for route in (2, 7))
    assert not unsaid("03", f"about {two} rolls, and route 7 about {seven}")
    guess = lesson_03.quicker_route
    assert f"7 takes about {seven} rolls, and route 2 about {two}" in guess.explanation
    assert (guess.answer, seven < two) == ("Route 7", True)
    for n, route in enumerate(lesson_03.route_time.variants):
        assert 0 < lesson_03.route_time.task(n).answer - pictures.rolls_to_finish(route) < 1


@pytest.mark.parametrize(("route", "dice"), list(product((2, 7), (2, 3, 4))))
def test_the_squares_are_the_rolls(route, dice):
    drawn = pictures.RouteRolls(route, dice).surface.html
    count = {k: d.count("M") for k, d in re.findall(r'<path class="(\w+)" d="(.*?)"', drawn)}
    assert count["before"] == ways(route) * 6 ** (dice - 2)
    assert count["before"] + count["after"] == ways(route, dice) == 6**dice - count["miss"]


def test_a_learner_who_ignores_order_is_asked_to_swap_the_faces():
    card = pictures.FindPairs()
    for pair in ([1, 6], [2, 5], [3, 4], [3, 4], [3, 3]):
        card.press("pair", pair)
    assert "3 + 3 makes 6, not 7" in card.surface.html
    card.press("pair", [6, 1])
    assert "white 2, yellow 5. Is there a roll with those faces swapped" in card.surface.html
    card.press("pair", [5, 2])
    card.press("pair", [4, 3])
    assert "them all: 6 of the 36" in card.surface.html


def test_the_race_gives_both_players_the_same_twenty_rolls():
    card = pictures.BustRace(seed=1)
    card.press("roll")
    card.press("finish")
    for routes in ((6, 7, 8), (2, 3, 12)):
        count = sum(roll not in safe(*routes) for roll in card.rolls)
        assert f"{count} of 20 rolls bust" in card.surface.html


def test_earlier_copies_find_all_that_they_ask_for_under_the_same_records():
    lesson = Lesson("03")
    moved = ["mirror", "best_partner", "count_triples", "three_circles"]
    assert lesson.questions(*moved).summary() == ", ".join(moved)
    assert lesson.predict("rivals").summary() == "rivals"
    assert lesson.experiment("who_busts").summary() == "5, 6, 7 against 4, 6, 8"
    assert {f"progress:03/question/{key}" for key in moved} < set(
        catalogue.lesson("14").progress_keys()
    )
    for key, reason in {
        "why_the_middle": "More pairs of faces add up to it.",
        "best_partner": "It rescues more of the rolls that would have bust.",
        "mirror": "Turning every die over swaps one set's busts for the other's.",
    }.items():
        task = catalogue.item(f"progress:03/question/{key}")[1].task()
        assert task.check(task.answer, reason).verdict == "correct"


def test_the_python_and_the_changes_that_it_suggests():
    run, routes = demonstrations("03"), range(2, 13)
    for total in (6, 7, 8):
        assert len(run("lab-pairs-code", "== 6", f"== {total}")) == ways(total)
        assert len(run("lab-pairs-code", "== 6", f"== {total} and white <= yellow")) == 3
    run("cell-22", "combinations(roll, 2)", "[(roll[0], roll[1])]")
    assert run.names["offering"] == {route: 36 * ways(route) for route in routes}
    run("cell-22")
    assert run.names["offering"] == {route: len(safe(route)) for route in routes}
    assert run("lab-ones-code") == run("lab-ones-code", "count(1)", "count(6)")
    assert run("lab-busts-code") == {"bust": busts(2, 3, 12), "safe": len(safe(2, 3, 12))}
    run("lab-fair-code")
    for route in routes:
        assert abs(run.names["rolls_needed"](route) - pictures.rolls_to_finish(route)) < 0.5
    with pytest.raises(UserError, match="a number for each route"):
        pictures.route_bars([171, 834], "Rolls")


def test_the_exercises():
    models = catalogue.lesson("03").exercises
    for count in range(1, 6):
        rolls = product(range(1, 7), repeat=count)
        assert models["single_one"](count) == sum(roll.count(1) == 1 for roll in rolls)
    for (faces,), answer in models["orders"].cases:
        assert answer == len(set(permutations(faces)))
    for (route, wait), steps in models["fair_length"].cases:
        assert steps * 1296 / len(safe(route)) == pytest.approx(wait)
