"""The order of play, penalties, scoring and the cards."""

import json

import pytest

from summit_odds.play import Finished, Match, Player, Turn, dumps, loads, play_out
from summit_odds.yeti import Mountaineer, Position, Yeti
from summit_odds.yeti.state import DECK
from tests.summit_odds.play.conformance import SAMPLES, Conformance
from tests.summit_odds.yeti.drawing import BLIZZARD, CLOUD, SNOW, SUN, drawn, played

CORNERED = """
    Y
    0
"""
BETWEEN = """
      .
      _
    .   .
    0 _ 1
  .   Y   .
"""
ATTACK = ("roll", CLOUD)
NEARLY_HOME = Mountaineer("G7", summited=True)


class TestConformance(Conformance):
    games = (
        Yeti(),
        Yeti(3, camera=True, food=0, die=(0, 0, 2, 3, 3, 3)),
        Yeti(2, competitive=True),
        Yeti(2, cards=False, opening=drawn(BETWEEN, {"kevlar": 1}, hangry=True, scent="B3")),
    )
    bot = "Careless"


def team(match):
    return match.state.position.mountaineers


def supplies(match, seat=0):
    return team(match)[seat][1:4]


def test_the_yeti_starts_at_the_peak_and_moves_first():
    match = Match(Yeti(2, cards=False))
    assert match.state.position == Position([Mountaineer("H8", 4, 2)] * 2, 0, {"E5", "H8"})
    assert match.moves() == ("roll",)


def test_a_walk_is_two_cells_at_most_and_lays_tiles():
    match = played(Position(), "roll", SUN)
    assert [cell for _, cell in match.moves()] == ["G6", "G7", "G8", "H6", "H7", "H8", "H9", "H10"]
    match.play(("walk", "G6"))
    assert match.state.position.tiles == {"E5", "H8", "G7", "G6"}


def test_rest_needs_a_camp_and_missing_health():
    assert supplies(played(Position([Mountaineer("E5", 3)]), "roll", SUN, "rest")) == (4, 2, 0)
    for walker in (Mountaineer("E5", 4), Mountaineer("E4", 3)):
        assert "rest" not in played(Position([walker]), "roll", SUN).moves()


def test_walking_up_to_the_yeti_is_harmless_and_the_peak_counts():
    match = played(drawn("Y\n_\n. .\n0 _ _"), "roll", SUN, ("walk", "A1"))
    assert team(match) == (Mountaineer("A1", 4, 2, 0, True),)


def test_one_penalty_a_move_in_health_or_food_while_food_lasts():
    assert played(drawn(CORNERED), "roll", BLIZZARD).moves() == (("pay", 1), ("pay", 0))
    assert supplies(played(drawn(CORNERED), "roll", BLIZZARD, ("pay", 1))) == (4, 1, 0)
    assert supplies(played(drawn(CORNERED), "roll", BLIZZARD, ("pay", 0))) == (3, 2, 0)
    assert played(drawn(CORNERED, {"food": 0}), *ATTACK).moves() == (("pay", 0),)


def test_no_health_is_out_and_a_loss():
    assert played(drawn(CORNERED, {"health": 1}), *ATTACK, ("pay", 0)).pending == Finished(())


def test_base_is_home_only_after_the_peak_and_the_round_limit_ends_it():
    way_home = ("roll", SUN, ("walk", "H8"))
    won = played(Position([NEARLY_HOME]), *way_home, rounds=1)
    assert (won.pending, won.state.score) == (Finished((0,)), 8)
    lost = played(Position([Mountaineer("G7")]), *way_home, rounds=1)
    assert (lost.pending, lost.state.score) == (Finished(()), 0)


