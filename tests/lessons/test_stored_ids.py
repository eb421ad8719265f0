"""Answers are stored under keys and ids, so rewording a lesson must lose none of them."""

import json
from pathlib import Path

import pytest

from summit_odds.course import catalogue
from summit_odds.errors import UserError
from summit_odds.exercises import Prediction, Question, question
from summit_odds.exercises.questions import ADDED, LAP
from summit_odds.exercises.records import FIRST_TIME, QuestionRecord
from summit_odds.exercises.wording import id_of
from summit_odds.marks.remarking import marked
from summit_widgets import Ask
from summit_widgets.base.page import page

#: Add to this file; never change what is in it.
STORED = json.loads(Path(__file__).with_name("stored_ids.json").read_bytes())


@pytest.mark.parametrize("key", STORED)
def test_every_stored_id_and_answer_is_still_there(key):
    _, item = catalogue.item(key)
    if isinstance(item, Question):
        answers = STORED[key]["answers"]
        tasks = [item.task(n) for n in range(len(answers))]
        assert item.task(len(answers)) == tasks[0], "Later variants go in `added`."
        now = [id_of(t.answer) if isinstance(t.answer, str) else float(t.answer) for t in tasks]
        assert now == pytest.approx(answers)
        said = [
            text
            for task in tasks
            for text in (
                *getattr(task, "options", ()),
                *getattr(task, "reasons", ()),
                *(m.misconception for m in (*task.mistakes, *getattr(task, "wrong_reasons", ()))),
            )
        ]
    else:
        said = item.options if isinstance(item, Prediction) else item.labels
    assert set(STORED[key]["ids"]) <= set(map(id_of, said))


def test_a_withdrawn_variant_keeps_its_numbers_and_what_was_solved_stays_solved():
    key = "progress:03/question/two_spinners"
    _, item = catalogue.item(key)
    old = QuestionRecord()
    # The fourth was the first again, and must not become one of those that were added.
    for variant, typed in enumerate(["1/5", "1/3", "1/4", "5/25"]):
        old.variant = variant
        old.add(variant=variant, typed=typed, reason="", verdict="correct", misconception="")
    assert [each["verdict"] for each in marked(item, old).attempts] == ["correct"] * 4
    card = Ask(item, "03")
    page().learn({key: old.dumps()})
    assert "right first time" in card._prompt.value
    assert "1 to 5. " in card._prompt.value
    card.another()
    assert card._work.record.variant == ADDED
    card.answer.value = "4/25"
    card.check()
    assert card._work.record.earned[-1][1] == FIRST_TIME
    assert [item.place(n) for n in (0, 3, ADDED, LAP + ADDED + 1)] == [1, 1, 4, 5]


def test_only_what_is_offered_is_asked_and_an_untouched_question_looks_untouched():
    _, item = catalogue.item("progress:03/question/two_spinners")
    card, met = Ask(item, "03"), []
    assert not card._work.record.is_begun
    for _ in range(7):
        variant = card._work.record.variant
        met.append((item.case(variant), item.is_fresh(variant)))
        card.show_solution()
        card.another()
    cases = [(4, 5), (5, 5), (3, 3)]
    assert met == [(case, turn < 3) for turn, case in enumerate((cases * 3)[:7])]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"withdrawn": [3]}, "not a variant"),
        ({"withdrawn": [1, 2]}, "Every variant"),
        ({"added": 3}, "collection"),
    ],
)
def test_a_slip_in_withdrawing_is_named(options, message):
    with pytest.raises(UserError, match=message):
        question(1, 2, **options)
