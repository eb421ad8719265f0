"""The project from the first sentence to the gradebook, by way of the printer and the fair."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from summit_odds.models import vocabulary as v
from summit_odds.models.games.project import KEY, LONGEST, Found, Project
from tests.browser import harness
from tests.browser.harness import button
from tests.browser.test_workshop import PHONE, check_looks, type_in
from tests.summit_odds.classroom.pupil import Class, Pupil, Teacher, join

pytestmark = pytest.mark.slow


def pages_printed(page):
    return {
        len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) for size in ("A4", "Letter")
    }


def longest_project():
    seen = v.compare(v.Measure("count", (1, 2, 3), latest=True), ">=", 1)
    steps = [
        v.Draw(2),
        *[v.If(v.Joined("all", (seen, seen)), (v.Win(v.Fixed(n)),)) for n in range(14)],
    ]
    first = v.game("Wide " * 11 + "name", [v.Die()] * 6, steps, v.Stall())
    words = {name: ("Many words. " * 100)[:size] for name, size in LONGEST.items()}
    words |= {"working": "1/6 × 5\n" * 110, "test": "A line\n" * 57}
    found = Found(
        Fraction(1, 7), 2.5, Fraction(1, 7), (("+1", Fraction(1, 12), Fraction(1, 12)),) * 12
    )
    later = replace(first, game=v.Stall(2))
    return Project(later, "report", words, "fair", first, found, True, ((1000, 5.0),), found, 2)


def test_a_game_is_designed_printed_played_at_the_fair_and_marked(browser, tmp_path):
    with (
        Class(tmp_path, "--size", 1) as server,
        harness.watched_page(browser) as teacher,
        harness.watched_page(browser, viewport=PHONE) as ada,
    ):
        join(ada, server.learner_url)
        harness.visit(ada, server, "design-a-game")
        type_in(ada, "The model's name", "Tens")
        expect(ada.locator(".wg-awning")).to_have_text("Tens")
        button(ada, "Next: Predict").click()
        button(ada, "It is fair").click()
        ada.get_by_label("Why do you think so?").fill("The prize is big.")
        button(ada, "Lock in my prediction").click()
        button(ada, "Lock it in").click()
        expect(ada.get_by_text("Write down your working first")).to_be_in_viewport(ratio=1)
        ada.get_by_label("Your working").fill("6 of the 36 rolls win 5.")
        ada.get_by_label("Your answer").fill("-1/6")
        button(ada, "Lock it in").click()
        expect(ada.locator(".wg-form")).to_contain_text("Your answer is right")
        for name in ("Next: Test it", "Play it 1,000", "Next: Change it", "Next: Report"):
            button(ada, name).click()
        expect(ada.locator(".wg-report")).to_contain_text("The prize is big.")
        check_looks(ada)
        assert pages_printed(ada) == {2}

        teacher.goto(server.teacher_url)
        button(teacher, "Open a fair").click()
        button(ada, "Class fair").click()
        button(ada, "Enter my project").click()
        teacher.locator(".fair-entry summary").click()
        button(teacher, "Pass it").click()
        expect(ada.locator(".fair")).to_contain_text("It is open.")
        check_looks(ada)

        bo, desk = Pupil(server).has_done({KEY: longest_project().dumps()}), Teacher(server)
        address = f"class/{desk.code}/projects?learner={bo.id}"
        marks = dict.fromkeys(("game", "working", "test", "change"), "3")
        assert bo.http.post(server.url + address, marks, timeout=30).status_code == 403
        assert (
            desk.http.post(server.url + address, marks | {"test": "4"}, timeout=30).status_code
            == 400
        )
        teacher.get_by_role("link", name="Mark the reports").click()
        for words in ("It can be played", "Every chance and", "It is compared", "Something is"):
            teacher.get_by_label(words).check()
        teacher.get_by_label("A comment for the learner").fill("Clear <b>working")
        button(teacher, "Save").click()
        expect(teacher.get_by_role("status")).to_contain_text("is in the gradebook")
        assert pages_printed(teacher) == {2}
        check_looks(teacher)
        teacher.get_by_role("link", name="7 of 12").click()
        expect(teacher.get_by_label("It is compared")).to_be_checked()
        expect(teacher.get_by_label("A comment for the learner")).to_have_value("Clear <b>working")
        assert "Design a game" in desk.sees("gradebook.csv")
        assert "Traceback" not in server.output
