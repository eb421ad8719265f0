"""What a check says about each kind of thing that a learner's function does."""

import builtins
import sys
from collections import Counter
from fractions import Fraction as F

import numpy as np
import pytest

from summit_odds import _patience
from summit_odds.errors import UserError
from summit_odds.exercises import Mistake, exercise
from summit_odds.exercises.comparing import difference
from summit_odds.exercises.functions import NOT_STARTED
from summit_odds.exercises.wording import as_html
from summit_odds.probability import Distribution
from tests.lessons.parts import run_cell


@exercise(
    [[1], [1, 3], [2, 1, 1], [5, 1, 2, 9]],
    mistakes=[Mistake(lambda xs: (min(xs) + max(xs)) / 2, "Midrange", "Use every value.")],
)
def mean(values):
    """The mean of a list."""
    return F(sum(values), len(values))


def checked(body, parameters="values"):
    source = f"def mean({parameters}):\n" + "".join(f"  {line}\n" for line in body.split("\n"))
    return mean.check(run_cell(source, {"np": np, "F": F})["mean"])


@pytest.mark.parametrize(
    "body",
    [
        "return sum(values) / len(values)",
        "return np.mean(values)",
        "return np.float32(np.mean(values))",
        "return np.array([values])[..., :].mean()",
        "for n in range(20000): print(n)\nreturn F(sum(values), len(values))",
    ],
)
def test_a_right_function_passes_and_prints_nothing(body, capsys):
    assert checked(body).verdict == "correct"
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "body",
    [
        "...",
        "pass",
        '"Words."',
        "return ...",
        "return F(..., 2)",
        "return [n for n in values if ...]",
        "for n in values:\n  ...\nreturn 0",
        "raise NotImplementedError",
    ],
)
def test_a_stub_is_not_an_attempt(body):
    report = checked(body)
    assert (report.verdict, report.message) == ("unclear", NOT_STARTED)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("sum(values) / len(values)", "returns nothing"),
        ("return 0.5 ^ 2", "not a power"),
        ("print(sum(values) / len(values))", "It prints"),
        ("return sum(valeus)", "NameError: name 'valeus' is not defined. Check the spelling"),
        ("return mean(values)", "calls itself for ever"),
        ("raise SystemExit", "SystemExit"),
        ("values.sort()\nreturn sum(values) / len(values)", "changes what it was given"),
        ("return round(sum(values) / len(values), 2)", "don't round"),
        ("return str(values[0])", "a number, not text"),
        ("return 10**10000", "different answer"),
        ("return float(input())", "asks for input()"),
        ("while True:\n  try: return int(input())\n  except: print('Again')", "asks for input()"),
        ("while True: pass", "never ends"),
        ("while values: print('x' * 1000)", "never ends"),
        ("while True:\n  try:\n    for n in range(999): pass\n  except: pass", "never ends"),
        ("while True: yield 1", "a number, not a list"),
    ],
)
def test_a_fault_is_explained(body, said, monkeypatch):
    monkeypatch.setattr(
        _patience, "PATIENCE", 0.1 if "while" in body and "yield" not in body else 60
    )
    before = builtins.input, sys.gettrace(), sys.stdout
    report = checked(body)
    assert report.verdict == "wrong"
    assert said in report.message
    assert len(str(report.rows)) < 1000
    assert (builtins.input, sys.gettrace(), sys.stdout) == before
    assert mean.inputs[2] == ([2, 1, 1],)


def test_the_smallest_failure_is_shown_and_a_mistake_must_match_on_every_input():
    report = checked("return (max(values) + min(values)) / 2")
    assert report.misconception == "Midrange"
    assert dict(report.rows) == {
        "Tried": "mean([2, 1, 1])",
        "Should give": "Fraction(4, 3)",
        "Gave": "1.5",
    }
    assert not checked("return (values[0] + values[-1]) / 2").misconception


