"""`summit-odds serve`: a real server on loopback, under a sub-path."""

import json
import re
import sys
from types import SimpleNamespace

import pytest
import requests
from tornado.web import RedirectHandler

from summit_odds.classroom.hosting import Hosting
from summit_odds.classroom.serve import SchoolServer
from summit_odds.classroom.server import ClassServer
from summit_odds.classroom.web.access import Who
from summit_odds.course import catalogue
from summit_odds.serving.files import StaticFiles
from tests.browser.harness import free_port
from tests.summit_odds.classroom.pupil import Pupil, Screen, Visit, Visitor
from tests.summit_odds.classroom.staffroom import PASSWORD, Colleague, School, token_in
from tests.summit_odds.classroom.test_class import LESSON, QUESTION, ROLLS, attempt
from tests.summit_odds.school.office import released

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    metrics = free_port()
    with School(tmp_path_factory.mktemp("school"), "--metrics-port", metrics) as server:
        server.head, server.metrics = Colleague(server, "Head", server.invitation), metrics
        yield server
        assert "Traceback" not in server.output


def routes_of(kind, hosting):
    return kind(SimpleNamespace(store=None), "", 0, False, 1, hosting).routes()


@pytest.mark.parametrize(
    ("kind", "hub"), [(ClassServer, ""), (SchoolServer, ""), (SchoolServer, "x")]
)
def test_every_handler_says_who_may_call_it(kind, hub):
    for _, handler, *_ in routes_of(kind, Hosting(hub_teachers=hub)):
        assert handler is StaticFiles or isinstance(handler.allows, Who)


def test_every_route_as_every_kind_of_visitor(school):
    own, other = school.head.invites("Own"), school.head.invites("Other")
    codes, [elsewhere] = own.starts("Routes", 3), other.starts("Elsewhere", 1)
    learner, removed, leaver = map(own.pupil, codes)
    own.act("remove", [removed.id])
    for teacher in (own, other):
        teacher.act("open", LESSON)
    visitors = {
        "stranger": Visitor(school),
        "waiting": Pupil(school, link=own.link),
        "removed": removed,
        "learner": learner,
        "another class's": other.pupil(elsewhere),
        "its teacher": own,
        "another teacher": other,
        "administrator": school.head,
    }
    everyone, teachers = set(visitors), {"its teacher", "another teacher", "administrator"}
    learners, its = {"learner", "another class's"}, {"its teacher"}
    members, c = learners | teachers, f"class/{own.code}/"
    of_class = (
        "",
        "projector",
        "people",
        "marks",
        "gradebook",
        "set",
        "projects",
        "cards",
        "join.svg",
        "gradebook.csv",
        "class.csv",
        "moodle.csv",
    )
    allowed = {
        **dict.fromkeys(("teach", "invite/x", "join", "class/welcome", "health"), everyone),
        **dict.fromkeys(("voila/templates/summit-odds/static/logo.svg", "plotly-1.js"), everyone),
        **dict.fromkeys(("", "record", "link", f"voila/render/{LESSON}"), members),
        **dict.fromkeys(("class/", "teacher/homework.html", "teacher/01-key.html"), teachers),
        **dict.fromkeys((c + each for each in (*of_class, f"{learner.id}.json")), its),
        f"link?class={own.code}&view=people": learners | its,
        f"link?class={own.code}&view=gradebook": learners | its,
        "voila/render/widgets/dashboards/marks.ipynb": teachers,
        "class/results/01": learners,
        "class/backup": {"administrator"},
        **dict.fromkeys(("lms/", "POST lms/"), frozenset(["administrator"])),
        **dict.fromkeys((f"{c}lms", f"POST {c}lms"), its),
        "lms/keys": everyone,
        # Only an LMS's word opens these, and lms/test_launches.py brings it.
        **dict.fromkeys(("lms/login", "lms/open", "POST lms/open", "POST lms/pick"), frozenset()),
        "POST lms/launch": set(),
        f"POST class/act?class={own.code}": its,
        f"POST class/upload/register?class={own.code}": its,
        f"POST {c}projects?learner={learner.id}": its,
        "POST class/upload/classes": teachers,
        "POST class/upload/backup": set(),
        "POST record": members,
        "POST class/earlier": set(),
        "POST class/handover": learners,
    }
    tried = [f"/maths/{each.removeprefix('POST ').partition('?')[0]}" for each in allowed]
    for pattern, handler, *_ in routes_of(SchoolServer, Hosting(home="/maths/")):
        assert handler is RedirectHandler or any(re.fullmatch(pattern, each) for each in tried)

    def gets_in(visitor, request, **headers):
        method, _, path = request.rpartition(" ")
        headers |= {"Content-Type": "application/json"}
        asking = {"data": "{}" if method else None, "headers": headers, "allow_redirects": False}
        answer = visitor.http.request(method or "GET", school.url + path, **asking)
        assert answer.status_code not in (404, 405) and answer.status_code < 500  # noqa: PT018
        is_a_way_in = (
            path in ("join", "invite/x") and "no longer works" in answer.text
        ) or path == "join"
        return answer.status_code != 403 or is_a_way_in, answer.status_code

    for request, expected in allowed.items():
        if request.startswith("POST") and request != "POST lms/launch":
            forged = (gets_in(each, request, Origin="https://x.example") for each in (own, leaver))
            assert {status for _, status in forged} == {400}, request
        assert {name for name, each in visitors.items() if gets_in(each, request)[0]} == expected, (
            request
        )


