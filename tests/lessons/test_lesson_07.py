"""Lesson 07's keys and the claims in its prose, worked out apart from the lesson."""

from fractions import Fraction as F
from itertools import product
from math import comb, sqrt
from statistics import fmean

import pytest

from summit_odds import cant_stop
from summit_odds.course import catalogue
from summit_odds.probability import Estimate
from summit_widgets.cant_stop.workshop import Workshop
from tests.benchmarks.bench_coach_winning import lesson_forecasts
from tests.lessons.parts import SPELT, game_keys, pictures_of, questions_of, unsaid

IBEX, MARMOT = pictures_of("07").IBEX, pictures_of("07").MARMOT
IBEX_WINS = pictures_of("07").IBEX_WINS
lesson_07 = questions_of("07")


def chance_of(wins, games, share=0.5):
    return sum(comb(games, k) * share**k * (1 - share) ** (games - k) for k in wins)


def to_nearest_5(share):
    return f"{round(share * 20) / 20:.0%}"


def roughly(share):
    names = {1 / 5: "a fifth", 1 / 4: "a quarter", 1 / 3: "a third", 1 / 2: "half"}
    return names[min(names, key=lambda named: abs(named - share))]


def test_the_keys():
    assert list(game_keys("07").values()) == [
        [100, 14, 220],
        [F(5, 16), F(6, 32), F(4, 8), F(7, 64), F(8, 128)],
        [5, 20, 2, 4],
        ["Chamois"] * 3,
        [
            "Ibex starts if two dice add up to an even number",
            "Marmot starts if two dice add up to an odd number",
        ],
        ["Ben's"] * 3,
        [2500, 10_000, 400],
        pytest.approx([0.3973, 0.2237, 0.5321], abs=1e-4),
    ]


@pytest.mark.parametrize("typed", ["5", "5%", "±5", "+/- 5 %", "5 percentage points", "5 per cent"])
def test_a_margin_can_be_written_in_the_usual_ways(typed):
    assert lesson_07.margin.task(0).check(typed).verdict == "correct"
    assert lesson_07.margin.task(1).check(typed).misconception == "Stops at the square root"


def test_only_chamois_is_clear_of_a_half_by_the_real_interval_too():
    for wins in lesson_07.evidence.variants:
        lows = [Estimate.of_chance(w, n).low for w, n in zip(wins, (10, 100, 1000), strict=True)]
        assert [low > 0.5 for low in lows] == [False, False, True]


def test_ibex_and_marmot():
    turns = [round(fmean(cant_stop.solitaire(bot, 1500, seed=7))) for bot in (IBEX, MARMOT)]
    assert turns == [9, 11]
    duel = cant_stop.tournament({"Ibex": IBEX, "Marmot": MARMOT}, 3000, seed=7).run()
    share = duel.standings()["Ibex"]
    assert share.value == pytest.approx(IBEX_WINS, abs=0.025)
    assert lesson_07.marmot.answer == "About 40"
    assert Estimate.of_chance(duel.seat_wins(0), 3000).low > 0.5
    assert chance_of(range(501, 1001), 1000, IBEX_WINS) > 0.9999
    assert not unsaid(
        "07",
        f"whoever starts wins about {to_nearest_5(duel.seat_wins(0) / 3000)} of games",
        f"weaker bot and wins about {to_nearest_5(1 - share.value)} of games",
        f"level or ahead? Expect about {roughly(chance_of(range(5, 11), 10, 1 - IBEX_WINS))}",
        "Over 1,000 games Ibex is ahead almost every time",
    )


def test_twins():
    wins = lesson_07.contests(10).map(lambda results: results.count("W"))
    level, lopsided = chance_of([5], 10), 2 * chance_of(range(7, 11), 10)
    assert wins.chance(lambda count: count == 5) == level
    assert wins.chance(lambda count: abs(count - 5) >= 2) == lopsided
    lists = list(product("WL", repeat=5))
    boasts = sum(results.count("W") >= 4 for results in lists)
    assert not unsaid(
        "07",
        "A contest is 10 games. Should it end 5–5?",
        f"about {roughly(level)} of contests end 5–5",
        f"In about {roughly(lopsided)}, one twin wins 7 games or more",
        f"5 games have {' × '.join('2' * 5)} = {len(lists)} of them",
        f"the {boasts} lists in {len(lists)} with four wins or more",
    )


