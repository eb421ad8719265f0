"""Experiments whose source is a function of rng."""

from fractions import Fraction as F

import pytest

from summit_odds.errors import UserError
from summit_odds.exercises import ExperimentPlan
from summit_odds.exercises.experiments import OTHER
from summit_odds.models import GALLERY, solve
from summit_odds.models.ready_made import of_bust, of_faces, of_pair, of_weights
from summit_widgets import Experiment


def same_colour(rng):
    return len(set(rng.sample(["red"] * 3 + ["blue"] * 5, 2))) == 1


def wait(rng):
    rolls = 1
    while rng.randint(1, 6) != 6:
        rolls += 1
    return rolls


def test_a_function_gets_its_exact_chances():
    plan = ExperimentPlan("same", "Same?", same_colour, watch=True)
    assert plan.is_exact
    assert plan.chance(plan.watched) == F(13, 28)
    card = Experiment.of(plan, seed=1, theory=True)
    card.run(500)
    assert "exact 46.4%" in card.chart.summary()


def test_with_no_exact_chances_none_are_shown_and_every_trial_has_a_bar():
    plan = ExperimentPlan("wait", "How long?", wait, theory=True)
    card = Experiment.of(plan, seed=1)
    card.run(20_000)
    [bars] = card.chart.figure.data
    assert not plan.is_exact
    assert sum(bars.y) == pytest.approx(1)
    assert bars.x[-1] == OTHER
    assert bars.y[-1] > 0
    assert len(card.records()) == 20_000


def test_the_author_may_give_the_watched_chance():
    plan = ExperimentPlan("wait", "At once?", wait, watch=1, known=F(1, 6))
    assert plan.is_exact
    assert plan.chance(plan.watched) == F(1, 6)
    assert plan.counted_as(4) == OTHER
    with pytest.raises(UserError, match="watch"):
        ExperimentPlan("wait", "At once?", wait, known=0.5)


@pytest.mark.parametrize(("name", "chance"), [("medical-test", F(10, 109)), ("meeting", None)])
def test_a_model_counts_only_the_trials_that_fit_what_is_given(name, chance):
    plan = ExperimentPlan("model", "Will it?", GALLERY[name].model, watch="Yes")
    card = Experiment.of(plan, seed=1)
    card.run(1000)
    assert (plan.chance("Yes") if plan.is_exact else None) == chance
    share = sum(row["outcome"] == "Yes" for row in card.records()) / 1000
    assert share == pytest.approx(chance or 11 / 36, abs=0.04)


def test_the_models_behind_what_if_links():
    assert solve(of_bust()).chance == F(13, 162)
    assert solve(of_pair({"red": 2, "blue": 2}, is_put_back=False)).chance == F(1, 3)
    assert solve(of_faces((0, 1, 1, 1, 2, 3), "Weather")).mean == 4
    assert solve(of_weights({"a": 1, "b": 3})).outcomes == {"a": 1, "b": 3}
    assert of_weights({(1, 2): 1}) is None
