"""The explorer's figures against SciPy and against adding up, and its controls under any use."""

import re
from fractions import Fraction as F
from random import Random

import numpy as np
import pytest
from scipy import stats

from summit_odds.errors import UserError
from summit_widgets.base.page import page
from summit_widgets.distributions import DistributionExplorer
from summit_widgets.distributions.families import FAMILIES, Member
from summit_widgets.distributions.shading import SIDES, Shading

COUNTS = [
    (Member.of("binomial", n=F(30), p=F(2, 5)), stats.binom(30, 0.4)),
    (Member.of("binomial", n=F(3), p=F(1, 2)), stats.binom(3, 0.5)),
    (Member.of("geometric", p=F(1, 4)), stats.geom(0.25)),
    (Member.of("poisson", mean=F(9, 2)), stats.poisson(4.5)),
]
CURVES = [
    (Member.of("normal", mean=F(10), sd=F(3)), stats.norm(10, 3)),
    (Member.of("uniform", low=F(2), high=F(14)), stats.uniform(2, 12)),
    (Member.of("exponential", mean=F(4)), stats.expon(scale=4)),
]
K = np.arange(-5, 400)


def shaded(side, low, high):
    return {
        "at_most": low >= K,
        "at_least": high <= K,
        "between": (low <= K) & (high >= K),
        "outside": (low >= K) | (high <= K),
        "exactly": low == K,
    }[side]


def area(curve, side, low, high):
    below, above = curve.cdf(float(low)), curve.sf(float(high))
    inside = curve.sf(float(low)) - above
    return {"at_most": below, "at_least": above, "outside": below + above}.get(side, inside)


def shadings(member):
    for side, way in SIDES.items():
        for low, high in ((-2, 0), (0, 1), (1, 1), (3, 11), (12, 13), (30, 45)):
            limits = (F(low), F(high)) if way.limits == 2 else (F(high),)
            yield Shading(member, side, limits), side, int(limits[0]), high


def boxes(explorer):
    return dict(
        re.findall(r'"type [^"]*" aria-label="([^"]*)" value="([^"]*)"', explorer.dials.html)
    )


@pytest.mark.parametrize(("member", "theirs"), COUNTS)
def test_a_count_adds_its_bars_and_a_curve_over_it_reaches_half_further(member, theirs):
    over, bell = member.like("normal"), stats.norm(theirs.mean(), theirs.std())
    bars, strips = theirs.pmf(K), bell.cdf(K + 0.5) - bell.cdf(K - 0.5)
    strips[0] = bell.cdf(K[0] + 0.5)
    for shading, *event in shadings(member):
        assert float(shading.chance()) == pytest.approx(bars[shaded(*event)].sum(), rel=1e-9, abs=0)
        assert float(shading.chance(over)) == pytest.approx(strips[shaded(*event)].sum(), abs=1e-5)


@pytest.mark.parametrize(("member", "theirs"), CURVES)
def test_a_curve_gives_its_area_and_a_count_over_it_adds_its_bars(member, theirs):
    law, over = member.law, member.like("poisson")
    assert (law.mean(), law.variance()) == pytest.approx(theirs.stats())
    bars = stats.poisson(theirs.mean()).pmf(K)
    for shading, *event in shadings(member):
        assert float(shading.chance()) == pytest.approx(area(theirs, *event), rel=1e-9, abs=0)
        assert float(shading.chance(over)) == pytest.approx(bars[shaded(*event)].sum())
        assert member.height(event[1]) == pytest.approx(theirs.pdf(event[1]))


@pytest.mark.parametrize("target", [F(1, 1000), F(1, 20), F(1, 8), F(1, 2), F(19, 20)])
def test_working_back_finds_the_largest_tail_that_is_no_likelier(target):
    for member, theirs in COUNTS:
        first = theirs.support()[0] - 1

        def low(most, theirs=theirs, first=first):
            return max(first, K[theirs.cdf(K) <= float(most) + 1e-12].max())

        def high(most, theirs=theirs):
            return K[theirs.sf(K - 1) <= float(most) + 1e-12].min()

        rest = (1 - target) / 2
        for side, limits in {
            "at_most": (low(target),),
            "at_least": (high(target),),
            "outside": (low(target / 2), high(target / 2)),
            "between": (low(rest) + 1, high(rest) - 1),
        }.items():
            assert Shading.worked_back(member, side, target).limits == limits, (member, side)
    for member, theirs in CURVES:
        for side in ("at_most", "at_least", "outside", "between"):
            limits = Shading.worked_back(member, side, target).limits
            assert area(theirs, side, limits[0], limits[-1]) == pytest.approx(target, abs=1e-4)


def test_it_reads_as_a_book_of_tables_does():
    explorer = DistributionExplorer("normal", shade="at_most", x=1.96)
    assert boxes(explorer)["Chance"] == "0.9750"
    explorer.press("type chance 0", "95%")
    assert boxes(explorer)["Limit"] == "1.6449"
    explorer.press("type main mean", "100")
    explorer.press("type main sd", "sqrt(225)")
    assert "x ≈ 100 + 1.6449 × 15 ≈ 124.673" in explorer.dials.html
    explorer.press("type limit 0", "-50")
    assert "z = (−50 − 100) ÷ 15 = −10" in explorer.dials.html
    assert boxes(explorer)["Chance"] == "7.62e-24"
    explorer.press("type limit 0", "9999")
    assert explorer.dials.spoken == "The chance of 9999 or less is over 99.99999999%."


