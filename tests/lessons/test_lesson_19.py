"""Lesson 19's keys and the claims in its prose, worked out apart from the lesson."""

from itertools import combinations, count

import pytest

from summit_odds.course import catalogue
from summit_odds.models import solve
from tests.lessons.demonstrations import demonstrations
from tests.lessons.parts import check_keys, pictures_of, questions_of, unsaid
from tests.lessons.test_lesson_17 import hits

lesson_19, pictures = questions_of("19"), pictures_of("19")


def tail(seen, rolls=100, chance=0.08):
    return hits(chance, rolls).row[seen:].sum()


def line(level, rolls=100, chance=0.08):
    return next(seen for seen in count() if tail(seen, rolls, chance) <= level)


def accused(loaded):
    """The fair sets and the loaded sets that are accused, of 1,000."""
    return (1000 - loaded) * tail(14), loaded * tail(14, chance=0.16)


def test_the_keys():
    def meaning(seen, _):
        return f"If the set is fair, {seen} or more busts have a chance of {tail(seen):.1%}."

    check_keys(
        "19",
        warm_up=lambda rolls: hits(0.08, rolls).mean,
        exactly=lambda k, n, share: hits(share / 100, n).row[k],
        read_the_tail=lambda rolls, seen: tail(seen, rolls),
        critical_region=lambda rolls, level: line(level / 100, rolls),
        what_it_means=meaning,
        away_prizes=lambda n, share, seen: 1 - tail(seen + 1, n, share / 100),
        away_errors=lambda null, story, _: f"A Type {'I' if null[2:] in story else 'II'} error",
        away_calls=lambda share, calls: hits(share / 100, calls).row[0],
        two_tails=lambda tosses: line(0.025, tosses, 0.5),
        missed=lambda n, least, share: 1 - tail(least, n, share / 100),
    )


def test_the_tables_are_right_and_their_answers_are_accepted():
    for question in (lesson_19.read_the_tail, lesson_19.critical_region, lesson_19.two_tails):
        for case, task in zip(question.variants, question.tasks(), strict=True):
            model = (case, 0.5) if question is lesson_19.two_tails else (case[0], 0.08)
            rows = dict(task.table[1:])
            assert rows == {k: f"{1 - tail(k + 1, *model):.4f}" for k in rows}
            if task.unit:
                assert {task.answer - 2, task.answer - 1} <= {*rows}
            else:
                assert task.check(f"1 - {rows[case[1] - 1]}").verdict == "correct"
    for question in (lesson_19.read_the_tail, lesson_19.away_prizes):
        assert all(
            task.answer > 0.05 and "not enough" in task.solution for task in question.tasks()
        )


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("exactly", "12C2*0.2^2*0.8^10"),
        ("away_prizes", "0.8^20 + 20*0.2*0.8^19"),
        ("away_calls", "0.85^10"),
        ("missed", "1 - 10*0.8^9*0.2 - 0.8^10"),
    ],
)
def test_the_working_is_accepted(key, typed):
    assert getattr(lesson_19, key).task().check(typed).verdict == "correct"


def test_the_prediction_and_the_experiment():
    fair, loaded = accused(50)
    share, words = fair / (fair + loaded), lesson_19.accused
    assert (
        f"about {tail(14):.0%} of the time, and loaded sets about {loaded / 50:.0%}" in words.prompt
    )
    assert words.answer == f"About {round(share, 1):.0%}"
    assert f"about {loaded:.0f} of those" in words.explanation
    assert (
        f"{fair:.0f} of the {fair + loaded:.0f} accused sets are fair: {share:.0%}"
        in words.explanation
    )
    plan = catalogue.lesson("19").experiments["accused"]
    assert plan.chance("fair") == solve(plan.what_if).chance == pytest.approx(share)


