import gzip
import json
import re
import zipfile
from contextlib import contextmanager
from urllib.parse import unquote

import nbformat
import openpyxl
import pytest
import segno
from playwright.sync_api import expect

from summit_odds.cli import main
from summit_odds.course import catalogue
from summit_odds.export import site, tools
from tests.browser import faults, harness, notebook, static_site
from tests.browser.harness import button, press, skip_predictions, wait_ready
from tests.browser.link import Link
from tests.browser.test_own_lesson import own_lesson, use_own_lesson
from tests.browser.test_progress import answer, exported, upload
from tests.summit_odds.play.conformance import SAMPLES

LESSON = catalogue.lesson("01")
GAME = catalogue.find("widgets/dashboards/cant-stop.ipynb")
CODE = f"app/notebooks/index.html?path={LESSON.path}"
CELLS = "jupyterapp.shell.currentWidget?.model?.sharedModel.cells.map(cell => cell.source)"
OWN = {
    "mine": "import numpy, segno\nprint(numpy.arange(5).sum(), segno.make('x').designator)",
    "endless": "while True: pass",
}


def write_lessons(folder, sources):
    for name, source in sources.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "guide.md").write_text("A secret of the teacher's")
        cells = [nbformat.v4.new_markdown_cell(f"# {name}"), nbformat.v4.new_code_cell(source)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
    return folder


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder, own = tmp_path_factory.mktemp("www"), tmp_path_factory.mktemp("own")
    own_lesson(own)
    assert static_site.export(folder, "--lessons", write_lessons(own, OWN)) < 60_000_000
    with static_site.host(folder) as running:
        yield running


def address(host, entry):
    return host.url + entry.path.replace(".ipynb", ".html")


def go_home(page):
    page.get_by_role("link", name="Summit Odds").click()
    expect(page).to_have_title("Summit Odds")


def follow_link(page, href):
    page.locator(".site-skip").evaluate("(link, href) => { link.href = href; link.click() }", href)
    expect(page).to_have_url(href)


@contextmanager
def restoring(file):
    whole = file.read_bytes()
    try:
        yield whole
    finally:
        file.write_bytes(whole)


@pytest.mark.slow
def test_no_guide_or_key_is_published_and_no_link_is_broken(host):
    assert [file.name for file in (host.folder / "teacher").iterdir()] == ["homework.html"]
    ours = max(LESSON.part("guide.md").read_bytes().splitlines(), key=len)
    for file in filter(lambda each: each.is_file(), host.folder.rglob("*")):
        data = file.read_bytes()
        if file.suffix == ".bin":
            data = gzip.decompress(data)
        elif file.name.startswith("summit_odds"):
            data = b"".join(map((wheel := zipfile.ZipFile(file)).read, wheel.namelist()))
        assert ours not in data, file
        assert b"A secret of" not in data, file
        if file.suffix == ".html" and not file.is_relative_to(host.folder / "app"):
            for link in re.findall(r'href="([^"#?:]+)["#?]', data.decode()):
                assert (file.parent / unquote(link)).exists(), (file, link)


@pytest.mark.slow
def test_the_first_roll_is_light_and_the_second_visit_fetches_almost_nothing(
    browser, host, tmp_path
):
    with static_site.profile(browser.browser_type, tmp_path) as page, Link(host.url) as link:
        for most in (14_000_000, 200_000):
            link.received = 0
            page.goto(f"{link.url}{static_site.SUB_PATH}/")
            static_site.follow(page, GAME.title)
            assert link.received < most
            page.goto("about:blank")


@pytest.mark.slow
def test_every_page_opens_with_no_further_package_but_numpy(page, host):
    since = len(host.output)
    page.goto(host.url)
    for entry in catalogue.entries():
        follow_link(page, address(host, entry))
        wait_ready(page)
        if entry.is_lesson:
            skip_predictions(page)
        expect(page.locator(".site-error, .site-notice .bad")).to_have_count(0)
    assert static_site.wheels_sent(host, since) <= {"numpy"}


@pytest.mark.slow
def test_a_link_keeps_its_query_and_fragment_and_so_does_back(page, host):
    homework = address(host, catalogue.tools()["homework"])
    links = {f"{homework}?q=01.{key}#m=1": key for key in ("total_chance", [*LESSON.questions][-1])}
    page.goto(host.url)
    page.evaluate("window.isSameTab = true")
    shown = []
    for link in links:
        follow_link(page, link)
        wait_ready(page)
        shown.append(page.locator(".so-question").inner_text())
    assert shown[0] != shown[1]
    page.go_back()
    expect(page.locator(".so-question")).to_have_text(shown[0], use_inner_text=True)
    assert page.evaluate("isSameTab")


@pytest.mark.slow
def test_a_teachers_imports_work_and_their_endless_loop_holds_up_no_other_page(page, host):
    page.clock.install()
    page.goto(f"{host.url}lessons/endless.html")
    expect(page.get_by_text("Opening this page")).to_be_visible(timeout=120_000)

    def is_offered():
        page.clock.fast_forward(16_000)
        return button(page, "Stop").is_visible()

    harness.wait_until(is_offered)
    go_home(page)
    with restoring(wheel := next(host.folder.glob("python/segno-*"))):
        wheel.unlink()
        follow_link(page, f"{host.url}lessons/mine.html")
        expect(page.get_by_role("alert").last).to_contain_text("404 for segno", timeout=120_000)
    button(page, "Try again").click()
    wait_ready(page)
    expect(page.locator(".site-output")).to_have_text(f"10 {segno.make('x').designator}")


@pytest.mark.slow
def test_a_teachers_own_lesson_works(page, host):
    page.goto(host.url)
    static_site.follow(page, "Bags")
    use_own_lesson(page)


@pytest.mark.slow
def test_an_import_that_fails_only_in_a_browser_stops_the_build(tmp_path):
    own = write_lessons(tmp_path / "own", {"drawing": "import turtle"})
    done = static_site.run_export(tmp_path / "www", "--lessons", own)
    assert "drawing.ipynb, cell 2 imports turtle" in done.stderr
    assert (done.returncode, (tmp_path / "www" / static_site.SUB_PATH).exists()) == (2, False)


@pytest.mark.slow
def test_the_bar_follows_the_download(page, host):
    with Link(host.url, bits=16_000_000) as link:
        page.goto(address(host, GAME).replace(host.url, f"{link.url}{static_site.SUB_PATH}/"))
        expect(page.get_by_text(re.compile(r"Fetching Python: [1-4]\.\d of"))).to_be_visible()
        share = page.get_by_role("progressbar").evaluate("bar => bar.value")
        assert 0 < share < 0.8
        page.wait_for_function("was => document.querySelector('progress').value > was", arg=share)
        assert harness.accessibility_faults(page) == []
        page.goto("about:blank")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "answered 404 for wasm-"),
        (b"<h1>Blocked by your school</h1>", "arrived damaged"),
        (gzip.compress(b"not WebAssembly"), "It ended with: .*WebAssembly"),
    ],
    ids=["missing", "filtered", "refused"],
)
def test_a_start_that_fails_says_why(page, host, content, words):
    [wasm] = host.folder.glob("python/wasm-*")
    with restoring(wasm):
        wasm.write_bytes(content) if content else wasm.unlink()
        page.goto(address(host, GAME))
        expect(page.get_by_role("alert")).to_contain_text(re.compile(words))
        expect(page.get_by_text("Roping up")).to_have_count(0)
        if not content:
            code = page.context.new_page()
            code.goto(host.url + CODE)
            expect(code.locator(".so-stop")).to_contain_text(words, timeout=120_000)
            code.close()
    if "damaged" in words:  # The browser has kept the bad copy.
        button(page, "Try again").click()
        wait_ready(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lacks", "words"), [("DecompressionStream", "Safari 16.4"), ("WebAssembly", "switched off")]
)
def test_a_browser_that_cannot_run_python_is_told_before_it_fetches_any(page, host, lacks, words):
    since = len(host.output)
    page.add_init_script(f"delete window.{lacks}")
    page.goto(address(host, GAME))
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert "/python/" not in host.output[since:]


