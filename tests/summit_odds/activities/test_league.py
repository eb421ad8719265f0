"""The bot league's presses and ticks, in a room with no server."""

import json
from pathlib import Path

import pytest

from summit_odds.activities.activity import Viewer
from summit_odds.activities.league import activity as league_module
from summit_odds.errors import UserError
from tests.summit_odds.activities.test_together import LINKS, PROJECTOR, TEACHER, room_of
from tests.summit_odds.cant_stop.test_league import FIRST

SAMPLE = Path(__file__).parents[2] / "samples/league-v1.json"
BOLD = FIRST | {"rolls": "off", "score": "28", "taste": "evens", "bank_summits": "yes"}


def opened(office):
    return room_of(office).together


def press(together, viewer, action, value=None, **aim):
    league = together.showing
    now = {"kind": "league", "activity": league.log.id, "step": league.step(viewer)}
    together.press(viewer, now | aim | {"action": action, "value": value})


def finished(together):
    while together.showing.state.is_running:
        together.tick()
    return together.showing.state.season.standings


@pytest.fixture
def learners(office):
    return [Viewer(LINKS, each) for each in office.add("Ada <Real>", "Bo Real", "Cy Real")]


@pytest.fixture
def together(office, learners):
    together = opened(office)
    together.start("league", {})
    press(together, learners[0], "enter", BOLD)
    press(together, learners[1], "enter", FIRST)
    return together


def test_intervals_narrow_and_a_restart_changes_no_result(office, together):
    press(together, TEACHER, "begin", {"games": "100"})
    season = together.showing.state.season
    while season.tournament.played < 30:
        together.tick()
    early = season.standings[0].share
    again = opened(office)
    assert again.showing.state.season.standings == season.standings
    marks = "".join(map(season.play, range(season.tournament.played, season.tournament.total)))
    season.count(marks)
    assert finished(again) == season.standings
    assert season.standings[0].share.high - season.standings[0].share.low < early.high - early.low
    assert "Finished, after 100 games each" in again.draw(PROJECTOR)


def test_a_tick_stops_playing_when_its_slice_is_spent(together, monkeypatch):
    monkeypatch.setattr(league_module, "SLICE", -1)
    press(together, TEACHER, "begin", {"games": "100"})
    counted = []
    for _ in range(6):
        together.tick()
        counted.append(together.showing.state.season.tournament.played)
    assert counted == [0, 0, 3, 3, 3, 6]


def test_changed_and_late_bots_wait_for_the_next_season(together, learners):
    ada, _, cy = learners
    press(together, TEACHER, "begin", {"games": "100"})
    press(together, ada, "enter", FIRST)
    press(together, cy, "enter", FIRST)
    before = finished(together)
    assert together.showing.state.season.entries == {0: BOLD, 1: FIRST}
    assert "It will play in the next season" in together.draw(cy)
    press(together, TEACHER, "begin", {"games": "100"})
    finished(together)
    assert "2 other bots are exactly the same as yours" in together.draw(ada)
    assert together.showing.state.places_before == {row.player: row.place for row in before}


def test_repeated_presses_and_other_peoples_buttons_do_nothing(office, together, learners):
    press(together, learners[0], "enter", BOLD)
    press(together, learners[0], "begin", {"games": "100"})
    press(together, TEACHER, "enter", FIRST)
    for _ in range(2):
        press(together, TEACHER, "begin", {"games": "100"}, step=0)
    press(together, learners[0], "stop")
    assert [event[0] for event in office.klass.logs["league"].events] == ["enter", "enter", "begin"]
    press(together, TEACHER, "stop")
    together.tick()
    assert together.showing.state.season.tournament.played == 0


@pytest.mark.parametrize(
    ("action", "value", "message"),
    [
        ("enter", FIRST | {"rolls": "16"}, "“Stop after roll” can't be set to"),
        ("enter", FIRST | {"taste": [9] * 6}, "“Favourite routes” can't be set to"),
        ("enter", FIRST | {"rolls": "off"}, "Give the bot a reason to stop"),
        ("bring", None, "no bot from “Skill"),
        ("bring", '{"values": {"rolls": 3}}', "no bot from “Skill"),
    ],
)
def test_a_bad_entry_is_explained_and_keeps_the_last(together, learners, action, value, message):
    with pytest.raises(UserError, match=message):
        press(together, learners[0], action, value)
    assert together.showing.state.entries[0] == BOLD


def test_real_names_stay_with_the_teacher_and_the_removed_leave(office, together, learners):
    press(together, TEACHER, "begin", {"games": "100"})
    finished(together)
    assert "Ada &lt;Real&gt;" in together.draw(TEACHER)
    assert "Real" not in together.draw(PROJECTOR) + together.draw(learners[1])
    office.remove(learners[0].learner)
    assert "Ada" not in together.draw(TEACHER)
    press(together, TEACHER, "begin", {"games": "100"})
    assert together.showing.state.season.entries == {1: FIRST}


def test_an_empty_league_and_a_full_one_say_so(office, together, learners, monkeypatch):
    monkeypatch.setattr(league_module, "MOST_BOTS", 3)
    press(together, learners[1], "enter", BOLD)
    with pytest.raises(UserError, match="room for 2 bots"):
        press(together, learners[2], "enter", FIRST)
    together.start("league", {})
    with pytest.raises(UserError, match="Nobody has entered"):
        press(together, TEACHER, "begin", {"games": "100"})


def test_the_sample_still_opens(office):
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    office.klass.begin("league", 1, sample["settings"]).add(sample["events"])
    season = opened(office).activities["league"].state.season
    assert "".join(map(season.play, range(12))) == sample["events"][-1][1]
    assert [[row.player, row.share.value] for row in season.standings] == sample["standings"]
