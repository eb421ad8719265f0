"""Every figure on the pages for dice and paper, counted apart from them."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb
from statistics import NormalDist, pstdev, pvariance

import pytest

from summit_odds import climbers
from summit_odds.climbers.examples import FIVE, TWENTY
from summit_odds.course import catalogue, pack
from summit_odds.site import pages
from tests.lessons.four_dice import ROLLS, busts, safe
from tests.summit_odds.everest import twin

SIX = range(1, 7)
TWO, THREE = list(product(SIX, repeat=2)), list(product(SIX, repeat=3))
WEATHER = (0, 1, 1, 1, 2, 3)


def count(outcomes, wanted):
    return sum(bool(wanted(each)) for each in outcomes)


def fixed(places, *values):
    return [f"{float(value):.{places}f}" for value in values]


def pairings(roll):
    return [(roll[0] + each, sum(roll) - roll[0] - each) for each in roll[1:]]


def chance_of(hits, tries, p):
    return sum(comb(tries, k) * p**k * (1 - p) ** (tries - k) for k in hits)


def makes(number, roll):
    return any(sum(part) == number for size in (1, 2, 3) for part in combinations(roll, size))


# Each gives the answers in order, and then the rows of figures that the page supplies.
def lesson_01():
    ways = Counter(map(sum, TWO))
    return [*map(sum, TWO), *ways.values(), 36, f"{ways[7]}/36", f"{ways[12]}/36"], []


def lesson_02():
    answers = []
    for roll in (1, 2, 4, 6), (1, 1, 2, 2):
        answers += [f"{a} and {b}" for a, b in pairings(roll)]
        answers.append(count((6, 7, 8), lambda route, roll=roll: roll in safe(route)))
    answers += filter(None, ("A" * (a == 6) + "B" * (b == 6) for a, b in TWO))
    six, seven, middle = safe(6), safe(7), len(safe(6, 7, 8))
    parts = six - seven, six & seven, seven - six, six | seven, set(ROLLS) - six - seven
    answers += [6, 6, 1, count(TWO, lambda roll: 6 in roll), *map(len, parts), middle]
    given = f"{len(six)} offer route 6 and {len(seven)} offer route 7"
    return [*answers[1:], f"{middle / 1296:.0%}"], [
        [answers[0]],
        [given],
        [f"include {len(six & seven)}"],
        [f"Just {busts(6, 7, 8)}"],
    ]


def lesson_03():
    answers = []
    for total in 7, 6, 2:
        answers += [total - white if total - white in SIX else "–" for white in SIX]
        answers.append(count(TWO, lambda roll, total=total: sum(roll) == total))
    answers += [count(TWO, lambda roll, t=t: sum(roll) in t) for t in ((6, 7, 8), (2, 3, 12))]
    none, one = (count(ROLLS, lambda roll, n=n: roll.count(1) == n) for n in (0, 1))
    answers += [len(ROLLS), "5 × 5 × 5 × 5", none, "4 × 5 × 5 × 5", one, f"1,296 − {none} − {one}"]
    rows = [(route, steps, len(safe(route))) for route, steps in ((2, 3), (7, 13))]
    return [*answers, len(safe(2)), *(round(steps * 1296 / n) for _, steps, n in rows)], rows


def lesson_04():
    p = busts(6, 7, 8) / 1296
    answers = [f"{p:.0%}", round(30 * (1 - p) ** 20)]
    for more in 100, 1000:
        answers += [5 + more * 8 // 100, 20 + more, f"{(5 + more * 0.08) / (20 + more):.1%}"]
    bars = [0], [1], [2], [3], range(4, 21)
    return answers, [[f"{chance_of(hits, 20, p):.0%}" for hits in bars]]


def lesson_05():
    left = [second for first, second in TWO if first != 1]
    runs = [[*product(SIX, repeat=n)] for n in (1, 2, 3, 4)]
    waits = [f"{count(r, lambda r: r[-1] == r.count(1) == 1)}/{len(r):,}" for r in runs]
    paths = ["(5/6)² × 1/6", "(5/6)³ × 1/6"]
    return [*"✕" * 6, len(left), left.count(1), F(left.count(1), len(left)), *paths, *waits], []


def lesson_06():
    steps = Counter(max(count(p, {6, 7, 8}.__contains__) for p in pairings(r)) for r in ROLLS)
    kept = {gain: gain and 9 + gain for gain in (0, 1, 2)}
    total, gained = sum(kept[g] * n for g, n in steps.items()), sum(steps.elements())
    losses = [steps[0] * stake for stake in (9, 12, 16, 17, 24)]
    return [
        *(each for gain in kept for each in (kept[gain], kept[gain] * steps[gain])),
        *(total, *fixed(2, total / 1296), gained, *losses),
        *("roll" if loss < gained else "stop" for loss in losses),
    ], [("Bust", steps[0]), ("One step", steps[1]), ("Two steps", steps[2])]


def lesson_07():
    wins = Counter(map(sum, product((0, 1), repeat=5)))
    answers = [*wins.values(), f"{wins[4] + wins[5]}/32"]
    for margin in (round(100 / games**0.5) for games in (100, 400, 2500)):
        answers += [margin, f"{56 - margin}%", "yes" if 56 - margin > 50 else "no"]
    return answers, []


def lesson_08():
    orders, twelves, rows = [], [], []
    for example in (2, 3, 5), (2, 2, 5), (2, 2, 2):
        throws = [roll for roll in THREE if len({*roll}) == len({*example})]
        orders += [len({*permutations(example)}), len(throws)]
        rows.append([orders[-2], len({tuple(sorted(roll)) for roll in throws})])
        sets = ["-".join(map(str, sorted(roll))) for roll in throws if makes(12, roll)]
        twelves += [", ".join(sorted({*sets})), len(sets)]
    ways = [count(THREE, lambda roll, n=n: makes(n, roll)) for n in range(1, 13)]
    return [*orders, *twelves, ways.pop()], [*rows, ways]


def lesson_09():
    ways = [count(THREE, lambda roll, n=n: makes(n, roll)) for n in (5, 6, 11, 12)]
    left = Counter(
        min((twin.left((5, 6), m) for m in twin.moves((5, 6), r)), key=twin.throws, default=(5, 6))
        for r in THREE
    )
    useful, parts = 216 - left[5, 6], [left[(n,)] * twin.throws((n,)) for n in (5, 6)]
    five, six, eleven, twelve = fixed(2, *(216 / n for n in ways))
    both = fixed(2, 216 / useful, sum(parts) / useful, twin.throws((5, 6)))
    working = [0, 0, five, round(parts[0]), six, round(parts[1]), round(sum(parts)), *both]
    return [five, six, eleven, twelve, *working, 11, "5 and 6", eleven, both[-1]], [
        ways,
        *zip(("Nothing", "Only the 5", "Only the 6"), map(left.get, [(), (5,), (6,)]), strict=True),
        ("Total", useful),
        fixed(2, twin.throws((6, 11)), twin.throws((5, 11))),
    ]


def lesson_10():
    def table(words):
        cells = Counter(("Q" in word, "U" in word) for word in words)
        return [cells[each] for each in product((True, False), repeat=2)]

    def shares(words):
        return [f"{count(words, lambda word, x=x: x in word) / len(words):.0%}" for x in "ANC"]

    (a, b, c, d), (e, f, g, h) = table(TWENTY), table(climbers.word_list())
    left = [word for word in TWENTY if "E" not in word]
    return [
        *(a, b, a + b, c, d, c + d, a + c, b + d, 20, f"{a}/{a + b}", f"{a}/{a + c}", len(left)),
        *(*shares(TWENTY), *shares(left), f"{e / (e + f):.0%}", f"{e / (e + g):.0%}"),
    ], [("Has Q", e, f), ("No Q", g, h), *([word] for word in TWENTY)]


def lesson_11():
    rows = [
        (1 if "K" in w else -8, 8 if "T" in w else -8, 20 if w == "STAMP" else -12) for w in FIVE
    ]
    totals = [*map(sum, zip(*rows, strict=True))]
    fives = [20 - 4 * fall for fall in (12, 8, 5, 0)]
    answers = [*sum(rows, ()), *totals, *(n / 5 for n in totals), *fives, *(n / 5 for n in fives)]
    return [f"{each:g}" for each in answers], [*enumerate(FIVE, start=1)]


def lesson_12():
    grid = [*map(sum, product(WEATHER, repeat=2))]
    enough = [count(grid, lambda total, third=third: total + third >= 5) for third in WEATHER]
    one = count(THREE, lambda roll: roll.count(6) == 1)
    return [
        *grid,
        *enough,
        sum(enough),
        f"{sum(enough)}/216",
        3,
        f"{one // 3}/216",
        f"{one}/216",
    ], []


def lesson_13():
    two, three = (count(THREE, lambda roll, n=n: roll.count(6) == n) for n in (2, 3))
    tails = {n: chance_of(range(n, 61), 60, 1 / 6) for n in range(61)}
    first = min(n for n in tails if tails[n] < 0.05)
    row = [f"{tails[n]:.1%}" for n in (10, 12, 14, 15, 16, 18, 20)]
    return [two, three, f"{two + three}/216", round(30 * tails[14]), first], [row]


def lesson_14():
    def row(*odd):
        rolls = {roll for roll in ROLLS if sum(face % 2 for face in roll) in odd}
        return len(rolls), len(rolls - safe(5, 6, 7)), len(rolls - safe(4, 6, 8))

    assert safe(*range(2, 13, 2)) == set(ROLLS)
    assert 1296 - len(safe(*range(3, 12, 2))) == row(0, 4)[0]
    new = [len(safe(route) - safe(5, 7)) for route in (6, 8)]
    return [
        "All odd, or all even",
        "It can't be done",
        *row(0, 4),
        *row(1, 2, 3),
        *row(*range(5)),
        *new,
    ], [
        *((odd, *row(odd)) for odd in range(5)),
        *((route, len(safe(route)), len(safe(route) & safe(5, 7))) for route in (6, 8)),
    ]


def lesson_15():
    back, out = [*product("RRBB", repeat=2)], [*permutations("RRBB", 2)]
    same = [f"{count(pairs, lambda p: p[0] == p[1])}/{len(pairs)}" for pairs in (back, out)]
    paths = [F(out.count(path), len(out)) for path in product("RB", repeat=2)]
    tree = [each for path in paths for each in (F(1, 2), 2 * path, path)]
    return [*("S" if a == b else "D" for a, b in back), *same, *tree], []


def lesson_16():
    dice = (0, 1, 1, 1, 1, 2), (0, 0, 0, 0, 3, 3)
    totals = [[*map(sum, product(die, repeat=3))] for die in dice]
    answers = [count(each, steps.__le__) for steps in (5, 2) for each in totals]
    for die in dice:
        answers += [
            *((face - 1) ** 2 for face in die),
            pvariance(map(F, die)),
            *fixed(2, pstdev(die)),
        ]
    return answers, [*dice, *([*map(each.count, range(10))] for each in totals)]


def lesson_17():
    gaps = F(-1), F(0), F(1)
    rows = [[2 * a * b for b in gaps] for a in gaps]
    variances = [n * pvariance(SIX) for n in (4, 16, 100)]
    return [
        *(each for row in rows for each in (*row, sum(row))),
        *(pvariance(gaps), pvariance(map(sum, product(gaps, repeat=2)))),
        *fixed(1, *variances, *(each**0.5 for each in variances)),
        *(pstdev((0, 1)) / games**0.5 for games in (25, 100, 400)),
    ], [fixed(1, pvariance(SIX)), fixed(1, pstdev(SIX))]


def lesson_18():
    six, eight, every = safe(6), safe(8), set(ROLLS)
    rows = [(len(side & eight), len(side - eight), len(side)) for side in (six, every - six)]
    no_six, no_eight = every - six, every - eight
    sets = six | eight, every - (six | eight), every - (six & eight)
    draws = [order.index(0) for order in permutations(range(4))] * 5
    return [
        *(each for both, _, size in rows for each in (size, f"{both / size:.0%}")),
        *fixed(3, len(six & eight) / 1296, len(six) * len(eight) / 1296**2),
        "dependent",
        *map(len, (*sets, no_six & no_eight, no_six | no_eight)),
        *(count(draws, lambda short, n=n: short >= n) for n in (1, 2, 3)),
        *map(draws.count, range(4)),
    ], [*rows, [len(draws)]]


def lesson_19():
    fair, loaded = ([chance_of(range(k + 1), 12, F(n, 6)) for k in range(13)] for n in (1, 2))
    line = next(k + 1 for k in range(13) if 1 - fair[k] <= 0.05)
    alarm, miss = (round(each, 3) for each in (1 - fair[line - 1], loaded[line - 1]))
    answers = [*fixed(3, *(1 - each for each in fair[3:7])), line, *fixed(3, alarm, miss)]
    for players in 500, 900:
        wrongly, rightly = round(players * alarm), round((1000 - players) * (1 - miss))
        answers += [wrongly, rightly, f"{wrongly / (wrongly + rightly):.0%}"]
    safe_runs = [chance_of([0], k, F(1, 6)) for k in range(20)]
    answers += fixed(3, *(safe_runs[k] for k in (6, 12, 16, 17)))
    answers.append(count(safe_runs, lambda chance: chance > 0.05))
    return answers, [fixed(3, *fair[3:7]), fixed(3, *loaded[3:7])]


def lesson_20():
    snow, widths, depths = NormalDist(120, 20), (40, 20, 10, 2), (130, 160, 90)
    bands = [snow.cdf(120 + width / 2) - snow.cdf(120 - width / 2) for width in widths]
    return [
        *(F(count(THREE, lambda roll, n=n: roll[:n] == (3,) * n), 216) for n in (1, 2, 3)),
        0,
        *fixed(4, *(band / width for band, width in zip(bands, widths, strict=True))),
        *(f"{snow.zscore(depth):g}" for depth in depths),
        *fixed(4, snow.cdf(130), 1 - snow.cdf(160), snow.cdf(90)),
        *(round(snow.inv_cdf(chance)) for chance in (0.84, 0.93)),
    ], [
        [*fixed(4, *bands[:3]), *fixed(5, bands[3])],
        fixed(4, *map(NormalDist().cdf, (0.5, 1, 1.5, 2))),
    ]


def lesson_21():
    fine, log = 10**6, [0] * 25 + [1] * 15 + [2] * 10
    waiting = [round(1000 * chance_of([0], days * fine, 1 / fine)) for days in range(4)]
    return [
        *fixed(3, *(chance_of([0], n, 1 / n) for n in (2, 4, 36, 1000))),
        *fixed(3, *(chance_of([k], fine, 1 / fine) for k in range(4))),
        *(log.count(k) / 50 for k in range(3)),
        *(sum(log) / 50, sum(log * 4), *waiting[1:3]),
        *(f"{1 - waiting[day + 1] / waiting[day]:.0%}" for day in range(3)),
    ], [[f"{waiting[1] / 1000:.1%} of those"]]


def printed(value):
    return (f"{value:,}" if isinstance(value, int) else str(value)).replace("−", "-")


each_lesson = pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda lesson: lesson.id)


@each_lesson
def test_every_answer_and_every_figure_that_is_given(lesson):
    text = printed(lesson.part("activity.md").read_text("utf-8"))
    answers, rows = globals()[f"lesson_{lesson.id}"]()
    assert [*filter(None, pack.GAP.findall(text))] == [*map(printed, answers)]
    for row in rows:
        assert " | ".join(map(printed, row)) in pack.GAP.sub(r"\1", text)


@each_lesson
def test_the_guide_uses_every_part_and_only_the_key_has_the_answers(lesson):
    parts = re.findall(r"^### ([A-Z])\.", lesson.part("activity.md").read_text("utf-8"), re.M)
    plan = re.search("## With dice and paper.*\n\n(.*)", lesson.part("guide.md").read_text("utf-8"))
    assert {*re.findall(r"\b[A-E]\b(?! miss)", plan[1])} == {*parts}
    links = pages.Links("/", "/", lambda entry: entry.path)
    sheet, key = (
        re.findall('"pack-gap">(.*?)<', pages.reading()[f"teacher/{lesson.id}-{name}.html"](links))
        for name in ("worksheet", "key")
    )
    assert any(key)
    assert sheet == [""] * len(sheet)
    assert len(sheet) >= len(key)
