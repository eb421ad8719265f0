"""Every generator against a count of its own, and the order in which questions come."""

import re
from fractions import Fraction as F
from hashlib import sha256
from itertools import combinations, islice, permutations, product
from math import exp, sqrt
from statistics import pstdev, pvariance

import numpy
import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import Number
from summit_odds.exercises.cells import Cells, split
from summit_odds.exercises.drawing import DRAWS
from summit_odds.exercises.questions import ADDED
from summit_odds.exercises.records import FIRST_TIME, QuestionRecord
from summit_odds.marks import skills
from summit_odds.probability import percent
from summit_odds.site import pages
from summit_widgets import Practice
from summit_widgets.base.page import page
from tests.lessons.further_counts import FURTHER_COUNTS

EVERY = catalogue.lesson("practice").questions
#: Those that are answered with one number.
QUESTIONS = {key: each for key, each in EVERY.items() if isinstance(each.task(0), Number)}


def share(outcomes, wanted):
    hits = [bool(wanted(each)) for each in outcomes]
    return F(sum(hits), len(hits))


def mean(values):
    return F(sum(values), len(values))


def bag(red, blue, green=0):
    return "r" * red + "b" * blue + "g" * green


def spins(red, blue, count, wanted):
    runs = map("".join, product("rb", repeat=count))
    ways = sum(red ** run.count("r") * blue ** run.count("b") for run in runs if wanted(run))
    return F(ways, (red + blue) ** count)


def totals(first, second):
    return [a + b + 2 for a in range(first) for b in range(second)]


def wait(red, blue, step):
    """The mean spins until `step` gives None, by following the chances until none is left."""
    total, chances = 0, {"": 1.0}
    while sum(chances.values()) > 1e-12:
        total += sum(chances.values())
        before, chances = chances, {}
        for (state, chance), (colour, parts) in product(before.items(), [("r", red), ("b", blue)]):
            if (after := step(state, colour)) is not None:
                chances[after] = chances.get(after, 0) + chance * parts / (red + blue)
    return total


def swim_or_cycle(pupils, swim, cycle, both):
    return share(range(pupils), lambda p: p in range(swim) or p - swim + both in range(cycle))


def positives(ill, caught, alarms):
    people = product(range(100), repeat=2)
    return [who < ill for who, luck in people if luck < (caught if who < ill else alarms)]


def wednesday(stays, starts, _):
    luck = product(range(0, 100, 5), repeat=2)
    return share(luck, lambda two: two[1] < (stays if two[0] < stays else starts))


def where_zero(prize, loss):
    shares = (F(k, prize + loss) for k in range(prize + loss))
    return next(p for p in shares if p * prize - (1 - p) * loss == 0)


def games_needed(games, times):
    return next(n for n in range(10, 10**5, 10) if 1 / sqrt(n) < 1 / sqrt(games) / times + 1e-12)


def total_sd(chances, count):
    """The spread of a total, from its chances built up one try at a time."""
    row = [1.0]
    for _ in range(count):
        row = numpy.convolve(row, chances)
    totals = numpy.arange(len(row))
    return sqrt(row @ (totals - row @ totals) ** 2)


