"""The coach with rivals in view: its search, its estimate, and its review."""

import json
from random import Random

import numpy as np
import pytest

from summit_odds.cant_stop import (
    Board,
    CantStop,
    Position,
    best_climb,
    coach_bot,
    review,
    should_stop,
    solitaire,
    win_chance,
    winning_coach_bot,
)
from summit_odds.cant_stop.coach import fit_race, race, reasons
from summit_odds.cant_stop.coach.advice import Coach, coach
from summit_odds.cant_stop.coach.network import inputs
from summit_odds.cant_stop.coach.rivals import passed_on, seated
from summit_odds.cant_stop.coach.training import RaceTrainer
from summit_odds.cant_stop.state import State
from summit_odds.play import dumps, loads, play_out
from tests.summit_odds.cant_stop.test_coach import brute_force
from tests.summit_odds.cant_stop.test_review import LATE, finished
from tests.summit_odds.play.conformance import SAMPLES

#: Alone it is right to stop here, but the rival is all but sure to win next turn.
ME = Position({5: 7, 4: 3, 10: 3}, {2: 3, 12: 3}, {3, 11})
THEM = Position(camps={3: 5, 11: 5, 7: 12, 6: 10, 8: 10, 5: 8, 9: 8}, closed={2, 12})
RIVALS = [Position(camps={6: 9, 9: 4}), Position(camps={5: 7, 11: 5}), Position(camps={7: 10})]


class OnlyNow:
    """An outlook in which only a win in this very turn counts."""

    def after_bust(self, position):
        return 1.0

    def after_stopping(self, position, graph):
        return np.ones(graph.size)


def test_it_rolls_on_when_the_rival_is_about_to_win():
    now, next_turn = (1 - Coach(OnlyNow()).stop_or_roll(p)[0].cost for p in (ME, THEM))
    assert (now, next_turn) == pytest.approx((0.538, 0.992), abs=5e-4)
    assert should_stop(ME)
    assert not should_stop(ME, rivals=[THEM])
    assert now <= win_chance(ME, rivals=[THEM]) < now + 0.02
    assert next_turn <= win_chance(THEM, rivals=[ME.stop()]) < 1


def test_the_bots_differ_only_in_whether_they_see_rivals():
    state, moves = State((THEM, ME), 1, "deciding"), ("roll", "stop")
    assert coach_bot(state, moves, Random()) == "stop"
    assert CantStop().bots()["Coach"](state, moves, Random()) == "roll"
    assert winning_coach_bot(State((ME,), 0, "deciding"), moves, Random()) == "stop"


def test_without_rivals_the_results_are_the_first_releases():
    def turns(choices):
        return {choice.move: choice.turns for choice in choices}

    position = Position({5: 7, 11: 3}, {2: 2, 4: 6, 7: 13}, {8})
    recorded = {"roll": 1.223357, "stop": 1.717176}
    assert turns(coach.stop_or_roll(position)) == pytest.approx(recorded, abs=1e-5)
    recorded = {(6, 7): 5.665308, (5, 8): 5.741461, (3, 10): 6.022976}
    assert turns(coach.climbs(Position(), (1, 2, 4, 6))) == pytest.approx(recorded, abs=1e-5)
    assert solitaire("Coach", 4, seed=5) == [4, 5, 3, 3]
    ends = [play_out(CantStop(2), [coach_bot] * 2, seed) for seed in range(3)]
    assert [(end.seat, end.turn) for end in ends] == [(0, 5), (0, 9), (1, 8)]
    result = review(finished(Position(), "Five rolls", "Rule of 28", seed=3))
    parts = result.expected, result.dice, result.choices, result.rivals
    assert parts == pytest.approx((6.703322, -0.871026, 3.383322, 0.784382), abs=1e-4)
    assert result.costliest()[0].made.turns == pytest.approx(4.995275, abs=1e-5)


