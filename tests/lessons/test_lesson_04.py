"""Lesson 04's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from functools import cache
from itertools import accumulate
from math import ceil, floor

import pytest

from summit_odds.course import catalogue
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import busts
from tests.lessons.parts import game_keys, pictures_of, questions_of, unsaid

SUSPECTS = pictures_of("04").SUSPECTS
lesson_04 = questions_of("04")


@cache
def spread(rolls, routes=(6, 7, 8)):
    """The chance of each number of busts, built up one roll at a time."""
    chance, row = busts(*routes) / 1296, [1.0]
    for _ in range(rolls):
        row = [a * (1 - chance) + b * chance for a, b in zip([*row, 0], [0, *row], strict=True)]
    return row


def band(rolls):
    below = list(accumulate(spread(rolls)))
    ends = (next(n for n, chance in enumerate(below) if chance > cut) for cut in (0.025, 0.975))
    return [F(end, rolls) for end in ends]


def printed_band(rolls):
    """In tenths of a per cent, rounded outwards."""
    low, high = band(rolls)
    return floor(1000 * low), ceil(1000 * high)


def test_each_band_holds_95_per_cent_as_printed():
    for rolls in (20, 100, 400, 1600):
        low, high = printed_band(rolls)
        assert (
            sum(c for n, c in enumerate(spread(rolls)) if low <= F(1000 * n, rolls) <= high) >= 0.95
        )


def test_the_keys():
    assert game_keys("04") == {
        "relative_frequency": [F(3, 20), F(7, 50), F(1, 20), F(1, 5)],
        "expected_count": [50, 80, 15],
        "whom_to_trust": ["Group B's"] * 3,
        "pool": [F(24, 200), F(38, 200), F(66, 300)],
        "who_strays": ["20 times", "10 times", "25 times"],
        "how_many_rolls": [2400, 9600, 60_000],
        "suspicious_dice": [
            "120 busts in 1,000 rolls",
            "60 busts in 500 rolls",
            "90 busts in 800 rolls",
        ],
    }
    assert 5 < lesson_04.no_busts.answer < 6
    assert abs(lesson_04.no_busts.answer - 30 * spread(20)[0]) < 1e-9


def test_the_smaller_sample_strays_further_but_is_the_weaker_evidence():
    for few_busts, few, many_busts, many in lesson_04.suspicious_dice.variants:
        assert few_busts / few > many_busts / many
        assert sum(spread(few)[few_busts:]) > 0.1
        assert sum(spread(many)[many_busts:]) < 0.005


def test_the_figures_in_the_prose():
    table = [
        f"| {rolls:,} | {' to '.join(f'{end / 10:g}%' for end in printed_band(rolls))} |"
        for rolls in (20, 100, 400, 1600)
    ]
    chance = busts(6, 7, 8) / 1296
    margin = 196 * (chance * (1 - chance) / 600) ** 0.5
    assert not unsaid(
        "04",
        *table,
        f"{1296 - busts(6, 7, 8):,}²⁰ ÷ 1,296²⁰",
        f"within {margin:.1f} points",
        f"about {1000 * chance:.0f} more",
        f"85 in 1,020, or {85 / 1020:.1%}",
        f"Only about {sum(spread(20)[1:3]):.0%} do, and about {spread(20)[0]:.0%} see none",
    )
    assert 0.94 < sum(c for n, c in enumerate(spread(600)) if abs(n / 6 - 8) <= 2.2) < 0.96


def test_the_best_detective_needs_many_rolls():
    def solved(rolls):
        return sum(map(max, *(spread(rolls, routes) for routes in SUSPECTS))) / len(SUSPECTS)

    assert 0.5 < solved(20) < 0.6
    assert solved(500) > 0.95


def test_the_python_and_the_changes_that_it_suggests():
    run = demonstrations("04")
    assert run("cell-17").total == 20
    assert 0.06 < run("cell-17", "range(20)", "range(2000)")["bust"] / 2000 < 0.1
    widths = []
    for rolls in (20, 100, 400):
        run("lab-class-code", "rolls = 20", f"rolls = {rolls}")
        widths.append((max(run.names["counts"]) - min(run.names["counts"])) / rolls)
    assert widths[0] > widths[1] > widths[2]
    exact = run("lab-exact-code")
    assert [exact[n] / exact.total for n in range(21)] == pytest.approx(spread(20))
    assert run("cell-19") == pytest.approx(sum(spread(100)[3:15]))
    for row in ("20, 0, 0.2", "400, 0.055, 0.108", "1600, 0.067, 0.094"):
        assert 0.95 <= run("cell-19", "100, 0.03, 0.14", row) < 0.99


def test_the_exercises():
    models = catalogue.lesson("04").exercises
    assert models["share_of_busts"](["bust", "safe", "safe", "safe"]) == 0.25
    assert models["pooled"]([(6, 20), (18, 180)]) == 24 / 200
    mean = sum(chance * (5 + n) / 120 for n, chance in enumerate(spread(100)))
    assert models["share_in_the_end"](5, 20, 100, 104 / 1296) == pytest.approx(mean)