def test_a_critical_region_follows_the_sliders_and_names_its_neighbour():
    explorer = DistributionExplorer("binomial", n=100, p=0.08, chance=0.05)
    assert (boxes(explorer)["Limit"], boxes(explorer)["Chance"]) == ("14", "0.0282")
    assert "X ≥ 13 has 0.0559" in explorer.dials.spoken
    explorer.press("slide main n", "2")
    assert explorer.shading.limits == (2,)
    explorer.press("slide main n", "1")
    assert "No tail has a chance of 0.05 or less. The smallest, X ≥ 1" in explorer.dials.spoken


def test_the_shaded_bars_are_the_ones_that_are_counted():
    explorer = DistributionExplorer("binomial", n=4, p=1 / 6, shade="outside", x=(0, 3))
    bars = re.findall(r'<rect class="dx-shaded".*?<title>(.*?) ≈', explorer.dials.html)
    assert bars == ["0: 625/1296", "3: 5/324", "4: 1/1296"]


def test_the_one_on_top_follows_until_it_is_given_its_own_parameters():
    explorer = DistributionExplorer("binomial", n=20, p=0.15, over="poisson")
    explorer.press("slide main n", "40")
    assert str(explorer.over) == "Poisson(6)"
    explorer.press("type over mean", "2")
    explorer.press("slide main n", "10")
    assert str(explorer.over) == "Poisson(2)"
    explorer.press("match")
    assert str(explorer.over) == "Poisson(1.5)"
    explorer.press("over", "binomial")
    assert str(explorer.over) == "Binomial(10, 0.15)"


def test_only_limits_that_nobody_chose_are_brought_back_into_sight():
    for x, after in ((None, 101), (130, 130)):
        explorer = DistributionExplorer("normal", x=x)
        explorer.press("type main mean", "100")
        assert explorer.shading.limits == (after,)


@pytest.mark.parametrize(
    ("field", "text", "said"),
    [
        ("main n", "2.5", "whole number from 1 to 1000"),
        ("main p", "30", "from 0 to 1"),
        ("main p", "<b>", "read that as a number"),
        ("limit 0", "6.5", "whole number"),
        ("chance 0", "5", "such as 0.05 or 5%"),
    ],
)
def test_a_bad_entry_is_named_and_changes_nothing(field, text, said):
    explorer = DistributionExplorer("binomial")
    before = explorer.setting
    explorer.press(f"type {field}", text)
    assert said in explorer.dials.spoken
    assert explorer.setting == before


@pytest.mark.parametrize(
    ("preset", "said"),
    [
        ({"family": "gamma"}, "The families are"),
        ({"n": 3}, "has mean and sd, and no 'n'"),
        ({"shade": "left"}, "ways to shade"),
        ({"shade": "between", "x": 1}, "two numbers"),
        ({"family": "uniform", "low": 11}, "below the highest"),
    ],
)
def test_a_bad_preset_is_named(preset, said):
    with pytest.raises(UserError, match=said):
        DistributionExplorer(**preset)


def test_any_use_draws_a_true_picture_and_comes_back_as_it_was_left():
    rng, explorer = Random(1), DistributionExplorer(key="any")
    texts = ["0", "1", "-3", "1/6", "0.0001", "0.9999", "40", "10000", "1e6", "1e-900", "9^99", "π"]
    for _ in range(60):
        fields = re.findall(r'data-field="(type [^"]*)"', explorer.dials.html)
        ends = re.findall(r'"(slide [^"]*)"[^>]* min="(.*?)" max="(.*?)"', explorer.dials.html)
        slider, *stops = rng.choice(ends)
        presses = [(rng.choice(fields), rng.choice(texts)), (slider, rng.choice(stops))] * 3
        presses += [(name, rng.choice([*FAMILIES])) for name in ("family", "over")]
        presses += [("shade", rng.choice([*SIDES])), ("table", "")]
        explorer.press(*rng.choice(presses))
        heights = re.findall(r'<rect [^>]* height="(.*?)%"', explorer.dials.html)
        assert all(0 <= float(each) <= 100 for each in heights)
        paths = "".join(re.findall(r'<path class="dx-[^>]* d="(.*?)"', explorer.dials.html))
        assert all(-1 <= float(each) <= 1001 for each in re.findall(r"-?\d+\.\d", paths))
    stored = dict(page()._stored)
    page.cache_clear()
    again = DistributionExplorer(key="any")
    page().learn(stored)
    assert again.dials.html == explorer.dials.html
    again.press("again")
    assert again.setting == DistributionExplorer().setting


def test_the_first_form_of_a_setting_opens_and_nonsense_is_set_aside(set_aside):
    kept = (
        '{"version":1,"values":{"setting":[["binomial",["100","2/25"],["20","3/10"]],'
        '["at_least",["14"],"1/20"],"poisson",["poisson",["9"],["8"]]],"table":false}}'
    )
    explorer = DistributionExplorer(key="any")
    page().learn({"card:any": kept})
    assert (boxes(explorer)["Chance"], str(explorer.over)) == ("0.0282", "Poisson(9)")
    page().learn({"card:any": kept.replace("2/25", "25")})
    assert list(set_aside) == ["card:any"]
    assert explorer.setting == DistributionExplorer().setting


def test_two_tails_say_which_one_no_count_is_rare_enough_for():
    def remark(p):
        return DistributionExplorer("binomial", p=p, shade="outside", chance=0.05).shading.remark()

    assert remark(0.08).endswith("0.0183. No count is low enough, so the lower tail is empty.")
    assert remark(0.92).endswith("0. No count is high enough, so the upper tail is empty.")
    assert remark(0.5).endswith("They have 0.0207 and 0.0207.")