def test_a_save_in_which_the_solo_coach_had_the_seat_replays_whole():
    text = (SAMPLES / "cant-stop-coach-v1.json").read_text(encoding="utf-8")
    match = loads(text, CantStop)
    assert json.loads(dumps(match)) == json.loads(text)
    assert (match.players[1].bot, match.state.phase) == ("Coach", "over")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_search_agrees_with_brute_force_that_closes_routes_by_the_rules(count):
    position, *rivals = seated(Position({6: 9, 5: 7}, {2: 2, 4: 6, 7: 11, 8: 9}), RIVALS[:count])
    losing = brute_force(lambda ended: 1 - race.fitted().chances(passed_on(ended, rivals))[-1])
    assert coach.search(position, rivals).roll(position) == pytest.approx(losing(position), 1e-4)


def test_a_summit_is_worth_more_when_it_closes_a_rivals_route():
    rival = Position(camps={6: 9, 7: 6})
    six, eight = (win_chance(Position({r: 11, 2: 1, 12: 1}), [rival]) for r in (6, 8))
    assert six > eight + 0.05
    assert best_climb(Position({2: 1, 3: 1}, {6: 10, 8: 10}), (1, 5, 3, 5), [rival]) == (6,)
    mirror = Position(camps={8: 9, 7: 6})
    assert best_climb(Position({2: 1, 3: 1}, {6: 10, 8: 10}), (1, 5, 3, 5), [mirror]) == (8,)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_equal_climbers_do_better_the_sooner_they_play(count):
    chances = race.fitted().chances([Position()] * count)
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert win_chance(Position(), [Position()] * (count - 1)) == pytest.approx(chances[0], abs=0.02)


def test_the_estimate_is_the_same_in_a_mirror():
    mirrors = [Position(camps={14 - r: step for r, step in p.camps.items()}) for p in RIVALS]
    found = [race.fitted().chances(seated(first, rest)) for first, *rest in (RIVALS, mirrors)]
    assert found[0] == pytest.approx(found[1], abs=1e-3)


def test_summits_close_routes_without_being_listed_as_closed():
    bare = Position(ME.guides, {**ME.camps, 3: 4})
    assert win_chance(bare, [Position(camps=THEM.camps)]) == win_chance(ME, [THEM])


def test_a_decided_game_is_certain_and_a_win_is_never_passed_over():
    won = Position(camps={2: 3, 3: 5, 12: 3})
    assert (win_chance(won, [Position()]), win_chance(Position(), [won])) == (1, 0)
    nearly = Position(camps={2: 3, 12: 3, 6: 9, 7: 11, 8: 10})
    assert best_climb(nearly, (2, 5, 2, 6), [Position()]) == (7, 8)
    assert should_stop(nearly.climb([8]), [Position()])
    assert win_chance(nearly.climb([8]), [Position()]) == 1


@pytest.mark.parametrize(
    ("position", "rivals", "message"),
    [
        (None, [Position()], "Give a position"),
        (Position(), [], "needs a rival"),
        (Position(), Position(), "Give a list"),
        (Position(), [Position()] * 4, "up to 3 rivals"),
        (Position(), [{7: 2}], "A rival is a Position"),
        (Position(), [Position(board=Board(3, 1))], "same board"),
        (Position(board=Board(3, 1)), [Position(board=Board(3, 1))], "real board"),
        (Position(), [Position({7: 1})], "whose turn it is has guides"),
        (Position({2: 1}), [Position(camps={2: 3})], "Route 2 is closed"),
        (Position(camps={2: 3}), [Position(camps={2: 3})], "both hold"),
        (Position(closed={5, 6, 7}), [Position()] * 3, "Too few routes"),
    ],
)
def test_bad_tables_are_explained(position, rivals, message):
    with pytest.raises(ValueError, match=message):
        win_chance(position, rivals)


def test_there_is_no_advice_once_a_rival_has_won():
    with pytest.raises(ValueError, match="game is over"):
        should_stop(Position({7: 1}), [Position(camps={2: 3, 3: 5, 12: 3})])


