"""The table and the lessons' pictures, pressed without a browser."""

import html
import json
import re
from fractions import Fraction
from random import Random

import pytest

from summit_odds.play import Match, Player, dumps
from summit_odds.yeti import Mountaineer, Position, Yeti, attack_chance
from summit_odds.yeti.mountain import BASE
from summit_odds.yeti.weather import DIE
from summit_widgets.yeti import (
    WeatherGrid,
    YetiTable,
    story,
)
from tests.lessons.parts import pictures_of
from tests.summit_odds.yeti.drawing import CLOUD, SUN, drawn, played

Approach = pictures_of("12").Approach
ThreatExplorer = pictures_of("12").ThreatExplorer
FairTest = pictures_of("13").FairTest
MysteryDie = pictures_of("13").MysteryDie

WILD = (0, 0, 0, 2, 3, 3)
YOU, BOT = Player("You"), Player("Careful", "Careful")


def on_offer(view):
    found = re.findall('data-action="(.*?)" data-value="(.*?)"', view.surface.html)
    return [(name, json.loads(html.unescape(value))) for name, value in found]


def press(view, name, value=None):
    assert (name, value) in on_offer(view)
    view.surface._receive(None, {"action": name, "value": value, "step": view.surface.step}, [])


def plain_table(position=None, **options):
    position = position or Position()
    count = len(position.mountaineers)
    players = [Player(name) for name in ("You", "Pat")[:count]]
    return YetiTable(players, game=Yeti(count, cards=False, opening=position), seed=1, **options)


@pytest.mark.parametrize(("seats", "competitive"), [(1, False), (3, False), (3, True)])
@pytest.mark.slow
def test_whole_games_offer_just_the_legal_moves_and_keep_names_as_text(seats, competitive):
    players, phases = [Player("<i>Al"), Player("B&B"), Player("Bot", "Careless")][:seats], set()
    for seed in range(1, 3):
        game = Yeti(
            seats,
            competitive=competitive,
            camera=True,
            rounds=13,
            opening=Position([Mountaineer("C3")] * seats),
        )
        table, rng = YetiTable(players, game=game, seed=seed, compact=True), Random(seed)
        while mover := table.match.mover:
            assert "<i>Al" not in table.surface.html
            phases.add(table.match.state.phase)
            moves = [value for name, value in on_offer(table) if name == "move"]
            if mover.bot:
                assert not moves
                press(table, "advance")
                continue
            assert set(map(json.dumps, moves)) == set(map(json.dumps, table.match.moves()))
            press(table, "move", rng.choice(moves))
        assert "Play again" in table.surface.html
        assert "<i>Al" not in table.info()
    assert phases >= {"ready", "walking", "paying", "hunting"}


def test_each_walk_shows_its_risk_and_an_edit_changes_it_at_once():
    table = plain_table(drawn("Y\n_\n. .\n_ _ _\n. . .\n_ _ 0 _ _"))
    table.real_dice.value = True
    press(table, "move", "roll")
    table.play((1,))
    assert "B1, 2 closer, risk 2 of 6" in table.surface.html
    assert "C2, 1 closer, risk 1 of 6" in table.surface.html
    press(table, "face", 5)
    assert "C2, 1 closer, risk 2 of 6" in table.surface.html
    press(table, "rolls", 2)
    assert "C2, 1 closer, risk 20 of 36" in table.surface.html


def test_an_edited_die_survives_undo_and_a_save():
    table = plain_table()
    press(table, "move", "roll")
    press(table, "move", ["walk", "G6"])
    for faces in ((3,) * 6, WILD):
        table.set_die(faces)
    assert len(table.match.steps) == 4
    other = YetiTable()
    other.load(dumps(table.match))
    for each in (table, other):
        each.undo()
        assert (each.match.state.phase, each.match.state.die) == ("walking", WILD)
        each.undo()
        assert (each.match.state.phase, each.match.state.die) == ("ready", WILD)
        assert each._undo.disabled
    press(table, "standard")
    assert (table.match.state.die, table.match.steps) == (DIE, ())


def test_the_die_can_be_edited_on_a_bots_turn_and_with_a_real_die_in_the_air():
    table = YetiTable([YOU, BOT], game=Yeti(2, cards=False))
    table.real_dice.value = True
    press(table, "move", "roll")
    table.set_die((3,) * 6)
    assert "Type your 1 die" in table.surface.html
    table.play((1,))
    assert len(table.match.state.move.corners) == 4
    press(table, "move", ["walk", "G6"])
    table.set_die(WILD)
    assert (table.match.mover, table.match.state.die) == (BOT, WILD)


def test_undo_brings_back_a_game_that_was_replaced():
    table = plain_table()
    press(table, "move", "roll")
    old = table.match
    table.begin(Match(Yeti()))
    press(table, "quick", "Race a rival")
    assert table.game.competitive
    table.undo()
    assert table.match is old


@pytest.mark.parametrize(
    ("team", "line"),
    [
        (({}, {"health": 3}), "hunts you: the healthiest. It needs 2 points"),
        (({}, {}), "hunts Pat: the nearest of the healthiest. It needs 1 point"),
        (({"cell": "E5"}, {"health": 1}), "hunts Pat: the only one out of camp"),
        (({"cell": "B1"}, {}), "hunts you or Pat: equally healthy and near"),
    ],
)
def test_a_line_says_whom_it_hunts_and_why(team, line):
    assert line in plain_table(drawn(".\n0\n. .\n_ _ 1\n. Y .", *team)).surface.html


