import json

import pytest
from playwright.sync_api import expect

from summit_odds.course import catalogue
from summit_odds.exercises import Choice
from tests.browser import harness
from tests.browser.harness import LESSON, button, visit
from tests.summit_odds.exercises.test_records import CASES
from tests.summit_odds.play.conformance import SAMPLES

SAMPLE = SAMPLES / "progress-v1.json"


def tab_to(page, target):
    expect(target).to_be_visible()
    element = target.element_handle()
    for _ in range(80):
        if element.evaluate("e => e === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def choose(page, group, options, wanted):
    tab_to(page, group.get_by_role("radio").first)
    page.keyboard.press("Space")
    for option in options[1 : options.index(wanted) + 1]:
        page.keyboard.press("ArrowDown")
        expect(group.get_by_label(option, exact=True)).to_be_checked()


def answer(page, key, typed):
    """Answer one of lesson 01's questions or, with no key, the first on the page."""
    question = harness.question(page, key) if key else page.locator(".so-question").first
    question.get_by_label("Your answer").fill(typed)
    page.keyboard.press("Enter")
    expect(question).to_contain_text("I read that as")


def exported(page):
    with page.expect_download() as download:
        button(page, "Export progress").click()
    return json.loads(download.value.path().read_bytes())["records"]


def upload(page, content):
    file = {"name": "p.json", "mimeType": "application/json", "buffer": content}
    page.locator(".so-progress input[type=file]").set_input_files(file)


def test_a_lesson_from_start_to_end_by_keyboard_alone(page, server):
    def use(name):
        tab_to(page, button(page, name))
        page.keyboard.press("Enter")

    visit(page, server, LESSON)
    use("Choose runner 7")
    use("Finish the race")
    expect(page.get_by_text("Why it works")).to_be_hidden()
    use("Next: Predict")
    options = catalogue.lesson("01").predictions["sevens"].options
    choose(page, page.get_by_role("radiogroup").first, options, options[2])
    page.keyboard.press("Tab")
    page.keyboard.type("it is in the middle\n")
    use("Next: Try it")
    use("Roll 1,000")
    expect(page.locator("figcaption").first).to_contain_text("After 1,000 rolls")
    use("Next: Count")
    use("Total 7")
    use("Reveal")
    expect(page.locator(".so-prediction").last).to_contain_text("it is in the middle")
    for name in ("Why it works", "Back to the mountain", "Check yourself"):
        use(f"Next: {name}")
    for number, question in enumerate(catalogue.lesson("01").questions.values()):
        card, task = page.locator(".so-question").nth(number), question.task()
        if isinstance(task, Choice):
            choose(page, card.get_by_role("radiogroup").first, task.options, task.answer)
            choose(page, card.get_by_role("radiogroup").last, task.reasons, task.reason)
        else:
            tab_to(page, card.get_by_label("Your answer"))
            page.keyboard.type(str(task.answer))
        page.keyboard.press("Enter")
        expect(card).to_contain_text("Solved")
    expect(page.locator(".so-progress")).to_contain_text("10 of 10 questions solved")
    page.goto(server.url)
    expect(page.locator("[data-lesson='01']")).to_contain_text("10 of 10")


@pytest.mark.parametrize("width", [1366, 390])
@pytest.mark.slow
def test_a_second_tap_costs_nothing_and_a_skip_can_be_undone(page, server, width):
    def tap_twice(name):
        target = button(card, name)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        for _ in range(2):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            harness.wait_ready(page)

    page.set_viewport_size({"width": width, "height": 768})
    visit(page, server, LESSON)
    harness.skip_predictions(page)
    card = harness.question(page, "total_chance")
    button(card, "Hint").click()
    tap_twice("Next hint")
    expect(card).to_contain_text("Hint 2.")
    expect(card.locator(".so-solution")).to_have_count(0)
    tap_twice("Show the solution")
    expect(card.locator(".so-solution")).to_be_visible()
    tap_twice("Try another")
    answer(
        page, "total_chance", str(catalogue.lesson("01").questions["total_chance"].task(1).answer)
    )
    expect(page.locator(".so-states")).to_contain_text("1 right first time")
    button(page, "Undo the skip").click()
    expect(card).to_be_hidden()
    page.reload()
    expect(page.locator(".so-gate")).to_be_visible()


@pytest.mark.slow
def test_two_tabs_keep_each_others_work_through_a_reload_and_a_reset(page, server):
    visit(page, server, LESSON)
    harness.skip_predictions(page)
    other = page.context.new_page()
    visit(other, server, LESSON)
    answer(page, "total_chance", "1/11")
    expect(harness.question(other, "total_chance")).to_contain_text("Not yet")
    answer(other, "total_chance", "1/9")
    answer(page, "scale_end", "1")
    other.reload()
    harness.wait_ready(other)
    expect(other.locator(".so-solved")).to_have_count(2)
    assert len(exported(other)["progress:01/question/total_chance"]["attempts"]) == 2
    button(other, "Reset").click()
    button(other, "Erase").click()
    expect(page.locator(".so-gate")).to_be_visible()
    expect(page.locator(".so-solved")).to_have_count(0)


@pytest.mark.slow
def test_import_adds_nothing_twice_and_a_bad_file_changes_nothing(page, server):
    sample = json.loads(SAMPLE.read_bytes())
    page.goto(server.url)
    assert exported(page) == {}
    for encoding in ("utf-8-sig", "utf-16"):
        upload(page, json.dumps(sample).encode(encoding))
        expect(page.locator(".so-note.good")).to_contain_text("Imported 3 records")
        assert exported(page) == sample["records"]
        # Merging fills in what the first release didn't record.
        sample["records"]["progress:01/experiment/totals"]["batches"] = {}
        for key, record in sample["records"].items():
            if "/question/" in key:
                record |= {"hint_times": {}, "solution_times": {}}
            if "/prediction/" in key:
                record |= {"skips_undone": 0, "hindsight": False}
                record |= {"votes": {}}
    expect(page.locator("[data-lesson='01']")).to_contain_text("1 of 10")
    unsound = {"progress:01/question/x": {"version": 1, "attempts": [3]}}
    damaged = {**sample, "records": sample["records"] | unsound}
    for message, content in {
        "as JSON": b"{",
        "saved game": (SAMPLES / "cant-stop-v1.json").read_bytes(),
        "newer": json.dumps({**sample, "version": 2}).encode(),
        "damaged at": json.dumps(damaged).encode(),
        "too big": b" " * 5_000_001,
    }.items():
        upload(page, content)
        expect(page.locator(".so-note.bad")).to_contain_text(message)
    assert exported(page) == sample["records"]


@pytest.mark.slow
def test_check_waits_for_a_change_of_mind_on_a_slow_link(page, server):
    visit(page, server, LESSON)
    harness.skip_predictions(page)
    task, question = (
        catalogue.lesson("01").questions["two_totals"].task(),
        harness.question(page, "two_totals"),
    )
    kernels = server.kernels()
    for kernel in kernels:
        kernel.suspend()
    try:
        for option in (task.mistakes[0].answer, task.answer, task.reason):
            question.get_by_label(option, exact=True).click()
        button(question, "Check").click()
    finally:
        for kernel in kernels:
            kernel.resume()
    expect(question).to_contain_text("Solved")


@pytest.mark.slow
def test_the_browser_checks_and_merges_records_as_python_does(page, server):
    page.goto(server.url)
    checks, merges, states = page.evaluate(
        """async ({ checks, merges, states }) => {
          const { static: at } = JSON.parse(document.getElementById("jupyter-config-data").text);
          const { checked, merged, stateOf } = await import(`${at}records.js`);
          const key = (kind) => `progress:01/${kind}/x`;
          return [
            checks.map(([kind, record]) => Boolean(checked(key(kind), record))),
            merges.map(([kind, ours, theirs]) => merged(key(kind), ours, theirs)),
            states.map(([, a, b]) =>
              [[a, b], [b, a]].map((pair) => stateOf(merged(key("question"), ...pair)))),
          ];
        }""",
        CASES,
    )
    assert states == [[state, state] for *_, state in CASES["states"]]
    assert checks == [is_sound for *_, is_sound in CASES["checks"]]
    for both, (*_, expected) in zip(merges, CASES["merges"], strict=True):
        assert expected.items() <= both.items()


@pytest.mark.slow
def test_export_holds_all_that_reset_erases_and_reset_leaves_nothing(page, server):
    newer = '{"version":2}'
    harness.record_of(server, {"switches:cant-stop": newer})
    visit(page, server, "cant-stop")
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    button(page, "Got it").click()
    button(page, "More").click()
    page.get_by_label("Show bust odds").uncheck()
    harness.press(page, "Roll")
    visit(page, server, LESSON)
    harness.skip_predictions(page)
    for name in ("Finish the race", "Roll 10$"):
        button(page, name).click()
    page.get_by_label("Your answer").first.fill("my secret")
    harness.wait_ready(page)
    with page.expect_download() as download:
        button(page, "Export progress").click()
    harness.wait_ready(page)
    before = harness.record_of(server)
    assert before["unreadable-switches:cant-stop"] == newer

    button(page, "Reset").click()
    page.evaluate("addEventListener('summit-odds-reset', () => window.isErased = true)")
    button(page, "Erase").click()
    page.wait_for_function("window.isErased")
    expect(page.get_by_text("Winners so far: none").first).to_be_visible()
    harness.wait_ready(page)
    assert harness.record_of(server) == {}
    harness.skip_predictions(page)
    expect(page.get_by_label("Your answer").first).to_have_value("")
    expect(page.get_by_text("The last:")).to_have_count(0)

    upload(page, download.value.path().read_bytes())
    expect(page.locator("figcaption").first).to_contain_text("After 10 rolls")
    after = harness.record_of(server)
    assert {k: json.loads(v) for k, v in after.items()} == {
        k: json.loads(v) for k, v in before.items()
    }
