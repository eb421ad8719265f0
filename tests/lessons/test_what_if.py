"""An experiment's What if link opens a model with the experiment's own exact answer."""

from collections import Counter

import pytest

from summit_odds.course import catalogue
from summit_odds.exercises import ExperimentPlan
from summit_odds.models import from_link, solve
from summit_widgets import Experiment
from tests.summit_odds.models.random_models import chances

PLANS = {
    f"{lesson.id}/{plan.key}": plan
    for lesson in catalogue.lessons()
    for plan in lesson.items(ExperimentPlan).values()
    if plan.is_exact and int(lesson.id) <= 17
}
#: Where a card has fewer bars than its model has outcomes, or names them otherwise.
BARS = {
    "05/first_bust": lambda rolls: rolls if rolls < 15 else "15+",
    "09/throws-for-12": lambda throws: throws if throws < 20 else "20+",
    "09/throws-for-11": lambda throws: throws if throws < 20 else "20+",
    "09/throws-for-5-6": lambda throws: throws if throws < 8 else "8+",
    "14/only_one_busts": lambda is_so: "5, 6, 7 busts" if is_so else "4, 6, 8 busts",
    "17/hundred": lambda total: 25 * round(total / 25),
}


def gathered(outcomes, bar):
    bars = Counter()
    for outcome, chance in chances(outcomes).items():
        bars[str(bar(outcome))] += chance
    return +bars


@pytest.mark.parametrize("name", PLANS)
def test_the_model_has_the_experiments_answer(name):
    plan = PLANS[name]
    [row] = Experiment.of(plan)._links
    model = from_link(row.children[0].code)
    answer = solve(model)
    if plan.watched and model.question.asks == "chance":
        assert answer.chance == plan.chance(plan.watched)
    elif name == "09/throws-for-5-6":  # The model's last outcome holds more of the tail.
        assert answer.or_more == 8
        theirs = gathered(plan.source, BARS[name])
        assert gathered(answer.outcomes, BARS[name]) == theirs
    else:
        assert gathered(answer.outcomes, BARS.get(name, str)) == gathered(plan.outcomes, str)
