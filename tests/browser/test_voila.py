"""The whole course in plain Voila, started as the docs say."""

import json
import re

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from summit_odds.serving.voila_course import PUBLIC
from tests.browser import corpus, harness
from tests.browser import test_every_page as every
from tests.browser.harness import LESSON, button
from tests.browser.test_own_lesson import own_lesson
from tests.browser.voila import COURSE, voila_server

pytestmark = pytest.mark.slow

BEHIND_THE_GATE = "Every cell belongs to exactly one total"


@pytest.fixture(scope="module")
def voila():
    """`voila` alone, in a clone."""
    with voila_server(cwd=catalogue.ROOT) as server:
        yield server
        assert not server.own_faults, server.output


@pytest.mark.parametrize("link", every.NOTEBOOKS, ids=lambda link: link.split("/")[-1])
def test_a_notebook_page(page, voila, link):
    said = []
    page.on("console", lambda message: said.append(message.text))
    every.test_a_notebook_page(page, voila, link)
    assert "A card was never drawn." not in said


@pytest.mark.parametrize("path", ["", *PUBLIC])
def test_a_plain_page_and_its_links(page, voila, path):
    every.test_a_plain_page_and_its_links(page, voila, f"/{path}")


def test_a_lesson_has_sections_a_gate_terms_and_a_way_on_and_home_has_its_progress(page, voila):
    harness.visit(page, voila, LESSON)
    button(page, "Next: Predict").click()
    expect(page.get_by_text("Lock in your prediction to go on")).to_be_visible()
    harness.show_whole(page)
    expect(page.get_by_text(BEHIND_THE_GATE)).to_be_hidden()
    assert page.locator(".site-outline button:disabled").all_text_contents()[-1].strip().isdigit()
    harness.skip_predictions(page)
    expect(page.get_by_text(BEHIND_THE_GATE)).to_be_visible()
    button(page, "Undo the skip").click()
    expect(page.get_by_text(BEHIND_THE_GATE)).to_be_hidden()
    harness.wait_ready(page)
    harness.skip_predictions(page)
    page.locator(".site-term").first.click()
    expect(page.locator(".site-definition")).to_be_visible()
    key, question = next(iter(catalogue.lesson("01").questions.items()))
    harness.question(page, key).get_by_label("Your answer").fill(str(question.task(0).answer))
    page.keyboard.press("Enter")
    expect(page.locator(".so-solved")).to_have_count(1)

    page.reload()
    harness.wait_ready(page)
    expect(page.locator(".so-solved")).to_have_count(1)
    page.get_by_role("link", name="Next lesson").click()
    expect(page).to_have_title(re.compile(re.escape(catalogue.lesson("02").title)))
    harness.wait_ready(page)
    page.get_by_role("link", name="Summit Odds").click()
    expect(page.locator("#progress")).to_contain_text("Kept in this browser")
    expect(page.locator(".so-progress")).to_contain_text("1 of")
    harness.wait_until(lambda: not voila.kernels())


def test_no_key_source_or_file_is_served(page, voila):
    assert "-key.html" not in page.request.get(voila.url).text()
    for path in (
        "teacher/index.html",
        "teacher/01-key.html",
        "teacher/01-guide.html",
        "voila/tree",
        "voila/api/contents/lessons",
        "voila/render/README.md",
        "voila/render/lessons/nothing.ipynb",
        f"voila/files/lessons/{LESSON}.ipynb",
        f"voila/files/lessons/{LESSON}/card.svg",
        f"voila/files/lessons/{LESSON}/questions.py",
    ):
        assert page.request.get(voila.url + path).status in (403, 404), path


def test_a_page_whose_kernel_has_gone_holds_its_controls_and_comes_back_whole(page, voila):
    harness.visit(page, voila, "cant-stop")
    harness.press(page, "Roll")
    harness.wait_ready(page)
    for kernel in voila.kernels():
        kernel.kill()
    expect(page.get_by_role("alert")).to_contain_text("Your work is kept")
    expect(page.locator(".site-cell[inert] .so-table")).to_be_visible()
    button(page, "Reload").click()
    harness.press(page, "Climb")


def test_the_public_recipe_serves_under_a_path_and_culls_an_open_tab(page, tmp_path):
    docs = (catalogue.ROOT / "docs/voila.md").read_text(encoding="utf-8")
    recipe = json.loads(re.search(r"```json\n(.*?)```", docs, re.DOTALL)[1])
    recipe["MappingKernelManager"] |= {"cull_idle_timeout": 5, "cull_interval": 1}
    (tmp_path / "voila.json").write_text(json.dumps(recipe))
    with voila_server(cwd=tmp_path) as server:
        assert server.url.endswith("/odds/")
        page.goto(server.url)
        page.locator("#play").click()
        expect(button(page.get_by_role("alert"), "Reload")).to_be_visible(timeout=90_000)
        assert "Culling 'idle' kernel" in server.output
        harness.wait_until(lambda: not server.kernels())


def test_a_teachers_lessons_from_any_folder_behind_voilas_own_token(page, tmp_path):
    mine = own_lesson(tmp_path / "mine").parent
    corpus.write(mine, "faulty", ["1 / 0", "print(len(open('a.png', 'rb').read()) > 0, 'went on')"])
    options = {"cwd": tmp_path, "env": {catalogue.SETTING: str(mine)}}
    with voila_server(COURSE, "--token=sesame", **options) as server:
        server.url = server.url.split("?")[0]
        for path in ("", "glossary.html", "voila/render/lessons/bags.ipynb"):
            assert page.request.get(server.url + path, max_redirects=0).status == 302, path
        page.goto(f"{server.url}?token=sesame")
        page.get_by_role("link", name="Bags", exact=True).click()
        harness.wait_ready(page)
        harness.show_whole(page)
        assert page.get_by_alt_text("A bag").evaluate("image => image.naturalWidth") == 9
        corpus.nudge(page)
        expect(page.get_by_text("faces: 7")).to_be_visible()
        expect(page.locator(".slice")).to_have_count(2)
        harness.visit(page, server, "faulty")
        expect(page.locator(".site-error")).to_contain_text("faulty.ipynb, cell 3")
        expect(page.get_by_text("True went on")).to_be_visible()


def test_one_notebook_by_itself_has_the_same_width_and_no_dead_links(page, server):
    harness.visit(page, server, "cant-stop")
    ours = page.locator(".so-scene").bounding_box()
    with voila_server(catalogue.ROOT / "widgets/dashboards/cant-stop.ipynb") as alone:
        page.goto(alone.url)
        harness.wait_ready(page)
        assert page.locator(".so-scene").bounding_box() == pytest.approx(ours, abs=1)
        harness.press(page, "Roll")
        expect(page.locator("a[href$='.ipynb']").filter(visible=True)).to_have_count(0)
