"""Three rivals, each using more of what can be known. All guess when one answer is left."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random

from ..play import Bot, Event
from .odds import Odds, odds_for
from .state import GUESS, HOLDFAST, PICK, SKIP, Move, View

#: The customary order of letters in English text, commonest first.
ENGLISH = "ETAOINSHRDLCUMWFGYPBVKJXQZ"


def _guessing_when_sure(choose: Callable[[View, Odds], Move]) -> Bot:
    def bot(view: View, moves: Sequence[Event], rng: Random) -> Move:
        odds = odds_for(view)
        if len(odds.answers) == 1 and not view.climber.has_guessed:
            return GUESS, odds.answers[0]
        return choose(view, odds) if odds.hits else SKIP

    bot.__doc__ = choose.__doc__
    return bot


@_guessing_when_sure
def commonest_letter(view: View, odds: Odds) -> Move:
    """Picks letters in their order in English, whatever the clue says."""
    return PICK, min(odds.hits, key=ENGLISH.index)


@_guessing_when_sure
def likeliest_letter(view: View, odds: Odds) -> Move:
    """Picks the letter that is in most of the answers that fit, whatever it is worth."""
    return PICK, max(odds.hits, key=odds.chance)


@_guessing_when_sure
def best_metres(view: View, odds: Odds) -> Move:
    """Makes the move with the most expected metres, fixing a holdfast when that pays.

    It has one guess a word, so it keeps that until the chance is even or better.
    """
    climber = view.climber
    metres: dict[Move, Fraction] = {
        (PICK, letter): odds.letter_metres(letter, climber.slip)
        for letter in sorted(odds.hits, key=odds.chance, reverse=True)
    }
    if not climber.has_guessed and len(odds.answers) <= 2:
        metres[GUESS, odds.best_guess] = odds.guess_metres(climber.fall)
        if climber.spare_holdfasts and climber.fall:
            # A holdfast and then a guess with nothing to lose: two moves share the gain.
            metres[HOLDFAST] = odds.guess_metres(0) / 2
    return max(metres, key=metres.__getitem__)


BOTS: Mapping[str, Bot] = {
    "Commonest letter": commonest_letter,
    "Likeliest letter": likeliest_letter,
    "Best metres": best_metres,
}
