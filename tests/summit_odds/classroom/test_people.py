"""Who is who, on a real class server that began as the last release's sample."""

import csv
import json
import re

import pytest

from summit_odds.course import catalogue
from summit_odds.school.people import MOST_LEARNERS
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Teacher, Visitor, embedded
from tests.summit_odds.classroom.test_class import ROLLS, attempt, guess, new_class
from tests.summit_odds.play.conformance import SAMPLES
from tests.summit_odds.school.office import released
from tests.summit_odds.school.test_work import batch

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Class(released(tmp_path_factory.mktemp("class"), 3), "--port", 0, "--size", 1) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def teacher(running):
    return new_class(running)


def test_released_links_and_codes_work_and_a_browsers_games_follow_them(running, teacher):
    assert running.teacher_url.endswith("/teach/sample-key")
    merged = Pupil(running, "V4CF67", f"{running.url}join/XF6H7Z")
    scopes = embedded(merged.arrival, "Class")["earlier"]
    assert scopes == [["-class-XF6H7Z-1", "Daring Marmot"], ["-class-XF6H7Z-2", "Bold Llama"]]
    assert merged.post("class/earlier", {"game:cant-stop": "saved"}).ok
    elsewhere = Pupil(running, "V8TJRD")
    assert (elsewhere.name, elsewhere.record()["game:cant-stop"]) == ("Daring Marmot", "saved")


def test_a_code_finds_the_work_in_a_locked_class_until_it_is_reset(running, teacher):
    first = Pupil(running).has_done({ROLLS: batch(a=5)})
    teacher.act("locked", True)
    assert "locked" in Pupil(running).arrival.text
    second = Pupil(running, f" {first.code.lower()}")
    assert (second.name, list(second.record())) == (first.name, [ROLLS])
    teacher.act("reset_code", first.id)
    assert (first.get("").status_code, Pupil(running, first.code).name) == (403, None)
    assert teacher.pooled() == 5


def test_a_code_is_shown_only_when_it_is_issued(running, teacher):
    pupil = Pupil(running)
    for path in ("", "class/welcome", f"join/{teacher.code}", "record"):
        assert pupil.code not in pupil.get(path, params=pupil.query).text


def test_the_code_is_asked_for_after_another_class_and_after_signing_everyone_out(running, teacher):
    first, second, third = (Pupil(running) for _ in range(3))
    other, link = new_class(running), Screen(third)
    stays = Pupil(running)
    first.http.get(other.link)
    assert "Who is here?" in first.http.get(teacher.link).text
    token = second.http.cookies.copy()
    second.post("class/handover", {})
    second.http.cookies = token
    assert (second.get("").status_code, third.get("").status_code) == (403, 200)
    teacher.act("sign_out")
    with pytest.raises(ConnectionError):
        link.hear("never")
    assert (third.get("").status_code, stays.get("").status_code) == (403, 200)


def test_one_browsers_guesses_slow_only_that_browser(running, teacher):
    code, guesser = Pupil(running).code, Visitor(running, running.learner_url)
    tries = [guesser.http.post(running.learner_url, {"code": n}) for n in range(14)]
    assert (tries[0].status_code, tries[-1].status_code) == (403, 429)
    assert Pupil(running, code).name


def test_removal_is_undone_and_leaves_the_computer_free(running, teacher):
    pupil, other = Pupil(running).has_done({ROLLS: batch(a=5)}), Pupil(running)
    assert "Remove them first" in teacher.act("erase", [pupil.id])["error"]
    said = teacher.act("remove", {"ticked": [str(pupil.id), str(other.id)]})["said"]
    assert said.startswith(f"Removed {pupil.name} and {other.name}.")
    assert (teacher.pooled(), f"removed {pupil.name}" in pupil.get("").text) == (0, True)
    assert "You are" in other.http.post(running.learner_url, {"new": "yes"}).text
    teacher.act("admit", [pupil.id])
    assert (teacher.pooled(), pupil.get("").status_code) == (5, 200)
    assert "30 days" in teacher.act("erase", [other.id])["said"]
    assert other.name not in teacher.sees("people")


def test_a_merge_names_both_and_can_be_undone(running, teacher):
    first = Pupil(running).has_done({ROLLS: batch(a=40)} | guess("a hunch"))
    second = Pupil(running).has_done({ROLLS: batch(b=100)})
    said = teacher.act("merge", {"learner": first.id, "into": second.id})["said"]
    assert said.startswith(f"{second.name} now has the work of {first.name}")
    assert (teacher.pooled(), "1 of 1" in teacher.sees()) == (140, True)
    assert Pupil(running, first.code).name == second.name
    teacher.act("unmerge", first.id)
    assert (teacher.pooled(), "1 of 2" in teacher.sees()) == (140, True)
    assert first.name in first.get("").text


