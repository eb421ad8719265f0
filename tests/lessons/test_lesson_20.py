"""Lesson 20's keys and the claims in its prose, worked out apart from the lesson."""

from math import pi, sqrt
from random import Random

import numpy
import pytest

from summit_odds.course import catalogue
from tests.lessons.demonstrations import demonstrations
from tests.lessons.parts import check_keys, pictures_of, questions_of, unsaid
from tests.lessons.test_lesson_17 import hits

lesson_20, pictures = questions_of("20"), pictures_of("20")


def height(x, mean=120, sd=20):
    return numpy.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * sqrt(2 * pi))


def area(low, high, mean=120, sd=20):
    """By adding up thin strips."""
    low, high = max(low, mean - 8 * sd), min(high, mean + 8 * sd)
    width = (high - low) / 20_000
    return height(low + width * (numpy.arange(20_000) + 0.5), mean, sd).sum() * width


def phi(z):
    return area(-8, z, 0, 1)


def z_for(chance):
    low, high = -8, 8
    for _ in range(35):
        middle = (low + high) / 2
        low, high = (middle, high) if phi(middle) < chance else (low, middle)
    return low


def test_the_keys():
    def half_step(n, share, count):
        total = hits(share / 100, n)
        assert min(total.mean, n - total.mean) >= 10
        return area(count - 0.5, n, total.mean, total.sd)

    def better(maths, history):
        beaten = [area(0, *test) for test in (maths, history)]
        assert (beaten[0] > beaten[1]) != (maths[0] - maths[1] > history[0] - history[1])
        return "Maths" if beaten[0] > beaten[1] else "History"

    def slope(end, limit):
        strips = numpy.arange(100 * end) + 0.5
        return strips[: 100 * limit].sum() / strips.sum()

    check_keys(
        "20",
        warm_up=lambda depth: z_for(area(-99, depth)),
        height_or_area=lambda *_: "0",
        weak_spot=lambda length, start, end: sum(start <= m < end for m in range(length)) / length,
        deep_snow=lambda mean, sd, depth: area(depth, 999, mean, sd),
        away_between=lambda mean, sd, low, high: area(low, high, mean, sd),
        away_two_tests=better,
        away_batteries=lambda mean, sd, share: mean + sd * z_for(share / 100),
        half_step=half_step,
        find_the_spread=lambda mean, limit, share: (mean - limit) / z_for(share / 100),
        sloping_density=slope,
    )


def test_each_printed_table_is_right_and_leads_to_an_accepted_answer():
    def tasks(question):
        for case, task in zip(question.variants, question.tasks(), strict=True):
            yield case, task, {float(left): float(right) for left, right in task.table[1:]}

    def row(rows, z):
        assert rows == {each: round(phi(each), 4) for each in rows}
        return rows[round(z, 2)]

    typed = []
    for (mean, sd, depth), task, rows in tasks(lesson_20.deep_snow):
        typed.append((task, f"{1 - row(rows, (depth - mean) / sd):.4f}"))
    for (mean, sd, low, high), task, rows in tasks(lesson_20.away_between):
        typed.append(
            (task, f"{row(rows, (high - mean) / sd) - 1 + row(rows, (mean - low) / sd):.4f}")
        )
    for (n, share, count), task, rows in tasks(lesson_20.half_step):
        total = hits(share / 100, n)
        typed.append((task, f"{1 - row(rows, (count - 0.5 - total.mean) / total.sd):.4f}"))
    for (mean, sd, share), task, rows in tasks(lesson_20.away_batteries):
        assert rows == {each: round(z_for(each), 3) for each in rows}
        typed.append((task, f"{mean - sd * rows[(100 - share) / 100]:.2f}"))
    for (mean, limit, share), task, rows in tasks(lesson_20.find_the_spread):
        typed.append((task, f"{(limit - mean) / rows[(100 - share) / 100]:.2f}"))
    for task, answer in typed:
        assert task.check(answer).verdict == "correct", task.prompt
        assert answer in task.solution


def test_the_prediction_and_the_experiments():
    rough, fine, words = area(115, 125), area(119.95, 120.05), lesson_20.exactly_120
    assert f"about {rough:.0%} of winters" in words.prompt
    assert words.answer == f"About {fine:.1%}"
    assert f"once in {round(1 / fine, -2):.0f} winters" in words.explanation
    plans = catalogue.lesson("20").experiments
    edges = [-99, *range(65, 176, 10), 999]
    bars = [plans["rough"].chance(name) for name in plans["rough"].labels]
    assert bars == pytest.approx(list(map(area, edges, edges[1:])))
    assert plans["fine"].chance("120.0 cm") == pytest.approx(fine)
    assert plans["fine"].draw(Random(1), 30_000).count("120.0 cm") == pytest.approx(60, abs=20)


