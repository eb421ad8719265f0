"""Lesson 11's keys and the claims in its prose and guide, by playing each secret out."""

from fractions import Fraction as F

import pytest

from summit_odds.climbers import Climbers, examples
from summit_odds.course import catalogue
from summit_odds.exercises import Number
from summit_odds.play import Match
from tests.lessons.parts import SPELT, game_keys, questions_of, unsaid
from tests.summit_odds.climbers.playing import after

lesson_11 = questions_of("11")


def gains(move, height=12, holdfast=False):
    """The metres for a move in the lesson's position, for each of its five secrets."""
    results = []
    for secret in ("SHARK", "SNACK", "STACK", "STALK", "STAMP"):
        match = Match(Climbers(1, examples.FIVE, top=100, head_start=height - 2))
        match.play((examples.PUZZLE_PYRAMID, secret))
        assert after(match, "A", *["holdfast"] * holdfast) == [height]
        assert match.view().clue == examples.PUZZLE_CLUE
        results.append(after(match, move)[0] - height)
    return sorted(results)


def mean(move, **position):
    results = gains(move, **position)
    return sum(results) / len(results)


def hits(move):
    return sum(gain > 0 for gain in gains(move))


def test_the_keys():
    assert game_keys("11") == {
        "letter_metres": [F(32 - 16, 10), F(28 - 24, 10), F(6 - 8, 4)],
        "better_letter": ["R", "N", "O"],
        "guess_with_holdfast": [F(16 - 12, 4), F(15 - 8, 5), F(18 - 15, 4)],
        "what_a_holdfast_does": ["How much you lose if you are wrong"] * 2,
        "last_move": ["E", "E"],
        "break_even": [F(4, 5), F(2, 3), F(8, 9)],
        "highest_gamble": [7, 3, 5],
    }


def test_the_likeliest_letter_loses_and_t_is_best():
    assert gains("K") == [-8, 1, 1, 1, 1]
    assert gains("T") == [-8, -8, 8, 8, 8]
    assert gains("STAMP") == [-12, -12, -12, -12, 20]
    assert lesson_11.best_move.answer == "The one who picks T"
    for figure in ("= −0.8 m", "= 1.6 m", "−5.6 m"):
        assert figure in lesson_11.best_move.explanation
    k, t, guess = gains("K"), gains("T"), gains("STAMP")
    tries, k_hits = SPELT[len(k)], SPELT[hits("K")]
    assert not unsaid(
        "11",
        f"{tries.title()} answers fit. K is in {k_hits} of them, and T is in {SPELT[hits('T')]}",
        f"Imagine {tries} tries",
        f"K climbs {max(k)} m {k_hits} times and slips {-min(k)} m once",
        f"{-sum(k)} m *down* in {tries} tries, or −{-mean('K')} m a try",
        f"Try C too, which is worth {max(gains('C'))} m",
        f"never moves you {mean('T')} m: it is always {max(t)} m up or {-min(t)} m down",
        f"you are {max(k)} m from the top",
        f"K wins {hits('K')} times in {len(k)}, and T only {hits('T')} times in {len(t)}",
        f"K is right {k_hits} times in {tries}",
        f"win {max(k)} sweet {k_hits} times in {tries}, and lose {-min(k)} otherwise",
        f"climbs {max(guess)} m once, and falls {-min(guess)} m "
        f"{SPELT[len(guess) - hits('STAMP')]} times",
        f"The same {tries} answers fit",
    )


def test_a_holdfast_makes_the_guess_best_and_without_one_it_breaks_even_at_5_m():
    assert gains("STAMP", holdfast=True) == [0, 0, 0, 0, 20]
    assert gains("T", holdfast=True) == gains("T")
    assert lesson_11.insured.answer == "Guess STAMP"
    [even] = (height for height in range(3, 13) if mean("STAMP", height=height) == 0)
    insured = mean("STAMP", holdfast=True)
    assert insured / 2 > mean("T")
    assert not unsaid(
        "11",
        f"a guess with no holdfast averages 0 ({even} m)",
        f"the guess's {insured:g} m are spread over two moves: {insured / 2:g} m a move, "
        f"only just ahead of T's {mean('T')} m",
    )


def test_the_number_of_holdfasts():
    match, fixed = Match(Climbers(1, examples.FIVE, top=100)), 0
    match.play((examples.PUZZLE_PYRAMID, "STACK"))
    for letter in "TACK":
        if ("holdfast", "") in match.moves():
            after(match, "holdfast")
            fixed += 1
        after(match, letter)
    assert not unsaid("11", f"you have only {SPELT[fixed]} holdfasts")


def test_metres_may_be_spelt_either_way_and_a_loss_has_a_real_minus_sign():
    task = Number("How far?", F(-1, 2), unit="metres")
    assert task.key == "−0.5 metres"
    for typed in ("-0.5 meters", "−0.5 metres", "-.5m"):
        assert task.check(typed).verdict == "correct"


def test_the_python():
    guess_metres, best_letter, risk_of_two = catalogue.lesson("11").exercises.values()
    guess = gains("STAMP")
    assert guess_metres(5, max(guess), 12, 0) == pytest.approx(mean("STAMP"))
    assert guess_metres(5, max(guess), 12, 12) == pytest.approx(mean("STAMP", holdfast=True))
    for (offers,), answer in best_letter.cases:
        # Of 1,000 tries, the hits climb and the others slip. No two offers are level.
        totals = {round(1000 * p) * (worth + 8) - 8000: letter for letter, worth, p in offers}
        assert (len(totals), totals[max(totals)]) == (len(offers), answer)
    assert (risk_of_two(gains("K")), risk_of_two(gains("T"))) == (9 / 25, 4 / 25)
    best = [
        max(("K", "T", "STAMP"), key=lambda move: sum(gain >= needed for gain in gains(move)))
        for needed in (1, 2, 9)
    ]
    assert best == ["K", "T", "STAMP"]
    assert not unsaid(
        "11",
        f"here is T's {mean('T')} m",
        f"`(1 / 5, {max(guess)})` and `(4 / 5, {min(guess)})`",
        "to `2`, and then to `9`. Each time, a different move is best",
    )