@pytest.mark.parametrize("games", [100, 400, 1000])
def test_the_rule_of_thumb_and_the_95_in_100(games):
    interval = Estimate.of_chance(round(0.56 * games), games)
    assert (interval.high - interval.low) / 2 == pytest.approx(1 / sqrt(games), rel=0.05)
    bars = {wins: Estimate.of_chance(wins, games) for wins in range(games + 1)}
    caught = [wins for wins, bar in bars.items() if bar.low <= 0.6 <= bar.high]
    assert chance_of(caught, games, 0.6) == pytest.approx(0.95, abs=0.015)
    flukes = [wins for wins, bar in bars.items() if bar.low > 0.5]
    assert chance_of(flukes, games) == pytest.approx(1 / 40, abs=0.005)
    confidence = to_nearest_5(chance_of(caught, games, 0.6))
    assert not unsaid(
        "07",
        f"a **{confidence} confidence interval",
        f"about {confidence.removesuffix('%')} times in 100",
        f"margin of error ≈ {round((interval.high - interval.low) / 2 * sqrt(games), 1) * 100:g} ÷",
    )


def test_the_worked_margin():
    def margin(games):
        return 100 / sqrt(games)

    [times] = (n for n in range(1, 9) if margin(100 * n) == margin(100) / 2)
    assert not unsaid(
        "07",
        f"After 100 games that is 100 ÷ {sqrt(100):g} = {margin(100):g} points",
        f'56 wins in 100 means "somewhere from about {56 - margin(100):g}% to '
        f'{56 + margin(100):g}%". That includes 50%',
        f"To halve the margin, you need {SPELT[times]} times as many games",
    )


def test_peeking_raises_more_false_alarms_than_the_interval_promises():
    unalarmed = {0: 1.0}
    for games in range(10, 101, 10):
        unalarmed = {
            wins: sum(p * chance_of([wins - w], 10) for w, p in unalarmed.items() if w <= wins)
            for wins in range(games + 1)
            if (bar := Estimate.of_chance(wins, games)).low <= 0.5 <= bar.high
        }
    assert 1 - sum(unalarmed.values()) > 1 / 20
    assert not unsaid("07", "more false alarms than 1 in 20")


def test_the_sliders_start_out_losing_and_can_be_made_to_win():
    workshop = Workshop()

    def share():
        bots = {"Mine": workshop.bot(), "Marmot": MARMOT}
        return cant_stop.tournament(bots, 300, seed=7).run().standings()["Mine"]

    assert share().high < 0.5
    assert not unsaid("07", f"it stops after {SPELT[workshop.rolls.value]} rolls")
    workshop.rolls.value, workshop.bust_chance.value, workshop.guide_cost.value = 0, 0.16, 6
    workshop.taste.label, workshop.bank_summits.value = "evens", True
    assert share().low > 0.5


def test_only_bens_forecasts_are_within_the_margin():
    for variant, (said, _) in enumerate(lesson_07.forecasts.variants):
        _, *rows = lesson_07.forecasts.task(variant).table
        bars = [Estimate.of_chance(int(won), int(games)) for _, games, won in rows]
        sides = [(bar.low > said / 100) - (bar.high < said / 100) for bar in bars]
        assert sides == [1, 0, -1]


def test_the_recorded_forecasts_are_the_shipped_coachs():
    fresh = list(lesson_forecasts(games=3))
    assert fresh == pictures_of("07").FORECASTS[: len(fresh)] != []


def test_the_coachs_70_can_be_trusted_and_the_show_offs_cannot():
    recorded, view = pictures_of("07").FORECASTS, pictures_of("07").Forecasts()
    view.check(len(recorded))
    results = [won for said, won in recorded if 65 <= said < 75]
    assert f"about 70%, the climber won {sum(results)} of {len(results)} " in view.chart.summary()

    def missed():
        dots = view.chart.figure.data[1]
        bars = zip(dots.x, dots.y, dots.error_y.arrayminus, dots.error_y.array, strict=True)
        return {round(x, 1) for x, y, down, up in bars if not y - down <= x <= y + up}

    assert 0.7 not in missed()
    assert len(missed()) <= 1
    view.show_off.value = True
    assert missed() >= {0.1, 0.2, 0.7, 0.8, 0.9}


def test_the_python():
    games_for, is_better, starter_share = catalogue.lesson("07").exercises.values()
    assert [games_for(margin) for margin in (10, 5, 2)] == [100, 400, 2500]
    for (wins, games), answer in is_better.cases:
        assert answer == (Estimate.of_chance(wins, games).low > 0.5)
    duel = cant_stop.tournament({"Ibex": IBEX, "Marmot": MARMOT}, 10, seed=7).run()
    assert starter_share(duel.records()) == duel.seat_wins(0) / 10
    assert 0.95 < chance_of(range(50, 71), 100, IBEX_WINS) < 0.97
    assert not unsaid(
        "07",
        f"Change `0.5` to `{IBEX_WINS}`, and you are Ibex",
        "expect a few more than 950",
        f'only half of "about {roughly(2 * chance_of(range(7, 11), 10))}"',
    )
