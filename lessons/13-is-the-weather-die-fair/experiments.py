"""What this lesson's experiments draw and count."""

from summit_odds.exercises import ExperimentPlan
from summit_odds.models import vocabulary as v
from summit_odds.probability import dice
from summit_odds.yeti import blizzards
from summit_odds.yeti.weather import DIE

ROLLS, SEEN = 60, 14
_WEATHER = (v.Die(faces=DIE),)
_MANY = v.Question("chance", v.compare(v.Measure("count", (max(DIE),)), ">=", SEEN))
_ONE = v.Question("chance", v.compare(v.Measure("last"), "is", max(DIE)))

fair_runs = ExperimentPlan(
    "fair_runs",
    f"Blizzards in {ROLLS} rolls of a fair die",
    blizzards(ROLLS),
    lambda count: f"{SEEN} or more" if count >= SEEN else f"Fewer than {SEEN}",
    watch=f"{SEEN} or more",
    noun="run",
    what_if=v.Model(_WEATHER, (v.Draw(ROLLS),), _MANY, f"Blizzards in {ROLLS} rolls"),
)
share = ExperimentPlan(
    "blizzards",
    "The share of blizzards",
    dice(1),
    lambda roll: "Blizzard" if roll == (6,) else "Other weather",
    watch="Blizzard",
    theory=True,
    what_if=v.Model(_WEATHER, (v.Draw(),), _ONE, "A blizzard"),
)
