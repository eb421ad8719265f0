import json
from itertools import product

from summit_odds.exercises.misconceptions import GAMBLER, LESSON_FOR, OUTCOME
from summit_odds.exercises.records import QuestionRecord
from summit_odds.marks.check_up import AFTER, BEFORE, FORMS, Answer, tasks
from summit_widgets import CheckUp
from summit_widgets.base.page import page
from summit_widgets.teaching.homework import Homework
from tests.summit_odds.marks.test_check_up import FIRST_FORMS
from tests.summit_widgets.teaching.test_teaching import everything_sent


def fill(view, form, held):
    """Answer rightly, but for the questions that offer one misconception."""
    view._act("open", FORMS[form])
    inputs = iter(view._inputs.values())
    for task in tasks(form).values():
        pairs = product(task.options, task.reasons)
        wrong = (pair for pair in pairs if Answer(task, *pair, 0).misconception == held)
        next(inputs).value, next(inputs).value = next(wrong, (task.answer, task.reason))


def gives_away(view):
    sent = everything_sent(view).replace(everything_sent(page()), "") + str(page()._stored)
    secrets = [task.solution for form in (BEFORE, AFTER) for task in tasks(form).values()]
    secrets += ['"correct"', '"nearly"', *LESSON_FOR, *(idea.id for idea in LESSON_FOR)]
    return any(secret in sent for secret in secrets)


def test_nothing_but_a_total_is_given_away_until_after_is_finished():
    view = CheckUp()
    fill(view, BEFORE, GAMBLER)
    assert not gives_away(view)
    assert not any(work.record.attempts for work in view._work.values())
    view._act("finish", None)
    assert "10 of 12" in view._panel.html
    assert not gives_away(view)
    fill(view, AFTER, OUTCOME)
    assert not gives_away(view)
    view._act("finish", None)
    less, more = view._panel.html.split("used more")
    assert GAMBLER in less
    assert OUTCOME in more
    assert "11 of 12" in less
    assert gives_away(view)


def test_a_form_is_finished_whole_and_only_once():
    view = CheckUp()
    fill(view, BEFORE, None)
    list(view._inputs.values())[5].value = None
    assert "for question 3." in view._foot.html
    view._act("finish", None)
    assert view._sitting(BEFORE) is None
    fill(view, BEFORE, None)
    for action in ("finish", "open", "finish"):
        view._act(action, "Before")
    assert {len(work.record.attempts) for work in view._work.values()} == {1}


def test_after_alone_is_compared_with_nothing_and_closes_before():
    view = CheckUp()
    fill(view, AFTER, GAMBLER)
    view._act("finish", None)
    view._act("open", "Before")
    assert not view._inputs
    assert "no “Before”" in view._panel.html


def test_the_first_forms_still_open_and_leave_the_new_ones_to_take():
    view = CheckUp()
    for key, record in json.loads(FIRST_FORMS.read_bytes())["records"].items():
        view._earlier_work[key].record = QuestionRecord.loads(json.dumps(record))
        view._earlier_work[key].save()
    new, old = view._panel.html.split("Your earlier check-up")
    assert "Start “Before”" in new
    assert "6 of 12" in old
    assert "Two fair spinners" in old
    assert not any(task.solution in old for task in tasks(AFTER).values())
    fill(view, AFTER, None)
    view._act("finish", None)
    assert "no “Before”" in view._panel.html


def test_a_homework_link_does_not_open_its_questions():
    homework = Homework()
    homework._open("?q=check-up.two_picks")
    assert "scoops" not in everything_sent(homework)