def test_the_reckoning_adds_up_each_rolls_risk():
    # Cornered twice: a 5/6 risk each time, and sun the first time.
    match = played(drawn("Y\n0"), "roll", SUN, ("walk", "A1"), "roll", CLOUD)
    assert story.luck(match) == (1, Fraction(10, 6))


def test_before_a_prediction_no_odds_are_sent():
    table = plain_table(odds=None, compact=True)
    press(table, "move", "roll")
    assert not re.search("risk|Risk|in 6|Mean", table.surface.html + table.surface.spoken)


def test_the_lessons_pictures_count_rightly():
    grid, approach, explorer = WeatherGrid(), Approach(), ThreatExplorer()
    press(grid, "rolls", 3)
    press(grid, "need", 5)
    assert grid.surface.html.count('class="on"') == 80
    for _ in range(3):
        press(approach, "next")
    press(explorer, "rolls", 3)
    press(explorer, "cell", "E3")
    for view in (grid, approach, explorer):
        assert "37.0%" in view.surface.spoken
    storms = WeatherGrid(2, count_blizzards=True)
    press(storms, "rolls", 3)
    assert storms.surface.html.count('class="on"') == 16
    assert "16 of 216" in storms.surface.spoken


def test_mystery_dice_look_alike_until_the_verdict_and_many_rolls_tell_them_apart():
    mystery, openings = MysteryDie(band=True, seed=1), set()
    for _ in range(8):
        openings.add(re.sub(r"Mystery die \d|\d right", "", mystery.surface.html))
        for _ in range(11):
            press(mystery, "roll", 60)
        assert len(mystery.rolls) == 600
        press(mystery, "verdict", mystery.rolls.count(3) > 150)
        verdict, _, streak = mystery.surface.spoken.partition(" That is ")
        openings.add(verdict)
        press(mystery, "next")
    assert (mystery.verdicts, len(openings), streak) == ({"right": 8}, 3, "8 right in a row.")


def test_the_fair_test_simulates_near_the_exact_chance_and_rescales():
    test = FairTest(seed=1)
    test.run(1)
    assert re.search(rf"last run\D+{max(test.runs)}\D", test._figures.value)
    test.run(4000)
    assert sum(test.chart.figure.data[1].y) / 4000 == pytest.approx(0.115, abs=0.015)
    test.size.value = 600
    assert (test.seen.value, test.runs) == (140, {})
    test.run(10**6)
    assert "limit" in test._notice.value


def test_a_bots_moves_show_its_own_risks():
    match = Match(Yeti(2, cards=False), [YOU, BOT], seed=1)
    table, differing = YetiTable([YOU, BOT]), 0
    for _ in range(40):
        state = match.state
        if state.phase == "walking" and state.seat == 1:
            table.match = match
            shown = re.findall(r'aria-label="([A-H]\d+),[^"]*risk (\d) of 6', table.picture())
            for cell, ways in shown:
                own, yours = (attack_chance(state.position, cell, seat=seat) for seat in (1, 0))
                assert Fraction(int(ways), 6) == own
                differing += own != yours
        if not match.advance():
            match.play(match.game.bots()["Careless"](state, match.moves(), Random(0)))
    assert differing


def test_play_again_keeps_the_die_and_new_game_starts_from_the_level():
    table = YetiTable(game=Yeti(food=0, rounds=15, cards=False))
    table.set_die(WILD)
    assert table.rematch().state.die == WILD
    table.begin(Match(Yeti(food=4, rounds=20)))
    table.open_new_game()
    assert (table.level.value, table.cards.value) == ("Gentle", True)


def test_every_doubled_penalty_names_the_round_of_its_card():
    late = 0
    for seed in range(12):
        match = Match(Yeti(3), [Player(name, "Careless") for name in "ABC"], seed)
        hangry_round = None
        while match.advance():
            step, state = match.steps[-1], match.state
            hangry_round = step.before.round if step.event == "Hangry" else hangry_round
            if state.phase == "paying" and state.agenda[0].amount == 2:
                detail = story.status(match.seen_by(), match.game)[1]
                assert detail.count(f"since round {hangry_round}, so the penalty is doubled") == 1
                late += hangry_round < state.round
    assert late


def test_the_camera_and_the_tie_break_are_explained_before_the_first_walk():
    table = YetiTable(seed=1, compact=True)
    while table.match.state.phase != "walking":
        table.play(table.match.moves()[0])
    assert story.CAMERA in table.surface.spoken
    race = YetiTable([YOU, BOT], game=Yeti(2, competitive=True), compact=True)
    assert story.TIE_BREAK in race.surface.html


def test_no_card_is_awaited_once_the_game_is_over():
    nearly_home = Mountaineer("C3")._replace(summited=True)
    opening = Position([nearly_home.at(BASE)], hangry=True)
    table = YetiTable(game=Yeti(1, opening=opening), compact=True)
    assert table.is_over
    assert "The game ended first." in table.surface.html
    assert "next attack" not in table.surface.html
