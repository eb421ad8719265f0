"""Lesson 14's keys and the claims in its prose, worked out apart from the lesson."""

import re
from fractions import Fraction as F
from itertools import combinations, product
from statistics import correlation, fmean

from summit_odds.course import catalogue
from tests.lessons.demonstrations import demonstrations
from tests.lessons.four_dice import ROLLS, busts, safe
from tests.lessons.parts import cases, keys, pictures_of, questions_of, unsaid

lesson_14, pictures = questions_of("14"), pictures_of("14")

TRIPLES = {routes: busts(*routes) for routes in combinations(range(2, 13), 3)}
ALIKE = {roll for roll in ROLLS if len({face % 2 for face in roll}) == 1}
MIXED = set(ROLLS) - ALIKE


def odd(numbers):
    return sum(number % 2 for number in numbers)


def distance(routes):
    return sum(abs(route - 7) for route in routes)


def test_the_keys():
    partners = [((5, 7), (6, 10)), ((8, 9), (7, 6)), ((5, 6), (7, 8))]
    assert keys("14") == {
        "odd_totals": [
            odd(map(sum, combinations(roll, 2))) for roll in lesson_14.odd_totals.variants
        ],
        "all_the_same_parity": ["You are certain to bust"] * 3,
        "even_cards": [
            1 - F(odd(map(sum, product(range(1, n + 1), repeat=2))), n * n) for n in (3, 5, 7)
        ],
        "rain_or_wind": [
            len(set(range(30)) - set(range(rain)) - set(range(rain - both, rain - both + wind)))
            for rain, wind, both in cases(lesson_14.rain_or_wind)
        ],
        "best_partner": [
            f"Route {min(thirds, key=lambda r: busts(*pair, r))}" for pair, thirds in partners
        ],
        "mirror": ["It is exactly as risky"] * 3,
        "count_triples": [len(list(combinations(range(n), 3))) for n in (9, 7, 8)],
        "three_circles": [len(safe(*t)) for t in ((5, 7, 8), (4, 7, 10), (3, 6, 9))],
    }
    assert all(not ALIKE & safe(*routes) for _, routes in lesson_14.all_the_same_parity.variants)
    assert (lesson_14.rivals.answer, busts(4, 6, 8) < busts(5, 6, 7)) == ("4, 6, 8 is safer", True)
    for *_, central, better in lesson_14.best_partner.variants:
        assert len(safe(better)) < len(safe(central))


def test_the_two_puzzles():
    assert set(ROLLS) - safe(3, 5, 7, 9, 11) == ALIKE
    assert busts(2, 4, 6, 8, 10, 12) == 0
    card = pictures.TurnTheDice()
    assert "No odd total" not in card.surface.html
    card.press("turn", 1)
    card.press("turn", 2)
    assert card.roll == (1, 3, 5, 5)
    assert "No odd total" in card.surface.html


def test_the_figures_in_the_prose():
    def case(rolls):
        return len(rolls), len(rolls - safe(5, 6, 7)), len(rolls - safe(4, 6, 8))

    six, eight = (len(safe(route) - safe(5, 7)) for route in (6, 8))
    assert len(safe(6)) == len(safe(8))
    assert not unsaid(
        "14",
        "| {} | **{}** | **{}** |".format(*case(ALIKE)),
        "| {:,} | {} | {} |".format(*case(MIXED)),
        "| {:,} | {} | {} |".format(*case(set(ROLLS))),
        f"= {sum(odd(roll) == 4 for roll in ROLLS)} rolls are all odd",
        f"at least {len(ALIKE)} rolls",
        f"÷ 6 = {len(TRIPLES)}",
        f"3 + 1 + 1 = {distance((4, 6, 8))}",
        f"each is offered by {len(safe(6))} rolls",
        f"Route 6 adds {six} safe rolls, but route 8 adds {eight}",
        f"4, 6, 8 busts {busts(4, 6, 8) / 1296:.1%} of the time",
        f"5, 6, 7 busts {busts(5, 6, 7) / 1296:.1%}",
        f"but busts {busts(5, 7, 9) / 1296:.1%}",
        f"2, 4, 6 busts {busts(2, 4, 6) / 1296:.1%}",
    )


def test_the_claims_about_all_the_triples():
    ranked = sorted(TRIPLES, key=TRIPLES.get)
    assert ranked[0] == (6, 7, 8)
    assert [round(TRIPLES[ranked[n]] / 12.96) for n in (0, -1)] == [8, 56]
    assert all(busts(*(14 - route for route in t)) == count for t, count in TRIPLES.items())
    assert correlation(list(map(distance, TRIPLES)), list(TRIPLES.values())) ** 2 > 0.75
    assert min(set(range(2, 13)) - {6, 8}, key=lambda route: busts(6, 8, route)) == 7
    beats_the_rest = [
        all(TRIPLES[even] < TRIPLES[t] for t in TRIPLES if odd(t) and distance(t) == distance(even))
        for even in TRIPLES
        if not odd(even)
    ]
    assert 0.75 < fmean(beats_the_rest) < 1
    assert [len(dots.x) for dots in pictures.distance_chart(by_parity=True).data] == [135, 20, 10]


def test_the_sorted_dots_are_the_rolls():
    card = pictures.SortedRolls()
    for choice, other in enumerate([(5, 6, 7), (5, 7, 9)]):
        card.press("other", choice)
        drawn = re.findall(r'class="bust" d="(.*?)"/><path d="(.*?)"', card.surface.html)
        groups = [{roll for roll in ROLLS if odd(roll) == n} for n in range(5)]
        assert [(bust.count("M"), rest.count("M")) for bust, rest in drawn] == [
            (len(group - safe(*t)), len(group & safe(*t)))
            for group in groups
            for t in (other, (4, 6, 8))
        ]


def test_the_experiment_counts_only_the_rolls_that_tell_the_triples_apart():
    assert dict(catalogue.lesson("14").experiments["only_one_busts"].exact.items()) == {
        "5, 6, 7 busts": len(safe(4, 6, 8) - safe(5, 6, 7)),
        "4, 6, 8 busts": len(safe(5, 6, 7) - safe(4, 6, 8)),
    }


def test_the_python_and_the_changes_that_it_suggests(capsys):
    run = demonstrations("14")
    assert run("lab-puzzles-code") == (len(ALIKE), 0)
    run("cell-20")
    run("cell-20", "{5, 6, 7}", "{4, 6, 8}")
    assert re.findall(r"\d+", capsys.readouterr().out) == ["41", "106", "7", "108"]
    assert run("lab-triples-code") == sorted((n, list(t)) for t, n in TRIPLES.items())[:5]
    assert run("lab-new-code") == tuple(len(safe(route) - safe(5, 7)) for route in (6, 8))
    all_odd = run("lab-triples-code", "(range(2, 13), 3)", "(range(3, 13, 2), 3)")
    assert all_odd[0] == (busts(5, 7, 9), [5, 7, 9])


def test_the_exercises():
    models = catalogue.lesson("14").exercises
    for (odds, evens), answer in models["odd_pairs"].cases:
        assert answer == odd(map(sum, combinations([1] * odds + [2] * evens, 2)))
    spins = list(product((1, 2, 3), (1, 2, 4, 6)))
    assert models["even_total"](F(2, 3), F(1, 4)) == 1 - F(odd(map(sum, spins)), len(spins))
    for (routes, choices), best in models["best_extra"].cases:
        assert all(busts(*routes, best) < busts(*routes, c) for c in choices if c != best)
