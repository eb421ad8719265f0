"""A class climb's presses and lost links: in a room with no server, and through a killed one."""

import re
from types import SimpleNamespace

import pytest

from summit_odds.activities.activity import Viewer
from summit_odds.activities.climb import activity as climb_module
from summit_odds.activities.climb.view import PARTS
from summit_odds.course import catalogue
from summit_odds.errors import UserError
from tests.browser import harness
from tests.summit_odds.activities.test_together import LINKS, PROJECTOR, TEACHER, room_of
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Teacher, Visitor
from tests.summit_odds.school.office import Office, released

TWO_STEPS, BUST = "3434", "1111"


class Play:
    """A room whose clock and links the test sets."""

    def __init__(self, office):
        self.office, self.now = office, 0
        self.ada, self.bo = (Viewer(LINKS, each) for each in office.add("Ada Real", "Bo Real"))

    def restart(self):
        self.room = room_of(self.office)

    def link(self, *viewers):
        """Time passes, and only these learners' pages answer."""
        self.now += 1
        live = SimpleNamespace(is_live=True)
        self.room.displays = [SimpleNamespace(viewer=viewer, link=live) for viewer in viewers]
        for viewer in viewers:
            self.room.heard[viewer.learner.id] = self.now
        self.room.together.tick()

    @property
    def climb(self):
        return self.room.together.showing.state.climb

    def press(self, viewer, action, value=None, **late):
        aim = {"kind": "climb", "activity": self.room.together.showing.log.id}
        press = {"step": self.climb.step, "action": action, "value": value}
        self.room.together.press(viewer, aim | press | late)

    def roll(self, dice="", **form):
        self.press(TEACHER, "roll", {"dice": dice, **form})

    def seen(self, viewer):
        return self.room.together.draw(viewer)


@pytest.fixture
def play(office, monkeypatch):
    play = Play(office)
    monkeypatch.setattr(climb_module, "time", SimpleNamespace(monotonic=lambda: play.now))
    play.restart()
    play.room.together.start("climb", {})
    play.link(play.ada, play.bo)
    return play


def test_a_stop_shows_on_no_other_screen_until_the_next_roll(play):
    play.roll(TWO_STEPS)
    before = [play.seen(viewer) for viewer in (TEACHER, PROJECTOR, play.bo)]
    for _ in range(2):
        play.press(play.ada, "stop")
    assert "2 steps banked" in play.seen(play.ada)
    assert [play.seen(viewer) for viewer in (TEACHER, PROJECTOR, play.bo)] == before
    play.roll(TWO_STEPS)
    assert "1 of 2 still climbing" in play.seen(PROJECTOR)
    assert "Ada Real" in play.seen(TEACHER)
    assert "Real<" not in play.seen(PROJECTOR) + play.seen(play.ada)


def test_a_late_stop_does_nothing_and_only_someone_still_in_is_told(play):
    play.roll(TWO_STEPS)
    play.press(play.bo, "stop")
    play.roll(TWO_STEPS)
    before = play.room.klass.logs["climb"].events
    play.press(play.bo, "stop", step=1)
    with pytest.raises(UserError, match="Too late"):
        play.press(play.ada, "stop", step=1)
    assert play.room.klass.logs["climb"].events == before


def test_only_the_teacher_rolls_and_shows_the_odds_and_nobody_during_a_pause(play):
    for action, value in [("roll", {}), ("odds", True), ("pause", True), ("stop", None)]:
        play.press(play.ada, action, value)
    assert play.room.klass.logs["climb"].events == []
    assert "8.0%" not in play.seen(play.ada) + play.seen(PROJECTOR)
    play.press(PROJECTOR, "odds", True)
    assert "8.0%" in play.seen(play.ada)
    play.room.klass.set(paused=True)
    with pytest.raises(UserError, match="paused"):
        play.roll()