def test_the_figures_in_the_prose():
    heads, pays = hits(0.5, 100), [area(120 - w / 2, 120 + w / 2) * 40 / w for w in (40, 10, 2)]
    assert {width: 40 / width for width in (40, 10, 2)} == pictures.PAYS
    assert not unsaid(
        "20",
        f"our curve is about {height(1.2, 1.2, 0.2):.0f} high",
        f"The curve is {height(120):.2f} high",
        " | ".join(f"{phi(z):.4f}" for z in (-1, 1, 1.5, 2)),
        f"1 − Φ(1.5) = {area(150, 999):.4f}. That is about 1 winter in {1 / area(150, 999):.0f}",
        f"Φ(−1) = {area(-99, 100):.4f}",
        f"Φ(1.5) − Φ(−1) = {area(100, 150):.4f}",
        f"45 cm has z = {z_for(area(0, 45, 30, 5)):.0f}",
        " | ".join(f"{z_for(each):.3f}" for each in (0.9, 0.95, 0.975, 0.99)),
        f"≈ {120 + 20 * z_for(0.99):.0f} cm above the ground",
        f"√(np(1 − p)) = {heads.sd:g}",
        f"the area is {area(59.5, 99, 50, 5):.4f}. The exact chance is {heads.row[60:].sum():.4f}",
        f"get only {area(60, 99, 50, 5):.4f}",
        "average {:.2f}, {:.2f} and {:.2f} points".format(*pays),
        f"more than 150 is {area(-99, 150):.2f}",
    )


@pytest.mark.parametrize("width", pictures.WIDTHS)
def test_a_bars_area_is_its_chance_in_every_unit(width):
    card = pictures.Narrowing()
    card.press("width", width)
    for scale, across in (("chance", 1), ("cm", width), ("metre", width / 100)):
        card.press("scale", scale)
        bars = card.chart.figure.data[0]
        middle = bars.x.index(120)
        assert bars.y[middle] * across == pytest.approx(area(120 - width / 2, 120 + width / 2))
        assert sum(bars.y) * across == pytest.approx(1, abs=1e-4)
        assert max(bars.y) < card.chart.figure.layout.yaxis.range[1]


@pytest.mark.parametrize("start", pictures.STARTS)
def test_the_half_step(start):
    card = pictures.HalfStep()
    card.press("start", start)
    bars, _, shaded = card.chart.figure.data
    assert bars.y == pytest.approx(hits(0.5, 100).row[list(bars.x)])
    assert shaded.x[0] == start
    assert f"{area(start, 99, 50, 5):.4f}" in card.surface.html


def test_the_pole_pays_for_a_hit_and_the_band_stays_on_it():
    card = pictures.SnowPole(seed=1)
    card.press("width", 10)
    for _ in range(3):
        card.press("move", -10)
    for _ in range(40):
        card.press("measure")
    hits = sum(115 <= depth < 125 for depth, _ in card.winters)
    assert f" {4 * hits} points in 40 winters" in card.surface.html
    for _ in range(9):
        card.press("move", -10)
    assert "65 to 75 cm pays 4" in card.surface.html


def test_the_python(capsys):
    run = demonstrations("20")
    run("lab-density-code", "width = 10", "width = 0.1")
    assert capsys.readouterr().out.count(f"{height(120):.5f}") == 2
    assert run("lab-back-code") == round(120 + 20 * z_for(0.99), 1)
    exercises = catalogue.lesson("20").exercises
    assert phi(exercises["z_score"](95, 120, 20)) == pytest.approx(area(-99, 95))
    assert exercises["chance_between"](100, 150, 120, 20) == pytest.approx(area(100, 150))
    assert exercises["curve_at_least"](25, 100, 0.2) == pytest.approx(area(24.5, 99, 20, 4))


def test_a_solution_by_table_also_gives_the_calculators_answer_if_that_differs():
    solutions = [task.solution for task in questions_of("20").deep_snow.tasks()]
    assert solutions[0].endswith("= 0.1151.")
    assert solutions[1].endswith("= 0.2033. A calculator, which does not round z, gives 0.2023.")
