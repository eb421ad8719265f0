"""Made-up names and codes, so that a class needs no personal data."""

import secrets
from collections.abc import Collection

ADJECTIVES = "Alpine Bold Brave Bright Calm Clever Daring Keen Kind Lucky Merry Nimble Snowy Swift"
ANIMALS = "Condor Eagle Falcon Fox Hare Ibex Llama Lynx Marmot Otter Owl Panda Puma Raven Wolf Yak"

# No vowels, so a code never spells a word; and nothing like 0, 1 or 5 to misread from a board.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ2346789"


def new_name(taken: Collection[str]) -> str:
    """A name that nobody in the class has."""
    names = [f"{a} {b}" for a in ADJECTIVES.split() for b in ANIMALS.split()]
    free = [name for name in names if name not in taken]
    return secrets.choice(free) if free else f"Climber {secrets.token_hex(3)}"


def new_code() -> str:
    """A class code, short enough to copy from the board."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
