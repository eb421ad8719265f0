"""One story in every place that keeps a record. The static site's is with its other tests."""

import json
import re
import sys
from contextlib import contextmanager

import pytest
import requests
from playwright.sync_api import expect

from summit_odds.course import catalogue
from tests.browser import harness
from tests.browser.harness import LESSON, button
from tests.browser.test_check_up import answer_all
from tests.browser.test_every_page import check_looks
from tests.browser.test_jupyterlab import lab_server, open_in_lab
from tests.browser.test_progress import SAMPLE, answer, exported, upload
from tests.browser.voila import voila_server
from tests.summit_odds.classroom.pupil import Class, join
from tests.summit_odds.play.conformance import SAMPLES
from tests.summit_odds.school.office import released

pytestmark = pytest.mark.slow
KEY = "progress:01/question/total_chance"


class Laptop:
    follows = True

    def __init__(self, folder):
        self.folder, self.port = folder, harness.free_port()

    def start(self):
        return harness.course_server()

    def open(self, page, server):
        harness.visit(page, server, LESSON)
        harness.show_whole(page)


class Lab(Laptop):
    def start(self):
        return lab_server(self.folder)

    def open(self, page, server):
        button(open_in_lab(page, server, f"{LESSON}.ipynb"), "▶ Start").click()
        expect(page.locator(".so-progress")).to_be_attached()


class School(Laptop):
    code = None

    def start(self):
        return Class(self.folder, "--port", 0, "--size", 1)

    def open(self, page, server):
        if self.code:
            page.goto(server.learner_url)
            page.get_by_label("your own").fill(self.code)
            page.keyboard.press("Enter")
            page.locator(".site-member").wait_for()
        else:
            self.code = join(page, server.learner_url)
        super().open(page, server)