@pytest.mark.slow
def test_a_failure_after_a_lesson_has_opened_is_seen_too(page, host):
    page.goto(address(host, LESSON))
    wait_ready(page)
    page.workers[0].evaluate("postMessage({ failure: { text: 'RangeError: Out of memory' } })")
    expect(page.get_by_text("This device ran out of memory")).to_be_in_viewport()


def predict(page, guess):
    harness.show_whole(page)
    card = page.locator(".so-prediction").first
    card.get_by_label(guess).check()
    card.get_by_label("Because").fill("It is in the middle")
    button(card, "Lock it in").click()
    expect(page.locator(".so-question").first).to_be_attached()
    wait_ready(page)


def stored(page, key):
    find = "end => Object.entries(localStorage).find(([key]) => key.endsWith(end))[1]"
    return json.loads(page.evaluate(find, f"progress:01/{key}"))


@pytest.mark.slow
def test_a_saved_error_or_endless_loop_in_the_code_view_loses_nothing(page, host):
    page.goto(address(host, LESSON))
    wait_ready(page)
    predict(page, "7, about twice as often")
    answer(page, "total_chance", "1/2")
    wait_ready(page)
    prediction = stored(page, "prediction/sevens")

    page.goto(host.url + CODE)
    button(page, "▶ Start").click()
    expect(page.locator(".so-progress")).to_be_attached(timeout=180_000)
    notebook.exercise_cell(page).locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text("\nnot Python at all")
    page.reload()
    button(page, "▶ Start").click()
    expect(page.get_by_text("SyntaxError").first).to_be_visible(timeout=180_000)
    expect(page.locator(".so-prediction").first).to_contain_text(prediction["guess"])
    expect(harness.question(page, "total_chance")).to_contain_text("1/2")
    answer(page, "total_chance", "1/9")
    harness.wait_until(lambda: len(stored(page, "question/total_chance")["attempts"]) > 1)
    assert [each["typed"] for each in stored(page, "question/total_chance")["attempts"]] == [
        "1/2",
        "1/9",
    ]

    editor = page.locator(".cm-content", has_text=re.compile("not Python at all|while True"))
    editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("while True: pass")
    page.reload()
    button(page, "▶ Start").click()
    expect(button(page, "■ Stop")).to_be_visible(timeout=180_000)
    expect(editor).to_be_visible()
    button(page, "■ Stop").click()
    expect(editor).to_be_focused(timeout=120_000)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("print('mended', 6 * 7)")
    button(page, "▶ Start").click()
    expect(page.get_by_text("mended 42")).to_be_visible(timeout=180_000)
    expect(page.locator(".so-solved")).to_have_count(1)
    assert stored(page, "prediction/sevens") == prediction