def test_a_latecomer_waits_for_the_next_round(play):
    play.roll(TWO_STEPS)
    late = Viewer(LINKS, play.office.add("")[0])
    play.link(play.ada, play.bo, late)
    play.press(late, "stop")
    assert "began without you" in play.seen(late)
    play.roll(BUST)
    play.press(TEACHER, "next")
    play.roll("1414")
    assert "2 steps to lose" in play.seen(late)


@pytest.mark.parametrize("is_restart", [False, True])
def test_a_roll_waits_for_a_reload_or_a_restart(play, is_restart):
    play.roll(TWO_STEPS)
    play.link(play.ada, play.bo)
    if is_restart:
        play.now += 600
        play.restart()
        play.now += 2 * climb_module.GRACE  # The server is slow to begin answering.
    play.link(play.ada)
    with pytest.raises(UserError, match="reconnecting"):
        play.roll(BUST)
    play.link(play.ada, play.bo)
    play.roll(TWO_STEPS)
    assert play.climb.round.climbing == {0, 1}


@pytest.mark.parametrize("is_hurried", [False, True])
def test_a_link_that_stays_lost_is_stopped(play, is_hurried):
    play.roll(TWO_STEPS)
    play.link(play.ada)
    if is_hurried:
        play.press(TEACHER, "hurry")
    else:
        play.now += climb_module.GRACE
    assert "will stop 1 with no link" in play.seen(TEACHER)
    play.roll(BUST)
    assert play.climb.totals == {0: 0, 1: 2}
    assert "Your link dropped" in play.seen(play.bo)


@pytest.mark.parametrize(("saw_the_bust", "banked"), [(False, 2), (True, 0)])
def test_a_silent_cut_is_stopped_before_the_rolls_that_it_missed(play, saw_the_bust, banked):
    play.roll(TWO_STEPS)
    play.link(play.ada, play.bo)
    play.now += 1
    play.roll(TWO_STEPS)
    play.roll(BUST)
    if saw_the_bust:
        play.link(play.ada, play.bo)
    play.link(play.ada)
    assert play.climb.totals == {0: 0, 1: banked}


@pytest.mark.parametrize(("seconds", "banked"), [(4, 0), (climb_module.GRACE, 2)])
def test_a_short_cut_over_a_safe_roll_stops_nobody(play, seconds, banked):
    play.roll(TWO_STEPS)
    play.link(play.ada, play.bo)
    play.now += 1
    play.roll(TWO_STEPS)
    play.now += seconds
    play.link(play.ada)
    play.link(play.ada, play.bo)
    assert play.climb.totals == {0: 0, 1: banked}
    assert ("4 steps to lose" in play.seen(play.bo)) == (not banked)


def test_a_cut_over_the_first_roll_leaves_nobody_out_of_the_round(play):
    play.now += 1
    play.roll(TWO_STEPS)
    play.now += climb_module.GRACE
    play.link(play.ada)
    play.link(play.ada, play.bo)
    assert "2 steps to lose" in play.seen(play.bo)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"dice": "123"}, "this one has 3"),
        ({"dice": "1 2 3 7"}, "from 1 to 6, not 7"),
        ({"dice": "1x34"}, "not 'x'"),
        ({"routes": "6 6 8"}, "three different routes"),
        ({"routes": "6, 7, 13"}, "13"),
        ({"routes": "six 7 8"}, "six"),
        ({"standing": "-1"}, "number standing"),
    ],
)
def test_a_slip_in_the_form_is_named_and_changes_nothing(play, form, cause):
    with pytest.raises(UserError, match=cause):
        play.roll(**form)
    assert play.room.klass.logs["climb"].events == []


def test_only_what_was_typed_can_be_taken_back_and_the_dice_stay_the_same(play):
    play.roll(TWO_STEPS, routes="8, 4, 6", standing="2")
    play.roll(sat="1")
    rolled = play.climb.round
    play.press(TEACHER, "undo")
    with pytest.raises(UserError, match="from 0 to 2, not 3"):
        play.roll(sat="3")
    play.roll(sat="2")
    assert (play.climb.round.rolls, rolled.routes) == (rolled.rolls, (4, 6, 8))
    play.room.together.start("climb", {})
    play.roll()
    play.press(TEACHER, "undo")
    assert len(play.climb.round.rolls) == 1


