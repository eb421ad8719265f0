"""What must be true of a position before the screen gives it as a reason."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from ..position import Position
from .advice import LEVEL, coach
from .rivals import passed_on

#: Between equals, having the next turn is worth about this much.
CLEAR_LEAD = 0.1


def standing(position: Position, rivals: Sequence[Position]) -> Literal["ahead", "behind", "level"]:
    """Where a stop would leave the climber: clear of every rival, or clearly behind one.

    A leader has both the better chance and fewer turns to go, so the next move alone is no lead.
    """
    climbers = passed_on(position.stop(), rivals)
    chances = coach.forecaster.chances(climbers)
    turns = coach.outlook().after_bust

    def leads(one: int, other: int) -> bool:
        is_likelier = chances[one] > chances[other] + CLEAR_LEAD
        return is_likelier and turns(climbers[one]) < turns(climbers[other])

    if any(leads(rival, -1) for rival in range(len(rivals))):
        return "behind"
    return "ahead" if all(leads(-1, rival) for rival in range(len(rivals))) else "level"


def threat(position: Position, rivals: Sequence[Position]) -> float:
    """After a stop, the best exact chance that any one rival has of winning in a single turn."""
    *waiting, _ = passed_on(position.stop(), rivals)
    return max(map(_wins_at_once, waiting))


@lru_cache(16)
def _wins_at_once(position: Position) -> float:
    from .search import NowOrNever, Search

    return 1 - Search(position, NowOrNever()).roll(position)


def claims(position: Position) -> list[int]:
    """The routes that a stop would claim."""
    return sorted(position.stop().summits - position.summits)


def claim_hurts(position: Position) -> bool:
    """Whether a stop is worse than a bust because it closes routes to the climber.

    The estimate often errs here, so the next turn is searched: after the stop, after a bust, and
    after a stop one step short of each summit, which keeps the routes open.
    """
    if not (routes := claims(position)):
        return False
    stopped = position.stop()
    steps = {**stopped.camps, **{route: stopped.camps[route] - 1 for route in routes}}
    short = Position(camps=steps, closed=position.closed)
    claimed, *others = (coach.stop_or_roll(each)[0] for each in (stopped, position.bust(), short))
    return all(claimed.cost > other.cost + LEVEL for other in others)
