"""The families and quantiles, against SciPy and against counting."""

import re
from fractions import Fraction
from random import Random
from statistics import fmean, pvariance

import numpy as np
import pytest
from scipy import stats

from summit_odds.errors import UserError
from summit_odds.probability import Distribution, binomial, dice, die, geometric, normal, poisson

CHANCES = [1e-300, 1e-40, 1e-9, 0.001, 0.025, 0.31, 0.51, 0.9, 0.975, 0.999, 1 - 1e-9]
COUNTS = [
    *((geometric(p), stats.geom(float(p))) for p in (Fraction(1, 6), 0.08, 0.987, 1e-3, 1e-7)),
    *((poisson(mean), stats.poisson(mean)) for mean in (1e-6, 0.3, 1, 2.5, 30, 1000, 100_000)),
    *((binomial(n, p), stats.binom(n, p)) for n, p in ((7, 0.3), (100, 0.08), (600, 0.5))),
]
CURVES = [(normal(*each), stats.norm(*each)) for each in ((0, 1), (100, 15), (-3.5, 0.002))]


def close(value):
    return pytest.approx(value, rel=2e-9, abs=1e-300)


@pytest.mark.parametrize(("ours", "theirs"), COUNTS + CURVES)
def test_moments_and_both_tails_agree_with_scipy_far_out(ours, theirs):
    assert [float(ours.mean()), float(ours.variance()), ours.sd()] == close(
        [theirs.mean(), theirs.var(), theirs.std()]
    )
    is_curve = hasattr(ours, "density")
    for z in (-37, -20, -8, -3, -1, -0.1, 0, 0.4, 1, 3, 8, 20, 37, 300):
        x = float(f"{theirs.mean() + z * theirs.std():.9g}")
        assert float(ours.cdf(x)) == close(theirs.cdf(x))
        if is_curve:
            assert (ours.at_least(x), ours.density(x)) == close((theirs.sf(x), theirs.pdf(x)))
        else:
            assert float(ours.at_least(x)) == close(theirs.sf(np.ceil(x) - 1))
            assert float(ours.chance_of(round(x))) == close(np.exp(theirs.logpmf(round(x))))


@pytest.mark.parametrize(("ours", "theirs"), COUNTS + CURVES)
def test_quantiles_agree_with_scipy(ours, theirs):
    assert [ours.quantile(p) for p in CHANCES] == close([theirs.ppf(p) for p in CHANCES])


def test_a_quantile_reaches_further_up_than_a_float_can_say():
    rest = Fraction(1, 10**40)
    assert normal().quantile(1 - rest) == close(stats.norm.isf(1e-40))
    for ours, theirs in ((poisson(3), stats.poisson(3)), (geometric(0.2), stats.geom(0.2))):
        count = ours.quantile(1 - rest)
        assert theirs.sf(count) <= 1e-40 < theirs.sf(count - 1)
    assert normal().quantile(1 - 1e-14) == pytest.approx(7.65, abs=0.01)


@pytest.mark.parametrize("counts", [geometric(Fraction(1, 6)), poisson(7.5), binomial(30, 0.4)])
def test_a_quantile_undoes_the_cdf(counts):
    assert [counts.quantile(counts.cdf(k)) for k in range(1, 30)] == [*range(1, 30)]


def test_a_listed_quantile_is_the_first_outcome_to_reach_the_chance():
    rng = Random(1)
    for _ in range(50):
        listed = Distribution(Fraction(rng.randint(-9, 9), 2) for _ in range(rng.randint(1, 12)))
        for p in (Fraction(n, 12) for n in range(13)):
            assert listed.quantile(p) == min(x for x in listed if listed.cdf(x) >= p)
    assert (die(6).quantile(1 / 6), die(6).quantile(0.5), die(6).quantile(1.0)) == (1, 3, 6)


def test_one_outcomes_chance_reads_a_float_as_typed():
    tenths = Distribution([Fraction(1, 10), 2, 2])
    assert [tenths.chance_of(x) for x in (0.1, 2.0, 3)] == [Fraction(1, 3), Fraction(2, 3), 0]
    assert dice(2).chance_of((1, 2)) == Fraction(1, 36)


def test_a_geometric_is_exact_and_counts_the_success():
    wait = geometric(Fraction(1, 6))
    assert wait.chance_of(3) == dice(3).chance(lambda roll: 6 not in roll[:2] and roll[2] == 6)
    assert wait.cdf(4) == dice(4).chance(lambda roll: 6 in roll)
    assert (wait.mean(), wait.variance(), wait.at_least(1), wait.chance_of(0)) == (6, 30, 1, 0)
    assert wait.chance_of(2.5) == 0
    assert (geometric(1).quantile(1), geometric(1).sample(Random(1), 2)) == (1, [1, 1])
    assert (wait.cdf(10**400), poisson(2).cdf(10**400), normal().cdf(-(10**400))) == (1, 1, 0)


@pytest.mark.parametrize("luck", [Random, np.random.default_rng])
@pytest.mark.parametrize("family", [geometric(0.2), poisson(0.7), poisson(400), normal(5, 2)])
def test_samples_follow_the_distribution(family, luck):
    draws = family.sample(luck(3), 4000)
    assert draws == family.sample(luck(3), 4000)
    assert fmean(draws) == pytest.approx(float(family.mean()), abs=4 * family.sd() / 4000**0.5)
    assert pvariance(draws) == pytest.approx(float(family.variance()), rel=0.2)
    for x in map(family.quantile, (0.1, 0.5, 0.9)):
        assert fmean(draw <= x for draw in draws) == pytest.approx(float(family.cdf(x)), abs=0.03)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: geometric(0), "from 1e-12 to 1, not 0"),
        (lambda: geometric(1.5), "not 1.5"),
        (lambda: poisson(-1), "to 100,000, not -1"),
        (lambda: poisson("3"), "must be a number"),
        (lambda: normal(0, 0), "standard deviation must be"),
        (lambda: normal(float("nan")), "must be a number"),
        (lambda: normal().quantile(1), "no ends"),
        (lambda: normal().quantile(97.5), "from 0 to 1"),
        (lambda: poisson(2).quantile(1), "no largest outcome"),
        (lambda: poisson(2).sample(7), "source of luck"),
        (lambda: die(6).chance_of(lambda x: x > 3), "For a test, use .chance"),
        (lambda: dice(2).quantile(0.5), "A quantile needs numbers"),
    ],
)
def test_bad_arguments_are_named(call, said):
    with pytest.raises(UserError, match=said):
        call()


def test_each_has_a_chart_that_states_a_finding():
    assert "The chance of 4 or less is 51.8%" in geometric(Fraction(1, 6))._repr_html_()
    assert "<title>2: 5/36 ≈ 13.9%</title>" in geometric(Fraction(1, 6))._repr_html_()
    assert "<title>0: ≈ 8.2%</title>" in poisson(2.5)._repr_html_()
    assert "from 85 to 115 is 68.3%" in normal(100, 15)._repr_html_()
    for extreme in (geometric(1), geometric(1e-12), poisson(1e-12), poisson(100_000)):
        assert 1 <= len(re.findall("<path", extreme._repr_html_())) <= 200


@pytest.mark.parametrize("family", [geometric(0.5), poisson(2.5), normal(100, 15)])
def test_a_limit_may_be_endless(family):
    ends = -float("inf"), float("inf")
    assert [*map(family.cdf, ends), *map(family.at_least, ends)] == [0, 1, 1, 0]