def test_a_teacher_sees_only_their_own_classes_until_one_is_shared(school):
    ann, bo = school.head.invites("Ann"), school.head.invites("Bo")
    ann.starts("Ann's own")
    bo.starts("Ann's own")  # Names are each teacher's to choose.
    assert ann.code not in bo.get("class/").text + school.head.get("class/").text
    for action, value in (("delete", ann.code), ("switch", ann.code), ("invite", True)):
        assert "error" in bo.act(action, value)
    [bos] = re.findall(r'<option value="(\d+)"[^>]*>Bo<', ann.sees("people"))
    ann.act("share", {"teacher": bos})
    link = Screen(bo.goes_to(ann.code))
    ann.act("unshare", int(bos))
    with pytest.raises(ConnectionError):
        link.hear("never")
    assert bo.get(f"class/{ann.code}/").status_code == 403


def test_links_work_once_and_sign_ins_can_be_ended(school):
    assert Colleague(school, "Second", school.invitation).arrival.status_code == 403
    token = token_in(school.head.act("invite", False))
    for name, password in (("Cy", "short"), ("Cy", "my password 123"), ("head", PASSWORD)):
        assert Colleague(school, name, token, password).arrival.status_code == 403
    first, second = Colleague(school, "Cy", token), Colleague(school, " cy")
    assert b"$argon2id$" in school.file.read_bytes()
    assert PASSWORD.encode() not in school.file.read_bytes()
    first.act("leave")
    assert [each.get("class/").status_code for each in (first, second)] == [403, 200]
    cy = int(second.query["who"])
    reset = token_in(school.head.act("reset_password", cy))
    assert (second.get("class/").status_code, Colleague(school, "Cy").arrival.ok) == (403, False)
    again = Colleague(school, "", reset, "another tall cold hill")
    again.starts("Left behind")
    school.head.act("remove_teacher", cy)
    assert (again.get("class/").status_code, school.head.get(f"class/{again.code}/").ok) == (
        403,
        True,
    )


def test_guessing_a_password_is_slow_and_keeps_its_owner_in(school):
    owner = school.head.invites("Di")
    tries = [Colleague(school, "Di", password=f"guess {n}").arrival.text for n in range(7)]
    assert ["Too many tries" in each for each in tries] == [False] * 5 + [True] * 2
    assert not Colleague(school, "Di").arrival.ok
    owner.act("leave")
    assert owner.http.post(f"{school.url}teach", {"name": "Di", "password": PASSWORD}).ok


