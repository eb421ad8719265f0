"""What this lesson's experiments draw and count."""

from itertools import permutations, product

from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import of_pair
from summit_odds.probability import Distribution

#: Each counter has a colour and a number, so that two of one colour can be told apart.
BAG = ("R1", "R2", "B1", "B2")
SAME = "the same colour"


def colours(pair: tuple[str, ...]) -> str:
    """Whether two counters have the same colour."""
    return SAME if pair[0][0] == pair[1][0] else "different colours"


kept_out = ExperimentPlan(
    "kept_out",
    "The first counter stays out",
    Distribution(permutations(BAG, 2)),
    colours,
    watch=SAME,
    noun="test",
    what_if=of_pair({"red": 2, "blue": 2}, is_put_back=False),
)
put_back = ExperimentPlan(
    "put_back",
    "The first counter goes back",
    Distribution(product(BAG, repeat=2)),
    colours,
    watch=SAME,
    noun="test",
    what_if=of_pair({"red": 2, "blue": 2}, is_put_back=True),
)
