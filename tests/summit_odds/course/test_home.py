import re

from summit_odds.course import catalogue
from summit_odds.site import pages

LINKS = pages.Links("/", "/static/", lambda entry: f"/{entry.path}")


def linked(**values):
    return set(re.findall(r'<a [^>]*href="/([^"]*)"', pages.home(LINKS, **values)))


def test_every_lesson_and_dashboard_has_a_link():
    assert {entry.path for entry in (*catalogue.asking(), *catalogue.dashboards())} <= linked()


def test_with_no_pack_a_teacher_can_still_set_homework_and_mark_files():
    assert {"teacher/index.html", "teacher/gcse-plan.html"} <= linked()
    without = linked(has_pack=False)
    assert {link for link in without if link.startswith("teacher/")} == {"teacher/homework.html"}
    assert catalogue.tools()["marks"].path in without