@pytest.mark.slow
def test_an_import_that_differs_lets_the_learner_choose(page, host):
    page.goto(address(host, LESSON))
    wait_ready(page)
    predict(page, "7, about twice as often")
    records = exported(page)
    records["progress:01/prediction/sevens"]["guess"] = theirs = "7, about 3 times as often"
    file = json.dumps({"format": "summit-odds-progress", "version": 1, "records": records})
    dialog, card = page.get_by_role("dialog"), page.locator(".so-prediction").first
    for choice, stands in (("Keep what is here", "7, about twice"), ("Take it from", theirs)):
        upload(page, file.encode())
        expect(dialog).to_contain_text("your prediction")
        dialog.get_by_label(choice).check()
        button(dialog, "Import").click()
        expect(page.get_by_text(re.compile(r"Imported \d")).first).to_be_attached()
        expect(card).to_contain_text(stands)
        assert stands in exported(page)["progress:01/prediction/sevens"]["guess"]


@pytest.mark.slow
def test_a_turn_and_a_question_with_no_server_and_a_republished_lesson(page, host, tmp_path):
    with restoring(published := host.folder / "app/files" / LESSON.path):
        faults.inject_all(page.context)
        workers = []
        page.on("worker", workers.append)
        page.goto(address(host, LESSON))
        expect(page.locator("main").get_by_text("Eleven runners")).to_be_visible()
        expect(page.get_by_text("Roping up")).to_be_visible()
        go_home(page)
        static_site.follow(page, GAME.title)
        for name in ("Roll", "Climb", "Stop"):
            press(page, name)
        page.locator(".so-chart").last.scroll_into_view_if_needed()
        expect(page.locator(".so-plot[data-drawn]").first).to_be_visible()

        go_home(page)
        static_site.follow(page, LESSON.title)
        skip_predictions(page)
        answer(page, "total_chance", "1/9")
        assert sum("/static/" in each.url and "/app/" not in each.url for each in workers) == 1

        published.write_text(published.read_text().replace("Eleven runners", "Eleven yaks"))
        page.reload()
        wait_ready(page)
        expect(page.locator(".site-prose").first).to_contain_text("Eleven yaks")
        expect(page.locator(".so-solved")).to_have_count(1)
        go_home(page)
        expect(page.locator("[data-lesson='01']").first).to_contain_text("1 of 10")

        page.go_back()
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Code").click()
        page.goto("about:blank")
        button(opened.value, "▶ Start").click()
        expect(opened.value.locator(".so-solved")).to_have_count(1, timeout=180_000)
        write_code_and_republish(opened.value, published)
        opened.value.close()
        hand_in_and_mark(page, host, tmp_path)


