"""Lesson 01's keys and the claims in its prose, worked out apart from the lesson."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations_with_replacement, product
from random import Random

from summit_odds.cant_stop import Board
from tests.lessons.parts import SPELT, game_keys, questions_of, unsaid

lesson_01 = questions_of("01")

FACES = range(1, 7)
WAYS = Counter(map(sum, product(FACES, repeat=2)))


def winners(lengths, races=4000):
    rng, wins = Random(1), Counter()
    for _ in range(races):
        left = dict(lengths)
        while all(left.values()):
            total = rng.randint(1, 6) + rng.randint(1, 6)
            left[total] -= 1
        wins[total] += 1 / races
    return wins


def test_the_keys():
    answers = [first for first, *_ in game_keys("01").values()]
    assert answers == [F(4, 36), "11", 1, F(6, 36), 15, F(4, 16), F(10, 36)]
    assert game_keys("01")["difference"] == [F(n, 36) for n in (10, 8, 6, 4)]
    assert lesson_01.sevens.answer == "7, about 6 times as often"


def test_on_level_routes_the_middle_usually_wins_but_7_loses_most_races():
    wins = winners(dict.fromkeys(range(2, 13), 4))
    assert max(wins, key=wins.get) == 7
    assert wins[7] < 0.5 < wins[6] + wins[7] + wins[8]
    assert not unsaid("01", f"{max(wins, key=wins.get)} loses most short races")


def test_with_two_dice_the_mountain_favours_its_edges():
    wins = winners(Board().lengths)
    assert min(wins[2], wins[12]) > wins[7]
    lengths = Board().lengths
    assert lengths[2] == lengths[12]
    assert not unsaid(
        "01",
        f"Why is route {max(lengths, key=lengths.get)} the longest?",
        f"{lengths[7]} steps for route 7, and only {lengths[2]} for routes 2 and 12",
        "2 and 12 each win more often than 7",
    )


def test_the_counts_in_the_prose_and_the_guide():
    sides, rolls = len(FACES), WAYS.total()
    unordered = Counter(map(sum, combinations_with_replacement(FACES, 2)))
    assert unordered[11] == unordered[12] < WAYS[11]
    assert not unsaid(
        "01",
        f"{SPELT[len(WAYS)].title()} runners, numbered {min(WAYS)} to {max(WAYS)}",
        f"The white die can land in {sides} ways",
        f"the yellow die can land in {sides} ways",
        f"{sides} × {sides} = {rolls} different rolls",
        f"each of the {rolls} rolls",
        f"9/{rolls} = {9 / rolls} = {9 / rolls:.0%}",
        f"Add up each of the {rolls} rolls",
        f"list the {rolls} rolls",
        f"the {SPELT[len(WAYS)]} chances",
        f"a 1 in {len(WAYS)} chance",
        f"11 and 12 each have {SPELT[unordered[11]]} way",
        f"counts {unordered.total()} unordered pairs",
    )
