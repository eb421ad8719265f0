import json
import re
from statistics import fmean

import pytest

from summit_odds import everest
from summit_odds.play import Match, Player, dumps
from summit_widgets.base.page import page
from summit_widgets.everest import (
    EverestTable,
    length_chart,
    number_chart,
    record,
)
from tests.lessons.parts import pictures_of
from tests.summit_odds.everest import twin
from tests.summit_odds.play.conformance import SAMPLES
from tests.summit_widgets.table.test_table import press

ThrowGrid = pictures_of("08").ThrowGrid
ChoiceValues = pictures_of("09").ChoiceValues
Replay = pictures_of("09").Replay
WorkBack = pictures_of("09").WorkBack

YOU = [Player("You")]
#: Clears one row in six throws.
QUICK_GAME = {
    "666": (6, 12),
    "556": (5, 11),
    "455": (4, 10),
    "345": (3, 9),
    "244": (2, 8),
    "134": (1, 7),
}


def text(view):
    return " ".join(re.sub("<[^>]+>", " ", view.surface.html).split())


def throw(table, dice, move=None):
    table.real_dice.value = True
    press(table, "move", "roll")
    press(table, "dice", dice)
    if move:
        press(table, "move", list(move))


def finish(table, wasted=0):
    *most, last = QUICK_GAME.items()
    for dice, move in [*most, *[("222", None)] * wasted, last]:
        throw(table, dice, move)


def stored(key, value):
    page()._handle_custom_msg({"items": {key: value}}, [])


def test_each_choice_has_its_dice_its_boxes_and_its_hint():
    table = EverestTable(YOU, sheet=[5, 5, 6, 11], hints=True)
    throw(table, "256")
    html = table.surface.html
    assert html.count('<button class="ev-choice"') == html.count("data-previewed") == 4
    assert html.count('class="ring"') == 5
    assert f"Cross off 11 then {float(twin.throws((5, 5, 6))):.2f} more throws ★" in text(table)
    assert "26.4%" in html
    table.hints.value = table.odds.value = False
    assert not re.search("more throws|★|%", text(table))


def test_the_waste_chance_is_live_and_a_wasted_throw_is_explained():
    table = EverestTable(YOU, sheet=[6, 12])
    throw(table, "116", (6,))
    assert "175 of 216" in text(table)
    throw(table, "123")
    assert "You wasted a throw" in text(table)
    assert "These dice make 1, 2, 3, 4, 5 or 6" in text(table)


def test_a_lesson_can_leave_out_every_figure_to_the_very_end():
    table = EverestTable(YOU, rows=1, odds=None, hints=None, compact=True)
    finish(table)
    assert "Cleared in 6 throws" in text(table)
    assert not re.search("%|olver", text(table))


def test_a_finished_game_is_set_against_best_play():
    table = EverestTable(YOU, sheet=[5, 6, 11])
    throw(table, "256", (5, 6))
    throw(table, "156", (11,))
    assert "Your choices cost 1.72 expected throws" in text(table)
    # No throw clears all three: they add up to more than 18.
    assert "Best play beats 2 throws in under 0.01% of games" in text(table)
    assert table.charts[1].figure.layout.annotations[0].x == 2


def test_the_record_is_kept_for_solo_games_and_only_improves():
    table = EverestTable(YOU, rows=1, key="everest")
    for wasted, words in ((2, "new personal record"), (3, "Your record is 8"), (0, "new personal")):
        table.begin(Match(table.game, YOU))
        finish(table, wasted)
        assert words in text(table)
    assert json.loads(page()._stored[record.KEY]) == {"version": 1, "fewest": {"1": 6}}


def test_bots_short_sheets_and_loaded_endings_set_no_record():
    bot = EverestTable([Player("Bot", "Greedy")], rows=1, key="a")
    press(bot, "skip")
    short = EverestTable(YOU, sheet=[12], key="b")
    throw(short, "661", (12,))
    unkept = EverestTable(YOU, rows=1)
    finish(unkept)
    short.load(dumps(unkept.match))
    assert bot.is_over
    assert short.is_over
    assert record.KEY not in page()._stored


