"""The class climb's rules and maths, against slow twins that share none of their code."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_odds.cant_stop.class_climb import STANDARD_ROUTES, Climb, Round
from summit_odds.cant_stop.climb_maths import Maths
from summit_odds.cant_stop.ranking import places
from summit_odds.cant_stop.stakes import break_even, worth_of_rolling, worth_of_stake
from summit_odds.errors import UserError
from summit_odds.probability import percent

ROLLS = list(product(range(1, 7), repeat=4))
MIDDLE, TWO, ONE, BUST = (
    (6, 7, 8),
    ["roll", (3, 4, 3, 4)],
    ["roll", (1, 1, 1, 5)],
    ["roll", [1] * 4],
)
quickly = settings(max_examples=60, derandomize=True, deadline=None)


def gain(roll, routes):
    return max((a + b in routes) + (c + d in routes) for a, b, c, d in permutations(roll))


@cache
def chances(routes):
    return {n: Fraction(k, 1296) for n, k in Counter(gain(r, routes) for r in ROLLS).items()}


@cache
def rolling(routes, stake):
    """Backward induction from a stake of 40, which knows nothing of break-even points."""
    return sum(p * best(routes, stake + n) for n, p in chances(routes).items() if n)


def best(routes, stake):
    return stake if stake >= 40 else max(stake, rolling(routes, stake))


def played(*events, routes=MIDDLE, players=(0, 1), standing=0):
    climb = Climb.on([routes] * 2).after(["begin", routes, standing, players])
    for event in events:
        climb = climb.after(event)
    return climb


@pytest.mark.parametrize("routes", STANDARD_ROUTES)
def test_every_roll_climbs_its_best_pairing(routes):
    assert Round(routes, rolls=tuple(ROLLS)).gains == [gain(roll, routes) for roll in ROLLS]


@pytest.mark.parametrize("routes", [*STANDARD_ROUTES, *list(combinations(range(2, 13), 3))[::12]])
def test_a_stake_is_worth_what_backward_induction_says(routes):
    for stake in range(25):
        assert worth_of_stake(routes, stake) == best(routes, stake)
        assert worth_of_rolling(routes, stake) == rolling(routes, stake)


@st.composite
def climbs(draw):
    """A whole climb, with each learner's score kept by hand beside it."""
    plan = draw(st.lists(st.sampled_from(STANDARD_ROUTES), min_size=1, max_size=3))
    climb, banked, given_up, busts, expected = Climb.on(plan), Counter(), Counter(), 0, 0
    for number, routes in enumerate(plan):
        climbing, stake = draw(st.sets(st.integers(0, 3), min_size=1)), 0
        climb = (climb.after(["next"]) if number else climb).after(["begin", routes, 0, climbing])
        banked.update(dict.fromkeys(climbing, 0))
        while climbing:
            assert not climb.round.is_over
            roll = draw(st.sampled_from(ROLLS))
            climb = climb.after(["roll", roll])
            expected += len(climbing) * chances(routes)[0]
            given_up.update(dict.fromkeys(climbing, best(routes, stake) - rolling(routes, stake)))
            if not gain(roll, routes):
                busts += len(climbing)
                break
            stake += gain(roll, routes)
            for who in sorted(climbing):
                choice = draw(st.sampled_from(["stay", "stop", "stay", "lost", "stay"]))
                if choice == "stop":
                    climb = climb.after(["stop", who])
                    given_up[who] += best(routes, stake) - stake
                elif choice == "lost":
                    climb = climb.after(["lost", who, number, len(climb.round.rolls)])
                if choice != "stay":
                    climbing = climbing - {who}
                    banked[who] += stake
    return climb, banked, given_up, busts, expected


@quickly
@given(climbs())
@pytest.mark.slow
def test_a_whole_climb_agrees_with_scores_kept_by_hand(kept):
    climb, banked, given_up, busts, expected = kept
    maths = Maths(climb, range(4))
    assert climb.is_over
    assert dict(climb.totals) == dict(banked)
    assert maths.given_up == dict(given_up)
    assert (maths.busts, maths.expected_busts) == (busts, expected)


def endings(climb, target, chance=Fraction(1)):
    """Every way that a round can go for someone who stops at a target, with its chance."""
    now = climb.round
    if now.is_over:
        yield chance, Maths(climb, [0]).rounds[0]
    elif now.stakes[-1] >= target:
        yield from endings(climb.after(["stop", 0]), target, chance)
    else:
        for steps, p in chances(now.routes).items():
            roll = next(roll for roll in ROLLS if gain(roll, now.routes) == steps)
            yield from endings(climb.after(["roll", roll]), target, chance * p)


