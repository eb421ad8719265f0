"""The challenges: any right design is accepted, and their solutions' sums are right."""

import re
from fractions import Fraction as F
from itertools import product

import pytest

from summit_odds.course import catalogue
from summit_odds.course.plain_questions import read_items
from summit_odds.errors import UserError
from summit_odds.exercises.cells import split
from summit_odds.exercises.challenges import Challenge
from summit_odds.marks.dealing import deal
from summit_odds.models import GALLERY, GAMES, to_code
from summit_widgets import Ask

PAGE = catalogue.lesson("challenges")


def tried(key, *numbers, variant=0):
    task = PAGE.questions[key].task(variant)
    return task.check(task.typed(dict(zip(task.blanks, map(str, numbers), strict=True))))


@pytest.mark.parametrize("key", PAGE.questions)
def test_each_has_help_and_variants_and_shows_no_answer(key):
    tasks = PAGE.questions[key].tasks()
    assert len({(task.prompt, task.printed()) for task in tasks}) == len(tasks) > 1
    for task in tasks:
        assert len(task.hints) == 2
        assert task.printed().count('class="so-box"></span>') == len(task.blanks)
        assert task.check(task.typed(dict.fromkeys(task.blanks, "1"))).verdict == "wrong"
        for mistake in task.mistakes:
            feedback = task.check(task.typed(split(task.key) | split(mistake.answer)))
            assert (feedback.verdict, feedback.misconception) == ("wrong", mistake.misconception)
        for sum_, total in re.findall(r"((?:[\d.]+ [×+÷] )+[\d.]+) = (\d+)", task.solution):
            assert eval(sum_.replace("×", "*").replace("÷", "/")) == int(total)
    assert f'"{key}"' in "".join(cell.source for cell in PAGE.cells)


@pytest.mark.parametrize(
    ("key", "is_right", "most"),
    [
        ("fill_the_bag", lambda red, blue: F(red, red + blue) * 5 == 2, 12),
        ("even_match", lambda a, b: (a - b) ** 2 == a + b >= 5, 12),
        ("fair_price", lambda price: price == 3, 20),
        ("a_second_chance", lambda price: price == 17, 25),
        ("when_to_stop", lambda pot: pot in (9, 10), 14),
    ],
)
def test_just_the_right_designs_pass(key, is_right, most):
    size = len(PAGE.questions[key].task().blanks)
    for numbers in product(range(1, most + 1), repeat=size):
        assert (tried(key, *numbers).verdict == "correct") == is_right(*numbers), numbers


@pytest.mark.parametrize(
    ("key", "numbers", "said"),
    [
        ("flat_totals", (0, 2, 4, 6, 8, 10, 1, 1, 1, 2, 2, 2), ""),
        ("flat_totals", (1, 2, 3, 4, 5, 6) * 2, "the chance of 1 is 0, and not 1/12"),
        ("when_to_stop", (11,), "Another rule wins more"),
        ("label_a_die", (0, 0, 0, 0, 12, 12), ""),
        ("label_a_die", (4,) * 6, "beat the price is 0"),
        ("fair_chuck_a_luck", (1, 2, 111), ""),
        ("fair_chuck_a_luck", (2, 4, 6), ""),
        ("fair_chuck_a_luck", (2, 1, 51), "more sixes must win more"),
        ("looks_generous", (3, 2, 15, 10), ""),
        ("looks_generous", (1, 1, 18, 10), "most plays must end with a gain"),
        ("looks_generous", (9, 1, 10, 10), "most plays must end with a gain"),
        (
            "dice_in_a_circle",
            (3, 3, 9, 2, 2, 8, 1, 7, 7),
            "third die beats the first in only 4 of 9",
        ),
        ("dice_in_a_circle", (4, 4, 4, 3, 3, 9, 0, 5, 5), ""),
        ("dice_in_disguise", (5, 3, 3, 1, 3, 2, 2, 1), ""),
        ("dice_in_disguise", (4, 3, 2, 1, 1, 2, 3, 4), "ordinary dice"),
    ],
)
def test_a_design_of_ones_own(key, numbers, said):
    feedback = tried(key, *numbers)
    assert feedback.verdict == ("wrong" if said else "correct")
    assert said in feedback.message


@pytest.mark.parametrize("typed", ["", "0", "-3", "2.5", "1/0", "<b>", "9" * 500, "101"])
def test_what_is_no_whole_number_in_range_is_not_counted(typed):
    assert tried("fair_price", typed).verdict == "unclear"


def test_it_is_answered_on_a_card_and_can_be_set():
    card = Ask(PAGE.questions["fair_price"], "challenges")
    card.answer.value = "price: 3"
    card.check()
    assert card._work.record.solved
    assert card._work.key in PAGE.progress_keys()
    assert sorted(deal([card._work.key])[card._work.key]) == [0, 1, 2]


def test_a_teacher_makes_one_from_a_link(tmp_path):
    file = tmp_path / "questions.toml"
    link = f"workshop.html?model={to_code(GALLERY['counters'].model)}"
    file.write_text(f'[challenge.match]\nprompt = "13/28?"\nlink = "{link}"\ninputs = ["amount"]')
    [question], _ = read_items(file)
    assert question.task().check("amount 1: 5; amount 2: 3").verdict == "correct"
    assert "the chance is 3/7" in question.task().check("amount 1: 4; amount 2: 4").message
    with pytest.raises(UserError, match=r"has no 'face'.*prize 1, number 2, prize 2, price"):
        Challenge("?", GAMES["stall"].model, ["face"])
    with pytest.raises(UserError, match="must be a design that works"):
        Challenge("?", GAMES["stall"].model, ["prize"], most=5)
