"""Practice's diagrams and its questions that work backwards, solved from what a learner sees."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product

import pytest
from scipy import stats

from summit_odds.course import catalogue
from summit_odds.exercises.cells import split
from summit_odds.exercises.drawing import DRAWS

QUESTIONS = catalogue.lesson("practice").questions


def asked(key):
    question = QUESTIONS[key]
    assert len(question.offered) == DRAWS
    return [question.task(number) for number in question.offered]


def said(task):
    """The prompt's numbers, with a per cent as a fraction."""
    found = re.findall(r"(\d+(?:[.,]\d+)?)(%?)", task.prompt)
    return [F(number.replace(",", "")) / (100 if sign else 1) for number, sign in found]


def given(task, *names):
    assert not set(names) & set(task.blanks)
    return [task.cells[name].answer for name in names]


def paths(first, after_yes, after_no):
    ways = (first, after_yes), (1 - first, after_no)
    return [each for way, then in ways for each in (way * then, way * (1 - then))]


def sweets(mints, toffees):
    pairs = Counter(permutations("m" * int(mints) + "t" * int(toffees), 2))
    return [F(pairs[pair], pairs.total()) for pair in product("mt", repeat=2)]


def square(total, first, second, both):
    """Two events' four parts: both, first only, second only and neither."""
    return [both, first - both, second - both, total - first - second + both]


def one_way(total, first, second, is_right):
    """The only square with these totals that passes a test."""
    squares = (square(total, first, second, both) for both in range(int(total)))
    [found] = (each for each in squares if min(each) >= 0 and is_right(*each))
    return found


def shares(total, *chances):
    return [total * each for each in paths(*chances)]


#: For each diagram, its four parts from the prompt's numbers, and its last box from those parts.
DIAGRAMS = {
    "trees_1": (lambda a, b: paths(a, b, b), lambda a, b, c, d: b + c),
    "trees_2": (sweets, lambda a, b, c, d: b + c),
    "trees_3": (paths, lambda a, b, c, d: a / (a + c)),
    "venn_1": (square, lambda *n: n[3] / sum(n)),
    "venn_2": (
        lambda *n: one_way(*n[:3], lambda a, b, c, d: d == n[3]),
        lambda *n: (n[1] + n[2]) / sum(n),
    ),
    "venn_3": (
        lambda *n: one_way(*n[:3], lambda a, b, c, d: b + c == n[3]),
        lambda a, b, c, d: b / (b + d),
    ),
    "tables_1": (square, lambda *n: n[2] / sum(n)),
    "tables_2": (
        lambda *n: one_way(*n[:3], lambda a, b, c, d: d == n[3]),
        lambda a, b, c, d: a / (a + c),
    ),
    "tables_3": (
        lambda total, town, share, cycle: square(total, town, cycle, town * share),
        lambda a, b, c, d: d / (b + d),
    ),
    "frequency_trees_1": (
        lambda total, some, a, d: [a, some - a, total - some - d, d],
        lambda *n: (n[0] + n[2]) / sum(n),
    ),
    "frequency_trees_2": (shares, lambda *n: (n[0] + n[2]) / sum(n)),
    "frequency_trees_3": (shares, lambda a, b, c, d: a / (a + c)),
}


def four_parts(task):
    if hasattr(task, "events"):
        return [task.both, *task.only, task.neither]
    names = [name for name in task.cells if re.search(" then | and ", name)]
    return [task.cells[name].answer for name in names[:4]]


@pytest.mark.parametrize("key", DIAGRAMS)
def test_a_diagram_has_the_numbers_that_its_prompt_leads_to_and_names_its_mistakes(key):
    solve, finish = DIAGRAMS[key]
    tasks = asked(key)
    assert len({(task.prompt, task.key) for task in tasks}) == DRAWS
    assert max(Counter([*task.answer.values()][-1] for task in tasks).values()) <= DRAWS / 5
    for task in tasks:
        numbers = said(task)
        if key == "tables_1":
            numbers += given(task, "Child total", "Ski total", "Child and Ski")
        parts = solve(*numbers)
        assert four_parts(task) == parts, task.prompt
        assert [*task.answer.values()][-1] == finish(*map(F, parts)) != F(1, 2)
    for task in tasks[::4]:
        assert task.check(task.key).verdict == "correct"
        for mistake in task.mistakes:
            made = task.check(task.typed(split(task.key) | split(mistake.answer)))
            assert (made.verdict, made.misconception) == ("wrong", mistake.misconception)


def test_a_table_is_called_independent_just_when_its_chances_multiply():
    answers = Counter()
    for task in asked("testing_independence_2"):
        _, (_, a, b, _), (_, c, d, _) = task.table
        gap = F(a, a + b + c + d) - F((a + b) * (a + c), (a + b + c + d) ** 2)
        by_sign = {1: "more", 0: "independent", -1: "less"}
        assert task.answer.id == by_sign[(gap > 0) - (gap < 0)]
        by_counts = task.check(by_sign[(a > c) - (a < c)])
        assert by_counts.misconception == "Compares counts, not shares"
        answers[task.answer.id] += 1
    assert sorted(answers.values())[0] >= 12


def test_an_answer_that_is_worked_back_leads_to_the_prompts_figures():
    for task in asked("testing_independence_3"):
        a, either = said(task)
        assert 1 - either == (1 - a) * (1 - task.answer)
    for task in asked("total_probability_3"):
        children, swim, everyone = said(task)
        assert sum(paths(children, swim, task.answer)[::2]) == everyone


def test_a_p_value_is_called_evidence_just_when_it_is_under_five_per_cent():
    tasks = asked("critical_regions_1")
    verdicts = [("not enough evidence" in task.solution, task.answer > 0.05) for task in tasks]
    assert set(verdicts) == {(True, True), (False, False)}


def test_someone_with_a_book_of_tables_is_right():
    for task in asked("normal_2"):
        mean, sd, mass = map(float, said(task))
        area = round(stats.norm.cdf(round((mass - mean) / sd, 2)), 4)
        typed = f"{area if 'less than' in task.prompt else 1 - area:.4f}"
        assert task.check(typed).verdict == "correct"
        assert typed in task.solution
    points = {1: 2.326, 5: 1.645, 10: 1.282, 20: 0.842, 25: 0.674}
    for task in asked("normal_3"):
        mean, sd, share = said(task)
        z = points[100 * share] * (1 if "heaviest" in task.prompt else -1)
        for each in (z, round(z, 2)):
            assert task.check(f"{mean + sd * each:.2f}").verdict == "correct", task.prompt
