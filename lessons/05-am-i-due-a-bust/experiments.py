"""What this lesson's experiments draw and count."""

from summit_odds.cant_stop import bust_chance
from summit_odds.cant_stop.rolls import busts
from summit_odds.exercises import ExperimentPlan
from summit_odds.models.ready_made import bust, of_bust, of_wait
from summit_odds.probability import Distribution, dice

#: These bust on exactly one roll in six, so a single die can replace all four.
ROUTES = (2, 6, 9)
CHANCE = bust_chance(*ROUTES)
LONG_WAIT = 15
POOLED_STREAK = 5


class _Wait(int):
    """A number of rolls that sorts as a number, and whose last value stands for all later ones."""

    def __str__(self) -> str:
        return f"{int(self)}{'+' * (self == LONG_WAIT)}"


def first_bust() -> Distribution[int]:
    """The roll on which the first bust comes."""
    bad, every = CHANCE.as_integer_ratio()
    safe = every - bad
    ways = {n: safe ** (n - 1) * bad * every ** (LONG_WAIT - 1 - n) for n in range(1, LONG_WAIT)}
    ways[LONG_WAIT] = safe ** (LONG_WAIT - 1)
    return Distribution({_Wait(wait): count for wait, count in ways.items()})


after_a_streak = ExperimentPlan(
    "after_a_streak",
    f"The roll after {POOLED_STREAK} or more safe ones",
    dice(4),
    lambda roll: "bust" if busts(roll, ROUTES) else "safe",
    watch="bust",
    what_if=of_bust(ROUTES),
)
waits = ExperimentPlan(
    "first_bust",
    "Roll until you bust",
    first_bust(),
    x_title="The roll that brought the first bust",
    noun="run",
    what_if=of_wait("Roll until you bust", 4, bust(ROUTES, latest=True)),
)
