"""Diagrams to fill in: marks for each cell, and following through."""

from fractions import Fraction as F

import pytest

from summit_odds.errors import UserError
from summit_odds.exercises import Branch, Find, FrequencyTree, Mistake, Tree, TwoWayTable, Venn
from summit_odds.exercises.cells import split
from summit_odds.exercises.rewording import reworded


def fork(red, blue, *then):
    chances = {"Red": F(red, red + blue), "Blue": F(blue, red + blue)}
    return [Branch(*pair, rest) for pair, rest in zip(chances.items(), then or [()] * 2)]  # noqa: B905


TREE = Tree(
    "3 red and 5 blue.",
    fork(3, 5, fork(2, 5), fork(3, 4)),
    find=[Find("Same", ["Red then Red", "Blue then Blue"])],
    mistakes=[Mistake("Red after Red: 3/8", "Puts it back", "One has gone.")],
)
VENN = Venn("Pets.", ["Cat", "Dog"], only=[8, 6], both=4, neither=12, given=["Neither"])
TABLE = TwoWayTable(
    "Travel.",
    ["Bus", "Walk"],
    ["Late", "Early"],
    [[6, 14], [3, 27]],
    given=["Bus and Late", "Bus total", "Late total", "Total"],
    find=[Find("Late if walking", ["Walk and Late"], out_of="Walk total")],
)
COUNTED = FrequencyTree(
    "Of 1,000 people, 10% are ill. A test flags 80% of them, and 5% of the rest.",
    ["Ill", "Well"],
    ["Flagged", "Clear"],
    [[80, 20], [45, 855]],
    given=["Total"],
    find=[Find("Ill if flagged", ["Ill and Flagged"], ["Ill and Flagged", "Well and Flagged"])],
)


def with_changes(task, changes):
    return task.typed(split(task.key) | split(changes))


def not_right(task, changes):
    marks = task.marks(with_changes(task, changes))
    return {name: verdict for name, verdict in marks.items() if verdict != "correct"}


def test_the_keys():
    assert TREE.key == (
        "Red: 3/8; Blue: 5/8; Red after Red: 2/7; Blue after Red: 5/7; Red after Blue: 3/7; "
        "Blue after Blue: 4/7; Red then Red: 3/28; Red then Blue: 15/56; Blue then Red: 15/56; "
        "Blue then Blue: 5/14; Same: 13/28"
    )
    assert VENN.key == "Both: 4; Cat only: 8; Dog only: 6"
    assert list(TABLE.answer.values()) == [14, 3, 27, 30, 41, F(1, 10)]


@pytest.mark.parametrize("task", [TREE, VENN, TABLE, COUNTED])
def test_a_lone_wrong_cell_is_the_only_one_marked(task):
    assert task.check(task.key).verdict == "correct"
    for name in task.blanks:
        assert not_right(task, f"{name}: 1") == {name: "wrong"}


@pytest.mark.parametrize(
    ("task", "changes"),
    [
        (TREE, "Red after Red: 3/8; Blue after Red: 5/8; Red then Red: 9/64; Same: 9/64+5/14"),
        (VENN, "Cat only: 7; Both: 5; Dog only: 5"),
        (TABLE, "Walk total: 40; Walk and Early: 37; Early total: 51; Late if walking: 3/40"),
    ],
)
def test_one_slip_gets_one_cross_however_far_it_is_carried(task, changes):
    slip, *carried = split(changes)
    assert not_right(task, changes) == {slip: "wrong"} | dict.fromkeys(carried, "follows")
    assert task.check(with_changes(task, changes)).verdict == "wrong"


def test_a_frequency_tree_follows_the_right_shares_of_a_wrong_group():
    assert list(COUNTED.answer.values()) == [100, 80, 20, 900, 45, 855, F(16, 25)]
    typed = "Ill: 200; Ill and Flagged: 160; Ill and Clear: 40; Well: 800; Well and Flagged: 40; "
    marks = COUNTED.marks(typed + "Well and Clear: 760; Ill if flagged: 160/200")
    assert marks == dict.fromkeys(COUNTED.blanks, "follows") | {"Ill": "wrong"}


def test_an_impossible_number_never_follows():
    assert not_right(VENN, "Cat only: 13; Both: -1") == {"Cat only": "wrong", "Both": "wrong"}
    marks = not_right(TABLE, "Walk total: 0; Late if walking: 0")
    assert set(marks.values()) == {"wrong"}


def test_working_from_rounded_numbers_is_nearly_right():
    typed = with_changes(TREE, "Red: 0.38; Red after Red: 0.29; Red then Red: 0.1102")
    assert TREE.check(typed).verdict == "nearly"


@pytest.mark.parametrize("text", ["", "dunno", "1; Blue: 5/8", "1" * 800])
def test_nothing_is_marked_until_every_box_can_be_read(text):
    typed = TREE.typed(split(TREE.key) | {"Red": text})
    assert TREE.check(typed).verdict == "unclear"
    assert set(TREE.marks(typed).values()) <= {"unclear"}


def test_stored_answers_outlast_rewording():
    task = reworded(TREE, {"Red": "<Pink>", "after": "following"})
    feedback = task.check(with_changes(TREE, "Red after Red: 37.5%"))
    assert feedback.misconception == "Puts it back"
    assert "<Pink> after <Pink>" in feedback.message
    assert "&lt;Pink&gt;" in task.printed()
    assert reworded(VENN, {"Cat": "Rat"}).check(VENN.key).verdict == "correct"


def test_only_the_key_prints_the_answers():
    assert "15/56" in TREE.printed(answers=True)
    assert "15/56" not in TREE.printed()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Tree("", [Branch("A", F(1, 2))]), "add up to 1"),
        (lambda: Tree("", fork(1, 1), given=["Green"]), "not one of these: Red, Blue"),
        (lambda: Tree("", fork(1, 1), mistakes=[Mistake(0.5, "", "")]), "by its cell"),
        (lambda: Venn("", ["A", "A"], only=[1, 1], both=1, neither=1), "name of its own"),
        (lambda: Venn("", ["A", "B"], only=[1, -1], both=1, neither=1), "must be a count"),
        (lambda: TwoWayTable("", ["A"], ["B", "C"], [[1]]), "one for each column"),
    ],
)
def test_a_diagram_that_cannot_be_asked_is_refused(make, cause):
    with pytest.raises(UserError, match=cause):
        make()
