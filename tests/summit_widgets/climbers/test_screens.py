import json
from fractions import Fraction as F

import pytest
from ipywidgets import Widget

from summit_odds.climbers import word_list
from summit_odds.climbers.scores import Score, dump_scores
from summit_odds.play import Player, dumps
from summit_widgets.base.page import page
from summit_widgets.climbers import ClimbersTable
from summit_widgets.climbers.letters import exact_metres, signed, whole_percent
from tests.lessons.parts import pictures_of
from tests.summit_odds.play.conformance import SAMPLES

GivenLetter, WordSieve = pictures_of("10").GivenLetter, pictures_of("10").WordSieve
MoveRace, PayoffTree = pictures_of("11").MoveRace, pictures_of("11").PayoffTree
ANA, BEN, BOT = Player("Ana"), Player("<Ben>"), Player("Bot", "Best metres")


@pytest.fixture
def sent(monkeypatch):
    """What the kernel sends to a page whose record starts empty."""
    messages = []
    monkeypatch.setattr(page(), "send", messages.append)
    page().keep_with(lambda *_: None, {})
    return messages


def press(view, action, value=None):
    view.surface._receive(None, {"action": action, "value": value, "step": view.surface.step}, [])


def everything(widget):
    """All that a widget and its children tell the browser, less their code and their ids."""
    state = {k: v for k, v in widget.get_state().items() if k not in ("_esm", "_css", "name")}
    state = {k: v for k, v in state.items() if "IPY_MODEL" not in str(v)}
    children = [child for child in getattr(widget, "children", ()) if isinstance(child, Widget)]
    return json.dumps(state, default=str) + "".join(map(everything, children))


def win(table):
    while table.match.mover:
        press(table, "guess", table.match.state.secret)


def test_the_secret_is_in_no_widget_and_no_message_until_it_is_solved(sent):
    table = ClimbersTable([BOT, ANA], words=["zugzwang"], top=100, key="t")
    press(table, "info")
    # The bot knows the word, and has already sealed its guess.
    assert table.match.state.sealed == (("guess", "ZUGZWANG"),)
    table._save()
    table._carry_on()
    assert len(sent) == 3
    assert "ZUGZWANG" not in (everything(table) + str(sent)).upper()
    press(table, "move", ["skip", ""])
    assert 'It was <bdi translate="no">ZUGZWANG' in table.surface.html


def test_the_screen_is_the_same_whatever_move_was_sealed():
    screens = set()
    for move in (["pick", "E"], ["pick", "Z"], ["holdfast", ""], ["guess", "anything"]):
        table = ClimbersTable([ANA, BEN], seed=3)
        press(table, "info")
        press(table, "move", move)
        assert "Pass to <b>&lt;Ben&gt;</b>" in table.surface.html
        curtain = everything(table)
        press(table, "ready")
        assert "cl-pyramid" in table.surface.html
        screens.add(curtain + everything(table))
    assert len(screens) == 1


def test_the_answers_are_sent_only_on_request_and_odds_can_be_left_out():
    table = ClimbersTable([ANA], seed=3, odds=None)
    assert "%" not in table.surface.html
    assert table.match.state.secret not in everything(table)
    table.answers.value = True
    assert f"<li>{table.match.state.secret}</li>" in table.surface.html


def test_the_guess_panel_gives_the_fall_with_and_without_a_holdfast():
    table = ClimbersTable([ANA], words=["ab", "ba"], shown=0, head_start=12, top=99, odds=True)
    prize = sum(table.match.view().values[letter] for letter in "AB")
    for words in (
        "right 1 in 2 (50.0%)",
        f"climbs +{prize} m",
        "with no holdfast</th><td>−12 m",
        f">{signed(F(prize - 12, 2))} m<",
        "After a holdfast here</th><td>0 m",
        f">{signed(F(prize, 2))} m<",
    ):
        assert words in table.surface.html


def test_a_guess_that_cannot_be_right_is_played_only_when_repeated():
    table = ClimbersTable([ANA], head_start=10, compact=True)
    for typed, words in {" ": "Type your guess", "12": "no letters", "xyzzy": "again"}.items():
        press(table, "guess", typed)
        assert words in table.notice.value
    assert table.match.view().rounds == 0
    press(table, "guess", "xyzzy")
    assert table.match.view().climber.height == 0


def test_a_win_is_ranked_once_and_survives_a_reload(sent):
    table = ClimbersTable([ANA], key="t")
    press(table, "move", ["holdfast", ""])
    table = ClimbersTable([ANA], key="t")
    win(table)
    [score] = ClimbersTable([ANA], key="t").high_scores.scores
    assert (score.name, score.moves) == ("Ana", table.match.view().rounds)


def test_undoing_an_opened_move_makes_it_practice_even_after_a_reload(sent):
    table = ClimbersTable([ANA], key="t")
    press(table, "move", ["skip", ""])
    table.undo()
    assert "practice" in table.notice.value
    table = ClimbersTable([ANA], key="t")
    win(table)
    assert table.high_scores.scores == []
    press(table, "again")
    win(table)
    assert len(table.high_scores.scores) == 1


