from collections import Counter
from functools import cache
from itertools import product

import pytest

from summit_odds.cant_stop import Board, Position
from summit_odds.cant_stop.outlook import later_bust_chance


@cache
def by_iteration(position):
    """Plays every roll by the rules, holding guides where they are, until the mean settles."""
    if not position.spare_guides:
        return float(position.bust_chance())
    options = Counter()
    for roll in product(range(1, position.board.sides + 1), repeat=4):
        placed = [set(climb) - set(position.guides) for climb in position.climbs(roll)]
        ends = [by_iteration(position.climb(sorted(new))) if new else None for new in placed]
        options[frozenset(ends or [None])] += 1
    mean = 1.0
    for _ in range(300):
        best = (
            ways * min(mean if end is None else end for end in ends)
            for ends, ways in options.items()
        )
        mean = sum(best) / options.total()
    return mean


@pytest.mark.parametrize(
    "position",
    [
        Position({7: 2}),
        Position({6: 1, 8: 1}),
        Position({7: 1, 9: 1}),
        Position({2: 1, 12: 1}),
        Position({2: 3, 5: 1}),
        Position({4: 1, 10: 1}, camps={6: 11}, closed={7, 8}),
        Position(board=Board(4)),
    ],
    ids=repr,
)
def test_the_later_chance_matches_playing_every_roll(position):
    assert float(later_bust_chance(position)) == pytest.approx(by_iteration(position), abs=1e-12)


def test_with_no_route_left_for_a_spare_guide_it_is_the_chance_now():
    position = Position({2: 1, 3: 1}, closed={4}, board=Board(2))
    assert later_bust_chance(position) == position.bust_chance() > 0
