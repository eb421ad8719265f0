"""Scores going back to an LMS, from real servers on loopback."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from summit_odds.cli import main
from summit_odds.course import catalogue
from tests.browser.harness import PATIENCE, wait_until
from tests.summit_odds.classroom.lms.campus import Browser, Campus, connected, registers, seconds
from tests.summit_odds.classroom.staffroom import Colleague, School
from tests.summit_odds.classroom.test_class import attempt
from tests.summit_odds.classroom.test_servers import moved

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("school")) as found:
        yield found


class Lesson:
    """A course with an assignment that Ada and Bo have opened."""

    def __init__(self, server, campus, kind="practice"):
        self.server, self.campus, campus.before = server, campus, lambda path: None
        self.course = campus.course("9B", "Ada King", "Bo Li")
        self.teacher = Browser(campus, server).teaches(self.course)
        self.id = self.teacher.sets("Two dice", kind)
        self.teacher.picks(self.course, f"assignment:{self.id}")
        self.teacher.launch(self.course, "t", 0)
        self.ada, self.bo = self.arrival("ada"), self.arrival("bo")

    def arrival(self, user):
        browser = Browser(self.campus, self.server)
        assert browser.launch(self.course, user, 0).url.endswith(f"?assignment={self.id}")
        return browser

    def mark(self, learner, points):
        self.teacher.marks(self.id, learner, points)

    def shows(self, user, points):
        wait_until(lambda: self.course.mark(user) == (points, None if points is None else 2))

    def says(self, text, view="lms"):
        wait_until(lambda: text in self.teacher.sees(view))


def rows(file, table):
    with closing(sqlite3.connect(file, 30)) as db:
        return db.execute(f"SELECT * FROM {table}").fetchall()


def test_a_score_goes_when_it_changes_and_is_taken_back(both):
    lesson = Lesson(*both)
    for points in (2, 0, None):
        lesson.mark(lesson.ada, "" if points is None else points)
        lesson.shows("ada", points)
    posted = lesson.course.posted
    assert [each["gradingProgress"] for each in posted] == [*["FullyGraded"] * 2, "NotReady"]
    assert seconds(posted[0]) < seconds(posted[1]) < seconds(posted[2])


def test_a_lessons_score_goes_to_a_column_whose_link_nobody_has_followed(both):
    server, campus = both
    course, ada = campus.course("Lessons", "Ada King"), Browser(campus, server)
    for name in ("03", "02", "01"):  # The last is on the list's second page.
        Browser(campus, server).picks(course, f"lesson:{name}")
    ada.launch(course, "ada")
    ada.has_done(attempt("1/9"))
    Browser(campus, server).teaches(course).presses()
    wait_until(lambda: course.mark("ada", 2) == (1, len(catalogue.lesson("01").questions)))
    assert [each["activityProgress"] for each in course.posted] == ["InProgress"]


def test_a_tests_score_waits_for_its_release(both):
    lesson = Lesson(*both, kind="test")
    lesson.mark(lesson.ada, 1)
    later = lesson.teacher.sets("Later")
    Browser(lesson.campus, lesson.server).picks(lesson.course, f"assignment:{later}")
    lesson.bo.launch(lesson.course, "bo", 1)
    lesson.teacher.marks(later, lesson.bo, 2)
    wait_until(lambda: lesson.course.posted)
    assert [each["userId"] for each in lesson.course.posted] == ["bo"]
    lesson.teacher.act("release", lesson.id)
    lesson.shows("ada", 1)


def test_a_token_is_kept_until_it_ends_or_is_refused(both):
    lesson, campus = Lesson(*both), both[1]

    def tokens_for(points):
        before = len(campus.asked)
        lesson.mark(lesson.ada, points)
        lesson.shows("ada", points)
        return campus.asked[before:].count("/token")

    tokens_for(0)
    assert tokens_for(1) == 0
    campus.new_key()
    campus.token_lasts = 1
    assert tokens_for(2) > 0
    campus.token_lasts = 3600
    assert (tokens_for(1) > 0, len(lesson.course.posted)) == (True, 4)


def test_one_refused_score_holds_up_no_other_and_a_later_mark_stands(both):
    lesson = Lesson(*both)
    course, teacher = lesson.course, lesson.teacher
    teacher.has_roster()
    lesson.campus.before = lambda path: 500 if path.endswith("members") else None
    del course.members["ada"]
    for learner in (lesson.ada, lesson.bo):
        lesson.mark(learner, 1)
    lesson.shows("bo", 1)
    lesson.says("Ada King.<br>Campus answered HTTP 403")
    lesson.campus.before = lambda path: None
    teacher.presses()
    wait_until(lambda: "are stuck" not in teacher.sees("lms"))  # The roster says that she has left.

    course.marks[0, "bo"] |= {"scoreGiven": 0.5, "timestamp": "2999-01-01T00:00:00+00:00"}
    lesson.mark(lesson.bo, 2)
    lesson.says("kept its own mark in place of 1 score", "gradebook")
    assert course.mark("bo") == (0.5, 2)
    course.marks[0, "bo"]["timestamp"] = "2001-01-01T00:00:00+00:00"
    teacher.presses("insist")
    lesson.shows("bo", 2)

    course.gone.add(0)
    lesson.mark(lesson.bo, 0)
    lesson.says("HTTP 404")
    teacher.presses()
    lesson.says("No column in Campus")


def test_a_merge_a_download_and_an_erasure_cover_the_scores(both):
    lesson, file = Lesson(*both), both[0].file
    teacher, ada = lesson.teacher, lesson.ada
    teacher.enrols(["By Code"])
    other = Browser(*reversed(both))
    other.id = int(teacher.sees("people").split('" value="By Code"')[0].rpartition('"')[2])
    lesson.mark(other, 2)
    teacher.act("merge", {"learner": ada.id, "into": other.id})
    lesson.shows("ada", 2)
    assert lesson.arrival("ada").id == other.id
    about = teacher.get(f"class/{teacher.code}/{other.id}.json").json()["about"]
    assert [each["points"] for each in about["scores for the LMS"]] == [2]
    teacher.act("unmerge", ada.id)
    lesson.shows("ada", None)

    def holding(id_, *tables):
        return [str(id_) in repr(rows(file, f"lms_{each}")) for each in tables]

    assert all(holding(ada.id, "scores", "tickets") + holding(teacher.code, "columns", "courses"))
    for action in ("remove", "erase"):
        teacher.act(action, [ada.id])
    assert not any(holding(ada.id, "scores", "tickets"))
    for action in ("delete", "erase_class"):
        teacher.act(action, teacher.code)
    assert not any(holding(teacher.code, "scores", "columns", "courses"))


def test_a_copied_course_gets_its_own_copy_of_the_assignment(both):
    lesson, (server, campus) = Lesson(*both), both
    again = campus.course("Next year", "Cy Young", "Di Ross")
    again.links = lesson.course.links
    cy, di = Browser(campus, server), Browser(campus, server)
    [address] = {cy.launch(again, "cy", 0).url, di.launch(again, "di", 0).url}
    copy = int(address.rpartition("=")[2])
    Browser(campus, server).teaches(again).marks(copy, cy, 1)
    wait_until(lambda: again.mark("cy") == (1, 2))
    assert (copy != lesson.id, lesson.course.posted) == (True, [])


def test_scores_wait_out_an_outage_a_backup_and_a_restore(tmp_path):
    backup = str(tmp_path / "backup.sqlite3")
    with School(tmp_path / "old") as server, Campus(server.url) as campus:
        registers(Colleague(server, "Head", server.invitation), campus.form)
        lesson = Lesson(server, campus)
        campus.before = lambda path: 503 if path.endswith("scores") else None
        for learner, points in ((lesson.ada, 2), (lesson.bo, 2), (lesson.ada, 1)):
            lesson.mark(learner, points)
        for view in ("", "gradebook"):
            lesson.says("2 scores are not getting through", view)
        [key] = lesson.ada.get("lms/keys").json()["keys"]
        assert main(["backup", backup, "--data", str(tmp_path / "old")]) == 0
        server.process.kill()
        server.process.wait()
        assert main(["restore", backup, "--data", str(tmp_path / "new")]) == 0
        campus.before = lambda path: None
        with School(tmp_path / "new", port=server.port) as restored:
            Browser(campus, restored).teaches(lesson.course).presses()
            lesson.shows("ada", 1)
            lesson.shows("bo", 2)
            assert len(lesson.course.posted) == 2
            assert key not in lesson.ada.get("lms/keys").json()["keys"]


def test_two_servers_share_launches_and_send_each_score_once(tmp_path, new_database):
    url = new_database()
    with (
        connected(tmp_path / "a", "--database", url) as (first, campus),
        School(tmp_path / "b", "--database", url, public=first.url) as second,
        ThreadPoolExecutor() as threads,
    ):
        course = campus.course("Crowd", "Ada King")
        crowd = [Browser(campus, each) for each in (first, second, first, second)]
        launches = [each.signed_launch(course, "ada") for each in crowd]
        for each, server in zip(crowd, (second, first) * 2, strict=True):
            moved(each, server)
        for page in threads.map(lambda each, launch: each.send(*launch), crowd, launches):
            assert page.ok, page.text[-600:]
        assert len({each.id for each in crowd}) == 1
        launch = crowd[0].signed_launch(course, "ada", in_frame=True)
        pages = threads.map(lambda each: each.send(*launch, in_frame=True), crowd)
        assert sorted(page.status_code for page in pages) == [200, 403, 403, 403]

        lesson, is_held, let_go = Lesson(second, campus), threading.Event(), threading.Event()

        def hold_the_first(path):
            if path.endswith("scores") and not is_held.is_set():
                is_held.set()
                let_go.wait(PATIENCE)

        campus.before = hold_the_first
        lesson.mark(lesson.ada, 1)
        assert is_held.wait(PATIENCE)
        lesson.mark(lesson.ada, 2)
        lesson.mark(lesson.bo, 2)
        lesson.shows("bo", 2)  # So the other server is sending, and has left Ada's alone.
        assert len(lesson.course.posted) == 1
        let_go.set()
        lesson.shows("ada", 2)
        assert [each["scoreGiven"] for each in lesson.course.posted] == [2, 1, 2]
        assert "Traceback" not in second.output
