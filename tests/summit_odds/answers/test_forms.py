"""Each way that people type a number, and the advice that they get."""

import re
from fractions import Fraction as F
from math import exp, log, pi

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_odds.answers import mark
from summit_odds.answers.arithmetic import rounded
from summit_odds.exercises import Mistake, Number

#: Forms are parted by " | ", under their key and unit.
RIGHT = {
    ("5/324", ""): "1.54 x 10^-2 | 1.54×10⁻² | 1.543E-02 | 1,54·10^(-2) | 1,543 * 10**-2"
    r" | 1.54 x 10-2 | 1.54 e -2 | $1.54\times10^{-2}$ | 1.54 times ten to the power of minus two"
    " | 0.01543... | 0.015432098…",
    ("5/12", ""): "0.41666... | 0,41(6) | 0.416\u0307 | 0.416\u0305 | 0.416¯ | 0.416 recurring"
    r" | 0.416r | 0.41\overline{6} | 0.41\dot6 | 41.6 repeating % | 41.66…% | 41.(6)% | 41⅔%"
    " | 1 - 0.58333... | 5/12 (41.7%) | 42% (5/12) | 5/12 (about 0.42) | 5/12 (≈ 0.417) | %41,7"
    r" | 5/12 or 42% | P(X>=7) = 5/12 | Answer: 5/12 | five twelfths | 5/12ths | \dfrac{5}{12}"
    " | 5 rolls out of 12 | a 5 in 12 chance | 5\\12 | 5➗12 | O.42 | 0·42 | 0. 42 | 0'42"
    " | forty-two per cent | nought point four two | 42% of the time | 500/1’200",
    ("2/7", ""): "0.2\u030785714\u0307 | 0.(285714) | 0.285714 recurring | 0.285714285714...",
    ("5/36", ""): r"five thirty-sixths | a sixth of 5/6 | \frac16\cdot\frac56 | 1/6·5/6 | 1/6(5/6)",
    ("1/8", ""): r"an eighth | half cubed | (1/2)ˆ3 | \left(\frac{1}{2}\right)^{3} | 3C3(1/2)^3",
    ("1/216", ""): "one two hundred and sixteenth | 1 in every 216 | 0.0046 (2 s.f.) | 4,63.10^-3",
    ("1/100", ""): "0.10^2 | one in a hundred | 0.010 to 3dp",
    ("1/2", ""): "a half | 50-50 | evens | two quarters",
    ("56", "teams"): r"8C3 | 8 choose 3 | C(8, 3) | ⁸C₃ | \binom{8}{3} | {8\choose3} | 8!/(3!5!)"
    " | 8!/3!5! | 8P2 | fifty-six | 56 different ways | 56ways | 56 times | 56 out of 90"
    " | 56 teams.",
    ("12", "points"): r"3√16 | 3 × √16 | 3 x sqrt(16) | √144 points | √2√72 | √288/√2 | 144^0.5"
    r" | the square root of 144 | 3 root 16 | 3\sqrt{16} | √(16×3²) | √288/2 | 3√16 = 12",
    (str((35 / 12) ** 0.5), "points"): "√(35/12) | √35/12 | √35/√12 | (35/12)^(1/2)"
    " | √(35/12) (1.71)",
    ("1296", "rolls"): "1.296 | 1’296 | one thousand two hundred and ninety-six | 1,296 in total",
    ("7/3", "rolls"): r"2 and 1/3 | 2(1/3) | 2-1/3 | 2 1\3 | 2\frac{1}{3} | two and a third | 2.3r"
    " | 2.3 recurring throws | 2⅓ rolls | 7/3 (2,333) | 2 e 1/3",
    ("1/36", ""): "(1/6).(1/6) | 1/6.1/6 | 1/6 . 1/6 | (1/6) . (2/12) | 1/6:6 | 1/2 de 1/18",
    ("30", "ways"): "A(6,2) | V(6;2) | 6.5.1 | 5!.1/4 | 60:2 | 30 maneras | 30 periods",
    ("1/3", ""): "0,3 periódico | 0,3 Periode | (1/6):(1/2) | 1/6 : 1/2 | P_A(B) = 1/3 | 2.1/6"
    " | P_{A}(B) = 1/3 | p̂ ≈ 0.33 | Réponse : 1/3 | 1:3 = 0,33 | P(A) = P(B) = 1/3",
    ("1/16", ""): "0,062 5 | 6,25 % | 0.062 500 0",
    ("1/1296", ""): "0.000 772 | 0,000 771 605",
    ("7/2", "points"): r"21 : 6 = 3,5 | μ = 3,5 | x̄ = 3.5 | σ² = 3.5 | \mu = 3.5 | E(X) = μ = 3.5",
    ("1/35", ""): r"+-1/35 | ±1/35 | +/- 2.9% | plus or minus 1/35 | \pm\frac{1}{35} | ± 2.9 pp",
    ("1/25", ""): "4 percentage points | 4 % points | 0.04, or 4 percentage points",
    ("4", "points"): "4 percentage points | ±4 points | ln(16)/ln(2) | log 16/log 2 | 64^(1/3)",
    ("11", "reds"): "11 more | 11 more reds | 11 reds more than expected",
    ("3/8", ""): "3 de 8 | 3 sur 8 | 3 chances sur 8 | 3 von 8 | 3 su 8 | 3 de cada 8 | 3 из 8"
    " | 3 pupils, out of 8",
    (str(exp(-190 / 365)), ""): r"e^(-190/365) | exp(-190/365) | e^-190/365 | e^{-\frac{190}{365}}"
    " | 1/e^(38/73) | e^(-190/365) ≈ 0.594 | exp(-190/365) = 59%",
    (str(2 * exp(-2)), ""): "2e^-2 | 2e⁻² | 2 exp(-2) | e^(-2) × 2^2/2! | 2/e²",
    (str(1 - exp(-0.001)), ""): "1 - e^-0.001",
    (str(5 * log(2)), "days"): r"5 ln 2 | 5ln(2) | ln(32) | -5\ln(0.5) | ln(2)/0.2",
    (str((2 * pi) ** -0.5), ""): "1/√(2π) | 1/sqrt(2 pi)",
    ("6095609/9765625", ""): "1 - 0.3758 | 1-0.376 | 1-0.38 | 1 - 0.2684 - 0.1074 | 0.624 3sf"
    " | 100% - 37.58% | 1 - 38%"
    " | p-value = 0.624 | P(X ≤ 8) = 1 − P(X ≥ 9) = 0.6242 | 1 - Φ(-0.32) = 0.62"
    " | 0.624 to three significant figures | 0.62 (2 decimal places)",
    (str(exp(-0.75)), ""): "2.718^-0.75 | 0.4723 | 47.25%",
    ("6.07935", "grams"): "10/1.645 | 10 ÷ 1.6449 | 6.08 grams (2dp) | z-score = 6.08",
}
WRONG = {
    ("1/6", ""): "(1/6)(1/6) | 1/6(1/6) | 1/6(5/6) | 0.1(7) | 0.(16) | 1/5 = 0.2 | 1/5 (20%)"
    " | one fifth | 1.67 x 10^-2 | 0.18...",
    ("12", "points"): "√12 | 16√3 | √144.000001",
    ("1/2", ""): "0.5 recurring | 0.(5)",
    ("6095609/9765625", ""): "1 - 0.377 | 1 - 0.37 | 0.78*0.8 | 1 - 0.4 | 78/125 | 0.6245",
    ("1/1296", ""): "1 - 0.9989 | 0.167^3",
    (
        "56",
        "teams",
    ): "8P3 | 57 ways | 56 hundred | 90 out of 56 | μ = 57 | 57 more | 57 teams in all",
    ("5/6", ""): "1.5/6 | e^-1 | ±1/6 | 1 sur 6 | 5 percentage points | 1:5 = 0.2",
}
UNCLEAR = {
    ("1/6", ""): "1/6 (19%) | 1/6 or 1/3 | 1 out of | not 1/6 | 1 in 6 against | one to five",
    ("2", "points"): r"√ | √-4 | 4√ | ³√8 | cube root of 8 | fourth root of 16 | 1\sqrt[3]{8}",
    ("56", "metres"): "56 or more | 56 cm | 56k | 56! | (1/2)! | 56 lower | 28 x | 1+2+3..."
    " | 8C3 = 55"
    " | C(8,3) = 55 | fifty-six = 55 | 7 docenas | 5.6 decenas | ln 0 | e^9999 | (-8)^(1/3) | 2e",
    ("1/36", ""): "(1/6)?(1/6) | (1/6) por (1/6) | 1/6 zum Quadrat | 0.02 aufgerundet | 1:36"
    " | 1/36:35/36 | B(6,2)",
    ("-2", "metres"): "±2 | 2 abajo",
}
CASES = [
    (typed, F(key), unit, verdict)
    for verdict, table in {"correct": RIGHT, "wrong": WRONG, "unclear": UNCLEAR}.items()
    for (key, unit), forms in table.items()
    for typed in forms.split(" | ")
]


