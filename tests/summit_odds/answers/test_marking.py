import csv
from fractions import Fraction as F
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_odds.answers import mark
from summit_odds.exercises import Mistake, Number
from summit_odds.exercises.wording import written
from summit_odds.probability import describe, percent

with Path(__file__).with_name("answers.tsv").open(encoding="utf-8") as file:
    REFERENCE = list(csv.reader(file, delimiter="\t"))[1:]

MORE = {
    ("13/162", "correct"): [
        *("104/1,296", "104 / 1 296", "104 of 1296", "8 per cent", "８％", "0,080", "8.0247%"),
        *("≈ 8%", "p = 13/162", "P(bust) = 0.08", "about 8%.", "1-149/162", "8e-2", "٨%"),
        *("104 of 1,296 = 13/162 ≈ 8.0%", "13÷162", "13\u200b/162", "8% chance"),
    ],
    ("13/162", "wrong"): ["0", "0.0", "1", "8.1%", "0.0800", "-0.08", "7/6", "177%", "1000"],
    ("13/162", "unclear"): [
        *("", " ", "8", "13 to 149", "104/1.296", "1,296", "(1/2", "1//2", "8% = 1/2", "1 2"),
        *(
            "__import__('os')",
            "nan",
            "inf",
            "(-2)^0.5",
            "0^-1",
            "1" * 201,
            "(" * 90 + "1" + ")" * 90,
        ),
    ],
    ("1/8", "correct"): ["0,125", "12½%", "12,5%", "⅛", "¹⁄₈", "2⁻³", "0.13", "one in eight"],
    ("1/8", "nearly"): ["0.12", "12%", "0.1"],
    ("1/36", "correct"): ["(1/6)(1/6)", "1/6 x 1/6", "1/6 × 1/6", "(1/6)**2", "1/6 of 1/6"],
    ("1/1296", "nearly"): ["0", "0%", "0.00"],
    ("1295/1296", "nearly"): ["1", "100%", "1.00"],
    ("1296", "correct"): ["1,296", "1 296", "6^4", "1296.0"],
    ("3/2", "correct"): ["1½", "1 1/2", "1,5", "150%"],
    ("3/2", "unclear"): ["1,500"],
    ("-8/3", "correct"): ["−2.67", "-8/3", "-2 2/3"],
    ("-8/3", "nearly"): ["-2.66", "-2.7"],
}
CASES = [(typed, key, verdict) for (key, verdict), forms in MORE.items() for typed in forms]


@pytest.mark.parametrize(("typed", "key", "verdict"), REFERENCE + CASES)
def test_verdicts(typed, key, verdict):
    assert mark(typed, F(key)).verdict == verdict


def test_the_reading_is_echoed():
    assert mark("1 in 8", F(1, 6)).message == "I read that as 1/8 = 0.125."
    assert "21.4%" in mark("21.4", F(3, 14)).message
    assert "keep more figures" in mark("0.2141", F(3, 14)).message


def test_a_key_leaves_out_a_fraction_that_is_too_long_to_compare_with():
    assert written(F(69206016, 244140625)) == "≈ 28.3%"
    assert written(F(1, 13983816)).startswith("1/13983816 ≈")


@settings(max_examples=1500)
@given(st.text() | st.text("0123456789 .,/^*()-+%e=⁴⁻½⁄x", max_size=30), st.fractions(-2, 2))
@pytest.mark.slow
def test_no_text_makes_it_raise(typed, key):
    result = mark(typed, key)
    assert result.message
    assert (result.value is None) == (result.verdict == "unclear")


@pytest.mark.parametrize(
    "typed", ["9^9^9^9", "(9^999)^999", "9e99^99", "9^2000*" * 20 + "9", "1^9e99"]
)
def test_huge_powers_are_refused_without_being_worked_out(typed):
    assert "too large" in mark(typed, F(1, 2)).message


@settings(max_examples=400)
@given(st.integers(1, 10**6).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))))
def test_every_chance_that_we_display_passes(counts):
    ways, total = counts
    for form in (describe(ways, total), percent(F(ways, total)), written(F(ways, total))):
        assert mark(form, F(ways, total)).verdict == "correct", form


@settings(max_examples=400)
@given(st.fractions(-5000, 5000, max_denominator=10**5) | st.floats(0.001, 5000))
def test_every_amount_that_we_display_passes(amount):
    task = Number("How far?", amount, unit="steps")
    assert task.check(task.key).verdict == "correct", task.key


@given(st.fractions(0, 1, max_denominator=1296), st.fractions(0, 2, max_denominator=1296))
def test_a_misconceptions_value_fails_and_is_named(key, slip):
    task = Number("?", key, mistakes=[Mistake(slip, "A slip", "Look again.")])
    feedback = task.check(f"{slip.numerator}/{slip.denominator}")
    expected = ("correct", "") if slip == key else ("wrong", "A slip")
    assert (feedback.verdict, feedback.misconception) == expected


def test_working_that_was_rounded_too_early_is_told_so():
    close, far = (mark(typed, F(671, 1296)) for typed in ("1 - 0.833^4", "0.833^4"))
    assert (close.verdict, "keep more figures" in close.message) == ("wrong", True)
    assert (far.verdict, "keep more figures" in far.message) == ("wrong", False)


@pytest.mark.parametrize(
    ("number", "verdict"), [("1/6", "correct"), ("5/6", "unclear"), ("1/2", "wrong")]
)
def test_a_label_that_takes_from_one_is_not_ignored(number, verdict):
    assert mark(f"1 - P(A) = {number}", F(1, 6)).verdict == verdict
