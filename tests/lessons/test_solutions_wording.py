"""A learner who types an answer as its solution words it is right."""

import re
from fractions import Fraction

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import Number

FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?"
#: A number as prose gives it, with the words after it, as far as the next clause.
WORDING = re.compile(
    rf"(?<![\w./^√])(?P<sign>−?)(?P<top>{FIGURE})"
    rf"(?:(?:/|(?: [a-z]+)?,? (?:out of|of)(?: the)? )(?P<bottom>{FIGURE}))?"
    r"(?P<share>%| percentage points)?(?![\w/²^]|[.,]\d| [×÷+−=≈] )"
    r"(?: (?!(?:and|or|so|but|is|are|was|were|has|have|gave|that|which|to|by|for|from)\b)[a-z]+"
    r"\b(?! \d)){0,3}"
)
#: The sum with which a solution ends, if it leaves the last step to the reader.
LAST_SUM = re.compile(r"(?:^|: |is |Then )([−(√\d](?:[^a-z:,]|,\d)*)\.$")


def states(found, answer):
    """Whether a wording gives the answer, to as many places as it has."""
    top, bottom = (Fraction((found[part] or "1").replace(",", "")) for part in ("top", "bottom"))
    scale = bottom * (100 if found["share"] else 1)
    places = len(found["top"].partition(".")[2])
    slack = Fraction(1, 2 * 10**places) / scale if places else 0
    return abs((-top if found["sign"] else top) / scale - Fraction(answer)) <= slack


def final_wording(task):
    text = task.solution.replace("**", "")
    stated = [each[0] for each in WORDING.finditer(text) if states(each, task.answer)]
    return stated[-1:] or LAST_SUM.findall(text)


@pytest.mark.parametrize("page", catalogue.asking(), ids=lambda page: page.id)
@pytest.mark.slow
def test_every_solutions_final_wording_is_accepted(page):
    tasks = [
        task
        for question in page.questions.values()
        for task in question.tasks()
        if isinstance(task, Number)
    ]
    worded = [(task, wording) for task in tasks for wording in final_wording(task)]
    assert [(w, t.solution) for t, w in worded if t.check(w).verdict != "correct"] == []
    assert len(worded) >= 0.75 * len(tasks)


@pytest.mark.parametrize(
    ("solution", "answer", "wording"),
    [
        ("That gives 0.04, or 4 percentage points.", Fraction(1, 25), "4 percentage points"),
        ("That is 13 more throws, and 104 in all.", 13, "13 more throws"),
        ("12 + 9 − 4 = 17 pupils, out of 28.", Fraction(17, 28), "17 pupils, out of 28"),
        ("Take it from 1: 1 − (5/7)^2.", Fraction(24, 49), "1 − (5/7)^2"),
    ],
)
def test_the_final_wording_is_found(solution, answer, wording):
    assert final_wording(Number("?", answer, unit="things", solution=solution)) == [wording]