@pytest.mark.parametrize(("typed", "key", "unit", "verdict"), CASES)
def test_forms(typed, key, unit, verdict):
    assert Number("?", key, unit=unit).check(typed).verdict == verdict


@pytest.mark.parametrize(
    "typed", ["1e999999", "1e-999999", "9999!", "(999!)!", "99999C50000", "2 x 10^999999"]
)
def test_hostile_sizes_are_refused(typed):
    assert "too large" in mark(typed, 12).message


PIECES = [*"0159 .,/^()-%!ce·'{}=", "...", "\u0307", r"\frac", " out of ", "half", "six", " ways"]
PIECES += [":", "±", "ln", "exp", "π", "μ=", " de "]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.fractions(-2, 9))
def test_no_mixture_of_forms_makes_it_raise(typed, key):
    result = mark(typed, key)
    assert result.message
    assert (result.value is None) == (result.verdict == "unclear")


@given(st.fractions(0, 20, max_denominator=60))
def test_long_division_in_brackets_is_exact(key):
    digits, remainders, remainder = "", [], key.numerator % key.denominator
    while remainder not in remainders:
        remainders.append(remainder)
        digit, remainder = divmod(10 * remainder, key.denominator)
        digits += str(digit)
    start = remainders.index(remainder)
    assert mark(f"{int(key)}.{digits[:start]}({digits[start:]})", key).value == key