COUNTS = {
    "outcomes_1": lambda r, b: share(bag(r, b), "r".__eq__),
    "outcomes_2": lambda a, b, t: share(totals(a, b), t.__eq__),
    "outcomes_3": lambda a, b, t: share(totals(a, b), t.__ge__),
    "either_1": lambda *n: share(bag(*n), "rb".__contains__),
    "either_2": swim_or_cycle,
    "either_3": lambda n, a, b: share(range(1, n + 1), lambda c: c % a == 0 or c % b == 0),
    "frequency_1": lambda n, up: share(range(n), up.__gt__),
    "frequency_2": lambda n, walk, school: sum(p % n < walk for p in range(school)),
    "frequency_3": lambda a, x, b, y: share(bag(x, a - x) + bag(y, b - y), "r".__eq__),
    "independence_1": lambda r, b, _: share(product(bag(r, b), "ht"), ("r", "h").__eq__),
    "independence_2": lambda r, b, n: (
        spins(r, b, n + 2, lambda s: "b" not in s) / spins(r, b, n + 2, lambda s: "b" not in s[:n])
    ),
    "independence_3": lambda r, b, n: spins(r, b, n, lambda s: s.find("r") == n - 1),
    "complement_1": lambda p, _: share(range(100), p.__le__),
    "complement_2": lambda r, b: spins(r, b, 2, lambda s: "r" in s),
    "complement_3": lambda r, b, n: spins(r, b, n, lambda s: "r" in s),
    "expectation_1": lambda r, b, prize: mean([prize] * r + [0] * b),
    "expectation_2": lambda r, b, prize, loss: mean([prize] * r + [-loss] * b),
    "expectation_3": lambda n, top, k, prize, price: mean(
        [won - price for won in [top] + [prize] * k + [0] * (n - k - 1)]
    ),
    "without_replacement_1": lambda r, b: share(
        (y for x, y in permutations(bag(r, b), 2) if x == "r"), "r".__eq__
    ),
    "without_replacement_2": lambda r, b: share(combinations(bag(r, b), 2), ("r", "r").__eq__),
    "without_replacement_3": lambda r, b: share(combinations(bag(r, b), 2), ("r", "b").__eq__),
    "counting_1": lambda *n: len([*product(*map(range, n))]),
    "counting_2": lambda n, k: n * len([*permutations(range(n - 1), k - 1)]),
    "counting_3": lambda n, k: len([*combinations(range(n), k)]),
    "conditional_1": lambda *n: share(bag(*n).replace("g", ""), "r".__eq__),
    "conditional_2": lambda a, b, c, d: share(["bus"] * a + ["walk"] * c, "bus".__eq__),
    "conditional_3": lambda *n: share(positives(*n), bool),
    "waiting_1": lambda r, b: wait(r, b, lambda _, c: None if c == "r" else ""),
    "waiting_2": lambda r, b: wait(r, b, lambda s, c: "r" if c == "r" else None if s else ""),
    "waiting_3": lambda r, b: wait(r, b, lambda s, c: c if s in ("", c) else None),
    "risk_1": lambda p, cost: mean([cost] * p + [0] * (100 - p)),
    "risk_2": lambda p, cost, price: mean([price - cost] * p + [price] * (100 - p)),
    "risk_3": where_zero,
    "repeats_1": lambda r, b: spins(r, b, 2, lambda s: s.count("r") == 1),
    "repeats_2": lambda r, b, n, k: spins(r, b, n, lambda s: s.count("r") == k),
    "repeats_3": wednesday,
    "margins_1": lambda root, _: 1 / sqrt(root * root),
    "margins_2": lambda root, percent: percent / 100 - 1 / sqrt(root * root),
    "margins_3": games_needed,
    "models_1": lambda r, b, n: (bag(r, b) * n).count("r"),
    "models_2": lambda sides, n, gap: n + gap - (bag(1, sides - 1) * n).count("r"),
    "models_3": lambda high, same, low: share(
        ([13] * same + [14] * high + [15] * low + [10] * 200)[:200], (13).__le__
    ),
    "spread_1": lambda low, gap: pstdev([low, low + 2 * gap]),
    "spread_2": lambda m, *gaps: pvariance([*(m + gap for gap in gaps), m - sum(gaps)]),
    "spread_3": lambda r, b, each: pvariance([each * (r + b)] * r + [0] * b),
    # A fair choice between 0 and 2 has a standard deviation of 1.
    "sums_1": lambda sd, root: sd * total_sd([0.5, 0, 0.5], root**2),
    "sums_2": lambda m, sd, root: m * root**2 + 2 * sd * total_sd([0.5, 0, 0.5], root**2),
    "sums_3": lambda p, root: total_sd([1 - p / 100, p / 100], root**2),
    **FURTHER_COUNTS,
}


@pytest.mark.parametrize("key", QUESTIONS)
def test_every_draw_has_the_right_key_and_names_its_mistakes(key):
    question = QUESTIONS[key]
    draws = [*islice(question.make, 300)]
    assert len({(task.prompt, str(task.table)) for _, task in draws}) == len(draws) >= DRAWS
    for numbers, task in draws:
        assert task.answer == pytest.approx(COUNTS[key](*numbers), abs=1e-9), task.prompt
    for task in question.tasks():
        assert task.check(task.key).verdict == "correct"
        for mistake in task.mistakes:
            typed = (
                str(mistake.answer)
                if len(str(mistake.answer)) < 99
                else f"{float(mistake.answer):.8f}"
            )
            assert task.check(typed).misconception == mistake.misconception


