import json

import pytest
from ipywidgets import Widget

from summit_odds.exercises.merging import merged
from summit_odds.exercises.records import KINDS, record_in
from summit_odds.marks.remarking import marked
from summit_odds.probability import dice
from summit_widgets import Ask, Experiment, Lesson
from summit_widgets.base.page import page
from tests.lessons.parts import questions_of
from tests.summit_odds.play.conformance import SAMPLES

lesson_01 = questions_of("01")


def everything_sent(widget: Widget):
    return str(widget.get_state()) + "".join(map(everything_sent, getattr(widget, "children", ())))


def answer(ask, typed):
    ask.answer.value = typed
    ask.check()


def test_the_key_and_hints_stay_in_python_until_wanted():
    ask, task = Ask(lesson_01.total_chance), lesson_01.total_chance.task()
    answer(ask, "1/11")
    assert "not equally likely" in everything_sent(ask)
    assert "1/9" not in everything_sent(ask)
    ask.hint()
    assert [hint in everything_sent(ask) for hint in task.hints] == [True, False]
    ask.show_solution()
    assert "1/9" in everything_sent(ask)


def test_help_is_not_offered_once_the_solution_is_on_show():
    ask = Ask(lesson_01.total_chance)
    answer(ask, "0.9")
    assert "ask for help" in everything_sent(ask)
    ask.show_solution()
    assert "I read that as 0.9" in everything_sent(ask)
    assert "ask for help" not in everything_sent(ask)


def test_unclear_and_repeated_answers_are_not_attempts():
    ask = Ask(lesson_01.total_chance)
    for typed in ("dunno", "1/11", "1/11", "11.1", "4/36"):
        answer(ask, typed)
    assert [a["verdict"] for a in ask._work.record.attempts] == ["wrong", "correct"]


def test_copying_the_solution_does_not_solve_it_but_a_fresh_variant_does():
    ask = Ask(lesson_01.at_least)
    ask.show_solution()
    answer(ask, "1/6")
    assert not ask._work.record.solved
    ask.another()
    assert ask.answer.value == ""
    answer(ask, "10/36")
    assert ask._work.record.solved


def test_a_variant_that_comes_round_again_is_only_practice():
    question = lesson_01.at_least
    ask = Ask(question)
    for _ in question.variants:
        ask.show_solution()
        ask.another()
    assert "just for practice" in everything_sent(ask)
    answer(ask, str(question.task().answer))
    assert ask._work.record.state == "not yet"
    assert "seen the solution, so this counts as practice" in everything_sent(ask)


def test_a_hint_counts_as_help_until_a_fresh_variant_is_right_first_time():
    ask = Ask(lesson_01.at_least)
    ask.hint()
    answer(ask, "1/6")
    assert "right with help" in everything_sent(ask)
    for _ in range(2):
        ask._another.click()
    answer(ask, "10/36")
    assert "right first time" in everything_sent(ask)


@pytest.mark.parametrize(("wrong", "state"), [(1, "right with help"), (2, "not yet")])
def test_the_last_option_left_solves_nothing_here_or_in_a_file(wrong, state):
    ask, task = Ask(lesson_01.two_totals), lesson_01.two_totals.task()
    for option in [*(mistake.answer for mistake in task.mistakes[:wrong]), task.answer]:
        ask.reason.value = task.reason
        answer(ask, option)
    assert ask._work.record.state == marked(lesson_01.two_totals, ask._work.record).state == state
    assert ("no other option left" in everything_sent(ask)) == (state == "not yet")


@pytest.mark.parametrize("has_looked", [False, True])
def test_undoing_a_skip_shuts_the_gate_and_hindsight_is_owned_up_to(has_looked):
    predict, key = Lesson("01").predict("sevens"), "progress:01/prediction/sevens"
    predict.skip()
    if has_looked:
        Lesson("01").reveal("sevens").reveal()
    stored = record_in(key, page()._stored[key])
    predict.undo_skip()
    assert "so-gate" in predict._dom_classes
    assert not merged(stored, predict._work.record).skipped
    predict.guess.value, predict.reason.value = "7, about twice as often", "a hunch"
    predict.commit()
    assert ("after seeing the answer" in everything_sent(predict)) == has_looked


def test_a_right_choice_for_a_wrong_reason_is_only_nearly():
    ask = Ask(lesson_01.two_totals)
    ask.reason.value = "Dice tend to avoid showing the same number."
    answer(ask, "11")
    assert ask._work.record.attempts[0]["verdict"] == "nearly"


def test_a_rerun_cell_shows_the_same_work():
    answer(Ask(lesson_01.total_chance), "1/9")
    assert "Solved" in everything_sent(Ask(lesson_01.total_chance))


def test_a_prediction_needs_a_reason_and_gates_its_answer():
    predict, reveal = Lesson("01").predict("sevens"), Lesson("01").reveal("sevens")
    predict.guess.value = "7, about twice as often"
    predict.commit()
    reveal.reveal()
    assert "so-gate" in predict._dom_classes
    assert "6 times" not in everything_sent(reveal)
    predict.reason.value = "<b>hunch"
    predict.commit()
    reveal.reveal()
    assert "so-gate" not in predict._dom_classes
    assert all(text in everything_sent(reveal) for text in ("6 times", "twice", "&lt;b&gt;hunch"))


def test_an_experiment_counts_real_dice_and_keeps_a_total_past_start_again():
    experiment = Experiment("e", "Totals", dice(2), sum)
    for typed in ("3 4, 6 1; 1 1", "3 4 5", "3 4 7 7"):
        experiment.typed.value = typed
        experiment.add_typed()
    assert experiment.chart.figure.data[0].y[5] == 2 / 3
    experiment.start_again()
    experiment.run(10)
    record = experiment._trials.work.record
    assert (sum(record.counts.values()), sum(record.totals.values())) == (10, 13)


def test_learners_get_different_rolls_but_a_demonstration_repeats():
    def shares(key, seed):
        experiment = Experiment(key, "Totals", dice(2), sum, seed=seed)
        experiment.run(1000)
        return experiment.chart.figure.data[0].y

    assert shares("a", 1) == shares("b", 1)
    assert shares("c", None) != shares("d", None)


def test_the_released_progress_sample_still_opens():
    records = json.loads((SAMPLES / "progress-v1.json").read_bytes())["records"]
    assert {key.split("/")[1] for key in records} == set(KINDS) - {"exercise"}
    for key, record in records.items():
        assert (
            json.loads(KINDS[key.split("/")[1]].loads(json.dumps(record)).dumps()).items()
            >= record.items()
        )


@pytest.mark.parametrize("text", ["{", "[]", '{"version":2}', '{"version":1,"attempts":[1]}'])
def test_an_unreadable_record_is_reported_and_set_aside(text, set_aside):
    ask, key = Ask(lesson_01.total_chance), "progress:own/question/total_chance"
    page()._handle_custom_msg({"items": {key: text}}, [])
    assert (set_aside, ask._work.record.attempts) == ({key: text}, [])


def test_a_number_is_refused_if_impossible_and_noticed_if_right():
    predict, reveal = Lesson("09").predict("wait"), Lesson("09").reveal("wait")
    predict.guess.value, predict.reason.value = "0", "A hunch"
    predict.commit()
    assert "least possible is 1 throw" in everything_sent(predict)
    predict.guess.value = predict._prediction.truth
    predict.commit()
    reveal.reveal()
    assert "Just as you said." in everything_sent(reveal)
