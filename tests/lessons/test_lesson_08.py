"""Lesson 08's keys and the claims in its prose, worked out apart from the lesson."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import permutations

import pytest

from summit_odds.course import catalogue
from summit_odds.errors import UserError
from tests.lessons.parts import game_keys, pictures_of, questions_of, unsaid
from tests.summit_odds.everest import twin

lesson_08 = questions_of("08")

WAYS = {number: twin.ways(number) for number in range(1, 13)}
LOOKS = Counter(tuple(sorted(roll)) for roll in twin.ROLLS)


def test_the_keys():
    assert list(game_keys("08").values()) == [
        [F(6, 216), F(3, 216), F(6, 216), F(3, 216)],
        [F(n, 216) for n in (10, 6, 10, 6, 21, 3)],
        ["5", "4", "3"],
        [F(671, 1296), F(11, 36), F(91, 216)],
        ["10", "11"],
        [WAYS[2] - 91, WAYS[3] - 91],
        [12, 24, 6, 4, 4],
    ]
    assert lesson_08.extremes.answer == "6 is easiest, 12 is hardest"
    assert lesson_08.kinds.answer == "All different"


def test_the_counts_and_the_cliff():
    rising, falling = [WAYS[n] for n in range(1, 7)], [WAYS[n] for n in range(6, 13)]
    assert (rising, falling) == (sorted(rising), sorted(falling, reverse=True))
    assert WAYS[5] > WAYS[4] > WAYS[7]
    assert WAYS[3] > WAYS[8] > WAYS[1]
    assert WAYS[3] > WAYS[7]
    cliff = max(range(1, 12), key=lambda n: abs(WAYS[n] - WAYS[n + 1]))
    throws, showing = len(twin.ROLLS), sum(1 in roll for roll in twin.ROLLS)
    assert not unsaid(
        "08",
        "The white die can land in 6 ways. For each of those, the yellow die has 6",
        f"the blue die has 6. That is 6 × 6 × 6 = {throws} equally likely throws",
        f"six grids of {throws // 6}",
        f"divide by {throws}",
        f"5 × 5 × 5 = {throws - showing} throws miss a given face, so the other {showing} show it",
        f"{max(range(1, 7), key=lambda n: WAYS[n] - showing)} gains the most",
        f"a sudden drop between {cliff} and {cliff + 1}",
        f"why {max(WAYS, key=WAYS.get)} is Everest's easiest number and "
        f"{min(WAYS, key=WAYS.get)} its hardest",
        f"6 has {WAYS[6]} throws and 7 has {WAYS[7]}; even 3 beats it, with {WAYS[3]}",
        f"Adding 1/6 three times counts some throws more than once. The grid for 1 has {WAYS[1]} "
        f"cells, not {3 * throws // 6}",
    )


def test_the_56_looks_and_their_orders():
    different, pair, alike = (LOOKS[look] for look in ((2, 3, 5), (2, 2, 5), (2, 2, 2)))
    listed = Counter(LOOKS.values())
    assert listed == {different: 20, pair: 30, alike: 6}
    twelves = Counter(orders for look, orders in LOOKS.items() if twin.moves((12,), look))
    terms = " + ".join(f"{twelves[orders]} × {orders}" for orders in (different, pair, alike))
    assert not unsaid(
        "08",
        f"{different} if all different, {pair} for a pair, {alike} for three alike",
        f"For the number 12, that is {twelves[different]} sets with all different faces, "
        f"{twelves[pair]} with a pair and {twelves[alike]} with three alike: "
        f"{terms} = {WAYS[12]} throws",
        f"Why {different} orders?",
        "any of the 3 faces, the yellow die either of the other 2",
        f"3 × 2 × 1 = {different}",
        f"{LOOKS.total()} equally likely throws and not {len(LOOKS)}",
        f"The list of {len(LOOKS)}. After",
        f"The list of {len(LOOKS)} predicts more pairs",
    )


def test_the_likeliest_total_of_two_dice():
    [(total, _)] = Counter(a + b for a, b, _ in twin.ROLLS).most_common(1)
    assert not unsaid("08", f"With two dice, {total} is the likeliest total")


def test_six_sets_each_but_not_the_same_chance():
    sets, throws = Counter(map(sum, LOOKS)), Counter(map(sum, twin.ROLLS))
    assert [(sets[n], throws[n]) for n in (9, 10, 11, 12)] == [(6, 25), (6, 27), (6, 27), (6, 25)]
    assert len(throws) == 16


def test_the_python():
    all_throws, orders, orders_of_many = catalogue.lesson("08").exercises.values()
    assert all_throws(3, 6) == len(twin.ROLLS)
    assert all(orders(roll) == LOOKS[tuple(sorted(roll))] for roll in twin.ROLLS)
    for (throw,), answer in orders_of_many.cases:
        assert answer == len(set(permutations(throw)))
    twelves = Counter(count for look, count in LOOKS.items() if twin.moves((12,), look))
    assert not any(twin.moves((11,), (face,) * 3) for face in range(1, 7))
    assert not unsaid(
        "08",
        f"the {twelves[6]} long bars, the {twelves[3]} middle ones and the {twelves[1]} short",
        "to `11`. Why are there no sets with three alike?",
    )


def test_the_grids_light_just_the_learners_throws():
    grid = pictures_of("08").EventGrid([(1, 1, 2), [1, 1, 2], (6, 6, 6)])
    cells = re.findall(r'<i class="ev-cell[^>]*>(.?)</i>', grid.children[-1].html)
    assert [place for place, mark in enumerate(cells) if mark] == [1, 215]
    with pytest.raises(UserError, match="3 dice"):
        pictures_of("08").EventGrid([(1, 2)])
