"""A class's fair, in a room with no server."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from summit_odds.activities.activity import Viewer
from summit_odds.activities.fair import activity
from summit_odds.activities.fair.state import TOKENS, Ground
from summit_odds.errors import UserError
from summit_odds.models import GALLERY, GAMES, to_code
from summit_odds.models import vocabulary as v
from summit_odds.models.games.project import Project
from summit_odds.school import people
from tests.summit_odds.activities.test_together import LINKS, PROJECTOR, TEACHER, room_of
from tests.summit_odds.models.test_games import WON_ALREADY
from tests.summit_widgets.table.conformance import Picture

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/design-a-game-v1.json").read_bytes())
RUDE = replace(
    v.put(GAMES["stall"].model, ("things", 0, "shares", 1, "label"), "<i>rude"), name="<b>Ruder"
)


def press(together, viewer, action, value=None):
    fair = together.showing
    now = {"kind": "fair", "activity": fair.log.id, "step": fair.step(viewer)}
    together.press(viewer, now | {"action": action, "value": value})
    together.tick()
    return together.draw(viewer)


def enter(together, viewer, model):
    press(together, viewer, "link", {"link": to_code(model)})
    return together.showing.state.entries


@pytest.fixture
def learners(office):
    return [Viewer(LINKS, each) for each in office.add("Ada", "Bo")]


@pytest.fixture
def together(office, learners, monkeypatch):
    monkeypatch.setattr(activity, "SLICE", 50)
    monkeypatch.setattr(activity, "LONGEST", 50)
    made = room_of(office).together
    made.start("fair", {})
    made.showing._rng = Random(1)
    return made


def test_nothing_that_a_learner_wrote_is_seen_until_it_is_passed(together, learners):
    ada, bo = learners

    def is_seen():
        return "ude" in together.draw(bo) + together.draw(PROJECTOR)

    press(together, ada, "project", Project(RUDE).dumps())
    assert "&lt;i&gt;rude" in together.draw(TEACHER)
    press(together, bo, "pass", 1)
    with pytest.raises(UserError, match="not open"):
        press(together, bo, "visit", 1)
    assert not is_seen()
    press(together, TEACHER, "pass", 1)
    assert "&lt;i&gt;rude" in press(together, bo, "visit", 1)
    assert "<b>Ruder" not in together.draw(PROJECTOR)
    press(together, TEACHER, "close", 1)
    assert not is_seen()
    # The teacher reads a polite game, and it is swapped before they press.
    read = enter(together, ada, GAMES["stall"].model)
    enter(together, ada, RUDE)
    with pytest.raises(UserError, match="changed since"):
        press(together, TEACHER, "pass", read)
    assert not is_seen()


@pytest.mark.parametrize("name", ["stall", "pig", "yahtzee", "small-cant-stop"])
def test_tokens_change_hands_and_all_comes_back_after_a_restart(together, learners, office, name):
    (ada, bo), rng = learners, Random(1)
    press(together, TEACHER, "pass", enter(together, ada, GAMES[name].model))
    with pytest.raises(UserError, match="not open"):
        press(together, ada, "visit", 1)
    shown = press(together, bo, "visit", 1)
    for _ in range(40):
        moves = [each for each in Picture(shown).presses if each[0] == "move"]
        shown = press(together, bo, *rng.choice(moves or [("keep", {"0": "on"})]))
    state = together.showing.state
    [stall], own = state.stalls.values(), state.visitors[1]
    assert (own.tokens + stall.takings, own.plays) == (TOKENS, len(stall.totals))
    assert own.plays > 2
    assert f"After {own.plays} plays" in together.draw(ada)
    assert "The theory says" in together.draw(ada)
    assert "In theory" not in together.draw(PROJECTOR)
    assert "In theory" in press(together, PROJECTOR, "reveal")
    again = room_of(office).together
    again.tick()
    assert [again.draw(each) for each in learners] == [together.draw(each) for each in learners]


def test_a_stall_says_how_a_play_stands(together, learners):
    ada, bo = learners

    def begun(model):
        press(together, TEACHER, "pass", number := enter(together, ada, model))
        press(together, bo, "visit", number)
        return press(together, bo, "move", "play")

    assert "(2 tries left)" in begun(GAMES["yahtzee"].model)
    assert "Winnings so far: 5. Make a choice." in begun(WON_ALREADY)
    assert "After paying 2, you gain 3 tokens." in press(together, bo, "move", "stick")


def test_erasing_a_learner_erases_their_game_and_the_fair_goes_on(together, learners, office):
    ada, bo = learners
    press(together, TEACHER, "pass", enter(together, ada, RUDE))
    enter(together, bo, GAMES["pig"].model)
    for step in (("visit", 1), ("move", "play")):
        press(together, bo, *step)
    office.change(people.erase, [ada.learner.id])
    again = room_of(office).together
    again.tick()
    entered = [event[2] for event in again.showing.log.events if event[0] == "enter"]
    assert entered == ["", to_code(GAMES["pig"].model)]
    assert "after 1 play" in again.draw(bo)
    assert "One turn of Pig" in again.draw(TEACHER)


def test_a_play_cannot_be_left_or_begun_with_too_few_tokens(together, learners):
    ada, bo = learners
    press(together, TEACHER, "pass", enter(together, ada, GAMES["yahtzee"].model))
    for step in (("visit", 1), ("move", "play"), ("leave",), ("visit", 1)):
        press(together, bo, *step)
    assert together.showing.state.visitors[1].is_playing
    with pytest.raises(UserError, match="not a legal move"):
        press(together, bo, "move", ["keep", 7])
    dear = replace(GAMES["stall"].model, game=v.Stall(TOKENS + 1))
    press(together, TEACHER, "pass", enter(together, ada, dear))
    press(together, bo, "visit", 2)
    with pytest.raises(UserError, match="enough tokens"):
        press(together, bo, "move", "play")


def test_a_game_that_will_not_end_breaks_down_and_costs_nothing(together, learners):
    ada, bo = learners
    loop = v.Until((v.Draw(),), v.compare(v.Measure("last"), "is", 7))
    endless = v.game("Endless", [v.Die()], [loop, v.Win(v.Fixed(1))], v.Stall())
    press(together, TEACHER, "pass", enter(together, ada, endless))
    press(together, bo, "visit", 1)
    with pytest.raises(UserError, match="broken down"):
        press(together, bo, "move", "play")
    assert "too long" in together.draw(ada)
    assert together.showing.state.visitors[1].tokens == TOKENS


@pytest.mark.parametrize(
    ("action", "value", "why"),
    [
        ("project", None, "no game yet"),
        ("project", "{", "damaged"),
        ("shelf", "{", "damaged"),
        ("link", {"link": to_code(GALLERY["craps"].model)}, "not a game"),
        ("link", {"link": to_code(v.put(RUDE, ("steps", 0, "count"), 101))}, "at most 100"),
    ],
)
def test_what_cannot_be_entered_says_why(together, learners, action, value, why):
    with pytest.raises(UserError, match=why):
        press(together, learners[0], action, value)


def test_the_first_format_still_replays():
    ground = Ground()
    for event in SAMPLE["fair"]:
        ground.apply(event)
    assert (ground.visitors[1].tokens, ground.stalls[0].totals) == (103, [1, -3])