def test_a_team_scores_each_survivor_but_wins_only_with_all():
    home = ("walk", "H8")
    both = played(Position([NEARLY_HOME] * 2), "roll", SUN, home, home)
    assert (both.pending, both.state.score) == (Finished((0, 1)), 16)
    one = played(Position([NEARLY_HOME, Mountaineer("A1", 0)]), "roll", SUN, home)
    assert (one.pending, one.state.score) == (Finished(()), 8)


def test_the_active_player_rotates_and_walks_first():
    match = played(drawn(BETWEEN), "roll", SUN, ("walk", "B1"), ("walk", "B3"), "roll", SUN)
    assert [step.seat for step in match.steps] == [0, None, 0, 1, 1, None]
    assert (match.state.round, match.pending) == (2, Turn(1))


@pytest.mark.parametrize(
    ("position", "camera", "score"),
    [
        (drawn(CORNERED), True, 0.5),
        (drawn(CORNERED, {"kevlar": 1}), True, 0.5),
        (drawn(CORNERED), False, 0),
        (drawn(CORNERED, {"health": 1}), True, 0),
        (drawn(BETWEEN, {"health": 1}), True, 0),
    ],
)
def test_the_camera_scores_when_the_active_player_survives_an_attack(position, camera, score):
    match = played(position, *ATTACK, camera=camera)
    assert match.state.move.victims
    if match.state.phase == "paying":
        match.play(("pay", 0))
    assert match.state.score == score


def test_in_a_race_each_player_walks_then_rolls_and_steers():
    match = played(drawn(BETWEEN), ("walk", "B1"), *ATTACK, competitive=True)
    assert match.pending == Turn(0)
    assert [corner for _, corner in match.moves()] == [1, 2, 3, 5, 7, 8]
    match.play(("steer", 5))
    assert (match.state.phase, match.pending) == ("paying", Turn(1))


def test_an_eliminated_player_still_rolls_and_steers():
    match = played(drawn(BETWEEN, {"health": 0}), *ATTACK, competitive=True)
    assert (match.state.phase, match.pending) == ("steering", Turn(0))


@pytest.mark.parametrize(
    ("food", "goal", "winners"), [(4, "G7", (0,)), (3, "H8", (1,)), (2, "H8", (0, 1))]
)
def test_the_first_home_wins_and_supplies_settle_the_same_round(food, goal, winners):
    position = Position([NEARLY_HOME, NEARLY_HOME._replace(food=food)])
    events = (("walk", "H8"), "roll", SUN, ("walk", goal), *("roll", SUN) * (goal != "H8"))
    assert played(position, *events, competitive=True).pending == Finished(winners)


def carded(position, *events):
    return played(position, *events, cards=True)


def test_rampage_lasts_one_move():
    far = drawn("Y\n_", {"cell": "G1"})
    assert carded(far, "Rampage", *ATTACK).state.move.victims == (0,)
    later = carded(far, "Rampage", "roll", SUN, ("walk", "G1"), "All Quiet", *ATTACK)
    assert later.state.move.corners == (0, 1)


def test_wolf_scent_guards_the_active_players_tile_for_one_move():
    match = carded(drawn(BETWEEN, {}, {"health": 0}), "Wolf Scent")
    assert match.state.position.scent == "B1"
    for event in ("roll", BLIZZARD):
        match.play(event)
    assert (match.state.move.victims, match.state.position.scent) == ((), None)


def test_hunting_goes_two_points_for_the_nearest_and_the_active_player_breaks_ties():
    position = drawn(BETWEEN, {"health": 1}, {"health": 2}, {"cell": "H1"})
    assert carded(position, "Hunting").moves() == (("hunt", 0), ("hunt", 1))
    match = carded(drawn("Y\n_\n. .\n_ _ 0", {"health": 2}, {"cell": "H1"}), "Hunting", ("hunt", 0))
    assert (len(match.state.move.corners), match.state.move.victims) == (3, (0,))
    match.play(("pay", 1))
    assert match.moves() == ("roll",)


