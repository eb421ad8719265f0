"""What this lesson's experiment draws and counts."""

from summit_odds.cant_stop.rolls import all_rolls, busts
from summit_odds.exercises import ExperimentPlan
from summit_odds.models import vocabulary as v
from summit_odds.models.ready_made import bust
from summit_odds.probability import Distribution

RIVALS = ((5, 6, 7), (4, 6, 8))

# A roll that busts both players, or neither, says nothing about which is safer.
_DECIDING = [roll for roll in all_rolls() if busts(roll, RIVALS[0]) != busts(roll, RIVALS[1])]
_BUSTS = tuple(map(bust, RIVALS))
_JUST_ONE = v.Joined("all", (v.Joined("any", _BUSTS), v.Joined("not all", _BUSTS)))

only_one_busts = ExperimentPlan(
    "only_one_busts",
    "When only one player busts, who is it?",
    Distribution(dict.fromkeys(_DECIDING, 1)),
    lambda roll: "5, 6, 7 busts" if busts(roll, RIVALS[0]) else "4, 6, 8 busts",
    x_title="Who busts",
    what_if=v.Model(
        (v.Die(),),
        (v.Draw(4),),
        v.Question("chance", _BUSTS[0], _JUST_ONE),
        "Is it 5, 6, 7 that busts?",
    ),
)
