import re
from dataclasses import replace

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import Choice, Number
from summit_odds.exercises.wording import as_html
from summit_odds.marks.dealing import settable
from summit_widgets.base.pace import Assigned, Paper
from summit_widgets.base.page import page
from summit_widgets.teaching.asking import Ask
from summit_widgets.teaching.homework import Homework
from tests.summit_widgets.teaching.test_teaching import answer, everything_sent

NUMBER, CHOICE = (f"progress:01/question/{name}" for name in ("total_chance", "two_totals"))
TREE = "progress:15/question/fill_the_tree"


def tell(paper=None, **sealed):
    page().assigned = Assigned(sealed, paper)
    for redraw in list(page().on_pace):
        redraw()


def opened(key, order, is_test=False):
    questions = {key: ("progress:assigned-1/question/1", order)}
    paper, homework = Paper(1, "Dice", is_test, is_test, 2, questions), Homework()
    tell(paper)
    return paper, homework, homework._assignment._cards[0]


def give(card, task, is_right):
    if isinstance(task, Choice):
        card.reason.value = task.reason
        answer(card, task.answer if is_right else task.mistakes[0].answer)
    elif isinstance(task, Number):
        answer(card, str(task.answer) if is_right else "1/11")
    else:
        texts = {
            name: str(cell.answer) if is_right else "1/11" for name, cell in task.blanks.items()
        }
        answer(card, task.typed(texts))


def test_practice_goes_through_the_learners_own_numbers_and_comes_back_to_them():
    question = catalogue.item(NUMBER)[1]
    _, homework, card = opened(NUMBER, [3, 1])
    assert question.task(3).prompt in everything_sent(homework).replace("<b>", "**").replace(
        "</b>", "**"
    )
    card.show_solution()
    give(card, question.task(3), True)
    assert "0 of 1 solved" in everything_sent(homework)
    card.another()
    _, homework, card = opened(NUMBER, [3, 1])
    card.hint()
    give(card, question.task(1), True)
    assert "1 of 1 solved" in everything_sent(homework)
    assert "so-hidden" in card._another._dom_classes


@pytest.mark.parametrize("key", [NUMBER, CHOICE, TREE])
def test_a_test_looks_the_same_whether_an_answer_is_right_or_wrong(key):
    task, seen = catalogue.item(key)[1].task(1), []
    for is_right in (True, False):
        page.cache_clear()
        paper, homework, card = opened(key, [1], is_test=True)
        give(card, task, is_right)
        for press in (card.hint, card.show_solution, card.another):
            press()
        stored = card.work.record.attempts[0] | {"id": "", "typed": "", "time": 0}
        own = r"IPY_MODEL_\w+|'index': \d|'value': '[\d/]+'|value=\"[\d/]*\"|read that as [^<]*?\. "
        seen.append((re.sub(own, "", everything_sent(homework)), stored))
        assert as_html(task.solution) not in card._help.value
        tell(replace(paper, is_kept=False))
        assert as_html(task.solution) in card._help.value
        assert f"{is_right:d} of 1 right" in everything_sent(homework)
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("key", "saved"), [(NUMBER, "<b>1/11</b>"), (CHOICE, "<b>{} · "), (TREE, 'value="1/11"')]
)
def test_an_answer_that_is_final_is_shown_as_it_was_saved_and_cannot_be_edited(key, saved):
    task = catalogue.item(key)[1].task(1)
    paper, homework, card = opened(key, [1], is_test=True)
    assert "No answer is saved yet for question 1." in everything_sent(homework)
    give(card, task, False)
    assert "Every question has a saved answer" in everything_sent(homework)
    assert "so-hidden" not in card._form._dom_classes
    for final in (replace(paper, attempts=1), replace(paper, is_kept=False)):
        tell(final)
        give(card, task, True)
        tell(final)
        assert "so-hidden" in card._form._dom_classes
        assert saved.format(task.mistakes[0].answer) in card._feedback.value
        assert ("✕" in card._feedback.value) == (key == TREE and not final.is_kept)


def test_tries_run_out_and_only_readable_new_answers_use_them():
    paper, _, card = opened(NUMBER, [1], is_test=True)
    for typed in ("dunno", "11.1", "1/11", "1/11", "1/10", "1/9"):
        answer(card, typed)
    assert [each["typed"] for each in card.work.record.attempts] == ["1/11", "1/10"]
    for closed in (replace(paper, attempts=5, is_kept=False), None):
        tell(closed)
        answer(card, "1/9")
    assert len(card.work.record.attempts) == 2


@pytest.mark.parametrize("key", [NUMBER, CHOICE, TREE, "progress:challenges/question/label_a_die"])
def test_another_card_shows_nothing_of_a_variant_that_is_in_a_test(key):
    lesson, question = catalogue.item(key)
    card, task = Ask(question, lesson.id), question.task()
    give(card, task, True)
    before = card._prompt.value, card._feedback.value, card._help.value, card.answer.value
    tell(**{key: [question.offered[0]]})
    assert not any(part in everything_sent(card) for part in map(str, before[:3]))
    assert not card.answer.value
    give(card, task, False)
    card.show_solution()
    assert (card._feedback.value, "is in a test" in card._help.value) == ("", True)
    tell()
    assert (card._prompt.value, card._feedback.value, card._help.value, card.answer.value) == before


def test_practice_passes_over_the_numbers_that_a_test_has():
    paper, _, card = opened(NUMBER, [3, 1, 0])
    tell(paper, **{NUMBER: [1, 3]})
    assert card.work.record.variant == 0


@pytest.mark.parametrize("typed", ["0", "2.5", "1000", ""])
def test_a_tests_try_is_not_spent_on_a_design_that_breaks_the_challenges_own_rules(typed):
    _, homework, card = opened("progress:challenges/question/fair_price", [0], is_test=True)
    answer(card, f"price: {typed}")
    assert not card.work.record.attempts
    assert "a whole number from 1 to 100" in everything_sent(homework)


def test_every_task_equals_itself_so_that_a_test_can_close_its_twins():
    asked = [question for each in settable() for question in each.questions.values()]
    assert [question.key for question in asked if question.task() != question.task()] == []


def test_a_test_takes_a_critical_region_as_a_lesson_does():
    _, _, card = opened("progress:19/question/critical_region", [0], is_test=True)
    answer(card, "X > 8")
    assert "I read that as 9." in card._feedback.value
