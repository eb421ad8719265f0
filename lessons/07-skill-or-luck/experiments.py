"""What this lesson's experiments draw and count."""

from summit_odds.exercises import ExperimentPlan
from summit_odds.models import vocabulary as v
from summit_odds.probability import Distribution

from .questions import contests

duel = ExperimentPlan(
    "duel",
    "Ibex against Marmot",
    Distribution(["Ibex", "Marmot"]),
    watch="Marmot",
    noun="game",
    is_exact=False,
)
twins = ExperimentPlan(
    "twins",
    "Ten games against your twin",
    contests(10),
    lambda results: results.count("W"),
    x_title="Your wins in 10 games",
    noun="replay",
    what_if=v.Model(
        (v.Spinner((v.Share("win", 1), v.Share("loss", 1))),),
        (v.Draw(10),),
        v.Question("distribution", v.Measure("count", ("win",))),
        "Ten games against your twin",
    ),
)
