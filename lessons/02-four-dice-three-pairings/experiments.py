"""What this lesson's experiment draws and counts."""

from summit_odds.cant_stop.rolls import offered
from summit_odds.exercises import ExperimentPlan
from summit_odds.models import vocabulary as v
from summit_odds.probability import dice

_COUNTING = [
    v.If(v.Shows(v.Measure("pair", (route,))), (v.Change("the routes", "+", v.Fixed(1)),))
    for route in (6, 7, 8)
]
_ASKED = v.Question("distribution", v.Named("the routes"))

routes_offered = ExperimentPlan(
    "routes_offered",
    "How many of 6, 7 and 8?",
    dice(4),
    lambda roll: len(offered(roll) & {6, 7, 8}),
    x_title="Routes offered (0 is a bust)",
    what_if=v.Model((v.Die(),), (v.Draw(4), *_COUNTING), _ASKED, "How many of 6, 7 and 8?"),
)