def test_a_mistake_is_known_even_if_a_later_input_never_reaches_its_return():
    def attempt(values):
        if (values,) != mean.inputs[-1]:
            return (max(values) + min(values)) / 2

    assert mean.check(attempt).misconception == "Midrange"


def test_an_error_is_shown_at_the_learners_own_line():
    def attempt(values):
        return F(sum(values), len(values) - 1)

    assert dict(mean.check(attempt).rows)["Stopped at"].endswith("len(values) - 1)")


@pytest.mark.parametrize("parameters", ["", "values, count", "*, values"])
def test_other_parameters_are_met_with_the_first_line(parameters):
    report = checked("return 1", parameters)
    assert (report.verdict, report.rows[0][1]) == ("unclear", "def mean(values):")


THIRDS = Distribution({1: 1, 2: 2})


@pytest.mark.parametrize(
    ("got", "expected", "is_same"),
    [
        ([0.1 + 0.2, (1 / 3,)], (F(3, 10), [F(1, 3)]), True),
        (np.array([[0.5, 1]]), [[F(1, 2), 1]], True),
        (np.True_, True, True),
        (0.1 + 0.2 - 0.3, 0, True),
        ({1: 1 / 3, 2: 2 / 3, 3: 0}, THIRDS, True),
        (Counter({1: 2, 2: 4}), THIRDS, True),
        (THIRDS, {1: F(1, 3), 2: F(2, 3)}, True),
        (THIRDS, {1: 1, 2: 2}, True),
        ({1 / 3: 1.0}, Distribution([F(1, 3)]), True),
        ([[2, 1], (1, 2)], {(1, 2), (2, 1)}, True),
        ([(1, 2), (1, 2)], {(1, 2), (2, 1)}, False),
        ({1: 0.25, 2: 0.5}, THIRDS, False),
        (THIRDS, {1: 2, 2: 4}, False),
        ({1: 1}, {1: 1, 2: 1}, False),
        ([1, 2], [1, 2, 0], False),
        (10**9 + 1, 10**9, False),
        (0, F(1, 6**12), False),
        (1, True, False),
        (float("nan"), 1, False),
        ("12", ["1", "2"], False),
    ],
)
def test_what_counts_as_the_same_answer(got, expected, is_same):
    assert (difference(got, expected, 1e-6) is None) == is_same


def test_an_author_is_told_what_is_wrong():
    def ratio(a, b):
        """One over the other."""
        return a / b

    with pytest.raises(UserError, match="tuple of 2, not 3"):
        exercise([3])(ratio)
    with pytest.raises(UserError, match=r"fails on ratio\(1, 0\)"):
        exercise([(1, 0)])(ratio).check(ratio)
    with pytest.raises(UserError, match="a function that makes it"):
        exercise([(1, 1)], mistakes=[Mistake(1, "One", "No.")])


def test_code_in_a_hint_stays_as_it_is():
    assert as_html("`a ** b ** c < 1` **is**") == (
        "<code>a &#42;&#42; b &#42;&#42; c &lt; 1</code> <b>is</b>"
    )


def test_sympys_exact_values_count_as_numbers():
    import sympy  # Slow to import.

    @exercise([(3, 4), (1.5, 2), (2, 10)])
    def sd_of_total(sd, n):
        "The standard deviation of a total."
        return sd * n**0.5

    assert sd_of_total.check(lambda sd, n: sd * sympy.sqrt(n)).verdict == "correct"
    assert sd_of_total.check(lambda sd, n: sd * sympy.sqrt(n + 1)).verdict == "wrong"
    for unreal in (sympy.Symbol("x"), sympy.I, sympy.nan):
        assert "should return a number" in difference(unreal, 1.0, 1e-6)
    exact = {sympy.Integer(1): [sympy.Rational(1, 3), sympy.exp(0), sympy.sqrt(2) > 1]}
    assert difference(exact, {1: [F(1, 3), 1, True]}, 1e-6) is None