def asked(key):
    """The numbers and the task of each variant that is asked."""
    question = QUESTIONS[key]
    draws = [*islice(question.make, question.case(question.offered[-1]) + 1)]
    return [draws[question.case(number)] for number in question.offered]


def passes(task, value):
    is_near = abs(value - task.answer) <= 0.01
    return is_near and task.check(f"{float(value):.2f}").verdict == "correct"


def short_formulas(numbers):
    """All that two or three of the numbers make with + − × ÷, always in the same order."""

    def joined(a, b):
        return a + b, a - b, b - a, a * b, a / (b or 1e-9), b / (a or 1e-9)

    for a, b in combinations(numbers, 2):
        for value in joined(a, b):
            yield from (value, 1 - value)
            for c in numbers:
                yield from joined(value, c)


@pytest.mark.parametrize("key", QUESTIONS)
def test_nothing_that_is_asked_passes_a_half_a_copied_number_or_mixed_up_numbers(key):
    draws = asked(key)
    assert len({(task.prompt, str(task.table)) for _, task in draws}) == DRAWS
    for numbers, task in draws:
        assert len(set(numbers)) == len(numbers)
        said = re.findall(r"[\d,]*\d" if task.unit else r"(\d+)%", task.prompt)
        guesses = [F(each.replace(",", "")) / (1 if task.unit else 100) for each in said]
        for guess in guesses if task.unit else [*guesses, F(1, 2), 1 - task.answer]:
            assert not passes(task, guess), task.prompt


@pytest.mark.parametrize("key", QUESTIONS)
def test_no_fixed_guess_and_no_short_wrong_formula_passes_more_than_one_in_five(key):
    draws = asked(key)
    keys = numpy.array([float(task.answer) for _, task in draws])
    results = [[*keys, *short_formulas([n for n in ns if type(n) is int])] for ns, _ in draws]
    hits = (numpy.array(results).round(2) == keys.round(2)[:, None]).sum(axis=0)
    assert max(hits[hits < DRAWS]) <= DRAWS / 5


def test_a_poisson_sum_that_leaves_out_zero_never_passes():
    for (tenths, *_), task in asked("poisson_2"):
        assert not passes(task, task.answer + exp(-tenths / 10)), task.prompt
    for (rate, minutes, _), task in asked("poisson_3"):
        assert not passes(task, task.answer - exp(-rate * minutes / 60)), task.prompt


def test_a_gap_is_called_evidence_just_when_a_fair_spinner_rarely_gives_it():
    verdicts = set()
    for (sides, expected, gap), task in islice(QUESTIONS["models_2"].make, 80):
        row = [1.0]
        for _ in range(sides * expected):
            row = numpy.convolve(row, [1 - 1 / sides, 1 / sides])
        chance = sum(row[expected + gap :])
        assert ("not good evidence" in task.solution) == (chance >= 0.05), task.prompt
        assert f" {percent(chance)} of the time" in task.solution
        verdicts.add(chance >= 0.05)
    assert len(verdicts) == 2


def test_the_later_draws_stay_as_released():
    later = range(ADDED, ADDED + 60)
    keys = [str(question.task(n).answer) for question in [*EVERY.values()][:48] for n in later]
    assert sha256(repr(keys).encode()).hexdigest()[:12] == "8dbf0d13c5a7"


@pytest.mark.parametrize(
    ("part", "digest"), [(slice(42), "2274384bc648"), (slice(42, 48), "34a977d8a95b")]
)
def test_the_draws_stay_as_released(part, digest):
    """Stored attempts are marked again from the variant's number alone."""
    questions = list(EVERY.items())[part]
    keys = [(key, str(q.task(n).answer)) for key, q in questions for n in range(DRAWS)]
    assert sha256(repr(keys).encode()).hexdigest()[:12] == digest


