"""Answers worked from a printed z-table. The figures here are those that such tables print."""

from copy import deepcopy

import pytest

from summit_odds.answers import mark
from summit_odds.exercises import Mistake, Number, from_table


def verdicts(key, *typed):
    return [mark(each, key).verdict for each in typed]


def test_a_chance_may_come_from_z_to_two_places():
    key = deepcopy(from_table(lambda z: z.at_least((110 - 100) / 15)))
    assert key == pytest.approx(0.252493, abs=1e-6)
    assert set(verdicts(key, "0.2525", "0.2514", "25.14%", "0.251", "1 - 0.7486")) == {"correct"}
    # The rows on either side, and the other tail.
    assert set(verdicts(key, "0.2546", "0.2483", "0.7486")) == {"wrong"}
    assert "a table" in mark("0.2514", key).message
    assert "a table" not in mark("0.2525", key).message
    assert mark("0.2514", float(key)).verdict == "wrong"


def test_two_rounded_areas_may_be_subtracted():
    key = from_table(lambda z: z.cdf(1) - z.cdf(-1))
    assert verdicts(key, "0.6826", "0.6827", "0.6829") == ["correct", "correct", "wrong"]


def test_a_z_that_ends_in_five_rounds_away_from_zero():
    assert verdicts(from_table(lambda z: z.cdf(-2.01 / 2)), "0.1562") == ["correct"]


@pytest.mark.parametrize(
    ("area", "printed", "too_far"),
    [
        (0.95, [1.64, 1.65, 1.645, 1.6449], [1.63, 1.66, 1.96]),
        (0.05, [-1.64, -1.65, -1.645, -1.6449], [1.645, -1.66]),
        (0.975, [1.96], [1.95, 1.97, 2]),
        (0.9, [1.28, 1.282, 1.2816], [1.29, 1.27]),
        (0.99, [2.33, 2.326, 2.3263], [2.32]),
        (0.995, [2.57, 2.58, 2.576, 2.5758], [2.56, 2.59]),
    ],
)
def test_working_back_takes_a_percentage_point_or_the_closest_row(area, printed, too_far):
    key = from_table(lambda z: 500 + 80 * z.quantile(area))
    assert set(verdicts(key, *(f"{500 + 80 * z:.2f}" for z in printed))) == {"correct"}
    assert set(verdicts(key, *(f"{500 + 80 * z:.2f}" for z in too_far))) == {"wrong"}


def test_the_end_of_a_table_does_not_make_a_thing_impossible():
    assert verdicts(from_table(lambda z: z.at_least(4.5)), "0") == ["nearly"]


def test_a_mistake_made_with_a_table_is_named():
    other_tail = Mistake(from_table(lambda z: z.cdf(2 / 3)), "Other tail", "That is below.")
    task = Number("Above?", from_table(lambda z: z.at_least(2 / 3)), mistakes=[other_tail])
    assert task.check("0.2514").verdict == "correct"
    for typed in ("0.7486", "0.7475"):
        assert task.check(typed).misconception == "Other tail"
