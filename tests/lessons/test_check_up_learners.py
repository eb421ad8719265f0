"""The check-up, taken by simulated learners. They read its words and numbers, and not its keys."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import product
from math import comb
from random import Random

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import misconceptions as ideas
from summit_odds.marks.check_up import AFTER, BEFORE, FELL, ROSE, Answer, Sitting, changes, tasks

PAPERS = [{key.split("/")[-1]: task for key, task in tasks(f).items()} for f in (BEFORE, AFTER)]
each_form = pytest.mark.parametrize("paper", PAPERS, ids=["Before", "After"])
KNOWS = "knows"
GUESSING = F(12, 9)


def numbers(text):
    return [int(n) for n in re.findall(r"\d+", str(text))]


def share(outcomes, test):
    results = [bool(test(each)) for each in outcomes]
    return F(sum(results), len(results))


def at_least(hits, tries, chance):
    ways = range(hits, tries + 1)
    return sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in ways)


# For each belief that a question can tell, how likely the options seem, and words from the reason
# that a believer gives. Where there are two figures, the third option says that they are equal.


def three_games(task):
    rows = task.table[1:]
    wins = [sum(numbers(row[2])) for row in rows]
    return {
        KNOWS: ([F(*numbers(row[1])) for row in rows], "that each"),
        ideas.HOT_HAND: (wins, "did before|lucky"),
        ideas.GAMBLER: ([-each for each in wins], "did before"),
    }


def two_sizes(task):
    sizes = [numbers(option)[0] for option in task.options[:2]]
    assert sizes == numbers(task.prompt)
    return {
        KNOWS: ([at_least(3 * size // 4, size, F(1, 2)) for size in sizes], "number"),
        ideas.SAMPLE_SIZE: ([1, 1], "share"),
        ideas.EQUAL: ([1, 1], "random"),
    }


def three_choices(task):
    rows = task.table[1:]
    assert task.options == tuple(row[0] for row in rows)
    chances = [F(*numbers(row[2])) for row in rows]
    won = [(row[3] == "Won", chance) for row, chance in zip(rows, chances, strict=True)]
    return {KNOWS: (chances, "start"), ideas.OUTCOME: (won, "ended")}


def two_picks(task):
    kinds = re.search(r"(\w+), (\w+), (\w+) or (\w+)", task.prompt).groups()
    named = [{kind for kind in kinds if kind in option} for option in task.options[:2]]
    pairs = Counter(frozenset(pair) for pair in product(kinds, repeat=2))
    counts = [pairs[frozenset(each)] for each in named]
    assert numbers(task.solution) == [pairs.total(), *counts]
    return {
        KNOWS: (counts, "ways"),
        ideas.EQUAL: ([1, 1], "at random"),
        ideas.LOOKS_RANDOM: ([len(each) for each in named], "looks"),
    }


def either_one(task):
    groups = [({*range(a)}, {*range(a - both, a - both + b)}) for _, a, b, both in task.table[1:]]
    winners = [len(first | second) for first, second in groups]
    assert numbers(task.solution) == winners
    return {
        KNOWS: (winners, "different"),
        ideas.ADDING: ([len(first) + len(second) for first, second in groups], "full length"),
    }


def five_digits(task):
    codes = [tuple(numbers(option)) for option in task.options[:2]]
    every = Counter(product(range(10), repeat=5))
    assert f"1 in {every.total():,}" in task.solution
    return {
        KNOWS: ([every[code] for code in codes], "every digit"),
        ideas.LOOKS_RANDOM: ([len(set(code)) for code in codes], "pattern"),
    }


def who_is_it(task):
    claims = [option.split(" and ") for option in task.options[:2]]
    assert claims[0] == claims[1][:1]
    people = list(product([True, False], repeat=2))
    return {
        KNOWS: ([sum(all(each[: len(claim)]) for each in people) for claim in claims], "true for"),
        ideas.CONJUNCTION: ([len(claim) for claim in claims], "describes"),
        ideas.EQUAL: ([1, 1], "how little"),
    }


def two_matches(task):
    [chance], sizes = numbers(task.prompt), [numbers(option)[0] for option in task.options[:2]]
    return {
        KNOWS: ([at_least(size // 2 + 1, size, F(chance, 100)) for size in sizes], "length"),
        ideas.SAMPLE_SIZE: ([chance, chance], "chance on"),
        ideas.EQUAL: ([1, 1], "can have"),
    }


def one_or_two(task):
    gold, silver = numbers(task.prompt)
    either = share(product(range(100), repeat=2), lambda pair: min(pair) < silver)
    return {
        KNOWS: ([F(gold, 100), either], "nothing"),
        ideas.ADDING: ([gold, 2 * silver], "add up"),
    }


def two_groups(task):
    counts = {str(name).lower(): count for name, count in zip(*task.table, strict=True)}
    picks = dict(re.findall(r"(\w+) picks .*? \*\*(.+?)\*\*", task.prompt))
    both, groups = counts["does both"], [counts[picks[o.split()[0]]] for o in task.options[:2]]
    return {
        KNOWS: ([F(both, group) for group in groups], "pick from"),
        ideas.SWAPPED: ([both, both], "both things"),
        ideas.EQUAL: ([1, 1], "random"),
    }


def rare_kind(task):
    size, rate, right, out_of = numbers(task.prompt)
    # Each member, with each of the ways that naming it can go.
    cases = product(range(size), range(out_of))
    named = Counter(n < rate for n, luck in cases if (n < rate) == (luck < right))
    assert numbers(task.solution)[-2:] == [named[True], named[False]]
    is_rare = [f"“{option.split()[-1]}”" in task.prompt for option in task.options[:2]]
    return {
        KNOWS: ([named[each] for each in is_rare], "common"),
        ideas.BASE_RATE: ([right if each else out_of - right for each in is_rare], "it gave"),
        ideas.EQUAL: ([1, 1], "it knows"),
    }


def next_number(task):
    hot, cold = numbers(task.prompt)
    offered = [numbers(option)[0] for option in task.options[:2]]
    after_a_run = Counter(d[-1] for d in product(range(1, 9), repeat=4) if set(d[:3]) == {hot})
    return {
        KNOWS: ([after_a_run[number] for number in offered], "what happens"),
        ideas.HOT_HAND: ([number == hot for number in offered], "earlier"),
        ideas.GAMBLER: ([number == cold for number in offered], "earlier|long time"),
    }


VIEWS = [{key: globals()[key](task) for key, task in paper.items()} for paper in PAPERS]


def believer(belief, form, rng):
    """Follows the belief wherever it has something to say, and is right elsewhere."""
    answers = []
    for key, task in PAPERS[form].items():
        seems, words = VIEWS[form][key].get(belief, VIEWS[form][key][KNOWS])
        option = task.options[2 if len(set(seems)) == 1 else seems.index(max(seems))]
        reason = rng.choice([each for each in task.reasons if re.search(words, each)])
        answers.append(Answer(task, option, reason, 0))
    return Sitting(answers)


def guesser(form, rng):
    paper = PAPERS[form].values()
    return Sitting([Answer(t, rng.choice(t.options), rng.choice(t.reasons), 0) for t in paper])


def perfect_pairer(form, rng):
    """Guesses each option, and is then told the very reason that goes with it in our key."""
    answers = []
    for guess in guesser(form, rng).answers:
        tries = [Answer(guess.task, guess.option, reason, 0) for reason in guess.task.reasons]
        answers.append(next((each for each in tries if each.is_right or each.misconception), guess))
    return Sitting(answers)


@pytest.mark.parametrize("form", [BEFORE, AFTER])
def test_whoever_counts_gets_full_marks(form):
    assert {believer(KNOWS, form, Random(seed)).score for seed in range(20)} == {12}


@pytest.mark.parametrize("belief", ideas.LESSON_FOR, ids=lambda idea: idea.id)
def test_a_misconception_shows_equally_on_both_forms_and_as_no_other(belief):
    for seed in range(10):
        before, after = (believer(belief, form, Random(seed + form)) for form in (BEFORE, AFTER))
        assert before.shown == after.shown
        assert set(before.shown) == {belief}
        assert [each.is_right for each in before.answers] == [a.is_right for a in after.answers]


def words_in(text):
    return set(re.findall(r"[a-z]+|[,“]|\d+", text.lower()))


def best_by(measure, lines):
    top = max(map(measure, lines))
    return [line for line in lines if measure(line) == top]


def expected_score(paper, pick):
    """For a learner who takes any of the (option, reason) pairs that `pick` leaves."""
    pairs = (
        (task, pick(task, list(product(task.options, task.reasons)))) for task in paper.values()
    )
    return sum(F(left.count((task.answer, task.reason)), len(left)) for task, left in pairs)


def tricks():
    """Ways to choose that ignore the maths, each as a measure of a pair."""
    for part, lines in enumerate(("options", "reasons")):
        yield f"longest of {lines}", lambda t, p, n=part: len(p[n])
        yield f"shortest of {lines}", lambda t, p, n=part: -len(p[n])
        yield (
            f"middle length of {lines}",
            lambda t, p, n=part, s=lines: len(p[n]) == sorted(map(len, getattr(t, s)))[1],
        )
        for place in range(3):
            yield (
                f"{lines}[{place}]",
                lambda t, p, n=part, s=lines, i=place: p[n] == getattr(t, s)[i],
            )
    for step in range(3):
        yield (
            f"a reason {step} places on",
            lambda t, p, step=step: (t.reasons.index(p[1]) - t.options.index(p[0])) % 3 == step,
        )
    yield "equally likely", lambda t, p: "equally" in p[0]
    yield "never equally likely", lambda t, p: "equally" not in p[0]


TRICKS = dict(tricks())


@each_form
@pytest.mark.parametrize("trick", TRICKS)
def test_no_trick_of_place_or_length_beats_guessing(paper, trick):
    score = expected_score(paper, lambda t, pairs: best_by(lambda p: TRICKS[trick](t, p), pairs))
    assert score <= GUESSING


@each_form
def test_matching_a_reason_to_an_answer_does_not_beat_guessing(paper):
    def matching(task, pairs):
        return [
            pair
            for option in task.options
            for best in [best_by(lambda r, o=option: len(words_in(r) & words_in(o)), task.reasons)]
            for pair in product([option], best * (6 // len(best)))
        ]

    assert expected_score(paper, matching) <= GUESSING
    for task in paper.values():
        # No reason gives a figure or a direction, so none settles the answer by its words alone.
        settling = r"\d|\b(more|less|fewer|same|equal\w*|larger|smaller|better|so|must|not)\b"
        assert not any(re.search(settling, reason) for reason in task.reasons)


@each_form
def test_no_word_marks_the_right_reason_even_with_hindsight(paper):
    said = {word for task in paper.values() for line in task.reasons for word in words_in(line)}
    gains = {
        (word, sign): expected_score(
            paper,
            lambda _, pairs, w=word, s=sign: best_by(lambda p: s * (w in words_in(p[1])), pairs),
        )
        - GUESSING
        for word, sign in product(said, (1, -1))
    }
    assert {trick: float(gain) for trick, gain in gains.items() if gain > F(1, 2)} == {}


def trends(before, after, classes):
    """How often each misconception falls or rises, in classes of 30."""
    rng, found = Random(1), Counter()
    for _ in range(classes):
        moved = changes([(before(BEFORE, rng), after(AFTER, rng)) for _ in range(30)])
        found.update((idea, change.trend) for idea, change in moved.items())
    return found


@pytest.mark.parametrize(
    ("before", "after"), [(guesser, guesser), (guesser, perfect_pairer), (perfect_pairer, guesser)]
)
def test_a_class_that_learns_no_maths_moves_no_more_than_luck_allows(before, after):
    found, rows = trends(before, after, 20), 20 * len(ideas.LESSON_FOR)
    assert sum(count for (_, trend), count in found.items() if trend in (FELL, ROSE)) <= rows / 20


@pytest.mark.parametrize("belief", ideas.LESSON_FOR, ids=lambda idea: idea.id)
def test_a_class_that_gives_up_a_misconception_shows_that_alone_falling(belief):
    found = trends(lambda *a: believer(belief, *a), lambda *a: believer(KNOWS, *a), 1)
    assert [each for each in found if each[1] != "No change"] == [(belief, FELL)]


def test_the_forms_are_parallel_and_ask_nothing_that_a_lesson_does():
    for before, after in zip(*(paper.values() for paper in PAPERS), strict=True):
        assert before.prompt != after.prompt
        layouts = [
            [Answer(t, *pair, 0).misconception for pair in product(t.options, t.reasons)]
            for t in (before, after)
        ]
        assert layouts[0] == layouts[1]
    asked = [
        words_in(question.task().prompt)
        for lesson in catalogue.lessons()
        for question in lesson.questions.values()
    ]
    for ours in (words_in(task.prompt) for paper in PAPERS for task in paper.values()):
        assert max(len(ours & theirs) / len(ours | theirs) for theirs in asked) < 0.4


def test_the_pictures_show_the_tables_numbers():
    pictures = catalogue.lesson("check-up").module("pictures").COUNTERS
    for paper, rows in zip(PAPERS, pictures["three_choices"], strict=True):
        drawn = [(name, f"{row.count('★')} of {len(row.split())}") for name, row in rows.items()]
        assert drawn == [row[1:3] for row in paper["three_choices"].table[1:]]


def test_the_manual_lists_each_misconceptions_questions():
    manual = (catalogue.ROOT / "docs/check-up.md").read_text(encoding="utf-8")
    for idea, lesson in ideas.LESSON_FOR.items():
        asked = [
            str(number)
            for number, task in enumerate(PAPERS[BEFORE].values(), start=1)
            if idea in [mistake.misconception for mistake in task.mistakes]
        ]
        assert f"| {idea.id.capitalize()} | {', '.join(asked)} | {lesson} |" in manual
