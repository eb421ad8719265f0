"""Two servers on one PostgreSQL database."""

import re

import pytest

from summit_odds.cli import main
from summit_odds.school import schema
from summit_odds.school.folder import open_database
from tests.browser.harness import wait_until
from tests.summit_odds.activities.test_climb import BUST, TWO_STEPS
from tests.summit_odds.activities.test_tables_served import until_offered
from tests.summit_odds.classroom.pupil import Screen, Visit
from tests.summit_odds.classroom.staffroom import Colleague, School
from tests.summit_odds.classroom.test_assignments import Sitting, set_
from tests.summit_odds.classroom.test_class import LESSON, ROLLS
from tests.summit_odds.school.office import Office, released

pytestmark = pytest.mark.slow
PUBLIC = "http://127.0.0.1:1/"


def moved(visitor, server):
    visitor.server, visitor.url = server, server.url
    return visitor


def test_a_class_is_played_across_two_servers_while_one_is_killed(tmp_path, new_database):
    url = new_database()
    with (
        School(tmp_path / "a", "--database", url, public=PUBLIC) as first,
        School(tmp_path / "b", "--database", url, public=PUBLIC) as second,
    ):
        teacher = Colleague(first, "Head", second.invitation)
        assert not Colleague(second, "Another", first.invitation).arrival.ok
        codes = teacher.starts("9B", 2)
        ada, bo = teacher.pupil(codes[0], first), teacher.pupil(codes[1], second)
        moved(teacher, second).act("open", LESSON)
        front, pages = Screen(moved(teacher, first)), [Visit(each, LESSON) for each in (ada, bo)]
        for page in pages:
            page.click(page.button("Roll 10"))
        front.sees('data-trials="20"', "live")
        for is_paused in (True, False):
            teacher.act("paused", is_paused)
            assert [page.hear("pace")["paused"] for page in pages] == [is_paused] * 2
        # The same learner's other page, on the other server, carries on from their work.
        again = Visit(teacher.pupil(codes[1], first), LESSON)
        again.click(again.button("Roll 10"))
        again.socket.close()
        pages[1].hear("frame")
        pages[1].click(pages[1].button("Roll 10"))
        front.sees('data-trials="40"', "live")

        # A test that is set and released on one server is sat on the other.
        test = set_(teacher, kind="test", zone="Asia/Tokyo", due="2027-01-08T16:00")
        sitting = Sitting(bo, test)
        sitting.answer(sitting.task.answer)
        assert sitting.has("Due Fri 8 Jan, 16:00")
        assert "<b>1/1</b> 100%" in teacher.sees("gradebook")
        teacher.act("release", test)
        while not sitting.has("1 of 1 right"):
            sitting.hear("frame")
        sitting.socket.close()

        wait_until(lambda: 'class="away"' not in teacher.sees())
        front.press("tables", "start", {"game": "centennial", "size": 2})
        for page in pages:
            page.sees("You are at table 1")
        for page in pages:
            assert page.press("tables", "ready", True) == ""
        for page in pages:
            page.sees('data-picture="&lt;')
        mover, watcher = sorted(pages, key=lambda page: "&#34;move&#34;" not in page.told["play"])
        assert mover.press("tables", "move", until_offered(mover)[0]) == ""
        until_offered(watcher)

        front.press("climb", "start", {})
        for _ in range(2):
            assert front.press("climb", "roll", {"dice": TWO_STEPS}) == ""
        pages[1].sees("4 steps to lose")
        assert pages[1].press("climb", "stop") == ""
        assert ROLLS in pages[1].click(pages[1].button("Roll 10"))
        second.process.kill()

        back = Visit(moved(bo, first), LESSON)
        assert ("4 steps banked" in back.told["play"], teacher.pooled()) == (True, 50)
        assert front.press("climb", "roll", {"dice": BUST}) == ""
        pages[0].sees("You lost 4 steps")
        assert "Traceback" not in first.output + second.output


def test_backup_and_restore_move_a_school_between_the_databases(tmp_path, new_database, capsys):
    def dump(folder):
        with Office(folder) as office:
            tables = schema.metadata.tables.values()
            rows = office.store.reading(lambda db: [set(db.execute(t.select())) for t in tables])
            return [{row for row in each if "version" not in row} for each in rows.result()]

    url = new_database()
    there = ["--database", url, "--data", str(tmp_path / "kept")]
    before, file = dump(released(tmp_path / "old", 4)), str(tmp_path / "moved.sqlite3")
    assert main(["restore", str(tmp_path / "old/class.sqlite3"), *there]) == 0
    assert main(["backup", file, *there]) == 0
    assert main(["restore", file, "--data", str(tmp_path / "new")]) == 0
    assert dump(tmp_path / "new") == before
    with School(tmp_path / "kept", "--database", url) as server:
        teacher = Colleague(server, "Head", server.invitation).goes_to("XF6H7Z")
        assert (teacher.pooled(), bool(re.search("3 learners have new", server.output))) == (
            13,
            True,
        )
        assert main(["restore", file, *there]) == 2
    assert "Stop every one first" in capsys.readouterr().err
    with (
        pytest.raises(ValueError, match="emptied"),
        open_database(new_database(), server.file.parent),
    ):
        pass
