"""Assignments on a real server, and all that crosses the wire."""

import json
import re

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises.wording import as_html
from summit_odds.models.games.project import KEY, Project
from summit_odds.school.assignments import PAGE
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Visit
from tests.summit_odds.classroom.test_class import (
    LESSON,
    QUESTION,
    attempt,
    guess,
    new_class,
    rolls,
)

pytestmark = pytest.mark.slow
HOMEWORK = PAGE.removeprefix("voila/render/")
ASKED = catalogue.item(QUESTION)[1]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Class(tmp_path_factory.mktemp("class"), "--port", 0, "--size", 4) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def teacher(running):
    return new_class(running)


def set_(teacher, **form):
    form = {"title": "Dice", "ticked": [QUESTION], f"class {teacher.code}": "on"} | form
    return int(teacher.act("set_assignment", form)["go"].rpartition("=")[2])


class Sitting(Visit):
    """A page with one question, which keeps all that it is sent."""

    def __init__(self, pupil, assignment=None, path=None):
        self.wire = []
        super().__init__(pupil, path or f"{HOMEWORK}?assignment={assignment}")
        self.wire.append(pupil.arrival.text)

    def next(self):
        news = super().next()
        self.wire.append(news["frame"].decode(errors="replace") if "frame" in news else str(news))
        return news

    def has(self, text):
        return any(each in "".join(self.wire) for each in (text, json.dumps(text)[1:-1]))

    @property
    def task(self):
        [task] = (each for each in map(ASKED.task, ASKED.offered) if self.has(as_html(each.prompt)))
        return task

    def answer(self, typed, label="Save my answer"):
        data = {"method": "update", "state": {"value": str(typed)}}
        self.to_kernel("comm_msg", {"comm_id": self.button("Your answer"), "data": data})
        return self.click(self.button(label))


def test_nothing_of_a_test_reaches_a_browser_by_any_road_until_it_is_released(running, teacher):
    pupil = Pupil(running)
    test, practice = set_(teacher, kind="test", attempts="2"), set_(teacher)
    page = Sitting(pupil, test)
    task = page.task
    kept = page.answer("1/11")
    assert "1/11" in str(kept)
    for label in ("Hint", "Show the solution", "Try another"):
        assert page.click(page.button(label)) == {}
    form = {"assignment": test, "learner": pupil.id, "mark": "0", "comment": "Count the pairs"}
    assert "with the results" in teacher.act("mark", form)["said"]

    # The lesson's own card is at the test's very numbers, with its solution already open.
    variant = next(n for n in ASKED.offered if ASKED.task(n) == task)
    pupil.has_done({QUESTION: {"version": 1, "variant": variant, "solution_seen": True}})
    lesson, link = Sitting(pupil, path=LESSON), Sitting(pupil, path=f"{HOMEWORK}?q=01.total_chance")
    lesson.click(lesson.button("Show the solution"))
    [query] = (n for n, s in link.widgets().items() if "location.search" in s.get("_esm", "")[:200])
    data = {"method": "custom", "content": {"query": "?q=01.total_chance"}}
    link.until_idle(link.to_kernel("comm_msg", {"comm_id": query, "data": data}))
    assert lesson.has("is in a test")
    assert link.has("is in a test")
    link.socket.close()  # A learner has three pages at most.
    other = Sitting(pupil, practice)
    other.click(other.button("Show the solution"))
    assert other.has(as_html(other.task.solution))
    page.answer("1/12345")
    assert page.answer(task.answer) == {}
    # The practice's own answer may be the test's by chance, as with totals of 5 and 9.
    practised = "".join(other.wire)
    for spelling in (own := f"Answer: {other.task.key}", json.dumps(own)[1:-1]):
        practised = practised.replace(spelling, "")
    page.wire += [*lesson.wire, *link.wire, practised, str(pupil.record())]
    page.wire += [pupil.get("").text, teacher.sees(f"{pupil.id}.json")]
    mistake = task.check("1/11")
    secrets = [as_html(task.solution), f"Answer: {task.key}", "Count the pairs", "Not right."]
    assert not list(filter(page.has, [*secrets, mistake.misconception, "0 of 1 right"]))
    [stored] = (text for key, text in pupil.record().items() if str(test) in key)
    assert [each["verdict"] for each in json.loads(stored)["attempts"]] == ["", ""]
    assert mistake.misconception in teacher.sees(f"gradebook?choose={test}")
    assert "Summit Odds: Dice," not in teacher.sees("moodle.csv")

    teacher.act("release", test)
    while not all(map(page.has, secrets)):  # With no reload.
        page.hear("frame")
    assert "Count the pairs" in pupil.get("").text
    assert "Summit Odds: Dice," in teacher.sees("moodle.csv")


def test_own_numbers_follow_a_learner_and_their_score_reaches_the_teacher(running, teacher):
    ann, bo = Pupil(running), Pupil(running)
    id_, desk = set_(teacher, due="2027-01-08T16:00"), Screen(teacher, "gradebook")
    assert "Due Fri 8 Jan, 16:00" in ann.get("").text
    first = Sitting(ann, id_)
    again = Sitting(Pupil(running, ann.code), id_)
    assert first.task == again.task != Sitting(bo, id_).task
    again.answer(again.task.answer, "Check")
    desk.sees("<b>1/1</b> 100%", "live")
    assert Sitting(teacher, id_).has("0 of 1 solved")