def test_codes_are_past_guessing_so_wrong_ones_keep_nobody_at_that_address_out(school):
    teacher = school.head.invites("Ed")
    [code] = teacher.starts("Crowd", 1)
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", code)
    guesser = Visitor(school)
    assert {guesser.http.post(teacher.link, {"code": n}).status_code for n in range(40)} == {403}
    assert teacher.pupil(code.lower()).name


def test_a_learners_data_is_downloaded_and_erased_and_a_class_archived(school):
    teacher = school.head.invites("Flo")
    pupil, other = map(teacher.pupil, teacher.starts("Data", 2))
    pupil.has_done(attempt("1/9") | {"game:x": "saved"})
    data = teacher.get(f"class/{teacher.code}/{pupil.id}.json").json()
    assert (data["name"], list(data["records"]), data["kept"]) == (
        "Pupil Data 0",
        [QUESTION],
        {"game:x": "saved"},
    )
    teacher.act("archive", teacher.code)
    assert (other.get("").status_code, "right first time" in teacher.sees("gradebook.csv")) == (
        403,
        True,
    )
    teacher.act("delete", teacher.code)
    assert "People in Data" not in teacher.get("class/").text
    assert "still archived" in teacher.act("undelete", teacher.code)["said"]
    assert "This class has ended" in Visitor(school, teacher.link).arrival.text
    assert "People in Data" in teacher.get("class/").text
    teacher.act("unarchive", teacher.code)
    for action in ("remove", "erase"):
        teacher.act(action, [pupil.id])
    assert (other.get("").status_code, b"Pupil Data 0" in school.file.read_bytes()) == (200, False)


def test_a_laptops_backup_becomes_a_teachers_own_classes(school, tmp_path):
    teacher, data = (
        school.head.invites("Gus"),
        (released(tmp_path, 4) / "class.sqlite3").read_bytes(),
    )
    assert "not a whole backup" in teacher.upload("classes", data[:9000], name="x")["error"]
    assert (
        "whole school"
        in teacher.upload("classes", school.head.get("class/backup").content)["error"]
    )
    assert "Brought in “9B”" in teacher.upload("classes", data, name="laptop")["said"]
    assert "already" in teacher.upload("classes", data, name="laptop")["error"]
    teacher.goes_to("XF6H7Z")
    assert (teacher.pooled(), "Class climb" in Screen(teacher).told["play"]) == (13, True)
    code = re.search(r'code-given">([\w-]+)', teacher.sees("cards"))[1]
    assert (teacher.pupil("V8TJRD").name, ROLLS in teacher.pupil(code).record()) == (None, True)


def test_the_operator_alone_has_metrics_and_the_log_has_no_code_or_name(school):
    teacher = school.head.invites("Hal Private")
    [code] = teacher.starts("Logged", 1)
    page = Visit(pupil := teacher.pupil(code), LESSON)
    page.click(page.button("Roll 10"))
    for path in (f"join/{code}", f"class/{teacher.code}/nowhere", "invite/secret-token"):
        Visitor(school).get(path)
    http = requests.Session()
    http.trust_env = False
    metrics = http.get(f"http://127.0.0.1:{school.metrics}/metrics").text
    assert 'summit_odds_request_seconds_count{handler="NotebookPage",status="200"}' in metrics
    assert (teacher.get("metrics").status_code, pupil.get("health").json()) == (404, {"ok": True})
    assert "403 Join" in school.output
    for secret in (code, teacher.code, "Hal", pupil.name, "Logged", "secret-token"):
        assert secret not in school.output + metrics


def test_the_log_alone_says_why_the_health_check_fails(school):
    away = school.file.rename(school.file.with_name("away"))
    answer = Visitor(school).get("health")
    away.rename(school.file)
    assert (answer.status_code, school.file.name in answer.text) == (507, False)
    assert f"{school.file} has been deleted" in school.output
    assert Visitor(school).get("health").status_code == 200