def write_code_and_republish(page, published):
    expect(notebook.write(page, "while True: pass")).to_contain_text("never ends")
    expect(notebook.write(page, "return red / (blue + red)")).to_contain_text("Solved")
    sample = SAMPLES / "progress-exercises-v1.json"  # Its `ways` was written for an older stub.
    page.locator(".so-progress input[type=file]").set_input_files(sample)
    expect(page.get_by_text("Imported 2 records")).to_be_attached()
    whole = published.read_text()
    published.write_text(whole.replace("Eleven yaks", "Eleven goats"))
    page.reload()

    def sources():
        expect(button(page, "▶ Start")).to_be_visible()
        return page.evaluate(CELLS)

    count = len(json.loads(whole)["cells"])
    assert len(sources()) == count + 1
    for text in ("Eleven goats", "(blue + red)", "lesson.check(ways)", "changed.\ndef ways"):
        assert sum(text in source for source in sources()) == 1

    published.write_text(whole.replace("lab-red-code", "another-cell"))
    page.reload()
    assert len(sources()) == count + 2
    assert sum("(blue + red)" in source for source in sources()) == 1


def hand_in_and_mark(page, host, folder):
    page.goto(f"{host.url}teacher/homework.html")
    page.locator("summary").first.click()
    page.get_by_role("checkbox").nth(4).check()
    page.goto(page.get_by_label("The link").input_value())
    wait_ready(page)
    answer(page, None, "1/1000")
    button(page, "Export progress").click()
    expect(page.get_by_text("Type your name first")).to_be_visible()
    page.keyboard.type("Ann")
    with page.expect_download() as download:
        button(page, "Export progress").click()
    download.value.save_as(folder / "ann.json")

    page.goto(f"{host.url}teacher/homework.html")
    page.get_by_role("link", name="mark the files").click()
    expect(page).not_to_have_title("Set homework · Summit Odds")
    wait_ready(page)
    page.locator("input[type=file]").set_input_files(folder / "ann.json")
    with page.expect_download() as download:
        page.get_by_role("button", name="Gradebook (.xlsx)").click()
    download.value.save_as(folder / "marks.xlsx")
    titles, ann = openpyxl.load_workbook(folder / "marks.xlsx").active.values
    [mark] = [cell for title, cell in zip(titles, ann, strict=True) if title.startswith("01 Q")]
    assert (*ann[:2], mark) == ("Ann", 1, "not yet (handed in, self-reported)")


def test_someone_elses_folder_is_never_touched(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    for target in (tmp_path, tmp_path / "index.html"):
        assert main(["export", str(target)]) == 2
        assert "not a site that Summit Odds made" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_replaces_only_its_own_files_and_a_failed_one_nothing(tmp_path, monkeypatch):
    def builder(name):
        def build(scratch, with_keys):
            (scratch / "site").mkdir()
            (scratch / "site" / name).touch()
            return scratch / "site"

        return build

    folder = tmp_path / "out"
    folder.mkdir()
    (folder / site.MARKER).write_bytes((SAMPLES / "static-site-v1.json").read_bytes())
    (folder / "index.html").touch()
    monkeypatch.setattr(tools, "MODULES", ())
    for name in ("old.html", "new.html"):
        monkeypatch.setattr(site, "_build", builder(name))
        site.export(folder)
        (folder / "CNAME").touch()
    monkeypatch.setattr(site, "_build", builder("CNAME"))
    with pytest.raises(ValueError, match="in the way"):
        site.export(folder)
    assert {path.name for path in folder.iterdir()} == {site.MARKER, "CNAME", "new.html"}


def test_a_missing_tool_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ValueError, match=r"Install Node\.js"):
        tools.node("npm")
    monkeypatch.setattr(tools, "find_spec", lambda name: None)
    assert main(["export", str(tmp_path)]) == 2
    assert "jupyterlite_core" in capsys.readouterr().err
