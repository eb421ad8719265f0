import re
from itertools import product

from markupsafe import Markup

from summit_odds.cant_stop import CantStop, Position, rule_of_28
from summit_odds.cant_stop.bots import BOTS, RIVAL_NAMES
from summit_odds.play import Match, Player, dumps
from summit_widgets.cant_stop import CantStopTable, FirstClimb
from summit_widgets.cant_stop.first_climb import why
from summit_widgets.cant_stop.route_bars import route_bars


def press(view, action, value=None):
    view.surface._receive(None, {"action": action, "value": value, "step": view.surface.step}, [])


def words(view):
    return Markup(view.surface.html).striptags()


def test_whatever_is_picked_the_bust_chance_is_nothing_and_then_jumps():
    paths = 0
    for first, second in product(range(6), repeat=2):
        view = FirstClimb()
        match = view.matches["turn"]
        press(view, "move", "roll")
        if first >= len(match.moves()):
            continue
        press(view, "move", match.moves()[first])
        assert "0 of the 1,296" in words(view)
        assert "Stop" not in words(view)
        press(view, "move", "roll")
        if second >= len(match.moves()):
            continue
        press(view, "move", match.moves()[second])
        guides = match.state.position.guides
        busts = sum(
            not any(roll[a] + roll[b] in guides for a in range(4) for b in range(a))
            for roll in product(range(1, 7), repeat=4)
        )
        assert f"{busts} of the 1,296" in words(view)
        assert "No guide is spare now" in words(view)
        while match.state.turn == 1:
            press(view, "move", match.moves()[0])
        assert "Bust!" in view.surface.spoken
        assert "Next: make a guess" in words(view)
        paths += 1
    assert paths == 10


def test_the_verdict_follows_the_guess_and_gives_the_true_figures():
    for guess, headline in (("middle", "Yes: 6, 7 and 8"), ("edges", "are safer"), ("", "safer")):
        scene = why.reason("verdict", guess)
        assert headline in scene.spoken
        for figure in ("in 16 ways", "in only 4", "104 of 1,296", "728 of 1,296"):
            assert figure in scene.picture
    assert why.ways_chart(True).data[0].y == (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
    assert len(set(re.findall(r"--x:\d+;--y:\d+", scene.picture))) == 36


def test_the_race_is_played_to_its_end_and_all_can_be_started_again():
    view = FirstClimb()
    press(view, "go", "nowhere")
    assert view.stage == "turn"
    press(view, "go", "race")
    match = view.matches["race"]
    while match.mover:
        if match.mover.bot:
            press(view, "skip")
        else:
            press(view, "move", rule_of_28(match.state, match.moves(), None))
    assert "Finish" in words(view)
    press(view, "go", "end")
    press(view, "restart")
    assert (view.stage, view.matches["race"].steps) == ("turn", ())


def test_when_every_choice_is_safe_that_is_said_once_and_the_later_chances_differ():
    table = CantStopTable()
    match = Match(CantStop(1), [Player("You")])
    for event in ("roll", (6, 4, 1, 5)):
        match.play(event)
    table.load(dumps(match))
    assert len(re.findall(r"(?<![\d.])0%", words(table).partition("Tip.")[0])) == 1
    assert len(set(re.findall(r"later, ([\d.]+%)", words(table)))) == 3


def test_the_bars_follow_the_position():
    bars = route_bars(Position({6: 1, 7: 13, 8: 1}), 0)
    assert "Only 6 or 8 will do now, and 82.4% of rolls" in bars
    assert "17.6% bust" in bars
    assert "Route 7: 834 of 1,296" in bars
    assert (bars.count("bar held"), bars.count("bar shut")) == (2, 9)


def test_rivals_are_named_for_their_strength_and_an_old_name_still_loads():
    assert set(RIVAL_NAMES) == set(BOTS)
    table = CantStopTable()
    assert "Medium bot <small>Rule of 28</small>" in table.surface.html
    table.load(dumps(Match(CantStop(), [Player("You"), Player("Rule of 28", "Rule of 28")])))
    assert words(table).count("Rule of 28") == 1
    table.open_new_game()
    table._form.kinds[0].label = "Hard bot (Bust chance 15%)"
    table._form.submit()
    assert table.summary() == "Hard bot, Medium bot"