def test_undoing_a_move_that_is_still_sealed_costs_nothing():
    table = ClimbersTable([ANA, BEN])
    press(table, "move", ["skip", ""])
    table.undo()
    win(table)
    assert len(table.high_scores.scores) == 2


@pytest.mark.parametrize("how", ["loaded", "seeded", "bots"])
def test_other_games_are_not_ranked(how):
    table = ClimbersTable([ANA])
    table.open_new_game()
    if how == "loaded":
        table.load(dumps(table.match))
    else:
        table.start_new(*{"seeded": ([ANA], 5), "bots": ([BOT], None)}[how])
    press(table, "skip")
    win(table)
    assert table.match.mover is None
    assert table.high_scores.scores == []


@pytest.mark.parametrize("key", ["scores:t", "words:t"])
def test_damaged_scores_and_a_newer_list_are_set_aside(set_aside, key):
    text = dump_scores([Score("a", "b", 1, 2)])[:-3] if "scores" in key else '{"version": 2}'
    page().learn({key: text})
    ClimbersTable(key="t")
    assert set_aside == {key: text}


def test_an_own_list_is_sent_once_comes_back_on_reload_and_travels_in_a_save(sent, set_aside):
    table = ClimbersTable([ANA], key="t")
    table.own_words.read("\n".join(f"{word} zone" for word in word_list()).encode("utf-16"))
    table.own_words.title.value = "Zones"
    table.own_words.play()
    assert "ZONE" not in everything(table.own_words)
    for letter in "ZX":
        press(table, "move", ["pick", letter])
    assert [len(str(message["items"])) > 2000 for message in sent] == [True, False, False, False]
    assert ClimbersTable(key="t").match.steps == table.match.steps
    table._save()
    elsewhere = ClimbersTable()
    elsewhere.load(sent[-1]["text"])
    assert (elsewhere.match.game.words.title, elsewhere.match.state) == ("Zones", table.match.state)
    del page()._stored["words:t"]
    ClimbersTable(key="t")
    assert list(set_aside) == ["game:t"]


def test_everyone_on_a_shared_screen_gets_a_card_and_a_lone_player_none():
    table = ClimbersTable([BOT, ANA, BEN], seed=3)
    for name in ("Ana", "&lt;Ben&gt;", "Ana"):
        assert f"Pass to <b>{name}</b>" in table.surface.html
        press(table, "ready")
        assert "look away" not in table.surface.html
        press(table, "move", ["skip", ""])
    assert "look away" not in ClimbersTable([BOT, ANA]).surface.html


def test_the_odds_go_off_for_a_list_that_they_would_give_away():
    assert "%" not in ClimbersTable([ANA], words=["rope", "glacier"]).surface.html
    table = ClimbersTable([ANA])
    table.play_with(word_list(["rope", "glacier"]))
    assert "%" not in table.surface.html
    assert "Show odds is off" in table.notice.value
    table.play_with(word_list())
    assert (table.odds.value, table.notice.value) == (True, "")


def test_the_note_about_bots_lasts_only_while_it_is_true():
    table = ClimbersTable()
    table.play_with(word_list("maths"))
    table.open_new_game()
    assert "seat only people" in table.notice.value
    table.start_new([ANA, BEN], None)
    assert "seat only people" not in table.notice.value
    table.start_new([ANA, BOT], None)
    assert "seat only people" in table.notice.value
    table.answers.value = True
    assert "seat only people" not in table.notice.value


def test_rounding_never_claims_too_much():
    assert [whole_percent(F(n, 1000)) for n in (0, 4, 125, 996)] == ["0%", "<1%", "13%", ">99%"]
    assert [signed(F(n, 4)) for n in (-1, 0, 8, 5)] == ["−0.3", "0", "+2", "+1.3"]
    assert exact_metres(F(-7, 3)) == "−7/3 ≈ −2.3 m"


def test_the_sieve_rules_words_out_until_one_is_left():
    sieve = WordSieve(["cat", "cot", "cut"], seed=1)
    press(sieve, "pick", "Z")
    assert sieve.surface.spoken == "Z is a miss. That removes 0 words, and leaves 3."
    press(sieve, "pick", sieve._secret[1])
    assert f"leaves 1. It must be {sieve._secret}!" in sieve.surface.spoken


def test_swapping_a_condition_changes_what_is_divided_by():
    table = GivenLetter("U", given="Q")
    assert "2 of 2 = 100%" in table.surface.html
    table.swap()
    assert "2 of 8 = 1/4 = 25%" in table.surface.html
    assert "never" in GivenLetter("U", given="X").surface.html


def test_the_replays_settle_near_the_trees():
    race, tree = MoveRace(seed=1), PayoffTree()
    race.run(5000)
    for line, expected in zip(race.chart.figure.data, (F(-4, 5), F(8, 5), F(-28, 5)), strict=True):
        tree.move.label = line.name
        assert tree.expected == expected
        assert (line.x[-1], line.y[-1]) == (5000, pytest.approx(float(expected), abs=0.5))


def test_what_the_released_version_kept_in_a_browser_still_opens(sent):
    page()._stored.update(json.loads((SAMPLES / "climbers-kept-v1.json").read_bytes()))
    view = ClimbersTable(key="climbers").match.view()
    assert (len(view.words), view.rounds) == (4, 1)
