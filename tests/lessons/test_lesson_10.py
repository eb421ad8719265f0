"""Lesson 10's keys and the claims in its prose and guide, worked out apart from the lesson."""

from fractions import Fraction as F

import pytest

from summit_odds.climbers import letter_gain, word_list
from summit_odds.climbers.examples import TWENTY
from summit_odds.course import catalogue
from summit_odds.errors import UserError
from tests.lessons.parts import SPELT, game_keys, pictures_of, questions_of, unsaid

lesson_10 = questions_of("10")


def having(letters, words=TWENTY, lacking=""):
    return [w for w in words if set(letters) <= set(w) and not set(lacking) & set(w)]


def test_the_keys():
    answers = game_keys("10")
    assert [a.split(",")[0] for a in answers.pop("independent")] == ["No", "Yes", "No"]
    assert all(answer == "It could be almost none" for answer in answers.pop("which_way_round"))
    assert answers == {
        "cross_out": [F(3, 5), F(4, 6), F(3, 5)],
        "read_the_table": [F(6, 10), F(9, 30), F(8, 20)],
        "hidden_evidence": [F(1, 4), F(1, 4)],
        "rope_tester": [F(18, 18 + 49), F(40, 40 + 95), F(30, 30 + 96)],
        "turn_it_round": [F(40, 200), F(90, 400), F(45, 600), F(30, 250)],
    }


def test_q_and_u_among_the_twenty():
    words, q, both, u = (len(having(letters)) for letters in ("", "Q", "QU", "U"))
    assert q == both
    assert lesson_10.u_means_q.answer == "Well under half"
    assert not unsaid(
        "10",
        f"one of {SPELT[words]} words",
        f"from the same {SPELT[words]} words",
        f"sorts the {SPELT[words]} words",
        f"holds the same {SPELT[both]} words",
        f"first the {q} words with a Q, then the {u} words with a U",
        f"P(U | Q) is {both}/{q}, but P(Q | U) is {both}/{u}",
        f"{SPELT[words]} words, that is ({q}/{words}) × ({both}/{q}) ÷ ({u}/{words}) = {both}/{u}",
        f"The same {SPELT[both]} words are on top",
        f"the {SPELT[u]} U words",
        f"The chance is {both} out of {words}",
    )


def test_a_miss_on_e_lifts_a_lowers_n_and_leaves_c():
    words, left = having(""), having("", lacking="E")
    before, after = ({x: len(having(x, each)) / len(each) for x in "ANC"} for each in (words, left))
    assert len(words) == 2 * len(left)
    assert after["N"] < before["N"]
    assert after["C"] == before["C"]
    assert lesson_10.after_a_miss.answer == "It goes up"
    assert not unsaid(
        "10",
        f"a miss costs you {-letter_gain('CAMP', 'E', {'E': 1})} metres",
        f"C is in {len(having('C'))} of the {len(words)} words, and in {len(having('C', left))} "
        f"of the {len(left)} with no E: {after['C']:.0%} both times",
        f"removes half of the list, and lifts A from {before['A']:.0%} to {after['A']:.0%}",
    )


def test_q_and_u_among_the_everyday_words():
    words = word_list()
    q, u = having("Q", words), having("U", words)
    assert having("U", q) == q
    lift = F(len(q), len(u)) / F(len(q), len(words))
    assert not unsaid(
        "10",
        f"only about 1 in {round(len(u) / len(q))} of the U words",
        f"about {SPELT[round(lift)]} times as likely",
    )


def test_three_letters_are_enough_for_any_secret():
    def can_corner(secret, left, picks):
        def places(word, letter):
            return [sign == letter for sign in word]

        return len(left) == 1 or any(
            can_corner(secret, [w for w in left if places(w, x) == places(secret, x)], picks - 1)
            for x in secret * bool(picks)
        )

    assert all(can_corner(secret, list(TWENTY), 3) for secret in TWENTY)
    assert not unsaid("10", "Can you do it in three?")


def test_swapping_the_condition_never_gives_the_right_answer_by_luck():
    for key in ("cross_out", "read_the_table", "rope_tester", "turn_it_round"):
        question = catalogue.lesson("10").questions[key]
        for variant in range(len(question.variants)):
            assert lesson_10.SWAPPED in [m.misconception for m in question.task(variant).mistakes]


def test_the_questions_find_every_secret_shape():
    shapes = catalogue.shipped("10").module("shapes")
    found = set()
    for seed in range(60):
        card = shapes.ShapeSieve(seed)
        card.press("ask", "circle")
        assert ("1/4" if "Yes" in card.surface.spoken else "1/8") in card.surface.spoken
        for name in shapes.QUESTIONS:
            card.press("ask", name)
        found.add(card.surface.spoken.split("It is the ")[1])
    assert len(found) == 12


def test_the_python():
    after_misses, dog_given_cat, fire_given_alarm = catalogue.lesson("10").exercises.values()
    for (letter, missed, words), answer in after_misses.cases:
        assert answer == len(having(letter, words, missed)) / len(having("", words, missed))
    assert dog_given_cat(2, 6, 0, 12) == 2 / 8
    # Of 1,000 days, 20 have a fire. The alarm rings on 18 of those, and on 49 of the rest.
    assert fire_given_alarm(0.02, 0.9, 0.05) == pytest.approx(18 / (18 + 49))
    share = len(having("QU", word_list())) / len(having("U", word_list()))
    assert not unsaid("10", f"the 1 in {round(1 / share)}, which is about {share:.2f}")


def test_the_picture_shows_the_learners_own_lists():
    words_left = pictures_of("10").WordsLeft
    drawn = words_left(having("U"), having("QU")).children[-1].html
    assert (drawn.count("<s>"), drawn.count("✓</li>")) == (12, 2)
    assert "No word fits" in words_left([], []).children[-1].html
    with pytest.raises(UserError, match="words that are left"):
        words_left(having("Q"), having("U"))
