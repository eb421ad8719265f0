"""A real class server on loopback."""

import csv
import io
import itertools
import json
import re

import psutil
import pytest
import websocket

from summit_odds.course import catalogue
from summit_odds.exercises.records import QuestionRecord
from summit_odds.marks.remarking import marked
from tests.browser.harness import free_port, wait_until
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Teacher, Visit, Visitor

LESSON = catalogue.lessons()[0].path
ROLLS, GUESS = "progress:01/experiment/totals", "progress:01/prediction/sevens"
QUESTION = "progress:01/question/total_chance"
CLASSES = itertools.count()


def rolls(**totals):
    return {ROLLS: {"version": 1, "totals": {k.strip("_"): n for k, n in totals.items()}}}


def guess(reason):
    return {GUESS: {"version": 1, "guess": "7, about twice as often", "reason": reason}}


def attempt(typed, key=QUESTION, reason=""):
    given = {"id": "a", "variant": 0, "typed": typed, "reason": reason}
    return {key: marked(catalogue.item(key)[1], QuestionRecord(attempts=[given])).dumps()}


def new_class(running):
    """The teacher of an empty class, which newcomers now join."""
    teacher = Teacher(running).with_new_class(f"Set {next(CLASSES)}")
    teacher.act("open", LESSON)
    running.learner_url = teacher.link
    return teacher


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Class(tmp_path_factory.mktemp("class"), "--port", 0, "--size", 1) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def teacher(running):
    return new_class(running)


def test_a_press_is_on_disk_before_it_is_shown_and_reaches_the_teacher(running, teacher):
    pupil, desk = Pupil(running), Screen(teacher)
    page = Visit(pupil, LESSON)
    for total in (10, 20):
        shown = page.click(page.button("Roll 10"))[ROLLS]
        assert pupil.record()[ROLLS] == shown
        desk.sees(f'data-trials="{total}"', "live")
    for _ in range(2):
        teacher.act("tally", {"id": "t", "experiment": ROLLS, "count 7": "3", "count 12": ""})
    assert teacher.pooled() == 23
    typo = {"id": "u", "experiment": ROLLS, "count 7": "x"}
    assert "not 'x'" in teacher.act("tally", typo)["error"]


def test_predictions_are_not_sent_until_revealed_and_names_can_be_hidden(running, teacher):
    pupil = Pupil(running).has_done(guess("a hunch") | attempt("1/11"))
    html = teacher.sees()
    assert ("1 of 1" in html, "a hunch" in html, pupil.name in html) == (True, False, True)
    assert "All totals are equally likely" in html
    teacher.act("reveal", GUESS)
    teacher.act("hide_names", True)
    assert ("a hunch" in teacher.sees(), pupil.name in teacher.sees()) == (True, False)


def test_what_learners_type_stays_text(running, teacher):
    reasons = ["<img src=x onerror=alert(1)>", '=HYPERLINK("x")', "x;=1+1", "'); DROP TABLE people"]
    for reason in reasons:
        Pupil(running).has_done(guess(reason) | attempt("1/11"))
    teacher.act("reveal", GUESS)
    teacher.act("rename_class", {"name": '=9B <i>"é/'})
    assert not any(text in teacher.sees() for text in ("<img src=x", '<i>"é'))
    file = teacher.get(f"class/{teacher.code}/class.csv")
    rows = list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig"))))
    inert = [reasons[0], f"'{reasons[1]}", "x;'=1+1", reasons[3]]
    assert [row["reason"] for row in rows[:4]] == inert
    assert (rows[-1]["answer"], rows[-1]["class"]) == ("'1/11", "'=9B <i>\"é/")
    assert "''%3D9B%20%3Ci%3E%22%C3%A9%2F" in file.headers["Content-Disposition"]