def test_deleting_a_class_names_it_touches_no_other_and_can_be_undone(running, teacher):
    pupil, other = Pupil(running).has_done({ROLLS: batch(a=5)}), new_class(running)
    name = re.search(r"Join <b>(.*?)</b>", teacher.sees())[1]
    assert "Delete" in teacher.act("erase_class", teacher.code)["error"]
    for _ in range(2):
        assert teacher.act("delete", teacher.code) == {"go": "/class/"}
    page = teacher.sees()
    assert (page.count("You deleted"), f"“{name}”, with 1 learner" in page) == (1, True)
    assert ("has ended" in pupil.get("").text, "0 joined" in other.sees()) == (True, True)
    teacher.act("undelete", teacher.code)
    assert (teacher.pooled(), pupil.get("").status_code) == (5, 200)
    teacher.act("delete", teacher.code)
    teacher.act("erase_class", teacher.code)
    assert pupil.code.encode() not in running.file.read_bytes()


def test_a_crowd_of_empty_names_keeps_nobody_out_and_goes_in_one_press(running, teacher):
    worker, mischief = Pupil(running).has_done(attempt("1/9")), Visitor(running)
    for _ in range(MOST_LEARNERS + 5):
        mischief.http.cookies.clear()
        mischief.http.post(teacher.link, {"new": "yes"}, allow_redirects=False)
    assert Pupil(running).name
    [ids] = re.findall(r'data-value="(\[[\d, ]+\])">Remove the 299 ', teacher.sees("people"))
    teacher.act("remove", json.loads(ids))
    assert ("1 joined" in teacher.sees(), worker.get("").status_code) == (True, 200)


def test_with_a_register_real_names_stay_private_and_a_newcomer_waits(running, teacher):
    for _ in range(2):
        teacher.enrols(["Sam <Lee>", "Sam <Lee>"])
    [code, _] = re.findall(r'code-given">(\w+)', teacher.sees("cards"))
    pupil, newcomer = Pupil(running, code), Pupil(running)
    assert "Lee" not in pupil.arrival.text + str(Screen(pupil).told)
    assert f"Sam &lt;Lee&gt; ({pupil.name})" in teacher.sees()
    assert ("let you in" in newcomer.arrival.text, "2 joined" in teacher.sees()) == (True, True)
    [ids] = re.findall(r'data-action="admit" data-value="(.*?)"', teacher.sees())
    teacher.act("admit", json.loads(ids))
    assert newcomer.get("").ok
    teacher.act("hide_names", True)
    hidden = "".join(map(teacher.sees, ("", "people", "marks", "gradebook", "set")))
    assert ("Lee" in hidden, code in hidden) == (False, False)


def test_only_the_teacher_brings_a_file_in(running, teacher):
    pupil, data = Pupil(running), (SAMPLES / "progress-v1.json").read_bytes()
    about = {"name": "zoe.json", "learner": pupil.id}
    assert "isn't JSON" in teacher.upload("answers", b"{", **about)["error"]
    assert "signed “<bdi>Zoë &lt;b&gt;" in teacher.upload("answers", data, name="zoe.json")["row"]
    assert "handed in" not in teacher.sees("gradebook.csv")
    assert "as handed in" in teacher.upload("answers", data, **about)["said"]
    assert "right with help (handed in, self-reported)" in teacher.sees("gradebook.csv")
    lesson = catalogue.lesson("01")
    asked = [lesson.record_key(each) for each in lesson.questions.values()]
    for kind in ("practice", "test"):
        form = {"title": kind, "kind": kind, "ticked": asked, f"class {teacher.code}": "on"}
        set_ = teacher.act("set_assignment", form)["go"].rpartition("=")[2]
    teacher.act("release", set_)
    heading, most, *rows = csv.reader(teacher.sees("canvas.csv").splitlines())
    [own] = [row for row in rows if row[0] == pupil.name]
    assert heading[5:] == ["Summit Odds: practice (self-reported)"]
    [marks] = [
        r
        for r in csv.DictReader(teacher.sees("gradebook.csv").splitlines())
        if pupil.name in r.values()
    ]
    solved = sum(mark.startswith("right") for title, mark in marks.items() if title[:3] == "01 ")
    assert (most[5], float(own[5])) == ("100", round(100 * solved / len(asked), 1))
    assert (marks["practice: score"], marks["test: score"]) == (str(solved), "")
    assert "Moodle needs an e-mail address" in teacher.sees("gradebook")
    [file] = re.findall(r'"take_out" data-value="(\d+)"', teacher.sees("gradebook"))
    teacher.act("take_out", int(file))
    assert "handed in" not in teacher.sees("gradebook.csv")


def test_the_teachers_browser_is_never_a_learner(running, teacher):
    pupil = Pupil(running)
    pupil.http.get(running.teacher_url)
    assert "summitOddsClass =" not in pupil.get("").text
    assert pupil.post("record", {"way": "{}"}).status_code == 409
    assert Teacher(running).record() == {}
