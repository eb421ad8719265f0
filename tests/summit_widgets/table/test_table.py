import json
import re

import pytest

from summit_odds.cant_stop import CantStop, Position
from summit_odds.play import Match, Player, dumps
from summit_widgets.base.page import page
from summit_widgets.cant_stop import BustExplorer, CantStopTable, triples_chart
from summit_widgets.shut_the_box import ShutTheBoxTable
from tests.summit_odds.play.conformance import SAMPLES


def press(view, action, value=None, step=None):
    step = view.surface.step if step is None else step
    view.surface._handle_custom_msg({"action": action, "value": value, "step": step}, [])


def with_real_dice(*players, **options):
    table = CantStopTable([Player(name) for name in players or ["You"]], **options)
    table.real_dice.value = True
    return table


def test_a_late_or_double_click_does_nothing():
    table = CantStopTable([Player("A"), Player("B")], position=Position({2: 3, 3: 5, 12: 3}))
    seen = table.surface.step
    press(table, "move", "roll", seen)
    press(table, "move", "roll", seen)
    assert len(table.match.steps) == 2
    assert "Bust!" in table.surface.html


def test_each_climb_is_a_button_with_its_odds_and_a_preview():
    table = with_real_dice(position=Position({6: 1, 8: 1}))
    press(table, "move", "roll")
    press(table, "dice", "2,3 4-5")
    html = table.surface.html
    assert html.count('<button class="cs-climb"') == html.count("<g data-previewed") == 4
    assert "104 of 1,296 = 13/162 ≈ 8.0%" in html
    table.odds.value = False
    assert "1,296" not in table.surface.html


@pytest.mark.parametrize(
    ("typed", "message"), [("123", "4 dice"), ("1237", "1 to 6"), ("<b>", "&lt;b")]
)
def test_badly_typed_dice_are_explained_and_can_be_retyped(typed, message):
    table = with_real_dice()
    press(table, "move", "roll")
    press(table, "dice", typed)
    assert message in table.notice.value
    press(table, "dice", "1234")
    assert (table.match.state.roll, table.notice.value) == ((1, 2, 3, 4), "")


def test_a_rivals_choice_gets_an_orange_ring_and_a_person_cannot_move_for_it():
    table = CantStopTable([Player("Bot", "Rule of 28")], seed=1)
    press(table, "move", "roll")
    assert table.match.steps == ()
    press(table, "advance")
    press(table, "advance")
    assert "so-chosen" in table.surface.html
    assert 'class="chosen"' in table.surface.html


def test_undo_brings_back_a_game_replaced_by_mistake():
    table = CantStopTable(seed=1)
    press(table, "move", "roll")
    before = dumps(table.match)
    table.load(dumps(CantStopTable(seed=2).match))
    table.undo()
    assert dumps(table.match) == before


def test_names_stay_text():
    table = with_real_dice("<img src=x>", '"><i>')
    assert "<img" not in table.surface.html + table.info()
    assert '"><i>' not in table.surface.html + table.info()


def test_an_unreadable_kept_game_is_set_aside_not_lost(set_aside):
    CantStopTable(key="k")
    page()._handle_custom_msg({"items": {"game:k": "{broken"}}, [])
    assert set_aside == {"game:k": "{broken"}


def test_the_explorer_moves_its_oldest_guide_and_minds_claims_and_tops():
    explorer = BustExplorer(5, 6, 7)
    press(explorer, "guide", 8)
    assert repr(explorer) == "<BustExplorer 6, 7, 8: 13/162>"
    press(explorer, "top", 7)
    assert "228 of 1,296" in explorer.surface.html
    for route in (6, 7, 8):
        press(explorer, "claim", route)
    assert "24 of 1,296" in explorer.surface.html
    assert sum(map(sum, explorer._charts["rolls"].figure.data[0].z)) == 24


def test_the_ranking_marks_your_triple():
    every, yours = triples_chart(Position({4: 1, 6: 1, 8: 1})).data
    assert (len(every.y), yours.y) == (165, (115 / 1296,))


def test_real_dice_and_the_other_switches_come_back_with_the_game():
    before = CantStopTable(key="k")
    before.real_dice.value, before.odds.value = True, False
    before._pace.value = "Quick"
    press(before, "move", "roll")
    kept = dict(page()._stored)
    sample = json.loads((SAMPLES / "switches-v1.json").read_bytes())
    assert json.loads(kept["switches:k"]) == sample | {
        "values": sample["values"] | {"Win chances": False}
    }
    kept["switches:k"] = json.dumps(sample)
    page.cache_clear()
    after = CantStopTable(key="k")
    page()._receive(None, {"items": {key: kept[key] for key in page().watched if key in kept}}, [])
    assert (after.real_dice.value, after.odds.value, after._pace.value) == (True, False, "Quick")
    assert "Type your 4 dice" in after.surface.html
    assert page()._stored == kept


@pytest.mark.parametrize("junk", ["", "[]", '{"version":1,"values":{"Bots":"Nope"}}', "{}"])
def test_damaged_switches_are_passed_over(junk):
    table = CantStopTable(key="k")
    page()._receive(None, {"items": {"switches:k": junk}}, [])
    press(table, "move", "roll")
    assert len(table.match.steps) == 2


def test_the_triples_chart_follows_a_claim_with_the_same_guides_out():
    table = CantStopTable([Player("A")], position=Position({6: 1}))
    table.begin(Match(CantStop(1, Position({6: 1}, closed={7}))))
    assert len(table.charts[0].figure.data[1].x) == 36  # 6, with any two of nine other routes.


@pytest.mark.parametrize(("typed", "example"), [("11", "5 6"), (" 12.", "6 6"), ("7", "3 4")])
def test_a_typed_total_is_never_read_as_dice(typed, example):
    table = ShutTheBoxTable(compact=True)
    table.real_dice.value = True
    press(table, "move", "roll")
    press(table, "dice", typed)
    assert re.search(f"looks like a total.*such as {example}", table.notice.value)
    press(table, "dice", "1 1")
    assert table.match.state.total == 2


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ada", " ADA "], "Seats 1 and 2 are both called “Ada”"),
        (["medium  BOT", None], "Seats 1 and 2 are both called"),
        (["Ada", "  "], "Seat 2 has no name"),
        (["Ada", "x" * 25], "seat 2. A name has 1 to 24"),
    ],
)
def test_new_game_says_which_seat_is_wrong(names, message):
    table = CantStopTable()
    before = table.match
    table.open_new_game()
    form = table._form
    for kind, box, name in zip(form.kinds, form.names, names, strict=False):
        if name:
            kind.value, box.value = "A person", name
    form.submit()
    assert message in form._notice.value
    assert table.match is before


def test_a_save_with_two_players_of_one_name_still_loads():
    table = CantStopTable(compact=True)
    table.load(dumps(Match(CantStop(2), [Player("Ada")] * 2)))
    assert table.summary() == "Ada, Ada"


@pytest.mark.parametrize(("seed", "seats"), [(5, 1), (6, 2)])
def test_a_kept_previous_game_comes_back_only_for_the_game_that_replaced_it(seed, seats):
    table = CantStopTable(seed=seed, compact=True, key="k")
    page().learn({"replaced:k": (SAMPLES / "replaced-v1.json").read_text()})
    table.undo()
    assert table.match.game.seats == seats
