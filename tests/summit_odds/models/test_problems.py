"""Problems whose answers were worked out apart from the solver."""

from fractions import Fraction as F
from math import comb, factorial, perm

import pytest

from summit_odds.errors import UserError
from summit_odds.models import GALLERY, python, simulated, solve
from summit_odds.models import vocabulary as v
from summit_odds.models.answering import charting, finished, solving
from summit_odds.models.vocabulary import put
from summit_odds.probability.trials import NotExactError

ANSWERS = {
    "galileo": F(25, 216),
    "a-six": F(671, 1296),
    "double-six": 1 - F(35, 36) ** 24,
    "cant-stop": F(13, 162),
    "fair-coin": F(4507126451608311512292345325, 158456325028528675187087900672),
    "counters": F(13, 28),
    "full-house": F(6, 4165),
    "birthdays": 1 - F(perm(365, 23), 365**23),
    "longest-run": F(63922909553544897203855125999, 79228162514264337593543950336),
    "coupons": F(147, 10),
    "penney": F(3, 4),
    "two-heads": 6,
    "craps": F(244, 495),
    "medical-test": F(10, 109),
    "monty-hall": F(2, 3),
    "hats": F(265, 720),
}
RIGHT = "question", "about", "right", 0, "value"
LAST, STEPS, SCORE = v.Measure("last"), v.Measure("steps"), v.Named("score")


def is_(left, relation, *right):
    return v.Compare(left, relation, tuple(map(v.Fixed, right)))


def model(thing, steps, about, given=None, asks="mean"):
    asks = "chance" if isinstance(about, v.Event) else asks
    return v.Model((thing,), tuple(steps), v.Question(asks, about, given))


def until(event, *more):
    return v.Until((v.Draw(), *more), event)


SIX = until(is_(LAST, "is", 6))


@pytest.mark.parametrize("name", ANSWERS)
def test_the_gallery(name):
    assert solve(GALLERY[name].model).mean == ANSWERS[name]


@pytest.mark.parametrize(
    ("name", "path", "new", "answer"),
    [
        ("galileo", RIGHT, 10, F(1, 8)),
        ("longest-run", RIGHT, 7, F(171873410099752056462360779295, 2**98)),
        ("coupons", ("things", 0, "size"), 50, F(13943237577224054960759, 61980890084919934128)),
        ("two-heads", ("steps", 0, "event", "pattern", "values", 1), "tails", 4),
        ("monty-hall", ("steps", 2, "but"), (v.Fixed(1),), F(1, 2)),
        ("full-house", ("question", "about", "pattern", "values"), (2, 2), F(198, 4165)),
        ("hats", ("things", 0, "size"), 52, sum(F((-1) ** k, factorial(k)) for k in range(53))),
    ],
)
def test_the_gallery_altered(name, path, new, answer):
    assert solve(put(GALLERY[name].model, path, new)).mean == answer


def test_the_meeting_is_only_simulated():
    meeting = GALLERY["meeting"].model
    with pytest.raises(NotExactError, match="only simulated"):
        solve(meeting)
    estimate = simulated(meeting, 20_000, seed=1).estimate("chance")
    assert estimate.low < 11 / 36 < estimate.high