def test_every_link_and_cookie_follows_the_public_address(school):
    teacher = school.head.invites("Ida")
    pupil = teacher.pupil(*teacher.starts("Links", 1))
    teacher.act("open", LESSON)
    form = {"title": "One", "ticked": [QUESTION], f"class {teacher.code}": "on"}
    chosen = teacher.act("set_assignment", form)["go"].rpartition("/")[2]
    views = ("", "projector", "people", "marks", "cards", "gradebook", "set", chosen)
    pages = [teacher.sees(view) for view in views]
    pages += [pupil.get(path).text for path in ("", "class/results/01")]
    pages += [teacher.get(path).text for path in ("class/", "", "teacher/homework.html")]
    pages += [pupil.get(f"voila/render/{LESSON}").text, Visitor(school, teacher.link).arrival.text]
    links = re.findall(
        r'(?:href|src|action|address)="(/[^"]*)"', "".join(pages) + Visitor(school).get("").text
    )
    assert len(links) > 100
    assert [link for link in links if not link.startswith("/maths/")] == []
    assert {cookie.path for each in (teacher, pupil) for cookie in each.http.cookies} == {"/maths/"}
    spoofed = teacher.get(f"class/{teacher.code}/", headers={"X-Forwarded-Host": "x.example"}).text
    assert f"127.0.0.1:{school.port}/maths/join/<b>{teacher.code}" in spoofed


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        ([], "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        (["127.0.0.1"], "127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (["127.0.0.0/8"], "127.0.0.1", "192.0.2.1, 127.0.0.2", "192.0.2.1"),
        (["127.0.0.1"], "127.0.0.2", "192.0.2.1", "127.0.0.2"),
        (["127.0.0.1"], "127.0.0.1", "nonsense", "127.0.0.1"),
    ],
)
def test_only_a_named_proxy_is_believed(proxies, peer, forwarded, address):
    assert Hosting.at("https://a.example", proxies).visitors_address(peer, forwarded) == address


@pytest.mark.parametrize(
    "url", ["a.example", "http://a.example", "https://a.example/x?y", "https://", "https://a..b"]
)
def test_a_public_address_that_would_not_do_is_refused(url):
    with pytest.raises(ValueError, match="--public-url"):
        Hosting.at(url, [])


@pytest.mark.parametrize("forks", ["&= True", "= False"], ids=["as here", "as on Windows"])
def test_a_page_that_hangs_or_eats_memory_is_stopped_alone_and_newcomers_wait(tmp_path, forks):
    cell = """from ipywidgets import Button, VBox
hang, eat, held = Button(description="Hang"), Button(description="Eat"), []
hang.on_click(lambda _: any(iter(int, 1)))
eat.on_click(lambda _: [held.append(b"x" * 50_000_000) for _ in range(10)])
VBox([hang, eat])"""
    notebook = {"cells": [{"cell_type": "code", "source": cell, "metadata": {}}], "metadata": {}}
    (tmp_path / "own").mkdir()
    (tmp_path / "own/wild.ipynb").write_text(json.dumps(notebook))
    impatient = f"""
import summit_odds.serving.launcher as launcher
launcher.FORKS {forks}
import summit_odds.cli, summit_odds.serving.kernel as kernel
kernel.TO_RUN, kernel.MOST_MEMORY = 10, 400_000_000
summit_odds.cli.main()"""
    options = ("--lessons", tmp_path / "own", "--pages", 2)
    with School(tmp_path / "data", *options, command=[sys.executable, "-c", impatient]) as server:
        teacher = Colleague(server, "Head", server.invitation)
        calm, wild, late = map(teacher.pupil, teacher.starts("9B", 3))
        page = Visit(calm, LESSON)
        for label in ("Hang", "Eat"):
            other, link = Visit(wild, "lessons/wild.ipynb"), Screen(late)
            link.socket.send(json.dumps({"open": LESSON, "visit": ""}))
            assert "full" in link.hear("refused")
            click = {"method": "custom", "content": {"event": "click"}}
            other.to_kernel("comm_msg", {"comm_id": other.button(label), "data": click})
            assert other.hear("gone") == other.visit
            assert ROLLS in page.click(page.button("Roll 10"))
        page.socket.close()
        page = Visit(late, catalogue.lesson("04").path)
        assert page.click(page.button("Roll 20"))