@settings(max_examples=200)
@given(
    st.sampled_from(["0,3", "1/6", "(1/6)", "33%", "2 in 7"]),
    st.text("bdfgjkquwñéж", min_size=3, max_size=8),
    st.sampled_from(["{0} {1}", "{1} {0}", "{0} {1} ({0})", "{0} ({0} {1})", "{0} {1} = {0}"]),
)
def test_with_a_strange_word_no_answer_is_wrong_or_nearly(number, word, form):
    assert mark(form.format(number, word), F(1, 3)).verdict in ("correct", "unclear")


def test_the_questions_own_words_are_not_strange():
    task = Number("What is the chance of a white goat?", F(1, 4))
    assert task.check("2 white goats out of 5").verdict == "wrong"
    assert "“ovejas”" in task.check("2 ovejas de 5").message


def decimal(value, places):
    return f"{float(rounded(value, places)):.{places}f}"


def following(advice, key, places):
    """What someone who has the right answer would type next."""
    if found := re.search(r"Type (.+) or (.+)\.$|you mean (.+), add|that, type (.+)\.$", advice):
        return [each for each in found.groups() if each]
    if found := re.search(r"Round to (\d+) decimal", advice):
        return [decimal(key, int(found[1]))]
    assert "Round the last digit" in advice
    return [decimal(key, places)]


@settings(max_examples=300)
@given(
    st.fractions(0, 1, max_denominator=5000) | st.fractions(1, 3000, max_denominator=99),
    st.integers(0, 4),
    st.sampled_from(".,"),
)
def test_advice_for_a_right_answer_is_accepted(key, places, point):
    cut = F(int(key * 10**places), 10**places)
    forms = [decimal(each, places) for each in (key, cut) if rounded(each, places) not in (0, 1)]
    forms += [f"{key.numerator:,}/{key.denominator:,}".replace(",", "."), f"{key}!"]
    if 0.02 < key < 0.99:
        forms.append(decimal(100 * key, places))
    for typed in (form.replace(".", point) for form in forms):
        result = mark(typed, key)
        assert result.verdict != "wrong", typed
        if result.verdict != "correct":
            # A comma may need settling before the rounding can be judged.
            tries = [mark(each, key) for each in following(result.message, key, places)]
            if typed == decimal(cut, places).replace(".", ",") and cut != rounded(key, places):
                assert {"correct", "nearly"} & {each.verdict for each in tries}, typed
            else:
                assert "correct" in [each.verdict for each in tries], typed


@pytest.mark.parametrize("typed", ["", "dunno", "3:4", "1//2"])
def test_advice_for_a_count_has_no_per_cent(typed):
    feedback = Number("?", 12, unit="rolls").check(typed)
    assert feedback.verdict == "unclear"
    assert "%" not in feedback.message


def test_a_mistake_is_not_named_while_the_answer_may_be_right():
    slips = [Mistake(2541, "A slip", ""), Mistake(2, "A slip", "")]
    assert (
        Number("?", F(216, 85), unit="throws", mistakes=slips).check("2,541").verdict == "unclear"
    )
    assert Number("?", F(1, 50), mistakes=slips).check("2").verdict == "unclear"
    assert Number("?", F(1, 6), mistakes=slips).check("2").misconception == "A slip"