def test_it_is_set_once_for_several_classes_or_chosen_learners_and_can_be_reused(running, teacher):
    chosen, left_out = Pupil(running), Pupil(running)
    other = new_class(running)
    elsewhere = Pupil(running)
    form = {"id": "press", f"learner {chosen.id}": "on", f"class {other.code}": "on"}
    id_ = set_(teacher, **form)
    assert set_(teacher, **form) == id_
    everyone = (chosen, left_out, elsewhere)
    assert [each.get("").text.count(">Dice<") for each in everyone] == [1, 0, 1]
    address = f"{PAGE}?assignment={id_}"
    assert [each.get(address).status_code for each in everyone] == [200, 404, 404]
    left_out.query |= {"assignment": id_, "class": teacher.code}
    sneaking = Screen(left_out, show=HOMEWORK)
    while b"isFirst" not in (frame := sneaking.hear("frame")):
        assert b"Dice" not in frame
    teacher.act("archive", teacher.code)
    assert re.findall(r'value="([^"]*)" checked', other.sees(f"set?from={id_}"))[0] == QUESTION
    teacher.act("unarchive", teacher.code)
    teacher.act("delete_assignment", id_)
    assert chosen.get(address).status_code == 404
    teacher.act("undelete_assignment", id_)
    assert chosen.get(address).ok


def test_bad_forms_are_refused_in_words_and_titles_stay_text(running, teacher):
    pupil, good = (
        Pupil(running),
        {"title": "x", "ticked": [QUESTION], f"class {teacher.code}": "on"},
    )
    for fault, cause in (
        ({"title": " "}, "Type a title"),
        ({"ticked": 3}, "Tick some questions"),
        ({"due": "Friday"}, "Give a date"),
        ({"attempts": "0"}, "from 1 to 5"),
        ({"zone": "Mars/Olympus"}, "not a time zone"),
        ({f"class {teacher.code}": ""}, "Tick a class"),
    ):
        assert cause in teacher.act("set_assignment", good | fault)["error"]
    assert "Nothing is set yet" in teacher.sees("gradebook")
    id_ = set_(teacher, title="=1+1 <i>", due="2027-01-08T16:00")
    about = {"assignment": id_, "learner": pupil.id, "comment": "<i>"}
    assert "is a number" in teacher.act("mark", about | {"mark": "good"})["error"]
    assert "ends after" in teacher.act("extend", about | {"due": "2027-01-07T16:00"})["error"]
    assert "said" in teacher.act("mark", about | {"mark": "0,5"})
    pages = [teacher.sees(view) for view in ("gradebook", f"gradebook?choose={id_}", "set")]
    assert not re.search("<i>[^<]", "".join([*pages, pupil.get("").text]))
    assert ",'=1+1 <i>: score," in teacher.sees("gradebook.csv")


def test_a_mark_that_is_kept_back_leaves_an_unanswered_test_to_do(running, teacher):
    pupil, id_ = Pupil(running), set_(teacher, kind="test")
    before = re.search('(?s)class="due".*?</section>', pupil.get("").text)[0]
    teacher.act("mark", {"assignment": id_, "learner": pupil.id, "mark": "0", "comment": ""})
    assert "0 of 1 answered" in before
    assert before in pupil.get("").text


def test_a_second_follow_up_sets_only_what_is_new(running, teacher):
    ann, bo, id_ = Pupil(running), Pupil(running), set_(teacher)
    wrong = {f"progress:assigned-{id_}/question/1": attempt("1/11")[QUESTION]}

    def press():
        made = int(teacher.act("follow_up", id_)["go"].rpartition("=")[2])
        return made, [each.get("").text.count(">Follow-up: Dice") for each in (ann, bo)]

    ann.has_done(wrong)
    first, _ = press()
    assert press() == (first, [1, 0])
    bo.has_done(wrong)
    assert press()[1] == [1, 1]
    teacher.act("delete_assignment", first)
    assert press()[1] == [1, 1]


def test_the_rubric_goes_to_the_next_report_and_agrees_with_the_gradebook(running, teacher):
    ann, bo, cy = sorted((Pupil(running) for _ in range(3)), key=lambda each: each.name.casefold())
    cy.has_done({KEY: Project().dumps()})
    page = f"projects?learner={ann.id}"
    form = dict.fromkeys(("game", "working", "test", "change"), "2") | {"comment": "Clear"}
    onward = teacher.http.post(f"{running.url}class/{teacher.code}/{page}", form, timeout=30)
    assert f"<h2>{cy.name}</h2>" in onward.text
    assert "\nClear</textarea>" in teacher.sees(page)
    [column] = re.findall(r"choose=(\d+)", teacher.sees("gradebook"))
    assert 'href="projects"' in teacher.sees(f"gradebook?choose={column}")
    for mark, levels in (("8", 4), ("9", 0)):
        teacher.act(
            "mark", {"assignment": column, "learner": ann.id, "mark": mark, "comment": "Hm"}
        )
        assert "\nHm</textarea>" in teacher.sees(page)
        assert teacher.sees(page).count("required checked") == levels
    teacher.act("hide_names", True)
    assert not re.search(f"{ann.name}|{bo.name}|{cy.name}", teacher.sees("projects"))


def test_an_absent_learner_is_offered_the_lesson_and_the_classs_results(running, teacher):
    there, absent = Pupil(running), Pupil(running)
    there.has_done(guess("a secret reason") | rolls(_7=30, _2=6))
    assert "class/results/01" in absent.get("").text
    results = absent.get("class/results/01").text
    assert 'data-trials="36"' in results
    assert "1 of 2</span> have predicted" in results
    assert not re.search(f"secret reason|{there.name}|Exact|Diamonds|Answer:|data-action", results)
    assert absent.get("class/results/02").status_code == 404
    teacher.act("hold", catalogue.lesson("01").cells[0].section.id)
    assert "class/results/01" not in absent.get("").text
    assert absent.get("class/results/01").status_code == 404
