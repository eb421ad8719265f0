"""An exercise's inputs must fail wrong code, and blame a misconception only for what it does."""

from itertools import product
from random import Random

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises.comparing import difference
from summit_odds.exercises.running import run
from tests.lessons.mutants import mutants
from tests.lessons.parts import run_cell

EXERCISES = {
    f"{lesson.id}-{key}": exercise
    for lesson in catalogue.asking()
    for key, exercise in lesson.exercises.items()
}
#: Changes that leave the code right for all that its prompt allows.
HARMLESS = {
    # The answer is the same either way round.
    "02-neither": ["homes, both = both, homes", "cats, dogs = dogs, cats"],
    "02-exactly_one": ["first, second = second, first"],
    "06-expected_profit": ["prize, chance = chance, prize"],
    "10-dog_given_cat": ["only_dog, neither = neither, only_dog"],
    "14-odd_pairs": ["odds, evens = evens, odds"],
    "14-even_total": ["first, second = second, first"],
    "15-one_of_each": ["red, blue = blue, red"],
    "18-are_independent": ["a, b = b, a"],
    "21-chance_within": ["time, rate = rate, time"],
    "python-primer-total": ["white, yellow = yellow, white"],
    "python-primer-halfway": ["first, second = second, first"],
    "python-primer-is_double": ["white, yellow = yellow, white"],
    # They differ only on what can't be given.
    "03-orders": ["faces = faces[:4]"],
    "05-waiting_times": ["if letter <= 'B':"],
    "06-two_more_rolls": ["if first != 0 and second > 0:", "if first > 0 and second != 0:"],
    "08-orders": [
        "if different >= 3:",
        "if different >= 2:",
        "throw = throw[:4]",
        "throw = list(dict.fromkeys(throw))",
    ],
    "09-best_score": ["score = 1", "score = -1", "while tries != 0:"],
    "10-after_misses": ["words = list(dict.fromkeys(words))"],
    "python-primer-count_sixes": ["if face >= 6:"],
    # The search starts or ends elsewhere, or breaks a tie that the prompt leaves open.
    "11-best_letter": [
        "most = -10",
        "most = -8",
        "if metres >= most:",
        "metres = chance * worth - (0 - chance) * 8",
        "offers = list(dict.fromkeys(offers))",
    ],
    "13-alarm_at": [
        "for seen in list(range(rolls + 1))[1:]:",
        "for seen in range(rolls + 2):",
        "if 1 - fair.cdf(seen - 1) <= 0.05:",
    ],
    "19-critical_count": ["for count in list(range(n + 2))[1:]:", "for count in range(n + 3):"],
    "21-expected_quiet": ["events = sum([k * record[k] for k in list(range(len(record)))[1:]])"],
    "14-best_extra": [
        "for route in list(choices)[1:]:",
        "best = routes[0]",
        "best = choices[1]",
        "best = choices[-1]",
        "if len(offering(route) - safe) >= len(offering(best) - safe):",
        "routes = list(dict.fromkeys(routes))",
        "choices = list(dict.fromkeys(choices))",
    ],
    "16-share_near_mean": [
        "near = [value for value in values if abs(value - mean(values)) < limit]"
    ],
    # The lesson's rule of thumb and its charts' intervals differ by more than this.
    "07-is_better": [
        "return 100 * wins / games - 100 / sqrt(games) >= 50",
        "return 100 * wins / games - 99 / sqrt(games) > 50",
    ],
    # The same set, put together from other parts.
    "18-not_a_or_not_b": [
        "a, b = b, a",
        "return b - a | everything - b",
        "return everything - a | a - b",
    ],
    # A square has no sign.
    "16-variance_of_bet": [
        f"return chance * (prize - expected) ** 2 + (1 - chance) * {gap} ** 2"
        for gap in ("expected", "(0 + expected)")
    ],
}