def test_hangry_waits_for_the_next_attack_and_doubles_it_once():
    wait = ("walk", "A1"), "All Quiet"
    match = carded(drawn(CORNERED), "Hangry", "roll", SUN, *wait, *ATTACK)
    assert match.moves() == (("pay", 2), ("pay", 1), ("pay", 0))
    for event in (("pay", 1), *wait, *ATTACK, ("pay", 0)):
        match.play(event)
    assert supplies(match) == (2, 1, 0)


def test_kevlar_absorbs_two_then_one_and_is_spent():
    match = carded(drawn(CORNERED, hangry=True), "Kevlar", *ATTACK)
    assert (supplies(match), match.state.phase) == ((4, 2, 1), "walking")
    for event in (("walk", "A1"), "Hangry", *ATTACK, ("pay", 1)):
        match.play(event)
    assert supplies(match) == (4, 1, 0)


def test_destroyed_removes_the_tiles_at_the_yeti_and_the_active_player_lands_first():
    position = drawn("""
            .
            #
          .   .
          0 # 1
        .   Y   .
        # _ # _ #
      .   .   .   .
    """)
    match = carded(position, "All Quiet", "roll", SUN, ("walk", "B1"), ("walk", "B3"), "Destroyed")
    assert (match.pending, match.moves()) == (Turn(1), (("land", "C5"),))
    match.play(("land", "C5"))
    match.play(("land", "C1"))
    assert match.state.position.tiles == {"A1", "C1", "C5", "E5", "H8"}


def test_destroyed_spares_camps_and_sends_the_lowest_to_base():
    assert "E5" in carded(Position(yeti=12), "Destroyed").state.position.tiles
    assert carded(Position([Mountaineer("H1")], 36), "Destroyed").moves() == (("land", "H8"),)


@pytest.mark.parametrize("competitive", [False, True])
def test_one_card_a_round_goes_to_each_in_turn_and_the_deck_comes_round(competitive):
    game = Yeti(2, competitive=competitive, die=[0] * 6)
    match = Match(game, [Player("Bot", "Careless")] * 2, seed=1)
    match.run()
    draws = [step for step in match.steps if step.before.phase == "drawing"]
    assert [(s.before.round, s.before.active) for s in draws[:13]] == [
        (n + 1, n % 2) for n in range(13)
    ]
    assert sorted(step.event for step in draws[:12]) == sorted(DECK)


def test_an_edited_die_changes_later_rolls_only_and_is_saved():
    far = drawn("Y\n_", {"cell": "H1"})
    match = played(far, "roll", SNOW, ("die", (3, 0, 0, 0, 0, 0)), ("walk", "H1"), "roll", SUN)
    again = loads(dumps(match), Yeti)
    assert [len(s.after.move.corners) - 1 for s in again.steps if s.after.move] == [2, 3]


def test_a_save_with_a_bad_die_names_the_step():
    save = json.loads((SAMPLES / "yeti-v1.json").read_text(encoding="utf-8"))
    save["events"][1] = ["die", [0, 1, 1, 1, 2, 9]]
    with pytest.raises(ValueError, match=r"step 2\. Each face"):
        loads(json.dumps(save), Yeti)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Yeti(competitive=True), "two players"),
        (lambda: Yeti(die=[1, 2]), "6 faces"),
        (lambda: Yeti(2, opening=Position()), "opening is for 1"),
        (lambda: Position([Mountaineer("A2")]), "no cell 'A2'"),
        (lambda: Position(["A1"]), "Give each mountaineer"),
        (lambda: Position(yeti=45), "corner"),
    ],
)
def test_bad_settings_are_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.slow
def test_the_careless_often_lose_and_the_careful_usually_win():
    game = Yeti()
    careless, careful = (
        sum(len(play_out(game, [game.bots()[bot]], seed).home) for seed in range(60)) / 60
        for bot in ("Careless", "Careful")
    )
    assert careless < 0.72
    assert careful > 0.85