@pytest.mark.parametrize("target", [1, 3, 5, 8])
def test_over_all_the_dice_the_figures_mean_what_they_say(target):
    routes = (3, 7, 11)
    ends = list(endings(played(routes=routes, players=[0]), target))

    def mean(figure):
        return sum(chance * figure(end) for chance, end in ends)

    assert mean(lambda end: end.given_up[0]) == best(routes, 0) - mean(lambda end: end.mean_banked)
    assert mean(lambda end: len(end.fallen)) == mean(lambda end: end.risks * end.bust_chance)
    assert mean(lambda end: end.by_rule) == best(routes, 0)
    assert (mean(lambda end: end.given_up[0]) == 0) == (target == 5)


def test_the_rule_on_the_same_dice():
    def rule(*events):
        [maths] = Maths(played(*events, players=[0]), [0]).rounds
        return maths.by_rule, maths.is_rule_unfinished, maths.timing(0)

    assert rule(*[TWO] * 8, BUST) == (0, False, "best")
    assert rule(*[TWO] * 10, BUST) == (18, False, "late")
    assert rule(*[TWO] * 8, ONE, ["stop", 0]) == (17, False, "best")
    assert rule(TWO, ["stop", 0]) == (best(MIDDLE, 2), True, "early")


any_event = st.one_of(
    st.sampled_from([TWO, ONE, TWO, BUST, ["undo"], ["next"], ["begin", MIDDLE, 2, [0, 1]]]),
    st.tuples(st.sampled_from(["stop", "sit"]), st.integers(0, 2)),
    st.tuples(st.just("lost"), st.integers(0, 1), st.just(0), st.integers(0, 3)),
)


@quickly
@given(st.lists(any_event, min_size=10, max_size=30))
def test_no_order_of_events_banks_a_bust_or_shows_a_secret(events):
    climb = played(TWO, standing=2)
    for event in events:
        before = climb
        with suppress(UserError):
            climb = climb.after(event)
        for each in climb.rounds:
            assert all(0 < n <= len(each.rolls) - each.is_bust for n, _ in each.stops.values())
            assert 0 not in each.gains[:-1]
        if event[0] == "stop" and not climb.round.is_over:
            assert (climb.round.in_public, climb.totals) == (before.round.in_public, before.totals)
            assert climb.step == before.step
        assert all(cost >= 0 for cost in Maths(climb, [0, 1]).given_up.values())


def test_taking_back_a_roll_reopens_only_the_choices_made_since():
    before = played(TWO, ["stop", 0], standing=3)
    slip = played(TWO, ["stop", 0], ["sit", 2], ONE, ["stop", 1], ["undo"], standing=3)
    assert slip.round == before.round
    assert slip.step > before.step
    all_sat = played(TWO, ["sit", 3], ["undo"], players=[], standing=3)
    assert all_sat.round == played(TWO, players=[], standing=3).round


def test_a_link_found_to_be_lost_after_a_bust_keeps_its_steps_and_is_no_choice():
    climb = played(TWO, BUST, ["next"], ["lost", 1, 0, 1])
    maths = Maths(climb, [0, 1])
    assert (climb.totals[1], maths.busts, maths.given_up[1], maths.timings) == (2, 1, 0, {})


def test_places_are_shared_and_go_only_to_those_in_every_round():
    assert list(places({0: 3, 1: 5, 2: 5, 3: 1}).items()) == [(1, 1), (2, 1), (0, 3), (3, 4)]
    climb = played(TWO, ["stop", 0], BUST, ["next"], ["begin", MIDDLE, 0, [0, 1, 2]], BUST)
    assert Maths(climb, [0, 1, 2]).places == {1: 1, 0: 2}
    assert Maths(climb, [0]).busts == 1


def test_the_figures_in_the_manual():
    text = (Path(__file__).parents[3] / "docs/together.md").read_text(encoding="utf-8")
    for routes in STANDARD_ROUTES:
        row = (
            f"{str(routes)[1:-1]} | {percent(chances(routes)[0])} | {float(break_even(routes)):.1f}"
        )
        assert row in text
    figures = best(MIDDLE, 9) - 9, best(MIDDLE, 9), 24 - rolling(MIDDLE, 24)
    assert re.findall(r"\d+\.\d\d\b", text)[:3] == [f"{float(each):.2f}" for each in figures]
