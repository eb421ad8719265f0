"""On random models, the solver, `exactly` on their Python, and the simulation all agree."""

from dataclasses import replace
from math import sqrt
from random import Random
from typing import get_args

import pytest

from summit_odds.errors import UserError
from summit_odds.models import from_link, simulated, solve, to_code
from summit_odds.models import vocabulary as v
from summit_odds.models.answering import charting, finished, solving
from summit_odds.models.bulk import in_bulk
from summit_odds.models.running import Runner
from summit_odds.models.sense import Survey
from summit_odds.probability.trials import NotExactError, followed
from tests.summit_odds.models.random_models import Maker, chances, random_model, trial_of


def batches(quick, slow):
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, slow))]


def assert_near(counts, exact):
    trials = sum(counts.values())
    assert set(counts) <= set(exact)
    for outcome, chance in exact.items():
        allowed = 5 * sqrt(trials * chance * (1 - chance)) + 4
        assert abs(counts.get(outcome, 0) - trials * chance) <= allowed, outcome


def check(model):
    """Whether there was an answer to compare."""
    assert from_link(to_code(model)) == model
    try:
        outcomes = followed(trial_of(model), 6000)
    except NotExactError:
        return False
    except (ValueError, IndexError):
        with pytest.raises(UserError, match="nothing left"):
            solve(model)
        return False
    if set(outcomes) == {None}:
        with pytest.raises(UserError, match="can never happen"):
            solve(model)
        return False
    outcomes, answer = outcomes.given(lambda outcome: outcome is not None), solve(model)
    if answer.mean is not None:
        assert (answer.mean, answer.variance) == (outcomes.mean(), outcomes.variance())
    charted = finished(charting(model))
    if charted.or_more is not None:
        outcomes = outcomes.map(lambda outcome: min(outcome, charted.or_more))
    assert chances(charted.outcomes) == chances(outcomes)
    if charted.or_more is None:
        assert_near(simulated(model, 300, seed=1).counts, chances(outcomes))
    return True


@pytest.mark.parametrize("batch", batches(2, 16))
@pytest.mark.slow
def test_the_solver_the_python_and_the_simulation_agree(batch):
    compared = 0
    for seed in range(50 * batch, 50 * batch + 50):
        model = random_model(seed)
        try:
            compared += check(model)
        except BaseException as error:
            error.add_note(f"Seed {seed}: {model}")
            raise
    assert compared >= 20


@pytest.mark.parametrize("batch", batches(1, 6))
def test_loops_with_no_longest_run_agree_with_their_python(batch):
    compared = 0
    for seed in range(25 * batch, 25 * batch + 25):
        model, rng = random_model(seed, endless=True), Random(1)
        try:
            answer = finished(solving(model, 200_000))
        except UserError:
            continue
        if answer.mean is None:
            continue
        for trial in (trial_of(model), Runner(model)):
            seen = [x for _ in range(400) if (x := trial(rng)) is not None]
            allowed = 5 * sqrt(len(seen) * answer.variance) + 3 * (answer.variance > 0)
            assert abs(sum(seen) - len(seen) * answer.mean) <= allowed, (seed, model)
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize("kind", get_args(v.Kind))
def test_a_lone_go_from_a_full_bag_agrees_with_its_python(kind):
    bag = v.Bag((v.Share(1, 2), v.Share(2, 1), v.Share(3, 3), v.Share(-1, 1)))
    measure = v.Measure(kind, (2,) * (kind in ("count", *v.PATTERNS)))
    question = v.Question("distribution", measure)
    if kind in v.PATTERNS:
        question = v.Question("chance", v.Shows(measure))
    for thing in (bag, v.Numbers(5)):
        assert check(v.Model((thing,), (v.Draw(4, "out"),), question))


@pytest.mark.parametrize("kind", [k for k in get_args(v.Kind) if k not in ("product", "average")])
def test_trials_in_bulk_agree_with_the_solver(kind):
    compared = 0
    for seed in range(200):
        maker = Maker(seed, False)
        maker.things = maker.things[:1]
        try:
            measure = maker.measure([kind])
            about = v.Shows(measure) if kind in v.PATTERNS else measure
            question = v.Question("chance" if kind in v.PATTERNS else "distribution", about)
            go = maker.rng.choice([v.Shuffle(), replace(maker.draw(), count=5)])
            model = v.Model(maker.things, (go,), question)
            if not in_bulk(Survey(model).check()):
                continue
            exact = finished(solving(model, 100_000)).outcomes
        except UserError:
            continue
        assert_near(simulated(model, 5000, seed=1).counts, chances(exact))
        if (compared := compared + 1) == 6:
            return
    pytest.fail("Too few models were run in bulk.")
