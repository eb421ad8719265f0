"""What must hold for every variant of every lesson's questions."""

import re
from fractions import Fraction

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import Choice, Number
from summit_odds.exercises.cells import Cells, split
from summit_odds.exercises.wording import written

LESSONS = [lesson.id for lesson in catalogue.lessons()]
each_question = pytest.mark.parametrize(
    "question",
    [
        pytest.param(question, id=f"{lesson}-{key}")
        for lesson in LESSONS
        for key, question in catalogue.lesson(lesson).questions.items()
    ],
)


#: Its point is that the chance is still a half.
A_HALF = {("05", "warm_up")}
#: The key is one of a few small numbers, all of which the prompt has.
PICKED_OUT = {("06", "what_is_at_risk"), ("14", "odd_totals")}


def tasks(question):
    return [question.task(variant) for variant in question.offered]


def passes(task, value):
    forms = str(Fraction(value)), f"{float(value):.2f}"
    return any(task.check(form).verdict == "correct" for form in forms)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_five_questions_or_more_core_and_stretch(lesson):
    questions = catalogue.lesson(lesson).questions.values()
    assert len(questions) >= 5
    assert {question.stretch for question in questions} == {False, True}


@each_question
def test_it_has_hints_a_solution_a_misconception_and_a_fresh_variant(question):
    assert len({(t.prompt, str(t.table)) for t in tasks(question)}) == len(question.offered) > 1
    for task in tasks(question):
        assert len(task.hints) >= 2
        assert task.solution
        assert task.mistakes


@each_question
def test_the_answer_as_displayed_passes_its_own_check(question):
    for task in tasks(question):
        if isinstance(task, Choice):
            assert task.check(task.answer, task.reason).verdict == "correct"
        elif isinstance(task, Cells):
            assert task.check(task.key).verdict == "correct"
        else:
            for form in (task.key, *filter(str.strip, re.split("[=≈]", task.key))):
                assert task.check(form).verdict == "correct", form


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.slow
def test_no_wrong_method_no_plain_half_and_no_copied_number_is_marked_right(lesson, monkeypatch):
    # A task quietly drops a mistake that gives its key, so catch them on the way in.
    written_with = []
    for module in ("tasks", "cells"):
        monkeypatch.setattr(
            f"summit_odds.exercises.{module}.check_parts", lambda _, each: written_with.append(each)
        )
    for key, question in catalogue.lesson(lesson).questions.items():
        for variant in question.offered:
            task = question.task(variant)
            if isinstance(task, Cells):
                assert len(task.mistakes) == len(written_with[-1]), task.prompt
            elif isinstance(task, Number):
                wrong = [mistake.answer for mistake in written_with[-1]]
                if not task.unit and (lesson, key) not in A_HALF:
                    wrong.append(Fraction(1, 2))
                if (lesson, key) not in PICKED_OUT:
                    said = re.findall(r"[\d,]*\d" if task.unit else r"(\d+)%", task.prompt)
                    whole = 1 if task.unit else 100
                    wrong += [Fraction(each.replace(",", "")) / whole for each in said]
                assert not [each for each in wrong if passes(task, each)], task.prompt


@each_question
@pytest.mark.slow
def test_every_misconception_fails_and_is_named(question):
    for task in tasks(question):
        for mistake in task.mistakes:
            if isinstance(task, Choice):
                forms = [mistake.answer]
            elif isinstance(task, Cells):
                forms = [task.typed(split(task.key) | split(mistake.answer))]
            else:
                value = Fraction(str(mistake.answer))
                forms = [str(value)] if len(str(value)) < 200 else []
                if task.unit or 0 <= value <= 1:
                    forms.append(written(value, task.unit).split("≈")[-1])
            for form in forms:
                feedback = task.check(form, getattr(task, "reason", None))
                assert feedback.verdict == "wrong", (task.prompt, form)
                assert feedback.misconception
        for mistake in getattr(task, "wrong_reasons", ()):
            assert task.check(task.answer, mistake.answer).misconception == mistake.misconception
