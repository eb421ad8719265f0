"""A teacher checks, changes and replaces a list, and loses nothing on the way."""

import pytest

from summit_odds.climbers import word_list
from summit_odds.play import dumps
from summit_widgets.climbers import ClimbersTable
from tests.summit_widgets.climbers.test_screens import press


@pytest.fixture
def table():
    return ClimbersTable()


def paste(table, text):
    table.own_words.pasted.value = text
    table.own_words.read_pasted()
    return table.own_words


def played(table):
    table.own_words.play()
    return list(table.match.game.words)


def test_a_doubt_stands_beside_its_control_until_it_is_settled(table):
    panel = paste(table, "Animal,French\ncat,chat\n<i>,chien")
    assert "&lt;i&gt;" in panel.checklist.surface.html
    assert "Is it a header?" in panel.choices.doubts["header"].value
    panel.choices.boxes["header"].value = True
    panel.choices.boxes["column"].value = 2
    assert not any(doubt.value for doubt in panel.choices.doubts.values())
    panel.read(b"PK\x03\x04")
    assert "damaged" in panel.notice.value
    assert played(table) == ["CHAT", "CHIEN"]


def test_ticks_and_edits_outlast_words_added_later(table):
    panel = paste(table, "Week 1\nrope\ntnet\nridge")
    press(panel.checklist, "tick", 0)
    press(panel.checklist, "tick", 1)
    press(panel.checklist, "edit", 2)
    panel.checklist.editor.value = "tent"
    panel.pasted.value += "\ncairn"
    assert played(table) == ["CAIRN", "RIDGE", "TENT", "WEEK 1"]


def test_a_late_word_that_is_left_out_is_shown_before_play(table):
    panel, match = paste(table, "rope"), table.match
    panel.pasted.value += "\ntent\n50%"
    panel.play()
    assert table.match is match
    assert "left out 1" in panel.notice.value
    assert played(table) == ["ROPE", "TENT"]


def test_typed_words_join_a_file(table):
    table.own_words.read(b"Word,Level\nrope,1")
    table.own_words.pasted.value = "tent"
    assert played(table) == ["ROPE", "TENT"]


def test_any_entry_of_a_long_list_can_be_reached(table):
    checklist = paste(table, "\n".join(word_list()[n] for n in range(100))).checklist
    last = f">{word_list()[99]}</b>"
    assert last not in checklist.surface.html
    press(checklist, "page", 60)
    assert last in checklist.surface.html
    checklist.find.value = word_list()[99]
    assert checklist.surface.html.count("<li") == 1


def test_a_list_can_be_edited_afterwards_and_another_warns_that_it_replaces_it(table):
    panel = paste(table, "rope\ntent")
    panel.title.value = "Kit"
    panel.play()
    panel.edit_kept()
    assert "so-hidden" in panel._replacing._dom_classes
    press(panel.checklist, "tick", 0)
    panel.pasted.value = "map"
    assert (played(table), table.match.game.words.title) == (["MAP", "TENT"], "Kit")
    paste(table, "cat")
    assert "so-hidden" not in panel._replacing._dom_classes
    assert "replaces “Kit” (2 entries)" in panel.warning.value
    table.load(dumps(ClimbersTable(words=["dog"]).match))
    assert "replaces “Kit”" in table.notice.value
    table.open_new_game()
    assert "Kit (2)" in dict(table.settings.words.options)
