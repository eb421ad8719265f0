"""Lesson 15's keys and the claims in its prose, found by listing every draw."""

import re
from fractions import Fraction as F
from itertools import permutations, product

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises.cells import split
from summit_odds.marks.remarking import marked
from summit_widgets import Ask
from tests.lessons.demonstrations import demonstrations
from tests.lessons.parts import keys, pictures_of, questions_of, unsaid

lesson_15 = questions_of("15")
KEYS = keys("15")


def draws(red, blue, count=2):
    return ["".join(draw) for draw in permutations("R" * red + "B" * blue, count)]


def share(outcomes, pattern, given=""):
    possible = [each for each in outcomes if re.match(given, each)]
    return F(sum(bool(re.match(pattern, each)) for each in possible), len(possible))


def test_the_keys_that_are_one_number():
    expected = {
        "warm_up": [share(draws(*bag), "R") for bag in ((3, 7), (4, 5), (5, 2))],
        "second_sweet": [share(draws(*bag), ".R", "R") for bag in ((4, 6), (5, 3), (3, 9))],
        "two_socks": [share(draws(*bag), "RR") for bag in ((4, 3), (5, 6), (3, 7))],
        "hidden_ticket": [share(draws(*bag), ".R") for bag in ((2, 3), (3, 5), (4, 5))],
        "three_batteries": [share(draws(*bag, 3), ".*R") for bag in ((2, 8), (3, 5), (2, 10))],
    }
    assert {key: KEYS[key] for key in expected} == expected


def test_the_tree():
    for answer, bag in zip(KEYS["fill_the_tree"], ((3, 5), (2, 3), (5, 4)), strict=True):
        pairs = draws(*bag)
        counted = {"Chance of the same colour": share(pairs, "RR|BB")}
        for first, second in product(("Red", "Blue"), repeat=2):
            counted[first] = share(pairs, first[0])
            counted[f"{second} after {first}"] = share(pairs, f".{second[0]}", first[0])
            counted[f"{first} then {second}"] = share(pairs, first[0] + second[0])
        assert answer == counted


def test_the_table():
    for answer, bag in zip(KEYS["count_the_pairs"], ((4, 2), (3, 4), (5, 3)), strict=True):
        pairs = draws(*bag)
        kinds = ("RR", "BR", "BB", "R.", "B.", ".R", ".B")
        counts = [share(pairs, kind) * len(pairs) for kind in kinds]
        assert list(answer.values()) == [*counts, share(pairs, ".R", "R")]


def test_a_table_that_puts_the_counter_back_is_wrong_only_where_it_does():
    task = lesson_15.count_the_pairs.task()
    texts = ["16", "8", "4", "24", "12", "24", "12", "16/24"]
    marks = task.marks(task.typed(dict(zip(task.blanks, texts, strict=True))))
    wrong = [name for name in marks if marks[name] == "wrong"]
    assert wrong == ["Red first and Red second", "Blue first and Blue second"]


def test_the_venn_diagram():
    question = lesson_15.names_in_a_hat
    for answer, (total, sport, music, both) in zip(
        KEYS[question.key], question.variants, strict=True
    ):
        sporty, musical = set(range(sport)), set(range(sport - both, sport - both + music))
        hat = set(range(total)) - {min(sporty & musical)}
        parts = (sporty & musical, sporty - musical, musical - sporty, hat - sporty - musical)
        counts = [len(part & hat) for part in parts]
        assert list(answer.values()) == [*counts, F(counts[0], len(hat))]


def test_the_spinner_beats_the_cards():
    for n, size in enumerate(lesson_15.spinner_or_cards.variants):
        spins = share(map("".join, product("RR" + "B" * (size - 2), repeat=2)), "RR")
        cards = share(draws(2, size - 2), "RR")
        task = lesson_15.spinner_or_cards.task(n)
        assert spins > cards
        assert task.answer == "The spinner"
        assert re.search(f"independent.* {spins} .*dependent.* {cards} ", task.solution)


def test_the_figures_in_the_prose_and_the_pictures():
    out, back = draws(2, 2), ["".join(pair) for pair in product("RRBB", repeat=2)]
    same, reds, blues, mixed = (share(out, kind) for kind in ("RR|BB", "RR", "BB", "BR"))
    assert not unsaid(
        "15",
        f"{share(back, 'RR|BB') * len(back)} of the {len(back)} pairs have the same",
        f"{len(back) - len(out)} pairs are not possible",
        f"{same * len(out)} of the {len(out)} pairs have the same",
        f"After a red counter, the chance of red is {share(out, '.R', 'R')}",
        f"After a blue counter, the chance of red is {share(out, '.R', 'B')}",
        f"1/2 × 1/3 = {reds}. Blue then blue is also {blues}",
        f"{reds} + {blues} = {same}",
        f"{reds} + {mixed} = {share(out, '.R')}",
        f"red is second in {share(out, '.R') * len(out)} of the {len(out)}",
        f"a chance of {share(draws(100, 100), 'RR|BB')}",
    )
    assert f"the chance is {share(out, 'RR|BB')}." in lesson_15.same_colour.explanation
    grid = pictures_of("15").EveryPair()
    for goes_back, pairs in ((True, back), (False, out)):
        grid.press("back", goes_back)
        assert grid.surface.html.count(">same<") == share(pairs, "RR|BB") * len(pairs)
        assert grid.surface.html.count(">different<") == share(pairs, "RB|BR") * len(pairs)


def test_the_bag_gives_each_counter_once():
    bag = pictures_of("15").EmptyTheBag(seed=1)
    for _ in range(7):
        bag.press("guess", "R")
    assert sorted(bag.taken) == [*"BBBRRR"]
    assert "Right guesses: 3 of 6" in bag.surface.spoken


def test_a_files_whole_tree_is_marked_as_the_card_marks_it():
    ask, task = Ask(lesson_15.fill_the_tree, "15"), lesson_15.fill_the_tree.task()
    assert "15/56" not in ask.answer.html
    ask.answer.value = task.typed(split(task.key) | {"Red after Red": "3/8"})
    ask.check()
    sent = ask._work.record
    stored = marked(lesson_15.fill_the_tree, sent)
    assert stored.attempts == sent.attempts
    assert stored.attempts[0]["misconception"] == lesson_15.LIKE_THE_FIRST


def test_the_python_and_the_changes_that_it_suggests():
    run = demonstrations("15")
    assert run("cell-21", " if first != second") == {True: 8, False: 8}
    assert run("cell-21") == {True: 4, False: 8}
    assert run("lab-given-code") == {"R": 2, "B": 4}
    assert run("lab-given-code", '"R"', '"B"') == {"R": 4, "B": 2}
    for size in (2, 100):
        paths = run("lab-tree-code", ": 2", f": {size}")
        assert F(paths["red", "red"], paths.total) == share(draws(size, size), "RR")
    assert all(abs(ways / paths.total - 0.25) < 0.002 for ways in paths.values())
    assert len(run("lab-tree-code", "2}", '2, "green": 1}')) == 8


def test_the_exercises():
    models = catalogue.lesson("15").exercises
    for bag, answer in models["red_after_blue"].cases:
        assert answer == pytest.approx(share(draws(*bag), ".R", "B"))
    for bag, answer in models["one_of_each"].cases:
        assert answer == pytest.approx(share(draws(*bag), "RB|BR"))
    for count in range(1, 6):
        assert models["all_red"](3, 2, count) == pytest.approx(share(draws(3, 2, count), "R+$"))