def test_a_learners_browser_can_write_their_place_and_nothing_else(running, teacher):
    pupil, place = Pupil(running), {"way": "{}", "card:01/lesson-place": "{}"}
    assert pupil.post("record", place).ok
    for change in (attempt("1/9"), {"game:x": "{}"}, {"way": "x" * 2000}, {QUESTION: None}):
        assert pupil.post("record", change).status_code == 403
    assert pupil.post("record", {"card:unknown/lesson-place": "{}"}).status_code == 403
    assert pupil.post("class/earlier", attempt("1/9")).status_code == 403
    assert pupil.post("record", {"way": "1"}, params={"who": 1}).status_code == 409
    assert pupil.record() == place


def test_a_stranger_gets_no_page_and_no_kernel(running, teacher):
    stranger = Visitor(running, f"{running.url}join/WRONG1")
    assert stranger.arrival.status_code == 403
    for path in ("", f"voila/render/{LESSON}", "class/", "teach/x", "record", "class/backup"):
        assert stranger.get(path).status_code == 403, path
    with pytest.raises(websocket.WebSocketBadStatusException):
        Screen(stranger)
    assert "0 joined" in teacher.sees()


@pytest.mark.slow
def test_a_learner_cannot_reach_the_teachers_pages_or_any_file(running, teacher):
    pupil = Pupil(running)
    own = ("", "people", "marks", "cards", "projector", "class.csv", "gradebook.csv", "join.svg")
    own += ("gradebook", "set")
    shared = ("teach", "class/", "class/backup", "teacher/01-key.html", "teacher/homework.html")
    for path in (*shared, *(f"class/{teacher.code}/{each}" for each in own)):
        assert (pupil.get(path).status_code, teacher.get(path).status_code) == (403, 200), path
    for path in ("act", "upload/answers", "upload/backup"):
        assert pupil.post(f"class/{path}", {}, params={"class": teacher.code}).status_code == 403
    link = Screen(pupil, "people", **{"class": teacher.code})
    link.hear("beat")
    assert "live" not in link.told
    for path in (
        "class.sqlite3",
        "api/kernels",
        "voila/files/pyproject.toml",
        "voila/render/lessons/teacher/01.md",
        "voila/templates/summit-odds/static/..%2fhome.html",
    ):
        assert pupil.get(path).status_code == 404, path
    assert "teacher/index.html" not in pupil.arrival.text


def test_a_learner_cannot_run_code_or_act_as_another(running, teacher, tmp_path):
    pupil, other = Pupil(running), Pupil(running)
    page, proof = Visit(pupil, LESSON), tmp_path / "ran"
    code = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
    for name in ("shell", "control"):
        page.to_kernel("execute_request", code, name)
        page.to_kernel("shutdown_request", {"restart": False}, name)
    forged = {"visit": page.visit, "news": {ROLLS: [json.dumps(rolls(_7=900)[ROLLS]), 1]}}
    page.to_kernel(
        "comm_open", {"comm_id": "x", "target_name": "summit-odds.server", "data": forged}
    )
    page.socket.send_binary(b"\xff" * 64)
    page.click(page.button("Roll 10"))
    assert (teacher.pooled(), proof.exists()) == (10, False)

    link = Screen(other)
    link.socket.send(json.dumps({"open": LESSON, "visit": page.visit}))
    assert link.hear("gone") == page.visit
    with pytest.raises(websocket.WebSocketBadStatusException):
        Screen(pupil, origin="http://x.example")
    deleting, elsewhere = (
        {"action": "delete", "value": teacher.code},
        {"Origin": "http://x.example"},
    )
    assert teacher.post("class/act", deleting, elsewhere).status_code == 400
    with pytest.raises((ConnectionError, websocket.WebSocketException)):
        page.until_idle(page.to_kernel("comm_msg", {"data": "x" * 3_000_000}))


@pytest.mark.slow
def test_pages_that_never_connect_take_no_kernel_and_a_flood_slows_only_its_sender(
    running, teacher
):
    wait_until(lambda: "Ready for 1 of" in teacher.sees())
    flooder, honest = Pupil(running), Pupil(running)
    assert 429 in [flooder.get(f"voila/render/{LESSON}").status_code for _ in range(200)]
    for _ in range(12):
        assert Pupil(running).get(f"voila/render/{LESSON}").ok
    page = Visit(honest, LESSON)
    assert ROLLS in page.click(page.button("Roll 10"))


