"""Lesson 18's keys and the claims in its prose, worked out apart from the lesson."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product

import pytest

from summit_odds.course import catalogue
from summit_odds.models import solve
from summit_widgets import Lesson
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import OFFERING, ROLLS
from tests.lessons.parts import check_keys, pictures_of, questions_of, unsaid

lesson_18, pictures = questions_of("18"), pictures_of("18")
ALL, SIX, EIGHT = set(ROLLS), OFFERING[6], OFFERING[8]
CLUES = {
    "six": SIX,
    "even": {roll for roll in ROLLS if roll[0] in (2, 4, 6)},
    "one": {roll for roll in ROLLS if min(roll) == 1},
    "total": {roll for roll in ROLLS if sum(roll) >= 14},
}


def given(event, clue):
    return F(len(event & clue), len(clue))


def circles(total, a, b, both):
    """Everyone, and two sets of them with these sizes."""
    return set(range(total)), set(range(a)), set(range(a - both, a - both + b))


def test_the_keys():
    def warm_up(*sizes):
        rolls, with_one, both, nines = sizes
        _, ones, offering = circles(rolls, with_one, nines, both)
        return given(offering, ones)

    def signs(a_only, both, b_only, neither):
        club, a, b = circles(a_only + both + b_only + neither, a_only + both, b_only + both, both)
        return given(a | (club - b), club)

    def weather(both, a_only, b_only, neither):
        return "Independent" if F(both, a_only) == F(b_only, neither) else "Dependent"

    def exclusive(a, b):
        everyone, a, b = circles(100, a, b, 0)
        return given(b, everyone - a)

    def not_both(*sizes):
        town, a, b = circles(100, *sizes)
        return given((town - a) | (town - b), town)

    def cases(share, first, second):
        """10,000 equally likely pairs of a case and whether the event happens."""
        pairs = product(range(100), repeat=2)
        return Counter((a < share, b < (first if a < share else second)) for a, b in pairs)

    def straws(people):
        orders = list(permutations(range(people), 3))
        return F(sum(order[2] == 0 for order in orders), len(orders))

    def fair_way(people):
        coins = Counter(map(sum, product((0, 1), repeat=people - 1)))
        remainders = Counter(digit % people for digit in range(10))
        assert len({*coins.values()}) > 1 < len({*remainders.values()})
        return f"Get a random digit from 0 to 9. If it is over {people - 1}, get another."

    def missing(a, either):
        [b] = (b for b in range(101) if 10_000 - (100 - a) * (100 - b) == 100 * either)
        return F(b, 100)

    def climbs(total, early, early_top, top):
        club, a, b = circles(total, early, top, early_top)
        parts = [part for start in (a, club - a) for part in (start, start & b, start - b)]
        return sorted([total, *map(len, parts), given(b, club - a)])

    check_keys(
        "18",
        warm_up=warm_up,
        read_the_signs=signs,
        wind_and_snow=weather,
        exclusive_clue=exclusive,
        record_the_climbs=climbs,
        away_not_both=not_both,
        away_farms=lambda *c: F(cases(*c)[True, True] + cases(*c)[False, True], 10_000),
        away_straws=straws,
        away_fair_choice=fair_way,
        missing_chance=missing,
        which_case=lambda *c: 1 / (1 + F(cases(*c)[False, True], cases(*c)[True, True])),
    )


def test_the_predictions_and_the_experiment():
    before, after = given(EIGHT, ALL), given(EIGHT, SIX)
    assert after < before
    assert lesson_18.six_and_eight.answer == f"Less than {float(before):.0%}"
    assert lesson_18.six_and_eight.explanation.startswith(
        f"{len(SIX)} rolls offer 6, and {len(SIX & EIGHT)} of them offer 8. That is "
        f"{float(after):.0%}. Of the other {len(ALL - SIX)} rolls, {len(EIGHT - SIX)} offer 8, "
        f"which is {float(given(EIGHT, ALL - SIX)):.0%}."
    )
    assert OFFERING[12] <= CLUES["total"]
    assert f"from {len(OFFERING[12]) / 1296:.0%} to 0" in lesson_18.never_together.explanation
    plan = catalogue.lesson("18").experiments["six_and_eight"]
    parts = {"both": SIX & EIGHT, "six": SIX - EIGHT, "eight": EIGHT - SIX}
    assert {**plan.exact} == {
        k: len(v) for k, v in (parts | {"neither": ALL - SIX - EIGHT}).items()
    }
    assert solve(plan.what_if).chance == after


def test_the_figures_in_the_prose():
    six, both, nine = len(SIX), len(SIX & EIGHT), OFFERING[9]
    even_nine, neither = len(nine & CLUES["even"]), len(ALL - SIX - EIGHT)
    late = [luck < (4 if day < 20 else 1) for day in range(100) for luck in range(10)]
    seven = (float(given(OFFERING[7], clue)) for clue in (SIX, ALL - SIX))
    assert not unsaid(
        "18",
        f"{six}/1,296 × {len(EIGHT)}/1,296 ≈ {six * len(EIGHT) / 1296**2:.3f}",
        f"{both} rolls offer both, and {both}/1,296 ≈ {both / 1296:.3f}",
        f"1/2 × {len(nine)}/1,296 = {even_nine}/1,296, and exactly {even_nine} rolls",
        f"no 8”: {neither} rolls",
        f"no 8”: {1296 - both} rolls",
        f"{1296 - both} rolls against {neither}",
        f"8 + 8 = {sum(late) // 10} days",
        f"0.2 × 0.4 + 0.8 × 0.1 = {sum(late) / 1000}",
        f"1/3 × 0 + 2/3 × 1/2 = {F(sum(order[1] == 0 for order in permutations(range(3))), 6)}",
        "({:.0%}, against {:.0%} with no 6)".format(*seven),
    )
    swap = {1: 2, 2: 1, 3: 6, 6: 3, 4: 5, 5: 4}
    assert {tuple(swap[face] for face in roll) for roll in nine} == nine
    tree = re.findall(r">(\d+)<small>", pictures.bus_tree()._html.value)
    assert list(map(int, tree)) == [100, 20, sum(late[:200]) / 10, 12, 80, sum(late[200:]) / 10, 72]


@pytest.mark.parametrize(("clue", "route"), [*product(CLUES, pictures.ROUTES)])
def test_the_areas_are_the_counts(clue, route):
    card, sides = pictures.Areas(), (CLUES[clue], ALL - CLUES[clue])
    card.press("clue", clue)
    card.press("route", route)
    drawn = re.findall(r'flex:(\d+)"><b>[^<]*</b><i style="height:([\d.]+)%', card.surface.html)
    shares = [given(OFFERING[route], side) for side in sides]
    assert [int(width) for width, _ in drawn] == list(map(len, sides))
    assert [float(height) / 100 for _, height in drawn] == pytest.approx(shares, abs=1e-4)
    assert ("tells you nothing" in card.surface.html) == (shares[0] == shares[1])


def test_each_event_is_right_with_its_own_parts_and_no_others():
    names = {"A": SIX, "B": EIGHT, "ALL": ALL}
    parts = {"both": SIX & EIGHT, "six": SIX - EIGHT, "eight": EIGHT - SIX}
    parts["neither"] = ALL - SIX - EIGHT
    card = pictures.ShadeTheSet()
    for name, event in lesson_18.SETS.items():
        code = re.sub(r"(\w|\(.*\))′", r"(ALL - \1)", event.signs)
        rolls = eval(code.replace("∩", "&").replace("∪", "|"), names)
        card.press("event", name)
        for part in parts:
            if parts[part] <= rolls:
                assert "Yes!" not in card.surface.html
                card.press("shade", part)
        assert f"It has {len(rolls):,} of the rolls" in card.surface.html
        card.press("shade", next(part for part in parts if not parts[part] <= rolls))
        assert "too much" in card.surface.html


def test_the_game_tells_the_truth_and_keeps_the_score():
    card, right = pictures.OneClue(seed=1), 0
    for _ in range(20):
        card.press("clue", "one")
        assert ("there is a 1" in card.surface.html) == (card.roll in CLUES["one"])
        assert "Dice not yet rolled" in card.surface.html
        card.press("guess", True)
        right += card.roll in OFFERING[9]
    assert f">{right} of 20<" in card.surface.html


def test_the_tree_follows_the_learners_rolls():
    rolls, tree = Lesson("18").experiment("six_and_eight"), pictures.own_tree()
    rolls.typed.value = "2446 2446 3344 1511 1511 1511 1111"
    rolls.add_typed()
    assert re.findall(r">(\d+)<small>", tree._html.value) == list("7633101")


def test_the_python():
    run = demonstrations("18")
    run("lab-sets-code")
    assert (run.names["a"], run.names["b"]) == (SIX, EIGHT)
    assert run("lab-morgan-code") is True
    exercises = catalogue.lesson("18").exercises
    for name, clue in CLUES.items():
        assert exercises["are_independent"](clue, OFFERING[9], 1296) == (name == "even")
    assert exercises["not_a_or_not_b"](SIX, EIGHT, ALL) == ALL - (SIX & EIGHT)
    cases = [(given(side, ALL), given(EIGHT, side)) for side in (SIX, ALL - SIX)]
    assert exercises["total_chance"](cases) == given(EIGHT, ALL)
