"""Lesson 21's keys and the claims in its prose, worked out apart from the lesson."""

from math import comb
from statistics import mean, pvariance

import pytest

from summit_odds.course import catalogue
from summit_odds.models import solve
from tests.lessons.demonstrations import demonstrations
from tests.lessons.parts import check_keys, pictures_of, questions_of, unsaid
from tests.lessons.test_lesson_17 import hits

lesson_21, pictures = questions_of("21"), pictures_of("21")
HORSES = [109, 65, 22, 3, 1]


def events(k, expected, slices=10**8):
    """The binomial chance, with so many slices that it is the limit to seven figures."""
    chance = expected / slices
    return comb(slices, k) * chance**k * (1 - chance) ** (slices - k)


def quiet(expected):
    return events(0, expected)


def at_least(k, expected):
    return sum(events(each, expected) for each in range(k, 30))


def listed(record):
    return [k for k, times in enumerate(record) for _ in range(times)]


def test_the_keys():
    def median(wait):
        low, high = 0, wait
        while high - low > 1e-7:
            middle = (low + high) / 2
            low, high = (middle, high) if quiet(middle / wait) > 0.5 else (low, middle)
        return low

    def cluster(expected, seen, towns):
        assert 2 < towns * at_least(seen, expected) < 6
        return "Very little: luck alone should give a few towns like that."

    check_keys(
        "21",
        warm_up=lambda rate, minutes: hits(rate / 60, minutes).mean,
        quiet_spell=lambda rate, hours: quiet(rate / 24) ** hours,
        exactly=lambda rate, weeks, k: events(k, rate * weeks),
        still_waiting=lambda wait, past, more: quiet((past + more) / wait) / quiet(past / wait),
        from_the_log=lambda record, days: mean(listed(record)) * days,
        away_calls=lambda rate, minutes, least: at_least(least, rate / 60 * minutes),
        away_which_model=lambda who, random, *_: random,
        away_cluster=cluster,
        half_of_the_waits=median,
        two_gullies=lambda first, second, hours: 1 - quiet(hours / first) * quiet(hours / second),
    )


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("exactly", "e^(-4)*4^3/3!"),
        ("away_calls", "1 - 5*e^(-2)"),
        ("away_calls", "1 - 0.1353 - 0.2707 - 0.2707"),
        ("half_of_the_waits", "10 ln 2"),
        ("two_gullies", "1 - e^(-1/2)*e^(-1/4)"),
    ],
)
def test_the_working_is_accepted(key, typed):
    assert getattr(lesson_21, key).task().check(typed).verdict == "correct"


def test_the_predictions_and_the_experiment():
    days, overdue = lesson_21.quiet_days, lesson_21.overdue
    assert days.answer == round(100 * quiet(1)) == round(100 * events(1, 1)) == 37
    assert f"The other {100 * at_least(2, 1):.0f} have two or more" in days.explanation
    assert overdue.answer == f"Still {1 - quiet(3) / quiet(2):.0%}"
    assert (
        f"{quiet(2):.2%} of the area is left, and {quiet(2) - quiet(3):.2%}" in overdue.explanation
    )
    plan, row = catalogue.lesson("21").experiments["days"], hits(1 / 288, 288).row
    assert list(map(plan.chance, "012345")) == pytest.approx([*row[:5], row[5:].sum()])
    assert solve(plan.what_if).outcomes.cdf(1) == plan.chance("0") + plan.chance("1")
    assert round(100 * plan.chance("0")) == days.answer


def test_the_figures_in_the_prose():
    deaths = listed(HORSES)
    assert round(pvariance(deaths), 2) == mean(deaths) == 0.61
    assert not unsaid(
        "21",
        f"(3/4)⁴ ≈ {hits(0.25, 4).row[0]:.3f}",
        f"e ≈ {1 / quiet(1):.3f}",
        f"e⁻³ × 3² ÷ 2 ≈ {events(2, 3):.3f}",
        f"1 − e⁻¹ ≈ {at_least(1, 1):.0%}",
        f"Here are {len(deaths)} reports",
        *(f"| {k} | {n} | {n / 200:.3f} | {events(k, 0.61):.3f} |" for k, n in enumerate(HORSES)),
        " + ".join(f"{k} × {n / 200:.3f}" for k, n in enumerate(HORSES)) + f" = {mean(deaths)}",
        f"about {sum(deaths) // 2} deaths",
        f"wins {1 - quiet(2 / 3):.0%} of the time, and 16 to 32 wins "
        f"{quiet(2 / 3) - quiet(4 / 3):.0%}",
        f"Only {events(1, 1):.0%} of days",
        f"Three or more come on {at_least(3, 1):.0%} of days",
    )


@pytest.mark.parametrize(("slices", "rate"), [(4, 1), (4, 3), (24, 2), (288, 3)])
def test_the_slices(slices, rate):
    card = pictures.Slices()
    card.press("slices", slices)
    card.press("rate", rate)
    bars, limit = card.chart.figure.data
    assert bars.y == pytest.approx([events(k, rate, slices) for k in bars.x])
    assert limit.y == pytest.approx([events(k, rate) for k in limit.x])
    assert max(bars.y) < card.chart.figure.layout.yaxis.range[1]


@pytest.mark.parametrize("days", pictures.WAITED)
def test_the_wait(days):
    card = pictures.Waited()
    card.press("days", days)
    soon = card.chart.figure.data[-2]
    assert (soon.x[0], soon.x[-1]) == (days, days + 1)
    assert soon.y == pytest.approx([quiet(time) for time in soon.x])
    assert f"{quiet(days) - quiet(days + 1):.2%}" in card.surface.html
    assert f"{1 - quiet(days + 1) / quiet(days):.1%}" in card.surface.spoken


def test_the_game_has_a_day_between_avalanches_on_average():
    card = pictures.NextAvalanche(seed=1)
    for _ in range(500):
        card.act("guess", 16)
    card.draw()
    waits = [hours for _, hours in card.waits]
    assert mean(waits) == pytest.approx(24, abs=3)
    assert f"Right: {sum(16 <= each < 32 for each in waits)} of 500" in card.surface.html


def test_the_python(capsys):
    run = demonstrations("21")
    run("lab-limit-code", "rate = 1", "rate = 3")
    assert capsys.readouterr().out.endswith(f"The limit: {round(events(2, 3), 4)}\n")
    counts = run("lab-waits-code")
    assert counts[0] / counts.total == pytest.approx(quiet(1), abs=0.02)
    exercises = catalogue.lesson("21").exercises
    assert exercises["poisson_chance"](4, 2.5) == pytest.approx(events(4, 2.5))
    assert exercises["chance_within"](2, 0.25) == pytest.approx(at_least(1, 0.5))
    assert exercises["expected_quiet"](HORSES) == pytest.approx(200 * quiet(0.61))
    assert f"expects {200 * quiet(0.61):.1f} reports" in exercises["expected_quiet"].solution