def test_the_released_record_still_opens():
    table = EverestTable(YOU, key="everest")
    stored(record.KEY, (SAMPLES / "everest-record-v1.json").read_text())
    assert "Your record is 17 throws" in text(table)


@pytest.mark.parametrize("junk", ["{", "[]", '{"version":1,"fewest":{"2":"x"}}', '{"version":2}'])
def test_a_damaged_record_is_set_aside(junk, set_aside):
    table = EverestTable(YOU, rows=1, key="everest")
    stored(record.KEY, junk)
    assert (set_aside, table.record.fewest) == ({record.KEY: junk}, {})


def test_a_persons_sheet_stays_in_view_while_a_bot_plays_and_names_stay_text():
    table = EverestTable([Player("<b>Zoë"), Player("Bot", "Perfect")], rows=1, seed=1)
    throw(table, "666", (6, 12))
    press(table, "advance")
    press(table, "advance")
    assert "&lt;b&gt;Zoë&#39;s sheet" in table.surface.html
    assert "<b>Zoë" not in table.surface.html + table.info()
    assert "so-chosen" in table.surface.html


def test_the_solve_waits_for_the_page_and_shows_its_progress(monkeypatch):
    def slow_solve(rows, progress):
        progress(0.4)
        seen.append(table.solving.html)

    seen = []
    monkeypatch.setattr(everest, "solve", slow_solve)
    table = EverestTable(rows=1)
    assert seen == []
    step = table.surface.step
    table.solving.finish()
    assert "Solving all 4,096 Everest sheets, just this once: 40%" in seen[0]
    assert (table.solving.html, table.surface.step) == ("", step)
    assert "10.74" in table.charts[1].summary()


def test_the_charts():
    bars = number_chart([6, 7, 12, 12]).data
    assert [sum(ways) for ways in zip(*(bar.y for bar in bars), strict=True)] == [162, 105, 41]
    figure = length_chart([12], 2)
    assert figure.layout.title.text.endswith("in 19.0% of games, and takes longer in 65.6%")
    assert 500 in length_chart([12], 500).data[0].x


def test_the_grid_fills_a_cell_for_each_throw_and_finds_a_throws_orders():
    grid = ThrowGrid()
    press(grid, "number", 12)
    press(grid, "throw", [3, 4, 5])
    cells = grid.surface.html.split("ev-grids")[1]
    assert [cells.count(f"dice-{size}") for size in range(4)] == [175, 0, 16, 25]
    assert cells.count(" picked") == 6
    assert "A pair: 7 × 3 orders = 21" in text(grid)


def test_working_back_shows_its_sum_and_keeps_to_its_size():
    work = WorkBack([6])
    press(work, "number", 5)
    assert "1.04 216 ÷ 208" in text(work)
    assert "1.03 (54 × 0.00 + 91 × 1.33 + 63 × 1.49) ÷ 208 ≈ Throws expected 2.07" in text(work)
    for number in (1, 2, 3):
        press(work, "number", number)
    assert (work.sheet, "room for 4" in work.notice.value) == ((1, 2, 5, 6), True)
    assert "0 throws" in text(WorkBack([]))


def test_choice_values_hide_until_asked_for_and_follow_the_dice():
    assert "throws" not in text(ChoiceValues([5, 6, 11], (2, 5, 6), values=False))
    values = ChoiceValues([5, 6, 11], (2, 5, 6))
    assert values.chart.summary() == "Best is to cross off 11, although 2 boxes could go"
    press(values, "turn", 2)
    assert values.roll == (2, 5, 1)
    for number in (5, 6, 11):
        press(values, "number", number)
    assert values.chart.summary() == "This throw offers no choice"


def test_replays_average_what_the_solver_expects_and_have_a_limit():
    replay = Replay("Two moves", {"a": [11], "b": [5, 6]}, seed=1)
    replay.run(4000)
    assert [fmean(n) for n in replay.lengths.values()] == pytest.approx([3.79, 2.07], rel=0.04)
    wins = sum(a < b for a, b in zip(*replay.lengths.values(), strict=True))
    assert replay.chart.summary().startswith(f"“a” was quicker in {wins:,} games")
    replay.run(20_000)
    assert ("limit" in replay.notice.value, len(replay.lengths["a"])) == (True, 4000)