#: Wrong ideas that no single change to the model makes.
WRONG = [
    (
        "03-orders",
        """
        kinds = len(set(faces))
        if kinds == 2:
            return 4 if faces[0] == faces[1] == faces[2] else 6
        return {1: 1, 3: 12, 4: 24}[kinds]""",
    ),
    (
        "03-orders",
        """
        a, b, c, d = sorted(faces)
        if len(set(faces)) == 2:
            return 4 if a == b == c else 6
        return {1: 1, 3: 12, 4: 24}[len(set(faces))]""",
    ),
    ("04-share_of_busts", "return results[1:-1].count('bust') / len(results)"),
    ("08-orders", "a, b, c = throw; return 1 if a == b == c else 3 if a in (b, c) else 6"),
    (
        "11-best_letter",
        """
        for letter, worth, chance in offers:
            if chance * worth - (1 - chance) * 8 >= offers[0][2] * (offers[0][1] + 8) - 8.001:
                best = letter
        return best""",
    ),
    (
        "14-best_extra",
        """
        safe = set().union(*map(offering, routes))
        for route in choices:
            if len(offering(route) - safe) >= len(offering(choices[0]) - safe):
                best = route
        return best""",
    ),
    ("14-best_extra", "return choices[-1]"),
    ("18-are_independent", "return len(a & b) == round(len(a) * len(b) / total)"),
    ("18-are_independent", "return len(a & b) == len(a) * len(b) // total"),
    ("18-are_independent", "return 2 * len(a & b) == len(a)"),
    ("18-total_chance", "return sum(chance * given for chance, given in cases[:3])"),
    ("19-p_value", "return min(binomial(n, p).cdf(seen), binomial(n, p).at_least(seen)) / 2"),
    (
        "19-critical_count",
        "return min(range(n + 2), key=lambda k: abs(binomial(n, p).at_least(k) - level))",
    ),
    ("20-z_score", "return abs(value - mean) / sd"),
    (
        "20-chance_between",
        "return normal(mean, sd).cdf(high + 0.5) - normal(mean, sd).cdf(low - 0.5)",
    ),
    ("20-curve_at_least", "return normal(n * p, (n * p) ** 0.5).at_least(count - 0.5)"),
    ("21-chance_within", "return rate * time * exp(-rate * time)"),
    ("14-best_extra", "return max(choices, key=lambda c: len(offering(c) - offering(routes[0])))"),
    ("14-best_extra", "return max(choices, key=lambda c: len(offering(c) - offering(routes[-1])))"),
    ("14-best_extra", "return min(choices, key=lambda c: (c % 2, abs(c - 7)))"),
    *(
        (
            "16-share_near_mean",
            f"gaps = _gaps(values); return mean([abs(gap) <= {limit} for gap in gaps])",
        )
        for limit in (
            "mean([abs(each) for each in gaps])",
            "(variance(values) * len(values) / (len(values) - 1)) ** 0.5",
            "(max(values) - min(values)) / 4",
            "round(standard_deviation(values))",
        )
    ),
]


def function_in(exercise, source):
    return run_cell(source, exercise.model.__globals__)[exercise.key]


def other_inputs(exercise):
    """Calls that the exercise doesn't make: its arguments in other company and other orders."""
    rng = Random(0)
    calls = [*product(*zip(*exercise.inputs[:9], strict=True))]
    if exercise.key == "is_better":
        calls = [(wins, games) for wins, games in calls if wins <= games]
    for call in rng.sample(calls, min(25, len(calls))):
        yield tuple(rng.sample(a, len(a)) if isinstance(a, list) else a for a in call)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_every_small_change_to_the_model_fails_and_is_not_blamed_falsely(name, monkeypatch):
    exercise, passed, blamed_falsely = EXERCISES[name], [], []
    others = [call for call in other_inputs(exercise) if not run(exercise.model, call).fault]
    if "while" in exercise.source:  # Some of the changes never end.
        monkeypatch.setattr("summit_odds._patience.PATIENCE", 0.5)
    for change, source in mutants(exercise).items():
        function = function_in(exercise, source)
        report = exercise.check(function)
        if report.verdict == "correct":
            passed.append(change)
        for mistake in exercise.mistakes:
            if report.message == mistake.feedback:
                runs = [(run(function, call), run(mistake.answer, call)) for call in others]
                values = [(a.value, b.value) for a, b in runs if None not in (a.value, b.value)]
                if any(difference(a, b, exercise.tolerance) is not None for a, b in values):
                    blamed_falsely.append((change, mistake.misconception))
    assert (sorted(passed), blamed_falsely) == (sorted(HARMLESS.get(name, [])), [])


@pytest.mark.parametrize(("name", "body"), WRONG, ids=[name for name, _ in WRONG])
def test_a_wrong_idea_fails(name, body):
    exercise = EXERCISES[name]
    report = exercise.check(function_in(exercise, f"{exercise.heading} {body}"))
    assert report.verdict == "wrong"
    assert "Gave" in dict(report.rows)
    assert "central" not in report.misconception