@pytest.mark.slow
def test_two_classes_run_at_once_each_at_its_own_pace(running, teacher):
    first = Pupil(running)
    other = new_class(running)
    links = Screen(first), Screen(second := Pupil(running))
    teacher.act("paused", True)
    assert links[0].hear("pace")["paused"]
    links[1].hear("beat")
    assert not links[1].told["pace"]["paused"]
    second.has_done(rolls(_7=4))
    assert (teacher.pooled(), other.pooled()) == (0, 4)
    for link in (other.link, f"{running.url}join"):
        assert Pupil(running, first.code, link).id == first.id


def test_a_hold_that_was_released_stays_released(running, teacher):
    teacher.act("hold", "start")
    assert "Let them move freely" in teacher.sees()
    for lesson in (catalogue.lessons()[1].path, LESSON):
        teacher.act("open", lesson)
    assert "Let them move freely" not in teacher.sees()


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_restore_by_its_button_can_itself_be_undone(running, teacher, is_deleted):
    pupil = Pupil(running).has_done(rolls(_7=1))
    backup = teacher.get("class/backup").content
    pupil.has_done(rolls(_7=5))
    assert "not a whole backup" in teacher.upload("backup", b"essay" * 999, name="x")["error"]
    assert pupil.get("").ok
    if is_deleted:
        running.file.unlink()
    said = teacher.upload("backup", backup, name="monday.sqlite3")["said"]
    assert (teacher.pooled(), pupil.get("").status_code) == (1, 403)
    teacher.act("restore_backup", re.search(r"as (\S+sqlite3)", said)[1])
    assert (teacher.pooled(), Pupil(running, pupil.code).id) == (5, pupil.id)


@pytest.mark.slow
def test_killing_the_server_loses_nothing_and_the_same_addresses_work(tmp_path):
    with Class(tmp_path, "--port", free_port(), "--size", 1) as first:
        page = Visit(pupil := Pupil(first), LESSON)
        page.click(page.button("Roll 10"))
        kernels = first.kernels()
        first.process.kill()
        first.process.wait()
    with Class(tmp_path, "--size", 1) as second:
        assert (second.learner_url, second.teacher_url) == (first.learner_url, first.teacher_url)
        assert pupil.name in pupil.get("").text
        teacher = Teacher(second)
        teacher.act("open", LESSON)
        assert teacher.pooled() == 10
        guesser = Visitor(second)
        assert 429 in [guesser.get(f"join/GUESS{n}").status_code for n in range(20)]
    wait_until(
        lambda: not any(k.is_running() and k.status() != psutil.STATUS_ZOMBIE for k in kernels)
    )


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="It needs Linux's limits.")
@pytest.mark.slow
def test_a_press_that_the_disk_refuses_is_never_shown(tmp_path):
    with Class(tmp_path, "--port", 0, "--size", 1) as server:
        teacher, page = Teacher(server), Visit(pupil := Pupil(server), LESSON)
        teacher.act("open", LESSON)
        page.click(button := page.button("Roll 10"))
        front = Screen(teacher)
        wait_until(lambda: list(tmp_path.glob("backups/*.sqlite3")))
        limits = server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, (1000, limits[1]))
        page.told.clear()
        with pytest.raises(ConnectionError, match="Tell your teacher"):
            page.click(button)
        assert b"20 rolls" not in page.told.get("frame", b"")
        assert "disk" in front.press("climb", "start", {})
        assert "disk" in teacher.act("paused", True)["error"]
        assert "Work is not being saved" in teacher.sees()

        server.process.rlimit(psutil.RLIMIT_FSIZE, limits)
        page = Visit(pupil, LESSON)
        page.click(page.button("Roll 10"))
        wait_until(lambda: "error" not in teacher.act("hide_names", True))
        assert (teacher.pooled(), "not being saved" in teacher.sees()) == (20, False)
        link = Screen(pupil)
        assert (link.told["pace"]["paused"], link.told["play"]) == (False, "")