def answer(practice, is_right):
    question, card = EVERY[practice.recent[-1]], practice.card
    task = question.task(card._work.record.variant)
    right, wrong = task.key, str(task.mistakes[0].answer)
    if isinstance(task, Cells):
        wrong = task.typed(split(right) | split(wrong))
    elif not isinstance(task, Number):
        right = task.answer
    card.answer.value = right if is_right else wrong
    card.check()
    card.show_solution()
    card.another()
    return question.key


def test_skills_are_mixed_a_miss_comes_back_and_levels_rise():
    practice = Practice()
    keys = [answer(practice, is_right=turn != 1) for turn in range(23)]
    assert keys[1] == keys[4] == "either_1"
    assert {key[:-2] for key in keys[:21]} == {key[:-2] for key in [*EVERY][:60]}
    assert keys[21] == "outcomes_2"
    assert keys.count("either_1") == 2
    practice.press("skill", "risk")
    practice.press("level", 3)
    assert [answer(practice, False), answer(practice, True)] == ["risk_3"] * 2


def test_the_further_skills_come_only_when_asked_for_and_bring_the_explorer():
    practice = Practice()
    assert set(skills.FURTHER) == {each.skill.id for each in [*EVERY.values()][60:]}
    page().learn({"card:practice/place": '{"version":1,"values":{"recent":["risk_2"],"level":2}}'})
    assert (practice.card.summary(), practice.mixes_further) == ("risk_2", False)
    practice.press("further")
    assert practice.card.summary() == "risk_2"
    assert {answer(practice, True) for _ in range(28)} == {k for k in EVERY if k.endswith("2")}
    practice.press("skill", "normal")
    assert "normal" not in practice._explorers
    practice._open_or_shut()
    assert practice._place.children[-1].shading.member.id == "normal"
    assert answer(practice, False) == "normal_2"
    practice.press("further")
    practice.press("skill", "")
    assert not any(skills.is_further(EVERY[answer(practice, True)].skill) for _ in range(22))


@pytest.mark.parametrize(("skill", "level"), [("", 0), ("risk", 0), ("risk", 2)])
def test_skip_never_brings_back_the_question_that_was_skipped(skill, level):
    practice = Practice()
    practice.skill, practice.level = skill, level
    practice.move_on()
    seen = set()
    for _ in range(DRAWS - 1):
        assert practice.card._prompt.value not in seen
        seen.add(practice.card._prompt.value)
        practice.press("skip")
    assert not any(skills.is_missed(work.record) for work in practice._work.values())
    for _ in range(DRAWS):
        practice.press("skip")
    assert practice._work[answer(practice, is_right=True)].record.state == FIRST_TIME


def test_the_teacher_sees_each_skill_and_names_stay_text():
    missed = QuestionRecord()
    missed.see_solution()
    table = skills.by_skill([("<b>Zoë", {"progress:practice/question/risk_2": missed})])
    assert "&lt;b&gt;Zoë" in table
    assert table.count("Level 1 not tried. Level 2 to try again.") == 1
    assert skills.by_skill([("Sam", {})]) == ""
    further = skills.by_skill([("Sam", {"progress:practice/question/poisson_1": missed})])
    assert ("Poisson" in table, "Poisson" in further, "Binomial" in further) == (False, True, False)


@pytest.mark.parametrize("level", skills.LEVELS)
def test_papers_a_and_b_differ_in_every_question_and_only_keys_have_answers(level):
    links = pages.Links("/", "/", lambda entry: entry.path)
    a, b, key = (
        pages.reading()[f"teacher/practice-{level}{name}.html"](links)
        for name in ("a-worksheet", "b-worksheet", "a-key")
    )
    first, second = (re.findall('<li class="pack-item">(.*?)</li>', p, re.S) for p in (a, b))
    further = pages.reading()[f"teacher/practice-{level}c-worksheet.html"](links)
    assert (len(first), further.count('<li class="pack-item">')) == (20, len(skills.FURTHER))
    assert ("Meteors" in a, "Meteors" in further) == (False, True)
    assert ("statistical tables" in a, "statistical tables" in further) == (False, True)
    assert not set(first) & set(second)
    risk = QUESTIONS[f"risk_{level}"]
    solution = pages.wording.as_html(risk.task(risk.offered[-1]).solution)
    assert solution in key
    assert solution not in a
