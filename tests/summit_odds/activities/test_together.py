"""What every activity can rely on, tried with one that only lists who pressed."""

import asyncio
from types import SimpleNamespace

import pytest

from summit_odds.activities.activity import Activity, Viewer
from summit_odds.activities.together import Together
from summit_odds.classroom.live.room import Room
from summit_odds.school import merging, people
from summit_odds.serving.handlers import links_at

LINKS = links_at()
TEACHER, PROJECTOR = Viewer(LINKS), Viewer(LINKS, is_projector=True)


class Queue(Activity):
    kind, title = "queue", "Queue"

    @classmethod
    def settings_from(cls, form):
        return form

    def start(self):
        return []

    def apply(self, state, event):
        state.append(event[0])
        return state

    def step(self, viewer):
        return len(self.state)

    def press(self, viewer, action, value):
        self.record(self.enrol([viewer.learner.id]))

    def draw(self, viewer):
        return ""


def room_of(office):
    """The class's room, as a server that starts again would have it."""
    return Room(office.read_again(), {}, lambda: ["http://127.0.0.1:8867"])


def opened(office):
    return Together(SimpleNamespace(klass=office.read_again()), [Queue])


def press(together, learner, **aim):
    queue = together.activities["queue"]
    now = {"kind": "queue", "activity": queue.log.id, "step": len(queue.state), "action": "join"}
    together.press(Viewer(LINKS, learner), now | aim)


@pytest.fixture
def together(office):
    office.add("Ada", "Bo", "Cy")
    together = opened(office)
    together.start("queue", {})
    for learner in office.learners[:2]:
        press(together, learner)
    return together


def test_only_a_timely_press_counts_and_it_is_replayed(office, together):
    cy = office.learners[2]
    for aim in ({"step": 1}, {"activity": 0}, {"action": "start", "value": {}, "step": 0}):
        press(together, cy, **aim)
    office.klass.set(paused=True)
    press(together, cy)
    assert together.showing.state == opened(office).showing.state == [0, 1]


def test_a_repeated_start_begins_one_activity(together):
    start = {"kind": "queue", "activity": 1, "action": "start", "value": {}}
    for _ in range(2):
        together.press(TEACHER, start)
    assert (together.showing.log.id, together.showing.state, together.showing.players) == (
        2,
        [],
        {},
    )


def test_what_the_disk_refuses_has_not_happened_and_nor_has_what_follows(office, together):
    asyncio.run(office.klass.saved())
    for setting, event in (("query_only = 1", 7), ("query_only = 0", 8)):
        office.pragma(setting)
        together.showing.record([event])
        with pytest.raises(ValueError, match="read-only"):
            asyncio.run(office.klass.saved())
    assert opened(office).showing.state == [0, 1]


def test_names_follow_the_roll_and_real_ones_stay_with_the_teacher(office, together):
    (ada, bo, cy), names = office.learners, together.showing.names
    assert names(PROJECTOR) == names(Viewer(LINKS, ada)) == {0: ada.alias, 1: bo.alias}
    office.change(merging.merge, cy, ada)
    office.change(people.change, [bo.id], real_name="Bea")
    assert names(TEACHER) == {0: "Cy", 1: "Bea"}
    office.klass.set(hide_names=True)
    office.remove(cy)
    assert names(TEACHER) == {1: "Climber 2"}
    office.change(merging.merge, bo, cy)
    assert together.showing.players == {bo.id: 1}
    office.change(people.erase, [bo.id])
    assert together.showing.enrol([office.add("")[0].id]) == [2]
    assert opened(office).showing.state == [0, 1]


@pytest.mark.parametrize("damage", ["activities SET version = 2", "events SET event = '['"])
def test_a_log_that_cannot_be_read_is_left_alone(office, together, damage):
    office.store.writing(lambda db: db.exec_driver_sql(f"UPDATE {damage}")).result()
    again = opened(office)
    assert (again.showing, again.unreadable) == (None, {"queue"})
    assert len(office.klass.logs["queue"].stored_events) == 2