def test_the_maths_leaves_out_a_removed_learner(play):
    play.roll(TWO_STEPS)
    play.press(TEACHER, "maths", "stops")
    assert "break-even" not in play.seen(play.ada)
    play.roll(BUST)
    play.office.remove(play.bo.learner)
    play.link(play.ada)
    for part in PARTS:
        play.press(TEACHER, "maths", part)
        assert "Bo Real" not in play.seen(TEACHER)
    play.press(TEACHER, "maths", "busts")
    assert "1 bust, against 0.2 expected" in play.seen(PROJECTOR)
    assert "bad luck, not a bad choice" in play.seen(play.ada)


def test_a_lesson_that_asks_for_a_climb_opens_with_one_once(play):
    room, shown = play.room, []
    for lesson in ("05", "06", "06", "07", "06"):
        room.pace.open(catalogue.lesson(lesson))
        room.send()
        shown.append(room.together.showing and room.together.showing.log.id)
    assert shown == [None, 2, 2, None, None]


def test_the_sample_still_opens(tmp_path):
    with Office(released(tmp_path, 3)) as office:
        state = room_of(office).together.showing.state
    assert (state.climb.totals, state.part) == ({0: 2, 1: 4}, "stops")
    assert state.climb.rounds[0].stakes == [0, 2, 4, 4]


@pytest.mark.slow
def test_a_killed_server_loses_nothing_that_was_acknowledged(tmp_path):
    with Class(tmp_path, "--port", harness.free_port(), "--size", 1) as server:
        teacher, pupils = Teacher(server), [Pupil(server), Pupil(server)]
        front, ada, bo = map(Screen, [teacher, *pupils])
        front.press("climb", "start", {})
        for _ in range(2):
            assert front.press("climb", "roll", {"dice": TWO_STEPS}, step=0) == ""
        for screen in (ada, bo):
            screen.sees("2 steps to lose")
        bo.press("climb", "stop", step=0)
        ada.press("climb", "stop")
        server.process.kill()
        server.process.wait()
    with Class(tmp_path, "--size", 1) as server:
        front, ada, bo = map(Screen, [teacher, *pupils])
        assert "2 steps banked" in ada.told["play"]
        assert front.press("climb", "roll", {"dice": BUST}) == ""
        bo.sees("You lost 2 steps")
        assert "Traceback" not in server.output


def test_a_teacher_with_only_a_projector_gets_the_maths(tmp_path):
    with harness.Server("climb", "--no-browser", "--port", 0, "--data", tmp_path) as server:
        link, server.url = server.url, re.match(r"http://[^/]+/", server.url)[0]
        teacher = Visitor(server, link)
        assert teacher.arrival.url.endswith("/projector")
        front = Screen(teacher, "projector")
        assert "Nobody has joined" in front.press("climb", "roll", {})
        for form in ({"standing": 30}, {"sat": 10}, {"sat": 5, "dice": BUST}):
            assert front.press("climb", "roll", {"dice": TWO_STEPS} | form) == ""
        front.press("climb", "maths", "busts")
        front.sees("15 busts, against 5.2 expected")  # (30 + 20 + 15) × 104/1296
        front.press("climb", "maths", "decisions")
        front.sees("at 4: <b>")


@pytest.mark.parametrize("dice", ["", TWO_STEPS])
def test_enter_goes_on_to_the_dice_only_while_real_ones_are_in_use(play, monkeypatch, dice):
    monkeypatch.setattr(climb_module.ClassClimb, "_luck", lambda *_: [1, 6, 1, 6])
    play.roll(dice, standing="9")
    assert ('data-then="dice"' in play.seen(PROJECTOR)) == bool(dice)
    assert "Start a class climb" in play.seen(TEACHER)
