"""What this lesson's experiment draws and counts."""

from fractions import Fraction

from summit_odds.exercises import ExperimentPlan, Worded
from summit_odds.models.vocabulary import (
    Compare,
    Draw,
    Fixed,
    If,
    Measure,
    Model,
    Question,
    Share,
    Spinner,
)
from summit_odds.probability import Distribution, binomial

#: The chance of a bust with each kind of dice.
FAIR, LOADED = Fraction(8, 100), Fraction(16, 100)
ROLLS, CUT_OFF = 100, 14
#: The share of the tournament's sets that are loaded.
RARE = Fraction(1, 20)
IS_FAIR, IS_LOADED = Worded("a fair set", "fair"), Worded("a loaded set", "loaded")


def accused_shares(loaded: Fraction) -> dict[Worded, Fraction]:
    """The share of all sets that are of each kind and accused, if this share is loaded."""
    return {
        IS_FAIR: (1 - loaded) * binomial(ROLLS, FAIR).at_least(CUT_OFF),
        IS_LOADED: loaded * binomial(ROLLS, LOADED).at_least(CUT_OFF),
    }


def _spinner(name: str, other: str, chance: Fraction) -> Spinner:
    return Spinner((Share(name, int(100 * chance)), Share(other, int(100 - 100 * chance))))


_IS_FAIR = Compare(Measure("first"), "is", (Fixed("fair"),))

accused = ExperimentPlan(
    "accused",
    "Open the dice of an accused set",
    Distribution(accused_shares(RARE)),
    watch=IS_FAIR,
    noun="test",
    what_if=Model(
        (
            _spinner("loaded", "fair", RARE),
            _spinner("bust", "safe", FAIR),
            _spinner("bust", "safe", LOADED),
        ),
        (Draw(), If(_IS_FAIR, (Draw(ROLLS, thing=1),), (Draw(ROLLS, thing=2),))),
        Question(
            "chance", _IS_FAIR, given=Compare(Measure("count", ("bust",)), ">=", (Fixed(CUT_OFF),))
        ),
        "An accused set of dice",
    ),
)