class Voila(Laptop):
    follows = False

    def start(self):
        command = [sys.executable, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1"]
        return harness.Server(catalogue.lessons()[0].file, f"--port={self.port}", command=command)

    def open(self, page, server):
        page.goto(server.url)
        expect(button(page, "Finish the race")).to_be_visible(timeout=60_000)
        harness.show_whole(page)


@contextmanager
def killed_at_the_end(server):
    with server:
        yield server
        assert not server.own_faults, server.output
        for process in (server.process, *server.kernels()):
            process.kill()
        server.process.wait()


def in_the_browser(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if "summit-odds" in key]


@pytest.mark.parametrize("kind", [Laptop, Lab, School, Voila])
def test_work_that_was_shown_outlasts_a_killed_server(browser, page, tmp_path, kind):
    place = kind(tmp_path)
    with killed_at_the_end(place.start()) as server:
        place.open(page, server)
        button(page.locator(".so-gate"), "Skip").click()
        button(page, "Roll 10$").click()
        button(harness.question(page, "total_chance"), "Hint").click()
        answer(page, "total_chance", "1/11")
        assert bool(in_the_browser(page)) != place.follows
        page.goto("about:blank")
    # The laptop and JupyterLab share one record, whatever the port or the browser.
    place = {Laptop: Lab, Lab: Laptop}[kind](tmp_path) if kind in (Laptop, Lab) else place
    with place.start() as server, harness.watched_page(browser) as other:
        page = other if place.follows else page
        place.open(page, server)
        expect(page.locator("figcaption").first).to_contain_text("After 10 rolls")
        expect(harness.question(page, "total_chance")).to_contain_text("Hint 1.")
        answer(page, "total_chance", "1/9")
        expect(page.locator(".so-states")).to_contain_text("1 right with help")
        assert [each["typed"] for each in exported(page)[KEY]["attempts"]] == ["1/11", "1/9"]
        page.goto("about:blank")


def test_no_other_site_reads_or_changes_a_laptops_record(page, server):
    page.goto(server.url)
    query = page.evaluate("summitOddsRecord.query")
    asking = {"url": f"{server.url}record", "params": query, "timeout": harness.PATIENCE}
    http = requests.Session()
    http.trust_env = False
    for headers in ({"Origin": "http://127.0.0.1:1"}, {"Host": "rebound.example"}):
        assert not http.post(json={"way": "x"}, headers=headers, **asking).ok
    assert not http.post(data='{"way": "x"}', **asking).ok
    assert not http.get(headers={"Host": "rebound.example"}, **asking).ok
    assert "Access-Control-Allow-Origin" not in http.get(**asking).headers
    assert harness.record_of(server) == {}


def left_in_browser(page, server, scope, items):
    page.goto(f"{server.url}nowhere")
    stored = {f"summit-odds{scope}:/:{key}": text for key, text in items.items()}
    page.evaluate("items => Object.assign(localStorage, items)", stored)


def test_a_browsers_earlier_work_moves_in_once_and_the_learner_settles_each_difference(
    page, server
):
    records = {k: json.dumps(r) for k, r in json.loads(SAMPLE.read_bytes())["records"].items()}
    game, way = ((SAMPLES / f"{name}-v1.json").read_text() for name in ("cant-stop", "way"))
    left_in_browser(page, server, "", records | {"game:cant-stop": game, "way": way})
    page.goto(server.url)
    expect(page.locator("[data-lesson='01']")).to_contain_text("1 of 10")
    harness.wait_until(lambda: page.evaluate("'moved-summit-odds:/:' in localStorage"))
    assert harness.record_of(server)["game:cant-stop"] == game

    guess, ours = "progress:01/prediction/sevens", '{"version": 1, "path": "all", "lesson": ""}'
    harness.record_of(server, {"game:cant-stop": "{}", "way": ours})
    page.reload()
    file = json.loads(SAMPLE.read_bytes()) | {"kept": {"game:cant-stop": game, "way": way}}
    file["records"][guess]["guess"] = "7, about twice as often"
    upload(page, json.dumps(file).encode())
    dialog = page.get_by_role("dialog")
    names = [
        "Lesson 01: your prediction “sevens”",
        re.compile("Your path"),
        "Can't Stop: your game",
    ]
    expect(dialog.locator("legend")).to_have_text(names)
    check_looks(page)
    dialog.get_by_role("group", name="your game").get_by_label("Take it").check()
    button(dialog, "Import").click()
    expect(page.locator(".so-note.good")).to_contain_text("Imported")
    now = harness.record_of(server)
    assert (now["game:cant-stop"], now["way"], "About the same" in now[guess]) == (game, ours, True)


def test_a_classs_games_leave_the_browser_and_go_to_their_own_learner_alone(page, tmp_path):
    game = {"game:cant-stop": (SAMPLES / "cant-stop-v1.json").read_text()}
    with Class(released(tmp_path, 3), "--port", 0, "--size", 1) as server:
        left_in_browser(page, server, "-class-XF6H7Z-1", game | {"class-member:Daring Marmot": "1"})
        # Someone else had this number before a backup was restored.
        left_in_browser(page, server, "-class-XF6H7Z-2", {"game:x": "1", "class-member:Yak": "1"})
        page.goto(server.learner_url)
        page.get_by_label("your own").fill("V8TJRD")
        page.keyboard.press("Enter")
        page.locator(".site-member").wait_for()
        harness.wait_until(lambda: len(in_the_browser(page)) == 2)
        record = page.evaluate("summitOddsRecord.load()")
        assert {key: text for key, text in record.items() if key.startswith("game:")} == game


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("Storage.prototype.setItem = () => { throw {name: 'QuotaExceededError'} }", "full"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", "blocked"),
    ],
    ids=["full", "blocked"],
)
def test_a_browser_that_keeps_nothing_says_so_and_the_check_up_is_exported(page, script, cause):
    page.add_init_script(script)
    notebook = catalogue.lesson("check-up").file
    with voila_server(notebook) as voila:
        page.goto(voila.url)
        button(page, "Start “Before”").click()
        expect(page.locator(".so-storage-warning")).to_contain_text(f"storage is {cause}")
        button(page, "Got it").click()
        answer_all(page, 0)
        button(page, "Finish").click()
        expect(page.get_by_text("will not keep your answers")).to_be_visible()
        expect(page.get_by_text("Your answers are saved")).to_have_count(0)
        assert len(exported(page)) == len(catalogue.lesson("check-up").questions)
        page.goto("about:blank")