def test_the_next_move_alone_is_no_lead():
    same = Position(camps={2: 3, 3: 5, 7: 11}), Position(camps={12: 3, 11: 5, 7: 10})
    position, *rivals = seated(same[0].climb([7]), same[1:])
    assert race.fitted().chances(passed_on(position.stop(), rivals))[-1] < 0.4
    assert reasons.standing(position, rivals) == "level"
    assert reasons.standing(ME, [THEM]) == "behind"
    assert reasons.standing(LATE.climb([7]), [Position(closed={8})]) == "ahead"


def test_a_claim_is_blamed_only_when_a_search_bears_it_out():
    real = Position({7: 13}, {7: 12}, {2, 3, 5, 6, 9})
    mistaken = Position({6: 11}, {5: 9, 6: 10}, {7, 8})
    no_claim = Position({6: 1, 9: 1}, {4: 5, 7: 13, 8: 5, 10: 1, 12: 3})
    turns = coach.outlook().turns
    assert all(turns(p.bust()) < turns(p.stop()) for p in (real, mistaken, no_claim))
    assert [reasons.claim_hurts(p) for p in (real, mistaken, no_claim)] == [True, False, False]


@pytest.mark.parametrize(
    ("opening", "bots"),
    [
        (LATE.climb([6, 7]), ("Five rolls", "Rule of 28")),
        (LATE, ("Random", "Coach", "Five rolls")),
    ],
)
def test_every_swing_is_dice_or_choice_and_they_add_up(opening, bots):
    match = finished(opening, *bots, seed=2)
    reviews = [review(match, seat).winning for seat in range(len(bots))]
    for seat, each in enumerate(reviews):
        parts = each.expected, each.dice, each.choices, each.rivals_dice, each.rivals_choices
        assert sum(parts) == pytest.approx(each.chance) == float(seat == match.state.seat)
        assert each.choices == pytest.approx(-sum(decision.cost for decision in each.decisions))
        assert (each.choices == 0) == (bots[seat] == "Coach")
        for swing in each.swings:
            assert (swing.choices if swing.is_roll else swing.dice) == pytest.approx(0, abs=1e-4)
    for swings in zip(*(each.swings for each in reviews), strict=True):
        assert sum(swing.chance for swing in swings) == pytest.approx(1)
        assert sum(swing.choices for swing in swings) == pytest.approx(0, abs=1e-4)


def test_a_solo_game_has_no_chance_of_winning_to_review():
    assert review(finished(LATE, "Random")).winning is None


def test_the_trainers_slopes_are_those_of_the_cross_entropy():
    trainer, table = RaceTrainer(np.random.default_rng(1)), seated(LATE, RIVALS[:2])
    wanted = np.array([0.5, 0.2, 0.3])
    features = trainer._described(np.array([[inputs(climber)] for climber in table]))
    slopes = trainer._slopes(features, wanted[:, None])
    for weights, slope in zip(trainer._weights, slopes, strict=True):
        losses, nudge = [], 0.002 * slope / np.linalg.norm(slope)
        for step in (1, -2, 1):
            weights += step * nudge
            losses.append(-wanted @ np.log(trainer.race.chances(table)))
        assert losses[0] - losses[1] == pytest.approx(2 * (slope * nudge).sum(), rel=0.05)


@pytest.mark.slow
def test_a_seed_fixes_the_fit_and_the_shipped_file_is_from_the_default_one():
    one, again, other = (fit_race.fit(seed, (3,), report=len).dumps() for seed in (3, 3, 4))
    assert one == again != other
    whole = json.loads(race.FILE.read_bytes())
    assert (whole["seed"], whole["searches"]) == (fit_race.SEED, sum(fit_race.ROUNDS))


def test_the_sample_opens_and_a_newer_file_is_refused():
    text = (SAMPLES / "race-v1.json").read_text(encoding="utf-8")
    # All its weights are 0, so each climber has an even chance of finishing in each turn.
    assert race.Race.loads(text).chances([Position()] * 2) == pytest.approx([2 / 3, 1 / 3])
    with pytest.raises(ValueError, match="another version"):
        race.Race.loads(text.replace('"version":1', '"version":2'))
