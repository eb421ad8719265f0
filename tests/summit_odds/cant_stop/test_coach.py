"""The search against a slow twin that knows only `Position`, and the advice built on it."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given, settings

from summit_odds.cant_stop import (
    Board,
    CantStop,
    Position,
    best_climb,
    optimal_turns,
    should_stop,
)
from summit_odds.cant_stop.coach import fit, graph, network
from summit_odds.cant_stop.coach.advice import Coach
from summit_odds.cant_stop.coach.perfect import position_count
from summit_odds.cant_stop.coach.search import Search
from summit_odds.cant_stop.coach.solver import Solver
from summit_odds.cant_stop.rolls import all_rolls
from summit_odds.play import Match, Player
from tests.summit_odds.cant_stop.strategies import LENGTHS, positions, rolls
from tests.summit_odds.play.conformance import SAMPLES


@cache
def distinct_rolls(sides):
    return Counter(tuple(sorted(roll)) for roll in all_rolls(sides))


def average(position, worth):
    board = position.board
    return (
        sum(ways * worth(roll) for roll, ways in distinct_rolls(board.sides).items()) / board.rolls
    )


def brute_force(turns):
    """The worth of rolling, by trying every climb of every roll."""

    @cache
    def roll(position):
        bust = turns(position.bust())
        return average(
            position,
            lambda dice: min((best(position, c) for c in position.climbs(dice)), default=bust),
        )

    @cache
    def best(position, climb):
        after = position.climb(climb)
        return min(turns(after.stop()), roll(after))

    return roll


@pytest.mark.parametrize(
    "position",
    [
        Position({6: 7, 7: 10, 8: 9}, {6: 2, 2: 1}),
        Position({2: 3, 3: 2, 12: 1}, {4: 7}),
        Position({5: 7, 11: 3}, {2: 2, 4: 6, 6: 10, 7: 13, 9: 8, 12: 3}, {8}),
        Position({}, {2: 1, 6: 9, 7: 11, 9: 8, 10: 6, 12: 3}, {3, 4, 5, 8, 11}),
        Position({2: 3, 12: 3, 3: 5}),
    ],
    ids=repr,
)
def test_the_search_agrees_with_brute_force(position):
    outlook = network.fitted()
    search = Search(position, outlook)
    assert search.roll(position) == pytest.approx(brute_force(outlook.turns)(position), abs=1e-5)
    assert search.stop(position) == pytest.approx(outlook.turns(position.stop()), abs=1e-5)


@settings(max_examples=30)
@given(positions())
def test_each_value_is_the_average_of_the_best_climbs(position):
    search = Search(position, network.fitted())

    def worth(roll):
        options = (search.best(position.climb(climb)) for climb in position.climbs(roll))
        return min(options, default=search.bust)

    assert search.roll(position) == pytest.approx(average(position, worth), abs=1e-9)


def test_the_sorting_network_sorts():
    # If it sorts every list of noughts and ones, it sorts everything.
    columns = np.array(list(product((0.0, 1.0), repeat=9))).T
    assert np.array_equal(graph._sorted_columns(columns), np.sort(columns, axis=0))


@settings(max_examples=30)
@given(positions(), rolls)
def test_advice_is_legal_and_the_same_from_a_remembered_search(position, roll):
    assume(position.climbs(roll))
    prepared = Coach()
    prepared.search(position.bust())
    assert best_climb(position, roll) == prepared.climbs(position, roll)[0].move
    assert best_climb(position, roll) in position.climbs(roll)
    assert should_stop(position) is (prepared.stop_or_roll(position)[0].move == "stop")


@given(positions())
def test_the_estimate_is_the_same_in_a_mirror(position):
    mirror = Position(
        camps={14 - route: step for route, step in position.camps.items()},
        closed={14 - route for route in position.closed},
    )
    assert network.fitted().turns(mirror) == pytest.approx(network.fitted().turns(position), 1e-3)


def test_plain_cases():
    assert should_stop(Position({7: 13}, {2: 3, 12: 3}))
    assert should_stop(Position({2: 3, 12: 3, 6: 11}))
    assert should_stop(Position({2: 3, 3: 4, 11: 4}))
    assert not should_stop(Position({7: 2}))
    assert not should_stop(Position())
    assert best_climb(Position(camps={2: 3, 12: 3, 5: 8}), (2, 3, 4, 4)) == (5, 8)


def test_rivals_summits_change_the_forecast():
    turns = network.fitted().turns
    # The coach averaged 7.71 turns (7.60 to 7.81) over 1,500 games from here.
    assert turns(Position(closed={6, 7, 8})) == pytest.approx(7.71, abs=0.2)
    assert turns(Position(closed={6, 7, 8})) < turns(Position(closed={4, 5, 6, 7, 8, 9}))


def test_a_middle_summit_is_worth_claiming_when_rivals_hold_its_neighbours():
    outlook = network.fitted()
    for position in (Position(camps={6: 11}, closed={7, 8}), Position(camps={7: 13}, closed={8})):
        searched = 1 + Search(position, outlook).roll(position)
        assert outlook.turns(position) == pytest.approx(searched, abs=0.15)
    assert should_stop(Position({6: 11, 11: 2, 12: 1}, {3: 1, 6: 8, 10: 1, 11: 1}, closed={7, 8}))


def test_the_estimate_agrees_with_a_search_over_it_in_play():
    match, outlook = Match(CantStop(2), [Player("Bot", "Rule of 28")] * 2, seed=1), network.fitted()
    match.run()
    camps = {step.before.position for step in match.steps if step.before.phase == "ready"}
    errors = [outlook.turns(p) / (1 + Search(p, outlook).roll(p)) - 1 for p in camps]
    assert len(errors) > 8
    assert np.abs(errors).mean() < 0.02


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: should_stop({6: 1}), "Give a position"),
        (lambda: best_climb(None, (1, 2, 3, 4)), "Give a position"),
        (lambda: best_climb(Position(), (1, 2, 3)), "4 dice"),
        (lambda: best_climb(Position({2: 1, 3: 1, 4: 1}), (6, 6, 6, 6)), "bust"),
        (lambda: should_stop(Position(board=Board(3, 1))), "real board"),
        (lambda: should_stop(Position(closed=list(LENGTHS)[2:])), "never have three"),
        (lambda: optimal_turns(3), "Give a board"),
        (lambda: optimal_turns(Board()), "too big"),
        (lambda: optimal_turns(Board(5, 1)), "too big"),
        (lambda: optimal_turns(Board(2, 1), progress="yes"), "True, False or a function"),
    ],
)
def test_bad_arguments_are_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    ("sides", "shortest", "turns"),
    [
        (2, 1, 1.297948),
        (2, 3, 1.400180),
        (3, 1, 1.480253),
        (3, 3, 1.890481),
        (4, 1, 2.187307),
    ],
)
@pytest.mark.slow
def test_perfect_play_matches_glenns_solver(sides, shortest, turns):
    shares = []
    assert optimal_turns(Board(sides, shortest), shares.append) == pytest.approx(turns, abs=5e-7)
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def test_positions_are_counted_rightly():
    routes = [
        [guide > camp for camp in range(top + 1) for guide in range(camp, top + 1)]
        for top in Board(3, 1).lengths.values()
    ]
    assert position_count(Board(3, 1)) == sum(sum(guides) <= 3 for guides in product(*routes))


@pytest.mark.parametrize("board", [Board(2, 1), Board(2, 3), Board(3, 1)], ids=repr)
def test_with_exact_values_the_coach_plays_perfectly(board):
    """Its moves alone are followed through the rules; none of its numbers are trusted."""
    solver = Solver(board)
    list(solver.steps())
    coach = Coach(solver)

    @cache
    def turns(camps):
        if camps.has_won:
            return 0
        coach.search(camps)
        stops = rolling(camps)
        busts = 1 - sum(stops.values())
        return (1 + sum(chance * turns(after) for after, chance in stops.items())) / (1 - busts)

    @cache
    def rolling(position):
        """The chance of stopping at each set of camps."""
        climbs, stops = Counter(), Counter()
        for roll, ways in distinct_rolls(board.sides).items():
            for choice in coach.climbs(position, roll)[:1]:
                climbs[position.climb(choice.move)] += ways / board.rolls
        for after, chance in climbs.items():
            stopping = coach.stop_or_roll(after)[0].move == "stop"
            for camps, share in ({after.stop(): 1} if stopping else rolling(after)).items():
                stops[camps] += chance * share
        return stops

    assert turns(Position(board=board)) == pytest.approx(optimal_turns(board), abs=1e-6)


def test_a_seed_fixes_the_fit_and_the_file_keeps_it():
    one, again, other = (fit.fit(seed, (6, 6), report=len) for seed in (3, 3, 4))
    assert one.dumps() == again.dumps() != other.dumps()
    assert np.allclose(network.Network.loads(one.dumps()).first, one.first, atol=1e-4)


def test_the_shipped_file_is_from_the_default_fit():
    whole = json.loads(network.FILE.read_bytes())
    assert (whole["seed"], whole["searches"]) == (fit.SEED, sum(fit.ROUNDS))


def test_the_released_sample_still_opens_and_a_newer_file_is_refused():
    text = (SAMPLES / "coach-v1.json").read_text(encoding="utf-8")
    # The sample has one unit in each layer, and outputs 1 less a tenth for each step on route 2.
    assert network.Network.loads(text).turns(Position(camps={2: 2})) == pytest.approx(1 + np.e**0.8)
    with pytest.raises(ValueError, match="another version"):
        network.Network.loads(text.replace('"version":1', '"version":2'))


def test_the_coach_takes_a_seat_only_on_the_real_board():
    assert "Coach" in CantStop().bots()
    assert "Coach" not in CantStop(1, Position(board=Board(3, 1))).bots()


def test_numpy_waits_until_the_coach_is_asked():
    code = """if True:
        import sys
        from summit_odds import cant_stop
        from summit_widgets.cant_stop import CantStopTable
        for options in ({"compact": True}, {"odds": None}):
            table = CantStopTable(**options)
            table.play("roll")
            assert table.advice is table.review is None
        cant_stop.solitaire("Rule of 28", 2)
        assert "numpy" not in sys.modules
        cant_stop.should_stop(cant_stop.Position({6: 1, 7: 1, 8: 1}))
        assert "numpy" in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)
