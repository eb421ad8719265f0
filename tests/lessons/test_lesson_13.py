"""Lesson 13's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from itertools import product
from math import ceil

import pytest

from summit_odds import yeti
from summit_odds.course import catalogue
from summit_widgets.teaching.frequency_charts import usual_range
from tests.lessons.parts import SPELT, game_keys, pictures_of, questions_of, unsaid

lesson_13 = questions_of("13")


def chances(rolls, chance=1 / 6):
    """The chance of each number of blizzards, built up a roll at a time."""
    row = [1.0]
    for _ in range(rolls):
        row = [a * (1 - chance) + b * chance for a, b in zip([*row, 0], [0, *row], strict=True)]
    return row


def test_the_keys():
    assert list(game_keys("13").values()) == [
        [45, 120, 21],
        ["There is no good evidence that it is loaded"] * 3,
        [F(13, 200), F(7, 200), F(24, 200)],
        ["60 in 240 rolls", "120 in 480 rolls"],
        [F(90, 50), F(80, 50), F(96, 50)],
        [10, 3, 50],
        [F(21, 1296), F(16, 216), F(1296 - 625 - 500, 1296), F(7776 - 3125 - 3125, 7776)],
    ]
    assert lesson_13.fourteen.answer == "About 12"


def test_every_small_gap_is_unremarkable():
    for seen, rolls in lesson_13.small_gap.variants:
        assert sum(chances(rolls)[seen:]) > 0.2


def test_the_figures_in_the_prose_and_the_guide():
    sixty, fair = chances(60), yeti.blizzards(1).mean()
    p_value = f"{sum(sixty[14:]):.0%}"
    two, three = ([roll.count(6) for roll in product(range(1, 7), repeat=n)] for n in (2, 3))
    assert sum(chances(600)[140:]) < 1 / 10_000
    assert not unsaid(
        "13",
        f"gives a blizzard {fair.numerator} time in {fair.denominator}. About half",
        "fair 60 times, and counts the blizzards.\n\n**Make one run, then ten, then a thousand.** "
        f"How often does it give {60 * fair} exactly?",
        f"the {len(two)} ways for two fair rolls",
        f"but {SPELT[two.count(2)]} cell has it",
        f"how many of the {len(three)} ways does a fair die give at least 2",
        f"the {sum(count >= 2 for count in three)} cells of {len(three)}",
        f"exactly {60 * fair} blizzards in 60 rolls only about {sixty[10]:.0%} of the time",
        f"For 14 blizzards in 60 rolls it is about {p_value}",
        f"For 20 it is about {sum(sixty[20:]):.1%}",
        f"14 blizzards in 60 rolls is ordinary. The same share in 600 rolls, {F(14, 60) * 600} "
        "blizzards, has a p-value below 1 in 10,000",
        f"200 blizzards in 600 rolls, your best estimate of its chance is 200/600 = {F(200, 600)}",
        f"It should be {60 * fair}, so 14 is cheating",
        f"misses {60 * fair} in about {1 - sixty[10]:.0%} of runs",
        f"The p-value is {p_value}, so it is {p_value} likely",
    )


def test_the_band_leaves_little_on_either_side():
    tails = []
    for rolls in (*range(1, 61), 240, 600):
        low, high = (round(rolls * share) for share in usual_range(rolls, 1 / 6))
        row = chances(rolls)
        tails += [sum(row[:low]), sum(row[high + 1 :])]
    most = ceil(1000 * max(tails)) / 1000
    assert not unsaid(
        "13",
        f"band holds at least {1 - 2 * most:.0%} of fair runs",
        f"leaves up to {most:.1%} on each side",
    )


def test_the_loaded_die_usually_hides_in_24_rolls():
    loaded = pictures_of("13").LOADED.chance(lambda points: points == 3)
    low, high = (round(24 * share) for share in usual_range(24, 1 / 6))
    assert sum(chances(24, float(loaded))[low : high + 1]) > 0.5
    assert not unsaid(
        "13",
        f"mystery die gives a blizzard {loaded.numerator} time in {loaded.denominator}",
        "After 24 rolls, the loaded die is inside the fair band more than half of the time",
    )


def test_the_python():
    p_too_few, alarm_at, chance_to_catch = catalogue.lesson("13").exercises.values()
    assert p_too_few([9, 12, 7, 10], 9) == 0.5
    for (rolls,), alarm in alarm_at.cases:
        assert sum(chances(rolls)[alarm:]) < 0.05 <= sum(chances(rolls)[alarm - 1 :])
    for (rolls, loaded), answer in chance_to_catch.cases:
        assert answer == pytest.approx(sum(chances(rolls, loaded)[alarm_at(rolls) :]))


def test_the_chart_picks_out_the_learners_tail():
    drawn = pictures_of("13").TailChart({0: F(25, 36), 1: F(10, 36), 2: F(1, 36)}, [1, 2]).figure
    assert [bars.x for bars in drawn.data] == [(0,), (1, 2)]
    assert drawn.layout.title.text == "The tail adds up to 30.6%"