def no_three_share(people):
    ways = sum(
        F(perm(365, people - pairs) * factorial(people), 2**pairs)
        / (factorial(pairs) * factorial(people - 2 * pairs))
        for pairs in range(people // 2 + 1)
    )
    return ways / 365**people


WALK = v.Change("score", "+", LAST)
ODDS = v.Spinner((v.Share(1, 2), v.Share(-1, 3)))
URN = v.Bag((v.Share("red", 1), v.Share("blue", 1)))
SUITS, RANKS = v.Measure("different", by="suit"), v.Measure("different")
UPS, DOWNS = v.Measure("count", (1,)), v.Measure("count", (-1,))
OTHERS = {
    "three share": (
        model(v.Numbers(365), [v.Draw(88)], is_(v.Measure("most"), "<", 3)),
        no_three_share(88),
    ),
    "flush": (model(v.Pack(), [v.Draw(5, "out")], is_(SUITS, "is", 1)), F(33, 16660)),
    "flush, given no pair": (
        model(v.Pack(), [v.Draw(5, "out")], is_(SUITS, "is", 1), is_(RANKS, "is", 5)),
        F(1, 256),
    ),
    "straight flush": (
        model(
            v.Pack(),
            [v.Draw(5, "out")],
            v.Joined("all", (is_(SUITS, "is", 1), is_(v.Measure("gap"), "is", 4))),
        ),
        F(4 * 9, comb(52, 5)),
    ),
    "two clear": (
        model(ODDS, [until(is_(v.Worked(UPS, "apart", DOWNS), ">=", 2))], is_(LAST, "is", 1)),
        F(2**2, 2**2 + 3**2),
    ),
    "one ahead or three behind": (
        model(ODDS, [until(is_(v.Worked(UPS, "-", DOWNS), "is", 1, -3))], is_(LAST, "is", 1)),
        (1 - F(3, 2) ** 3) / (1 - F(3, 2) ** 4),
    ),
    "lottery": (
        model(v.Numbers(49), [v.Draw(6, "out")], is_(v.Measure("count", (6,), "<="), "is", 3)),
        F(comb(6, 3) * comb(43, 3), comb(49, 6)),
    ),
    "highest ball": (model(v.Numbers(49), [v.Draw(6, "out")], v.Measure("highest")), F(300, 7)),
    "first ace": (
        model(v.Pack(), [v.Until((v.Draw(1, "out"),), is_(LAST, "is", 1))], STEPS),
        F(53, 5),
    ),
    "top two of a shuffle": (
        model(v.Pack(), [v.Shuffle()], v.Compare(v.Measure("first"), "is", (v.Measure("nth"),))),
        F(3, 51),
    ),
    "ruin": (
        model(ODDS, [until(is_(SCORE, "is", 10, -10), WALK)], is_(SCORE, "is", 10)),
        1 / (1 + F(3, 2) ** 10),
    ),
    "Pólya": (
        model(URN, [v.Draw(30, "more")], is_(v.Measure("count", ("red",)), "is", 7)),
        F(1, 31),
    ),
    "no memory": (model(v.Die(), [SIX], STEPS, is_(STEPS, ">", 4)), 10),
    "total until a six": (model(v.Die(), [SIX], v.Measure("total")), 21),
    "given all even": (
        model(v.Die(), [SIX], STEPS, is_(v.Measure("count", (1, 3, 5)), "is", 0)),
        F(3, 2),
    ),
    "the last round only": (
        model(
            v.Numbers(6),
            [v.Repeat(2, (v.Draw(1, "out"),))],
            is_(v.Measure("total", latest=True), "is", 6),
        ),
        F(1, 6),
    ),
    "a thousand dice": (model(v.Die(), [v.Draw(1000)], v.Measure("total")), 3500),
}


@pytest.mark.parametrize("name", OTHERS)
def test_other_problems_in_the_same_words(name):
    problem, answer = OTHERS[name]
    assert solve(problem).mean == answer


def test_a_wait_has_its_exact_spread_and_a_tail_that_says_it_is_one():
    waits = finished(charting(model(v.Die(), [v.Repeat(2, (SIX,))], STEPS, asks="spread")))
    assert (waits.mean, waits.variance) == (12, 60)
    assert waits.outcomes.chance(lambda rolls: rolls == 3) == F(10, 216)
    before = waits.or_more - 1
    tail = F(5, 6) ** before + before * F(1, 6) * F(5, 6) ** (before - 1)
    assert waits.outcomes.chance(lambda rolls: rolls == waits.or_more) == tail


@pytest.mark.parametrize(
    ("problem", "why"),
    [
        (model(URN, [v.Draw(3, "out")], RANKS), "nothing left"),
        (model(v.Die(), [until(is_(LAST, "is", 7))], STEPS), "may never end"),
        (model(v.Coin(), [v.Draw()], v.Measure("total")), "'heads' is a word"),
        (model(v.Die(), [v.Draw()], v.Measure("kth")), "needs 2 results"),
        (model(v.Die(), [v.Draw()], SCORE), "No step remembers"),
        (model(v.Die(), [], STEPS), "Nothing is left to chance"),
        (model(v.Die(), [v.Repeat(1000, (v.Draw(1000),))], STEPS), "at most 20,000"),
        (model(v.Die(faces=(10**9,)), [v.Draw(20)], v.Measure("product")), "100 digits"),
    ],
)
def test_what_has_no_answer_says_why(problem, why):
    for attempt in (solve, lambda problem: simulated(problem, 10)):
        with pytest.raises(UserError, match=why):
            attempt(problem)


def test_an_impossible_given_says_so():
    with pytest.raises(UserError, match="can never happen"):
        solve(model(v.Die(), [v.Draw()], LAST, is_(LAST, "is", 7)))


def test_past_its_allowance_the_solver_gives_no_answer_and_takes_turns_on_the_way():
    work, turns = solving(model(ODDS, [until(is_(SCORE, "is", -1), WALK)], STEPS), 1_000_000), []
    with pytest.raises(NotExactError):
        turns.extend(work)
    assert len(turns) > 3
    assert turns == sorted(turns)


def test_labels_and_names_stay_text_in_the_python(capsys):
    label, name = '"""); print(1) #\\', "import os; x"
    bag = v.Bag((v.Share(label, 1), v.Share("{row}", 3)))
    steps = [v.Draw(), v.Change(name, "=", LAST), v.Change("rng", "=", v.Fixed(0))]
    exec(python(model(bag, steps, is_(v.Named(name), "is", label))), {})
    assert capsys.readouterr().out == "1/4\n"
