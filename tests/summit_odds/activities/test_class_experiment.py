"""A model sent to the class, in a room with no server."""

import json
from pathlib import Path

import pytest

from summit_odds.activities.activity import Viewer
from summit_odds.activities.workshop import activity
from summit_odds.errors import UserError
from summit_odds.models import GALLERY, to_code
from summit_odds.models import vocabulary as v
from summit_odds.models.shelf import Shelf
from tests.summit_odds.activities.test_together import LINKS, PROJECTOR, TEACHER, room_of

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/workshop-v1.json").read_text("utf-8"))
BAG = v.Bag((v.Share("<i>mint", 7411), v.Share("toffee", 2589), v.Share("unicorn", 0)))
MYSTERY = v.Model(
    (BAG,), (v.Draw(),), v.Question("distribution", v.Measure("last")), "Mostly 7411 mints"
)


def press(together, viewer, action, value=None):
    sent = together.showing
    now = {"kind": "workshop", "activity": sent.log.id, "step": sent.step(viewer)}
    together.press(viewer, now | {"action": action, "value": value})
    together.tick()


@pytest.fixture
def learners(office):
    return [Viewer(LINKS, each) for each in office.add("Ada", "Bo")]


@pytest.fixture
def together(office, learners, monkeypatch):
    monkeypatch.setattr(activity, "SLICE", 5)
    made = room_of(office).together
    made.start("workshop", {})
    return made


def test_trials_are_pooled_and_the_answer_waits_for_the_teacher(together, learners, office):
    ada, bo = learners
    press(together, ada, "problem", {"problem": "galileo"})
    assert not together.draw(ada)
    press(together, TEACHER, "problem", {"problem": "counters"})
    press(together, ada, "run", 100)
    press(together, bo, "run", 10)
    press(together, bo, "reveal")
    assert "of 110 trials" in together.draw(PROJECTOR)
    assert "of 10 trials" in together.draw(bo)
    assert "13/28" not in together.draw(bo) + together.draw(PROJECTOR)
    press(together, TEACHER, "reveal")
    assert "13/28" in together.draw(bo)
    again = room_of(office).together
    again.tick()
    assert again.draw(bo) == together.draw(bo)


def test_a_mystery_reaches_no_learner_or_projector_until_it_is_revealed(together, learners):
    press(together, TEACHER, "mystery", Shelf().showing(0, MYSTERY).dumps())
    press(together, learners[0], "run", 100)
    shown = together.draw(learners[0]) + together.draw(PROJECTOR)
    assert "A bag is a mystery." in shown
    assert "&lt;i&gt;mint" in shown
    for secret in ("7411", "2589", "unicorn", "model=", "◆", "<i>mint"):
        assert secret not in shown
    press(together, TEACHER, "reveal")
    assert "7411" in together.draw(learners[0])


def test_what_cannot_be_sent_is_refused_with_its_cause(together):
    endless = v.put(GALLERY["coupons"].model, ("steps", 0, "event", "right", 0, "value"), 7)
    for action, value, why in [
        ("mine", None, "No model is open"),
        ("link", {"link": "hello", "as": "open"}, "not a link"),
        ("link", {"link": to_code(endless), "as": "open"}, "may never end"),
    ]:
        with pytest.raises(UserError, match=why):
            press(together, TEACHER, action, value)
    assert together.showing.state.model is None


def test_each_learner_has_a_share_of_the_trials(together, learners):
    press(together, TEACHER, "problem", {"problem": "medical-test"})
    for _ in range(10):
        press(together, learners[0], "run", 100)
    with pytest.raises(UserError, match="your share"):
        press(together, learners[0], "run", 1)
    tally = together.showing.state.tally
    assert tally.trials + tally.left_out == 1000


def test_a_press_stops_when_its_time_is_up(together, learners, monkeypatch):
    press(together, TEACHER, "problem", {"problem": "fair-coin"})
    monkeypatch.setattr(activity, "SLICE", -1)
    press(together, learners[0], "run", 100)
    assert together.showing.state.tally.trials == 1


def test_the_first_formats_still_open(together):
    assert Shelf.loads(SAMPLE["shelf"]).open[0].model.name == "Craps"
    together.showing.record(*SAMPLE["class"])
    assert "Yes in 2 of 3 trials" in together.draw(TEACHER)
