import json

import openpyxl
import pytest
from playwright.sync_api import expect

from summit_odds.cli import main
from summit_odds.course import catalogue
from summit_odds.export import site, tools
from tests.browser import faults, notebook, static_site
from tests.browser.harness import button, press, skip_predictions, wait_ready
from tests.browser.test_progress import answer
from tests.summit_odds.play.conformance import SAMPLES


@pytest.mark.slow
def test_a_turn_and_a_question_with_no_server_and_a_republished_lesson(page, tmp_path):
    assert static_site.export(tmp_path) < 60_000_000
    lesson = catalogue.lessons()[0]
    with static_site.host(tmp_path) as host:
        faults.inject_all(page.context)
        workers = []
        page.on("worker", workers.append)
        page.goto(host.url + lesson.path.replace(".ipynb", ".html"))
        expect(page.locator("main").get_by_text("Eleven runners")).to_be_visible()
        expect(page.get_by_text("Roping up")).to_be_visible()
        page.get_by_role("link", name="Summit Odds").click()
        expect(page.get_by_text("no class mode")).to_be_visible()
        static_site.follow(page, "Can't Stop")
        for name in ("Roll", "Climb", "Stop"):
            press(page, name)
        expect(page.locator(".so-plot[data-drawn]").first).to_be_visible()

        page.get_by_role("link", name="Summit Odds").click()
        static_site.follow(page, lesson.title)
        skip_predictions(page)
        answer(page, "total_chance", "1/9")
        assert sum("/static/" in each.url and "/app/" not in each.url for each in workers) == 1

        published = tmp_path / static_site.SUB_PATH / "app/files" / lesson.path
        published.write_text(published.read_text().replace("Eleven runners", "Eleven yaks"))
        page.reload()
        wait_ready(page)
        expect(page.locator(".site-prose").first).to_contain_text("Eleven yaks")
        expect(page.locator(".so-solved")).to_have_count(1)
        page.get_by_role("link", name="Summit Odds").click()
        expect(page.locator("[data-lesson='01']")).to_contain_text("1 of 10")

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
    cells = "jupyterapp.shell.currentWidget?.model?.sharedModel.cells.map(cell => cell.source)"

    def sources():
        expect(button(page, "▶ Start")).to_be_visible()
        return page.evaluate(cells)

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

    page.goto(host.url)
    page.get_by_role("link", name="mark handed-in files").click()
    wait_ready(page)
    page.locator("input[type=file]").set_input_files(folder / "ann.json")
    with page.expect_download() as download:
        page.get_by_role("button", name="Gradebook (.xlsx)").click()
    download.value.save_as(folder / "marks.xlsx")
    _, ann = openpyxl.load_workbook(folder / "marks.xlsx").active.values
    assert (*ann[:2], ann[-1]) == ("Ann", 1, "not yet")


def test_someone_elses_folder_is_never_touched(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    for target in (tmp_path, tmp_path / "index.html"):
        assert main(["export", str(target)]) == 2
        assert "not a site that Summit Odds made" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_replaces_only_its_own_files_and_a_failed_one_nothing(tmp_path, monkeypatch):
    def builder(name):
        def build(scratch):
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
        tools.npm()
    monkeypatch.setattr(tools, "find_spec", lambda name: None)
    assert main(["export", str(tmp_path)]) == 2
    assert "jupyterlite_core" in capsys.readouterr().err