def test_the_figures_in_the_prose():
    def both_small(rolls):
        return [c for c in range(46) if max(tail(c, rolls), 1 - tail(c, rolls, 0.16)) < 0.05]

    wait = next(n for n in count(1) if hits(0.08, n).row[0] < 0.05)
    assert (both_small(100), both_small(200)) == ([], [24])
    assert 1 - (1 - 0.92**wait) ** 30 > 0.75
    assert not unsaid(
        "19",
        f"there are {len([*combinations(range(5), 2)])} ways",
        f"0.92³ ≈ {hits(0.08, 5).row[2]:.3f}",
        f"exactly 8 busts has a chance of only {hits(0.08, 100).row.max():.0%}",
        f"1 − {1 - tail(14):.4f} = {tail(14):.4f}",
        f"“13 or more” has a chance of {tail(13):.1%}",
        f"“{line(0.05)} or more”, with {tail(14):.1%}",
        f"P(X ≥ 15) = {tail(15):.1%}",
        f"loaded dice pass {1 - tail(14, chance=0.16):.0%} of the time",
        f"catches them {tail(14, chance=0.16):.0%}",
        f"accused only {tail(14):.1%}",
        f"fair dice is {sum(hits(0.08, 1).row[0] ** n for n in range(999)):g} rolls",
        f"0.92²⁰ ≈ {hits(0.08, 20).row[0]:.0%}",
        f"It takes {wait} safe rolls",
        "a line at 24",
    )


@pytest.mark.parametrize(("rolls", "start"), [(50, 1), (50, 45), (100, 14), (200, 24)])
def test_the_cut_offs_bars_and_errors(rolls, start):
    card = pictures.CutOff()
    card.press("rolls", rolls)
    card.line.value = start
    bars = card.chart.figure.data
    for bar, chance in zip(bars, (0.08, 0.08, 0.16, 0.16), strict=True):
        assert bar.y == pytest.approx(hits(chance, rolls).row[list(bar.x)])
        assert max(bar.y) < card.chart.figure.layout.yaxis.range[1]
    assert [bar.x[-1] + 1 for bar in bars[::2]] == [bar.x[0] for bar in bars[1::2]] == [start] * 2
    if rolls > 50:
        errors = tail(start, rolls), 1 - tail(start, rolls, 0.16)
        assert (
            "accuses {:.1%} of fair sets, and misses {:.1%}".format(*errors) in card.surface.spoken
        )


@pytest.mark.parametrize("loaded", pictures.MIXES)
def test_who_is_accused(loaded):
    card, counts = pictures.WhoIsAccused(), accused(loaded)
    card.press("loaded", loaded)
    assert card.surface.html.count("<i></i>") == sum(map(round, counts))
    assert f" {counts[0] / sum(counts):.0%} of the accused" in card.surface.html


def test_the_referees_sets_are_as_described_and_stay_secret():
    card, busts = pictures.Referee(seed=1), {True: [], False: []}
    for _ in range(60):
        is_loaded, rolls = card.suspect
        busts[is_loaded] += rolls
        assert "This set is" not in card.surface.html
        card.press("judge", True)
        assert ("Right! This set is loaded" in card.surface.html) == is_loaded
        card.press("next")
    assert card.verdicts[False, True] == len(busts[False]) / 100
    assert [sum(each) / len(each) for each in busts.values()] == pytest.approx(
        [0.16, 0.08], abs=0.02
    )


def test_the_python(capsys):
    run = demonstrations("19")
    run("lab-tail-code")
    assert capsys.readouterr().out.split() == [f"{tail(14):.4f}"] * 3
    power = run("lab-simulate-code", "0.08", "0.16").mean()
    assert power == pytest.approx(tail(14, chance=0.16), abs=0.03)
    exercises = catalogue.lesson("19").exercises
    assert exercises["chance_of_exactly"](8, 100, 0.08) == pytest.approx(tail(8) - tail(9))
    assert exercises["p_value"](15, 100, 0.08) == pytest.approx(tail(15))
    for (n, p, level), answer in exercises["critical_count"].cases:
        assert answer == line(level, n, p)


def test_a_critical_region_can_be_given_as_a_region():
    questions = catalogue.lesson("19").questions
    task = questions["critical_region"].task(0)
    for typed in ("9 or more", "9 busts or more", "X ≥ 9", "x>=9", "at least 9", "9+", "X > 8"):
        assert task.check(typed).verdict == "correct", typed
    assert task.check("X ≥ 8").misconception == task.check("8").misconception != ""
    assert task.check("X > 9").verdict == "wrong"
    assert {task.check(typed).verdict for typed in ("X ≤ 9", "9 or fewer")} == {"unclear"}
    assert questions["two_tails"].task(0).check("21 or more heads").verdict == "correct"
    drawn = catalogue.lesson("practice").questions["critical_regions_2"].task(0)
    assert drawn.check(f"X ≥ {drawn.answer}").verdict == "correct"
    assert questions["warm_up"].task(0).check("12 or more").verdict == "unclear"
