"""Lists and a position small enough to count by hand, for the lessons."""

from .odds import Odds
from .state import Clue
from .words import WordList

TWENTY = WordList(
    "blue camp cave drum flag haul jump lake mule nest "  # noqa: SIM905
    "path pine quit quiz rain rope star step tent tune".split(),
    "Twenty words",
)

#: One position: five answers fit, and the likeliest letter is in the pyramid's bottom row.
FIVE = WordList(["shark", "snack", "stack", "stalk", "stamp"], "Five words")
PUZZLE_CLUE = Clue("S_A__")
PUZZLE_PYRAMID = "T" + "BMPWY" + "ACDGHOSU" + "EFIJKLNQRVXZ"
PUZZLE_HEIGHT = 12
PUZZLE = Odds(FIVE, PUZZLE_CLUE, PUZZLE_PYRAMID)
